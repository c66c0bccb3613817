# Draws local_exponents.svg, local_exponents.pdf and local_exponents.png. Restyle it as you like, and run: gnuplot local_exponents.gp
# The next report overwrites this file, so keep your version under another name.

# Sizes are in inches. X and Y take a distance from the top left corner to the screen's coordinates.
width = 6.800
height = 6.200
X(inches) = inches / width
Y(inches) = 1 - inches / height
typeface = "DejaVu Sans,7"
floor_shade = "#ececec"

# Each row is x, y, and the two ends of y's band.
$panel1_curve1 << END
12.7279 3.09174 1.73696 4.44652
22.0454 3.8095 1.99344 5.02074
31.1769 0.952426 0.188439 2.27229
44.0908 1.93742 1.22951 2.64533
69.7137 0.697312 0.281833 1.11279
127.279 1.14873 0.728238 1.56922
254.558 1.11455 0.770823 1.45827
END
$panel1_curve2 << END
9 2.10421 2.10421 2.10421
18 1.45162 1.45162 1.45162
27 1.11073 1.11073 1.11073
36 0.969302 0.969302 0.969302
54 0.850942 0.850942 0.850942
90 0.774184 0.774184 0.774184
180 0.723565 0.723565 0.723565
360 0.691078 0.691078 0.691078
END
$panel2_curve1 << END
35.3553 3.03061 2.3929 3.66833
61.2372 1.3689 0.324688 2.78693
86.6025 2.62329 0.66039 3.85759
122.474 1.11945 0.565145 1.67375
193.649 1.31161 0.919892 1.70333
353.553 1.26645 1.03696 1.49593
707.107 0.958264 0.756575 1.15995
END
$panel2_curve2 << END
25 1.58962 1.58962 1.58962
50 1.0232 1.0232 1.0232
75 0.797131 0.797131 0.797131
100 0.699718 0.699718 0.699718
150 0.621483 0.621483 0.621483
250 0.576768 0.576768 0.576768
500 0.542701 0.542701 0.542701
1000 0.513951 0.513951 0.513951
END
$panel3_curve1 << END
141.421 1.98517 1.75315 2.21719
244.949 2.63484 2.22209 3.04759
346.41 1.68124 1.25758 2.10491
489.898 1.47109 1.17385 1.76833
774.597 1.25818 1.08177 1.43458
1414.21 1.21701 1.09785 1.33616
2828.43 1.06433 0.968095 1.16057
END
$panel3_curve2 << END
100 1.09748 1.09748 1.09748
200 0.68657 0.68657 0.68657
300 0.516573 0.516573 0.516573
400 0.437712 0.437712 0.437712
600 0.374157 0.374157 0.374157
1000 0.35247 0.35247 0.35247
2000 0.371496 0.371496 0.371496
4000 0.37227 0.37227 0.37227
END
$panel4_curve1 << END
565.685 1.36511 1.21157 1.51864
979.796 3.12203 2.82559 3.41846
1385.64 2.50145 2.09738 2.90552
1959.59 1.45762 1.33196 1.58327
3098.39 1.24441 1.14608 1.34274
5656.85 1.15381 1.10084 1.20677
11313.7 1.03059 0.989043 1.07214
END
$panel4_curve2 << END
400 0.887422 0.887422 0.887422
800 0.542634 0.542634 0.542634
1200 0.389601 0.389601 0.389601
1600 0.312157 0.312157 0.312157
2400 0.23957 0.23957 0.23957
4000 0.19666 0.19666 0.19666
8000 0.203664 0.203664 0.203664
16000 0.255802 0.255802 0.255802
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
set label "d = 3" at graph 0.5, screen Y(0.110) center
set label "local exponent α" at screen X(0.080), graph 0.5 center rotate by 90
unset logscale x; set xrange [7.765333e+00:4.172390e+02]; set logscale x
set xlabel "sample size n"
set xtics ("" 8 1, "" 9 1, "10" 10 0, "20" 20 0, "" 30 1, "" 40 1, "50" 50 0, "" 60 1, "" 70 1, "" 80 1, "" 90 1, "100" 100 0, "200" 200 0, "" 300 1, "" 400 1)
unset logscale y; set yrange [1.884390e-01:5.020742e+00]
set ylabel ""
set ytics ("1" 1 0, "2" 2 0, "3" 3 0, "4" 4 0, "5" 5 0)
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
set label "d = 5" at graph 0.5, screen Y(0.110) center
set label "local exponent α" at screen X(3.480), graph 0.5 center rotate by 90
unset logscale x; set xrange [2.157037e+01:1.158997e+03]; set logscale x
set xlabel "sample size n"
set xtics ("" 30 1, "" 40 1, "50" 50 0, "" 60 1, "" 70 1, "" 80 1, "" 90 1, "100" 100 0, "200" 200 0, "" 300 1, "" 400 1, "500" 500 0, "" 600 1, "" 700 1, "" 800 1, "" 900 1, "1000" 1000 0)
unset logscale y; set yrange [3.246883e-01:3.857591e+00]
set ylabel ""
set ytics ("1" 1 0, "2" 2 0, "3" 3 0)
set label "student" at screen X(3.700), Y(2.982)
set arrow from screen X(3.460), Y(2.982) to screen X(3.660), Y(2.982) nohead lc rgb '#d55e00' lw 1.3
set label '' at screen X(3.560), Y(2.982) point pt 7 ps marker_size lc rgb '#d55e00'
set label "linear floor" at screen X(5.380), Y(2.982)
set arrow from screen X(5.140), Y(2.982) to screen X(5.340), Y(2.982) nohead lc rgb '#000000' lw 1 dt (5,4)
plot $panel2_curve1 using 1:3:4 with filledcurves fc rgb '#d55e00' fs transparent solid 0.2 noborder, \
     $panel2_curve2 using 1:2 with lines lc rgb '#000000' lw 1 dt (5,4), \
     $panel2_curve1 using 1:2 with linespoints lc rgb '#d55e00' lw 1.3 pt 7 ps marker_size

