# Draws risk.svg, risk.pdf and risk.png. Restyle it as you like, and run: gnuplot risk.gp
# The next report overwrites this file, so keep your version under another name.

# Sizes are in inches. X and Y take a distance from the top left corner to the screen's coordinates.
width = 6.800
height = 6.740
X(inches) = inches / width
Y(inches) = 1 - inches / height
typeface = "DejaVu Sans,7"
floor_shade = "#ececec"

# Each row is x, y, and the two ends of y's band.
$panel1_curve1 << END
1 0.209003 0.0935639 0.466869
2 0.0245157 0.0137999 0.0435525
3 0.0052315 0.00385032 0.00710813
4 0.00397769 0.00295375 0.00535658
6 0.00181329 0.0014344 0.00229227
10 0.0012699 0.00102666 0.00157078
20 0.000572754 0.000469949 0.00069805
40 0.000264519 0.000207052 0.000337935
END
$panel1_curve2 << END
1 0.0530851 0.000152713 0.0530851
2 0.0145335 0.000152713 0.0145335
3 0.00870703 0.000152713 0.00870703
4 0.00646574 0.000152713 0.00646574
6 0.00448171 0.000152713 0.00448171
10 0.00296622 0.000152713 0.00296622
20 0.00176865 0.000152713 0.00176865
40 0.00108361 0.000152713 0.00108361
END
$panel1_curve3 << END
1 0.01 0.01 0.01
2 0.005 0.005 0.005
3 0.00333333 0.00333333 0.00333333
4 0.0025 0.0025 0.0025
6 0.00166667 0.00166667 0.00166667
10 0.001 0.001 0.001
20 0.0005 0.0005 0.0005
40 0.00025 0.00025 0.00025
END
$panel1_curve4 << END
1.053 0.000931469 0.000931469 0.000931469
2.33601 0.000566096 0.000566096 0.000566096
END
$panel1_curve5 << END
1.053 0.000727919 0.000727919 0.000727919
2.33601 0.000328124 0.000328124 0.000328124
END
$panel2_curve1 << END
1 0.111611 0.0822318 0.151486
2 0.0136584 0.0105799 0.0176327
3 0.0078406 0.00492167 0.0124907
4 0.00368636 0.00317671 0.00427778
6 0.00234139 0.00190581 0.00287651
10 0.0011981 0.00104541 0.0013731
20 0.00049803 0.000442546 0.00056047
40 0.000256324 0.000225968 0.000290758
END
$panel2_curve2 << END
1 0.0350511 0.000174178 0.0350511
2 0.0140985 0.000174178 0.0140985
3 0.00978844 0.000174178 0.00978844
4 0.00790097 0.000174178 0.00790097
6 0.00605601 0.000174178 0.00605601
10 0.00446647 0.000174178 0.00446647
20 0.00303145 0.000174178 0.00303145
40 0.00210289 0.000174178 0.00210289
END
$panel2_curve3 << END
1 0.01 0.01 0.01
2 0.005 0.005 0.005
3 0.00333333 0.00333333 0.00333333
4 0.0025 0.0025 0.0025
6 0.00166667 0.00166667 0.00166667
10 0.001 0.001 0.001
20 0.0005 0.0005 0.0005
40 0.00025 0.00025 0.00025
END
$panel2_curve4 << END
1.053 0.000817577 0.000817577 0.000817577
2.33601 0.000513652 0.000513652 0.000513652
END
$panel2_curve5 << END
1.053 0.000662149 0.000662149 0.000662149
2.33601 0.000298477 0.000298477 0.000298477
END
$panel3_curve1 << END
1 0.08213 0.0725768 0.0929406
2 0.0207446 0.0176503 0.0243815
3 0.00712744 0.00646553 0.00785712
4 0.00439422 0.00405341 0.00476369
6 0.00242011 0.00220738 0.00265335
10 0.00127265 0.00116497 0.00139029
20 0.000547463 0.000514703 0.000582307
40 0.000261794 0.000242595 0.000282511
END
$panel3_curve2 << END
1 0.0279483 0.000191227 0.0279483
2 0.0150781 0.000191227 0.0150781
3 0.0118449 0.000191227 0.0118449
4 0.0103339 0.000191227 0.0103339
6 0.00878076 0.000191227 0.00878076
10 0.00730988 0.000191227 0.00730988
20 0.00569381 0.000191227 0.00569381
40 0.0043887 0.000191227 0.0043887
END
$panel3_curve3 << END
1 0.01 0.01 0.01
2 0.005 0.005 0.005
3 0.00333333 0.00333333 0.00333333
4 0.0025 0.0025 0.0025
6 0.00166667 0.00166667 0.00166667
10 0.001 0.001 0.001
20 0.0005 0.0005 0.0005
40 0.00025 0.00025 0.00025
END
$panel3_curve4 << END
1.053 0.000785863 0.000785863 0.000785863
2.33601 0.000508856 0.000508856 0.000508856
END
$panel3_curve5 << END
1.053 0.000648108 0.000648108 0.000648108
2.33601 0.000292148 0.000292148 0.000292148
END
$panel4_curve1 << END
1 0.0813746 0.0767207 0.0863108
2 0.0315901 0.0295501 0.033771
3 0.00890819 0.00778097 0.0101987
4 0.00433772 0.00418327 0.00449787
6 0.00240208 0.00232034 0.0024867
10 0.00127209 0.00123079 0.00131477
20 0.000571725 0.000551065 0.000593159
40 0.000279865 0.000270551 0.000289498
END
$panel4_curve2 << END
1 0.026758 0.000197886 0.026758
2 0.0163082 0.000197886 0.0163082
3 0.0135252 0.000197886 0.0135252
4 0.012234 0.000197886 0.012234
6 0.0109541 0.000197886 0.0109541
10 0.00981951 0.000197886 0.00981951
20 0.00857927 0.000197886 0.00857927
40 0.00732584 0.000197886 0.00732584
END
$panel4_curve3 << END
1 0.01 0.01 0.01
2 0.005 0.005 0.005
3 0.00333333 0.00333333 0.00333333
4 0.0025 0.0025 0.0025
6 0.00166667 0.00166667 0.00166667
10 0.001 0.001 0.001
20 0.0005 0.0005 0.0005
40 0.00025 0.00025 0.00025
END
$panel4_curve4 << END
1.053 0.000793366 0.000793366 0.000793366
2.33601 0.000522651 0.000522651 0.000522651
END
$panel4_curve5 << END
1.053 0.000656505 0.000656505 0.000656505
2.33601 0.000295933 0.000295933 0.000295933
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
set xlabel offset 0, 0.7

