# Draws cost.svg, cost.pdf and cost.png. Restyle it as you like, and run: gnuplot cost.gp
# The next report overwrites this file, so keep your version under another name.

# Sizes are in inches. X and Y take a distance from the top left corner to the screen's coordinates.
width = 10.200
height = 9.300
X(inches) = inches / width
Y(inches) = 1 - inches / height
typeface = "DejaVu Sans,7"
floor_shade = "#ececec"

# Each row is x, y, and the two ends of y's band.
$panel1_curve1 << END
0.0181794 0.00164898 0.00164898 0.00164898
0.0163159 0.000102225 0.000102225 0.000102225
0.0171587 4.35484e-05 4.35484e-05 4.35484e-05
0.0220836 2.0147e-05 2.0147e-05 2.0147e-05
0.0226268 4.88352e-06 4.88352e-06 4.88352e-06
0.0465867 1.17156e-06 1.17156e-06 1.17156e-06
END
$panel1_curve2 << END
0.00782813 0.0101631 0.0101631 0.0101631
0.0177869 0.00739955 0.00739955 0.00739955
0.0740972 0.00559477 0.00559477 0.00559477
0.506544 0.00404445 0.00404445 0.00404445
END
$panel2_curve1 << END
0.0373796 0.0108044 0.0108044 0.0108044
0.0162903 0.00299339 0.00299339 0.00299339
0.0175346 0.00113732 0.00113732 0.00113732
0.0193615 0.000536212 0.000536212 0.000536212
0.0331373 0.000125125 0.000125125 0.000125125
0.0468022 2.94941e-05 2.94941e-05 2.94941e-05
END
$panel2_curve2 << END
0.00707048 0.0130895 0.0130895 0.0130895
0.0111067 0.0094857 0.0094857 0.0094857
0.0417767 0.00731463 0.00731463 0.00731463
0.242273 0.00570009 0.00570009 0.00570009
END
$panel3_curve1 << END
0.0404273 0.214767 0.214767 0.214767
0.0240084 0.102623 0.102623 0.102623
0.0246264 0.0478413 0.0478413 0.0478413
0.0399176 0.0217256 0.0217256 0.0217256
0.0253751 0.00373143 0.00373143 0.00373143
0.0568465 0.000785629 0.000785629 0.000785629
END
$panel3_curve2 << END
0.00772242 0.0557229 0.0557229 0.0557229
0.01159 0.0369651 0.0369651 0.0369651
0.0612678 0.0226969 0.0226969 0.0226969
0.468359 0.015327 0.015327 0.015327
END
$panel4_curve1 << END
0.0192113 0.00028345 0.00028345 0.00028345
0.0155701 0.000105511 0.000105511 0.000105511
0.0188404 4.60687e-05 4.60687e-05 4.60687e-05
0.0180116 2.06669e-05 2.06669e-05 2.06669e-05
0.0291756 5.18757e-06 5.18757e-06 5.18757e-06
0.0478472 1.17846e-06 1.17846e-06 1.17846e-06
END
$panel4_curve2 << END
0.00716295 0.0101654 0.0101654 0.0101654
0.0149855 0.00739304 0.00739304 0.00739304
0.0705905 0.005603 0.005603 0.005603
0.409699 0.0040501 0.0040501 0.0040501
END
$panel5_curve1 << END
0.0490204 0.0094334 0.0094334 0.0094334
0.0175749 0.00304458 0.00304458 0.00304458
0.017146 0.00121783 0.00121783 0.00121783
0.0209045 0.000550982 0.000550982 0.000550982
0.0241372 0.000132538 0.000132538 0.000132538
0.0476044 2.98329e-05 2.98329e-05 2.98329e-05
END
$panel5_curve2 << END
0.00791209 0.0131013 0.0131013 0.0131013
0.00962584 0.00948729 0.00948729 0.00948729
0.0437403 0.00737002 0.00737002 0.00737002
0.326805 0.00570615 0.00570615 0.00570615
END
$panel6_curve1 << END
0.0389184 0.212338 0.212338 0.212338
0.0286998 0.105992 0.105992 0.105992
0.0423698 0.0499869 0.0499869 0.0499869
0.0355356 0.0240659 0.0240659 0.0240659
0.0280814 0.0038669 0.0038669 0.0038669
0.0559571 0.000768823 0.000768823 0.000768823
END
$panel6_curve2 << END
0.0074394 0.0565172 0.0565172 0.0565172
0.00897235 0.0370013 0.0370013 0.0370013
0.0529001 0.023378 0.023378 0.023378
0.443606 0.0153732 0.0153732 0.0153732
END
$panel7_curve1 << END
0.0172708 0.000293067 0.000293067 0.000293067
0.0166677 0.000107876 0.000107876 0.000107876
0.0174465 4.55364e-05 4.55364e-05 4.55364e-05
0.0185001 1.90082e-05 1.90082e-05 1.90082e-05
0.0348271 4.93566e-06 4.93566e-06 4.93566e-06
0.0477323 1.25125e-06 1.25125e-06 1.25125e-06
END
$panel7_curve2 << END
0.00695174 0.0101554 0.0101554 0.0101554
0.0164163 0.00741812 0.00741812 0.00741812
0.0735656 0.00562518 0.00562518 0.00562518
0.409694 0.00404324 0.00404324 0.00404324
END
$panel8_curve1 << END
0.0357626 0.0104862 0.0104862 0.0104862
0.0176543 0.00308368 0.00308368 0.00308368
0.0183758 0.00125868 0.00125868 0.00125868
0.0176876 0.000502629 0.000502629 0.000502629
0.0311154 0.00012177 0.00012177 0.00012177
0.0484602 3.14125e-05 3.14125e-05 3.14125e-05
END
$panel8_curve2 << END
0.00830326 0.0133744 0.0133744 0.0133744
0.00937611 0.00970655 0.00970655 0.00970655
0.0411613 0.00753353 0.00753353 0.00753353
0.244619 0.00568417 0.00568417 0.00568417
END
$panel9_curve1 << END
0.0396643 0.219594 0.219594 0.219594
0.0344656 0.118857 0.118857 0.118857
0.0365242 0.0521599 0.0521599 0.0521599
0.024089 0.0215595 0.0215595 0.0215595
0.0355342 0.00343984 0.00343984 0.00343984
0.0556105 0.0008313 0.0008313 0.0008313
END
$panel9_curve2 << END
0.00711656 0.0578581 0.0578581 0.0578581
0.00913418 0.0388946 0.0388946 0.0388946
0.0463103 0.0240594 0.0240594 0.0240594
0.312034 0.0150674 0.0150674 0.0150674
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
set output "cost." . format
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
set label "noise = uniform, noise_sd = 0.02" at graph 0.5, screen Y(0.110) center
set label "excess risk" at screen X(0.080), graph 0.5 center rotate by 90
unset logscale x; set xrange [6.625519e-03:5.984877e-01]; set logscale x
set xlabel "seconds for a fit"
set xtics ("" 0.007 1, "" 0.008 1, "" 0.009000000000000001 1, "0.01" 0.01 0, "0.02" 0.02 0, "" 0.03 1, "" 0.04 1, "0.05" 0.05 0, "" 0.06 1, "" 0.07 1, "" 0.08 1, "" 0.09 1, "0.1" 0.1 0, "0.2" 0.2 0, "" 0.30000000000000004 1, "" 0.4 1, "0.5" 0.5 0)
unset logscale y; set yrange [8.151400e-07:1.460688e-02]; set logscale y
set ylabel ""
set ytics ("" 9e-07 1, "10⁻⁶" 1e-06 0, "" 2e-06 1, "" 3e-06 1, "" 4e-06 1, "" 4.9999999999999996e-06 1, "" 6e-06 1, "" 7e-06 1, "" 8e-06 1, "" 9e-06 1, "10⁻⁵" 1e-05 0, "" 2e-05 1, "" 3.0000000000000004e-05 1, "" 4e-05 1, "" 5e-05 1, "" 6.000000000000001e-05 1, "" 7.000000000000001e-05 1, "" 8e-05 1, "" 9e-05 1, "10⁻⁴" 0.0001 0, "" 0.0002 1, "" 0.00030000000000000003 1, "" 0.0004 1, "" 0.0005 1, "" 0.0006000000000000001 1, "" 0.0007 1, "" 0.0008 1, "" 0.0009000000000000001 1, "10⁻³" 0.001 0, "" 0.002 1, "" 0.003 1, "" 0.004 1, "" 0.005 1, "" 0.006 1, "" 0.007 1, "" 0.008 1, "" 0.009000000000000001 1, "10⁻²" 0.01 0)
set label "student" at screen X(0.300), Y(2.982)
set arrow from screen X(0.060), Y(2.982) to screen X(0.260), Y(2.982) nohead lc rgb '#d55e00' lw 1.3
set label '' at screen X(0.160), Y(2.982) point pt 7 ps marker_size lc rgb '#d55e00'
set label "NTK ridge" at screen X(1.980), Y(2.982)
set arrow from screen X(1.740), Y(2.982) to screen X(1.940), Y(2.982) nohead lc rgb '#0072b2' lw 1.3
set label '' at screen X(1.840), Y(2.982) point pt 5 ps marker_size lc rgb '#0072b2'
plot $panel1_curve1 using 1:3:4 with filledcurves fc rgb '#d55e00' fs transparent solid 0.2 noborder, \
     $panel1_curve2 using 1:3:4 with filledcurves fc rgb '#0072b2' fs transparent solid 0.2 noborder, \
     $panel1_curve2 using 1:2 with linespoints lc rgb '#0072b2' lw 1.3 pt 5 ps marker_size, \
     $panel1_curve1 using 1:2 with linespoints lc rgb '#d55e00' lw 1.3 pt 7 ps marker_size

