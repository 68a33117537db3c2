# Tone marks are dropped before the rules run.
name: Yoruba
aliases: [yorùbá, yor, ヨルバ語]
passport: {ṣ: sh}

classes: {V: aeiouẹọ}
letters: {ẹ: e, ọ: o, ṣ: sh, c: k}
rules:
  - ch -> ch
  - ph -> f
  - s -> sh / _ i
  - z -> j / _ i
  - gh -> g
  - n -> N / V _ w
  - t -> Qt / a _ $
  - y -> i / _ [C$]
  - w -> uw / [gk] _
  - h -> 0 / V _ [C$]
  - l -> 0 / _ l
  - aa -> a-
  - oo -> o-
  - ee -> e-
  # An m before a consonant is a syllable of its own.
  - m -> mu / $ _ C
  - m -> N / V _ m
# Without its dot, s may still be sh. gb is one sound, close to b.
variants:
  - s -> sh / _ [aeouẹọ]
  - gb -> b
