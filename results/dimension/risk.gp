# Draws risk.svg, risk.pdf and risk.png. Restyle it as you like, and run: gnuplot risk.gp
# Do that in a folder of your own: riskbench will not report here again while a changed file is in its way.

# Sizes are in inches. X and Y take a distance from the top left corner to the screen's coordinates.
width = 10.200
height = 6.285
X(inches) = inches / width
Y(inches) = 1 - inches / height
typeface = "DejaVu Sans,7"
floor_shade = "#ececec"

# Each row is x, y, and the two ends of y's band.
$panel1_curve1 << END
256 0.000144274 0.000105332 0.000197614
512 6.59431e-05 4.67912e-05 9.2934e-05
1024 2.4917e-05 1.74121e-05 3.56567e-05
2048 1.85906e-05 1.29559e-05 2.6676e-05
4096 1.11834e-05 8.02065e-06 1.55934e-05
16384 2.70378e-06 1.92971e-06 3.78837e-06
65536 5.9327e-07 4.44182e-07 7.924e-07
END
$panel1_curve2 << END
256 0.00145717 0.00122483 0.00173359
512 0.000723782 0.000644847 0.000812379
1024 0.0004096 0.000306984 0.000546518
2048 0.000260017 0.000210923 0.000320537
4096 0.000145346 0.000122596 0.000172317
16384 4.84014e-05 3.77355e-05 6.20819e-05
END
$panel1_curve3 << END
256 0.00052119 0.000394412 0.000688719
512 0.000272171 0.000231672 0.000319749
1024 0.000172522 0.000148054 0.000201034
2048 0.000108853 9.40806e-05 0.000125944
END
$panel1_curve4 << END
256 0.000513886 0.000513886 0.000513886
512 0.000295458 0.000295458 0.000295458
1024 0.000171735 0.000171735 0.000171735
2048 0.000100516 0.000100516 0.000100516
4096 5.91024e-05 5.91024e-05 5.91024e-05
16384 2.06049e-05 2.06049e-05 2.06049e-05
65536 7.22861e-06 7.22861e-06 7.22861e-06
END
$panel1_curve5 << END
256 0.000305543 0.000305543 0.000305543
512 0.000172048 0.000172048 0.000172048
1024 9.78889e-05 9.78889e-05 9.78889e-05
2048 5.61214e-05 5.61214e-05 5.61214e-05
4096 3.23667e-05 3.23667e-05 3.23667e-05
16384 1.0912e-05 1.0912e-05 1.0912e-05
65536 3.72831e-06 3.72831e-06 3.72831e-06
END
$panel1_curve6 << END
256 0.000305112 2.37701e-08 0.000305112
512 0.000171951 2.37701e-08 0.000171951
1024 9.79212e-05 2.37701e-08 9.79212e-05
2048 5.61214e-05 2.37701e-08 5.61214e-05
4096 3.23667e-05 2.37701e-08 3.23667e-05
16384 1.0912e-05 2.37701e-08 1.0912e-05
65536 3.72831e-06 2.37701e-08 3.72831e-06
END
$panel1_curve7 << END
256 0.000305112 0.000304187 0.00030604
512 0.000171951 0.000171547 0.000172356
1024 9.79212e-05 9.78006e-05 9.8042e-05
END
$panel1_curve8 << END
256 0.00015625 0.00015625 0.00015625
512 7.8125e-05 7.8125e-05 7.8125e-05
1024 3.90625e-05 3.90625e-05 3.90625e-05
2048 1.95313e-05 1.95313e-05 1.95313e-05
4096 9.76563e-06 9.76563e-06 9.76563e-06
16384 2.44141e-06 2.44141e-06 2.44141e-06
65536 6.10352e-07 6.10352e-07 6.10352e-07
END
$panel1_curve9 << END
276.666 8.30249e-07 8.30249e-07 8.30249e-07
721.272 4.38308e-07 4.38308e-07 4.38308e-07
END
$panel1_curve10 << END
276.666 3.15023e-07 3.15023e-07 3.15023e-07
721.272 1.20837e-07 1.20837e-07 1.20837e-07
END
$panel2_curve1 << END
256 0.00041377 0.000328509 0.00052116
512 0.000207535 0.000165436 0.000260347
1024 9.43083e-05 7.28502e-05 0.000122087
2048 4.47103e-05 3.65058e-05 5.47587e-05
4096 2.45401e-05 2.05452e-05 2.93117e-05
16384 5.82665e-06 4.65162e-06 7.29852e-06
65536 1.22493e-06 1.0346e-06 1.45028e-06
END
$panel2_curve2 << END
256 0.00748974 0.00697485 0.00804264
512 0.00429476 0.00393274 0.00469011
1024 0.00233808 0.00221888 0.00246368
2048 0.00135604 0.00127462 0.00144267
4096 0.000740752 0.00070204 0.000781599
16384 0.000292509 0.000269303 0.000317715
END
$panel2_curve3 << END
256 0.00161886 0.00136128 0.00192518
512 0.00100698 0.000880443 0.0011517
1024 0.000629506 0.000566657 0.000699327
2048 0.000392217 0.000360268 0.000426999
END
$panel2_curve4 << END
256 0.00145219 0.00145219 0.00145219
512 0.000908836 0.000908836 0.000908836
1024 0.000578666 0.000578666 0.000578666
2048 0.000372674 0.000372674 0.000372674
4096 0.000241882 0.000241882 0.000241882
16384 0.000103345 0.000103345 0.000103345
65536 4.46022e-05 4.46022e-05 4.46022e-05
END
$panel2_curve5 << END
256 0.00137503 0.00137503 0.00137503
512 0.000851768 0.000851768 0.000851768
1024 0.000538075 0.000538075 0.000538075
2048 0.000344817 0.000344817 0.000344817
4096 0.000222839 0.000222839 0.000222839
16384 9.45199e-05 9.45199e-05 9.45199e-05
65536 4.05867e-05 4.05867e-05 4.05867e-05
END
$panel2_curve6 << END
256 0.00137974 2.37701e-08 0.00137974
512 0.000851532 2.37701e-08 0.000851532
1024 0.00053852 2.37701e-08 0.00053852
2048 0.000344817 2.37701e-08 0.000344817
4096 0.000222839 2.37701e-08 0.000222839
16384 9.45199e-05 2.37701e-08 9.45199e-05
65536 4.05867e-05 2.37701e-08 4.05867e-05
END
$panel2_curve7 << END
256 0.00137974 0.00136977 0.00138978
512 0.000851532 0.000847756 0.000855325
1024 0.00053852 0.000537669 0.000539373
END
$panel2_curve8 << END
256 0.000351563 0.000351563 0.000351563
512 0.000175781 0.000175781 0.000175781
1024 8.78906e-05 8.78906e-05 8.78906e-05
2048 4.39453e-05 4.39453e-05 4.39453e-05
4096 2.19727e-05 2.19727e-05 2.19727e-05
16384 5.49316e-06 5.49316e-06 5.49316e-06
65536 1.37329e-06 1.37329e-06 1.37329e-06
END
$panel2_curve9 << END
276.666 8.30249e-07 8.30249e-07 8.30249e-07
721.272 4.56162e-07 4.56162e-07 4.56162e-07
END
$panel2_curve10 << END
276.666 3.15023e-07 3.15023e-07 3.15023e-07
721.272 1.20837e-07 1.20837e-07 1.20837e-07
END
$panel3_curve1 << END
256 0.00117431 0.00101554 0.00135791
512 0.000478883 0.00042767 0.000536229
1024 0.000242434 0.000215976 0.000272133
2048 0.000118146 0.000103901 0.000134343
4096 5.78099e-05 5.19189e-05 6.43695e-05
16384 1.4551e-05 1.27474e-05 1.66099e-05
65536 3.51613e-06 3.2472e-06 3.80732e-06
END
$panel3_curve2 << END
256 0.0349313 0.0316208 0.0385883
512 0.0226484 0.0210035 0.024422
1024 0.014796 0.014062 0.0155684
2048 0.00979185 0.00945032 0.0101457
4096 0.00657039 0.00630696 0.00684483
16384 0.00297277 0.00291982 0.00302667
END
$panel3_curve3 << END
256 0.00458512 0.00423613 0.00496286
512 0.00314765 0.00302031 0.00328037
1024 0.00218999 0.00211383 0.00226889
2048 0.00149457 0.00143355 0.00155819
END
$panel3_curve4 << END
256 0.00448427 0.00448427 0.00448427
512 0.0030491 0.0030491 0.0030491
1024 0.00212332 0.00212332 0.00212332
2048 0.00150432 0.00150432 0.00150432
4096 0.00107838 0.00107838 0.00107838
16384 0.000568157 0.000568157 0.000568157
65536 0.00030562 0.00030562 0.00030562
END
$panel3_curve5 << END
256 0.00440586 0.00440586 0.00440586
512 0.00299273 0.00299273 0.00299273
1024 0.00207743 0.00207743 0.00207743
2048 0.00146602 0.00146602 0.00146602
4096 0.00104719 0.00104719 0.00104719
16384 0.000550832 0.000550832 0.000550832
65536 0.00029582 0.00029582 0.00029582
END
$panel3_curve6 << END
256 0.00441441 2.37701e-08 0.00441441
512 0.00299707 2.37701e-08 0.00299707
1024 0.00207545 2.37701e-08 0.00207545
2048 0.00146602 2.37701e-08 0.00146602
4096 0.00104719 2.37701e-08 0.00104719
16384 0.000550832 2.37701e-08 0.000550832
65536 0.00029582 2.37701e-08 0.00029582
END
$panel3_curve7 << END
256 0.00441441 0.00438591 0.00444309
512 0.00299707 0.00298806 0.0030061
1024 0.00207545 0.00207171 0.00207921
END
$panel3_curve8 << END
256 0.000976563 0.000976563 0.000976563
512 0.000488281 0.000488281 0.000488281
1024 0.000244141 0.000244141 0.000244141
2048 0.00012207 0.00012207 0.00012207
4096 6.10352e-05 6.10352e-05 6.10352e-05
16384 1.52588e-05 1.52588e-05 1.52588e-05
65536 3.8147e-06 3.8147e-06 3.8147e-06
END
$panel3_curve9 << END
276.666 8.30249e-07 8.30249e-07 8.30249e-07
721.272 4.74742e-07 4.74742e-07 4.74742e-07
END
$panel3_curve10 << END
276.666 3.15023e-07 3.15023e-07 3.15023e-07
721.272 1.20837e-07 1.20837e-07 1.20837e-07
END
$panel4_curve1 << END
256 0.0105033 0.00887477 0.0124306
512 0.00308008 0.00287116 0.00330421
1024 0.00120876 0.00110219 0.00132564
2048 0.0005359 0.000504842 0.000568869
4096 0.000255606 0.000237242 0.000275392
16384 6.35422e-05 5.9237e-05 6.81603e-05
65536 1.45215e-05 1.36172e-05 1.5486e-05
END
$panel4_curve2 << END
256 0.0950768 0.0892381 0.101298
512 0.0742161 0.0706718 0.0779382
1024 0.0601269 0.0571753 0.0632309
2048 0.0489916 0.0469223 0.0511522
4096 0.0382044 0.0368202 0.0396407
16384 0.0248045 0.0243188 0.0253
END
$panel4_curve3 << END
256 0.0130245 0.0119858 0.0141532
512 0.00932787 0.00890071 0.00977552
1024 0.00728262 0.00706601 0.00750587
2048 0.0056914 0.00555136 0.00583497
END
$panel4_curve4 << END
256 0.0132192 0.0132192 0.0132192
512 0.00944477 0.00944477 0.00944477
1024 0.00729493 0.00729493 0.00729493
2048 0.00567505 0.00567505 0.00567505
4096 0.00438142 0.00438142 0.00438142
16384 0.00273881 0.00273881 0.00273881
65536 0.00178987 0.00178987 0.00178987
END
$panel4_curve5 << END
256 0.012913 0.012913 0.012913
512 0.00933065 0.00933065 0.00933065
1024 0.00724903 0.00724903 0.00724903
2048 0.00564382 0.00564382 0.00564382
4096 0.00435016 0.00435016 0.00435016
16384 0.00272109 0.00272109 0.00272109
65536 0.00177678 0.00177678 0.00177678
END
$panel4_curve6 << END
256 0.0129159 2.37701e-08 0.0129159
512 0.00934365 2.37701e-08 0.00934365
1024 0.00725753 2.37701e-08 0.00725753
2048 0.00564382 2.37701e-08 0.00564382
4096 0.00435016 2.37701e-08 0.00435016
16384 0.00272109 2.37701e-08 0.00272109
65536 0.00177678 2.37701e-08 0.00177678
END
$panel4_curve7 << END
256 0.0129159 0.0128508 0.0129813
512 0.00934365 0.00932444 0.00936289
1024 0.00725753 0.00724869 0.00726637
END
$panel4_curve8 << END
256 0.00390625 0.00390625 0.00390625
512 0.00195313 0.00195313 0.00195313
1024 0.000976563 0.000976563 0.000976563
2048 0.000488281 0.000488281 0.000488281
4096 0.000244141 0.000244141 0.000244141
16384 6.10352e-05 6.10352e-05 6.10352e-05
65536 1.52588e-05 1.52588e-05 1.52588e-05
END
$panel4_curve9 << END
276.666 8.30249e-07 8.30249e-07 8.30249e-07
721.272 4.9229e-07 4.9229e-07 4.9229e-07
END
$panel4_curve10 << END
276.666 3.15023e-07 3.15023e-07 3.15023e-07
721.272 1.20837e-07 1.20837e-07 1.20837e-07
END
$panel5_curve1 << END
256 0.0835785 0.0798886 0.0874388
512 0.0618554 0.0580645 0.0658939
1024 0.0172055 0.0152517 0.0194097
2048 0.00305118 0.00295805 0.00314724
4096 0.00124458 0.00120199 0.00128868
16384 0.000272454 0.0002643 0.00028086
65536 6.34366e-05 6.16589e-05 6.52656e-05
END
$panel5_curve2 << END
256 0.170429 0.162653 0.178576
512 0.143489 0.137889 0.149317
1024 0.123532 0.120515 0.126625
2048 0.109655 0.107248 0.112116
4096 0.0962557 0.0941377 0.0984213
16384 0.0745276 0.0730557 0.0760291
END
$panel5_curve3 << END
256 0.0415821 0.0398469 0.0433928
512 0.0222048 0.020885 0.023608
1024 0.0144446 0.0139491 0.0149577
2048 0.0112828 0.0110826 0.0114867
END
$panel5_curve4 << END
256 0.0424523 0.0424523 0.0424523
512 0.0224667 0.0224667 0.0224667
1024 0.0146022 0.0146022 0.0146022
2048 0.0114456 0.0114456 0.0114456
4096 0.00979028 0.00979028 0.00979028
16384 0.00728756 0.00728756 0.00728756
65536 0.00490981 0.00490981 0.00490981
END
$panel5_curve5 << END
256 0.0408005 0.0408005 0.0408005
512 0.0218061 0.0218061 0.0218061
1024 0.0144466 0.0144466 0.0144466
2048 0.0113989 0.0113989 0.0113989
4096 0.00977394 0.00977394 0.00977394
16384 0.00728136 0.00728136 0.00728136
65536 0.00489647 0.00489647 0.00489647
END
$panel5_curve6 << END
256 0.0409059 2.37701e-08 0.0409059
512 0.0218317 2.37701e-08 0.0218317
1024 0.0144564 2.37701e-08 0.0144564
2048 0.0113989 2.37701e-08 0.0113989
4096 0.00977394 2.37701e-08 0.00977394
16384 0.00728136 2.37701e-08 0.00728136
65536 0.00489647 2.37701e-08 0.00489647
END
$panel5_curve7 << END
256 0.0409059 0.0407657 0.0410466
512 0.0218317 0.0217745 0.0218889
1024 0.0144564 0.0144427 0.0144701
END
$panel5_curve8 << END
256 0.015625 0.015625 0.015625
512 0.0078125 0.0078125 0.0078125
1024 0.00390625 0.00390625 0.00390625
2048 0.00195313 0.00195313 0.00195313
4096 0.000976563 0.000976563 0.000976563
16384 0.000244141 0.000244141 0.000244141
65536 6.10352e-05 6.10352e-05 6.10352e-05
END
$panel5_curve9 << END
276.666 8.30249e-07 8.30249e-07 8.30249e-07
721.272 5.02607e-07 5.02607e-07 5.02607e-07
END
$panel5_curve10 << END
276.666 3.15023e-07 3.15023e-07 3.15023e-07
721.272 1.20837e-07 1.20837e-07 1.20837e-07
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
set lmargin at screen X(0.520); set rmargin at screen X(3.300)
set tmargin at screen Y(0.215); set bmargin at screen Y(2.515)
set label "excess risk" at screen X(0.080), graph 0.5 center rotate by 90
set label "sample size n" at graph 0.5, screen Y(2.795) center
unset logscale x; set xrange [2.050718e+02:8.181141e+04]; set logscale x
set xlabel ""
set xtics ("" 300 1, "" 400 1, "" 500 1, "" 600 1, "" 700 1, "" 800 1, "" 900 1, "10³" 1000 0, "" 2000 1, "" 3000 1, "" 4000 1, "" 5000 1, "" 6000 1, "" 7000 1, "" 8000 1, "" 9000 1, "10⁴" 10000 0, "" 20000 1, "" 30000 1, "" 40000 1, "" 50000 1, "" 60000 1, "" 70000 1, "" 80000 1)
unset logscale y; set yrange [2.376987e-08:2.457413e-01]; set logscale y
set ylabel ""
set ytics ("" 3.0000000000000004e-08 1, "" 4e-08 1, "" 5e-08 1, "" 6.000000000000001e-08 1, "" 7e-08 1, "" 8e-08 1, "" 9e-08 1, "10⁻⁷" 1e-07 0, "" 2e-07 1, "" 3e-07 1, "" 4e-07 1, "" 5e-07 1, "" 6e-07 1, "" 7e-07 1, "" 8e-07 1, "" 9e-07 1, "10⁻⁶" 1e-06 0, "" 2e-06 1, "" 3e-06 1, "" 4e-06 1, "" 4.9999999999999996e-06 1, "" 6e-06 1, "" 7e-06 1, "" 8e-06 1, "" 9e-06 1, "10⁻⁵" 1e-05 0, "" 2e-05 1, "" 3.0000000000000004e-05 1, "" 4e-05 1, "" 5e-05 1, "" 6.000000000000001e-05 1, "" 7.000000000000001e-05 1, "" 8e-05 1, "" 9e-05 1, "10⁻⁴" 0.0001 0, "" 0.0002 1, "" 0.00030000000000000003 1, "" 0.0004 1, "" 0.0005 1, "" 0.0006000000000000001 1, "" 0.0007 1, "" 0.0008 1, "" 0.0009000000000000001 1, "10⁻³" 0.001 0, "" 0.002 1, "" 0.003 1, "" 0.004 1, "" 0.005 1, "" 0.006 1, "" 0.007 1, "" 0.008 1, "" 0.009000000000000001 1, "10⁻²" 0.01 0, "" 0.02 1, "" 0.03 1, "" 0.04 1, "" 0.05 1, "" 0.06 1, "" 0.07 1, "" 0.08 1, "" 0.09 1, "10⁻¹" 0.1 0, "" 0.2 1)
set label "d = 2" at screen X(1.910), Y(0.108) front center
set label "d = 3" at screen X(5.310), Y(0.108) front center
set label "d = 5" at screen X(8.710), Y(0.108) front center
set label "d = 10" at screen X(1.910), Y(3.022) front center
set label "d = 20" at screen X(5.310), Y(3.022) front center
set label "student" at screen X(0.300), Y(5.897) front
set arrow from screen X(0.060), Y(5.897) to screen X(0.260), Y(5.897) nohead front lc rgb '#d55e00' lw 1.3
set label '' at screen X(0.160), Y(5.897) front point pt 7 ps marker_size lc rgb '#d55e00'
set label "k-NN" at screen X(2.316), Y(5.897) front
set arrow from screen X(2.076), Y(5.897) to screen X(2.276), Y(5.897) nohead front lc rgb '#0072b2' lw 1.3
set label '' at screen X(2.176), Y(5.897) front point pt 5 ps marker_size lc rgb '#0072b2'
set label "NTK ridge" at screen X(4.332), Y(5.897) front
set arrow from screen X(4.092), Y(5.897) to screen X(4.292), Y(5.897) nohead front lc rgb '#009e73' lw 1.3
set label '' at screen X(4.192), Y(5.897) front point pt 9 ps marker_size lc rgb '#009e73'
set label "NTK ridge, predicted" at screen X(6.348), Y(5.897) front
set arrow from screen X(6.108), Y(5.897) to screen X(6.308), Y(5.897) nohead front lc rgb '#009e73' lw 1 dt (5,4)
set label "linear floor, predicted" at screen X(8.364), Y(5.897) front
set arrow from screen X(8.124), Y(5.897) to screen X(8.324), Y(5.897) nohead front lc rgb '#000000' lw 1 dt (5,4)
set label "linear floor, measured" at screen X(0.300), Y(6.032) front
set arrow from screen X(0.060), Y(6.032) to screen X(0.260), Y(6.032) nohead front lc rgb '#000000' lw 1.3
set label '' at screen X(0.160), Y(6.032) front point pt 7 ps marker_size lc rgb '#000000'
set label "least squares, predicted: v²md/n" at screen X(2.316), Y(6.032) front
set arrow from screen X(2.076), Y(6.032) to screen X(2.276), Y(6.032) nohead front lc rgb '#000000' lw 1.3 dt (1,4)
set label "Markers: measured. Bands: 95% intervals." at screen X(0.060), Y(6.167) front tc rgb '#555555'
set label "guide: slope −0.67 (Thm 4.1)" at 7.212722e+02, 4.383079e-07 offset 0.4, 0 front tc rgb '#555555'
set label "guide: slope −1 (Thm 4.6)" at 7.212722e+02, 1.208365e-07 offset 0.4, 0 front tc rgb '#555555'
plot $panel1_curve6 using 1:3:4 with filledcurves fc rgb floor_shade fs solid noborder, \
     $panel1_curve1 using 1:3:4 with filledcurves fc rgb '#d55e00' fs transparent solid 0.2 noborder, \
     $panel1_curve2 using 1:3:4 with filledcurves fc rgb '#0072b2' fs transparent solid 0.2 noborder, \
     $panel1_curve3 using 1:3:4 with filledcurves fc rgb '#009e73' fs transparent solid 0.2 noborder, \
     $panel1_curve7 using 1:3:4 with filledcurves fc rgb '#000000' fs transparent solid 0.2 noborder, \
     $panel1_curve10 using 1:2 with lines lc rgb '#666666' lw 0.8, \
     $panel1_curve9 using 1:2 with lines lc rgb '#666666' lw 0.8, \
     $panel1_curve8 using 1:2 with lines lc rgb '#000000' lw 1.3 dt (1,4), \
     $panel1_curve7 using 1:2 with linespoints lc rgb '#000000' lw 1.3 pt 7 ps marker_size, \
     $panel1_curve6 using 1:2 with lines lt nodraw, \
     $panel1_curve5 using 1:2 with lines lc rgb '#000000' lw 1 dt (5,4), \
     $panel1_curve4 using 1:2 with lines lc rgb '#009e73' lw 1 dt (5,4), \
     $panel1_curve3 using 1:2 with linespoints lc rgb '#009e73' lw 1.3 pt 9 ps marker_size, \
     $panel1_curve2 using 1:2 with linespoints lc rgb '#0072b2' lw 1.3 pt 5 ps marker_size, \
     $panel1_curve1 using 1:2 with linespoints lc rgb '#d55e00' lw 1.3 pt 7 ps marker_size

