name: Italian
aliases: [italiano, ita, イタリア語]
names: {da: ダ, dal: ダル, dalla: ダッラ, de: デ, degli: デッリ, dei: デイ, del: デル, della: デッラ, di: ディ, la: ラ, lo: ロ}

classes:
  V: aeiouàèéìíòóù
  C: bcdfghjklmnpqrstvwxz
  E: eièéìí
  I: iìí
  F: aeio  # an unstressed last vowel
letters: {à: a, è: e, é: e, ì: i, í: i, ò: o, ó: o, ù: u, c: k, h: 0, j: y, y: i, z: ts, w: v}
rules:
  # The last syllable but one is stressed, and long if it is open.
  # The vowel is marked with ー here, and spelt below.
  - '[aeiou] -> - / _ [bcdfglmnprstv] F $'
  - '[aeiou] -> - / _ [cg] h [ei] $'
  - '[aeiou] -> - / _ g n F $'
  - '[aeiou] -> - / _ g l i [ao] $'
  - '[aeo] -> - / _ [lns] i [ao] $'
  - '[aeiou] -> - / _ [cg] i [ao] $'
  - '[aeiou] -> - / _ s c i [ao] $'
  - a=- -> a-
  - e=- -> e-
  - i=- -> i-
  - o=- -> o-
  - u=- -> u-
  # These endings throw the stress back: -ico, -olo.
  - i -> i / V C _ c [ao] $
  - i -> i / V C C _ c [ao] $
  - o -> o / . . _ l o $
  - o -> o / a _ l F $
  - u -> u / a _
  # c and g are soft before e and i.
  - c -> ch / _ E
  - g -> j / _ E
  - s -> z / V _ V
  - s -> z / _ [bdglmnv]
  - z -> z / $ _
  - .=s -> sh / _ I
  - .=z -> j / _ I
  # A double consonant is held.
  - b -> Q / _ b
  - c -> Q / _ [cq]
  - d -> Q / _ d
  - f -> Q / _ f
  - g -> Q / _ g
  - l -> Q / _ l
  - p -> Q / _ p
  - r -> Q / _ r
  - s -> Q / _ s
  - t -> Q / _ t
  - v -> Q / _ v
  - z -> Q / _ z
  - m -> N / _ m
  # Pairs of letters
  - sc -> sh / _ E
  - gn -> ny
  - i -> 0 / [cg] _ V
  - gl -> l / _ i
  - gli -> ly / _ [aou]
  - sh -> sh
  - ph -> f
  - y -> y / [$V] _ V
  - i -> y / $ _ [aou]
# Newspapers leave out the length, and often the double l and r.
variants:
  - l=Q -> 0
  - r=Q -> 0
  - a=a- -> a
  - e=e- -> e
  - i=i- -> i
  - o=o- -> o
  - u=u- -> u
