ranker:
  'guess': 1.646
  'guess, log': 0.381
  'guess, log, careful': 0.079
  'guess, log, common': 0.170
  'guess, log, english': 0.197
  'guess, log, own script': -0.317
  'guess, log, popular': 0.253
  'list': -0.986
  'list, English': 0.110
  'list, bearers': 0.939
  'list, careful': -0.998
  'list, clear language': 0.025
  'list, common': -0.476
  'list, english': 0.184
  'list, length': 0.180
  'list, own script': 0.000
  'list, popular': 0.303
  'list, unguessed': 1.050
  'listed anywhere': 1.352
  'none': 2.398
  'none, English': -0.306
  'none, bearers': -1.241
  'none, careful': 0.285
  'none, clear language': 0.085
  'none, common': 0.981
  'none, english': 1.139
  'none, length': 0.587
  'none, own script': -1.176
  'none, popular': 1.169
  'none, unguessed': -1.092
  'public, English': -0.413
  'public, English, abroad': -0.307
  'public, alone': 0.389
  'public, careful': 0.580
  'public, common': 0.584
  'public, enamdict': 1.212
  'public, english': 1.347
  'public, loanword': 0.649
  'public, other letters': -0.314
  'public, popular': 1.282
  'public, unidic': 1.558
  'rules': 1.236
  'rules, ar': -0.643
  'rules, bg': 0.241
  'rules, bn': -0.786
  'rules, ca': 0.224
  'rules, careful': 0.396
  'rules, common': -0.684
  'rules, cs': 0.721
  'rules, da': -0.585
  'rules, de': -0.681
  'rules, el': -0.142
  'rules, es': -0.141
  'rules, et': 0.120
  'rules, fa': -0.903
  'rules, fi': 1.355
  'rules, fr': -0.577
  'rules, he': -0.411
  'rules, hi': -0.732
  'rules, hr': 0.533
  'rules, hu': 0.762
  'rules, hy': -0.081
  'rules, id': 0.488
  'rules, ig': -0.624
  'rules, is': -0.391
  'rules, it': -0.127
  'rules, ja': -0.970
  'rules, ka': 0.044
  'rules, ko': 0.281
  'rules, lt': 0.431
  'rules, lv': 0.570
  'rules, nl': 0.079
  'rules, no': -0.064
  'rules, own script': 2.105
  'rules, pl': 1.434
  'rules, popular': -0.581
  'rules, pt': -0.063
  'rules, ro': 0.316
  'rules, ru': -0.417
  'rules, sk': 0.846
  'rules, sl': -0.002
  'rules, sq': 0.754
  'rules, sr': 0.739
  'rules, sv': -0.445
  'rules, sw': -0.904
  'rules, ta': -1.186
  'rules, th': -0.928
  'rules, tl': -0.921
  'rules, tr': 0.736
  'rules, uk': -0.894
  'rules, ur': -0.685
  'rules, vi': 1.798
  'rules, yo': -0.261
  'rules, yue': 0.682
  'rules, zh': 1.806
  'two words': 1.703
  'usual in Japan': -0.374
  'variant': 0.903
  'variant, ar': 0.071
  'variant, bg': 0.508
  'variant, bn': 0.268
  'variant, ca': -0.064
  'variant, careful': 0.481
  'variant, common': -0.335
  'variant, cs': 0.574
  'variant, da': -0.143
  'variant, de': -0.320
  'variant, el': -0.012
  'variant, es': -0.330
  'variant, et': 0.448
  'variant, fa': -0.353
  'variant, fi': 0.123
  'variant, fr': 0.010
  'variant, he': 0.305
  'variant, hi': -0.124
  'variant, hr': -0.067
  'variant, hu': -0.490
  'variant, hy': -0.122
  'variant, id': -0.455
  'variant, is': -0.022
  'variant, it': -0.424
  'variant, ja': -0.576
  'variant, ka': -0.000
  'variant, ko': 2.418
  'variant, lt': 0.154
  'variant, lv': -0.385
  'variant, nl': 0.742
  'variant, no': -0.926
  'variant, own script': 0.803
  'variant, pl': 0.013
  'variant, popular': -0.046
  'variant, pt': 0.022
  'variant, ro': 0.107
  'variant, ru': -0.895
  'variant, sk': -0.718
  'variant, sl': -0.129
  'variant, sq': -0.037
  'variant, sr': 0.106
  'variant, sv': 0.730
  'variant, ta': 0.354
  'variant, th': -0.357
  'variant, tl': -0.954
  'variant, tr': -0.046
  'variant, uk': -0.416
  'variant, ur': -0.511
  'variant, vi': -0.095
  'variant, yo': 1.392
  'variant, yue': 0.219
  'variant, zh': 0.890
