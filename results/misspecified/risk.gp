# Draws risk.svg, risk.pdf and risk.png. Restyle it as you like, and run: gnuplot risk.gp
# The next report overwrites this file, so keep your version under another name.

# Sizes are in inches. X and Y take a distance from the top left corner to the screen's coordinates.
width = 6.800
height = 7.010
X(inches) = inches / width
Y(inches) = 1 - inches / height
typeface = "DejaVu Sans,7"
floor_shade = "#ececec"

# Each row is x, y, and the two ends of y's band.
$panel1_curve1 << END
256 0.0108044 0.00765376 0.015252
512 0.00299339 0.00275662 0.0032505
1024 0.00113732 0.0010172 0.00127162
2048 0.000536212 0.000480893 0.000597896
4096 0.00022898 0.000179272 0.000292471
16384 6.28145e-05 5.37859e-05 7.33588e-05
65536 1.36589e-05 1.21223e-05 1.53903e-05
262144 3.12842e-06 2.43293e-06 4.02274e-06
END
$panel1_curve2 << END
256 0.0159963 0.0147021 0.0174043
512 0.011492 0.0109489 0.0120621
1024 0.009124 0.0089156 0.00933726
2048 0.00729512 0.00710244 0.00749302
4096 0.00569536 0.00530266 0.00611715
END
$panel1_curve3 << END
256 0.0158826 0.0158826 0.0158826
512 0.0113127 0.0113127 0.0113127
1024 0.00900354 0.00900354 0.00900354
2048 0.0072046 0.0072046 0.0072046
4096 0.00554411 0.00554411 0.00554411
16384 0.00340174 0.00340174 0.00340174
65536 0.00221367 0.00221367 0.00221367
262144 0.00145581 0.00145581 0.00145581
END
$panel1_curve4 << END
256 0.012913 1.70588e-06 0.012913
512 0.00933065 1.70588e-06 0.00933065
1024 0.00724903 1.70588e-06 0.00724903
2048 0.00564382 1.70588e-06 0.00564382
4096 0.00435016 1.70588e-06 0.00435016
16384 0.00272109 1.70588e-06 0.00272109
65536 0.00177678 1.70588e-06 0.00177678
262144 0.00118168 1.70588e-06 0.00118168
END
$panel1_curve5 << END
256 0.00390625 0.00390625 0.00390625
512 0.00195313 0.00195313 0.00195313
1024 0.000976563 0.000976563 0.000976563
2048 0.000488281 0.000488281 0.000488281
4096 0.000244141 0.000244141 0.000244141
16384 6.10352e-05 6.10352e-05 6.10352e-05
65536 1.52588e-05 1.52588e-05 1.52588e-05
262144 3.8147e-06 3.8147e-06 3.8147e-06
END
$panel1_curve6 << END
282.088 1.40535e-05 1.40535e-05 1.40535e-05
1188 6.41481e-06 6.41481e-06 6.41481e-06
END
$panel1_curve7 << END
282.088 1.05414e-05 1.05414e-05 1.05414e-05
1188 2.50302e-06 2.50302e-06 2.50302e-06
END
$panel2_curve1 << END
256 0.0136067 0.0105851 0.0174909
512 0.00531289 0.00472399 0.00597521
1024 0.00318551 0.00289187 0.00350896
2048 0.00239198 0.00221445 0.00258374
4096 0.00197738 0.00181659 0.0021524
16384 0.00186278 0.00174394 0.00198972
65536 0.00180412 0.00167958 0.00193789
262144 0.00171961 0.00152006 0.00194537
END
$panel2_curve2 << END
256 0.0176408 0.0165078 0.0188515
512 0.0124951 0.0118783 0.013144
1024 0.00989284 0.00965573 0.0101358
2048 0.00770516 0.00745061 0.00796841
4096 0.00588989 0.00546116 0.00635228
END
$panel2_curve3 << END
256 0.0174303 0.0174303 0.0174303
512 0.0124819 0.0124819 0.0124819
1024 0.00984118 0.00984118 0.00984118
2048 0.00764374 0.00764374 0.00764374
4096 0.00575379 0.00575379 0.00575379
16384 0.0034444 0.0034444 0.0034444
65536 0.00221838 0.00221838 0.00221838
262144 0.0014563 0.0014563 0.0014563
END
$panel2_curve4 << END
256 0.0147926 0.00106628 0.0147926
512 0.0108275 0.00106628 0.0108275
1024 0.0084131 0.00106628 0.0084131
2048 0.00646394 0.00106628 0.00646394
4096 0.00485924 0.00106628 0.00485924
16384 0.00287237 0.00106628 0.00287237
65536 0.0018149 0.00106628 0.0018149
262144 0.00119083 0.00106628 0.00119083
END
$panel2_curve5 << END
282.088 0.00205528 0.00205528 0.00205528
441.268 0.0016102 0.0016102 0.0016102
END
$panel2_curve6 << END
282.088 0.00187935 0.00187935 0.00187935
441.268 0.00120141 0.00120141 0.00120141
END
$panel3_curve1 << END
256 0.0278014 0.0228721 0.0337931
512 0.0122112 0.0111066 0.0134256
1024 0.00924866 0.00838872 0.0101968
2048 0.00803979 0.0074421 0.00868549
4096 0.00720266 0.00647586 0.00801104
16384 0.00722534 0.00672038 0.00776824
65536 0.00713731 0.0066265 0.0076875
262144 0.00682589 0.00601356 0.00774796
END
$panel3_curve2 << END
256 0.0227224 0.0217406 0.0237486
512 0.0159457 0.0150829 0.0168578
1024 0.0122219 0.0117985 0.0126606
2048 0.00898817 0.00855364 0.00944476
4096 0.00645569 0.0059104 0.00705129
END
$panel3_curve3 << END
256 0.0222909 0.0222909 0.0222909
512 0.0160279 0.0160279 0.0160279
1024 0.0121842 0.0121842 0.0121842
2048 0.00891404 0.00891404 0.00891404
4096 0.00632205 0.00632205 0.00632205
16384 0.00355987 0.00355987 0.00355987
65536 0.00223247 0.00223247 0.00223247
262144 0.00145782 0.00145782 0.00145782
END
$panel3_curve4 << END
256 0.0201573 0.00104178 0.0201573
512 0.0147251 0.00104178 0.0147251
1024 0.0109089 0.00104178 0.0109089
2048 0.00768507 0.00104178 0.00768507
4096 0.0052983 0.00104178 0.0052983
16384 0.00290605 0.00104178 0.00290605
65536 0.00181693 0.00104178 0.00181693
262144 0.00119095 0.00104178 0.00119095
END
$panel3_curve5 << END
282.088 0.00230671 0.00230671 0.00230671
485.02 0.00171635 0.00171635 0.00171635
END
$panel3_curve6 << END
282.088 0.00206975 0.00206975 0.00206975
485.02 0.00120377 0.00120377 0.00120377
END
$panel4_curve1 << END
256 0.0730983 0.0607377 0.0879743
512 0.043247 0.0381307 0.0490499
1024 0.033919 0.0309817 0.0371348
2048 0.0306437 0.028416 0.0330461
4096 0.0277325 0.0243615 0.0315701
16384 0.0283723 0.0261701 0.0307599
65536 0.0281591 0.02597 0.0305327
262144 0.0268572 0.0233536 0.0308863
END
$panel4_curve2 << END
256 0.0431971 0.0422194 0.0441975
512 0.0302144 0.0279506 0.0326614
1024 0.0217085 0.0203709 0.023134
2048 0.0142255 0.013051 0.0155057
4096 0.00878884 0.00745546 0.0103607
END
$panel4_curve3 << END
256 0.0419512 0.0419512 0.0419512
512 0.0302689 0.0302689 0.0302689
1024 0.0214639 0.0214639 0.0214639
2048 0.0140374 0.0140374 0.0140374
4096 0.00854641 0.00854641 0.00854641
16384 0.00389426 0.00389426 0.00389426
65536 0.00228223 0.00228223 0.00228223
262144 0.00146377 0.00146377 0.00146377
END
$panel4_curve4 << END
256 0.0394459 0.00100273 0.0394459
512 0.0270673 0.00100273 0.0270673
1024 0.0169156 0.00100273 0.0169156
2048 0.00959299 0.00100273 0.00959299
4096 0.00575577 0.00100273 0.00575577
16384 0.00292965 0.00100273 0.00292965
65536 0.0018182 0.00100273 0.0018182
262144 0.00119102 0.00100273 0.00119102
END
$panel4_curve5 << END
282.088 0.00278691 0.00278691 0.00278691
566.332 0.00190555 0.00190555 0.00190555
END
$panel4_curve6 << END
282.088 0.00242429 0.00242429 0.00242429
566.332 0.00120753 0.00120753 0.00120753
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
set xlabel offset 0, 0.7

