# Draws bias_variance.svg, bias_variance.pdf and bias_variance.png. Restyle it as you like, and run: gnuplot bias_variance.gp
# The next report overwrites this file, so keep your version under another name.

# Sizes are in inches. X and Y take a distance from the top left corner to the screen's coordinates.
width = 6.800
height = 12.400
X(inches) = inches / width
Y(inches) = 1 - inches / height
typeface = "DejaVu Sans,7"
floor_shade = "#ececec"

# Each row is x, y, and the two ends of y's band.
$panel1_curve1 << END
256 0.0131204 0.0124775 0.0137964
512 0.00941457 0.00898517 0.00986449
1024 0.00769588 0.0073579 0.00804939
2048 0.00579958 0.00558221 0.00602542
4096 0.00441943 0.00398543 0.00490069
END
$panel2_curve1 << END
256 0.00272008 0.00249133 0.00296985
512 0.00200483 0.00185296 0.00216916
1024 0.00146591 0.00122087 0.00176014
2048 0.00145781 0.0012667 0.00167774
4096 0.00124044 0.00100761 0.00152709
END
$panel3_curve1 << END
256 0.0147226 0.0140242 0.0154558
512 0.0104013 0.00993684 0.0108875
1024 0.00825618 0.00795247 0.00857149
2048 0.00603216 0.00588156 0.00618662
4096 0.00450389 0.00406143 0.00499456
END
$panel4_curve1 << END
256 0.00272008 0.00249133 0.00296985
512 0.002061 0.00189811 0.00223787
1024 0.00168483 0.00147757 0.00192116
2048 0.00163668 0.00148586 0.0018028
4096 0.00134662 0.00112237 0.00161566
END
$panel5_curve1 << END
256 0.0197619 0.0191431 0.0204006
512 0.0137763 0.0130879 0.0145009
1024 0.0104052 0.0100417 0.0107819
2048 0.00723092 0.00698444 0.0074861
4096 0.00487354 0.00462776 0.00513237
END
$panel6_curve1 << END
256 0.00272008 0.00249133 0.00296985
512 0.00217828 0.00198725 0.00238767
1024 0.00188223 0.0017573 0.00201604
2048 0.00172062 0.00161455 0.00183366
4096 0.0015417 0.00144372 0.00164634
END
$panel7_curve1 << END
256 0.0401519 0.0394045 0.0409135
512 0.0281143 0.0259677 0.0304383
1024 0.019895 0.0186073 0.0212718
2048 0.0124667 0.0115442 0.0134628
4096 0.00716362 0.00619533 0.00828326
END
$panel8_curve1 << END
256 0.00272008 0.00249133 0.00296985
512 0.00220278 0.00200621 0.00241863
1024 0.00189326 0.0017804 0.00201327
2048 0.00172062 0.00161455 0.00183366
4096 0.00158868 0.00154454 0.00163408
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
set label "perturbation = 0" at graph 0.5, screen Y(0.110) center
set label "bias²" at screen X(0.080), graph 0.5 center rotate by 90
unset logscale x; set xrange [2.291264e+02:4.576408e+03]; set logscale x
set xlabel "sample size n"
set xtics ("" 300 1, "" 400 1, "500" 500 0, "" 600 1, "" 700 1, "" 800 1, "" 900 1, "1000" 1000 0, "2000" 2000 0, "" 3000 1, "" 4000 1)
unset logscale y; set yrange [3.707578e-03:1.483031e-02]; set logscale y
set ylabel ""
set ytics ("" 0.004 1, "0.005" 0.005 0, "" 0.006 1, "" 0.007 1, "" 0.008 1, "" 0.009000000000000001 1, "0.01" 0.01 0)
set label "NTK ridge, with bias" at screen X(0.300), Y(2.982)
set arrow from screen X(0.060), Y(2.982) to screen X(0.260), Y(2.982) nohead lc rgb '#0072b2' lw 1.3
set label '' at screen X(0.160), Y(2.982) point pt 5 ps marker_size lc rgb '#0072b2'
plot $panel1_curve1 using 1:3:4 with filledcurves fc rgb '#0072b2' fs transparent solid 0.2 noborder, \
     $panel1_curve1 using 1:2 with linespoints lc rgb '#0072b2' lw 1.3 pt 5 ps marker_size

unset label; unset arrow; unset object
set lmargin at screen X(3.920); set rmargin at screen X(6.700)
set tmargin at screen Y(0.215); set bmargin at screen Y(2.515)
set label "perturbation = 0" at graph 0.5, screen Y(0.110) center
set label "variance" at screen X(3.480), graph 0.5 center rotate by 90
unset logscale x; set xrange [2.291264e+02:4.576408e+03]; set logscale x
set xlabel "sample size n"
set xtics ("" 300 1, "" 400 1, "500" 500 0, "" 600 1, "" 700 1, "" 800 1, "" 900 1, "1000" 1000 0, "2000" 2000 0, "" 3000 1, "" 4000 1)
unset logscale y; set yrange [8.649339e-04:3.459735e-03]; set logscale y
set ylabel ""
set ytics ("" 0.0009000000000000001 1, "0.001" 0.001 0, "0.002" 0.002 0, "0.003" 0.003 0)
set label "NTK ridge, with bias" at screen X(3.700), Y(2.982)
set arrow from screen X(3.460), Y(2.982) to screen X(3.660), Y(2.982) nohead lc rgb '#0072b2' lw 1.3
set label '' at screen X(3.560), Y(2.982) point pt 5 ps marker_size lc rgb '#0072b2'
plot $panel2_curve1 using 1:3:4 with filledcurves fc rgb '#0072b2' fs transparent solid 0.2 noborder, \
     $panel2_curve1 using 1:2 with linespoints lc rgb '#0072b2' lw 1.3 pt 5 ps marker_size

