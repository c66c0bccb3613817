# Draws risk.svg, risk.pdf and risk.png. Restyle it as you like, and run: gnuplot risk.gp
# Do that in a folder of your own: riskbench will not report here again while a changed file is in its way.

# Sizes are in inches. X and Y take a distance from the top left corner to the screen's coordinates.
width = 10.200
height = 3.235
X(inches) = inches / width
Y(inches) = 1 - inches / height
typeface = "DejaVu Sans,7"
floor_shade = "#ececec"

# Each row is x, y, and the two ends of y's band.
$panel1_curve1 << END
8 1.08226 0.955564 1.22575
16 1.00153 0.915968 1.09508
24 0.777905 0.630747 0.959395
32 0.593129 0.399053 0.881591
48 0.146314 0.0807664 0.265057
64 0.0469363 0.0304492 0.0723508
96 0.0163468 0.0110412 0.024202
128 0.00820738 0.00568339 0.0118523
192 0.00379726 0.00291645 0.00494409
END
$panel1_curve2 << END
8 1.29363 1.07698 1.55386
16 1.17818 0.945182 1.46861
24 0.486354 0.250209 0.945371
32 0.381125 0.154173 0.942161
48 0.0157262 0.00863122 0.0286533
64 0.0090698 0.00613218 0.0134147
96 0.00325797 0.00269711 0.00393544
128 0.00196113 0.00166338 0.00231218
192 0.00139705 0.000783347 0.00249157
END
$panel1_curve3 << END
8 0.976701 0.976701 0.976701
16 0.948509 0.948509 0.948509
24 0.878481 0.878481 0.878481
32 0.527688 0.527688 0.527688
48 0.081892 0.081892 0.081892
64 0.0237289 0.0237289 0.0237289
96 0.00941094 0.00941094 0.00941094
128 0.00589575 0.00589575 0.00589575
192 0.00341 0.00341 0.00341
END
$panel1_curve4 << END
8 0.745689 0.745689 0.745689
16 0.528644 0.528644 0.528644
24 0.32788 0.32788 0.32788
32 0.152996 0.152996 0.152996
48 0.0267895 0.0267895 0.0267895
64 0.012466 0.012466 0.012466
96 0.00593831 0.00593831 0.00593831
128 0.00389007 0.00389007 0.00389007
192 0.0023006 0.0023006 0.0023006
END
$panel1_curve5 << END
8 0.724878 0.71693 0.732913
16 0.52752 0.522837 0.532244
24 0.341791 0.336385 0.347284
32 0.19281 0.184909 0.201049
48 0.0533968 0.0489539 0.058243
64 0.0222129 0.0204856 0.0240858
96 0.00848059 0.00803493 0.00895098
128 0.00495151 0.00471153 0.0052037
192 0.00270358 0.00261557 0.00279455
END
$panel1_curve6 << END
8 0.724878 0.000578171 0.724878
16 0.52752 0.000578171 0.52752
24 0.341791 0.000578171 0.341791
32 0.19281 0.000578171 0.19281
48 0.0533968 0.000578171 0.0533968
64 0.0222129 0.000578171 0.0222129
96 0.00848059 0.000578171 0.00848059
128 0.00495151 0.000578171 0.00495151
192 0.00270358 0.000578171 0.00270358
END
$panel2_curve1 << END
16 1.1898 0.827675 1.71036
32 0.983015 0.963547 1.00288
48 0.951175 0.923209 0.979989
64 0.847736 0.772914 0.9298
96 0.58872 0.448866 0.772149
128 0.296039 0.24981 0.350823
192 0.0525071 0.0428009 0.0644144
256 0.0191155 0.0161953 0.0225621
384 0.00775769 0.00657593 0.00915183
END
$panel2_curve2 << END
16 1.28834 1.05544 1.57264
32 1.01709 0.919995 1.12443
48 0.594784 0.39801 0.888842
64 0.320806 0.137786 0.746928
96 0.075034 0.0231254 0.243459
128 0.00976007 0.00623195 0.0152856
192 0.00415909 0.00251313 0.00688306
256 0.00189885 0.0015393 0.00234238
384 0.00120245 0.000961624 0.00150359
END
$panel2_curve3 << END
16 0.987863 0.987863 0.987863
32 0.970577 0.970577 0.970577
48 0.946882 0.946882 0.946882
64 0.878643 0.878643 0.878643
96 0.526883 0.526883 0.526883
128 0.254588 0.254588 0.254588
192 0.0351316 0.0351316 0.0351316
256 0.014977 0.014977 0.014977
384 0.00693313 0.00693313 0.00693313
END
$panel2_curve4 << END
16 0.860464 0.860464 0.860464
32 0.74034 0.74034 0.74034
48 0.62607 0.62607 0.62607
64 0.514912 0.514912 0.514912
96 0.301898 0.301898 0.301898
128 0.123199 0.123199 0.123199
192 0.022428 0.022428 0.022428
256 0.0110558 0.0110558 0.0110558
384 0.00543548 0.00543548 0.00543548
END
$panel2_curve5 << END
16 0.853652 0.847956 0.859386
32 0.737417 0.732486 0.742381
48 0.625467 0.621353 0.629608
64 0.51765 0.514288 0.521034
96 0.313708 0.311441 0.315991
128 0.146467 0.144011 0.148966
192 0.0313797 0.03043 0.032359
256 0.014333 0.0140184 0.0146546
384 0.00645251 0.00633413 0.00657311
END
$panel2_curve6 << END
16 0.853652 0.000578171 0.853652
32 0.737417 0.000578171 0.737417
48 0.625467 0.000578171 0.625467
64 0.51765 0.000578171 0.51765
96 0.313708 0.000578171 0.313708
128 0.146467 0.000578171 0.146467
192 0.0313797 0.000578171 0.0313797
256 0.014333 0.000578171 0.014333
384 0.00645251 0.000578171 0.00645251
END
$panel3_curve1 << END
32 1.01402 0.984406 1.04453
64 1.03965 0.97699 1.10633
96 1.0331 0.967668 1.10296
128 1.01368 0.979234 1.04934
192 0.896821 0.838593 0.959092
256 0.695141 0.628091 0.769349
384 0.414634 0.374487 0.459085
512 0.199193 0.168487 0.235494
768 0.0304474 0.0278075 0.033338
END
$panel3_curve2 << END
32 1.24707 0.989195 1.57216
64 1.11441 0.981711 1.26504
96 0.84727 0.713982 1.00544
128 0.663618 0.502854 0.875778
192 0.227455 0.142214 0.363789
256 0.0637384 0.0345596 0.117553
384 0.0170854 0.00841752 0.0346789
512 0.00323336 0.00226221 0.00462143
768 0.00162148 0.000976373 0.00269282
END
$panel3_curve3 << END
32 0.995519 0.995519 0.995519
64 0.987966 0.987966 0.987966
96 0.976036 0.976036 0.976036
128 0.962373 0.962373 0.962373
192 0.847371 0.847371 0.847371
256 0.672294 0.672294 0.672294
384 0.387665 0.387665 0.387665
512 0.160724 0.160724 0.160724
768 0.0253267 0.0253267 0.0253267
END
$panel3_curve4 << END
32 0.926617 0.926617 0.926617
64 0.863227 0.863227 0.863227
96 0.802558 0.802558 0.802558
128 0.743079 0.743079 0.743079
192 0.626015 0.626015 0.626015
256 0.510833 0.510833 0.510833
384 0.289027 0.289027 0.289027
512 0.108831 0.108831 0.108831
768 0.0205765 0.0205765 0.0205765
END
$panel3_curve5 << END
32 0.922143 0.918823 0.925475
64 0.858977 0.855588 0.86238
96 0.799405 0.79608 0.802745
128 0.740892 0.737821 0.743976
192 0.625438 0.622788 0.628098
256 0.511739 0.509615 0.513871
384 0.29428 0.293031 0.295534
512 0.119898 0.119272 0.120527
768 0.0240838 0.023852 0.0243177
END
$panel3_curve6 << END
32 0.922143 0.000578171 0.922143
64 0.858977 0.000578171 0.858977
96 0.799405 0.000578171 0.799405
128 0.740892 0.000578171 0.740892
192 0.625438 0.000578171 0.625438
256 0.511739 0.000578171 0.511739
384 0.29428 0.000578171 0.29428
512 0.119898 0.000578171 0.119898
768 0.0240838 0.000578171 0.0240838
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
set output "risk." . format
set multiplot
unset key
set border 3 lw 0.6
set tics out nomirror scale 0.5, 0.25
set xtics offset 0, (format eq "svg" ? 0.1 : 0.3)
set ytics offset 0.6, 0
set clip two

