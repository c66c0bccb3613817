# Draws local_exponents.svg, local_exponents.pdf and local_exponents.png. Restyle it as you like, and run: gnuplot local_exponents.gp
# The next report overwrites this file, so keep your version under another name.

# Sizes are in inches. X and Y take a distance from the top left corner to the screen's coordinates.
width = 10.200
height = 9.705
X(inches) = inches / width
Y(inches) = 1 - inches / height
typeface = "DejaVu Sans,7"
floor_shade = "#ececec"

# Each row is x, y, and the two ends of y's band.
$panel1_curve1 << END
362.039 4.01175 0.0712285 5.29451
724.077 1.23105 1.0271 1.43501
1448.15 1.11205 0.965791 1.25832
4096 1.02229 0.913896 1.13068
16384 1.02975 0.925178 1.13432
END
$panel1_curve2 << END
362.039 0.457833 0.41499 0.500676
724.077 0.403359 0.353415 0.453303
1448.15 0.468134 0.443455 0.492814
END
$panel1_curve3 << END
256 0.485461 0.485461 0.485461
512 0.438364 0.438364 0.438364
1024 0.486313 0.486313 0.486313
2048 0.443072 0.443072 0.443072
8192 0.387203 0.387203 0.387203
32768 0.351047 0.351047 0.351047
END
$panel2_curve1 << END
362.039 1.85177 1.34094 2.36259
724.077 1.39615 1.24524 1.54706
1448.15 1.08476 0.959624 1.20989
4096 1.04972 0.929492 1.16994
16384 1.04244 0.948066 1.13681
END
$panel2_curve2 << END
362.039 0.46459 0.380449 0.548731
724.077 0.374969 0.289872 0.460066
1448.15 0.359799 0.330131 0.389467
END
$panel2_curve3 << END
256 0.574308 0.574308 0.574308
512 0.393163 0.393163 0.393163
1024 0.352581 0.352581 0.352581
2048 0.372186 0.372186 0.372186
8192 0.336823 0.336823 0.336823
32768 0.307407 0.307407 0.307407
END
$panel3_curve1 << END
362.039 1.06542 0.758992 1.37185
724.077 1.10102 0.837841 1.3642
1448.15 1.13886 0.855433 1.42228
4096 1.2708 1.1031 1.4385
16384 1.1239 1.02138 1.22642
END
$panel3_curve2 << END
362.039 0.592107 0.405773 0.778442
724.077 0.70367 0.493917 0.913423
1448.15 0.56642 0.481053 0.651786
END
$panel3_curve3 << END
256 0.628602 0.628602 0.628602
512 0.661431 0.661431 0.661431
1024 0.613141 0.613141 0.613141
2048 0.505203 0.505203 0.505203
8192 0.322417 0.322417 0.322417
32768 0.329939 0.329939 0.329939
END
$panel4_curve1 << END
362.039 1.4257 1.20314 1.64827
724.077 1.19553 0.947178 1.44389
1448.15 1.15646 1.05429 1.25864
4096 0.997096 0.856983 1.13721
16384 1.06908 0.946604 1.19155
END
$panel4_curve2 << END
362.039 0.459428 0.417608 0.501248
724.077 0.399968 0.350172 0.449764
1448.15 0.468243 0.442178 0.494307
END
$panel4_curve3 << END
256 0.485461 0.485461 0.485461
512 0.438364 0.438364 0.438364
1024 0.486313 0.486313 0.486313
2048 0.443072 0.443072 0.443072
8192 0.387203 0.387203 0.387203
32768 0.351047 0.351047 0.351047
END
$panel5_curve1 << END
362.039 1.63154 1.38339 1.87968
724.077 1.32193 1.14523 1.49864
1448.15 1.14423 0.943684 1.34478
4096 1.0278 0.889522 1.16608
16384 1.07571 0.981871 1.16956
END
$panel5_curve2 << END
362.039 0.465643 0.391764 0.539522
724.077 0.364328 0.287006 0.441649
1448.15 0.369151 0.32928 0.409021
END
$panel5_curve3 << END
256 0.574308 0.574308 0.574308
512 0.393163 0.393163 0.393163
1024 0.352581 0.352581 0.352581
2048 0.372186 0.372186 0.372186
8192 0.336823 0.336823 0.336823
32768 0.307407 0.307407 0.307407
END
$panel6_curve1 << END
362.039 1.00241 0.721848 1.28297
724.077 1.08433 0.81965 1.34901
1448.15 1.05456 0.749696 1.35942
4096 1.31887 1.1609 1.47684
16384 1.16523 1.0687 1.26175
END
$panel6_curve2 << END
362.039 0.611115 0.416264 0.805966
724.077 0.662425 0.51015 0.814699
1448.15 0.604732 0.496425 0.713039
END
$panel6_curve3 << END
256 0.628602 0.628602 0.628602
512 0.661431 0.661431 0.661431
1024 0.613141 0.613141 0.613141
2048 0.505203 0.505203 0.505203
8192 0.322417 0.322417 0.322417
32768 0.329939 0.329939 0.329939
END
$panel7_curve1 << END
362.039 1.44186 1.11479 1.76892
724.077 1.24428 0.97588 1.51269
1448.15 1.2604 1.07102 1.44978
4096 0.972654 0.87369 1.07162
16384 0.989936 0.847916 1.13196
END
$panel7_curve2 << END
362.039 0.453127 0.418625 0.487629
724.077 0.399156 0.357405 0.440907
1448.15 0.476389 0.448872 0.503905
END
$panel7_curve3 << END
256 0.485461 0.485461 0.485461
512 0.438364 0.438364 0.438364
1024 0.486313 0.486313 0.486313
2048 0.443072 0.443072 0.443072
8192 0.387203 0.387203 0.387203
32768 0.351047 0.351047 0.351047
END
$panel8_curve1 << END
362.039 1.76576 1.47024 2.06128
724.077 1.29274 0.992008 1.59347
1448.15 1.32435 1.16476 1.48394
4096 1.02267 0.921693 1.12364
16384 0.977373 0.856424 1.09832
END
$panel8_curve2 << END
362.039 0.462446 0.415546 0.509345
724.077 0.365634 0.300694 0.430573
1448.15 0.406376 0.362261 0.450491
END
$panel8_curve3 << END
256 0.574308 0.574308 0.574308
512 0.393163 0.393163 0.393163
1024 0.352581 0.352581 0.352581
2048 0.372186 0.372186 0.372186
8192 0.336823 0.336823 0.336823
32768 0.307407 0.307407 0.307407
END
$panel9_curve1 << END
362.039 0.885611 0.617168 1.15405
724.077 1.18822 0.997773 1.37866
1448.15 1.27462 0.933131 1.6161
4096 1.32395 1.13597 1.51194
16384 1.02445 0.887583 1.16132
END
$panel9_curve2 << END
362.039 0.57295 0.463425 0.682474
724.077 0.692969 0.53616 0.849778
1448.15 0.675165 0.537364 0.812965
END
$panel9_curve3 << END
256 0.628602 0.628602 0.628602
512 0.661431 0.661431 0.661431
1024 0.613141 0.613141 0.613141
2048 0.505203 0.505203 0.505203
8192 0.322417 0.322417 0.322417
32768 0.329939 0.329939 0.329939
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
set tmargin at screen Y(0.215); set bmargin at screen Y(2.515)
set label "noise = uniform, noise_sd = 0.02" at graph 0.5, screen Y(0.110) center
set label "local exponent α" at screen X(0.080), graph 0.5 center rotate by 90
unset logscale x; set xrange [2.108393e+02:3.978674e+04]; set logscale x
set xlabel "sample size n"
set xtics ("" 300 1, "" 400 1, "" 500 1, "" 600 1, "" 700 1, "" 800 1, "" 900 1, "10³" 1000 0, "" 2000 1, "" 3000 1, "" 4000 1, "" 5000 1, "" 6000 1, "" 7000 1, "" 8000 1, "" 9000 1, "10⁴" 10000 0, "" 20000 1, "" 30000 1)
unset logscale y; set yrange [7.122845e-02:5.294510e+00]
set ylabel ""
set ytics ("1" 1 0, "2" 2 0, "3" 3 0, "4" 4 0, "5" 5 0)
set label "student" at screen X(0.300), Y(2.982)
set arrow from screen X(0.060), Y(2.982) to screen X(0.260), Y(2.982) nohead lc rgb '#d55e00' lw 1.3
set label '' at screen X(0.160), Y(2.982) point pt 7 ps marker_size lc rgb '#d55e00'
set label "NTK ridge" at screen X(1.980), Y(2.982)
set arrow from screen X(1.740), Y(2.982) to screen X(1.940), Y(2.982) nohead lc rgb '#0072b2' lw 1.3
set label '' at screen X(1.840), Y(2.982) point pt 5 ps marker_size lc rgb '#0072b2'
set label "linear floor" at screen X(0.300), Y(3.117)
set arrow from screen X(0.060), Y(3.117) to screen X(0.260), Y(3.117) nohead lc rgb '#000000' lw 1 dt (5,4)
plot $panel1_curve1 using 1:3:4 with filledcurves fc rgb '#d55e00' fs transparent solid 0.2 noborder, \
     $panel1_curve2 using 1:3:4 with filledcurves fc rgb '#0072b2' fs transparent solid 0.2 noborder, \
     $panel1_curve3 using 1:2 with lines lc rgb '#000000' lw 1 dt (5,4), \
     $panel1_curve2 using 1:2 with linespoints lc rgb '#0072b2' lw 1.3 pt 5 ps marker_size, \
     $panel1_curve1 using 1:2 with linespoints lc rgb '#d55e00' lw 1.3 pt 7 ps marker_size