unset label; unset arrow; unset object
set lmargin at screen X(3.920); set rmargin at screen X(6.700)
set tmargin at screen Y(0.215); set bmargin at screen Y(2.515)
set label "excess risk" at screen X(3.480), graph 0.5 center rotate by 90
set label "sample size n" at graph 0.5, screen Y(2.795) center
unset logscale x; set xrange [2.050718e+02:8.181141e+04]; set logscale x
set xlabel ""
set xtics ("" 300 1, "" 400 1, "" 500 1, "" 600 1, "" 700 1, "" 800 1, "" 900 1, "10³" 1000 0, "" 2000 1, "" 3000 1, "" 4000 1, "" 5000 1, "" 6000 1, "" 7000 1, "" 8000 1, "" 9000 1, "10⁴" 10000 0, "" 20000 1, "" 30000 1, "" 40000 1, "" 50000 1, "" 60000 1, "" 70000 1, "" 80000 1)
unset logscale y; set yrange [2.376987e-08:2.457413e-01]; set logscale y
set ylabel ""
set ytics ("" 3.0000000000000004e-08 1, "" 4e-08 1, "" 5e-08 1, "" 6.000000000000001e-08 1, "" 7e-08 1, "" 8e-08 1, "" 9e-08 1, "10⁻⁷" 1e-07 0, "" 2e-07 1, "" 3e-07 1, "" 4e-07 1, "" 5e-07 1, "" 6e-07 1, "" 7e-07 1, "" 8e-07 1, "" 9e-07 1, "10⁻⁶" 1e-06 0, "" 2e-06 1, "" 3e-06 1, "" 4e-06 1, "" 4.9999999999999996e-06 1, "" 6e-06 1, "" 7e-06 1, "" 8e-06 1, "" 9e-06 1, "10⁻⁵" 1e-05 0, "" 2e-05 1, "" 3.0000000000000004e-05 1, "" 4e-05 1, "" 5e-05 1, "" 6.000000000000001e-05 1, "" 7.000000000000001e-05 1, "" 8e-05 1, "" 9e-05 1, "10⁻⁴" 0.0001 0, "" 0.0002 1, "" 0.00030000000000000003 1, "" 0.0004 1, "" 0.0005 1, "" 0.0006000000000000001 1, "" 0.0007 1, "" 0.0008 1, "" 0.0009000000000000001 1, "10⁻³" 0.001 0, "" 0.002 1, "" 0.003 1, "" 0.004 1, "" 0.005 1, "" 0.006 1, "" 0.007 1, "" 0.008 1, "" 0.009000000000000001 1, "10⁻²" 0.01 0, "" 0.02 1, "" 0.03 1, "" 0.04 1, "" 0.05 1, "" 0.06 1, "" 0.07 1, "" 0.08 1, "" 0.09 1, "10⁻¹" 0.1 0, "" 0.2 1)
set label "guide: slope −0.62 (Thm 4.1)" at 7.212722e+02, 4.561615e-07 offset 0.4, 0 front tc rgb '#555555'
set label "guide: slope −1 (Thm 4.6)" at 7.212722e+02, 1.208365e-07 offset 0.4, 0 front tc rgb '#555555'
plot $panel2_curve6 using 1:3:4 with filledcurves fc rgb floor_shade fs solid noborder, \
     $panel2_curve1 using 1:3:4 with filledcurves fc rgb '#d55e00' fs transparent solid 0.2 noborder, \
     $panel2_curve2 using 1:3:4 with filledcurves fc rgb '#0072b2' fs transparent solid 0.2 noborder, \
     $panel2_curve3 using 1:3:4 with filledcurves fc rgb '#009e73' fs transparent solid 0.2 noborder, \
     $panel2_curve7 using 1:3:4 with filledcurves fc rgb '#000000' fs transparent solid 0.2 noborder, \
     $panel2_curve10 using 1:2 with lines lc rgb '#666666' lw 0.8, \
     $panel2_curve9 using 1:2 with lines lc rgb '#666666' lw 0.8, \
     $panel2_curve8 using 1:2 with lines lc rgb '#000000' lw 1.3 dt (1,4), \
     $panel2_curve7 using 1:2 with linespoints lc rgb '#000000' lw 1.3 pt 7 ps marker_size, \
     $panel2_curve6 using 1:2 with lines lt nodraw, \
     $panel2_curve5 using 1:2 with lines lc rgb '#000000' lw 1 dt (5,4), \
     $panel2_curve4 using 1:2 with lines lc rgb '#009e73' lw 1 dt (5,4), \
     $panel2_curve3 using 1:2 with linespoints lc rgb '#009e73' lw 1.3 pt 9 ps marker_size, \
     $panel2_curve2 using 1:2 with linespoints lc rgb '#0072b2' lw 1.3 pt 5 ps marker_size, \
     $panel2_curve1 using 1:2 with linespoints lc rgb '#d55e00' lw 1.3 pt 7 ps marker_size

