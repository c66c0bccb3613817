# Draws cost.svg, cost.pdf and cost.png. Restyle it as you like, and run: gnuplot cost.gp
# The next report overwrites this file, so keep your version under another name.

# Sizes are in inches. X and Y take a distance from the top left corner to the screen's coordinates.
width = 10.200
height = 6.470
X(inches) = inches / width
Y(inches) = 1 - inches / height
typeface = "DejaVu Sans,7"
floor_shade = "#ececec"

# Each row is x, y, and the two ends of y's band.
$panel1_curve1 << END
0.00188685 0.000144273 0.000144273 0.000144273
0.00185758 6.59431e-05 6.59431e-05 6.59431e-05
0.00188659 2.52666e-05 2.52666e-05 2.52666e-05
0.00202832 1.87267e-05 1.87267e-05 1.87267e-05
0.00229262 1.12026e-05 1.12026e-05 1.12026e-05
0.00356912 2.70833e-06 2.70833e-06 2.70833e-06
0.0134438 5.99555e-07 5.99555e-07 5.99555e-07
END
$panel1_curve2 << END
0.0020164 0.00145717 0.00145717 0.00145717
0.00486476 0.000723782 0.000723782 0.000723782
0.0286757 0.0004096 0.0004096 0.0004096
0.110702 0.000260017 0.000260017 0.000260017
0.479532 0.000145346 0.000145346 0.000145346
0.68006 4.84014e-05 4.84014e-05 4.84014e-05
END
$panel1_curve3 << END
0.00683932 0.00052119 0.00052119 0.00052119
0.00847189 0.000279043 0.000279043 0.000279043
0.0401102 0.000174135 0.000174135 0.000174135
0.286631 0.000107583 0.000107583 0.000107583
END
$panel2_curve1 << END
0.00282869 0.000412162 0.000412162 0.000412162
0.0027942 0.000207535 0.000207535 0.000207535
0.0029166 9.39143e-05 9.39143e-05 9.39143e-05
0.00305189 4.51474e-05 4.51474e-05 4.51474e-05
0.00334491 2.44503e-05 2.44503e-05 2.44503e-05
0.00544271 5.84155e-06 5.84155e-06 5.84155e-06
0.0194483 1.21104e-06 1.21104e-06 1.21104e-06
END
$panel2_curve2 << END
0.002133 0.00748974 0.00748974 0.00748974
0.00505085 0.00429476 0.00429476 0.00429476
0.0118293 0.00233808 0.00233808 0.00233808
0.0317555 0.00135604 0.00135604 0.00135604
0.0733534 0.000740752 0.000740752 0.000740752
0.532664 0.000292509 0.000292509 0.000292509
END
$panel2_curve3 << END
0.00707138 0.00161886 0.00161886 0.00161886
0.00860823 0.00100387 0.00100387 0.00100387
0.0415621 0.000627948 0.000627948 0.000627948
0.246115 0.000393 0.000393 0.000393
END
$panel3_curve1 << END
0.00546019 0.00117473 0.00117473 0.00117473
0.00553519 0.000478913 0.000478913 0.000478913
0.00562596 0.000243742 0.000243742 0.000243742
0.00623326 0.000117833 0.000117833 0.000117833
0.00654351 5.74227e-05 5.74227e-05 5.74227e-05
0.0109345 1.4367e-05 1.4367e-05 1.4367e-05
0.0474364 3.52657e-06 3.52657e-06 3.52657e-06
END
$panel3_curve2 << END
0.00225819 0.0349313 0.0349313 0.0349313
0.00548746 0.0226484 0.0226484 0.0226484
0.0124395 0.014796 0.014796 0.014796
0.0338179 0.00979185 0.00979185 0.00979185
0.0720923 0.00657039 0.00657039 0.00657039
0.102077 0.00297277 0.00297277 0.00297277
END
$panel3_curve3 << END
0.00700979 0.00458512 0.00458512 0.00458512
0.0092204 0.00311104 0.00311104 0.00311104
0.042198 0.00218764 0.00218764 0.00218764
0.252401 0.00149442 0.00149442 0.00149442
END
$panel4_curve1 << END
0.0309998 0.0101674 0.0101674 0.0101674
0.0169719 0.00306722 0.00306722 0.00306722
0.0165467 0.00120831 0.00120831 0.00120831
0.0174775 0.000537847 0.000537847 0.000537847
0.020723 0.000255024 0.000255024 0.000255024
0.0372664 6.34162e-05 6.34162e-05 6.34162e-05
0.101788 1.45521e-05 1.45521e-05 1.45521e-05
END
$panel4_curve2 << END
0.00215896 0.0950768 0.0950768 0.0950768
0.00527373 0.0742161 0.0742161 0.0742161
0.0132463 0.0601269 0.0601269 0.0601269
0.0300736 0.0489916 0.0489916 0.0489916
0.0676278 0.0382044 0.0382044 0.0382044
0.113021 0.0248045 0.0248045 0.0248045
END
$panel4_curve3 << END
0.00738333 0.0130245 0.0130245 0.0130245
0.00981873 0.00935403 0.00935403 0.00935403
0.0439173 0.00726652 0.00726652 0.00726652
0.253942 0.00568654 0.00568654 0.00568654
END
$panel5_curve1 << END
0.10652 0.0825935 0.0825935 0.0825935
0.310319 0.0605302 0.0605302 0.0605302
0.23179 0.0164218 0.0164218 0.0164218
0.108734 0.00303048 0.00303048 0.00303048
0.126268 0.00124739 0.00124739 0.00124739
0.179785 0.000272061 0.000272061 0.000272061
0.438646 6.33195e-05 6.33195e-05 6.33195e-05
END
$panel5_curve2 << END
0.00242209 0.170429 0.170429 0.170429
0.00567957 0.143489 0.143489 0.143489
0.0149293 0.123532 0.123532 0.123532
0.0319142 0.109655 0.109655 0.109655
0.0822182 0.0962557 0.0962557 0.0962557
0.175819 0.0745276 0.0745276 0.0745276
END
$panel5_curve3 << END
0.00717021 0.0415821 0.0415821 0.0415821
0.0160589 0.0221817 0.0221817 0.0221817
0.063649 0.0144276 0.0144276 0.0144276
0.305205 0.0112791 0.0112791 0.0112791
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
set label "d = 2" at graph 0.5, screen Y(0.110) center
set label "excess risk" at screen X(0.080), graph 0.5 center rotate by 90
unset logscale x; set xrange [1.466908e-03:8.611741e-01]; set logscale x
set xlabel "seconds for a fit"
set xtics ("" 0.002 1, "" 0.003 1, "" 0.004 1, "" 0.005 1, "" 0.006 1, "" 0.007 1, "" 0.008 1, "" 0.009000000000000001 1, "10⁻²" 0.01 0, "" 0.02 1, "" 0.03 1, "" 0.04 1, "" 0.05 1, "" 0.06 1, "" 0.07 1, "" 0.08 1, "" 0.09 1, "10⁻¹" 0.1 0, "" 0.2 1, "" 0.30000000000000004 1, "" 0.4 1, "" 0.5 1, "" 0.6000000000000001 1, "" 0.7000000000000001 1, "" 0.8 1)
unset logscale y; set yrange [4.389367e-07:1.990390e-03]; set logscale y
set ylabel ""
set ytics ("" 5e-07 1, "" 6e-07 1, "" 7e-07 1, "" 8e-07 1, "" 9e-07 1, "10⁻⁶" 1e-06 0, "" 2e-06 1, "" 3e-06 1, "" 4e-06 1, "" 4.9999999999999996e-06 1, "" 6e-06 1, "" 7e-06 1, "" 8e-06 1, "" 9e-06 1, "10⁻⁵" 1e-05 0, "" 2e-05 1, "" 3.0000000000000004e-05 1, "" 4e-05 1, "" 5e-05 1, "" 6.000000000000001e-05 1, "" 7.000000000000001e-05 1, "" 8e-05 1, "" 9e-05 1, "10⁻⁴" 0.0001 0, "" 0.0002 1, "" 0.00030000000000000003 1, "" 0.0004 1, "" 0.0005 1, "" 0.0006000000000000001 1, "" 0.0007 1, "" 0.0008 1, "" 0.0009000000000000001 1, "10⁻³" 0.001 0)
set label "student" at screen X(0.300), Y(2.982)
set arrow from screen X(0.060), Y(2.982) to screen X(0.260), Y(2.982) nohead lc rgb '#d55e00' lw 1.3
set label '' at screen X(0.160), Y(2.982) point pt 7 ps marker_size lc rgb '#d55e00'
set label "k-NN" at screen X(1.980), Y(2.982)
set arrow from screen X(1.740), Y(2.982) to screen X(1.940), Y(2.982) nohead lc rgb '#0072b2' lw 1.3
set label '' at screen X(1.840), Y(2.982) point pt 5 ps marker_size lc rgb '#0072b2'
set label "NTK ridge" at screen X(0.300), Y(3.117)
set arrow from screen X(0.060), Y(3.117) to screen X(0.260), Y(3.117) nohead lc rgb '#009e73' lw 1.3
set label '' at screen X(0.160), Y(3.117) point pt 9 ps marker_size lc rgb '#009e73'
plot $panel1_curve1 using 1:3:4 with filledcurves fc rgb '#d55e00' fs transparent solid 0.2 noborder, \
     $panel1_curve2 using 1:3:4 with filledcurves fc rgb '#0072b2' fs transparent solid 0.2 noborder, \
     $panel1_curve3 using 1:3:4 with filledcurves fc rgb '#009e73' fs transparent solid 0.2 noborder, \
     $panel1_curve3 using 1:2 with linespoints lc rgb '#009e73' lw 1.3 pt 9 ps marker_size, \
     $panel1_curve2 using 1:2 with linespoints lc rgb '#0072b2' lw 1.3 pt 5 ps marker_size, \
     $panel1_curve1 using 1:2 with linespoints lc rgb '#d55e00' lw 1.3 pt 7 ps marker_size

