# Draws recovery.svg, recovery.pdf and recovery.png. Restyle it as you like, and run: gnuplot recovery.gp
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
10 1 0.675592 1
20 0.125 0.0224175 0.470888
40 0 0 0.324408
END
$panel1_curve2 << END
10 0 0 0.324408
20 0 0 0.324408
40 0 0 0.324408
END
$panel1_curve3 << END
10 0.75 0.409275 0.928521
20 0.5 0.215216 0.784784
40 0.75 0.409275 0.928521
END
$panel1_curve4 << END
10 0.875 0.529112 0.977583
20 0.75 0.409275 0.928521
40 0.875 0.529112 0.977583
END
$panel1_curve5 << END
10 1 0.675592 1
20 1 0.675592 1
40 1 0.675592 1
END
$panel2_curve1 << END
10 1 0.675592 1
20 1 0.675592 1
40 1 0.675592 1
END
$panel2_curve2 << END
10 0.625 0.305742 0.863156
20 0.875 0.529112 0.977583
40 0.5 0.215216 0.784784
END
$panel2_curve3 << END
10 0.875 0.529112 0.977583
20 1 0.675592 1
40 1 0.675592 1
END
$panel2_curve4 << END
10 0.875 0.529112 0.977583
20 1 0.675592 1
40 1 0.675592 1
END
$panel2_curve5 << END
10 1 0.675592 1
20 1 0.675592 1
40 1 0.675592 1
END
$panel3_curve1 << END
10 1 0.675592 1
20 1 0.675592 1
40 1 0.675592 1
END
$panel3_curve2 << END
10 0.625 0.305742 0.863156
20 1 0.675592 1
40 0.75 0.409275 0.928521
END
$panel3_curve3 << END
10 0.875 0.529112 0.977583
20 0.875 0.529112 0.977583
40 1 0.675592 1
END
$panel3_curve4 << END
10 1 0.675592 1
20 1 0.675592 1
40 1 0.675592 1
END
$panel3_curve5 << END
10 1 0.675592 1
20 1 0.675592 1
40 1 0.675592 1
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
set output "recovery." . format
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
set label "share recovered" at screen X(0.080), graph 0.5 center rotate by 90
set label "width" at graph 0.5, screen Y(2.795) center
unset logscale x; set xrange [8.199918e+00:4.180042e+01]
set xlabel ""
set xtics ("10" 10 0, "20" 20 0, "40" 40 0)
unset logscale y; set yrange [-4.000040e-02:1.045010e+00]
set ylabel ""
set ytics ("0" 0 0, "" 0.25 1, "0.5" 0.5 0, "" 0.75 1, "1" 1 0)
set label "n = 512" at screen X(1.910), Y(0.108) front center
set label "n = 2048" at screen X(5.310), Y(0.108) front center
set label "n = 8192" at screen X(8.710), Y(0.108) front center
set label "student" at screen X(0.300), Y(2.982) front
set arrow from screen X(0.060), Y(2.982) to screen X(0.260), Y(2.982) nohead front lc rgb '#d55e00' lw 1.3
set label '' at screen X(0.160), Y(2.982) front point pt 7 ps marker_size lc rgb '#d55e00'
set label "plain" at screen X(1.980), Y(2.982) front
set arrow from screen X(1.740), Y(2.982) to screen X(1.940), Y(2.982) nohead front lc rgb '#0072b2' lw 1.3
set label '' at screen X(1.840), Y(2.982) front point pt 5 ps marker_size lc rgb '#0072b2'
set label "SGD" at screen X(3.660), Y(2.982) front
set arrow from screen X(3.420), Y(2.982) to screen X(3.620), Y(2.982) nohead front lc rgb '#009e73' lw 1.3
set label '' at screen X(3.520), Y(2.982) front point pt 9 ps marker_size lc rgb '#009e73'
set label "Adam" at screen X(5.340), Y(2.982) front
set arrow from screen X(5.100), Y(2.982) to screen X(5.300), Y(2.982) nohead front lc rgb '#cc79a7' lw 1.3
set label '' at screen X(5.200), Y(2.982) front point pt 13 ps marker_size lc rgb '#cc79a7'
set label "searching student" at screen X(7.020), Y(2.982) front
set arrow from screen X(6.780), Y(2.982) to screen X(6.980), Y(2.982) nohead front lc rgb '#56b4e9' lw 1.3
set label '' at screen X(6.880), Y(2.982) front point pt 6 ps marker_size lc rgb '#56b4e9'
set label "Markers: measured. Bands: 95% intervals." at screen X(0.060), Y(3.117) front tc rgb '#555555'
plot $panel1_curve1 using 1:3:4 with filledcurves fc rgb '#d55e00' fs transparent solid 0.2 noborder, \
     $panel1_curve2 using 1:3:4 with filledcurves fc rgb '#0072b2' fs transparent solid 0.2 noborder, \
     $panel1_curve3 using 1:3:4 with filledcurves fc rgb '#009e73' fs transparent solid 0.2 noborder, \
     $panel1_curve4 using 1:3:4 with filledcurves fc rgb '#cc79a7' fs transparent solid 0.2 noborder, \
     $panel1_curve5 using 1:3:4 with filledcurves fc rgb '#56b4e9' fs transparent solid 0.2 noborder, \
     $panel1_curve5 using 1:2 with linespoints lc rgb '#56b4e9' lw 1.3 pt 6 ps marker_size, \
     $panel1_curve4 using 1:2 with linespoints lc rgb '#cc79a7' lw 1.3 pt 13 ps marker_size, \
     $panel1_curve3 using 1:2 with linespoints lc rgb '#009e73' lw 1.3 pt 9 ps marker_size, \
     $panel1_curve2 using 1:2 with linespoints lc rgb '#0072b2' lw 1.3 pt 5 ps marker_size, \
     $panel1_curve1 using 1:2 with linespoints lc rgb '#d55e00' lw 1.3 pt 7 ps marker_size