unset label; unset arrow; unset object
set lmargin at screen X(3.920); set rmargin at screen X(6.700)
set tmargin at screen Y(0.215); set bmargin at screen Y(2.515)
set label "noise = uniform, noise_sd = 0.1" at graph 0.5, screen Y(0.110) center
set label "excess risk" at screen X(3.480), graph 0.5 center rotate by 90
unset logscale x; set xrange [6.138390e-03:2.790614e-01]; set logscale x
set xlabel "seconds for a fit"
set xtics ("" 0.007 1, "" 0.008 1, "" 0.009000000000000001 1, "0.01" 0.01 0, "0.02" 0.02 0, "" 0.03 1, "" 0.04 1, "0.05" 0.05 0, "" 0.06 1, "" 0.07 1, "" 0.08 1, "" 0.09 1, "0.1" 0.1 0, "0.2" 0.2 0)
unset logscale y; set yrange [2.311253e-05:1.670368e-02]; set logscale y
set ylabel ""
set ytics ("" 3.0000000000000004e-05 1, "" 4e-05 1, "" 5e-05 1, "" 6.000000000000001e-05 1, "" 7.000000000000001e-05 1, "" 8e-05 1, "" 9e-05 1, "10⁻⁴" 0.0001 0, "" 0.0002 1, "" 0.00030000000000000003 1, "" 0.0004 1, "" 0.0005 1, "" 0.0006000000000000001 1, "" 0.0007 1, "" 0.0008 1, "" 0.0009000000000000001 1, "10⁻³" 0.001 0, "" 0.002 1, "" 0.003 1, "" 0.004 1, "" 0.005 1, "" 0.006 1, "" 0.007 1, "" 0.008 1, "" 0.009000000000000001 1, "10⁻²" 0.01 0)
set label "student" at screen X(3.700), Y(2.982)
set arrow from screen X(3.460), Y(2.982) to screen X(3.660), Y(2.982) nohead lc rgb '#d55e00' lw 1.3
set label '' at screen X(3.560), Y(2.982) point pt 7 ps marker_size lc rgb '#d55e00'
set label "NTK ridge" at screen X(5.380), Y(2.982)
set arrow from screen X(5.140), Y(2.982) to screen X(5.340), Y(2.982) nohead lc rgb '#0072b2' lw 1.3
set label '' at screen X(5.240), Y(2.982) point pt 5 ps marker_size lc rgb '#0072b2'
plot $panel2_curve1 using 1:3:4 with filledcurves fc rgb '#d55e00' fs transparent solid 0.2 noborder, \
     $panel2_curve2 using 1:3:4 with filledcurves fc rgb '#0072b2' fs transparent solid 0.2 noborder, \
     $panel2_curve2 using 1:2 with linespoints lc rgb '#0072b2' lw 1.3 pt 5 ps marker_size, \
     $panel2_curve1 using 1:2 with linespoints lc rgb '#d55e00' lw 1.3 pt 7 ps marker_size

