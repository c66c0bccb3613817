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
6476.34 1.40749 0.928019 1.85637
20480 1.09628 1.04398 1.14858
END
$panel1_curve2 << END
4096 0.271976 0.271976 0.271976
10240 0.142721 0.142721 0.142721
40960 0.152442 0.152442 0.152442
END
$panel2_curve1 << END
15811.4 1.9955 0.872802 2.63888
50000 1.12529 1.03485 1.21573
END
$panel2_curve2 << END
10000 0.251437 0.251437 0.251437
25000 0.117183 0.117183 0.117183
100000 0.0858889 0.0858889 0.0858889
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
set label "d = 32" at graph 0.5, screen Y(0.110) center
set label "local exponent α" at screen X(0.080), graph 0.5 center rotate by 90
unset logscale x; set xrange [3.735596e+03:4.491175e+04]; set logscale x
set xlabel "sample size n"
set xtics ("" 4000 1, "5000" 5000 0, "" 6000 1, "" 7000 1, "" 8000 1, "" 9000 1, "10000" 10000 0, "20000" 20000 0, "" 30000 1, "" 40000 1)
unset logscale y; set yrange [4.572219e-02:1.856365e+00]
set ylabel ""
set ytics ("0.5" 0.5 0, "1" 1 0, "1.5" 1.5 0)
set label "student" at screen X(0.300), Y(2.982)
set arrow from screen X(0.060), Y(2.982) to screen X(0.260), Y(2.982) nohead lc rgb '#d55e00' lw 1.3
set label '' at screen X(0.160), Y(2.982) point pt 7 ps marker_size lc rgb '#d55e00'
set label "linear floor" at screen X(1.980), Y(2.982)
set arrow from screen X(1.740), Y(2.982) to screen X(1.940), Y(2.982) nohead lc rgb '#000000' lw 1 dt (5,4)
plot $panel1_curve1 using 1:3:4 with filledcurves fc rgb '#d55e00' fs transparent solid 0.2 noborder, \
     $panel1_curve2 using 1:2 with lines lc rgb '#000000' lw 1 dt (5,4), \
     $panel1_curve1 using 1:2 with linespoints lc rgb '#d55e00' lw 1.3 pt 7 ps marker_size

unset label; unset arrow; unset object
set lmargin at screen X(3.920); set rmargin at screen X(6.700)
set tmargin at screen Y(0.215); set bmargin at screen Y(2.515)
set label "d = 50" at graph 0.5, screen Y(0.110) center
set label "local exponent α" at screen X(3.480), graph 0.5 center rotate by 90
unset logscale x; set xrange [9.120108e+03:1.096478e+05]; set logscale x
set xlabel "sample size n"
set xtics ("10000" 10000 0, "20000" 20000 0, "" 30000 1, "" 40000 1, "50000" 50000 0, "" 60000 1, "" 70000 1, "" 80000 1, "" 90000 1, "100000" 100000 0)
unset logscale y; set yrange [-5.862026e-02:2.638884e+00]
set ylabel ""
set ytics ("0" 0 0, "0.5" 0.5 0, "1" 1 0, "1.5" 1.5 0, "2" 2 0, "2.5" 2.5 0)
set label "student" at screen X(3.700), Y(2.982)
set arrow from screen X(3.460), Y(2.982) to screen X(3.660), Y(2.982) nohead lc rgb '#d55e00' lw 1.3
set label '' at screen X(3.560), Y(2.982) point pt 7 ps marker_size lc rgb '#d55e00'
set label "linear floor" at screen X(5.380), Y(2.982)
set arrow from screen X(5.140), Y(2.982) to screen X(5.340), Y(2.982) nohead lc rgb '#000000' lw 1 dt (5,4)
plot $panel2_curve1 using 1:3:4 with filledcurves fc rgb '#d55e00' fs transparent solid 0.2 noborder, \
     $panel2_curve2 using 1:2 with lines lc rgb '#000000' lw 1 dt (5,4), \
     $panel2_curve1 using 1:2 with linespoints lc rgb '#d55e00' lw 1.3 pt 7 ps marker_size

unset multiplot
unset output
}
