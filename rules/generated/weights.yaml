# The weight of each clue in a candidate's score, with the ranker and without it.
# Fitted by `jname build` on development names.

ranker:
  'guess': 1.503
  'guess, log': 0.339
  'guess, log, careful': 0.133
  'guess, log, common': 0.194
  'guess, log, english': 0.158
  'guess, log, own script': -0.237
  'guess, log, popular': 0.243
  'guess, log, settled': -0.153
  'list': -1.215
  'list, English': 0.580
  'list, bearers': 1.737
  'list, by the rules': 0.885
  'list, careful': 1.200
  'list, clear language': -0.503
  'list, common': -0.385
  'list, english': 0.000
  'list, length': 0.560
  'list, own script': 1.200
  'list, popular': -0.814
  'list, settled': 1.184
  'listed anywhere': 0.731
  'listed share': 0.489
  'none': 1.909
  'none, English': -0.231
  'none, bearers': -1.107
  'none, by the rules': 0.652
  'none, careful': 1.863
  'none, clear language': 0.204
  'none, common': 1.065
  'none, english': 0.801
  'none, length': 0.733
  'none, own script': -1.443
  'none, popular': 1.193
  'none, settled': 0.129
  'public, English': -0.507
  'public, English, abroad': -0.324
  'public, alone': 0.461
  'public, careful': -0.039
  'public, common': 0.425
  'public, enamdict': 1.084
  'public, english': 0.756
  'public, loanword': 0.242
  'public, other letters': -0.424
  'public, popular': 0.569
  'public, settled': 0.003
  'public, unidic': 1.523
  'rules': 1.275
  'rules, ar': -0.144
  'rules, bg': 0.127
  'rules, bn': -0.840
  'rules, ca': 0.507
  'rules, careful': 1.112
  'rules, common': -0.768
  'rules, cs': 0.510
  'rules, da': -0.602
  'rules, de': -0.485
  'rules, el': -0.471
  'rules, es': -0.393
  'rules, et': 0.062
  'rules, fa': -0.246
  'rules, fi': 1.131
  'rules, fr': -0.543
  'rules, he': -0.211
  'rules, hi': -0.438
  'rules, hr': 0.359
  'rules, hu': 0.426
  'rules, hy': -0.130
  'rules, id': 0.499
  'rules, ig': -0.388
  'rules, is': -0.462
  'rules, it': -0.076
  'rules, ja': -0.962
  'rules, ka': -0.040
  'rules, ko': 0.264
  'rules, lt': 0.284
  'rules, lv': 0.454
  'rules, nl': 0.058
  'rules, no': -0.048
  'rules, own script': 1.617
  'rules, pl': 1.017
  'rules, popular': -0.237
  'rules, pt': -0.101
  'rules, ro': 0.269
  'rules, ru': -0.305
  'rules, settled': 0.851
  'rules, sk': 0.714
  'rules, sl': -0.074
  'rules, sq': 0.559
  'rules, sr': 0.676
  'rules, sv': -0.278
  'rules, sw': -0.789
  'rules, ta': -0.952
  'rules, th': -0.972
  'rules, tl': -1.153
  'rules, tr': 0.567
  'rules, uk': -0.508
  'rules, ur': -0.399
  'rules, vi': 1.405
  'rules, yo': 0.088
  'rules, yue': 0.707
  'rules, zh': 1.136
  'usual in Japan': -0.160
  'variant': 0.887
  'variant, ar': -0.408
  'variant, bg': 0.512
  'variant, bn': 0.177
  'variant, ca': -0.056
  'variant, careful': 0.761
  'variant, common': -0.454
  'variant, cs': 0.803
  'variant, da': -0.129
  'variant, de': -0.202
  'variant, el': -0.056
  'variant, es': -0.185
  'variant, et': 0.481
  'variant, fa': -0.358
  'variant, fi': 0.011
  'variant, fr': 0.095
  'variant, he': 0.232
  'variant, hi': -0.348
  'variant, hr': -0.002
  'variant, hu': -0.569
  'variant, hy': -0.049
  'variant, id': -0.555
  'variant, is': -0.052
  'variant, it': -0.469
  'variant, ja': -0.166
  'variant, ka': -0.104
  'variant, ko': 2.056
  'variant, lt': 0.076
  'variant, lv': -0.159
  'variant, nl': 0.322
  'variant, no': -0.593
  'variant, own script': 0.636
  'variant, pl': 0.044
  'variant, popular': -0.043
  'variant, pt': -0.096
  'variant, ro': -0.068
  'variant, ru': -0.028
  'variant, settled': 0.588
  'variant, sk': -0.467
  'variant, sl': -0.107
  'variant, sq': -0.052
  'variant, sr': 0.007
  'variant, sv': 0.534
  'variant, ta': 0.179
  'variant, th': 0.142
  'variant, tl': -0.710
  'variant, tr': -0.021
  'variant, uk': -0.232
  'variant, ur': -0.168
  'variant, vi': -0.005
  'variant, yo': 0.328
  'variant, yue': 0.218
  'variant, zh': 0.359
