# Draws risk.svg, risk.pdf and risk.png. Restyle it as you like, and run: gnuplot risk.gp
# Do that in a folder of your own: riskbench will not report here again while a changed file is in its way.

# Sizes are in inches. X and Y take a distance from the top left corner to the screen's coordinates.
width = 10.200
height = 3.370
X(inches) = inches / width
Y(inches) = 1 - inches / height
typeface = "DejaVu Sans,7"
floor_shade = "#ececec"

# Each row is x, y, and the two ends of y's band.
$panel1_curve1 << END
10 0.00299995 0.00274862 0.00327426
20 0.00720526 0.00625901 0.00829456
40 0.0193604 0.0173119 0.0216513
END
$panel1_curve2 << END
10 0.0182942 0.0139243 0.0240355
20 0.0111244 0.0087553 0.0141347
40 0.0133277 0.0108692 0.0163422
END
$panel1_curve3 << END
10 0.00571632 0.00271518 0.0120347
20 0.00475684 0.00421471 0.00536869
40 0.0049255 0.00419351 0.00578527
END
$panel1_curve4 << END
10 0.00555962 0.00187543 0.0164812
20 0.004885 0.0037717 0.00632691
40 0.00396147 0.00318454 0.00492795
END
$panel1_curve5 << END
10 0.00546678 0.00290379 0.0102919
20 0.00380247 0.00328935 0.00439563
40 0.00456691 0.0034423 0.00605893
END
$panel1_curve6 << END
10 0.00298722 0.00273078 0.00326774
20 0.00298722 0.00273078 0.00326774
40 0.00298722 0.00273078 0.00326774
END
$panel1_curve7 << END
10 0.00933065 0.00933065 0.00933065
20 0.00933065 0.00933065 0.00933065
40 0.00933065 0.00933065 0.00933065
END
$panel1_curve8 << END
10 0.00934365 0.00932444 0.00936289
20 0.00934365 0.00932444 0.00936289
40 0.00934365 0.00932444 0.00936289
END
$panel1_curve9 << END
10 0.00934365 9.47821e-05 0.00934365
20 0.00934365 9.47821e-05 0.00934365
40 0.00934365 9.47821e-05 0.00934365
END
$panel1_curve10 << END
10 0.00195313 0.00195313 0.00195313
20 0.00195313 0.00195313 0.00195313
40 0.00195313 0.00195313 0.00195313
END
$panel2_curve1 << END
10 0.000525214 0.000471648 0.000584864
20 0.00122803 0.00108578 0.00138892
40 0.00321956 0.00295274 0.00351049
END
$panel2_curve2 << END
10 0.00330758 0.00105354 0.0103842
20 0.00151113 0.00120012 0.00190272
40 0.00334162 0.00262958 0.00424647
END
$panel2_curve3 << END
10 0.00209194 0.000358743 0.0121988
20 0.00103251 0.000867743 0.00122855
40 0.00107736 0.000943715 0.00122992
END
$panel2_curve4 << END
10 0.00118319 0.000358351 0.00390659
20 0.00067264 0.000554604 0.000815798
40 0.000637216 0.000542394 0.000748614
END
$panel2_curve5 << END
10 0.00257989 0.000846031 0.0078671
20 0.00092268 0.000722085 0.001179
40 0.000806721 0.000685471 0.000949418
END
$panel2_curve6 << END
10 0.000525703 0.000477686 0.000578545
20 0.000525703 0.000477686 0.000578545
40 0.000525703 0.000477686 0.000578545
END
$panel2_curve7 << END
10 0.00564382 0.00564382 0.00564382
20 0.00564382 0.00564382 0.00564382
40 0.00564382 0.00564382 0.00564382
END
$panel2_curve8 << END
10 0.00564382 9.47821e-05 0.00564382
20 0.00564382 9.47821e-05 0.00564382
40 0.00564382 9.47821e-05 0.00564382
END
$panel2_curve9 << END
10 0.000488281 0.000488281 0.000488281
20 0.000488281 0.000488281 0.000488281
40 0.000488281 0.000488281 0.000488281
END
$panel3_curve1 << END
10 0.000126026 0.000112908 0.000140667
20 0.000282328 0.000249246 0.000319801
40 0.000742176 0.000696191 0.000791199
END
$panel3_curve2 << END
10 0.00362758 0.00106614 0.0123429
20 0.000354489 0.000276926 0.000453778
40 0.00115122 0.000982519 0.00134889
END
$panel3_curve3 << END
10 0.0015997 0.000182006 0.0140602
20 0.000203928 0.00017818 0.000233396
40 0.000274671 0.00024153 0.00031236
END
$panel3_curve4 << END
10 0.000127159 0.000113759 0.000142137
20 0.000141653 0.000121036 0.000165782
40 0.000152074 0.000125209 0.000184703
END
$panel3_curve5 << END
10 0.00314818 0.00104027 0.00952739
20 0.000160901 0.000132693 0.000195106
40 0.000152261 0.000131795 0.000175904
END
$panel3_curve6 << END
10 0.000125297 0.000111991 0.000140182
20 0.000125297 0.000111991 0.000140182
40 0.000125297 0.000111991 0.000140182
END
$panel3_curve7 << END
10 0.0034004 0.0034004 0.0034004
20 0.0034004 0.0034004 0.0034004
40 0.0034004 0.0034004 0.0034004
END
$panel3_curve8 << END
10 0.0034004 9.47821e-05 0.0034004
20 0.0034004 9.47821e-05 0.0034004
40 0.0034004 9.47821e-05 0.0034004
END
$panel3_curve9 << END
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
set clip two

