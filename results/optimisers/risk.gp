# Draws risk.svg, risk.pdf and risk.png. Restyle it as you like, and run: gnuplot risk.gp
# The next report overwrites this file, so keep your version under another name.

# Sizes are in inches. X and Y take a distance from the top left corner to the screen's coordinates.
width = 10.200
height = 3.505
X(inches) = inches / width
Y(inches) = 1 - inches / height
typeface = "DejaVu Sans,7"
floor_shade = "#ececec"

# Each row is x, y, and the two ends of y's band.
$panel1_curve1 << END
10 0.00299339 0.00275662 0.0032505
20 0.0071501 0.00624566 0.00818552
40 0.0193894 0.0158325 0.0237453
END
$panel1_curve2 << END
10 0.0182937 0.0139265 0.0240303
20 0.0110714 0.00875518 0.0140004
40 0.0132819 0.0108684 0.0162315
END
$panel1_curve3 << END
10 0.00571632 0.00271518 0.0120347
20 0.00475684 0.00421471 0.00536869
40 0.0049255 0.00419351 0.00578527
END
$panel1_curve4 << END
10 0.00555962 0.00187543 0.0164812
20 0.004885 0.0037717 0.00632691
40 0.0048066 0.00274005 0.00843175
END
$panel1_curve5 << END
10 0.00933065 0.00176656 0.00933065
20 0.00933065 0.00176656 0.00933065
40 0.00933065 0.00176656 0.00933065
END
$panel1_curve6 << END
10 0.00195313 0.00195313 0.00195313
20 0.00195313 0.00195313 0.00195313
40 0.00195313 0.00195313 0.00195313
END
$panel2_curve1 << END
10 0.000536212 0.000480893 0.000597896
20 0.00123387 0.00110195 0.00138158
40 0.00318909 0.00297092 0.00342327
END
$panel2_curve2 << END
10 0.00170238 0.000582597 0.00497442
20 0.00146493 0.00122822 0.00174726
40 0.00334788 0.00264891 0.00423128
END
$panel2_curve3 << END
10 0.00209194 0.00043578 0.00622808
20 0.00103251 0.000867743 0.00122855
40 0.00107736 0.000943715 0.00122992
END
$panel2_curve4 << END
10 0.00118319 0.00043578 0.00390659
20 0.000709434 0.000572536 0.000879065
40 0.000684971 0.000549333 0.000854099
END
$panel2_curve5 << END
10 0.00564382 0.00043578 0.00564382
20 0.00564382 0.00043578 0.00564382
40 0.00564382 0.00043578 0.00564382
END
$panel2_curve6 << END
10 0.000488281 0.000488281 0.000488281
20 0.000488281 0.000488281 0.000488281
40 0.000488281 0.000488281 0.000488281
END
$panel3_curve1 << END
10 0.000125125 0.000111918 0.000139892
20 0.000283209 0.000260401 0.000308015
40 0.000711695 0.000666436 0.000760027
END
$panel3_curve2 << END
10 0.00362787 0.00106628 0.00857339
20 0.000356687 0.000279292 0.000455531
40 0.00114515 0.000971827 0.00134938
END
$panel3_curve3 << END
10 0.0015997 0.000182006 0.00857339
20 0.000203928 0.00017818 0.000233396
40 0.000274671 0.00024153 0.00031236
END
$panel3_curve4 << END
10 0.000127159 0.000113759 0.000142137
20 0.000141891 0.000121405 0.000165834
40 0.000150896 0.00012347 0.000184415
END
$panel3_curve5 << END
10 0.0034004 9.47168e-05 0.0034004
20 0.0034004 9.47168e-05 0.0034004
40 0.0034004 9.47168e-05 0.0034004
END
$panel3_curve6 << END
10 0.00012207 0.00012207 0.00012207
20 0.00012207 0.00012207 0.00012207
40 0.00012207 0.00012207 0.00012207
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
set xlabel offset 0, 0.7

