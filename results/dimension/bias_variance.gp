# Draws bias_variance.svg, bias_variance.pdf and bias_variance.png. Restyle it as you like, and run: gnuplot bias_variance.gp
# The next report overwrites this file, so keep your version under another name.

# Sizes are in inches. X and Y take a distance from the top left corner to the screen's coordinates.
width = 10.200
height = 12.400
X(inches) = inches / width
Y(inches) = 1 - inches / height
typeface = "DejaVu Sans,7"
floor_shade = "#ececec"

# Each row is x, y, and the two ends of y's band.
$panel1_curve1 << END
256 0.000562905 0.00040067 0.00079083
512 0.000264667 0.0002108 0.000332297
1024 0.000109984 8.50174e-05 0.000142283
2048 4.06609e-05 2.90911e-05 5.6832e-05
4096 2.52342e-05 1.55689e-05 4.08999e-05
16384 7.26543e-06 4.36235e-06 1.21005e-05
END
$panel1_curve2 << END
256 0.000119517 7.21128e-05 0.000198082
512 7.30538e-05 5.0549e-05 0.000105578
1024 3.58598e-05 2.59143e-05 4.96223e-05
2048 1.95916e-05 1.35242e-05 2.83811e-05
END
$panel2_curve1 << END
256 0.000975668 0.000718772 0.00132438
512 0.000476616 0.000364071 0.000623952
1024 0.000320913 0.000208344 0.000494304
2048 0.000227292 0.000171136 0.000301876
4096 0.000121252 9.20608e-05 0.0001597
16384 4.08069e-05 2.86551e-05 5.8112e-05
END
$panel2_curve2 << END
256 0.00038972 0.00028633 0.000530444
512 0.000207618 0.000151073 0.000285327
1024 0.000145774 0.000111643 0.000190341
2048 9.50268e-05 7.77986e-05 0.00011607
END
$panel3_curve1 << END
256 0.00580854 0.00530615 0.00635849
512 0.00299969 0.00277224 0.0032458
1024 0.001657 0.00152978 0.00179481
2048 0.000945057 0.00086436 0.00103329
4096 0.000449837 0.000415086 0.000487497
16384 0.000129401 0.000109715 0.000152619
END
$panel3_curve2 << END
256 0.000578817 0.000520747 0.000643362
512 0.000364376 0.000322337 0.000411899
1024 0.000254239 0.000222872 0.000290019
2048 0.000154129 0.00013878 0.000171176
END
$panel4_curve1 << END
256 0.00182677 0.0014717 0.0022675
512 0.00123269 0.000939535 0.00161732
1024 0.000681884 0.000572804 0.000811738
2048 0.000378862 0.000340092 0.000422051
4096 0.000294587 0.000247289 0.000350931
16384 0.000164074 0.000128569 0.000209383
END
$panel4_curve2 << END
256 0.000994087 0.000773368 0.0012778
512 0.000602282 0.00050066 0.000724529
1024 0.000351234 0.000295439 0.000417566
2048 0.000226995 0.000199863 0.000257811
END
$panel5_curve1 << END
256 0.033108 0.029814 0.036766
512 0.0211242 0.0195842 0.0227853
1024 0.0137052 0.0131439 0.0142904
2048 0.00899718 0.00870545 0.00929869
4096 0.0058703 0.00574392 0.00599946
16384 0.00252794 0.00246241 0.00259522
END
$panel5_curve2 << END
256 0.00252646 0.00234616 0.00272061
512 0.00185782 0.00171391 0.00201383
1024 0.00122392 0.00110925 0.00135045
2048 0.000925726 0.00088106 0.000972657
END
$panel6_curve1 << END
256 0.0017969 0.00148741 0.00217079
512 0.00139389 0.00112635 0.00172499
1024 0.00111524 0.000920447 0.00135127
2048 0.000790442 0.00070334 0.00088833
4096 0.000699776 0.000585205 0.000836777
16384 0.000423693 0.000374066 0.000479904
END
$panel6_curve2 << END
256 0.00206122 0.00170356 0.00249397
512 0.0012285 0.00108597 0.00138974
1024 0.000927004 0.000802466 0.00107087
2048 0.000562634 0.000501494 0.000631227
END
$panel7_curve1 << END
256 0.0939464 0.0881977 0.10007
512 0.073463 0.0701672 0.0769137
1024 0.0592139 0.0561494 0.0624457
2048 0.047928 0.0458158 0.0501375
4096 0.0374026 0.0359802 0.0388813
16384 0.0241478 0.0237012 0.0246028
END
$panel7_curve2 << END
256 0.0100992 0.00962974 0.0105915
512 0.00751867 0.00718735 0.00786527
1024 0.00590281 0.00569828 0.00611468
2048 0.00444436 0.00428897 0.00460537
END
$panel8_curve1 << END
256 0.00132736 0.00108563 0.00162292
512 0.00110875 0.0009233 0.00133145
1024 0.000992518 0.000833802 0.00118145
2048 0.000881113 0.000756157 0.00102672
4096 0.000765049 0.000720753 0.000812068
16384 0.000627486 0.00057142 0.000689054
END
$panel8_curve2 << END
256 0.00301717 0.00276789 0.0032889
512 0.00193194 0.00172501 0.0021637
1024 0.00143089 0.00131788 0.00155359
2048 0.00126302 0.00113212 0.00140906
END
$panel9_curve1 << END
256 0.169451 0.161684 0.17759
512 0.142872 0.137382 0.148582
1024 0.12268 0.119735 0.125698
2048 0.109171 0.106819 0.111575
4096 0.0957565 0.0936605 0.0978993
16384 0.0739677 0.0726066 0.0753543
END
$panel9_curve2 << END
256 0.0359284 0.0341131 0.0378402
512 0.017898 0.0172412 0.0185798
1024 0.0120561 0.0117527 0.0123675
2048 0.0100605 0.00995552 0.0101666
END
$panel10_curve1 << END
256 0.000977345 0.000689684 0.00138499
512 0.000975334 0.000803151 0.00118443
1024 0.000958268 0.000821897 0.00111727
2048 0.000816614 0.000726388 0.000918047
4096 0.000740971 0.000656086 0.000836838
16384 0.000597402 0.000534797 0.000667336
END
$panel10_curve2 << END
256 0.00540321 0.00500362 0.0058347
512 0.00447231 0.00412914 0.00484399
1024 0.00246556 0.00230002 0.00264301
2048 0.00137058 0.00129128 0.00145474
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
set label "d = 2" at graph 0.5, screen Y(0.110) center
set label "bias²" at screen X(0.080), graph 0.5 center rotate by 90
unset logscale x; set xrange [2.167668e+02:1.934938e+04]; set logscale x
set xlabel "sample size n"
set xtics ("" 300 1, "" 400 1, "500" 500 0, "" 600 1, "" 700 1, "" 800 1, "" 900 1, "1000" 1000 0, "2000" 2000 0, "" 3000 1, "" 4000 1, "5000" 5000 0, "" 6000 1, "" 7000 1, "" 8000 1, "" 9000 1, "10000" 10000 0)
unset logscale y; set yrange [3.543118e-06:9.736836e-04]; set logscale y
set ylabel ""
set ytics ("" 4e-06 1, "" 4.9999999999999996e-06 1, "" 6e-06 1, "" 7e-06 1, "" 8e-06 1, "" 9e-06 1, "10⁻⁵" 1e-05 0, "" 2e-05 1, "" 3.0000000000000004e-05 1, "" 4e-05 1, "" 5e-05 1, "" 6.000000000000001e-05 1, "" 7.000000000000001e-05 1, "" 8e-05 1, "" 9e-05 1, "10⁻⁴" 0.0001 0, "" 0.0002 1, "" 0.00030000000000000003 1, "" 0.0004 1, "" 0.0005 1, "" 0.0006000000000000001 1, "" 0.0007 1, "" 0.0008 1, "" 0.0009000000000000001 1)
set label "k-NN" at screen X(0.300), Y(2.982)
set arrow from screen X(0.060), Y(2.982) to screen X(0.260), Y(2.982) nohead lc rgb '#0072b2' lw 1.3
set label '' at screen X(0.160), Y(2.982) point pt 5 ps marker_size lc rgb '#0072b2'
set label "NTK ridge" at screen X(1.980), Y(2.982)
set arrow from screen X(1.740), Y(2.982) to screen X(1.940), Y(2.982) nohead lc rgb '#009e73' lw 1.3
set label '' at screen X(1.840), Y(2.982) point pt 9 ps marker_size lc rgb '#009e73'
plot $panel1_curve1 using 1:3:4 with filledcurves fc rgb '#0072b2' fs transparent solid 0.2 noborder, \
     $panel1_curve2 using 1:3:4 with filledcurves fc rgb '#009e73' fs transparent solid 0.2 noborder, \
     $panel1_curve2 using 1:2 with linespoints lc rgb '#009e73' lw 1.3 pt 9 ps marker_size, \
     $panel1_curve1 using 1:2 with linespoints lc rgb '#0072b2' lw 1.3 pt 5 ps marker_size