unset label; unset arrow; unset object
set lmargin at screen X(0.520); set rmargin at screen X(3.300)
set tmargin at screen Y(0.215); set bmargin at screen Y(2.515)
set label "excess risk" at screen X(0.080), graph 0.5 center rotate by 90
set label "width" at graph 0.5, screen Y(2.795) center
unset logscale x; set xrange [8.199918e+00:4.180042e+01]
set xlabel ""
set xtics ("10" 10 0, "20" 20 0, "40" 40 0)
unset logscale y; set yrange [9.478116e-05:2.657439e-02]; set logscale y
set ylabel ""
set ytics ("10⁻⁴" 0.0001 0, "" 0.0002 1, "" 0.00030000000000000003 1, "" 0.0004 1, "" 0.0005 1, "" 0.0006000000000000001 1, "" 0.0007 1, "" 0.0008 1, "" 0.0009000000000000001 1, "10⁻³" 0.001 0, "" 0.002 1, "" 0.003 1, "" 0.004 1, "" 0.005 1, "" 0.006 1, "" 0.007 1, "" 0.008 1, "" 0.009000000000000001 1, "10⁻²" 0.01 0, "" 0.02 1)
set label "n = 512" at screen X(1.910), Y(0.108) front center
set label "n = 2048" at screen X(5.310), Y(0.108) front center
set label "n = 8192" at screen X(8.710), Y(0.108) front center
set label "student" at screen X(0.300), Y(2.982) front
set arrow from screen X(0.060), Y(2.982) to screen X(0.260), Y(2.982) nohead front lc rgb '#d55e00' lw 1.3
set label '' at screen X(0.160), Y(2.982) front point pt 7 ps marker_size lc rgb '#d55e00'
set label "plain" at screen X(2.316), Y(2.982) front
set arrow from screen X(2.076), Y(2.982) to screen X(2.276), Y(2.982) nohead front lc rgb '#0072b2' lw 1.3
set label '' at screen X(2.176), Y(2.982) front point pt 5 ps marker_size lc rgb '#0072b2'
set label "SGD" at screen X(4.332), Y(2.982) front
set arrow from screen X(4.092), Y(2.982) to screen X(4.292), Y(2.982) nohead front lc rgb '#009e73' lw 1.3
set label '' at screen X(4.192), Y(2.982) front point pt 9 ps marker_size lc rgb '#009e73'
set label "Adam" at screen X(6.348), Y(2.982) front
set arrow from screen X(6.108), Y(2.982) to screen X(6.308), Y(2.982) nohead front lc rgb '#cc79a7' lw 1.3
set label '' at screen X(6.208), Y(2.982) front point pt 13 ps marker_size lc rgb '#cc79a7'
set label "Adam, with biases" at screen X(8.364), Y(2.982) front
set arrow from screen X(8.124), Y(2.982) to screen X(8.324), Y(2.982) nohead front lc rgb '#e69f00' lw 1.3
set label '' at screen X(8.224), Y(2.982) front point pt 11 ps marker_size lc rgb '#e69f00'
set label "searching student" at screen X(0.300), Y(3.117) front
set arrow from screen X(0.060), Y(3.117) to screen X(0.260), Y(3.117) nohead front lc rgb '#56b4e9' lw 1.3
set label '' at screen X(0.160), Y(3.117) front point pt 6 ps marker_size lc rgb '#56b4e9'
set label "linear floor, predicted" at screen X(2.316), Y(3.117) front
set arrow from screen X(2.076), Y(3.117) to screen X(2.276), Y(3.117) nohead front lc rgb '#000000' lw 1 dt (5,4)
set label "linear floor, measured" at screen X(4.332), Y(3.117) front
set arrow from screen X(4.092), Y(3.117) to screen X(4.292), Y(3.117) nohead front lc rgb '#000000' lw 1.3
set label '' at screen X(4.192), Y(3.117) front point pt 7 ps marker_size lc rgb '#000000'
set label "least squares, predicted: v²md/n" at screen X(6.348), Y(3.117) front
set arrow from screen X(6.108), Y(3.117) to screen X(6.308), Y(3.117) nohead front lc rgb '#000000' lw 1.3 dt (1,4)
set label "Markers: measured. Bands: 95% intervals." at screen X(0.060), Y(3.252) front tc rgb '#555555'
plot $panel1_curve9 using 1:3:4 with filledcurves fc rgb floor_shade fs solid noborder, \
     $panel1_curve1 using 1:3:4 with filledcurves fc rgb '#d55e00' fs transparent solid 0.2 noborder, \
     $panel1_curve2 using 1:3:4 with filledcurves fc rgb '#0072b2' fs transparent solid 0.2 noborder, \
     $panel1_curve3 using 1:3:4 with filledcurves fc rgb '#009e73' fs transparent solid 0.2 noborder, \
     $panel1_curve4 using 1:3:4 with filledcurves fc rgb '#cc79a7' fs transparent solid 0.2 noborder, \
     $panel1_curve5 using 1:3:4 with filledcurves fc rgb '#e69f00' fs transparent solid 0.2 noborder, \
     $panel1_curve6 using 1:3:4 with filledcurves fc rgb '#56b4e9' fs transparent solid 0.2 noborder, \
     $panel1_curve8 using 1:3:4 with filledcurves fc rgb '#000000' fs transparent solid 0.2 noborder, \
     $panel1_curve10 using 1:2 with lines lc rgb '#000000' lw 1.3 dt (1,4), \
     $panel1_curve9 using 1:2 with lines lt nodraw, \
     $panel1_curve8 using 1:2 with linespoints lc rgb '#000000' lw 1.3 pt 7 ps marker_size, \
     $panel1_curve7 using 1:2 with lines lc rgb '#000000' lw 1 dt (5,4), \
     $panel1_curve6 using 1:2 with linespoints lc rgb '#56b4e9' lw 1.3 pt 6 ps marker_size, \
     $panel1_curve5 using 1:2 with linespoints lc rgb '#e69f00' lw 1.3 pt 11 ps marker_size, \
     $panel1_curve4 using 1:2 with linespoints lc rgb '#cc79a7' lw 1.3 pt 13 ps marker_size, \
     $panel1_curve3 using 1:2 with linespoints lc rgb '#009e73' lw 1.3 pt 9 ps marker_size, \
     $panel1_curve2 using 1:2 with linespoints lc rgb '#0072b2' lw 1.3 pt 5 ps marker_size, \
     $panel1_curve1 using 1:2 with linespoints lc rgb '#d55e00' lw 1.3 pt 7 ps marker_size

