name: Finnish
aliases: [suomi, fin, フィンランド語]
passport: {ä: ae, ö: oe, å: aa}

classes: {V: aeiouyäöåé, C: bcdfghjklmnpqrsštvwxzž}
letters: {ä: a, ö: o, å: o-, é: e, y: yu, c: k, j: y, š: sh, w: v, z: ts, ž: j}
rules:
  # A double vowel is long.
  - aa -> a-
  - ää -> a-
  - ee -> e-
  - ii -> i-
  - oo -> o-
  - öö -> o-
  - uu -> u-
  - yy -> yu-
  # Passports write ä and ö as ae and oe.
  - ae -> a / C _
  - oe -> o / C _
  - aeae -> a-
  - oeoe -> o-
  - e -> e / [ao] _ l [aä] $
  - ae -> ae / _ l [aä] $
  - oe -> oe / _ [ln]
  # y closes a diphthong as u does.
  - y -> u / [aä] _ C
  - y -> i / C _ $
  - y -> yu / [kltv] _ $
  - y -> y / $ _ [aou]
  # A double consonant is held.
  - l -> Q / V _ l
  - r -> Q / V _ r
  - m -> N / _ m
  - k -> Q / _ k
  - p -> Q / _ p
  - s -> Q / _ s
  - t -> Q / _ t
  - m -> N / _ p
  - s=s -> sh / _ i
  - ts -> ts
  # An h that closes a syllable echoes the vowel before it.
  - h -> ha / [aä] _ C
  - h -> hi / i _ C
  - h -> ho / [oö] _ C
  - h -> h / _ j
  - h -> hi / _ j
  # j after a consonant starts a syllable.
  - l -> li / _ j
  - r -> ru / _ j
  - n -> N / _ j
  - '[dt] -> to / _ j'
  - s -> su / _ [hj]
  - n -> N / _ h
  - j -> 0 / [hi] _ e
  # Swedish and other loans
  - c -> s / _ e
  - c -> sh / _ i
  - ch -> k
  - ck -> Qk
  - th -> t / _ [eo]
  - ph -> f
  - qv -> kv
  - qu -> kv
  - sch -> sh
  - sj -> sh / $ _
  - ö -> e- / s t r _ m
  - g -> i / e r _ $
variants:
  - h -> f / V _ C
  - h -> he / e _ C
  - l=Q -> 0
  - r=Q -> 0
  - l=li -> l
  - r=ru -> ri
