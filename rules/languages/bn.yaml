# Bengali, romanised.
name: Bengali
aliases: [bangla, বাংলা, ベンガル語]

classes: {V: aeiou}
letters: {c: k, q: k}
rules:
  # h after a stop marks breath only.
  - h -> 0 / [bdgjkpt] _
  - kh -> h / _ a n $
  - ch -> ch
  - chh -> ch
  - ck -> k
  - h -> 0 / V _ $
  - s -> sh / _ i
  - s -> sh / _ e e
  - z -> j / _ V
  - l -> 0 / _ l
  - r -> 0 / _ r
  - m -> N / _ m
  - y -> i / _ [C$]
  - y -> iy / [dt] _ V
  - que -> k / _ $
  - t -> Qt / V _ $
  # Vowels
  - aa -> a-
  - ee -> i-
  - oo -> u-
  - ow -> ou / _ C
  - er -> a- / _ j e e
  - ey -> e / _ $
variants:
  - z -> z / _ [aeou]
  - t=Qt -> t
  - v -> b
