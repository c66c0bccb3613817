# Draws time.svg, time.pdf and time.png. Restyle it as you like, and run: gnuplot time.gp
# Do that in a folder of your own: riskbench will not report here again while a changed file is in its way.

# Sizes are in inches. X and Y take a distance from the top left corner to the screen's coordinates.
width = 10.200
height = 3.505
X(inches) = inches / width
Y(inches) = 1 - inches / height
typeface = "DejaVu Sans,7"
floor_shade = "#ececec"

# Each row is x, y, and the two ends of y's band.
$panel1_curve1 << END
256 0.00277426 0.00276773 0.00278079
2048 0.036538 0.034947 0.0381291
END
$panel1_curve2 << END
256 0.729225 0.726584 0.731865
2048 3.87006 3.8279 3.91222
END
$panel1_curve3 << END
256 4.25841e-05 4.2423e-05 4.27453e-05
2048 0.000114138 0.000113191 0.000115084
END
$panel1_curve4 << END
256 0.000421598 0.000419821 0.000423376
2048 0.0235069 0.0235062 0.0235077
END
$panel1_curve5 << END
256 0.000113414 0.000112922 0.000113906
2048 0.000618375 0.00061732 0.00061943
END
$panel1_curve6 << END
256 0.0165954 0.0165855 0.0166054
2048 0.0725984 0.06642 0.0787768
END
$panel1_curve7 << END
256 0.052153 0.0516573 0.0526488
2048 0.51531 0.491252 0.539368
END
$panel1_curve8 << END
256 2.20434e-05 2.19889e-05 2.2098e-05
2048 0.00013702 0.000136737 0.000137304
END
$panel1_curve9 << END
256 0.0439262 0.0430837 0.0447687
2048 0.0471809 0.0471564 0.0472055
END
$panel1_curve10 << END
256 0.00699193 0.00651643 0.00746742
2048 0.96155 0.958824 0.964276
END
$panel1_curve11 << END
256 0.00849371 0.00844692 0.0085405
2048 0.143042 0.141003 0.145081
END
$panel1_curve12 << END
256 0.00596362 0.00595264 0.00597461
2048 0.226092 0.223085 0.229098
END
$panel1_curve13 << END
256 0.00398375 0.00397697 0.00399052
2048 0.65023 0.648261 0.652199
END
$panel1_curve14 << END
256 0.0127045 0.0125909 0.0128181
2048 0.00457189 0.00456833 0.00457545
END
$panel1_curve15 << END
256 0.000165032 0.000164718 0.000165346
2048 0.00708616 0.0070697 0.00710263
END
$panel2_curve1 << END
256 0.00289676 0.0028817 0.00291182
2048 0.0231154 0.0231017 0.0231291
END
$panel2_curve2 << END
256 0.000308066 0.000305875 0.000310257
2048 0.00289171 0.00286371 0.0029197
END
$panel2_curve3 << END
256 0.00211143 0.0021074 0.00211545
2048 0.00408173 0.00407445 0.00408901
END
$panel2_curve4 << END
256 0.000498103 0.000496271 0.000499935
2048 0.00314234 0.0031413 0.00314338
END
$panel2_curve5 << END
256 0.0130387 0.0129586 0.0131187
2048 0.0690686 0.0689547 0.0691825
END
$panel2_curve6 << END
256 0.000290646 0.000289317 0.000291974
2048 0.000298217 0.000296817 0.000299617
END
$panel2_curve7 << END
256 0.000363398 0.000354695 0.0003721
2048 0.00255092 0.00254684 0.00255499
END
$panel2_curve8 << END
256 0.000449816 0.000442487 0.000457146
2048 0.00265117 0.00265061 0.00265174
END
$panel2_curve9 << END
256 5.95292e-05 5.93062e-05 5.97522e-05
2048 6.10075e-05 5.93821e-05 6.26328e-05
END
$panel2_curve10 << END
256 0.00141955 0.00141573 0.00142337
2048 0.012443 0.012042 0.0128441
END
$panel2_curve11 << END
256 0.00570502 0.00567856 0.00573147
2048 0.00571712 0.00569709 0.00573716
END
$panel2_curve12 << END
256 0.000359116 0.000357162 0.000361071
2048 0.00261828 0.00261699 0.00261958
END
$panel2_curve13 << END
256 0.000520943 0.000519665 0.00052222
2048 0.00325858 0.00325414 0.00326302
END
$panel2_curve14 << END
256 4.5009e-05 4.47392e-05 4.52787e-05
2048 4.64022e-05 4.62513e-05 4.65531e-05
END
$panel2_curve15 << END
256 0.000520468 0.000519312 0.000521624
2048 0.00117414 0.00117322 0.00117505
END
$panel3_curve1 << END
256 0.00297674 0.00297218 0.0029813
2048 0.0501329 0.0354619 0.0648039
END
$panel3_curve2 << END
256 0.52559 0.521725 0.529456
2048 3.90934 3.7956 4.02307
END
$panel3_curve3 << END
256 0.000673326 0.000669094 0.000677558
2048 0.00549029 0.00540008 0.00558049
END
$panel3_curve4 << END
256 0.00620261 0.00620078 0.00620444
2048 0.0475615 0.0465011 0.048622
END
$panel3_curve5 << END
256 0.00543528 0.0054302 0.00544037
2048 0.45997 0.459204 0.460736
END
$panel3_curve6 << END
256 0.0542107 0.0539053 0.0545161
2048 0.302876 0.301949 0.303804
END
$panel3_curve7 << END
256 0.117883 0.117524 0.118242
2048 1.69517 1.62671 1.76362
END
$panel3_curve8 << END
256 0.00028409 0.000281372 0.000286808
2048 0.0166965 0.0165135 0.0168794
END
$panel3_curve9 << END
256 0.435484 0.433554 0.437414
2048 0.426461 0.425582 0.427339
END
$panel3_curve10 << END
256 0.00807956 0.00791149 0.00824764
2048 1.10074 0.967817 1.23366
END
$panel3_curve11 << END
256 0.00802496 0.00741415 0.00863578
2048 0.143759 0.143618 0.143899
END
$panel3_curve12 << END
256 0.0653787 0.0651717 0.0655857
2048 1.94251 1.94061 1.94441
END
$panel3_curve13 << END
256 0.0078565 0.00759734 0.00811566
2048 0.7084 0.700468 0.716332
END
$panel3_curve14 << END
256 0.0242687 0.0242081 0.0243293
2048 0.00452161 0.00449937 0.00454385
END
$panel3_curve15 << END
256 0.00904046 0.00898353 0.0090974
2048 0.138799 0.138617 0.138982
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
set output "time." . format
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
set label "seconds" at screen X(0.080), graph 0.5 center rotate by 90
set label "sample size n" at graph 0.5, screen Y(2.795) center
unset logscale x; set xrange [2.355657e+02:2.225655e+03]; set logscale x
set xlabel ""
set xtics ("" 300 1, "" 400 1, "500" 500 0, "" 600 1, "" 700 1, "" 800 1, "" 900 1, "1000" 1000 0, "2000" 2000 0)
unset logscale y; set yrange [1.355784e-05:6.345062e+00]; set logscale y
set ylabel ""
set ytics ("" 2e-05 1, "" 3.0000000000000004e-05 1, "" 4e-05 1, "" 5e-05 1, "" 6.000000000000001e-05 1, "" 7.000000000000001e-05 1, "" 8e-05 1, "" 9e-05 1, "10⁻⁴" 0.0001 0, "" 0.0002 1, "" 0.00030000000000000003 1, "" 0.0004 1, "" 0.0005 1, "" 0.0006000000000000001 1, "" 0.0007 1, "" 0.0008 1, "" 0.0009000000000000001 1, "10⁻³" 0.001 0, "" 0.002 1, "" 0.003 1, "" 0.004 1, "" 0.005 1, "" 0.006 1, "" 0.007 1, "" 0.008 1, "" 0.009000000000000001 1, "10⁻²" 0.01 0, "" 0.02 1, "" 0.03 1, "" 0.04 1, "" 0.05 1, "" 0.06 1, "" 0.07 1, "" 0.08 1, "" 0.09 1, "10⁻¹" 0.1 0, "" 0.2 1, "" 0.30000000000000004 1, "" 0.4 1, "" 0.5 1, "" 0.6000000000000001 1, "" 0.7000000000000001 1, "" 0.8 1, "" 0.9 1, "10⁰" 1 0, "" 2 1, "" 3 1, "" 4 1, "" 5 1, "" 6 1)
set label "fit at fixed options, d = 10" at screen X(1.910), Y(0.108) front center
set label "4096 predictions, d = 10" at screen X(5.310), Y(0.108) front center
set label "tuned fit, d = 10" at screen X(8.710), Y(0.108) front center
set label "best-linear" at screen X(0.300), Y(2.982) front
set arrow from screen X(0.060), Y(2.982) to screen X(0.260), Y(2.982) nohead front lc rgb '#d55e00' lw 1.3
set label '' at screen X(0.160), Y(2.982) front point pt 7 ps marker_size lc rgb '#d55e00'
set label "index" at screen X(1.980), Y(2.982) front
set arrow from screen X(1.740), Y(2.982) to screen X(1.940), Y(2.982) nohead front lc rgb '#0072b2' lw 1.3
set label '' at screen X(1.840), Y(2.982) front point pt 5 ps marker_size lc rgb '#0072b2'
set label "knn" at screen X(3.660), Y(2.982) front
set arrow from screen X(3.420), Y(2.982) to screen X(3.620), Y(2.982) nohead front lc rgb '#009e73' lw 1.3
set label '' at screen X(3.520), Y(2.982) front point pt 9 ps marker_size lc rgb '#009e73'
set label "krr" at screen X(5.340), Y(2.982) front
set arrow from screen X(5.100), Y(2.982) to screen X(5.300), Y(2.982) nohead front lc rgb '#cc79a7' lw 1.3
set label '' at screen X(5.200), Y(2.982) front point pt 13 ps marker_size lc rgb '#cc79a7'
set label "local-linear" at screen X(7.020), Y(2.982) front
set arrow from screen X(6.780), Y(2.982) to screen X(6.980), Y(2.982) nohead front lc rgb '#e69f00' lw 1.3
set label '' at screen X(6.880), Y(2.982) front point pt 11 ps marker_size lc rgb '#e69f00'
set label "mlp" at screen X(8.700), Y(2.982) front
set arrow from screen X(8.460), Y(2.982) to screen X(8.660), Y(2.982) nohead front lc rgb '#56b4e9' lw 1.3
set label '' at screen X(8.560), Y(2.982) front point pt 6 ps marker_size lc rgb '#56b4e9'
set label "mlp-rfm" at screen X(0.300), Y(3.117) front
set arrow from screen X(0.060), Y(3.117) to screen X(0.260), Y(3.117) nohead front lc rgb '#332288' lw 1.3
set label '' at screen X(0.160), Y(3.117) front point pt 4 ps marker_size lc rgb '#332288'
set label "nadaraya-watson" at screen X(1.980), Y(3.117) front
set arrow from screen X(1.740), Y(3.117) to screen X(1.940), Y(3.117) nohead front lc rgb '#882255' lw 1.3
set label '' at screen X(1.840), Y(3.117) front point pt 8 ps marker_size lc rgb '#882255'
set label "network" at screen X(3.660), Y(3.117) front
set arrow from screen X(3.420), Y(3.117) to screen X(3.620), Y(3.117) nohead front lc rgb '#999933' lw 1.3
set label '' at screen X(3.520), Y(3.117) front point pt 12 ps marker_size lc rgb '#999933'
set label "nystrom" at screen X(5.340), Y(3.117) front
set arrow from screen X(5.100), Y(3.117) to screen X(5.300), Y(3.117) nohead front lc rgb '#117733' lw 1.3
set label '' at screen X(5.200), Y(3.117) front point pt 10 ps marker_size lc rgb '#117733'
set label "random-features" at screen X(7.020), Y(3.117) front
set arrow from screen X(6.780), Y(3.117) to screen X(6.980), Y(3.117) nohead front lc rgb '#777777' lw 1.3
set label '' at screen X(6.880), Y(3.117) front point pt 7 ps marker_size lc rgb '#777777'
set label "rfm" at screen X(8.700), Y(3.117) front
set arrow from screen X(8.460), Y(3.117) to screen X(8.660), Y(3.117) nohead front lc rgb '#aa4499' lw 1.3
set label '' at screen X(8.560), Y(3.117) front point pt 5 ps marker_size lc rgb '#aa4499'
set label "spectral" at screen X(0.300), Y(3.252) front
set arrow from screen X(0.060), Y(3.252) to screen X(0.260), Y(3.252) nohead front lc rgb '#44aa99' lw 1.3
set label '' at screen X(0.160), Y(3.252) front point pt 9 ps marker_size lc rgb '#44aa99'
set label "student" at screen X(1.980), Y(3.252) front
set arrow from screen X(1.740), Y(3.252) to screen X(1.940), Y(3.252) nohead front lc rgb '#d55e00' lw 1.3
set label '' at screen X(1.840), Y(3.252) front point pt 13 ps marker_size lc rgb '#d55e00'
set label "total-variation" at screen X(3.660), Y(3.252) front
set arrow from screen X(3.420), Y(3.252) to screen X(3.620), Y(3.252) nohead front lc rgb '#0072b2' lw 1.3
set label '' at screen X(3.520), Y(3.252) front point pt 11 ps marker_size lc rgb '#0072b2'
set label "Markers: median times. Bands: the least to the most of the repetitions." at screen X(0.060), Y(3.388) front tc rgb '#555555'
plot $panel1_curve1 using 1:3:4 with filledcurves fc rgb '#d55e00' fs transparent solid 0.1 noborder, \
     $panel1_curve2 using 1:3:4 with filledcurves fc rgb '#0072b2' fs transparent solid 0.1 noborder, \
     $panel1_curve3 using 1:3:4 with filledcurves fc rgb '#009e73' fs transparent solid 0.1 noborder, \
     $panel1_curve4 using 1:3:4 with filledcurves fc rgb '#cc79a7' fs transparent solid 0.1 noborder, \
     $panel1_curve5 using 1:3:4 with filledcurves fc rgb '#e69f00' fs transparent solid 0.1 noborder, \
     $panel1_curve6 using 1:3:4 with filledcurves fc rgb '#56b4e9' fs transparent solid 0.1 noborder, \
     $panel1_curve7 using 1:3:4 with filledcurves fc rgb '#332288' fs transparent solid 0.1 noborder, \
     $panel1_curve8 using 1:3:4 with filledcurves fc rgb '#882255' fs transparent solid 0.1 noborder, \
     $panel1_curve9 using 1:3:4 with filledcurves fc rgb '#999933' fs transparent solid 0.1 noborder, \
     $panel1_curve10 using 1:3:4 with filledcurves fc rgb '#117733' fs transparent solid 0.1 noborder, \
     $panel1_curve11 using 1:3:4 with filledcurves fc rgb '#777777' fs transparent solid 0.1 noborder, \
     $panel1_curve12 using 1:3:4 with filledcurves fc rgb '#aa4499' fs transparent solid 0.1 noborder, \
     $panel1_curve13 using 1:3:4 with filledcurves fc rgb '#44aa99' fs transparent solid 0.1 noborder, \
     $panel1_curve14 using 1:3:4 with filledcurves fc rgb '#d55e00' fs transparent solid 0.1 noborder, \
     $panel1_curve15 using 1:3:4 with filledcurves fc rgb '#0072b2' fs transparent solid 0.1 noborder, \
     $panel1_curve15 using 1:2 with linespoints lc rgb '#0072b2' lw 1.3 pt 11 ps marker_size, \
     $panel1_curve14 using 1:2 with linespoints lc rgb '#d55e00' lw 1.3 pt 13 ps marker_size, \
     $panel1_curve13 using 1:2 with linespoints lc rgb '#44aa99' lw 1.3 pt 9 ps marker_size, \
     $panel1_curve12 using 1:2 with linespoints lc rgb '#aa4499' lw 1.3 pt 5 ps marker_size, \
     $panel1_curve11 using 1:2 with linespoints lc rgb '#777777' lw 1.3 pt 7 ps marker_size, \
     $panel1_curve10 using 1:2 with linespoints lc rgb '#117733' lw 1.3 pt 10 ps marker_size, \
     $panel1_curve9 using 1:2 with linespoints lc rgb '#999933' lw 1.3 pt 12 ps marker_size, \
     $panel1_curve8 using 1:2 with linespoints lc rgb '#882255' lw 1.3 pt 8 ps marker_size, \
     $panel1_curve7 using 1:2 with linespoints lc rgb '#332288' lw 1.3 pt 4 ps marker_size, \
     $panel1_curve6 using 1:2 with linespoints lc rgb '#56b4e9' lw 1.3 pt 6 ps marker_size, \
     $panel1_curve5 using 1:2 with linespoints lc rgb '#e69f00' lw 1.3 pt 11 ps marker_size, \
     $panel1_curve4 using 1:2 with linespoints lc rgb '#cc79a7' lw 1.3 pt 13 ps marker_size, \
     $panel1_curve3 using 1:2 with linespoints lc rgb '#009e73' lw 1.3 pt 9 ps marker_size, \
     $panel1_curve2 using 1:2 with linespoints lc rgb '#0072b2' lw 1.3 pt 5 ps marker_size, \
     $panel1_curve1 using 1:2 with linespoints lc rgb '#d55e00' lw 1.3 pt 7 ps marker_size

