# Draws exponents.svg, exponents.pdf and exponents.png. Restyle it as you like, and run: gnuplot exponents.gp
# Do that in a folder of your own: riskbench will not report here again while a changed file is in its way.

# Sizes are in inches. X and Y take a distance from the top left corner to the screen's coordinates.
width = 3.400
height = 3.505
X(inches) = inches / width
Y(inches) = 1 - inches / height
typeface = "DejaVu Sans,7"
floor_shade = "#ececec"

# Each row is x, y, and the two ends of y's band.
$panel1_curve1 << END
8 2.59773 2.08665 3.10882
16 3.28878 3.04064 3.53692
END
$panel1_curve2 << END
8 1.83353 1.24544 2.44439
END
$panel1_curve3 << END
8 1.77079 1.77079 1.77079
16 2.89775 2.89775 2.89775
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
unset logscale x; set xrange [5.656798e+00:2.262764e+01]; set logscale x
set xlabel ""
set xtics ("8" 8 0, "16" 16 0, "32" 32 0)
unset logscale y; set yrange [1.245427e+00:3.666658e+00]
set ylabel ""
set ytics ("1.5" 1.5 0, "2" 2 0, "2.5" 2.5 0, "3" 3 0, "3.5" 3.5 0)
set label "RBF ridge" at screen X(0.300), Y(2.847) front
set arrow from screen X(0.060), Y(2.847) to screen X(0.260), Y(2.847) nohead front lc rgb '#d55e00' lw 1.3
set label '' at screen X(0.160), Y(2.847) front point pt 7 ps marker_size lc rgb '#d55e00'
set label "rfm" at screen X(1.940), Y(2.847) front
set arrow from screen X(1.700), Y(2.847) to screen X(1.900), Y(2.847) nohead front lc rgb '#0072b2' lw 1.3
set label '' at screen X(1.800), Y(2.847) front point pt 5 ps marker_size lc rgb '#0072b2'
set label "linear floor, predicted" at screen X(0.300), Y(2.982) front
set arrow from screen X(0.060), Y(2.982) to screen X(0.260), Y(2.982) nohead front lc rgb '#000000' lw 1 dt (5,4)
set label "Markers: measured. Bands and bars: 95% intervals." at screen X(0.060), Y(3.117) front tc rgb '#555555'
set label "Risk ∝ 1/nᵅ, fitted on n = 48 to 192; for RBF ridge at d =" at screen X(0.060), Y(3.252) front tc rgb '#555555'
set label "16, on 96 to 384." at screen X(0.060), Y(3.387) front tc rgb '#555555'
plot $panel1_curve1 using 1:3:4 with filledcurves fc rgb '#d55e00' fs transparent solid 0.2 noborder, \
     $panel1_curve2 using 1:2:3:4 with yerrorbars lc rgb '#0072b2' lw 1.3 pt 0, \
     $panel1_curve3 using 1:2 with lines lc rgb '#000000' lw 1 dt (5,4), \
     $panel1_curve2 using 1:2 with linespoints lc rgb '#0072b2' lw 1.3 pt 5 ps marker_size, \
     $panel1_curve1 using 1:2 with linespoints lc rgb '#d55e00' lw 1.3 pt 7 ps marker_size

unset multiplot
unset output
}
