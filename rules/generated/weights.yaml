# The weight of each clue in a candidate's score, with the ranker and without it.
# Fitted by `jname build` on development names.

ranker:
  'guess': 1.452
  'guess, log': 0.371
  'guess, log, careful': 0.112
  'guess, log, common': 0.175
  'guess, log, english': 0.132
  'guess, log, own script': -0.268
  'guess, log, popular': 0.219
  'list': -1.099
  'list, English': 1.365
  'list, bearers': 0.825
  'list, by the rules': -0.480
  'list, careful': 1.200
  'list, clear language': -0.315
  'list, common': -0.474
  'list, english': 0.000
  'list, length': 0.372
  'list, own script': 1.200
  'list, popular': -0.769
  'list, settled': 1.344
  'listed anywhere': 0.666
  'listed share': 1.100
  'none': 1.932
  'none, English': -0.236
  'none, bearers': -1.218
  'none, by the rules': 0.873
  'none, careful': 1.464
  'none, clear language': 0.246
  'none, common': 1.066
  'none, english': 0.783
  'none, length': 0.736
  'none, own script': -1.470
  'none, popular': 1.167
  'none, settled': 0.223
  'public, English': -0.356
  'public, English, abroad': -0.356
  'public, alone': 0.459
  'public, careful': -0.012
  'public, common': 0.425
  'public, enamdict': 1.053
  'public, english': 0.730
  'public, loanword': 0.387
  'public, other letters': -0.391
  'public, popular': 0.502
  'public, settled': 0.085
  'public, unidic': 1.478
  'rules': 1.233
  'rules, ar': -0.149
  'rules, bg': 0.128
  'rules, bn': -0.839
  'rules, ca': 0.505
  'rules, careful': 1.151
  'rules, common': -0.743
  'rules, cs': 0.512
  'rules, da': -0.598
  'rules, de': -0.485
  'rules, el': -0.469
  'rules, es': -0.396
  'rules, et': 0.063
  'rules, fa': -0.249
  'rules, fi': 1.130
  'rules, fr': -0.540
  'rules, he': -0.218
  'rules, hi': -0.443
  'rules, hr': 0.359
  'rules, hu': 0.447
  'rules, hy': -0.130
  'rules, id': 0.504
  'rules, ig': -0.388
  'rules, is': -0.462
  'rules, it': -0.079
  'rules, ja': -0.970
  'rules, ka': -0.039
  'rules, ko': 0.265
  'rules, lt': 0.287
  'rules, lv': 0.457
  'rules, nl': 0.071
  'rules, no': -0.045
  'rules, own script': 1.661
  'rules, pl': 1.016
  'rules, popular': -0.242
  'rules, pt': -0.102
  'rules, ro': 0.265
  'rules, ru': -0.305
  'rules, settled': 0.706
  'rules, sk': 0.716
  'rules, sl': -0.075
  'rules, sq': 0.566
  'rules, sr': 0.679
  'rules, sv': -0.276
  'rules, sw': -0.789
  'rules, ta': -0.953
  'rules, th': -0.966
  'rules, tl': -1.159
  'rules, tr': 0.569
  'rules, uk': -0.506
  'rules, ur': -0.389
  'rules, vi': 1.406
  'rules, yo': 0.091
  'rules, yue': 0.701
  'rules, zh': 1.134
  'usual in Japan': -0.240
  'variant': 0.888
  'variant, ar': -0.409
  'variant, bg': 0.509
  'variant, bn': 0.177
  'variant, ca': -0.056
  'variant, careful': 0.753
  'variant, common': -0.473
  'variant, cs': 0.804
  'variant, da': -0.126
  'variant, de': -0.205
  'variant, el': -0.056
  'variant, es': -0.206
  'variant, et': 0.481
  'variant, fa': -0.358
  'variant, fi': 0.012
  'variant, fr': 0.091
  'variant, he': 0.230
  'variant, hi': -0.371
  'variant, hr': -0.001
  'variant, hu': -0.562
  'variant, hy': -0.048
  'variant, id': -0.552
  'variant, is': -0.051
  'variant, it': -0.472
  'variant, ja': -0.167
  'variant, ka': -0.103
  'variant, ko': 2.064
  'variant, lt': 0.077
  'variant, lv': -0.159
  'variant, nl': 0.327
  'variant, no': -0.591
  'variant, own script': 0.627
  'variant, pl': 0.045
  'variant, popular': -0.040
  'variant, pt': -0.096
  'variant, ro': -0.066
  'variant, ru': -0.029
  'variant, settled': 0.621
  'variant, sk': -0.466
  'variant, sl': -0.108
  'variant, sq': -0.052
  'variant, sr': 0.009
  'variant, sv': 0.538
  'variant, ta': 0.180
  'variant, th': 0.147
  'variant, tl': -0.713
  'variant, tr': -0.020
  'variant, uk': -0.231
  'variant, ur': -0.158
  'variant, vi': -0.005
  'variant, yo': 0.328
  'variant, yue': 0.217
  'variant, zh': 0.359