unset label; unset arrow; unset object
set lmargin at screen X(3.920); set rmargin at screen X(6.700)
set tmargin at screen Y(0.215); set bmargin at screen Y(2.515)
set label "d = 2" at graph 0.5, screen Y(0.110) center
set label "variance" at screen X(3.480), graph 0.5 center rotate by 90
unset logscale x; set xrange [2.167668e+02:1.934938e+04]; set logscale x
set xlabel "sample size n"
set xtics ("" 300 1, "" 400 1, "500" 500 0, "" 600 1, "" 700 1, "" 800 1, "" 900 1, "1000" 1000 0, "2000" 2000 0, "" 3000 1, "" 4000 1, "5000" 5000 0, "" 6000 1, "" 7000 1, "" 8000 1, "" 9000 1, "10000" 10000 0)
unset logscale y; set yrange [2.458152e-05:1.543851e-03]; set logscale y
set ylabel ""
set ytics ("" 3.0000000000000004e-05 1, "" 4e-05 1, "5e-05" 5e-05 0, "" 6.000000000000001e-05 1, "" 7.000000000000001e-05 1, "" 8e-05 1, "" 9e-05 1, "0.0001" 0.0001 0, "0.0002" 0.0002 0, "" 0.00030000000000000003 1, "" 0.0004 1, "0.0005" 0.0005 0, "" 0.0006000000000000001 1, "" 0.0007 1, "" 0.0008 1, "" 0.0009000000000000001 1, "0.001" 0.001 0)
set label "k-NN" at screen X(3.700), Y(2.982)
set arrow from screen X(3.460), Y(2.982) to screen X(3.660), Y(2.982) nohead lc rgb '#0072b2' lw 1.3
set label '' at screen X(3.560), Y(2.982) point pt 5 ps marker_size lc rgb '#0072b2'
set label "NTK ridge" at screen X(5.380), Y(2.982)
set arrow from screen X(5.140), Y(2.982) to screen X(5.340), Y(2.982) nohead lc rgb '#009e73' lw 1.3
set label '' at screen X(5.240), Y(2.982) point pt 9 ps marker_size lc rgb '#009e73'
plot $panel2_curve1 using 1:3:4 with filledcurves fc rgb '#0072b2' fs transparent solid 0.2 noborder, \
     $panel2_curve2 using 1:3:4 with filledcurves fc rgb '#009e73' fs transparent solid 0.2 noborder, \
     $panel2_curve2 using 1:2 with linespoints lc rgb '#009e73' lw 1.3 pt 9 ps marker_size, \
     $panel2_curve1 using 1:2 with linespoints lc rgb '#0072b2' lw 1.3 pt 5 ps marker_size

