# Draws cost.svg, cost.pdf and cost.png. Restyle it as you like, and run: gnuplot cost.gp
# The next report overwrites this file, so keep your version under another name.

# Sizes are in inches. X and Y take a distance from the top left corner to the screen's coordinates.
width = 6.800
height = 4.720
X(inches) = inches / width
Y(inches) = 1 - inches / height
typeface = "DejaVu Sans,7"
floor_shade = "#ececec"

# Each row is x, y, and the two ends of y's band.
$panel1_curve1 << END
0.0244343 0.00301346 0.00301346 0.00301346
END
$panel1_curve2 << END
0.0663133 0.00297167 0.00297167 0.00297167
END
$panel1_curve3 << END
0.0232057 0.0030899 0.0030899 0.0030899
END
$panel1_curve4 << END
0.0597723 0.00298282 0.00298282 0.00298282
END
$panel1_curve5 << END
0.0670227 0.0182629 0.0182629 0.0182629
END
$panel1_curve6 << END
0.0690529 0.0177736 0.0177736 0.0177736
END
$panel1_curve7 << END
0.0612947 0.0135182 0.0135182 0.0135182
END
$panel1_curve8 << END
0.0564098 0.0154983 0.0154983 0.0154983
END
$panel1_curve9 << END
0.0214449 0.00723068 0.00723068 0.00723068
END
$panel1_curve10 << END
0.0830742 0.00517466 0.00517466 0.00517466
END
$panel1_curve11 << END
0.0822 0.0121661 0.0121661 0.0121661
END
$panel1_curve12 << END
0.0666415 0.0119217 0.0119217 0.0119217
END
$panel1_curve13 << END
0.0350982 0.00309261 0.00309261 0.00309261
END
$panel1_curve14 << END
0.0534586 0.0033025 0.0033025 0.0033025
END
$panel1_curve15 << END
0.0318681 0.00307314 0.00307314 0.00307314
END
$panel1_curve16 << END
0.0749874 0.00329747 0.00329747 0.00329747
END
$panel1_curve17 << END
0.00855792 0.00309749 0.00309749 0.00309749
END
$panel1_curve18 << END
0.0543804 0.00345332 0.00345332 0.00345332
END
$panel1_curve19 << END
0.0540523 0.0133695 0.0133695 0.0133695
END
$panel1_curve20 << END
0.0700285 0.00949257 0.00949257 0.00949257
END
$panel1_curve21 << END
0.0238801 0.00311054 0.00311054 0.00311054
END
$panel1_curve22 << END
0.0606636 0.00306925 0.00306925 0.00306925
END
$panel2_curve1 << END
0.123127 0.00309175 0.00309175 0.00309175
END
$panel2_curve2 << END
0.285923 0.00320644 0.00320644 0.00320644
END
$panel2_curve3 << END
0.10881 0.00309731 0.00309731 0.00309731
END
$panel2_curve4 << END
0.385462 0.00323569 0.00323569 0.00323569
END
$panel2_curve5 << END
0.777505 0.0221017 0.0221017 0.0221017
END
$panel2_curve6 << END
0.203195 0.0270207 0.0270207 0.0270207
END
$panel2_curve7 << END
0.401656 0.0211253 0.0211253 0.0211253
END
$panel2_curve8 << END
0.338017 0.0192895 0.0192895 0.0192895
END
$panel2_curve9 << END
0.105235 0.0060065 0.0060065 0.0060065
END
$panel2_curve10 << END
0.294622 0.00439515 0.00439515 0.00439515
END
$panel2_curve11 << END
0.533125 0.0216774 0.0216774 0.0216774
END
$panel2_curve12 << END
0.299808 0.0202223 0.0202223 0.0202223
END
$panel2_curve13 << END
0.677236 0.00314511 0.00314511 0.00314511
END
$panel2_curve14 << END
0.249011 0.018538 0.018538 0.018538
END
$panel2_curve15 << END
0.259274 0.003048 0.003048 0.003048
END
$panel2_curve16 << END
0.295625 0.00408221 0.00408221 0.00408221
END
$panel2_curve17 << END
0.0589034 0.00314389 0.00314389 0.00314389
END
$panel2_curve18 << END
0.209972 0.00306014 0.00306014 0.00306014
END
$panel2_curve19 << END
0.520499 0.0106397 0.0106397 0.0106397
END
$panel2_curve20 << END
0.335932 0.0125393 0.0125393 0.0125393
END
$panel2_curve21 << END
0.121959 0.00312425 0.00312425 0.00312425
END
$panel2_curve22 << END
0.259512 0.00330225 0.00330225 0.00330225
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
set label "d = 10" at graph 0.5, screen Y(0.110) center
set label "excess risk" at screen X(0.080), graph 0.5 center rotate by 90
unset logscale x; set xrange [7.814194e-03:9.098082e-02]; set logscale x
set xlabel "seconds for a fit"
set xtics ("" 0.008 1, "" 0.009000000000000001 1, "0.01" 0.01 0, "0.02" 0.02 0, "" 0.03 1, "" 0.04 1, "0.05" 0.05 0, "" 0.06 1, "" 0.07 1, "" 0.08 1, "" 0.09 1)
unset logscale y; set yrange [2.763493e-03:1.963866e-02]; set logscale y
set ylabel ""
set ytics ("" 0.003 1, "" 0.004 1, "0.005" 0.005 0, "" 0.006 1, "" 0.007 1, "" 0.008 1, "" 0.009000000000000001 1, "0.01" 0.01 0)
set label "default budget=0" at screen X(0.300), Y(2.982)
set arrow from screen X(0.060), Y(2.982) to screen X(0.260), Y(2.982) nohead lc rgb '#d55e00' lw 1.3
set label '' at screen X(0.160), Y(2.982) point pt 7 ps marker_size lc rgb '#d55e00'
set label "default budget=10000000" at screen X(1.980), Y(2.982)
set arrow from screen X(1.740), Y(2.982) to screen X(1.940), Y(2.982) nohead lc rgb '#0072b2' lw 1.3
set label '' at screen X(1.840), Y(2.982) point pt 5 ps marker_size lc rgb '#0072b2'
set label "no noise budget=0" at screen X(0.300), Y(3.117)
set arrow from screen X(0.060), Y(3.117) to screen X(0.260), Y(3.117) nohead lc rgb '#009e73' lw 1.3
set label '' at screen X(0.160), Y(3.117) point pt 9 ps marker_size lc rgb '#009e73'
set label "no noise budget=10000000" at screen X(1.980), Y(3.117)
set arrow from screen X(1.740), Y(3.117) to screen X(1.940), Y(3.117) nohead lc rgb '#cc79a7' lw 1.3
set label '' at screen X(1.840), Y(3.117) point pt 13 ps marker_size lc rgb '#cc79a7'
set label "plain budget=0" at screen X(0.300), Y(3.252)
set arrow from screen X(0.060), Y(3.252) to screen X(0.260), Y(3.252) nohead lc rgb '#e69f00' lw 1.3
set label '' at screen X(0.160), Y(3.252) point pt 11 ps marker_size lc rgb '#e69f00'
set label "plain budget=10000000" at screen X(1.980), Y(3.252)
set arrow from screen X(1.740), Y(3.252) to screen X(1.940), Y(3.252) nohead lc rgb '#56b4e9' lw 1.3
set label '' at screen X(1.840), Y(3.252) point pt 6 ps marker_size lc rgb '#56b4e9'
set label "whole ReLU budget=0" at screen X(0.300), Y(3.387)
set arrow from screen X(0.060), Y(3.387) to screen X(0.260), Y(3.387) nohead lc rgb '#332288' lw 1.3
set label '' at screen X(0.160), Y(3.387) point pt 4 ps marker_size lc rgb '#332288'
set label "whole ReLU budget=10000000" at screen X(1.980), Y(3.387)
set arrow from screen X(1.740), Y(3.387) to screen X(1.940), Y(3.387) nohead lc rgb '#882255' lw 1.3
set label '' at screen X(1.840), Y(3.387) point pt 8 ps marker_size lc rgb '#882255'
set label "no spares budget=0" at screen X(0.300), Y(3.522)
set arrow from screen X(0.060), Y(3.522) to screen X(0.260), Y(3.522) nohead lc rgb '#999933' lw 1.3
set label '' at screen X(0.160), Y(3.522) point pt 12 ps marker_size lc rgb '#999933'
set label "no spares budget=10000000" at screen X(1.980), Y(3.522)
set arrow from screen X(1.740), Y(3.522) to screen X(1.940), Y(3.522) nohead lc rgb '#117733' lw 1.3
set label '' at screen X(1.840), Y(3.522) point pt 10 ps marker_size lc rgb '#117733'
set label "clip kept budget=0" at screen X(0.300), Y(3.657)
set arrow from screen X(0.060), Y(3.657) to screen X(0.260), Y(3.657) nohead lc rgb '#777777' lw 1.3
set label '' at screen X(0.160), Y(3.657) point pt 7 ps marker_size lc rgb '#777777'
set label "clip kept budget=10000000" at screen X(1.980), Y(3.657)
set arrow from screen X(1.740), Y(3.657) to screen X(1.940), Y(3.657) nohead lc rgb '#d55e00' lw 1.3
set label '' at screen X(1.840), Y(3.657) point pt 5 ps marker_size lc rgb '#d55e00'
set label "full batch budget=0" at screen X(0.300), Y(3.792)
set arrow from screen X(0.060), Y(3.792) to screen X(0.260), Y(3.792) nohead lc rgb '#0072b2' lw 1.3
set label '' at screen X(0.160), Y(3.792) point pt 9 ps marker_size lc rgb '#0072b2'
set label "full batch budget=10000000" at screen X(1.980), Y(3.792)
set arrow from screen X(1.740), Y(3.792) to screen X(1.940), Y(3.792) nohead lc rgb '#009e73' lw 1.3
set label '' at screen X(1.840), Y(3.792) point pt 13 ps marker_size lc rgb '#009e73'
set label "gradient Phase II budget=0" at screen X(0.300), Y(3.927)
set arrow from screen X(0.060), Y(3.927) to screen X(0.260), Y(3.927) nohead lc rgb '#cc79a7' lw 1.3
set label '' at screen X(0.160), Y(3.927) point pt 11 ps marker_size lc rgb '#cc79a7'
set label "gradient Phase II budget=10000000" at screen X(0.300), Y(4.062)
set arrow from screen X(0.060), Y(4.062) to screen X(0.260), Y(4.062) nohead lc rgb '#e69f00' lw 1.3
set label '' at screen X(0.160), Y(4.062) point pt 6 ps marker_size lc rgb '#e69f00'
set label "one run budget=0" at screen X(0.300), Y(4.197)
set arrow from screen X(0.060), Y(4.197) to screen X(0.260), Y(4.197) nohead lc rgb '#56b4e9' lw 1.3
set label '' at screen X(0.160), Y(4.197) point pt 4 ps marker_size lc rgb '#56b4e9'
set label "one run budget=10000000" at screen X(1.980), Y(4.197)
set arrow from screen X(1.740), Y(4.197) to screen X(1.940), Y(4.197) nohead lc rgb '#332288' lw 1.3
set label '' at screen X(1.840), Y(4.197) point pt 8 ps marker_size lc rgb '#332288'
set label "not normalised budget=0" at screen X(0.300), Y(4.332)
set arrow from screen X(0.060), Y(4.332) to screen X(0.260), Y(4.332) nohead lc rgb '#882255' lw 1.3
set label '' at screen X(0.160), Y(4.332) point pt 12 ps marker_size lc rgb '#882255'
set label "not normalised budget=10000000" at screen X(0.300), Y(4.467)
set arrow from screen X(0.060), Y(4.467) to screen X(0.260), Y(4.467) nohead lc rgb '#999933' lw 1.3
set label '' at screen X(0.160), Y(4.467) point pt 10 ps marker_size lc rgb '#999933'
set label "cooled budget=0" at screen X(0.300), Y(4.602)
set arrow from screen X(0.060), Y(4.602) to screen X(0.260), Y(4.602) nohead lc rgb '#117733' lw 1.3
set label '' at screen X(0.160), Y(4.602) point pt 7 ps marker_size lc rgb '#117733'
set label "cooled budget=10000000" at screen X(1.980), Y(4.602)
set arrow from screen X(1.740), Y(4.602) to screen X(1.940), Y(4.602) nohead lc rgb '#777777' lw 1.3
set label '' at screen X(1.840), Y(4.602) point pt 5 ps marker_size lc rgb '#777777'
plot $panel1_curve1 using 1:2:3:4 with yerrorbars lc rgb '#d55e00' lw 1.3 pt 0, \
     $panel1_curve2 using 1:2:3:4 with yerrorbars lc rgb '#0072b2' lw 1.3 pt 0, \
     $panel1_curve3 using 1:2:3:4 with yerrorbars lc rgb '#009e73' lw 1.3 pt 0, \
     $panel1_curve4 using 1:2:3:4 with yerrorbars lc rgb '#cc79a7' lw 1.3 pt 0, \
     $panel1_curve5 using 1:2:3:4 with yerrorbars lc rgb '#e69f00' lw 1.3 pt 0, \
     $panel1_curve6 using 1:2:3:4 with yerrorbars lc rgb '#56b4e9' lw 1.3 pt 0, \
     $panel1_curve7 using 1:2:3:4 with yerrorbars lc rgb '#332288' lw 1.3 pt 0, \
     $panel1_curve8 using 1:2:3:4 with yerrorbars lc rgb '#882255' lw 1.3 pt 0, \
     $panel1_curve9 using 1:2:3:4 with yerrorbars lc rgb '#999933' lw 1.3 pt 0, \
     $panel1_curve10 using 1:2:3:4 with yerrorbars lc rgb '#117733' lw 1.3 pt 0, \
     $panel1_curve11 using 1:2:3:4 with yerrorbars lc rgb '#777777' lw 1.3 pt 0, \
     $panel1_curve12 using 1:2:3:4 with yerrorbars lc rgb '#d55e00' lw 1.3 pt 0, \
     $panel1_curve13 using 1:2:3:4 with yerrorbars lc rgb '#0072b2' lw 1.3 pt 0, \
     $panel1_curve14 using 1:2:3:4 with yerrorbars lc rgb '#009e73' lw 1.3 pt 0, \
     $panel1_curve15 using 1:2:3:4 with yerrorbars lc rgb '#cc79a7' lw 1.3 pt 0, \
     $panel1_curve16 using 1:2:3:4 with yerrorbars lc rgb '#e69f00' lw 1.3 pt 0, \
     $panel1_curve17 using 1:2:3:4 with yerrorbars lc rgb '#56b4e9' lw 1.3 pt 0, \
     $panel1_curve18 using 1:2:3:4 with yerrorbars lc rgb '#332288' lw 1.3 pt 0, \
     $panel1_curve19 using 1:2:3:4 with yerrorbars lc rgb '#882255' lw 1.3 pt 0, \
     $panel1_curve20 using 1:2:3:4 with yerrorbars lc rgb '#999933' lw 1.3 pt 0, \
     $panel1_curve21 using 1:2:3:4 with yerrorbars lc rgb '#117733' lw 1.3 pt 0, \
     $panel1_curve22 using 1:2:3:4 with yerrorbars lc rgb '#777777' lw 1.3 pt 0, \
     $panel1_curve22 using 1:2 with linespoints lc rgb '#777777' lw 1.3 pt 5 ps marker_size, \
     $panel1_curve21 using 1:2 with linespoints lc rgb '#117733' lw 1.3 pt 7 ps marker_size, \
     $panel1_curve20 using 1:2 with linespoints lc rgb '#999933' lw 1.3 pt 10 ps marker_size, \
     $panel1_curve19 using 1:2 with linespoints lc rgb '#882255' lw 1.3 pt 12 ps marker_size, \
     $panel1_curve18 using 1:2 with linespoints lc rgb '#332288' lw 1.3 pt 8 ps marker_size, \
     $panel1_curve17 using 1:2 with linespoints lc rgb '#56b4e9' lw 1.3 pt 4 ps marker_size, \
     $panel1_curve16 using 1:2 with linespoints lc rgb '#e69f00' lw 1.3 pt 6 ps marker_size, \
     $panel1_curve15 using 1:2 with linespoints lc rgb '#cc79a7' lw 1.3 pt 11 ps marker_size, \
     $panel1_curve14 using 1:2 with linespoints lc rgb '#009e73' lw 1.3 pt 13 ps marker_size, \
     $panel1_curve13 using 1:2 with linespoints lc rgb '#0072b2' lw 1.3 pt 9 ps marker_size, \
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