unset label; unset arrow; unset object
set lmargin at screen X(0.520); set rmargin at screen X(3.300)
set tmargin at screen Y(0.215); set bmargin at screen Y(2.515)
set label "d = 3" at graph 0.5, screen Y(0.110) center
set label "excess risk" at screen X(0.080), graph 0.5 center rotate by 90
unset logscale x; set xrange [8.628148e-01:4.635989e+01]; set logscale x
set xlabel "n / (m d)"
set xtics ("" 0.9 1, "1" 1 0, "2" 2 0, "" 3 1, "" 4 1, "5" 5 0, "" 6 1, "" 7 1, "" 8 1, "" 9 1, "10" 10 0, "20" 20 0, "" 30 1, "" 40 1)
unset logscale y; set yrange [1.527131e-04:5.667422e-01]; set logscale y
set ylabel ""
set ytics ("" 0.0002 1, "" 0.00030000000000000003 1, "" 0.0004 1, "" 0.0005 1, "" 0.0006000000000000001 1, "" 0.0007 1, "" 0.0008 1, "" 0.0009000000000000001 1, "10⁻³" 0.001 0, "" 0.002 1, "" 0.003 1, "" 0.004 1, "" 0.005 1, "" 0.006 1, "" 0.007 1, "" 0.008 1, "" 0.009000000000000001 1, "10⁻²" 0.01 0, "" 0.02 1, "" 0.03 1, "" 0.04 1, "" 0.05 1, "" 0.06 1, "" 0.07 1, "" 0.08 1, "" 0.09 1, "10⁻¹" 0.1 0, "" 0.2 1, "" 0.30000000000000004 1, "" 0.4 1, "" 0.5 1)
set label "student (α = 1.04)" at screen X(0.300), Y(2.982)
set arrow from screen X(0.060), Y(2.982) to screen X(0.260), Y(2.982) nohead lc rgb '#d55e00' lw 1.3
set label '' at screen X(0.160), Y(2.982) point pt 7 ps marker_size lc rgb '#d55e00'
set label "linear floor" at screen X(1.980), Y(2.982)
set arrow from screen X(1.740), Y(2.982) to screen X(1.940), Y(2.982) nohead lc rgb '#666666' lw 0.8
set object rect from screen X(1.740), Y(2.982) to screen X(1.940), Y(3.032) noclip fc rgb floor_shade fs solid noborder
set label "parametric limit v²md/n" at screen X(0.300), Y(3.117)
set arrow from screen X(0.060), Y(3.117) to screen X(0.260), Y(3.117) nohead lc rgb '#000000' lw 1.3 dt (1,4)
set label "Risk ∝ 1/nᵅ. Bands: 95% intervals." at screen X(0.060), Y(3.252) tc rgb '#555555'
set label "slope −0.62 (Thm 4.1)" at 2.336005e+00, 5.660961e-04 offset 0.4, 0 front tc rgb '#555555'
set label "slope −1 (Thm 4.6)" at 2.336005e+00, 3.281240e-04 offset 0.4, 0 front tc rgb '#555555'
plot $panel1_curve2 using 1:3:4 with filledcurves fc rgb floor_shade fs solid noborder, \
     $panel1_curve1 using 1:3:4 with filledcurves fc rgb '#d55e00' fs transparent solid 0.2 noborder, \
     $panel1_curve5 using 1:2 with lines lc rgb '#666666' lw 0.8, \
     $panel1_curve4 using 1:2 with lines lc rgb '#666666' lw 0.8, \
     $panel1_curve3 using 1:2 with lines lc rgb '#000000' lw 1.3 dt (1,4), \
     $panel1_curve2 using 1:2 with lines lc rgb '#666666' lw 0.8, \
     $panel1_curve1 using 1:2 with linespoints lc rgb '#d55e00' lw 1.3 pt 7 ps marker_size