unset label; unset arrow; unset object
set lmargin at screen X(7.320); set rmargin at screen X(10.100)
set tmargin at screen Y(0.215); set bmargin at screen Y(2.515)
set label "d = 3" at graph 0.5, screen Y(0.110) center
set label "bias²" at screen X(6.880), graph 0.5 center rotate by 90
unset logscale x; set xrange [2.167668e+02:1.934938e+04]; set logscale x
set xlabel "sample size n"
set xtics ("" 300 1, "" 400 1, "500" 500 0, "" 600 1, "" 700 1, "" 800 1, "" 900 1, "1000" 1000 0, "2000" 2000 0, "" 3000 1, "" 4000 1, "5000" 5000 0, "" 6000 1, "" 7000 1, "" 8000 1, "" 9000 1, "10000" 10000 0)
unset logscale y; set yrange [9.326975e-05:7.479590e-03]; set logscale y
set ylabel ""
set ytics ("0.0001" 0.0001 0, "0.0002" 0.0002 0, "" 0.00030000000000000003 1, "" 0.0004 1, "0.0005" 0.0005 0, "" 0.0006000000000000001 1, "" 0.0007 1, "" 0.0008 1, "" 0.0009000000000000001 1, "0.001" 0.001 0, "0.002" 0.002 0, "" 0.003 1, "" 0.004 1, "0.005" 0.005 0, "" 0.006 1, "" 0.007 1)
set label "k-NN" at screen X(7.100), Y(2.982)
set arrow from screen X(6.860), Y(2.982) to screen X(7.060), Y(2.982) nohead lc rgb '#0072b2' lw 1.3
set label '' at screen X(6.960), Y(2.982) point pt 5 ps marker_size lc rgb '#0072b2'
set label "NTK ridge" at screen X(8.780), Y(2.982)
set arrow from screen X(8.540), Y(2.982) to screen X(8.740), Y(2.982) nohead lc rgb '#009e73' lw 1.3
set label '' at screen X(8.640), Y(2.982) point pt 9 ps marker_size lc rgb '#009e73'
plot $panel3_curve1 using 1:3:4 with filledcurves fc rgb '#0072b2' fs transparent solid 0.2 noborder, \
     $panel3_curve2 using 1:3:4 with filledcurves fc rgb '#009e73' fs transparent solid 0.2 noborder, \
     $panel3_curve2 using 1:2 with linespoints lc rgb '#009e73' lw 1.3 pt 9 ps marker_size, \
     $panel3_curve1 using 1:2 with linespoints lc rgb '#0072b2' lw 1.3 pt 5 ps marker_size

