# Draws cost.svg, cost.pdf and cost.png. Restyle it as you like, and run: gnuplot cost.gp
# The next report overwrites this file, so keep your version under another name.

# Sizes are in inches. X and Y take a distance from the top left corner to the screen's coordinates.
width = 6.800
height = 6.200
X(inches) = inches / width
Y(inches) = 1 - inches / height
typeface = "DejaVu Sans,7"
floor_shade = "#ececec"

# Each row is x, y, and the two ends of y's band.
$panel1_curve1 << END
0.00457459 0.209003 0.209003 0.209003
0.00382983 0.0245157 0.0245157 0.0245157
0.0031228 0.0052315 0.0052315 0.0052315
0.00238598 0.00397769 0.00397769 0.00397769
0.0020357 0.00181329 0.00181329 0.00181329
0.00211417 0.0012699 0.0012699 0.0012699
0.00284922 0.000572754 0.000572754 0.000572754
0.00333336 0.000264519 0.000264519 0.000264519
END
$panel2_curve1 << END
0.0126476 0.111611 0.111611 0.111611
0.00746798 0.0136584 0.0136584 0.0136584
0.00748938 0.0078406 0.0078406 0.0078406
0.00439191 0.00368636 0.00368636 0.00368636
0.00526547 0.00234139 0.00234139 0.00234139
0.0056021 0.0011981 0.0011981 0.0011981
0.00580754 0.00049803 0.00049803 0.00049803
0.00601467 0.000256324 0.000256324 0.000256324
END
$panel3_curve1 << END
0.0491488 0.08213 0.08213 0.08213
0.0426088 0.0207446 0.0207446 0.0207446
0.0376023 0.00712744 0.00712744 0.00712744
0.0256984 0.00439422 0.00439422 0.00439422
0.0173695 0.00242011 0.00242011 0.00242011
0.0177873 0.00127265 0.00127265 0.00127265
0.0186348 0.000547463 0.000547463 0.000547463
0.0206714 0.000261794 0.000261794 0.000261794
END
$panel4_curve1 << END
0.429386 0.0813746 0.0813746 0.0813746
0.233876 0.0315901 0.0315901 0.0315901
0.224754 0.00890819 0.00890819 0.00890819
0.147227 0.00433772 0.00433772 0.00433772
0.144544 0.00240208 0.00240208 0.00240208
0.152465 0.00127209 0.00127209 0.00127209
0.174547 0.000571725 0.000571725 0.000571725
0.239877 0.000279865 0.000279865 0.000279865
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
set label "d = 3" at graph 0.5, screen Y(0.110) center
set label "excess risk" at screen X(0.080), graph 0.5 center rotate by 90
unset logscale x; set xrange [1.525819e-03:6.103276e-03]; set logscale x
set xlabel "seconds for a fit"
set xtics ("0.002" 0.002 0, "0.003" 0.003 0, "" 0.004 1, "0.005" 0.005 0, "" 0.006 1)
unset logscale y; set yrange [2.025577e-04:2.729351e-01]; set logscale y
set ylabel ""
set ytics ("" 0.00030000000000000003 1, "" 0.0004 1, "" 0.0005 1, "" 0.0006000000000000001 1, "" 0.0007 1, "" 0.0008 1, "" 0.0009000000000000001 1, "10⁻³" 0.001 0, "" 0.002 1, "" 0.003 1, "" 0.004 1, "" 0.005 1, "" 0.006 1, "" 0.007 1, "" 0.008 1, "" 0.009000000000000001 1, "10⁻²" 0.01 0, "" 0.02 1, "" 0.03 1, "" 0.04 1, "" 0.05 1, "" 0.06 1, "" 0.07 1, "" 0.08 1, "" 0.09 1, "10⁻¹" 0.1 0, "" 0.2 1)
set label "student" at screen X(0.300), Y(2.982)
set arrow from screen X(0.060), Y(2.982) to screen X(0.260), Y(2.982) nohead lc rgb '#d55e00' lw 1.3
set label '' at screen X(0.160), Y(2.982) point pt 7 ps marker_size lc rgb '#d55e00'
plot $panel1_curve1 using 1:3:4 with filledcurves fc rgb '#d55e00' fs transparent solid 0.2 noborder, \
     $panel1_curve1 using 1:2 with linespoints lc rgb '#d55e00' lw 1.3 pt 7 ps marker_size

