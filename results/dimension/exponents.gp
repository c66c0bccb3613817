# Draws exponents.svg, exponents.pdf and exponents.png. Restyle it as you like, and run: gnuplot exponents.gp
# Do that in a folder of your own: riskbench will not report here again while a changed file is in its way.

# Sizes are in inches. X and Y take a distance from the top left corner to the screen's coordinates.
width = 3.400
height = 3.910
X(inches) = inches / width
Y(inches) = 1 - inches / height
typeface = "DejaVu Sans,7"
floor_shade = "#ececec"

# Each row is x, y, and the two ends of y's band.
$panel1_curve1 << END
2 1.00586 0.909277 1.10244
3 1.04374 0.962424 1.12505
5 1.01158 0.977287 1.04587
10 1.03646 1.01575 1.05716
20 1.10939 1.09994 1.11885
END
$panel1_curve2 << END
2 0.806308 0.652451 0.960166
3 0.727994 0.681175 0.774812
5 0.573091 0.557989 0.588194
10 0.325061 0.309965 0.340157
20 0.185543 0.173915 0.197171
END
$panel1_curve3 << END
2 0.664408 0.453461 0.875355
3 0.682571 0.531606 0.833535
5 0.551193 0.502839 0.599547
10 0.355674 0.332232 0.379117
20 0.356405 0.317605 0.395205
END
$panel1_curve4 << END
2 0.802594 0.802594 0.802594
3 0.641977 0.641977 0.641977
5 0.502894 0.502894 0.502894
10 0.361116 0.361116 0.361116
20 0.341838 0.341838 0.341838
END
$panel1_curve5 << END
2 0.75 0.75 0.75
3 0.6 0.6 0.6
5 0.428571 0.428571 0.428571
10 0.25 0.25 0.25
20 0.136364 0.136364 0.136364
END
$panel1_curve6 << END
2 0.666667 0.666667 0.666667
3 0.625 0.625 0.625
5 0.583333 0.583333 0.583333
10 0.545455 0.545455 0.545455
20 0.52381 0.52381 0.52381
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
set output "exponents." . format
set multiplot
unset key
set border 3 lw 0.6
set tics out nomirror scale 0.5, 0.25
set xtics offset 0, (format eq "svg" ? 0.1 : 0.3)
set ytics offset 0.6, 0
set clip two

unset label; unset arrow; unset object
set lmargin at screen X(0.520); set rmargin at screen X(3.300)
set tmargin at screen Y(0.080); set bmargin at screen Y(2.380)
set label "exponent α" at screen X(0.080), graph 0.5 center rotate by 90
set label "dimension d" at graph 0.5, screen Y(2.660) center
unset logscale x; set xrange [1.824003e+00:2.192978e+01]; set logscale x
set xlabel ""
set xtics ("2" 2 0, "3" 3 0, "5" 5 0, "10" 10 0, "20" 20 0)
unset logscale y; set yrange [7.704180e-02:1.184381e+00]
set ylabel ""
set ytics ("0.2" 0.2 0, "0.4" 0.4 0, "0.6" 0.6000000000000001 0, "0.8" 0.8 0, "1" 1 0)
set label "student" at screen X(0.300), Y(2.847) front
set arrow from screen X(0.060), Y(2.847) to screen X(0.260), Y(2.847) nohead front lc rgb '#d55e00' lw 1.3
set label '' at screen X(0.160), Y(2.847) front point pt 7 ps marker_size lc rgb '#d55e00'
set label "k-NN" at screen X(0.300), Y(2.982) front
set arrow from screen X(0.060), Y(2.982) to screen X(0.260), Y(2.982) nohead front lc rgb '#0072b2' lw 1.3
set label '' at screen X(0.160), Y(2.982) front point pt 5 ps marker_size lc rgb '#0072b2'
set label "NTK ridge" at screen X(0.300), Y(3.117) front
set arrow from screen X(0.060), Y(3.117) to screen X(0.260), Y(3.117) nohead front lc rgb '#009e73' lw 1.3
set label '' at screen X(0.160), Y(3.117) front point pt 9 ps marker_size lc rgb '#009e73'
set label "linear floor, predicted" at screen X(0.300), Y(3.252) front
set arrow from screen X(0.060), Y(3.252) to screen X(0.260), Y(3.252) nohead front lc rgb '#000000' lw 1 dt (5,4)
set label "guide: floor\047s limit, 3/(d+2)" at screen X(0.300), Y(3.387) front
set arrow from screen X(0.060), Y(3.387) to screen X(0.260), Y(3.387) nohead front lc rgb '#000000' lw 1.3 dt (1,4)
set label "guide: paper\047s bound, (d+2)/(2d+2)" at screen X(0.300), Y(3.522) front
set arrow from screen X(0.060), Y(3.522) to screen X(0.260), Y(3.522) nohead front lc rgb '#999999' lw 1.3 dt (1,4)
set label "Markers: measured. Bands: 95% intervals." at screen X(0.060), Y(3.658) front tc rgb '#555555'
set label "Risk ∝ 1/nᵅ, each fitted on the sizes that rates.csv gives." at screen X(0.060), Y(3.793) front tc rgb '#555555'
plot $panel1_curve1 using 1:3:4 with filledcurves fc rgb '#d55e00' fs transparent solid 0.2 noborder, \
     $panel1_curve2 using 1:3:4 with filledcurves fc rgb '#0072b2' fs transparent solid 0.2 noborder, \
     $panel1_curve3 using 1:3:4 with filledcurves fc rgb '#009e73' fs transparent solid 0.2 noborder, \
     $panel1_curve6 using 1:2 with lines lc rgb '#999999' lw 1.3 dt (1,4), \
     $panel1_curve5 using 1:2 with lines lc rgb '#000000' lw 1.3 dt (1,4), \
     $panel1_curve4 using 1:2 with lines lc rgb '#000000' lw 1 dt (5,4), \
     $panel1_curve3 using 1:2 with linespoints lc rgb '#009e73' lw 1.3 pt 9 ps marker_size, \
     $panel1_curve2 using 1:2 with linespoints lc rgb '#0072b2' lw 1.3 pt 5 ps marker_size, \
     $panel1_curve1 using 1:2 with linespoints lc rgb '#d55e00' lw 1.3 pt 7 ps marker_size

unset multiplot
unset output
}
