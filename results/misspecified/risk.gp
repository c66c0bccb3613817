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
256 0.0107317 0.00756249 0.015229
512 0.00299995 0.00274862 0.00327426
1024 0.00114138 0.00102221 0.00127444
2048 0.000525214 0.000471648 0.000584864
4096 0.000228989 0.000172213 0.000304484
16384 6.13305e-05 4.48486e-05 8.38696e-05
65536 1.36685e-05 1.21295e-05 1.54029e-05
262144 3.12191e-06 2.42287e-06 4.02263e-06
END
$panel1_curve2 << END
256 0.215432 0.212488 0.218416
512 0.107479 0.0451671 0.255757
1024 0.0013171 0.00117624 0.00147483
2048 0.000590135 0.000535846 0.000649925
4096 0.000263425 0.000178643 0.000388443
16384 6.67356e-05 4.88124e-05 9.12398e-05
END
$panel1_curve3 << END
256 0.010805 0.00893248 0.01307
512 0.00436789 0.00347398 0.00549182
1024 0.00226672 0.00164368 0.00312593
2048 0.000912063 0.000715582 0.00116249
4096 0.000459657 0.000260576 0.000810836
END
$panel1_curve4 << END
256 0.0159963 0.0147021 0.0174043
512 0.0114994 0.0109517 0.0120745
1024 0.00911785 0.00892048 0.00931959
2048 0.00727465 0.00706871 0.00748658
4096 0.00569888 0.00529542 0.00613309
16384 0.00344224 0.00330868 0.00358118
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
256 0.0129159 2.88389e-07 0.0129159
512 0.00934365 2.88389e-07 0.00934365
1024 0.00725753 2.88389e-07 0.00725753
2048 0.00564382 2.88389e-07 0.00564382
4096 0.00435016 2.88389e-07 0.00435016
16384 0.00272109 2.88389e-07 0.00272109
65536 0.00177678 2.88389e-07 0.00177678
262144 0.00118168 2.88389e-07 0.00118168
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
282.088 6.33315e-06 6.33315e-06 6.33315e-06
934.467 3.29523e-06 3.29523e-06 3.29523e-06
END
$panel1_curve11 << END
282.088 2.7272e-06 2.7272e-06 2.7272e-06
934.467 8.23261e-07 8.23261e-07 8.23261e-07
END
$panel2_curve1 << END
256 0.0136582 0.0104011 0.0179351
512 0.00508331 0.00473671 0.00545528
1024 0.00320493 0.00292175 0.00351557
2048 0.00238861 0.00221566 0.00257506
4096 0.00197717 0.00182476 0.0021423
16384 0.00179069 0.00160083 0.00200306
65536 0.0018041 0.0016795 0.00193794
262144 0.00171959 0.00152005 0.00194532
END
$panel2_curve2 << END
256 0.2172 0.212665 0.221832
512 0.213952 0.210125 0.217848
1024 0.0033983 0.00308414 0.00374446
2048 0.00247744 0.00230876 0.00265845
4096 0.00199017 0.00182626 0.00216879
16384 0.00164241 0.00139822 0.00192925
END
$panel2_curve3 << END
256 0.0132541 0.0107214 0.016385
512 0.00651241 0.00535305 0.00792287
1024 0.00390444 0.00320714 0.00475334
2048 0.00271249 0.00226022 0.00325526
4096 0.00196463 0.00167522 0.00230403
END
$panel2_curve4 << END
256 0.0176408 0.0165078 0.0188515
512 0.0125023 0.0118772 0.0131602
1024 0.00988847 0.00965074 0.0101321
2048 0.00769827 0.00743794 0.00796771
4096 0.00587931 0.00545276 0.00633923
16384 0.00347616 0.0033307 0.00362797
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
256 0.0149224 2.88389e-07 0.0149224
512 0.010931 2.88389e-07 0.010931
1024 0.00848217 2.88389e-07 0.00848217
2048 0.00646394 2.88389e-07 0.00646394
4096 0.00485924 2.88389e-07 0.00485924
16384 0.00287237 2.88389e-07 0.00287237
65536 0.0018149 2.88389e-07 0.0018149
262144 0.00119083 2.88389e-07 0.00119083
END
$panel2_curve8 << END
256 0.0149224 0.0147434 0.0151035
512 0.010931 0.0108168 0.0110463
1024 0.00848217 0.00839738 0.00856782
END
$panel3_curve1 << END
256 0.0271307 0.021901 0.0336093
512 0.0122156 0.0111121 0.0134286
1024 0.0092687 0.00842648 0.0101951
2048 0.00805835 0.00744546 0.00872169
4096 0.0072068 0.00646349 0.00803558
16384 0.00693378 0.00613034 0.00784251
65536 0.00713729 0.00662648 0.00768748
262144 0.00682589 0.00601355 0.00774796
END
$panel3_curve2 << END
256 0.222763 0.217548 0.228102
512 0.219651 0.214772 0.224641
1024 0.00976881 0.00876885 0.0108828
2048 0.00823586 0.00760392 0.00892031
4096 0.00697798 0.00645115 0.00754783
16384 0.00465731 0.00366092 0.00592489
END
$panel3_curve3 << END
256 0.0201185 0.018475 0.0219083
512 0.0126297 0.010133 0.0157416
1024 0.0087294 0.00755604 0.010085
2048 0.00680452 0.00499495 0.00926965
4096 0.00378112 0.00326124 0.00438387
END
$panel3_curve4 << END
256 0.0227224 0.0217406 0.0237486
512 0.0159519 0.0151048 0.0168465
1024 0.0122329 0.0118046 0.0126766
2048 0.00900209 0.00857133 0.00945448
4096 0.00646172 0.00590115 0.00707554
16384 0.00357775 0.00339665 0.0037685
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
256 0.0205289 2.88389e-07 0.0205289
512 0.0150011 2.88389e-07 0.0150011
1024 0.0110856 2.88389e-07 0.0110856
2048 0.00768507 2.88389e-07 0.00768507
4096 0.0052983 2.88389e-07 0.0052983
16384 0.00290605 2.88389e-07 0.00290605
65536 0.00181693 2.88389e-07 0.00181693
262144 0.00119095 2.88389e-07 0.00119095
END
$panel3_curve8 << END
256 0.0205289 0.0200486 0.0210208
512 0.0150011 0.0146855 0.0153236
1024 0.0110856 0.0108954 0.0112791
END
$panel4_curve1 << END
256 0.0693662 0.0611752 0.0786539
512 0.0435341 0.0386058 0.0490915
1024 0.0337756 0.0307699 0.0370749
2048 0.0307054 0.0282812 0.0333373
4096 0.0277419 0.0242811 0.0316959
16384 0.0271089 0.0235831 0.0311619
65536 0.0281594 0.0259704 0.0305328
262144 0.0268572 0.0233537 0.0308862
END
$panel4_curve2 << END
256 0.216116 0.164534 0.283868
512 0.198493 0.135713 0.290315
1024 0.115457 0.0522828 0.254965
2048 0.0263097 0.023566 0.0293729
4096 0.0177623 0.0126685 0.0249042
16384 0.0113373 0.00856153 0.0150129
END
$panel4_curve3 << END
256 0.0481435 0.0402149 0.0576353
512 0.0304002 0.0243002 0.0380313
1024 0.0209171 0.0159826 0.0273752
2048 0.01082 0.0083082 0.0140912
4096 0.00626637 0.00529551 0.00741524
END
$panel4_curve4 << END
256 0.0431971 0.0422194 0.0441975
512 0.0302523 0.0279838 0.0327046
1024 0.0217362 0.020397 0.0231634
2048 0.0142475 0.0130735 0.0155269
4096 0.00880849 0.00747786 0.0103759
16384 0.00389322 0.0035944 0.00421687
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
256 0.0406738 2.88389e-07 0.0406738
512 0.0279582 2.88389e-07 0.0279582
1024 0.0174043 2.88389e-07 0.0174043
2048 0.00959299 2.88389e-07 0.00959299
4096 0.00575577 2.88389e-07 0.00575577
16384 0.00292965 2.88389e-07 0.00292965
65536 0.0018182 2.88389e-07 0.0018182
262144 0.00119102 2.88389e-07 0.00119102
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
unset logscale y; set yrange [2.883859e-07:3.617027e-01]; set logscale y
set ylabel ""
set ytics ("" 3e-07 1, "" 4e-07 1, "" 5e-07 1, "" 6e-07 1, "" 7e-07 1, "" 8e-07 1, "" 9e-07 1, "10⁻⁶" 1e-06 0, "" 2e-06 1, "" 3e-06 1, "" 4e-06 1, "" 4.9999999999999996e-06 1, "" 6e-06 1, "" 7e-06 1, "" 8e-06 1, "" 9e-06 1, "10⁻⁵" 1e-05 0, "" 2e-05 1, "" 3.0000000000000004e-05 1, "" 4e-05 1, "" 5e-05 1, "" 6.000000000000001e-05 1, "" 7.000000000000001e-05 1, "" 8e-05 1, "" 9e-05 1, "10⁻⁴" 0.0001 0, "" 0.0002 1, "" 0.00030000000000000003 1, "" 0.0004 1, "" 0.0005 1, "" 0.0006000000000000001 1, "" 0.0007 1, "" 0.0008 1, "" 0.0009000000000000001 1, "10⁻³" 0.001 0, "" 0.002 1, "" 0.003 1, "" 0.004 1, "" 0.005 1, "" 0.006 1, "" 0.007 1, "" 0.008 1, "" 0.009000000000000001 1, "10⁻²" 0.01 0, "" 0.02 1, "" 0.03 1, "" 0.04 1, "" 0.05 1, "" 0.06 1, "" 0.07 1, "" 0.08 1, "" 0.09 1, "10⁻¹" 0.1 0, "" 0.2 1, "" 0.30000000000000004 1)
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
set label "guide: slope −0.55 (Thm 4.1)" at 9.344671e+02, 3.295226e-06 offset 0.4, 0 front tc rgb '#555555'
set label "guide: slope −1 (Thm 4.6)" at 9.344671e+02, 8.232612e-07 offset 0.4, 0 front tc rgb '#555555'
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
unset logscale y; set yrange [2.883859e-07:3.617027e-01]; set logscale y
set ylabel ""
set ytics ("" 3e-07 1, "" 4e-07 1, "" 5e-07 1, "" 6e-07 1, "" 7e-07 1, "" 8e-07 1, "" 9e-07 1, "10⁻⁶" 1e-06 0, "" 2e-06 1, "" 3e-06 1, "" 4e-06 1, "" 4.9999999999999996e-06 1, "" 6e-06 1, "" 7e-06 1, "" 8e-06 1, "" 9e-06 1, "10⁻⁵" 1e-05 0, "" 2e-05 1, "" 3.0000000000000004e-05 1, "" 4e-05 1, "" 5e-05 1, "" 6.000000000000001e-05 1, "" 7.000000000000001e-05 1, "" 8e-05 1, "" 9e-05 1, "10⁻⁴" 0.0001 0, "" 0.0002 1, "" 0.00030000000000000003 1, "" 0.0004 1, "" 0.0005 1, "" 0.0006000000000000001 1, "" 0.0007 1, "" 0.0008 1, "" 0.0009000000000000001 1, "10⁻³" 0.001 0, "" 0.002 1, "" 0.003 1, "" 0.004 1, "" 0.005 1, "" 0.006 1, "" 0.007 1, "" 0.008 1, "" 0.009000000000000001 1, "10⁻²" 0.01 0, "" 0.02 1, "" 0.03 1, "" 0.04 1, "" 0.05 1, "" 0.06 1, "" 0.07 1, "" 0.08 1, "" 0.09 1, "10⁻¹" 0.1 0, "" 0.2 1, "" 0.30000000000000004 1)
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
unset logscale y; set yrange [2.883859e-07:3.617027e-01]; set logscale y
set ylabel ""
set ytics ("" 3e-07 1, "" 4e-07 1, "" 5e-07 1, "" 6e-07 1, "" 7e-07 1, "" 8e-07 1, "" 9e-07 1, "10⁻⁶" 1e-06 0, "" 2e-06 1, "" 3e-06 1, "" 4e-06 1, "" 4.9999999999999996e-06 1, "" 6e-06 1, "" 7e-06 1, "" 8e-06 1, "" 9e-06 1, "10⁻⁵" 1e-05 0, "" 2e-05 1, "" 3.0000000000000004e-05 1, "" 4e-05 1, "" 5e-05 1, "" 6.000000000000001e-05 1, "" 7.000000000000001e-05 1, "" 8e-05 1, "" 9e-05 1, "10⁻⁴" 0.0001 0, "" 0.0002 1, "" 0.00030000000000000003 1, "" 0.0004 1, "" 0.0005 1, "" 0.0006000000000000001 1, "" 0.0007 1, "" 0.0008 1, "" 0.0009000000000000001 1, "10⁻³" 0.001 0, "" 0.002 1, "" 0.003 1, "" 0.004 1, "" 0.005 1, "" 0.006 1, "" 0.007 1, "" 0.008 1, "" 0.009000000000000001 1, "10⁻²" 0.01 0, "" 0.02 1, "" 0.03 1, "" 0.04 1, "" 0.05 1, "" 0.06 1, "" 0.07 1, "" 0.08 1, "" 0.09 1, "10⁻¹" 0.1 0, "" 0.2 1, "" 0.30000000000000004 1)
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
unset logscale y; set yrange [2.883859e-07:3.617027e-01]; set logscale y
set ylabel ""
set ytics ("" 3e-07 1, "" 4e-07 1, "" 5e-07 1, "" 6e-07 1, "" 7e-07 1, "" 8e-07 1, "" 9e-07 1, "10⁻⁶" 1e-06 0, "" 2e-06 1, "" 3e-06 1, "" 4e-06 1, "" 4.9999999999999996e-06 1, "" 6e-06 1, "" 7e-06 1, "" 8e-06 1, "" 9e-06 1, "10⁻⁵" 1e-05 0, "" 2e-05 1, "" 3.0000000000000004e-05 1, "" 4e-05 1, "" 5e-05 1, "" 6.000000000000001e-05 1, "" 7.000000000000001e-05 1, "" 8e-05 1, "" 9e-05 1, "10⁻⁴" 0.0001 0, "" 0.0002 1, "" 0.00030000000000000003 1, "" 0.0004 1, "" 0.0005 1, "" 0.0006000000000000001 1, "" 0.0007 1, "" 0.0008 1, "" 0.0009000000000000001 1, "10⁻³" 0.001 0, "" 0.002 1, "" 0.003 1, "" 0.004 1, "" 0.005 1, "" 0.006 1, "" 0.007 1, "" 0.008 1, "" 0.009000000000000001 1, "10⁻²" 0.01 0, "" 0.02 1, "" 0.03 1, "" 0.04 1, "" 0.05 1, "" 0.06 1, "" 0.07 1, "" 0.08 1, "" 0.09 1, "10⁻¹" 0.1 0, "" 0.2 1, "" 0.30000000000000004 1)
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
