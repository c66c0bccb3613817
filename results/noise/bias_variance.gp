# Draws bias_variance.svg, bias_variance.pdf and bias_variance.png. Restyle it as you like, and run: gnuplot bias_variance.gp
# The next report overwrites this file, so keep your version under another name.

# Sizes are in inches. X and Y take a distance from the top left corner to the screen's coordinates.
width = 10.200
height = 18.600
X(inches) = inches / width
Y(inches) = 1 - inches / height
typeface = "DejaVu Sans,7"
floor_shade = "#ececec"

# Each row is x, y, and the two ends of y's band.
$panel1_curve1 << END
256 0.0100531 0.00958432 0.0105448
512 0.00731801 0.00706807 0.0075768
1024 0.00552633 0.00543318 0.00562108
2048 0.00397367 0.0039057 0.00404281
END
$panel2_curve1 << END
256 0.000122554 0.000111484 0.000134725
512 8.70661e-05 7.61986e-05 9.94835e-05
1024 7.7373e-05 7.27309e-05 8.23114e-05
2048 7.64556e-05 7.35935e-05 7.94291e-05
END
$panel3_curve1 << END
256 0.0101735 0.00964362 0.0107325
512 0.00756645 0.00724384 0.00790344
1024 0.00592996 0.00567704 0.00619415
2048 0.00444944 0.00424589 0.00466274
END
$panel4_curve1 << END
256 0.00297821 0.00274171 0.00323512
512 0.00193852 0.00168966 0.00222405
1024 0.00143812 0.0012913 0.00160164
2048 0.00128234 0.00112345 0.0014637
END
$panel5_curve1 << END
256 0.0287528 0.0249296 0.0331622
512 0.0151323 0.0133039 0.0172121
1024 0.0107802 0.00981946 0.0118349
2048 0.00842843 0.00791281 0.00897765
END
$panel6_curve1 << END
256 0.0265645 0.0209525 0.0336798
512 0.0217558 0.0168106 0.0281558
1024 0.0121039 0.0107004 0.0136914
2048 0.0069133 0.0057071 0.00837443
END
$panel7_curve1 << END
256 0.0100531 0.00958432 0.0105448
512 0.00731801 0.00706807 0.0075768
1024 0.00552633 0.00543318 0.00562108
2048 0.00397367 0.0039057 0.00404281
END
$panel8_curve1 << END
256 0.000123153 0.000114562 0.000132387
512 8.93078e-05 8.30945e-05 9.59856e-05
1024 7.99209e-05 7.62391e-05 8.37805e-05
2048 7.67032e-05 7.47106e-05 7.87489e-05
END
$panel9_curve1 << END
256 0.0101255 0.00962528 0.0106516
512 0.00760278 0.00726812 0.00795285
1024 0.00593541 0.00577264 0.00610277
2048 0.00444643 0.00432487 0.0045714
END
$panel10_curve1 << END
256 0.00302771 0.00282232 0.00324804
512 0.00194202 0.00179167 0.00210498
1024 0.00146846 0.00136315 0.0015819
2048 0.00127408 0.00118496 0.0013699
END
$panel11_curve1 << END
256 0.0285765 0.0255016 0.0320221
512 0.0146593 0.0134798 0.015942
1024 0.0106598 0.0100962 0.0112549
2048 0.00839236 0.0080809 0.00871582
END
$panel12_curve1 << END
256 0.0269201 0.0223418 0.0324365
512 0.0225016 0.0198106 0.0255582
1024 0.0127272 0.0116307 0.013927
2048 0.00700693 0.0059097 0.00830788
END
$panel13_curve1 << END
256 0.0100531 0.00958432 0.0105448
512 0.00731801 0.00706807 0.0075768
1024 0.00552633 0.00543318 0.00562108
2048 0.00397367 0.0039057 0.00404281
END
$panel14_curve1 << END
256 0.000140311 0.000127056 0.000154949
512 9.64731e-05 8.34938e-05 0.00011147
1024 8.13058e-05 7.33258e-05 9.01542e-05
2048 7.67624e-05 7.32026e-05 8.04954e-05
END
$panel15_curve1 << END
256 0.0100763 0.00960147 0.0105746
512 0.00759236 0.00734579 0.0078472
1024 0.00596355 0.00581299 0.006118
2048 0.00438443 0.00422426 0.00455066
END
$panel16_curve1 << END
256 0.00348901 0.00315539 0.0038579
512 0.00210141 0.00179653 0.00245803
1024 0.00147633 0.00124643 0.00174862
2048 0.0013444 0.00123958 0.00145809
END
$panel17_curve1 << END
256 0.0240281 0.020127 0.0286854
512 0.0139511 0.0127969 0.0152094
1024 0.00966123 0.00897488 0.0104001
2048 0.00801839 0.00760395 0.00845542
END
$panel18_curve1 << END
256 0.0372049 0.0305083 0.0453714
512 0.026367 0.0210069 0.0330947
1024 0.014211 0.0113432 0.0178038
2048 0.00731035 0.00618209 0.00864451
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
set output "bias_variance." . format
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
set label "bias²" at screen X(0.080), graph 0.5 center rotate by 90
unset logscale x; set xrange [2.355680e+02:2.225633e+03]; set logscale x
set xlabel "sample size n"
set xtics ("" 300 1, "" 400 1, "500" 500 0, "" 600 1, "" 700 1, "" 800 1, "" 900 1, "1000" 1000 0, "2000" 2000 0)
unset logscale y; set yrange [3.208767e-03:1.283507e-02]; set logscale y
set ylabel ""
set ytics ("" 0.004 1, "0.005" 0.005 0, "" 0.006 1, "" 0.007 1, "" 0.008 1, "" 0.009000000000000001 1, "0.01" 0.01 0)
set label "NTK ridge" at screen X(0.300), Y(2.982)
set arrow from screen X(0.060), Y(2.982) to screen X(0.260), Y(2.982) nohead lc rgb '#0072b2' lw 1.3
set label '' at screen X(0.160), Y(2.982) point pt 5 ps marker_size lc rgb '#0072b2'
plot $panel1_curve1 using 1:3:4 with filledcurves fc rgb '#0072b2' fs transparent solid 0.2 noborder, \
     $panel1_curve1 using 1:2 with linespoints lc rgb '#0072b2' lw 1.3 pt 5 ps marker_size

