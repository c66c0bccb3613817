# Draws local_exponents.svg, local_exponents.pdf and local_exponents.png. Restyle it as you like, and run: gnuplot local_exponents.gp
# The next report overwrites this file, so keep your version under another name.

# Sizes are in inches. X and Y take a distance from the top left corner to the screen's coordinates.
width = 10.200
height = 6.470
X(inches) = inches / width
Y(inches) = 1 - inches / height
typeface = "DejaVu Sans,7"
floor_shade = "#ececec"

# Each row is x, y, and the two ends of y's band.
$panel1_curve1 << END
362.039 1.1295 0.735069 1.52394
724.077 1.38399 0.976939 1.79104
1448.15 0.432132 0.0892607 1.00095
2896.31 0.741269 0.221784 1.26075
8192 1.02418 0.723816 1.32454
32768 1.08772 0.805375 1.37006
END
$panel1_curve2 << END
362.039 1.00955 0.734974 1.28412
724.077 0.821338 0.474442 1.16823
1448.15 0.655611 0.342219 0.969003
2896.31 0.839115 0.504772 1.17346
8192 0.793185 0.544869 1.0415
END
$panel1_curve3 << END
362.039 0.901321 0.491522 1.31112
724.077 0.680287 0.460623 0.899951
1448.15 0.694754 0.468066 0.921442
END
$panel1_curve4 << END
256 0.838016 0.838016 0.838016
512 0.820234 0.820234 0.820234
1024 0.807601 0.807601 0.807601
2048 0.79799 0.79799 0.79799
4096 0.790363 0.790363 0.790363
16384 0.77893 0.77893 0.77893
65536 0.770833 0.770833 0.770833
END
$panel2_curve1 << END
362.039 0.989857 0.538175 1.44154
724.077 1.14394 0.840604 1.44727
1448.15 1.0567 0.735125 1.37828
2896.31 0.884793 0.569186 1.2004
8192 1.03271 0.887841 1.17759
32768 1.13505 0.927758 1.34234
END
$panel2_curve2 << END
362.039 0.802338 0.677028 0.927649
724.077 0.877255 0.780743 0.973767
1448.15 0.785919 0.683992 0.887846
2896.31 0.872341 0.807255 0.937426
8192 0.670255 0.59885 0.74166
END
$panel2_curve3 << END
362.039 0.689399 0.414314 0.964483
724.077 0.67686 0.547305 0.806415
1448.15 0.676115 0.529888 0.822342
END
$panel2_curve4 << END
256 0.706304 0.706304 0.706304
512 0.676016 0.676016 0.676016
1024 0.650664 0.650664 0.650664
2048 0.634854 0.634854 0.634854
4096 0.625393 0.625393 0.625393
16384 0.613236 0.613236 0.613236
65536 0.607037 0.607037 0.607037
END
$panel3_curve1 << END
362.039 1.2945 1.04072 1.54828
724.077 0.97441 0.779766 1.16905
1448.15 1.04861 0.839871 1.25735
2896.31 1.03705 0.857097 1.21701
8192 0.999428 0.909062 1.08979
32768 1.01321 0.911603 1.11482
END
$panel3_curve2 << END
362.039 0.625112 0.515658 0.734566
724.077 0.6142 0.517523 0.710877
1448.15 0.595555 0.523605 0.667506
2896.31 0.575602 0.542279 0.608924
8192 0.572087 0.55043 0.593744
END
$panel3_curve3 << END
362.039 0.559564 0.466888 0.65224
724.077 0.508024 0.448396 0.567651
1448.15 0.54979 0.502823 0.596757
END
$panel3_curve4 << END
256 0.575395 0.575395 0.575395
512 0.541611 0.541611 0.541611
1024 0.513138 0.513138 0.513138
2048 0.493793 0.493793 0.493793
4096 0.476959 0.476959 0.476959
16384 0.45363 0.45363 0.45363
65536 0.443921 0.443921 0.443921
END
$panel4_curve1 << END
362.039 1.72895 1.49144 1.96646
724.077 1.34394 1.24201 1.44587
1448.15 1.16772 1.04361 1.29184
2896.31 1.07656 0.976106 1.17701
8192 1.00386 0.958863 1.04885
32768 1.06181 1.0001 1.12353
END
$panel4_curve2 << END
362.039 0.357361 0.308112 0.40661
724.077 0.303722 0.258321 0.349123
1448.15 0.295476 0.233661 0.357291
2896.31 0.358794 0.32373 0.393858
8192 0.311569 0.293921 0.329216
END
$panel4_curve3 << END
362.039 0.477571 0.39421 0.560933
724.077 0.364323 0.296054 0.432592
1448.15 0.353712 0.329237 0.378188
END
$panel4_curve4 << END
256 0.574308 0.574308 0.574308
512 0.393163 0.393163 0.393163
1024 0.352581 0.352581 0.352581
2048 0.372186 0.372186 0.372186
4096 0.371504 0.371504 0.371504
16384 0.310512 0.310512 0.310512
65536 0.305237 0.305237 0.305237
END
$panel5_curve1 << END
362.039 0.448375 0.328706 0.568044
724.077 1.88205 1.7142 2.04989
1448.15 2.43799 2.30596 2.57003
2896.31 1.28063 1.21845 1.34281
8192 1.09846 1.07373 1.12318
32768 1.0516 1.02767 1.07554
END
$panel5_curve2 << END
362.039 0.248225 0.193267 0.303183
724.077 0.216057 0.174804 0.257311
1448.15 0.171914 0.143052 0.200776
2896.31 0.188029 0.158481 0.217578
8192 0.184549 0.167256 0.201841
END
$panel5_curve3 << END
362.039 0.906593 0.792737 1.02045
724.077 0.620536 0.546353 0.694719
1448.15 0.355186 0.316728 0.393644
END
$panel5_curve4 << END
256 0.955794 0.955794 0.955794
512 0.766114 0.766114 0.766114
1024 0.443025 0.443025 0.443025
2048 0.263381 0.263381 0.263381
4096 0.195776 0.195776 0.195776
16384 0.257779 0.257779 0.257779
65536 0.275572 0.275572 0.275572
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
set label "d = 2" at graph 0.5, screen Y(0.110) center
set label "local exponent α" at screen X(0.080), graph 0.5 center rotate by 90
unset logscale x; set xrange [2.050739e+02:8.181059e+04]; set logscale x
set xlabel "sample size n"
set xtics ("" 300 1, "" 400 1, "" 500 1, "" 600 1, "" 700 1, "" 800 1, "" 900 1, "10³" 1000 0, "" 2000 1, "" 3000 1, "" 4000 1, "" 5000 1, "" 6000 1, "" 7000 1, "" 8000 1, "" 9000 1, "10⁴" 10000 0, "" 20000 1, "" 30000 1, "" 40000 1, "" 50000 1, "" 60000 1, "" 70000 1, "" 80000 1)
unset logscale y; set yrange [8.926069e-02:1.822861e+00]
set ylabel ""
set ytics ("0.5" 0.5 0, "1" 1 0, "1.5" 1.5 0)
set label "student" at screen X(0.300), Y(2.982)
set arrow from screen X(0.060), Y(2.982) to screen X(0.260), Y(2.982) nohead lc rgb '#d55e00' lw 1.3
set label '' at screen X(0.160), Y(2.982) point pt 7 ps marker_size lc rgb '#d55e00'
set label "k-NN" at screen X(1.980), Y(2.982)
set arrow from screen X(1.740), Y(2.982) to screen X(1.940), Y(2.982) nohead lc rgb '#0072b2' lw 1.3
set label '' at screen X(1.840), Y(2.982) point pt 5 ps marker_size lc rgb '#0072b2'
set label "NTK ridge" at screen X(0.300), Y(3.117)
set arrow from screen X(0.060), Y(3.117) to screen X(0.260), Y(3.117) nohead lc rgb '#009e73' lw 1.3
set label '' at screen X(0.160), Y(3.117) point pt 9 ps marker_size lc rgb '#009e73'
set label "linear floor" at screen X(1.980), Y(3.117)
set arrow from screen X(1.740), Y(3.117) to screen X(1.940), Y(3.117) nohead lc rgb '#000000' lw 1 dt (5,4)
plot $panel1_curve1 using 1:3:4 with filledcurves fc rgb '#d55e00' fs transparent solid 0.2 noborder, \
     $panel1_curve2 using 1:3:4 with filledcurves fc rgb '#0072b2' fs transparent solid 0.2 noborder, \
     $panel1_curve3 using 1:3:4 with filledcurves fc rgb '#009e73' fs transparent solid 0.2 noborder, \
     $panel1_curve4 using 1:2 with lines lc rgb '#000000' lw 1 dt (5,4), \
     $panel1_curve3 using 1:2 with linespoints lc rgb '#009e73' lw 1.3 pt 9 ps marker_size, \
     $panel1_curve2 using 1:2 with linespoints lc rgb '#0072b2' lw 1.3 pt 5 ps marker_size, \
     $panel1_curve1 using 1:2 with linespoints lc rgb '#d55e00' lw 1.3 pt 7 ps marker_size

