# Draws risk.svg, risk.pdf and risk.png. Restyle it as you like, and run: gnuplot risk.gp
# Do that in a folder of your own: riskbench will not report here again while a changed file is in its way.

# Sizes are in inches. X and Y take a distance from the top left corner to the screen's coordinates.
width = 10.200
height = 9.200
X(inches) = inches / width
Y(inches) = 1 - inches / height
typeface = "DejaVu Sans,7"
floor_shade = "#ececec"

# Each row is x, y, and the two ends of y's band.
$panel1_curve1 << END
256 0.00164898 0.000242243 0.0112247
512 0.000102225 9.31475e-05 0.000112187
1024 4.35484e-05 3.86088e-05 4.91199e-05
2048 2.0147e-05 1.76367e-05 2.30147e-05
8192 4.88352e-06 4.37187e-06 5.45504e-06
32768 1.17156e-06 1.02628e-06 1.3374e-06
END
$panel1_curve2 << END
256 0.0101631 0.00961061 0.0107474
512 0.00739955 0.0071336 0.00767542
1024 0.00559477 0.00548668 0.00570499
2048 0.00404445 0.00397511 0.004115
END
$panel1_curve3 << END
256 0.0100728 0.0100728 0.0100728
512 0.0073369 0.0073369 0.0073369
1024 0.00547371 0.00547371 0.00547371
2048 0.00396292 0.00396292 0.00396292
8192 0.00223069 0.00223069 0.00223069
32768 0.00131357 0.00131357 0.00131357
END
$panel1_curve4 << END
256 0.00936115 0.00936115 0.00936115
512 0.00687995 0.00687995 0.00687995
1024 0.00498542 0.00498542 0.00498542
2048 0.00359273 0.00359273 0.00359273
8192 0.00206636 0.00206636 0.00206636
32768 0.00123393 0.00123393 0.00123393
END
$panel1_curve5 << END
256 0.00939697 4.41913e-08 0.00939697
512 0.00691447 4.41913e-08 0.00691447
1024 0.00501552 4.41913e-08 0.00501552
2048 0.00359273 4.41913e-08 0.00359273
8192 0.00206636 4.41913e-08 0.00206636
32768 0.00123393 4.41913e-08 0.00123393
END
$panel1_curve6 << END
256 0.00939697 0.00936166 0.00943241
512 0.00691447 0.00689979 0.00692918
1024 0.00501552 0.00500597 0.0050251
END
$panel1_curve7 << END
256 0.00015625 0.00015625 0.00015625
512 7.8125e-05 7.8125e-05 7.8125e-05
1024 3.90625e-05 3.90625e-05 3.90625e-05
2048 1.95313e-05 1.95313e-05 1.95313e-05
8192 4.88281e-06 4.88281e-06 4.88281e-06
32768 1.2207e-06 1.2207e-06 1.2207e-06
END
$panel1_curve8 << END
273.994 1.42639e-06 1.42639e-06 1.42639e-06
633.675 9.0287e-07 9.0287e-07 9.0287e-07
END
$panel1_curve9 << END
273.994 5.52994e-07 5.52994e-07 5.52994e-07
633.675 2.39108e-07 2.39108e-07 2.39108e-07
END
$panel2_curve1 << END
256 0.0108044 0.00765376 0.015252
512 0.00299339 0.00275662 0.0032505
1024 0.00113732 0.0010172 0.00127162
2048 0.000536212 0.000480893 0.000597896
8192 0.000125125 0.000111918 0.000139892
32768 2.94941e-05 2.61321e-05 3.32886e-05
END
$panel2_curve2 << END
256 0.0130895 0.0118853 0.0144158
512 0.0094857 0.00900813 0.00998858
1024 0.00731463 0.00705536 0.00758342
2048 0.00569772 0.00552924 0.00587134
END
$panel2_curve3 << END
256 0.0132192 0.0132192 0.0132192
512 0.00944477 0.00944477 0.00944477
1024 0.00729493 0.00729493 0.00729493
2048 0.00567505 0.00567505 0.00567505
8192 0.0034269 0.0034269 0.0034269
32768 0.00221214 0.00221214 0.00221214
END
$panel2_curve4 << END
256 0.012913 0.012913 0.012913
512 0.00933065 0.00933065 0.00933065
1024 0.00724903 0.00724903 0.00724903
2048 0.00564382 0.00564382 0.00564382
8192 0.0034004 0.0034004 0.0034004
32768 0.00219843 0.00219843 0.00219843
END
$panel2_curve5 << END
256 0.0129159 4.41913e-08 0.0129159
512 0.00934365 4.41913e-08 0.00934365
1024 0.00725753 4.41913e-08 0.00725753
2048 0.00564382 4.41913e-08 0.00564382
8192 0.0034004 4.41913e-08 0.0034004
32768 0.00219843 4.41913e-08 0.00219843
END
$panel2_curve6 << END
256 0.0129159 0.0128508 0.0129813
512 0.00934365 0.00932444 0.00936289
1024 0.00725753 0.00724869 0.00726637
END
$panel2_curve7 << END
256 0.00390625 0.00390625 0.00390625
512 0.00195313 0.00195313 0.00195313
1024 0.000976563 0.000976563 0.000976563
2048 0.000488281 0.000488281 0.000488281
8192 0.00012207 0.00012207 0.00012207
32768 3.05176e-05 3.05176e-05 3.05176e-05
END
$panel2_curve8 << END
273.994 1.42639e-06 1.42639e-06 1.42639e-06
633.675 9.0287e-07 9.0287e-07 9.0287e-07
END
$panel2_curve9 << END
273.994 5.52994e-07 5.52994e-07 5.52994e-07
633.675 2.39108e-07 2.39108e-07 2.39108e-07
END
$panel3_curve1 << END
256 0.214767 0.188448 0.244762
512 0.102623 0.0875359 0.12031
1024 0.0478413 0.0441026 0.051897
2048 0.0217256 0.0179751 0.0262587
8192 0.00373143 0.00315301 0.00441596
32768 0.000785629 0.000706102 0.000874113
END
$panel3_curve2 << END
256 0.0557229 0.0456003 0.0680926
512 0.0369651 0.0329002 0.0415321
1024 0.0226969 0.0204282 0.0252175
2048 0.0152877 0.0139057 0.016807
END
$panel3_curve3 << END
256 0.0569347 0.0569347 0.0569347
512 0.0360671 0.0360671 0.0360671
1024 0.0230643 0.0230643 0.0230643
2048 0.0156195 0.0156195 0.0156195
8192 0.00888509 0.00888509 0.00888509
32768 0.00571112 0.00571112 0.00571112
END
$panel3_curve4 << END
256 0.0555103 0.0555103 0.0555103
512 0.0353469 0.0353469 0.0353469
1024 0.0226197 0.0226197 0.0226197
2048 0.0153204 0.0153204 0.0153204
8192 0.00880672 0.00880672 0.00880672
32768 0.00568332 0.00568332 0.00568332
END
$panel3_curve5 << END
256 0.0553475 4.41913e-08 0.0553475
512 0.035337 4.41913e-08 0.035337
1024 0.0226132 4.41913e-08 0.0226132
2048 0.0153204 4.41913e-08 0.0153204
8192 0.00880672 4.41913e-08 0.00880672
32768 0.00568332 4.41913e-08 0.00568332
END
$panel3_curve6 << END
256 0.0553475 0.0551555 0.0555403
512 0.035337 0.0352522 0.035422
1024 0.0226132 0.0225881 0.0226384
END
$panel3_curve7 << END
256 0.0976562 0.0976562 0.0976562
512 0.0488281 0.0488281 0.0488281
1024 0.0244141 0.0244141 0.0244141
2048 0.012207 0.012207 0.012207
8192 0.00305176 0.00305176 0.00305176
32768 0.000762939 0.000762939 0.000762939
END
$panel3_curve8 << END
273.994 1.42639e-06 1.42639e-06 1.42639e-06
633.675 9.0287e-07 9.0287e-07 9.0287e-07
END
$panel3_curve9 << END
273.994 5.52994e-07 5.52994e-07 5.52994e-07
633.675 2.39108e-07 2.39108e-07 2.39108e-07
END
$panel4_curve1 << END
256 0.00028345 0.000238488 0.000336889
512 0.000105511 9.50716e-05 0.000117096
1024 4.60687e-05 4.03873e-05 5.25493e-05
2048 2.06669e-05 1.72053e-05 2.4825e-05
8192 5.18757e-06 4.39468e-06 6.12351e-06
32768 1.17846e-06 1.03365e-06 1.34356e-06
END
$panel4_curve2 << END
256 0.0101654 0.00963833 0.0107213
512 0.00739304 0.00713756 0.00765768
1024 0.005603 0.00549516 0.00571296
2048 0.0040501 0.00398083 0.00412057
END
$panel4_curve3 << END
256 0.0100728 0.0100728 0.0100728
512 0.0073369 0.0073369 0.0073369
1024 0.00547371 0.00547371 0.00547371
2048 0.00396292 0.00396292 0.00396292
8192 0.00223069 0.00223069 0.00223069
32768 0.00131357 0.00131357 0.00131357
END
$panel4_curve4 << END
256 0.00936115 0.00936115 0.00936115
512 0.00687995 0.00687995 0.00687995
1024 0.00498542 0.00498542 0.00498542
2048 0.00359273 0.00359273 0.00359273
8192 0.00206636 0.00206636 0.00206636
32768 0.00123393 0.00123393 0.00123393
END
$panel4_curve5 << END
256 0.00939697 4.41913e-08 0.00939697
512 0.00691447 4.41913e-08 0.00691447
1024 0.00501552 4.41913e-08 0.00501552
2048 0.00359273 4.41913e-08 0.00359273
8192 0.00206636 4.41913e-08 0.00206636
32768 0.00123393 4.41913e-08 0.00123393
END
$panel4_curve6 << END
256 0.00939697 0.00936166 0.00943241
512 0.00691447 0.00689979 0.00692918
1024 0.00501552 0.00500597 0.0050251
END
$panel4_curve7 << END
256 0.00015625 0.00015625 0.00015625
512 7.8125e-05 7.8125e-05 7.8125e-05
1024 3.90625e-05 3.90625e-05 3.90625e-05
2048 1.95313e-05 1.95313e-05 1.95313e-05
8192 4.88281e-06 4.88281e-06 4.88281e-06
32768 1.2207e-06 1.2207e-06 1.2207e-06
END
$panel4_curve8 << END
273.994 1.42639e-06 1.42639e-06 1.42639e-06
633.675 9.0287e-07 9.0287e-07 9.0287e-07
END
$panel4_curve9 << END
273.994 5.52994e-07 5.52994e-07 5.52994e-07
633.675 2.39108e-07 2.39108e-07 2.39108e-07
END
$panel5_curve1 << END
256 0.0094334 0.00824421 0.0107941
512 0.00304458 0.00283996 0.00326393
1024 0.00121783 0.00111694 0.00132783
2048 0.000550982 0.000469494 0.000646613
8192 0.000132538 0.000116565 0.000150699
32768 2.98329e-05 2.59827e-05 3.42535e-05
END
$panel5_curve2 << END
256 0.0131013 0.0120798 0.0142092
512 0.00948729 0.00910712 0.00988333
1024 0.00737002 0.00709576 0.00765487
2048 0.00570991 0.00553988 0.00588515
END
$panel5_curve3 << END
256 0.0132192 0.0132192 0.0132192
512 0.00944477 0.00944477 0.00944477
1024 0.00729493 0.00729493 0.00729493
2048 0.00567505 0.00567505 0.00567505
8192 0.0034269 0.0034269 0.0034269
32768 0.00221214 0.00221214 0.00221214
END
$panel5_curve4 << END
256 0.012913 0.012913 0.012913
512 0.00933065 0.00933065 0.00933065
1024 0.00724903 0.00724903 0.00724903
2048 0.00564382 0.00564382 0.00564382
8192 0.0034004 0.0034004 0.0034004
32768 0.00219843 0.00219843 0.00219843
END
$panel5_curve5 << END
256 0.0129159 4.41913e-08 0.0129159
512 0.00934365 4.41913e-08 0.00934365
1024 0.00725753 4.41913e-08 0.00725753
2048 0.00564382 4.41913e-08 0.00564382
8192 0.0034004 4.41913e-08 0.0034004
32768 0.00219843 4.41913e-08 0.00219843
END
$panel5_curve6 << END
256 0.0129159 0.0128508 0.0129813
512 0.00934365 0.00932444 0.00936289
1024 0.00725753 0.00724869 0.00726637
END
$panel5_curve7 << END
256 0.00390625 0.00390625 0.00390625
512 0.00195313 0.00195313 0.00195313
1024 0.000976563 0.000976563 0.000976563
2048 0.000488281 0.000488281 0.000488281
8192 0.00012207 0.00012207 0.00012207
32768 3.05176e-05 3.05176e-05 3.05176e-05
END
$panel5_curve8 << END
273.994 1.42639e-06 1.42639e-06 1.42639e-06
633.675 9.0287e-07 9.0287e-07 9.0287e-07
END
$panel5_curve9 << END
273.994 5.52994e-07 5.52994e-07 5.52994e-07
633.675 2.39108e-07 2.39108e-07 2.39108e-07
END
$panel6_curve1 << END
256 0.212338 0.178858 0.252085
512 0.105992 0.0968472 0.116
1024 0.0499869 0.0434571 0.0574979
2048 0.0240659 0.019764 0.0293042
8192 0.0038669 0.003383 0.00442002
32768 0.000768823 0.000692744 0.000853257
END
$panel6_curve2 << END
256 0.0565172 0.0478552 0.0667471
512 0.0370013 0.0347726 0.0393728
1024 0.023378 0.0212365 0.0257354
2048 0.0153748 0.0140759 0.0167936
END
$panel6_curve3 << END
256 0.0569347 0.0569347 0.0569347
512 0.0360671 0.0360671 0.0360671
1024 0.0230643 0.0230643 0.0230643
2048 0.0156195 0.0156195 0.0156195
8192 0.00888509 0.00888509 0.00888509
32768 0.00571112 0.00571112 0.00571112
END
$panel6_curve4 << END
256 0.0555103 0.0555103 0.0555103
512 0.0353469 0.0353469 0.0353469
1024 0.0226197 0.0226197 0.0226197
2048 0.0153204 0.0153204 0.0153204
8192 0.00880672 0.00880672 0.00880672
32768 0.00568332 0.00568332 0.00568332
END
$panel6_curve5 << END
256 0.0553475 4.41913e-08 0.0553475
512 0.035337 4.41913e-08 0.035337
1024 0.0226132 4.41913e-08 0.0226132
2048 0.0153204 4.41913e-08 0.0153204
8192 0.00880672 4.41913e-08 0.00880672
32768 0.00568332 4.41913e-08 0.00568332
END
$panel6_curve6 << END
256 0.0553475 0.0551555 0.0555403
512 0.035337 0.0352522 0.035422
1024 0.0226132 0.0225881 0.0226384
END
$panel6_curve7 << END
256 0.0976562 0.0976562 0.0976562
512 0.0488281 0.0488281 0.0488281
1024 0.0244141 0.0244141 0.0244141
2048 0.012207 0.012207 0.012207
8192 0.00305176 0.00305176 0.00305176
32768 0.000762939 0.000762939 0.000762939
END
$panel6_curve8 << END
273.994 1.42639e-06 1.42639e-06 1.42639e-06
633.675 9.0287e-07 9.0287e-07 9.0287e-07
END
$panel6_curve9 << END
273.994 5.52994e-07 5.52994e-07 5.52994e-07
633.675 2.39108e-07 2.39108e-07 2.39108e-07
END
$panel7_curve1 << END
256 0.000293067 0.000270194 0.000317877
512 0.000107876 8.78412e-05 0.00013248
1024 4.55364e-05 4.02577e-05 5.15072e-05
2048 1.90082e-05 1.77762e-05 2.03256e-05
8192 4.93566e-06 4.52635e-06 5.38198e-06
32768 1.25125e-06 1.09487e-06 1.42996e-06
END
$panel7_curve2 << END
256 0.0101554 0.00961242 0.0107291
512 0.00741812 0.00712596 0.00772226
1024 0.00562518 0.00551215 0.00574052
2048 0.00404323 0.0039556 0.00413281
END
$panel7_curve3 << END
256 0.0100728 0.0100728 0.0100728
512 0.0073369 0.0073369 0.0073369
1024 0.00547371 0.00547371 0.00547371
2048 0.00396292 0.00396292 0.00396292
8192 0.00223069 0.00223069 0.00223069
32768 0.00131357 0.00131357 0.00131357
END
$panel7_curve4 << END
256 0.00936115 0.00936115 0.00936115
512 0.00687995 0.00687995 0.00687995
1024 0.00498542 0.00498542 0.00498542
2048 0.00359273 0.00359273 0.00359273
8192 0.00206636 0.00206636 0.00206636
32768 0.00123393 0.00123393 0.00123393
END
$panel7_curve5 << END
256 0.00939697 4.41913e-08 0.00939697
512 0.00691447 4.41913e-08 0.00691447
1024 0.00501552 4.41913e-08 0.00501552
2048 0.00359273 4.41913e-08 0.00359273
8192 0.00206636 4.41913e-08 0.00206636
32768 0.00123393 4.41913e-08 0.00123393
END
$panel7_curve6 << END
256 0.00939697 0.00936166 0.00943241
512 0.00691447 0.00689979 0.00692918
1024 0.00501552 0.00500597 0.0050251
END
$panel7_curve7 << END
256 0.00015625 0.00015625 0.00015625
512 7.8125e-05 7.8125e-05 7.8125e-05
1024 3.90625e-05 3.90625e-05 3.90625e-05
2048 1.95313e-05 1.95313e-05 1.95313e-05
8192 4.88281e-06 4.88281e-06 4.88281e-06
32768 1.2207e-06 1.2207e-06 1.2207e-06
END
$panel8_curve1 << END
256 0.0104862 0.00816695 0.013464
512 0.00308368 0.00268261 0.00354471
1024 0.00125868 0.00110226 0.00143731
2048 0.000502629 0.000466626 0.000541408
8192 0.00012177 0.000112152 0.000132212
32768 3.14125e-05 2.74074e-05 3.60028e-05
END
$panel8_curve2 << END
256 0.0133744 0.0121343 0.0147413
512 0.00970655 0.00894629 0.0105314
1024 0.00753353 0.00716904 0.00791654
2048 0.00570185 0.00546844 0.00594522
END
$panel8_curve3 << END
256 0.0132192 0.0132192 0.0132192
512 0.00944477 0.00944477 0.00944477
1024 0.00729493 0.00729493 0.00729493
2048 0.00567505 0.00567505 0.00567505
8192 0.0034269 0.0034269 0.0034269
32768 0.00221214 0.00221214 0.00221214
END
$panel8_curve4 << END
256 0.012913 0.012913 0.012913
512 0.00933065 0.00933065 0.00933065
1024 0.00724903 0.00724903 0.00724903
2048 0.00564382 0.00564382 0.00564382
8192 0.0034004 0.0034004 0.0034004
32768 0.00219843 0.00219843 0.00219843
END
$panel8_curve5 << END
256 0.0129159 4.41913e-08 0.0129159
512 0.00934365 4.41913e-08 0.00934365
1024 0.00725753 4.41913e-08 0.00725753
2048 0.00564382 4.41913e-08 0.00564382
8192 0.0034004 4.41913e-08 0.0034004
32768 0.00219843 4.41913e-08 0.00219843
END
$panel8_curve6 << END
256 0.0129159 0.0128508 0.0129813
512 0.00934365 0.00932444 0.00936289
1024 0.00725753 0.00724869 0.00726637
END
$panel8_curve7 << END
256 0.00390625 0.00390625 0.00390625
512 0.00195313 0.00195313 0.00195313
1024 0.000976563 0.000976563 0.000976563
2048 0.000488281 0.000488281 0.000488281
8192 0.00012207 0.00012207 0.00012207
32768 3.05176e-05 3.05176e-05 3.05176e-05
END
$panel9_curve1 << END
256 0.219594 0.193529 0.24917
512 0.118857 0.106653 0.132458
1024 0.0521599 0.0429249 0.0633817
2048 0.0215595 0.0174501 0.0266366
8192 0.00343984 0.00310414 0.00381186
32768 0.0008313 0.000717527 0.000963113
END
$panel9_curve2 << END
256 0.0578581 0.0496084 0.0674796
512 0.0388946 0.0324 0.0466909
1024 0.0240594 0.0211546 0.027363
2048 0.0150199 0.0139 0.0162301
END
$panel9_curve3 << END
256 0.0569347 0.0569347 0.0569347
512 0.0360671 0.0360671 0.0360671
1024 0.0230643 0.0230643 0.0230643
2048 0.0156195 0.0156195 0.0156195
8192 0.00888509 0.00888509 0.00888509
32768 0.00571112 0.00571112 0.00571112
END
$panel9_curve4 << END
256 0.0555103 0.0555103 0.0555103
512 0.0353469 0.0353469 0.0353469
1024 0.0226197 0.0226197 0.0226197
2048 0.0153204 0.0153204 0.0153204
8192 0.00880672 0.00880672 0.00880672
32768 0.00568332 0.00568332 0.00568332
END
$panel9_curve5 << END
256 0.0553475 4.41913e-08 0.0553475
512 0.035337 4.41913e-08 0.035337
1024 0.0226132 4.41913e-08 0.0226132
2048 0.0153204 4.41913e-08 0.0153204
8192 0.00880672 4.41913e-08 0.00880672
32768 0.00568332 4.41913e-08 0.00568332
END
$panel9_curve6 << END
256 0.0553475 0.0551555 0.0555403
512 0.035337 0.0352522 0.035422
1024 0.0226132 0.0225881 0.0226384
END
$panel9_curve7 << END
256 0.0976562 0.0976562 0.0976562
512 0.0488281 0.0488281 0.0488281
1024 0.0244141 0.0244141 0.0244141
2048 0.012207 0.012207 0.012207
8192 0.00305176 0.00305176 0.00305176
32768 0.000762939 0.000762939 0.000762939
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
unset logscale x; set xrange [2.108372e+02:3.978714e+04]; set logscale x
set xlabel ""
set xtics ("" 300 1, "" 400 1, "" 500 1, "" 600 1, "" 700 1, "" 800 1, "" 900 1, "10³" 1000 0, "" 2000 1, "" 3000 1, "" 4000 1, "" 5000 1, "" 6000 1, "" 7000 1, "" 8000 1, "" 9000 1, "10⁴" 10000 0, "" 20000 1, "" 30000 1)
unset logscale y; set yrange [4.419082e-08:3.191470e-01]; set logscale y
set ylabel ""
set ytics ("" 5e-08 1, "" 6.000000000000001e-08 1, "" 7e-08 1, "" 8e-08 1, "" 9e-08 1, "10⁻⁷" 1e-07 0, "" 2e-07 1, "" 3e-07 1, "" 4e-07 1, "" 5e-07 1, "" 6e-07 1, "" 7e-07 1, "" 8e-07 1, "" 9e-07 1, "10⁻⁶" 1e-06 0, "" 2e-06 1, "" 3e-06 1, "" 4e-06 1, "" 4.9999999999999996e-06 1, "" 6e-06 1, "" 7e-06 1, "" 8e-06 1, "" 9e-06 1, "10⁻⁵" 1e-05 0, "" 2e-05 1, "" 3.0000000000000004e-05 1, "" 4e-05 1, "" 5e-05 1, "" 6.000000000000001e-05 1, "" 7.000000000000001e-05 1, "" 8e-05 1, "" 9e-05 1, "10⁻⁴" 0.0001 0, "" 0.0002 1, "" 0.00030000000000000003 1, "" 0.0004 1, "" 0.0005 1, "" 0.0006000000000000001 1, "" 0.0007 1, "" 0.0008 1, "" 0.0009000000000000001 1, "10⁻³" 0.001 0, "" 0.002 1, "" 0.003 1, "" 0.004 1, "" 0.005 1, "" 0.006 1, "" 0.007 1, "" 0.008 1, "" 0.009000000000000001 1, "10⁻²" 0.01 0, "" 0.02 1, "" 0.03 1, "" 0.04 1, "" 0.05 1, "" 0.06 1, "" 0.07 1, "" 0.08 1, "" 0.09 1, "10⁻¹" 0.1 0, "" 0.2 1, "" 0.30000000000000004 1)
set label "uniform noise, noise s.d. = 0.02" at screen X(1.910), Y(0.108) front center
set label "uniform noise, noise s.d. = 0.1" at screen X(5.310), Y(0.108) front center
set label "uniform noise, noise s.d. = 0.5" at screen X(8.710), Y(0.108) front center
set label "Rademacher noise, noise s.d. = 0.02" at screen X(1.910), Y(3.022) front center
set label "Rademacher noise, noise s.d. = 0.1" at screen X(5.310), Y(3.022) front center
set label "Rademacher noise, noise s.d. = 0.5" at screen X(8.710), Y(3.022) front center
set label "Gaussian noise, noise s.d. = 0.02" at screen X(1.910), Y(5.937) front center
set label "Gaussian noise, noise s.d. = 0.1" at screen X(5.310), Y(5.937) front center
set label "Gaussian noise, noise s.d. = 0.5" at screen X(8.710), Y(5.937) front center
set label "student" at screen X(0.300), Y(8.812) front
set arrow from screen X(0.060), Y(8.812) to screen X(0.260), Y(8.812) nohead front lc rgb '#d55e00' lw 1.3
set label '' at screen X(0.160), Y(8.812) front point pt 7 ps marker_size lc rgb '#d55e00'
set label "NTK ridge" at screen X(2.316), Y(8.812) front
set arrow from screen X(2.076), Y(8.812) to screen X(2.276), Y(8.812) nohead front lc rgb '#0072b2' lw 1.3
set label '' at screen X(2.176), Y(8.812) front point pt 5 ps marker_size lc rgb '#0072b2'
set label "NTK ridge, predicted" at screen X(4.332), Y(8.812) front
set arrow from screen X(4.092), Y(8.812) to screen X(4.292), Y(8.812) nohead front lc rgb '#0072b2' lw 1 dt (5,4)
set label "linear floor, predicted" at screen X(6.348), Y(8.812) front
set arrow from screen X(6.108), Y(8.812) to screen X(6.308), Y(8.812) nohead front lc rgb '#000000' lw 1 dt (5,4)
set label "linear floor, measured" at screen X(8.364), Y(8.812) front
set arrow from screen X(8.124), Y(8.812) to screen X(8.324), Y(8.812) nohead front lc rgb '#000000' lw 1.3
set label '' at screen X(8.224), Y(8.812) front point pt 7 ps marker_size lc rgb '#000000'
set label "least squares, predicted: v²md/n" at screen X(0.300), Y(8.947) front
set arrow from screen X(0.060), Y(8.947) to screen X(0.260), Y(8.947) nohead front lc rgb '#000000' lw 1.3 dt (1,4)
set label "Markers: measured. Bands: 95% intervals." at screen X(0.060), Y(9.082) front tc rgb '#555555'
set label "guide: slope −0.55 (Thm 4.1)" at 6.336753e+02, 9.028702e-07 offset 0.4, 0 front tc rgb '#555555'
set label "guide: slope −1 (Thm 4.6)" at 6.336753e+02, 2.391082e-07 offset 0.4, 0 front tc rgb '#555555'
plot $panel1_curve5 using 1:3:4 with filledcurves fc rgb floor_shade fs solid noborder, \
     $panel1_curve1 using 1:3:4 with filledcurves fc rgb '#d55e00' fs transparent solid 0.2 noborder, \
     $panel1_curve2 using 1:3:4 with filledcurves fc rgb '#0072b2' fs transparent solid 0.2 noborder, \
     $panel1_curve6 using 1:3:4 with filledcurves fc rgb '#000000' fs transparent solid 0.2 noborder, \
     $panel1_curve9 using 1:2 with lines lc rgb '#666666' lw 0.8, \
     $panel1_curve8 using 1:2 with lines lc rgb '#666666' lw 0.8, \
     $panel1_curve7 using 1:2 with lines lc rgb '#000000' lw 1.3 dt (1,4), \
     $panel1_curve6 using 1:2 with linespoints lc rgb '#000000' lw 1.3 pt 7 ps marker_size, \
     $panel1_curve5 using 1:2 with lines lt nodraw, \
     $panel1_curve4 using 1:2 with lines lc rgb '#000000' lw 1 dt (5,4), \
     $panel1_curve3 using 1:2 with lines lc rgb '#0072b2' lw 1 dt (5,4), \
     $panel1_curve2 using 1:2 with linespoints lc rgb '#0072b2' lw 1.3 pt 5 ps marker_size, \
     $panel1_curve1 using 1:2 with linespoints lc rgb '#d55e00' lw 1.3 pt 7 ps marker_size