unset label; unset arrow; unset object
set lmargin at screen X(7.320); set rmargin at screen X(10.100)
set tmargin at screen Y(0.215); set bmargin at screen Y(2.515)
set label "excess risk" at screen X(6.880), graph 0.5 center rotate by 90
set label "sample size n" at graph 0.5, screen Y(2.795) center
unset logscale x; set xrange [2.050718e+02:8.181141e+04]; set logscale x
set xlabel ""
set xtics ("" 300 1, "" 400 1, "" 500 1, "" 600 1, "" 700 1, "" 800 1, "" 900 1, "10³" 1000 0, "" 2000 1, "" 3000 1, "" 4000 1, "" 5000 1, "" 6000 1, "" 7000 1, "" 8000 1, "" 9000 1, "10⁴" 10000 0, "" 20000 1, "" 30000 1, "" 40000 1, "" 50000 1, "" 60000 1, "" 70000 1, "" 80000 1)
unset logscale y; set yrange [2.376987e-08:2.457413e-01]; set logscale y
set ylabel ""
set ytics ("" 3.0000000000000004e-08 1, "" 4e-08 1, "" 5e-08 1, "" 6.000000000000001e-08 1, "" 7e-08 1, "" 8e-08 1, "" 9e-08 1, "10⁻⁷" 1e-07 0, "" 2e-07 1, "" 3e-07 1, "" 4e-07 1, "" 5e-07 1, "" 6e-07 1, "" 7e-07 1, "" 8e-07 1, "" 9e-07 1, "10⁻⁶" 1e-06 0, "" 2e-06 1, "" 3e-06 1, "" 4e-06 1, "" 4.9999999999999996e-06 1, "" 6e-06 1, "" 7e-06 1, "" 8e-06 1, "" 9e-06 1, "10⁻⁵" 1e-05 0, "" 2e-05 1, "" 3.0000000000000004e-05 1, "" 4e-05 1, "" 5e-05 1, "" 6.000000000000001e-05 1, "" 7.000000000000001e-05 1, "" 8e-05 1, "" 9e-05 1, "10⁻⁴" 0.0001 0, "" 0.0002 1, "" 0.00030000000000000003 1, "" 0.0004 1, "" 0.0005 1, "" 0.0006000000000000001 1, "" 0.0007 1, "" 0.0008 1, "" 0.0009000000000000001 1, "10⁻³" 0.001 0, "" 0.002 1, "" 0.003 1, "" 0.004 1, "" 0.005 1, "" 0.006 1, "" 0.007 1, "" 0.008 1, "" 0.009000000000000001 1, "10⁻²" 0.01 0, "" 0.02 1, "" 0.03 1, "" 0.04 1, "" 0.05 1, "" 0.06 1, "" 0.07 1, "" 0.08 1, "" 0.09 1, "10⁻¹" 0.1 0, "" 0.2 1)
set label "guide: slope −0.58 (Thm 4.1)" at 7.212722e+02, 4.747423e-07 offset 0.4, 0 front tc rgb '#555555'
set label "guide: slope −1 (Thm 4.6)" at 7.212722e+02, 1.208365e-07 offset 0.4, 0 front tc rgb '#555555'
plot $panel3_curve6 using 1:3:4 with filledcurves fc rgb floor_shade fs solid noborder, \
     $panel3_curve1 using 1:3:4 with filledcurves fc rgb '#d55e00' fs transparent solid 0.2 noborder, \
     $panel3_curve2 using 1:3:4 with filledcurves fc rgb '#0072b2' fs transparent solid 0.2 noborder, \
     $panel3_curve3 using 1:3:4 with filledcurves fc rgb '#009e73' fs transparent solid 0.2 noborder, \
     $panel3_curve7 using 1:3:4 with filledcurves fc rgb '#000000' fs transparent solid 0.2 noborder, \
     $panel3_curve10 using 1:2 with lines lc rgb '#666666' lw 0.8, \
     $panel3_curve9 using 1:2 with lines lc rgb '#666666' lw 0.8, \
     $panel3_curve8 using 1:2 with lines lc rgb '#000000' lw 1.3 dt (1,4), \
     $panel3_curve7 using 1:2 with linespoints lc rgb '#000000' lw 1.3 pt 7 ps marker_size, \
     $panel3_curve6 using 1:2 with lines lt nodraw, \
     $panel3_curve5 using 1:2 with lines lc rgb '#000000' lw 1 dt (5,4), \
     $panel3_curve4 using 1:2 with lines lc rgb '#009e73' lw 1 dt (5,4), \
     $panel3_curve3 using 1:2 with linespoints lc rgb '#009e73' lw 1.3 pt 9 ps marker_size, \
     $panel3_curve2 using 1:2 with linespoints lc rgb '#0072b2' lw 1.3 pt 5 ps marker_size, \
     $panel3_curve1 using 1:2 with linespoints lc rgb '#d55e00' lw 1.3 pt 7 ps marker_size

