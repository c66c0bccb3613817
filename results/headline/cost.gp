# Draws cost.svg, cost.pdf and cost.png. Restyle it as you like, and run: gnuplot cost.gp
# The next report overwrites this file, so keep your version under another name.

# Sizes are in inches. X and Y take a distance from the top left corner to the screen's coordinates.
width = 3.400
height = 3.505
X(inches) = inches / width
Y(inches) = 1 - inches / height
typeface = "DejaVu Sans,7"
floor_shade = "#ececec"

# Each row is x, y, and the two ends of y's band.
$panel1_curve1 << END
0.0137233 0.105943 0.105943 0.105943
0.0355712 0.0489686 0.0489686 0.0489686
0.0321427 0.0101674 0.0101674 0.0101674
0.0174313 0.00306722 0.00306722 0.00306722
0.017154 0.00120831 0.00120831 0.00120831
0.0188839 0.000537847 0.000537847 0.000537847
0.0202691 0.000255024 0.000255024 0.000255024
0.0307568 0.000125839 0.000125839 0.000125839
0.0326991 6.34162e-05 6.34162e-05 6.34162e-05
0.0913752 1.45521e-05 1.45521e-05 1.45521e-05
0.500955 3.86004e-06 3.86004e-06 3.86004e-06
2.49718 9.66246e-07 9.66246e-07 9.66246e-07
END
$panel1_curve2 << END
0.0260926 0.130047 0.130047 0.130047
0.0293559 0.0574445 0.0574445 0.0574445
0.0623663 0.0266056 0.0266056 0.0266056
0.0698348 0.0127726 0.0127726 0.0127726
0.121895 0.00555373 0.00555373 0.00555373
0.199776 0.00163089 0.00163089 0.00163089
0.48898 0.00208698 0.00208698 0.00208698
0.862817 0.00235287 0.00235287 0.00235287
END
$panel1_curve3 << END
0.00073581 0.0490953 0.0490953 0.0490953
0.00186908 0.0218455 0.0218455 0.0218455
0.00761609 0.0129762 0.0129762 0.0129762
0.0113788 0.00937376 0.00937376 0.00937376
0.0425104 0.00730762 0.00730762 0.00730762
0.236174 0.00571349 0.00571349 0.00571349
1.57052 0.00438117 0.00438117 0.00438117
10.7875 0.00348656 0.00348656 0.00348656
END
$panel1_curve4 << END
0.000712837 0.0491647 0.0491647 0.0491647
0.00191362 0.0217751 0.0217751 0.0217751
0.00760794 0.0128524 0.0128524 0.0128524
0.0108944 0.00936281 0.00936281 0.00936281
0.041613 0.00729503 0.00729503 0.00729503
0.255835 0.00569571 0.00569571 0.00569571
1.45383 0.00435374 0.00435374 0.00435374
12.3856 0.0034475 0.0034475 0.0034475
END
$panel1_curve5 << END
0.00452805 0.0523531 0.0523531 0.0523531
0.0119421 0.0223703 0.0223703 0.0223703
0.0587277 0.0135297 0.0135297 0.0135297
0.0882508 0.0105242 0.0105242 0.0105242
0.410076 0.00910858 0.00910858 0.00910858
1.48235 0.00745084 0.00745084 0.00745084
8.13182 0.00544298 0.00544298 0.00544298
62.2401 0.00408055 0.00408055 0.00408055
END
$panel1_curve6 << END
0.0038403 0.0455198 0.0455198 0.0455198
0.00347945 0.0206277 0.0206277 0.0206277
0.00286976 0.012762 0.012762 0.012762
0.00451199 0.00925475 0.00925475 0.00925475
0.0157128 0.00725281 0.00725281 0.00725281
0.0819954 0.00566609 0.00566609 0.00566609
0.699647 0.00434249 0.00434249 0.00434249
5.72929 0.00344315 0.00344315 0.00344315
END
$panel1_curve7 << END
0.000603488 0.0492337 0.0492337 0.0492337
0.00210074 0.0219399 0.0219399 0.0219399
0.0103394 0.0129854 0.0129854 0.0129854
0.0573957 0.0093706 0.0093706 0.0093706
0.31594 0.00731153 0.00731153 0.00731153
0.339701 0.00686458 0.00686458 0.00686458
0.46779 0.00573642 0.00573642 0.00573642
0.597197 0.00465035 0.00465035 0.00465035
0.990057 0.00383364 0.00383364 0.00383364
2.39819 0.003116 0.003116 0.003116
10.3298 0.00288075 0.00288075 0.00288075
37.9933 0.00289925 0.00289925 0.00289925
END
$panel1_curve8 << END
0.000286098 0.157664 0.157664 0.157664
0.000795888 0.119181 0.119181 0.119181
0.00209976 0.0957231 0.0957231 0.0957231
0.00516599 0.0761789 0.0761789 0.0761789
0.0134649 0.0615301 0.0615301 0.0615301
0.0326984 0.0493706 0.0493706 0.0493706
0.0761272 0.0387703 0.0387703 0.0387703
0.0956749 0.0310452 0.0310452 0.0310452
0.123292 0.0247981 0.0247981 0.0247981
0.293826 0.0155652 0.0155652 0.0155652
0.738426 0.0101257 0.0101257 0.0101257
END
$panel1_curve9 << END
0.000155272 0.147738 0.147738 0.147738
0.000363841 0.112382 0.112382 0.112382
0.00058946 0.0896559 0.0896559 0.0896559
0.00233018 0.0717564 0.0717564 0.0717564
0.0114077 0.0590625 0.0590625 0.0590625
0.0364157 0.046986 0.046986 0.046986
0.156166 0.0366958 0.0366958 0.0366958
0.294013 0.0300733 0.0300733 0.0300733
0.634717 0.0241062 0.0241062 0.0241062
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
set tmargin at screen Y(0.080); set bmargin at screen Y(2.380)
set label "excess risk" at screen X(0.080), graph 0.5 center rotate by 90
unset logscale x; set xrange [9.267720e-05:1.042772e+02]; set logscale x
set xlabel "seconds for a fit"
set xtics ("10⁻⁴" 0.0001 0, "" 0.0002 1, "" 0.00030000000000000003 1, "" 0.0004 1, "" 0.0005 1, "" 0.0006000000000000001 1, "" 0.0007 1, "" 0.0008 1, "" 0.0009000000000000001 1, "10⁻³" 0.001 0, "" 0.002 1, "" 0.003 1, "" 0.004 1, "" 0.005 1, "" 0.006 1, "" 0.007 1, "" 0.008 1, "" 0.009000000000000001 1, "10⁻²" 0.01 0, "" 0.02 1, "" 0.03 1, "" 0.04 1, "" 0.05 1, "" 0.06 1, "" 0.07 1, "" 0.08 1, "" 0.09 1, "10⁻¹" 0.1 0, "" 0.2 1, "" 0.30000000000000004 1, "" 0.4 1, "" 0.5 1, "" 0.6000000000000001 1, "" 0.7000000000000001 1, "" 0.8 1, "" 0.9 1, "10⁰" 1 0, "" 2 1, "" 3 1, "" 4 1, "" 5 1, "" 6 1, "" 7 1, "" 8 1, "" 9 1, "10¹" 10 0, "" 20 1, "" 30 1, "" 40 1, "" 50 1, "" 60 1, "" 70 1, "" 80 1, "" 90 1, "10²" 100 0)
unset logscale y; set yrange [5.978357e-07:2.548230e-01]; set logscale y
set ylabel ""
set ytics ("" 6e-07 1, "" 7e-07 1, "" 8e-07 1, "" 9e-07 1, "10⁻⁶" 1e-06 0, "" 2e-06 1, "" 3e-06 1, "" 4e-06 1, "" 4.9999999999999996e-06 1, "" 6e-06 1, "" 7e-06 1, "" 8e-06 1, "" 9e-06 1, "10⁻⁵" 1e-05 0, "" 2e-05 1, "" 3.0000000000000004e-05 1, "" 4e-05 1, "" 5e-05 1, "" 6.000000000000001e-05 1, "" 7.000000000000001e-05 1, "" 8e-05 1, "" 9e-05 1, "10⁻⁴" 0.0001 0, "" 0.0002 1, "" 0.00030000000000000003 1, "" 0.0004 1, "" 0.0005 1, "" 0.0006000000000000001 1, "" 0.0007 1, "" 0.0008 1, "" 0.0009000000000000001 1, "10⁻³" 0.001 0, "" 0.002 1, "" 0.003 1, "" 0.004 1, "" 0.005 1, "" 0.006 1, "" 0.007 1, "" 0.008 1, "" 0.009000000000000001 1, "10⁻²" 0.01 0, "" 0.02 1, "" 0.03 1, "" 0.04 1, "" 0.05 1, "" 0.06 1, "" 0.07 1, "" 0.08 1, "" 0.09 1, "10⁻¹" 0.1 0, "" 0.2 1)
set label "student" at screen X(0.300), Y(2.847)
set arrow from screen X(0.060), Y(2.847) to screen X(0.260), Y(2.847) nohead lc rgb '#d55e00' lw 1.3
set label '' at screen X(0.160), Y(2.847) point pt 7 ps marker_size lc rgb '#d55e00'
set label "plain" at screen X(1.980), Y(2.847)
set arrow from screen X(1.740), Y(2.847) to screen X(1.940), Y(2.847) nohead lc rgb '#0072b2' lw 1.3
set label '' at screen X(1.840), Y(2.847) point pt 5 ps marker_size lc rgb '#0072b2'
set label "NTK ridge" at screen X(0.300), Y(2.982)
set arrow from screen X(0.060), Y(2.982) to screen X(0.260), Y(2.982) nohead lc rgb '#009e73' lw 1.3
set label '' at screen X(0.160), Y(2.982) point pt 9 ps marker_size lc rgb '#009e73'
set label "arc-cosine ridge" at screen X(1.980), Y(2.982)
set arrow from screen X(1.740), Y(2.982) to screen X(1.940), Y(2.982) nohead lc rgb '#cc79a7' lw 1.3
set label '' at screen X(1.840), Y(2.982) point pt 13 ps marker_size lc rgb '#cc79a7'
set label "RBF ridge" at screen X(0.300), Y(3.117)
set arrow from screen X(0.060), Y(3.117) to screen X(0.260), Y(3.117) nohead lc rgb '#e69f00' lw 1.3
set label '' at screen X(0.160), Y(3.117) point pt 11 ps marker_size lc rgb '#e69f00'
set label "best-linear" at screen X(1.980), Y(3.117)
set arrow from screen X(1.740), Y(3.117) to screen X(1.940), Y(3.117) nohead lc rgb '#56b4e9' lw 1.3
set label '' at screen X(1.840), Y(3.117) point pt 6 ps marker_size lc rgb '#56b4e9'
set label "Nyström" at screen X(0.300), Y(3.252)
set arrow from screen X(0.060), Y(3.252) to screen X(0.260), Y(3.252) nohead lc rgb '#332288' lw 1.3
set label '' at screen X(0.160), Y(3.252) point pt 4 ps marker_size lc rgb '#332288'
set label "k-NN" at screen X(1.980), Y(3.252)
set arrow from screen X(1.740), Y(3.252) to screen X(1.940), Y(3.252) nohead lc rgb '#882255' lw 1.3
set label '' at screen X(1.840), Y(3.252) point pt 8 ps marker_size lc rgb '#882255'
set label "Nadaraya-Watson" at screen X(0.300), Y(3.387)
set arrow from screen X(0.060), Y(3.387) to screen X(0.260), Y(3.387) nohead lc rgb '#999933' lw 1.3
set label '' at screen X(0.160), Y(3.387) point pt 12 ps marker_size lc rgb '#999933'
plot $panel1_curve1 using 1:3:4 with filledcurves fc rgb '#d55e00' fs transparent solid 0.2 noborder, \
     $panel1_curve2 using 1:3:4 with filledcurves fc rgb '#0072b2' fs transparent solid 0.2 noborder, \
     $panel1_curve3 using 1:3:4 with filledcurves fc rgb '#009e73' fs transparent solid 0.2 noborder, \
     $panel1_curve4 using 1:3:4 with filledcurves fc rgb '#cc79a7' fs transparent solid 0.2 noborder, \
     $panel1_curve5 using 1:3:4 with filledcurves fc rgb '#e69f00' fs transparent solid 0.2 noborder, \
     $panel1_curve6 using 1:3:4 with filledcurves fc rgb '#56b4e9' fs transparent solid 0.2 noborder, \
     $panel1_curve7 using 1:3:4 with filledcurves fc rgb '#332288' fs transparent solid 0.2 noborder, \
     $panel1_curve8 using 1:3:4 with filledcurves fc rgb '#882255' fs transparent solid 0.2 noborder, \
     $panel1_curve9 using 1:3:4 with filledcurves fc rgb '#999933' fs transparent solid 0.2 noborder, \
     $panel1_curve9 using 1:2 with linespoints lc rgb '#999933' lw 1.3 pt 12 ps marker_size, \
     $panel1_curve8 using 1:2 with linespoints lc rgb '#882255' lw 1.3 pt 8 ps marker_size, \
     $panel1_curve7 using 1:2 with linespoints lc rgb '#332288' lw 1.3 pt 4 ps marker_size, \
     $panel1_curve6 using 1:2 with linespoints lc rgb '#56b4e9' lw 1.3 pt 6 ps marker_size, \
     $panel1_curve5 using 1:2 with linespoints lc rgb '#e69f00' lw 1.3 pt 11 ps marker_size, \
     $panel1_curve4 using 1:2 with linespoints lc rgb '#cc79a7' lw 1.3 pt 13 ps marker_size, \
     $panel1_curve3 using 1:2 with linespoints lc rgb '#009e73' lw 1.3 pt 9 ps marker_size, \
     $panel1_curve2 using 1:2 with linespoints lc rgb '#0072b2' lw 1.3 pt 5 ps marker_size, \
     $panel1_curve1 using 1:2 with linespoints lc rgb '#d55e00' lw 1.3 pt 7 ps marker_size

unset multiplot
unset output
}
