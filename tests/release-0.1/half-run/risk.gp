# Draws risk.svg, risk.pdf and risk.png. Restyle it as you like, and run: gnuplot risk.gp
# The next report overwrites this file, so keep your version under another name.

# Sizes are in inches. X and Y take a distance from the top left corner to the screen's coordinates.
width = 6.800
height = 3.910
X(inches) = inches / width
Y(inches) = 1 - inches / height
typeface = "DejaVu Sans,7"
floor_shade = "#ececec"

# Each row is x, y, and the two ends of y's band.
$panel1_curve1 << END
24 0.0156435 0.00119786 0.227482
48 0.00290954 0.00119786 0.0421098
END
$panel1_curve2 << END
24 0.0263269 0.00119786 0.227482
48 0.0125605 0.00119786 0.227482
END
$panel1_curve3 << END
24 0.0155162 0.0155162 0.0155162
48 0.00735631 0.00735631 0.00735631
END
$panel1_curve4 << END
24 0.0191176 0.00119786 0.227482
48 0.0103297 0.00119786 0.227482
END
$panel1_curve5 << END
24 0.00156272 0.00156272 0.00156272
48 0.00156272 0.00156272 0.00156272
END
$panel1_curve6 << END
24 0.0936539 0.00119786 0.227482
48 0.0496579 0.00119786 0.227482
END
$panel1_curve7 << END
24 0.0115142 0.00297449 0.044571
48 0.00764221 0.00119786 0.227482
END
$panel1_curve8 << END
24 0.00996816 0.00119786 0.00996816
48 0.00496183 0.00119786 0.00496183
END
$panel1_curve9 << END
24 0.00375 0.00375 0.00375
48 0.001875 0.001875 0.001875
END
$panel1_curve10 << END
18.1886 0.00379913 0.00379913 0.00379913
24 0.00319467 0.00319467 0.00319467
END
$panel1_curve11 << END
18.1886 0.00324584 0.00324584 0.00324584
24 0.00245989 0.00245989 0.00245989
END
$panel2_curve1 << END
24 0.0246247 0.00146505 1.14527
48 0.00554355 0.00146505 0.90339
END
$panel2_curve2 << END
24 0.447431 0.0520842 1.14527
48 0.272581 0.0371445 1.14527
END
$panel2_curve3 << END
24 0.0381725 0.00146505 1.14527
48 0.0251226 0.00146505 1.14527
END
$panel2_curve4 << END
24 0.00468816 0.00468816 0.00468816
48 0.00468816 0.00468816 0.00468816
END
$panel2_curve5 << END
24 0.418171 0.0279123 1.14527
48 0.269687 0.0147756 1.14527
END
$panel2_curve6 << END
24 0.0139093 0.00200477 0.0965036
48 0.017158 0.00146505 1.14527
END
$panel2_curve7 << END
24 0.0168138 0.00146505 0.0168138
48 0.00815086 0.00146505 0.00815086
END
$panel2_curve8 << END
24 0.00375 0.00375 0.00375
48 0.001875 0.001875 0.001875
END
$panel2_curve9 << END
18.1886 0.00634342 0.00634342 0.00634342
24 0.00533416 0.00533416 0.00533416
END
$panel2_curve10 << END
18.1886 0.00519435 0.00519435 0.00519435
24 0.00393658 0.00393658 0.00393658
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
set label "inputs = sphere" at graph 0.5, screen Y(0.110) center
set label "excess risk" at screen X(0.080), graph 0.5 center rotate by 90
unset logscale x; set xrange [1.697056e+01:6.788225e+01]; set logscale x
set xlabel "sample size n"
set xtics ("20" 20 0, "30" 30 0, "" 40 1, "50" 50 0, "" 60 1)
unset logscale y; set yrange [1.197856e-03:2.274815e-01]; set logscale y
set ylabel ""
set ytics ("" 0.002 1, "" 0.003 1, "" 0.004 1, "" 0.005 1, "" 0.006 1, "" 0.007 1, "" 0.008 1, "" 0.009000000000000001 1, "10⁻²" 0.01 0, "" 0.02 1, "" 0.03 1, "" 0.04 1, "" 0.05 1, "" 0.06 1, "" 0.07 1, "" 0.08 1, "" 0.09 1, "10⁻¹" 0.1 0, "" 0.2 1)
set label "student (α = 2.43)" at screen X(0.300), Y(2.982)
set arrow from screen X(0.060), Y(2.982) to screen X(0.260), Y(2.982) nohead lc rgb '#d55e00' lw 1.3
set label '' at screen X(0.160), Y(2.982) point pt 7 ps marker_size lc rgb '#d55e00'
set label "ridge (α = 1.07)" at screen X(1.980), Y(2.982)
set arrow from screen X(1.740), Y(2.982) to screen X(1.940), Y(2.982) nohead lc rgb '#0072b2' lw 1.3
set label '' at screen X(1.840), Y(2.982) point pt 5 ps marker_size lc rgb '#0072b2'
set label "centres, rank 16 (α = 0.89)" at screen X(0.300), Y(3.117)
set arrow from screen X(0.060), Y(3.117) to screen X(0.260), Y(3.117) nohead lc rgb '#009e73' lw 1.3
set label '' at screen X(0.160), Y(3.117) point pt 9 ps marker_size lc rgb '#009e73'
set label "neighbours (α = 0.92)" at screen X(1.980), Y(3.117)
set arrow from screen X(1.740), Y(3.117) to screen X(1.940), Y(3.117) nohead lc rgb '#cc79a7' lw 1.3
set label '' at screen X(1.840), Y(3.117) point pt 13 ps marker_size lc rgb '#cc79a7'
set label "best-linear (α = 0.59)" at screen X(0.300), Y(3.252)
set arrow from screen X(0.060), Y(3.252) to screen X(0.260), Y(3.252) nohead lc rgb '#e69f00' lw 1.3
set label '' at screen X(0.160), Y(3.252) point pt 11 ps marker_size lc rgb '#e69f00'
set label "linear floor" at screen X(1.980), Y(3.252)
set arrow from screen X(1.740), Y(3.252) to screen X(1.940), Y(3.252) nohead lc rgb '#666666' lw 0.8
set object rect from screen X(1.740), Y(3.252) to screen X(1.940), Y(3.302) noclip fc rgb floor_shade fs solid noborder
set label "parametric limit v²md/n" at screen X(0.300), Y(3.387)
set arrow from screen X(0.060), Y(3.387) to screen X(0.260), Y(3.387) nohead lc rgb '#000000' lw 1.3 dt (1,4)
set label "Risk ∝ 1/nᵅ. Bands: 95% intervals. Dashed: predicted. Dotted," at screen X(0.060), Y(3.522) tc rgb '#555555'
set label "in colour: rank limit." at screen X(0.060), Y(3.657) tc rgb '#555555'
set label "Partial: 40 of 80 cells have not been run." at screen X(0.060), Y(3.792) tc rgb '#555555'
set label "slope −0.62 (Thm 4.1)" at 2.400000e+01, 3.194671e-03 offset 0.4, 0 front tc rgb '#555555'
set label "slope −1 (Thm 4.6)" at 2.400000e+01, 2.459888e-03 offset 0.4, 0 front tc rgb '#555555'
plot $panel1_curve8 using 1:3:4 with filledcurves fc rgb floor_shade fs solid noborder, \
     $panel1_curve1 using 1:3:4 with filledcurves fc rgb '#d55e00' fs transparent solid 0.2 noborder, \
     $panel1_curve2 using 1:3:4 with filledcurves fc rgb '#0072b2' fs transparent solid 0.2 noborder, \
     $panel1_curve4 using 1:3:4 with filledcurves fc rgb '#009e73' fs transparent solid 0.2 noborder, \
     $panel1_curve6 using 1:3:4 with filledcurves fc rgb '#cc79a7' fs transparent solid 0.2 noborder, \
     $panel1_curve7 using 1:3:4 with filledcurves fc rgb '#e69f00' fs transparent solid 0.2 noborder, \
     $panel1_curve11 using 1:2 with lines lc rgb '#666666' lw 0.8, \
     $panel1_curve10 using 1:2 with lines lc rgb '#666666' lw 0.8, \
     $panel1_curve9 using 1:2 with lines lc rgb '#000000' lw 1.3 dt (1,4), \
     $panel1_curve8 using 1:2 with lines lc rgb '#666666' lw 0.8, \
     $panel1_curve7 using 1:2 with linespoints lc rgb '#e69f00' lw 1.3 pt 11 ps marker_size, \
     $panel1_curve6 using 1:2 with linespoints lc rgb '#cc79a7' lw 1.3 pt 13 ps marker_size, \
     $panel1_curve5 using 1:2 with lines lc rgb '#009e73' lw 1.3 dt (1,4), \
     $panel1_curve4 using 1:2 with linespoints lc rgb '#009e73' lw 1.3 pt 9 ps marker_size, \
     $panel1_curve3 using 1:2 with lines lc rgb '#0072b2' lw 1 dt (5,4), \
     $panel1_curve2 using 1:2 with linespoints lc rgb '#0072b2' lw 1.3 pt 5 ps marker_size, \
     $panel1_curve1 using 1:2 with linespoints lc rgb '#d55e00' lw 1.3 pt 7 ps marker_size

