# Draws spurious.svg, spurious.pdf and spurious.png. Restyle it as you like, and run: gnuplot spurious.gp
# Do that in a folder of your own: riskbench will not report here again while a changed file is in its way.

# Sizes are in inches. X and Y take a distance from the top left corner to the screen's coordinates.
width = 3.400
height = 2.965
X(inches) = inches / width
Y(inches) = 1 - inches / height
typeface = "DejaVu Sans,7"
floor_shade = "#ececec"

# Each row is x, y, and the two ends of y's band.
$panel1_curve1 << END
6 0.01 0.00389548 0.0254266
7 0.0375 0.022855 0.0609438
8 0.135 0.104963 0.171981
9 0.225 0.186805 0.268427
10 0.375 0.328957 0.423421
11 0.475 0.426533 0.523943
12 0.555 0.506004 0.602949
13 0.6675 0.619931 0.711882
14 0.7775 0.734209 0.815512
15 0.7725 0.728939 0.810877
16 0.87 0.833492 0.899469
17 0.8925 0.858327 0.919206
18 0.9325 0.903573 0.953199
19 0.9375 0.909366 0.957311
20 0.955 0.929995 0.971349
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
set output "spurious." . format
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
set label "share of runs" at screen X(0.080), graph 0.5 center rotate by 90
set label "d = m" at graph 0.5, screen Y(2.660) center
unset logscale x; set xrange [5.159948e+00:2.084021e+01]
set xlabel ""
set xtics ("10" 10 0, "15" 15 0, "20" 20 0)
unset logscale y; set yrange [-5.415224e-02:1.029406e+00]
set ylabel ""
set ytics ("0" 0 0, "0.2" 0.2 0, "0.4" 0.4 0, "0.6" 0.6000000000000001 0, "0.8" 0.8 0, "1" 1 0)
set label "measured, with 95% intervals" at screen X(0.300), Y(2.847) front
set arrow from screen X(0.060), Y(2.847) to screen X(0.260), Y(2.847) nohead front lc rgb '#d55e00' lw 1.3
set label '' at screen X(0.160), Y(2.847) front point pt 7 ps marker_size lc rgb '#d55e00'
plot $panel1_curve1 using 1:3:4 with filledcurves fc rgb '#d55e00' fs transparent solid 0.2 noborder, \
     $panel1_curve1 using 1:2 with linespoints lc rgb '#d55e00' lw 1.3 pt 7 ps marker_size

unset multiplot
unset output
}