unset label; unset arrow; unset object
set lmargin at screen X(0.520); set rmargin at screen X(3.300)
set tmargin at screen Y(0.215); set bmargin at screen Y(2.515)
set label "n = 512" at graph 0.5, screen Y(0.110) center
set label "excess risk" at screen X(0.080), graph 0.5 center rotate by 90
unset logscale x; set xrange [8.200000e+00:4.180000e+01]
set xlabel "width"
set xtics ("10" 10 0, "20" 20 0, "40" 40 0)
unset logscale y; set yrange [1.766562e-03:2.656815e-02]; set logscale y
set ylabel ""
set ytics ("0.002" 0.002 0, "" 0.003 1, "" 0.004 1, "0.005" 0.005 0, "" 0.006 1, "" 0.007 1, "" 0.008 1, "" 0.009000000000000001 1, "0.01" 0.01 0, "0.02" 0.02 0)
set label "student" at screen X(0.300), Y(2.982)
set arrow from screen X(0.060), Y(2.982) to screen X(0.260), Y(2.982) nohead lc rgb '#d55e00' lw 1.3
set label '' at screen X(0.160), Y(2.982) point pt 7 ps marker_size lc rgb '#d55e00'
set label "plain" at screen X(1.980), Y(2.982)
set arrow from screen X(1.740), Y(2.982) to screen X(1.940), Y(2.982) nohead lc rgb '#0072b2' lw 1.3
set label '' at screen X(1.840), Y(2.982) point pt 5 ps marker_size lc rgb '#0072b2'
set label "SGD" at screen X(0.300), Y(3.117)
set arrow from screen X(0.060), Y(3.117) to screen X(0.260), Y(3.117) nohead lc rgb '#009e73' lw 1.3
set label '' at screen X(0.160), Y(3.117) point pt 9 ps marker_size lc rgb '#009e73'
set label "Adam" at screen X(1.980), Y(3.117)
set arrow from screen X(1.740), Y(3.117) to screen X(1.940), Y(3.117) nohead lc rgb '#cc79a7' lw 1.3
set label '' at screen X(1.840), Y(3.117) point pt 13 ps marker_size lc rgb '#cc79a7'
set label "linear floor" at screen X(0.300), Y(3.252)
set arrow from screen X(0.060), Y(3.252) to screen X(0.260), Y(3.252) nohead lc rgb '#666666' lw 0.8
set object rect from screen X(0.060), Y(3.252) to screen X(0.260), Y(3.302) noclip fc rgb floor_shade fs solid noborder
set label "parametric limit v²md/n" at screen X(1.980), Y(3.252)
set arrow from screen X(1.740), Y(3.252) to screen X(1.940), Y(3.252) nohead lc rgb '#000000' lw 1.3 dt (1,4)
set label "Bands: 95% intervals." at screen X(0.060), Y(3.387) tc rgb '#555555'
plot $panel1_curve5 using 1:3:4 with filledcurves fc rgb floor_shade fs solid noborder, \
     $panel1_curve1 using 1:3:4 with filledcurves fc rgb '#d55e00' fs transparent solid 0.2 noborder, \
     $panel1_curve2 using 1:3:4 with filledcurves fc rgb '#0072b2' fs transparent solid 0.2 noborder, \
     $panel1_curve3 using 1:3:4 with filledcurves fc rgb '#009e73' fs transparent solid 0.2 noborder, \
     $panel1_curve4 using 1:3:4 with filledcurves fc rgb '#cc79a7' fs transparent solid 0.2 noborder, \
     $panel1_curve6 using 1:2 with lines lc rgb '#000000' lw 1.3 dt (1,4), \
     $panel1_curve5 using 1:2 with lines lc rgb '#666666' lw 0.8, \
     $panel1_curve4 using 1:2 with linespoints lc rgb '#cc79a7' lw 1.3 pt 13 ps marker_size, \
     $panel1_curve3 using 1:2 with linespoints lc rgb '#009e73' lw 1.3 pt 9 ps marker_size, \
     $panel1_curve2 using 1:2 with linespoints lc rgb '#0072b2' lw 1.3 pt 5 ps marker_size, \
     $panel1_curve1 using 1:2 with linespoints lc rgb '#d55e00' lw 1.3 pt 7 ps marker_size

