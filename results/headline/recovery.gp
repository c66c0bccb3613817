# Draws recovery.svg, recovery.pdf and recovery.png. Restyle it as you like, and run: gnuplot recovery.gp
# Do that in a folder of your own: riskbench will not report here again while a changed file is in its way.

# Sizes are in inches. X and Y take a distance from the top left corner to the screen's coordinates.
width = 5.200
height = 4.200
X(inches) = inches / width
Y(inches) = 1 - inches / height
typeface = "DejaVu Sans,7"

# Each row is x, y, and the two ends of y's band.
$panel1_curve2 << END
0.64 0 0 0.161125
1.28 0 0 0.161125
2.56 0.1 0.0278665 0.301034
5.12 1 0.838875 1
10.24 1 0.838875 1
20.48 1 0.838875 1
40.96 1 0.838875 1
81.92 1 0.838875 1
163.84 1 0.838875 1
327.68 1 0.838875 1
1310.72 1 0.838875 1
END
$panel1_curve1 << END
0.64 0 0 0.161125
1.28 0 0 0.161125
2.56 0.2 0.0806577 0.416017
5.12 1 0.838875 1
10.24 1 0.838875 1
20.48 1 0.838875 1
40.96 1 0.838875 1
81.92 1 0.838875 1
163.84 1 0.838875 1
327.68 1 0.838875 1
1310.72 1 0.838875 1
10485.8 1 0.838875 1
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
set lmargin at screen X(0.520); set rmargin at screen X(5.100)
set tmargin at screen Y(0.080); set bmargin at screen Y(3.480)
set label "share recovered" at screen X(0.080), graph 0.5 center rotate by 90
set label "n / (m d)" at graph 0.5, screen Y(3.760) center
unset logscale x; set xrange [4.341090e-01:1.545899e+04]; set logscale x
set xlabel ""
set xtics ("" 0.5 1, "" 0.6000000000000001 1, "" 0.7000000000000001 1, "" 0.8 1, "" 0.9 1, "10⁰" 1 0, "" 2 1, "" 3 1, "" 4 1, "" 5 1, "" 6 1, "" 7 1, "" 8 1, "" 9 1, "10¹" 10 0, "" 20 1, "" 30 1, "" 40 1, "" 50 1, "" 60 1, "" 70 1, "" 80 1, "" 90 1, "10²" 100 0, "" 200 1, "" 300 1, "" 400 1, "" 500 1, "" 600 1, "" 700 1, "" 800 1, "" 900 1, "10³" 1000 0, "" 2000 1, "" 3000 1, "" 4000 1, "" 5000 1, "" 6000 1, "" 7000 1, "" 8000 1, "" 9000 1, "10⁴" 10000 0)
unset logscale y; set yrange [-4.000040e-02:1.040010e+00]
set ylabel ""
set ytics ("0" 0 0, "" 0.25 1, "0.5" 0.5 0, "" 0.75 1, "1" 1 0)
set label "student" at screen X(0.300), Y(3.948) front
set arrow from screen X(0.060), Y(3.948) to screen X(0.260), Y(3.948) nohead front lc rgb '#d55e00' lw 1.3
set label '' at screen X(0.160), Y(3.948) front point pt 7 ps marker_size lc rgb '#d55e00'
set label "student, fitted loss" at screen X(1.993), Y(3.948) front
set arrow from screen X(1.753), Y(3.948) to screen X(1.953), Y(3.948) nohead front lc rgb '#0072b2' lw 1.3
set label '' at screen X(1.853), Y(3.948) front point pt 5 ps marker_size lc rgb '#0072b2'
set label "Markers: measured. Bands: 95% intervals." at screen X(0.060), Y(4.083) front tc rgb '#555555'
plot $panel1_curve2 using 1:3:4 with filledcurves fc rgb '#0072b2' fs transparent solid 0.2 noborder, \
     $panel1_curve1 using 1:3:4 with filledcurves fc rgb '#d55e00' fs transparent solid 0.2 noborder, \
     $panel1_curve2 using 1:2 with linespoints lc rgb '#0072b2' lw 1.3 pt 5 ps marker_size, \
     $panel1_curve1 using 1:2 with linespoints lc rgb '#d55e00' lw 1.3 pt 7 ps marker_size

unset multiplot
unset output
}