unset label; unset arrow; unset object
set lmargin at screen X(0.520); set rmargin at screen X(3.300)
set tmargin at screen Y(0.215); set bmargin at screen Y(2.515)
set label "perturbation = 0" at graph 0.5, screen Y(0.110) center
set label "excess risk" at screen X(0.080), graph 0.5 center rotate by 90
unset logscale x; set xrange [1.940117e+02:3.459011e+05]; set logscale x
set xlabel "sample size n"
set xtics ("" 200 1, "" 300 1, "" 400 1, "" 500 1, "" 600 1, "" 700 1, "" 800 1, "" 900 1, "10³" 1000 0, "" 2000 1, "" 3000 1, "" 4000 1, "" 5000 1, "" 6000 1, "" 7000 1, "" 8000 1, "" 9000 1, "10⁴" 10000 0, "" 20000 1, "" 30000 1, "" 40000 1, "" 50000 1, "" 60000 1, "" 70000 1, "" 80000 1, "" 90000 1, "10⁵" 100000 0, "" 200000 1, "" 300000 1)
unset logscale y; set yrange [1.705878e-06:2.482208e-02]; set logscale y
set ylabel ""
set ytics ("" 2e-06 1, "" 3e-06 1, "" 4e-06 1, "" 4.9999999999999996e-06 1, "" 6e-06 1, "" 7e-06 1, "" 8e-06 1, "" 9e-06 1, "10⁻⁵" 1e-05 0, "" 2e-05 1, "" 3.0000000000000004e-05 1, "" 4e-05 1, "" 5e-05 1, "" 6.000000000000001e-05 1, "" 7.000000000000001e-05 1, "" 8e-05 1, "" 9e-05 1, "10⁻⁴" 0.0001 0, "" 0.0002 1, "" 0.00030000000000000003 1, "" 0.0004 1, "" 0.0005 1, "" 0.0006000000000000001 1, "" 0.0007 1, "" 0.0008 1, "" 0.0009000000000000001 1, "10⁻³" 0.001 0, "" 0.002 1, "" 0.003 1, "" 0.004 1, "" 0.005 1, "" 0.006 1, "" 0.007 1, "" 0.008 1, "" 0.009000000000000001 1, "10⁻²" 0.01 0, "" 0.02 1)
set label "student (α = 1.04)" at screen X(0.300), Y(2.982)
set arrow from screen X(0.060), Y(2.982) to screen X(0.260), Y(2.982) nohead lc rgb '#d55e00' lw 1.3
set label '' at screen X(0.160), Y(2.982) point pt 7 ps marker_size lc rgb '#d55e00'
set label "NTK ridge, with bias (α = 0.34)" at screen X(0.300), Y(3.117)
set arrow from screen X(0.060), Y(3.117) to screen X(0.260), Y(3.117) nohead lc rgb '#0072b2' lw 1.3
set label '' at screen X(0.160), Y(3.117) point pt 5 ps marker_size lc rgb '#0072b2'
set label "linear floor" at screen X(0.300), Y(3.252)
set arrow from screen X(0.060), Y(3.252) to screen X(0.260), Y(3.252) nohead lc rgb '#666666' lw 0.8
set object rect from screen X(0.060), Y(3.252) to screen X(0.260), Y(3.302) noclip fc rgb floor_shade fs solid noborder
set label "parametric limit v²md/n" at screen X(1.980), Y(3.252)
set arrow from screen X(1.740), Y(3.252) to screen X(1.940), Y(3.252) nohead lc rgb '#000000' lw 1.3 dt (1,4)
set label "Risk ∝ 1/nᵅ. Bands: 95% intervals. Dashed: predicted." at screen X(0.060), Y(3.387) tc rgb '#555555'
set label "slope −0.55 (Thm 4.1)" at 1.188003e+03, 6.414810e-06 offset 0.4, 0 front tc rgb '#555555'
set label "slope −1 (Thm 4.6)" at 1.188003e+03, 2.503016e-06 offset 0.4, 0 front tc rgb '#555555'
plot $panel1_curve4 using 1:3:4 with filledcurves fc rgb floor_shade fs solid noborder, \
     $panel1_curve1 using 1:3:4 with filledcurves fc rgb '#d55e00' fs transparent solid 0.2 noborder, \
     $panel1_curve2 using 1:3:4 with filledcurves fc rgb '#0072b2' fs transparent solid 0.2 noborder, \
     $panel1_curve7 using 1:2 with lines lc rgb '#666666' lw 0.8, \
     $panel1_curve6 using 1:2 with lines lc rgb '#666666' lw 0.8, \
     $panel1_curve5 using 1:2 with lines lc rgb '#000000' lw 1.3 dt (1,4), \
     $panel1_curve4 using 1:2 with lines lc rgb '#666666' lw 0.8, \
     $panel1_curve3 using 1:2 with lines lc rgb '#0072b2' lw 1 dt (5,4), \
     $panel1_curve2 using 1:2 with linespoints lc rgb '#0072b2' lw 1.3 pt 5 ps marker_size, \
     $panel1_curve1 using 1:2 with linespoints lc rgb '#d55e00' lw 1.3 pt 7 ps marker_size