unset label; unset arrow; unset object
set lmargin at screen X(3.920); set rmargin at screen X(6.700)
set tmargin at screen Y(0.215); set bmargin at screen Y(2.515)
set label "n = 2048" at graph 0.5, screen Y(0.110) center
set label "excess risk" at screen X(3.480), graph 0.5 center rotate by 90
unset logscale x; set xrange [8.200000e+00:4.180000e+01]
set xlabel "width"
set xtics ("10" 10 0, "20" 20 0, "40" 40 0)
unset logscale y; set yrange [4.357799e-04:6.228077e-03]; set logscale y
set ylabel ""
set ytics ("0.0005" 0.0005 0, "" 0.0006000000000000001 1, "" 0.0007 1, "" 0.0008 1, "" 0.0009000000000000001 1, "0.001" 0.001 0, "0.002" 0.002 0, "" 0.003 1, "" 0.004 1, "0.005" 0.005 0, "" 0.006 1)
set label "student" at screen X(3.700), Y(2.982)
set arrow from screen X(3.460), Y(2.982) to screen X(3.660), Y(2.982) nohead lc rgb '#d55e00' lw 1.3
set label '' at screen X(3.560), Y(2.982) point pt 7 ps marker_size lc rgb '#d55e00'
set label "plain" at screen X(5.380), Y(2.982)
set arrow from screen X(5.140), Y(2.982) to screen X(5.340), Y(2.982) nohead lc rgb '#0072b2' lw 1.3
set label '' at screen X(5.240), Y(2.982) point pt 5 ps marker_size lc rgb '#0072b2'
set label "SGD" at screen X(3.700), Y(3.117)
set arrow from screen X(3.460), Y(3.117) to screen X(3.660), Y(3.117) nohead lc rgb '#009e73' lw 1.3
set label '' at screen X(3.560), Y(3.117) point pt 9 ps marker_size lc rgb '#009e73'
set label "Adam" at screen X(5.380), Y(3.117)
set arrow from screen X(5.140), Y(3.117) to screen X(5.340), Y(3.117) nohead lc rgb '#cc79a7' lw 1.3
set label '' at screen X(5.240), Y(3.117) point pt 13 ps marker_size lc rgb '#cc79a7'
set label "linear floor" at screen X(3.700), Y(3.252)
set arrow from screen X(3.460), Y(3.252) to screen X(3.660), Y(3.252) nohead lc rgb '#666666' lw 0.8
set object rect from screen X(3.460), Y(3.252) to screen X(3.660), Y(3.302) noclip fc rgb floor_shade fs solid noborder
set label "parametric limit v²md/n" at screen X(5.380), Y(3.252)
set arrow from screen X(5.140), Y(3.252) to screen X(5.340), Y(3.252) nohead lc rgb '#000000' lw 1.3 dt (1,4)
set label "Bands: 95% intervals." at screen X(3.460), Y(3.387) tc rgb '#555555'
plot $panel2_curve5 using 1:3:4 with filledcurves fc rgb floor_shade fs solid noborder, \
     $panel2_curve1 using 1:3:4 with filledcurves fc rgb '#d55e00' fs transparent solid 0.2 noborder, \
     $panel2_curve2 using 1:3:4 with filledcurves fc rgb '#0072b2' fs transparent solid 0.2 noborder, \
     $panel2_curve3 using 1:3:4 with filledcurves fc rgb '#009e73' fs transparent solid 0.2 noborder, \
     $panel2_curve4 using 1:3:4 with filledcurves fc rgb '#cc79a7' fs transparent solid 0.2 noborder, \
     $panel2_curve6 using 1:2 with lines lc rgb '#000000' lw 1.3 dt (1,4), \
     $panel2_curve5 using 1:2 with lines lc rgb '#666666' lw 0.8, \
     $panel2_curve4 using 1:2 with linespoints lc rgb '#cc79a7' lw 1.3 pt 13 ps marker_size, \
     $panel2_curve3 using 1:2 with linespoints lc rgb '#009e73' lw 1.3 pt 9 ps marker_size, \
     $panel2_curve2 using 1:2 with linespoints lc rgb '#0072b2' lw 1.3 pt 5 ps marker_size, \
     $panel2_curve1 using 1:2 with linespoints lc rgb '#d55e00' lw 1.3 pt 7 ps marker_size

