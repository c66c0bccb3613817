# Draws risk.svg, risk.pdf and risk.png. Restyle it as you like, and run: gnuplot risk.gp
# Do that in a folder of your own: riskbench will not report here again while a changed file is in its way.

# Sizes are in inches. X and Y take a distance from the top left corner to the screen's coordinates.
width = 6.800
height = 3.235
X(inches) = inches / width
Y(inches) = 1 - inches / height
typeface = "DejaVu Sans,7"
floor_shade = "#ececec"

# Each row is x, y, and the two ends of y's band.
$panel1_curve1 << END
4 0.00484793 0.00255733 0.00919022
10 0.00128814 0.00111808 0.00148406
40 0.00027893 0.000256869 0.000302886
END
$panel1_curve2 << END
4 0.0129894 0.0129894 0.0129894
10 0.0108623 0.0108623 0.0108623
40 0.00905373 0.00905373 0.00905373
END
$panel1_curve3 << END
4 0.0129894 8.06704e-05 0.0129894
10 0.0108623 8.06704e-05 0.0108623
40 0.00905373 8.06704e-05 0.00905373
END
$panel1_curve4 << END
4 0.0025 0.0025 0.0025
10 0.001 0.001 0.001
40 0.00025 0.00025 0.00025
END
$panel1_curve5 << END
4.13105 0.000295999 0.000295999 0.000295999
6.14979 0.000241141 0.000241141 0.000241141
END
$panel1_curve6 << END
4.13105 0.000207642 0.000207642 0.000207642
6.14979 0.000139481 0.000139481 0.000139481
END
$panel2_curve1 << END
4 0.0123631 0.000487607 0.0297144
10 0.00126271 0.00114895 0.00138774
40 0.00026497 0.000250648 0.00028011
END
$panel2_curve2 << END
4 0.013435 0.013435 0.013435
10 0.0114606 0.0114606 0.0114606
40 0.0101334 0.0101334 0.0101334
END
$panel2_curve3 << END
4 0.013435 8.06704e-05 0.013435
10 0.0114606 8.06704e-05 0.0114606
40 0.0101334 8.06704e-05 0.0101334
END
$panel2_curve4 << END
4 0.0025 0.0025 0.0025
10 0.001 0.001 0.001
40 0.00025 0.00025 0.00025
END
$panel2_curve5 << END
4.13105 0.000295999 0.000295999 0.000295999
6.14979 0.000241655 0.000241655 0.000241655
END
$panel2_curve6 << END
4.13105 0.000207642 0.000207642 0.000207642
6.14979 0.000139481 0.000139481 0.000139481
END