unset label; unset arrow; unset object
set lmargin at screen X(3.920); set rmargin at screen X(6.700)
set tmargin at screen Y(0.215); set bmargin at screen Y(2.515)
set label "d = 5" at graph 0.5, screen Y(0.110) center
set label "excess risk" at screen X(3.480), graph 0.5 center rotate by 90
unset logscale x; set xrange [8.628148e-01:4.635989e+01]; set logscale x
set xlabel "n / (m d)"
set xtics ("" 0.9 1, "1" 1 0, "2" 2 0, "" 3 1, "" 4 1, "5" 5 0, "" 6 1, "" 7 1, "" 8 1, "" 9 1, "10" 10 0, "20" 20 0, "" 30 1, "" 40 1)
unset logscale y; set yrange [1.741783e-04:1.965281e-01]; set logscale y
set ylabel ""
set ytics ("" 0.0002 1, "" 0.00030000000000000003 1, "" 0.0004 1, "" 0.0005 1, "" 0.0006000000000000001 1, "" 0.0007 1, "" 0.0008 1, "" 0.0009000000000000001 1, "10⁻³" 0.001 0, "" 0.002 1, "" 0.003 1, "" 0.004 1, "" 0.005 1, "" 0.006 1, "" 0.007 1, "" 0.008 1, "" 0.009000000000000001 1, "10⁻²" 0.01 0, "" 0.02 1, "" 0.03 1, "" 0.04 1, "" 0.05 1, "" 0.06 1, "" 0.07 1, "" 0.08 1, "" 0.09 1, "10⁻¹" 0.1 0)
set label "student (α = 1.17)" at screen X(3.700), Y(2.982)
set arrow from screen X(3.460), Y(2.982) to screen X(3.660), Y(2.982) nohead lc rgb '#d55e00' lw 1.3
set label '' at screen X(3.560), Y(2.982) point pt 7 ps marker_size lc rgb '#d55e00'
set label "linear floor" at screen X(5.380), Y(2.982)
set arrow from screen X(5.140), Y(2.982) to screen X(5.340), Y(2.982) nohead lc rgb '#666666' lw 0.8
set object rect from screen X(5.140), Y(2.982) to screen X(5.340), Y(3.032) noclip fc rgb floor_shade fs solid noborder
set label "parametric limit v²md/n" at screen X(3.700), Y(3.117)
set arrow from screen X(3.460), Y(3.117) to screen X(3.660), Y(3.117) nohead lc rgb '#000000' lw 1.3 dt (1,4)
set label "Risk ∝ 1/nᵅ. Bands: 95% intervals." at screen X(3.460), Y(3.252) tc rgb '#555555'
set label "slope −0.58 (Thm 4.1)" at 2.336005e+00, 5.136523e-04 offset 0.4, 0 front tc rgb '#555555'
set label "slope −1 (Thm 4.6)" at 2.336005e+00, 2.984771e-04 offset 0.4, 0 front tc rgb '#555555'
plot $panel2_curve2 using 1:3:4 with filledcurves fc rgb floor_shade fs solid noborder, \
     $panel2_curve1 using 1:3:4 with filledcurves fc rgb '#d55e00' fs transparent solid 0.2 noborder, \
     $panel2_curve5 using 1:2 with lines lc rgb '#666666' lw 0.8, \
     $panel2_curve4 using 1:2 with lines lc rgb '#666666' lw 0.8, \
     $panel2_curve3 using 1:2 with lines lc rgb '#000000' lw 1.3 dt (1,4), \
     $panel2_curve2 using 1:2 with lines lc rgb '#666666' lw 0.8, \
     $panel2_curve1 using 1:2 with linespoints lc rgb '#d55e00' lw 1.3 pt 7 ps marker_size