unset label; unset arrow; unset object
set lmargin at screen X(3.920); set rmargin at screen X(6.700)
set tmargin at screen Y(0.215); set bmargin at screen Y(2.515)
set label "excess risk" at screen X(3.480), graph 0.5 center rotate by 90
set label "sample size n" at graph 0.5, screen Y(2.795) center
unset logscale x; set xrange [2.108372e+02:3.978714e+04]; set logscale x
set xlabel ""
set xtics ("" 300 1, "" 400 1, "" 500 1, "" 600 1, "" 700 1, "" 800 1, "" 900 1, "10³" 1000 0, "" 2000 1, "" 3000 1, "" 4000 1, "" 5000 1, "" 6000 1, "" 7000 1, "" 8000 1, "" 9000 1, "10⁴" 10000 0, "" 20000 1, "" 30000 1)
unset logscale y; set yrange [4.419082e-08:3.191470e-01]; set logscale y
set ylabel ""
set ytics ("" 5e-08 1, "" 6.000000000000001e-08 1, "" 7e-08 1, "" 8e-08 1, "" 9e-08 1, "10⁻⁷" 1e-07 0, "" 2e-07 1, "" 3e-07 1, "" 4e-07 1, "" 5e-07 1, "" 6e-07 1, "" 7e-07 1, "" 8e-07 1, "" 9e-07 1, "10⁻⁶" 1e-06 0, "" 2e-06 1, "" 3e-06 1, "" 4e-06 1, "" 4.9999999999999996e-06 1, "" 6e-06 1, "" 7e-06 1, "" 8e-06 1, "" 9e-06 1, "10⁻⁵" 1e-05 0, "" 2e-05 1, "" 3.0000000000000004e-05 1, "" 4e-05 1, "" 5e-05 1, "" 6.000000000000001e-05 1, "" 7.000000000000001e-05 1, "" 8e-05 1, "" 9e-05 1, "10⁻⁴" 0.0001 0, "" 0.0002 1, "" 0.00030000000000000003 1, "" 0.0004 1, "" 0.0005 1, "" 0.0006000000000000001 1, "" 0.0007 1, "" 0.0008 1, "" 0.0009000000000000001 1, "10⁻³" 0.001 0, "" 0.002 1, "" 0.003 1, "" 0.004 1, "" 0.005 1, "" 0.006 1, "" 0.007 1, "" 0.008 1, "" 0.009000000000000001 1, "10⁻²" 0.01 0, "" 0.02 1, "" 0.03 1, "" 0.04 1, "" 0.05 1, "" 0.06 1, "" 0.07 1, "" 0.08 1, "" 0.09 1, "10⁻¹" 0.1 0, "" 0.2 1, "" 0.30000000000000004 1)
set label "guide: slope −0.55 (Thm 4.1)" at 6.336753e+02, 9.028702e-07 offset 0.4, 0 front tc rgb '#555555'
set label "guide: slope −1 (Thm 4.6)" at 6.336753e+02, 2.391082e-07 offset 0.4, 0 front tc rgb '#555555'
plot $panel2_curve5 using 1:3:4 with filledcurves fc rgb floor_shade fs solid noborder, \
     $panel2_curve1 using 1:3:4 with filledcurves fc rgb '#d55e00' fs transparent solid 0.2 noborder, \
     $panel2_curve2 using 1:3:4 with filledcurves fc rgb '#0072b2' fs transparent solid 0.2 noborder, \
     $panel2_curve6 using 1:3:4 with filledcurves fc rgb '#000000' fs transparent solid 0.2 noborder, \
     $panel2_curve9 using 1:2 with lines lc rgb '#666666' lw 0.8, \
     $panel2_curve8 using 1:2 with lines lc rgb '#666666' lw 0.8, \
     $panel2_curve7 using 1:2 with lines lc rgb '#000000' lw 1.3 dt (1,4), \
     $panel2_curve6 using 1:2 with linespoints lc rgb '#000000' lw 1.3 pt 7 ps marker_size, \
     $panel2_curve5 using 1:2 with lines lt nodraw, \
     $panel2_curve4 using 1:2 with lines lc rgb '#000000' lw 1 dt (5,4), \
     $panel2_curve3 using 1:2 with lines lc rgb '#0072b2' lw 1 dt (5,4), \
     $panel2_curve2 using 1:2 with linespoints lc rgb '#0072b2' lw 1.3 pt 5 ps marker_size, \
     $panel2_curve1 using 1:2 with linespoints lc rgb '#d55e00' lw 1.3 pt 7 ps marker_size