tbl:
  'guess': 2.997
  'guess, log': 0.174
  'guess, log, careful': -0.104
  'guess, log, common': -0.055
  'guess, log, english': 0.208
  'guess, log, own script': -0.107
  'guess, log, popular': 0.367
  'guess, log, settled': -0.136
  'list': -0.939
  'list, English': 0.829
  'list, bearers': 1.323
  'list, by the rules': 0.308
  'list, careful': 1.200
  'list, clear language': -0.398
  'list, common': -0.166
  'list, english': 0.000
  'list, length': 0.440
  'list, own script': 1.200
  'list, popular': -0.661
  'list, settled': 1.088
  'listed anywhere': 0.938
  'listed share': 0.691
  'none': 2.023
  'none, English': -0.713
  'none, bearers': -0.839
  'none, by the rules': 0.692
  'none, careful': 1.084
  'none, clear language': 0.689
  'none, common': 0.035
  'none, english': 1.114
  'none, length': 0.418
  'none, own script': -0.457
  'none, popular': 1.899
  'none, settled': 0.047
  'public, English': -0.039
  'public, English, abroad': -0.366
  'public, alone': 0.645
  'public, careful': 0.392
  'public, common': 0.752
  'public, enamdict': 1.168
  'public, english': 1.255
  'public, loanword': 0.344
  'public, other letters': -0.343
  'public, popular': 1.399
  'public, settled': -0.197
  'public, unidic': 1.461
  'rules': 2.299
  'rules, ar': -1.185
  'rules, bg': 0.609
  'rules, bn': -0.986
  'rules, ca': 0.476
  'rules, careful': 2.036
  'rules, common': -0.026
  'rules, cs': 0.598
  'rules, da': -0.659
  'rules, de': -0.385
  'rules, el': -0.018
  'rules, es': -0.167
  'rules, et': 0.232
  'rules, fa': -1.455
  'rules, fi': 1.325
  'rules, fr': -0.636
  'rules, he': -0.228
  'rules, hi': -0.932
  'rules, hr': 0.824
  'rules, hu': 0.392
  'rules, hy': 0.080
  'rules, id': 0.896
  'rules, ig': -0.317
  'rules, is': -0.305
  'rules, it': 0.610
  'rules, ja': -0.606
  'rules, ka': 0.098
  'rules, ko': 0.323
  'rules, lt': 0.771
  'rules, lv': 0.328
  'rules, nl': -0.344
  'rules, no': -0.027
  'rules, own script': 1.852
  'rules, pl': 1.239
  'rules, popular': -0.367
  'rules, pt': -0.281
  'rules, ro': 0.591
  'rules, ru': -0.518
  'rules, settled': 0.104
  'rules, sk': 0.699
  'rules, sl': 0.175
  'rules, sq': 0.973
  'rules, sr': 0.994
  'rules, sv': -0.535
  'rules, sw': -0.484
  'rules, ta': -1.431
  'rules, th': -1.401
  'rules, tl': -1.108
  'rules, tr': 0.831
  'rules, uk': -0.760
  'rules, ur': -1.077
  'rules, vi': 1.257
  'rules, yo': 0.235
  'rules, yue': 0.663
  'rules, zh': 1.366
  'usual in Japan': 0.079
  'variant': 1.378
  'variant, ar': 0.498
  'variant, bg': 0.526
  'variant, bn': 0.372
  'variant, ca': -0.312
  'variant, careful': 1.204
  'variant, common': 0.025
  'variant, cs': 0.604
  'variant, da': -0.512
  'variant, de': -0.803
  'variant, el': -0.036
  'variant, es': -0.296
  'variant, et': 0.455
  'variant, fa': -0.027
  'variant, fi': 0.292
  'variant, fr': 0.491
  'variant, he': 0.166
  'variant, hi': 0.084
  'variant, hr': 0.107
  'variant, hu': -0.407
  'variant, hy': -0.221
  'variant, id': -0.240
  'variant, is': -0.090
  'variant, it': -0.832
  'variant, ja': -0.232
  'variant, ka': 0.041
  'variant, ko': 1.500
  'variant, lt': -0.004
  'variant, lv': -0.288
  'variant, nl': 0.792
  'variant, no': -0.759
  'variant, own script': 0.413
  'variant, pl': -0.166
  'variant, popular': 0.005
  'variant, pt': -0.141
  'variant, ro': 0.122
  'variant, ru': -0.573
  'variant, settled': 0.331
  'variant, sk': -0.653
  'variant, sl': -0.110
  'variant, sq': -0.016
  'variant, sr': 0.185
  'variant, sv': 1.055
  'variant, ta': 0.327
  'variant, th': -0.259
  'variant, tl': -0.549
  'variant, tr': -0.107
  'variant, uk': -0.370
  'variant, ur': -0.826
  'variant, vi': -0.309
  'variant, yo': 0.895
  'variant, yue': 0.454
  'variant, zh': 0.774