unset label; unset arrow; unset object
set lmargin at screen X(3.920); set rmargin at screen X(6.700)
set tmargin at screen Y(0.215); set bmargin at screen Y(2.515)
set label "d = 5" at graph 0.5, screen Y(0.110) center
set label "excess risk" at screen X(3.480), graph 0.5 center rotate by 90
unset logscale x; set xrange [3.726494e-03:1.490598e-02]; set logscale x
set xlabel "seconds for a fit"
set xtics ("" 0.004 1, "0.005" 0.005 0, "" 0.006 1, "" 0.007 1, "" 0.008 1, "" 0.009000000000000001 1, "0.01" 0.01 0)
unset logscale y; set yrange [2.010170e-04:1.423188e-01]; set logscale y
set ylabel ""
set ytics ("" 0.00030000000000000003 1, "" 0.0004 1, "" 0.0005 1, "" 0.0006000000000000001 1, "" 0.0007 1, "" 0.0008 1, "" 0.0009000000000000001 1, "10⁻³" 0.001 0, "" 0.002 1, "" 0.003 1, "" 0.004 1, "" 0.005 1, "" 0.006 1, "" 0.007 1, "" 0.008 1, "" 0.009000000000000001 1, "10⁻²" 0.01 0, "" 0.02 1, "" 0.03 1, "" 0.04 1, "" 0.05 1, "" 0.06 1, "" 0.07 1, "" 0.08 1, "" 0.09 1, "10⁻¹" 0.1 0)
set label "student" at screen X(3.700), Y(2.982)
set arrow from screen X(3.460), Y(2.982) to screen X(3.660), Y(2.982) nohead lc rgb '#d55e00' lw 1.3
set label '' at screen X(3.560), Y(2.982) point pt 7 ps marker_size lc rgb '#d55e00'
plot $panel2_curve1 using 1:3:4 with filledcurves fc rgb '#d55e00' fs transparent solid 0.2 noborder, \
     $panel2_curve1 using 1:2 with linespoints lc rgb '#d55e00' lw 1.3 pt 7 ps marker_size

unset label; unset arrow; unset object
set lmargin at screen X(0.520); set rmargin at screen X(3.300)
set tmargin at screen Y(3.315); set bmargin at screen Y(5.615)
set label "d = 10" at graph 0.5, screen Y(3.210) center
set label "excess risk" at screen X(0.080), graph 0.5 center rotate by 90
unset logscale x; set xrange [1.460900e-02:5.843602e-02]; set logscale x
set xlabel "seconds for a fit"
set xtics ("0.02" 0.02 0, "0.03" 0.03 0, "" 0.04 1, "0.05" 0.05 0)
unset logscale y; set yrange [2.080163e-04:1.033626e-01]; set logscale y
set ylabel ""
set ytics ("" 0.00030000000000000003 1, "" 0.0004 1, "" 0.0005 1, "" 0.0006000000000000001 1, "" 0.0007 1, "" 0.0008 1, "" 0.0009000000000000001 1, "10⁻³" 0.001 0, "" 0.002 1, "" 0.003 1, "" 0.004 1, "" 0.005 1, "" 0.006 1, "" 0.007 1, "" 0.008 1, "" 0.009000000000000001 1, "10⁻²" 0.01 0, "" 0.02 1, "" 0.03 1, "" 0.04 1, "" 0.05 1, "" 0.06 1, "" 0.07 1, "" 0.08 1, "" 0.09 1, "10⁻¹" 0.1 0)
set label "student" at screen X(0.300), Y(6.082)
set arrow from screen X(0.060), Y(6.082) to screen X(0.260), Y(6.082) nohead lc rgb '#d55e00' lw 1.3
set label '' at screen X(0.160), Y(6.082) point pt 7 ps marker_size lc rgb '#d55e00'
plot $panel3_curve1 using 1:3:4 with filledcurves fc rgb '#d55e00' fs transparent solid 0.2 noborder, \
     $panel3_curve1 using 1:2 with linespoints lc rgb '#d55e00' lw 1.3 pt 7 ps marker_size

unset label; unset arrow; unset object
set lmargin at screen X(3.920); set rmargin at screen X(6.700)
set tmargin at screen Y(3.315); set bmargin at screen Y(5.615)
set label "d = 20" at graph 0.5, screen Y(3.210) center
set label "excess risk" at screen X(3.480), graph 0.5 center rotate by 90
unset logscale x; set xrange [1.245644e-01:4.982577e-01]; set logscale x
set xlabel "seconds for a fit"
set xtics ("0.2" 0.2 0, "0.3" 0.30000000000000004 0, "" 0.4 1)
unset logscale y; set yrange [2.230520e-04:1.021011e-01]; set logscale y
set ylabel ""
set ytics ("" 0.00030000000000000003 1, "" 0.0004 1, "" 0.0005 1, "" 0.0006000000000000001 1, "" 0.0007 1, "" 0.0008 1, "" 0.0009000000000000001 1, "10⁻³" 0.001 0, "" 0.002 1, "" 0.003 1, "" 0.004 1, "" 0.005 1, "" 0.006 1, "" 0.007 1, "" 0.008 1, "" 0.009000000000000001 1, "10⁻²" 0.01 0, "" 0.02 1, "" 0.03 1, "" 0.04 1, "" 0.05 1, "" 0.06 1, "" 0.07 1, "" 0.08 1, "" 0.09 1, "10⁻¹" 0.1 0)
set label "student" at screen X(3.700), Y(6.082)
set arrow from screen X(3.460), Y(6.082) to screen X(3.660), Y(6.082) nohead lc rgb '#d55e00' lw 1.3
set label '' at screen X(3.560), Y(6.082) point pt 7 ps marker_size lc rgb '#d55e00'
plot $panel4_curve1 using 1:3:4 with filledcurves fc rgb '#d55e00' fs transparent solid 0.2 noborder, \
     $panel4_curve1 using 1:2 with linespoints lc rgb '#d55e00' lw 1.3 pt 7 ps marker_size

unset multiplot
unset output
}