unset label; unset arrow; unset object
set lmargin at screen X(3.920); set rmargin at screen X(6.700)
set tmargin at screen Y(0.215); set bmargin at screen Y(2.515)
set label "perturbation = 0.05" at graph 0.5, screen Y(0.110) center
set label "excess risk" at screen X(3.480), graph 0.5 center rotate by 90
unset logscale x; set xrange [1.940117e+02:3.459011e+05]; set logscale x
set xlabel "sample size n"
set xtics ("" 200 1, "" 300 1, "" 400 1, "" 500 1, "" 600 1, "" 700 1, "" 800 1, "" 900 1, "10³" 1000 0, "" 2000 1, "" 3000 1, "" 4000 1, "" 5000 1, "" 6000 1, "" 7000 1, "" 8000 1, "" 9000 1, "10⁴" 10000 0, "" 20000 1, "" 30000 1, "" 40000 1, "" 50000 1, "" 60000 1, "" 70000 1, "" 80000 1, "" 90000 1, "10⁵" 100000 0, "" 200000 1, "" 300000 1)
unset logscale y; set yrange [1.066281e-03:2.105356e-02]; set logscale y
set ylabel ""
set ytics ("0.002" 0.002 0, "" 0.003 1, "" 0.004 1, "0.005" 0.005 0, "" 0.006 1, "" 0.007 1, "" 0.008 1, "" 0.009000000000000001 1, "0.01" 0.01 0, "0.02" 0.02 0)
set label "student (α = 0.03)" at screen X(3.700), Y(2.982)
set arrow from screen X(3.460), Y(2.982) to screen X(3.660), Y(2.982) nohead lc rgb '#d55e00' lw 1.3
set label '' at screen X(3.560), Y(2.982) point pt 7 ps marker_size lc rgb '#d55e00'
set label "NTK ridge, with bias (α = 0.37)" at screen X(3.700), Y(3.117)
set arrow from screen X(3.460), Y(3.117) to screen X(3.660), Y(3.117) nohead lc rgb '#0072b2' lw 1.3
set label '' at screen X(3.560), Y(3.117) point pt 5 ps marker_size lc rgb '#0072b2'
set label "linear floor" at screen X(3.700), Y(3.252)
set arrow from screen X(3.460), Y(3.252) to screen X(3.660), Y(3.252) nohead lc rgb '#666666' lw 0.8
set object rect from screen X(3.460), Y(3.252) to screen X(3.660), Y(3.302) noclip fc rgb floor_shade fs solid noborder
set label "Risk ∝ 1/nᵅ. Bands: 95% intervals. Dashed: predicted." at screen X(3.460), Y(3.387) tc rgb '#555555'
set label "slope −0.55 (Thm 4.1)" at 4.412678e+02, 1.610200e-03 offset 0.4, 0 front tc rgb '#555555'
set label "slope −1 (Thm 4.6)" at 4.412678e+02, 1.201406e-03 offset 0.4, 0 front tc rgb '#555555'
plot $panel2_curve4 using 1:3:4 with filledcurves fc rgb floor_shade fs solid noborder, \
     $panel2_curve1 using 1:3:4 with filledcurves fc rgb '#d55e00' fs transparent solid 0.2 noborder, \
     $panel2_curve2 using 1:3:4 with filledcurves fc rgb '#0072b2' fs transparent solid 0.2 noborder, \
     $panel2_curve6 using 1:2 with lines lc rgb '#666666' lw 0.8, \
     $panel2_curve5 using 1:2 with lines lc rgb '#666666' lw 0.8, \
     $panel2_curve4 using 1:2 with lines lc rgb '#666666' lw 0.8, \
     $panel2_curve3 using 1:2 with lines lc rgb '#0072b2' lw 1 dt (5,4), \
     $panel2_curve2 using 1:2 with linespoints lc rgb '#0072b2' lw 1.3 pt 5 ps marker_size, \
     $panel2_curve1 using 1:2 with linespoints lc rgb '#d55e00' lw 1.3 pt 7 ps marker_size