unset label; unset arrow; unset object
set lmargin at screen X(0.520); set rmargin at screen X(3.300)
set tmargin at screen Y(3.315); set bmargin at screen Y(5.615)
set label "d = 3" at graph 0.5, screen Y(3.210) center
set label "variance" at screen X(0.080), graph 0.5 center rotate by 90
unset logscale x; set xrange [2.167668e+02:1.934938e+04]; set logscale x
set xlabel "sample size n"
set xtics ("" 300 1, "" 400 1, "500" 500 0, "" 600 1, "" 700 1, "" 800 1, "" 900 1, "1000" 1000 0, "2000" 2000 0, "" 3000 1, "" 4000 1, "5000" 5000 0, "" 6000 1, "" 7000 1, "" 8000 1, "" 9000 1, "10000" 10000 0)
unset logscale y; set yrange [1.146250e-04:2.543332e-03]; set logscale y
set ylabel ""
set ytics ("0.0002" 0.0002 0, "" 0.00030000000000000003 1, "" 0.0004 1, "0.0005" 0.0005 0, "" 0.0006000000000000001 1, "" 0.0007 1, "" 0.0008 1, "" 0.0009000000000000001 1, "0.001" 0.001 0, "0.002" 0.002 0)
set label "k-NN" at screen X(0.300), Y(6.082)
set arrow from screen X(0.060), Y(6.082) to screen X(0.260), Y(6.082) nohead lc rgb '#0072b2' lw 1.3
set label '' at screen X(0.160), Y(6.082) point pt 5 ps marker_size lc rgb '#0072b2'
set label "NTK ridge" at screen X(1.980), Y(6.082)
set arrow from screen X(1.740), Y(6.082) to screen X(1.940), Y(6.082) nohead lc rgb '#009e73' lw 1.3
set label '' at screen X(1.840), Y(6.082) point pt 9 ps marker_size lc rgb '#009e73'
plot $panel4_curve1 using 1:3:4 with filledcurves fc rgb '#0072b2' fs transparent solid 0.2 noborder, \
     $panel4_curve2 using 1:3:4 with filledcurves fc rgb '#009e73' fs transparent solid 0.2 noborder, \
     $panel4_curve2 using 1:2 with linespoints lc rgb '#009e73' lw 1.3 pt 9 ps marker_size, \
     $panel4_curve1 using 1:2 with linespoints lc rgb '#0072b2' lw 1.3 pt 5 ps marker_size

