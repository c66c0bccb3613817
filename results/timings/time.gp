# Draws time.svg, time.pdf and time.png. Restyle it as you like, and run: gnuplot time.gp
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
256 0.0039659 0.0039659 0.0039659
2048 0.0587948 0.0587948 0.0587948
END
$panel1_curve2 << END
256 1.50874e-05 1.50874e-05 1.50874e-05
2048 0.000113722 0.000113722 0.000113722
END
$panel1_curve3 << END
256 0.000470094 0.000470094 0.000470094
2048 0.0437625 0.0437625 0.0437625
END
$panel1_curve4 << END
256 1.2333e-05 1.2333e-05 1.2333e-05
2048 0.000110298 0.000110298 0.000110298
END
$panel1_curve5 << END
256 0.146967 0.146967 0.146967
2048 0.517337 0.517337 0.517337
END
$panel1_curve6 << END
256 1.79456 1.79456 1.79456
2048 6.95116 6.95116 6.95116
END
$panel1_curve7 << END
256 1.63969e-05 1.63969e-05 1.63969e-05
2048 0.000117828 0.000117828 0.000117828
END
$panel1_curve8 << END
256 0.092096 0.092096 0.092096
2048 0.0716685 0.0716685 0.0716685
END
$panel1_curve9 << END
256 0.0095917 0.0095917 0.0095917
2048 1.57129 1.57129 1.57129
END
$panel1_curve10 << END
256 0.0110351 0.0110351 0.0110351
2048 0.216642 0.216642 0.216642
END
$panel1_curve11 << END
256 0.0009911 0.0009911 0.0009911
2048 0.0522463 0.0522463 0.0522463
END
$panel1_curve12 << END
256 0.0252558 0.0252558 0.0252558
2048 0.0230326 0.0230326 0.0230326
END
$panel2_curve1 << END
256 0.0076275 0.0076275 0.0076275
2048 0.058777 0.058777 0.058777
END
$panel2_curve2 << END
256 0.00317673 0.00317673 0.00317673
2048 0.0069246 0.0069246 0.0069246
END
$panel2_curve3 << END
256 0.00105345 0.00105345 0.00105345
2048 0.00697481 0.00697481 0.00697481
END
$panel2_curve4 << END
256 0.0168205 0.0168205 0.0168205
2048 0.109373 0.109373 0.109373
END
$panel2_curve5 << END
256 0.000456361 0.000456361 0.000456361
2048 0.000428946 0.000428946 0.000428946
END
$panel2_curve6 << END
256 0.000915353 0.000915353 0.000915353
2048 0.00594301 0.00594301 0.00594301
END
$panel2_curve7 << END
256 0.00122832 0.00122832 0.00122832
2048 0.00602169 0.00602169 0.00602169
END
$panel2_curve8 << END
256 0.000101568 0.000101568 0.000101568
2048 0.00019743 0.00019743 0.00019743
END
$panel2_curve9 << END
256 0.00235001 0.00235001 0.00235001
2048 0.0240121 0.0240121 0.0240121
END
$panel2_curve10 << END
256 0.016067 0.016067 0.016067
2048 0.016781 0.016781 0.016781
END
$panel2_curve11 << END
256 0.000902006 0.000902006 0.000902006
2048 0.00530284 0.00530284 0.00530284
END
$panel2_curve12 << END
256 0.000103606 0.000103606 0.000103606
2048 0.000105895 0.000105895 0.000105895
END
$panel3_curve1 << END
256 0.0302877 0.0302877 0.0302877
2048 0.0753494 0.0753494 0.0753494
END
$panel3_curve2 << END
256 0.000881333 0.000881333 0.000881333
2048 0.00895054 0.00895054 0.00895054
END
$panel3_curve3 << END
256 0.00745948 0.00745948 0.00745948
2048 0.0833418 0.0833418 0.0833418
END
$panel3_curve4 << END
256 0.00736888 0.00736888 0.00736888
2048 0.648089 0.648089 0.648089
END
$panel3_curve5 << END
256 0.799489 0.799489 0.799489
2048 7.43707 7.43707 7.43707
END
$panel3_curve6 << END
256 2.42863 2.42863 2.42863
2048 7.8099 7.8099 7.8099
END
$panel3_curve7 << END
256 0.000588358 0.000588358 0.000588358
2048 0.0278819 0.0278819 0.0278819
END
$panel3_curve8 << END
256 0.720597 0.720597 0.720597
2048 0.759863 0.759863 0.759863
END
$panel3_curve9 << END
256 0.0136828 0.0136828 0.0136828
2048 1.98193 1.98193 1.98193
END
$panel3_curve10 << END
256 0.010502 0.010502 0.010502
2048 0.225792 0.225792 0.225792
END
$panel3_curve11 << END
256 0.22636 0.22636 0.22636
2048 4.42813 4.42813 4.42813
END
$panel3_curve12 << END
256 0.046473 0.046473 0.046473
2048 0.020959 0.020959 0.020959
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
unset logscale y; set yrange [7.261477e-06:1.180596e+01]; set logscale y
set ylabel ""
set ytics ("" 8e-06 1, "" 9e-06 1, "10⁻⁵" 1e-05 0, "" 2e-05 1, "" 3.0000000000000004e-05 1, "" 4e-05 1, "" 5e-05 1, "" 6.000000000000001e-05 1, "" 7.000000000000001e-05 1, "" 8e-05 1, "" 9e-05 1, "10⁻⁴" 0.0001 0, "" 0.0002 1, "" 0.00030000000000000003 1, "" 0.0004 1, "" 0.0005 1, "" 0.0006000000000000001 1, "" 0.0007 1, "" 0.0008 1, "" 0.0009000000000000001 1, "10⁻³" 0.001 0, "" 0.002 1, "" 0.003 1, "" 0.004 1, "" 0.005 1, "" 0.006 1, "" 0.007 1, "" 0.008 1, "" 0.009000000000000001 1, "10⁻²" 0.01 0, "" 0.02 1, "" 0.03 1, "" 0.04 1, "" 0.05 1, "" 0.06 1, "" 0.07 1, "" 0.08 1, "" 0.09 1, "10⁻¹" 0.1 0, "" 0.2 1, "" 0.30000000000000004 1, "" 0.4 1, "" 0.5 1, "" 0.6000000000000001 1, "" 0.7000000000000001 1, "" 0.8 1, "" 0.9 1, "10⁰" 1 0, "" 2 1, "" 3 1, "" 4 1, "" 5 1, "" 6 1, "" 7 1, "" 8 1, "" 9 1, "10¹" 10 0)
set label "fit at fixed options, d = 10" at screen X(1.910), Y(0.108) front center
set label "4096 predictions, d = 10" at screen X(5.310), Y(0.108) front center
set label "tuned fit, d = 10" at screen X(8.710), Y(0.108) front center
set label "best-linear" at screen X(0.300), Y(2.982) front
set arrow from screen X(0.060), Y(2.982) to screen X(0.260), Y(2.982) nohead front lc rgb '#d55e00' lw 1.3
set label '' at screen X(0.160), Y(2.982) front point pt 7 ps marker_size lc rgb '#d55e00'
set label "knn" at screen X(1.980), Y(2.982) front
set arrow from screen X(1.740), Y(2.982) to screen X(1.940), Y(2.982) nohead front lc rgb '#0072b2' lw 1.3
set label '' at screen X(1.840), Y(2.982) front point pt 5 ps marker_size lc rgb '#0072b2'
set label "krr" at screen X(3.660), Y(2.982) front
set arrow from screen X(3.420), Y(2.982) to screen X(3.620), Y(2.982) nohead front lc rgb '#009e73' lw 1.3
set label '' at screen X(3.520), Y(2.982) front point pt 9 ps marker_size lc rgb '#009e73'
set label "local-linear" at screen X(5.340), Y(2.982) front
set arrow from screen X(5.100), Y(2.982) to screen X(5.300), Y(2.982) nohead front lc rgb '#cc79a7' lw 1.3
set label '' at screen X(5.200), Y(2.982) front point pt 13 ps marker_size lc rgb '#cc79a7'
set label "mlp" at screen X(7.020), Y(2.982) front
set arrow from screen X(6.780), Y(2.982) to screen X(6.980), Y(2.982) nohead front lc rgb '#e69f00' lw 1.3
set label '' at screen X(6.880), Y(2.982) front point pt 11 ps marker_size lc rgb '#e69f00'
set label "mlp-rfm" at screen X(8.700), Y(2.982) front
set arrow from screen X(8.460), Y(2.982) to screen X(8.660), Y(2.982) nohead front lc rgb '#56b4e9' lw 1.3
set label '' at screen X(8.560), Y(2.982) front point pt 6 ps marker_size lc rgb '#56b4e9'
set label "nadaraya-watson" at screen X(0.300), Y(3.117) front
set arrow from screen X(0.060), Y(3.117) to screen X(0.260), Y(3.117) nohead front lc rgb '#332288' lw 1.3
set label '' at screen X(0.160), Y(3.117) front point pt 4 ps marker_size lc rgb '#332288'
set label "network" at screen X(1.980), Y(3.117) front
set arrow from screen X(1.740), Y(3.117) to screen X(1.940), Y(3.117) nohead front lc rgb '#882255' lw 1.3
set label '' at screen X(1.840), Y(3.117) front point pt 8 ps marker_size lc rgb '#882255'
set label "nystrom" at screen X(3.660), Y(3.117) front
set arrow from screen X(3.420), Y(3.117) to screen X(3.620), Y(3.117) nohead front lc rgb '#999933' lw 1.3
set label '' at screen X(3.520), Y(3.117) front point pt 12 ps marker_size lc rgb '#999933'
set label "random-features" at screen X(5.340), Y(3.117) front
set arrow from screen X(5.100), Y(3.117) to screen X(5.300), Y(3.117) nohead front lc rgb '#117733' lw 1.3
set label '' at screen X(5.200), Y(3.117) front point pt 10 ps marker_size lc rgb '#117733'
set label "rfm" at screen X(7.020), Y(3.117) front
set arrow from screen X(6.780), Y(3.117) to screen X(6.980), Y(3.117) nohead front lc rgb '#777777' lw 1.3
set label '' at screen X(6.880), Y(3.117) front point pt 7 ps marker_size lc rgb '#777777'
set label "student" at screen X(8.700), Y(3.117) front
set arrow from screen X(8.460), Y(3.117) to screen X(8.660), Y(3.117) nohead front lc rgb '#aa4499' lw 1.3
set label '' at screen X(8.560), Y(3.117) front point pt 5 ps marker_size lc rgb '#aa4499'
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
unset logscale y; set yrange [7.261477e-06:1.180596e+01]; set logscale y
set ylabel ""
set ytics ("" 8e-06 1, "" 9e-06 1, "10⁻⁵" 1e-05 0, "" 2e-05 1, "" 3.0000000000000004e-05 1, "" 4e-05 1, "" 5e-05 1, "" 6.000000000000001e-05 1, "" 7.000000000000001e-05 1, "" 8e-05 1, "" 9e-05 1, "10⁻⁴" 0.0001 0, "" 0.0002 1, "" 0.00030000000000000003 1, "" 0.0004 1, "" 0.0005 1, "" 0.0006000000000000001 1, "" 0.0007 1, "" 0.0008 1, "" 0.0009000000000000001 1, "10⁻³" 0.001 0, "" 0.002 1, "" 0.003 1, "" 0.004 1, "" 0.005 1, "" 0.006 1, "" 0.007 1, "" 0.008 1, "" 0.009000000000000001 1, "10⁻²" 0.01 0, "" 0.02 1, "" 0.03 1, "" 0.04 1, "" 0.05 1, "" 0.06 1, "" 0.07 1, "" 0.08 1, "" 0.09 1, "10⁻¹" 0.1 0, "" 0.2 1, "" 0.30000000000000004 1, "" 0.4 1, "" 0.5 1, "" 0.6000000000000001 1, "" 0.7000000000000001 1, "" 0.8 1, "" 0.9 1, "10⁰" 1 0, "" 2 1, "" 3 1, "" 4 1, "" 5 1, "" 6 1, "" 7 1, "" 8 1, "" 9 1, "10¹" 10 0)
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
unset logscale y; set yrange [7.261477e-06:1.180596e+01]; set logscale y
set ylabel ""
set ytics ("" 8e-06 1, "" 9e-06 1, "10⁻⁵" 1e-05 0, "" 2e-05 1, "" 3.0000000000000004e-05 1, "" 4e-05 1, "" 5e-05 1, "" 6.000000000000001e-05 1, "" 7.000000000000001e-05 1, "" 8e-05 1, "" 9e-05 1, "10⁻⁴" 0.0001 0, "" 0.0002 1, "" 0.00030000000000000003 1, "" 0.0004 1, "" 0.0005 1, "" 0.0006000000000000001 1, "" 0.0007 1, "" 0.0008 1, "" 0.0009000000000000001 1, "10⁻³" 0.001 0, "" 0.002 1, "" 0.003 1, "" 0.004 1, "" 0.005 1, "" 0.006 1, "" 0.007 1, "" 0.008 1, "" 0.009000000000000001 1, "10⁻²" 0.01 0, "" 0.02 1, "" 0.03 1, "" 0.04 1, "" 0.05 1, "" 0.06 1, "" 0.07 1, "" 0.08 1, "" 0.09 1, "10⁻¹" 0.1 0, "" 0.2 1, "" 0.30000000000000004 1, "" 0.4 1, "" 0.5 1, "" 0.6000000000000001 1, "" 0.7000000000000001 1, "" 0.8 1, "" 0.9 1, "10⁰" 1 0, "" 2 1, "" 3 1, "" 4 1, "" 5 1, "" 6 1, "" 7 1, "" 8 1, "" 9 1, "10¹" 10 0)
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
