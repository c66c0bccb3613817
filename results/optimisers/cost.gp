# Draws cost.svg, cost.pdf and cost.png. Restyle it as you like, and run: gnuplot cost.gp
# The next report overwrites this file, so keep your version under another name.

# Sizes are in inches. X and Y take a distance from the top left corner to the screen's coordinates.
width = 3.400
height = 3.640
X(inches) = inches / width
Y(inches) = 1 - inches / height
typeface = "DejaVu Sans,7"
floor_shade = "#ececec"

# Each row is x, y, and the two ends of y's band.
$panel1_curve1 << END
0.0202886 0.00299339 0.00299339 0.00299339
0.0224066 0.000536212 0.000536212 0.000536212
0.0325741 0.000125125 0.000125125 0.000125125
END
$panel1_curve2 << END
0.108176 0.0071501 0.0071501 0.0071501
0.0774081 0.00123387 0.00123387 0.00123387
0.133903 0.000283209 0.000283209 0.000283209
END
$panel1_curve3 << END
0.30113 0.0193894 0.0193894 0.0193894
0.253061 0.00318909 0.00318909 0.00318909
0.39031 0.000711695 0.000711695 0.000711695
END
$panel1_curve4 << END
0.0830344 0.0182937 0.0182937 0.0182937
0.2923 0.00170238 0.00170238 0.00170238
0.810313 0.00362787 0.00362787 0.00362787
END
$panel1_curve5 << END
0.155024 0.0110714 0.0110714 0.0110714
0.565759 0.00146493 0.00146493 0.00146493
1.5393 0.000356687 0.000356687 0.000356687
END
$panel1_curve6 << END
0.353013 0.0132819 0.0132819 0.0132819
0.848016 0.00334788 0.00334788 0.00334788
3.23517 0.00114515 0.00114515 0.00114515
END
$panel1_curve7 << END
0.505131 0.00571632 0.00571632 0.00571632
0.624679 0.00209194 0.00209194 0.00209194
0.38999 0.0015997 0.0015997 0.0015997
END
$panel1_curve8 << END
0.617902 0.00475684 0.00475684 0.00475684
0.570975 0.00103251 0.00103251 0.00103251
0.641981 0.000203928 0.000203928 0.000203928
END
$panel1_curve9 << END
1.04044 0.0049255 0.0049255 0.0049255
0.950812 0.00107736 0.00107736 0.00107736
0.885729 0.000274671 0.000274671 0.000274671
END
$panel1_curve10 << END
0.58067 0.00555962 0.00555962 0.00555962
0.740655 0.00118319 0.00118319 0.00118319
0.520341 0.000127159 0.000127159 0.000127159
END
$panel1_curve11 << END
0.688985 0.004885 0.004885 0.004885
0.623809 0.000709434 0.000709434 0.000709434
0.711975 0.000141891 0.000141891 0.000141891
END
$panel1_curve12 << END
1.26783 0.0048066 0.0048066 0.0048066
1.02458 0.000684971 0.000684971 0.000684971
1.09407 0.000150896 0.000150896 0.000150896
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
unset logscale x; set xrange [1.656326e-02:3.962802e+00]; set logscale x
set xlabel "seconds for a fit"
set xtics ("" 0.02 1, "" 0.03 1, "" 0.04 1, "" 0.05 1, "" 0.06 1, "" 0.07 1, "" 0.08 1, "" 0.09 1, "10⁻¹" 0.1 0, "" 0.2 1, "" 0.30000000000000004 1, "" 0.4 1, "" 0.5 1, "" 0.6000000000000001 1, "" 0.7000000000000001 1, "" 0.8 1, "" 0.9 1, "10⁰" 1 0, "" 2 1, "" 3 1)
unset logscale y; set yrange [1.022672e-04:2.372316e-02]; set logscale y
set ylabel ""
set ytics ("" 0.0002 1, "" 0.00030000000000000003 1, "" 0.0004 1, "" 0.0005 1, "" 0.0006000000000000001 1, "" 0.0007 1, "" 0.0008 1, "" 0.0009000000000000001 1, "10⁻³" 0.001 0, "" 0.002 1, "" 0.003 1, "" 0.004 1, "" 0.005 1, "" 0.006 1, "" 0.007 1, "" 0.008 1, "" 0.009000000000000001 1, "10⁻²" 0.01 0, "" 0.02 1)
set label "student width=10" at screen X(0.300), Y(2.847)
set arrow from screen X(0.060), Y(2.847) to screen X(0.260), Y(2.847) nohead lc rgb '#d55e00' lw 1.3
set label '' at screen X(0.160), Y(2.847) point pt 7 ps marker_size lc rgb '#d55e00'
set label "student width=20" at screen X(1.980), Y(2.847)
set arrow from screen X(1.740), Y(2.847) to screen X(1.940), Y(2.847) nohead lc rgb '#0072b2' lw 1.3
set label '' at screen X(1.840), Y(2.847) point pt 5 ps marker_size lc rgb '#0072b2'
set label "student width=40" at screen X(0.300), Y(2.982)
set arrow from screen X(0.060), Y(2.982) to screen X(0.260), Y(2.982) nohead lc rgb '#009e73' lw 1.3
set label '' at screen X(0.160), Y(2.982) point pt 9 ps marker_size lc rgb '#009e73'
set label "plain width=10" at screen X(1.980), Y(2.982)
set arrow from screen X(1.740), Y(2.982) to screen X(1.940), Y(2.982) nohead lc rgb '#cc79a7' lw 1.3
set label '' at screen X(1.840), Y(2.982) point pt 13 ps marker_size lc rgb '#cc79a7'
set label "plain width=20" at screen X(0.300), Y(3.117)
set arrow from screen X(0.060), Y(3.117) to screen X(0.260), Y(3.117) nohead lc rgb '#e69f00' lw 1.3
set label '' at screen X(0.160), Y(3.117) point pt 11 ps marker_size lc rgb '#e69f00'
set label "plain width=40" at screen X(1.980), Y(3.117)
set arrow from screen X(1.740), Y(3.117) to screen X(1.940), Y(3.117) nohead lc rgb '#56b4e9' lw 1.3
set label '' at screen X(1.840), Y(3.117) point pt 6 ps marker_size lc rgb '#56b4e9'
set label "SGD width=10" at screen X(0.300), Y(3.252)
set arrow from screen X(0.060), Y(3.252) to screen X(0.260), Y(3.252) nohead lc rgb '#332288' lw 1.3
set label '' at screen X(0.160), Y(3.252) point pt 4 ps marker_size lc rgb '#332288'
set label "SGD width=20" at screen X(1.980), Y(3.252)
set arrow from screen X(1.740), Y(3.252) to screen X(1.940), Y(3.252) nohead lc rgb '#882255' lw 1.3
set label '' at screen X(1.840), Y(3.252) point pt 8 ps marker_size lc rgb '#882255'
set label "SGD width=40" at screen X(0.300), Y(3.387)
set arrow from screen X(0.060), Y(3.387) to screen X(0.260), Y(3.387) nohead lc rgb '#999933' lw 1.3
set label '' at screen X(0.160), Y(3.387) point pt 12 ps marker_size lc rgb '#999933'
set label "Adam width=10" at screen X(1.980), Y(3.387)
set arrow from screen X(1.740), Y(3.387) to screen X(1.940), Y(3.387) nohead lc rgb '#117733' lw 1.3
set label '' at screen X(1.840), Y(3.387) point pt 10 ps marker_size lc rgb '#117733'
set label "Adam width=20" at screen X(0.300), Y(3.522)
set arrow from screen X(0.060), Y(3.522) to screen X(0.260), Y(3.522) nohead lc rgb '#777777' lw 1.3
set label '' at screen X(0.160), Y(3.522) point pt 7 ps marker_size lc rgb '#777777'
set label "Adam width=40" at screen X(1.980), Y(3.522)
set arrow from screen X(1.740), Y(3.522) to screen X(1.940), Y(3.522) nohead lc rgb '#d55e00' lw 1.3
set label '' at screen X(1.840), Y(3.522) point pt 5 ps marker_size lc rgb '#d55e00'
plot $panel1_curve1 using 1:3:4 with filledcurves fc rgb '#d55e00' fs transparent solid 0.2 noborder, \
     $panel1_curve2 using 1:3:4 with filledcurves fc rgb '#0072b2' fs transparent solid 0.2 noborder, \
     $panel1_curve3 using 1:3:4 with filledcurves fc rgb '#009e73' fs transparent solid 0.2 noborder, \
     $panel1_curve4 using 1:3:4 with filledcurves fc rgb '#cc79a7' fs transparent solid 0.2 noborder, \
     $panel1_curve5 using 1:3:4 with filledcurves fc rgb '#e69f00' fs transparent solid 0.2 noborder, \
     $panel1_curve6 using 1:3:4 with filledcurves fc rgb '#56b4e9' fs transparent solid 0.2 noborder, \
     $panel1_curve7 using 1:3:4 with filledcurves fc rgb '#332288' fs transparent solid 0.2 noborder, \
     $panel1_curve8 using 1:3:4 with filledcurves fc rgb '#882255' fs transparent solid 0.2 noborder, \
     $panel1_curve9 using 1:3:4 with filledcurves fc rgb '#999933' fs transparent solid 0.2 noborder, \
     $panel1_curve10 using 1:3:4 with filledcurves fc rgb '#117733' fs transparent solid 0.2 noborder, \
     $panel1_curve11 using 1:3:4 with filledcurves fc rgb '#777777' fs transparent solid 0.2 noborder, \
     $panel1_curve12 using 1:3:4 with filledcurves fc rgb '#d55e00' fs transparent solid 0.2 noborder, \
     $panel1_curve12 using 1:2 with linespoints lc rgb '#d55e00' lw 1.3 pt 5 ps marker_size, \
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

unset multiplot
unset output
}