unset label; unset arrow; unset object
set lmargin at screen X(3.920); set rmargin at screen X(6.700)
set tmargin at screen Y(0.215); set bmargin at screen Y(2.515)
set label "share recovered" at screen X(3.480), graph 0.5 center rotate by 90
set label "width" at graph 0.5, screen Y(2.795) center
unset logscale x; set xrange [8.199918e+00:4.180042e+01]
set xlabel ""
set xtics ("10" 10 0, "20" 20 0, "40" 40 0)
unset logscale y; set yrange [-4.000040e-02:1.045010e+00]
set ylabel ""
set ytics ("0" 0 0, "" 0.25 1, "0.5" 0.5 0, "" 0.75 1, "1" 1 0)
plot $panel2_curve1 using 1:3:4 with filledcurves fc rgb '#d55e00' fs transparent solid 0.2 noborder, \
     $panel2_curve2 using 1:3:4 with filledcurves fc rgb '#0072b2' fs transparent solid 0.2 noborder, \
     $panel2_curve3 using 1:3:4 with filledcurves fc rgb '#009e73' fs transparent solid 0.2 noborder, \
     $panel2_curve4 using 1:3:4 with filledcurves fc rgb '#cc79a7' fs transparent solid 0.2 noborder, \
     $panel2_curve5 using 1:3:4 with filledcurves fc rgb '#56b4e9' fs transparent solid 0.2 noborder, \
     $panel2_curve5 using 1:2 with linespoints lc rgb '#56b4e9' lw 1.3 pt 6 ps marker_size, \
     $panel2_curve4 using 1:2 with linespoints lc rgb '#cc79a7' lw 1.3 pt 13 ps marker_size, \
     $panel2_curve3 using 1:2 with linespoints lc rgb '#009e73' lw 1.3 pt 9 ps marker_size, \
     $panel2_curve2 using 1:2 with linespoints lc rgb '#0072b2' lw 1.3 pt 5 ps marker_size, \
     $panel2_curve1 using 1:2 with linespoints lc rgb '#d55e00' lw 1.3 pt 7 ps marker_size

unset label; unset arrow; unset object
set lmargin at screen X(7.320); set rmargin at screen X(10.100)
set tmargin at screen Y(0.215); set bmargin at screen Y(2.515)
set label "share recovered" at screen X(6.880), graph 0.5 center rotate by 90
set label "width" at graph 0.5, screen Y(2.795) center
unset logscale x; set xrange [8.199918e+00:4.180042e+01]
set xlabel ""
set xtics ("10" 10 0, "20" 20 0, "40" 40 0)
unset logscale y; set yrange [-4.000040e-02:1.040010e+00]
set ylabel ""
set ytics ("0" 0 0, "" 0.25 1, "0.5" 0.5 0, "" 0.75 1, "1" 1 0)
plot $panel3_curve1 using 1:3:4 with filledcurves fc rgb '#d55e00' fs transparent solid 0.2 noborder, \
     $panel3_curve2 using 1:3:4 with filledcurves fc rgb '#0072b2' fs transparent solid 0.2 noborder, \
     $panel3_curve3 using 1:3:4 with filledcurves fc rgb '#009e73' fs transparent solid 0.2 noborder, \
     $panel3_curve4 using 1:3:4 with filledcurves fc rgb '#cc79a7' fs transparent solid 0.2 noborder, \
     $panel3_curve5 using 1:3:4 with filledcurves fc rgb '#56b4e9' fs transparent solid 0.2 noborder, \
     $panel3_curve5 using 1:2 with linespoints lc rgb '#56b4e9' lw 1.3 pt 6 ps marker_size, \
     $panel3_curve4 using 1:2 with linespoints lc rgb '#cc79a7' lw 1.3 pt 13 ps marker_size, \
     $panel3_curve3 using 1:2 with linespoints lc rgb '#009e73' lw 1.3 pt 9 ps marker_size, \
     $panel3_curve2 using 1:2 with linespoints lc rgb '#0072b2' lw 1.3 pt 5 ps marker_size, \
     $panel3_curve1 using 1:2 with linespoints lc rgb '#d55e00' lw 1.3 pt 7 ps marker_size

unset multiplot
unset output
}