unset label; unset arrow; unset object
set lmargin at screen X(3.920); set rmargin at screen X(6.700)
set tmargin at screen Y(0.215); set bmargin at screen Y(2.515)
set label "d = 3" at graph 0.5, screen Y(0.110) center
set label "local exponent α" at screen X(3.480), graph 0.5 center rotate by 90
unset logscale x; set xrange [2.050739e+02:8.181059e+04]; set logscale x
set xlabel "sample size n"
set xtics ("" 300 1, "" 400 1, "" 500 1, "" 600 1, "" 700 1, "" 800 1, "" 900 1, "10³" 1000 0, "" 2000 1, "" 3000 1, "" 4000 1, "" 5000 1, "" 6000 1, "" 7000 1, "" 8000 1, "" 9000 1, "10⁴" 10000 0, "" 20000 1, "" 30000 1, "" 40000 1, "" 50000 1, "" 60000 1, "" 70000 1, "" 80000 1)
unset logscale y; set yrange [3.799672e-01:1.489352e+00]
set ylabel ""
set ytics ("0.4" 0.4 0, "0.6" 0.6000000000000001 0, "0.8" 0.8 0, "1" 1 0, "1.2" 1.2000000000000002 0, "1.4" 1.4000000000000001 0)
set label "student" at screen X(3.700), Y(2.982)
set arrow from screen X(3.460), Y(2.982) to screen X(3.660), Y(2.982) nohead lc rgb '#d55e00' lw 1.3
set label '' at screen X(3.560), Y(2.982) point pt 7 ps marker_size lc rgb '#d55e00'
set label "k-NN" at screen X(5.380), Y(2.982)
set arrow from screen X(5.140), Y(2.982) to screen X(5.340), Y(2.982) nohead lc rgb '#0072b2' lw 1.3
set label '' at screen X(5.240), Y(2.982) point pt 5 ps marker_size lc rgb '#0072b2'
set label "NTK ridge" at screen X(3.700), Y(3.117)
set arrow from screen X(3.460), Y(3.117) to screen X(3.660), Y(3.117) nohead lc rgb '#009e73' lw 1.3
set label '' at screen X(3.560), Y(3.117) point pt 9 ps marker_size lc rgb '#009e73'
set label "linear floor" at screen X(5.380), Y(3.117)
set arrow from screen X(5.140), Y(3.117) to screen X(5.340), Y(3.117) nohead lc rgb '#000000' lw 1 dt (5,4)
plot $panel2_curve1 using 1:3:4 with filledcurves fc rgb '#d55e00' fs transparent solid 0.2 noborder, \
     $panel2_curve2 using 1:3:4 with filledcurves fc rgb '#0072b2' fs transparent solid 0.2 noborder, \
     $panel2_curve3 using 1:3:4 with filledcurves fc rgb '#009e73' fs transparent solid 0.2 noborder, \
     $panel2_curve4 using 1:2 with lines lc rgb '#000000' lw 1 dt (5,4), \
     $panel2_curve3 using 1:2 with linespoints lc rgb '#009e73' lw 1.3 pt 9 ps marker_size, \
     $panel2_curve2 using 1:2 with linespoints lc rgb '#0072b2' lw 1.3 pt 5 ps marker_size, \
     $panel2_curve1 using 1:2 with linespoints lc rgb '#d55e00' lw 1.3 pt 7 ps marker_size

