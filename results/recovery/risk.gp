# Draws risk.svg, risk.pdf and risk.png. Restyle it as you like, and run: gnuplot risk.gp
# Do that in a folder of your own: riskbench will not report here again while a changed file is in its way.

# Sizes are in inches. X and Y take a distance from the top left corner to the screen's coordinates.
width = 6.800
height = 6.285
X(inches) = inches / width
Y(inches) = 1 - inches / height
typeface = "DejaVu Sans,7"
floor_shade = "#ececec"

# Each row is x, y, and the two ends of y's band.
$panel1_curve1 << END
1 0.208995 0.0935593 0.466859
2 0.0245026 0.0137915 0.0435324
3 0.00523459 0.00385303 0.00711154
4 0.0039777 0.00295376 0.00535659
6 0.0018133 0.00143441 0.00229227
10 0.00126992 0.00102667 0.0015708
20 0.000572735 0.000469937 0.000698019
40 0.000264437 0.000207027 0.000337767
END
$panel1_curve2 << END
1 0.0530851 0.0530851 0.0530851
2 0.0145335 0.0145335 0.0145335
3 0.00870703 0.00870703 0.00870703
4 0.00646574 0.00646574 0.00646574
6 0.00448171 0.00448171 0.00448171
10 0.00296622 0.00296622 0.00296622
20 0.00176865 0.00176865 0.00176865
40 0.00108361 0.00108361 0.00108361
END
$panel1_curve3 << END
1 0.0584845 0.0511342 0.0668914
2 0.0160267 0.0146139 0.0175761
3 0.00886518 0.0083064 0.00946155
4 0.00644781 0.00624977 0.00665213
6 0.00451307 0.00438091 0.00464922
10 0.00298277 0.00293118 0.00303527
20 0.0017804 0.00175938 0.00180168
40 0.00108584 0.0010805 0.00109121
END
$panel1_curve4 << END
1 0.0584845 3.59178e-05 0.0584845
2 0.0160267 3.59178e-05 0.0160267
3 0.00886518 3.59178e-05 0.00886518
4 0.00644781 3.59178e-05 0.00644781
6 0.00451307 3.59178e-05 0.00451307
10 0.00298277 3.59178e-05 0.00298277
20 0.0017804 3.59178e-05 0.0017804
40 0.00108584 3.59178e-05 0.00108584
END
$panel1_curve5 << END
1 0.01 0.01 0.01
2 0.005 0.005 0.005
3 0.00333333 0.00333333 0.00333333
4 0.0025 0.0025 0.0025
6 0.00166667 0.00166667 0.00166667
10 0.001 0.001 0.001
20 0.0005 0.0005 0.0005
40 0.00025 0.00025 0.00025
END
$panel1_curve6 << END
1.053 0.00030122 0.00030122 0.00030122
1.99189 0.000202237 0.000202237 0.000202237
END
$panel1_curve7 << END
1.053 0.000168655 0.000168655 0.000168655
1.99189 8.91588e-05 8.91588e-05 8.91588e-05
END
$panel2_curve1 << END
1 0.105262 0.0774592 0.143045
2 0.0136977 0.0106337 0.0176445
3 0.00778573 0.00486999 0.0124472
4 0.00368598 0.00317638 0.00427734
6 0.00234161 0.001906 0.00287677
10 0.00119676 0.00104461 0.00137108
20 0.000499319 0.000443411 0.000562277
40 0.000256376 0.000226032 0.000290795
END
$panel2_curve2 << END
1 0.0350511 0.0350511 0.0350511
2 0.0140985 0.0140985 0.0140985
3 0.00978844 0.00978844 0.00978844
4 0.00790097 0.00790097 0.00790097
6 0.00605601 0.00605601 0.00605601
10 0.00446647 0.00446647 0.00446647
20 0.00303145 0.00303145 0.00303145
40 0.00210289 0.00210289 0.00210289
END
$panel2_curve3 << END
1 0.0376239 0.0355429 0.0398269
2 0.0142433 0.0138717 0.014625
3 0.0100098 0.00973975 0.0102873
4 0.00803479 0.00789871 0.00817322
6 0.00610706 0.00604398 0.0061708
10 0.00447427 0.00444635 0.00450237
20 0.00303594 0.003026 0.00304591
40 0.00210125 0.00209745 0.00210505
END
$panel2_curve4 << END
1 0.0376239 3.59178e-05 0.0376239
2 0.0142433 3.59178e-05 0.0142433
3 0.0100098 3.59178e-05 0.0100098
4 0.00803479 3.59178e-05 0.00803479
6 0.00610706 3.59178e-05 0.00610706
10 0.00447427 3.59178e-05 0.00447427
20 0.00303594 3.59178e-05 0.00303594
40 0.00210125 3.59178e-05 0.00210125
END
$panel2_curve5 << END
1 0.01 0.01 0.01
2 0.005 0.005 0.005
3 0.00333333 0.00333333 0.00333333
4 0.0025 0.0025 0.0025
6 0.00166667 0.00166667 0.00166667
10 0.001 0.001 0.001
20 0.0005 0.0005 0.0005
40 0.00025 0.00025 0.00025
END
$panel2_curve6 << END
1.053 0.00030122 0.00030122 0.00030122
1.99189 0.000207681 0.000207681 0.000207681
END
$panel2_curve7 << END
1.053 0.000168655 0.000168655 0.000168655
1.99189 8.91588e-05 8.91588e-05 8.91588e-05
END
$panel3_curve1 << END
1 0.0930388 0.0786783 0.11002
2 0.02093 0.0177906 0.0246233
3 0.00720074 0.00633816 0.0081807
4 0.00437719 0.00403233 0.00475154
6 0.00241421 0.00219692 0.00265298
10 0.00126101 0.00115568 0.00137595
20 0.000546074 0.000511801 0.000582643
40 0.000263412 0.000244564 0.000283711
END
$panel3_curve2 << END
1 0.0279483 0.0279483 0.0279483
2 0.0150781 0.0150781 0.0150781
3 0.0118449 0.0118449 0.0118449
4 0.0103339 0.0103339 0.0103339
6 0.00878076 0.00878076 0.00878076
10 0.00730988 0.00730988 0.00730988
20 0.00569381 0.00569381 0.00569381
40 0.0043887 0.0043887 0.0043887
END
$panel3_curve3 << END
1 0.028374 3.59178e-05 0.028374
2 0.0151341 3.59178e-05 0.0151341
3 0.0118625 3.59178e-05 0.0118625
4 0.0103554 3.59178e-05 0.0103554
6 0.00878884 3.59178e-05 0.00878884
10 0.00732038 3.59178e-05 0.00732038
20 0.00569381 3.59178e-05 0.00569381
40 0.0043887 3.59178e-05 0.0043887
END
$panel3_curve4 << END
1 0.028374 0.027997 0.0287561
2 0.0151341 0.015048 0.0152208
3 0.0118625 0.0118172 0.011908
4 0.0103554 0.010329 0.0103818
6 0.00878884 0.00877566 0.00880204
10 0.00732038 0.00731213 0.00732864
END
$panel3_curve5 << END
1 0.01 0.01 0.01
2 0.005 0.005 0.005
3 0.00333333 0.00333333 0.00333333
4 0.0025 0.0025 0.0025
6 0.00166667 0.00166667 0.00166667
10 0.001 0.001 0.001
20 0.0005 0.0005 0.0005
40 0.00025 0.00025 0.00025
END
$panel3_curve6 << END
1.053 0.00030122 0.00030122 0.00030122
1.99189 0.000212756 0.000212756 0.000212756
END
$panel3_curve7 << END
1.053 0.000168655 0.000168655 0.000168655
1.99189 8.91588e-05 8.91588e-05 8.91588e-05
END
$panel4_curve1 << END
1 0.0860777 0.0825825 0.0897208
2 0.0308754 0.0287688 0.0331363
3 0.00880511 0.00781197 0.0099245
4 0.00427181 0.00412168 0.0044274
6 0.00238489 0.00229852 0.0024745
10 0.00127707 0.00123275 0.001323
20 0.000570613 0.000550391 0.000591578
40 0.000280228 0.00027126 0.000289493
END
$panel4_curve2 << END
1 0.026758 0.026758 0.026758
2 0.0163082 0.0163082 0.0163082
3 0.0135252 0.0135252 0.0135252
4 0.012234 0.012234 0.012234
6 0.0109541 0.0109541 0.0109541
10 0.00981951 0.00981951 0.00981951
20 0.00857927 0.00857927 0.00857927
40 0.00732584 0.00732584 0.00732584
END
$panel4_curve3 << END
1 0.0267674 3.59178e-05 0.0267674
2 0.0163268 3.59178e-05 0.0163268
3 0.0135252 3.59178e-05 0.0135252
4 0.012234 3.59178e-05 0.012234
6 0.0109541 3.59178e-05 0.0109541
10 0.00981951 3.59178e-05 0.00981951
20 0.00857927 3.59178e-05 0.00857927
40 0.00732584 3.59178e-05 0.00732584
END
$panel4_curve4 << END
1 0.0267674 0.0266858 0.0268494
2 0.0163268 0.0163037 0.0163499
END
$panel4_curve5 << END
1 0.01 0.01 0.01
2 0.005 0.005 0.005
3 0.00333333 0.00333333 0.00333333
4 0.0025 0.0025 0.0025
6 0.00166667 0.00166667 0.00166667
10 0.001 0.001 0.001
20 0.0005 0.0005 0.0005
40 0.00025 0.00025 0.00025
END
$panel4_curve6 << END
1.053 0.00030122 0.00030122 0.00030122
1.99189 0.000215712 0.000215712 0.000215712
END
$panel4_curve7 << END
1.053 0.000168655 0.000168655 0.000168655
1.99189 8.91588e-05 8.91588e-05 8.91588e-05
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
set label "n / (m d)" at graph 0.5, screen Y(2.795) center
unset logscale x; set xrange [8.628062e-01:4.636035e+01]; set logscale x
set xlabel ""
set xtics ("" 0.9 1, "1" 1 0, "2" 2 0, "" 3 1, "" 4 1, "5" 5 0, "" 6 1, "" 7 1, "" 8 1, "" 9 1, "10" 10 0, "20" 20 0, "" 30 1, "" 40 1)
unset logscale y; set yrange [3.591748e-05:5.667298e-01]; set logscale y
set ylabel ""
set ytics ("" 4e-05 1, "" 5e-05 1, "" 6.000000000000001e-05 1, "" 7.000000000000001e-05 1, "" 8e-05 1, "" 9e-05 1, "10⁻⁴" 0.0001 0, "" 0.0002 1, "" 0.00030000000000000003 1, "" 0.0004 1, "" 0.0005 1, "" 0.0006000000000000001 1, "" 0.0007 1, "" 0.0008 1, "" 0.0009000000000000001 1, "10⁻³" 0.001 0, "" 0.002 1, "" 0.003 1, "" 0.004 1, "" 0.005 1, "" 0.006 1, "" 0.007 1, "" 0.008 1, "" 0.009000000000000001 1, "10⁻²" 0.01 0, "" 0.02 1, "" 0.03 1, "" 0.04 1, "" 0.05 1, "" 0.06 1, "" 0.07 1, "" 0.08 1, "" 0.09 1, "10⁻¹" 0.1 0, "" 0.2 1, "" 0.30000000000000004 1, "" 0.4 1, "" 0.5 1)
set label "d = 3" at screen X(1.910), Y(0.108) front center
set label "d = 5" at screen X(5.310), Y(0.108) front center
set label "d = 10" at screen X(1.910), Y(3.022) front center
set label "d = 20" at screen X(5.310), Y(3.022) front center
set label "student" at screen X(0.300), Y(5.897) front
set arrow from screen X(0.060), Y(5.897) to screen X(0.260), Y(5.897) nohead front lc rgb '#d55e00' lw 1.3
set label '' at screen X(0.160), Y(5.897) front point pt 7 ps marker_size lc rgb '#d55e00'
set label "linear floor, predicted" at screen X(2.527), Y(5.897) front
set arrow from screen X(2.287), Y(5.897) to screen X(2.487), Y(5.897) nohead front lc rgb '#000000' lw 1 dt (5,4)
set label "linear floor, measured" at screen X(4.753), Y(5.897) front
set arrow from screen X(4.513), Y(5.897) to screen X(4.713), Y(5.897) nohead front lc rgb '#000000' lw 1.3
set label '' at screen X(4.613), Y(5.897) front point pt 7 ps marker_size lc rgb '#000000'
set label "least squares, predicted: v²md/n" at screen X(0.300), Y(6.032) front
set arrow from screen X(0.060), Y(6.032) to screen X(0.260), Y(6.032) nohead front lc rgb '#000000' lw 1.3 dt (1,4)
set label "Markers: measured. Bands: 95% intervals." at screen X(0.060), Y(6.167) front tc rgb '#555555'
set label "guide: slope −0.62 (Thm 4.1)" at 1.991888e+00, 2.022373e-04 offset 0.4, 0 front tc rgb '#555555'
set label "guide: slope −1 (Thm 4.6)" at 1.991888e+00, 8.915876e-05 offset 0.4, 0 front tc rgb '#555555'
plot $panel1_curve4 using 1:3:4 with filledcurves fc rgb floor_shade fs solid noborder, \
     $panel1_curve1 using 1:3:4 with filledcurves fc rgb '#d55e00' fs transparent solid 0.2 noborder, \
     $panel1_curve3 using 1:3:4 with filledcurves fc rgb '#000000' fs transparent solid 0.2 noborder, \
     $panel1_curve7 using 1:2 with lines lc rgb '#666666' lw 0.8, \
     $panel1_curve6 using 1:2 with lines lc rgb '#666666' lw 0.8, \
     $panel1_curve5 using 1:2 with lines lc rgb '#000000' lw 1.3 dt (1,4), \
     $panel1_curve4 using 1:2 with lines lt nodraw, \
     $panel1_curve3 using 1:2 with linespoints lc rgb '#000000' lw 1.3 pt 7 ps marker_size, \
     $panel1_curve2 using 1:2 with lines lc rgb '#000000' lw 1 dt (5,4), \
     $panel1_curve1 using 1:2 with linespoints lc rgb '#d55e00' lw 1.3 pt 7 ps marker_size

