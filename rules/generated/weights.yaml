# The weight of each clue in a candidate's score, with the ranker and without it.
# Fitted by `jname build` on development names.

ranker:
  'guess': 1.463
  'guess, log': 0.354
  'guess, log, careful': 0.111
  'guess, log, common': 0.192
  'guess, log, english': 0.114
  'guess, log, own script': -0.253
  'guess, log, popular': 0.190
  'list': -0.912
  'list, English': 1.543
  'list, bearers': 0.898
  'list, by the rules': 1.624
  'list, careful': 1.200
  'list, clear language': -0.652
  'list, common': -0.211
  'list, english': -0.753
  'list, length': 0.396
  'list, own script': 1.200
  'list, popular': -0.765
  'list, settled': 2.016
  'listed anywhere': 0.878
  'listed share': -0.478
  'none': 1.903
  'none, English': -0.245
  'none, bearers': -1.236
  'none, by the rules': 0.518
  'none, careful': 1.778
  'none, clear language': 0.254
  'none, common': 1.090
  'none, english': 0.825
  'none, length': 0.754
  'none, own script': -1.460
  'none, popular': 1.108
  'none, settled': 0.262
  'public, English': -0.666
  'public, English, abroad': -0.316
  'public, alone': 0.560
  'public, careful': -0.240
  'public, common': 0.201
  'public, enamdict': 1.206
  'public, english': 1.052
  'public, loanword': 0.475
  'public, other letters': -0.413
  'public, popular': 0.940
  'public, settled': -0.054
  'public, unidic': 1.638
  'rules': 1.274
  'rules, ar': -0.212
  'rules, bg': 0.085
  'rules, bn': -0.880
  'rules, ca': 0.472
  'rules, careful': 1.193
  'rules, common': -0.772
  'rules, cs': 0.466
  'rules, da': -0.656
  'rules, de': -0.543
  'rules, el': -0.518
  'rules, es': -0.452
  'rules, et': 0.030
  'rules, fa': -0.316
  'rules, fi': 1.089
  'rules, fr': -0.597
  'rules, he': -0.269
  'rules, hi': -0.498
  'rules, hr': 0.328
  'rules, hu': 0.395
  'rules, hy': -0.159
  'rules, id': 0.457
  'rules, ig': -0.434
  'rules, is': -0.497
  'rules, it': -0.132
  'rules, ja': -1.020
  'rules, ka': -0.062
  'rules, kk': 0.704
  'rules, ko': 0.213
  'rules, lt': 0.252
  'rules, lv': 0.430
  'rules, nl': 0.013
  'rules, no': -0.102
  'rules, own script': 1.624
  'rules, pl': 0.972
  'rules, popular': -0.201
  'rules, pt': -0.159
  'rules, ro': 0.217
  'rules, ru': -0.363
  'rules, settled': 0.731
  'rules, sk': 0.669
  'rules, sl': -0.110
  'rules, sq': 0.540
  'rules, sr': 0.646
  'rules, sv': -0.336
  'rules, sw': -0.825
  'rules, ta': -1.003
  'rules, th': -1.016
  'rules, tl': -1.210
  'rules, tr': 0.521
  'rules, uk': -0.559
  'rules, ur': -0.439
  'rules, uz': 1.599
  'rules, vi': 1.360
  'rules, yo': 0.043
  'rules, yue': 0.665
  'rules, zh': 1.095
  'usual in Japan': -0.109
  'variant': 0.919
  'variant, ar': -0.398
  'variant, bg': 0.509
  'variant, bn': 0.180
  'variant, ca': -0.057
  'variant, careful': 0.726
  'variant, common': -0.492
  'variant, cs': 0.802
  'variant, da': -0.135
  'variant, de': -0.206
  'variant, el': -0.056
  'variant, es': -0.210
  'variant, et': 0.481
  'variant, fa': -0.350
  'variant, fi': 0.022
  'variant, fr': 0.095
  'variant, he': 0.231
  'variant, hi': -0.372
  'variant, hr': -0.001
  'variant, hu': -0.556
  'variant, hy': -0.051
  'variant, id': -0.547
  'variant, is': -0.052
  'variant, it': -0.466
  'variant, ja': -0.169
  'variant, ka': -0.096
  'variant, kk': -0.051
  'variant, ko': 2.033
  'variant, lt': 0.083
  'variant, lv': -0.159
  'variant, nl': 0.338
  'variant, no': -0.591
  'variant, own script': 0.604
  'variant, pl': 0.043
  'variant, popular': -0.046
  'variant, pt': -0.097
  'variant, ro': -0.059
  'variant, ru': -0.022
  'variant, settled': 0.726
  'variant, sk': -0.467
  'variant, sl': -0.109
  'variant, sq': -0.050
  'variant, sr': 0.013
  'variant, sv': 0.540
  'variant, ta': 0.185
  'variant, th': 0.141
  'variant, tl': -0.709
  'variant, tr': -0.023
  'variant, uk': -0.236
  'variant, ur': -0.159
  'variant, uz': -0.039
  'variant, vi': -0.005
  'variant, yo': 0.336
  'variant, yue': 0.223
  'variant, zh': 0.369
