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
0.0366306 0.0108044 0.0108044 0.0108044
0.016603 0.00299339 0.00299339 0.00299339
0.0177288 0.00113732 0.00113732 0.00113732
0.0182462 0.000536212 0.000536212 0.000536212
0.0205817 0.00022898 0.00022898 0.00022898
0.0319077 6.28145e-05 6.28145e-05 6.28145e-05
0.103014 1.36589e-05 1.36589e-05 1.36589e-05
0.549106 3.12842e-06 3.12842e-06 3.12842e-06
END
$panel1_curve2 << END
0.00744756 0.0159963 0.0159963 0.0159963
0.0100946 0.011492 0.011492 0.011492
0.0483031 0.009124 0.009124 0.009124
0.290015 0.00729512 0.00729512 0.00729512
1.49584 0.00569536 0.00569536 0.00569536
END
$panel2_curve1 << END
0.0326885 0.0136067 0.0136067 0.0136067
0.0198834 0.00531289 0.00531289 0.00531289
0.016861 0.00318551 0.00318551 0.00318551
0.01844 0.00239198 0.00239198 0.00239198
0.0203176 0.00197738 0.00197738 0.00197738
0.0338767 0.00186278 0.00186278 0.00186278
0.101979 0.00180412 0.00180412 0.00180412
0.57685 0.00171961 0.00171961 0.00171961
END
$panel2_curve2 << END
0.00746999 0.0176408 0.0176408 0.0176408
0.0095855 0.0124951 0.0124951 0.0124951
0.0502625 0.00989284 0.00989284 0.00989284
0.339212 0.00770516 0.00770516 0.00770516
1.71737 0.00588989 0.00588989 0.00588989
END
$panel3_curve1 << END
0.0345596 0.0278014 0.0278014 0.0278014
0.0221683 0.0122112 0.0122112 0.0122112
0.017558 0.00924866 0.00924866 0.00924866
0.0198828 0.00803979 0.00803979 0.00803979
0.0206888 0.00720266 0.00720266 0.00720266
0.0361409 0.00722534 0.00722534 0.00722534
0.105369 0.00713731 0.00713731 0.00713731
0.559732 0.00682589 0.00682589 0.00682589
END
$panel3_curve2 << END
0.00748359 0.0227224 0.0227224 0.0227224
0.0138825 0.0159457 0.0159457 0.0159457
0.0692818 0.0122219 0.0122219 0.0122219
0.421231 0.00898817 0.00898817 0.00898817
1.90097 0.00645569 0.00645569 0.00645569
END
$panel4_curve1 << END
0.0471962 0.0730983 0.0730983 0.0730983
0.0374153 0.043247 0.043247 0.043247
0.0268235 0.033919 0.033919 0.033919
0.0266695 0.0306437 0.0306437 0.0306437
0.0231446 0.0277325 0.0277325 0.0277325
0.0397117 0.0283723 0.0283723 0.0283723
0.125504 0.0281591 0.0281591 0.0281591
0.65073 0.0268572 0.0268572 0.0268572
END
$panel4_curve2 << END
0.00727073 0.0431971 0.0431971 0.0431971
0.0158528 0.0302144 0.0302144 0.0302144
0.0740617 0.0217085 0.0217085 0.0217085
0.43374 0.0142255 0.0142255 0.0142255
2.62967 0.00878884 0.00878884 0.00878884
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
set label "perturbation = 0" at graph 0.5, screen Y(0.110) center
set label "excess risk" at screen X(0.080), graph 0.5 center rotate by 90
unset logscale x; set xrange [6.024197e-03:1.849264e+00]; set logscale x
set xlabel "seconds for a fit"
set xtics ("" 0.007 1, "" 0.008 1, "" 0.009000000000000001 1, "10⁻²" 0.01 0, "" 0.02 1, "" 0.03 1, "" 0.04 1, "" 0.05 1, "" 0.06 1, "" 0.07 1, "" 0.08 1, "" 0.09 1, "10⁻¹" 0.1 0, "" 0.2 1, "" 0.30000000000000004 1, "" 0.4 1, "" 0.5 1, "" 0.6000000000000001 1, "" 0.7000000000000001 1, "" 0.8 1, "" 0.9 1, "10⁰" 1 0)
unset logscale y; set yrange [2.223195e-06:2.250954e-02]; set logscale y
set ylabel ""
set ytics ("" 3e-06 1, "" 4e-06 1, "" 4.9999999999999996e-06 1, "" 6e-06 1, "" 7e-06 1, "" 8e-06 1, "" 9e-06 1, "10⁻⁵" 1e-05 0, "" 2e-05 1, "" 3.0000000000000004e-05 1, "" 4e-05 1, "" 5e-05 1, "" 6.000000000000001e-05 1, "" 7.000000000000001e-05 1, "" 8e-05 1, "" 9e-05 1, "10⁻⁴" 0.0001 0, "" 0.0002 1, "" 0.00030000000000000003 1, "" 0.0004 1, "" 0.0005 1, "" 0.0006000000000000001 1, "" 0.0007 1, "" 0.0008 1, "" 0.0009000000000000001 1, "10⁻³" 0.001 0, "" 0.002 1, "" 0.003 1, "" 0.004 1, "" 0.005 1, "" 0.006 1, "" 0.007 1, "" 0.008 1, "" 0.009000000000000001 1, "10⁻²" 0.01 0, "" 0.02 1)
set label "student" at screen X(0.300), Y(2.982)
set arrow from screen X(0.060), Y(2.982) to screen X(0.260), Y(2.982) nohead lc rgb '#d55e00' lw 1.3
set label '' at screen X(0.160), Y(2.982) point pt 7 ps marker_size lc rgb '#d55e00'
set label "NTK ridge, with bias" at screen X(1.980), Y(2.982)
set arrow from screen X(1.740), Y(2.982) to screen X(1.940), Y(2.982) nohead lc rgb '#0072b2' lw 1.3
set label '' at screen X(1.840), Y(2.982) point pt 5 ps marker_size lc rgb '#0072b2'
plot $panel1_curve1 using 1:3:4 with filledcurves fc rgb '#d55e00' fs transparent solid 0.2 noborder, \
     $panel1_curve2 using 1:3:4 with filledcurves fc rgb '#0072b2' fs transparent solid 0.2 noborder, \
     $panel1_curve2 using 1:2 with linespoints lc rgb '#0072b2' lw 1.3 pt 5 ps marker_size, \
     $panel1_curve1 using 1:2 with linespoints lc rgb '#d55e00' lw 1.3 pt 7 ps marker_size