unset label; unset arrow; unset object
set lmargin at screen X(3.920); set rmargin at screen X(6.700)
set tmargin at screen Y(0.215); set bmargin at screen Y(2.515)
set label "d = 20" at graph 0.5, screen Y(0.110) center
set label "excess risk" at screen X(3.480), graph 0.5 center rotate by 90
unset logscale x; set xrange [5.312732e-02:8.620362e-01]; set logscale x
set xlabel "seconds for a fit"
set xtics ("" 0.06 1, "" 0.07 1, "" 0.08 1, "" 0.09 1, "0.1" 0.1 0, "0.2" 0.2 0, "" 0.30000000000000004 1, "" 0.4 1, "0.5" 0.5 0, "" 0.6000000000000001 1, "" 0.7000000000000001 1, "" 0.8 1)
unset logscale y; set yrange [2.793232e-03:2.948520e-02]; set logscale y
set ylabel ""
set ytics ("" 0.003 1, "" 0.004 1, "0.005" 0.005 0, "" 0.006 1, "" 0.007 1, "" 0.008 1, "" 0.009000000000000001 1, "0.01" 0.01 0, "0.02" 0.02 0)
set label "default budget=0" at screen X(3.700), Y(2.982)
set arrow from screen X(3.460), Y(2.982) to screen X(3.660), Y(2.982) nohead lc rgb '#d55e00' lw 1.3
set label '' at screen X(3.560), Y(2.982) point pt 7 ps marker_size lc rgb '#d55e00'
set label "default budget=10000000" at screen X(5.380), Y(2.982)
set arrow from screen X(5.140), Y(2.982) to screen X(5.340), Y(2.982) nohead lc rgb '#0072b2' lw 1.3
set label '' at screen X(5.240), Y(2.982) point pt 5 ps marker_size lc rgb '#0072b2'
set label "no noise budget=0" at screen X(3.700), Y(3.117)
set arrow from screen X(3.460), Y(3.117) to screen X(3.660), Y(3.117) nohead lc rgb '#009e73' lw 1.3
set label '' at screen X(3.560), Y(3.117) point pt 9 ps marker_size lc rgb '#009e73'
set label "no noise budget=10000000" at screen X(5.380), Y(3.117)
set arrow from screen X(5.140), Y(3.117) to screen X(5.340), Y(3.117) nohead lc rgb '#cc79a7' lw 1.3
set label '' at screen X(5.240), Y(3.117) point pt 13 ps marker_size lc rgb '#cc79a7'
set label "plain budget=0" at screen X(3.700), Y(3.252)
set arrow from screen X(3.460), Y(3.252) to screen X(3.660), Y(3.252) nohead lc rgb '#e69f00' lw 1.3
set label '' at screen X(3.560), Y(3.252) point pt 11 ps marker_size lc rgb '#e69f00'
set label "plain budget=10000000" at screen X(5.380), Y(3.252)
set arrow from screen X(5.140), Y(3.252) to screen X(5.340), Y(3.252) nohead lc rgb '#56b4e9' lw 1.3
set label '' at screen X(5.240), Y(3.252) point pt 6 ps marker_size lc rgb '#56b4e9'
set label "whole ReLU budget=0" at screen X(3.700), Y(3.387)
set arrow from screen X(3.460), Y(3.387) to screen X(3.660), Y(3.387) nohead lc rgb '#332288' lw 1.3
set label '' at screen X(3.560), Y(3.387) point pt 4 ps marker_size lc rgb '#332288'
set label "whole ReLU budget=10000000" at screen X(5.380), Y(3.387)
set arrow from screen X(5.140), Y(3.387) to screen X(5.340), Y(3.387) nohead lc rgb '#882255' lw 1.3
set label '' at screen X(5.240), Y(3.387) point pt 8 ps marker_size lc rgb '#882255'
set label "no spares budget=0" at screen X(3.700), Y(3.522)
set arrow from screen X(3.460), Y(3.522) to screen X(3.660), Y(3.522) nohead lc rgb '#999933' lw 1.3
set label '' at screen X(3.560), Y(3.522) point pt 12 ps marker_size lc rgb '#999933'
set label "no spares budget=10000000" at screen X(5.380), Y(3.522)
set arrow from screen X(5.140), Y(3.522) to screen X(5.340), Y(3.522) nohead lc rgb '#117733' lw 1.3
set label '' at screen X(5.240), Y(3.522) point pt 10 ps marker_size lc rgb '#117733'
set label "clip kept budget=0" at screen X(3.700), Y(3.657)
set arrow from screen X(3.460), Y(3.657) to screen X(3.660), Y(3.657) nohead lc rgb '#777777' lw 1.3
set label '' at screen X(3.560), Y(3.657) point pt 7 ps marker_size lc rgb '#777777'
set label "clip kept budget=10000000" at screen X(5.380), Y(3.657)
set arrow from screen X(5.140), Y(3.657) to screen X(5.340), Y(3.657) nohead lc rgb '#d55e00' lw 1.3
set label '' at screen X(5.240), Y(3.657) point pt 5 ps marker_size lc rgb '#d55e00'
set label "full batch budget=0" at screen X(3.700), Y(3.792)
set arrow from screen X(3.460), Y(3.792) to screen X(3.660), Y(3.792) nohead lc rgb '#0072b2' lw 1.3
set label '' at screen X(3.560), Y(3.792) point pt 9 ps marker_size lc rgb '#0072b2'
set label "full batch budget=10000000" at screen X(5.380), Y(3.792)
set arrow from screen X(5.140), Y(3.792) to screen X(5.340), Y(3.792) nohead lc rgb '#009e73' lw 1.3
set label '' at screen X(5.240), Y(3.792) point pt 13 ps marker_size lc rgb '#009e73'
set label "gradient Phase II budget=0" at screen X(3.700), Y(3.927)
set arrow from screen X(3.460), Y(3.927) to screen X(3.660), Y(3.927) nohead lc rgb '#cc79a7' lw 1.3
set label '' at screen X(3.560), Y(3.927) point pt 11 ps marker_size lc rgb '#cc79a7'
set label "gradient Phase II budget=10000000" at screen X(3.700), Y(4.062)
set arrow from screen X(3.460), Y(4.062) to screen X(3.660), Y(4.062) nohead lc rgb '#e69f00' lw 1.3
set label '' at screen X(3.560), Y(4.062) point pt 6 ps marker_size lc rgb '#e69f00'
set label "one run budget=0" at screen X(3.700), Y(4.197)
set arrow from screen X(3.460), Y(4.197) to screen X(3.660), Y(4.197) nohead lc rgb '#56b4e9' lw 1.3
set label '' at screen X(3.560), Y(4.197) point pt 4 ps marker_size lc rgb '#56b4e9'
set label "one run budget=10000000" at screen X(5.380), Y(4.197)
set arrow from screen X(5.140), Y(4.197) to screen X(5.340), Y(4.197) nohead lc rgb '#332288' lw 1.3
set label '' at screen X(5.240), Y(4.197) point pt 8 ps marker_size lc rgb '#332288'
set label "not normalised budget=0" at screen X(3.700), Y(4.332)
set arrow from screen X(3.460), Y(4.332) to screen X(3.660), Y(4.332) nohead lc rgb '#882255' lw 1.3
set label '' at screen X(3.560), Y(4.332) point pt 12 ps marker_size lc rgb '#882255'
set label "not normalised budget=10000000" at screen X(3.700), Y(4.467)
set arrow from screen X(3.460), Y(4.467) to screen X(3.660), Y(4.467) nohead lc rgb '#999933' lw 1.3
set label '' at screen X(3.560), Y(4.467) point pt 10 ps marker_size lc rgb '#999933'
set label "cooled budget=0" at screen X(3.700), Y(4.602)
set arrow from screen X(3.460), Y(4.602) to screen X(3.660), Y(4.602) nohead lc rgb '#117733' lw 1.3
set label '' at screen X(3.560), Y(4.602) point pt 7 ps marker_size lc rgb '#117733'
set label "cooled budget=10000000" at screen X(5.380), Y(4.602)
set arrow from screen X(5.140), Y(4.602) to screen X(5.340), Y(4.602) nohead lc rgb '#777777' lw 1.3
set label '' at screen X(5.240), Y(4.602) point pt 5 ps marker_size lc rgb '#777777'
plot $panel2_curve1 using 1:2:3:4 with yerrorbars lc rgb '#d55e00' lw 1.3 pt 0, \
     $panel2_curve2 using 1:2:3:4 with yerrorbars lc rgb '#0072b2' lw 1.3 pt 0, \
     $panel2_curve3 using 1:2:3:4 with yerrorbars lc rgb '#009e73' lw 1.3 pt 0, \
     $panel2_curve4 using 1:2:3:4 with yerrorbars lc rgb '#cc79a7' lw 1.3 pt 0, \
     $panel2_curve5 using 1:2:3:4 with yerrorbars lc rgb '#e69f00' lw 1.3 pt 0, \
     $panel2_curve6 using 1:2:3:4 with yerrorbars lc rgb '#56b4e9' lw 1.3 pt 0, \
     $panel2_curve7 using 1:2:3:4 with yerrorbars lc rgb '#332288' lw 1.3 pt 0, \
     $panel2_curve8 using 1:2:3:4 with yerrorbars lc rgb '#882255' lw 1.3 pt 0, \
     $panel2_curve9 using 1:2:3:4 with yerrorbars lc rgb '#999933' lw 1.3 pt 0, \
     $panel2_curve10 using 1:2:3:4 with yerrorbars lc rgb '#117733' lw 1.3 pt 0, \
     $panel2_curve11 using 1:2:3:4 with yerrorbars lc rgb '#777777' lw 1.3 pt 0, \
     $panel2_curve12 using 1:2:3:4 with yerrorbars lc rgb '#d55e00' lw 1.3 pt 0, \
     $panel2_curve13 using 1:2:3:4 with yerrorbars lc rgb '#0072b2' lw 1.3 pt 0, \
     $panel2_curve14 using 1:2:3:4 with yerrorbars lc rgb '#009e73' lw 1.3 pt 0, \
     $panel2_curve15 using 1:2:3:4 with yerrorbars lc rgb '#cc79a7' lw 1.3 pt 0, \
     $panel2_curve16 using 1:2:3:4 with yerrorbars lc rgb '#e69f00' lw 1.3 pt 0, \
     $panel2_curve17 using 1:2:3:4 with yerrorbars lc rgb '#56b4e9' lw 1.3 pt 0, \
     $panel2_curve18 using 1:2:3:4 with yerrorbars lc rgb '#332288' lw 1.3 pt 0, \
     $panel2_curve19 using 1:2:3:4 with yerrorbars lc rgb '#882255' lw 1.3 pt 0, \
     $panel2_curve20 using 1:2:3:4 with yerrorbars lc rgb '#999933' lw 1.3 pt 0, \
     $panel2_curve21 using 1:2:3:4 with yerrorbars lc rgb '#117733' lw 1.3 pt 0, \
     $panel2_curve22 using 1:2:3:4 with yerrorbars lc rgb '#777777' lw 1.3 pt 0, \
     $panel2_curve22 using 1:2 with linespoints lc rgb '#777777' lw 1.3 pt 5 ps marker_size, \
     $panel2_curve21 using 1:2 with linespoints lc rgb '#117733' lw 1.3 pt 7 ps marker_size, \
     $panel2_curve20 using 1:2 with linespoints lc rgb '#999933' lw 1.3 pt 10 ps marker_size, \
     $panel2_curve19 using 1:2 with linespoints lc rgb '#882255' lw 1.3 pt 12 ps marker_size, \
     $panel2_curve18 using 1:2 with linespoints lc rgb '#332288' lw 1.3 pt 8 ps marker_size, \
     $panel2_curve17 using 1:2 with linespoints lc rgb '#56b4e9' lw 1.3 pt 4 ps marker_size, \
     $panel2_curve16 using 1:2 with linespoints lc rgb '#e69f00' lw 1.3 pt 6 ps marker_size, \
     $panel2_curve15 using 1:2 with linespoints lc rgb '#cc79a7' lw 1.3 pt 11 ps marker_size, \
     $panel2_curve14 using 1:2 with linespoints lc rgb '#009e73' lw 1.3 pt 13 ps marker_size, \
     $panel2_curve13 using 1:2 with linespoints lc rgb '#0072b2' lw 1.3 pt 9 ps marker_size, \
     $panel2_curve12 using 1:2 with linespoints lc rgb '#d55e00' lw 1.3 pt 5 ps marker_size, \
     $panel2_curve11 using 1:2 with linespoints lc rgb '#777777' lw 1.3 pt 7 ps marker_size, \
     $panel2_curve10 using 1:2 with linespoints lc rgb '#117733' lw 1.3 pt 10 ps marker_size, \
     $panel2_curve9 using 1:2 with linespoints lc rgb '#999933' lw 1.3 pt 12 ps marker_size, \
     $panel2_curve8 using 1:2 with linespoints lc rgb '#882255' lw 1.3 pt 8 ps marker_size, \
     $panel2_curve7 using 1:2 with linespoints lc rgb '#332288' lw 1.3 pt 4 ps marker_size, \
     $panel2_curve6 using 1:2 with linespoints lc rgb '#56b4e9' lw 1.3 pt 6 ps marker_size, \
     $panel2_curve5 using 1:2 with linespoints lc rgb '#e69f00' lw 1.3 pt 11 ps marker_size, \
     $panel2_curve4 using 1:2 with linespoints lc rgb '#cc79a7' lw 1.3 pt 13 ps marker_size, \
     $panel2_curve3 using 1:2 with linespoints lc rgb '#009e73' lw 1.3 pt 9 ps marker_size, \
     $panel2_curve2 using 1:2 with linespoints lc rgb '#0072b2' lw 1.3 pt 5 ps marker_size, \
     $panel2_curve1 using 1:2 with linespoints lc rgb '#d55e00' lw 1.3 pt 7 ps marker_size

unset multiplot
unset output
}