unset label; unset arrow; unset object
set lmargin at screen X(3.920); set rmargin at screen X(6.700)
set tmargin at screen Y(0.215); set bmargin at screen Y(2.515)
set label "noise = uniform, noise_sd = 0.02" at graph 0.5, screen Y(0.110) center
set label "variance" at screen X(3.480), graph 0.5 center rotate by 90
unset logscale x; set xrange [2.355680e+02:2.225633e+03]; set logscale x
set xlabel "sample size n"
set xtics ("" 300 1, "" 400 1, "500" 500 0, "" 600 1, "" 700 1, "" 800 1, "" 900 1, "1000" 1000 0, "2000" 2000 0)
unset logscale y; set yrange [4.949402e-05:1.979761e-04]; set logscale y
set ylabel ""
set ytics ("5e-05" 5e-05 0, "" 6.000000000000001e-05 1, "" 7.000000000000001e-05 1, "" 8e-05 1, "" 9e-05 1, "0.0001" 0.0001 0)
set label "NTK ridge" at screen X(3.700), Y(2.982)
set arrow from screen X(3.460), Y(2.982) to screen X(3.660), Y(2.982) nohead lc rgb '#0072b2' lw 1.3
set label '' at screen X(3.560), Y(2.982) point pt 5 ps marker_size lc rgb '#0072b2'
plot $panel2_curve1 using 1:3:4 with filledcurves fc rgb '#0072b2' fs transparent solid 0.2 noborder, \
     $panel2_curve1 using 1:2 with linespoints lc rgb '#0072b2' lw 1.3 pt 5 ps marker_size