unset label; unset arrow; unset object
set lmargin at screen X(7.320); set rmargin at screen X(10.100)
set tmargin at screen Y(0.215); set bmargin at screen Y(2.515)
set label "noise = uniform, noise_sd = 0.5" at graph 0.5, screen Y(0.110) center
set label "excess risk" at screen X(6.880), graph 0.5 center rotate by 90
unset logscale x; set xrange [6.553004e-03:5.519399e-01]; set logscale x
set xlabel "seconds for a fit"
set xtics ("" 0.007 1, "" 0.008 1, "" 0.009000000000000001 1, "0.01" 0.01 0, "0.02" 0.02 0, "" 0.03 1, "" 0.04 1, "0.05" 0.05 0, "" 0.06 1, "" 0.07 1, "" 0.08 1, "" 0.09 1, "0.1" 0.1 0, "0.2" 0.2 0, "" 0.30000000000000004 1, "" 0.4 1, "0.5" 0.5 0)
unset logscale y; set yrange [6.276933e-04:2.688049e-01]; set logscale y
set ylabel ""
set ytics ("" 0.0007 1, "" 0.0008 1, "" 0.0009000000000000001 1, "10⁻³" 0.001 0, "" 0.002 1, "" 0.003 1, "" 0.004 1, "" 0.005 1, "" 0.006 1, "" 0.007 1, "" 0.008 1, "" 0.009000000000000001 1, "10⁻²" 0.01 0, "" 0.02 1, "" 0.03 1, "" 0.04 1, "" 0.05 1, "" 0.06 1, "" 0.07 1, "" 0.08 1, "" 0.09 1, "10⁻¹" 0.1 0, "" 0.2 1)
set label "student" at screen X(7.100), Y(2.982)
set arrow from screen X(6.860), Y(2.982) to screen X(7.060), Y(2.982) nohead lc rgb '#d55e00' lw 1.3
set label '' at screen X(6.960), Y(2.982) point pt 7 ps marker_size lc rgb '#d55e00'
set label "NTK ridge" at screen X(8.780), Y(2.982)
set arrow from screen X(8.540), Y(2.982) to screen X(8.740), Y(2.982) nohead lc rgb '#0072b2' lw 1.3
set label '' at screen X(8.640), Y(2.982) point pt 5 ps marker_size lc rgb '#0072b2'
plot $panel3_curve1 using 1:3:4 with filledcurves fc rgb '#d55e00' fs transparent solid 0.2 noborder, \
     $panel3_curve2 using 1:3:4 with filledcurves fc rgb '#0072b2' fs transparent solid 0.2 noborder, \
     $panel3_curve2 using 1:2 with linespoints lc rgb '#0072b2' lw 1.3 pt 5 ps marker_size, \
     $panel3_curve1 using 1:2 with linespoints lc rgb '#d55e00' lw 1.3 pt 7 ps marker_size