unset label; unset arrow; unset object
set lmargin at screen X(7.320); set rmargin at screen X(10.100)
set tmargin at screen Y(0.215); set bmargin at screen Y(2.515)
set label "d = 5" at graph 0.5, screen Y(0.110) center
set label "local exponent α" at screen X(6.880), graph 0.5 center rotate by 90
unset logscale x; set xrange [2.050739e+02:8.181059e+04]; set logscale x
set xlabel "sample size n"
set xtics ("" 300 1, "" 400 1, "" 500 1, "" 600 1, "" 700 1, "" 800 1, "" 900 1, "10³" 1000 0, "" 2000 1, "" 3000 1, "" 4000 1, "" 5000 1, "" 6000 1, "" 7000 1, "" 8000 1, "" 9000 1, "10⁴" 10000 0, "" 20000 1, "" 30000 1, "" 40000 1, "" 50000 1, "" 60000 1, "" 70000 1, "" 80000 1)
unset logscale y; set yrange [3.776599e-01:1.614541e+00]
set ylabel ""
set ytics ("0.5" 0.5 0, "1" 1 0, "1.5" 1.5 0)
set label "student" at screen X(7.100), Y(2.982)
set arrow from screen X(6.860), Y(2.982) to screen X(7.060), Y(2.982) nohead lc rgb '#d55e00' lw 1.3
set label '' at screen X(6.960), Y(2.982) point pt 7 ps marker_size lc rgb '#d55e00'
set label "k-NN" at screen X(8.780), Y(2.982)
set arrow from screen X(8.540), Y(2.982) to screen X(8.740), Y(2.982) nohead lc rgb '#0072b2' lw 1.3
set label '' at screen X(8.640), Y(2.982) point pt 5 ps marker_size lc rgb '#0072b2'
set label "NTK ridge" at screen X(7.100), Y(3.117)
set arrow from screen X(6.860), Y(3.117) to screen X(7.060), Y(3.117) nohead lc rgb '#009e73' lw 1.3
set label '' at screen X(6.960), Y(3.117) point pt 9 ps marker_size lc rgb '#009e73'
set label "linear floor" at screen X(8.780), Y(3.117)
set arrow from screen X(8.540), Y(3.117) to screen X(8.740), Y(3.117) nohead lc rgb '#000000' lw 1 dt (5,4)
plot $panel3_curve1 using 1:3:4 with filledcurves fc rgb '#d55e00' fs transparent solid 0.2 noborder, \
     $panel3_curve2 using 1:3:4 with filledcurves fc rgb '#0072b2' fs transparent solid 0.2 noborder, \
     $panel3_curve3 using 1:3:4 with filledcurves fc rgb '#009e73' fs transparent solid 0.2 noborder, \
     $panel3_curve4 using 1:2 with lines lc rgb '#000000' lw 1 dt (5,4), \
     $panel3_curve3 using 1:2 with linespoints lc rgb '#009e73' lw 1.3 pt 9 ps marker_size, \
     $panel3_curve2 using 1:2 with linespoints lc rgb '#0072b2' lw 1.3 pt 5 ps marker_size, \
     $panel3_curve1 using 1:2 with linespoints lc rgb '#d55e00' lw 1.3 pt 7 ps marker_size