unset label; unset arrow; unset object
set lmargin at screen X(0.520); set rmargin at screen X(3.300)
set tmargin at screen Y(0.215); set bmargin at screen Y(2.515)
set label "excess risk" at screen X(0.080), graph 0.5 center rotate by 90
set label "sample size n" at graph 0.5, screen Y(2.795) center
unset logscale x; set xrange [7.044938e+00:2.180289e+02]; set logscale x
set xlabel ""
set xtics ("" 8 1, "" 9 1, "10" 10 0, "20" 20 0, "" 30 1, "" 40 1, "50" 50 0, "" 60 1, "" 70 1, "" 80 1, "" 90 1, "100" 100 0, "200" 200 0)
unset logscale y; set yrange [5.781647e-04:2.307254e+00]; set logscale y
set ylabel ""
set ytics ("" 0.0006000000000000001 1, "" 0.0007 1, "" 0.0008 1, "" 0.0009000000000000001 1, "10⁻³" 0.001 0, "" 0.002 1, "" 0.003 1, "" 0.004 1, "" 0.005 1, "" 0.006 1, "" 0.007 1, "" 0.008 1, "" 0.009000000000000001 1, "10⁻²" 0.01 0, "" 0.02 1, "" 0.03 1, "" 0.04 1, "" 0.05 1, "" 0.06 1, "" 0.07 1, "" 0.08 1, "" 0.09 1, "10⁻¹" 0.1 0, "" 0.2 1, "" 0.30000000000000004 1, "" 0.4 1, "" 0.5 1, "" 0.6000000000000001 1, "" 0.7000000000000001 1, "" 0.8 1, "" 0.9 1, "10⁰" 1 0, "" 2 1)
set label "d = 8" at screen X(1.910), Y(0.108) front center
set label "d = 16" at screen X(5.310), Y(0.108) front center
set label "d = 32" at screen X(8.710), Y(0.108) front center
set label "RBF ridge" at screen X(0.300), Y(2.982) front
set arrow from screen X(0.060), Y(2.982) to screen X(0.260), Y(2.982) nohead front lc rgb '#d55e00' lw 1.3
set label '' at screen X(0.160), Y(2.982) front point pt 7 ps marker_size lc rgb '#d55e00'
set label "rfm" at screen X(1.980), Y(2.982) front
set arrow from screen X(1.740), Y(2.982) to screen X(1.940), Y(2.982) nohead front lc rgb '#0072b2' lw 1.3
set label '' at screen X(1.840), Y(2.982) front point pt 5 ps marker_size lc rgb '#0072b2'
set label "RBF ridge, predicted" at screen X(3.660), Y(2.982) front
set arrow from screen X(3.420), Y(2.982) to screen X(3.620), Y(2.982) nohead front lc rgb '#d55e00' lw 1 dt (5,4)
set label "linear floor, predicted" at screen X(5.340), Y(2.982) front
set arrow from screen X(5.100), Y(2.982) to screen X(5.300), Y(2.982) nohead front lc rgb '#000000' lw 1 dt (5,4)
set label "linear floor, measured" at screen X(7.020), Y(2.982) front
set arrow from screen X(6.780), Y(2.982) to screen X(6.980), Y(2.982) nohead front lc rgb '#000000' lw 1.3
set label '' at screen X(6.880), Y(2.982) front point pt 7 ps marker_size lc rgb '#000000'
set label "Markers: measured. Bands: 95% intervals." at screen X(0.060), Y(3.117) front tc rgb '#555555'
plot $panel1_curve6 using 1:3:4 with filledcurves fc rgb floor_shade fs solid noborder, \
     $panel1_curve1 using 1:3:4 with filledcurves fc rgb '#d55e00' fs transparent solid 0.2 noborder, \
     $panel1_curve2 using 1:3:4 with filledcurves fc rgb '#0072b2' fs transparent solid 0.2 noborder, \
     $panel1_curve5 using 1:3:4 with filledcurves fc rgb '#000000' fs transparent solid 0.2 noborder, \
     $panel1_curve6 using 1:2 with lines lt nodraw, \
     $panel1_curve5 using 1:2 with linespoints lc rgb '#000000' lw 1.3 pt 7 ps marker_size, \
     $panel1_curve4 using 1:2 with lines lc rgb '#000000' lw 1 dt (5,4), \
     $panel1_curve3 using 1:2 with lines lc rgb '#d55e00' lw 1 dt (5,4), \
     $panel1_curve2 using 1:2 with linespoints lc rgb '#0072b2' lw 1.3 pt 5 ps marker_size, \
     $panel1_curve1 using 1:2 with linespoints lc rgb '#d55e00' lw 1.3 pt 7 ps marker_size