unset label; unset arrow; unset object
set lmargin at screen X(3.920); set rmargin at screen X(6.700)
set tmargin at screen Y(0.215); set bmargin at screen Y(2.515)
set label "noise = uniform, noise_sd = 0.1" at graph 0.5, screen Y(0.110) center
set label "local exponent α" at screen X(3.480), graph 0.5 center rotate by 90
unset logscale x; set xrange [2.108393e+02:3.978674e+04]; set logscale x
set xlabel "sample size n"
set xtics ("" 300 1, "" 400 1, "" 500 1, "" 600 1, "" 700 1, "" 800 1, "" 900 1, "10³" 1000 0, "" 2000 1, "" 3000 1, "" 4000 1, "" 5000 1, "" 6000 1, "" 7000 1, "" 8000 1, "" 9000 1, "10⁴" 10000 0, "" 20000 1, "" 30000 1)
unset logscale y; set yrange [1.683821e-01:2.436199e+00]
set ylabel ""
set ytics ("0.5" 0.5 0, "1" 1 0, "1.5" 1.5 0, "2" 2 0)
set label "student" at screen X(3.700), Y(2.982)
set arrow from screen X(3.460), Y(2.982) to screen X(3.660), Y(2.982) nohead lc rgb '#d55e00' lw 1.3
set label '' at screen X(3.560), Y(2.982) point pt 7 ps marker_size lc rgb '#d55e00'
set label "NTK ridge" at screen X(5.380), Y(2.982)
set arrow from screen X(5.140), Y(2.982) to screen X(5.340), Y(2.982) nohead lc rgb '#0072b2' lw 1.3
set label '' at screen X(5.240), Y(2.982) point pt 5 ps marker_size lc rgb '#0072b2'
set label "linear floor" at screen X(3.700), Y(3.117)
set arrow from screen X(3.460), Y(3.117) to screen X(3.660), Y(3.117) nohead lc rgb '#000000' lw 1 dt (5,4)
plot $panel2_curve1 using 1:3:4 with filledcurves fc rgb '#d55e00' fs transparent solid 0.2 noborder, \
     $panel2_curve2 using 1:3:4 with filledcurves fc rgb '#0072b2' fs transparent solid 0.2 noborder, \
     $panel2_curve3 using 1:2 with lines lc rgb '#000000' lw 1 dt (5,4), \
     $panel2_curve2 using 1:2 with linespoints lc rgb '#0072b2' lw 1.3 pt 5 ps marker_size, \
     $panel2_curve1 using 1:2 with linespoints lc rgb '#d55e00' lw 1.3 pt 7 ps marker_size

