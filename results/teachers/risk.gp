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
5 0.00025728 0.000246976 0.000268013
8 0.000261077 0.000251013 0.000271544
10 0.000263125 0.000252641 0.000274044
END
$panel1_curve2 << END
5 0.0043887 0.0043887 0.0043887
8 0.00440599 0.00440599 0.00440599
10 0.00419499 0.00419499 0.00419499
END
$panel1_curve3 << END
5 0.0043887 0.00022009 0.0043887
8 0.00440599 0.00022009 0.00440599
10 0.00419499 0.00022009 0.00419499
END
$panel1_curve4 << END
5 0.00025 0.00025 0.00025
8 0.00025 0.00025 0.00025
10 0.00025 0.00025 0.00025
END
$panel2_curve1 << END
5 0.000272332 0.000262048 0.000283019
8 0.000273133 0.000261969 0.000284773
10 0.000270004 0.000259368 0.000281075
END
$panel2_curve2 << END
5 0.00262252 0.00262252 0.00262252
8 0.00263821 0.00263821 0.00263821
10 0.00266651 0.00266651 0.00266651
END
$panel2_curve3 << END
5 0.00262252 0.00022009 0.00262252
8 0.00263821 0.00022009 0.00263821
10 0.00266651 0.00022009 0.00266651
END
$panel2_curve4 << END
5 0.00025 0.00025 0.00025
8 0.00025 0.00025 0.00025
10 0.00025 0.00025 0.00025
END
$panel3_curve1 << END
5 0.000279046 0.000265495 0.000293289
8 0.000278659 0.000266525 0.000291346
10 0.00027877 0.000266497 0.000291609
END
$panel3_curve2 << END
5 0.00221797 0.00221797 0.00221797
8 0.00221657 0.00221657 0.00221657
10 0.00221822 0.00221822 0.00221822
END
$panel3_curve3 << END
5 0.00221797 0.00022009 0.00221797
8 0.00221657 0.00022009 0.00221657
10 0.00221822 0.00022009 0.00221822
END
$panel3_curve4 << END
5 0.00025 0.00025 0.00025
8 0.00025 0.00025 0.00025
10 0.00025 0.00025 0.00025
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
set lmargin at screen X(0.571); set rmargin at screen X(3.300)
set tmargin at screen Y(0.350); set bmargin at screen Y(2.650)
set label "excess risk" at screen X(0.080), graph 0.5 center rotate by 90
set label "positive neurons" at graph 0.5, screen Y(2.930) center
unset logscale x; set xrange [4.699953e+00:1.030010e+01]
set xlabel ""
set xtics ("5" 5 0, "8" 8 0, "10" 10 0)
unset logscale y; set yrange [2.200875e-04:4.944281e-03]; set logscale y
set ylabel ""
set ytics ("" 0.00030000000000000003 1, "" 0.0004 1, "0.0005" 0.0005 0, "" 0.0006000000000000001 1, "" 0.0007 1, "" 0.0008 1, "" 0.0009000000000000001 1, "0.001" 0.001 0, "0.002" 0.002 0, "" 0.003 1, "" 0.004 1)
set label "orthogonal teacher, n = 40 m d" at screen X(1.936), Y(0.243) front center
set label "condition number = 3, conditioned teacher," at screen X(5.336), Y(0.108) front center
set label "n = 40 m d" at screen X(5.336), Y(0.243) front center
set label "condition number = 10, conditioned teacher," at screen X(8.736), Y(0.108) front center
set label "n = 40 m d" at screen X(8.736), Y(0.243) front center
set label "student" at screen X(0.300), Y(3.117) front
set arrow from screen X(0.060), Y(3.117) to screen X(0.260), Y(3.117) nohead front lc rgb '#d55e00' lw 1.3
set label '' at screen X(0.160), Y(3.117) front point pt 7 ps marker_size lc rgb '#d55e00'
set label "linear floor, predicted" at screen X(2.316), Y(3.117) front
set arrow from screen X(2.076), Y(3.117) to screen X(2.276), Y(3.117) nohead front lc rgb '#000000' lw 1 dt (5,4)
set label "least squares, predicted: v²md/n" at screen X(4.332), Y(3.117) front
set arrow from screen X(4.092), Y(3.117) to screen X(4.292), Y(3.117) nohead front lc rgb '#000000' lw 1.3 dt (1,4)
set label "Markers: measured. Bands: 95% intervals." at screen X(0.060), Y(3.252) front tc rgb '#555555'
plot $panel1_curve3 using 1:3:4 with filledcurves fc rgb floor_shade fs solid noborder, \
     $panel1_curve1 using 1:3:4 with filledcurves fc rgb '#d55e00' fs transparent solid 0.2 noborder, \
     $panel1_curve4 using 1:2 with lines lc rgb '#000000' lw 1.3 dt (1,4), \
     $panel1_curve3 using 1:2 with lines lt nodraw, \
     $panel1_curve2 using 1:2 with lines lc rgb '#000000' lw 1 dt (5,4), \
     $panel1_curve1 using 1:2 with linespoints lc rgb '#d55e00' lw 1.3 pt 7 ps marker_size

