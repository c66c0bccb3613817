# Draws local_exponents.svg, local_exponents.pdf and local_exponents.png. Restyle it as you like, and run: gnuplot local_exponents.gp
# The next report overwrites this file, so keep your version under another name.

# Sizes are in inches. X and Y take a distance from the top left corner to the screen's coordinates.
width = 6.800
height = 6.470
X(inches) = inches / width
Y(inches) = 1 - inches / height
typeface = "DejaVu Sans,7"
floor_shade = "#ececec"

# Each row is x, y, and the two ends of y's band.
$panel1_curve1 << END
362.039 1.85177 1.34094 2.36259
724.077 1.39615 1.24524 1.54706
1448.15 1.08476 0.959624 1.20989
2896.31 1.22758 0.801348 1.65382
8192 0.933025 0.774143 1.09191
32768 1.10063 0.961438 1.23982
131072 1.06317 0.811141 1.31519
END
$panel1_curve2 << END
362.039 0.4771 0.417842 0.536358
724.077 0.332898 0.25078 0.415016
1448.15 0.322734 0.297118 0.348351
2896.31 0.357144 0.268406 0.445881
END
$panel1_curve3 << END
256 0.574308 0.574308 0.574308
512 0.393163 0.393163 0.393163
1024 0.352581 0.352581 0.352581
2048 0.372186 0.372186 0.372186
4096 0.371504 0.371504 0.371504
16384 0.310512 0.310512 0.310512
65536 0.305237 0.305237 0.305237
262144 0.285031 0.285031 0.285031
END
$panel2_curve1 << END
362.039 1.35675 1.10221 1.61129
724.077 0.737973 0.578444 0.897501
1448.15 0.413318 0.354078 0.472559
2896.31 0.274614 0.135314 0.413914
8192 0.0430677 -0.0161737 0.102309
32768 0.0230822 0.0173607 0.0288036
131072 0.0346045 -0.0416987 0.110908
END
$panel2_curve2 << END
362.039 0.497551 0.444421 0.550681
724.077 0.336908 0.270097 0.403719
1448.15 0.360559 0.326951 0.394168
2896.31 0.387584 0.316404 0.458764
END
$panel2_curve3 << END
256 0.546231 0.546231 0.546231
512 0.383718 0.383718 0.383718
1024 0.361884 0.361884 0.361884
2048 0.400823 0.400823 0.400823
4096 0.413207 0.413207 0.413207
16384 0.344285 0.344285 0.344285
65536 0.320327 0.320327 0.320327
262144 0.290754 0.290754 0.290754
END
$panel3_curve1 << END
362.039 1.18696 0.941226 1.43269
724.077 0.400884 0.293743 0.508026
1448.15 0.202086 0.163895 0.240277
2896.31 0.158627 0.00132763 0.315927
8192 -0.00226707 -0.0720063 0.0674722
32768 0.00884215 0.00696514 0.0107192
131072 0.0321815 -0.0471058 0.111469
END
$panel3_curve2 << END
362.039 0.510949 0.43881 0.583088
724.077 0.383695 0.323364 0.444027
1448.15 0.443375 0.393176 0.493573
2896.31 0.477455 0.415499 0.539411
END
$panel3_curve3 << END
256 0.517594 0.517594 0.517594
512 0.418617 0.418617 0.418617
1024 0.464009 0.464009 0.464009
2048 0.538147 0.538147 0.538147
4096 0.516248 0.516248 0.516248
16384 0.363206 0.363206 0.363206
65536 0.322266 0.322266 0.322266
262144 0.290926 0.290926 0.290926
END
$panel4_curve1 << END
362.039 0.757236 0.474503 1.03997
724.077 0.350508 0.243259 0.457757
1448.15 0.146502 0.098046 0.194957
2896.31 0.144013 -0.0242615 0.312288
8192 -0.0164525 -0.0985489 0.0656438
32768 0.00544281 0.00488843 0.00599719
131072 0.0341459 -0.0527364 0.121028
END
$panel4_curve2 << END
362.039 0.515701 0.419095 0.612307
724.077 0.476972 0.393977 0.559967
1448.15 0.609787 0.538618 0.680957
2896.31 0.694731 0.573893 0.815569
END
$panel4_curve3 << END
256 0.531243 0.531243 0.531243
512 0.586952 0.586952 0.586952
1024 0.774642 0.774642 0.774642
2048 0.813663 0.813663 0.813663
4096 0.645246 0.645246 0.645246
16384 0.37735 0.37735 0.37735
65536 0.323511 0.323511 0.323511
262144 0.291032 0.291032 0.291032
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
set label "perturbation = 0" at graph 0.5, screen Y(0.110) center
set label "local exponent α" at screen X(0.080), graph 0.5 center rotate by 90
unset logscale x; set xrange [1.940117e+02:3.459011e+05]; set logscale x
set xlabel "sample size n"
set xtics ("" 200 1, "" 300 1, "" 400 1, "" 500 1, "" 600 1, "" 700 1, "" 800 1, "" 900 1, "10³" 1000 0, "" 2000 1, "" 3000 1, "" 4000 1, "" 5000 1, "" 6000 1, "" 7000 1, "" 8000 1, "" 9000 1, "10⁴" 10000 0, "" 20000 1, "" 30000 1, "" 40000 1, "" 50000 1, "" 60000 1, "" 70000 1, "" 80000 1, "" 90000 1, "10⁵" 100000 0, "" 200000 1, "" 300000 1)
unset logscale y; set yrange [1.269445e-01:2.438544e+00]
set ylabel ""
set ytics ("0.5" 0.5 0, "1" 1 0, "1.5" 1.5 0, "2" 2 0)
set label "student" at screen X(0.300), Y(2.982)
set arrow from screen X(0.060), Y(2.982) to screen X(0.260), Y(2.982) nohead lc rgb '#d55e00' lw 1.3
set label '' at screen X(0.160), Y(2.982) point pt 7 ps marker_size lc rgb '#d55e00'
set label "NTK ridge, with bias" at screen X(1.980), Y(2.982)
set arrow from screen X(1.740), Y(2.982) to screen X(1.940), Y(2.982) nohead lc rgb '#0072b2' lw 1.3
set label '' at screen X(1.840), Y(2.982) point pt 5 ps marker_size lc rgb '#0072b2'
set label "linear floor" at screen X(0.300), Y(3.117)
set arrow from screen X(0.060), Y(3.117) to screen X(0.260), Y(3.117) nohead lc rgb '#000000' lw 1 dt (5,4)
plot $panel1_curve1 using 1:3:4 with filledcurves fc rgb '#d55e00' fs transparent solid 0.2 noborder, \
     $panel1_curve2 using 1:3:4 with filledcurves fc rgb '#0072b2' fs transparent solid 0.2 noborder, \
     $panel1_curve3 using 1:2 with lines lc rgb '#000000' lw 1 dt (5,4), \
     $panel1_curve2 using 1:2 with linespoints lc rgb '#0072b2' lw 1.3 pt 5 ps marker_size, \
     $panel1_curve1 using 1:2 with linespoints lc rgb '#d55e00' lw 1.3 pt 7 ps marker_size