set encoding utf8
do for [format in "svg pdf png"] {
if (format eq "svg") {
  set terminal svg size 144 * width, 144 * height dynamic noenhanced font typeface fontscale 2 linewidth 1.6 dashlength 1 rounded background "white"
  marker_size = 1.2
}
if (format eq "pdf") {
  set terminal pdfcairo size width, height noenhanced font typeface fontscale 0.71 linewidth 1.6 dashlength 2.2 rounded
  marker_size = 0.5
}
if (format eq "png") {
  set terminal pngcairo size 250 * width, 250 * height noenhanced font typeface fontscale 2.6 linewidth 2.8 dashlength 2.6 rounded
  marker_size = 1.9
}
set output "risk." . format
set multiplot
unset key
set border 3 lw 0.6
set tics out nomirror scale 0.5, 0.25
set xtics offset 0, (format eq "svg" ? 0.1 : 0.3)
set ytics offset 0.6, 0
set clip two

unset label; unset arrow; unset object
set lmargin at screen X(0.520); set rmargin at screen X(3.300)
set tmargin at screen Y(0.215); set bmargin at screen Y(2.515)
set label "excess risk" at screen X(0.080), graph 0.5 center rotate by 90
set label "n / (m d)" at graph 0.5, screen Y(2.795) center
unset logscale x; set xrange [3.648007e+00:4.385957e+01]; set logscale x
set xlabel ""
set xtics ("4" 4 0, "10" 10 0, "40" 40 0)
unset logscale y; set yrange [8.066963e-05:2.971469e-02]; set logscale y
set ylabel ""
set ytics ("" 9e-05 1, "10⁻⁴" 0.0001 0, "" 0.0002 1, "" 0.00030000000000000003 1, "" 0.0004 1, "" 0.0005 1, "" 0.0006000000000000001 1, "" 0.0007 1, "" 0.0008 1, "" 0.0009000000000000001 1, "10⁻³" 0.001 0, "" 0.002 1, "" 0.003 1, "" 0.004 1, "" 0.005 1, "" 0.006 1, "" 0.007 1, "" 0.008 1, "" 0.009000000000000001 1, "10⁻²" 0.01 0, "" 0.02 1)
set label "d = 32" at screen X(1.910), Y(0.108) front center
set label "d = 50" at screen X(5.310), Y(0.108) front center
set label "student" at screen X(0.300), Y(2.982) front
set arrow from screen X(0.060), Y(2.982) to screen X(0.260), Y(2.982) nohead front lc rgb '#d55e00' lw 1.3
set label '' at screen X(0.160), Y(2.982) front point pt 7 ps marker_size lc rgb '#d55e00'
set label "linear floor, predicted" at screen X(2.527), Y(2.982) front
set arrow from screen X(2.287), Y(2.982) to screen X(2.487), Y(2.982) nohead front lc rgb '#000000' lw 1 dt (5,4)
set label "least squares, predicted: v²md/n" at screen X(4.753), Y(2.982) front
set arrow from screen X(4.513), Y(2.982) to screen X(4.713), Y(2.982) nohead front lc rgb '#000000' lw 1.3 dt (1,4)
set label "Markers: measured. Bands: 95% intervals." at screen X(0.060), Y(3.117) front tc rgb '#555555'
set label "guide: slope −0.52 (Thm 4.1)" at 6.149786e+00, 2.411414e-04 offset 0.4, 0 front tc rgb '#555555'
set label "guide: slope −1 (Thm 4.6)" at 6.149786e+00, 1.394809e-04 offset 0.4, 0 front tc rgb '#555555'
plot $panel1_curve3 using 1:3:4 with filledcurves fc rgb floor_shade fs solid noborder, \
     $panel1_curve1 using 1:3:4 with filledcurves fc rgb '#d55e00' fs transparent solid 0.2 noborder, \
     $panel1_curve6 using 1:2 with lines lc rgb '#666666' lw 0.8, \
     $panel1_curve5 using 1:2 with lines lc rgb '#666666' lw 0.8, \
     $panel1_curve4 using 1:2 with lines lc rgb '#000000' lw 1.3 dt (1,4), \
     $panel1_curve3 using 1:2 with lines lt nodraw, \
     $panel1_curve2 using 1:2 with lines lc rgb '#000000' lw 1 dt (5,4), \
     $panel1_curve1 using 1:2 with linespoints lc rgb '#d55e00' lw 1.3 pt 7 ps marker_size

unset label; unset arrow; unset object
set lmargin at screen X(3.920); set rmargin at screen X(6.700)
set tmargin at screen Y(0.215); set bmargin at screen Y(2.515)
set label "excess risk" at screen X(3.480), graph 0.5 center rotate by 90
set label "n / (m d)" at graph 0.5, screen Y(2.795) center
unset logscale x; set xrange [3.648007e+00:4.385957e+01]; set logscale x
set xlabel ""
set xtics ("4" 4 0, "10" 10 0, "40" 40 0)
unset logscale y; set yrange [8.066963e-05:2.971469e-02]; set logscale y
set ylabel ""
set ytics ("" 9e-05 1, "10⁻⁴" 0.0001 0, "" 0.0002 1, "" 0.00030000000000000003 1, "" 0.0004 1, "" 0.0005 1, "" 0.0006000000000000001 1, "" 0.0007 1, "" 0.0008 1, "" 0.0009000000000000001 1, "10⁻³" 0.001 0, "" 0.002 1, "" 0.003 1, "" 0.004 1, "" 0.005 1, "" 0.006 1, "" 0.007 1, "" 0.008 1, "" 0.009000000000000001 1, "10⁻²" 0.01 0, "" 0.02 1)
set label "guide: slope −0.51 (Thm 4.1)" at 6.149786e+00, 2.416550e-04 offset 0.4, 0 front tc rgb '#555555'
set label "guide: slope −1 (Thm 4.6)" at 6.149786e+00, 1.394809e-04 offset 0.4, 0 front tc rgb '#555555'
plot $panel2_curve3 using 1:3:4 with filledcurves fc rgb floor_shade fs solid noborder, \
     $panel2_curve1 using 1:3:4 with filledcurves fc rgb '#d55e00' fs transparent solid 0.2 noborder, \
     $panel2_curve6 using 1:2 with lines lc rgb '#666666' lw 0.8, \
     $panel2_curve5 using 1:2 with lines lc rgb '#666666' lw 0.8, \
     $panel2_curve4 using 1:2 with lines lc rgb '#000000' lw 1.3 dt (1,4), \
     $panel2_curve3 using 1:2 with lines lt nodraw, \
     $panel2_curve2 using 1:2 with lines lc rgb '#000000' lw 1 dt (5,4), \
     $panel2_curve1 using 1:2 with linespoints lc rgb '#d55e00' lw 1.3 pt 7 ps marker_size

unset multiplot
unset output
}