unset label; unset arrow; unset object
set lmargin at screen X(7.320); set rmargin at screen X(10.100)
set tmargin at screen Y(0.215); set bmargin at screen Y(2.515)
set label "noise = uniform, noise_sd = 0.5" at graph 0.5, screen Y(0.110) center
set label "local exponent α" at screen X(6.880), graph 0.5 center rotate by 90
unset logscale x; set xrange [2.108393e+02:3.978674e+04]; set logscale x
set xlabel "sample size n"
set xtics ("" 300 1, "" 400 1, "" 500 1, "" 600 1, "" 700 1, "" 800 1, "" 900 1, "10³" 1000 0, "" 2000 1, "" 3000 1, "" 4000 1, "" 5000 1, "" 6000 1, "" 7000 1, "" 8000 1, "" 9000 1, "10⁴" 10000 0, "" 20000 1, "" 30000 1)
unset logscale y; set yrange [2.554522e-01:1.505460e+00]
set ylabel ""
set ytics ("0.5" 0.5 0, "1" 1 0, "1.5" 1.5 0)
set label "student" at screen X(7.100), Y(2.982)
set arrow from screen X(6.860), Y(2.982) to screen X(7.060), Y(2.982) nohead lc rgb '#d55e00' lw 1.3
set label '' at screen X(6.960), Y(2.982) point pt 7 ps marker_size lc rgb '#d55e00'
set label "NTK ridge" at screen X(8.780), Y(2.982)
set arrow from screen X(8.540), Y(2.982) to screen X(8.740), Y(2.982) nohead lc rgb '#0072b2' lw 1.3
set label '' at screen X(8.640), Y(2.982) point pt 5 ps marker_size lc rgb '#0072b2'
set label "linear floor" at screen X(7.100), Y(3.117)
set arrow from screen X(6.860), Y(3.117) to screen X(7.060), Y(3.117) nohead lc rgb '#000000' lw 1 dt (5,4)
plot $panel3_curve1 using 1:3:4 with filledcurves fc rgb '#d55e00' fs transparent solid 0.2 noborder, \
     $panel3_curve2 using 1:3:4 with filledcurves fc rgb '#0072b2' fs transparent solid 0.2 noborder, \
     $panel3_curve3 using 1:2 with lines lc rgb '#000000' lw 1 dt (5,4), \
     $panel3_curve2 using 1:2 with linespoints lc rgb '#0072b2' lw 1.3 pt 5 ps marker_size, \
     $panel3_curve1 using 1:2 with linespoints lc rgb '#d55e00' lw 1.3 pt 7 ps marker_size

