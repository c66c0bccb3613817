# Draws risk.svg, risk.pdf and risk.png. Restyle it as you like, and run: gnuplot risk.gp
# The next report overwrites this file, so keep your version under another name.

# Sizes are in inches. X and Y take a distance from the top left corner to the screen's coordinates.
width = 3.400
height = 3.910
X(inches) = inches / width
Y(inches) = 1 - inches / height
typeface = "DejaVu Sans,7"
floor_shade = "#ececec"

# Each row is x, y, and the two ends of y's band.
$panel1_curve1 << END
64 0.10598 0.0974475 0.115259
128 0.0489686 0.0445235 0.0538575
256 0.0101674 0.00873731 0.0118316
512 0.00306722 0.00285475 0.0032955
1024 0.00120831 0.00110297 0.00132371
2048 0.000537847 0.000506788 0.000570809
4096 0.000255024 0.000236884 0.000274553
8192 0.000125839 0.000116582 0.00013583
16384 6.34162e-05 5.9096e-05 6.80522e-05
65536 1.45521e-05 1.3641e-05 1.5524e-05
262144 3.86004e-06 3.60046e-06 4.13834e-06
1.04858e+06 9.66246e-07 8.87003e-07 1.05257e-06
END
$panel1_curve2 << END
64 0.130047 0.116096 0.145674
128 0.0574445 0.0530783 0.0621699
256 0.0266056 0.0238464 0.0296842
512 0.0127726 0.00966001 0.0168882
1024 0.00555373 0.00364998 0.00845044
2048 0.00163089 0.000846091 0.00314362
4096 0.00208698 0.00076519 0.00569203
8192 0.00235287 0.000994813 0.00556487
END
$panel1_curve3 << END
64 0.0490953 0.044728 0.0538891
128 0.0218455 0.0206102 0.0231549
256 0.0129762 0.0123574 0.013626
512 0.00937376 0.00913207 0.00962184
1024 0.00730762 0.00718781 0.00742942
2048 0.00571349 0.00562271 0.00580573
4096 0.00438117 0.00427916 0.00448561
8192 0.00348656 0.00328693 0.00369831
END
$panel1_curve4 << END
64 0.0502292 0.0502292 0.0502292
128 0.0228478 0.0228478 0.0228478
256 0.0132192 0.0132192 0.0132192
512 0.00944477 0.00944477 0.00944477
1024 0.00729493 0.00729493 0.00729493
2048 0.00567505 0.00567505 0.00567505
4096 0.00438142 0.00438142 0.00438142
8192 0.0034269 0.0034269 0.0034269
16384 0.00273881 0.00273881 0.00273881
65536 0.00178987 0.00178987 0.00178987
262144 0.00119017 0.00119017 0.00119017
1.04858e+06 0.00080539 0.00080539 0.00080539
END
$panel1_curve5 << END
64 0.0491647 0.0449229 0.0538071
128 0.0217751 0.0205429 0.0230812
256 0.0128524 0.0122663 0.0134665
512 0.00936281 0.00911317 0.0096193
1024 0.00729503 0.00717334 0.0074188
2048 0.00569571 0.0056077 0.0057851
4096 0.00435374 0.00425743 0.00445222
8192 0.0034475 0.00326917 0.00363556
END
$panel1_curve6 << END
64 0.0485275 0.0485275 0.0485275
128 0.0221018 0.0221018 0.0221018
256 0.0130357 0.0130357 0.0130357
512 0.00937674 0.00937674 0.00937674
1024 0.00726866 0.00726866 0.00726866
2048 0.00565263 0.00565263 0.00565263
4096 0.00435422 0.00435422 0.00435422
8192 0.00340232 0.00340232 0.00340232
16384 0.00272198 0.00272198 0.00272198
65536 0.00177699 0.00177699 0.00177699
262144 0.00118173 0.00118173 0.00118173
1.04858e+06 0.00079964 0.00079964 0.00079964
END
$panel1_curve7 << END
64 0.0523531 0.0477601 0.0573878
128 0.0223703 0.0212594 0.0235392
256 0.0135297 0.0129369 0.0141496
512 0.0105242 0.0102523 0.0108034
1024 0.00910858 0.0089972 0.00922133
2048 0.00745084 0.00726382 0.00764268
4096 0.00544298 0.00495704 0.00597655
8192 0.00408055 0.00270681 0.00615147
END
$panel1_curve8 << END
64 0.0491452 0.0491452 0.0491452
128 0.022411 0.022411 0.022411
256 0.0136028 0.0136028 0.0136028
512 0.0104374 0.0104374 0.0104374
1024 0.00910133 0.00910133 0.00910133
2048 0.00732939 0.00732939 0.00732939
4096 0.00535187 0.00535187 0.00535187
8192 0.00405212 0.00405212 0.00405212
16384 0.00336213 0.00336213 0.00336213
65536 0.00219937 0.00219937 0.00219937
262144 0.00146156 0.00146156 0.00146156
1.04858e+06 0.000977342 0.000977342 0.000977342
END
$panel1_curve9 << END
64 0.0455198 0.0416986 0.0496912
128 0.0206277 0.0196086 0.0216998
256 0.012762 0.0121753 0.0133769
512 0.00925475 0.00901383 0.0095021
1024 0.00725281 0.00713402 0.00737359
2048 0.00566609 0.00557898 0.00575456
4096 0.00434249 0.00424666 0.00444048
8192 0.00344315 0.00326653 0.00362933
END
$panel1_curve10 << END
64 0.0492337 0.0448482 0.0540481
128 0.0219399 0.0206995 0.0232548
256 0.0129854 0.012371 0.0136302
512 0.0093706 0.00912588 0.00962187
1024 0.00731153 0.00718977 0.00743535
2048 0.00619741 0.0061023 0.00629401
4096 0.00513621 0.00500895 0.0052667
8192 0.00420333 0.00412129 0.004287
16384 0.00361556 0.00352929 0.00370394
65536 0.00307999 0.00297971 0.00318364
262144 0.00287639 0.00212988 0.00388454
1.04858e+06 0.00289859 0.00279356 0.00300758
END
$panel1_curve11 << END
64 0.00255037 0.00255037 0.00255037
128 0.00255037 0.00255037 0.00255037
256 0.00255037 0.00255037 0.00255037
512 0.00255037 0.00255037 0.00255037
1024 0.00255037 0.00255037 0.00255037
2048 0.00255037 0.00255037 0.00255037
4096 0.00255037 0.00255037 0.00255037
8192 0.00255037 0.00255037 0.00255037
16384 0.00255037 0.00255037 0.00255037
65536 0.00255037 0.00255037 0.00255037
262144 0.00255037 0.00255037 0.00255037
1.04858e+06 0.00255037 0.00255037 0.00255037
END
$panel1_curve12 << END
64 0.157664 0.147356 0.168693
128 0.119181 0.113091 0.125599
256 0.0957231 0.0921672 0.0994163
512 0.0761789 0.0732338 0.0792424
1024 0.0615301 0.0598853 0.06322
2048 0.0493706 0.0482166 0.0505523
4096 0.0387703 0.0379422 0.0396164
8192 0.0310452 0.0305037 0.0315963
16384 0.0247981 0.024493 0.0251071
65536 0.0155652 0.0152896 0.0158458
262144 0.0101257 0.00990952 0.0103466
END
$panel1_curve13 << END
64 0.147738 0.138259 0.157867
128 0.112382 0.105918 0.11924
256 0.0896559 0.0860917 0.0933676
512 0.0717564 0.0691042 0.0745105
1024 0.0590625 0.0575879 0.0605748
2048 0.046986 0.0458871 0.0481112
4096 0.0366958 0.0354679 0.0379663
8192 0.0300733 0.0290791 0.0311015
16384 0.0241062 0.0226806 0.0256215
END
$panel1_curve14 << END
64 0.0467732 5.45454e-07 0.0467732
128 0.0216842 5.45454e-07 0.0216842
256 0.012913 5.45454e-07 0.012913
512 0.00933065 5.45454e-07 0.00933065
1024 0.00724903 5.45454e-07 0.00724903
2048 0.00564382 5.45454e-07 0.00564382
4096 0.00435016 5.45454e-07 0.00435016
8192 0.0034004 5.45454e-07 0.0034004
16384 0.00272109 5.45454e-07 0.00272109
65536 0.00177678 5.45454e-07 0.00177678
262144 0.00118168 5.45454e-07 0.00118168
1.04858e+06 0.000799629 5.45454e-07 0.000799629
END
$panel1_curve15 << END
64 0.015625 0.015625 0.015625
128 0.0078125 0.0078125 0.0078125
256 0.00390625 0.00390625 0.00390625
512 0.00195313 0.00195313 0.00195313
1024 0.000976563 0.000976563 0.000976563
2048 0.000488281 0.000488281 0.000488281
4096 0.000244141 0.000244141 0.000244141
8192 0.00012207 0.00012207 0.00012207
16384 6.10352e-05 6.10352e-05 6.10352e-05
65536 1.52588e-05 1.52588e-05 1.52588e-05
262144 3.8147e-06 3.8147e-06 3.8147e-06
1.04858e+06 9.53674e-07 9.53674e-07 9.53674e-07
END
$panel1_curve16 << END
73.3131 9.79692e-06 9.79692e-06 9.79692e-06
525.3 3.34659e-06 3.34659e-06 3.34659e-06
END
$panel1_curve17 << END
73.3131 6.60761e-06 6.60761e-06 6.60761e-06
525.3 9.22186e-07 9.22186e-07 9.22186e-07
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
set tmargin at screen Y(0.080); set bmargin at screen Y(2.380)
set label "excess risk" at screen X(0.080), graph 0.5 center rotate by 90
unset logscale x; set xrange [4.341134e+01:1.545883e+06]; set logscale x
set xlabel "sample size n"
set xtics ("" 50 1, "" 60 1, "" 70 1, "" 80 1, "" 90 1, "10²" 100 0, "" 200 1, "" 300 1, "" 400 1, "" 500 1, "" 600 1, "" 700 1, "" 800 1, "" 900 1, "10³" 1000 0, "" 2000 1, "" 3000 1, "" 4000 1, "" 5000 1, "" 6000 1, "" 7000 1, "" 8000 1, "" 9000 1, "10⁴" 10000 0, "" 20000 1, "" 30000 1, "" 40000 1, "" 50000 1, "" 60000 1, "" 70000 1, "" 80000 1, "" 90000 1, "10⁵" 100000 0, "" 200000 1, "" 300000 1, "" 400000 1, "" 500000 1, "" 600000 1, "" 700000 1, "" 800000 1, "" 900000 1, "10⁶" 1000000 0)
unset logscale y; set yrange [5.454539e-07:2.743240e-01]; set logscale y
set ylabel ""
set ytics ("" 6e-07 1, "" 7e-07 1, "" 8e-07 1, "" 9e-07 1, "10⁻⁶" 1e-06 0, "" 2e-06 1, "" 3e-06 1, "" 4e-06 1, "" 4.9999999999999996e-06 1, "" 6e-06 1, "" 7e-06 1, "" 8e-06 1, "" 9e-06 1, "10⁻⁵" 1e-05 0, "" 2e-05 1, "" 3.0000000000000004e-05 1, "" 4e-05 1, "" 5e-05 1, "" 6.000000000000001e-05 1, "" 7.000000000000001e-05 1, "" 8e-05 1, "" 9e-05 1, "10⁻⁴" 0.0001 0, "" 0.0002 1, "" 0.00030000000000000003 1, "" 0.0004 1, "" 0.0005 1, "" 0.0006000000000000001 1, "" 0.0007 1, "" 0.0008 1, "" 0.0009000000000000001 1, "10⁻³" 0.001 0, "" 0.002 1, "" 0.003 1, "" 0.004 1, "" 0.005 1, "" 0.006 1, "" 0.007 1, "" 0.008 1, "" 0.009000000000000001 1, "10⁻²" 0.01 0, "" 0.02 1, "" 0.03 1, "" 0.04 1, "" 0.05 1, "" 0.06 1, "" 0.07 1, "" 0.08 1, "" 0.09 1, "10⁻¹" 0.1 0, "" 0.2 1)
set label "student (α = 1.01)" at screen X(0.300), Y(2.847)
set arrow from screen X(0.060), Y(2.847) to screen X(0.260), Y(2.847) nohead lc rgb '#d55e00' lw 1.3
set label '' at screen X(0.160), Y(2.847) point pt 7 ps marker_size lc rgb '#d55e00'
set label "plain (α = 0.34)" at screen X(1.980), Y(2.847)
set arrow from screen X(1.740), Y(2.847) to screen X(1.940), Y(2.847) nohead lc rgb '#0072b2' lw 1.3
set label '' at screen X(1.840), Y(2.847) point pt 5 ps marker_size lc rgb '#0072b2'
set label "NTK ridge (α = 0.36)" at screen X(0.300), Y(2.982)
set arrow from screen X(0.060), Y(2.982) to screen X(0.260), Y(2.982) nohead lc rgb '#009e73' lw 1.3
set label '' at screen X(0.160), Y(2.982) point pt 9 ps marker_size lc rgb '#009e73'
set label "arc-cosine ridge (α = 0.36)" at screen X(1.980), Y(2.982)
set arrow from screen X(1.740), Y(2.982) to screen X(1.940), Y(2.982) nohead lc rgb '#cc79a7' lw 1.3
set label '' at screen X(1.840), Y(2.982) point pt 13 ps marker_size lc rgb '#cc79a7'
set label "RBF ridge (α = 0.39)" at screen X(0.300), Y(3.117)
set arrow from screen X(0.060), Y(3.117) to screen X(0.260), Y(3.117) nohead lc rgb '#e69f00' lw 1.3
set label '' at screen X(0.160), Y(3.117) point pt 11 ps marker_size lc rgb '#e69f00'
set label "best-linear (α = 0.36)" at screen X(1.980), Y(3.117)
set arrow from screen X(1.740), Y(3.117) to screen X(1.940), Y(3.117) nohead lc rgb '#56b4e9' lw 1.3
set label '' at screen X(1.840), Y(3.117) point pt 6 ps marker_size lc rgb '#56b4e9'
set label "Nyström, rank 1024 (α = 0.41)" at screen X(0.300), Y(3.252)
set arrow from screen X(0.060), Y(3.252) to screen X(0.260), Y(3.252) nohead lc rgb '#332288' lw 1.3
set label '' at screen X(0.160), Y(3.252) point pt 4 ps marker_size lc rgb '#332288'
set label "k-NN (α = 0.33)" at screen X(0.300), Y(3.387)
set arrow from screen X(0.060), Y(3.387) to screen X(0.260), Y(3.387) nohead lc rgb '#882255' lw 1.3
set label '' at screen X(0.160), Y(3.387) point pt 8 ps marker_size lc rgb '#882255'
set label "Nadaraya-Watson (α = 0.32)" at screen X(1.980), Y(3.387)
set arrow from screen X(1.740), Y(3.387) to screen X(1.940), Y(3.387) nohead lc rgb '#999933' lw 1.3
set label '' at screen X(1.840), Y(3.387) point pt 12 ps marker_size lc rgb '#999933'
set label "linear floor" at screen X(0.300), Y(3.522)
set arrow from screen X(0.060), Y(3.522) to screen X(0.260), Y(3.522) nohead lc rgb '#666666' lw 0.8
set object rect from screen X(0.060), Y(3.522) to screen X(0.260), Y(3.572) noclip fc rgb floor_shade fs solid noborder
set label "parametric limit v²md/n" at screen X(1.980), Y(3.522)
set arrow from screen X(1.740), Y(3.522) to screen X(1.940), Y(3.522) nohead lc rgb '#000000' lw 1.3 dt (1,4)
set label "Risk ∝ 1/nᵅ. Bands: 95% intervals. Dashed: predicted. Dotted," at screen X(0.060), Y(3.657) tc rgb '#555555'
set label "in colour: rank limit." at screen X(0.060), Y(3.792) tc rgb '#555555'
set label "slope −0.55 (Thm 4.1)" at 5.253004e+02, 3.346590e-06 offset 0.4, 0 front tc rgb '#555555'
set label "slope −1 (Thm 4.6)" at 5.253004e+02, 9.221855e-07 offset 0.4, 0 front tc rgb '#555555'
plot $panel1_curve14 using 1:3:4 with filledcurves fc rgb floor_shade fs solid noborder, \
     $panel1_curve1 using 1:3:4 with filledcurves fc rgb '#d55e00' fs transparent solid 0.2 noborder, \
     $panel1_curve2 using 1:3:4 with filledcurves fc rgb '#0072b2' fs transparent solid 0.2 noborder, \
     $panel1_curve3 using 1:3:4 with filledcurves fc rgb '#009e73' fs transparent solid 0.2 noborder, \
     $panel1_curve5 using 1:3:4 with filledcurves fc rgb '#cc79a7' fs transparent solid 0.2 noborder, \
     $panel1_curve7 using 1:3:4 with filledcurves fc rgb '#e69f00' fs transparent solid 0.2 noborder, \
     $panel1_curve9 using 1:3:4 with filledcurves fc rgb '#56b4e9' fs transparent solid 0.2 noborder, \
     $panel1_curve10 using 1:3:4 with filledcurves fc rgb '#332288' fs transparent solid 0.2 noborder, \
     $panel1_curve12 using 1:3:4 with filledcurves fc rgb '#882255' fs transparent solid 0.2 noborder, \
     $panel1_curve13 using 1:3:4 with filledcurves fc rgb '#999933' fs transparent solid 0.2 noborder, \
     $panel1_curve17 using 1:2 with lines lc rgb '#666666' lw 0.8, \
     $panel1_curve16 using 1:2 with lines lc rgb '#666666' lw 0.8, \
     $panel1_curve15 using 1:2 with lines lc rgb '#000000' lw 1.3 dt (1,4), \
     $panel1_curve14 using 1:2 with lines lc rgb '#666666' lw 0.8, \
     $panel1_curve13 using 1:2 with linespoints lc rgb '#999933' lw 1.3 pt 12 ps marker_size, \
     $panel1_curve12 using 1:2 with linespoints lc rgb '#882255' lw 1.3 pt 8 ps marker_size, \
     $panel1_curve11 using 1:2 with lines lc rgb '#332288' lw 1.3 dt (1,4), \
     $panel1_curve10 using 1:2 with linespoints lc rgb '#332288' lw 1.3 pt 4 ps marker_size, \
     $panel1_curve9 using 1:2 with linespoints lc rgb '#56b4e9' lw 1.3 pt 6 ps marker_size, \
     $panel1_curve8 using 1:2 with lines lc rgb '#e69f00' lw 1 dt (5,4), \
     $panel1_curve7 using 1:2 with linespoints lc rgb '#e69f00' lw 1.3 pt 11 ps marker_size, \
     $panel1_curve6 using 1:2 with lines lc rgb '#cc79a7' lw 1 dt (5,4), \
     $panel1_curve5 using 1:2 with linespoints lc rgb '#cc79a7' lw 1.3 pt 13 ps marker_size, \
     $panel1_curve4 using 1:2 with lines lc rgb '#009e73' lw 1 dt (5,4), \
     $panel1_curve3 using 1:2 with linespoints lc rgb '#009e73' lw 1.3 pt 9 ps marker_size, \
     $panel1_curve2 using 1:2 with linespoints lc rgb '#0072b2' lw 1.3 pt 5 ps marker_size, \
     $panel1_curve1 using 1:2 with linespoints lc rgb '#d55e00' lw 1.3 pt 7 ps marker_size

unset multiplot
unset output
}