tbl:
  'guess': 2.994
  'guess, log': 0.197
  'guess, log, careful': -0.127
  'guess, log, common': -0.078
  'guess, log, english': 0.186
  'guess, log, own script': -0.129
  'guess, log, popular': 0.345
  'list': -0.904
  'list, English': 1.185
  'list, bearers': 0.955
  'list, by the rules': -1.313
  'list, careful': 1.200
  'list, clear language': -0.323
  'list, common': -0.189
  'list, english': 0.000
  'list, length': 0.315
  'list, own script': 1.200
  'list, popular': -0.666
  'list, settled': 1.151
  'listed anywhere': 0.941
  'listed share': 1.025
  'none': 2.059
  'none, English': -0.704
  'none, bearers': -0.882
  'none, by the rules': 0.713
  'none, careful': 0.676
  'none, clear language': 0.695
  'none, common': 0.010
  'none, english': 1.093
  'none, length': 0.406
  'none, own script': -0.465
  'none, popular': 1.882
  'none, settled': 0.163
  'public, English': 0.014
  'public, English, abroad': -0.346
  'public, alone': 0.598
  'public, careful': 0.426
  'public, common': 0.787
  'public, enamdict': 1.169
  'public, english': 1.277
  'public, loanword': 0.431
  'public, other letters': -0.307
  'public, popular': 1.411
  'public, settled': -0.235
  'public, unidic': 1.431
  'rules': 2.272
  'rules, ar': -1.186
  'rules, bg': 0.610
  'rules, bn': -0.987
  'rules, ca': 0.476
  'rules, careful': 2.064
  'rules, common': -0.005
  'rules, cs': 0.599
  'rules, da': -0.660
  'rules, de': -0.384
  'rules, el': -0.017
  'rules, es': -0.168
  'rules, et': 0.233
  'rules, fa': -1.454
  'rules, fi': 1.326
  'rules, fr': -0.634
  'rules, he': -0.228
  'rules, hi': -0.932
  'rules, hr': 0.826
  'rules, hu': 0.393
  'rules, hy': 0.080
  'rules, id': 0.896
  'rules, ig': -0.316
  'rules, is': -0.305
  'rules, it': 0.610
  'rules, ja': -0.606
  'rules, ka': 0.099
  'rules, ko': 0.325
  'rules, lt': 0.773
  'rules, lv': 0.330
  'rules, nl': -0.343
  'rules, no': -0.028
  'rules, own script': 1.878
  'rules, pl': 1.240
  'rules, popular': -0.368
  'rules, pt': -0.283
  'rules, ro': 0.592
  'rules, ru': -0.518
  'rules, settled': 0.004
  'rules, sk': 0.700
  'rules, sl': 0.175
  'rules, sq': 0.975
  'rules, sr': 0.996
  'rules, sv': -0.536
  'rules, sw': -0.484
  'rules, ta': -1.431
  'rules, th': -1.398
  'rules, tl': -1.111
  'rules, tr': 0.833
  'rules, uk': -0.759
  'rules, ur': -1.078
  'rules, vi': 1.259
  'rules, yo': 0.237
  'rules, yue': 0.663
  'rules, zh': 1.366
  'usual in Japan': 0.050
  'variant': 1.379
  'variant, ar': 0.498
  'variant, bg': 0.526
  'variant, bn': 0.373
  'variant, ca': -0.312
  'variant, careful': 1.204
  'variant, common': 0.019
  'variant, cs': 0.605
  'variant, da': -0.513
  'variant, de': -0.803
  'variant, el': -0.036
  'variant, es': -0.297
  'variant, et': 0.455
  'variant, fa': -0.026
  'variant, fi': 0.291
  'variant, fr': 0.492
  'variant, he': 0.166
  'variant, hi': 0.084
  'variant, hr': 0.107
  'variant, hu': -0.406
  'variant, hy': -0.221
  'variant, id': -0.240
  'variant, is': -0.090
  'variant, it': -0.833
  'variant, ja': -0.233
  'variant, ka': 0.041
  'variant, ko': 1.501
  'variant, lt': -0.004
  'variant, lv': -0.288
  'variant, nl': 0.792
  'variant, no': -0.759
  'variant, own script': 0.412
  'variant, pl': -0.166
  'variant, popular': 0.005
  'variant, pt': -0.141
  'variant, ro': 0.123
  'variant, ru': -0.573
  'variant, settled': 0.338
  'variant, sk': -0.653
  'variant, sl': -0.110
  'variant, sq': -0.017
  'variant, sr': 0.185
  'variant, sv': 1.055
  'variant, ta': 0.327
  'variant, th': -0.257
  'variant, tl': -0.551
  'variant, tr': -0.107
  'variant, uk': -0.370
  'variant, ur': -0.827
  'variant, vi': -0.308
  'variant, yo': 0.896
  'variant, yue': 0.454
  'variant, zh': 0.774