unset label; unset arrow; unset object
set lmargin at screen X(7.320); set rmargin at screen X(10.100)
set tmargin at screen Y(0.215); set bmargin at screen Y(2.515)
set label "excess risk" at screen X(6.880), graph 0.5 center rotate by 90
set label "sample size n" at graph 0.5, screen Y(2.795) center
unset logscale x; set xrange [2.108372e+02:3.978714e+04]; set logscale x
set xlabel ""
set xtics ("" 300 1, "" 400 1, "" 500 1, "" 600 1, "" 700 1, "" 800 1, "" 900 1, "10³" 1000 0, "" 2000 1, "" 3000 1, "" 4000 1, "" 5000 1, "" 6000 1, "" 7000 1, "" 8000 1, "" 9000 1, "10⁴" 10000 0, "" 20000 1, "" 30000 1)
unset logscale y; set yrange [4.419082e-08:3.191470e-01]; set logscale y
set ylabel ""
set ytics ("" 5e-08 1, "" 6.000000000000001e-08 1, "" 7e-08 1, "" 8e-08 1, "" 9e-08 1, "10⁻⁷" 1e-07 0, "" 2e-07 1, "" 3e-07 1, "" 4e-07 1, "" 5e-07 1, "" 6e-07 1, "" 7e-07 1, "" 8e-07 1, "" 9e-07 1, "10⁻⁶" 1e-06 0, "" 2e-06 1, "" 3e-06 1, "" 4e-06 1, "" 4.9999999999999996e-06 1, "" 6e-06 1, "" 7e-06 1, "" 8e-06 1, "" 9e-06 1, "10⁻⁵" 1e-05 0, "" 2e-05 1, "" 3.0000000000000004e-05 1, "" 4e-05 1, "" 5e-05 1, "" 6.000000000000001e-05 1, "" 7.000000000000001e-05 1, "" 8e-05 1, "" 9e-05 1, "10⁻⁴" 0.0001 0, "" 0.0002 1, "" 0.00030000000000000003 1, "" 0.0004 1, "" 0.0005 1, "" 0.0006000000000000001 1, "" 0.0007 1, "" 0.0008 1, "" 0.0009000000000000001 1, "10⁻³" 0.001 0, "" 0.002 1, "" 0.003 1, "" 0.004 1, "" 0.005 1, "" 0.006 1, "" 0.007 1, "" 0.008 1, "" 0.009000000000000001 1, "10⁻²" 0.01 0, "" 0.02 1, "" 0.03 1, "" 0.04 1, "" 0.05 1, "" 0.06 1, "" 0.07 1, "" 0.08 1, "" 0.09 1, "10⁻¹" 0.1 0, "" 0.2 1, "" 0.30000000000000004 1)
set label "guide: slope −0.55 (Thm 4.1)" at 6.336753e+02, 9.028702e-07 offset 0.4, 0 front tc rgb '#555555'
set label "guide: slope −1 (Thm 4.6)" at 6.336753e+02, 2.391082e-07 offset 0.4, 0 front tc rgb '#555555'
plot $panel3_curve5 using 1:3:4 with filledcurves fc rgb floor_shade fs solid noborder, \
     $panel3_curve1 using 1:3:4 with filledcurves fc rgb '#d55e00' fs transparent solid 0.2 noborder, \
     $panel3_curve2 using 1:3:4 with filledcurves fc rgb '#0072b2' fs transparent solid 0.2 noborder, \
     $panel3_curve6 using 1:3:4 with filledcurves fc rgb '#000000' fs transparent solid 0.2 noborder, \
     $panel3_curve9 using 1:2 with lines lc rgb '#666666' lw 0.8, \
     $panel3_curve8 using 1:2 with lines lc rgb '#666666' lw 0.8, \
     $panel3_curve7 using 1:2 with lines lc rgb '#000000' lw 1.3 dt (1,4), \
     $panel3_curve6 using 1:2 with linespoints lc rgb '#000000' lw 1.3 pt 7 ps marker_size, \
     $panel3_curve5 using 1:2 with lines lt nodraw, \
     $panel3_curve4 using 1:2 with lines lc rgb '#000000' lw 1 dt (5,4), \
     $panel3_curve3 using 1:2 with lines lc rgb '#0072b2' lw 1 dt (5,4), \
     $panel3_curve2 using 1:2 with linespoints lc rgb '#0072b2' lw 1.3 pt 5 ps marker_size, \
     $panel3_curve1 using 1:2 with linespoints lc rgb '#d55e00' lw 1.3 pt 7 ps marker_size