unset label; unset arrow; unset object
set lmargin at screen X(0.520); set rmargin at screen X(3.300)
set tmargin at screen Y(3.450); set bmargin at screen Y(5.750)
set label "noise = rademacher, noise_sd = 0.02" at graph 0.5, screen Y(3.345) center
set label "local exponent α" at screen X(0.080), graph 0.5 center rotate by 90
unset logscale x; set xrange [2.108393e+02:3.978674e+04]; set logscale x
set xlabel "sample size n"
set xtics ("" 300 1, "" 400 1, "" 500 1, "" 600 1, "" 700 1, "" 800 1, "" 900 1, "10³" 1000 0, "" 2000 1, "" 3000 1, "" 4000 1, "" 5000 1, "" 6000 1, "" 7000 1, "" 8000 1, "" 9000 1, "10⁴" 10000 0, "" 20000 1, "" 30000 1)
unset logscale y; set yrange [2.722859e-01:1.726156e+00]
set ylabel ""
set ytics ("0.5" 0.5 0, "1" 1 0, "1.5" 1.5 0)
set label "student" at screen X(0.300), Y(6.217)
set arrow from screen X(0.060), Y(6.217) to screen X(0.260), Y(6.217) nohead lc rgb '#d55e00' lw 1.3
set label '' at screen X(0.160), Y(6.217) point pt 7 ps marker_size lc rgb '#d55e00'
set label "NTK ridge" at screen X(1.980), Y(6.217)
set arrow from screen X(1.740), Y(6.217) to screen X(1.940), Y(6.217) nohead lc rgb '#0072b2' lw 1.3
set label '' at screen X(1.840), Y(6.217) point pt 5 ps marker_size lc rgb '#0072b2'
set label "linear floor" at screen X(0.300), Y(6.352)
set arrow from screen X(0.060), Y(6.352) to screen X(0.260), Y(6.352) nohead lc rgb '#000000' lw 1 dt (5,4)
plot $panel4_curve1 using 1:3:4 with filledcurves fc rgb '#d55e00' fs transparent solid 0.2 noborder, \
     $panel4_curve2 using 1:3:4 with filledcurves fc rgb '#0072b2' fs transparent solid 0.2 noborder, \
     $panel4_curve3 using 1:2 with lines lc rgb '#000000' lw 1 dt (5,4), \
     $panel4_curve2 using 1:2 with linespoints lc rgb '#0072b2' lw 1.3 pt 5 ps marker_size, \
     $panel4_curve1 using 1:2 with linespoints lc rgb '#d55e00' lw 1.3 pt 7 ps marker_size