unset label; unset arrow; unset object
set lmargin at screen X(3.920); set rmargin at screen X(6.700)
set tmargin at screen Y(0.215); set bmargin at screen Y(2.515)
set label "perturbation = 0.05" at graph 0.5, screen Y(0.110) center
set label "excess risk" at screen X(3.480), graph 0.5 center rotate by 90
unset logscale x; set xrange [6.009777e-03:2.134640e+00]; set logscale x
set xlabel "seconds for a fit"
set xtics ("" 0.007 1, "" 0.008 1, "" 0.009000000000000001 1, "10⁻²" 0.01 0, "" 0.02 1, "" 0.03 1, "" 0.04 1, "" 0.05 1, "" 0.06 1, "" 0.07 1, "" 0.08 1, "" 0.09 1, "10⁻¹" 0.1 0, "" 0.2 1, "" 0.30000000000000004 1, "" 0.4 1, "" 0.5 1, "" 0.6000000000000001 1, "" 0.7000000000000001 1, "" 0.8 1, "" 0.9 1, "10⁰" 1 0, "" 2 1)
unset logscale y; set yrange [1.566704e-03:1.936251e-02]; set logscale y
set ylabel ""
set ytics ("0.002" 0.002 0, "" 0.003 1, "" 0.004 1, "0.005" 0.005 0, "" 0.006 1, "" 0.007 1, "" 0.008 1, "" 0.009000000000000001 1, "0.01" 0.01 0)
set label "student" at screen X(3.700), Y(2.982)
set arrow from screen X(3.460), Y(2.982) to screen X(3.660), Y(2.982) nohead lc rgb '#d55e00' lw 1.3
set label '' at screen X(3.560), Y(2.982) point pt 7 ps marker_size lc rgb '#d55e00'
set label "NTK ridge, with bias" at screen X(5.380), Y(2.982)
set arrow from screen X(5.140), Y(2.982) to screen X(5.340), Y(2.982) nohead lc rgb '#0072b2' lw 1.3
set label '' at screen X(5.240), Y(2.982) point pt 5 ps marker_size lc rgb '#0072b2'
plot $panel2_curve1 using 1:3:4 with filledcurves fc rgb '#d55e00' fs transparent solid 0.2 noborder, \
     $panel2_curve2 using 1:3:4 with filledcurves fc rgb '#0072b2' fs transparent solid 0.2 noborder, \
     $panel2_curve2 using 1:2 with linespoints lc rgb '#0072b2' lw 1.3 pt 5 ps marker_size, \
     $panel2_curve1 using 1:2 with linespoints lc rgb '#d55e00' lw 1.3 pt 7 ps marker_size