tbl:
  'guess': 1.646
  'guess, log': 0.381
  'guess, log, careful': 0.079
  'guess, log, common': 0.170
  'guess, log, english': 0.197
  'guess, log, own script': -0.317
  'guess, log, popular': 0.253
  'list': -0.986
  'list, English': 0.110
  'list, bearers': 0.939
  'list, careful': -0.998
  'list, clear language': 0.025
  'list, common': -0.476
  'list, english': 0.184
  'list, length': 0.180
  'list, own script': 0.000
  'list, popular': 0.303
  'list, unguessed': 1.050
  'listed anywhere': 1.352
  'none': 2.398
  'none, English': -0.306
  'none, bearers': -1.241
  'none, careful': 0.285
  'none, clear language': 0.085
  'none, common': 0.981
  'none, english': 1.139
  'none, length': 0.587
  'none, own script': -1.176
  'none, popular': 1.169
  'none, unguessed': -1.092
  'public, English': -0.413
  'public, English, abroad': -0.307
  'public, alone': 0.389
  'public, careful': 0.580
  'public, common': 0.584
  'public, enamdict': 1.212
  'public, english': 1.347
  'public, loanword': 0.649
  'public, other letters': -0.314
  'public, popular': 1.282
  'public, unidic': 1.558
  'rules': 1.236
  'rules, ar': -0.643
  'rules, bg': 0.241
  'rules, bn': -0.786
  'rules, ca': 0.224
  'rules, careful': 0.396
  'rules, common': -0.684
  'rules, cs': 0.721
  'rules, da': -0.585
  'rules, de': -0.681
  'rules, el': -0.142
  'rules, es': -0.141
  'rules, et': 0.120
  'rules, fa': -0.903
  'rules, fi': 1.355
  'rules, fr': -0.577
  'rules, he': -0.411
  'rules, hi': -0.732
  'rules, hr': 0.533
  'rules, hu': 0.762
  'rules, hy': -0.081
  'rules, id': 0.488
  'rules, ig': -0.624
  'rules, is': -0.391
  'rules, it': -0.127
  'rules, ja': -0.970
  'rules, ka': 0.044
  'rules, ko': 0.281
  'rules, lt': 0.431
  'rules, lv': 0.570
  'rules, nl': 0.079
  'rules, no': -0.064
  'rules, own script': 2.105
  'rules, pl': 1.434
  'rules, popular': -0.581
  'rules, pt': -0.063
  'rules, ro': 0.316
  'rules, ru': -0.417
  'rules, sk': 0.846
  'rules, sl': -0.002
  'rules, sq': 0.754
  'rules, sr': 0.739
  'rules, sv': -0.445
  'rules, sw': -0.904
  'rules, ta': -1.186
  'rules, th': -0.928
  'rules, tl': -0.921
  'rules, tr': 0.736
  'rules, uk': -0.894
  'rules, ur': -0.685
  'rules, vi': 1.798
  'rules, yo': -0.261
  'rules, yue': 0.682
  'rules, zh': 1.806
  'two words': 1.703
  'usual in Japan': -0.374
  'variant': 0.903
  'variant, ar': 0.071
  'variant, bg': 0.508
  'variant, bn': 0.268
  'variant, ca': -0.064
  'variant, careful': 0.481
  'variant, common': -0.335
  'variant, cs': 0.574
  'variant, da': -0.143
  'variant, de': -0.320
  'variant, el': -0.012
  'variant, es': -0.330
  'variant, et': 0.448
  'variant, fa': -0.353
  'variant, fi': 0.123
  'variant, fr': 0.010
  'variant, he': 0.305
  'variant, hi': -0.124
  'variant, hr': -0.067
  'variant, hu': -0.490
  'variant, hy': -0.122
  'variant, id': -0.455
  'variant, is': -0.022
  'variant, it': -0.424
  'variant, ja': -0.576
  'variant, ka': -0.000
  'variant, ko': 2.418
  'variant, lt': 0.154
  'variant, lv': -0.385
  'variant, nl': 0.742
  'variant, no': -0.926
  'variant, own script': 0.803
  'variant, pl': 0.013
  'variant, popular': -0.046
  'variant, pt': 0.022
  'variant, ro': 0.107
  'variant, ru': -0.895
  'variant, sk': -0.718
  'variant, sl': -0.129
  'variant, sq': -0.037
  'variant, sr': 0.106
  'variant, sv': 0.730
  'variant, ta': 0.354
  'variant, th': -0.357
  'variant, tl': -0.954
  'variant, tr': -0.046
  'variant, uk': -0.416
  'variant, ur': -0.511
  'variant, vi': -0.095
  'variant, yo': 1.392
  'variant, yue': 0.219
  'variant, zh': 0.890
