# Draws risk.svg, risk.pdf and risk.png. Restyle it as you like, and run: gnuplot risk.gp
# Do that in a folder of your own: riskbench will not report here again while a changed file is in its way.

# Sizes are in inches. X and Y take a distance from the top left corner to the screen's coordinates.
width = 6.800
height = 6.420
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
16384 6.11888e-05 4.44808e-05 8.41725e-05
65536 1.36589e-05 1.21223e-05 1.53903e-05
262144 3.12842e-06 2.43293e-06 4.02274e-06
END
$panel1_curve2 << END
256 0.215483 0.212527 0.218481
512 0.133575 0.067999 0.262388
1024 0.00130195 0.00117144 0.00144701
2048 0.000592346 0.000539814 0.000649991
4096 0.000262789 0.000177071 0.000390002
16384 6.67236e-05 4.87386e-05 9.13454e-05
END
$panel1_curve3 << END
256 0.0106376 0.00804917 0.0140584
512 0.00477002 0.0038283 0.00594339
1024 0.00228271 0.00187148 0.0027843
2048 0.000779391 0.000664034 0.000914789
4096 0.000506194 0.000348917 0.000734365
END
$panel1_curve4 << END
256 0.0159963 0.0147021 0.0174043
512 0.011492 0.0109489 0.0120621
1024 0.009124 0.0089156 0.00933726
2048 0.0072803 0.00707232 0.00749439
4096 0.00568842 0.00530299 0.00610186
16384 0.00344639 0.00331446 0.00358357
END
$panel1_curve5 << END
256 0.0158826 0.0158826 0.0158826
512 0.0113127 0.0113127 0.0113127
1024 0.00900354 0.00900354 0.00900354
2048 0.0072046 0.0072046 0.0072046
4096 0.00554411 0.00554411 0.00554411
16384 0.00340174 0.00340174 0.00340174
65536 0.00221367 0.00221367 0.00221367
262144 0.00145581 0.00145581 0.00145581
END
$panel1_curve6 << END
256 0.012913 0.012913 0.012913
512 0.00933065 0.00933065 0.00933065
1024 0.00724903 0.00724903 0.00724903
2048 0.00564382 0.00564382 0.00564382
4096 0.00435016 0.00435016 0.00435016
16384 0.00272109 0.00272109 0.00272109
65536 0.00177678 0.00177678 0.00177678
262144 0.00118168 0.00118168 0.00118168
END
$panel1_curve7 << END
256 0.0129159 2.74255e-07 0.0129159
512 0.00934365 2.74255e-07 0.00934365
1024 0.00725753 2.74255e-07 0.00725753
2048 0.00564382 2.74255e-07 0.00564382
4096 0.00435016 2.74255e-07 0.00435016
16384 0.00272109 2.74255e-07 0.00272109
65536 0.00177678 2.74255e-07 0.00177678
262144 0.00118168 2.74255e-07 0.00118168
END
$panel1_curve8 << END
256 0.0129159 0.0128508 0.0129813
512 0.00934365 0.00932444 0.00936289
1024 0.00725753 0.00724869 0.00726637
END
$panel1_curve9 << END
256 0.00390625 0.00390625 0.00390625
512 0.00195313 0.00195313 0.00195313
1024 0.000976563 0.000976563 0.000976563
2048 0.000488281 0.000488281 0.000488281
4096 0.000244141 0.000244141 0.000244141
16384 6.10352e-05 6.10352e-05 6.10352e-05
65536 1.52588e-05 1.52588e-05 1.52588e-05
262144 3.8147e-06 3.8147e-06 3.8147e-06
END
$panel1_curve10 << END
282.088 6.28373e-06 6.28373e-06 6.28373e-06
934.467 3.26951e-06 3.26951e-06 3.26951e-06
END
$panel1_curve11 << END
282.088 2.6748e-06 2.6748e-06 2.6748e-06
934.467 8.07443e-07 8.07443e-07 8.07443e-07
END
$panel2_curve1 << END
256 0.0136067 0.0105851 0.0174909
512 0.00531289 0.00472399 0.00597521
1024 0.00318551 0.00289187 0.00350896
2048 0.00239198 0.00221445 0.00258374
4096 0.00197738 0.00181659 0.0021524
16384 0.0017906 0.00160136 0.00200221
65536 0.00180412 0.00167958 0.00193789
262144 0.00171961 0.00152006 0.00194537
END
$panel2_curve2 << END
256 0.217227 0.212679 0.221874
512 0.213953 0.210103 0.217873
1024 0.00339617 0.00309349 0.00372846
2048 0.00248003 0.00231007 0.0026625
4096 0.0019924 0.00182061 0.00218039
16384 0.00169268 0.00151607 0.00188986
END
$panel2_curve3 << END
256 0.0134645 0.00838868 0.0216115
512 0.00676486 0.00529276 0.00864641
1024 0.00389727 0.00338186 0.00449123
2048 0.00264308 0.00222723 0.00313657
4096 0.00193116 0.00179997 0.00207191
END
$panel2_curve4 << END
256 0.0176408 0.0165078 0.0188515
512 0.0124951 0.0118783 0.013144
1024 0.00989284 0.00965573 0.0101358
2048 0.00769971 0.00743821 0.00797041
4096 0.00587976 0.00545951 0.00633237
16384 0.00348599 0.00334861 0.00362901
END
$panel2_curve5 << END
256 0.0174303 0.0174303 0.0174303
512 0.0124819 0.0124819 0.0124819
1024 0.00984118 0.00984118 0.00984118
2048 0.00764374 0.00764374 0.00764374
4096 0.00575379 0.00575379 0.00575379
16384 0.0034444 0.0034444 0.0034444
65536 0.00221838 0.00221838 0.00221838
262144 0.0014563 0.0014563 0.0014563
END
$panel2_curve6 << END
256 0.0147926 0.0147926 0.0147926
512 0.0108275 0.0108275 0.0108275
1024 0.0084131 0.0084131 0.0084131
2048 0.00646394 0.00646394 0.00646394
4096 0.00485924 0.00485924 0.00485924
16384 0.00287237 0.00287237 0.00287237
65536 0.0018149 0.0018149 0.0018149
262144 0.00119083 0.00119083 0.00119083
END
$panel2_curve7 << END
256 0.0149224 2.74255e-07 0.0149224
512 0.010931 2.74255e-07 0.010931
1024 0.00848217 2.74255e-07 0.00848217
2048 0.00646394 2.74255e-07 0.00646394
4096 0.00485924 2.74255e-07 0.00485924
16384 0.00287237 2.74255e-07 0.00287237
65536 0.0018149 2.74255e-07 0.0018149
262144 0.00119083 2.74255e-07 0.00119083
END
$panel2_curve8 << END
256 0.0149224 0.0147434 0.0151035
512 0.010931 0.0108168 0.0110463
1024 0.00848217 0.00839738 0.00856782
END
$panel3_curve1 << END
256 0.0278014 0.0228721 0.0337931
512 0.0122112 0.0111066 0.0134256
1024 0.00924866 0.00838872 0.0101968
2048 0.00803979 0.0074421 0.00868549
4096 0.00720266 0.00647586 0.00801104
16384 0.00693451 0.00613045 0.00784403
65536 0.00713731 0.0066265 0.0076875
262144 0.00682589 0.00601356 0.00774796
END
$panel3_curve2 << END
256 0.222882 0.217569 0.228325
512 0.220982 0.216287 0.225779
1024 0.0097169 0.00877178 0.0107639
2048 0.00823638 0.00759902 0.0089272
4096 0.00698516 0.00644655 0.00756878
16384 0.00447221 0.00305872 0.00653892
END
$panel3_curve3 << END
256 0.0220119 0.018193 0.0266325
512 0.0125163 0.0116309 0.0134691
1024 0.00931675 0.0080532 0.0107786
2048 0.00601314 0.00489432 0.00738771
4096 0.00371322 0.00311417 0.0044275
END
$panel3_curve4 << END
256 0.0227224 0.0217406 0.0237486
512 0.0159457 0.0150829 0.0168578
1024 0.0122219 0.0117985 0.0126606
2048 0.00898822 0.00855375 0.00944475
4096 0.006449 0.00591052 0.00703655
16384 0.00359047 0.0034141 0.00377595
END
$panel3_curve5 << END
256 0.0222909 0.0222909 0.0222909
512 0.0160279 0.0160279 0.0160279
1024 0.0121842 0.0121842 0.0121842
2048 0.00891404 0.00891404 0.00891404
4096 0.00632205 0.00632205 0.00632205
16384 0.00355987 0.00355987 0.00355987
65536 0.00223247 0.00223247 0.00223247
262144 0.00145782 0.00145782 0.00145782
END
$panel3_curve6 << END
256 0.0201573 0.0201573 0.0201573
512 0.0147251 0.0147251 0.0147251
1024 0.0109089 0.0109089 0.0109089
2048 0.00768507 0.00768507 0.00768507
4096 0.0052983 0.0052983 0.0052983
16384 0.00290605 0.00290605 0.00290605
65536 0.00181693 0.00181693 0.00181693
262144 0.00119095 0.00119095 0.00119095
END
$panel3_curve7 << END
256 0.0205289 2.74255e-07 0.0205289
512 0.0150011 2.74255e-07 0.0150011
1024 0.0110856 2.74255e-07 0.0110856
2048 0.00768507 2.74255e-07 0.00768507
4096 0.0052983 2.74255e-07 0.0052983
16384 0.00290605 2.74255e-07 0.00290605
65536 0.00181693 2.74255e-07 0.00181693
262144 0.00119095 2.74255e-07 0.00119095
END
$panel3_curve8 << END
256 0.0205289 0.0200486 0.0210208
512 0.0150011 0.0146855 0.0153236
1024 0.0110856 0.0108954 0.0112791
END
$panel4_curve1 << END
256 0.0730983 0.0607377 0.0879743
512 0.043247 0.0381307 0.0490499
1024 0.033919 0.0309817 0.0371348
2048 0.0306437 0.028416 0.0330461
4096 0.0277325 0.0243615 0.0315701
16384 0.0271059 0.0235794 0.0311598
65536 0.028159 0.0259698 0.0305327
262144 0.0268572 0.0233536 0.0308863
END
$panel4_curve2 << END
256 0.216828 0.166225 0.282838
512 0.196677 0.134085 0.288485
1024 0.0888686 0.0368425 0.214362
2048 0.0256518 0.0229183 0.0287113
4096 0.0187647 0.0138374 0.0254467
16384 0.0130085 0.0102107 0.0165728
END
$panel4_curve3 << END
256 0.0486966 0.0411153 0.0576758
512 0.0306959 0.0277069 0.0340073
1024 0.021412 0.018851 0.024321
2048 0.0107345 0.00830094 0.0138816
4096 0.00584713 0.00420183 0.00813668
END
$panel4_curve4 << END
256 0.0431971 0.0422194 0.0441975
512 0.0302144 0.0279506 0.0326614
1024 0.0217085 0.0203709 0.023134
2048 0.0142254 0.0130509 0.0155056
4096 0.00878884 0.00745547 0.0103607
16384 0.00389467 0.00360088 0.00421243
END
$panel4_curve5 << END
256 0.0419512 0.0419512 0.0419512
512 0.0302689 0.0302689 0.0302689
1024 0.0214639 0.0214639 0.0214639
2048 0.0140374 0.0140374 0.0140374
4096 0.00854641 0.00854641 0.00854641
16384 0.00389426 0.00389426 0.00389426
65536 0.00228223 0.00228223 0.00228223
262144 0.00146377 0.00146377 0.00146377
END
$panel4_curve6 << END
256 0.0394459 0.0394459 0.0394459
512 0.0270673 0.0270673 0.0270673
1024 0.0169156 0.0169156 0.0169156
2048 0.00959299 0.00959299 0.00959299
4096 0.00575577 0.00575577 0.00575577
16384 0.00292965 0.00292965 0.00292965
65536 0.0018182 0.0018182 0.0018182
262144 0.00119102 0.00119102 0.00119102
END
$panel4_curve7 << END
256 0.0406738 2.74255e-07 0.0406738
512 0.0279582 2.74255e-07 0.0279582
1024 0.0174043 2.74255e-07 0.0174043
2048 0.00959299 2.74255e-07 0.00959299
4096 0.00575577 2.74255e-07 0.00575577
16384 0.00292965 2.74255e-07 0.00292965
65536 0.0018182 2.74255e-07 0.0018182
262144 0.00119102 2.74255e-07 0.00119102
END
$panel4_curve8 << END
256 0.0406738 0.039151 0.0422559
512 0.0279582 0.0270164 0.0289328
1024 0.0174043 0.0169639 0.017856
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
unset logscale x; set xrange [1.940098e+02:3.459045e+05]; set logscale x
set xlabel ""
set xtics ("" 200 1, "" 300 1, "" 400 1, "" 500 1, "" 600 1, "" 700 1, "" 800 1, "" 900 1, "10³" 1000 0, "" 2000 1, "" 3000 1, "" 4000 1, "" 5000 1, "" 6000 1, "" 7000 1, "" 8000 1, "" 9000 1, "10⁴" 10000 0, "" 20000 1, "" 30000 1, "" 40000 1, "" 50000 1, "" 60000 1, "" 70000 1, "" 80000 1, "" 90000 1, "10⁵" 100000 0, "" 200000 1, "" 300000 1)
unset logscale y; set yrange [2.742526e-07:4.171204e-01]; set logscale y
set ylabel ""
set ytics ("" 3e-07 1, "" 4e-07 1, "" 5e-07 1, "" 6e-07 1, "" 7e-07 1, "" 8e-07 1, "" 9e-07 1, "10⁻⁶" 1e-06 0, "" 2e-06 1, "" 3e-06 1, "" 4e-06 1, "" 4.9999999999999996e-06 1, "" 6e-06 1, "" 7e-06 1, "" 8e-06 1, "" 9e-06 1, "10⁻⁵" 1e-05 0, "" 2e-05 1, "" 3.0000000000000004e-05 1, "" 4e-05 1, "" 5e-05 1, "" 6.000000000000001e-05 1, "" 7.000000000000001e-05 1, "" 8e-05 1, "" 9e-05 1, "10⁻⁴" 0.0001 0, "" 0.0002 1, "" 0.00030000000000000003 1, "" 0.0004 1, "" 0.0005 1, "" 0.0006000000000000001 1, "" 0.0007 1, "" 0.0008 1, "" 0.0009000000000000001 1, "10⁻³" 0.001 0, "" 0.002 1, "" 0.003 1, "" 0.004 1, "" 0.005 1, "" 0.006 1, "" 0.007 1, "" 0.008 1, "" 0.009000000000000001 1, "10⁻²" 0.01 0, "" 0.02 1, "" 0.03 1, "" 0.04 1, "" 0.05 1, "" 0.06 1, "" 0.07 1, "" 0.08 1, "" 0.09 1, "10⁻¹" 0.1 0, "" 0.2 1, "" 0.30000000000000004 1, "" 0.4 1)
set label "perturbation ε = 0" at screen X(1.910), Y(0.108) front center
set label "perturbation ε = 0.05" at screen X(5.310), Y(0.108) front center
set label "perturbation ε = 0.1" at screen X(1.910), Y(3.022) front center
set label "perturbation ε = 0.2" at screen X(5.310), Y(3.022) front center
set label "student" at screen X(0.300), Y(5.897) front
set arrow from screen X(0.060), Y(5.897) to screen X(0.260), Y(5.897) nohead front lc rgb '#d55e00' lw 1.3
set label '' at screen X(0.160), Y(5.897) front point pt 7 ps marker_size lc rgb '#d55e00'
set label "searching student, with biases" at screen X(2.527), Y(5.897) front
set arrow from screen X(2.287), Y(5.897) to screen X(2.487), Y(5.897) nohead front lc rgb '#0072b2' lw 1.3
set label '' at screen X(2.387), Y(5.897) front point pt 5 ps marker_size lc rgb '#0072b2'
set label "mlp" at screen X(4.753), Y(5.897) front
set arrow from screen X(4.513), Y(5.897) to screen X(4.713), Y(5.897) nohead front lc rgb '#009e73' lw 1.3
set label '' at screen X(4.613), Y(5.897) front point pt 9 ps marker_size lc rgb '#009e73'
set label "NTK ridge, with bias" at screen X(0.300), Y(6.032) front
set arrow from screen X(0.060), Y(6.032) to screen X(0.260), Y(6.032) nohead front lc rgb '#cc79a7' lw 1.3
set label '' at screen X(0.160), Y(6.032) front point pt 13 ps marker_size lc rgb '#cc79a7'
set label "NTK ridge, with bias, predicted" at screen X(2.527), Y(6.032) front
set arrow from screen X(2.287), Y(6.032) to screen X(2.487), Y(6.032) nohead front lc rgb '#cc79a7' lw 1 dt (5,4)
set label "linear floor, predicted" at screen X(4.753), Y(6.032) front
set arrow from screen X(4.513), Y(6.032) to screen X(4.713), Y(6.032) nohead front lc rgb '#000000' lw 1 dt (5,4)
set label "linear floor, measured" at screen X(0.300), Y(6.167) front
set arrow from screen X(0.060), Y(6.167) to screen X(0.260), Y(6.167) nohead front lc rgb '#000000' lw 1.3
set label '' at screen X(0.160), Y(6.167) front point pt 7 ps marker_size lc rgb '#000000'
set label "least squares, predicted: v²md/n" at screen X(2.527), Y(6.167) front
set arrow from screen X(2.287), Y(6.167) to screen X(2.487), Y(6.167) nohead front lc rgb '#000000' lw 1.3 dt (1,4)
set label "Markers: measured. Bands: 95% intervals." at screen X(0.060), Y(6.302) front tc rgb '#555555'
set label "guide: slope −0.55 (Thm 4.1)" at 9.344671e+02, 3.269513e-06 offset 0.4, 0 front tc rgb '#555555'
set label "guide: slope −1 (Thm 4.6)" at 9.344671e+02, 8.074426e-07 offset 0.4, 0 front tc rgb '#555555'
plot $panel1_curve7 using 1:3:4 with filledcurves fc rgb floor_shade fs solid noborder, \
     $panel1_curve1 using 1:3:4 with filledcurves fc rgb '#d55e00' fs transparent solid 0.2 noborder, \
     $panel1_curve2 using 1:3:4 with filledcurves fc rgb '#0072b2' fs transparent solid 0.2 noborder, \
     $panel1_curve3 using 1:3:4 with filledcurves fc rgb '#009e73' fs transparent solid 0.2 noborder, \
     $panel1_curve4 using 1:3:4 with filledcurves fc rgb '#cc79a7' fs transparent solid 0.2 noborder, \
     $panel1_curve8 using 1:3:4 with filledcurves fc rgb '#000000' fs transparent solid 0.2 noborder, \
     $panel1_curve11 using 1:2 with lines lc rgb '#666666' lw 0.8, \
     $panel1_curve10 using 1:2 with lines lc rgb '#666666' lw 0.8, \
     $panel1_curve9 using 1:2 with lines lc rgb '#000000' lw 1.3 dt (1,4), \
     $panel1_curve8 using 1:2 with linespoints lc rgb '#000000' lw 1.3 pt 7 ps marker_size, \
     $panel1_curve7 using 1:2 with lines lt nodraw, \
     $panel1_curve6 using 1:2 with lines lc rgb '#000000' lw 1 dt (5,4), \
     $panel1_curve5 using 1:2 with lines lc rgb '#cc79a7' lw 1 dt (5,4), \
     $panel1_curve4 using 1:2 with linespoints lc rgb '#cc79a7' lw 1.3 pt 13 ps marker_size, \
     $panel1_curve3 using 1:2 with linespoints lc rgb '#009e73' lw 1.3 pt 9 ps marker_size, \
     $panel1_curve2 using 1:2 with linespoints lc rgb '#0072b2' lw 1.3 pt 5 ps marker_size, \
     $panel1_curve1 using 1:2 with linespoints lc rgb '#d55e00' lw 1.3 pt 7 ps marker_size