unset label; unset arrow; unset object
set lmargin at screen X(3.920); set rmargin at screen X(6.700)
set tmargin at screen Y(0.215); set bmargin at screen Y(2.515)
set label "d = 3" at graph 0.5, screen Y(0.110) center
set label "excess risk" at screen X(3.480), graph 0.5 center rotate by 90
unset logscale x; set xrange [1.710379e-03:6.642813e-01]; set logscale x
set xlabel "seconds for a fit"
set xtics ("" 0.002 1, "" 0.003 1, "" 0.004 1, "" 0.005 1, "" 0.006 1, "" 0.007 1, "" 0.008 1, "" 0.009000000000000001 1, "10⁻²" 0.01 0, "" 0.02 1, "" 0.03 1, "" 0.04 1, "" 0.05 1, "" 0.06 1, "" 0.07 1, "" 0.08 1, "" 0.09 1, "10⁻¹" 0.1 0, "" 0.2 1, "" 0.30000000000000004 1, "" 0.4 1, "" 0.5 1, "" 0.6000000000000001 1)
unset logscale y; set yrange [8.540984e-07:1.061987e-02]; set logscale y
set ylabel ""
set ytics ("" 9e-07 1, "10⁻⁶" 1e-06 0, "" 2e-06 1, "" 3e-06 1, "" 4e-06 1, "" 4.9999999999999996e-06 1, "" 6e-06 1, "" 7e-06 1, "" 8e-06 1, "" 9e-06 1, "10⁻⁵" 1e-05 0, "" 2e-05 1, "" 3.0000000000000004e-05 1, "" 4e-05 1, "" 5e-05 1, "" 6.000000000000001e-05 1, "" 7.000000000000001e-05 1, "" 8e-05 1, "" 9e-05 1, "10⁻⁴" 0.0001 0, "" 0.0002 1, "" 0.00030000000000000003 1, "" 0.0004 1, "" 0.0005 1, "" 0.0006000000000000001 1, "" 0.0007 1, "" 0.0008 1, "" 0.0009000000000000001 1, "10⁻³" 0.001 0, "" 0.002 1, "" 0.003 1, "" 0.004 1, "" 0.005 1, "" 0.006 1, "" 0.007 1, "" 0.008 1, "" 0.009000000000000001 1, "10⁻²" 0.01 0)
set label "student" at screen X(3.700), Y(2.982)
set arrow from screen X(3.460), Y(2.982) to screen X(3.660), Y(2.982) nohead lc rgb '#d55e00' lw 1.3
set label '' at screen X(3.560), Y(2.982) point pt 7 ps marker_size lc rgb '#d55e00'
set label "k-NN" at screen X(5.380), Y(2.982)
set arrow from screen X(5.140), Y(2.982) to screen X(5.340), Y(2.982) nohead lc rgb '#0072b2' lw 1.3
set label '' at screen X(5.240), Y(2.982) point pt 5 ps marker_size lc rgb '#0072b2'
set label "NTK ridge" at screen X(3.700), Y(3.117)
set arrow from screen X(3.460), Y(3.117) to screen X(3.660), Y(3.117) nohead lc rgb '#009e73' lw 1.3
set label '' at screen X(3.560), Y(3.117) point pt 9 ps marker_size lc rgb '#009e73'
plot $panel2_curve1 using 1:3:4 with filledcurves fc rgb '#d55e00' fs transparent solid 0.2 noborder, \
     $panel2_curve2 using 1:3:4 with filledcurves fc rgb '#0072b2' fs transparent solid 0.2 noborder, \
     $panel2_curve3 using 1:3:4 with filledcurves fc rgb '#009e73' fs transparent solid 0.2 noborder, \
     $panel2_curve3 using 1:2 with linespoints lc rgb '#009e73' lw 1.3 pt 9 ps marker_size, \
     $panel2_curve2 using 1:2 with linespoints lc rgb '#0072b2' lw 1.3 pt 5 ps marker_size, \
     $panel2_curve1 using 1:2 with linespoints lc rgb '#d55e00' lw 1.3 pt 7 ps marker_size