unset label; unset arrow; unset object
set lmargin at screen X(0.520); set rmargin at screen X(3.300)
set tmargin at screen Y(3.315); set bmargin at screen Y(5.615)
set label "d = 10" at graph 0.5, screen Y(3.210) center
set label "local exponent α" at screen X(0.080), graph 0.5 center rotate by 90
unset logscale x; set xrange [8.628148e+01:4.635989e+03]; set logscale x
set xlabel "sample size n"
set xtics ("" 90 1, "100" 100 0, "200" 200 0, "" 300 1, "" 400 1, "500" 500 0, "" 600 1, "" 700 1, "" 800 1, "" 900 1, "1000" 1000 0, "2000" 2000 0, "" 3000 1, "" 4000 1)
unset logscale y; set yrange [1.907627e-01:3.209298e+00]
set ylabel ""
set ytics ("1" 1 0, "2" 2 0, "3" 3 0)
set label "student" at screen X(0.300), Y(6.082)
set arrow from screen X(0.060), Y(6.082) to screen X(0.260), Y(6.082) nohead lc rgb '#d55e00' lw 1.3
set label '' at screen X(0.160), Y(6.082) point pt 7 ps marker_size lc rgb '#d55e00'
set label "linear floor" at screen X(1.980), Y(6.082)
set arrow from screen X(1.740), Y(6.082) to screen X(1.940), Y(6.082) nohead lc rgb '#000000' lw 1 dt (5,4)
plot $panel3_curve1 using 1:3:4 with filledcurves fc rgb '#d55e00' fs transparent solid 0.2 noborder, \
     $panel3_curve2 using 1:2 with lines lc rgb '#000000' lw 1 dt (5,4), \
     $panel3_curve1 using 1:2 with linespoints lc rgb '#d55e00' lw 1.3 pt 7 ps marker_size

unset label; unset arrow; unset object
set lmargin at screen X(3.920); set rmargin at screen X(6.700)
set tmargin at screen Y(3.315); set bmargin at screen Y(5.615)
set label "d = 20" at graph 0.5, screen Y(3.210) center
set label "local exponent α" at screen X(3.480), graph 0.5 center rotate by 90
unset logscale x; set xrange [3.451259e+02:1.854396e+04]; set logscale x
set xlabel "sample size n"
set xtics ("" 400 1, "500" 500 0, "" 600 1, "" 700 1, "" 800 1, "" 900 1, "1000" 1000 0, "2000" 2000 0, "" 3000 1, "" 4000 1, "5000" 5000 0, "" 6000 1, "" 7000 1, "" 8000 1, "" 9000 1, "10000" 10000 0)
unset logscale y; set yrange [3.351821e-03:3.611772e+00]
set ylabel ""
set ytics ("1" 1 0, "2" 2 0, "3" 3 0)
set label "student" at screen X(3.700), Y(6.082)
set arrow from screen X(3.460), Y(6.082) to screen X(3.660), Y(6.082) nohead lc rgb '#d55e00' lw 1.3
set label '' at screen X(3.560), Y(6.082) point pt 7 ps marker_size lc rgb '#d55e00'
set label "linear floor" at screen X(5.380), Y(6.082)
set arrow from screen X(5.140), Y(6.082) to screen X(5.340), Y(6.082) nohead lc rgb '#000000' lw 1 dt (5,4)
plot $panel4_curve1 using 1:3:4 with filledcurves fc rgb '#d55e00' fs transparent solid 0.2 noborder, \
     $panel4_curve2 using 1:2 with lines lc rgb '#000000' lw 1 dt (5,4), \
     $panel4_curve1 using 1:2 with linespoints lc rgb '#d55e00' lw 1.3 pt 7 ps marker_size

unset multiplot
unset output
}