unset label; unset arrow; unset object
set lmargin at screen X(3.920); set rmargin at screen X(6.700)
set tmargin at screen Y(0.215); set bmargin at screen Y(2.515)
set label "excess risk" at screen X(3.480), graph 0.5 center rotate by 90
set label "sample size n" at graph 0.5, screen Y(2.795) center
unset logscale x; set xrange [1.408988e+01:4.360578e+02]; set logscale x
set xlabel ""
set xtics ("20" 20 0, "" 30 1, "" 40 1, "50" 50 0, "" 60 1, "" 70 1, "" 80 1, "" 90 1, "100" 100 0, "200" 200 0, "" 300 1, "" 400 1)
unset logscale y; set yrange [5.781647e-04:2.307254e+00]; set logscale y
set ylabel ""
set ytics ("" 0.0006000000000000001 1, "" 0.0007 1, "" 0.0008 1, "" 0.0009000000000000001 1, "10⁻³" 0.001 0, "" 0.002 1, "" 0.003 1, "" 0.004 1, "" 0.005 1, "" 0.006 1, "" 0.007 1, "" 0.008 1, "" 0.009000000000000001 1, "10⁻²" 0.01 0, "" 0.02 1, "" 0.03 1, "" 0.04 1, "" 0.05 1, "" 0.06 1, "" 0.07 1, "" 0.08 1, "" 0.09 1, "10⁻¹" 0.1 0, "" 0.2 1, "" 0.30000000000000004 1, "" 0.4 1, "" 0.5 1, "" 0.6000000000000001 1, "" 0.7000000000000001 1, "" 0.8 1, "" 0.9 1, "10⁰" 1 0, "" 2 1)
plot $panel2_curve6 using 1:3:4 with filledcurves fc rgb floor_shade fs solid noborder, \
     $panel2_curve1 using 1:3:4 with filledcurves fc rgb '#d55e00' fs transparent solid 0.2 noborder, \
     $panel2_curve2 using 1:3:4 with filledcurves fc rgb '#0072b2' fs transparent solid 0.2 noborder, \
     $panel2_curve5 using 1:3:4 with filledcurves fc rgb '#000000' fs transparent solid 0.2 noborder, \
     $panel2_curve6 using 1:2 with lines lt nodraw, \
     $panel2_curve5 using 1:2 with linespoints lc rgb '#000000' lw 1.3 pt 7 ps marker_size, \
     $panel2_curve4 using 1:2 with lines lc rgb '#000000' lw 1 dt (5,4), \
     $panel2_curve3 using 1:2 with lines lc rgb '#d55e00' lw 1 dt (5,4), \
     $panel2_curve2 using 1:2 with linespoints lc rgb '#0072b2' lw 1.3 pt 5 ps marker_size, \
     $panel2_curve1 using 1:2 with linespoints lc rgb '#d55e00' lw 1.3 pt 7 ps marker_size

