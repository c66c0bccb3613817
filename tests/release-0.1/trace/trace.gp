# Draws trace.svg, trace.pdf and trace.png. Restyle it as you like, and run: gnuplot trace.gp
# The next report overwrites this file, so keep your version under another name.

# Sizes are in inches. X and Y take a distance from the top left corner to the screen's coordinates.
width = 3.400
height = 3.235
X(inches) = inches / width
Y(inches) = 1 - inches / height
typeface = "DejaVu Sans,7"
floor_shade = "#ececec"

# Each row is x, y, and the two ends of y's band.
$panel1_curve1 << END
0 0.354256 0.354256 0.354256
0.2 0.327261 0.327261 0.327261
0.4 0.26525 0.26525 0.26525
0.6 0.207223 0.207223 0.207223
0.8 0.156113 0.156113 0.156113
1 0.137086 0.137086 0.137086
1 0.0410446 0.0410446 0.0410446
1.03333 0.0278617 0.0278617 0.0278617
1.06667 0.0155103 0.0155103 0.0155103
1.1 0.00881238 0.00881238 0.00881238
1.13333 0.00477869 0.00477869 0.00477869
1.16667 0.00448939 0.00448939 0.00448939
1.2 0.00431088 0.00431088 0.00431088
1.23333 0.00426712 0.00426712 0.00426712
1.26667 0.00414487 0.00414487 0.00414487
1.3 0.00408974 0.00408974 0.00408974
1.33333 0.00407263 0.00407263 0.00407263
1.36667 0.0040696 0.0040696 0.0040696
1.4 0.00406519 0.00406519 0.00406519
1.43333 0.00406362 0.00406362 0.00406362
1.46667 0.00406293 0.00406293 0.00406293
1.5 0.00406279 0.00406279 0.00406279
1.53333 0.00406224 0.00406224 0.00406224
1.56667 0.00406205 0.00406205 0.00406205
1.6 0.00406146 0.00406146 0.00406146
1.63333 0.00406084 0.00406084 0.00406084
1.66667 0.00405999 0.00405999 0.00405999
1.7 0.0040598 0.0040598 0.0040598
1.73333 0.00405965 0.00405965 0.00405965
1.76667 0.00405963 0.00405963 0.00405963
1.8 0.00405959 0.00405959 0.00405959
1.83333 0.00405959 0.00405959 0.00405959
1.86667 0.00405958 0.00405958 0.00405958
1.9 0.00405957 0.00405957 0.00405957
1.93333 0.00405955 0.00405955 0.00405955
1.96667 0.00405955 0.00405955 0.00405955
2 0.00405955 0.00405955 0.00405955
END
$panel1_curve2 << END
0 0.247171 0.247171 0.247171
0.2 0.130457 0.130457 0.130457
0.4 0.0897386 0.0897386 0.0897386
0.6 0.132437 0.132437 0.132437
0.8 0.11282 0.11282 0.11282
1 0.0877449 0.0877449 0.0877449
1 0.0877449 0.0877449 0.0877449
1.03333 0.0553428 0.0553428 0.0553428
1.06667 0.0261052 0.0261052 0.0261052
1.1 0.00977982 0.00977982 0.00977982
1.13333 0.00414988 0.00414988 0.00414988
1.16667 0.00254056 0.00254056 0.00254056
1.2 0.00278148 0.00278148 0.00278148
1.23333 0.00286675 0.00286675 0.00286675
1.26667 0.00315612 0.00315612 0.00315612
1.3 0.00301365 0.00301365 0.00301365
1.33333 0.0031281 0.0031281 0.0031281
1.36667 0.00312759 0.00312759 0.00312759
1.4 0.00321754 0.00321754 0.00321754
1.43333 0.00326936 0.00326936 0.00326936
1.46667 0.00329283 0.00329283 0.00329283
1.5 0.00329974 0.00329974 0.00329974
1.53333 0.00328978 0.00328978 0.00328978
1.56667 0.00329822 0.00329822 0.00329822
1.6 0.00334506 0.00334506 0.00334506
1.63333 0.00338435 0.00338435 0.00338435
1.66667 0.00350035 0.00350035 0.00350035
1.7 0.00350785 0.00350785 0.00350785
1.73333 0.00352292 0.00352292 0.00352292
1.76667 0.00352399 0.00352399 0.00352399
1.8 0.00352639 0.00352639 0.00352639
1.83333 0.00352756 0.00352756 0.00352756
1.86667 0.00352757 0.00352757 0.00352757
1.9 0.0035279 0.0035279 0.0035279
1.93333 0.00352957 0.00352957 0.00352957
1.96667 0.00352965 0.00352965 0.00352965
2 0.00352968 0.00352968 0.00352968
END
$panel1_curve3 << END
0 0.005 0.005 0.005
2 0.005 0.005 0.005
END
$panel1_curve4 << END
0 0.001875 0.001875 0.001875
2 0.001875 0.001875 0.001875
END
$panel1_curve5 << END
1 0.00152037 0.00152037 0.00152037
1 0.436888 0.436888 0.436888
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
set output "trace." . format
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
set label "student phase1_steps=5" at graph 0.5, screen Y(0.110) center
set label "loss" at screen X(0.080), graph 0.5 center rotate by 90
unset logscale x; set xrange [-1.200000e-01:2.120000e+00]
set xlabel "iteration (each phase to its own scale)"
set xtics ("0" 0 0, "5" 1 0, "+30" 2 0)
unset logscale y; set yrange [1.212305e-03:5.479074e-01]; set logscale y
set ylabel ""
set ytics ("" 0.002 1, "" 0.003 1, "" 0.004 1, "" 0.005 1, "" 0.006 1, "" 0.007 1, "" 0.008 1, "" 0.009000000000000001 1, "10⁻²" 0.01 0, "" 0.02 1, "" 0.03 1, "" 0.04 1, "" 0.05 1, "" 0.06 1, "" 0.07 1, "" 0.08 1, "" 0.09 1, "10⁻¹" 0.1 0, "" 0.2 1, "" 0.30000000000000004 1, "" 0.4 1)
set label "objective of the phase" at screen X(0.300), Y(2.982)
set arrow from screen X(0.060), Y(2.982) to screen X(0.260), Y(2.982) nohead lc rgb '#0072b2' lw 1.3
set label "excess risk" at screen X(1.980), Y(2.982)
set arrow from screen X(1.740), Y(2.982) to screen X(1.940), Y(2.982) nohead lc rgb '#d55e00' lw 1.3
set label "noise level v²/2" at screen X(0.300), Y(3.117)
set arrow from screen X(0.060), Y(3.117) to screen X(0.260), Y(3.117) nohead lc rgb '#000000' lw 1 dt (5,4)
set label "parametric limit v²md/n" at screen X(1.980), Y(3.117)
set arrow from screen X(1.740), Y(3.117) to screen X(1.940), Y(3.117) nohead lc rgb '#000000' lw 1.3 dt (1,4)
set label "Phase II →" at 1.000000e+00, 4.368882e-01 offset 0.4, 0 front tc rgb '#555555'
plot $panel1_curve5 using 1:2 with lines lc rgb '#666666' lw 0.8, \
     $panel1_curve4 using 1:2 with lines lc rgb '#000000' lw 1.3 dt (1,4), \
     $panel1_curve3 using 1:2 with lines lc rgb '#000000' lw 1 dt (5,4), \
     $panel1_curve2 using 1:2 with lines lc rgb '#d55e00' lw 1.3, \
     $panel1_curve1 using 1:2 with lines lc rgb '#0072b2' lw 1.3

unset multiplot
unset output
}
