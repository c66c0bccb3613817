# Draws local_exponents.svg, local_exponents.pdf and local_exponents.png. Restyle it as you like, and run: gnuplot local_exponents.gp
# The next report overwrites this file, so keep your version under another name.

# Sizes are in inches. X and Y take a distance from the top left corner to the screen's coordinates.
width = 3.400
height = 2.965
X(inches) = inches / width
Y(inches) = 1 - inches / height
typeface = "DejaVu Sans,7"
floor_shade = "#ececec"

# Each row is x, y, and the two ends of y's band.
$panel1_curve1 << END
100 1.09748 1.09748 1.09748
180 0.742973 0.742973 0.742973
330 0.486928 0.486928 0.486928
590 0.375849 0.375849 0.375849
1100 0.353338 0.353338 0.353338
1900 0.369908 0.369908 0.369908
3500 0.375651 0.375651 0.375651
6200 0.352259 0.352259 0.352259
11000 0.322537 0.322537 0.322537
20000 0.307883 0.307883 0.307883
37000 0.307678 0.307678 0.307678
66000 0.305155 0.305155 0.305155
120000 0.295201 0.295201 0.295201
220000 0.286422 0.286422 0.286422
390000 0.283156 0.283156 0.283156
700000 0.280483 0.280483 0.280483
1.3e+06 0.276341 0.276341 0.276341
2.3e+06 0.273452 0.273452 0.273452
4.1e+06 0.271297 0.271297 0.271297
7.4e+06 0.268835 0.268835 0.268835
1.3e+07 0.266788 0.266788 0.266788
2.4e+07 0.265012 0.265012 0.265012
4.4e+07 0.263386 0.263386 0.263386
7.9e+07 0.262024 0.262024 0.262024
1.4e+08 0.260813 0.260813 0.260813
2.6e+08 0.259643 0.259643 0.259643
4.6e+08 0.258694 0.258694 0.258694
8.4e+08 0.257797 0.257797 0.257797
1.5e+09 0.257024 0.257024 0.257024
2.7e+09 0.256321 0.256321 0.256321
4.9e+09 0.255684 0.255684 0.255684
8.9e+09 0.255112 0.255112 0.255112
1.6e+10 0.254609 0.254609 0.254609
2.9e+10 0.25415 0.25415 0.25415
5.2e+10 0.253746 0.253746 0.253746
9.4e+10 0.253377 0.253377 0.253377
1.7e+11 0.253045 0.253045 0.253045
3.1e+11 0.252743 0.252743 0.252743
5.5e+11 0.252483 0.252483 0.252483
1e+12 0.252238 0.252238 0.252238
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
set tmargin at screen Y(0.080); set bmargin at screen Y(2.380)
set label "local exponent α" at screen X(0.080), graph 0.5 center rotate by 90
unset logscale x; set xrange [3.981072e+01:2.511886e+12]; set logscale x
set xlabel "sample size n"
set xtics ("10²" 100 0, "" 1000 1, "10⁴" 10000 0, "" 100000 1, "10⁶" 1000000 0, "" 10000000 1, "10⁸" 100000000 0, "" 1000000000 1, "10¹⁰" 10000000000 0, "" 100000000000 1, "10¹²" 1000000000000 0)
unset logscale y; set yrange [2.015242e-01:1.148190e+00]
set ylabel ""
set ytics ("0.4" 0.4 0, "0.6" 0.6000000000000001 0, "0.8" 0.8 0, "1" 1 0)
set label "linear floor" at screen X(0.300), Y(2.847)
set arrow from screen X(0.060), Y(2.847) to screen X(0.260), Y(2.847) nohead lc rgb '#000000' lw 1 dt (5,4)
plot $panel1_curve1 using 1:2 with lines lc rgb '#000000' lw 1 dt (5,4)

unset multiplot
unset output
}