unset label; unset arrow; unset object
set lmargin at screen X(3.920); set rmargin at screen X(6.700)
set tmargin at screen Y(3.315); set bmargin at screen Y(5.615)
set label "d = 5" at graph 0.5, screen Y(3.210) center
set label "bias²" at screen X(3.480), graph 0.5 center rotate by 90
unset logscale x; set xrange [2.167668e+02:1.934938e+04]; set logscale x
set xlabel "sample size n"
set xtics ("" 300 1, "" 400 1, "500" 500 0, "" 600 1, "" 700 1, "" 800 1, "" 900 1, "1000" 1000 0, "2000" 2000 0, "" 3000 1, "" 4000 1, "5000" 5000 0, "" 6000 1, "" 7000 1, "" 8000 1, "" 9000 1, "10000" 10000 0)
unset logscale y; set yrange [7.589053e-04:4.268392e-02]; set logscale y
set ylabel ""
set ytics ("" 0.0008 1, "" 0.0009000000000000001 1, "0.001" 0.001 0, "0.002" 0.002 0, "" 0.003 1, "" 0.004 1, "0.005" 0.005 0, "" 0.006 1, "" 0.007 1, "" 0.008 1, "" 0.009000000000000001 1, "0.01" 0.01 0, "0.02" 0.02 0, "" 0.03 1, "" 0.04 1)
set label "k-NN" at screen X(3.700), Y(6.082)
set arrow from screen X(3.460), Y(6.082) to screen X(3.660), Y(6.082) nohead lc rgb '#0072b2' lw 1.3
set label '' at screen X(3.560), Y(6.082) point pt 5 ps marker_size lc rgb '#0072b2'
set label "NTK ridge" at screen X(5.380), Y(6.082)
set arrow from screen X(5.140), Y(6.082) to screen X(5.340), Y(6.082) nohead lc rgb '#009e73' lw 1.3
set label '' at screen X(5.240), Y(6.082) point pt 9 ps marker_size lc rgb '#009e73'
plot $panel5_curve1 using 1:3:4 with filledcurves fc rgb '#0072b2' fs transparent solid 0.2 noborder, \
     $panel5_curve2 using 1:3:4 with filledcurves fc rgb '#009e73' fs transparent solid 0.2 noborder, \
     $panel5_curve2 using 1:2 with linespoints lc rgb '#009e73' lw 1.3 pt 9 ps marker_size, \
     $panel5_curve1 using 1:2 with linespoints lc rgb '#0072b2' lw 1.3 pt 5 ps marker_size

