# Draws cost.svg, cost.pdf and cost.png. Restyle it as you like, and run: gnuplot cost.gp
# The next report overwrites this file, so keep your version under another name.

# Sizes are in inches. X and Y take a distance from the top left corner to the screen's coordinates.
width = 10.200
height = 9.705
X(inches) = inches / width
Y(inches) = 1 - inches / height
typeface = "DejaVu Sans,7"
floor_shade = "#ececec"

# Each row is x, y, and the two ends of y's band.
$panel1_curve1 << END
0.0310635 0.000256705 0.000256705 0.000256705
END
$panel2_curve1 << END
0.0296795 0.000271563 0.000271563 0.000271563
END
$panel3_curve1 << END
0.0286246 0.000261199 0.000261199 0.000261199
END
$panel4_curve1 << END
0.0275289 0.0002725 0.0002725 0.0002725
END
$panel5_curve1 << END
0.0243098 0.000263036 0.000263036 0.000263036
END
$panel6_curve1 << END
0.024201 0.000269888 0.000269888 0.000269888
END
$panel7_curve1 << END
0.0223802 0.000279936 0.000279936 0.000279936
END
$panel8_curve1 << END
0.022665 0.000278765 0.000278765 0.000278765
END
$panel9_curve1 << END
0.0257688 0.000277591 0.000277591 0.000277591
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
set tmargin at screen Y(0.215); set bmargin at screen Y(2.515)
set label "positive = 5, teacher = orthogonal" at graph 0.5, screen Y(0.110) center
set label "excess risk" at screen X(0.080), graph 0.5 center rotate by 90
unset logscale x; set xrange [1.553174e-02:6.212695e-02]; set logscale x
set xlabel "seconds for a fit"
set xtics ("0.02" 0.02 0, "0.03" 0.03 0, "" 0.04 1, "0.05" 0.05 0, "" 0.06 1)
unset logscale y; set yrange [1.283523e-04:5.134092e-04]; set logscale y
set ylabel ""
set ytics ("0.0002" 0.0002 0, "0.0003" 0.00030000000000000003 0, "" 0.0004 1, "0.0005" 0.0005 0)
set label "student" at screen X(0.300), Y(2.982)
set arrow from screen X(0.060), Y(2.982) to screen X(0.260), Y(2.982) nohead lc rgb '#d55e00' lw 1.3
set label '' at screen X(0.160), Y(2.982) point pt 7 ps marker_size lc rgb '#d55e00'
plot $panel1_curve1 using 1:2:3:4 with yerrorbars lc rgb '#d55e00' lw 1.3 pt 0, \
     $panel1_curve1 using 1:2 with linespoints lc rgb '#d55e00' lw 1.3 pt 7 ps marker_size

unset label; unset arrow; unset object
set lmargin at screen X(3.920); set rmargin at screen X(6.700)
set tmargin at screen Y(0.350); set bmargin at screen Y(2.650)
set label "condition = 3, positive = 5, teacher =" at graph 0.5, screen Y(0.110) center
set label "conditioned" at graph 0.5, screen Y(0.245) center
set label "excess risk" at screen X(3.480), graph 0.5 center rotate by 90
unset logscale x; set xrange [1.483977e-02:5.935907e-02]; set logscale x
set xlabel "seconds for a fit"
set xtics ("0.02" 0.02 0, "0.03" 0.03 0, "" 0.04 1, "0.05" 0.05 0)
unset logscale y; set yrange [1.357814e-04:5.431256e-04]; set logscale y
set ylabel ""
set ytics ("0.0002" 0.0002 0, "0.0003" 0.00030000000000000003 0, "" 0.0004 1, "0.0005" 0.0005 0)
set label "student" at screen X(3.700), Y(3.117)
set arrow from screen X(3.460), Y(3.117) to screen X(3.660), Y(3.117) nohead lc rgb '#d55e00' lw 1.3
set label '' at screen X(3.560), Y(3.117) point pt 7 ps marker_size lc rgb '#d55e00'
plot $panel2_curve1 using 1:2:3:4 with yerrorbars lc rgb '#d55e00' lw 1.3 pt 0, \
     $panel2_curve1 using 1:2 with linespoints lc rgb '#d55e00' lw 1.3 pt 7 ps marker_size

