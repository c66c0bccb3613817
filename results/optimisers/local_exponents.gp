# Draws local_exponents.svg, local_exponents.pdf and local_exponents.png. Restyle it as you like, and run: gnuplot local_exponents.gp
# The next report overwrites this file, so keep your version under another name.

# Sizes are in inches. X and Y take a distance from the top left corner to the screen's coordinates.
width = 3.400
height = 3.775
X(inches) = inches / width
Y(inches) = 1 - inches / height
typeface = "DejaVu Sans,7"
floor_shade = "#ececec"

# Each row is x, y, and the two ends of y's band.
$panel1_curve1 << END
1024 1.24045 1.19716 1.28375
4096 1.04972 0.929492 1.16994
END
$panel1_curve2 << END
1024 1.26739 1.15471 1.38007
4096 1.06162 0.93712 1.18613
END
$panel1_curve3 << END
1024 1.30203 1.14123 1.46282
4096 1.08191 1.01738 1.14643
END
$panel1_curve4 << END
1024 1.71286 0.830848 2.31729
4096 -0.545786 -0.971998 0.876785
END
$panel1_curve5 << END
1024 1.45897 1.18949 1.72844
4096 1.01905 0.810696 1.2274
END
$panel1_curve6 << END
1024 0.994074 0.792376 1.19577
4096 0.773857 0.580406 0.967308
END
$panel1_curve7 << END
1024 0.725121 -0.971998 2.31729
4096 0.193521 -0.971998 1.93816
END
$panel1_curve8 << END
1024 1.10193 0.943575 1.26028
4096 1.17001 1.00752 1.3325
END
$panel1_curve9 << END
1024 1.09639 0.901602 1.29117
4096 0.985858 0.838554 1.13316
END
$panel1_curve10 << END
1024 1.11615 -0.51975 2.31729
4096 1.60899 0.466216 2.31729
END
$panel1_curve11 << END
1024 1.39181 1.1872 1.59642
4096 1.16094 0.921244 1.40064
END
$panel1_curve12 << END
1024 1.40545 1.03014 1.78076
4096 1.09124 0.848006 1.33448
END
$panel1_curve13 << END
512 0.393163 0.393163 0.393163
2048 0.372186 0.372186 0.372186
8192 0.336823 0.336823 0.336823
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
set output "local_exponents." . format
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
set label "local exponent α" at screen X(0.080), graph 0.5 center rotate by 90
unset logscale x; set xrange [4.582528e+02:9.152816e+03]; set logscale x
set xlabel "sample size n"
set xtics ("500" 500 0, "" 600 1, "" 700 1, "" 800 1, "" 900 1, "1000" 1000 0, "2000" 2000 0, "" 3000 1, "" 4000 1, "5000" 5000 0, "" 6000 1, "" 7000 1, "" 8000 1, "" 9000 1)
unset logscale y; set yrange [-9.719979e-01:2.317291e+00]
set ylabel ""
set ytics ("0" 0 0, "1" 1 0, "2" 2 0)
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
set label "linear floor" at screen X(0.300), Y(3.657)
set arrow from screen X(0.060), Y(3.657) to screen X(0.260), Y(3.657) nohead lc rgb '#000000' lw 1 dt (5,4)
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
     $panel1_curve13 using 1:2 with lines lc rgb '#000000' lw 1 dt (5,4), \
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
