# Draws time.svg, time.pdf and time.png. Restyle it as you like, and run: gnuplot time.gp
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
256 0.00928267 0.00851668 0.0100487
2048 0.0689129 0.0619194 0.0759064
END
$panel1_curve2 << END
256 1.21031 1.20673 1.2139
2048 5.71467 5.238 6.19134
END
$panel1_curve3 << END
256 4.95603e-05 4.90475e-05 5.0073e-05
2048 0.000134557 0.000133626 0.000135488
END
$panel1_curve4 << END
256 0.000586256 0.000561514 0.000610999
2048 0.03693 0.0367324 0.0371277
END
$panel1_curve5 << END
256 0.000174131 0.00017247 0.000175792
2048 0.000978395 0.000966854 0.000989935
END
$panel1_curve6 << END
256 0.0203073 0.0200012 0.0206134
2048 0.080412 0.0787714 0.0820525
END
$panel1_curve7 << END
256 0.0823103 0.0810404 0.0835803
2048 0.836564 0.832165 0.840964
END
$panel1_curve8 << END
256 3.72136e-05 3.58314e-05 3.85958e-05
2048 0.000238783 0.00023207 0.000245497
END
$panel1_curve9 << END
256 0.0495435 0.0483923 0.0506946
2048 0.0558766 0.0549294 0.0568238
END
$panel1_curve10 << END
256 0.00891781 0.00891581 0.00891981
2048 1.67069 1.66007 1.68131
END
$panel1_curve11 << END
256 0.0120578 0.0119176 0.012198
2048 0.212123 0.205078 0.219168
END
$panel1_curve12 << END
256 0.00650816 0.00640597 0.00661036
2048 0.359265 0.337443 0.381087
END
$panel1_curve13 << END
256 0.00868498 0.00853051 0.00883944
2048 0.847745 0.844466 0.851024
END
$panel1_curve14 << END
256 0.0222873 0.0219354 0.0226392
2048 0.00792701 0.00787771 0.00797631
END
$panel1_curve15 << END
256 0.000258321 0.000258105 0.000258538
2048 0.00763468 0.00763138 0.00763799
END
$panel2_curve1 << END
256 0.00495983 0.00494075 0.00497891
2048 0.0386118 0.0378134 0.0394102
END
$panel2_curve2 << END
256 0.000466425 0.000454631 0.00047822
2048 0.00432279 0.004245 0.00440058
END
$panel2_curve3 << END
256 0.00300642 0.00293319 0.00307965
2048 0.00548253 0.00545777 0.00550728
END
$panel2_curve4 << END
256 0.000710702 0.00069588 0.000725524
2048 0.00438818 0.00434662 0.00442974
END
$panel2_curve5 << END
256 0.0180708 0.0178613 0.0182803
2048 0.0912057 0.0910728 0.0913386
END
$panel2_curve6 << END
256 0.000430429 0.000429959 0.000430898
2048 0.00043203 0.00043164 0.00043242
END
$panel2_curve7 << END
256 0.000581869 0.000577269 0.00058647
2048 0.00450147 0.0043731 0.00462984
END
$panel2_curve8 << END
256 0.000749858 0.000749247 0.00075047
2048 0.00447108 0.00444557 0.00449658
END
$panel2_curve9 << END
256 8.43194e-05 8.31935e-05 8.54453e-05
2048 8.21282e-05 8.18135e-05 8.24428e-05
END
$panel2_curve10 << END
256 0.00263675 0.00261615 0.00265734
2048 0.022988 0.0227095 0.0232665
END
$panel2_curve11 << END
256 0.0229286 0.0179612 0.027896
2048 0.0289055 0.0261605 0.0316505
END
$panel2_curve12 << END
256 0.000604447 0.000586785 0.00062211
2048 0.00417185 0.00412663 0.00421706
END
$panel2_curve13 << END
256 0.000641087 0.000600072 0.000682101
2048 0.00382479 0.00373712 0.00391246
END
$panel2_curve14 << END
256 7.94731e-05 7.87549e-05 8.01912e-05
2048 6.59715e-05 6.41261e-05 6.78169e-05
END
$panel2_curve15 << END
256 0.000745674 0.000744299 0.000747049
2048 0.00169417 0.00167148 0.00171686
END
$panel3_curve1 << END
256 0.0074193 0.00730929 0.0075293
2048 0.0758004 0.0752511 0.0763497
END
$panel3_curve2 << END
256 1.35056 1.32119 1.37994
2048 7.03907 6.60741 7.47073
END
$panel3_curve3 << END
256 0.000840755 0.000835999 0.000845511
2048 0.00772588 0.00742574 0.00802602
END
$panel3_curve4 << END
256 0.00831186 0.00807026 0.00855345
2048 0.0698929 0.0681141 0.0716717
END
$panel3_curve5 << END
256 0.00783196 0.00776813 0.0078958
2048 0.606973 0.60539 0.608556
END
$panel3_curve6 << END
256 0.0605219 0.0601155 0.0609283
2048 0.366865 0.366343 0.367386
END
$panel3_curve7 << END
256 0.14886 0.143404 0.154317
2048 2.55443 2.48771 2.62116
END
$panel3_curve8 << END
256 0.000513817 0.000501023 0.000526611
2048 0.024125 0.0235458 0.0247042
END
$panel3_curve9 << END
256 0.587983 0.496759 0.679207
2048 0.482193 0.481278 0.483108
END
$panel3_curve10 << END
256 0.011873 0.0117855 0.0119606
2048 1.66611 1.54103 1.79119
END
$panel3_curve11 << END
256 0.012235 0.0118471 0.0126229
2048 0.208446 0.206777 0.210115
END
$panel3_curve12 << END
256 0.0601936 0.058328 0.0620593
2048 3.22116 2.93692 3.5054
END
$panel3_curve13 << END
256 0.00907411 0.00887134 0.00927688
2048 1.14883 1.14069 1.15697
END
$panel3_curve14 << END
256 0.0433676 0.0423148 0.0444204
2048 0.00560571 0.00551141 0.00570002
END
$panel3_curve15 << END
256 0.0100325 0.00992666 0.0101383
2048 0.162802 0.159913 0.165691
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
set output "time." . format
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
set label "seconds" at screen X(0.080), graph 0.5 center rotate by 90
set label "sample size n" at graph 0.5, screen Y(2.795) center
unset logscale x; set xrange [2.355657e+02:2.225655e+03]; set logscale x
set xlabel ""
set xtics ("" 300 1, "" 400 1, "500" 500 0, "" 600 1, "" 700 1, "" 800 1, "" 900 1, "1000" 1000 0, "2000" 2000 0)
unset logscale y; set yrange [2.211864e-05:1.097256e+01]; set logscale y
set ylabel ""
set ytics ("" 3.0000000000000004e-05 1, "" 4e-05 1, "" 5e-05 1, "" 6.000000000000001e-05 1, "" 7.000000000000001e-05 1, "" 8e-05 1, "" 9e-05 1, "10⁻⁴" 0.0001 0, "" 0.0002 1, "" 0.00030000000000000003 1, "" 0.0004 1, "" 0.0005 1, "" 0.0006000000000000001 1, "" 0.0007 1, "" 0.0008 1, "" 0.0009000000000000001 1, "10⁻³" 0.001 0, "" 0.002 1, "" 0.003 1, "" 0.004 1, "" 0.005 1, "" 0.006 1, "" 0.007 1, "" 0.008 1, "" 0.009000000000000001 1, "10⁻²" 0.01 0, "" 0.02 1, "" 0.03 1, "" 0.04 1, "" 0.05 1, "" 0.06 1, "" 0.07 1, "" 0.08 1, "" 0.09 1, "10⁻¹" 0.1 0, "" 0.2 1, "" 0.30000000000000004 1, "" 0.4 1, "" 0.5 1, "" 0.6000000000000001 1, "" 0.7000000000000001 1, "" 0.8 1, "" 0.9 1, "10⁰" 1 0, "" 2 1, "" 3 1, "" 4 1, "" 5 1, "" 6 1, "" 7 1, "" 8 1, "" 9 1, "10¹" 10 0)
set label "fit at fixed options, d = 10" at screen X(1.910), Y(0.108) front center
set label "4096 predictions, d = 10" at screen X(5.310), Y(0.108) front center
set label "tuned fit, d = 10" at screen X(8.710), Y(0.108) front center
set label "best-linear" at screen X(0.300), Y(2.982) front
set arrow from screen X(0.060), Y(2.982) to screen X(0.260), Y(2.982) nohead front lc rgb '#d55e00' lw 1.3
set label '' at screen X(0.160), Y(2.982) front point pt 7 ps marker_size lc rgb '#d55e00'
set label "index" at screen X(1.980), Y(2.982) front
set arrow from screen X(1.740), Y(2.982) to screen X(1.940), Y(2.982) nohead front lc rgb '#0072b2' lw 1.3
set label '' at screen X(1.840), Y(2.982) front point pt 5 ps marker_size lc rgb '#0072b2'
set label "knn" at screen X(3.660), Y(2.982) front
set arrow from screen X(3.420), Y(2.982) to screen X(3.620), Y(2.982) nohead front lc rgb '#009e73' lw 1.3
set label '' at screen X(3.520), Y(2.982) front point pt 9 ps marker_size lc rgb '#009e73'
set label "krr" at screen X(5.340), Y(2.982) front
set arrow from screen X(5.100), Y(2.982) to screen X(5.300), Y(2.982) nohead front lc rgb '#cc79a7' lw 1.3
set label '' at screen X(5.200), Y(2.982) front point pt 13 ps marker_size lc rgb '#cc79a7'
set label "local-linear" at screen X(7.020), Y(2.982) front
set arrow from screen X(6.780), Y(2.982) to screen X(6.980), Y(2.982) nohead front lc rgb '#e69f00' lw 1.3
set label '' at screen X(6.880), Y(2.982) front point pt 11 ps marker_size lc rgb '#e69f00'
set label "mlp" at screen X(8.700), Y(2.982) front
set arrow from screen X(8.460), Y(2.982) to screen X(8.660), Y(2.982) nohead front lc rgb '#56b4e9' lw 1.3
set label '' at screen X(8.560), Y(2.982) front point pt 6 ps marker_size lc rgb '#56b4e9'
set label "mlp-rfm" at screen X(0.300), Y(3.117) front
set arrow from screen X(0.060), Y(3.117) to screen X(0.260), Y(3.117) nohead front lc rgb '#332288' lw 1.3
set label '' at screen X(0.160), Y(3.117) front point pt 4 ps marker_size lc rgb '#332288'
set label "nadaraya-watson" at screen X(1.980), Y(3.117) front
set arrow from screen X(1.740), Y(3.117) to screen X(1.940), Y(3.117) nohead front lc rgb '#882255' lw 1.3
set label '' at screen X(1.840), Y(3.117) front point pt 8 ps marker_size lc rgb '#882255'
set label "network" at screen X(3.660), Y(3.117) front
set arrow from screen X(3.420), Y(3.117) to screen X(3.620), Y(3.117) nohead front lc rgb '#999933' lw 1.3
set label '' at screen X(3.520), Y(3.117) front point pt 12 ps marker_size lc rgb '#999933'
set label "nystrom" at screen X(5.340), Y(3.117) front
set arrow from screen X(5.100), Y(3.117) to screen X(5.300), Y(3.117) nohead front lc rgb '#117733' lw 1.3
set label '' at screen X(5.200), Y(3.117) front point pt 10 ps marker_size lc rgb '#117733'
set label "random-features" at screen X(7.020), Y(3.117) front
set arrow from screen X(6.780), Y(3.117) to screen X(6.980), Y(3.117) nohead front lc rgb '#777777' lw 1.3
set label '' at screen X(6.880), Y(3.117) front point pt 7 ps marker_size lc rgb '#777777'
set label "rfm" at screen X(8.700), Y(3.117) front
set arrow from screen X(8.460), Y(3.117) to screen X(8.660), Y(3.117) nohead front lc rgb '#aa4499' lw 1.3
set label '' at screen X(8.560), Y(3.117) front point pt 5 ps marker_size lc rgb '#aa4499'
set label "spectral" at screen X(0.300), Y(3.252) front
set arrow from screen X(0.060), Y(3.252) to screen X(0.260), Y(3.252) nohead front lc rgb '#44aa99' lw 1.3
set label '' at screen X(0.160), Y(3.252) front point pt 9 ps marker_size lc rgb '#44aa99'
set label "student" at screen X(1.980), Y(3.252) front
set arrow from screen X(1.740), Y(3.252) to screen X(1.940), Y(3.252) nohead front lc rgb '#d55e00' lw 1.3
set label '' at screen X(1.840), Y(3.252) front point pt 13 ps marker_size lc rgb '#d55e00'
set label "total-variation" at screen X(3.660), Y(3.252) front
set arrow from screen X(3.420), Y(3.252) to screen X(3.620), Y(3.252) nohead front lc rgb '#0072b2' lw 1.3
set label '' at screen X(3.520), Y(3.252) front point pt 11 ps marker_size lc rgb '#0072b2'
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

