name: Spanish
aliases: [español, espanol, castellano, castilian, spa, スペイン語]
surnames: two
names: {de: デ, del: デル, la: ラ, las: ラス, los: ロス, y: イ}

classes: {V: aeiouáéíóúü, C: bcdfghjklmnñpqrstvwxz, E: eiéí, I: ií}
letters: {á: a, é: e, í: i, ó: o, ú: u, ü: u, ñ: ny, ç: s, c: k, h: 0, j: h, v: b, y: i, z: s}
rules:
  # A double letter is said once.
  - b -> 0 / _ b
  - c -> 0 / _ [ckq]
  - d -> 0 / _ d
  - f -> 0 / _ f
  - m -> 0 / _ m
  - n -> 0 / _ n
  - r -> 0 / _ r
  - s -> 0 / _ [sz]
  - s -> 0 / _ c E
  - t -> 0 / _ t
  - t -> Q / e _ t [ae] $
  - z -> 0 / _ z
  # c and g are soft before e and i.
  - c -> k / _ c E
  - c -> s / _ E
  - g -> h / _ E
  - u -> 0 / [gq] _ E
  - ch -> ch
  - ch -> k / _ r
  - sh -> sh
  - ph -> f
  - jh -> j
  # Most speakers say ll and y alike, as j.
  - ll -> l
  - ll -> j / _ V
  - y -> j / V _ V
  - y -> y / $ _ V
  - y -> j / $ _ e
  - x -> s / $ _
  - x -> ksh / V _ I
  - x -> s / _ C
  - .=s -> sh / _ [Iy]
  - .=s -> sh / _ h=0 I
  - t [sz] -> ts
  - tx -> ch
  - n -> N / _ h
  - m -> N / _ [nv]
  # The stressed vowel is written long in these endings.
  - a=a -> a- / _ ñ [ao] $
  - e=e -> e- / _ ñ [ao] $
  - i=i -> i- / _ ñ [ao] $
  - o=o -> o- / _ ñ [ao] $
  - u=u -> u- / _ ñ [ao] $
  - i=i -> i- / _ l l [ao] $
  - a -> a- / _ l l [ao] $
  - a -> a- / _ [yz] [ao] $
  - o -> o- / _ [yz] a $
  - a -> a- / . . _ d o $
  - a -> a- / i _ n o $
  - i -> i- / . . _ t [ao] $
  - aa -> a-
# Castile says ll as ly; some dictionaries write the trill as two r's, and newspapers omit length.
variants:
  - l=j -> ly
  - y=y -> j / $ _
  - y=j -> y / V _
  - y=y -> i / V _ [eé]
  - r -> ru / _ r
  - a=a- -> a
  - i=i- -> i / _ t