unset label; unset arrow; unset object
set lmargin at screen X(7.320); set rmargin at screen X(10.100)
set tmargin at screen Y(0.215); set bmargin at screen Y(2.515)
set label "noise = uniform, noise_sd = 0.1" at graph 0.5, screen Y(0.110) center
set label "bias²" at screen X(6.880), graph 0.5 center rotate by 90
unset logscale x; set xrange [2.355680e+02:2.225633e+03]; set logscale x
set xlabel "sample size n"
set xtics ("" 300 1, "" 400 1, "500" 500 0, "" 600 1, "" 700 1, "" 800 1, "" 900 1, "1000" 1000 0, "2000" 2000 0)
unset logscale y; set yrange [3.375235e-03:1.350094e-02]; set logscale y
set ylabel ""
set ytics ("" 0.004 1, "0.005" 0.005 0, "" 0.006 1, "" 0.007 1, "" 0.008 1, "" 0.009000000000000001 1, "0.01" 0.01 0)
set label "NTK ridge" at screen X(7.100), Y(2.982)
set arrow from screen X(6.860), Y(2.982) to screen X(7.060), Y(2.982) nohead lc rgb '#0072b2' lw 1.3
set label '' at screen X(6.960), Y(2.982) point pt 5 ps marker_size lc rgb '#0072b2'
plot $panel3_curve1 using 1:3:4 with filledcurves fc rgb '#0072b2' fs transparent solid 0.2 noborder, \
     $panel3_curve1 using 1:2 with linespoints lc rgb '#0072b2' lw 1.3 pt 5 ps marker_size

unset label; unset arrow; unset object
set lmargin at screen X(0.520); set rmargin at screen X(3.300)
set tmargin at screen Y(3.315); set bmargin at screen Y(5.615)
set label "noise = uniform, noise_sd = 0.1" at graph 0.5, screen Y(3.210) center
set label "variance" at screen X(0.080), graph 0.5 center rotate by 90
unset logscale x; set xrange [2.355680e+02:2.225633e+03]; set logscale x
set xlabel "sample size n"
set xtics ("" 300 1, "" 400 1, "500" 500 0, "" 600 1, "" 700 1, "" 800 1, "" 900 1, "1000" 1000 0, "2000" 2000 0)
unset logscale y; set yrange [9.532161e-04:3.812865e-03]; set logscale y
set ylabel ""
set ytics ("0.001" 0.001 0, "0.002" 0.002 0, "0.003" 0.003 0)
set label "NTK ridge" at screen X(0.300), Y(6.082)
set arrow from screen X(0.060), Y(6.082) to screen X(0.260), Y(6.082) nohead lc rgb '#0072b2' lw 1.3
set label '' at screen X(0.160), Y(6.082) point pt 5 ps marker_size lc rgb '#0072b2'
plot $panel4_curve1 using 1:3:4 with filledcurves fc rgb '#0072b2' fs transparent solid 0.2 noborder, \
     $panel4_curve1 using 1:2 with linespoints lc rgb '#0072b2' lw 1.3 pt 5 ps marker_size

unset label; unset arrow; unset object
set lmargin at screen X(3.920); set rmargin at screen X(6.700)
set tmargin at screen Y(3.315); set bmargin at screen Y(5.615)
set label "noise = uniform, noise_sd = 0.5" at graph 0.5, screen Y(3.210) center
set label "bias²" at screen X(3.480), graph 0.5 center rotate by 90
unset logscale x; set xrange [2.355680e+02:2.225633e+03]; set logscale x
set xlabel "sample size n"
set xtics ("" 300 1, "" 400 1, "500" 500 0, "" 600 1, "" 700 1, "" 800 1, "" 900 1, "1000" 1000 0, "2000" 2000 0)
unset logscale y; set yrange [7.472025e-03:3.511851e-02]; set logscale y
set ylabel ""
set ytics ("" 0.008 1, "" 0.009000000000000001 1, "0.01" 0.01 0, "0.02" 0.02 0, "0.03" 0.03 0)
set label "NTK ridge" at screen X(3.700), Y(6.082)
set arrow from screen X(3.460), Y(6.082) to screen X(3.660), Y(6.082) nohead lc rgb '#0072b2' lw 1.3
set label '' at screen X(3.560), Y(6.082) point pt 5 ps marker_size lc rgb '#0072b2'
plot $panel5_curve1 using 1:3:4 with filledcurves fc rgb '#0072b2' fs transparent solid 0.2 noborder, \
     $panel5_curve1 using 1:2 with linespoints lc rgb '#0072b2' lw 1.3 pt 5 ps marker_size

