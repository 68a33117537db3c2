# Japanese in romaji: Hepburn, passport or Kunrei spelling.
name: Japanese
aliases: [romaji, 日本語, jpn, jp]
order: family-first
locale: ignore  # A Japanese speaker mostly asks about a foreigner's name.
fits: |
  (?: (?>(?:[kgnhbpmrszjt]y|[sc]h|ts|[kgsztdnhfbpmyrwj])?[aiueoāīūēōâîûêô])
      (?>(?<=o)h(?![aiueoy]))?
      (?>n(?![aiueoyāīūēōâîûêô])|m(?=[bmp])|t(?=ch)|([kgsztdbpc])(?=\1))? '? )++

# How romaji hides long vowels, as regular expressions and replacements: Kousuke is Kosuke.
# `jname build` finds the usual readings of such names by it. Hiroo and Inoue have no long vowel,
# since each is made of two words.
shortened: [['(^t?o)o|(u)u|(o)u(?!e$|chi$)', '\1\2\3']]

classes: {V: aiueoāīūēōâîûêô, I: iīî, U: uūû}
letters: {ā: a-, ī: i-, ū: uu, ē: e-, ō: ou, â: a-, î: i-, û: uu, ê: e-, ô: ou}
rules:
  # Japanese people write their own long vowels with kana: サトウ, オオノ.
  - h -> u / o _ [C$']
  - h=u -> o / $ o _
  - '[ōô] -> oo / $ _'
  - u -> uu / $ r y _ C
  - o -> ou / $ [kr] y _ C
  - o -> ou / . t a r _ $
  - o -> ou / . j i r _ $
  - o -> ou / i c h i r _ $
  - n -> N / _ '
  - m -> N / _ [bmp]
  - c -> Q / _ c
  - s -> sh / _ I
  - z -> j / _ I
  - t -> ch / _ I
  - t -> ts / _ U
  - ty -> ch
  - d -> j / _ I
  - d -> z / _ U
  - t -> Q / _ [tc]
  - s -> Q / _ s
  - w -> 0 / _ [ieo]
  - y -> 0 / [$V] _ e
variants:
  - '[ōô] -> o-'
  - '[ūû] -> u-'
  - h -> - / o _ [C$']
  - o=ou -> o
  - u=uu -> u