unset label; unset arrow; unset object
set lmargin at screen X(3.920); set rmargin at screen X(6.700)
set tmargin at screen Y(0.215); set bmargin at screen Y(2.515)
set label "inputs = gaussian" at graph 0.5, screen Y(0.110) center
set label "excess risk" at screen X(3.480), graph 0.5 center rotate by 90
unset logscale x; set xrange [1.697056e+01:6.788225e+01]; set logscale x
set xlabel "sample size n"
set xtics ("20" 20 0, "30" 30 0, "" 40 1, "50" 50 0, "" 60 1)
unset logscale y; set yrange [1.465045e-03:1.145267e+00]; set logscale y
set ylabel ""
set ytics ("" 0.002 1, "" 0.003 1, "" 0.004 1, "" 0.005 1, "" 0.006 1, "" 0.007 1, "" 0.008 1, "" 0.009000000000000001 1, "10⁻²" 0.01 0, "" 0.02 1, "" 0.03 1, "" 0.04 1, "" 0.05 1, "" 0.06 1, "" 0.07 1, "" 0.08 1, "" 0.09 1, "10⁻¹" 0.1 0, "" 0.2 1, "" 0.30000000000000004 1, "" 0.4 1, "" 0.5 1, "" 0.6000000000000001 1, "" 0.7000000000000001 1, "" 0.8 1, "" 0.9 1, "10⁰" 1 0)
set label "student (α = 2.15)" at screen X(3.700), Y(2.982)
set arrow from screen X(3.460), Y(2.982) to screen X(3.660), Y(2.982) nohead lc rgb '#d55e00' lw 1.3
set label '' at screen X(3.560), Y(2.982) point pt 7 ps marker_size lc rgb '#d55e00'
set label "ridge (α = 0.71)" at screen X(5.380), Y(2.982)
set arrow from screen X(5.140), Y(2.982) to screen X(5.340), Y(2.982) nohead lc rgb '#0072b2' lw 1.3
set label '' at screen X(5.240), Y(2.982) point pt 5 ps marker_size lc rgb '#0072b2'
set label "centres, rank 16 (α = 0.60)" at screen X(3.700), Y(3.117)
set arrow from screen X(3.460), Y(3.117) to screen X(3.660), Y(3.117) nohead lc rgb '#009e73' lw 1.3
set label '' at screen X(3.560), Y(3.117) point pt 9 ps marker_size lc rgb '#009e73'
set label "neighbours (α = 0.63)" at screen X(5.380), Y(3.117)
set arrow from screen X(5.140), Y(3.117) to screen X(5.340), Y(3.117) nohead lc rgb '#cc79a7' lw 1.3
set label '' at screen X(5.240), Y(3.117) point pt 13 ps marker_size lc rgb '#cc79a7'
set label "best-linear (α = -0.30)" at screen X(3.700), Y(3.252)
set arrow from screen X(3.460), Y(3.252) to screen X(3.660), Y(3.252) nohead lc rgb '#e69f00' lw 1.3
set label '' at screen X(3.560), Y(3.252) point pt 11 ps marker_size lc rgb '#e69f00'
set label "linear floor" at screen X(5.380), Y(3.252)
set arrow from screen X(5.140), Y(3.252) to screen X(5.340), Y(3.252) nohead lc rgb '#666666' lw 0.8
set object rect from screen X(5.140), Y(3.252) to screen X(5.340), Y(3.302) noclip fc rgb floor_shade fs solid noborder
set label "parametric limit v²md/n" at screen X(3.700), Y(3.387)
set arrow from screen X(3.460), Y(3.387) to screen X(3.660), Y(3.387) nohead lc rgb '#000000' lw 1.3 dt (1,4)
set label "Risk ∝ 1/nᵅ. Bands: 95% intervals. Dotted, in colour: rank" at screen X(3.460), Y(3.522) tc rgb '#555555'
set label "limit." at screen X(3.460), Y(3.657) tc rgb '#555555'
set label "Partial: 40 of 80 cells have not been run." at screen X(3.460), Y(3.792) tc rgb '#555555'
set label "slope −0.62 (Thm 4.1)" at 2.400000e+01, 5.334157e-03 offset 0.4, 0 front tc rgb '#555555'
set label "slope −1 (Thm 4.6)" at 2.400000e+01, 3.936585e-03 offset 0.4, 0 front tc rgb '#555555'
plot $panel2_curve7 using 1:3:4 with filledcurves fc rgb floor_shade fs solid noborder, \
     $panel2_curve1 using 1:3:4 with filledcurves fc rgb '#d55e00' fs transparent solid 0.2 noborder, \
     $panel2_curve2 using 1:3:4 with filledcurves fc rgb '#0072b2' fs transparent solid 0.2 noborder, \
     $panel2_curve3 using 1:3:4 with filledcurves fc rgb '#009e73' fs transparent solid 0.2 noborder, \
     $panel2_curve5 using 1:3:4 with filledcurves fc rgb '#cc79a7' fs transparent solid 0.2 noborder, \
     $panel2_curve6 using 1:3:4 with filledcurves fc rgb '#e69f00' fs transparent solid 0.2 noborder, \
     $panel2_curve10 using 1:2 with lines lc rgb '#666666' lw 0.8, \
     $panel2_curve9 using 1:2 with lines lc rgb '#666666' lw 0.8, \
     $panel2_curve8 using 1:2 with lines lc rgb '#000000' lw 1.3 dt (1,4), \
     $panel2_curve7 using 1:2 with lines lc rgb '#666666' lw 0.8, \
     $panel2_curve6 using 1:2 with linespoints lc rgb '#e69f00' lw 1.3 pt 11 ps marker_size, \
     $panel2_curve5 using 1:2 with linespoints lc rgb '#cc79a7' lw 1.3 pt 13 ps marker_size, \
     $panel2_curve4 using 1:2 with lines lc rgb '#009e73' lw 1.3 dt (1,4), \
     $panel2_curve3 using 1:2 with linespoints lc rgb '#009e73' lw 1.3 pt 9 ps marker_size, \
     $panel2_curve2 using 1:2 with linespoints lc rgb '#0072b2' lw 1.3 pt 5 ps marker_size, \
     $panel2_curve1 using 1:2 with linespoints lc rgb '#d55e00' lw 1.3 pt 7 ps marker_size

unset multiplot
unset output
}
