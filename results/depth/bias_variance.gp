# Draws bias_variance.svg, bias_variance.pdf and bias_variance.png. Restyle it as you like, and run: gnuplot bias_variance.gp
# The next report overwrites this file, so keep your version under another name.

# Sizes are in inches. X and Y take a distance from the top left corner to the screen's coordinates.
width = 10.200
height = 6.200
X(inches) = inches / width
Y(inches) = 1 - inches / height
typeface = "DejaVu Sans,7"
floor_shade = "#ececec"

# Each row is x, y, and the two ends of y's band.
$panel1_curve1 << END
1 0.0100992 0.00962974 0.0105915
2 0.0140361 0.0133018 0.0148109
3 0.0183743 0.0172562 0.0195648
5 0.028089 0.0262618 0.0300433
END
$panel1_curve2 << END
1 0.0130597 0.0125341 0.0136074
2 0.0156579 0.014937 0.0164136
3 0.0179736 0.0170849 0.0189086
5 0.0218968 0.0207385 0.0231199
END
$panel2_curve1 << END
1 0.00301717 0.00276789 0.0032889
2 0.00276728 0.00253279 0.00302347
3 0.00226067 0.00207082 0.00246793
5 0.00152373 0.00137327 0.00169068
END
$panel2_curve2 << END
1 0.00276663 0.00251553 0.00304279
2 0.00247686 0.00225802 0.00271691
3 0.00221803 0.00201906 0.00243661
5 0.00186097 0.00168296 0.0020578
END
$panel3_curve1 << END
1 0.00590281 0.00569828 0.00611468
2 0.00759496 0.00727903 0.0079246
3 0.0078398 0.00751048 0.00818355
5 0.00895546 0.00870201 0.00921629
END
$panel3_curve2 << END
1 0.00772851 0.00741212 0.0080584
2 0.0078524 0.00752147 0.0081979
3 0.00794338 0.00763608 0.00826305
5 0.00827648 0.00802564 0.00853517
END
$panel4_curve1 << END
1 0.00143089 0.00131788 0.00155359
2 0.00160503 0.0013879 0.00185613
3 0.00176529 0.00159503 0.00195373
5 0.00148935 0.00141796 0.00156433
END
$panel4_curve2 << END
1 0.00140846 0.00120134 0.00165129
2 0.00160066 0.00141055 0.00181639
3 0.00165615 0.00150292 0.001825
5 0.00158702 0.00149426 0.00168553
END
$panel5_curve1 << END
1 0.00444436 0.00428897 0.00460537
2 0.00557655 0.00538437 0.00577559
3 0.00570332 0.00554261 0.00586869
5 0.0060561 0.00595109 0.00616297
END
$panel5_curve2 << END
1 0.00582264 0.00563973 0.00601148
2 0.00585451 0.00569803 0.00601527
3 0.00586388 0.00573086 0.00599999
5 0.00594014 0.00582446 0.00605811
END
$panel6_curve1 << END
1 0.00126302 0.00113212 0.00140906
2 0.00154984 0.00138754 0.00173113
3 0.00158327 0.00145723 0.00172021
5 0.00145534 0.0013781 0.00153691
END
$panel6_curve2 << END
1 0.00143118 0.00127882 0.00160169
2 0.00148844 0.00136029 0.00162868
3 0.00150267 0.00139139 0.00162285
5 0.00147957 0.00137915 0.00158729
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
set output "bias_variance." . format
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
set label "n = 256" at graph 0.5, screen Y(0.110) center
set label "bias²" at screen X(0.080), graph 0.5 center rotate by 90
unset logscale x; set xrange [7.600000e-01:5.240000e+00]
set xlabel "depth"
set xtics ("1" 1 0, "2" 2 0, "3" 3 0, "5" 5 0)
unset logscale y; set yrange [8.504541e-03:3.401816e-02]; set logscale y
set ylabel ""
set ytics ("" 0.009000000000000001 1, "0.01" 0.01 0, "0.02" 0.02 0, "0.03" 0.03 0)
set label "NTK ridge bias=0" at screen X(0.300), Y(2.982)
set arrow from screen X(0.060), Y(2.982) to screen X(0.260), Y(2.982) nohead lc rgb '#0072b2' lw 1.3
set label '' at screen X(0.160), Y(2.982) point pt 5 ps marker_size lc rgb '#0072b2'
set label "NTK ridge bias=1" at screen X(1.980), Y(2.982)
set arrow from screen X(1.740), Y(2.982) to screen X(1.940), Y(2.982) nohead lc rgb '#009e73' lw 1.3
set label '' at screen X(1.840), Y(2.982) point pt 9 ps marker_size lc rgb '#009e73'
plot $panel1_curve1 using 1:3:4 with filledcurves fc rgb '#0072b2' fs transparent solid 0.2 noborder, \
     $panel1_curve2 using 1:3:4 with filledcurves fc rgb '#009e73' fs transparent solid 0.2 noborder, \
     $panel1_curve2 using 1:2 with linespoints lc rgb '#009e73' lw 1.3 pt 9 ps marker_size, \
     $panel1_curve1 using 1:2 with linespoints lc rgb '#0072b2' lw 1.3 pt 5 ps marker_size