unset label; unset arrow; unset object
set lmargin at screen X(3.920); set rmargin at screen X(6.700)
set tmargin at screen Y(3.450); set bmargin at screen Y(5.750)
set label "noise = rademacher, noise_sd = 0.1" at graph 0.5, screen Y(3.345) center
set label "local exponent α" at screen X(3.480), graph 0.5 center rotate by 90
unset logscale x; set xrange [2.108393e+02:3.978674e+04]; set logscale x
set xlabel "sample size n"
set xtics ("" 300 1, "" 400 1, "" 500 1, "" 600 1, "" 700 1, "" 800 1, "" 900 1, "10³" 1000 0, "" 2000 1, "" 3000 1, "" 4000 1, "" 5000 1, "" 6000 1, "" 7000 1, "" 8000 1, "" 9000 1, "10⁴" 10000 0, "" 20000 1, "" 30000 1)
unset logscale y; set yrange [1.914459e-01:1.975244e+00]
set ylabel ""
set ytics ("0.5" 0.5 0, "1" 1 0, "1.5" 1.5 0)
set label "student" at screen X(3.700), Y(6.217)
set arrow from screen X(3.460), Y(6.217) to screen X(3.660), Y(6.217) nohead lc rgb '#d55e00' lw 1.3
set label '' at screen X(3.560), Y(6.217) point pt 7 ps marker_size lc rgb '#d55e00'
set label "NTK ridge" at screen X(5.380), Y(6.217)
set arrow from screen X(5.140), Y(6.217) to screen X(5.340), Y(6.217) nohead lc rgb '#0072b2' lw 1.3
set label '' at screen X(5.240), Y(6.217) point pt 5 ps marker_size lc rgb '#0072b2'
set label "linear floor" at screen X(3.700), Y(6.352)
set arrow from screen X(3.460), Y(6.352) to screen X(3.660), Y(6.352) nohead lc rgb '#000000' lw 1 dt (5,4)
plot $panel5_curve1 using 1:3:4 with filledcurves fc rgb '#d55e00' fs transparent solid 0.2 noborder, \
     $panel5_curve2 using 1:3:4 with filledcurves fc rgb '#0072b2' fs transparent solid 0.2 noborder, \
     $panel5_curve3 using 1:2 with lines lc rgb '#000000' lw 1 dt (5,4), \
     $panel5_curve2 using 1:2 with linespoints lc rgb '#0072b2' lw 1.3 pt 5 ps marker_size, \
     $panel5_curve1 using 1:2 with linespoints lc rgb '#d55e00' lw 1.3 pt 7 ps marker_size

unset label; unset arrow; unset object
set lmargin at screen X(7.320); set rmargin at screen X(10.100)
set tmargin at screen Y(3.450); set bmargin at screen Y(5.750)
set label "noise = rademacher, noise_sd = 0.5" at graph 0.5, screen Y(3.345) center
set label "local exponent α" at screen X(6.880), graph 0.5 center rotate by 90
unset logscale x; set xrange [2.108393e+02:3.978674e+04]; set logscale x
set xlabel "sample size n"
set xtics ("" 300 1, "" 400 1, "" 500 1, "" 600 1, "" 700 1, "" 800 1, "" 900 1, "10³" 1000 0, "" 2000 1, "" 3000 1, "" 4000 1, "" 5000 1, "" 6000 1, "" 7000 1, "" 8000 1, "" 9000 1, "10⁴" 10000 0, "" 20000 1, "" 30000 1)
unset logscale y; set yrange [2.531518e-01:1.546100e+00]
set ylabel ""
set ytics ("0.5" 0.5 0, "1" 1 0, "1.5" 1.5 0)
set label "student" at screen X(7.100), Y(6.217)
set arrow from screen X(6.860), Y(6.217) to screen X(7.060), Y(6.217) nohead lc rgb '#d55e00' lw 1.3
set label '' at screen X(6.960), Y(6.217) point pt 7 ps marker_size lc rgb '#d55e00'
set label "NTK ridge" at screen X(8.780), Y(6.217)
set arrow from screen X(8.540), Y(6.217) to screen X(8.740), Y(6.217) nohead lc rgb '#0072b2' lw 1.3
set label '' at screen X(8.640), Y(6.217) point pt 5 ps marker_size lc rgb '#0072b2'
set label "linear floor" at screen X(7.100), Y(6.352)
set arrow from screen X(6.860), Y(6.352) to screen X(7.060), Y(6.352) nohead lc rgb '#000000' lw 1 dt (5,4)
plot $panel6_curve1 using 1:3:4 with filledcurves fc rgb '#d55e00' fs transparent solid 0.2 noborder, \
     $panel6_curve2 using 1:3:4 with filledcurves fc rgb '#0072b2' fs transparent solid 0.2 noborder, \
     $panel6_curve3 using 1:2 with lines lc rgb '#000000' lw 1 dt (5,4), \
     $panel6_curve2 using 1:2 with linespoints lc rgb '#0072b2' lw 1.3 pt 5 ps marker_size, \
     $panel6_curve1 using 1:2 with linespoints lc rgb '#d55e00' lw 1.3 pt 7 ps marker_size

