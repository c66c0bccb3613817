# Draws time.svg, time.pdf and time.png. Restyle it as you like, and run: gnuplot time.gp
# The next report overwrites this file, so keep your version under another name.

# Sizes are in inches. X and Y take a distance from the top left corner to the screen's coordinates.
width = 10.200
height = 3.640
X(inches) = inches / width
Y(inches) = 1 - inches / height
typeface = "DejaVu Sans,7"
floor_shade = "#ececec"

# Each row is x, y, and the two ends of y's band.
$panel1_curve1 << END
400 0.00980122 0.00980122 0.00980122
4000 0.469982 0.469982 0.469982
END
$panel1_curve2 << END
400 2.76575e-05 2.76575e-05 2.76575e-05
4000 0.000310682 0.000310682 0.000310682
END
$panel1_curve3 << END
400 0.00249171 0.00249171 0.00249171
4000 0.431173 0.431173 0.431173
END
$panel1_curve4 << END
400 2.65061e-05 2.65061e-05 2.65061e-05
4000 0.000204553 0.000204553 0.000204553
END
$panel1_curve5 << END
400 3.23496e-05 3.23496e-05 3.23496e-05
4000 0.000294109 0.000294109 0.000294109
END
$panel1_curve6 << END
400 0.173095 0.173095 0.173095
4000 0.180379 0.180379 0.180379
END
$panel1_curve7 << END
400 0.0436535 0.0436535 0.0436535
4000 2.91644 2.91644 2.91644
END
$panel1_curve8 << END
400 0.043045 0.043045 0.043045
4000 0.346519 0.346519 0.346519
END
$panel1_curve9 << END
400 0.0385526 0.0385526 0.0385526
4000 0.0448243 0.0448243 0.0448243
END
$panel2_curve1 << END
400 0.0162848 0.0162848 0.0162848
4000 0.160366 0.160366 0.160366
END
$panel2_curve2 << END
400 0.0163302 0.0163302 0.0163302
4000 0.0453807 0.0453807 0.0453807
END
$panel2_curve3 << END
400 0.009783 0.009783 0.009783
4000 0.0950617 0.0950617 0.0950617
END
$panel2_curve4 << END
400 0.0463931 0.0463931 0.0463931
4000 0.387802 0.387802 0.387802
END
$panel2_curve5 << END
400 0.00246279 0.00246279 0.00246279
4000 0.0199265 0.0199265 0.0199265
END
$panel2_curve6 << END
400 0.000155667 0.000155667 0.000155667
4000 0.000168621 0.000168621 0.000168621
END
$panel2_curve7 << END
400 0.0130942 0.0130942 0.0130942
4000 0.067212 0.067212 0.067212
END
$panel2_curve8 << END
400 0.0503773 0.0503773 0.0503773
4000 0.0323825 0.0323825 0.0323825
END
$panel2_curve9 << END
400 0.000167375 0.000167375 0.000167375
4000 0.000166611 0.000166611 0.000166611
END
$panel3_curve1 << END
400 0.00946266 0.00946266 0.00946266
4000 0.469636 0.469636 0.469636
END
$panel3_curve2 << END
400 0.00412638 0.00412638 0.00412638
4000 0.0807948 0.0807948 0.0807948
END
$panel3_curve3 << END
400 0.0112682 0.0112682 0.0112682
4000 1.17422 1.17422 1.17422
END
$panel3_curve4 << END
400 0.0300179 0.0300179 0.0300179
4000 4.92617 4.92617 4.92617
END
$panel3_curve5 << END
400 0.00215959 0.00215959 0.00215959
4000 0.211458 0.211458 0.211458
END
$panel3_curve6 << END
400 1.52268 1.52268 1.52268
4000 1.52031 1.52031 1.52031
END
$panel3_curve7 << END
400 0.0530351 0.0530351 0.0530351
4000 3.17567 3.17567 3.17567
END
$panel3_curve8 << END
400 0.0426201 0.0426201 0.0426201
4000 0.352878 0.352878 0.352878
END
$panel3_curve9 << END
400 0.0451309 0.0451309 0.0451309
4000 0.0476701 0.0476701 0.0476701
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
set xlabel offset 0, 0.7