unset label; unset arrow; unset object
set lmargin at screen X(0.520); set rmargin at screen X(3.300)
set tmargin at screen Y(3.130); set bmargin at screen Y(5.430)
set label "excess risk" at screen X(0.080), graph 0.5 center rotate by 90
set label "sample size n" at graph 0.5, screen Y(5.710) center
unset logscale x; set xrange [2.050718e+02:8.181141e+04]; set logscale x
set xlabel ""
set xtics ("" 300 1, "" 400 1, "" 500 1, "" 600 1, "" 700 1, "" 800 1, "" 900 1, "10³" 1000 0, "" 2000 1, "" 3000 1, "" 4000 1, "" 5000 1, "" 6000 1, "" 7000 1, "" 8000 1, "" 9000 1, "10⁴" 10000 0, "" 20000 1, "" 30000 1, "" 40000 1, "" 50000 1, "" 60000 1, "" 70000 1, "" 80000 1)
unset logscale y; set yrange [2.376987e-08:2.457413e-01]; set logscale y
set ylabel ""
set ytics ("" 3.0000000000000004e-08 1, "" 4e-08 1, "" 5e-08 1, "" 6.000000000000001e-08 1, "" 7e-08 1, "" 8e-08 1, "" 9e-08 1, "10⁻⁷" 1e-07 0, "" 2e-07 1, "" 3e-07 1, "" 4e-07 1, "" 5e-07 1, "" 6e-07 1, "" 7e-07 1, "" 8e-07 1, "" 9e-07 1, "10⁻⁶" 1e-06 0, "" 2e-06 1, "" 3e-06 1, "" 4e-06 1, "" 4.9999999999999996e-06 1, "" 6e-06 1, "" 7e-06 1, "" 8e-06 1, "" 9e-06 1, "10⁻⁵" 1e-05 0, "" 2e-05 1, "" 3.0000000000000004e-05 1, "" 4e-05 1, "" 5e-05 1, "" 6.000000000000001e-05 1, "" 7.000000000000001e-05 1, "" 8e-05 1, "" 9e-05 1, "10⁻⁴" 0.0001 0, "" 0.0002 1, "" 0.00030000000000000003 1, "" 0.0004 1, "" 0.0005 1, "" 0.0006000000000000001 1, "" 0.0007 1, "" 0.0008 1, "" 0.0009000000000000001 1, "10⁻³" 0.001 0, "" 0.002 1, "" 0.003 1, "" 0.004 1, "" 0.005 1, "" 0.006 1, "" 0.007 1, "" 0.008 1, "" 0.009000000000000001 1, "10⁻²" 0.01 0, "" 0.02 1, "" 0.03 1, "" 0.04 1, "" 0.05 1, "" 0.06 1, "" 0.07 1, "" 0.08 1, "" 0.09 1, "10⁻¹" 0.1 0, "" 0.2 1)
set label "guide: slope −0.55 (Thm 4.1)" at 7.212722e+02, 4.922900e-07 offset 0.4, 0 front tc rgb '#555555'
set label "guide: slope −1 (Thm 4.6)" at 7.212722e+02, 1.208365e-07 offset 0.4, 0 front tc rgb '#555555'
plot $panel4_curve6 using 1:3:4 with filledcurves fc rgb floor_shade fs solid noborder, \
     $panel4_curve1 using 1:3:4 with filledcurves fc rgb '#d55e00' fs transparent solid 0.2 noborder, \
     $panel4_curve2 using 1:3:4 with filledcurves fc rgb '#0072b2' fs transparent solid 0.2 noborder, \
     $panel4_curve3 using 1:3:4 with filledcurves fc rgb '#009e73' fs transparent solid 0.2 noborder, \
     $panel4_curve7 using 1:3:4 with filledcurves fc rgb '#000000' fs transparent solid 0.2 noborder, \
     $panel4_curve10 using 1:2 with lines lc rgb '#666666' lw 0.8, \
     $panel4_curve9 using 1:2 with lines lc rgb '#666666' lw 0.8, \
     $panel4_curve8 using 1:2 with lines lc rgb '#000000' lw 1.3 dt (1,4), \
     $panel4_curve7 using 1:2 with linespoints lc rgb '#000000' lw 1.3 pt 7 ps marker_size, \
     $panel4_curve6 using 1:2 with lines lt nodraw, \
     $panel4_curve5 using 1:2 with lines lc rgb '#000000' lw 1 dt (5,4), \
     $panel4_curve4 using 1:2 with lines lc rgb '#009e73' lw 1 dt (5,4), \
     $panel4_curve3 using 1:2 with linespoints lc rgb '#009e73' lw 1.3 pt 9 ps marker_size, \
     $panel4_curve2 using 1:2 with linespoints lc rgb '#0072b2' lw 1.3 pt 5 ps marker_size, \
     $panel4_curve1 using 1:2 with linespoints lc rgb '#d55e00' lw 1.3 pt 7 ps marker_size

