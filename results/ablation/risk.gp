# Draws risk.svg, risk.pdf and risk.png. Restyle it as you like, and run: gnuplot risk.gp
# Do that in a folder of your own: riskbench will not report here again while a changed file is in its way.

# Sizes are in inches. X and Y take a distance from the top left corner to the screen's coordinates.
width = 6.800
height = 3.775
X(inches) = inches / width
Y(inches) = 1 - inches / height
typeface = "DejaVu Sans,7"
floor_shade = "#ececec"

# Each row is x, y, and the two ends of y's band.
$panel1_curve1 << END
-0.318182 0.00301346 0.00281984 0.00322037
END
$panel1_curve2 << END
0.681818 0.00297167 0.00274755 0.00321408
END
$panel1_curve3 << END
-0.254545 0.0030899 0.00286364 0.00333403
END
$panel1_curve4 << END
0.745455 0.00298282 0.00276093 0.00322254
END
$panel1_curve5 << END
-0.190909 0.0182629 0.0163985 0.0203392
END
$panel1_curve6 << END
0.809091 0.0177736 0.0156358 0.0202037
END
$panel1_curve7 << END
-0.127273 0.0135026 0.0110614 0.0164825
END
$panel1_curve8 << END
0.872727 0.0154983 0.0133582 0.0179812
END
$panel1_curve9 << END
-0.0636364 0.00723068 0.00512853 0.0101945
END
$panel1_curve10 << END
0.936364 0.00518389 0.00370548 0.00725217
END
$panel1_curve11 << END
0 0.012156 0.00966041 0.0152963
END
$panel1_curve12 << END
1 0.0119218 0.00956388 0.0148611
END
$panel1_curve13 << END
0.0636364 0.00309261 0.00289217 0.00330695
END
$panel1_curve14 << END
1.06364 0.0033025 0.00277896 0.00392466
END
$panel1_curve15 << END
0.127273 0.00307314 0.00283479 0.00333153
END
$panel1_curve16 << END
1.12727 0.00329747 0.00294111 0.00369701
END
$panel1_curve17 << END
0.190909 0.00309749 0.00291987 0.00328592
END
$panel1_curve18 << END
1.19091 0.00345332 0.00298573 0.00399413
END
$panel1_curve19 << END
0.254545 0.0133754 0.0107452 0.0166493
END
$panel1_curve20 << END
1.25455 0.00949305 0.0068877 0.0130839
END
$panel1_curve21 << END
0.318182 0.00311054 0.0029009 0.00333533
END
$panel1_curve22 << END
1.31818 0.00306925 0.00285998 0.00329383
END
$panel1_curve23 << END
-0.42 0.00824721 0.00824721 0.00824721
0.42 0.00824721 0.00824721 0.00824721
END
$panel1_curve24 << END
0.58 0.00824721 0.00824721 0.00824721
1.42 0.00824721 0.00824721 0.00824721
END
$panel1_curve25 << END
0 0.00824895 0.00824198 0.00825592
END
$panel1_curve26 << END
1 0.00824895 0.00824198 0.00825592
END
$panel1_curve27 << END
-0.42 0.00824895 0.00179765 0.00824895
0.42 0.00824895 0.00179765 0.00824895
END
$panel1_curve28 << END
0.58 0.00824895 0.00179765 0.00824895
1.42 0.00824895 0.00179765 0.00824895
END
$panel1_curve29 << END
-0.42 0.002 0.002 0.002
0.42 0.002 0.002 0.002
END
$panel1_curve30 << END
0.58 0.002 0.002 0.002
1.42 0.002 0.002 0.002
END
$panel2_curve1 << END
-0.318182 0.00309175 0.00299856 0.00318785
END
$panel2_curve2 << END
0.681818 0.00320644 0.0030563 0.00336395
END
$panel2_curve3 << END
-0.254545 0.00309731 0.00300369 0.00319385
END
$panel2_curve4 << END
0.745455 0.00323569 0.00314208 0.00333208
END
$panel2_curve5 << END
-0.190909 0.0221017 0.0204535 0.0238827
END
$panel2_curve6 << END
0.809091 0.0270207 0.025366 0.0287834
END
$panel2_curve7 << END
-0.127273 0.0210972 0.0194359 0.0229005
END
$panel2_curve8 << END
0.872727 0.0192895 0.0180391 0.0206264
END
$panel2_curve9 << END
-0.0636364 0.0060065 0.00425943 0.00847016
END
$panel2_curve10 << END
0.936364 0.00439515 0.00328024 0.005889
END
$panel2_curve11 << END
0 0.0216774 0.020013 0.0234802
END
$panel2_curve12 << END
1 0.0202212 0.0182382 0.0224198
END
$panel2_curve13 << END
0.0636364 0.00314511 0.00304118 0.0032526
END
$panel2_curve14 << END
1.06364 0.018538 0.0171445 0.0200449
END
$panel2_curve15 << END
0.127273 0.003048 0.00294256 0.00315721
END
$panel2_curve16 << END
1.12727 0.00408221 0.00386224 0.00431471
END
$panel2_curve17 << END
0.190909 0.00314389 0.00306953 0.00322005
END
$panel2_curve18 << END
1.19091 0.00306014 0.00296753 0.00315564
END
$panel2_curve19 << END
0.254545 0.0106473 0.00825479 0.0137333
END
$panel2_curve20 << END
1.25455 0.0125393 0.0110241 0.0142629
END
$panel2_curve21 << END
0.318182 0.00312425 0.00301808 0.00323415
END
$panel2_curve22 << END
1.31818 0.00330225 0.00319177 0.00341656
END
$panel2_curve23 << END
-0.42 0.0114708 0.0114708 0.0114708
0.42 0.0114708 0.0114708 0.0114708
END
$panel2_curve24 << END
0.58 0.0114708 0.0114708 0.0114708
1.42 0.0114708 0.0114708 0.0114708
END
$panel2_curve25 << END
-0.42 0.0114708 0.00179765 0.0114708
0.42 0.0114708 0.00179765 0.0114708
END
$panel2_curve26 << END
0.58 0.0114708 0.00179765 0.0114708
1.42 0.0114708 0.00179765 0.0114708
END
$panel2_curve27 << END
-0.42 0.002 0.002 0.002
0.42 0.002 0.002 0.002
END
$panel2_curve28 << END
0.58 0.002 0.002 0.002
1.42 0.002 0.002 0.002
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
set clip two