unset label; unset arrow; unset object
set lmargin at screen X(3.920); set rmargin at screen X(6.700)
set tmargin at screen Y(0.215); set bmargin at screen Y(2.515)
set label "seconds" at screen X(3.480), graph 0.5 center rotate by 90
set label "sample size n" at graph 0.5, screen Y(2.795) center
unset logscale x; set xrange [2.355657e+02:2.225655e+03]; set logscale x
set xlabel ""
set xtics ("" 300 1, "" 400 1, "500" 500 0, "" 600 1, "" 700 1, "" 800 1, "" 900 1, "1000" 1000 0, "2000" 2000 0)
unset logscale y; set yrange [1.355784e-05:6.345062e+00]; set logscale y
set ylabel ""
set ytics ("" 2e-05 1, "" 3.0000000000000004e-05 1, "" 4e-05 1, "" 5e-05 1, "" 6.000000000000001e-05 1, "" 7.000000000000001e-05 1, "" 8e-05 1, "" 9e-05 1, "10⁻⁴" 0.0001 0, "" 0.0002 1, "" 0.00030000000000000003 1, "" 0.0004 1, "" 0.0005 1, "" 0.0006000000000000001 1, "" 0.0007 1, "" 0.0008 1, "" 0.0009000000000000001 1, "10⁻³" 0.001 0, "" 0.002 1, "" 0.003 1, "" 0.004 1, "" 0.005 1, "" 0.006 1, "" 0.007 1, "" 0.008 1, "" 0.009000000000000001 1, "10⁻²" 0.01 0, "" 0.02 1, "" 0.03 1, "" 0.04 1, "" 0.05 1, "" 0.06 1, "" 0.07 1, "" 0.08 1, "" 0.09 1, "10⁻¹" 0.1 0, "" 0.2 1, "" 0.30000000000000004 1, "" 0.4 1, "" 0.5 1, "" 0.6000000000000001 1, "" 0.7000000000000001 1, "" 0.8 1, "" 0.9 1, "10⁰" 1 0, "" 2 1, "" 3 1, "" 4 1, "" 5 1, "" 6 1)
plot $panel2_curve1 using 1:3:4 with filledcurves fc rgb '#d55e00' fs transparent solid 0.1 noborder, \
     $panel2_curve2 using 1:3:4 with filledcurves fc rgb '#0072b2' fs transparent solid 0.1 noborder, \
     $panel2_curve3 using 1:3:4 with filledcurves fc rgb '#009e73' fs transparent solid 0.1 noborder, \
     $panel2_curve4 using 1:3:4 with filledcurves fc rgb '#cc79a7' fs transparent solid 0.1 noborder, \
     $panel2_curve5 using 1:3:4 with filledcurves fc rgb '#e69f00' fs transparent solid 0.1 noborder, \
     $panel2_curve6 using 1:3:4 with filledcurves fc rgb '#56b4e9' fs transparent solid 0.1 noborder, \
     $panel2_curve7 using 1:3:4 with filledcurves fc rgb '#332288' fs transparent solid 0.1 noborder, \
     $panel2_curve8 using 1:3:4 with filledcurves fc rgb '#882255' fs transparent solid 0.1 noborder, \
     $panel2_curve9 using 1:3:4 with filledcurves fc rgb '#999933' fs transparent solid 0.1 noborder, \
     $panel2_curve10 using 1:3:4 with filledcurves fc rgb '#117733' fs transparent solid 0.1 noborder, \
     $panel2_curve11 using 1:3:4 with filledcurves fc rgb '#777777' fs transparent solid 0.1 noborder, \
     $panel2_curve12 using 1:3:4 with filledcurves fc rgb '#aa4499' fs transparent solid 0.1 noborder, \
     $panel2_curve13 using 1:3:4 with filledcurves fc rgb '#44aa99' fs transparent solid 0.1 noborder, \
     $panel2_curve14 using 1:3:4 with filledcurves fc rgb '#d55e00' fs transparent solid 0.1 noborder, \
     $panel2_curve15 using 1:3:4 with filledcurves fc rgb '#0072b2' fs transparent solid 0.1 noborder, \
     $panel2_curve15 using 1:2 with linespoints lc rgb '#0072b2' lw 1.3 pt 11 ps marker_size, \
     $panel2_curve14 using 1:2 with linespoints lc rgb '#d55e00' lw 1.3 pt 13 ps marker_size, \
     $panel2_curve13 using 1:2 with linespoints lc rgb '#44aa99' lw 1.3 pt 9 ps marker_size, \
     $panel2_curve12 using 1:2 with linespoints lc rgb '#aa4499' lw 1.3 pt 5 ps marker_size, \
     $panel2_curve11 using 1:2 with linespoints lc rgb '#777777' lw 1.3 pt 7 ps marker_size, \
     $panel2_curve10 using 1:2 with linespoints lc rgb '#117733' lw 1.3 pt 10 ps marker_size, \
     $panel2_curve9 using 1:2 with linespoints lc rgb '#999933' lw 1.3 pt 12 ps marker_size, \
     $panel2_curve8 using 1:2 with linespoints lc rgb '#882255' lw 1.3 pt 8 ps marker_size, \
     $panel2_curve7 using 1:2 with linespoints lc rgb '#332288' lw 1.3 pt 4 ps marker_size, \
     $panel2_curve6 using 1:2 with linespoints lc rgb '#56b4e9' lw 1.3 pt 6 ps marker_size, \
     $panel2_curve5 using 1:2 with linespoints lc rgb '#e69f00' lw 1.3 pt 11 ps marker_size, \
     $panel2_curve4 using 1:2 with linespoints lc rgb '#cc79a7' lw 1.3 pt 13 ps marker_size, \
     $panel2_curve3 using 1:2 with linespoints lc rgb '#009e73' lw 1.3 pt 9 ps marker_size, \
     $panel2_curve2 using 1:2 with linespoints lc rgb '#0072b2' lw 1.3 pt 5 ps marker_size, \
     $panel2_curve1 using 1:2 with linespoints lc rgb '#d55e00' lw 1.3 pt 7 ps marker_size