unset label; unset arrow; unset object
set lmargin at screen X(0.520); set rmargin at screen X(3.300)
set tmargin at screen Y(3.130); set bmargin at screen Y(5.430)
set label "excess risk" at screen X(0.080), graph 0.5 center rotate by 90
set label "sample size n" at graph 0.5, screen Y(5.710) center
unset logscale x; set xrange [2.108372e+02:3.978714e+04]; set logscale x
set xlabel ""
set xtics ("" 300 1, "" 400 1, "" 500 1, "" 600 1, "" 700 1, "" 800 1, "" 900 1, "10³" 1000 0, "" 2000 1, "" 3000 1, "" 4000 1, "" 5000 1, "" 6000 1, "" 7000 1, "" 8000 1, "" 9000 1, "10⁴" 10000 0, "" 20000 1, "" 30000 1)
unset logscale y; set yrange [4.419082e-08:3.191470e-01]; set logscale y
set ylabel ""
set ytics ("" 5e-08 1, "" 6.000000000000001e-08 1, "" 7e-08 1, "" 8e-08 1, "" 9e-08 1, "10⁻⁷" 1e-07 0, "" 2e-07 1, "" 3e-07 1, "" 4e-07 1, "" 5e-07 1, "" 6e-07 1, "" 7e-07 1, "" 8e-07 1, "" 9e-07 1, "10⁻⁶" 1e-06 0, "" 2e-06 1, "" 3e-06 1, "" 4e-06 1, "" 4.9999999999999996e-06 1, "" 6e-06 1, "" 7e-06 1, "" 8e-06 1, "" 9e-06 1, "10⁻⁵" 1e-05 0, "" 2e-05 1, "" 3.0000000000000004e-05 1, "" 4e-05 1, "" 5e-05 1, "" 6.000000000000001e-05 1, "" 7.000000000000001e-05 1, "" 8e-05 1, "" 9e-05 1, "10⁻⁴" 0.0001 0, "" 0.0002 1, "" 0.00030000000000000003 1, "" 0.0004 1, "" 0.0005 1, "" 0.0006000000000000001 1, "" 0.0007 1, "" 0.0008 1, "" 0.0009000000000000001 1, "10⁻³" 0.001 0, "" 0.002 1, "" 0.003 1, "" 0.004 1, "" 0.005 1, "" 0.006 1, "" 0.007 1, "" 0.008 1, "" 0.009000000000000001 1, "10⁻²" 0.01 0, "" 0.02 1, "" 0.03 1, "" 0.04 1, "" 0.05 1, "" 0.06 1, "" 0.07 1, "" 0.08 1, "" 0.09 1, "10⁻¹" 0.1 0, "" 0.2 1, "" 0.30000000000000004 1)
set label "guide: slope −0.55 (Thm 4.1)" at 6.336753e+02, 9.028702e-07 offset 0.4, 0 front tc rgb '#555555'
set label "guide: slope −1 (Thm 4.6)" at 6.336753e+02, 2.391082e-07 offset 0.4, 0 front tc rgb '#555555'
plot $panel4_curve5 using 1:3:4 with filledcurves fc rgb floor_shade fs solid noborder, \
     $panel4_curve1 using 1:3:4 with filledcurves fc rgb '#d55e00' fs transparent solid 0.2 noborder, \
     $panel4_curve2 using 1:3:4 with filledcurves fc rgb '#0072b2' fs transparent solid 0.2 noborder, \
     $panel4_curve6 using 1:3:4 with filledcurves fc rgb '#000000' fs transparent solid 0.2 noborder, \
     $panel4_curve9 using 1:2 with lines lc rgb '#666666' lw 0.8, \
     $panel4_curve8 using 1:2 with lines lc rgb '#666666' lw 0.8, \
     $panel4_curve7 using 1:2 with lines lc rgb '#000000' lw 1.3 dt (1,4), \
     $panel4_curve6 using 1:2 with linespoints lc rgb '#000000' lw 1.3 pt 7 ps marker_size, \
     $panel4_curve5 using 1:2 with lines lt nodraw, \
     $panel4_curve4 using 1:2 with lines lc rgb '#000000' lw 1 dt (5,4), \
     $panel4_curve3 using 1:2 with lines lc rgb '#0072b2' lw 1 dt (5,4), \
     $panel4_curve2 using 1:2 with linespoints lc rgb '#0072b2' lw 1.3 pt 5 ps marker_size, \
     $panel4_curve1 using 1:2 with linespoints lc rgb '#d55e00' lw 1.3 pt 7 ps marker_size