unset label; unset arrow; unset object
set lmargin at screen X(0.520); set rmargin at screen X(3.233)
set tmargin at screen Y(0.215); set bmargin at screen Y(2.515)
set label "excess risk" at screen X(0.080), graph 0.5 center rotate by 90
set label "budget" at graph 0.5, screen Y(2.795) center
unset logscale x; set xrange [-5.304053e-01:1.530415e+00]
set xlabel ""
set xtics ("0" 0 0, "1e+07" 1 0)
unset logscale y; set yrange [1.797634e-03:3.202365e-02]; set logscale y
set ylabel ""
set ytics ("0.002" 0.002 0, "" 0.003 1, "" 0.004 1, "0.005" 0.005 0, "" 0.006 1, "" 0.007 1, "" 0.008 1, "" 0.009000000000000001 1, "0.01" 0.01 0, "0.02" 0.02 0, "" 0.03 1)
set label "d = 10, n = 5 m d" at screen X(1.876), Y(0.108) front center
set label "d = 20, n = 5 m d" at screen X(5.276), Y(0.108) front center
set label "default" at screen X(0.300), Y(2.982) front
set arrow from screen X(0.060), Y(2.982) to screen X(0.260), Y(2.982) nohead front lc rgb '#d55e00' lw 1.3
set label '' at screen X(0.160), Y(2.982) front point pt 7 ps marker_size lc rgb '#d55e00'
set label "no noise" at screen X(2.527), Y(2.982) front
set arrow from screen X(2.287), Y(2.982) to screen X(2.487), Y(2.982) nohead front lc rgb '#0072b2' lw 1.3
set label '' at screen X(2.387), Y(2.982) front point pt 5 ps marker_size lc rgb '#0072b2'
set label "plain" at screen X(4.753), Y(2.982) front
set arrow from screen X(4.513), Y(2.982) to screen X(4.713), Y(2.982) nohead front lc rgb '#009e73' lw 1.3
set label '' at screen X(4.613), Y(2.982) front point pt 9 ps marker_size lc rgb '#009e73'
set label "whole ReLU" at screen X(0.300), Y(3.117) front
set arrow from screen X(0.060), Y(3.117) to screen X(0.260), Y(3.117) nohead front lc rgb '#cc79a7' lw 1.3
set label '' at screen X(0.160), Y(3.117) front point pt 13 ps marker_size lc rgb '#cc79a7'
set label "no spares" at screen X(2.527), Y(3.117) front
set arrow from screen X(2.287), Y(3.117) to screen X(2.487), Y(3.117) nohead front lc rgb '#e69f00' lw 1.3
set label '' at screen X(2.387), Y(3.117) front point pt 11 ps marker_size lc rgb '#e69f00'
set label "clip kept" at screen X(4.753), Y(3.117) front
set arrow from screen X(4.513), Y(3.117) to screen X(4.713), Y(3.117) nohead front lc rgb '#56b4e9' lw 1.3
set label '' at screen X(4.613), Y(3.117) front point pt 6 ps marker_size lc rgb '#56b4e9'
set label "full batch" at screen X(0.300), Y(3.252) front
set arrow from screen X(0.060), Y(3.252) to screen X(0.260), Y(3.252) nohead front lc rgb '#332288' lw 1.3
set label '' at screen X(0.160), Y(3.252) front point pt 4 ps marker_size lc rgb '#332288'
set label "gradient Phase II" at screen X(2.527), Y(3.252) front
set arrow from screen X(2.287), Y(3.252) to screen X(2.487), Y(3.252) nohead front lc rgb '#882255' lw 1.3
set label '' at screen X(2.387), Y(3.252) front point pt 8 ps marker_size lc rgb '#882255'
set label "one run" at screen X(4.753), Y(3.252) front
set arrow from screen X(4.513), Y(3.252) to screen X(4.713), Y(3.252) nohead front lc rgb '#999933' lw 1.3
set label '' at screen X(4.613), Y(3.252) front point pt 12 ps marker_size lc rgb '#999933'
set label "not normalised" at screen X(0.300), Y(3.387) front
set arrow from screen X(0.060), Y(3.387) to screen X(0.260), Y(3.387) nohead front lc rgb '#117733' lw 1.3
set label '' at screen X(0.160), Y(3.387) front point pt 10 ps marker_size lc rgb '#117733'
set label "cooled" at screen X(2.527), Y(3.387) front
set arrow from screen X(2.287), Y(3.387) to screen X(2.487), Y(3.387) nohead front lc rgb '#777777' lw 1.3
set label '' at screen X(2.387), Y(3.387) front point pt 7 ps marker_size lc rgb '#777777'
set label "linear floor, predicted" at screen X(4.753), Y(3.387) front
set arrow from screen X(4.513), Y(3.387) to screen X(4.713), Y(3.387) nohead front lc rgb '#000000' lw 1 dt (5,4)
set label "linear floor, measured" at screen X(0.300), Y(3.522) front
set arrow from screen X(0.060), Y(3.522) to screen X(0.260), Y(3.522) nohead front lc rgb '#000000' lw 1.3
set label '' at screen X(0.160), Y(3.522) front point pt 7 ps marker_size lc rgb '#000000'
set label "least squares, predicted: v²md/n" at screen X(2.527), Y(3.522) front
set arrow from screen X(2.287), Y(3.522) to screen X(2.487), Y(3.522) nohead front lc rgb '#000000' lw 1.3 dt (1,4)
set label "Markers: measured. Bands: 95% intervals." at screen X(0.060), Y(3.657) front tc rgb '#555555'
plot $panel1_curve28 using 1:3:4 with filledcurves fc rgb floor_shade fs solid noborder, \
     $panel1_curve27 using 1:3:4 with filledcurves fc rgb floor_shade fs solid noborder, \
     $panel1_curve1 using 1:2:3:4 with yerrorbars lc rgb '#d55e00' lw 1.3 pt 0, \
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
     $panel1_curve25 using 1:2:3:4 with yerrorbars lc rgb '#000000' lw 1.3 pt 0, \
     $panel1_curve26 using 1:2:3:4 with yerrorbars lc rgb '#000000' lw 1.3 pt 0, \
     $panel1_curve30 using 1:2 with lines lc rgb '#000000' lw 1.3 dt (1,4), \
     $panel1_curve29 using 1:2 with lines lc rgb '#000000' lw 1.3 dt (1,4), \
     $panel1_curve28 using 1:2 with lines lt nodraw, \
     $panel1_curve27 using 1:2 with lines lt nodraw, \
     $panel1_curve26 using 1:2 with linespoints lc rgb '#000000' lw 1.3 pt 7 ps marker_size, \
     $panel1_curve25 using 1:2 with linespoints lc rgb '#000000' lw 1.3 pt 7 ps marker_size, \
     $panel1_curve24 using 1:2 with lines lc rgb '#000000' lw 1 dt (5,4), \
     $panel1_curve23 using 1:2 with lines lc rgb '#000000' lw 1 dt (5,4), \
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
set lmargin at screen X(3.920); set rmargin at screen X(6.633)
set tmargin at screen Y(0.215); set bmargin at screen Y(2.515)
set label "excess risk" at screen X(3.480), graph 0.5 center rotate by 90
set label "budget" at graph 0.5, screen Y(2.795) center
unset logscale x; set xrange [-5.304053e-01:1.530415e+00]
set xlabel ""
set xtics ("0" 0 0, "1e+07" 1 0)
unset logscale y; set yrange [1.797634e-03:3.202365e-02]; set logscale y
set ylabel ""
set ytics ("0.002" 0.002 0, "" 0.003 1, "" 0.004 1, "0.005" 0.005 0, "" 0.006 1, "" 0.007 1, "" 0.008 1, "" 0.009000000000000001 1, "0.01" 0.01 0, "0.02" 0.02 0, "" 0.03 1)
plot $panel2_curve26 using 1:3:4 with filledcurves fc rgb floor_shade fs solid noborder, \
     $panel2_curve25 using 1:3:4 with filledcurves fc rgb floor_shade fs solid noborder, \
     $panel2_curve1 using 1:2:3:4 with yerrorbars lc rgb '#d55e00' lw 1.3 pt 0, \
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
     $panel2_curve28 using 1:2 with lines lc rgb '#000000' lw 1.3 dt (1,4), \
     $panel2_curve27 using 1:2 with lines lc rgb '#000000' lw 1.3 dt (1,4), \
     $panel2_curve26 using 1:2 with lines lt nodraw, \
     $panel2_curve25 using 1:2 with lines lt nodraw, \
     $panel2_curve24 using 1:2 with lines lc rgb '#000000' lw 1 dt (5,4), \
     $panel2_curve23 using 1:2 with lines lc rgb '#000000' lw 1 dt (5,4), \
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