unset label; unset arrow; unset object
set lmargin at screen X(7.320); set rmargin at screen X(10.100)
set tmargin at screen Y(3.315); set bmargin at screen Y(5.615)
set label "noise = uniform, noise_sd = 0.5" at graph 0.5, screen Y(3.210) center
set label "variance" at screen X(6.880), graph 0.5 center rotate by 90
unset logscale x; set xrange [2.355680e+02:2.225633e+03]; set logscale x
set xlabel "sample size n"
set xtics ("" 300 1, "" 400 1, "500" 500 0, "" 600 1, "" 700 1, "" 800 1, "" 900 1, "1000" 1000 0, "2000" 2000 0)
unset logscale y; set yrange [5.315903e-03:3.615824e-02]; set logscale y
set ylabel ""
set ytics ("" 0.006 1, "" 0.007 1, "" 0.008 1, "" 0.009000000000000001 1, "0.01" 0.01 0, "0.02" 0.02 0, "" 0.03 1)
set label "NTK ridge" at screen X(7.100), Y(6.082)
set arrow from screen X(6.860), Y(6.082) to screen X(7.060), Y(6.082) nohead lc rgb '#0072b2' lw 1.3
set label '' at screen X(6.960), Y(6.082) point pt 5 ps marker_size lc rgb '#0072b2'
plot $panel6_curve1 using 1:3:4 with filledcurves fc rgb '#0072b2' fs transparent solid 0.2 noborder, \
     $panel6_curve1 using 1:2 with linespoints lc rgb '#0072b2' lw 1.3 pt 5 ps marker_size

unset label; unset arrow; unset object
set lmargin at screen X(0.520); set rmargin at screen X(3.300)
set tmargin at screen Y(6.415); set bmargin at screen Y(8.715)
set label "noise = rademacher, noise_sd = 0.02" at graph 0.5, screen Y(6.310) center
set label "bias²" at screen X(0.080), graph 0.5 center rotate by 90
unset logscale x; set xrange [2.355680e+02:2.225633e+03]; set logscale x
set xlabel "sample size n"
set xtics ("" 300 1, "" 400 1, "500" 500 0, "" 600 1, "" 700 1, "" 800 1, "" 900 1, "1000" 1000 0, "2000" 2000 0)
unset logscale y; set yrange [3.208767e-03:1.283507e-02]; set logscale y
set ylabel ""
set ytics ("" 0.004 1, "0.005" 0.005 0, "" 0.006 1, "" 0.007 1, "" 0.008 1, "" 0.009000000000000001 1, "0.01" 0.01 0)
set label "NTK ridge" at screen X(0.300), Y(9.183)
set arrow from screen X(0.060), Y(9.183) to screen X(0.260), Y(9.183) nohead lc rgb '#0072b2' lw 1.3
set label '' at screen X(0.160), Y(9.183) point pt 5 ps marker_size lc rgb '#0072b2'
plot $panel7_curve1 using 1:3:4 with filledcurves fc rgb '#0072b2' fs transparent solid 0.2 noborder, \
     $panel7_curve1 using 1:2 with linespoints lc rgb '#0072b2' lw 1.3 pt 5 ps marker_size

