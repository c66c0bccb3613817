# Draws local_exponents.svg, local_exponents.pdf and local_exponents.png. Restyle it as you like, and run: gnuplot local_exponents.gp
# The next report overwrites this file, so keep your version under another name.

# Sizes are in inches. X and Y take a distance from the top left corner to the screen's coordinates.
width = 10.200
height = 9.705
X(inches) = inches / width
Y(inches) = 1 - inches / height
typeface = "DejaVu Sans,7"
floor_shade = "#ececec"

# Each row is x, y, and the two ends of y's band.
$panel1_curve1 << END
4000 0.37227 0.37227 0.37227
END
$panel2_curve1 << END
4000 0.363076 0.363076 0.363076
END
$panel3_curve1 << END
4000 0.390627 0.390627 0.390627
END
$panel4_curve1 << END
4000 0.369452 0.369452 0.369452
END
$panel5_curve1 << END
4000 0.380608 0.380608 0.380608
END
$panel6_curve1 << END
4000 0.381521 0.381521 0.381521
END
$panel7_curve1 << END
4000 0.356557 0.356557 0.356557
END
$panel8_curve1 << END
4000 0.356147 0.356147 0.356147
END
$panel9_curve1 << END
4000 0.35663 0.35663 0.35663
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
set label "positive = 5, teacher = orthogonal" at graph 0.5, screen Y(0.110) center
set label "local exponent α" at screen X(0.080), graph 0.5 center rotate by 90
unset logscale x; set xrange [2.000000e+03:8.000000e+03]; set logscale x
set xlabel "sample size n"
set xtics ("2000" 2000 0, "3000" 3000 0, "" 4000 1, "5000" 5000 0, "" 6000 1, "" 7000 1, "" 8000 1)
unset logscale y; set yrange [-1.277298e-01:8.722702e-01]
set ylabel ""
set ytics ("0" 0 0, "0.2" 0.2 0, "0.4" 0.4 0, "0.6" 0.6000000000000001 0, "0.8" 0.8 0)
set label "linear floor" at screen X(0.300), Y(2.982)
set arrow from screen X(0.060), Y(2.982) to screen X(0.260), Y(2.982) nohead lc rgb '#000000' lw 1 dt (5,4)
plot $panel1_curve1 using 1:2 with lines lc rgb '#000000' lw 1 dt (5,4)

unset label; unset arrow; unset object
set lmargin at screen X(3.920); set rmargin at screen X(6.700)
set tmargin at screen Y(0.350); set bmargin at screen Y(2.650)
set label "condition = 3, positive = 5, teacher =" at graph 0.5, screen Y(0.110) center
set label "conditioned" at graph 0.5, screen Y(0.245) center
set label "local exponent α" at screen X(3.480), graph 0.5 center rotate by 90
unset logscale x; set xrange [2.000000e+03:8.000000e+03]; set logscale x
set xlabel "sample size n"
set xtics ("2000" 2000 0, "3000" 3000 0, "" 4000 1, "5000" 5000 0, "" 6000 1, "" 7000 1, "" 8000 1)
unset logscale y; set yrange [-1.369237e-01:8.630763e-01]
set ylabel ""
set ytics ("0" 0 0, "0.2" 0.2 0, "0.4" 0.4 0, "0.6" 0.6000000000000001 0, "0.8" 0.8 0)
set label "linear floor" at screen X(3.700), Y(3.117)
set arrow from screen X(3.460), Y(3.117) to screen X(3.660), Y(3.117) nohead lc rgb '#000000' lw 1 dt (5,4)
plot $panel2_curve1 using 1:2 with lines lc rgb '#000000' lw 1 dt (5,4)