unset label; unset arrow; unset object
set lmargin at screen X(3.920); set rmargin at screen X(6.700)
set tmargin at screen Y(0.215); set bmargin at screen Y(2.515)
set label "perturbation = 0.05" at graph 0.5, screen Y(0.110) center
set label "local exponent α" at screen X(3.480), graph 0.5 center rotate by 90
unset logscale x; set xrange [1.940117e+02:3.459011e+05]; set logscale x
set xlabel "sample size n"
set xtics ("" 200 1, "" 300 1, "" 400 1, "" 500 1, "" 600 1, "" 700 1, "" 800 1, "" 900 1, "10³" 1000 0, "" 2000 1, "" 3000 1, "" 4000 1, "" 5000 1, "" 6000 1, "" 7000 1, "" 8000 1, "" 9000 1, "10⁴" 10000 0, "" 20000 1, "" 30000 1, "" 40000 1, "" 50000 1, "" 60000 1, "" 70000 1, "" 80000 1, "" 90000 1, "10⁵" 100000 0, "" 200000 1, "" 300000 1)
unset logscale y; set yrange [-1.408781e-01:1.710471e+00]
set ylabel ""
set ytics ("0" 0 0, "0.5" 0.5 0, "1" 1 0, "1.5" 1.5 0)
set label "student" at screen X(3.700), Y(2.982)
set arrow from screen X(3.460), Y(2.982) to screen X(3.660), Y(2.982) nohead lc rgb '#d55e00' lw 1.3
set label '' at screen X(3.560), Y(2.982) point pt 7 ps marker_size lc rgb '#d55e00'
set label "NTK ridge, with bias" at screen X(5.380), Y(2.982)
set arrow from screen X(5.140), Y(2.982) to screen X(5.340), Y(2.982) nohead lc rgb '#0072b2' lw 1.3
set label '' at screen X(5.240), Y(2.982) point pt 5 ps marker_size lc rgb '#0072b2'
set label "linear floor" at screen X(3.700), Y(3.117)
set arrow from screen X(3.460), Y(3.117) to screen X(3.660), Y(3.117) nohead lc rgb '#000000' lw 1 dt (5,4)
plot $panel2_curve1 using 1:3:4 with filledcurves fc rgb '#d55e00' fs transparent solid 0.2 noborder, \
     $panel2_curve2 using 1:3:4 with filledcurves fc rgb '#0072b2' fs transparent solid 0.2 noborder, \
     $panel2_curve3 using 1:2 with lines lc rgb '#000000' lw 1 dt (5,4), \
     $panel2_curve2 using 1:2 with linespoints lc rgb '#0072b2' lw 1.3 pt 5 ps marker_size, \
     $panel2_curve1 using 1:2 with linespoints lc rgb '#d55e00' lw 1.3 pt 7 ps marker_size

