# Draws risk.svg, risk.pdf and risk.png. Restyle it as you like, and run: gnuplot risk.gp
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
1 0.0100559 0.00745295 0.013568
2 0.0100559 0.00745295 0.013568
3 0.0100559 0.00745295 0.013568
5 0.0100559 0.00745295 0.013568
END
$panel1_curve2 << END
1 0.0130245 0.0119858 0.0141532
2 0.0168239 0.0155205 0.0182366
3 0.0206166 0.0189209 0.0224642
5 0.0295204 0.0271417 0.0321075
END
$panel1_curve3 << END
1 0.0158964 0.0148411 0.0170266
2 0.0181926 0.0169379 0.0195403
3 0.0202314 0.0188012 0.0217704
5 0.0237665 0.0220596 0.0256055
END
$panel1_curve4 << END
1 0.0132192 0.0132192 0.0132192
2 0.0169514 0.0169514 0.0169514
3 0.0209074 0.0209074 0.0209074
5 0.0303643 0.0303643 0.0303643
END
$panel1_curve5 << END
1 0.0158826 0.0158826 0.0158826
2 0.0182085 0.0182085 0.0182085
3 0.0203161 0.0203161 0.0203161
5 0.0240229 0.0240229 0.0240229
END
$panel1_curve6 << END
1 0.012913 0.012913 0.012913
2 0.012913 0.012913 0.012913
3 0.012913 0.012913 0.012913
5 0.012913 0.012913 0.012913
END
$panel1_curve7 << END
1 0.0129159 0.0128508 0.0129813
2 0.0129159 0.0128508 0.0129813
3 0.0129159 0.0128508 0.0129813
5 0.0129159 0.0128508 0.0129813
END
$panel1_curve8 << END
1 0.0129159 0.000437101 0.0129159
2 0.0129159 0.000437101 0.0129159
3 0.0129159 0.000437101 0.0129159
5 0.0129159 0.000437101 0.0129159
END
$panel1_curve9 << END
1 0.00390625 0.00390625 0.00390625
2 0.00390625 0.00390625 0.00390625
3 0.00390625 0.00390625 0.00390625
5 0.00390625 0.00390625 0.00390625
END
$panel2_curve1 << END
1 0.00116113 0.0010565 0.00127612
2 0.00116113 0.0010565 0.00127612
3 0.00116113 0.0010565 0.00127612
5 0.00116113 0.0010565 0.00127612
END
$panel2_curve2 << END
1 0.00728262 0.00706601 0.00750587
2 0.00911587 0.0088638 0.00937511
3 0.00950259 0.00922719 0.0097862
5 0.0103119 0.0100134 0.0106192
END
$panel2_curve3 << END
1 0.00905069 0.00881598 0.00929166
2 0.00935399 0.00909278 0.0096227
3 0.00949416 0.00922352 0.00977275
5 0.00973689 0.00945942 0.0100225
END
$panel2_curve4 << END
1 0.00729493 0.00729493 0.00729493
2 0.00905737 0.00905737 0.00905737
3 0.00944844 0.00944844 0.00944844
5 0.0102642 0.0102642 0.0102642
END
$panel2_curve5 << END
1 0.00900354 0.00900354 0.00900354
2 0.00930602 0.00930602 0.00930602
3 0.0094488 0.0094488 0.0094488
5 0.00969672 0.00969672 0.00969672
END
$panel2_curve6 << END
1 0.00724903 0.00724903 0.00724903
2 0.00724903 0.00724903 0.00724903
3 0.00724903 0.00724903 0.00724903
5 0.00724903 0.00724903 0.00724903
END
$panel2_curve7 << END
1 0.00725753 0.00724869 0.00726637
2 0.00725753 0.00724869 0.00726637
3 0.00725753 0.00724869 0.00726637
5 0.00725753 0.00724869 0.00726637
END
$panel2_curve8 << END
1 0.00725753 0.000437101 0.00725753
2 0.00725753 0.000437101 0.00725753
3 0.00725753 0.000437101 0.00725753
5 0.00725753 0.000437101 0.00725753
END
$panel2_curve9 << END
1 0.000976563 0.000976563 0.000976563
2 0.000976563 0.000976563 0.000976563
3 0.000976563 0.000976563 0.000976563
5 0.000976563 0.000976563 0.000976563
END
$panel3_curve1 << END
1 0.000532696 0.000490365 0.000578681
2 0.000532696 0.000490365 0.000578681
3 0.000532696 0.000490365 0.000578681
5 0.000532696 0.000490365 0.000578681
END
$panel3_curve2 << END
1 0.0056914 0.00555136 0.00583497
2 0.00716472 0.00698492 0.00734915
3 0.0073258 0.0071413 0.00751505
5 0.00757098 0.00736925 0.00777823
END
$panel3_curve3 << END
1 0.00728216 0.00710743 0.00746119
2 0.00737738 0.00719853 0.00756067
3 0.00740136 0.00721957 0.00758772
5 0.00746572 0.00727945 0.00765676
END
$panel3_curve4 << END
1 0.00567505 0.00567505 0.00567505
2 0.0070707 0.0070707 0.0070707
3 0.00723532 0.00723532 0.00723532
5 0.00746317 0.00746317 0.00746317
END
$panel3_curve5 << END
1 0.0072046 0.0072046 0.0072046
2 0.00729517 0.00729517 0.00729517
3 0.0073206 0.0073206 0.0073206
5 0.00737012 0.00737012 0.00737012
END
$panel3_curve6 << END
1 0.00564382 0.00564382 0.00564382
2 0.00564382 0.00564382 0.00564382
3 0.00564382 0.00564382 0.00564382
5 0.00564382 0.00564382 0.00564382
END
$panel3_curve7 << END
1 0.00564382 0.000437101 0.00564382
2 0.00564382 0.000437101 0.00564382
3 0.00564382 0.000437101 0.00564382
5 0.00564382 0.000437101 0.00564382
END
$panel3_curve8 << END
1 0.000488281 0.000488281 0.000488281
2 0.000488281 0.000488281 0.000488281
3 0.000488281 0.000488281 0.000488281
5 0.000488281 0.000488281 0.000488281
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
set lmargin at screen X(0.571); set rmargin at screen X(3.300)
set tmargin at screen Y(0.215); set bmargin at screen Y(2.515)
set label "excess risk" at screen X(0.080), graph 0.5 center rotate by 90
set label "depth" at graph 0.5, screen Y(2.795) center
unset logscale x; set xrange [7.599924e-01:5.240052e+00]
set xlabel ""
set xtics ("1" 1 0, "2" 2 0, "3" 3 0, "5" 5 0)
unset logscale y; set yrange [4.370965e-04:3.493051e-02]; set logscale y
set ylabel ""
set ytics ("0.0005" 0.0005 0, "" 0.0006000000000000001 1, "" 0.0007 1, "" 0.0008 1, "" 0.0009000000000000001 1, "0.001" 0.001 0, "0.002" 0.002 0, "" 0.003 1, "" 0.004 1, "0.005" 0.005 0, "" 0.006 1, "" 0.007 1, "" 0.008 1, "" 0.009000000000000001 1, "0.01" 0.01 0, "0.02" 0.02 0, "" 0.03 1)
set label "n = 256" at screen X(1.936), Y(0.108) front center
set label "n = 1024" at screen X(5.336), Y(0.108) front center
set label "n = 2048" at screen X(8.736), Y(0.108) front center
set label "student" at screen X(0.300), Y(2.982) front
set arrow from screen X(0.060), Y(2.982) to screen X(0.260), Y(2.982) nohead front lc rgb '#d55e00' lw 1.3
set label '' at screen X(0.160), Y(2.982) front point pt 7 ps marker_size lc rgb '#d55e00'
set label "NTK ridge bias=0" at screen X(2.316), Y(2.982) front
set arrow from screen X(2.076), Y(2.982) to screen X(2.276), Y(2.982) nohead front lc rgb '#0072b2' lw 1.3
set label '' at screen X(2.176), Y(2.982) front point pt 5 ps marker_size lc rgb '#0072b2'
set label "NTK ridge bias=1" at screen X(4.332), Y(2.982) front
set arrow from screen X(4.092), Y(2.982) to screen X(4.292), Y(2.982) nohead front lc rgb '#009e73' lw 1.3
set label '' at screen X(4.192), Y(2.982) front point pt 9 ps marker_size lc rgb '#009e73'
set label "NTK ridge bias=0, predicted" at screen X(6.348), Y(2.982) front
set arrow from screen X(6.108), Y(2.982) to screen X(6.308), Y(2.982) nohead front lc rgb '#0072b2' lw 1 dt (5,4)
set label "NTK ridge bias=1, predicted" at screen X(8.364), Y(2.982) front
set arrow from screen X(8.124), Y(2.982) to screen X(8.324), Y(2.982) nohead front lc rgb '#009e73' lw 1 dt (5,4)
set label "linear floor, predicted" at screen X(0.300), Y(3.117) front
set arrow from screen X(0.060), Y(3.117) to screen X(0.260), Y(3.117) nohead front lc rgb '#000000' lw 1 dt (5,4)
set label "linear floor, measured" at screen X(2.316), Y(3.117) front
set arrow from screen X(2.076), Y(3.117) to screen X(2.276), Y(3.117) nohead front lc rgb '#000000' lw 1.3
set label '' at screen X(2.176), Y(3.117) front point pt 7 ps marker_size lc rgb '#000000'
set label "least squares, predicted: v²md/n" at screen X(4.332), Y(3.117) front
set arrow from screen X(4.092), Y(3.117) to screen X(4.292), Y(3.117) nohead front lc rgb '#000000' lw 1.3 dt (1,4)
set label "Markers: measured. Bands: 95% intervals." at screen X(0.060), Y(3.252) front tc rgb '#555555'
plot $panel1_curve8 using 1:3:4 with filledcurves fc rgb floor_shade fs solid noborder, \
     $panel1_curve1 using 1:3:4 with filledcurves fc rgb '#d55e00' fs transparent solid 0.2 noborder, \
     $panel1_curve2 using 1:3:4 with filledcurves fc rgb '#0072b2' fs transparent solid 0.2 noborder, \
     $panel1_curve3 using 1:3:4 with filledcurves fc rgb '#009e73' fs transparent solid 0.2 noborder, \
     $panel1_curve7 using 1:3:4 with filledcurves fc rgb '#000000' fs transparent solid 0.2 noborder, \
     $panel1_curve9 using 1:2 with lines lc rgb '#000000' lw 1.3 dt (1,4), \
     $panel1_curve8 using 1:2 with lines lt nodraw, \
     $panel1_curve7 using 1:2 with linespoints lc rgb '#000000' lw 1.3 pt 7 ps marker_size, \
     $panel1_curve6 using 1:2 with lines lc rgb '#000000' lw 1 dt (5,4), \
     $panel1_curve5 using 1:2 with lines lc rgb '#009e73' lw 1 dt (5,4), \
     $panel1_curve4 using 1:2 with lines lc rgb '#0072b2' lw 1 dt (5,4), \
     $panel1_curve3 using 1:2 with linespoints lc rgb '#009e73' lw 1.3 pt 9 ps marker_size, \
     $panel1_curve2 using 1:2 with linespoints lc rgb '#0072b2' lw 1.3 pt 5 ps marker_size, \
     $panel1_curve1 using 1:2 with linespoints lc rgb '#d55e00' lw 1.3 pt 7 ps marker_size