unset label; unset arrow; unset object
set lmargin at screen X(0.520); set rmargin at screen X(3.300)
set tmargin at screen Y(3.450); set bmargin at screen Y(5.750)
set label "d = 10" at graph 0.5, screen Y(3.345) center
set label "local exponent α" at screen X(0.080), graph 0.5 center rotate by 90
unset logscale x; set xrange [2.050739e+02:8.181059e+04]; set logscale x
set xlabel "sample size n"
set xtics ("" 300 1, "" 400 1, "" 500 1, "" 600 1, "" 700 1, "" 800 1, "" 900 1, "10³" 1000 0, "" 2000 1, "" 3000 1, "" 4000 1, "" 5000 1, "" 6000 1, "" 7000 1, "" 8000 1, "" 9000 1, "10⁴" 10000 0, "" 20000 1, "" 30000 1, "" 40000 1, "" 50000 1, "" 60000 1, "" 70000 1, "" 80000 1)
unset logscale y; set yrange [1.296937e-01:2.070423e+00]
set ylabel ""
set ytics ("0.5" 0.5 0, "1" 1 0, "1.5" 1.5 0, "2" 2 0)
set label "student" at screen X(0.300), Y(6.217)
set arrow from screen X(0.060), Y(6.217) to screen X(0.260), Y(6.217) nohead lc rgb '#d55e00' lw 1.3
set label '' at screen X(0.160), Y(6.217) point pt 7 ps marker_size lc rgb '#d55e00'
set label "k-NN" at screen X(1.980), Y(6.217)
set arrow from screen X(1.740), Y(6.217) to screen X(1.940), Y(6.217) nohead lc rgb '#0072b2' lw 1.3
set label '' at screen X(1.840), Y(6.217) point pt 5 ps marker_size lc rgb '#0072b2'
set label "NTK ridge" at screen X(0.300), Y(6.352)
set arrow from screen X(0.060), Y(6.352) to screen X(0.260), Y(6.352) nohead lc rgb '#009e73' lw 1.3
set label '' at screen X(0.160), Y(6.352) point pt 9 ps marker_size lc rgb '#009e73'
set label "linear floor" at screen X(1.980), Y(6.352)
set arrow from screen X(1.740), Y(6.352) to screen X(1.940), Y(6.352) nohead lc rgb '#000000' lw 1 dt (5,4)
plot $panel4_curve1 using 1:3:4 with filledcurves fc rgb '#d55e00' fs transparent solid 0.2 noborder, \
     $panel4_curve2 using 1:3:4 with filledcurves fc rgb '#0072b2' fs transparent solid 0.2 noborder, \
     $panel4_curve3 using 1:3:4 with filledcurves fc rgb '#009e73' fs transparent solid 0.2 noborder, \
     $panel4_curve4 using 1:2 with lines lc rgb '#000000' lw 1 dt (5,4), \
     $panel4_curve3 using 1:2 with linespoints lc rgb '#009e73' lw 1.3 pt 9 ps marker_size, \
     $panel4_curve2 using 1:2 with linespoints lc rgb '#0072b2' lw 1.3 pt 5 ps marker_size, \
     $panel4_curve1 using 1:2 with linespoints lc rgb '#d55e00' lw 1.3 pt 7 ps marker_size