unset label; unset arrow; unset object
set lmargin at screen X(0.520); set rmargin at screen X(3.300)
set tmargin at screen Y(3.315); set bmargin at screen Y(5.615)
set label "perturbation = 0.05" at graph 0.5, screen Y(3.210) center
set label "bias²" at screen X(0.080), graph 0.5 center rotate by 90
unset logscale x; set xrange [2.291264e+02:4.576408e+03]; set logscale x
set xlabel "sample size n"
set xtics ("" 300 1, "" 400 1, "500" 500 0, "" 600 1, "" 700 1, "" 800 1, "" 900 1, "1000" 1000 0, "2000" 2000 0, "" 3000 1, "" 4000 1)
unset logscale y; set yrange [3.850011e-03:1.630448e-02]; set logscale y
set ylabel ""
set ytics ("" 0.004 1, "0.005" 0.005 0, "" 0.006 1, "" 0.007 1, "" 0.008 1, "" 0.009000000000000001 1, "0.01" 0.01 0)
set label "NTK ridge, with bias" at screen X(0.300), Y(6.082)
set arrow from screen X(0.060), Y(6.082) to screen X(0.260), Y(6.082) nohead lc rgb '#0072b2' lw 1.3
set label '' at screen X(0.160), Y(6.082) point pt 5 ps marker_size lc rgb '#0072b2'
plot $panel3_curve1 using 1:3:4 with filledcurves fc rgb '#0072b2' fs transparent solid 0.2 noborder, \
     $panel3_curve1 using 1:2 with linespoints lc rgb '#0072b2' lw 1.3 pt 5 ps marker_size

unset label; unset arrow; unset object
set lmargin at screen X(3.920); set rmargin at screen X(6.700)
set tmargin at screen Y(3.315); set bmargin at screen Y(5.615)
set label "perturbation = 0.05" at graph 0.5, screen Y(3.210) center
set label "variance" at screen X(3.480), graph 0.5 center rotate by 90
unset logscale x; set xrange [2.291264e+02:4.576408e+03]; set logscale x
set xlabel "sample size n"
set xtics ("" 300 1, "" 400 1, "500" 500 0, "" 600 1, "" 700 1, "" 800 1, "" 900 1, "1000" 1000 0, "2000" 2000 0, "" 3000 1, "" 4000 1)
unset logscale y; set yrange [9.128642e-04:3.651457e-03]; set logscale y
set ylabel ""
set ytics ("0.001" 0.001 0, "0.002" 0.002 0, "0.003" 0.003 0)
set label "NTK ridge, with bias" at screen X(3.700), Y(6.082)
set arrow from screen X(3.460), Y(6.082) to screen X(3.660), Y(6.082) nohead lc rgb '#0072b2' lw 1.3
set label '' at screen X(3.560), Y(6.082) point pt 5 ps marker_size lc rgb '#0072b2'
plot $panel4_curve1 using 1:3:4 with filledcurves fc rgb '#0072b2' fs transparent solid 0.2 noborder, \
     $panel4_curve1 using 1:2 with linespoints lc rgb '#0072b2' lw 1.3 pt 5 ps marker_size

unset label; unset arrow; unset object
set lmargin at screen X(0.520); set rmargin at screen X(3.300)
set tmargin at screen Y(6.415); set bmargin at screen Y(8.715)
set label "perturbation = 0.1" at graph 0.5, screen Y(6.310) center
set label "bias²" at screen X(0.080), graph 0.5 center rotate by 90
unset logscale x; set xrange [2.291264e+02:4.576408e+03]; set logscale x
set xlabel "sample size n"
set xtics ("" 300 1, "" 400 1, "500" 500 0, "" 600 1, "" 700 1, "" 800 1, "" 900 1, "1000" 1000 0, "2000" 2000 0, "" 3000 1, "" 4000 1)
unset logscale y; set yrange [4.361135e-03:2.164784e-02]; set logscale y
set ylabel ""
set ytics ("0.005" 0.005 0, "" 0.006 1, "" 0.007 1, "" 0.008 1, "" 0.009000000000000001 1, "0.01" 0.01 0, "0.02" 0.02 0)
set label "NTK ridge, with bias" at screen X(0.300), Y(9.183)
set arrow from screen X(0.060), Y(9.183) to screen X(0.260), Y(9.183) nohead lc rgb '#0072b2' lw 1.3
set label '' at screen X(0.160), Y(9.183) point pt 5 ps marker_size lc rgb '#0072b2'
plot $panel5_curve1 using 1:3:4 with filledcurves fc rgb '#0072b2' fs transparent solid 0.2 noborder, \
     $panel5_curve1 using 1:2 with linespoints lc rgb '#0072b2' lw 1.3 pt 5 ps marker_size