unset label; unset arrow; unset object
set lmargin at screen X(7.320); set rmargin at screen X(10.100)
set tmargin at screen Y(3.315); set bmargin at screen Y(5.615)
set label "d = 5" at graph 0.5, screen Y(3.210) center
set label "variance" at screen X(6.880), graph 0.5 center rotate by 90
unset logscale x; set xrange [2.167668e+02:1.934938e+04]; set logscale x
set xlabel "sample size n"
set xtics ("" 300 1, "" 400 1, "500" 500 0, "" 600 1, "" 700 1, "" 800 1, "" 900 1, "1000" 1000 0, "2000" 2000 0, "" 3000 1, "" 4000 1, "5000" 5000 0, "" 6000 1, "" 7000 1, "" 8000 1, "" 9000 1, "10000" 10000 0)
unset logscale y; set yrange [3.467293e-04:2.690604e-03]; set logscale y
set ylabel ""
set ytics ("" 0.0004 1, "0.0005" 0.0005 0, "" 0.0006000000000000001 1, "" 0.0007 1, "" 0.0008 1, "" 0.0009000000000000001 1, "0.001" 0.001 0, "0.002" 0.002 0)
set label "k-NN" at screen X(7.100), Y(6.082)
set arrow from screen X(6.860), Y(6.082) to screen X(7.060), Y(6.082) nohead lc rgb '#0072b2' lw 1.3
set label '' at screen X(6.960), Y(6.082) point pt 5 ps marker_size lc rgb '#0072b2'
set label "NTK ridge" at screen X(8.780), Y(6.082)
set arrow from screen X(8.540), Y(6.082) to screen X(8.740), Y(6.082) nohead lc rgb '#009e73' lw 1.3
set label '' at screen X(8.640), Y(6.082) point pt 9 ps marker_size lc rgb '#009e73'
plot $panel6_curve1 using 1:3:4 with filledcurves fc rgb '#0072b2' fs transparent solid 0.2 noborder, \
     $panel6_curve2 using 1:3:4 with filledcurves fc rgb '#009e73' fs transparent solid 0.2 noborder, \
     $panel6_curve2 using 1:2 with linespoints lc rgb '#009e73' lw 1.3 pt 9 ps marker_size, \
     $panel6_curve1 using 1:2 with linespoints lc rgb '#0072b2' lw 1.3 pt 5 ps marker_size

unset label; unset arrow; unset object
set lmargin at screen X(0.520); set rmargin at screen X(3.300)
set tmargin at screen Y(6.415); set bmargin at screen Y(8.715)
set label "d = 10" at graph 0.5, screen Y(6.310) center
set label "bias²" at screen X(0.080), graph 0.5 center rotate by 90
unset logscale x; set xrange [2.167668e+02:1.934938e+04]; set logscale x
set xlabel "sample size n"
set xtics ("" 300 1, "" 400 1, "500" 500 0, "" 600 1, "" 700 1, "" 800 1, "" 900 1, "1000" 1000 0, "2000" 2000 0, "" 3000 1, "" 4000 1, "5000" 5000 0, "" 6000 1, "" 7000 1, "" 8000 1, "" 9000 1, "10000" 10000 0)
unset logscale y; set yrange [3.781249e-03:1.135066e-01]; set logscale y
set ylabel ""
set ytics ("" 0.004 1, "0.005" 0.005 0, "" 0.006 1, "" 0.007 1, "" 0.008 1, "" 0.009000000000000001 1, "0.01" 0.01 0, "0.02" 0.02 0, "" 0.03 1, "" 0.04 1, "0.05" 0.05 0, "" 0.06 1, "" 0.07 1, "" 0.08 1, "" 0.09 1, "0.1" 0.1 0)
set label "k-NN" at screen X(0.300), Y(9.183)
set arrow from screen X(0.060), Y(9.183) to screen X(0.260), Y(9.183) nohead lc rgb '#0072b2' lw 1.3
set label '' at screen X(0.160), Y(9.183) point pt 5 ps marker_size lc rgb '#0072b2'
set label "NTK ridge" at screen X(1.980), Y(9.183)
set arrow from screen X(1.740), Y(9.183) to screen X(1.940), Y(9.183) nohead lc rgb '#009e73' lw 1.3
set label '' at screen X(1.840), Y(9.183) point pt 9 ps marker_size lc rgb '#009e73'
plot $panel7_curve1 using 1:3:4 with filledcurves fc rgb '#0072b2' fs transparent solid 0.2 noborder, \
     $panel7_curve2 using 1:3:4 with filledcurves fc rgb '#009e73' fs transparent solid 0.2 noborder, \
     $panel7_curve2 using 1:2 with linespoints lc rgb '#009e73' lw 1.3 pt 9 ps marker_size, \
     $panel7_curve1 using 1:2 with linespoints lc rgb '#0072b2' lw 1.3 pt 5 ps marker_size

