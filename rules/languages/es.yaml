name: Spanish
aliases: [español, espanol, castilian, spa]
clear: [ñ, '[áéíóú].*(?:[^aeiou]|[gq]u)ez$']
accents: '^[a-z]*(?:[áéíóú]|gü)[a-z]*$(?<!oé)'
loans: '[st]h|jh|ph|[kw]|nn|ss|ff|tt|mich(?!e)'
leeway: [['[-Q]', ''], [v, b], [j, ry], ['(?<=[aeiou])y(?=[aeou])', i], ['w', u], ['^hu|^f(?=[aeio])', fu], [nye, nie], [ie, ye]]

# Established spellings, model-labelled.
names: {
  david: ダビド|ダビ, javier: ハビエル, xavier: ハビエル|シャビエル, ximena: ヒメナ, ximénez: ヒメネス, xiomara: シオマラ,
  mexico: メヒコ, jonathan: ジョナタン, jessica: ジェシカ, jennifer: ジェニファー|ジェニフェル, jordi: ジョルディ,
  angel: アンヘル, jon: ヨン|ジョン, jhon: ジョン,
  josé: ホセ,
  }

classes: {V: aeiouáéíóúü, C: bcdfghjklmnñpqrstvwxz, E: eiéí, I: ií}
letters: {á: a, é: e, í: i, ó: o, ú: u, ü: u, ñ: ny, ç: s, c: k, h: 0, j: h, v: b, y: i, z: s}
rules:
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
  - z -> 0 / _ z
  - c -> k / _ c E
  - c -> s / _ E
  - ch -> ch
  - ch -> k / _ r
  - sh -> sh
  - ph -> f
  - g -> h / _ E
  - u -> 0 / g _ E
  - u -> 0 / q _ E
  - ll -> l
  - ll -> ly / _ V
  - y -> y / _ V
  - y -> i / C _
  - y -> j / $ _ e
  - x -> s / $ _
  - x -> ksh / V _ I
  - x -> s / _ C
  - .=s -> sh / _ [Iy]
  - .=s -> sh / _ h=0 I
  - t [sz] -> ts
  - n -> N / _ h
  - m -> N / _ [nv]
  - y -> i / V _ [eé]
  # The stressed vowel is written long before a last ñ or ll.
  - a=a -> a- / _ ñ [ao] $
  - e=e -> e- / _ ñ [ao] $
  - i=i -> i- / _ ñ [ao] $
  - o=o -> o- / _ ñ [ao] $
  - u=u -> u- / _ ñ [ao] $
  - i=i -> i- / _ l l [ao] $
# Much of Latin America says ll and y as j.
variants:
  - ll -> j / _ V
  - y -> j / $ _ V
