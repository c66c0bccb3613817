# Draws local_exponents.svg, local_exponents.pdf and local_exponents.png. Restyle it as you like, and run: gnuplot local_exponents.gp
# The next report overwrites this file, so keep your version under another name.

# Sizes are in inches. X and Y take a distance from the top left corner to the screen's coordinates.
width = 3.400
height = 3.505
X(inches) = inches / width
Y(inches) = 1 - inches / height
typeface = "DejaVu Sans,7"
floor_shade = "#ececec"

# Each row is x, y, and the two ends of y's band.
$panel1_curve1 << END
90.5097 1.11335 0.893144 1.33356
181.019 2.26791 2.04165 2.49416
362.039 1.72895 1.49144 1.96646
724.077 1.34394 1.24201 1.44587
1448.15 1.16772 1.04361 1.29184
2896.31 1.07656 0.976106 1.17701
5792.62 1.01906 0.931133 1.10699
11585.2 0.988651 0.890159 1.08714
32768 1.06181 1.0001 1.12353
131072 0.957269 0.890331 1.02421
524288 0.999077 0.938507 1.05965
END
$panel1_curve2 << END
90.5097 1.17879 0.973061 1.38452
181.019 1.11044 0.900585 1.32029
362.039 1.05868 0.642596 1.47476
724.077 1.20153 0.379438 2.02361
1448.15 1.7678 0.500129 2.68016
2896.31 -0.355761 -0.791756 1.50526
5792.62 -0.173006 -0.791756 2.02643
END
$panel1_curve3 << END
90.5097 1.16825 1.01262 1.32388
181.019 0.751467 0.675065 0.827869
362.039 0.469172 0.416643 0.521701
724.077 0.359226 0.318163 0.400289
1448.15 0.355029 0.33583 0.374228
2896.31 0.383055 0.350303 0.415806
5792.62 0.329514 0.269808 0.38922
END
$panel1_curve4 << END
90.5097 1.17495 1.02323 1.32666
181.019 0.760637 0.676327 0.844948
362.039 0.457026 0.403354 0.510697
724.077 0.360027 0.318763 0.401292
1448.15 0.357039 0.335974 0.378103
2896.31 0.387622 0.356241 0.419003
5792.62 0.336703 0.284118 0.389289
END
$panel1_curve5 << END
90.5097 1.22669 1.10073 1.35265
181.019 0.725458 0.659076 0.79184
362.039 0.362409 0.309355 0.415463
724.077 0.208419 0.175654 0.241183
1448.15 0.289823 0.258608 0.321037
2896.31 0.453008 0.341932 0.564083
5792.62 0.415632 0.14659 0.684674
END
$panel1_curve6 << END
90.5097 1.14191 0.996248 1.28758
181.019 0.692732 0.619927 0.765537
362.039 0.463584 0.409282 0.517886
724.077 0.351653 0.311566 0.391739
1448.15 0.356187 0.336535 0.375839
2896.31 0.383832 0.35309 0.414573
5792.62 0.334793 0.284051 0.385534
END
$panel1_curve7 << END
90.5097 1.16609 1.01322 1.31896
181.019 0.756673 0.677658 0.835689
362.039 0.470674 0.418807 0.52254
724.077 0.357967 0.316286 0.399649
1448.15 0.0910025 0.0723496 0.109655
2896.31 0.25902 0.232439 0.285602
5792.62 0.302811 0.285059 0.320564
11585.2 0.278626 0.2134 0.343851
32768 0.14951 0.122692 0.176327
131072 0.0566252 -0.145326 0.258576
524288 -0.00461914 -0.19476 0.185522
END
$panel1_curve8 << END
90.5097 0.403703 0.309366 0.498041
181.019 0.316211 0.27168 0.360743
362.039 0.329476 0.291857 0.367095
724.077 0.308099 0.26208 0.354119
1448.15 0.317639 0.282407 0.352871
2896.31 0.348702 0.329661 0.367743
5792.62 0.32058 0.305026 0.336134
11585.2 0.32414 0.304246 0.344034
32768 0.335952 0.321969 0.349934
131072 0.310154 0.293583 0.326724
END
$panel1_curve9 << END
90.5097 0.394637 0.305833 0.483441
181.019 0.325935 0.271468 0.380403
362.039 0.32129 0.275744 0.366836
724.077 0.280866 0.240115 0.321618
1448.15 0.330011 0.299215 0.360807
2896.31 0.356615 0.321174 0.392055
5792.62 0.287133 0.263078 0.311188
11585.2 0.319077 0.25318 0.384974
END
$panel1_curve10 << END
64 1.14537 1.14537 1.14537
128 0.952151 0.952151 0.952151
256 0.574308 0.574308 0.574308
512 0.393163 0.393163 0.393163
1024 0.352581 0.352581 0.352581
2048 0.372186 0.372186 0.372186
4096 0.371504 0.371504 0.371504
8192 0.336823 0.336823 0.336823
16384 0.310512 0.310512 0.310512
65536 0.305237 0.305237 0.305237
262144 0.285031 0.285031 0.285031
1.04858e+06 0.277777 0.277777 0.277777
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
unset logscale x; set xrange [4.341134e+01:1.545883e+06]; set logscale x
set xlabel "sample size n"
set xtics ("" 50 1, "" 60 1, "" 70 1, "" 80 1, "" 90 1, "10²" 100 0, "" 200 1, "" 300 1, "" 400 1, "" 500 1, "" 600 1, "" 700 1, "" 800 1, "" 900 1, "10³" 1000 0, "" 2000 1, "" 3000 1, "" 4000 1, "" 5000 1, "" 6000 1, "" 7000 1, "" 8000 1, "" 9000 1, "10⁴" 10000 0, "" 20000 1, "" 30000 1, "" 40000 1, "" 50000 1, "" 60000 1, "" 70000 1, "" 80000 1, "" 90000 1, "10⁵" 100000 0, "" 200000 1, "" 300000 1, "" 400000 1, "" 500000 1, "" 600000 1, "" 700000 1, "" 800000 1, "" 900000 1, "10⁶" 1000000 0)
unset logscale y; set yrange [-7.917562e-01:2.680161e+00]
set ylabel ""
set ytics ("0" 0 0, "1" 1 0, "2" 2 0)
set label "student" at screen X(0.300), Y(2.847)
set arrow from screen X(0.060), Y(2.847) to screen X(0.260), Y(2.847) nohead lc rgb '#d55e00' lw 1.3
set label '' at screen X(0.160), Y(2.847) point pt 7 ps marker_size lc rgb '#d55e00'
set label "plain" at screen X(1.980), Y(2.847)
set arrow from screen X(1.740), Y(2.847) to screen X(1.940), Y(2.847) nohead lc rgb '#0072b2' lw 1.3
set label '' at screen X(1.840), Y(2.847) point pt 5 ps marker_size lc rgb '#0072b2'
set label "NTK ridge" at screen X(0.300), Y(2.982)
set arrow from screen X(0.060), Y(2.982) to screen X(0.260), Y(2.982) nohead lc rgb '#009e73' lw 1.3
set label '' at screen X(0.160), Y(2.982) point pt 9 ps marker_size lc rgb '#009e73'
set label "arc-cosine ridge" at screen X(1.980), Y(2.982)
set arrow from screen X(1.740), Y(2.982) to screen X(1.940), Y(2.982) nohead lc rgb '#cc79a7' lw 1.3
set label '' at screen X(1.840), Y(2.982) point pt 13 ps marker_size lc rgb '#cc79a7'
set label "RBF ridge" at screen X(0.300), Y(3.117)
set arrow from screen X(0.060), Y(3.117) to screen X(0.260), Y(3.117) nohead lc rgb '#e69f00' lw 1.3
set label '' at screen X(0.160), Y(3.117) point pt 11 ps marker_size lc rgb '#e69f00'
set label "best-linear" at screen X(1.980), Y(3.117)
set arrow from screen X(1.740), Y(3.117) to screen X(1.940), Y(3.117) nohead lc rgb '#56b4e9' lw 1.3
set label '' at screen X(1.840), Y(3.117) point pt 6 ps marker_size lc rgb '#56b4e9'
set label "Nyström" at screen X(0.300), Y(3.252)
set arrow from screen X(0.060), Y(3.252) to screen X(0.260), Y(3.252) nohead lc rgb '#332288' lw 1.3
set label '' at screen X(0.160), Y(3.252) point pt 4 ps marker_size lc rgb '#332288'
set label "k-NN" at screen X(1.980), Y(3.252)
set arrow from screen X(1.740), Y(3.252) to screen X(1.940), Y(3.252) nohead lc rgb '#882255' lw 1.3
set label '' at screen X(1.840), Y(3.252) point pt 8 ps marker_size lc rgb '#882255'
set label "Nadaraya-Watson" at screen X(0.300), Y(3.387)
set arrow from screen X(0.060), Y(3.387) to screen X(0.260), Y(3.387) nohead lc rgb '#999933' lw 1.3
set label '' at screen X(0.160), Y(3.387) point pt 12 ps marker_size lc rgb '#999933'
set label "linear floor" at screen X(1.980), Y(3.387)
set arrow from screen X(1.740), Y(3.387) to screen X(1.940), Y(3.387) nohead lc rgb '#000000' lw 1 dt (5,4)
plot $panel1_curve1 using 1:3:4 with filledcurves fc rgb '#d55e00' fs transparent solid 0.2 noborder, \
     $panel1_curve2 using 1:3:4 with filledcurves fc rgb '#0072b2' fs transparent solid 0.2 noborder, \
     $panel1_curve3 using 1:3:4 with filledcurves fc rgb '#009e73' fs transparent solid 0.2 noborder, \
     $panel1_curve4 using 1:3:4 with filledcurves fc rgb '#cc79a7' fs transparent solid 0.2 noborder, \
     $panel1_curve5 using 1:3:4 with filledcurves fc rgb '#e69f00' fs transparent solid 0.2 noborder, \
     $panel1_curve6 using 1:3:4 with filledcurves fc rgb '#56b4e9' fs transparent solid 0.2 noborder, \
     $panel1_curve7 using 1:3:4 with filledcurves fc rgb '#332288' fs transparent solid 0.2 noborder, \
     $panel1_curve8 using 1:3:4 with filledcurves fc rgb '#882255' fs transparent solid 0.2 noborder, \
     $panel1_curve9 using 1:3:4 with filledcurves fc rgb '#999933' fs transparent solid 0.2 noborder, \
     $panel1_curve10 using 1:2 with lines lc rgb '#000000' lw 1 dt (5,4), \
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