unset label; unset arrow; unset object
set lmargin at screen X(3.920); set rmargin at screen X(6.700)
set tmargin at screen Y(0.215); set bmargin at screen Y(2.515)
set label "excess risk" at screen X(3.480), graph 0.5 center rotate by 90
set label "sample size n" at graph 0.5, screen Y(2.795) center
unset logscale x; set xrange [1.940098e+02:3.459045e+05]; set logscale x
set xlabel ""
set xtics ("" 200 1, "" 300 1, "" 400 1, "" 500 1, "" 600 1, "" 700 1, "" 800 1, "" 900 1, "10³" 1000 0, "" 2000 1, "" 3000 1, "" 4000 1, "" 5000 1, "" 6000 1, "" 7000 1, "" 8000 1, "" 9000 1, "10⁴" 10000 0, "" 20000 1, "" 30000 1, "" 40000 1, "" 50000 1, "" 60000 1, "" 70000 1, "" 80000 1, "" 90000 1, "10⁵" 100000 0, "" 200000 1, "" 300000 1)
unset logscale y; set yrange [2.742526e-07:4.171204e-01]; set logscale y
set ylabel ""
set ytics ("" 3e-07 1, "" 4e-07 1, "" 5e-07 1, "" 6e-07 1, "" 7e-07 1, "" 8e-07 1, "" 9e-07 1, "10⁻⁶" 1e-06 0, "" 2e-06 1, "" 3e-06 1, "" 4e-06 1, "" 4.9999999999999996e-06 1, "" 6e-06 1, "" 7e-06 1, "" 8e-06 1, "" 9e-06 1, "10⁻⁵" 1e-05 0, "" 2e-05 1, "" 3.0000000000000004e-05 1, "" 4e-05 1, "" 5e-05 1, "" 6.000000000000001e-05 1, "" 7.000000000000001e-05 1, "" 8e-05 1, "" 9e-05 1, "10⁻⁴" 0.0001 0, "" 0.0002 1, "" 0.00030000000000000003 1, "" 0.0004 1, "" 0.0005 1, "" 0.0006000000000000001 1, "" 0.0007 1, "" 0.0008 1, "" 0.0009000000000000001 1, "10⁻³" 0.001 0, "" 0.002 1, "" 0.003 1, "" 0.004 1, "" 0.005 1, "" 0.006 1, "" 0.007 1, "" 0.008 1, "" 0.009000000000000001 1, "10⁻²" 0.01 0, "" 0.02 1, "" 0.03 1, "" 0.04 1, "" 0.05 1, "" 0.06 1, "" 0.07 1, "" 0.08 1, "" 0.09 1, "10⁻¹" 0.1 0, "" 0.2 1, "" 0.30000000000000004 1, "" 0.4 1)
plot $panel2_curve7 using 1:3:4 with filledcurves fc rgb floor_shade fs solid noborder, \
     $panel2_curve1 using 1:3:4 with filledcurves fc rgb '#d55e00' fs transparent solid 0.2 noborder, \
     $panel2_curve2 using 1:3:4 with filledcurves fc rgb '#0072b2' fs transparent solid 0.2 noborder, \
     $panel2_curve3 using 1:3:4 with filledcurves fc rgb '#009e73' fs transparent solid 0.2 noborder, \
     $panel2_curve4 using 1:3:4 with filledcurves fc rgb '#cc79a7' fs transparent solid 0.2 noborder, \
     $panel2_curve8 using 1:3:4 with filledcurves fc rgb '#000000' fs transparent solid 0.2 noborder, \
     $panel2_curve8 using 1:2 with linespoints lc rgb '#000000' lw 1.3 pt 7 ps marker_size, \
     $panel2_curve7 using 1:2 with lines lt nodraw, \
     $panel2_curve6 using 1:2 with lines lc rgb '#000000' lw 1 dt (5,4), \
     $panel2_curve5 using 1:2 with lines lc rgb '#cc79a7' lw 1 dt (5,4), \
     $panel2_curve4 using 1:2 with linespoints lc rgb '#cc79a7' lw 1.3 pt 13 ps marker_size, \
     $panel2_curve3 using 1:2 with linespoints lc rgb '#009e73' lw 1.3 pt 9 ps marker_size, \
     $panel2_curve2 using 1:2 with linespoints lc rgb '#0072b2' lw 1.3 pt 5 ps marker_size, \
     $panel2_curve1 using 1:2 with linespoints lc rgb '#d55e00' lw 1.3 pt 7 ps marker_size

