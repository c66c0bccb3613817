# Draws local_exponents.svg, local_exponents.pdf and local_exponents.png. Restyle it as you like, and run: gnuplot local_exponents.gp
# The next report overwrites this file, so keep your version under another name.

# Sizes are in inches. X and Y take a distance from the top left corner to the screen's coordinates.
width = 6.800
height = 3.100
X(inches) = inches / width
Y(inches) = 1 - inches / height
typeface = "DejaVu Sans,7"
floor_shade = "#ececec"

# Each row is x, y, and the two ends of y's band.
$panel1_curve1 << END
500 0.212363 0.212363 0.212363
END
$panel2_curve1 << END
2000 0.267426 0.267426 0.267426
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
set output "local_exponents." . format
set multiplot
unset key
set border 3 lw 0.6
set tics out nomirror scale 0.5, 0.25
set xtics offset 0, (format eq "svg" ? 0.1 : 0.3)
set ytics offset 0.6, 0
set xlabel offset 0, 0.7

unset label; unset arrow; unset object
set lmargin at screen X(0.520); set rmargin at screen X(3.300)
set tmargin at screen Y(0.215); set bmargin at screen Y(2.515)
set label "d = 10" at graph 0.5, screen Y(0.110) center
set label "local exponent α" at screen X(0.080), graph 0.5 center rotate by 90
unset logscale x; set xrange [2.500000e+02:1.000000e+03]; set logscale x
set xlabel "sample size n"
set xtics ("300" 300 0, "" 400 1, "500" 500 0, "" 600 1, "" 700 1, "" 800 1, "" 900 1, "1000" 1000 0)
unset logscale y; set yrange [-2.876366e-01:7.123634e-01]
set ylabel ""
set ytics ("-0.2" -0.2 0, "0" 0 0, "0.2" 0.2 0, "0.4" 0.4 0, "0.6" 0.6000000000000001 0)
set label "linear floor" at screen X(0.300), Y(2.982)
set arrow from screen X(0.060), Y(2.982) to screen X(0.260), Y(2.982) nohead lc rgb '#000000' lw 1 dt (5,4)
plot $panel1_curve1 using 1:2 with lines lc rgb '#000000' lw 1 dt (5,4)

unset label; unset arrow; unset object
set lmargin at screen X(3.920); set rmargin at screen X(6.700)
set tmargin at screen Y(0.215); set bmargin at screen Y(2.515)
set label "d = 20" at graph 0.5, screen Y(0.110) center
set label "local exponent α" at screen X(3.480), graph 0.5 center rotate by 90
unset logscale x; set xrange [1.000000e+03:4.000000e+03]; set logscale x
set xlabel "sample size n"
set xtics ("1000" 1000 0, "2000" 2000 0, "3000" 3000 0, "" 4000 1)
unset logscale y; set yrange [-2.325742e-01:7.674258e-01]
set ylabel ""
set ytics ("-0.2" -0.2 0, "0" 0 0, "0.2" 0.2 0, "0.4" 0.4 0, "0.6" 0.6000000000000001 0)
set label "linear floor" at screen X(3.700), Y(2.982)
set arrow from screen X(3.460), Y(2.982) to screen X(3.660), Y(2.982) nohead lc rgb '#000000' lw 1 dt (5,4)
plot $panel2_curve1 using 1:2 with lines lc rgb '#000000' lw 1 dt (5,4)

unset multiplot
unset output
}
