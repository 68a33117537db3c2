# Urdu, romanised. Usual spellings do not show a long a.
name: Urdu
aliases: [اردو, urd, ウルドゥー語]
names: {ul: ウル, ur: ウル, bin: ビン}

classes: {V: aeiouāīū}
letters: {ā: a-, ī: i-, ū: u-, c: k, q: k}
rules:
  - h -> 0 / [bdgjpt] _
  - kh -> h
  - ch -> ch
  - que -> k / _ $
  - h -> 0 / V _ $
  - s -> sh / _ [iī]
  - s -> sh / _ e e
  - z -> j / _ [iī]
  - z -> j / _ e e
  - s -> Q / V _ s V
  - l -> Q / V _ l V
  - r -> 0 / _ r
  - m -> N / _ m
  - w -> uw / [gkq] _
  - y -> i / _ [Cy$]
  - y -> iy / [dt] _ V
  # Vowels
  - aa -> a-
  - ee -> i-
  - oo -> u-
  - ou -> u-
  - a -> a- / _ [nz] $
  - a -> a- / _ h $
  - i -> i- / d d _ n $
variants:
  - .=a- -> a
  - .=i- -> i
  - .=u- -> u
  - kh -> k