unset label; unset arrow; unset object
set lmargin at screen X(3.920); set rmargin at screen X(6.700)
set tmargin at screen Y(0.215); set bmargin at screen Y(2.515)
set label "excess risk" at screen X(3.480), graph 0.5 center rotate by 90
set label "width" at graph 0.5, screen Y(2.795) center
unset logscale x; set xrange [8.199918e+00:4.180042e+01]
set xlabel ""
set xtics ("10" 10 0, "20" 20 0, "40" 40 0)
unset logscale y; set yrange [9.478116e-05:2.657439e-02]; set logscale y
set ylabel ""
set ytics ("10⁻⁴" 0.0001 0, "" 0.0002 1, "" 0.00030000000000000003 1, "" 0.0004 1, "" 0.0005 1, "" 0.0006000000000000001 1, "" 0.0007 1, "" 0.0008 1, "" 0.0009000000000000001 1, "10⁻³" 0.001 0, "" 0.002 1, "" 0.003 1, "" 0.004 1, "" 0.005 1, "" 0.006 1, "" 0.007 1, "" 0.008 1, "" 0.009000000000000001 1, "10⁻²" 0.01 0, "" 0.02 1)
plot $panel2_curve8 using 1:3:4 with filledcurves fc rgb floor_shade fs solid noborder, \
     $panel2_curve1 using 1:3:4 with filledcurves fc rgb '#d55e00' fs transparent solid 0.2 noborder, \
     $panel2_curve2 using 1:3:4 with filledcurves fc rgb '#0072b2' fs transparent solid 0.2 noborder, \
     $panel2_curve3 using 1:3:4 with filledcurves fc rgb '#009e73' fs transparent solid 0.2 noborder, \
     $panel2_curve4 using 1:3:4 with filledcurves fc rgb '#cc79a7' fs transparent solid 0.2 noborder, \
     $panel2_curve5 using 1:3:4 with filledcurves fc rgb '#e69f00' fs transparent solid 0.2 noborder, \
     $panel2_curve6 using 1:3:4 with filledcurves fc rgb '#56b4e9' fs transparent solid 0.2 noborder, \
     $panel2_curve9 using 1:2 with lines lc rgb '#000000' lw 1.3 dt (1,4), \
     $panel2_curve8 using 1:2 with lines lt nodraw, \
     $panel2_curve7 using 1:2 with lines lc rgb '#000000' lw 1 dt (5,4), \
     $panel2_curve6 using 1:2 with linespoints lc rgb '#56b4e9' lw 1.3 pt 6 ps marker_size, \
     $panel2_curve5 using 1:2 with linespoints lc rgb '#e69f00' lw 1.3 pt 11 ps marker_size, \
     $panel2_curve4 using 1:2 with linespoints lc rgb '#cc79a7' lw 1.3 pt 13 ps marker_size, \
     $panel2_curve3 using 1:2 with linespoints lc rgb '#009e73' lw 1.3 pt 9 ps marker_size, \
     $panel2_curve2 using 1:2 with linespoints lc rgb '#0072b2' lw 1.3 pt 5 ps marker_size, \
     $panel2_curve1 using 1:2 with linespoints lc rgb '#d55e00' lw 1.3 pt 7 ps marker_size