unset label; unset arrow; unset object
set lmargin at screen X(3.920); set rmargin at screen X(6.700)
set tmargin at screen Y(6.415); set bmargin at screen Y(8.715)
set label "perturbation = 0.1" at graph 0.5, screen Y(6.310) center
set label "variance" at screen X(3.480), graph 0.5 center rotate by 90
unset logscale x; set xrange [2.291264e+02:4.576408e+03]; set logscale x
set xlabel "sample size n"
set xtics ("" 300 1, "" 400 1, "500" 500 0, "" 600 1, "" 700 1, "" 800 1, "" 900 1, "1000" 1000 0, "2000" 2000 0, "" 3000 1, "" 4000 1)
unset logscale y; set yrange [1.035330e-03:4.141322e-03]; set logscale y
set ylabel ""
set ytics ("0.002" 0.002 0, "0.003" 0.003 0, "" 0.004 1)
set label "NTK ridge, with bias" at screen X(3.700), Y(9.183)
set arrow from screen X(3.460), Y(9.183) to screen X(3.660), Y(9.183) nohead lc rgb '#0072b2' lw 1.3
set label '' at screen X(3.560), Y(9.183) point pt 5 ps marker_size lc rgb '#0072b2'
plot $panel6_curve1 using 1:3:4 with filledcurves fc rgb '#0072b2' fs transparent solid 0.2 noborder, \
     $panel6_curve1 using 1:2 with linespoints lc rgb '#0072b2' lw 1.3 pt 5 ps marker_size

unset label; unset arrow; unset object
set lmargin at screen X(0.520); set rmargin at screen X(3.300)
set tmargin at screen Y(9.515); set bmargin at screen Y(11.815)
set label "perturbation = 0.2" at graph 0.5, screen Y(9.410) center
set label "bias²" at screen X(0.080), graph 0.5 center rotate by 90
unset logscale x; set xrange [2.291264e+02:4.576408e+03]; set logscale x
set xlabel "sample size n"
set xtics ("" 300 1, "" 400 1, "500" 500 0, "" 600 1, "" 700 1, "" 800 1, "" 900 1, "1000" 1000 0, "2000" 2000 0, "" 3000 1, "" 4000 1)
unset logscale y; set yrange [5.744762e-03:4.412239e-02]; set logscale y
set ylabel ""
set ytics ("" 0.006 1, "" 0.007 1, "" 0.008 1, "" 0.009000000000000001 1, "0.01" 0.01 0, "0.02" 0.02 0, "" 0.03 1, "" 0.04 1)
set label "NTK ridge, with bias" at screen X(0.300), Y(12.283)
set arrow from screen X(0.060), Y(12.283) to screen X(0.260), Y(12.283) nohead lc rgb '#0072b2' lw 1.3
set label '' at screen X(0.160), Y(12.283) point pt 5 ps marker_size lc rgb '#0072b2'
plot $panel7_curve1 using 1:3:4 with filledcurves fc rgb '#0072b2' fs transparent solid 0.2 noborder, \
     $panel7_curve1 using 1:2 with linespoints lc rgb '#0072b2' lw 1.3 pt 5 ps marker_size

unset label; unset arrow; unset object
set lmargin at screen X(3.920); set rmargin at screen X(6.700)
set tmargin at screen Y(9.515); set bmargin at screen Y(11.815)
set label "perturbation = 0.2" at graph 0.5, screen Y(9.410) center
set label "variance" at screen X(3.480), graph 0.5 center rotate by 90
unset logscale x; set xrange [2.291264e+02:4.576408e+03]; set logscale x
set xlabel "sample size n"
set xtics ("" 300 1, "" 400 1, "500" 500 0, "" 600 1, "" 700 1, "" 800 1, "" 900 1, "1000" 1000 0, "2000" 2000 0, "" 3000 1, "" 4000 1)
unset logscale y; set yrange [1.070869e-03:4.283475e-03]; set logscale y
set ylabel ""
set ytics ("0.002" 0.002 0, "0.003" 0.003 0, "" 0.004 1)
set label "NTK ridge, with bias" at screen X(3.700), Y(12.283)
set arrow from screen X(3.460), Y(12.283) to screen X(3.660), Y(12.283) nohead lc rgb '#0072b2' lw 1.3
set label '' at screen X(3.560), Y(12.283) point pt 5 ps marker_size lc rgb '#0072b2'
plot $panel8_curve1 using 1:3:4 with filledcurves fc rgb '#0072b2' fs transparent solid 0.2 noborder, \
     $panel8_curve1 using 1:2 with linespoints lc rgb '#0072b2' lw 1.3 pt 5 ps marker_size

unset multiplot
unset output
}