unset label; unset arrow; unset object
set lmargin at screen X(0.520); set rmargin at screen X(3.300)
set tmargin at screen Y(0.215); set bmargin at screen Y(2.515)
set label "fit at fixed options, d = 10" at graph 0.5, screen Y(0.110) center
set label "seconds" at screen X(0.080), graph 0.5 center rotate by 90
unset logscale x; set xrange [3.648043e+02:4.385913e+03]; set logscale x
set xlabel "sample size n"
set xtics ("" 400 1, "500" 500 0, "" 600 1, "" 700 1, "" 800 1, "" 900 1, "1000" 1000 0, "2000" 2000 0, "" 3000 1, "" 4000 1)
unset logscale y; set yrange [1.666038e-05:4.639943e+00]; set logscale y
set ylabel ""
set ytics ("" 2e-05 1, "" 3.0000000000000004e-05 1, "" 4e-05 1, "" 5e-05 1, "" 6.000000000000001e-05 1, "" 7.000000000000001e-05 1, "" 8e-05 1, "" 9e-05 1, "10⁻⁴" 0.0001 0, "" 0.0002 1, "" 0.00030000000000000003 1, "" 0.0004 1, "" 0.0005 1, "" 0.0006000000000000001 1, "" 0.0007 1, "" 0.0008 1, "" 0.0009000000000000001 1, "10⁻³" 0.001 0, "" 0.002 1, "" 0.003 1, "" 0.004 1, "" 0.005 1, "" 0.006 1, "" 0.007 1, "" 0.008 1, "" 0.009000000000000001 1, "10⁻²" 0.01 0, "" 0.02 1, "" 0.03 1, "" 0.04 1, "" 0.05 1, "" 0.06 1, "" 0.07 1, "" 0.08 1, "" 0.09 1, "10⁻¹" 0.1 0, "" 0.2 1, "" 0.30000000000000004 1, "" 0.4 1, "" 0.5 1, "" 0.6000000000000001 1, "" 0.7000000000000001 1, "" 0.8 1, "" 0.9 1, "10⁰" 1 0, "" 2 1, "" 3 1, "" 4 1)
set label "best-linear" at screen X(0.300), Y(2.982)
set arrow from screen X(0.060), Y(2.982) to screen X(0.260), Y(2.982) nohead lc rgb '#d55e00' lw 1.3
set label '' at screen X(0.160), Y(2.982) point pt 7 ps marker_size lc rgb '#d55e00'
set label "knn" at screen X(1.980), Y(2.982)
set arrow from screen X(1.740), Y(2.982) to screen X(1.940), Y(2.982) nohead lc rgb '#0072b2' lw 1.3
set label '' at screen X(1.840), Y(2.982) point pt 5 ps marker_size lc rgb '#0072b2'
set label "krr" at screen X(0.300), Y(3.117)
set arrow from screen X(0.060), Y(3.117) to screen X(0.260), Y(3.117) nohead lc rgb '#009e73' lw 1.3
set label '' at screen X(0.160), Y(3.117) point pt 9 ps marker_size lc rgb '#009e73'
set label "local-linear" at screen X(1.980), Y(3.117)
set arrow from screen X(1.740), Y(3.117) to screen X(1.940), Y(3.117) nohead lc rgb '#cc79a7' lw 1.3
set label '' at screen X(1.840), Y(3.117) point pt 13 ps marker_size lc rgb '#cc79a7'
set label "nadaraya-watson" at screen X(0.300), Y(3.252)
set arrow from screen X(0.060), Y(3.252) to screen X(0.260), Y(3.252) nohead lc rgb '#e69f00' lw 1.3
set label '' at screen X(0.160), Y(3.252) point pt 11 ps marker_size lc rgb '#e69f00'
set label "network" at screen X(1.980), Y(3.252)
set arrow from screen X(1.740), Y(3.252) to screen X(1.940), Y(3.252) nohead lc rgb '#56b4e9' lw 1.3
set label '' at screen X(1.840), Y(3.252) point pt 6 ps marker_size lc rgb '#56b4e9'
set label "nystrom" at screen X(0.300), Y(3.387)
set arrow from screen X(0.060), Y(3.387) to screen X(0.260), Y(3.387) nohead lc rgb '#332288' lw 1.3
set label '' at screen X(0.160), Y(3.387) point pt 4 ps marker_size lc rgb '#332288'
set label "random-features" at screen X(1.980), Y(3.387)
set arrow from screen X(1.740), Y(3.387) to screen X(1.940), Y(3.387) nohead lc rgb '#882255' lw 1.3
set label '' at screen X(1.840), Y(3.387) point pt 8 ps marker_size lc rgb '#882255'
set label "student" at screen X(0.300), Y(3.522)
set arrow from screen X(0.060), Y(3.522) to screen X(0.260), Y(3.522) nohead lc rgb '#999933' lw 1.3
set label '' at screen X(0.160), Y(3.522) point pt 12 ps marker_size lc rgb '#999933'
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