unset label; unset arrow; unset object
set lmargin at screen X(3.971); set rmargin at screen X(6.700)
set tmargin at screen Y(0.215); set bmargin at screen Y(2.515)
set label "excess risk" at screen X(3.480), graph 0.5 center rotate by 90
set label "depth" at graph 0.5, screen Y(2.795) center
unset logscale x; set xrange [7.599924e-01:5.240052e+00]
set xlabel ""
set xtics ("1" 1 0, "2" 2 0, "3" 3 0, "5" 5 0)
unset logscale y; set yrange [4.370965e-04:3.493051e-02]; set logscale y
set ylabel ""
set ytics ("0.0005" 0.0005 0, "" 0.0006000000000000001 1, "" 0.0007 1, "" 0.0008 1, "" 0.0009000000000000001 1, "0.001" 0.001 0, "0.002" 0.002 0, "" 0.003 1, "" 0.004 1, "0.005" 0.005 0, "" 0.006 1, "" 0.007 1, "" 0.008 1, "" 0.009000000000000001 1, "0.01" 0.01 0, "0.02" 0.02 0, "" 0.03 1)
plot $panel2_curve8 using 1:3:4 with filledcurves fc rgb floor_shade fs solid noborder, \
     $panel2_curve1 using 1:3:4 with filledcurves fc rgb '#d55e00' fs transparent solid 0.2 noborder, \
     $panel2_curve2 using 1:3:4 with filledcurves fc rgb '#0072b2' fs transparent solid 0.2 noborder, \
     $panel2_curve3 using 1:3:4 with filledcurves fc rgb '#009e73' fs transparent solid 0.2 noborder, \
     $panel2_curve7 using 1:3:4 with filledcurves fc rgb '#000000' fs transparent solid 0.2 noborder, \
     $panel2_curve9 using 1:2 with lines lc rgb '#000000' lw 1.3 dt (1,4), \
     $panel2_curve8 using 1:2 with lines lt nodraw, \
     $panel2_curve7 using 1:2 with linespoints lc rgb '#000000' lw 1.3 pt 7 ps marker_size, \
     $panel2_curve6 using 1:2 with lines lc rgb '#000000' lw 1 dt (5,4), \
     $panel2_curve5 using 1:2 with lines lc rgb '#009e73' lw 1 dt (5,4), \
     $panel2_curve4 using 1:2 with lines lc rgb '#0072b2' lw 1 dt (5,4), \
     $panel2_curve3 using 1:2 with linespoints lc rgb '#009e73' lw 1.3 pt 9 ps marker_size, \
     $panel2_curve2 using 1:2 with linespoints lc rgb '#0072b2' lw 1.3 pt 5 ps marker_size, \
     $panel2_curve1 using 1:2 with linespoints lc rgb '#d55e00' lw 1.3 pt 7 ps marker_size