unset label; unset arrow; unset object
set lmargin at screen X(0.520); set rmargin at screen X(3.300)
set tmargin at screen Y(3.315); set bmargin at screen Y(5.615)
set label "noise = rademacher, noise_sd = 0.02" at graph 0.5, screen Y(3.210) center
set label "excess risk" at screen X(0.080), graph 0.5 center rotate by 90
unset logscale x; set xrange [6.092520e-03:4.816818e-01]; set logscale x
set xlabel "seconds for a fit"
set xtics ("" 0.007 1, "" 0.008 1, "" 0.009000000000000001 1, "0.01" 0.01 0, "0.02" 0.02 0, "" 0.03 1, "" 0.04 1, "0.05" 0.05 0, "" 0.06 1, "" 0.07 1, "" 0.08 1, "" 0.09 1, "0.1" 0.1 0, "0.2" 0.2 0, "" 0.30000000000000004 1, "" 0.4 1)
unset logscale y; set yrange [8.201297e-07:1.460687e-02]; set logscale y
set ylabel ""
set ytics ("" 9e-07 1, "10⁻⁶" 1e-06 0, "" 2e-06 1, "" 3e-06 1, "" 4e-06 1, "" 4.9999999999999996e-06 1, "" 6e-06 1, "" 7e-06 1, "" 8e-06 1, "" 9e-06 1, "10⁻⁵" 1e-05 0, "" 2e-05 1, "" 3.0000000000000004e-05 1, "" 4e-05 1, "" 5e-05 1, "" 6.000000000000001e-05 1, "" 7.000000000000001e-05 1, "" 8e-05 1, "" 9e-05 1, "10⁻⁴" 0.0001 0, "" 0.0002 1, "" 0.00030000000000000003 1, "" 0.0004 1, "" 0.0005 1, "" 0.0006000000000000001 1, "" 0.0007 1, "" 0.0008 1, "" 0.0009000000000000001 1, "10⁻³" 0.001 0, "" 0.002 1, "" 0.003 1, "" 0.004 1, "" 0.005 1, "" 0.006 1, "" 0.007 1, "" 0.008 1, "" 0.009000000000000001 1, "10⁻²" 0.01 0)
set label "student" at screen X(0.300), Y(6.082)
set arrow from screen X(0.060), Y(6.082) to screen X(0.260), Y(6.082) nohead lc rgb '#d55e00' lw 1.3
set label '' at screen X(0.160), Y(6.082) point pt 7 ps marker_size lc rgb '#d55e00'
set label "NTK ridge" at screen X(1.980), Y(6.082)
set arrow from screen X(1.740), Y(6.082) to screen X(1.940), Y(6.082) nohead lc rgb '#0072b2' lw 1.3
set label '' at screen X(1.840), Y(6.082) point pt 5 ps marker_size lc rgb '#0072b2'
plot $panel4_curve1 using 1:3:4 with filledcurves fc rgb '#d55e00' fs transparent solid 0.2 noborder, \
     $panel4_curve2 using 1:3:4 with filledcurves fc rgb '#0072b2' fs transparent solid 0.2 noborder, \
     $panel4_curve2 using 1:2 with linespoints lc rgb '#0072b2' lw 1.3 pt 5 ps marker_size, \
     $panel4_curve1 using 1:2 with linespoints lc rgb '#d55e00' lw 1.3 pt 7 ps marker_size

