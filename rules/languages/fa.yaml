# Persian, romanised. Usual spellings do not show a long a.
name: Persian
aliases: [farsi, dari, فارسی, fas, per, ペルシア語, ペルシャ語]

classes: {V: aeiouāâīūé, I: iī}
letters: {ā: a-, â: a-, ī: i-, ū: u-, é: e, š: sh, ž: j, č: ch, c: k, q: g}
rules:
  # Consonants
  - kh -> h
  - gh -> g
  - zh -> j
  - ch -> ch
  - dj -> j
  - ph -> f
  - j -> ju / _ [C$]
  - s -> sh / _ I
  - z -> j / _ I
  - s -> Q / V _ s V
  - l -> Q / V _ l V
  - r -> 0 / _ r
  - m -> N / _ m
  - y -> i / _ [Cy$]
  - h -> 0 / [ae] _ $
  # Vowels
  - aa -> a-
  - ee -> i-
  - oo -> u-
  - ou -> u-
  # Endings with a long vowel
  - i -> i- / C _ $
  - i -> i- / C _ [dmnrz] $
  - a -> a- / z _ d e
  - a -> a- / [hjz] _ d $
  - a -> a- / _ n $
  - a -> a- / _ n i $
# Newspapers leave length out.
variants:
  - .=a- -> a
  - .=i- -> i
  - .=u- -> u
  - l=Q -> 0