tbl:
  'guess': 3.014
  'guess, log': 0.178
  'guess, log, careful': -0.111
  'guess, log, common': -0.059
  'guess, log, english': 0.175
  'guess, log, own script': -0.113
  'guess, log, popular': 0.286
  'list': -0.591
  'list, English': 1.367
  'list, bearers': 0.859
  'list, by the rules': 1.273
  'list, careful': 1.200
  'list, clear language': -0.523
  'list, common': -0.181
  'list, english': -0.425
  'list, length': 0.324
  'list, own script': 1.200
  'list, popular': -0.404
  'list, settled': 1.619
  'listed anywhere': 0.989
  'listed share': -0.238
  'none': 1.976
  'none, English': -0.728
  'none, bearers': -0.885
  'none, by the rules': 0.451
  'none, careful': 1.130
  'none, clear language': 0.710
  'none, common': 0.093
  'none, english': 1.134
  'none, length': 0.412
  'none, own script': -0.419
  'none, popular': 1.652
  'none, settled': 0.087
  'public, English': -0.129
  'public, English, abroad': -0.343
  'public, alone': 0.698
  'public, careful': 0.240
  'public, common': 0.591
  'public, enamdict': 1.278
  'public, english': 1.366
  'public, loanword': 0.469
  'public, other letters': -0.346
  'public, popular': 1.557
  'public, settled': -0.305
  'public, unidic': 1.567
  'rules': 2.286
  'rules, ar': -1.197
  'rules, bg': 0.600
  'rules, bn': -0.995
  'rules, ca': 0.469
  'rules, careful': 2.059
  'rules, common': -0.003
  'rules, cs': 0.589
  'rules, da': -0.670
  'rules, de': -0.394
  'rules, el': -0.026
  'rules, es': -0.178
  'rules, et': 0.227
  'rules, fa': -1.464
  'rules, fi': 1.318
  'rules, fr': -0.644
  'rules, he': -0.238
  'rules, hi': -0.943
  'rules, hr': 0.818
  'rules, hu': 0.382
  'rules, hy': 0.073
  'rules, id': 0.887
  'rules, ig': -0.325
  'rules, is': -0.312
  'rules, it': 0.600
  'rules, ja': -0.617
  'rules, ka': 0.094
  'rules, kk': -0.089
  'rules, ko': 0.315
  'rules, lt': 0.765
  'rules, lv': 0.323
  'rules, nl': -0.356
  'rules, no': -0.039
  'rules, own script': 1.860
  'rules, pl': 1.231
  'rules, popular': -0.330
  'rules, pt': -0.293
  'rules, ro': 0.582
  'rules, ru': -0.527
  'rules, settled': -0.001
  'rules, sk': 0.690
  'rules, sl': 0.167
  'rules, sq': 0.969
  'rules, sr': 0.988
  'rules, sv': -0.546
  'rules, sw': -0.491
  'rules, ta': -1.441
  'rules, th': -1.408
  'rules, tl': -1.121
  'rules, tr': 0.824
  'rules, uk': -0.770
  'rules, ur': -1.087
  'rules, uz': 0.524
  'rules, vi': 1.253
  'rules, yo': 0.227
  'rules, yue': 0.655
  'rules, zh': 1.357
  'usual in Japan': 0.083
  'variant': 1.396
  'variant, ar': 0.502
  'variant, bg': 0.529
  'variant, bn': 0.373
  'variant, ca': -0.311
  'variant, careful': 1.177
  'variant, common': 0.017
  'variant, cs': 0.607
  'variant, da': -0.512
  'variant, de': -0.798
  'variant, el': -0.035
  'variant, es': -0.294
  'variant, et': 0.455
  'variant, fa': -0.019
  'variant, fi': 0.294
  'variant, fr': 0.497
  'variant, he': 0.168
  'variant, hi': 0.087
  'variant, hr': 0.110
  'variant, hu': -0.404
  'variant, hy': -0.219
  'variant, id': -0.238
  'variant, is': -0.089
  'variant, it': -0.826
  'variant, ja': -0.231
  'variant, ka': 0.044
  'variant, kk': -0.089
  'variant, ko': 1.504
  'variant, lt': -0.000
  'variant, lv': -0.286
  'variant, nl': 0.799
  'variant, no': -0.755
  'variant, own script': 0.393
  'variant, pl': -0.164
  'variant, popular': 0.005
  'variant, pt': -0.139
  'variant, ro': 0.124
  'variant, ru': -0.565
  'variant, settled': 0.404
  'variant, sk': -0.650
  'variant, sl': -0.109
  'variant, sq': -0.016
  'variant, sr': 0.188
  'variant, sv': 1.058
  'variant, ta': 0.329
  'variant, th': -0.252
  'variant, tl': -0.547
  'variant, tr': -0.106
  'variant, uk': -0.369
  'variant, ur': -0.825
  'variant, uz': -0.063
  'variant, vi': -0.307
  'variant, yo': 0.899
  'variant, yue': 0.455
  'variant, zh': 0.775
