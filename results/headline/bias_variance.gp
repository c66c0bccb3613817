# Draws bias_variance.svg, bias_variance.pdf and bias_variance.png. Restyle it as you like, and run: gnuplot bias_variance.gp
# The next report overwrites this file, so keep your version under another name.

# Sizes are in inches. X and Y take a distance from the top left corner to the screen's coordinates.
width = 6.800
height = 3.370
X(inches) = inches / width
Y(inches) = 1 - inches / height
typeface = "DejaVu Sans,7"
floor_shade = "#ececec"

# Each row is x, y, and the two ends of y's band.
$panel1_curve1 << END
64 0.0437293 0.0396534 0.0482241
128 0.0174719 0.0165104 0.0184894
256 0.0101725 0.00985835 0.0104966
512 0.00757956 0.00741137 0.00775156
1024 0.00587705 0.00577159 0.00598443
2048 0.00443084 0.00435129 0.00451184
4096 0.0033275 0.00322731 0.00343079
8192 0.00258623 0.00239052 0.00279795
END
$panel1_curve2 << END
64 0.0406705 0.0367111 0.0450569
128 0.0161286 0.0152464 0.0170619
256 0.009975 0.00966659 0.0102933
512 0.00756486 0.00740553 0.00772762
1024 0.00584916 0.00572309 0.00597802
2048 0.00439735 0.00430061 0.00449627
4096 0.00327043 0.00318265 0.00336063
8192 0.00253129 0.00240539 0.00266378
END
$panel1_curve3 << END
64 0.0420889 0.038371 0.0461672
128 0.0168998 0.0160145 0.017834
256 0.0107517 0.0105378 0.0109699
512 0.00909875 0.00896224 0.00923733
1024 0.00843916 0.00836671 0.00851223
2048 0.00557388 0.00543456 0.00571677
4096 0.00397667 0.00376259 0.00420293
8192 0.00315714 0.00276634 0.00360314
END
$panel1_curve4 << END
64 0.0373694 0.0339799 0.041097
128 0.0154612 0.0146888 0.0162742
256 0.00979551 0.00955996 0.0100369
512 0.00744831 0.00732373 0.00757502
1024 0.00583039 0.00576035 0.00590127
2048 0.00436231 0.00432644 0.00439847
4096 0.00324591 0.00319273 0.00329997
8192 0.00257433 0.00252247 0.00262726
END
$panel1_curve5 << END
64 0.0440165 0.0399564 0.0484892
128 0.0176135 0.0166209 0.0186653
256 0.0102093 0.00989316 0.0105356
512 0.0075579 0.00739379 0.00772565
1024 0.00590883 0.005795 0.0060249
2048 0.00639003 0.00633481 0.00644573
4096 0.00534076 0.00526311 0.00541955
8192 0.00428093 0.00418121 0.00438304
16384 0.00355135 0.00341947 0.00368831
65536 0.00299167 0.00289814 0.00308821
262144 0.00284584 0.00211085 0.00383675
1.04858e+06 0.00288855 0.00280195 0.00297781
END
$panel1_curve6 << END
64 0.15618 0.146251 0.166783
128 0.118095 0.111835 0.124705
256 0.0946733 0.0911341 0.09835
512 0.0753007 0.0724344 0.0782804
1024 0.0605912 0.0589337 0.0622953
2048 0.0483783 0.0472219 0.0495631
4096 0.0379508 0.0371321 0.0387875
8192 0.0303303 0.0298206 0.0308486
16384 0.0241654 0.0238682 0.0244662
65536 0.0151608 0.015034 0.0152886
262144 0.00975379 0.00954702 0.00996504
END
$panel1_curve7 << END
64 0.146052 0.136868 0.155852
128 0.110959 0.104278 0.118069
256 0.0884005 0.0849368 0.0920055
512 0.070455 0.067862 0.073147
1024 0.0577967 0.0562988 0.0593345
2048 0.0457993 0.044727 0.0468972
4096 0.0353939 0.0341461 0.0366873
8192 0.0292856 0.0283542 0.0302475
16384 0.023154 0.0218111 0.0245797
END
$panel2_curve1 << END
64 0.00646142 0.00593126 0.00703896
128 0.0053487 0.00489732 0.00584168
256 0.00287052 0.00271991 0.00302948
512 0.00185475 0.00173844 0.00197884
1024 0.00146014 0.00137411 0.00155157
2048 0.00128378 0.00120762 0.00136475
4096 0.0010578 0.000979102 0.00114282
8192 0.00087855 0.000768408 0.00100448
END
$panel2_curve2 << END
64 0.00965014 0.0081574 0.011416
128 0.00649554 0.005669 0.00744258
256 0.00294651 0.00274245 0.00316575
512 0.00182535 0.00169043 0.00197105
1024 0.00146434 0.00136491 0.00157101
2048 0.00129959 0.00120876 0.00139726
4096 0.0010819 0.000999443 0.00117116
8192 0.000895471 0.000841428 0.000952986
END
$panel2_curve3 << END
64 0.0115545 0.00889068 0.0150165
128 0.00623692 0.00568308 0.00684473
256 0.00277824 0.0026166 0.00294986
512 0.00137553 0.00126817 0.00149198
1024 0.000651215 0.000603409 0.000702808
2048 0.00181646 0.00165771 0.00199041
4096 0.00145028 0.0014267 0.00147425
8192 0.000932241 0.000795699 0.00109221
END
$panel2_curve4 << END
64 0.00912719 0.00843445 0.00987684
128 0.00629983 0.00581381 0.00682647
256 0.00292616 0.00275434 0.00310869
512 0.00181819 0.00171295 0.00192989
1024 0.00143749 0.00137962 0.00149779
2048 0.00130826 0.00127299 0.0013445
4096 0.00109798 0.00104625 0.00115227
8192 0.000846405 0.000800505 0.000894936
END
$panel2_curve5 << END
64 0.00632904 0.00582263 0.0068795
128 0.00528706 0.00483629 0.00577983
256 0.00284811 0.00269417 0.00301085
512 0.00187135 0.00174955 0.00200163
1024 0.00142971 0.00134427 0.00152057
2048 0.000479236 0.000452466 0.00050759
4096 0.00039595 0.000372162 0.000421259
8192 0.000350831 0.000328699 0.000374453
16384 0.000276043 0.000246841 0.000308699
65536 0.000114188 0.000109193 0.00011941
262144 3.55789e-05 3.36245e-05 3.76468e-05
1.04858e+06 9.49955e-06 5.41492e-06 1.66653e-05
END
$panel2_curve6 << END
64 0.00193489 0.00145292 0.00257675
128 0.00150664 0.00126944 0.00178816
256 0.00131219 0.00115391 0.00149217
512 0.00115247 0.00101676 0.00130628
1024 0.000989343 0.000881907 0.00110987
2048 0.000868684 0.000801287 0.00094175
4096 0.000780348 0.000724739 0.000840224
8192 0.00070929 0.000658505 0.000763992
16384 0.000615335 0.000574993 0.000658507
65536 0.000456336 0.000383818 0.000542556
262144 0.000381547 0.000340256 0.000427847
END
$panel2_curve7 << END
64 0.00221499 0.00171339 0.00286343
128 0.00175892 0.00150579 0.00205461
256 0.00159899 0.00148485 0.00172191
512 0.00158327 0.00150093 0.00167014
1024 0.00130279 0.00114121 0.00148725
2048 0.0011109 0.00108845 0.0011338
4096 0.00126391 0.00123702 0.00129139
8192 0.000771348 0.000765016 0.000777733
16384 0.000907203 0.000890193 0.000924539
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
set output "bias_variance." . format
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
set label "bias²" at screen X(0.080), graph 0.5 center rotate by 90
unset logscale x; set xrange [4.341134e+01:1.545883e+06]; set logscale x
set xlabel "sample size n"
set xtics ("" 50 1, "" 60 1, "" 70 1, "" 80 1, "" 90 1, "10²" 100 0, "" 200 1, "" 300 1, "" 400 1, "" 500 1, "" 600 1, "" 700 1, "" 800 1, "" 900 1, "10³" 1000 0, "" 2000 1, "" 3000 1, "" 4000 1, "" 5000 1, "" 6000 1, "" 7000 1, "" 8000 1, "" 9000 1, "10⁴" 10000 0, "" 20000 1, "" 30000 1, "" 40000 1, "" 50000 1, "" 60000 1, "" 70000 1, "" 80000 1, "" 90000 1, "10⁵" 100000 0, "" 200000 1, "" 300000 1, "" 400000 1, "" 500000 1, "" 600000 1, "" 700000 1, "" 800000 1, "" 900000 1, "10⁶" 1000000 0)
unset logscale y; set yrange [1.772352e-03:1.986372e-01]; set logscale y
set ylabel ""
set ytics ("" 0.002 1, "" 0.003 1, "" 0.004 1, "" 0.005 1, "" 0.006 1, "" 0.007 1, "" 0.008 1, "" 0.009000000000000001 1, "10⁻²" 0.01 0, "" 0.02 1, "" 0.03 1, "" 0.04 1, "" 0.05 1, "" 0.06 1, "" 0.07 1, "" 0.08 1, "" 0.09 1, "10⁻¹" 0.1 0)
set label "NTK ridge" at screen X(0.300), Y(2.847)
set arrow from screen X(0.060), Y(2.847) to screen X(0.260), Y(2.847) nohead lc rgb '#009e73' lw 1.3
set label '' at screen X(0.160), Y(2.847) point pt 9 ps marker_size lc rgb '#009e73'
set label "arc-cosine ridge" at screen X(1.980), Y(2.847)
set arrow from screen X(1.740), Y(2.847) to screen X(1.940), Y(2.847) nohead lc rgb '#cc79a7' lw 1.3
set label '' at screen X(1.840), Y(2.847) point pt 13 ps marker_size lc rgb '#cc79a7'
set label "RBF ridge" at screen X(0.300), Y(2.982)
set arrow from screen X(0.060), Y(2.982) to screen X(0.260), Y(2.982) nohead lc rgb '#e69f00' lw 1.3
set label '' at screen X(0.160), Y(2.982) point pt 11 ps marker_size lc rgb '#e69f00'
set label "best-linear" at screen X(1.980), Y(2.982)
set arrow from screen X(1.740), Y(2.982) to screen X(1.940), Y(2.982) nohead lc rgb '#56b4e9' lw 1.3
set label '' at screen X(1.840), Y(2.982) point pt 6 ps marker_size lc rgb '#56b4e9'
set label "Nyström" at screen X(0.300), Y(3.117)
set arrow from screen X(0.060), Y(3.117) to screen X(0.260), Y(3.117) nohead lc rgb '#332288' lw 1.3
set label '' at screen X(0.160), Y(3.117) point pt 4 ps marker_size lc rgb '#332288'
set label "k-NN" at screen X(1.980), Y(3.117)
set arrow from screen X(1.740), Y(3.117) to screen X(1.940), Y(3.117) nohead lc rgb '#882255' lw 1.3
set label '' at screen X(1.840), Y(3.117) point pt 8 ps marker_size lc rgb '#882255'
set label "Nadaraya-Watson" at screen X(0.300), Y(3.252)
set arrow from screen X(0.060), Y(3.252) to screen X(0.260), Y(3.252) nohead lc rgb '#999933' lw 1.3
set label '' at screen X(0.160), Y(3.252) point pt 12 ps marker_size lc rgb '#999933'
plot $panel1_curve1 using 1:3:4 with filledcurves fc rgb '#009e73' fs transparent solid 0.2 noborder, \
     $panel1_curve2 using 1:3:4 with filledcurves fc rgb '#cc79a7' fs transparent solid 0.2 noborder, \
     $panel1_curve3 using 1:3:4 with filledcurves fc rgb '#e69f00' fs transparent solid 0.2 noborder, \
     $panel1_curve4 using 1:3:4 with filledcurves fc rgb '#56b4e9' fs transparent solid 0.2 noborder, \
     $panel1_curve5 using 1:3:4 with filledcurves fc rgb '#332288' fs transparent solid 0.2 noborder, \
     $panel1_curve6 using 1:3:4 with filledcurves fc rgb '#882255' fs transparent solid 0.2 noborder, \
     $panel1_curve7 using 1:3:4 with filledcurves fc rgb '#999933' fs transparent solid 0.2 noborder, \
     $panel1_curve7 using 1:2 with linespoints lc rgb '#999933' lw 1.3 pt 12 ps marker_size, \
     $panel1_curve6 using 1:2 with linespoints lc rgb '#882255' lw 1.3 pt 8 ps marker_size, \
     $panel1_curve5 using 1:2 with linespoints lc rgb '#332288' lw 1.3 pt 4 ps marker_size, \
     $panel1_curve4 using 1:2 with linespoints lc rgb '#56b4e9' lw 1.3 pt 6 ps marker_size, \
     $panel1_curve3 using 1:2 with linespoints lc rgb '#e69f00' lw 1.3 pt 11 ps marker_size, \
     $panel1_curve2 using 1:2 with linespoints lc rgb '#cc79a7' lw 1.3 pt 13 ps marker_size, \
     $panel1_curve1 using 1:2 with linespoints lc rgb '#009e73' lw 1.3 pt 9 ps marker_size

