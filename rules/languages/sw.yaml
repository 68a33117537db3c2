name: Swahili
aliases: [kiswahili, swa, スワヒリ語]

classes: {V: aeiou}
letters: {c: k}
rules:
  - ch -> ch
  - dh -> z
  - th -> s
  - gh -> g
  - kh -> h
  - ph -> f
  - ck -> Qk
  - .=s -> sh / _ i
  - .=z -> j / _ i
  - .=z -> j / _ h i
  - w -> uw / [gk] _
  - y -> i / _ [C$]
  - h -> 0 / V _ $
  - l -> 0 / _ l
  - r -> 0 / _ r
  - aa -> a-
  - ee -> i-
  - oo -> o-
  # A first m before a consonant is a syllable of its own.
  - m -> N / V _ m
  - m -> mu / $ _ C
  - ng -> N / V _ $
  # Names from Kenya's Nilotic languages may end in a stop.
  - t=t -> Qt / V _ $
  - p -> Qp / V _ $
  - ch -> Qch / V _ $
variants:
  - dh -> d
  - th -> t