unset label; unset arrow; unset object
set lmargin at screen X(3.920); set rmargin at screen X(6.700)
set tmargin at screen Y(3.130); set bmargin at screen Y(5.430)
set label "excess risk" at screen X(3.480), graph 0.5 center rotate by 90
set label "sample size n" at graph 0.5, screen Y(5.710) center
unset logscale x; set xrange [2.108372e+02:3.978714e+04]; set logscale x
set xlabel ""
set xtics ("" 300 1, "" 400 1, "" 500 1, "" 600 1, "" 700 1, "" 800 1, "" 900 1, "10³" 1000 0, "" 2000 1, "" 3000 1, "" 4000 1, "" 5000 1, "" 6000 1, "" 7000 1, "" 8000 1, "" 9000 1, "10⁴" 10000 0, "" 20000 1, "" 30000 1)
unset logscale y; set yrange [4.419082e-08:3.191470e-01]; set logscale y
set ylabel ""
set ytics ("" 5e-08 1, "" 6.000000000000001e-08 1, "" 7e-08 1, "" 8e-08 1, "" 9e-08 1, "10⁻⁷" 1e-07 0, "" 2e-07 1, "" 3e-07 1, "" 4e-07 1, "" 5e-07 1, "" 6e-07 1, "" 7e-07 1, "" 8e-07 1, "" 9e-07 1, "10⁻⁶" 1e-06 0, "" 2e-06 1, "" 3e-06 1, "" 4e-06 1, "" 4.9999999999999996e-06 1, "" 6e-06 1, "" 7e-06 1, "" 8e-06 1, "" 9e-06 1, "10⁻⁵" 1e-05 0, "" 2e-05 1, "" 3.0000000000000004e-05 1, "" 4e-05 1, "" 5e-05 1, "" 6.000000000000001e-05 1, "" 7.000000000000001e-05 1, "" 8e-05 1, "" 9e-05 1, "10⁻⁴" 0.0001 0, "" 0.0002 1, "" 0.00030000000000000003 1, "" 0.0004 1, "" 0.0005 1, "" 0.0006000000000000001 1, "" 0.0007 1, "" 0.0008 1, "" 0.0009000000000000001 1, "10⁻³" 0.001 0, "" 0.002 1, "" 0.003 1, "" 0.004 1, "" 0.005 1, "" 0.006 1, "" 0.007 1, "" 0.008 1, "" 0.009000000000000001 1, "10⁻²" 0.01 0, "" 0.02 1, "" 0.03 1, "" 0.04 1, "" 0.05 1, "" 0.06 1, "" 0.07 1, "" 0.08 1, "" 0.09 1, "10⁻¹" 0.1 0, "" 0.2 1, "" 0.30000000000000004 1)
set label "guide: slope −0.55 (Thm 4.1)" at 6.336753e+02, 9.028702e-07 offset 0.4, 0 front tc rgb '#555555'
set label "guide: slope −1 (Thm 4.6)" at 6.336753e+02, 2.391082e-07 offset 0.4, 0 front tc rgb '#555555'
plot $panel5_curve5 using 1:3:4 with filledcurves fc rgb floor_shade fs solid noborder, \
     $panel5_curve1 using 1:3:4 with filledcurves fc rgb '#d55e00' fs transparent solid 0.2 noborder, \
     $panel5_curve2 using 1:3:4 with filledcurves fc rgb '#0072b2' fs transparent solid 0.2 noborder, \
     $panel5_curve6 using 1:3:4 with filledcurves fc rgb '#000000' fs transparent solid 0.2 noborder, \
     $panel5_curve9 using 1:2 with lines lc rgb '#666666' lw 0.8, \
     $panel5_curve8 using 1:2 with lines lc rgb '#666666' lw 0.8, \
     $panel5_curve7 using 1:2 with lines lc rgb '#000000' lw 1.3 dt (1,4), \
     $panel5_curve6 using 1:2 with linespoints lc rgb '#000000' lw 1.3 pt 7 ps marker_size, \
     $panel5_curve5 using 1:2 with lines lt nodraw, \
     $panel5_curve4 using 1:2 with lines lc rgb '#000000' lw 1 dt (5,4), \
     $panel5_curve3 using 1:2 with lines lc rgb '#0072b2' lw 1 dt (5,4), \
     $panel5_curve2 using 1:2 with linespoints lc rgb '#0072b2' lw 1.3 pt 5 ps marker_size, \
     $panel5_curve1 using 1:2 with linespoints lc rgb '#d55e00' lw 1.3 pt 7 ps marker_size