unset label; unset arrow; unset object
set lmargin at screen X(7.320); set rmargin at screen X(10.100)
set tmargin at screen Y(0.215); set bmargin at screen Y(2.515)
set label "positive = 8, teacher = orthogonal" at graph 0.5, screen Y(0.110) center
set label "excess risk" at screen X(6.880), graph 0.5 center rotate by 90
unset logscale x; set xrange [1.431231e-02:5.724925e-02]; set logscale x
set xlabel "seconds for a fit"
set xtics ("0.02" 0.02 0, "0.03" 0.03 0, "" 0.04 1, "0.05" 0.05 0)
unset logscale y; set yrange [1.305997e-04:5.223986e-04]; set logscale y
set ylabel ""
set ytics ("0.0002" 0.0002 0, "0.0003" 0.00030000000000000003 0, "" 0.0004 1, "0.0005" 0.0005 0)
set label "student" at screen X(7.100), Y(2.982)
set arrow from screen X(6.860), Y(2.982) to screen X(7.060), Y(2.982) nohead lc rgb '#d55e00' lw 1.3
set label '' at screen X(6.960), Y(2.982) point pt 7 ps marker_size lc rgb '#d55e00'
plot $panel3_curve1 using 1:2:3:4 with yerrorbars lc rgb '#d55e00' lw 1.3 pt 0, \
     $panel3_curve1 using 1:2 with linespoints lc rgb '#d55e00' lw 1.3 pt 7 ps marker_size

unset label; unset arrow; unset object
set lmargin at screen X(0.520); set rmargin at screen X(3.300)
set tmargin at screen Y(3.585); set bmargin at screen Y(5.885)
set label "condition = 3, positive = 8, teacher =" at graph 0.5, screen Y(3.345) center
set label "conditioned" at graph 0.5, screen Y(3.480) center
set label "excess risk" at screen X(0.080), graph 0.5 center rotate by 90
unset logscale x; set xrange [1.376446e-02:5.505784e-02]; set logscale x
set xlabel "seconds for a fit"
set xtics ("0.02" 0.02 0, "0.03" 0.03 0, "" 0.04 1, "0.05" 0.05 0)
unset logscale y; set yrange [1.362498e-04:5.449991e-04]; set logscale y
set ylabel ""
set ytics ("0.0002" 0.0002 0, "0.0003" 0.00030000000000000003 0, "" 0.0004 1, "0.0005" 0.0005 0)
set label "student" at screen X(0.300), Y(6.353)
set arrow from screen X(0.060), Y(6.353) to screen X(0.260), Y(6.353) nohead lc rgb '#d55e00' lw 1.3
set label '' at screen X(0.160), Y(6.353) point pt 7 ps marker_size lc rgb '#d55e00'
plot $panel4_curve1 using 1:2:3:4 with yerrorbars lc rgb '#d55e00' lw 1.3 pt 0, \
     $panel4_curve1 using 1:2 with linespoints lc rgb '#d55e00' lw 1.3 pt 7 ps marker_size

unset label; unset arrow; unset object
set lmargin at screen X(3.920); set rmargin at screen X(6.700)
set tmargin at screen Y(3.450); set bmargin at screen Y(5.750)
set label "positive = 10, teacher = orthogonal" at graph 0.5, screen Y(3.345) center
set label "excess risk" at screen X(3.480), graph 0.5 center rotate by 90
unset logscale x; set xrange [1.215489e-02:4.861955e-02]; set logscale x
set xlabel "seconds for a fit"
set xtics ("0.02" 0.02 0, "0.03" 0.03 0, "" 0.04 1)
unset logscale y; set yrange [1.315178e-04:5.260711e-04]; set logscale y
set ylabel ""
set ytics ("0.0002" 0.0002 0, "0.0003" 0.00030000000000000003 0, "" 0.0004 1, "0.0005" 0.0005 0)
set label "student" at screen X(3.700), Y(6.218)
set arrow from screen X(3.460), Y(6.218) to screen X(3.660), Y(6.218) nohead lc rgb '#d55e00' lw 1.3
set label '' at screen X(3.560), Y(6.218) point pt 7 ps marker_size lc rgb '#d55e00'
plot $panel5_curve1 using 1:2:3:4 with yerrorbars lc rgb '#d55e00' lw 1.3 pt 0, \
     $panel5_curve1 using 1:2 with linespoints lc rgb '#d55e00' lw 1.3 pt 7 ps marker_size

unset label; unset arrow; unset object
set lmargin at screen X(7.320); set rmargin at screen X(10.100)
set tmargin at screen Y(3.585); set bmargin at screen Y(5.885)
set label "condition = 3, positive = 10, teacher =" at graph 0.5, screen Y(3.345) center
set label "conditioned" at graph 0.5, screen Y(3.480) center
set label "excess risk" at screen X(6.880), graph 0.5 center rotate by 90
unset logscale x; set xrange [1.210049e-02:4.840195e-02]; set logscale x
set xlabel "seconds for a fit"
set xtics ("0.02" 0.02 0, "0.03" 0.03 0, "" 0.04 1)
unset logscale y; set yrange [1.349441e-04:5.397765e-04]; set logscale y
set ylabel ""
set ytics ("0.0002" 0.0002 0, "0.0003" 0.00030000000000000003 0, "" 0.0004 1, "0.0005" 0.0005 0)
set label "student" at screen X(7.100), Y(6.353)
set arrow from screen X(6.860), Y(6.353) to screen X(7.060), Y(6.353) nohead lc rgb '#d55e00' lw 1.3
set label '' at screen X(6.960), Y(6.353) point pt 7 ps marker_size lc rgb '#d55e00'
plot $panel6_curve1 using 1:2:3:4 with yerrorbars lc rgb '#d55e00' lw 1.3 pt 0, \
     $panel6_curve1 using 1:2 with linespoints lc rgb '#d55e00' lw 1.3 pt 7 ps marker_size