unset label; unset arrow; unset object
set lmargin at screen X(3.920); set rmargin at screen X(6.700)
set tmargin at screen Y(6.415); set bmargin at screen Y(8.715)
set label "noise = rademacher, noise_sd = 0.02" at graph 0.5, screen Y(6.310) center
set label "variance" at screen X(3.480), graph 0.5 center rotate by 90
unset logscale x; set xrange [2.355680e+02:2.225633e+03]; set logscale x
set xlabel "sample size n"
set xtics ("" 300 1, "" 400 1, "500" 500 0, "" 600 1, "" 700 1, "" 800 1, "" 900 1, "1000" 1000 0, "2000" 2000 0)
unset logscale y; set yrange [4.972602e-05:1.989041e-04]; set logscale y
set ylabel ""
set ytics ("5e-05" 5e-05 0, "" 6.000000000000001e-05 1, "" 7.000000000000001e-05 1, "" 8e-05 1, "" 9e-05 1, "0.0001" 0.0001 0)
set label "NTK ridge" at screen X(3.700), Y(9.183)
set arrow from screen X(3.460), Y(9.183) to screen X(3.660), Y(9.183) nohead lc rgb '#0072b2' lw 1.3
set label '' at screen X(3.560), Y(9.183) point pt 5 ps marker_size lc rgb '#0072b2'
plot $panel8_curve1 using 1:3:4 with filledcurves fc rgb '#0072b2' fs transparent solid 0.2 noborder, \
     $panel8_curve1 using 1:2 with linespoints lc rgb '#0072b2' lw 1.3 pt 5 ps marker_size

unset label; unset arrow; unset object
set lmargin at screen X(7.320); set rmargin at screen X(10.100)
set tmargin at screen Y(6.415); set bmargin at screen Y(8.715)
set label "noise = rademacher, noise_sd = 0.1" at graph 0.5, screen Y(6.310) center
set label "bias²" at screen X(6.880), graph 0.5 center rotate by 90
unset logscale x; set xrange [2.355680e+02:2.225633e+03]; set logscale x
set xlabel "sample size n"
set xtics ("" 300 1, "" 400 1, "500" 500 0, "" 600 1, "" 700 1, "" 800 1, "" 900 1, "1000" 1000 0, "2000" 2000 0)
unset logscale y; set yrange [3.393633e-03:1.357453e-02]; set logscale y
set ylabel ""
set ytics ("" 0.004 1, "0.005" 0.005 0, "" 0.006 1, "" 0.007 1, "" 0.008 1, "" 0.009000000000000001 1, "0.01" 0.01 0)
set label "NTK ridge" at screen X(7.100), Y(9.183)
set arrow from screen X(6.860), Y(9.183) to screen X(7.060), Y(9.183) nohead lc rgb '#0072b2' lw 1.3
set label '' at screen X(6.960), Y(9.183) point pt 5 ps marker_size lc rgb '#0072b2'
plot $panel9_curve1 using 1:3:4 with filledcurves fc rgb '#0072b2' fs transparent solid 0.2 noborder, \
     $panel9_curve1 using 1:2 with linespoints lc rgb '#0072b2' lw 1.3 pt 5 ps marker_size

unset label; unset arrow; unset object
set lmargin at screen X(0.520); set rmargin at screen X(3.300)
set tmargin at screen Y(9.515); set bmargin at screen Y(11.815)
set label "noise = rademacher, noise_sd = 0.1" at graph 0.5, screen Y(9.410) center
set label "variance" at screen X(0.080), graph 0.5 center rotate by 90
unset logscale x; set xrange [2.355680e+02:2.225633e+03]; set logscale x
set xlabel "sample size n"
set xtics ("" 300 1, "" 400 1, "500" 500 0, "" 600 1, "" 700 1, "" 800 1, "" 900 1, "1000" 1000 0, "2000" 2000 0)
unset logscale y; set yrange [9.809159e-04:3.923663e-03]; set logscale y
set ylabel ""
set ytics ("0.001" 0.001 0, "0.002" 0.002 0, "0.003" 0.003 0)
set label "NTK ridge" at screen X(0.300), Y(12.283)
set arrow from screen X(0.060), Y(12.283) to screen X(0.260), Y(12.283) nohead lc rgb '#0072b2' lw 1.3
set label '' at screen X(0.160), Y(12.283) point pt 5 ps marker_size lc rgb '#0072b2'
plot $panel10_curve1 using 1:3:4 with filledcurves fc rgb '#0072b2' fs transparent solid 0.2 noborder, \
     $panel10_curve1 using 1:2 with linespoints lc rgb '#0072b2' lw 1.3 pt 5 ps marker_size