unset label; unset arrow; unset object
set lmargin at screen X(3.920); set rmargin at screen X(6.700)
set tmargin at screen Y(3.315); set bmargin at screen Y(5.615)
set label "noise = rademacher, noise_sd = 0.1" at graph 0.5, screen Y(3.210) center
set label "excess risk" at screen X(3.480), graph 0.5 center rotate by 90
unset logscale x; set xrange [6.817908e-03:3.792525e-01]; set logscale x
set xlabel "seconds for a fit"
set xtics ("" 0.007 1, "" 0.008 1, "" 0.009000000000000001 1, "0.01" 0.01 0, "0.02" 0.02 0, "" 0.03 1, "" 0.04 1, "0.05" 0.05 0, "" 0.06 1, "" 0.07 1, "" 0.08 1, "" 0.09 1, "0.1" 0.1 0, "0.2" 0.2 0, "" 0.30000000000000004 1)
unset logscale y; set yrange [2.338785e-05:1.671165e-02]; set logscale y
set ylabel ""
set ytics ("" 3.0000000000000004e-05 1, "" 4e-05 1, "" 5e-05 1, "" 6.000000000000001e-05 1, "" 7.000000000000001e-05 1, "" 8e-05 1, "" 9e-05 1, "10⁻⁴" 0.0001 0, "" 0.0002 1, "" 0.00030000000000000003 1, "" 0.0004 1, "" 0.0005 1, "" 0.0006000000000000001 1, "" 0.0007 1, "" 0.0008 1, "" 0.0009000000000000001 1, "10⁻³" 0.001 0, "" 0.002 1, "" 0.003 1, "" 0.004 1, "" 0.005 1, "" 0.006 1, "" 0.007 1, "" 0.008 1, "" 0.009000000000000001 1, "10⁻²" 0.01 0)
set label "student" at screen X(3.700), Y(6.082)
set arrow from screen X(3.460), Y(6.082) to screen X(3.660), Y(6.082) nohead lc rgb '#d55e00' lw 1.3
set label '' at screen X(3.560), Y(6.082) point pt 7 ps marker_size lc rgb '#d55e00'
set label "NTK ridge" at screen X(5.380), Y(6.082)
set arrow from screen X(5.140), Y(6.082) to screen X(5.340), Y(6.082) nohead lc rgb '#0072b2' lw 1.3
set label '' at screen X(5.240), Y(6.082) point pt 5 ps marker_size lc rgb '#0072b2'
plot $panel5_curve1 using 1:3:4 with filledcurves fc rgb '#d55e00' fs transparent solid 0.2 noborder, \
     $panel5_curve2 using 1:3:4 with filledcurves fc rgb '#0072b2' fs transparent solid 0.2 noborder, \
     $panel5_curve2 using 1:2 with linespoints lc rgb '#0072b2' lw 1.3 pt 5 ps marker_size, \
     $panel5_curve1 using 1:2 with linespoints lc rgb '#d55e00' lw 1.3 pt 7 ps marker_size

