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
  - zh -> ju / _ [C$]
  - s -> su / _ k h
  - s -> sh / _ I
  - z -> j / _ I
  - s -> 0 / _ s
  - l -> Q / V _ l V
  - r -> 0 / _ r
  - m -> N / _ m
  - y -> i / _ [Cy$]
  - y -> iy / [dhrt] _ V
  - h -> 0 / [ae] _ $
  # Vowels
  - aa -> a-
  - ee -> i-
  - oo -> u-
  - ou -> u-
  # Endings with a long vowel
  - a=a -> a- / z _ d e
  - a=a -> a- / [dhjz] _ d $
  - a -> a- / l l _ h $
# Newspapers leave most length out. Scholars write it: Farīd, Peymān, Tehrānī.
variants:
  - i=i -> i- / C _ $
  - i=i -> i- / C _ [bdmnrz] $
  - i=i -> i- / C _ [bdmnrz] i $
  - a=a -> a- / _ n $
  - a=a -> a- / _ n i $
  - a=a -> a- / C _ $