unset label; unset arrow; unset object
set lmargin at screen X(3.920); set rmargin at screen X(6.700)
set tmargin at screen Y(9.515); set bmargin at screen Y(11.815)
set label "noise = rademacher, noise_sd = 0.5" at graph 0.5, screen Y(9.410) center
set label "bias²" at screen X(3.480), graph 0.5 center rotate by 90
unset logscale x; set xrange [2.355680e+02:2.225633e+03]; set logscale x
set xlabel "sample size n"
set xtics ("" 300 1, "" 400 1, "500" 500 0, "" 600 1, "" 700 1, "" 800 1, "" 900 1, "1000" 1000 0, "2000" 2000 0)
unset logscale y; set yrange [7.647859e-03:3.383526e-02]; set logscale y
set ylabel ""
set ytics ("" 0.008 1, "" 0.009000000000000001 1, "0.01" 0.01 0, "0.02" 0.02 0, "0.03" 0.03 0)
set label "NTK ridge" at screen X(3.700), Y(12.283)
set arrow from screen X(3.460), Y(12.283) to screen X(3.660), Y(12.283) nohead lc rgb '#0072b2' lw 1.3
set label '' at screen X(3.560), Y(12.283) point pt 5 ps marker_size lc rgb '#0072b2'
plot $panel11_curve1 using 1:3:4 with filledcurves fc rgb '#0072b2' fs transparent solid 0.2 noborder, \
     $panel11_curve1 using 1:2 with linespoints lc rgb '#0072b2' lw 1.3 pt 5 ps marker_size

unset label; unset arrow; unset object
set lmargin at screen X(7.320); set rmargin at screen X(10.100)
set tmargin at screen Y(9.515); set bmargin at screen Y(11.815)
set label "noise = rademacher, noise_sd = 0.5" at graph 0.5, screen Y(9.410) center
set label "variance" at screen X(6.880), graph 0.5 center rotate by 90
unset logscale x; set xrange [2.355680e+02:2.225633e+03]; set logscale x
set xlabel "sample size n"
set xtics ("" 300 1, "" 400 1, "500" 500 0, "" 600 1, "" 700 1, "" 800 1, "" 900 1, "1000" 1000 0, "2000" 2000 0)
unset logscale y; set yrange [5.520602e-03:3.472265e-02]; set logscale y
set ylabel ""
set ytics ("" 0.006 1, "" 0.007 1, "" 0.008 1, "" 0.009000000000000001 1, "0.01" 0.01 0, "0.02" 0.02 0, "0.03" 0.03 0)
set label "NTK ridge" at screen X(7.100), Y(12.283)
set arrow from screen X(6.860), Y(12.283) to screen X(7.060), Y(12.283) nohead lc rgb '#0072b2' lw 1.3
set label '' at screen X(6.960), Y(12.283) point pt 5 ps marker_size lc rgb '#0072b2'
plot $panel12_curve1 using 1:3:4 with filledcurves fc rgb '#0072b2' fs transparent solid 0.2 noborder, \
     $panel12_curve1 using 1:2 with linespoints lc rgb '#0072b2' lw 1.3 pt 5 ps marker_size

unset label; unset arrow; unset object
set lmargin at screen X(0.520); set rmargin at screen X(3.300)
set tmargin at screen Y(12.615); set bmargin at screen Y(14.915)
set label "noise = gaussian, noise_sd = 0.02" at graph 0.5, screen Y(12.510) center
set label "bias²" at screen X(0.080), graph 0.5 center rotate by 90
unset logscale x; set xrange [2.355680e+02:2.225633e+03]; set logscale x
set xlabel "sample size n"
set xtics ("" 300 1, "" 400 1, "500" 500 0, "" 600 1, "" 700 1, "" 800 1, "" 900 1, "1000" 1000 0, "2000" 2000 0)
unset logscale y; set yrange [3.208767e-03:1.283507e-02]; set logscale y
set ylabel ""
set ytics ("" 0.004 1, "0.005" 0.005 0, "" 0.006 1, "" 0.007 1, "" 0.008 1, "" 0.009000000000000001 1, "0.01" 0.01 0)
set label "NTK ridge" at screen X(0.300), Y(15.383)
set arrow from screen X(0.060), Y(15.383) to screen X(0.260), Y(15.383) nohead lc rgb '#0072b2' lw 1.3
set label '' at screen X(0.160), Y(15.383) point pt 5 ps marker_size lc rgb '#0072b2'
plot $panel13_curve1 using 1:3:4 with filledcurves fc rgb '#0072b2' fs transparent solid 0.2 noborder, \
     $panel13_curve1 using 1:2 with linespoints lc rgb '#0072b2' lw 1.3 pt 5 ps marker_size