unset label; unset arrow; unset object
set lmargin at screen X(3.920); set rmargin at screen X(6.700)
set tmargin at screen Y(0.215); set bmargin at screen Y(2.515)
set label "4096 predictions, d = 10" at graph 0.5, screen Y(0.110) center
set label "seconds" at screen X(3.480), graph 0.5 center rotate by 90
unset logscale x; set xrange [3.648043e+02:4.385913e+03]; set logscale x
set xlabel "sample size n"
set xtics ("" 400 1, "500" 500 0, "" 600 1, "" 700 1, "" 800 1, "" 900 1, "1000" 1000 0, "2000" 2000 0, "" 3000 1, "" 4000 1)
unset logscale y; set yrange [1.138518e-04:5.302331e-01]; set logscale y
set ylabel ""
set ytics ("" 0.0002 1, "" 0.00030000000000000003 1, "" 0.0004 1, "" 0.0005 1, "" 0.0006000000000000001 1, "" 0.0007 1, "" 0.0008 1, "" 0.0009000000000000001 1, "10⁻³" 0.001 0, "" 0.002 1, "" 0.003 1, "" 0.004 1, "" 0.005 1, "" 0.006 1, "" 0.007 1, "" 0.008 1, "" 0.009000000000000001 1, "10⁻²" 0.01 0, "" 0.02 1, "" 0.03 1, "" 0.04 1, "" 0.05 1, "" 0.06 1, "" 0.07 1, "" 0.08 1, "" 0.09 1, "10⁻¹" 0.1 0, "" 0.2 1, "" 0.30000000000000004 1, "" 0.4 1, "" 0.5 1)
set label "best-linear" at screen X(3.700), Y(2.982)
set arrow from screen X(3.460), Y(2.982) to screen X(3.660), Y(2.982) nohead lc rgb '#d55e00' lw 1.3
set label '' at screen X(3.560), Y(2.982) point pt 7 ps marker_size lc rgb '#d55e00'
set label "knn" at screen X(5.380), Y(2.982)
set arrow from screen X(5.140), Y(2.982) to screen X(5.340), Y(2.982) nohead lc rgb '#0072b2' lw 1.3
set label '' at screen X(5.240), Y(2.982) point pt 5 ps marker_size lc rgb '#0072b2'
set label "krr" at screen X(3.700), Y(3.117)
set arrow from screen X(3.460), Y(3.117) to screen X(3.660), Y(3.117) nohead lc rgb '#009e73' lw 1.3
set label '' at screen X(3.560), Y(3.117) point pt 9 ps marker_size lc rgb '#009e73'
set label "local-linear" at screen X(5.380), Y(3.117)
set arrow from screen X(5.140), Y(3.117) to screen X(5.340), Y(3.117) nohead lc rgb '#cc79a7' lw 1.3
set label '' at screen X(5.240), Y(3.117) point pt 13 ps marker_size lc rgb '#cc79a7'
set label "nadaraya-watson" at screen X(3.700), Y(3.252)
set arrow from screen X(3.460), Y(3.252) to screen X(3.660), Y(3.252) nohead lc rgb '#e69f00' lw 1.3
set label '' at screen X(3.560), Y(3.252) point pt 11 ps marker_size lc rgb '#e69f00'
set label "network" at screen X(5.380), Y(3.252)
set arrow from screen X(5.140), Y(3.252) to screen X(5.340), Y(3.252) nohead lc rgb '#56b4e9' lw 1.3
set label '' at screen X(5.240), Y(3.252) point pt 6 ps marker_size lc rgb '#56b4e9'
set label "nystrom" at screen X(3.700), Y(3.387)
set arrow from screen X(3.460), Y(3.387) to screen X(3.660), Y(3.387) nohead lc rgb '#332288' lw 1.3
set label '' at screen X(3.560), Y(3.387) point pt 4 ps marker_size lc rgb '#332288'
set label "random-features" at screen X(5.380), Y(3.387)
set arrow from screen X(5.140), Y(3.387) to screen X(5.340), Y(3.387) nohead lc rgb '#882255' lw 1.3
set label '' at screen X(5.240), Y(3.387) point pt 8 ps marker_size lc rgb '#882255'
set label "student" at screen X(3.700), Y(3.522)
set arrow from screen X(3.460), Y(3.522) to screen X(3.660), Y(3.522) nohead lc rgb '#999933' lw 1.3
set label '' at screen X(3.560), Y(3.522) point pt 12 ps marker_size lc rgb '#999933'
plot $panel2_curve1 using 1:3:4 with filledcurves fc rgb '#d55e00' fs transparent solid 0.2 noborder, \
     $panel2_curve2 using 1:3:4 with filledcurves fc rgb '#0072b2' fs transparent solid 0.2 noborder, \
     $panel2_curve3 using 1:3:4 with filledcurves fc rgb '#009e73' fs transparent solid 0.2 noborder, \
     $panel2_curve4 using 1:3:4 with filledcurves fc rgb '#cc79a7' fs transparent solid 0.2 noborder, \
     $panel2_curve5 using 1:3:4 with filledcurves fc rgb '#e69f00' fs transparent solid 0.2 noborder, \
     $panel2_curve6 using 1:3:4 with filledcurves fc rgb '#56b4e9' fs transparent solid 0.2 noborder, \
     $panel2_curve7 using 1:3:4 with filledcurves fc rgb '#332288' fs transparent solid 0.2 noborder, \
     $panel2_curve8 using 1:3:4 with filledcurves fc rgb '#882255' fs transparent solid 0.2 noborder, \
     $panel2_curve9 using 1:3:4 with filledcurves fc rgb '#999933' fs transparent solid 0.2 noborder, \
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
set label "tuned fit, d = 10" at graph 0.5, screen Y(0.110) center
set label "seconds" at screen X(6.880), graph 0.5 center rotate by 90
unset logscale x; set xrange [3.648043e+02:4.385913e+03]; set logscale x
set xlabel "sample size n"
set xtics ("" 400 1, "500" 500 0, "" 600 1, "" 700 1, "" 800 1, "" 900 1, "1000" 1000 0, "2000" 2000 0, "" 3000 1, "" 4000 1)
unset logscale y; set yrange [1.585062e-03:6.711736e+00]; set logscale y
set ylabel ""
set ytics ("" 0.002 1, "" 0.003 1, "" 0.004 1, "" 0.005 1, "" 0.006 1, "" 0.007 1, "" 0.008 1, "" 0.009000000000000001 1, "10⁻²" 0.01 0, "" 0.02 1, "" 0.03 1, "" 0.04 1, "" 0.05 1, "" 0.06 1, "" 0.07 1, "" 0.08 1, "" 0.09 1, "10⁻¹" 0.1 0, "" 0.2 1, "" 0.30000000000000004 1, "" 0.4 1, "" 0.5 1, "" 0.6000000000000001 1, "" 0.7000000000000001 1, "" 0.8 1, "" 0.9 1, "10⁰" 1 0, "" 2 1, "" 3 1, "" 4 1, "" 5 1, "" 6 1)
set label "best-linear" at screen X(7.100), Y(2.982)
set arrow from screen X(6.860), Y(2.982) to screen X(7.060), Y(2.982) nohead lc rgb '#d55e00' lw 1.3
set label '' at screen X(6.960), Y(2.982) point pt 7 ps marker_size lc rgb '#d55e00'
set label "knn" at screen X(8.780), Y(2.982)
set arrow from screen X(8.540), Y(2.982) to screen X(8.740), Y(2.982) nohead lc rgb '#0072b2' lw 1.3
set label '' at screen X(8.640), Y(2.982) point pt 5 ps marker_size lc rgb '#0072b2'
set label "krr" at screen X(7.100), Y(3.117)
set arrow from screen X(6.860), Y(3.117) to screen X(7.060), Y(3.117) nohead lc rgb '#009e73' lw 1.3
set label '' at screen X(6.960), Y(3.117) point pt 9 ps marker_size lc rgb '#009e73'
set label "local-linear" at screen X(8.780), Y(3.117)
set arrow from screen X(8.540), Y(3.117) to screen X(8.740), Y(3.117) nohead lc rgb '#cc79a7' lw 1.3
set label '' at screen X(8.640), Y(3.117) point pt 13 ps marker_size lc rgb '#cc79a7'
set label "nadaraya-watson" at screen X(7.100), Y(3.252)
set arrow from screen X(6.860), Y(3.252) to screen X(7.060), Y(3.252) nohead lc rgb '#e69f00' lw 1.3
set label '' at screen X(6.960), Y(3.252) point pt 11 ps marker_size lc rgb '#e69f00'
set label "network" at screen X(8.780), Y(3.252)
set arrow from screen X(8.540), Y(3.252) to screen X(8.740), Y(3.252) nohead lc rgb '#56b4e9' lw 1.3
set label '' at screen X(8.640), Y(3.252) point pt 6 ps marker_size lc rgb '#56b4e9'
set label "nystrom" at screen X(7.100), Y(3.387)
set arrow from screen X(6.860), Y(3.387) to screen X(7.060), Y(3.387) nohead lc rgb '#332288' lw 1.3
set label '' at screen X(6.960), Y(3.387) point pt 4 ps marker_size lc rgb '#332288'
set label "random-features" at screen X(8.780), Y(3.387)
set arrow from screen X(8.540), Y(3.387) to screen X(8.740), Y(3.387) nohead lc rgb '#882255' lw 1.3
set label '' at screen X(8.640), Y(3.387) point pt 8 ps marker_size lc rgb '#882255'
set label "student" at screen X(7.100), Y(3.522)
set arrow from screen X(6.860), Y(3.522) to screen X(7.060), Y(3.522) nohead lc rgb '#999933' lw 1.3
set label '' at screen X(6.960), Y(3.522) point pt 12 ps marker_size lc rgb '#999933'
plot $panel3_curve1 using 1:3:4 with filledcurves fc rgb '#d55e00' fs transparent solid 0.2 noborder, \
     $panel3_curve2 using 1:3:4 with filledcurves fc rgb '#0072b2' fs transparent solid 0.2 noborder, \
     $panel3_curve3 using 1:3:4 with filledcurves fc rgb '#009e73' fs transparent solid 0.2 noborder, \
     $panel3_curve4 using 1:3:4 with filledcurves fc rgb '#cc79a7' fs transparent solid 0.2 noborder, \
     $panel3_curve5 using 1:3:4 with filledcurves fc rgb '#e69f00' fs transparent solid 0.2 noborder, \
     $panel3_curve6 using 1:3:4 with filledcurves fc rgb '#56b4e9' fs transparent solid 0.2 noborder, \
     $panel3_curve7 using 1:3:4 with filledcurves fc rgb '#332288' fs transparent solid 0.2 noborder, \
     $panel3_curve8 using 1:3:4 with filledcurves fc rgb '#882255' fs transparent solid 0.2 noborder, \
     $panel3_curve9 using 1:3:4 with filledcurves fc rgb '#999933' fs transparent solid 0.2 noborder, \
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
