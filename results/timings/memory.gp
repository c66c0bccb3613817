# Draws memory.svg, memory.pdf and memory.png. Restyle it as you like, and run: gnuplot memory.gp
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
400 3.36282 3.36282 3.36282
4000 137.753 137.753 137.753
END
$panel1_curve2 << END
400 0.65536 0.65536 0.65536
4000 2.34291 2.34291 2.34291
END
$panel1_curve3 << END
400 2.82214 2.82214 2.82214
4000 128.938 128.938 128.938
END
$panel1_curve4 << END
400 0.200704 0.200704 0.200704
4000 1.6384 1.6384 1.6384
END
$panel1_curve5 << END
400 0.188416 0.188416 0.188416
4000 1.83501 1.83501 1.83501
END
$panel1_curve6 << END
400 0.274432 0.274432 0.274432
4000 1.7367 1.7367 1.7367
END
$panel1_curve7 << END
400 6.53312 6.53312 6.53312
4000 150.77 150.77 150.77
END
$panel1_curve8 << END
400 12.7795 12.7795 12.7795
4000 40.7429 40.7429 40.7429
END
$panel1_curve9 << END
400 0.512 0.512 0.512
4000 1.38854 1.38854 1.38854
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
set output "memory." . format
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
set label "tuned fit, d = 10" at graph 0.5, screen Y(0.110) center
set label "peak memory, MB" at screen X(0.080), graph 0.5 center rotate by 90
unset logscale x; set xrange [3.648043e+02:4.385913e+03]; set logscale x
set xlabel "sample size n"
set xtics ("" 400 1, "500" 500 0, "" 600 1, "" 700 1, "" 800 1, "" 900 1, "1000" 1000 0, "2000" 2000 0, "" 3000 1, "" 4000 1)
unset logscale y; set yrange [1.442082e-01:1.969889e+02]; set logscale y
set ylabel ""
set ytics ("" 0.2 1, "" 0.30000000000000004 1, "" 0.4 1, "" 0.5 1, "" 0.6000000000000001 1, "" 0.7000000000000001 1, "" 0.8 1, "" 0.9 1, "10⁰" 1 0, "" 2 1, "" 3 1, "" 4 1, "" 5 1, "" 6 1, "" 7 1, "" 8 1, "" 9 1, "10¹" 10 0, "" 20 1, "" 30 1, "" 40 1, "" 50 1, "" 60 1, "" 70 1, "" 80 1, "" 90 1, "10²" 100 0)
set label "best-linear" at screen X(0.300), Y(2.982)
set arrow from screen X(0.060), Y(2.982) to screen X(0.260), Y(2.982) nohead lc rgb '#d55e00' lw 1.3
set label '' at screen X(0.160), Y(2.982) point pt 7 ps marker_size lc rgb '#d55e00'
set label "knn" at screen X(1.980), Y(2.982)
set arrow from screen X(1.740), Y(2.982) to screen X(1.940), Y(2.982) nohead lc rgb '#0072b2' lw 1.3
set label '' at screen X(1.840), Y(2.982) point pt 5 ps marker_size lc rgb '#0072b2'
set label "krr" at screen X(0.300), Y(3.117)
set arrow from screen X(0.060), Y(3.117) to screen X(0.260), Y(3.117) nohead lc rgb '#009e73' lw 1.3
set label '' at screen X(0.160), Y(3.117) point pt 9 ps marker_size lc rgb '#009e73'
set label "local-linear" at screen X(1.980), Y(3.117)
set arrow from screen X(1.740), Y(3.117) to screen X(1.940), Y(3.117) nohead lc rgb '#cc79a7' lw 1.3
set label '' at screen X(1.840), Y(3.117) point pt 13 ps marker_size lc rgb '#cc79a7'
set label "nadaraya-watson" at screen X(0.300), Y(3.252)
set arrow from screen X(0.060), Y(3.252) to screen X(0.260), Y(3.252) nohead lc rgb '#e69f00' lw 1.3
set label '' at screen X(0.160), Y(3.252) point pt 11 ps marker_size lc rgb '#e69f00'
set label "network" at screen X(1.980), Y(3.252)
set arrow from screen X(1.740), Y(3.252) to screen X(1.940), Y(3.252) nohead lc rgb '#56b4e9' lw 1.3
set label '' at screen X(1.840), Y(3.252) point pt 6 ps marker_size lc rgb '#56b4e9'
set label "nystrom" at screen X(0.300), Y(3.387)
set arrow from screen X(0.060), Y(3.387) to screen X(0.260), Y(3.387) nohead lc rgb '#332288' lw 1.3
set label '' at screen X(0.160), Y(3.387) point pt 4 ps marker_size lc rgb '#332288'
set label "random-features" at screen X(1.980), Y(3.387)
set arrow from screen X(1.740), Y(3.387) to screen X(1.940), Y(3.387) nohead lc rgb '#882255' lw 1.3
set label '' at screen X(1.840), Y(3.387) point pt 8 ps marker_size lc rgb '#882255'
set label "student" at screen X(0.300), Y(3.522)
set arrow from screen X(0.060), Y(3.522) to screen X(0.260), Y(3.522) nohead lc rgb '#999933' lw 1.3
set label '' at screen X(0.160), Y(3.522) point pt 12 ps marker_size lc rgb '#999933'
plot $panel1_curve1 using 1:3:4 with filledcurves fc rgb '#d55e00' fs transparent solid 0.2 noborder, \
     $panel1_curve2 using 1:3:4 with filledcurves fc rgb '#0072b2' fs transparent solid 0.2 noborder, \
     $panel1_curve3 using 1:3:4 with filledcurves fc rgb '#009e73' fs transparent solid 0.2 noborder, \
     $panel1_curve4 using 1:3:4 with filledcurves fc rgb '#cc79a7' fs transparent solid 0.2 noborder, \
     $panel1_curve5 using 1:3:4 with filledcurves fc rgb '#e69f00' fs transparent solid 0.2 noborder, \
     $panel1_curve6 using 1:3:4 with filledcurves fc rgb '#56b4e9' fs transparent solid 0.2 noborder, \
     $panel1_curve7 using 1:3:4 with filledcurves fc rgb '#332288' fs transparent solid 0.2 noborder, \
     $panel1_curve8 using 1:3:4 with filledcurves fc rgb '#882255' fs transparent solid 0.2 noborder, \
     $panel1_curve9 using 1:3:4 with filledcurves fc rgb '#999933' fs transparent solid 0.2 noborder, \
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
