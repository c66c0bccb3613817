# Draws risk.svg, risk.pdf and risk.png. Restyle it as you like, and run: gnuplot risk.gp
# Do that in a folder of your own: riskbench will not report here again while a changed file is in its way.

# Sizes are in inches. X and Y take a distance from the top left corner to the screen's coordinates.
width = 5.200
height = 4.200
X(inches) = inches / width
Y(inches) = 1 - inches / height
typeface = "DejaVu Sans,7"

# Each row is x, y, and the two ends of y's band.
$panel1_curve8 << END
64 0.0469234 1.31651e-08 0.0469234
128 0.0216948 1.31651e-08 0.0216948
256 0.0128508 1.31651e-08 0.0128508
512 0.00932444 1.31651e-08 0.00932444
1024 0.00724869 1.31651e-08 0.00724869
2048 0.00487682 1.31651e-08 0.00487682
4096 0.00387215 1.31651e-08 0.00387215
8192 0.00311161 1.31651e-08 0.00311161
16384 0.00253899 1.31651e-08 0.00253899
32768 0.002075 1.31651e-08 0.002075
131072 0.00138961 1.31651e-08 0.00138961
1.04858e+06 0.000783073 1.31651e-08 0.000783073
END
$panel1_curve6 << END
64 0.0230513 1.31651e-08 0.0230513
128 0.00574315 1.31651e-08 0.00574315
256 0.00116655 1.31651e-08 0.00116655
512 0.000278307 1.31651e-08 0.000278307
1024 6.50963e-05 1.31651e-08 6.50963e-05
2048 1.74986e-05 1.31651e-08 1.74986e-05
END
$panel1_curve9 << END
64 0.0170971 0.0170971 0.0170971
128 0.0124195 0.0124195 0.0124195
256 0.00970662 0.00970662 0.00970662
512 0.00779176 0.00779176 0.00779176
1024 0.00612794 0.00612794 0.00612794
2048 0.00487682 0.00487682 0.00487682
4096 0.00387215 0.00387215 0.00387215
8192 0.00311161 0.00311161 0.00311161
16384 0.00253899 0.00253899 0.00253899
32768 0.002075 0.002075 0.002075
131072 0.00138961 0.00138961 0.00138961
1.04858e+06 0.000783073 0.000783073 0.000783073
END
$panel1_curve7 << END
64 0.0475191 0.0469234 0.0481224
128 0.0219695 0.0216948 0.0222476
256 0.0129159 0.0128508 0.0129813
512 0.00934365 0.00932444 0.00936289
1024 0.00725753 0.00724869 0.00726637
END
$panel1_curve5 << END
64 0.0250086 0.0230513 0.027132
128 0.00637067 0.00574315 0.00706677
256 0.00124261 0.00116655 0.00132362
512 0.000300698 0.000278307 0.00032489
1024 7.11522e-05 6.50963e-05 7.77715e-05
2048 1.89517e-05 1.74986e-05 2.05255e-05
END
$panel1_curve4 << END
64 0.157005 0.14561 0.169291
128 0.119181 0.113091 0.125599
256 0.0957231 0.0921672 0.0994163
512 0.0761789 0.0732338 0.0792424
1024 0.0615301 0.0598853 0.06322
2048 0.0493706 0.0482166 0.0505523
4096 0.0387703 0.0379422 0.0396164
8192 0.0310452 0.0305037 0.0315963
16384 0.0247981 0.024493 0.0251071
32768 0.0198767 0.01896 0.0208377
131072 0.0125694 0.0124022 0.0127389
END
$panel1_curve3 << END
64 0.0496708 0.0452377 0.0545383
128 0.0221611 0.0209118 0.023485
256 0.0130532 0.0124218 0.0137167
512 0.00936357 0.00912146 0.0096121
1024 0.00731608 0.00719351 0.00744074
2048 0.0057069 0.00561387 0.00580148
4096 0.0044011 0.00433617 0.00446701
8192 0.00345758 0.00339169 0.00352476
16384 0.00275099 0.00264591 0.00286024
32768 0.00224533 0.00190847 0.00264165
131072 0.00146632 0.00121968 0.00176285
END
$panel1_curve2 << END
64 0.102863 0.0930056 0.113766
128 0.0504443 0.0435261 0.0584621
256 0.0117025 0.010056 0.0136186
512 0.00256857 0.00223846 0.00294737
1024 0.000466056 0.000426135 0.000509718
2048 9.88023e-05 9.18494e-05 0.000106281
4096 2.59069e-05 2.37753e-05 2.82296e-05
8192 6.89883e-06 6.33591e-06 7.51176e-06
16384 1.67617e-06 1.55642e-06 1.80514e-06
32768 4.0829e-07 3.73137e-07 4.46755e-07
131072 2.71384e-08 2.4709e-08 2.98066e-08
END
$panel1_curve1 << END
64 0.100174 0.0930672 0.107822
128 0.0522872 0.0472398 0.0578739
256 0.0105033 0.00887477 0.0124306
512 0.00308008 0.00287116 0.00330421
1024 0.00120876 0.00110219 0.00132564
2048 0.0005359 0.000504842 0.000568869
4096 0.000255606 0.000237242 0.000275392
8192 0.00012653 0.00011722 0.00013658
16384 6.35422e-05 5.9237e-05 6.81603e-05
32768 3.01013e-05 2.78721e-05 3.25088e-05
131072 7.60167e-06 7.08035e-06 8.16138e-06
1.04858e+06 9.7029e-07 8.90301e-07 1.05746e-06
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
set lmargin at screen X(0.520); set rmargin at screen X(5.100)
set tmargin at screen Y(0.080); set bmargin at screen Y(2.940)
set label "excess risk" at screen X(0.080), graph 0.5 center rotate by 90
set label "sample size n" at graph 0.5, screen Y(3.220) center
unset logscale x; set xrange [4.341090e+01:1.545899e+06]; set logscale x
set xlabel ""
set xtics ("" 50 1, "" 60 1, "" 70 1, "" 80 1, "" 90 1, "10²" 100 0, "" 200 1, "" 300 1, "" 400 1, "" 500 1, "" 600 1, "" 700 1, "" 800 1, "" 900 1, "10³" 1000 0, "" 2000 1, "" 3000 1, "" 4000 1, "" 5000 1, "" 6000 1, "" 7000 1, "" 8000 1, "" 9000 1, "10⁴" 10000 0, "" 20000 1, "" 30000 1, "" 40000 1, "" 50000 1, "" 60000 1, "" 70000 1, "" 80000 1, "" 90000 1, "10⁵" 100000 0, "" 200000 1, "" 300000 1, "" 400000 1, "" 500000 1, "" 600000 1, "" 700000 1, "" 800000 1, "" 900000 1, "10⁶" 1000000 0)
unset logscale y; set yrange [1.316498e-08:3.177390e-01]; set logscale y
set ylabel ""
set ytics ("" 2e-08 1, "" 3.0000000000000004e-08 1, "" 4e-08 1, "" 5e-08 1, "" 6.000000000000001e-08 1, "" 7e-08 1, "" 8e-08 1, "" 9e-08 1, "10⁻⁷" 1e-07 0, "" 2e-07 1, "" 3e-07 1, "" 4e-07 1, "" 5e-07 1, "" 6e-07 1, "" 7e-07 1, "" 8e-07 1, "" 9e-07 1, "10⁻⁶" 1e-06 0, "" 2e-06 1, "" 3e-06 1, "" 4e-06 1, "" 4.9999999999999996e-06 1, "" 6e-06 1, "" 7e-06 1, "" 8e-06 1, "" 9e-06 1, "10⁻⁵" 1e-05 0, "" 2e-05 1, "" 3.0000000000000004e-05 1, "" 4e-05 1, "" 5e-05 1, "" 6.000000000000001e-05 1, "" 7.000000000000001e-05 1, "" 8e-05 1, "" 9e-05 1, "10⁻⁴" 0.0001 0, "" 0.0002 1, "" 0.00030000000000000003 1, "" 0.0004 1, "" 0.0005 1, "" 0.0006000000000000001 1, "" 0.0007 1, "" 0.0008 1, "" 0.0009000000000000001 1, "10⁻³" 0.001 0, "" 0.002 1, "" 0.003 1, "" 0.004 1, "" 0.005 1, "" 0.006 1, "" 0.007 1, "" 0.008 1, "" 0.009000000000000001 1, "10⁻²" 0.01 0, "" 0.02 1, "" 0.03 1, "" 0.04 1, "" 0.05 1, "" 0.06 1, "" 0.07 1, "" 0.08 1, "" 0.09 1, "10⁻¹" 0.1 0, "" 0.2 1, "" 0.30000000000000004 1)
set label "student (α = 1.01, 0.99 to 1.02)" at screen X(0.300), Y(3.407) front
set arrow from screen X(0.060), Y(3.407) to screen X(0.260), Y(3.407) nohead front lc rgb '#d55e00' lw 1.3
set label '' at screen X(0.160), Y(3.407) front point pt 7 ps marker_size lc rgb '#d55e00'
set label "student, fitted loss (α = 1.98, 1.95 to 2.01)" at screen X(2.840), Y(3.407) front
set arrow from screen X(2.600), Y(3.407) to screen X(2.800), Y(3.407) nohead front lc rgb '#0072b2' lw 1.3
set label '' at screen X(2.700), Y(3.407) front point pt 5 ps marker_size lc rgb '#0072b2'
set label "NTK ridge (α = 0.32, 0.28 to 0.37)" at screen X(0.300), Y(3.542) front
set arrow from screen X(0.060), Y(3.542) to screen X(0.260), Y(3.542) nohead front lc rgb '#cc79a7' lw 1.3
set label '' at screen X(0.160), Y(3.542) front point pt 13 ps marker_size lc rgb '#cc79a7'
set label "k-NN (α = 0.33, 0.32 to 0.34)" at screen X(2.840), Y(3.542) front
set arrow from screen X(2.600), Y(3.542) to screen X(2.800), Y(3.542) nohead front lc rgb '#117733' lw 1.3
set label '' at screen X(2.700), Y(3.542) front point pt 10 ps marker_size lc rgb '#117733'
set label "Bayes floor, a measured bound" at screen X(0.300), Y(3.677) front
set arrow from screen X(0.060), Y(3.677) to screen X(0.260), Y(3.677) nohead front lc rgb '#555555' lw 1.3
set label '' at screen X(0.160), Y(3.677) front point pt 4 ps marker_size lc rgb '#555555'
set label "linear floor, measured" at screen X(2.840), Y(3.677) front
set arrow from screen X(2.600), Y(3.677) to screen X(2.800), Y(3.677) nohead front lc rgb '#000000' lw 1.3
set label '' at screen X(2.700), Y(3.677) front point pt 7 ps marker_size lc rgb '#000000'
set label "linear floor, proved" at screen X(0.300), Y(3.812) front
set arrow from screen X(0.060), Y(3.812) to screen X(0.260), Y(3.812) nohead front lc rgb '#000000' lw 1.3
set label "Risk ∝ 1/nᵅ, fitted on n = 2048 to 131072; for student," at screen X(0.060), Y(3.948) front tc rgb '#555555'
set label "on 4096 to 1048576. Markers: measured. Bands and ranges: 95% intervals." at screen X(0.060), Y(4.083) front tc rgb '#555555'
plot $panel1_curve8 using 1:3:4 with filledcurves fc rgb '#ececec' fs solid noborder, \
     $panel1_curve6 using 1:3:4 with filledcurves fc rgb '#c8c8c8' fs solid noborder, \
     $panel1_curve7 using 1:3:4 with filledcurves fc rgb '#000000' fs transparent solid 0.2 noborder, \
     $panel1_curve5 using 1:3:4 with filledcurves fc rgb '#555555' fs transparent solid 0.2 noborder, \
     $panel1_curve4 using 1:3:4 with filledcurves fc rgb '#117733' fs transparent solid 0.2 noborder, \
     $panel1_curve3 using 1:3:4 with filledcurves fc rgb '#cc79a7' fs transparent solid 0.2 noborder, \
     $panel1_curve2 using 1:3:4 with filledcurves fc rgb '#0072b2' fs transparent solid 0.2 noborder, \
     $panel1_curve1 using 1:3:4 with filledcurves fc rgb '#d55e00' fs transparent solid 0.2 noborder, \
     $panel1_curve8 using 1:2 with points lc rgb '#666666' lw 1.3 pt -1 ps marker_size, \
     $panel1_curve6 using 1:2 with points lc rgb '#666666' lw 1.3 pt -1 ps marker_size, \
     $panel1_curve9 using 1:2 with linespoints lc rgb '#000000' lw 1.3 pt -1 ps marker_size, \
     $panel1_curve7 using 1:2 with linespoints lc rgb '#000000' lw 1.3 pt 7 ps marker_size, \
     $panel1_curve5 using 1:2 with linespoints lc rgb '#555555' lw 1.3 pt 4 ps marker_size, \
     $panel1_curve4 using 1:2 with linespoints lc rgb '#117733' lw 1.3 pt 10 ps marker_size, \
     $panel1_curve3 using 1:2 with linespoints lc rgb '#cc79a7' lw 1.3 pt 13 ps marker_size, \
     $panel1_curve2 using 1:2 with linespoints lc rgb '#0072b2' lw 1.3 pt 5 ps marker_size, \
     $panel1_curve1 using 1:2 with linespoints lc rgb '#d55e00' lw 1.3 pt 7 ps marker_size

unset multiplot
unset output
}