unset label; unset arrow; unset object
set lmargin at screen X(0.520); set rmargin at screen X(3.300)
set tmargin at screen Y(3.130); set bmargin at screen Y(5.430)
set label "excess risk" at screen X(0.080), graph 0.5 center rotate by 90
set label "sample size n" at graph 0.5, screen Y(5.710) center
unset logscale x; set xrange [1.940098e+02:3.459045e+05]; set logscale x
set xlabel ""
set xtics ("" 200 1, "" 300 1, "" 400 1, "" 500 1, "" 600 1, "" 700 1, "" 800 1, "" 900 1, "10³" 1000 0, "" 2000 1, "" 3000 1, "" 4000 1, "" 5000 1, "" 6000 1, "" 7000 1, "" 8000 1, "" 9000 1, "10⁴" 10000 0, "" 20000 1, "" 30000 1, "" 40000 1, "" 50000 1, "" 60000 1, "" 70000 1, "" 80000 1, "" 90000 1, "10⁵" 100000 0, "" 200000 1, "" 300000 1)
unset logscale y; set yrange [2.742526e-07:4.171204e-01]; set logscale y
set ylabel ""
set ytics ("" 3e-07 1, "" 4e-07 1, "" 5e-07 1, "" 6e-07 1, "" 7e-07 1, "" 8e-07 1, "" 9e-07 1, "10⁻⁶" 1e-06 0, "" 2e-06 1, "" 3e-06 1, "" 4e-06 1, "" 4.9999999999999996e-06 1, "" 6e-06 1, "" 7e-06 1, "" 8e-06 1, "" 9e-06 1, "10⁻⁵" 1e-05 0, "" 2e-05 1, "" 3.0000000000000004e-05 1, "" 4e-05 1, "" 5e-05 1, "" 6.000000000000001e-05 1, "" 7.000000000000001e-05 1, "" 8e-05 1, "" 9e-05 1, "10⁻⁴" 0.0001 0, "" 0.0002 1, "" 0.00030000000000000003 1, "" 0.0004 1, "" 0.0005 1, "" 0.0006000000000000001 1, "" 0.0007 1, "" 0.0008 1, "" 0.0009000000000000001 1, "10⁻³" 0.001 0, "" 0.002 1, "" 0.003 1, "" 0.004 1, "" 0.005 1, "" 0.006 1, "" 0.007 1, "" 0.008 1, "" 0.009000000000000001 1, "10⁻²" 0.01 0, "" 0.02 1, "" 0.03 1, "" 0.04 1, "" 0.05 1, "" 0.06 1, "" 0.07 1, "" 0.08 1, "" 0.09 1, "10⁻¹" 0.1 0, "" 0.2 1, "" 0.30000000000000004 1, "" 0.4 1)
plot $panel3_curve7 using 1:3:4 with filledcurves fc rgb floor_shade fs solid noborder, \
     $panel3_curve1 using 1:3:4 with filledcurves fc rgb '#d55e00' fs transparent solid 0.2 noborder, \
     $panel3_curve2 using 1:3:4 with filledcurves fc rgb '#0072b2' fs transparent solid 0.2 noborder, \
     $panel3_curve3 using 1:3:4 with filledcurves fc rgb '#009e73' fs transparent solid 0.2 noborder, \
     $panel3_curve4 using 1:3:4 with filledcurves fc rgb '#cc79a7' fs transparent solid 0.2 noborder, \
     $panel3_curve8 using 1:3:4 with filledcurves fc rgb '#000000' fs transparent solid 0.2 noborder, \
     $panel3_curve8 using 1:2 with linespoints lc rgb '#000000' lw 1.3 pt 7 ps marker_size, \
     $panel3_curve7 using 1:2 with lines lt nodraw, \
     $panel3_curve6 using 1:2 with lines lc rgb '#000000' lw 1 dt (5,4), \
     $panel3_curve5 using 1:2 with lines lc rgb '#cc79a7' lw 1 dt (5,4), \
     $panel3_curve4 using 1:2 with linespoints lc rgb '#cc79a7' lw 1.3 pt 13 ps marker_size, \
     $panel3_curve3 using 1:2 with linespoints lc rgb '#009e73' lw 1.3 pt 9 ps marker_size, \
     $panel3_curve2 using 1:2 with linespoints lc rgb '#0072b2' lw 1.3 pt 5 ps marker_size, \
     $panel3_curve1 using 1:2 with linespoints lc rgb '#d55e00' lw 1.3 pt 7 ps marker_size

