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
256 0.000144273 0.00010533 0.000197613
512 6.59431e-05 4.67912e-05 9.2934e-05
1024 2.52666e-05 1.76351e-05 3.62005e-05
2048 1.87267e-05 1.30912e-05 2.67881e-05
4096 1.12026e-05 8.02592e-06 1.56365e-05
16384 2.70833e-06 1.91718e-06 3.82597e-06
65536 5.99555e-07 4.47145e-07 8.03915e-07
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
512 0.000279043 0.000233453 0.000333537
1024 0.000174135 0.000149018 0.000203485
2048 0.000113771 9.63131e-05 0.000134394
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
256 0.000305112 2.38715e-08 0.000305112
512 0.000171951 2.38715e-08 0.000171951
1024 9.79212e-05 2.38715e-08 9.79212e-05
2048 5.61214e-05 2.38715e-08 5.61214e-05
4096 3.23667e-05 2.38715e-08 3.23667e-05
16384 1.0912e-05 2.38715e-08 1.0912e-05
65536 3.72831e-06 2.38715e-08 3.72831e-06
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
276.666 8.33011e-07 8.33011e-07 8.33011e-07
721.272 4.39766e-07 4.39766e-07 4.39766e-07
END
$panel1_curve10 << END
276.666 3.16152e-07 3.16152e-07 3.16152e-07
721.272 1.21269e-07 1.21269e-07 1.21269e-07
END
$panel2_curve1 << END
256 0.000412162 0.000326726 0.000519938
512 0.000207535 0.000165436 0.000260347
1024 9.39143e-05 7.23104e-05 0.000121973
2048 4.51474e-05 3.69698e-05 5.5134e-05
4096 2.44503e-05 2.04879e-05 2.9179e-05
16384 5.84155e-06 4.6461e-06 7.34459e-06
65536 1.21104e-06 1.02623e-06 1.42915e-06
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
512 0.00100387 0.000875223 0.00115143
1024 0.000627948 0.000570998 0.000690578
2048 0.000394829 0.000362783 0.000429706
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
256 0.00137974 2.38715e-08 0.00137974
512 0.000851532 2.38715e-08 0.000851532
1024 0.00053852 2.38715e-08 0.00053852
2048 0.000344817 2.38715e-08 0.000344817
4096 0.000222839 2.38715e-08 0.000222839
16384 9.45199e-05 2.38715e-08 9.45199e-05
65536 4.05867e-05 2.38715e-08 4.05867e-05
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
276.666 8.33011e-07 8.33011e-07 8.33011e-07
721.272 4.57679e-07 4.57679e-07 4.57679e-07
END
$panel2_curve10 << END
276.666 3.16152e-07 3.16152e-07 3.16152e-07
721.272 1.21269e-07 1.21269e-07 1.21269e-07
END
$panel3_curve1 << END
256 0.00117473 0.00101626 0.00135792
512 0.000478913 0.000427567 0.000536426
1024 0.000243742 0.00021742 0.000273251
2048 0.000117833 0.000103858 0.000133688
4096 5.74227e-05 5.1641e-05 6.38516e-05
16384 1.4367e-05 1.2601e-05 1.63806e-05
65536 3.52657e-06 3.25541e-06 3.82032e-06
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
512 0.00311104 0.00299181 0.00323502
1024 0.00218764 0.0021114 0.00226662
2048 0.00149539 0.00143473 0.00155862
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
256 0.00441441 2.38715e-08 0.00441441
512 0.00299707 2.38715e-08 0.00299707
1024 0.00207545 2.38715e-08 0.00207545
2048 0.00146602 2.38715e-08 0.00146602
4096 0.00104719 2.38715e-08 0.00104719
16384 0.000550832 2.38715e-08 0.000550832
65536 0.00029582 2.38715e-08 0.00029582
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
276.666 8.33011e-07 8.33011e-07 8.33011e-07
721.272 4.76322e-07 4.76322e-07 4.76322e-07
END
$panel3_curve10 << END
276.666 3.16152e-07 3.16152e-07 3.16152e-07
721.272 1.21269e-07 1.21269e-07 1.21269e-07
END
$panel4_curve1 << END
256 0.0101674 0.00873731 0.0118316
512 0.00306722 0.00285475 0.0032955
1024 0.00120831 0.00110297 0.00132371
2048 0.000537847 0.000506788 0.000570809
4096 0.000255024 0.000236884 0.000274553
16384 6.34162e-05 5.9096e-05 6.80522e-05
65536 1.45521e-05 1.3641e-05 1.5524e-05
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
512 0.00935403 0.00894217 0.00978485
1024 0.00726652 0.00703867 0.00750174
2048 0.00568279 0.00553718 0.00583222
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
256 0.0129159 2.38715e-08 0.0129159
512 0.00934365 2.38715e-08 0.00934365
1024 0.00725753 2.38715e-08 0.00725753
2048 0.00564382 2.38715e-08 0.00564382
4096 0.00435016 2.38715e-08 0.00435016
16384 0.00272109 2.38715e-08 0.00272109
65536 0.00177678 2.38715e-08 0.00177678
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
276.666 8.33011e-07 8.33011e-07 8.33011e-07
721.272 4.93928e-07 4.93928e-07 4.93928e-07
END
$panel4_curve10 << END
276.666 3.16152e-07 3.16152e-07 3.16152e-07
721.272 1.21269e-07 1.21269e-07 1.21269e-07
END
$panel5_curve1 << END
256 0.0809878 0.0783419 0.0837231
512 0.0605302 0.0565414 0.0648003
1024 0.0164218 0.0150109 0.0179652
2048 0.00303048 0.00294116 0.00312252
4096 0.00124739 0.00120795 0.00128812
16384 0.000272061 0.00026398 0.000280389
65536 6.33195e-05 6.15274e-05 6.51639e-05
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
512 0.0221817 0.0208622 0.0235846
1024 0.0144276 0.0139383 0.0149341
2048 0.0112786 0.0110767 0.0114841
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
256 0.0409059 2.38715e-08 0.0409059
512 0.0218317 2.38715e-08 0.0218317
1024 0.0144564 2.38715e-08 0.0144564
2048 0.0113989 2.38715e-08 0.0113989
4096 0.00977394 2.38715e-08 0.00977394
16384 0.00728136 2.38715e-08 0.00728136
65536 0.00489647 2.38715e-08 0.00489647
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
276.666 8.33011e-07 8.33011e-07 8.33011e-07
721.272 5.04279e-07 5.04279e-07 5.04279e-07
END
$panel5_curve10 << END
276.666 3.16152e-07 3.16152e-07 3.16152e-07
721.272 1.21269e-07 1.21269e-07 1.21269e-07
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
unset logscale y; set yrange [2.387130e-08:2.457413e-01]; set logscale y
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
set label "guide: slope −0.67 (Thm 4.1)" at 7.212722e+02, 4.397660e-07 offset 0.4, 0 front tc rgb '#555555'
set label "guide: slope −1 (Thm 4.6)" at 7.212722e+02, 1.212695e-07 offset 0.4, 0 front tc rgb '#555555'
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
unset logscale y; set yrange [2.387130e-08:2.457413e-01]; set logscale y
set ylabel ""
set ytics ("" 3.0000000000000004e-08 1, "" 4e-08 1, "" 5e-08 1, "" 6.000000000000001e-08 1, "" 7e-08 1, "" 8e-08 1, "" 9e-08 1, "10⁻⁷" 1e-07 0, "" 2e-07 1, "" 3e-07 1, "" 4e-07 1, "" 5e-07 1, "" 6e-07 1, "" 7e-07 1, "" 8e-07 1, "" 9e-07 1, "10⁻⁶" 1e-06 0, "" 2e-06 1, "" 3e-06 1, "" 4e-06 1, "" 4.9999999999999996e-06 1, "" 6e-06 1, "" 7e-06 1, "" 8e-06 1, "" 9e-06 1, "10⁻⁵" 1e-05 0, "" 2e-05 1, "" 3.0000000000000004e-05 1, "" 4e-05 1, "" 5e-05 1, "" 6.000000000000001e-05 1, "" 7.000000000000001e-05 1, "" 8e-05 1, "" 9e-05 1, "10⁻⁴" 0.0001 0, "" 0.0002 1, "" 0.00030000000000000003 1, "" 0.0004 1, "" 0.0005 1, "" 0.0006000000000000001 1, "" 0.0007 1, "" 0.0008 1, "" 0.0009000000000000001 1, "10⁻³" 0.001 0, "" 0.002 1, "" 0.003 1, "" 0.004 1, "" 0.005 1, "" 0.006 1, "" 0.007 1, "" 0.008 1, "" 0.009000000000000001 1, "10⁻²" 0.01 0, "" 0.02 1, "" 0.03 1, "" 0.04 1, "" 0.05 1, "" 0.06 1, "" 0.07 1, "" 0.08 1, "" 0.09 1, "10⁻¹" 0.1 0, "" 0.2 1)
set label "guide: slope −0.62 (Thm 4.1)" at 7.212722e+02, 4.576790e-07 offset 0.4, 0 front tc rgb '#555555'
set label "guide: slope −1 (Thm 4.6)" at 7.212722e+02, 1.212695e-07 offset 0.4, 0 front tc rgb '#555555'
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
unset logscale y; set yrange [2.387130e-08:2.457413e-01]; set logscale y
set ylabel ""
set ytics ("" 3.0000000000000004e-08 1, "" 4e-08 1, "" 5e-08 1, "" 6.000000000000001e-08 1, "" 7e-08 1, "" 8e-08 1, "" 9e-08 1, "10⁻⁷" 1e-07 0, "" 2e-07 1, "" 3e-07 1, "" 4e-07 1, "" 5e-07 1, "" 6e-07 1, "" 7e-07 1, "" 8e-07 1, "" 9e-07 1, "10⁻⁶" 1e-06 0, "" 2e-06 1, "" 3e-06 1, "" 4e-06 1, "" 4.9999999999999996e-06 1, "" 6e-06 1, "" 7e-06 1, "" 8e-06 1, "" 9e-06 1, "10⁻⁵" 1e-05 0, "" 2e-05 1, "" 3.0000000000000004e-05 1, "" 4e-05 1, "" 5e-05 1, "" 6.000000000000001e-05 1, "" 7.000000000000001e-05 1, "" 8e-05 1, "" 9e-05 1, "10⁻⁴" 0.0001 0, "" 0.0002 1, "" 0.00030000000000000003 1, "" 0.0004 1, "" 0.0005 1, "" 0.0006000000000000001 1, "" 0.0007 1, "" 0.0008 1, "" 0.0009000000000000001 1, "10⁻³" 0.001 0, "" 0.002 1, "" 0.003 1, "" 0.004 1, "" 0.005 1, "" 0.006 1, "" 0.007 1, "" 0.008 1, "" 0.009000000000000001 1, "10⁻²" 0.01 0, "" 0.02 1, "" 0.03 1, "" 0.04 1, "" 0.05 1, "" 0.06 1, "" 0.07 1, "" 0.08 1, "" 0.09 1, "10⁻¹" 0.1 0, "" 0.2 1)
set label "guide: slope −0.58 (Thm 4.1)" at 7.212722e+02, 4.763216e-07 offset 0.4, 0 front tc rgb '#555555'
set label "guide: slope −1 (Thm 4.6)" at 7.212722e+02, 1.212695e-07 offset 0.4, 0 front tc rgb '#555555'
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
unset logscale y; set yrange [2.387130e-08:2.457413e-01]; set logscale y
set ylabel ""
set ytics ("" 3.0000000000000004e-08 1, "" 4e-08 1, "" 5e-08 1, "" 6.000000000000001e-08 1, "" 7e-08 1, "" 8e-08 1, "" 9e-08 1, "10⁻⁷" 1e-07 0, "" 2e-07 1, "" 3e-07 1, "" 4e-07 1, "" 5e-07 1, "" 6e-07 1, "" 7e-07 1, "" 8e-07 1, "" 9e-07 1, "10⁻⁶" 1e-06 0, "" 2e-06 1, "" 3e-06 1, "" 4e-06 1, "" 4.9999999999999996e-06 1, "" 6e-06 1, "" 7e-06 1, "" 8e-06 1, "" 9e-06 1, "10⁻⁵" 1e-05 0, "" 2e-05 1, "" 3.0000000000000004e-05 1, "" 4e-05 1, "" 5e-05 1, "" 6.000000000000001e-05 1, "" 7.000000000000001e-05 1, "" 8e-05 1, "" 9e-05 1, "10⁻⁴" 0.0001 0, "" 0.0002 1, "" 0.00030000000000000003 1, "" 0.0004 1, "" 0.0005 1, "" 0.0006000000000000001 1, "" 0.0007 1, "" 0.0008 1, "" 0.0009000000000000001 1, "10⁻³" 0.001 0, "" 0.002 1, "" 0.003 1, "" 0.004 1, "" 0.005 1, "" 0.006 1, "" 0.007 1, "" 0.008 1, "" 0.009000000000000001 1, "10⁻²" 0.01 0, "" 0.02 1, "" 0.03 1, "" 0.04 1, "" 0.05 1, "" 0.06 1, "" 0.07 1, "" 0.08 1, "" 0.09 1, "10⁻¹" 0.1 0, "" 0.2 1)
set label "guide: slope −0.55 (Thm 4.1)" at 7.212722e+02, 4.939276e-07 offset 0.4, 0 front tc rgb '#555555'
set label "guide: slope −1 (Thm 4.6)" at 7.212722e+02, 1.212695e-07 offset 0.4, 0 front tc rgb '#555555'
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
unset logscale y; set yrange [2.387130e-08:2.457413e-01]; set logscale y
set ylabel ""
set ytics ("" 3.0000000000000004e-08 1, "" 4e-08 1, "" 5e-08 1, "" 6.000000000000001e-08 1, "" 7e-08 1, "" 8e-08 1, "" 9e-08 1, "10⁻⁷" 1e-07 0, "" 2e-07 1, "" 3e-07 1, "" 4e-07 1, "" 5e-07 1, "" 6e-07 1, "" 7e-07 1, "" 8e-07 1, "" 9e-07 1, "10⁻⁶" 1e-06 0, "" 2e-06 1, "" 3e-06 1, "" 4e-06 1, "" 4.9999999999999996e-06 1, "" 6e-06 1, "" 7e-06 1, "" 8e-06 1, "" 9e-06 1, "10⁻⁵" 1e-05 0, "" 2e-05 1, "" 3.0000000000000004e-05 1, "" 4e-05 1, "" 5e-05 1, "" 6.000000000000001e-05 1, "" 7.000000000000001e-05 1, "" 8e-05 1, "" 9e-05 1, "10⁻⁴" 0.0001 0, "" 0.0002 1, "" 0.00030000000000000003 1, "" 0.0004 1, "" 0.0005 1, "" 0.0006000000000000001 1, "" 0.0007 1, "" 0.0008 1, "" 0.0009000000000000001 1, "10⁻³" 0.001 0, "" 0.002 1, "" 0.003 1, "" 0.004 1, "" 0.005 1, "" 0.006 1, "" 0.007 1, "" 0.008 1, "" 0.009000000000000001 1, "10⁻²" 0.01 0, "" 0.02 1, "" 0.03 1, "" 0.04 1, "" 0.05 1, "" 0.06 1, "" 0.07 1, "" 0.08 1, "" 0.09 1, "10⁻¹" 0.1 0, "" 0.2 1)
set label "guide: slope −0.52 (Thm 4.1)" at 7.212722e+02, 5.042789e-07 offset 0.4, 0 front tc rgb '#555555'
set label "guide: slope −1 (Thm 4.6)" at 7.212722e+02, 1.212695e-07 offset 0.4, 0 front tc rgb '#555555'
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