unset label; unset arrow; unset object
set lmargin at screen X(0.520); set rmargin at screen X(3.300)
set tmargin at screen Y(3.450); set bmargin at screen Y(5.750)
set label "perturbation = 0.1" at graph 0.5, screen Y(3.345) center
set label "local exponent α" at screen X(0.080), graph 0.5 center rotate by 90
unset logscale x; set xrange [1.940117e+02:3.459011e+05]; set logscale x
set xlabel "sample size n"
set xtics ("" 200 1, "" 300 1, "" 400 1, "" 500 1, "" 600 1, "" 700 1, "" 800 1, "" 900 1, "10³" 1000 0, "" 2000 1, "" 3000 1, "" 4000 1, "" 5000 1, "" 6000 1, "" 7000 1, "" 8000 1, "" 9000 1, "10⁴" 10000 0, "" 20000 1, "" 30000 1, "" 40000 1, "" 50000 1, "" 60000 1, "" 70000 1, "" 80000 1, "" 90000 1, "10⁵" 100000 0, "" 200000 1, "" 300000 1)
unset logscale y; set yrange [-1.622881e-01:1.522971e+00]
set ylabel ""
set ytics ("0" 0 0, "0.5" 0.5 0, "1" 1 0, "1.5" 1.5 0)
set label "student" at screen X(0.300), Y(6.217)
set arrow from screen X(0.060), Y(6.217) to screen X(0.260), Y(6.217) nohead lc rgb '#d55e00' lw 1.3
set label '' at screen X(0.160), Y(6.217) point pt 7 ps marker_size lc rgb '#d55e00'
set label "NTK ridge, with bias" at screen X(1.980), Y(6.217)
set arrow from screen X(1.740), Y(6.217) to screen X(1.940), Y(6.217) nohead lc rgb '#0072b2' lw 1.3
set label '' at screen X(1.840), Y(6.217) point pt 5 ps marker_size lc rgb '#0072b2'
set label "linear floor" at screen X(0.300), Y(6.352)
set arrow from screen X(0.060), Y(6.352) to screen X(0.260), Y(6.352) nohead lc rgb '#000000' lw 1 dt (5,4)
plot $panel3_curve1 using 1:3:4 with filledcurves fc rgb '#d55e00' fs transparent solid 0.2 noborder, \
     $panel3_curve2 using 1:3:4 with filledcurves fc rgb '#0072b2' fs transparent solid 0.2 noborder, \
     $panel3_curve3 using 1:2 with lines lc rgb '#000000' lw 1 dt (5,4), \
     $panel3_curve2 using 1:2 with linespoints lc rgb '#0072b2' lw 1.3 pt 5 ps marker_size, \
     $panel3_curve1 using 1:2 with linespoints lc rgb '#d55e00' lw 1.3 pt 7 ps marker_size