unset label; unset arrow; unset object
set lmargin at screen X(3.920); set rmargin at screen X(6.700)
set tmargin at screen Y(6.415); set bmargin at screen Y(8.715)
set label "d = 10" at graph 0.5, screen Y(6.310) center
set label "variance" at screen X(3.480), graph 0.5 center rotate by 90
unset logscale x; set xrange [2.167668e+02:1.934938e+04]; set logscale x
set xlabel "sample size n"
set xtics ("" 300 1, "" 400 1, "500" 500 0, "" 600 1, "" 700 1, "" 800 1, "" 900 1, "1000" 1000 0, "2000" 2000 0, "" 3000 1, "" 4000 1, "5000" 5000 0, "" 6000 1, "" 7000 1, "" 8000 1, "" 9000 1, "10000" 10000 0)
unset logscale y; set yrange [5.327844e-04:3.527394e-03]; set logscale y
set ylabel ""
set ytics ("" 0.0006000000000000001 1, "" 0.0007 1, "" 0.0008 1, "" 0.0009000000000000001 1, "0.001" 0.001 0, "0.002" 0.002 0, "" 0.003 1)
set label "k-NN" at screen X(3.700), Y(9.183)
set arrow from screen X(3.460), Y(9.183) to screen X(3.660), Y(9.183) nohead lc rgb '#0072b2' lw 1.3
set label '' at screen X(3.560), Y(9.183) point pt 5 ps marker_size lc rgb '#0072b2'
set label "NTK ridge" at screen X(5.380), Y(9.183)
set arrow from screen X(5.140), Y(9.183) to screen X(5.340), Y(9.183) nohead lc rgb '#009e73' lw 1.3
set label '' at screen X(5.240), Y(9.183) point pt 9 ps marker_size lc rgb '#009e73'
plot $panel8_curve1 using 1:3:4 with filledcurves fc rgb '#0072b2' fs transparent solid 0.2 noborder, \
     $panel8_curve2 using 1:3:4 with filledcurves fc rgb '#009e73' fs transparent solid 0.2 noborder, \
     $panel8_curve2 using 1:2 with linespoints lc rgb '#009e73' lw 1.3 pt 9 ps marker_size, \
     $panel8_curve1 using 1:2 with linespoints lc rgb '#0072b2' lw 1.3 pt 5 ps marker_size