unset label; unset arrow; unset object
set lmargin at screen X(3.920); set rmargin at screen X(6.700)
set tmargin at screen Y(12.615); set bmargin at screen Y(14.915)
set label "noise = gaussian, noise_sd = 0.02" at graph 0.5, screen Y(12.510) center
set label "variance" at screen X(3.480), graph 0.5 center rotate by 90
unset logscale x; set xrange [2.355680e+02:2.225633e+03]; set logscale x
set xlabel "sample size n"
set xtics ("" 300 1, "" 400 1, "500" 500 0, "" 600 1, "" 700 1, "" 800 1, "" 900 1, "1000" 1000 0, "2000" 2000 0)
unset logscale y; set yrange [5.325092e-05:2.130037e-04]; set logscale y
set ylabel ""
set ytics ("" 6.000000000000001e-05 1, "" 7.000000000000001e-05 1, "" 8e-05 1, "" 9e-05 1, "0.0001" 0.0001 0, "0.0002" 0.0002 0)
set label "NTK ridge" at screen X(3.700), Y(15.383)
set arrow from screen X(3.460), Y(15.383) to screen X(3.660), Y(15.383) nohead lc rgb '#0072b2' lw 1.3
set label '' at screen X(3.560), Y(15.383) point pt 5 ps marker_size lc rgb '#0072b2'
plot $panel14_curve1 using 1:3:4 with filledcurves fc rgb '#0072b2' fs transparent solid 0.2 noborder, \
     $panel14_curve1 using 1:2 with linespoints lc rgb '#0072b2' lw 1.3 pt 5 ps marker_size

unset label; unset arrow; unset object
set lmargin at screen X(7.320); set rmargin at screen X(10.100)
set tmargin at screen Y(12.615); set bmargin at screen Y(14.915)
set label "noise = gaussian, noise_sd = 0.1" at graph 0.5, screen Y(12.510) center
set label "bias²" at screen X(6.880), graph 0.5 center rotate by 90
unset logscale x; set xrange [2.355680e+02:2.225633e+03]; set logscale x
set xlabel "sample size n"
set xtics ("" 300 1, "" 400 1, "500" 500 0, "" 600 1, "" 700 1, "" 800 1, "" 900 1, "1000" 1000 0, "2000" 2000 0)
unset logscale y; set yrange [3.341780e-03:1.336712e-02]; set logscale y
set ylabel ""
set ytics ("" 0.004 1, "0.005" 0.005 0, "" 0.006 1, "" 0.007 1, "" 0.008 1, "" 0.009000000000000001 1, "0.01" 0.01 0)
set label "NTK ridge" at screen X(7.100), Y(15.383)
set arrow from screen X(6.860), Y(15.383) to screen X(7.060), Y(15.383) nohead lc rgb '#0072b2' lw 1.3
set label '' at screen X(6.960), Y(15.383) point pt 5 ps marker_size lc rgb '#0072b2'
plot $panel15_curve1 using 1:3:4 with filledcurves fc rgb '#0072b2' fs transparent solid 0.2 noborder, \
     $panel15_curve1 using 1:2 with linespoints lc rgb '#0072b2' lw 1.3 pt 5 ps marker_size