unset label; unset arrow; unset object
set lmargin at screen X(7.320); set rmargin at screen X(10.100)
set tmargin at screen Y(0.215); set bmargin at screen Y(2.515)
set label "n = 8192" at graph 0.5, screen Y(0.110) center
set label "excess risk" at screen X(6.880), graph 0.5 center rotate by 90
unset logscale x; set xrange [8.200000e+00:4.180000e+01]
set xlabel "width"
set xtics ("10" 10 0, "20" 20 0, "40" 40 0)
unset logscale y; set yrange [9.471681e-05:8.573388e-03]; set logscale y
set ylabel ""
set ytics ("0.0001" 0.0001 0, "0.0002" 0.0002 0, "" 0.00030000000000000003 1, "" 0.0004 1, "0.0005" 0.0005 0, "" 0.0006000000000000001 1, "" 0.0007 1, "" 0.0008 1, "" 0.0009000000000000001 1, "0.001" 0.001 0, "0.002" 0.002 0, "" 0.003 1, "" 0.004 1, "0.005" 0.005 0, "" 0.006 1, "" 0.007 1, "" 0.008 1)
set label "student" at screen X(7.100), Y(2.982)
set arrow from screen X(6.860), Y(2.982) to screen X(7.060), Y(2.982) nohead lc rgb '#d55e00' lw 1.3
set label '' at screen X(6.960), Y(2.982) point pt 7 ps marker_size lc rgb '#d55e00'
set label "plain" at screen X(8.780), Y(2.982)
set arrow from screen X(8.540), Y(2.982) to screen X(8.740), Y(2.982) nohead lc rgb '#0072b2' lw 1.3
set label '' at screen X(8.640), Y(2.982) point pt 5 ps marker_size lc rgb '#0072b2'
set label "SGD" at screen X(7.100), Y(3.117)
set arrow from screen X(6.860), Y(3.117) to screen X(7.060), Y(3.117) nohead lc rgb '#009e73' lw 1.3
set label '' at screen X(6.960), Y(3.117) point pt 9 ps marker_size lc rgb '#009e73'
set label "Adam" at screen X(8.780), Y(3.117)
set arrow from screen X(8.540), Y(3.117) to screen X(8.740), Y(3.117) nohead lc rgb '#cc79a7' lw 1.3
set label '' at screen X(8.640), Y(3.117) point pt 13 ps marker_size lc rgb '#cc79a7'
set label "linear floor" at screen X(7.100), Y(3.252)
set arrow from screen X(6.860), Y(3.252) to screen X(7.060), Y(3.252) nohead lc rgb '#666666' lw 0.8
set object rect from screen X(6.860), Y(3.252) to screen X(7.060), Y(3.302) noclip fc rgb floor_shade fs solid noborder
set label "parametric limit v²md/n" at screen X(8.780), Y(3.252)
set arrow from screen X(8.540), Y(3.252) to screen X(8.740), Y(3.252) nohead lc rgb '#000000' lw 1.3 dt (1,4)
set label "Bands: 95% intervals." at screen X(6.860), Y(3.387) tc rgb '#555555'
plot $panel3_curve5 using 1:3:4 with filledcurves fc rgb floor_shade fs solid noborder, \
     $panel3_curve1 using 1:3:4 with filledcurves fc rgb '#d55e00' fs transparent solid 0.2 noborder, \
     $panel3_curve2 using 1:3:4 with filledcurves fc rgb '#0072b2' fs transparent solid 0.2 noborder, \
     $panel3_curve3 using 1:3:4 with filledcurves fc rgb '#009e73' fs transparent solid 0.2 noborder, \
     $panel3_curve4 using 1:3:4 with filledcurves fc rgb '#cc79a7' fs transparent solid 0.2 noborder, \
     $panel3_curve6 using 1:2 with lines lc rgb '#000000' lw 1.3 dt (1,4), \
     $panel3_curve5 using 1:2 with lines lc rgb '#666666' lw 0.8, \
     $panel3_curve4 using 1:2 with linespoints lc rgb '#cc79a7' lw 1.3 pt 13 ps marker_size, \
     $panel3_curve3 using 1:2 with linespoints lc rgb '#009e73' lw 1.3 pt 9 ps marker_size, \
     $panel3_curve2 using 1:2 with linespoints lc rgb '#0072b2' lw 1.3 pt 5 ps marker_size, \
     $panel3_curve1 using 1:2 with linespoints lc rgb '#d55e00' lw 1.3 pt 7 ps marker_size

unset multiplot
unset output
}