unset label; unset arrow; unset object
set lmargin at screen X(3.920); set rmargin at screen X(6.700)
set tmargin at screen Y(3.130); set bmargin at screen Y(5.430)
set label "excess risk" at screen X(3.480), graph 0.5 center rotate by 90
set label "sample size n" at graph 0.5, screen Y(5.710) center
unset logscale x; set xrange [2.050718e+02:8.181141e+04]; set logscale x
set xlabel ""
set xtics ("" 300 1, "" 400 1, "" 500 1, "" 600 1, "" 700 1, "" 800 1, "" 900 1, "10³" 1000 0, "" 2000 1, "" 3000 1, "" 4000 1, "" 5000 1, "" 6000 1, "" 7000 1, "" 8000 1, "" 9000 1, "10⁴" 10000 0, "" 20000 1, "" 30000 1, "" 40000 1, "" 50000 1, "" 60000 1, "" 70000 1, "" 80000 1)
unset logscale y; set yrange [2.376987e-08:2.457413e-01]; set logscale y
set ylabel ""
set ytics ("" 3.0000000000000004e-08 1, "" 4e-08 1, "" 5e-08 1, "" 6.000000000000001e-08 1, "" 7e-08 1, "" 8e-08 1, "" 9e-08 1, "10⁻⁷" 1e-07 0, "" 2e-07 1, "" 3e-07 1, "" 4e-07 1, "" 5e-07 1, "" 6e-07 1, "" 7e-07 1, "" 8e-07 1, "" 9e-07 1, "10⁻⁶" 1e-06 0, "" 2e-06 1, "" 3e-06 1, "" 4e-06 1, "" 4.9999999999999996e-06 1, "" 6e-06 1, "" 7e-06 1, "" 8e-06 1, "" 9e-06 1, "10⁻⁵" 1e-05 0, "" 2e-05 1, "" 3.0000000000000004e-05 1, "" 4e-05 1, "" 5e-05 1, "" 6.000000000000001e-05 1, "" 7.000000000000001e-05 1, "" 8e-05 1, "" 9e-05 1, "10⁻⁴" 0.0001 0, "" 0.0002 1, "" 0.00030000000000000003 1, "" 0.0004 1, "" 0.0005 1, "" 0.0006000000000000001 1, "" 0.0007 1, "" 0.0008 1, "" 0.0009000000000000001 1, "10⁻³" 0.001 0, "" 0.002 1, "" 0.003 1, "" 0.004 1, "" 0.005 1, "" 0.006 1, "" 0.007 1, "" 0.008 1, "" 0.009000000000000001 1, "10⁻²" 0.01 0, "" 0.02 1, "" 0.03 1, "" 0.04 1, "" 0.05 1, "" 0.06 1, "" 0.07 1, "" 0.08 1, "" 0.09 1, "10⁻¹" 0.1 0, "" 0.2 1)
set label "guide: slope −0.52 (Thm 4.1)" at 7.212722e+02, 5.026069e-07 offset 0.4, 0 front tc rgb '#555555'
set label "guide: slope −1 (Thm 4.6)" at 7.212722e+02, 1.208365e-07 offset 0.4, 0 front tc rgb '#555555'
plot $panel5_curve6 using 1:3:4 with filledcurves fc rgb floor_shade fs solid noborder, \
     $panel5_curve1 using 1:3:4 with filledcurves fc rgb '#d55e00' fs transparent solid 0.2 noborder, \
     $panel5_curve2 using 1:3:4 with filledcurves fc rgb '#0072b2' fs transparent solid 0.2 noborder, \
     $panel5_curve3 using 1:3:4 with filledcurves fc rgb '#009e73' fs transparent solid 0.2 noborder, \
     $panel5_curve7 using 1:3:4 with filledcurves fc rgb '#000000' fs transparent solid 0.2 noborder, \
     $panel5_curve10 using 1:2 with lines lc rgb '#666666' lw 0.8, \
     $panel5_curve9 using 1:2 with lines lc rgb '#666666' lw 0.8, \
     $panel5_curve8 using 1:2 with lines lc rgb '#000000' lw 1.3 dt (1,4), \
     $panel5_curve7 using 1:2 with linespoints lc rgb '#000000' lw 1.3 pt 7 ps marker_size, \
     $panel5_curve6 using 1:2 with lines lt nodraw, \
     $panel5_curve5 using 1:2 with lines lc rgb '#000000' lw 1 dt (5,4), \
     $panel5_curve4 using 1:2 with lines lc rgb '#009e73' lw 1 dt (5,4), \
     $panel5_curve3 using 1:2 with linespoints lc rgb '#009e73' lw 1.3 pt 9 ps marker_size, \
     $panel5_curve2 using 1:2 with linespoints lc rgb '#0072b2' lw 1.3 pt 5 ps marker_size, \
     $panel5_curve1 using 1:2 with linespoints lc rgb '#d55e00' lw 1.3 pt 7 ps marker_size

unset multiplot
unset output
}