unset label; unset arrow; unset object
set lmargin at screen X(3.920); set rmargin at screen X(6.700)
set tmargin at screen Y(3.450); set bmargin at screen Y(5.750)
set label "d = 20" at graph 0.5, screen Y(3.345) center
set label "local exponent α" at screen X(3.480), graph 0.5 center rotate by 90
unset logscale x; set xrange [2.050739e+02:8.181059e+04]; set logscale x
set xlabel "sample size n"
set xtics ("" 300 1, "" 400 1, "" 500 1, "" 600 1, "" 700 1, "" 800 1, "" 900 1, "10³" 1000 0, "" 2000 1, "" 3000 1, "" 4000 1, "" 5000 1, "" 6000 1, "" 7000 1, "" 8000 1, "" 9000 1, "10⁴" 10000 0, "" 20000 1, "" 30000 1, "" 40000 1, "" 50000 1, "" 60000 1, "" 70000 1, "" 80000 1)
unset logscale y; set yrange [-2.566511e-03:2.715644e+00]
set ylabel ""
set ytics ("0" 0 0, "0.5" 0.5 0, "1" 1 0, "1.5" 1.5 0, "2" 2 0, "2.5" 2.5 0)
set label "student" at screen X(3.700), Y(6.217)
set arrow from screen X(3.460), Y(6.217) to screen X(3.660), Y(6.217) nohead lc rgb '#d55e00' lw 1.3
set label '' at screen X(3.560), Y(6.217) point pt 7 ps marker_size lc rgb '#d55e00'
set label "k-NN" at screen X(5.380), Y(6.217)
set arrow from screen X(5.140), Y(6.217) to screen X(5.340), Y(6.217) nohead lc rgb '#0072b2' lw 1.3
set label '' at screen X(5.240), Y(6.217) point pt 5 ps marker_size lc rgb '#0072b2'
set label "NTK ridge" at screen X(3.700), Y(6.352)
set arrow from screen X(3.460), Y(6.352) to screen X(3.660), Y(6.352) nohead lc rgb '#009e73' lw 1.3
set label '' at screen X(3.560), Y(6.352) point pt 9 ps marker_size lc rgb '#009e73'
set label "linear floor" at screen X(5.380), Y(6.352)
set arrow from screen X(5.140), Y(6.352) to screen X(5.340), Y(6.352) nohead lc rgb '#000000' lw 1 dt (5,4)
plot $panel5_curve1 using 1:3:4 with filledcurves fc rgb '#d55e00' fs transparent solid 0.2 noborder, \
     $panel5_curve2 using 1:3:4 with filledcurves fc rgb '#0072b2' fs transparent solid 0.2 noborder, \
     $panel5_curve3 using 1:3:4 with filledcurves fc rgb '#009e73' fs transparent solid 0.2 noborder, \
     $panel5_curve4 using 1:2 with lines lc rgb '#000000' lw 1 dt (5,4), \
     $panel5_curve3 using 1:2 with linespoints lc rgb '#009e73' lw 1.3 pt 9 ps marker_size, \
     $panel5_curve2 using 1:2 with linespoints lc rgb '#0072b2' lw 1.3 pt 5 ps marker_size, \
     $panel5_curve1 using 1:2 with linespoints lc rgb '#d55e00' lw 1.3 pt 7 ps marker_size

unset multiplot
unset output
}