unset label; unset arrow; unset object
set lmargin at screen X(3.920); set rmargin at screen X(6.700)
set tmargin at screen Y(0.215); set bmargin at screen Y(2.515)
set label "excess risk" at screen X(3.480), graph 0.5 center rotate by 90
set label "n / (m d)" at graph 0.5, screen Y(2.795) center
unset logscale x; set xrange [8.628062e-01:4.636035e+01]; set logscale x
set xlabel ""
set xtics ("" 0.9 1, "1" 1 0, "2" 2 0, "" 3 1, "" 4 1, "5" 5 0, "" 6 1, "" 7 1, "" 8 1, "" 9 1, "10" 10 0, "20" 20 0, "" 30 1, "" 40 1)
unset logscale y; set yrange [3.591748e-05:5.667298e-01]; set logscale y
set ylabel ""
set ytics ("" 4e-05 1, "" 5e-05 1, "" 6.000000000000001e-05 1, "" 7.000000000000001e-05 1, "" 8e-05 1, "" 9e-05 1, "10⁻⁴" 0.0001 0, "" 0.0002 1, "" 0.00030000000000000003 1, "" 0.0004 1, "" 0.0005 1, "" 0.0006000000000000001 1, "" 0.0007 1, "" 0.0008 1, "" 0.0009000000000000001 1, "10⁻³" 0.001 0, "" 0.002 1, "" 0.003 1, "" 0.004 1, "" 0.005 1, "" 0.006 1, "" 0.007 1, "" 0.008 1, "" 0.009000000000000001 1, "10⁻²" 0.01 0, "" 0.02 1, "" 0.03 1, "" 0.04 1, "" 0.05 1, "" 0.06 1, "" 0.07 1, "" 0.08 1, "" 0.09 1, "10⁻¹" 0.1 0, "" 0.2 1, "" 0.30000000000000004 1, "" 0.4 1, "" 0.5 1)
set label "guide: slope −0.58 (Thm 4.1)" at 1.991888e+00, 2.076807e-04 offset 0.4, 0 front tc rgb '#555555'
set label "guide: slope −1 (Thm 4.6)" at 1.991888e+00, 8.915876e-05 offset 0.4, 0 front tc rgb '#555555'
plot $panel2_curve4 using 1:3:4 with filledcurves fc rgb floor_shade fs solid noborder, \
     $panel2_curve1 using 1:3:4 with filledcurves fc rgb '#d55e00' fs transparent solid 0.2 noborder, \
     $panel2_curve3 using 1:3:4 with filledcurves fc rgb '#000000' fs transparent solid 0.2 noborder, \
     $panel2_curve7 using 1:2 with lines lc rgb '#666666' lw 0.8, \
     $panel2_curve6 using 1:2 with lines lc rgb '#666666' lw 0.8, \
     $panel2_curve5 using 1:2 with lines lc rgb '#000000' lw 1.3 dt (1,4), \
     $panel2_curve4 using 1:2 with lines lt nodraw, \
     $panel2_curve3 using 1:2 with linespoints lc rgb '#000000' lw 1.3 pt 7 ps marker_size, \
     $panel2_curve2 using 1:2 with lines lc rgb '#000000' lw 1 dt (5,4), \
     $panel2_curve1 using 1:2 with linespoints lc rgb '#d55e00' lw 1.3 pt 7 ps marker_size