unset label; unset arrow; unset object
set lmargin at screen X(7.320); set rmargin at screen X(10.100)
set tmargin at screen Y(0.215); set bmargin at screen Y(2.515)
set label "positive = 8, teacher = orthogonal" at graph 0.5, screen Y(0.110) center
set label "local exponent α" at screen X(6.880), graph 0.5 center rotate by 90
unset logscale x; set xrange [2.000000e+03:8.000000e+03]; set logscale x
set xlabel "sample size n"
set xtics ("2000" 2000 0, "3000" 3000 0, "" 4000 1, "5000" 5000 0, "" 6000 1, "" 7000 1, "" 8000 1)
unset logscale y; set yrange [-1.093731e-01:8.906269e-01]
set ylabel ""
set ytics ("0" 0 0, "0.2" 0.2 0, "0.4" 0.4 0, "0.6" 0.6000000000000001 0, "0.8" 0.8 0)
set label "linear floor" at screen X(7.100), Y(2.982)
set arrow from screen X(6.860), Y(2.982) to screen X(7.060), Y(2.982) nohead lc rgb '#000000' lw 1 dt (5,4)
plot $panel3_curve1 using 1:2 with lines lc rgb '#000000' lw 1 dt (5,4)

unset label; unset arrow; unset object
set lmargin at screen X(0.520); set rmargin at screen X(3.300)
set tmargin at screen Y(3.585); set bmargin at screen Y(5.885)
set label "condition = 3, positive = 8, teacher =" at graph 0.5, screen Y(3.345) center
set label "conditioned" at graph 0.5, screen Y(3.480) center
set label "local exponent α" at screen X(0.080), graph 0.5 center rotate by 90
unset logscale x; set xrange [2.000000e+03:8.000000e+03]; set logscale x
set xlabel "sample size n"
set xtics ("2000" 2000 0, "3000" 3000 0, "" 4000 1, "5000" 5000 0, "" 6000 1, "" 7000 1, "" 8000 1)
unset logscale y; set yrange [-1.305479e-01:8.694521e-01]
set ylabel ""
set ytics ("0" 0 0, "0.2" 0.2 0, "0.4" 0.4 0, "0.6" 0.6000000000000001 0, "0.8" 0.8 0)
set label "linear floor" at screen X(0.300), Y(6.353)
set arrow from screen X(0.060), Y(6.353) to screen X(0.260), Y(6.353) nohead lc rgb '#000000' lw 1 dt (5,4)
plot $panel4_curve1 using 1:2 with lines lc rgb '#000000' lw 1 dt (5,4)

unset label; unset arrow; unset object
set lmargin at screen X(3.920); set rmargin at screen X(6.700)
set tmargin at screen Y(3.450); set bmargin at screen Y(5.750)
set label "positive = 10, teacher = orthogonal" at graph 0.5, screen Y(3.345) center
set label "local exponent α" at screen X(3.480), graph 0.5 center rotate by 90
unset logscale x; set xrange [2.000000e+03:8.000000e+03]; set logscale x
set xlabel "sample size n"
set xtics ("2000" 2000 0, "3000" 3000 0, "" 4000 1, "5000" 5000 0, "" 6000 1, "" 7000 1, "" 8000 1)
unset logscale y; set yrange [-1.193919e-01:8.806081e-01]
set ylabel ""
set ytics ("0" 0 0, "0.2" 0.2 0, "0.4" 0.4 0, "0.6" 0.6000000000000001 0, "0.8" 0.8 0)
set label "linear floor" at screen X(3.700), Y(6.218)
set arrow from screen X(3.460), Y(6.218) to screen X(3.660), Y(6.218) nohead lc rgb '#000000' lw 1 dt (5,4)
plot $panel5_curve1 using 1:2 with lines lc rgb '#000000' lw 1 dt (5,4)

unset label; unset arrow; unset object
set lmargin at screen X(7.320); set rmargin at screen X(10.100)
set tmargin at screen Y(3.585); set bmargin at screen Y(5.885)
set label "condition = 3, positive = 10, teacher =" at graph 0.5, screen Y(3.345) center
set label "conditioned" at graph 0.5, screen Y(3.480) center
set label "local exponent α" at screen X(6.880), graph 0.5 center rotate by 90
unset logscale x; set xrange [2.000000e+03:8.000000e+03]; set logscale x
set xlabel "sample size n"
set xtics ("2000" 2000 0, "3000" 3000 0, "" 4000 1, "5000" 5000 0, "" 6000 1, "" 7000 1, "" 8000 1)
unset logscale y; set yrange [-1.184793e-01:8.815207e-01]
set ylabel ""
set ytics ("0" 0 0, "0.2" 0.2 0, "0.4" 0.4 0, "0.6" 0.6000000000000001 0, "0.8" 0.8 0)
set label "linear floor" at screen X(7.100), Y(6.353)
set arrow from screen X(6.860), Y(6.353) to screen X(7.060), Y(6.353) nohead lc rgb '#000000' lw 1 dt (5,4)
plot $panel6_curve1 using 1:2 with lines lc rgb '#000000' lw 1 dt (5,4)