unset label; unset arrow; unset object
set lmargin at screen X(7.320); set rmargin at screen X(10.100)
set tmargin at screen Y(0.215); set bmargin at screen Y(2.515)
set label "seconds" at screen X(6.880), graph 0.5 center rotate by 90
set label "sample size n" at graph 0.5, screen Y(2.795) center
unset logscale x; set xrange [2.355657e+02:2.225655e+03]; set logscale x
set xlabel ""
set xtics ("" 300 1, "" 400 1, "500" 500 0, "" 600 1, "" 700 1, "" 800 1, "" 900 1, "1000" 1000 0, "2000" 2000 0)
unset logscale y; set yrange [1.355784e-05:6.345062e+00]; set logscale y
set ylabel ""
set ytics ("" 2e-05 1, "" 3.0000000000000004e-05 1, "" 4e-05 1, "" 5e-05 1, "" 6.000000000000001e-05 1, "" 7.000000000000001e-05 1, "" 8e-05 1, "" 9e-05 1, "10⁻⁴" 0.0001 0, "" 0.0002 1, "" 0.00030000000000000003 1, "" 0.0004 1, "" 0.0005 1, "" 0.0006000000000000001 1, "" 0.0007 1, "" 0.0008 1, "" 0.0009000000000000001 1, "10⁻³" 0.001 0, "" 0.002 1, "" 0.003 1, "" 0.004 1, "" 0.005 1, "" 0.006 1, "" 0.007 1, "" 0.008 1, "" 0.009000000000000001 1, "10⁻²" 0.01 0, "" 0.02 1, "" 0.03 1, "" 0.04 1, "" 0.05 1, "" 0.06 1, "" 0.07 1, "" 0.08 1, "" 0.09 1, "10⁻¹" 0.1 0, "" 0.2 1, "" 0.30000000000000004 1, "" 0.4 1, "" 0.5 1, "" 0.6000000000000001 1, "" 0.7000000000000001 1, "" 0.8 1, "" 0.9 1, "10⁰" 1 0, "" 2 1, "" 3 1, "" 4 1, "" 5 1, "" 6 1)
plot $panel3_curve1 using 1:3:4 with filledcurves fc rgb '#d55e00' fs transparent solid 0.1 noborder, \
     $panel3_curve2 using 1:3:4 with filledcurves fc rgb '#0072b2' fs transparent solid 0.1 noborder, \
     $panel3_curve3 using 1:3:4 with filledcurves fc rgb '#009e73' fs transparent solid 0.1 noborder, \
     $panel3_curve4 using 1:3:4 with filledcurves fc rgb '#cc79a7' fs transparent solid 0.1 noborder, \
     $panel3_curve5 using 1:3:4 with filledcurves fc rgb '#e69f00' fs transparent solid 0.1 noborder, \
     $panel3_curve6 using 1:3:4 with filledcurves fc rgb '#56b4e9' fs transparent solid 0.1 noborder, \
     $panel3_curve7 using 1:3:4 with filledcurves fc rgb '#332288' fs transparent solid 0.1 noborder, \
     $panel3_curve8 using 1:3:4 with filledcurves fc rgb '#882255' fs transparent solid 0.1 noborder, \
     $panel3_curve9 using 1:3:4 with filledcurves fc rgb '#999933' fs transparent solid 0.1 noborder, \
     $panel3_curve10 using 1:3:4 with filledcurves fc rgb '#117733' fs transparent solid 0.1 noborder, \
     $panel3_curve11 using 1:3:4 with filledcurves fc rgb '#777777' fs transparent solid 0.1 noborder, \
     $panel3_curve12 using 1:3:4 with filledcurves fc rgb '#aa4499' fs transparent solid 0.1 noborder, \
     $panel3_curve13 using 1:3:4 with filledcurves fc rgb '#44aa99' fs transparent solid 0.1 noborder, \
     $panel3_curve14 using 1:3:4 with filledcurves fc rgb '#d55e00' fs transparent solid 0.1 noborder, \
     $panel3_curve15 using 1:3:4 with filledcurves fc rgb '#0072b2' fs transparent solid 0.1 noborder, \
     $panel3_curve15 using 1:2 with linespoints lc rgb '#0072b2' lw 1.3 pt 11 ps marker_size, \
     $panel3_curve14 using 1:2 with linespoints lc rgb '#d55e00' lw 1.3 pt 13 ps marker_size, \
     $panel3_curve13 using 1:2 with linespoints lc rgb '#44aa99' lw 1.3 pt 9 ps marker_size, \
     $panel3_curve12 using 1:2 with linespoints lc rgb '#aa4499' lw 1.3 pt 5 ps marker_size, \
     $panel3_curve11 using 1:2 with linespoints lc rgb '#777777' lw 1.3 pt 7 ps marker_size, \
     $panel3_curve10 using 1:2 with linespoints lc rgb '#117733' lw 1.3 pt 10 ps marker_size, \
     $panel3_curve9 using 1:2 with linespoints lc rgb '#999933' lw 1.3 pt 12 ps marker_size, \
     $panel3_curve8 using 1:2 with linespoints lc rgb '#882255' lw 1.3 pt 8 ps marker_size, \
     $panel3_curve7 using 1:2 with linespoints lc rgb '#332288' lw 1.3 pt 4 ps marker_size, \
     $panel3_curve6 using 1:2 with linespoints lc rgb '#56b4e9' lw 1.3 pt 6 ps marker_size, \
     $panel3_curve5 using 1:2 with linespoints lc rgb '#e69f00' lw 1.3 pt 11 ps marker_size, \
     $panel3_curve4 using 1:2 with linespoints lc rgb '#cc79a7' lw 1.3 pt 13 ps marker_size, \
     $panel3_curve3 using 1:2 with linespoints lc rgb '#009e73' lw 1.3 pt 9 ps marker_size, \
     $panel3_curve2 using 1:2 with linespoints lc rgb '#0072b2' lw 1.3 pt 5 ps marker_size, \
     $panel3_curve1 using 1:2 with linespoints lc rgb '#d55e00' lw 1.3 pt 7 ps marker_size

unset multiplot
unset output
}