unset label; unset arrow; unset object
set lmargin at screen X(0.520); set rmargin at screen X(3.300)
set tmargin at screen Y(3.720); set bmargin at screen Y(6.020)
set label "perturbation = 0.1" at graph 0.5, screen Y(3.615) center
set label "excess risk" at screen X(0.080), graph 0.5 center rotate by 90
unset logscale x; set xrange [1.940117e+02:3.459011e+05]; set logscale x
set xlabel "sample size n"
set xtics ("" 200 1, "" 300 1, "" 400 1, "" 500 1, "" 600 1, "" 700 1, "" 800 1, "" 900 1, "10³" 1000 0, "" 2000 1, "" 3000 1, "" 4000 1, "" 5000 1, "" 6000 1, "" 7000 1, "" 8000 1, "" 9000 1, "10⁴" 10000 0, "" 20000 1, "" 30000 1, "" 40000 1, "" 50000 1, "" 60000 1, "" 70000 1, "" 80000 1, "" 90000 1, "10⁵" 100000 0, "" 200000 1, "" 300000 1)
unset logscale y; set yrange [1.041781e-03:3.863187e-02]; set logscale y
set ylabel ""
set ytics ("0.002" 0.002 0, "" 0.003 1, "" 0.004 1, "0.005" 0.005 0, "" 0.006 1, "" 0.007 1, "" 0.008 1, "" 0.009000000000000001 1, "0.01" 0.01 0, "0.02" 0.02 0, "" 0.03 1)
set label "student (α = 0.01)" at screen X(0.300), Y(6.487)
set arrow from screen X(0.060), Y(6.487) to screen X(0.260), Y(6.487) nohead lc rgb '#d55e00' lw 1.3
set label '' at screen X(0.160), Y(6.487) point pt 7 ps marker_size lc rgb '#d55e00'
set label "NTK ridge, with bias (α = 0.46)" at screen X(0.300), Y(6.622)
set arrow from screen X(0.060), Y(6.622) to screen X(0.260), Y(6.622) nohead lc rgb '#0072b2' lw 1.3
set label '' at screen X(0.160), Y(6.622) point pt 5 ps marker_size lc rgb '#0072b2'
set label "linear floor" at screen X(0.300), Y(6.758)
set arrow from screen X(0.060), Y(6.758) to screen X(0.260), Y(6.758) nohead lc rgb '#666666' lw 0.8
set object rect from screen X(0.060), Y(6.758) to screen X(0.260), Y(6.808) noclip fc rgb floor_shade fs solid noborder
set label "Risk ∝ 1/nᵅ. Bands: 95% intervals. Dashed: predicted." at screen X(0.060), Y(6.893) tc rgb '#555555'
set label "slope −0.55 (Thm 4.1)" at 4.850199e+02, 1.716354e-03 offset 0.4, 0 front tc rgb '#555555'
set label "slope −1 (Thm 4.6)" at 4.850199e+02, 1.203769e-03 offset 0.4, 0 front tc rgb '#555555'
plot $panel3_curve4 using 1:3:4 with filledcurves fc rgb floor_shade fs solid noborder, \
     $panel3_curve1 using 1:3:4 with filledcurves fc rgb '#d55e00' fs transparent solid 0.2 noborder, \
     $panel3_curve2 using 1:3:4 with filledcurves fc rgb '#0072b2' fs transparent solid 0.2 noborder, \
     $panel3_curve6 using 1:2 with lines lc rgb '#666666' lw 0.8, \
     $panel3_curve5 using 1:2 with lines lc rgb '#666666' lw 0.8, \
     $panel3_curve4 using 1:2 with lines lc rgb '#666666' lw 0.8, \
     $panel3_curve3 using 1:2 with lines lc rgb '#0072b2' lw 1 dt (5,4), \
     $panel3_curve2 using 1:2 with linespoints lc rgb '#0072b2' lw 1.3 pt 5 ps marker_size, \
     $panel3_curve1 using 1:2 with linespoints lc rgb '#d55e00' lw 1.3 pt 7 ps marker_size