unset label; unset arrow; unset object
set lmargin at screen X(7.320); set rmargin at screen X(10.100)
set tmargin at screen Y(6.415); set bmargin at screen Y(8.715)
set label "d = 20" at graph 0.5, screen Y(6.310) center
set label "bias²" at screen X(6.880), graph 0.5 center rotate by 90
unset logscale x; set xrange [2.167668e+02:1.934938e+04]; set logscale x
set xlabel "sample size n"
set xtics ("" 300 1, "" 400 1, "500" 500 0, "" 600 1, "" 700 1, "" 800 1, "" 900 1, "1000" 1000 0, "2000" 2000 0, "" 3000 1, "" 4000 1, "5000" 5000 0, "" 6000 1, "" 7000 1, "" 8000 1, "" 9000 1, "10000" 10000 0)
unset logscale y; set yrange [8.871757e-03:1.992843e-01]; set logscale y
set ylabel ""
set ytics ("" 0.009000000000000001 1, "0.01" 0.01 0, "0.02" 0.02 0, "" 0.03 1, "" 0.04 1, "0.05" 0.05 0, "" 0.06 1, "" 0.07 1, "" 0.08 1, "" 0.09 1, "0.1" 0.1 0)
set label "k-NN" at screen X(7.100), Y(9.183)
set arrow from screen X(6.860), Y(9.183) to screen X(7.060), Y(9.183) nohead lc rgb '#0072b2' lw 1.3
set label '' at screen X(6.960), Y(9.183) point pt 5 ps marker_size lc rgb '#0072b2'
set label "NTK ridge" at screen X(8.780), Y(9.183)
set arrow from screen X(8.540), Y(9.183) to screen X(8.740), Y(9.183) nohead lc rgb '#009e73' lw 1.3
set label '' at screen X(8.640), Y(9.183) point pt 9 ps marker_size lc rgb '#009e73'
plot $panel9_curve1 using 1:3:4 with filledcurves fc rgb '#0072b2' fs transparent solid 0.2 noborder, \
     $panel9_curve2 using 1:3:4 with filledcurves fc rgb '#009e73' fs transparent solid 0.2 noborder, \
     $panel9_curve2 using 1:2 with linespoints lc rgb '#009e73' lw 1.3 pt 9 ps marker_size, \
     $panel9_curve1 using 1:2 with linespoints lc rgb '#0072b2' lw 1.3 pt 5 ps marker_size

unset label; unset arrow; unset object
set lmargin at screen X(0.520); set rmargin at screen X(3.300)
set tmargin at screen Y(9.515); set bmargin at screen Y(11.815)
set label "d = 20" at graph 0.5, screen Y(9.410) center
set label "variance" at screen X(0.080), graph 0.5 center rotate by 90
unset logscale x; set xrange [2.167668e+02:1.934938e+04]; set logscale x
set xlabel "sample size n"
set xtics ("" 300 1, "" 400 1, "500" 500 0, "" 600 1, "" 700 1, "" 800 1, "" 900 1, "1000" 1000 0, "2000" 2000 0, "" 3000 1, "" 4000 1, "5000" 5000 0, "" 6000 1, "" 7000 1, "" 8000 1, "" 9000 1, "10000" 10000 0)
unset logscale y; set yrange [4.860444e-04:6.419957e-03]; set logscale y
set ylabel ""
set ytics ("0.0005" 0.0005 0, "" 0.0006000000000000001 1, "" 0.0007 1, "" 0.0008 1, "" 0.0009000000000000001 1, "0.001" 0.001 0, "0.002" 0.002 0, "" 0.003 1, "" 0.004 1, "0.005" 0.005 0, "" 0.006 1)
set label "k-NN" at screen X(0.300), Y(12.283)
set arrow from screen X(0.060), Y(12.283) to screen X(0.260), Y(12.283) nohead lc rgb '#0072b2' lw 1.3
set label '' at screen X(0.160), Y(12.283) point pt 5 ps marker_size lc rgb '#0072b2'
set label "NTK ridge" at screen X(1.980), Y(12.283)
set arrow from screen X(1.740), Y(12.283) to screen X(1.940), Y(12.283) nohead lc rgb '#009e73' lw 1.3
set label '' at screen X(1.840), Y(12.283) point pt 9 ps marker_size lc rgb '#009e73'
plot $panel10_curve1 using 1:3:4 with filledcurves fc rgb '#0072b2' fs transparent solid 0.2 noborder, \
     $panel10_curve2 using 1:3:4 with filledcurves fc rgb '#009e73' fs transparent solid 0.2 noborder, \
     $panel10_curve2 using 1:2 with linespoints lc rgb '#009e73' lw 1.3 pt 9 ps marker_size, \
     $panel10_curve1 using 1:2 with linespoints lc rgb '#0072b2' lw 1.3 pt 5 ps marker_size

unset multiplot
unset output
}