unset label; unset arrow; unset object
set lmargin at screen X(7.320); set rmargin at screen X(10.100)
set tmargin at screen Y(0.215); set bmargin at screen Y(2.515)
set label "excess risk" at screen X(6.880), graph 0.5 center rotate by 90
set label "sample size n" at graph 0.5, screen Y(2.795) center
unset logscale x; set xrange [2.817975e+01:8.721155e+02]; set logscale x
set xlabel ""
set xtics ("" 30 1, "" 40 1, "50" 50 0, "" 60 1, "" 70 1, "" 80 1, "" 90 1, "100" 100 0, "200" 200 0, "" 300 1, "" 400 1, "500" 500 0, "" 600 1, "" 700 1, "" 800 1)
unset logscale y; set yrange [5.781647e-04:2.307254e+00]; set logscale y
set ylabel ""
set ytics ("" 0.0006000000000000001 1, "" 0.0007 1, "" 0.0008 1, "" 0.0009000000000000001 1, "10⁻³" 0.001 0, "" 0.002 1, "" 0.003 1, "" 0.004 1, "" 0.005 1, "" 0.006 1, "" 0.007 1, "" 0.008 1, "" 0.009000000000000001 1, "10⁻²" 0.01 0, "" 0.02 1, "" 0.03 1, "" 0.04 1, "" 0.05 1, "" 0.06 1, "" 0.07 1, "" 0.08 1, "" 0.09 1, "10⁻¹" 0.1 0, "" 0.2 1, "" 0.30000000000000004 1, "" 0.4 1, "" 0.5 1, "" 0.6000000000000001 1, "" 0.7000000000000001 1, "" 0.8 1, "" 0.9 1, "10⁰" 1 0, "" 2 1)
plot $panel3_curve6 using 1:3:4 with filledcurves fc rgb floor_shade fs solid noborder, \
     $panel3_curve1 using 1:3:4 with filledcurves fc rgb '#d55e00' fs transparent solid 0.2 noborder, \
     $panel3_curve2 using 1:3:4 with filledcurves fc rgb '#0072b2' fs transparent solid 0.2 noborder, \
     $panel3_curve5 using 1:3:4 with filledcurves fc rgb '#000000' fs transparent solid 0.2 noborder, \
     $panel3_curve6 using 1:2 with lines lt nodraw, \
     $panel3_curve5 using 1:2 with linespoints lc rgb '#000000' lw 1.3 pt 7 ps marker_size, \
     $panel3_curve4 using 1:2 with lines lc rgb '#000000' lw 1 dt (5,4), \
     $panel3_curve3 using 1:2 with lines lc rgb '#d55e00' lw 1 dt (5,4), \
     $panel3_curve2 using 1:2 with linespoints lc rgb '#0072b2' lw 1.3 pt 5 ps marker_size, \
     $panel3_curve1 using 1:2 with linespoints lc rgb '#d55e00' lw 1.3 pt 7 ps marker_size

unset multiplot
unset output
}