unset label; unset arrow; unset object
set lmargin at screen X(3.920); set rmargin at screen X(6.700)
set tmargin at screen Y(3.720); set bmargin at screen Y(6.020)
set label "perturbation = 0.2" at graph 0.5, screen Y(3.615) center
set label "excess risk" at screen X(3.480), graph 0.5 center rotate by 90
unset logscale x; set xrange [1.940117e+02:3.459011e+05]; set logscale x
set xlabel "sample size n"
set xtics ("" 200 1, "" 300 1, "" 400 1, "" 500 1, "" 600 1, "" 700 1, "" 800 1, "" 900 1, "10³" 1000 0, "" 2000 1, "" 3000 1, "" 4000 1, "" 5000 1, "" 6000 1, "" 7000 1, "" 8000 1, "" 9000 1, "10⁴" 10000 0, "" 20000 1, "" 30000 1, "" 40000 1, "" 50000 1, "" 60000 1, "" 70000 1, "" 80000 1, "" 90000 1, "10⁵" 100000 0, "" 200000 1, "" 300000 1)
unset logscale y; set yrange [1.002726e-03:1.044945e-01]; set logscale y
set ylabel ""
set ytics ("" 0.002 1, "" 0.003 1, "" 0.004 1, "" 0.005 1, "" 0.006 1, "" 0.007 1, "" 0.008 1, "" 0.009000000000000001 1, "10⁻²" 0.01 0, "" 0.02 1, "" 0.03 1, "" 0.04 1, "" 0.05 1, "" 0.06 1, "" 0.07 1, "" 0.08 1, "" 0.09 1, "10⁻¹" 0.1 0)
set label "student (α = 0.01)" at screen X(3.700), Y(6.487)
set arrow from screen X(3.460), Y(6.487) to screen X(3.660), Y(6.487) nohead lc rgb '#d55e00' lw 1.3
set label '' at screen X(3.560), Y(6.487) point pt 7 ps marker_size lc rgb '#d55e00'
set label "NTK ridge, with bias (α = 0.65)" at screen X(3.700), Y(6.622)
set arrow from screen X(3.460), Y(6.622) to screen X(3.660), Y(6.622) nohead lc rgb '#0072b2' lw 1.3
set label '' at screen X(3.560), Y(6.622) point pt 5 ps marker_size lc rgb '#0072b2'
set label "linear floor" at screen X(3.700), Y(6.758)
set arrow from screen X(3.460), Y(6.758) to screen X(3.660), Y(6.758) nohead lc rgb '#666666' lw 0.8
set object rect from screen X(3.460), Y(6.758) to screen X(3.660), Y(6.808) noclip fc rgb floor_shade fs solid noborder
set label "Risk ∝ 1/nᵅ. Bands: 95% intervals. Dashed: predicted." at screen X(3.460), Y(6.893) tc rgb '#555555'
set label "slope −0.55 (Thm 4.1)" at 5.663317e+02, 1.905552e-03 offset 0.4, 0 front tc rgb '#555555'
set label "slope −1 (Thm 4.6)" at 5.663317e+02, 1.207532e-03 offset 0.4, 0 front tc rgb '#555555'
plot $panel4_curve4 using 1:3:4 with filledcurves fc rgb floor_shade fs solid noborder, \
     $panel4_curve1 using 1:3:4 with filledcurves fc rgb '#d55e00' fs transparent solid 0.2 noborder, \
     $panel4_curve2 using 1:3:4 with filledcurves fc rgb '#0072b2' fs transparent solid 0.2 noborder, \
     $panel4_curve6 using 1:2 with lines lc rgb '#666666' lw 0.8, \
     $panel4_curve5 using 1:2 with lines lc rgb '#666666' lw 0.8, \
     $panel4_curve4 using 1:2 with lines lc rgb '#666666' lw 0.8, \
     $panel4_curve3 using 1:2 with lines lc rgb '#0072b2' lw 1 dt (5,4), \
     $panel4_curve2 using 1:2 with linespoints lc rgb '#0072b2' lw 1.3 pt 5 ps marker_size, \
     $panel4_curve1 using 1:2 with linespoints lc rgb '#d55e00' lw 1.3 pt 7 ps marker_size

unset multiplot
unset output
}