unset label; unset arrow; unset object
set lmargin at screen X(3.920); set rmargin at screen X(6.700)
set tmargin at screen Y(0.080); set bmargin at screen Y(2.380)
set label "variance" at screen X(3.480), graph 0.5 center rotate by 90
unset logscale x; set xrange [4.341134e+01:1.545883e+06]; set logscale x
set xlabel "sample size n"
set xtics ("" 50 1, "" 60 1, "" 70 1, "" 80 1, "" 90 1, "10²" 100 0, "" 200 1, "" 300 1, "" 400 1, "" 500 1, "" 600 1, "" 700 1, "" 800 1, "" 900 1, "10³" 1000 0, "" 2000 1, "" 3000 1, "" 4000 1, "" 5000 1, "" 6000 1, "" 7000 1, "" 8000 1, "" 9000 1, "10⁴" 10000 0, "" 20000 1, "" 30000 1, "" 40000 1, "" 50000 1, "" 60000 1, "" 70000 1, "" 80000 1, "" 90000 1, "10⁵" 100000 0, "" 200000 1, "" 300000 1, "" 400000 1, "" 500000 1, "" 600000 1, "" 700000 1, "" 800000 1, "" 900000 1, "10⁶" 1000000 0)
unset logscale y; set yrange [3.943415e-06:2.062002e-02]; set logscale y
set ylabel ""
set ytics ("" 4e-06 1, "" 4.9999999999999996e-06 1, "" 6e-06 1, "" 7e-06 1, "" 8e-06 1, "" 9e-06 1, "10⁻⁵" 1e-05 0, "" 2e-05 1, "" 3.0000000000000004e-05 1, "" 4e-05 1, "" 5e-05 1, "" 6.000000000000001e-05 1, "" 7.000000000000001e-05 1, "" 8e-05 1, "" 9e-05 1, "10⁻⁴" 0.0001 0, "" 0.0002 1, "" 0.00030000000000000003 1, "" 0.0004 1, "" 0.0005 1, "" 0.0006000000000000001 1, "" 0.0007 1, "" 0.0008 1, "" 0.0009000000000000001 1, "10⁻³" 0.001 0, "" 0.002 1, "" 0.003 1, "" 0.004 1, "" 0.005 1, "" 0.006 1, "" 0.007 1, "" 0.008 1, "" 0.009000000000000001 1, "10⁻²" 0.01 0, "" 0.02 1)
set label "NTK ridge" at screen X(3.700), Y(2.847)
set arrow from screen X(3.460), Y(2.847) to screen X(3.660), Y(2.847) nohead lc rgb '#009e73' lw 1.3
set label '' at screen X(3.560), Y(2.847) point pt 9 ps marker_size lc rgb '#009e73'
set label "arc-cosine ridge" at screen X(5.380), Y(2.847)
set arrow from screen X(5.140), Y(2.847) to screen X(5.340), Y(2.847) nohead lc rgb '#cc79a7' lw 1.3
set label '' at screen X(5.240), Y(2.847) point pt 13 ps marker_size lc rgb '#cc79a7'
set label "RBF ridge" at screen X(3.700), Y(2.982)
set arrow from screen X(3.460), Y(2.982) to screen X(3.660), Y(2.982) nohead lc rgb '#e69f00' lw 1.3
set label '' at screen X(3.560), Y(2.982) point pt 11 ps marker_size lc rgb '#e69f00'
set label "best-linear" at screen X(5.380), Y(2.982)
set arrow from screen X(5.140), Y(2.982) to screen X(5.340), Y(2.982) nohead lc rgb '#56b4e9' lw 1.3
set label '' at screen X(5.240), Y(2.982) point pt 6 ps marker_size lc rgb '#56b4e9'
set label "Nyström" at screen X(3.700), Y(3.117)
set arrow from screen X(3.460), Y(3.117) to screen X(3.660), Y(3.117) nohead lc rgb '#332288' lw 1.3
set label '' at screen X(3.560), Y(3.117) point pt 4 ps marker_size lc rgb '#332288'
set label "k-NN" at screen X(5.380), Y(3.117)
set arrow from screen X(5.140), Y(3.117) to screen X(5.340), Y(3.117) nohead lc rgb '#882255' lw 1.3
set label '' at screen X(5.240), Y(3.117) point pt 8 ps marker_size lc rgb '#882255'
set label "Nadaraya-Watson" at screen X(3.700), Y(3.252)
set arrow from screen X(3.460), Y(3.252) to screen X(3.660), Y(3.252) nohead lc rgb '#999933' lw 1.3
set label '' at screen X(3.560), Y(3.252) point pt 12 ps marker_size lc rgb '#999933'
plot $panel2_curve1 using 1:3:4 with filledcurves fc rgb '#009e73' fs transparent solid 0.2 noborder, \
     $panel2_curve2 using 1:3:4 with filledcurves fc rgb '#cc79a7' fs transparent solid 0.2 noborder, \
     $panel2_curve3 using 1:3:4 with filledcurves fc rgb '#e69f00' fs transparent solid 0.2 noborder, \
     $panel2_curve4 using 1:3:4 with filledcurves fc rgb '#56b4e9' fs transparent solid 0.2 noborder, \
     $panel2_curve5 using 1:3:4 with filledcurves fc rgb '#332288' fs transparent solid 0.2 noborder, \
     $panel2_curve6 using 1:3:4 with filledcurves fc rgb '#882255' fs transparent solid 0.2 noborder, \
     $panel2_curve7 using 1:3:4 with filledcurves fc rgb '#999933' fs transparent solid 0.2 noborder, \
     $panel2_curve7 using 1:2 with linespoints lc rgb '#999933' lw 1.3 pt 12 ps marker_size, \
     $panel2_curve6 using 1:2 with linespoints lc rgb '#882255' lw 1.3 pt 8 ps marker_size, \
     $panel2_curve5 using 1:2 with linespoints lc rgb '#332288' lw 1.3 pt 4 ps marker_size, \
     $panel2_curve4 using 1:2 with linespoints lc rgb '#56b4e9' lw 1.3 pt 6 ps marker_size, \
     $panel2_curve3 using 1:2 with linespoints lc rgb '#e69f00' lw 1.3 pt 11 ps marker_size, \
     $panel2_curve2 using 1:2 with linespoints lc rgb '#cc79a7' lw 1.3 pt 13 ps marker_size, \
     $panel2_curve1 using 1:2 with linespoints lc rgb '#009e73' lw 1.3 pt 9 ps marker_size

unset multiplot
unset output
}