unset label; unset arrow; unset object
set lmargin at screen X(3.920); set rmargin at screen X(6.700)
set tmargin at screen Y(0.215); set bmargin at screen Y(2.515)
set label "seconds" at screen X(3.480), graph 0.5 center rotate by 90
set label "sample size n" at graph 0.5, screen Y(2.795) center
unset logscale x; set xrange [2.355657e+02:2.225655e+03]; set logscale x
set xlabel ""
set xtics ("" 300 1, "" 400 1, "500" 500 0, "" 600 1, "" 700 1, "" 800 1, "" 900 1, "1000" 1000 0, "2000" 2000 0)
unset logscale y; set yrange [2.211864e-05:1.097256e+01]; set logscale y
set ylabel ""
set ytics ("" 3.0000000000000004e-05 1, "" 4e-05 1, "" 5e-05 1, "" 6.000000000000001e-05 1, "" 7.000000000000001e-05 1, "" 8e-05 1, "" 9e-05 1, "10⁻⁴" 0.0001 0, "" 0.0002 1, "" 0.00030000000000000003 1, "" 0.0004 1, "" 0.0005 1, "" 0.0006000000000000001 1, "" 0.0007 1, "" 0.0008 1, "" 0.0009000000000000001 1, "10⁻³" 0.001 0, "" 0.002 1, "" 0.003 1, "" 0.004 1, "" 0.005 1, "" 0.006 1, "" 0.007 1, "" 0.008 1, "" 0.009000000000000001 1, "10⁻²" 0.01 0, "" 0.02 1, "" 0.03 1, "" 0.04 1, "" 0.05 1, "" 0.06 1, "" 0.07 1, "" 0.08 1, "" 0.09 1, "10⁻¹" 0.1 0, "" 0.2 1, "" 0.30000000000000004 1, "" 0.4 1, "" 0.5 1, "" 0.6000000000000001 1, "" 0.7000000000000001 1, "" 0.8 1, "" 0.9 1, "10⁰" 1 0, "" 2 1, "" 3 1, "" 4 1, "" 5 1, "" 6 1, "" 7 1, "" 8 1, "" 9 1, "10¹" 10 0)
plot $panel2_curve1 using 1:3:4 with filledcurves fc rgb '#d55e00' fs transparent solid 0.1 noborder, \
     $panel2_curve2 using 1:3:4 with filledcurves fc rgb '#0072b2' fs transparent solid 0.1 noborder, \
     $panel2_curve3 using 1:3:4 with filledcurves fc rgb '#009e73' fs transparent solid 0.1 noborder, \
     $panel2_curve4 using 1:3:4 with filledcurves fc rgb '#cc79a7' fs transparent solid 0.1 noborder, \
     $panel2_curve5 using 1:3:4 with filledcurves fc rgb '#e69f00' fs transparent solid 0.1 noborder, \
     $panel2_curve6 using 1:3:4 with filledcurves fc rgb '#56b4e9' fs transparent solid 0.1 noborder, \
     $panel2_curve7 using 1:3:4 with filledcurves fc rgb '#332288' fs transparent solid 0.1 noborder, \
     $panel2_curve8 using 1:3:4 with filledcurves fc rgb '#882255' fs transparent solid 0.1 noborder, \
     $panel2_curve9 using 1:3:4 with filledcurves fc rgb '#999933' fs transparent solid 0.1 noborder, \
     $panel2_curve10 using 1:3:4 with filledcurves fc rgb '#117733' fs transparent solid 0.1 noborder, \
     $panel2_curve11 using 1:3:4 with filledcurves fc rgb '#777777' fs transparent solid 0.1 noborder, \
     $panel2_curve12 using 1:3:4 with filledcurves fc rgb '#aa4499' fs transparent solid 0.1 noborder, \
     $panel2_curve13 using 1:3:4 with filledcurves fc rgb '#44aa99' fs transparent solid 0.1 noborder, \
     $panel2_curve14 using 1:3:4 with filledcurves fc rgb '#d55e00' fs transparent solid 0.1 noborder, \
     $panel2_curve15 using 1:3:4 with filledcurves fc rgb '#0072b2' fs transparent solid 0.1 noborder, \
     $panel2_curve15 using 1:2 with linespoints lc rgb '#0072b2' lw 1.3 pt 11 ps marker_size, \
     $panel2_curve14 using 1:2 with linespoints lc rgb '#d55e00' lw 1.3 pt 13 ps marker_size, \
     $panel2_curve13 using 1:2 with linespoints lc rgb '#44aa99' lw 1.3 pt 9 ps marker_size, \
     $panel2_curve12 using 1:2 with linespoints lc rgb '#aa4499' lw 1.3 pt 5 ps marker_size, \
     $panel2_curve11 using 1:2 with linespoints lc rgb '#777777' lw 1.3 pt 7 ps marker_size, \
     $panel2_curve10 using 1:2 with linespoints lc rgb '#117733' lw 1.3 pt 10 ps marker_size, \
     $panel2_curve9 using 1:2 with linespoints lc rgb '#999933' lw 1.3 pt 12 ps marker_size, \
     $panel2_curve8 using 1:2 with linespoints lc rgb '#882255' lw 1.3 pt 8 ps marker_size, \
     $panel2_curve7 using 1:2 with linespoints lc rgb '#332288' lw 1.3 pt 4 ps marker_size, \
     $panel2_curve6 using 1:2 with linespoints lc rgb '#56b4e9' lw 1.3 pt 6 ps marker_size, \
     $panel2_curve5 using 1:2 with linespoints lc rgb '#e69f00' lw 1.3 pt 11 ps marker_size, \
     $panel2_curve4 using 1:2 with linespoints lc rgb '#cc79a7' lw 1.3 pt 13 ps marker_size, \
     $panel2_curve3 using 1:2 with linespoints lc rgb '#009e73' lw 1.3 pt 9 ps marker_size, \
     $panel2_curve2 using 1:2 with linespoints lc rgb '#0072b2' lw 1.3 pt 5 ps marker_size, \
     $panel2_curve1 using 1:2 with linespoints lc rgb '#d55e00' lw 1.3 pt 7 ps marker_size