unset label; unset arrow; unset object
set lmargin at screen X(0.520); set rmargin at screen X(3.300)
set tmargin at screen Y(6.685); set bmargin at screen Y(8.985)
set label "noise = gaussian, noise_sd = 0.02" at graph 0.5, screen Y(6.580) center
set label "local exponent α" at screen X(0.080), graph 0.5 center rotate by 90
unset logscale x; set xrange [2.108393e+02:3.978674e+04]; set logscale x
set xlabel "sample size n"
set xtics ("" 300 1, "" 400 1, "" 500 1, "" 600 1, "" 700 1, "" 800 1, "" 900 1, "10³" 1000 0, "" 2000 1, "" 3000 1, "" 4000 1, "" 5000 1, "" 6000 1, "" 7000 1, "" 8000 1, "" 9000 1, "10⁴" 10000 0, "" 20000 1, "" 30000 1)
unset logscale y; set yrange [2.659746e-01:1.853994e+00]
set ylabel ""
set ytics ("0.5" 0.5 0, "1" 1 0, "1.5" 1.5 0)
set label "student" at screen X(0.300), Y(9.453)
set arrow from screen X(0.060), Y(9.453) to screen X(0.260), Y(9.453) nohead lc rgb '#d55e00' lw 1.3
set label '' at screen X(0.160), Y(9.453) point pt 7 ps marker_size lc rgb '#d55e00'
set label "NTK ridge" at screen X(1.980), Y(9.453)
set arrow from screen X(1.740), Y(9.453) to screen X(1.940), Y(9.453) nohead lc rgb '#0072b2' lw 1.3
set label '' at screen X(1.840), Y(9.453) point pt 5 ps marker_size lc rgb '#0072b2'
set label "linear floor" at screen X(0.300), Y(9.588)
set arrow from screen X(0.060), Y(9.588) to screen X(0.260), Y(9.588) nohead lc rgb '#000000' lw 1 dt (5,4)
plot $panel7_curve1 using 1:3:4 with filledcurves fc rgb '#d55e00' fs transparent solid 0.2 noborder, \
     $panel7_curve2 using 1:3:4 with filledcurves fc rgb '#0072b2' fs transparent solid 0.2 noborder, \
     $panel7_curve3 using 1:2 with lines lc rgb '#000000' lw 1 dt (5,4), \
     $panel7_curve2 using 1:2 with linespoints lc rgb '#0072b2' lw 1.3 pt 5 ps marker_size, \
     $panel7_curve1 using 1:2 with linespoints lc rgb '#d55e00' lw 1.3 pt 7 ps marker_size