unset label; unset arrow; unset object
set lmargin at screen X(0.520); set rmargin at screen X(3.300)
set tmargin at screen Y(3.130); set bmargin at screen Y(5.430)
set label "excess risk" at screen X(0.080), graph 0.5 center rotate by 90
set label "n / (m d)" at graph 0.5, screen Y(5.710) center
unset logscale x; set xrange [8.628062e-01:4.636035e+01]; set logscale x
set xlabel ""
set xtics ("" 0.9 1, "1" 1 0, "2" 2 0, "" 3 1, "" 4 1, "5" 5 0, "" 6 1, "" 7 1, "" 8 1, "" 9 1, "10" 10 0, "20" 20 0, "" 30 1, "" 40 1)
unset logscale y; set yrange [3.591748e-05:5.667298e-01]; set logscale y
set ylabel ""
set ytics ("" 4e-05 1, "" 5e-05 1, "" 6.000000000000001e-05 1, "" 7.000000000000001e-05 1, "" 8e-05 1, "" 9e-05 1, "10⁻⁴" 0.0001 0, "" 0.0002 1, "" 0.00030000000000000003 1, "" 0.0004 1, "" 0.0005 1, "" 0.0006000000000000001 1, "" 0.0007 1, "" 0.0008 1, "" 0.0009000000000000001 1, "10⁻³" 0.001 0, "" 0.002 1, "" 0.003 1, "" 0.004 1, "" 0.005 1, "" 0.006 1, "" 0.007 1, "" 0.008 1, "" 0.009000000000000001 1, "10⁻²" 0.01 0, "" 0.02 1, "" 0.03 1, "" 0.04 1, "" 0.05 1, "" 0.06 1, "" 0.07 1, "" 0.08 1, "" 0.09 1, "10⁻¹" 0.1 0, "" 0.2 1, "" 0.30000000000000004 1, "" 0.4 1, "" 0.5 1)
set label "guide: slope −0.55 (Thm 4.1)" at 1.991888e+00, 2.127562e-04 offset 0.4, 0 front tc rgb '#555555'
set label "guide: slope −1 (Thm 4.6)" at 1.991888e+00, 8.915876e-05 offset 0.4, 0 front tc rgb '#555555'
plot $panel3_curve3 using 1:3:4 with filledcurves fc rgb floor_shade fs solid noborder, \
     $panel3_curve1 using 1:3:4 with filledcurves fc rgb '#d55e00' fs transparent solid 0.2 noborder, \
     $panel3_curve4 using 1:3:4 with filledcurves fc rgb '#000000' fs transparent solid 0.2 noborder, \
     $panel3_curve7 using 1:2 with lines lc rgb '#666666' lw 0.8, \
     $panel3_curve6 using 1:2 with lines lc rgb '#666666' lw 0.8, \
     $panel3_curve5 using 1:2 with lines lc rgb '#000000' lw 1.3 dt (1,4), \
     $panel3_curve4 using 1:2 with linespoints lc rgb '#000000' lw 1.3 pt 7 ps marker_size, \
     $panel3_curve3 using 1:2 with lines lt nodraw, \
     $panel3_curve2 using 1:2 with lines lc rgb '#000000' lw 1 dt (5,4), \
     $panel3_curve1 using 1:2 with linespoints lc rgb '#d55e00' lw 1.3 pt 7 ps marker_size