unset label; unset arrow; unset object
set lmargin at screen X(0.520); set rmargin at screen X(3.300)
set tmargin at screen Y(3.585); set bmargin at screen Y(5.885)
set label "d = 10" at graph 0.5, screen Y(3.480) center
set label "excess risk" at screen X(0.080), graph 0.5 center rotate by 90
unset logscale x; set xrange [8.628148e-01:4.635989e+01]; set logscale x
set xlabel "n / (m d)"
set xtics ("" 0.9 1, "1" 1 0, "2" 2 0, "" 3 1, "" 4 1, "5" 5 0, "" 6 1, "" 7 1, "" 8 1, "" 9 1, "10" 10 0, "20" 20 0, "" 30 1, "" 40 1)
unset logscale y; set yrange [1.912271e-04:1.179067e-01]; set logscale y
set ylabel ""
set ytics ("" 0.0002 1, "" 0.00030000000000000003 1, "" 0.0004 1, "" 0.0005 1, "" 0.0006000000000000001 1, "" 0.0007 1, "" 0.0008 1, "" 0.0009000000000000001 1, "10⁻³" 0.001 0, "" 0.002 1, "" 0.003 1, "" 0.004 1, "" 0.005 1, "" 0.006 1, "" 0.007 1, "" 0.008 1, "" 0.009000000000000001 1, "10⁻²" 0.01 0, "" 0.02 1, "" 0.03 1, "" 0.04 1, "" 0.05 1, "" 0.06 1, "" 0.07 1, "" 0.08 1, "" 0.09 1, "10⁻¹" 0.1 0)
set label "student (α = 1.17)" at screen X(0.300), Y(6.353)
set arrow from screen X(0.060), Y(6.353) to screen X(0.260), Y(6.353) nohead lc rgb '#d55e00' lw 1.3
set label '' at screen X(0.160), Y(6.353) point pt 7 ps marker_size lc rgb '#d55e00'
set label "linear floor" at screen X(1.980), Y(6.353)
set arrow from screen X(1.740), Y(6.353) to screen X(1.940), Y(6.353) nohead lc rgb '#666666' lw 0.8
set object rect from screen X(1.740), Y(6.353) to screen X(1.940), Y(6.402) noclip fc rgb floor_shade fs solid noborder
set label "parametric limit v²md/n" at screen X(0.300), Y(6.487)
set arrow from screen X(0.060), Y(6.487) to screen X(0.260), Y(6.487) nohead lc rgb '#000000' lw 1.3 dt (1,4)
set label "Risk ∝ 1/nᵅ. Bands: 95% intervals." at screen X(0.060), Y(6.623) tc rgb '#555555'
set label "slope −0.55 (Thm 4.1)" at 2.336005e+00, 5.088564e-04 offset 0.4, 0 front tc rgb '#555555'
set label "slope −1 (Thm 4.6)" at 2.336005e+00, 2.921477e-04 offset 0.4, 0 front tc rgb '#555555'
plot $panel3_curve2 using 1:3:4 with filledcurves fc rgb floor_shade fs solid noborder, \
     $panel3_curve1 using 1:3:4 with filledcurves fc rgb '#d55e00' fs transparent solid 0.2 noborder, \
     $panel3_curve5 using 1:2 with lines lc rgb '#666666' lw 0.8, \
     $panel3_curve4 using 1:2 with lines lc rgb '#666666' lw 0.8, \
     $panel3_curve3 using 1:2 with lines lc rgb '#000000' lw 1.3 dt (1,4), \
     $panel3_curve2 using 1:2 with lines lc rgb '#666666' lw 0.8, \
     $panel3_curve1 using 1:2 with linespoints lc rgb '#d55e00' lw 1.3 pt 7 ps marker_size