unset label; unset arrow; unset object
set lmargin at screen X(7.320); set rmargin at screen X(10.100)
set tmargin at screen Y(3.130); set bmargin at screen Y(5.430)
set label "excess risk" at screen X(6.880), graph 0.5 center rotate by 90
set label "sample size n" at graph 0.5, screen Y(5.710) center
unset logscale x; set xrange [2.108372e+02:3.978714e+04]; set logscale x
set xlabel ""
set xtics ("" 300 1, "" 400 1, "" 500 1, "" 600 1, "" 700 1, "" 800 1, "" 900 1, "10³" 1000 0, "" 2000 1, "" 3000 1, "" 4000 1, "" 5000 1, "" 6000 1, "" 7000 1, "" 8000 1, "" 9000 1, "10⁴" 10000 0, "" 20000 1, "" 30000 1)
unset logscale y; set yrange [4.419082e-08:3.191470e-01]; set logscale y
set ylabel ""
set ytics ("" 5e-08 1, "" 6.000000000000001e-08 1, "" 7e-08 1, "" 8e-08 1, "" 9e-08 1, "10⁻⁷" 1e-07 0, "" 2e-07 1, "" 3e-07 1, "" 4e-07 1, "" 5e-07 1, "" 6e-07 1, "" 7e-07 1, "" 8e-07 1, "" 9e-07 1, "10⁻⁶" 1e-06 0, "" 2e-06 1, "" 3e-06 1, "" 4e-06 1, "" 4.9999999999999996e-06 1, "" 6e-06 1, "" 7e-06 1, "" 8e-06 1, "" 9e-06 1, "10⁻⁵" 1e-05 0, "" 2e-05 1, "" 3.0000000000000004e-05 1, "" 4e-05 1, "" 5e-05 1, "" 6.000000000000001e-05 1, "" 7.000000000000001e-05 1, "" 8e-05 1, "" 9e-05 1, "10⁻⁴" 0.0001 0, "" 0.0002 1, "" 0.00030000000000000003 1, "" 0.0004 1, "" 0.0005 1, "" 0.0006000000000000001 1, "" 0.0007 1, "" 0.0008 1, "" 0.0009000000000000001 1, "10⁻³" 0.001 0, "" 0.002 1, "" 0.003 1, "" 0.004 1, "" 0.005 1, "" 0.006 1, "" 0.007 1, "" 0.008 1, "" 0.009000000000000001 1, "10⁻²" 0.01 0, "" 0.02 1, "" 0.03 1, "" 0.04 1, "" 0.05 1, "" 0.06 1, "" 0.07 1, "" 0.08 1, "" 0.09 1, "10⁻¹" 0.1 0, "" 0.2 1, "" 0.30000000000000004 1)
set label "guide: slope −0.55 (Thm 4.1)" at 6.336753e+02, 9.028702e-07 offset 0.4, 0 front tc rgb '#555555'
set label "guide: slope −1 (Thm 4.6)" at 6.336753e+02, 2.391082e-07 offset 0.4, 0 front tc rgb '#555555'
plot $panel6_curve5 using 1:3:4 with filledcurves fc rgb floor_shade fs solid noborder, \
     $panel6_curve1 using 1:3:4 with filledcurves fc rgb '#d55e00' fs transparent solid 0.2 noborder, \
     $panel6_curve2 using 1:3:4 with filledcurves fc rgb '#0072b2' fs transparent solid 0.2 noborder, \
     $panel6_curve6 using 1:3:4 with filledcurves fc rgb '#000000' fs transparent solid 0.2 noborder, \
     $panel6_curve9 using 1:2 with lines lc rgb '#666666' lw 0.8, \
     $panel6_curve8 using 1:2 with lines lc rgb '#666666' lw 0.8, \
     $panel6_curve7 using 1:2 with lines lc rgb '#000000' lw 1.3 dt (1,4), \
     $panel6_curve6 using 1:2 with linespoints lc rgb '#000000' lw 1.3 pt 7 ps marker_size, \
     $panel6_curve5 using 1:2 with lines lt nodraw, \
     $panel6_curve4 using 1:2 with lines lc rgb '#000000' lw 1 dt (5,4), \
     $panel6_curve3 using 1:2 with lines lc rgb '#0072b2' lw 1 dt (5,4), \
     $panel6_curve2 using 1:2 with linespoints lc rgb '#0072b2' lw 1.3 pt 5 ps marker_size, \
     $panel6_curve1 using 1:2 with linespoints lc rgb '#d55e00' lw 1.3 pt 7 ps marker_size