unset label; unset arrow; unset object
set lmargin at screen X(3.971); set rmargin at screen X(6.700)
set tmargin at screen Y(0.350); set bmargin at screen Y(2.650)
set label "excess risk" at screen X(3.480), graph 0.5 center rotate by 90
set label "positive neurons" at graph 0.5, screen Y(2.930) center
unset logscale x; set xrange [4.699953e+00:1.030010e+01]
set xlabel ""
set xtics ("5" 5 0, "8" 8 0, "10" 10 0)
unset logscale y; set yrange [2.200875e-04:4.944281e-03]; set logscale y
set ylabel ""
set ytics ("" 0.00030000000000000003 1, "" 0.0004 1, "0.0005" 0.0005 0, "" 0.0006000000000000001 1, "" 0.0007 1, "" 0.0008 1, "" 0.0009000000000000001 1, "0.001" 0.001 0, "0.002" 0.002 0, "" 0.003 1, "" 0.004 1)
plot $panel2_curve3 using 1:3:4 with filledcurves fc rgb floor_shade fs solid noborder, \
     $panel2_curve1 using 1:3:4 with filledcurves fc rgb '#d55e00' fs transparent solid 0.2 noborder, \
     $panel2_curve4 using 1:2 with lines lc rgb '#000000' lw 1.3 dt (1,4), \
     $panel2_curve3 using 1:2 with lines lt nodraw, \
     $panel2_curve2 using 1:2 with lines lc rgb '#000000' lw 1 dt (5,4), \
     $panel2_curve1 using 1:2 with linespoints lc rgb '#d55e00' lw 1.3 pt 7 ps marker_size

unset label; unset arrow; unset object
set lmargin at screen X(7.371); set rmargin at screen X(10.100)
set tmargin at screen Y(0.350); set bmargin at screen Y(2.650)
set label "excess risk" at screen X(6.880), graph 0.5 center rotate by 90
set label "positive neurons" at graph 0.5, screen Y(2.930) center
unset logscale x; set xrange [4.699953e+00:1.030010e+01]
set xlabel ""
set xtics ("5" 5 0, "8" 8 0, "10" 10 0)
unset logscale y; set yrange [2.200875e-04:4.944281e-03]; set logscale y
set ylabel ""
set ytics ("" 0.00030000000000000003 1, "" 0.0004 1, "0.0005" 0.0005 0, "" 0.0006000000000000001 1, "" 0.0007 1, "" 0.0008 1, "" 0.0009000000000000001 1, "0.001" 0.001 0, "0.002" 0.002 0, "" 0.003 1, "" 0.004 1)
plot $panel3_curve3 using 1:3:4 with filledcurves fc rgb floor_shade fs solid noborder, \
     $panel3_curve1 using 1:3:4 with filledcurves fc rgb '#d55e00' fs transparent solid 0.2 noborder, \
     $panel3_curve4 using 1:2 with lines lc rgb '#000000' lw 1.3 dt (1,4), \
     $panel3_curve3 using 1:2 with lines lt nodraw, \
     $panel3_curve2 using 1:2 with lines lc rgb '#000000' lw 1 dt (5,4), \
     $panel3_curve1 using 1:2 with linespoints lc rgb '#d55e00' lw 1.3 pt 7 ps marker_size

unset multiplot
unset output
}