unset label; unset arrow; unset object
set lmargin at screen X(7.320); set rmargin at screen X(10.100)
set tmargin at screen Y(0.215); set bmargin at screen Y(2.515)
set label "d = 5" at graph 0.5, screen Y(0.110) center
set label "excess risk" at screen X(6.880), graph 0.5 center rotate by 90
unset logscale x; set xrange [1.869934e-03:3.048064e-01]; set logscale x
set xlabel "seconds for a fit"
set xtics ("" 0.002 1, "" 0.003 1, "" 0.004 1, "" 0.005 1, "" 0.006 1, "" 0.007 1, "" 0.008 1, "" 0.009000000000000001 1, "10⁻²" 0.01 0, "" 0.02 1, "" 0.03 1, "" 0.04 1, "" 0.05 1, "" 0.06 1, "" 0.07 1, "" 0.08 1, "" 0.09 1, "10⁻¹" 0.1 0, "" 0.2 1, "" 0.30000000000000004 1)
unset logscale y; set yrange [2.440722e-06:5.047185e-02]; set logscale y
set ylabel ""
set ytics ("" 3e-06 1, "" 4e-06 1, "" 4.9999999999999996e-06 1, "" 6e-06 1, "" 7e-06 1, "" 8e-06 1, "" 9e-06 1, "10⁻⁵" 1e-05 0, "" 2e-05 1, "" 3.0000000000000004e-05 1, "" 4e-05 1, "" 5e-05 1, "" 6.000000000000001e-05 1, "" 7.000000000000001e-05 1, "" 8e-05 1, "" 9e-05 1, "10⁻⁴" 0.0001 0, "" 0.0002 1, "" 0.00030000000000000003 1, "" 0.0004 1, "" 0.0005 1, "" 0.0006000000000000001 1, "" 0.0007 1, "" 0.0008 1, "" 0.0009000000000000001 1, "10⁻³" 0.001 0, "" 0.002 1, "" 0.003 1, "" 0.004 1, "" 0.005 1, "" 0.006 1, "" 0.007 1, "" 0.008 1, "" 0.009000000000000001 1, "10⁻²" 0.01 0, "" 0.02 1, "" 0.03 1, "" 0.04 1, "" 0.05 1)
set label "student" at screen X(7.100), Y(2.982)
set arrow from screen X(6.860), Y(2.982) to screen X(7.060), Y(2.982) nohead lc rgb '#d55e00' lw 1.3
set label '' at screen X(6.960), Y(2.982) point pt 7 ps marker_size lc rgb '#d55e00'
set label "k-NN" at screen X(8.780), Y(2.982)
set arrow from screen X(8.540), Y(2.982) to screen X(8.740), Y(2.982) nohead lc rgb '#0072b2' lw 1.3
set label '' at screen X(8.640), Y(2.982) point pt 5 ps marker_size lc rgb '#0072b2'
set label "NTK ridge" at screen X(7.100), Y(3.117)
set arrow from screen X(6.860), Y(3.117) to screen X(7.060), Y(3.117) nohead lc rgb '#009e73' lw 1.3
set label '' at screen X(6.960), Y(3.117) point pt 9 ps marker_size lc rgb '#009e73'
plot $panel3_curve1 using 1:3:4 with filledcurves fc rgb '#d55e00' fs transparent solid 0.2 noborder, \
     $panel3_curve2 using 1:3:4 with filledcurves fc rgb '#0072b2' fs transparent solid 0.2 noborder, \
     $panel3_curve3 using 1:3:4 with filledcurves fc rgb '#009e73' fs transparent solid 0.2 noborder, \
     $panel3_curve3 using 1:2 with linespoints lc rgb '#009e73' lw 1.3 pt 9 ps marker_size, \
     $panel3_curve2 using 1:2 with linespoints lc rgb '#0072b2' lw 1.3 pt 5 ps marker_size, \
     $panel3_curve1 using 1:2 with linespoints lc rgb '#d55e00' lw 1.3 pt 7 ps marker_size

