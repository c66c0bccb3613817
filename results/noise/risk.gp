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
256 0.00030355 0.000251514 0.00036635
512 0.00010209 9.28881e-05 0.000112204
1024 4.35558e-05 3.86283e-05 4.91118e-05
2048 2.01968e-05 1.76843e-05 2.30663e-05
8192 4.87413e-06 4.37522e-06 5.42993e-06
32768 1.18212e-06 1.03781e-06 1.3465e-06
END
$panel1_curve2 << END
256 0.0101631 0.00961061 0.0107474
512 0.00740601 0.00714051 0.00768139
1024 0.00559996 0.00549175 0.00571029
2048 0.00404848 0.0039787 0.00411949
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
256 0.00939697 4.43259e-08 0.00939697
512 0.00691447 4.43259e-08 0.00691447
1024 0.00501552 4.43259e-08 0.00501552
2048 0.00359273 4.43259e-08 0.00359273
8192 0.00206636 4.43259e-08 0.00206636
32768 0.00123393 4.43259e-08 0.00123393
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
273.994 1.43082e-06 1.43082e-06 1.43082e-06
633.675 9.0567e-07 9.0567e-07 9.0567e-07
END
$panel1_curve9 << END
273.994 5.54701e-07 5.54701e-07 5.54701e-07
633.675 2.39846e-07 2.39846e-07 2.39846e-07
END
$panel2_curve1 << END
256 0.0107317 0.00756249 0.015229
512 0.00299995 0.00274862 0.00327426
1024 0.00114138 0.00102221 0.00127444
2048 0.000525214 0.000471648 0.000584864
8192 0.000126026 0.000112908 0.000140667
32768 2.94631e-05 2.61807e-05 3.31571e-05
END
$panel2_curve2 << END
256 0.0130895 0.0118853 0.0144158
512 0.00947397 0.00899141 0.00998243
1024 0.00732932 0.00707873 0.00758879
2048 0.00570616 0.00554278 0.00587436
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
256 0.0129159 4.43259e-08 0.0129159
512 0.00934365 4.43259e-08 0.00934365
1024 0.00725753 4.43259e-08 0.00725753
2048 0.00564382 4.43259e-08 0.00564382
8192 0.0034004 4.43259e-08 0.0034004
32768 0.00219843 4.43259e-08 0.00219843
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
273.994 1.43082e-06 1.43082e-06 1.43082e-06
633.675 9.0567e-07 9.0567e-07 9.0567e-07
END
$panel2_curve9 << END
273.994 5.54701e-07 5.54701e-07 5.54701e-07
633.675 2.39846e-07 2.39846e-07 2.39846e-07
END
$panel3_curve1 << END
256 0.219554 0.191605 0.251579
512 0.101773 0.0910818 0.113719
1024 0.0495483 0.0451307 0.0543984
2048 0.0236921 0.0200143 0.0280457
8192 0.00354663 0.00311441 0.00403883
32768 0.000798891 0.000718041 0.000888844
END
$panel3_curve2 << END
256 0.0557229 0.0456003 0.0680926
512 0.0367814 0.0326771 0.0414011
1024 0.022622 0.020336 0.0251649
2048 0.0153235 0.013937 0.0168478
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
256 0.0553475 4.43259e-08 0.0553475
512 0.035337 4.43259e-08 0.035337
1024 0.0226132 4.43259e-08 0.0226132
2048 0.0153204 4.43259e-08 0.0153204
8192 0.00880672 4.43259e-08 0.00880672
32768 0.00568332 4.43259e-08 0.00568332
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
273.994 1.43082e-06 1.43082e-06 1.43082e-06
633.675 9.0567e-07 9.0567e-07 9.0567e-07
END
$panel3_curve9 << END
273.994 5.54701e-07 5.54701e-07 5.54701e-07
633.675 2.39846e-07 2.39846e-07 2.39846e-07
END
$panel4_curve1 << END
256 0.000284037 0.00024121 0.000334466
512 0.000105365 9.49398e-05 0.000116934
1024 4.59071e-05 4.0355e-05 5.2223e-05
2048 2.08096e-05 1.73026e-05 2.50273e-05
8192 5.20797e-06 4.41539e-06 6.14283e-06
32768 1.18047e-06 1.03362e-06 1.34817e-06
END
$panel4_curve2 << END
256 0.0101654 0.00963833 0.0107213
512 0.00739896 0.00714366 0.00766339
1024 0.00560856 0.00550058 0.00571866
2048 0.00405397 0.00398444 0.0041247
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
256 0.00939697 4.43259e-08 0.00939697
512 0.00691447 4.43259e-08 0.00691447
1024 0.00501552 4.43259e-08 0.00501552
2048 0.00359273 4.43259e-08 0.00359273
8192 0.00206636 4.43259e-08 0.00206636
32768 0.00123393 4.43259e-08 0.00123393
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
273.994 1.43082e-06 1.43082e-06 1.43082e-06
633.675 9.0567e-07 9.0567e-07 9.0567e-07
END
$panel4_curve9 << END
273.994 5.54701e-07 5.54701e-07 5.54701e-07
633.675 2.39846e-07 2.39846e-07 2.39846e-07
END
$panel5_curve1 << END
256 0.00935915 0.00758597 0.0115468
512 0.00303253 0.00280955 0.0032732
1024 0.00121924 0.00111604 0.00133197
2048 0.000553997 0.000469564 0.00065361
8192 0.000131656 0.000115078 0.000150623
32768 2.99591e-05 2.61793e-05 3.42847e-05
END
$panel5_curve2 << END
256 0.0131013 0.0120798 0.0142092
512 0.00948475 0.00910727 0.00987789
1024 0.00737104 0.00710195 0.00765032
2048 0.00571068 0.00553941 0.00588724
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
256 0.0129159 4.43259e-08 0.0129159
512 0.00934365 4.43259e-08 0.00934365
1024 0.00725753 4.43259e-08 0.00725753
2048 0.00564382 4.43259e-08 0.00564382
8192 0.0034004 4.43259e-08 0.0034004
32768 0.00219843 4.43259e-08 0.00219843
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
273.994 1.43082e-06 1.43082e-06 1.43082e-06
633.675 9.0567e-07 9.0567e-07 9.0567e-07
END
$panel5_curve9 << END
273.994 5.54701e-07 5.54701e-07 5.54701e-07
633.675 2.39846e-07 2.39846e-07 2.39846e-07
END
$panel6_curve1 << END
256 0.214034 0.192169 0.238386
512 0.0988741 0.0845765 0.115589
1024 0.0525426 0.0446156 0.0618778
2048 0.0220178 0.0190404 0.0254607
8192 0.00391676 0.00334637 0.00458439
32768 0.000769087 0.000689272 0.000858144
END
$panel6_curve2 << END
256 0.0565172 0.0478552 0.0667471
512 0.0372267 0.0349973 0.0395982
1024 0.0233105 0.0211743 0.0256622
2048 0.0154254 0.0140875 0.0168903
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
256 0.0553475 4.43259e-08 0.0553475
512 0.035337 4.43259e-08 0.035337
1024 0.0226132 4.43259e-08 0.0226132
2048 0.0153204 4.43259e-08 0.0153204
8192 0.00880672 4.43259e-08 0.00880672
32768 0.00568332 4.43259e-08 0.00568332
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
273.994 1.43082e-06 1.43082e-06 1.43082e-06
633.675 9.0567e-07 9.0567e-07 9.0567e-07
END
$panel6_curve9 << END
273.994 5.54701e-07 5.54701e-07 5.54701e-07
633.675 2.39846e-07 2.39846e-07 2.39846e-07
END
$panel7_curve1 << END
256 0.000288887 0.000264969 0.000314965
512 0.000107437 8.81043e-05 0.000131012
1024 4.55349e-05 4.02564e-05 5.15055e-05
2048 1.89637e-05 1.78309e-05 2.01684e-05
8192 4.95826e-06 4.55126e-06 5.40165e-06
32768 1.25447e-06 1.09621e-06 1.43559e-06
END
$panel7_curve2 << END
256 0.0101554 0.00961242 0.0107291
512 0.00742424 0.00713273 0.00772768
1024 0.00563022 0.00551701 0.00574575
2048 0.00404714 0.00395905 0.00413719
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
256 0.00939697 4.43259e-08 0.00939697
512 0.00691447 4.43259e-08 0.00691447
1024 0.00501552 4.43259e-08 0.00501552
2048 0.00359273 4.43259e-08 0.00359273
8192 0.00206636 4.43259e-08 0.00206636
32768 0.00123393 4.43259e-08 0.00123393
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
256 0.0104409 0.00832834 0.0130893
512 0.00306501 0.002681 0.00350403
1024 0.0012732 0.00110713 0.00146419
2048 0.000509519 0.000461236 0.000562856
8192 0.000122602 0.000112451 0.000133669
32768 3.15981e-05 2.74157e-05 3.64185e-05
END
$panel8_curve2 << END
256 0.0133744 0.0121343 0.0147413
512 0.00974197 0.0089665 0.0105845
1024 0.00754798 0.00713616 0.00798357
2048 0.00570586 0.00547506 0.00594639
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
256 0.0129159 4.43259e-08 0.0129159
512 0.00934365 4.43259e-08 0.00934365
1024 0.00725753 4.43259e-08 0.00725753
2048 0.00564382 4.43259e-08 0.00564382
8192 0.0034004 4.43259e-08 0.0034004
32768 0.00219843 4.43259e-08 0.00219843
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
256 0.227086 0.203783 0.253053
512 0.111176 0.0946493 0.130588
1024 0.0549019 0.0453464 0.0664711
2048 0.0224144 0.0194745 0.025798
8192 0.00341448 0.00297446 0.0039196
32768 0.000819184 0.000704976 0.000951893
END
$panel9_curve2 << END
256 0.0578581 0.0496084 0.0674796
512 0.0391893 0.0327203 0.0469373
1024 0.0241415 0.0212145 0.0274724
2048 0.0150186 0.0139044 0.0162221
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
256 0.0553475 4.43259e-08 0.0553475
512 0.035337 4.43259e-08 0.035337
1024 0.0226132 4.43259e-08 0.0226132
2048 0.0153204 4.43259e-08 0.0153204
8192 0.00880672 4.43259e-08 0.00880672
32768 0.00568332 4.43259e-08 0.00568332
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
unset logscale y; set yrange [4.432549e-08:3.201970e-01]; set logscale y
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
set label "guide: slope −0.55 (Thm 4.1)" at 6.336753e+02, 9.056697e-07 offset 0.4, 0 front tc rgb '#555555'
set label "guide: slope −1 (Thm 4.6)" at 6.336753e+02, 2.398462e-07 offset 0.4, 0 front tc rgb '#555555'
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
unset logscale y; set yrange [4.432549e-08:3.201970e-01]; set logscale y
set ylabel ""
set ytics ("" 5e-08 1, "" 6.000000000000001e-08 1, "" 7e-08 1, "" 8e-08 1, "" 9e-08 1, "10⁻⁷" 1e-07 0, "" 2e-07 1, "" 3e-07 1, "" 4e-07 1, "" 5e-07 1, "" 6e-07 1, "" 7e-07 1, "" 8e-07 1, "" 9e-07 1, "10⁻⁶" 1e-06 0, "" 2e-06 1, "" 3e-06 1, "" 4e-06 1, "" 4.9999999999999996e-06 1, "" 6e-06 1, "" 7e-06 1, "" 8e-06 1, "" 9e-06 1, "10⁻⁵" 1e-05 0, "" 2e-05 1, "" 3.0000000000000004e-05 1, "" 4e-05 1, "" 5e-05 1, "" 6.000000000000001e-05 1, "" 7.000000000000001e-05 1, "" 8e-05 1, "" 9e-05 1, "10⁻⁴" 0.0001 0, "" 0.0002 1, "" 0.00030000000000000003 1, "" 0.0004 1, "" 0.0005 1, "" 0.0006000000000000001 1, "" 0.0007 1, "" 0.0008 1, "" 0.0009000000000000001 1, "10⁻³" 0.001 0, "" 0.002 1, "" 0.003 1, "" 0.004 1, "" 0.005 1, "" 0.006 1, "" 0.007 1, "" 0.008 1, "" 0.009000000000000001 1, "10⁻²" 0.01 0, "" 0.02 1, "" 0.03 1, "" 0.04 1, "" 0.05 1, "" 0.06 1, "" 0.07 1, "" 0.08 1, "" 0.09 1, "10⁻¹" 0.1 0, "" 0.2 1, "" 0.30000000000000004 1)
set label "guide: slope −0.55 (Thm 4.1)" at 6.336753e+02, 9.056697e-07 offset 0.4, 0 front tc rgb '#555555'
set label "guide: slope −1 (Thm 4.6)" at 6.336753e+02, 2.398462e-07 offset 0.4, 0 front tc rgb '#555555'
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
unset logscale y; set yrange [4.432549e-08:3.201970e-01]; set logscale y
set ylabel ""
set ytics ("" 5e-08 1, "" 6.000000000000001e-08 1, "" 7e-08 1, "" 8e-08 1, "" 9e-08 1, "10⁻⁷" 1e-07 0, "" 2e-07 1, "" 3e-07 1, "" 4e-07 1, "" 5e-07 1, "" 6e-07 1, "" 7e-07 1, "" 8e-07 1, "" 9e-07 1, "10⁻⁶" 1e-06 0, "" 2e-06 1, "" 3e-06 1, "" 4e-06 1, "" 4.9999999999999996e-06 1, "" 6e-06 1, "" 7e-06 1, "" 8e-06 1, "" 9e-06 1, "10⁻⁵" 1e-05 0, "" 2e-05 1, "" 3.0000000000000004e-05 1, "" 4e-05 1, "" 5e-05 1, "" 6.000000000000001e-05 1, "" 7.000000000000001e-05 1, "" 8e-05 1, "" 9e-05 1, "10⁻⁴" 0.0001 0, "" 0.0002 1, "" 0.00030000000000000003 1, "" 0.0004 1, "" 0.0005 1, "" 0.0006000000000000001 1, "" 0.0007 1, "" 0.0008 1, "" 0.0009000000000000001 1, "10⁻³" 0.001 0, "" 0.002 1, "" 0.003 1, "" 0.004 1, "" 0.005 1, "" 0.006 1, "" 0.007 1, "" 0.008 1, "" 0.009000000000000001 1, "10⁻²" 0.01 0, "" 0.02 1, "" 0.03 1, "" 0.04 1, "" 0.05 1, "" 0.06 1, "" 0.07 1, "" 0.08 1, "" 0.09 1, "10⁻¹" 0.1 0, "" 0.2 1, "" 0.30000000000000004 1)
set label "guide: slope −0.55 (Thm 4.1)" at 6.336753e+02, 9.056697e-07 offset 0.4, 0 front tc rgb '#555555'
set label "guide: slope −1 (Thm 4.6)" at 6.336753e+02, 2.398462e-07 offset 0.4, 0 front tc rgb '#555555'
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
unset logscale y; set yrange [4.432549e-08:3.201970e-01]; set logscale y
set ylabel ""
set ytics ("" 5e-08 1, "" 6.000000000000001e-08 1, "" 7e-08 1, "" 8e-08 1, "" 9e-08 1, "10⁻⁷" 1e-07 0, "" 2e-07 1, "" 3e-07 1, "" 4e-07 1, "" 5e-07 1, "" 6e-07 1, "" 7e-07 1, "" 8e-07 1, "" 9e-07 1, "10⁻⁶" 1e-06 0, "" 2e-06 1, "" 3e-06 1, "" 4e-06 1, "" 4.9999999999999996e-06 1, "" 6e-06 1, "" 7e-06 1, "" 8e-06 1, "" 9e-06 1, "10⁻⁵" 1e-05 0, "" 2e-05 1, "" 3.0000000000000004e-05 1, "" 4e-05 1, "" 5e-05 1, "" 6.000000000000001e-05 1, "" 7.000000000000001e-05 1, "" 8e-05 1, "" 9e-05 1, "10⁻⁴" 0.0001 0, "" 0.0002 1, "" 0.00030000000000000003 1, "" 0.0004 1, "" 0.0005 1, "" 0.0006000000000000001 1, "" 0.0007 1, "" 0.0008 1, "" 0.0009000000000000001 1, "10⁻³" 0.001 0, "" 0.002 1, "" 0.003 1, "" 0.004 1, "" 0.005 1, "" 0.006 1, "" 0.007 1, "" 0.008 1, "" 0.009000000000000001 1, "10⁻²" 0.01 0, "" 0.02 1, "" 0.03 1, "" 0.04 1, "" 0.05 1, "" 0.06 1, "" 0.07 1, "" 0.08 1, "" 0.09 1, "10⁻¹" 0.1 0, "" 0.2 1, "" 0.30000000000000004 1)
set label "guide: slope −0.55 (Thm 4.1)" at 6.336753e+02, 9.056697e-07 offset 0.4, 0 front tc rgb '#555555'
set label "guide: slope −1 (Thm 4.6)" at 6.336753e+02, 2.398462e-07 offset 0.4, 0 front tc rgb '#555555'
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
unset logscale y; set yrange [4.432549e-08:3.201970e-01]; set logscale y
set ylabel ""
set ytics ("" 5e-08 1, "" 6.000000000000001e-08 1, "" 7e-08 1, "" 8e-08 1, "" 9e-08 1, "10⁻⁷" 1e-07 0, "" 2e-07 1, "" 3e-07 1, "" 4e-07 1, "" 5e-07 1, "" 6e-07 1, "" 7e-07 1, "" 8e-07 1, "" 9e-07 1, "10⁻⁶" 1e-06 0, "" 2e-06 1, "" 3e-06 1, "" 4e-06 1, "" 4.9999999999999996e-06 1, "" 6e-06 1, "" 7e-06 1, "" 8e-06 1, "" 9e-06 1, "10⁻⁵" 1e-05 0, "" 2e-05 1, "" 3.0000000000000004e-05 1, "" 4e-05 1, "" 5e-05 1, "" 6.000000000000001e-05 1, "" 7.000000000000001e-05 1, "" 8e-05 1, "" 9e-05 1, "10⁻⁴" 0.0001 0, "" 0.0002 1, "" 0.00030000000000000003 1, "" 0.0004 1, "" 0.0005 1, "" 0.0006000000000000001 1, "" 0.0007 1, "" 0.0008 1, "" 0.0009000000000000001 1, "10⁻³" 0.001 0, "" 0.002 1, "" 0.003 1, "" 0.004 1, "" 0.005 1, "" 0.006 1, "" 0.007 1, "" 0.008 1, "" 0.009000000000000001 1, "10⁻²" 0.01 0, "" 0.02 1, "" 0.03 1, "" 0.04 1, "" 0.05 1, "" 0.06 1, "" 0.07 1, "" 0.08 1, "" 0.09 1, "10⁻¹" 0.1 0, "" 0.2 1, "" 0.30000000000000004 1)
set label "guide: slope −0.55 (Thm 4.1)" at 6.336753e+02, 9.056697e-07 offset 0.4, 0 front tc rgb '#555555'
set label "guide: slope −1 (Thm 4.6)" at 6.336753e+02, 2.398462e-07 offset 0.4, 0 front tc rgb '#555555'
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
unset logscale y; set yrange [4.432549e-08:3.201970e-01]; set logscale y
set ylabel ""
set ytics ("" 5e-08 1, "" 6.000000000000001e-08 1, "" 7e-08 1, "" 8e-08 1, "" 9e-08 1, "10⁻⁷" 1e-07 0, "" 2e-07 1, "" 3e-07 1, "" 4e-07 1, "" 5e-07 1, "" 6e-07 1, "" 7e-07 1, "" 8e-07 1, "" 9e-07 1, "10⁻⁶" 1e-06 0, "" 2e-06 1, "" 3e-06 1, "" 4e-06 1, "" 4.9999999999999996e-06 1, "" 6e-06 1, "" 7e-06 1, "" 8e-06 1, "" 9e-06 1, "10⁻⁵" 1e-05 0, "" 2e-05 1, "" 3.0000000000000004e-05 1, "" 4e-05 1, "" 5e-05 1, "" 6.000000000000001e-05 1, "" 7.000000000000001e-05 1, "" 8e-05 1, "" 9e-05 1, "10⁻⁴" 0.0001 0, "" 0.0002 1, "" 0.00030000000000000003 1, "" 0.0004 1, "" 0.0005 1, "" 0.0006000000000000001 1, "" 0.0007 1, "" 0.0008 1, "" 0.0009000000000000001 1, "10⁻³" 0.001 0, "" 0.002 1, "" 0.003 1, "" 0.004 1, "" 0.005 1, "" 0.006 1, "" 0.007 1, "" 0.008 1, "" 0.009000000000000001 1, "10⁻²" 0.01 0, "" 0.02 1, "" 0.03 1, "" 0.04 1, "" 0.05 1, "" 0.06 1, "" 0.07 1, "" 0.08 1, "" 0.09 1, "10⁻¹" 0.1 0, "" 0.2 1, "" 0.30000000000000004 1)
set label "guide: slope −0.55 (Thm 4.1)" at 6.336753e+02, 9.056697e-07 offset 0.4, 0 front tc rgb '#555555'
set label "guide: slope −1 (Thm 4.6)" at 6.336753e+02, 2.398462e-07 offset 0.4, 0 front tc rgb '#555555'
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
unset logscale y; set yrange [4.432549e-08:3.201970e-01]; set logscale y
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
unset logscale y; set yrange [4.432549e-08:3.201970e-01]; set logscale y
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
unset logscale y; set yrange [4.432549e-08:3.201970e-01]; set logscale y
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