unset label; unset arrow; unset object
set lmargin at screen X(3.920); set rmargin at screen X(6.700)
set tmargin at screen Y(6.685); set bmargin at screen Y(8.985)
set label "noise = gaussian, noise_sd = 0.1" at graph 0.5, screen Y(6.580) center
set label "local exponent α" at screen X(3.480), graph 0.5 center rotate by 90
unset logscale x; set xrange [2.108393e+02:3.978674e+04]; set logscale x
set xlabel "sample size n"
set xtics ("" 300 1, "" 400 1, "" 500 1, "" 600 1, "" 700 1, "" 800 1, "" 900 1, "10³" 1000 0, "" 2000 1, "" 3000 1, "" 4000 1, "" 5000 1, "" 6000 1, "" 7000 1, "" 8000 1, "" 9000 1, "10⁴" 10000 0, "" 20000 1, "" 30000 1)
unset logscale y; set yrange [1.950591e-01:2.166915e+00]
set ylabel ""
set ytics ("0.5" 0.5 0, "1" 1 0, "1.5" 1.5 0, "2" 2 0)
set label "student" at screen X(3.700), Y(9.453)
set arrow from screen X(3.460), Y(9.453) to screen X(3.660), Y(9.453) nohead lc rgb '#d55e00' lw 1.3
set label '' at screen X(3.560), Y(9.453) point pt 7 ps marker_size lc rgb '#d55e00'
set label "NTK ridge" at screen X(5.380), Y(9.453)
set arrow from screen X(5.140), Y(9.453) to screen X(5.340), Y(9.453) nohead lc rgb '#0072b2' lw 1.3
set label '' at screen X(5.240), Y(9.453) point pt 5 ps marker_size lc rgb '#0072b2'
set label "linear floor" at screen X(3.700), Y(9.588)
set arrow from screen X(3.460), Y(9.588) to screen X(3.660), Y(9.588) nohead lc rgb '#000000' lw 1 dt (5,4)
plot $panel8_curve1 using 1:3:4 with filledcurves fc rgb '#d55e00' fs transparent solid 0.2 noborder, \
     $panel8_curve2 using 1:3:4 with filledcurves fc rgb '#0072b2' fs transparent solid 0.2 noborder, \
     $panel8_curve3 using 1:2 with lines lc rgb '#000000' lw 1 dt (5,4), \
     $panel8_curve2 using 1:2 with linespoints lc rgb '#0072b2' lw 1.3 pt 5 ps marker_size, \
     $panel8_curve1 using 1:2 with linespoints lc rgb '#d55e00' lw 1.3 pt 7 ps marker_size

unset label; unset arrow; unset object
set lmargin at screen X(7.320); set rmargin at screen X(10.100)
set tmargin at screen Y(6.685); set bmargin at screen Y(8.985)
set label "noise = gaussian, noise_sd = 0.5" at graph 0.5, screen Y(6.580) center
set label "local exponent α" at screen X(6.880), graph 0.5 center rotate by 90
unset logscale x; set xrange [2.108393e+02:3.978674e+04]; set logscale x
set xlabel "sample size n"
set xtics ("" 300 1, "" 400 1, "" 500 1, "" 600 1, "" 700 1, "" 800 1, "" 900 1, "10³" 1000 0, "" 2000 1, "" 3000 1, "" 4000 1, "" 5000 1, "" 6000 1, "" 7000 1, "" 8000 1, "" 9000 1, "10⁴" 10000 0, "" 20000 1, "" 30000 1)
unset logscale y; set yrange [2.461657e-01:1.669520e+00]
set ylabel ""
set ytics ("0.5" 0.5 0, "1" 1 0, "1.5" 1.5 0)
set label "student" at screen X(7.100), Y(9.453)
set arrow from screen X(6.860), Y(9.453) to screen X(7.060), Y(9.453) nohead lc rgb '#d55e00' lw 1.3
set label '' at screen X(6.960), Y(9.453) point pt 7 ps marker_size lc rgb '#d55e00'
set label "NTK ridge" at screen X(8.780), Y(9.453)
set arrow from screen X(8.540), Y(9.453) to screen X(8.740), Y(9.453) nohead lc rgb '#0072b2' lw 1.3
set label '' at screen X(8.640), Y(9.453) point pt 5 ps marker_size lc rgb '#0072b2'
set label "linear floor" at screen X(7.100), Y(9.588)
set arrow from screen X(6.860), Y(9.588) to screen X(7.060), Y(9.588) nohead lc rgb '#000000' lw 1 dt (5,4)
plot $panel9_curve1 using 1:3:4 with filledcurves fc rgb '#d55e00' fs transparent solid 0.2 noborder, \
     $panel9_curve2 using 1:3:4 with filledcurves fc rgb '#0072b2' fs transparent solid 0.2 noborder, \
     $panel9_curve3 using 1:2 with lines lc rgb '#000000' lw 1 dt (5,4), \
     $panel9_curve2 using 1:2 with linespoints lc rgb '#0072b2' lw 1.3 pt 5 ps marker_size, \
     $panel9_curve1 using 1:2 with linespoints lc rgb '#d55e00' lw 1.3 pt 7 ps marker_size

unset multiplot
unset output
}