unset label; unset arrow; unset object
set lmargin at screen X(0.520); set rmargin at screen X(3.300)
set tmargin at screen Y(6.820); set bmargin at screen Y(9.120)
set label "condition = 10, positive = 5, teacher =" at graph 0.5, screen Y(6.580) center
set label "conditioned" at graph 0.5, screen Y(6.715) center
set label "local exponent α" at screen X(0.080), graph 0.5 center rotate by 90
unset logscale x; set xrange [2.000000e+03:8.000000e+03]; set logscale x
set xlabel "sample size n"
set xtics ("2000" 2000 0, "3000" 3000 0, "" 4000 1, "5000" 5000 0, "" 6000 1, "" 7000 1, "" 8000 1)
unset logscale y; set yrange [-1.434427e-01:8.565573e-01]
set ylabel ""
set ytics ("0" 0 0, "0.2" 0.2 0, "0.4" 0.4 0, "0.6" 0.6000000000000001 0, "0.8" 0.8 0)
set label "linear floor" at screen X(0.300), Y(9.588)
set arrow from screen X(0.060), Y(9.588) to screen X(0.260), Y(9.588) nohead lc rgb '#000000' lw 1 dt (5,4)
plot $panel7_curve1 using 1:2 with lines lc rgb '#000000' lw 1 dt (5,4)

unset label; unset arrow; unset object
set lmargin at screen X(3.920); set rmargin at screen X(6.700)
set tmargin at screen Y(6.820); set bmargin at screen Y(9.120)
set label "condition = 10, positive = 8, teacher =" at graph 0.5, screen Y(6.580) center
set label "conditioned" at graph 0.5, screen Y(6.715) center
set label "local exponent α" at screen X(3.480), graph 0.5 center rotate by 90
unset logscale x; set xrange [2.000000e+03:8.000000e+03]; set logscale x
set xlabel "sample size n"
set xtics ("2000" 2000 0, "3000" 3000 0, "" 4000 1, "5000" 5000 0, "" 6000 1, "" 7000 1, "" 8000 1)
unset logscale y; set yrange [-1.438529e-01:8.561471e-01]
set ylabel ""
set ytics ("0" 0 0, "0.2" 0.2 0, "0.4" 0.4 0, "0.6" 0.6000000000000001 0, "0.8" 0.8 0)
set label "linear floor" at screen X(3.700), Y(9.588)
set arrow from screen X(3.460), Y(9.588) to screen X(3.660), Y(9.588) nohead lc rgb '#000000' lw 1 dt (5,4)
plot $panel8_curve1 using 1:2 with lines lc rgb '#000000' lw 1 dt (5,4)

unset label; unset arrow; unset object
set lmargin at screen X(7.320); set rmargin at screen X(10.100)
set tmargin at screen Y(6.820); set bmargin at screen Y(9.120)
set label "condition = 10, positive = 10, teacher =" at graph 0.5, screen Y(6.580) center
set label "conditioned" at graph 0.5, screen Y(6.715) center
set label "local exponent α" at screen X(6.880), graph 0.5 center rotate by 90
unset logscale x; set xrange [2.000000e+03:8.000000e+03]; set logscale x
set xlabel "sample size n"
set xtics ("2000" 2000 0, "3000" 3000 0, "" 4000 1, "5000" 5000 0, "" 6000 1, "" 7000 1, "" 8000 1)
unset logscale y; set yrange [-1.433696e-01:8.566304e-01]
set ylabel ""
set ytics ("0" 0 0, "0.2" 0.2 0, "0.4" 0.4 0, "0.6" 0.6000000000000001 0, "0.8" 0.8 0)
set label "linear floor" at screen X(7.100), Y(9.588)
set arrow from screen X(6.860), Y(9.588) to screen X(7.060), Y(9.588) nohead lc rgb '#000000' lw 1 dt (5,4)
plot $panel9_curve1 using 1:2 with lines lc rgb '#000000' lw 1 dt (5,4)

unset multiplot
unset output
}