unset label; unset arrow; unset object
set lmargin at screen X(3.920); set rmargin at screen X(6.700)
set tmargin at screen Y(0.215); set bmargin at screen Y(2.515)
set label "n = 256" at graph 0.5, screen Y(0.110) center
set label "variance" at screen X(3.480), graph 0.5 center rotate by 90
unset logscale x; set xrange [7.600000e-01:5.240000e+00]
set xlabel "depth"
set xtics ("1" 1 0, "2" 2 0, "3" 3 0, "5" 5 0)
unset logscale y; set yrange [1.062608e-03:4.250431e-03]; set logscale y
set ylabel ""
set ytics ("0.002" 0.002 0, "0.003" 0.003 0, "" 0.004 1)
set label "NTK ridge bias=0" at screen X(3.700), Y(2.982)
set arrow from screen X(3.460), Y(2.982) to screen X(3.660), Y(2.982) nohead lc rgb '#0072b2' lw 1.3
set label '' at screen X(3.560), Y(2.982) point pt 5 ps marker_size lc rgb '#0072b2'
set label "NTK ridge bias=1" at screen X(5.380), Y(2.982)
set arrow from screen X(5.140), Y(2.982) to screen X(5.340), Y(2.982) nohead lc rgb '#009e73' lw 1.3
set label '' at screen X(5.240), Y(2.982) point pt 9 ps marker_size lc rgb '#009e73'
plot $panel2_curve1 using 1:3:4 with filledcurves fc rgb '#0072b2' fs transparent solid 0.2 noborder, \
     $panel2_curve2 using 1:3:4 with filledcurves fc rgb '#009e73' fs transparent solid 0.2 noborder, \
     $panel2_curve2 using 1:2 with linespoints lc rgb '#009e73' lw 1.3 pt 9 ps marker_size, \
     $panel2_curve1 using 1:2 with linespoints lc rgb '#0072b2' lw 1.3 pt 5 ps marker_size

unset label; unset arrow; unset object
set lmargin at screen X(7.320); set rmargin at screen X(10.100)
set tmargin at screen Y(0.215); set bmargin at screen Y(2.515)
set label "n = 1024" at graph 0.5, screen Y(0.110) center
set label "bias²" at screen X(6.880), graph 0.5 center rotate by 90
unset logscale x; set xrange [7.600000e-01:5.240000e+00]
set xlabel "depth"
set xtics ("1" 1 0, "2" 2 0, "3" 3 0, "5" 5 0)
unset logscale y; set yrange [3.623432e-03:1.449373e-02]; set logscale y
set ylabel ""
set ytics ("" 0.004 1, "0.005" 0.005 0, "" 0.006 1, "" 0.007 1, "" 0.008 1, "" 0.009000000000000001 1, "0.01" 0.01 0)
set label "NTK ridge bias=0" at screen X(7.100), Y(2.982)
set arrow from screen X(6.860), Y(2.982) to screen X(7.060), Y(2.982) nohead lc rgb '#0072b2' lw 1.3
set label '' at screen X(6.960), Y(2.982) point pt 5 ps marker_size lc rgb '#0072b2'
set label "NTK ridge bias=1" at screen X(8.780), Y(2.982)
set arrow from screen X(8.540), Y(2.982) to screen X(8.740), Y(2.982) nohead lc rgb '#009e73' lw 1.3
set label '' at screen X(8.640), Y(2.982) point pt 9 ps marker_size lc rgb '#009e73'
plot $panel3_curve1 using 1:3:4 with filledcurves fc rgb '#0072b2' fs transparent solid 0.2 noborder, \
     $panel3_curve2 using 1:3:4 with filledcurves fc rgb '#009e73' fs transparent solid 0.2 noborder, \
     $panel3_curve2 using 1:2 with linespoints lc rgb '#009e73' lw 1.3 pt 9 ps marker_size, \
     $panel3_curve1 using 1:2 with linespoints lc rgb '#0072b2' lw 1.3 pt 5 ps marker_size

unset label; unset arrow; unset object
set lmargin at screen X(0.520); set rmargin at screen X(3.300)
set tmargin at screen Y(3.315); set bmargin at screen Y(5.615)
set label "n = 1024" at graph 0.5, screen Y(3.210) center
set label "variance" at screen X(0.080), graph 0.5 center rotate by 90
unset logscale x; set xrange [7.600000e-01:5.240000e+00]
set xlabel "depth"
set xtics ("1" 1 0, "2" 2 0, "3" 3 0, "5" 5 0)
unset logscale y; set yrange [7.660113e-04:3.064045e-03]; set logscale y
set ylabel ""
set ytics ("" 0.0008 1, "" 0.0009000000000000001 1, "0.001" 0.001 0, "0.002" 0.002 0, "0.003" 0.003 0)
set label "NTK ridge bias=0" at screen X(0.300), Y(6.082)
set arrow from screen X(0.060), Y(6.082) to screen X(0.260), Y(6.082) nohead lc rgb '#0072b2' lw 1.3
set label '' at screen X(0.160), Y(6.082) point pt 5 ps marker_size lc rgb '#0072b2'
set label "NTK ridge bias=1" at screen X(1.980), Y(6.082)
set arrow from screen X(1.740), Y(6.082) to screen X(1.940), Y(6.082) nohead lc rgb '#009e73' lw 1.3
set label '' at screen X(1.840), Y(6.082) point pt 9 ps marker_size lc rgb '#009e73'
plot $panel4_curve1 using 1:3:4 with filledcurves fc rgb '#0072b2' fs transparent solid 0.2 noborder, \
     $panel4_curve2 using 1:3:4 with filledcurves fc rgb '#009e73' fs transparent solid 0.2 noborder, \
     $panel4_curve2 using 1:2 with linespoints lc rgb '#009e73' lw 1.3 pt 9 ps marker_size, \
     $panel4_curve1 using 1:2 with linespoints lc rgb '#0072b2' lw 1.3 pt 5 ps marker_size

