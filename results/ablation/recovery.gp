# Draws recovery.svg, recovery.pdf and recovery.png. Restyle it as you like, and run: gnuplot recovery.gp
# Do that in a folder of your own: riskbench will not report here again while a changed file is in its way.

# Sizes are in inches. X and Y take a distance from the top left corner to the screen's coordinates.
width = 6.800
height = 3.505
X(inches) = inches / width
Y(inches) = 1 - inches / height
typeface = "DejaVu Sans,7"
floor_shade = "#ececec"

# Each row is x, y, and the two ends of y's band.
$panel1_curve1 << END
-0.318182 0.95 0.763869 0.991119
END
$panel1_curve2 << END
0.681818 1 0.838875 1
END
$panel1_curve3 << END
-0.254545 0.9 0.698966 0.972134
END
$panel1_curve4 << END
0.745455 1 0.838875 1
END
$panel1_curve5 << END
-0.190909 0 0 0.161125
END
$panel1_curve6 << END
0.809091 0.05 0.00888145 0.236131
END
$panel1_curve7 << END
-0.127273 0.15 0.0523687 0.360419
END
$panel1_curve8 << END
0.872727 0.05 0.00888145 0.236131
END
$panel1_curve9 << END
-0.0636364 0.45 0.258198 0.657915
END
$panel1_curve10 << END
0.936364 0.65 0.432854 0.818808
END
$panel1_curve11 << END
0 0.15 0.0523687 0.360419
END
$panel1_curve12 << END
1 0.2 0.0806577 0.416017
END
$panel1_curve13 << END
0.0636364 1 0.838875 1
END
$panel1_curve14 << END
1.06364 0.95 0.763869 0.991119
END
$panel1_curve15 << END
0.127273 1 0.838875 1
END
$panel1_curve16 << END
1.12727 0.95 0.763869 0.991119
END
$panel1_curve17 << END
0.190909 1 0.838875 1
END
$panel1_curve18 << END
1.19091 1 0.838875 1
END
$panel1_curve19 << END
0.254545 0.2 0.0806577 0.416017
END
$panel1_curve20 << END
1.25455 0.4 0.218807 0.613418
END
$panel1_curve21 << END
0.318182 1 0.838875 1
END
$panel1_curve22 << END
1.31818 1 0.838875 1
END
$panel2_curve1 << END
-0.318182 1 0.838875 1
END
$panel2_curve2 << END
0.681818 1 0.838875 1
END
$panel2_curve3 << END
-0.254545 1 0.838875 1
END
$panel2_curve4 << END
0.745455 1 0.838875 1
END
$panel2_curve5 << END
-0.190909 0 0 0.161125
END
$panel2_curve6 << END
0.809091 0 0 0.161125
END
$panel2_curve7 << END
-0.127273 0 0 0.161125
END
$panel2_curve8 << END
0.872727 0 0 0.161125
END
$panel2_curve9 << END
-0.0636364 0.75 0.531299 0.888138
END
$panel2_curve10 << END
0.936364 0.8 0.583983 0.919342
END
$panel2_curve11 << END
0 0 0 0.161125
END
$panel2_curve12 << END
1 0 0 0.161125
END
$panel2_curve13 << END
0.0636364 1 0.838875 1
END
$panel2_curve14 << END
1.06364 0 0 0.161125
END
$panel2_curve15 << END
0.127273 1 0.838875 1
END
$panel2_curve16 << END
1.12727 0.85 0.639581 0.947631
END
$panel2_curve17 << END
0.190909 1 0.838875 1
END
$panel2_curve18 << END
1.19091 1 0.838875 1
END
$panel2_curve19 << END
0.254545 0.05 0.00888145 0.236131
END
$panel2_curve20 << END
1.25455 0.05 0.00888145 0.236131
END
$panel2_curve21 << END
0.318182 1 0.838875 1
END
$panel2_curve22 << END
1.31818 1 0.838875 1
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
set label "budget" at graph 0.5, screen Y(2.795) center
unset logscale x; set xrange [-4.163678e-01:1.416378e+00]
set xlabel ""
set xtics ("0" 0 0, "10⁷" 1 0)
unset logscale y; set yrange [-6.000060e-02:1.060011e+00]
set ylabel ""
set ytics ("0" 0 0, "" 0.25 1, "0.5" 0.5 0, "" 0.75 1, "1" 1 0)
set label "d = 10, n = 5 m d" at screen X(1.910), Y(0.108) front center
set label "d = 20, n = 5 m d" at screen X(5.310), Y(0.108) front center
set label "default" at screen X(0.300), Y(2.982) front
set arrow from screen X(0.060), Y(2.982) to screen X(0.260), Y(2.982) nohead front lc rgb '#d55e00' lw 1.3
set label '' at screen X(0.160), Y(2.982) front point pt 7 ps marker_size lc rgb '#d55e00'
set label "no noise" at screen X(1.970), Y(2.982) front
set arrow from screen X(1.730), Y(2.982) to screen X(1.930), Y(2.982) nohead front lc rgb '#0072b2' lw 1.3
set label '' at screen X(1.830), Y(2.982) front point pt 5 ps marker_size lc rgb '#0072b2'
set label "plain" at screen X(3.640), Y(2.982) front
set arrow from screen X(3.400), Y(2.982) to screen X(3.600), Y(2.982) nohead front lc rgb '#009e73' lw 1.3
set label '' at screen X(3.500), Y(2.982) front point pt 9 ps marker_size lc rgb '#009e73'
set label "whole ReLU" at screen X(5.310), Y(2.982) front
set arrow from screen X(5.070), Y(2.982) to screen X(5.270), Y(2.982) nohead front lc rgb '#cc79a7' lw 1.3
set label '' at screen X(5.170), Y(2.982) front point pt 13 ps marker_size lc rgb '#cc79a7'
set label "no spares" at screen X(0.300), Y(3.117) front
set arrow from screen X(0.060), Y(3.117) to screen X(0.260), Y(3.117) nohead front lc rgb '#e69f00' lw 1.3
set label '' at screen X(0.160), Y(3.117) front point pt 11 ps marker_size lc rgb '#e69f00'
set label "clip kept" at screen X(1.970), Y(3.117) front
set arrow from screen X(1.730), Y(3.117) to screen X(1.930), Y(3.117) nohead front lc rgb '#56b4e9' lw 1.3
set label '' at screen X(1.830), Y(3.117) front point pt 6 ps marker_size lc rgb '#56b4e9'
set label "full batch" at screen X(3.640), Y(3.117) front
set arrow from screen X(3.400), Y(3.117) to screen X(3.600), Y(3.117) nohead front lc rgb '#332288' lw 1.3
set label '' at screen X(3.500), Y(3.117) front point pt 4 ps marker_size lc rgb '#332288'
set label "gradient Phase II" at screen X(5.310), Y(3.117) front
set arrow from screen X(5.070), Y(3.117) to screen X(5.270), Y(3.117) nohead front lc rgb '#882255' lw 1.3
set label '' at screen X(5.170), Y(3.117) front point pt 8 ps marker_size lc rgb '#882255'
set label "one run" at screen X(0.300), Y(3.252) front
set arrow from screen X(0.060), Y(3.252) to screen X(0.260), Y(3.252) nohead front lc rgb '#999933' lw 1.3
set label '' at screen X(0.160), Y(3.252) front point pt 12 ps marker_size lc rgb '#999933'
set label "not normalised" at screen X(1.970), Y(3.252) front
set arrow from screen X(1.730), Y(3.252) to screen X(1.930), Y(3.252) nohead front lc rgb '#117733' lw 1.3
set label '' at screen X(1.830), Y(3.252) front point pt 10 ps marker_size lc rgb '#117733'
set label "cooled" at screen X(3.640), Y(3.252) front
set arrow from screen X(3.400), Y(3.252) to screen X(3.600), Y(3.252) nohead front lc rgb '#777777' lw 1.3
set label '' at screen X(3.500), Y(3.252) front point pt 7 ps marker_size lc rgb '#777777'
set label "Markers: measured. Bars: 95% intervals." at screen X(0.060), Y(3.388) front tc rgb '#555555'
plot $panel1_curve1 using 1:2:3:4 with yerrorbars lc rgb '#d55e00' lw 1.3 pt 0, \
     $panel1_curve2 using 1:2:3:4 with yerrorbars lc rgb '#d55e00' lw 1.3 pt 0, \
     $panel1_curve3 using 1:2:3:4 with yerrorbars lc rgb '#0072b2' lw 1.3 pt 0, \
     $panel1_curve4 using 1:2:3:4 with yerrorbars lc rgb '#0072b2' lw 1.3 pt 0, \
     $panel1_curve5 using 1:2:3:4 with yerrorbars lc rgb '#009e73' lw 1.3 pt 0, \
     $panel1_curve6 using 1:2:3:4 with yerrorbars lc rgb '#009e73' lw 1.3 pt 0, \
     $panel1_curve7 using 1:2:3:4 with yerrorbars lc rgb '#cc79a7' lw 1.3 pt 0, \
     $panel1_curve8 using 1:2:3:4 with yerrorbars lc rgb '#cc79a7' lw 1.3 pt 0, \
     $panel1_curve9 using 1:2:3:4 with yerrorbars lc rgb '#e69f00' lw 1.3 pt 0, \
     $panel1_curve10 using 1:2:3:4 with yerrorbars lc rgb '#e69f00' lw 1.3 pt 0, \
     $panel1_curve11 using 1:2:3:4 with yerrorbars lc rgb '#56b4e9' lw 1.3 pt 0, \
     $panel1_curve12 using 1:2:3:4 with yerrorbars lc rgb '#56b4e9' lw 1.3 pt 0, \
     $panel1_curve13 using 1:2:3:4 with yerrorbars lc rgb '#332288' lw 1.3 pt 0, \
     $panel1_curve14 using 1:2:3:4 with yerrorbars lc rgb '#332288' lw 1.3 pt 0, \
     $panel1_curve15 using 1:2:3:4 with yerrorbars lc rgb '#882255' lw 1.3 pt 0, \
     $panel1_curve16 using 1:2:3:4 with yerrorbars lc rgb '#882255' lw 1.3 pt 0, \
     $panel1_curve17 using 1:2:3:4 with yerrorbars lc rgb '#999933' lw 1.3 pt 0, \
     $panel1_curve18 using 1:2:3:4 with yerrorbars lc rgb '#999933' lw 1.3 pt 0, \
     $panel1_curve19 using 1:2:3:4 with yerrorbars lc rgb '#117733' lw 1.3 pt 0, \
     $panel1_curve20 using 1:2:3:4 with yerrorbars lc rgb '#117733' lw 1.3 pt 0, \
     $panel1_curve21 using 1:2:3:4 with yerrorbars lc rgb '#777777' lw 1.3 pt 0, \
     $panel1_curve22 using 1:2:3:4 with yerrorbars lc rgb '#777777' lw 1.3 pt 0, \
     $panel1_curve22 using 1:2 with linespoints lc rgb '#777777' lw 1.3 pt 7 ps marker_size, \
     $panel1_curve21 using 1:2 with linespoints lc rgb '#777777' lw 1.3 pt 7 ps marker_size, \
     $panel1_curve20 using 1:2 with linespoints lc rgb '#117733' lw 1.3 pt 10 ps marker_size, \
     $panel1_curve19 using 1:2 with linespoints lc rgb '#117733' lw 1.3 pt 10 ps marker_size, \
     $panel1_curve18 using 1:2 with linespoints lc rgb '#999933' lw 1.3 pt 12 ps marker_size, \
     $panel1_curve17 using 1:2 with linespoints lc rgb '#999933' lw 1.3 pt 12 ps marker_size, \
     $panel1_curve16 using 1:2 with linespoints lc rgb '#882255' lw 1.3 pt 8 ps marker_size, \
     $panel1_curve15 using 1:2 with linespoints lc rgb '#882255' lw 1.3 pt 8 ps marker_size, \
     $panel1_curve14 using 1:2 with linespoints lc rgb '#332288' lw 1.3 pt 4 ps marker_size, \
     $panel1_curve13 using 1:2 with linespoints lc rgb '#332288' lw 1.3 pt 4 ps marker_size, \
     $panel1_curve12 using 1:2 with linespoints lc rgb '#56b4e9' lw 1.3 pt 6 ps marker_size, \
     $panel1_curve11 using 1:2 with linespoints lc rgb '#56b4e9' lw 1.3 pt 6 ps marker_size, \
     $panel1_curve10 using 1:2 with linespoints lc rgb '#e69f00' lw 1.3 pt 11 ps marker_size, \
     $panel1_curve9 using 1:2 with linespoints lc rgb '#e69f00' lw 1.3 pt 11 ps marker_size, \
     $panel1_curve8 using 1:2 with linespoints lc rgb '#cc79a7' lw 1.3 pt 13 ps marker_size, \
     $panel1_curve7 using 1:2 with linespoints lc rgb '#cc79a7' lw 1.3 pt 13 ps marker_size, \
     $panel1_curve6 using 1:2 with linespoints lc rgb '#009e73' lw 1.3 pt 9 ps marker_size, \
     $panel1_curve5 using 1:2 with linespoints lc rgb '#009e73' lw 1.3 pt 9 ps marker_size, \
     $panel1_curve4 using 1:2 with linespoints lc rgb '#0072b2' lw 1.3 pt 5 ps marker_size, \
     $panel1_curve3 using 1:2 with linespoints lc rgb '#0072b2' lw 1.3 pt 5 ps marker_size, \
     $panel1_curve2 using 1:2 with linespoints lc rgb '#d55e00' lw 1.3 pt 7 ps marker_size, \
     $panel1_curve1 using 1:2 with linespoints lc rgb '#d55e00' lw 1.3 pt 7 ps marker_size