unset label; unset arrow; unset object
set lmargin at screen X(3.920); set rmargin at screen X(6.700)
set tmargin at screen Y(3.130); set bmargin at screen Y(5.430)
set label "excess risk" at screen X(3.480), graph 0.5 center rotate by 90
set label "n / (m d)" at graph 0.5, screen Y(5.710) center
unset logscale x; set xrange [8.628062e-01:4.636035e+01]; set logscale x
set xlabel ""
set xtics ("" 0.9 1, "1" 1 0, "2" 2 0, "" 3 1, "" 4 1, "5" 5 0, "" 6 1, "" 7 1, "" 8 1, "" 9 1, "10" 10 0, "20" 20 0, "" 30 1, "" 40 1)
unset logscale y; set yrange [3.591748e-05:5.667298e-01]; set logscale y
set ylabel ""
set ytics ("" 4e-05 1, "" 5e-05 1, "" 6.000000000000001e-05 1, "" 7.000000000000001e-05 1, "" 8e-05 1, "" 9e-05 1, "10⁻⁴" 0.0001 0, "" 0.0002 1, "" 0.00030000000000000003 1, "" 0.0004 1, "" 0.0005 1, "" 0.0006000000000000001 1, "" 0.0007 1, "" 0.0008 1, "" 0.0009000000000000001 1, "10⁻³" 0.001 0, "" 0.002 1, "" 0.003 1, "" 0.004 1, "" 0.005 1, "" 0.006 1, "" 0.007 1, "" 0.008 1, "" 0.009000000000000001 1, "10⁻²" 0.01 0, "" 0.02 1, "" 0.03 1, "" 0.04 1, "" 0.05 1, "" 0.06 1, "" 0.07 1, "" 0.08 1, "" 0.09 1, "10⁻¹" 0.1 0, "" 0.2 1, "" 0.30000000000000004 1, "" 0.4 1, "" 0.5 1)
set label "guide: slope −0.52 (Thm 4.1)" at 1.991888e+00, 2.157120e-04 offset 0.4, 0 front tc rgb '#555555'
set label "guide: slope −1 (Thm 4.6)" at 1.991888e+00, 8.915876e-05 offset 0.4, 0 front tc rgb '#555555'
plot $panel4_curve3 using 1:3:4 with filledcurves fc rgb floor_shade fs solid noborder, \
     $panel4_curve1 using 1:3:4 with filledcurves fc rgb '#d55e00' fs transparent solid 0.2 noborder, \
     $panel4_curve4 using 1:3:4 with filledcurves fc rgb '#000000' fs transparent solid 0.2 noborder, \
     $panel4_curve7 using 1:2 with lines lc rgb '#666666' lw 0.8, \
     $panel4_curve6 using 1:2 with lines lc rgb '#666666' lw 0.8, \
     $panel4_curve5 using 1:2 with lines lc rgb '#000000' lw 1.3 dt (1,4), \
     $panel4_curve4 using 1:2 with linespoints lc rgb '#000000' lw 1.3 pt 7 ps marker_size, \
     $panel4_curve3 using 1:2 with lines lt nodraw, \
     $panel4_curve2 using 1:2 with lines lc rgb '#000000' lw 1 dt (5,4), \
     $panel4_curve1 using 1:2 with linespoints lc rgb '#d55e00' lw 1.3 pt 7 ps marker_size

unset multiplot
unset output
}