unset label; unset arrow; unset object
set lmargin at screen X(0.520); set rmargin at screen X(3.300)
set tmargin at screen Y(3.450); set bmargin at screen Y(5.750)
set label "d = 10" at graph 0.5, screen Y(3.345) center
set label "excess risk" at screen X(0.080), graph 0.5 center rotate by 90
unset logscale x; set xrange [1.784124e-03:3.072944e-01]; set logscale x
set xlabel "seconds for a fit"
set xtics ("" 0.002 1, "" 0.003 1, "" 0.004 1, "" 0.005 1, "" 0.006 1, "" 0.007 1, "" 0.008 1, "" 0.009000000000000001 1, "10⁻²" 0.01 0, "" 0.02 1, "" 0.03 1, "" 0.04 1, "" 0.05 1, "" 0.06 1, "" 0.07 1, "" 0.08 1, "" 0.09 1, "10⁻¹" 0.1 0, "" 0.2 1, "" 0.30000000000000004 1)
unset logscale y; set yrange [1.024046e-05:1.351079e-01]; set logscale y
set ylabel ""
set ytics ("" 2e-05 1, "" 3.0000000000000004e-05 1, "" 4e-05 1, "" 5e-05 1, "" 6.000000000000001e-05 1, "" 7.000000000000001e-05 1, "" 8e-05 1, "" 9e-05 1, "10⁻⁴" 0.0001 0, "" 0.0002 1, "" 0.00030000000000000003 1, "" 0.0004 1, "" 0.0005 1, "" 0.0006000000000000001 1, "" 0.0007 1, "" 0.0008 1, "" 0.0009000000000000001 1, "10⁻³" 0.001 0, "" 0.002 1, "" 0.003 1, "" 0.004 1, "" 0.005 1, "" 0.006 1, "" 0.007 1, "" 0.008 1, "" 0.009000000000000001 1, "10⁻²" 0.01 0, "" 0.02 1, "" 0.03 1, "" 0.04 1, "" 0.05 1, "" 0.06 1, "" 0.07 1, "" 0.08 1, "" 0.09 1, "10⁻¹" 0.1 0)
set label "student" at screen X(0.300), Y(6.217)
set arrow from screen X(0.060), Y(6.217) to screen X(0.260), Y(6.217) nohead lc rgb '#d55e00' lw 1.3
set label '' at screen X(0.160), Y(6.217) point pt 7 ps marker_size lc rgb '#d55e00'
set label "k-NN" at screen X(1.980), Y(6.217)
set arrow from screen X(1.740), Y(6.217) to screen X(1.940), Y(6.217) nohead lc rgb '#0072b2' lw 1.3
set label '' at screen X(1.840), Y(6.217) point pt 5 ps marker_size lc rgb '#0072b2'
set label "NTK ridge" at screen X(0.300), Y(6.352)
set arrow from screen X(0.060), Y(6.352) to screen X(0.260), Y(6.352) nohead lc rgb '#009e73' lw 1.3
set label '' at screen X(0.160), Y(6.352) point pt 9 ps marker_size lc rgb '#009e73'
plot $panel4_curve1 using 1:3:4 with filledcurves fc rgb '#d55e00' fs transparent solid 0.2 noborder, \
     $panel4_curve2 using 1:3:4 with filledcurves fc rgb '#0072b2' fs transparent solid 0.2 noborder, \
     $panel4_curve3 using 1:3:4 with filledcurves fc rgb '#009e73' fs transparent solid 0.2 noborder, \
     $panel4_curve3 using 1:2 with linespoints lc rgb '#009e73' lw 1.3 pt 9 ps marker_size, \
     $panel4_curve2 using 1:2 with linespoints lc rgb '#0072b2' lw 1.3 pt 5 ps marker_size, \
     $panel4_curve1 using 1:2 with linespoints lc rgb '#d55e00' lw 1.3 pt 7 ps marker_size