unset label; unset arrow; unset object
set lmargin at screen X(0.520); set rmargin at screen X(3.300)
set tmargin at screen Y(3.315); set bmargin at screen Y(5.615)
set label "perturbation = 0.1" at graph 0.5, screen Y(3.210) center
set label "excess risk" at screen X(0.080), graph 0.5 center rotate by 90
unset logscale x; set xrange [5.996740e-03:2.372308e+00]; set logscale x
set xlabel "seconds for a fit"
set xtics ("" 0.006 1, "" 0.007 1, "" 0.008 1, "" 0.009000000000000001 1, "10⁻²" 0.01 0, "" 0.02 1, "" 0.03 1, "" 0.04 1, "" 0.05 1, "" 0.06 1, "" 0.07 1, "" 0.08 1, "" 0.09 1, "10⁻¹" 0.1 0, "" 0.2 1, "" 0.30000000000000004 1, "" 0.4 1, "" 0.5 1, "" 0.6000000000000001 1, "" 0.7000000000000001 1, "" 0.8 1, "" 0.9 1, "10⁰" 1 0, "" 2 1)
unset logscale y; set yrange [6.089446e-03:2.947350e-02]; set logscale y
set ylabel ""
set ytics ("" 0.007 1, "" 0.008 1, "" 0.009000000000000001 1, "0.01" 0.01 0, "0.02" 0.02 0)
set label "student" at screen X(0.300), Y(6.082)
set arrow from screen X(0.060), Y(6.082) to screen X(0.260), Y(6.082) nohead lc rgb '#d55e00' lw 1.3
set label '' at screen X(0.160), Y(6.082) point pt 7 ps marker_size lc rgb '#d55e00'
set label "NTK ridge, with bias" at screen X(1.980), Y(6.082)
set arrow from screen X(1.740), Y(6.082) to screen X(1.940), Y(6.082) nohead lc rgb '#0072b2' lw 1.3
set label '' at screen X(1.840), Y(6.082) point pt 5 ps marker_size lc rgb '#0072b2'
plot $panel3_curve1 using 1:3:4 with filledcurves fc rgb '#d55e00' fs transparent solid 0.2 noborder, \
     $panel3_curve2 using 1:3:4 with filledcurves fc rgb '#0072b2' fs transparent solid 0.2 noborder, \
     $panel3_curve2 using 1:2 with linespoints lc rgb '#0072b2' lw 1.3 pt 5 ps marker_size, \
     $panel3_curve1 using 1:2 with linespoints lc rgb '#d55e00' lw 1.3 pt 7 ps marker_size

unset label; unset arrow; unset object
set lmargin at screen X(3.920); set rmargin at screen X(6.700)
set tmargin at screen Y(3.315); set bmargin at screen Y(5.615)
set label "perturbation = 0.2" at graph 0.5, screen Y(3.210) center
set label "excess risk" at screen X(3.480), graph 0.5 center rotate by 90
unset logscale x; set xrange [5.744409e-03:3.328388e+00]; set logscale x
set xlabel "seconds for a fit"
set xtics ("" 0.006 1, "" 0.007 1, "" 0.008 1, "" 0.009000000000000001 1, "10⁻²" 0.01 0, "" 0.02 1, "" 0.03 1, "" 0.04 1, "" 0.05 1, "" 0.06 1, "" 0.07 1, "" 0.08 1, "" 0.09 1, "10⁻¹" 0.1 0, "" 0.2 1, "" 0.30000000000000004 1, "" 0.4 1, "" 0.5 1, "" 0.6000000000000001 1, "" 0.7000000000000001 1, "" 0.8 1, "" 0.9 1, "10⁰" 1 0, "" 2 1, "" 3 1)
unset logscale y; set yrange [8.074815e-03:7.956207e-02]; set logscale y
set ylabel ""
set ytics ("" 0.009000000000000001 1, "0.01" 0.01 0, "0.02" 0.02 0, "" 0.03 1, "" 0.04 1, "0.05" 0.05 0, "" 0.06 1, "" 0.07 1)
set label "student" at screen X(3.700), Y(6.082)
set arrow from screen X(3.460), Y(6.082) to screen X(3.660), Y(6.082) nohead lc rgb '#d55e00' lw 1.3
set label '' at screen X(3.560), Y(6.082) point pt 7 ps marker_size lc rgb '#d55e00'
set label "NTK ridge, with bias" at screen X(5.380), Y(6.082)
set arrow from screen X(5.140), Y(6.082) to screen X(5.340), Y(6.082) nohead lc rgb '#0072b2' lw 1.3
set label '' at screen X(5.240), Y(6.082) point pt 5 ps marker_size lc rgb '#0072b2'
plot $panel4_curve1 using 1:3:4 with filledcurves fc rgb '#d55e00' fs transparent solid 0.2 noborder, \
     $panel4_curve2 using 1:3:4 with filledcurves fc rgb '#0072b2' fs transparent solid 0.2 noborder, \
     $panel4_curve2 using 1:2 with linespoints lc rgb '#0072b2' lw 1.3 pt 5 ps marker_size, \
     $panel4_curve1 using 1:2 with linespoints lc rgb '#d55e00' lw 1.3 pt 7 ps marker_size

unset multiplot
unset output
}