unset label; unset arrow; unset object
set lmargin at screen X(7.320); set rmargin at screen X(10.100)
set tmargin at screen Y(0.215); set bmargin at screen Y(2.515)
set label "seconds" at screen X(6.880), graph 0.5 center rotate by 90
set label "sample size n" at graph 0.5, screen Y(2.795) center
unset logscale x; set xrange [2.355657e+02:2.225655e+03]; set logscale x
set xlabel ""
set xtics ("" 300 1, "" 400 1, "500" 500 0, "" 600 1, "" 700 1, "" 800 1, "" 900 1, "1000" 1000 0, "2000" 2000 0)
unset logscale y; set yrange [2.211864e-05:1.097256e+01]; set logscale y
set ylabel ""
set ytics ("" 3.0000000000000004e-05 1, "" 4e-05 1, "" 5e-05 1, "" 6.000000000000001e-05 1, "" 7.000000000000001e-05 1, "" 8e-05 1, "" 9e-05 1, "10⁻⁴" 0.0001 0, "" 0.0002 1, "" 0.00030000000000000003 1, "" 0.0004 1, "" 0.0005 1, "" 0.0006000000000000001 1, "" 0.0007 1, "" 0.0008 1, "" 0.0009000000000000001 1, "10⁻³" 0.001 0, "" 0.002 1, "" 0.003 1, "" 0.004 1, "" 0.005 1, "" 0.006 1, "" 0.007 1, "" 0.008 1, "" 0.009000000000000001 1, "10⁻²" 0.01 0, "" 0.02 1, "" 0.03 1, "" 0.04 1, "" 0.05 1, "" 0.06 1, "" 0.07 1, "" 0.08 1, "" 0.09 1, "10⁻¹" 0.1 0, "" 0.2 1, "" 0.30000000000000004 1, "" 0.4 1, "" 0.5 1, "" 0.6000000000000001 1, "" 0.7000000000000001 1, "" 0.8 1, "" 0.9 1, "10⁰" 1 0, "" 2 1, "" 3 1, "" 4 1, "" 5 1, "" 6 1, "" 7 1, "" 8 1, "" 9 1, "10¹" 10 0)
plot $panel3_curve1 using 1:3:4 with filledcurves fc rgb '#d55e00' fs transparent solid 0.1 noborder, \
     $panel3_curve2 using 1:3:4 with filledcurves fc rgb '#0072b2' fs transparent solid 0.1 noborder, \
     $panel3_curve3 using 1:3:4 with filledcurves fc rgb '#009e73' fs transparent solid 0.1 noborder, \
     $panel3_curve4 using 1:3:4 with filledcurves fc rgb '#cc79a7' fs transparent solid 0.1 noborder, \
     $panel3_curve5 using 1:3:4 with filledcurves fc rgb '#e69f00' fs transparent solid 0.1 noborder, \
     $panel3_curve6 using 1:3:4 with filledcurves fc rgb '#56b4e9' fs transparent solid 0.1 noborder, \
     $panel3_curve7 using 1:3:4 with filledcurves fc rgb '#332288' fs transparent solid 0.1 noborder, \
     $panel3_curve8 using 1:3:4 with filledcurves fc rgb '#882255' fs transparent solid 0.1 noborder, \
     $panel3_curve9 using 1:3:4 with filledcurves fc rgb '#999933' fs transparent solid 0.1 noborder, \
     $panel3_curve10 using 1:3:4 with filledcurves fc rgb '#117733' fs transparent solid 0.1 noborder, \
     $panel3_curve11 using 1:3:4 with filledcurves fc rgb '#777777' fs transparent solid 0.1 noborder, \
     $panel3_curve12 using 1:3:4 with filledcurves fc rgb '#aa4499' fs transparent solid 0.1 noborder, \
     $panel3_curve13 using 1:3:4 with filledcurves fc rgb '#44aa99' fs transparent solid 0.1 noborder, \
     $panel3_curve14 using 1:3:4 with filledcurves fc rgb '#d55e00' fs transparent solid 0.1 noborder, \
     $panel3_curve15 using 1:3:4 with filledcurves fc rgb '#0072b2' fs transparent solid 0.1 noborder, \
     $panel3_curve15 using 1:2 with linespoints lc rgb '#0072b2' lw 1.3 pt 11 ps marker_size, \
     $panel3_curve14 using 1:2 with linespoints lc rgb '#d55e00' lw 1.3 pt 13 ps marker_size, \
     $panel3_curve13 using 1:2 with linespoints lc rgb '#44aa99' lw 1.3 pt 9 ps marker_size, \
     $panel3_curve12 using 1:2 with linespoints lc rgb '#aa4499' lw 1.3 pt 5 ps marker_size, \
     $panel3_curve11 using 1:2 with linespoints lc rgb '#777777' lw 1.3 pt 7 ps marker_size, \
     $panel3_curve10 using 1:2 with linespoints lc rgb '#117733' lw 1.3 pt 10 ps marker_size, \
     $panel3_curve9 using 1:2 with linespoints lc rgb '#999933' lw 1.3 pt 12 ps marker_size, \
     $panel3_curve8 using 1:2 with linespoints lc rgb '#882255' lw 1.3 pt 8 ps marker_size, \
     $panel3_curve7 using 1:2 with linespoints lc rgb '#332288' lw 1.3 pt 4 ps marker_size, \
     $panel3_curve6 using 1:2 with linespoints lc rgb '#56b4e9' lw 1.3 pt 6 ps marker_size, \
     $panel3_curve5 using 1:2 with linespoints lc rgb '#e69f00' lw 1.3 pt 11 ps marker_size, \
     $panel3_curve4 using 1:2 with linespoints lc rgb '#cc79a7' lw 1.3 pt 13 ps marker_size, \
     $panel3_curve3 using 1:2 with linespoints lc rgb '#009e73' lw 1.3 pt 9 ps marker_size, \
     $panel3_curve2 using 1:2 with linespoints lc rgb '#0072b2' lw 1.3 pt 5 ps marker_size, \
     $panel3_curve1 using 1:2 with linespoints lc rgb '#d55e00' lw 1.3 pt 7 ps marker_size

unset multiplot
unset output
}