unset label; unset arrow; unset object
set lmargin at screen X(0.520); set rmargin at screen X(3.300)
set tmargin at screen Y(15.715); set bmargin at screen Y(18.015)
set label "noise = gaussian, noise_sd = 0.1" at graph 0.5, screen Y(15.610) center
set label "variance" at screen X(0.080), graph 0.5 center rotate by 90
unset logscale x; set xrange [2.355680e+02:2.225633e+03]; set logscale x
set xlabel "sample size n"
set xtics ("" 300 1, "" 400 1, "500" 500 0, "" 600 1, "" 700 1, "" 800 1, "" 900 1, "1000" 1000 0, "2000" 2000 0)
unset logscale y; set yrange [1.093407e-03:4.373629e-03]; set logscale y
set ylabel ""
set ytics ("0.002" 0.002 0, "0.003" 0.003 0, "" 0.004 1)
set label "NTK ridge" at screen X(0.300), Y(18.483)
set arrow from screen X(0.060), Y(18.483) to screen X(0.260), Y(18.483) nohead lc rgb '#0072b2' lw 1.3
set label '' at screen X(0.160), Y(18.483) point pt 5 ps marker_size lc rgb '#0072b2'
plot $panel16_curve1 using 1:3:4 with filledcurves fc rgb '#0072b2' fs transparent solid 0.2 noborder, \
     $panel16_curve1 using 1:2 with linespoints lc rgb '#0072b2' lw 1.3 pt 5 ps marker_size

unset label; unset arrow; unset object
set lmargin at screen X(3.920); set rmargin at screen X(6.700)
set tmargin at screen Y(15.715); set bmargin at screen Y(18.015)
set label "noise = gaussian, noise_sd = 0.5" at graph 0.5, screen Y(15.610) center
set label "bias²" at screen X(3.480), graph 0.5 center rotate by 90
unset logscale x; set xrange [2.355680e+02:2.225633e+03]; set logscale x
set xlabel "sample size n"
set xtics ("" 300 1, "" 400 1, "500" 500 0, "" 600 1, "" 700 1, "" 800 1, "" 900 1, "1000" 1000 0, "2000" 2000 0)
unset logscale y; set yrange [7.210651e-03:3.025001e-02]; set logscale y
set ylabel ""
set ytics ("" 0.008 1, "" 0.009000000000000001 1, "0.01" 0.01 0, "0.02" 0.02 0, "0.03" 0.03 0)
set label "NTK ridge" at screen X(3.700), Y(18.483)
set arrow from screen X(3.460), Y(18.483) to screen X(3.660), Y(18.483) nohead lc rgb '#0072b2' lw 1.3
set label '' at screen X(3.560), Y(18.483) point pt 5 ps marker_size lc rgb '#0072b2'
plot $panel17_curve1 using 1:3:4 with filledcurves fc rgb '#0072b2' fs transparent solid 0.2 noborder, \
     $panel17_curve1 using 1:2 with linespoints lc rgb '#0072b2' lw 1.3 pt 5 ps marker_size

unset label; unset arrow; unset object
set lmargin at screen X(7.320); set rmargin at screen X(10.100)
set tmargin at screen Y(15.715); set bmargin at screen Y(18.015)
set label "noise = gaussian, noise_sd = 0.5" at graph 0.5, screen Y(15.610) center
set label "variance" at screen X(6.880), graph 0.5 center rotate by 90
unset logscale x; set xrange [2.355680e+02:2.225633e+03]; set logscale x
set xlabel "sample size n"
set xtics ("" 300 1, "" 400 1, "500" 500 0, "" 600 1, "" 700 1, "" 800 1, "" 900 1, "1000" 1000 0, "2000" 2000 0)
unset logscale y; set yrange [5.708338e-03:4.913695e-02]; set logscale y
set ylabel ""
set ytics ("" 0.006 1, "" 0.007 1, "" 0.008 1, "" 0.009000000000000001 1, "0.01" 0.01 0, "0.02" 0.02 0, "" 0.03 1, "" 0.04 1)
set label "NTK ridge" at screen X(7.100), Y(18.483)
set arrow from screen X(6.860), Y(18.483) to screen X(7.060), Y(18.483) nohead lc rgb '#0072b2' lw 1.3
set label '' at screen X(6.960), Y(18.483) point pt 5 ps marker_size lc rgb '#0072b2'
plot $panel18_curve1 using 1:3:4 with filledcurves fc rgb '#0072b2' fs transparent solid 0.2 noborder, \
     $panel18_curve1 using 1:2 with linespoints lc rgb '#0072b2' lw 1.3 pt 5 ps marker_size

unset multiplot
unset output
}