unset label; unset arrow; unset object
set lmargin at screen X(7.320); set rmargin at screen X(10.100)
set tmargin at screen Y(3.315); set bmargin at screen Y(5.615)
set label "noise = rademacher, noise_sd = 0.5" at graph 0.5, screen Y(3.210) center
set label "excess risk" at screen X(6.880), graph 0.5 center rotate by 90
unset logscale x; set xrange [6.317126e-03:5.224150e-01]; set logscale x
set xlabel "seconds for a fit"
set xtics ("" 0.007 1, "" 0.008 1, "" 0.009000000000000001 1, "0.01" 0.01 0, "0.02" 0.02 0, "" 0.03 1, "" 0.04 1, "0.05" 0.05 0, "" 0.06 1, "" 0.07 1, "" 0.08 1, "" 0.09 1, "0.1" 0.1 0, "0.2" 0.2 0, "" 0.30000000000000004 1, "" 0.4 1, "0.5" 0.5 0)
unset logscale y; set yrange [6.140136e-04:2.658740e-01]; set logscale y
set ylabel ""
set ytics ("" 0.0007 1, "" 0.0008 1, "" 0.0009000000000000001 1, "10⁻³" 0.001 0, "" 0.002 1, "" 0.003 1, "" 0.004 1, "" 0.005 1, "" 0.006 1, "" 0.007 1, "" 0.008 1, "" 0.009000000000000001 1, "10⁻²" 0.01 0, "" 0.02 1, "" 0.03 1, "" 0.04 1, "" 0.05 1, "" 0.06 1, "" 0.07 1, "" 0.08 1, "" 0.09 1, "10⁻¹" 0.1 0, "" 0.2 1)
set label "student" at screen X(7.100), Y(6.082)
set arrow from screen X(6.860), Y(6.082) to screen X(7.060), Y(6.082) nohead lc rgb '#d55e00' lw 1.3
set label '' at screen X(6.960), Y(6.082) point pt 7 ps marker_size lc rgb '#d55e00'
set label "NTK ridge" at screen X(8.780), Y(6.082)
set arrow from screen X(8.540), Y(6.082) to screen X(8.740), Y(6.082) nohead lc rgb '#0072b2' lw 1.3
set label '' at screen X(8.640), Y(6.082) point pt 5 ps marker_size lc rgb '#0072b2'
plot $panel6_curve1 using 1:3:4 with filledcurves fc rgb '#d55e00' fs transparent solid 0.2 noborder, \
     $panel6_curve2 using 1:3:4 with filledcurves fc rgb '#0072b2' fs transparent solid 0.2 noborder, \
     $panel6_curve2 using 1:2 with linespoints lc rgb '#0072b2' lw 1.3 pt 5 ps marker_size, \
     $panel6_curve1 using 1:2 with linespoints lc rgb '#d55e00' lw 1.3 pt 7 ps marker_size