unset label; unset arrow; unset object
set lmargin at screen X(3.920); set rmargin at screen X(6.700)
set tmargin at screen Y(3.450); set bmargin at screen Y(5.750)
set label "perturbation = 0.2" at graph 0.5, screen Y(3.345) center
set label "local exponent α" at screen X(3.480), graph 0.5 center rotate by 90
unset logscale x; set xrange [1.940117e+02:3.459011e+05]; set logscale x
set xlabel "sample size n"
set xtics ("" 200 1, "" 300 1, "" 400 1, "" 500 1, "" 600 1, "" 700 1, "" 800 1, "" 900 1, "10³" 1000 0, "" 2000 1, "" 3000 1, "" 4000 1, "" 5000 1, "" 6000 1, "" 7000 1, "" 8000 1, "" 9000 1, "10⁴" 10000 0, "" 20000 1, "" 30000 1, "" 40000 1, "" 50000 1, "" 60000 1, "" 70000 1, "" 80000 1, "" 90000 1, "10⁵" 100000 0, "" 200000 1, "" 300000 1)
unset logscale y; set yrange [-1.648959e-01:1.073583e+00]
set ylabel ""
set ytics ("0" 0 0, "0.5" 0.5 0, "1" 1 0)
set label "student" at screen X(3.700), Y(6.217)
set arrow from screen X(3.460), Y(6.217) to screen X(3.660), Y(6.217) nohead lc rgb '#d55e00' lw 1.3
set label '' at screen X(3.560), Y(6.217) point pt 7 ps marker_size lc rgb '#d55e00'
set label "NTK ridge, with bias" at screen X(5.380), Y(6.217)
set arrow from screen X(5.140), Y(6.217) to screen X(5.340), Y(6.217) nohead lc rgb '#0072b2' lw 1.3
set label '' at screen X(5.240), Y(6.217) point pt 5 ps marker_size lc rgb '#0072b2'
set label "linear floor" at screen X(3.700), Y(6.352)
set arrow from screen X(3.460), Y(6.352) to screen X(3.660), Y(6.352) nohead lc rgb '#000000' lw 1 dt (5,4)
plot $panel4_curve1 using 1:3:4 with filledcurves fc rgb '#d55e00' fs transparent solid 0.2 noborder, \
     $panel4_curve2 using 1:3:4 with filledcurves fc rgb '#0072b2' fs transparent solid 0.2 noborder, \
     $panel4_curve3 using 1:2 with lines lc rgb '#000000' lw 1 dt (5,4), \
     $panel4_curve2 using 1:2 with linespoints lc rgb '#0072b2' lw 1.3 pt 5 ps marker_size, \
     $panel4_curve1 using 1:2 with linespoints lc rgb '#d55e00' lw 1.3 pt 7 ps marker_size

unset multiplot
unset output
}
