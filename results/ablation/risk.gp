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
-0.318182 0.00314692 0.00288238 0.00343574
END
$panel1_curve2 << END
0.681818 0.00305369 0.0028335 0.00329099
END
$panel1_curve3 << END
-0.254545 0.0035247 0.00287145 0.00432656
END
$panel1_curve4 << END
0.745455 0.00300873 0.00279818 0.00323513
END
$panel1_curve5 << END
-0.190909 0.0178458 0.0157505 0.0202198
END
$panel1_curve6 << END
0.809091 0.017774 0.0155667 0.0202942
END
$panel1_curve7 << END
-0.127273 0.0136934 0.0112439 0.0166765
END
$panel1_curve8 << END
0.872727 0.0156962 0.0135998 0.0181156
END
$panel1_curve9 << END
-0.0636364 0.00853521 0.00604962 0.012042
END
$panel1_curve10 << END
0.936364 0.00545095 0.00396188 0.0074997
END
$panel1_curve11 << END
0 0.0123622 0.00983846 0.0155332
END
$panel1_curve12 << END
1 0.01201 0.00961464 0.015002
END
$panel1_curve13 << END
0.0636364 0.00310763 0.00289643 0.00333422
END
$panel1_curve14 << END
1.06364 0.00324832 0.00272664 0.00386982
END
$panel1_curve15 << END
0.127273 0.00312452 0.00286749 0.00340459
END
$panel1_curve16 << END
1.12727 0.00321047 0.00289963 0.00355462
END
$panel1_curve17 << END
0.190909 0.00314492 0.00297043 0.00332966
END
$panel1_curve18 << END
1.19091 0.00323238 0.00291945 0.00357884
END
$panel1_curve19 << END
0.254545 0.0133701 0.0106944 0.0167151
END
$panel1_curve20 << END
1.25455 0.00979829 0.00722925 0.0132803
END
$panel1_curve21 << END
0.318182 0.00312448 0.00290677 0.00335849
END
$panel1_curve22 << END
1.31818 0.0030331 0.00283093 0.0032497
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
-0.42 0.00824895 0.00179763 0.00824895
0.42 0.00824895 0.00179763 0.00824895
END
$panel1_curve28 << END
0.58 0.00824895 0.00179763 0.00824895
1.42 0.00824895 0.00179763 0.00824895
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
-0.318182 0.00310439 0.00300768 0.0032042
END
$panel2_curve2 << END
0.681818 0.00321596 0.00311687 0.0033182
END
$panel2_curve3 << END
-0.254545 0.00308368 0.0029839 0.0031868
END
$panel2_curve4 << END
0.745455 0.00326239 0.00313652 0.00339331
END
$panel2_curve5 << END
-0.190909 0.0221358 0.0204831 0.0239219
END
$panel2_curve6 << END
0.809091 0.0270509 0.0254141 0.0287931
END
$panel2_curve7 << END
-0.127273 0.021195 0.0192998 0.0232763
END
$panel2_curve8 << END
0.872727 0.0192189 0.0178266 0.02072
END
$panel2_curve9 << END
-0.0636364 0.00484184 0.00358866 0.00653262
END
$panel2_curve10 << END
0.936364 0.00442792 0.00330647 0.00592974
END
$panel2_curve11 << END
0 0.0216878 0.0199682 0.0235555
END
$panel2_curve12 << END
1 0.0207268 0.0188723 0.0227635
END
$panel2_curve13 << END
0.0636364 0.00316114 0.00306118 0.00326437
END
$panel2_curve14 << END
1.06364 0.0186934 0.017282 0.02022
END
$panel2_curve15 << END
0.127273 0.00303823 0.0029698 0.00310824
END
$panel2_curve16 << END
1.12727 0.00406283 0.0038728 0.00426218
END
$panel2_curve17 << END
0.190909 0.00310569 0.00302832 0.00318504
END
$panel2_curve18 << END
1.19091 0.00306607 0.00296467 0.00317093
END
$panel2_curve19 << END
0.254545 0.0117263 0.00979057 0.0140448
END
$panel2_curve20 << END
1.25455 0.0123703 0.0110008 0.0139103
END
$panel2_curve21 << END
0.318182 0.00311458 0.00301802 0.00321423
END
$panel2_curve22 << END
1.31818 0.00327107 0.00317771 0.00336717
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
-0.42 0.0114708 0.00179763 0.0114708
0.42 0.0114708 0.00179763 0.0114708
END
$panel2_curve26 << END
0.58 0.0114708 0.00179763 0.0114708
1.42 0.0114708 0.00179763 0.0114708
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
set lmargin at screen X(0.520); set rmargin at screen X(3.300)
set tmargin at screen Y(0.215); set bmargin at screen Y(2.515)
set label "excess risk" at screen X(0.080), graph 0.5 center rotate by 90
set label "budget" at graph 0.5, screen Y(2.795) center
unset logscale x; set xrange [-5.304053e-01:1.530415e+00]
set xlabel ""
set xtics ("0" 0 0, "10⁷" 1 0)
unset logscale y; set yrange [1.797609e-03:3.203484e-02]; set logscale y
set ylabel ""
set ytics ("0.002" 0.002 0, "" 0.003 1, "" 0.004 1, "0.005" 0.005 0, "" 0.006 1, "" 0.007 1, "" 0.008 1, "" 0.009000000000000001 1, "0.01" 0.01 0, "0.02" 0.02 0, "" 0.03 1)
set label "d = 10, n = 5 m d" at screen X(1.910), Y(0.108) front center
set label "d = 20, n = 5 m d" at screen X(5.310), Y(0.108) front center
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
set label "Markers: measured. Bars: 95% intervals." at screen X(0.060), Y(3.657) front tc rgb '#555555'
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
set lmargin at screen X(3.920); set rmargin at screen X(6.700)
set tmargin at screen Y(0.215); set bmargin at screen Y(2.515)
set label "excess risk" at screen X(3.480), graph 0.5 center rotate by 90
set label "budget" at graph 0.5, screen Y(2.795) center
unset logscale x; set xrange [-5.304053e-01:1.530415e+00]
set xlabel ""
set xtics ("0" 0 0, "10⁷" 1 0)
unset logscale y; set yrange [1.797609e-03:3.203484e-02]; set logscale y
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