unset label; unset arrow; unset object
set lmargin at screen X(0.520); set rmargin at screen X(3.300)
set tmargin at screen Y(6.045); set bmargin at screen Y(8.345)
set label "excess risk" at screen X(0.080), graph 0.5 center rotate by 90
set label "sample size n" at graph 0.5, screen Y(8.625) center
unset logscale x; set xrange [2.108372e+02:3.978714e+04]; set logscale x
set xlabel ""
set xtics ("" 300 1, "" 400 1, "" 500 1, "" 600 1, "" 700 1, "" 800 1, "" 900 1, "10³" 1000 0, "" 2000 1, "" 3000 1, "" 4000 1, "" 5000 1, "" 6000 1, "" 7000 1, "" 8000 1, "" 9000 1, "10⁴" 10000 0, "" 20000 1, "" 30000 1)
unset logscale y; set yrange [4.419082e-08:3.191470e-01]; set logscale y
set ylabel ""
set ytics ("" 5e-08 1, "" 6.000000000000001e-08 1, "" 7e-08 1, "" 8e-08 1, "" 9e-08 1, "10⁻⁷" 1e-07 0, "" 2e-07 1, "" 3e-07 1, "" 4e-07 1, "" 5e-07 1, "" 6e-07 1, "" 7e-07 1, "" 8e-07 1, "" 9e-07 1, "10⁻⁶" 1e-06 0, "" 2e-06 1, "" 3e-06 1, "" 4e-06 1, "" 4.9999999999999996e-06 1, "" 6e-06 1, "" 7e-06 1, "" 8e-06 1, "" 9e-06 1, "10⁻⁵" 1e-05 0, "" 2e-05 1, "" 3.0000000000000004e-05 1, "" 4e-05 1, "" 5e-05 1, "" 6.000000000000001e-05 1, "" 7.000000000000001e-05 1, "" 8e-05 1, "" 9e-05 1, "10⁻⁴" 0.0001 0, "" 0.0002 1, "" 0.00030000000000000003 1, "" 0.0004 1, "" 0.0005 1, "" 0.0006000000000000001 1, "" 0.0007 1, "" 0.0008 1, "" 0.0009000000000000001 1, "10⁻³" 0.001 0, "" 0.002 1, "" 0.003 1, "" 0.004 1, "" 0.005 1, "" 0.006 1, "" 0.007 1, "" 0.008 1, "" 0.009000000000000001 1, "10⁻²" 0.01 0, "" 0.02 1, "" 0.03 1, "" 0.04 1, "" 0.05 1, "" 0.06 1, "" 0.07 1, "" 0.08 1, "" 0.09 1, "10⁻¹" 0.1 0, "" 0.2 1, "" 0.30000000000000004 1)
plot $panel7_curve5 using 1:3:4 with filledcurves fc rgb floor_shade fs solid noborder, \
     $panel7_curve1 using 1:3:4 with filledcurves fc rgb '#d55e00' fs transparent solid 0.2 noborder, \
     $panel7_curve2 using 1:3:4 with filledcurves fc rgb '#0072b2' fs transparent solid 0.2 noborder, \
     $panel7_curve6 using 1:3:4 with filledcurves fc rgb '#000000' fs transparent solid 0.2 noborder, \
     $panel7_curve7 using 1:2 with lines lc rgb '#000000' lw 1.3 dt (1,4), \
     $panel7_curve6 using 1:2 with linespoints lc rgb '#000000' lw 1.3 pt 7 ps marker_size, \
     $panel7_curve5 using 1:2 with lines lt nodraw, \
     $panel7_curve4 using 1:2 with lines lc rgb '#000000' lw 1 dt (5,4), \
     $panel7_curve3 using 1:2 with lines lc rgb '#0072b2' lw 1 dt (5,4), \
     $panel7_curve2 using 1:2 with linespoints lc rgb '#0072b2' lw 1.3 pt 5 ps marker_size, \
     $panel7_curve1 using 1:2 with linespoints lc rgb '#d55e00' lw 1.3 pt 7 ps marker_size