unset label; unset arrow; unset object
set lmargin at screen X(0.520); set rmargin at screen X(3.300)
set tmargin at screen Y(6.820); set bmargin at screen Y(9.120)
set label "condition = 10, positive = 5, teacher =" at graph 0.5, screen Y(6.580) center
set label "conditioned" at graph 0.5, screen Y(6.715) center
set label "excess risk" at screen X(0.080), graph 0.5 center rotate by 90
unset logscale x; set xrange [1.119008e-02:4.476034e-02]; set logscale x
set xlabel "seconds for a fit"
set xtics ("0.02" 0.02 0, "0.03" 0.03 0, "" 0.04 1)
unset logscale y; set yrange [1.399680e-04:5.598719e-04]; set logscale y
set ylabel ""
set ytics ("0.0002" 0.0002 0, "0.0003" 0.00030000000000000003 0, "" 0.0004 1, "0.0005" 0.0005 0)
set label "student" at screen X(0.300), Y(9.588)
set arrow from screen X(0.060), Y(9.588) to screen X(0.260), Y(9.588) nohead lc rgb '#d55e00' lw 1.3
set label '' at screen X(0.160), Y(9.588) point pt 7 ps marker_size lc rgb '#d55e00'
plot $panel7_curve1 using 1:2:3:4 with yerrorbars lc rgb '#d55e00' lw 1.3 pt 0, \
     $panel7_curve1 using 1:2 with linespoints lc rgb '#d55e00' lw 1.3 pt 7 ps marker_size

unset label; unset arrow; unset object
set lmargin at screen X(3.920); set rmargin at screen X(6.700)
set tmargin at screen Y(6.820); set bmargin at screen Y(9.120)
set label "condition = 10, positive = 8, teacher =" at graph 0.5, screen Y(6.580) center
set label "conditioned" at graph 0.5, screen Y(6.715) center
set label "excess risk" at screen X(3.480), graph 0.5 center rotate by 90
unset logscale x; set xrange [1.133249e-02:4.532997e-02]; set logscale x
set xlabel "seconds for a fit"
set xtics ("0.02" 0.02 0, "0.03" 0.03 0, "" 0.04 1)
unset logscale y; set yrange [1.393825e-04:5.575300e-04]; set logscale y
set ylabel ""
set ytics ("0.0002" 0.0002 0, "0.0003" 0.00030000000000000003 0, "" 0.0004 1, "0.0005" 0.0005 0)
set label "student" at screen X(3.700), Y(9.588)
set arrow from screen X(3.460), Y(9.588) to screen X(3.660), Y(9.588) nohead lc rgb '#d55e00' lw 1.3
set label '' at screen X(3.560), Y(9.588) point pt 7 ps marker_size lc rgb '#d55e00'
plot $panel8_curve1 using 1:2:3:4 with yerrorbars lc rgb '#d55e00' lw 1.3 pt 0, \
     $panel8_curve1 using 1:2 with linespoints lc rgb '#d55e00' lw 1.3 pt 7 ps marker_size

unset label; unset arrow; unset object
set lmargin at screen X(7.320); set rmargin at screen X(10.100)
set tmargin at screen Y(6.820); set bmargin at screen Y(9.120)
set label "condition = 10, positive = 10, teacher =" at graph 0.5, screen Y(6.580) center
set label "conditioned" at graph 0.5, screen Y(6.715) center
set label "excess risk" at screen X(6.880), graph 0.5 center rotate by 90
unset logscale x; set xrange [1.288440e-02:5.153762e-02]; set logscale x
set xlabel "seconds for a fit"
set xtics ("0.02" 0.02 0, "0.03" 0.03 0, "" 0.04 1, "0.05" 0.05 0)
unset logscale y; set yrange [1.387953e-04:5.551813e-04]; set logscale y
set ylabel ""
set ytics ("0.0002" 0.0002 0, "0.0003" 0.00030000000000000003 0, "" 0.0004 1, "0.0005" 0.0005 0)
set label "student" at screen X(7.100), Y(9.588)
set arrow from screen X(6.860), Y(9.588) to screen X(7.060), Y(9.588) nohead lc rgb '#d55e00' lw 1.3
set label '' at screen X(6.960), Y(9.588) point pt 7 ps marker_size lc rgb '#d55e00'
plot $panel9_curve1 using 1:2:3:4 with yerrorbars lc rgb '#d55e00' lw 1.3 pt 0, \
     $panel9_curve1 using 1:2 with linespoints lc rgb '#d55e00' lw 1.3 pt 7 ps marker_size

unset multiplot
unset output
}