unset label; unset arrow; unset object
set lmargin at screen X(3.920); set rmargin at screen X(6.700)
set tmargin at screen Y(3.450); set bmargin at screen Y(5.750)
set label "d = 20" at graph 0.5, screen Y(3.345) center
set label "excess risk" at screen X(3.480), graph 0.5 center rotate by 90
unset logscale x; set xrange [1.967311e-03:5.400471e-01]; set logscale x
set xlabel "seconds for a fit"
set xtics ("" 0.002 1, "" 0.003 1, "" 0.004 1, "" 0.005 1, "" 0.006 1, "" 0.007 1, "" 0.008 1, "" 0.009000000000000001 1, "10⁻²" 0.01 0, "" 0.02 1, "" 0.03 1, "" 0.04 1, "" 0.05 1, "" 0.06 1, "" 0.07 1, "" 0.08 1, "" 0.09 1, "10⁻¹" 0.1 0, "" 0.2 1, "" 0.30000000000000004 1, "" 0.4 1, "" 0.5 1)
unset logscale y; set yrange [4.616760e-05:2.337455e-01]; set logscale y
set ylabel ""
set ytics ("" 5e-05 1, "" 6.000000000000001e-05 1, "" 7.000000000000001e-05 1, "" 8e-05 1, "" 9e-05 1, "10⁻⁴" 0.0001 0, "" 0.0002 1, "" 0.00030000000000000003 1, "" 0.0004 1, "" 0.0005 1, "" 0.0006000000000000001 1, "" 0.0007 1, "" 0.0008 1, "" 0.0009000000000000001 1, "10⁻³" 0.001 0, "" 0.002 1, "" 0.003 1, "" 0.004 1, "" 0.005 1, "" 0.006 1, "" 0.007 1, "" 0.008 1, "" 0.009000000000000001 1, "10⁻²" 0.01 0, "" 0.02 1, "" 0.03 1, "" 0.04 1, "" 0.05 1, "" 0.06 1, "" 0.07 1, "" 0.08 1, "" 0.09 1, "10⁻¹" 0.1 0, "" 0.2 1)
set label "student" at screen X(3.700), Y(6.217)
set arrow from screen X(3.460), Y(6.217) to screen X(3.660), Y(6.217) nohead lc rgb '#d55e00' lw 1.3
set label '' at screen X(3.560), Y(6.217) point pt 7 ps marker_size lc rgb '#d55e00'
set label "k-NN" at screen X(5.380), Y(6.217)
set arrow from screen X(5.140), Y(6.217) to screen X(5.340), Y(6.217) nohead lc rgb '#0072b2' lw 1.3
set label '' at screen X(5.240), Y(6.217) point pt 5 ps marker_size lc rgb '#0072b2'
set label "NTK ridge" at screen X(3.700), Y(6.352)
set arrow from screen X(3.460), Y(6.352) to screen X(3.660), Y(6.352) nohead lc rgb '#009e73' lw 1.3
set label '' at screen X(3.560), Y(6.352) point pt 9 ps marker_size lc rgb '#009e73'
plot $panel5_curve1 using 1:3:4 with filledcurves fc rgb '#d55e00' fs transparent solid 0.2 noborder, \
     $panel5_curve2 using 1:3:4 with filledcurves fc rgb '#0072b2' fs transparent solid 0.2 noborder, \
     $panel5_curve3 using 1:3:4 with filledcurves fc rgb '#009e73' fs transparent solid 0.2 noborder, \
     $panel5_curve3 using 1:2 with linespoints lc rgb '#009e73' lw 1.3 pt 9 ps marker_size, \
     $panel5_curve2 using 1:2 with linespoints lc rgb '#0072b2' lw 1.3 pt 5 ps marker_size, \
     $panel5_curve1 using 1:2 with linespoints lc rgb '#d55e00' lw 1.3 pt 7 ps marker_size

unset multiplot
unset output
}