unset label; unset arrow; unset object
set lmargin at screen X(7.371); set rmargin at screen X(10.100)
set tmargin at screen Y(0.215); set bmargin at screen Y(2.515)
set label "excess risk" at screen X(6.880), graph 0.5 center rotate by 90
set label "depth" at graph 0.5, screen Y(2.795) center
unset logscale x; set xrange [7.599924e-01:5.240052e+00]
set xlabel ""
set xtics ("1" 1 0, "2" 2 0, "3" 3 0, "5" 5 0)
unset logscale y; set yrange [4.370965e-04:3.493051e-02]; set logscale y
set ylabel ""
set ytics ("0.0005" 0.0005 0, "" 0.0006000000000000001 1, "" 0.0007 1, "" 0.0008 1, "" 0.0009000000000000001 1, "0.001" 0.001 0, "0.002" 0.002 0, "" 0.003 1, "" 0.004 1, "0.005" 0.005 0, "" 0.006 1, "" 0.007 1, "" 0.008 1, "" 0.009000000000000001 1, "0.01" 0.01 0, "0.02" 0.02 0, "" 0.03 1)
plot $panel3_curve7 using 1:3:4 with filledcurves fc rgb floor_shade fs solid noborder, \
     $panel3_curve1 using 1:3:4 with filledcurves fc rgb '#d55e00' fs transparent solid 0.2 noborder, \
     $panel3_curve2 using 1:3:4 with filledcurves fc rgb '#0072b2' fs transparent solid 0.2 noborder, \
     $panel3_curve3 using 1:3:4 with filledcurves fc rgb '#009e73' fs transparent solid 0.2 noborder, \
     $panel3_curve8 using 1:2 with lines lc rgb '#000000' lw 1.3 dt (1,4), \
     $panel3_curve7 using 1:2 with lines lt nodraw, \
     $panel3_curve6 using 1:2 with lines lc rgb '#000000' lw 1 dt (5,4), \
     $panel3_curve5 using 1:2 with lines lc rgb '#009e73' lw 1 dt (5,4), \
     $panel3_curve4 using 1:2 with lines lc rgb '#0072b2' lw 1 dt (5,4), \
     $panel3_curve3 using 1:2 with linespoints lc rgb '#009e73' lw 1.3 pt 9 ps marker_size, \
     $panel3_curve2 using 1:2 with linespoints lc rgb '#0072b2' lw 1.3 pt 5 ps marker_size, \
     $panel3_curve1 using 1:2 with linespoints lc rgb '#d55e00' lw 1.3 pt 7 ps marker_size

unset multiplot
unset output
}