unset label; unset arrow; unset object
set lmargin at screen X(3.920); set rmargin at screen X(6.700)
set tmargin at screen Y(0.215); set bmargin at screen Y(2.515)
set label "share recovered" at screen X(3.480), graph 0.5 center rotate by 90
set label "budget" at graph 0.5, screen Y(2.795) center
unset logscale x; set xrange [-4.163678e-01:1.416378e+00]
set xlabel ""
set xtics ("0" 0 0, "10⁷" 1 0)
unset logscale y; set yrange [-4.000040e-02:1.040010e+00]
set ylabel ""
set ytics ("0" 0 0, "" 0.25 1, "0.5" 0.5 0, "" 0.75 1, "1" 1 0)
plot $panel2_curve1 using 1:2:3:4 with yerrorbars lc rgb '#d55e00' lw 1.3 pt 0, \
     $panel2_curve2 using 1:2:3:4 with yerrorbars lc rgb '#d55e00' lw 1.3 pt 0, \
     $panel2_curve3 using 1:2:3:4 with yerrorbars lc rgb '#0072b2' lw 1.3 pt 0, \
     $panel2_curve4 using 1:2:3:4 with yerrorbars lc rgb '#0072b2' lw 1.3 pt 0, \
     $panel2_curve5 using 1:2:3:4 with yerrorbars lc rgb '#009e73' lw 1.3 pt 0, \
     $panel2_curve6 using 1:2:3:4 with yerrorbars lc rgb '#009e73' lw 1.3 pt 0, \
     $panel2_curve7 using 1:2:3:4 with yerrorbars lc rgb '#cc79a7' lw 1.3 pt 0, \
     $panel2_curve8 using 1:2:3:4 with yerrorbars lc rgb '#cc79a7' lw 1.3 pt 0, \
     $panel2_curve9 using 1:2:3:4 with yerrorbars lc rgb '#e69f00' lw 1.3 pt 0, \
     $panel2_curve10 using 1:2:3:4 with yerrorbars lc rgb '#e69f00' lw 1.3 pt 0, \
     $panel2_curve11 using 1:2:3:4 with yerrorbars lc rgb '#56b4e9' lw 1.3 pt 0, \
     $panel2_curve12 using 1:2:3:4 with yerrorbars lc rgb '#56b4e9' lw 1.3 pt 0, \
     $panel2_curve13 using 1:2:3:4 with yerrorbars lc rgb '#332288' lw 1.3 pt 0, \
     $panel2_curve14 using 1:2:3:4 with yerrorbars lc rgb '#332288' lw 1.3 pt 0, \
     $panel2_curve15 using 1:2:3:4 with yerrorbars lc rgb '#882255' lw 1.3 pt 0, \
     $panel2_curve16 using 1:2:3:4 with yerrorbars lc rgb '#882255' lw 1.3 pt 0, \
     $panel2_curve17 using 1:2:3:4 with yerrorbars lc rgb '#999933' lw 1.3 pt 0, \
     $panel2_curve18 using 1:2:3:4 with yerrorbars lc rgb '#999933' lw 1.3 pt 0, \
     $panel2_curve19 using 1:2:3:4 with yerrorbars lc rgb '#117733' lw 1.3 pt 0, \
     $panel2_curve20 using 1:2:3:4 with yerrorbars lc rgb '#117733' lw 1.3 pt 0, \
     $panel2_curve21 using 1:2:3:4 with yerrorbars lc rgb '#777777' lw 1.3 pt 0, \
     $panel2_curve22 using 1:2:3:4 with yerrorbars lc rgb '#777777' lw 1.3 pt 0, \
     $panel2_curve22 using 1:2 with linespoints lc rgb '#777777' lw 1.3 pt 7 ps marker_size, \
     $panel2_curve21 using 1:2 with linespoints lc rgb '#777777' lw 1.3 pt 7 ps marker_size, \
     $panel2_curve20 using 1:2 with linespoints lc rgb '#117733' lw 1.3 pt 10 ps marker_size, \
     $panel2_curve19 using 1:2 with linespoints lc rgb '#117733' lw 1.3 pt 10 ps marker_size, \
     $panel2_curve18 using 1:2 with linespoints lc rgb '#999933' lw 1.3 pt 12 ps marker_size, \
     $panel2_curve17 using 1:2 with linespoints lc rgb '#999933' lw 1.3 pt 12 ps marker_size, \
     $panel2_curve16 using 1:2 with linespoints lc rgb '#882255' lw 1.3 pt 8 ps marker_size, \
     $panel2_curve15 using 1:2 with linespoints lc rgb '#882255' lw 1.3 pt 8 ps marker_size, \
     $panel2_curve14 using 1:2 with linespoints lc rgb '#332288' lw 1.3 pt 4 ps marker_size, \
     $panel2_curve13 using 1:2 with linespoints lc rgb '#332288' lw 1.3 pt 4 ps marker_size, \
     $panel2_curve12 using 1:2 with linespoints lc rgb '#56b4e9' lw 1.3 pt 6 ps marker_size, \
     $panel2_curve11 using 1:2 with linespoints lc rgb '#56b4e9' lw 1.3 pt 6 ps marker_size, \
     $panel2_curve10 using 1:2 with linespoints lc rgb '#e69f00' lw 1.3 pt 11 ps marker_size, \
     $panel2_curve9 using 1:2 with linespoints lc rgb '#e69f00' lw 1.3 pt 11 ps marker_size, \
     $panel2_curve8 using 1:2 with linespoints lc rgb '#cc79a7' lw 1.3 pt 13 ps marker_size, \
     $panel2_curve7 using 1:2 with linespoints lc rgb '#cc79a7' lw 1.3 pt 13 ps marker_size, \
     $panel2_curve6 using 1:2 with linespoints lc rgb '#009e73' lw 1.3 pt 9 ps marker_size, \
     $panel2_curve5 using 1:2 with linespoints lc rgb '#009e73' lw 1.3 pt 9 ps marker_size, \
     $panel2_curve4 using 1:2 with linespoints lc rgb '#0072b2' lw 1.3 pt 5 ps marker_size, \
     $panel2_curve3 using 1:2 with linespoints lc rgb '#0072b2' lw 1.3 pt 5 ps marker_size, \
     $panel2_curve2 using 1:2 with linespoints lc rgb '#d55e00' lw 1.3 pt 7 ps marker_size, \
     $panel2_curve1 using 1:2 with linespoints lc rgb '#d55e00' lw 1.3 pt 7 ps marker_size

unset multiplot
unset output
}
