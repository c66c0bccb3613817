# Draws recovery.svg, recovery.pdf and recovery.png. Restyle it as you like, and run: gnuplot recovery.gp
# Do that in a folder of your own: riskbench will not report here again while a changed file is in its way.

# Sizes are in inches. X and Y take a distance from the top left corner to the screen's coordinates.
width = 3.400
height = 3.370
X(inches) = inches / width
Y(inches) = 1 - inches / height
typeface = "DejaVu Sans,7"
floor_shade = "#ececec"

# Each row is x, y, and the two ends of y's band.
$panel1_curve1 << END
2.56 0.375 0.136844 0.694258
5.12 1 0.675592 1
10.24 1 0.675592 1
20.48 1 0.675592 1
40.96 1 0.510109 1
163.84 1 0.510109 1
655.36 1 0.675592 1
2621.44 1 0.510109 1
END
$panel1_curve2 << END
2.56 0.25 0.0714792 0.590725
5.12 1 0.675592 1
10.24 1 0.675592 1
20.48 1 0.675592 1
40.96 1 0.510109 1
163.84 1 0.510109 1
655.36 1 0.675592 1
2621.44 1 0.510109 1
END
$panel1_curve3 << END
2.56 0 0 0.324408
5.12 0.375 0.136844 0.694258
10.24 1 0.675592 1
20.48 1 0.675592 1
40.96 1 0.510109 1
163.84 1 0.510109 1
655.36 1 0.675592 1
2621.44 1 0.510109 1
END
$panel1_curve4 << END
2.56 0 0 0.324408
5.12 0 0 0.324408
10.24 0 0 0.324408
20.48 0.25 0.0714792 0.590725
40.96 0.25 0.0455873 0.699358
163.84 0.5 0.150039 0.849961
655.36 0.75 0.409275 0.928521
2621.44 0.75 0.300642 0.954413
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
set output "recovery." . format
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
set label "share recovered" at screen X(0.080), graph 0.5 center rotate by 90
set label "n / (m d)" at graph 0.5, screen Y(2.795) center
unset logscale x; set xrange [1.940098e+00:3.459045e+03]; set logscale x
set xlabel ""
set xtics ("" 2 1, "" 3 1, "" 4 1, "" 5 1, "" 6 1, "" 7 1, "" 8 1, "" 9 1, "10¹" 10 0, "" 20 1, "" 30 1, "" 40 1, "" 50 1, "" 60 1, "" 70 1, "" 80 1, "" 90 1, "10²" 100 0, "" 200 1, "" 300 1, "" 400 1, "" 500 1, "" 600 1, "" 700 1, "" 800 1, "" 900 1, "10³" 1000 0, "" 2000 1, "" 3000 1)
unset logscale y; set yrange [-4.000040e-02:1.040010e+00]
set ylabel ""
set ytics ("0" 0 0, "" 0.25 1, "0.5" 0.5 0, "" 0.75 1, "1" 1 0)
set label "student" at screen X(1.910), Y(0.108) front center
set label "perturbation ε = 0" at screen X(0.300), Y(2.982) front
set arrow from screen X(0.060), Y(2.982) to screen X(0.260), Y(2.982) nohead front lc rgb '#d55e00' lw 1.3
set label '' at screen X(0.160), Y(2.982) front point pt 7 ps marker_size lc rgb '#d55e00'
set label "perturbation ε = 0.05" at screen X(1.940), Y(2.982) front
set arrow from screen X(1.700), Y(2.982) to screen X(1.900), Y(2.982) nohead front lc rgb '#0072b2' lw 1.3
set label '' at screen X(1.800), Y(2.982) front point pt 5 ps marker_size lc rgb '#0072b2'
set label "perturbation ε = 0.1" at screen X(0.300), Y(3.117) front
set arrow from screen X(0.060), Y(3.117) to screen X(0.260), Y(3.117) nohead front lc rgb '#009e73' lw 1.3
set label '' at screen X(0.160), Y(3.117) front point pt 9 ps marker_size lc rgb '#009e73'
set label "perturbation ε = 0.2" at screen X(1.940), Y(3.117) front
set arrow from screen X(1.700), Y(3.117) to screen X(1.900), Y(3.117) nohead front lc rgb '#cc79a7' lw 1.3
set label '' at screen X(1.800), Y(3.117) front point pt 13 ps marker_size lc rgb '#cc79a7'
set label "Markers: measured. Bands: 95% intervals." at screen X(0.060), Y(3.252) front tc rgb '#555555'
plot $panel1_curve1 using 1:3:4 with filledcurves fc rgb '#d55e00' fs transparent solid 0.2 noborder, \
     $panel1_curve2 using 1:3:4 with filledcurves fc rgb '#0072b2' fs transparent solid 0.2 noborder, \
     $panel1_curve3 using 1:3:4 with filledcurves fc rgb '#009e73' fs transparent solid 0.2 noborder, \
     $panel1_curve4 using 1:3:4 with filledcurves fc rgb '#cc79a7' fs transparent solid 0.2 noborder, \
     $panel1_curve4 using 1:2 with linespoints lc rgb '#cc79a7' lw 1.3 pt 13 ps marker_size, \
     $panel1_curve3 using 1:2 with linespoints lc rgb '#009e73' lw 1.3 pt 9 ps marker_size, \
     $panel1_curve2 using 1:2 with linespoints lc rgb '#0072b2' lw 1.3 pt 5 ps marker_size, \
     $panel1_curve1 using 1:2 with linespoints lc rgb '#d55e00' lw 1.3 pt 7 ps marker_size

unset multiplot
unset output
}