unset label; unset arrow; unset object
set lmargin at screen X(3.920); set rmargin at screen X(6.700)
set tmargin at screen Y(6.045); set bmargin at screen Y(8.345)
set label "excess risk" at screen X(3.480), graph 0.5 center rotate by 90
set label "sample size n" at graph 0.5, screen Y(8.625) center
unset logscale x; set xrange [2.108372e+02:3.978714e+04]; set logscale x
set xlabel ""
set xtics ("" 300 1, "" 400 1, "" 500 1, "" 600 1, "" 700 1, "" 800 1, "" 900 1, "10³" 1000 0, "" 2000 1, "" 3000 1, "" 4000 1, "" 5000 1, "" 6000 1, "" 7000 1, "" 8000 1, "" 9000 1, "10⁴" 10000 0, "" 20000 1, "" 30000 1)
unset logscale y; set yrange [4.419082e-08:3.191470e-01]; set logscale y
set ylabel ""
set ytics ("" 5e-08 1, "" 6.000000000000001e-08 1, "" 7e-08 1, "" 8e-08 1, "" 9e-08 1, "10⁻⁷" 1e-07 0, "" 2e-07 1, "" 3e-07 1, "" 4e-07 1, "" 5e-07 1, "" 6e-07 1, "" 7e-07 1, "" 8e-07 1, "" 9e-07 1, "10⁻⁶" 1e-06 0, "" 2e-06 1, "" 3e-06 1, "" 4e-06 1, "" 4.9999999999999996e-06 1, "" 6e-06 1, "" 7e-06 1, "" 8e-06 1, "" 9e-06 1, "10⁻⁵" 1e-05 0, "" 2e-05 1, "" 3.0000000000000004e-05 1, "" 4e-05 1, "" 5e-05 1, "" 6.000000000000001e-05 1, "" 7.000000000000001e-05 1, "" 8e-05 1, "" 9e-05 1, "10⁻⁴" 0.0001 0, "" 0.0002 1, "" 0.00030000000000000003 1, "" 0.0004 1, "" 0.0005 1, "" 0.0006000000000000001 1, "" 0.0007 1, "" 0.0008 1, "" 0.0009000000000000001 1, "10⁻³" 0.001 0, "" 0.002 1, "" 0.003 1, "" 0.004 1, "" 0.005 1, "" 0.006 1, "" 0.007 1, "" 0.008 1, "" 0.009000000000000001 1, "10⁻²" 0.01 0, "" 0.02 1, "" 0.03 1, "" 0.04 1, "" 0.05 1, "" 0.06 1, "" 0.07 1, "" 0.08 1, "" 0.09 1, "10⁻¹" 0.1 0, "" 0.2 1, "" 0.30000000000000004 1)
plot $panel8_curve5 using 1:3:4 with filledcurves fc rgb floor_shade fs solid noborder, \
     $panel8_curve1 using 1:3:4 with filledcurves fc rgb '#d55e00' fs transparent solid 0.2 noborder, \
     $panel8_curve2 using 1:3:4 with filledcurves fc rgb '#0072b2' fs transparent solid 0.2 noborder, \
     $panel8_curve6 using 1:3:4 with filledcurves fc rgb '#000000' fs transparent solid 0.2 noborder, \
     $panel8_curve7 using 1:2 with lines lc rgb '#000000' lw 1.3 dt (1,4), \
     $panel8_curve6 using 1:2 with linespoints lc rgb '#000000' lw 1.3 pt 7 ps marker_size, \
     $panel8_curve5 using 1:2 with lines lt nodraw, \
     $panel8_curve4 using 1:2 with lines lc rgb '#000000' lw 1 dt (5,4), \
     $panel8_curve3 using 1:2 with lines lc rgb '#0072b2' lw 1 dt (5,4), \
     $panel8_curve2 using 1:2 with linespoints lc rgb '#0072b2' lw 1.3 pt 5 ps marker_size, \
     $panel8_curve1 using 1:2 with linespoints lc rgb '#d55e00' lw 1.3 pt 7 ps marker_size

unset label; unset arrow; unset object
set lmargin at screen X(7.320); set rmargin at screen X(10.100)
set tmargin at screen Y(6.045); set bmargin at screen Y(8.345)
set label "excess risk" at screen X(6.880), graph 0.5 center rotate by 90
set label "sample size n" at graph 0.5, screen Y(8.625) center
unset logscale x; set xrange [2.108372e+02:3.978714e+04]; set logscale x
set xlabel ""
set xtics ("" 300 1, "" 400 1, "" 500 1, "" 600 1, "" 700 1, "" 800 1, "" 900 1, "10³" 1000 0, "" 2000 1, "" 3000 1, "" 4000 1, "" 5000 1, "" 6000 1, "" 7000 1, "" 8000 1, "" 9000 1, "10⁴" 10000 0, "" 20000 1, "" 30000 1)
unset logscale y; set yrange [4.419082e-08:3.191470e-01]; set logscale y
set ylabel ""
set ytics ("" 5e-08 1, "" 6.000000000000001e-08 1, "" 7e-08 1, "" 8e-08 1, "" 9e-08 1, "10⁻⁷" 1e-07 0, "" 2e-07 1, "" 3e-07 1, "" 4e-07 1, "" 5e-07 1, "" 6e-07 1, "" 7e-07 1, "" 8e-07 1, "" 9e-07 1, "10⁻⁶" 1e-06 0, "" 2e-06 1, "" 3e-06 1, "" 4e-06 1, "" 4.9999999999999996e-06 1, "" 6e-06 1, "" 7e-06 1, "" 8e-06 1, "" 9e-06 1, "10⁻⁵" 1e-05 0, "" 2e-05 1, "" 3.0000000000000004e-05 1, "" 4e-05 1, "" 5e-05 1, "" 6.000000000000001e-05 1, "" 7.000000000000001e-05 1, "" 8e-05 1, "" 9e-05 1, "10⁻⁴" 0.0001 0, "" 0.0002 1, "" 0.00030000000000000003 1, "" 0.0004 1, "" 0.0005 1, "" 0.0006000000000000001 1, "" 0.0007 1, "" 0.0008 1, "" 0.0009000000000000001 1, "10⁻³" 0.001 0, "" 0.002 1, "" 0.003 1, "" 0.004 1, "" 0.005 1, "" 0.006 1, "" 0.007 1, "" 0.008 1, "" 0.009000000000000001 1, "10⁻²" 0.01 0, "" 0.02 1, "" 0.03 1, "" 0.04 1, "" 0.05 1, "" 0.06 1, "" 0.07 1, "" 0.08 1, "" 0.09 1, "10⁻¹" 0.1 0, "" 0.2 1, "" 0.30000000000000004 1)
plot $panel9_curve5 using 1:3:4 with filledcurves fc rgb floor_shade fs solid noborder, \
     $panel9_curve1 using 1:3:4 with filledcurves fc rgb '#d55e00' fs transparent solid 0.2 noborder, \
     $panel9_curve2 using 1:3:4 with filledcurves fc rgb '#0072b2' fs transparent solid 0.2 noborder, \
     $panel9_curve6 using 1:3:4 with filledcurves fc rgb '#000000' fs transparent solid 0.2 noborder, \
     $panel9_curve7 using 1:2 with lines lc rgb '#000000' lw 1.3 dt (1,4), \
     $panel9_curve6 using 1:2 with linespoints lc rgb '#000000' lw 1.3 pt 7 ps marker_size, \
     $panel9_curve5 using 1:2 with lines lt nodraw, \
     $panel9_curve4 using 1:2 with lines lc rgb '#000000' lw 1 dt (5,4), \
     $panel9_curve3 using 1:2 with lines lc rgb '#0072b2' lw 1 dt (5,4), \
     $panel9_curve2 using 1:2 with linespoints lc rgb '#0072b2' lw 1.3 pt 5 ps marker_size, \
     $panel9_curve1 using 1:2 with linespoints lc rgb '#d55e00' lw 1.3 pt 7 ps marker_size

unset multiplot
unset output
}
