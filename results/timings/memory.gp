# Draws memory.svg, memory.pdf and memory.png. Restyle it as you like, and run: gnuplot memory.gp
# Do that in a folder of your own: riskbench will not report here again while a changed file is in its way.

# Sizes are in inches. X and Y take a distance from the top left corner to the screen's coordinates.
width = 3.400
height = 4.045
X(inches) = inches / width
Y(inches) = 1 - inches / height
typeface = "DejaVu Sans,7"
floor_shade = "#ececec"

# Each row is x, y, and the two ends of y's band.
$panel1_curve1 << END
256 3.49389 3.49389 3.49389
2048 42.2502 42.2502 42.2502
END
$panel1_curve2 << END
256 4.44006 4.44006 4.44006
2048 39.7517 39.7517 39.7517
END
$panel1_curve3 << END
256 0.372736 0.372736 0.372736
2048 1.26566 1.26566 1.26566
END
$panel1_curve4 << END
256 1.98246 1.98246 1.98246
2048 9.92461 9.92461 9.92461
END
$panel1_curve5 << END
256 0.1024 0.1024 0.1024
2048 0.815104 0.815104 0.815104
END
$panel1_curve6 << END
256 0.454656 0.454656 0.454656
2048 1.36397 1.36397 1.36397
END
$panel1_curve7 << END
256 2.65011 2.65011 2.65011
2048 59.7606 59.7606 59.7606
END
$panel1_curve8 << END
256 0.167936 0.167936 0.167936
2048 1.39674 1.39674 1.39674
END
$panel1_curve9 << END
256 0.212992 0.212992 0.212992
2048 0.679936 0.679936 0.679936
END
$panel1_curve10 << END
256 2.50266 2.50266 2.50266
2048 153.498 153.498 153.498
END
$panel1_curve11 << END
256 7.76192 7.76192 7.76192
2048 42.7418 42.7418 42.7418
END
$panel1_curve12 << END
256 2.72794 2.72794 2.72794
2048 81.92 81.92 81.92
END
$panel1_curve13 << END
256 5.86138 5.86138 5.86138
2048 101.597 101.597 101.597
END
$panel1_curve14 << END
256 0.548864 0.548864 0.548864
2048 1.31891 1.31891 1.31891
END
$panel1_curve15 << END
256 0.114688 0.114688 0.114688
2048 0.995328 0.995328 0.995328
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
set clip two