unset label; unset arrow; unset object
set lmargin at screen X(0.520); set rmargin at screen X(3.300)
set tmargin at screen Y(6.415); set bmargin at screen Y(8.715)
set label "noise = gaussian, noise_sd = 0.02" at graph 0.5, screen Y(6.310) center
set label "excess risk" at screen X(0.080), graph 0.5 center rotate by 90
unset logscale x; set xrange [5.905800e-03:4.822517e-01]; set logscale x
set xlabel "seconds for a fit"
set xtics ("" 0.006 1, "" 0.007 1, "" 0.008 1, "" 0.009000000000000001 1, "0.01" 0.01 0, "0.02" 0.02 0, "" 0.03 1, "" 0.04 1, "0.05" 0.05 0, "" 0.06 1, "" 0.07 1, "" 0.08 1, "" 0.09 1, "0.1" 0.1 0, "0.2" 0.2 0, "" 0.30000000000000004 1, "" 0.4 1)
unset logscale y; set yrange [8.729109e-07:1.455704e-02]; set logscale y
set ylabel ""
set ytics ("" 9e-07 1, "10⁻⁶" 1e-06 0, "" 2e-06 1, "" 3e-06 1, "" 4e-06 1, "" 4.9999999999999996e-06 1, "" 6e-06 1, "" 7e-06 1, "" 8e-06 1, "" 9e-06 1, "10⁻⁵" 1e-05 0, "" 2e-05 1, "" 3.0000000000000004e-05 1, "" 4e-05 1, "" 5e-05 1, "" 6.000000000000001e-05 1, "" 7.000000000000001e-05 1, "" 8e-05 1, "" 9e-05 1, "10⁻⁴" 0.0001 0, "" 0.0002 1, "" 0.00030000000000000003 1, "" 0.0004 1, "" 0.0005 1, "" 0.0006000000000000001 1, "" 0.0007 1, "" 0.0008 1, "" 0.0009000000000000001 1, "10⁻³" 0.001 0, "" 0.002 1, "" 0.003 1, "" 0.004 1, "" 0.005 1, "" 0.006 1, "" 0.007 1, "" 0.008 1, "" 0.009000000000000001 1, "10⁻²" 0.01 0)
set label "student" at screen X(0.300), Y(9.183)
set arrow from screen X(0.060), Y(9.183) to screen X(0.260), Y(9.183) nohead lc rgb '#d55e00' lw 1.3
set label '' at screen X(0.160), Y(9.183) point pt 7 ps marker_size lc rgb '#d55e00'
set label "NTK ridge" at screen X(1.980), Y(9.183)
set arrow from screen X(1.740), Y(9.183) to screen X(1.940), Y(9.183) nohead lc rgb '#0072b2' lw 1.3
set label '' at screen X(1.840), Y(9.183) point pt 5 ps marker_size lc rgb '#0072b2'
plot $panel7_curve1 using 1:3:4 with filledcurves fc rgb '#d55e00' fs transparent solid 0.2 noborder, \
     $panel7_curve2 using 1:3:4 with filledcurves fc rgb '#0072b2' fs transparent solid 0.2 noborder, \
     $panel7_curve2 using 1:2 with linespoints lc rgb '#0072b2' lw 1.3 pt 5 ps marker_size, \
     $panel7_curve1 using 1:2 with linespoints lc rgb '#d55e00' lw 1.3 pt 7 ps marker_size

unset label; unset arrow; unset object
set lmargin at screen X(3.920); set rmargin at screen X(6.700)
set tmargin at screen Y(6.415); set bmargin at screen Y(8.715)
set label "noise = gaussian, noise_sd = 0.1" at graph 0.5, screen Y(6.310) center
set label "excess risk" at screen X(3.480), graph 0.5 center rotate by 90
unset logscale x; set xrange [7.252354e-03:2.800657e-01]; set logscale x
set xlabel "seconds for a fit"
set xtics ("" 0.008 1, "" 0.009000000000000001 1, "0.01" 0.01 0, "0.02" 0.02 0, "" 0.03 1, "" 0.04 1, "0.05" 0.05 0, "" 0.06 1, "" 0.07 1, "" 0.08 1, "" 0.09 1, "0.1" 0.1 0, "0.2" 0.2 0)
unset logscale y; set yrange [2.465674e-05:1.703892e-02]; set logscale y
set ylabel ""
set ytics ("" 3.0000000000000004e-05 1, "" 4e-05 1, "" 5e-05 1, "" 6.000000000000001e-05 1, "" 7.000000000000001e-05 1, "" 8e-05 1, "" 9e-05 1, "10⁻⁴" 0.0001 0, "" 0.0002 1, "" 0.00030000000000000003 1, "" 0.0004 1, "" 0.0005 1, "" 0.0006000000000000001 1, "" 0.0007 1, "" 0.0008 1, "" 0.0009000000000000001 1, "10⁻³" 0.001 0, "" 0.002 1, "" 0.003 1, "" 0.004 1, "" 0.005 1, "" 0.006 1, "" 0.007 1, "" 0.008 1, "" 0.009000000000000001 1, "10⁻²" 0.01 0)
set label "student" at screen X(3.700), Y(9.183)
set arrow from screen X(3.460), Y(9.183) to screen X(3.660), Y(9.183) nohead lc rgb '#d55e00' lw 1.3
set label '' at screen X(3.560), Y(9.183) point pt 7 ps marker_size lc rgb '#d55e00'
set label "NTK ridge" at screen X(5.380), Y(9.183)
set arrow from screen X(5.140), Y(9.183) to screen X(5.340), Y(9.183) nohead lc rgb '#0072b2' lw 1.3
set label '' at screen X(5.240), Y(9.183) point pt 5 ps marker_size lc rgb '#0072b2'
plot $panel8_curve1 using 1:3:4 with filledcurves fc rgb '#d55e00' fs transparent solid 0.2 noborder, \
     $panel8_curve2 using 1:3:4 with filledcurves fc rgb '#0072b2' fs transparent solid 0.2 noborder, \
     $panel8_curve2 using 1:2 with linespoints lc rgb '#0072b2' lw 1.3 pt 5 ps marker_size, \
     $panel8_curve1 using 1:2 with linespoints lc rgb '#d55e00' lw 1.3 pt 7 ps marker_size