unset label; unset arrow; unset object
set lmargin at screen X(3.920); set rmargin at screen X(6.700)
set tmargin at screen Y(3.130); set bmargin at screen Y(5.430)
set label "excess risk" at screen X(3.480), graph 0.5 center rotate by 90
set label "sample size n" at graph 0.5, screen Y(5.710) center
unset logscale x; set xrange [1.940098e+02:3.459045e+05]; set logscale x
set xlabel ""
set xtics ("" 200 1, "" 300 1, "" 400 1, "" 500 1, "" 600 1, "" 700 1, "" 800 1, "" 900 1, "10³" 1000 0, "" 2000 1, "" 3000 1, "" 4000 1, "" 5000 1, "" 6000 1, "" 7000 1, "" 8000 1, "" 9000 1, "10⁴" 10000 0, "" 20000 1, "" 30000 1, "" 40000 1, "" 50000 1, "" 60000 1, "" 70000 1, "" 80000 1, "" 90000 1, "10⁵" 100000 0, "" 200000 1, "" 300000 1)
unset logscale y; set yrange [2.742526e-07:4.171204e-01]; set logscale y
set ylabel ""
set ytics ("" 3e-07 1, "" 4e-07 1, "" 5e-07 1, "" 6e-07 1, "" 7e-07 1, "" 8e-07 1, "" 9e-07 1, "10⁻⁶" 1e-06 0, "" 2e-06 1, "" 3e-06 1, "" 4e-06 1, "" 4.9999999999999996e-06 1, "" 6e-06 1, "" 7e-06 1, "" 8e-06 1, "" 9e-06 1, "10⁻⁵" 1e-05 0, "" 2e-05 1, "" 3.0000000000000004e-05 1, "" 4e-05 1, "" 5e-05 1, "" 6.000000000000001e-05 1, "" 7.000000000000001e-05 1, "" 8e-05 1, "" 9e-05 1, "10⁻⁴" 0.0001 0, "" 0.0002 1, "" 0.00030000000000000003 1, "" 0.0004 1, "" 0.0005 1, "" 0.0006000000000000001 1, "" 0.0007 1, "" 0.0008 1, "" 0.0009000000000000001 1, "10⁻³" 0.001 0, "" 0.002 1, "" 0.003 1, "" 0.004 1, "" 0.005 1, "" 0.006 1, "" 0.007 1, "" 0.008 1, "" 0.009000000000000001 1, "10⁻²" 0.01 0, "" 0.02 1, "" 0.03 1, "" 0.04 1, "" 0.05 1, "" 0.06 1, "" 0.07 1, "" 0.08 1, "" 0.09 1, "10⁻¹" 0.1 0, "" 0.2 1, "" 0.30000000000000004 1, "" 0.4 1)
plot $panel4_curve7 using 1:3:4 with filledcurves fc rgb floor_shade fs solid noborder, \
     $panel4_curve1 using 1:3:4 with filledcurves fc rgb '#d55e00' fs transparent solid 0.2 noborder, \
     $panel4_curve2 using 1:3:4 with filledcurves fc rgb '#0072b2' fs transparent solid 0.2 noborder, \
     $panel4_curve3 using 1:3:4 with filledcurves fc rgb '#009e73' fs transparent solid 0.2 noborder, \
     $panel4_curve4 using 1:3:4 with filledcurves fc rgb '#cc79a7' fs transparent solid 0.2 noborder, \
     $panel4_curve8 using 1:3:4 with filledcurves fc rgb '#000000' fs transparent solid 0.2 noborder, \
     $panel4_curve8 using 1:2 with linespoints lc rgb '#000000' lw 1.3 pt 7 ps marker_size, \
     $panel4_curve7 using 1:2 with lines lt nodraw, \
     $panel4_curve6 using 1:2 with lines lc rgb '#000000' lw 1 dt (5,4), \
     $panel4_curve5 using 1:2 with lines lc rgb '#cc79a7' lw 1 dt (5,4), \
     $panel4_curve4 using 1:2 with linespoints lc rgb '#cc79a7' lw 1.3 pt 13 ps marker_size, \
     $panel4_curve3 using 1:2 with linespoints lc rgb '#009e73' lw 1.3 pt 9 ps marker_size, \
     $panel4_curve2 using 1:2 with linespoints lc rgb '#0072b2' lw 1.3 pt 5 ps marker_size, \
     $panel4_curve1 using 1:2 with linespoints lc rgb '#d55e00' lw 1.3 pt 7 ps marker_size

unset multiplot
unset output
}