unset label; unset arrow; unset object
set lmargin at screen X(7.320); set rmargin at screen X(10.100)
set tmargin at screen Y(0.215); set bmargin at screen Y(2.515)
set label "excess risk" at screen X(6.880), graph 0.5 center rotate by 90
set label "width" at graph 0.5, screen Y(2.795) center
unset logscale x; set xrange [8.199918e+00:4.180042e+01]
set xlabel ""
set xtics ("10" 10 0, "20" 20 0, "40" 40 0)
unset logscale y; set yrange [9.478116e-05:2.657439e-02]; set logscale y
set ylabel ""
set ytics ("10⁻⁴" 0.0001 0, "" 0.0002 1, "" 0.00030000000000000003 1, "" 0.0004 1, "" 0.0005 1, "" 0.0006000000000000001 1, "" 0.0007 1, "" 0.0008 1, "" 0.0009000000000000001 1, "10⁻³" 0.001 0, "" 0.002 1, "" 0.003 1, "" 0.004 1, "" 0.005 1, "" 0.006 1, "" 0.007 1, "" 0.008 1, "" 0.009000000000000001 1, "10⁻²" 0.01 0, "" 0.02 1)
plot $panel3_curve8 using 1:3:4 with filledcurves fc rgb floor_shade fs solid noborder, \
     $panel3_curve1 using 1:3:4 with filledcurves fc rgb '#d55e00' fs transparent solid 0.2 noborder, \
     $panel3_curve2 using 1:3:4 with filledcurves fc rgb '#0072b2' fs transparent solid 0.2 noborder, \
     $panel3_curve3 using 1:3:4 with filledcurves fc rgb '#009e73' fs transparent solid 0.2 noborder, \
     $panel3_curve4 using 1:3:4 with filledcurves fc rgb '#cc79a7' fs transparent solid 0.2 noborder, \
     $panel3_curve5 using 1:3:4 with filledcurves fc rgb '#e69f00' fs transparent solid 0.2 noborder, \
     $panel3_curve6 using 1:3:4 with filledcurves fc rgb '#56b4e9' fs transparent solid 0.2 noborder, \
     $panel3_curve9 using 1:2 with lines lc rgb '#000000' lw 1.3 dt (1,4), \
     $panel3_curve8 using 1:2 with lines lt nodraw, \
     $panel3_curve7 using 1:2 with lines lc rgb '#000000' lw 1 dt (5,4), \
     $panel3_curve6 using 1:2 with linespoints lc rgb '#56b4e9' lw 1.3 pt 6 ps marker_size, \
     $panel3_curve5 using 1:2 with linespoints lc rgb '#e69f00' lw 1.3 pt 11 ps marker_size, \
     $panel3_curve4 using 1:2 with linespoints lc rgb '#cc79a7' lw 1.3 pt 13 ps marker_size, \
     $panel3_curve3 using 1:2 with linespoints lc rgb '#009e73' lw 1.3 pt 9 ps marker_size, \
     $panel3_curve2 using 1:2 with linespoints lc rgb '#0072b2' lw 1.3 pt 5 ps marker_size, \
     $panel3_curve1 using 1:2 with linespoints lc rgb '#d55e00' lw 1.3 pt 7 ps marker_size

unset multiplot
unset output
}