unset label; unset arrow; unset object
set lmargin at screen X(0.520); set rmargin at screen X(3.300)
set tmargin at screen Y(0.215); set bmargin at screen Y(2.515)
set label "peak memory, MB" at screen X(0.080), graph 0.5 center rotate by 90
set label "sample size n" at graph 0.5, screen Y(2.795) center
unset logscale x; set xrange [2.355657e+02:2.225655e+03]; set logscale x
set xlabel ""
set xtics ("" 300 1, "" 400 1, "500" 500 0, "" 600 1, "" 700 1, "" 800 1, "" 900 1, "1000" 1000 0, "2000" 2000 0)
unset logscale y; set yrange [7.642995e-02:2.056544e+02]; set logscale y
set ylabel ""
set ytics ("" 0.08 1, "" 0.09 1, "10⁻¹" 0.1 0, "" 0.2 1, "" 0.30000000000000004 1, "" 0.4 1, "" 0.5 1, "" 0.6000000000000001 1, "" 0.7000000000000001 1, "" 0.8 1, "" 0.9 1, "10⁰" 1 0, "" 2 1, "" 3 1, "" 4 1, "" 5 1, "" 6 1, "" 7 1, "" 8 1, "" 9 1, "10¹" 10 0, "" 20 1, "" 30 1, "" 40 1, "" 50 1, "" 60 1, "" 70 1, "" 80 1, "" 90 1, "10²" 100 0, "" 200 1)
set label "tuned fit, d = 10" at screen X(1.910), Y(0.108) front center
set label "best-linear" at screen X(0.300), Y(2.982) front
set arrow from screen X(0.060), Y(2.982) to screen X(0.260), Y(2.982) nohead front lc rgb '#d55e00' lw 1.3
set label '' at screen X(0.160), Y(2.982) front point pt 7 ps marker_size lc rgb '#d55e00'
set label "index" at screen X(1.940), Y(2.982) front
set arrow from screen X(1.700), Y(2.982) to screen X(1.900), Y(2.982) nohead front lc rgb '#0072b2' lw 1.3
set label '' at screen X(1.800), Y(2.982) front point pt 5 ps marker_size lc rgb '#0072b2'
set label "knn" at screen X(0.300), Y(3.117) front
set arrow from screen X(0.060), Y(3.117) to screen X(0.260), Y(3.117) nohead front lc rgb '#009e73' lw 1.3
set label '' at screen X(0.160), Y(3.117) front point pt 9 ps marker_size lc rgb '#009e73'
set label "krr" at screen X(1.940), Y(3.117) front
set arrow from screen X(1.700), Y(3.117) to screen X(1.900), Y(3.117) nohead front lc rgb '#cc79a7' lw 1.3
set label '' at screen X(1.800), Y(3.117) front point pt 13 ps marker_size lc rgb '#cc79a7'
set label "local-linear" at screen X(0.300), Y(3.252) front
set arrow from screen X(0.060), Y(3.252) to screen X(0.260), Y(3.252) nohead front lc rgb '#e69f00' lw 1.3
set label '' at screen X(0.160), Y(3.252) front point pt 11 ps marker_size lc rgb '#e69f00'
set label "mlp" at screen X(1.940), Y(3.252) front
set arrow from screen X(1.700), Y(3.252) to screen X(1.900), Y(3.252) nohead front lc rgb '#56b4e9' lw 1.3
set label '' at screen X(1.800), Y(3.252) front point pt 6 ps marker_size lc rgb '#56b4e9'
set label "mlp-rfm" at screen X(0.300), Y(3.387) front
set arrow from screen X(0.060), Y(3.387) to screen X(0.260), Y(3.387) nohead front lc rgb '#332288' lw 1.3
set label '' at screen X(0.160), Y(3.387) front point pt 4 ps marker_size lc rgb '#332288'
set label "nadaraya-watson" at screen X(1.940), Y(3.387) front
set arrow from screen X(1.700), Y(3.387) to screen X(1.900), Y(3.387) nohead front lc rgb '#882255' lw 1.3
set label '' at screen X(1.800), Y(3.387) front point pt 8 ps marker_size lc rgb '#882255'
set label "network" at screen X(0.300), Y(3.522) front
set arrow from screen X(0.060), Y(3.522) to screen X(0.260), Y(3.522) nohead front lc rgb '#999933' lw 1.3
set label '' at screen X(0.160), Y(3.522) front point pt 12 ps marker_size lc rgb '#999933'
set label "nystrom" at screen X(1.940), Y(3.522) front
set arrow from screen X(1.700), Y(3.522) to screen X(1.900), Y(3.522) nohead front lc rgb '#117733' lw 1.3
set label '' at screen X(1.800), Y(3.522) front point pt 10 ps marker_size lc rgb '#117733'
set label "random-features" at screen X(0.300), Y(3.657) front
set arrow from screen X(0.060), Y(3.657) to screen X(0.260), Y(3.657) nohead front lc rgb '#777777' lw 1.3
set label '' at screen X(0.160), Y(3.657) front point pt 7 ps marker_size lc rgb '#777777'
set label "rfm" at screen X(1.940), Y(3.657) front
set arrow from screen X(1.700), Y(3.657) to screen X(1.900), Y(3.657) nohead front lc rgb '#aa4499' lw 1.3
set label '' at screen X(1.800), Y(3.657) front point pt 5 ps marker_size lc rgb '#aa4499'
set label "spectral" at screen X(0.300), Y(3.792) front
set arrow from screen X(0.060), Y(3.792) to screen X(0.260), Y(3.792) nohead front lc rgb '#44aa99' lw 1.3
set label '' at screen X(0.160), Y(3.792) front point pt 9 ps marker_size lc rgb '#44aa99'
set label "student" at screen X(1.940), Y(3.792) front
set arrow from screen X(1.700), Y(3.792) to screen X(1.900), Y(3.792) nohead front lc rgb '#d55e00' lw 1.3
set label '' at screen X(1.800), Y(3.792) front point pt 13 ps marker_size lc rgb '#d55e00'
set label "total-variation" at screen X(0.300), Y(3.927) front
set arrow from screen X(0.060), Y(3.927) to screen X(0.260), Y(3.927) nohead front lc rgb '#0072b2' lw 1.3
set label '' at screen X(0.160), Y(3.927) front point pt 11 ps marker_size lc rgb '#0072b2'
plot $panel1_curve1 using 1:3:4 with filledcurves fc rgb '#d55e00' fs transparent solid 0.1 noborder, \
     $panel1_curve2 using 1:3:4 with filledcurves fc rgb '#0072b2' fs transparent solid 0.1 noborder, \
     $panel1_curve3 using 1:3:4 with filledcurves fc rgb '#009e73' fs transparent solid 0.1 noborder, \
     $panel1_curve4 using 1:3:4 with filledcurves fc rgb '#cc79a7' fs transparent solid 0.1 noborder, \
     $panel1_curve5 using 1:3:4 with filledcurves fc rgb '#e69f00' fs transparent solid 0.1 noborder, \
     $panel1_curve6 using 1:3:4 with filledcurves fc rgb '#56b4e9' fs transparent solid 0.1 noborder, \
     $panel1_curve7 using 1:3:4 with filledcurves fc rgb '#332288' fs transparent solid 0.1 noborder, \
     $panel1_curve8 using 1:3:4 with filledcurves fc rgb '#882255' fs transparent solid 0.1 noborder, \
     $panel1_curve9 using 1:3:4 with filledcurves fc rgb '#999933' fs transparent solid 0.1 noborder, \
     $panel1_curve10 using 1:3:4 with filledcurves fc rgb '#117733' fs transparent solid 0.1 noborder, \
     $panel1_curve11 using 1:3:4 with filledcurves fc rgb '#777777' fs transparent solid 0.1 noborder, \
     $panel1_curve12 using 1:3:4 with filledcurves fc rgb '#aa4499' fs transparent solid 0.1 noborder, \
     $panel1_curve13 using 1:3:4 with filledcurves fc rgb '#44aa99' fs transparent solid 0.1 noborder, \
     $panel1_curve14 using 1:3:4 with filledcurves fc rgb '#d55e00' fs transparent solid 0.1 noborder, \
     $panel1_curve15 using 1:3:4 with filledcurves fc rgb '#0072b2' fs transparent solid 0.1 noborder, \
     $panel1_curve15 using 1:2 with linespoints lc rgb '#0072b2' lw 1.3 pt 11 ps marker_size, \
     $panel1_curve14 using 1:2 with linespoints lc rgb '#d55e00' lw 1.3 pt 13 ps marker_size, \
     $panel1_curve13 using 1:2 with linespoints lc rgb '#44aa99' lw 1.3 pt 9 ps marker_size, \
     $panel1_curve12 using 1:2 with linespoints lc rgb '#aa4499' lw 1.3 pt 5 ps marker_size, \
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
