# Draws samples_needed.svg, samples_needed.pdf and samples_needed.png. Restyle it as you like, and run: gnuplot samples_needed.gp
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
8 44 38.088 50.4716
16 140 136.753 143.993
32 511 484.052 539.845
END
$panel1_curve2 << END
8 35 31.4779 38.3294
16 73 56.7471 93.9625
32 198 175.855 222.184
END
$panel1_curve3 << END
8 31 30.3948 31.6172
16 114 113.443 114.56
32 435 434.349 435.652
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
set output "samples_needed." . format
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
set label "samples for a risk of 0.2" at screen X(0.080), graph 0.5 center rotate by 90
set label "dimension d" at graph 0.5, screen Y(2.660) center
unset logscale x; set xrange [7.568385e+00:3.382492e+01]; set logscale x
set xlabel ""
set xtics ("8" 8 0, "16" 16 0, "32" 32 0)
unset logscale y; set yrange [2.709047e+01:6.056927e+02]; set logscale y
set ylabel ""
set ytics ("" 30 1, "" 40 1, "50" 50 0, "" 60 1, "" 70 1, "" 80 1, "" 90 1, "100" 100 0, "200" 200 0, "" 300 1, "" 400 1, "500" 500 0, "" 600 1)
set label "RBF ridge (k = 1.77, 1.66 to 1.88)" at screen X(0.300), Y(2.847) front
set arrow from screen X(0.060), Y(2.847) to screen X(0.260), Y(2.847) nohead front lc rgb '#d55e00' lw 1.3
set label '' at screen X(0.160), Y(2.847) front point pt 7 ps marker_size lc rgb '#d55e00'
set label "rfm (k = 1.25, 1.14 to 1.36)" at screen X(0.300), Y(2.982) front
set arrow from screen X(0.060), Y(2.982) to screen X(0.260), Y(2.982) nohead front lc rgb '#0072b2' lw 1.3
set label '' at screen X(0.160), Y(2.982) front point pt 5 ps marker_size lc rgb '#0072b2'
set label "linear floor, measured (k = 1.91, 1.89 to 1.92)" at screen X(0.300), Y(3.117) front
set arrow from screen X(0.060), Y(3.117) to screen X(0.260), Y(3.117) nohead front lc rgb '#000000' lw 1.3
set label '' at screen X(0.160), Y(3.117) front point pt 7 ps marker_size lc rgb '#000000'
set label "n ∝ dᵏ. Bands and ranges: 95% intervals." at screen X(0.060), Y(3.253) front tc rgb '#555555'
plot $panel1_curve1 using 1:3:4 with filledcurves fc rgb '#d55e00' fs transparent solid 0.2 noborder, \
     $panel1_curve2 using 1:3:4 with filledcurves fc rgb '#0072b2' fs transparent solid 0.2 noborder, \
     $panel1_curve3 using 1:3:4 with filledcurves fc rgb '#000000' fs transparent solid 0.2 noborder, \
     $panel1_curve3 using 1:2 with linespoints lc rgb '#000000' lw 1.3 pt 7 ps marker_size, \
     $panel1_curve2 using 1:2 with linespoints lc rgb '#0072b2' lw 1.3 pt 5 ps marker_size, \
     $panel1_curve1 using 1:2 with linespoints lc rgb '#d55e00' lw 1.3 pt 7 ps marker_size

unset multiplot
unset output
}