unset label; unset arrow; unset object
set lmargin at screen X(3.920); set rmargin at screen X(6.700)
set tmargin at screen Y(3.585); set bmargin at screen Y(5.885)
set label "d = 20" at graph 0.5, screen Y(3.480) center
set label "excess risk" at screen X(3.480), graph 0.5 center rotate by 90
unset logscale x; set xrange [8.628148e-01:4.635989e+01]; set logscale x
set xlabel "n / (m d)"
set xtics ("" 0.9 1, "1" 1 0, "2" 2 0, "" 3 1, "" 4 1, "5" 5 0, "" 6 1, "" 7 1, "" 8 1, "" 9 1, "10" 10 0, "20" 20 0, "" 30 1, "" 40 1)
unset logscale y; set yrange [1.978860e-04:1.090411e-01]; set logscale y
set ylabel ""
set ytics ("" 0.0002 1, "" 0.00030000000000000003 1, "" 0.0004 1, "" 0.0005 1, "" 0.0006000000000000001 1, "" 0.0007 1, "" 0.0008 1, "" 0.0009000000000000001 1, "10⁻³" 0.001 0, "" 0.002 1, "" 0.003 1, "" 0.004 1, "" 0.005 1, "" 0.006 1, "" 0.007 1, "" 0.008 1, "" 0.009000000000000001 1, "10⁻²" 0.01 0, "" 0.02 1, "" 0.03 1, "" 0.04 1, "" 0.05 1, "" 0.06 1, "" 0.07 1, "" 0.08 1, "" 0.09 1, "10⁻¹" 0.1 0)
set label "student (α = 1.13)" at screen X(3.700), Y(6.353)
set arrow from screen X(3.460), Y(6.353) to screen X(3.660), Y(6.353) nohead lc rgb '#d55e00' lw 1.3
set label '' at screen X(3.560), Y(6.353) point pt 7 ps marker_size lc rgb '#d55e00'
set label "linear floor" at screen X(5.380), Y(6.353)
set arrow from screen X(5.140), Y(6.353) to screen X(5.340), Y(6.353) nohead lc rgb '#666666' lw 0.8
set object rect from screen X(5.140), Y(6.353) to screen X(5.340), Y(6.402) noclip fc rgb floor_shade fs solid noborder
set label "parametric limit v²md/n" at screen X(3.700), Y(6.487)
set arrow from screen X(3.460), Y(6.487) to screen X(3.660), Y(6.487) nohead lc rgb '#000000' lw 1.3 dt (1,4)
set label "Risk ∝ 1/nᵅ. Bands: 95% intervals." at screen X(3.460), Y(6.623) tc rgb '#555555'
set label "slope −0.52 (Thm 4.1)" at 2.336005e+00, 5.226511e-04 offset 0.4, 0 front tc rgb '#555555'
set label "slope −1 (Thm 4.6)" at 2.336005e+00, 2.959329e-04 offset 0.4, 0 front tc rgb '#555555'
plot $panel4_curve2 using 1:3:4 with filledcurves fc rgb floor_shade fs solid noborder, \
     $panel4_curve1 using 1:3:4 with filledcurves fc rgb '#d55e00' fs transparent solid 0.2 noborder, \
     $panel4_curve5 using 1:2 with lines lc rgb '#666666' lw 0.8, \
     $panel4_curve4 using 1:2 with lines lc rgb '#666666' lw 0.8, \
     $panel4_curve3 using 1:2 with lines lc rgb '#000000' lw 1.3 dt (1,4), \
     $panel4_curve2 using 1:2 with lines lc rgb '#666666' lw 0.8, \
     $panel4_curve1 using 1:2 with linespoints lc rgb '#d55e00' lw 1.3 pt 7 ps marker_size

unset multiplot
unset output
}