unset label; unset arrow; unset object
set lmargin at screen X(7.320); set rmargin at screen X(10.100)
set tmargin at screen Y(6.415); set bmargin at screen Y(8.715)
set label "noise = gaussian, noise_sd = 0.5" at graph 0.5, screen Y(6.310) center
set label "excess risk" at screen X(6.880), graph 0.5 center rotate by 90
unset logscale x; set xrange [6.117767e-03:3.629767e-01]; set logscale x
set xlabel "seconds for a fit"
set xtics ("" 0.007 1, "" 0.008 1, "" 0.009000000000000001 1, "0.01" 0.01 0, "0.02" 0.02 0, "" 0.03 1, "" 0.04 1, "0.05" 0.05 0, "" 0.06 1, "" 0.07 1, "" 0.08 1, "" 0.09 1, "0.1" 0.1 0, "0.2" 0.2 0, "" 0.30000000000000004 1)
unset logscale y; set yrange [6.650942e-04:2.744705e-01]; set logscale y
set ylabel ""
set ytics ("" 0.0007 1, "" 0.0008 1, "" 0.0009000000000000001 1, "10⁻³" 0.001 0, "" 0.002 1, "" 0.003 1, "" 0.004 1, "" 0.005 1, "" 0.006 1, "" 0.007 1, "" 0.008 1, "" 0.009000000000000001 1, "10⁻²" 0.01 0, "" 0.02 1, "" 0.03 1, "" 0.04 1, "" 0.05 1, "" 0.06 1, "" 0.07 1, "" 0.08 1, "" 0.09 1, "10⁻¹" 0.1 0, "" 0.2 1)
set label "student" at screen X(7.100), Y(9.183)
set arrow from screen X(6.860), Y(9.183) to screen X(7.060), Y(9.183) nohead lc rgb '#d55e00' lw 1.3
set label '' at screen X(6.960), Y(9.183) point pt 7 ps marker_size lc rgb '#d55e00'
set label "NTK ridge" at screen X(8.780), Y(9.183)
set arrow from screen X(8.540), Y(9.183) to screen X(8.740), Y(9.183) nohead lc rgb '#0072b2' lw 1.3
set label '' at screen X(8.640), Y(9.183) point pt 5 ps marker_size lc rgb '#0072b2'
plot $panel9_curve1 using 1:3:4 with filledcurves fc rgb '#d55e00' fs transparent solid 0.2 noborder, \
     $panel9_curve2 using 1:3:4 with filledcurves fc rgb '#0072b2' fs transparent solid 0.2 noborder, \
     $panel9_curve2 using 1:2 with linespoints lc rgb '#0072b2' lw 1.3 pt 5 ps marker_size, \
     $panel9_curve1 using 1:2 with linespoints lc rgb '#d55e00' lw 1.3 pt 7 ps marker_size

unset multiplot
unset output
}