unset label; unset arrow; unset object
set lmargin at screen X(3.920); set rmargin at screen X(6.700)
set tmargin at screen Y(3.315); set bmargin at screen Y(5.615)
set label "n = 2048" at graph 0.5, screen Y(3.210) center
set label "bias²" at screen X(3.480), graph 0.5 center rotate by 90
unset logscale x; set xrange [7.600000e-01:5.240000e+00]
set xlabel "depth"
set xtics ("1" 1 0, "2" 2 0, "3" 3 0, "5" 5 0)
unset logscale y; set yrange [2.570642e-03:1.028257e-02]; set logscale y
set ylabel ""
set ytics ("0.003" 0.003 0, "" 0.004 1, "0.005" 0.005 0, "" 0.006 1, "" 0.007 1, "" 0.008 1, "" 0.009000000000000001 1, "0.01" 0.01 0)
set label "NTK ridge bias=0" at screen X(3.700), Y(6.082)
set arrow from screen X(3.460), Y(6.082) to screen X(3.660), Y(6.082) nohead lc rgb '#0072b2' lw 1.3
set label '' at screen X(3.560), Y(6.082) point pt 5 ps marker_size lc rgb '#0072b2'
set label "NTK ridge bias=1" at screen X(5.380), Y(6.082)
set arrow from screen X(5.140), Y(6.082) to screen X(5.340), Y(6.082) nohead lc rgb '#009e73' lw 1.3
set label '' at screen X(5.240), Y(6.082) point pt 9 ps marker_size lc rgb '#009e73'
plot $panel5_curve1 using 1:3:4 with filledcurves fc rgb '#0072b2' fs transparent solid 0.2 noborder, \
     $panel5_curve2 using 1:3:4 with filledcurves fc rgb '#009e73' fs transparent solid 0.2 noborder, \
     $panel5_curve2 using 1:2 with linespoints lc rgb '#009e73' lw 1.3 pt 9 ps marker_size, \
     $panel5_curve1 using 1:2 with linespoints lc rgb '#0072b2' lw 1.3 pt 5 ps marker_size

unset label; unset arrow; unset object
set lmargin at screen X(7.320); set rmargin at screen X(10.100)
set tmargin at screen Y(3.315); set bmargin at screen Y(5.615)
set label "n = 2048" at graph 0.5, screen Y(3.210) center
set label "variance" at screen X(6.880), graph 0.5 center rotate by 90
unset logscale x; set xrange [7.600000e-01:5.240000e+00]
set xlabel "depth"
set xtics ("1" 1 0, "2" 2 0, "3" 3 0, "5" 5 0)
unset logscale y; set yrange [6.999722e-04:2.799889e-03]; set logscale y
set ylabel ""
set ytics ("" 0.0007 1, "" 0.0008 1, "" 0.0009000000000000001 1, "0.001" 0.001 0, "0.002" 0.002 0)
set label "NTK ridge bias=0" at screen X(7.100), Y(6.082)
set arrow from screen X(6.860), Y(6.082) to screen X(7.060), Y(6.082) nohead lc rgb '#0072b2' lw 1.3
set label '' at screen X(6.960), Y(6.082) point pt 5 ps marker_size lc rgb '#0072b2'
set label "NTK ridge bias=1" at screen X(8.780), Y(6.082)
set arrow from screen X(8.540), Y(6.082) to screen X(8.740), Y(6.082) nohead lc rgb '#009e73' lw 1.3
set label '' at screen X(8.640), Y(6.082) point pt 9 ps marker_size lc rgb '#009e73'
plot $panel6_curve1 using 1:3:4 with filledcurves fc rgb '#0072b2' fs transparent solid 0.2 noborder, \
     $panel6_curve2 using 1:3:4 with filledcurves fc rgb '#009e73' fs transparent solid 0.2 noborder, \
     $panel6_curve2 using 1:2 with linespoints lc rgb '#009e73' lw 1.3 pt 9 ps marker_size, \
     $panel6_curve1 using 1:2 with linespoints lc rgb '#0072b2' lw 1.3 pt 5 ps marker_size

unset multiplot
unset output
}
