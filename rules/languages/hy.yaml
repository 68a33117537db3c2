# Armenian, romanised as in Armenia or in the diaspora.
name: Armenian
aliases: [հայերեն, hayeren, hye, arm, アルメニア語]

classes: {V: aeiou}
letters: {c: k, q: k, w: v, é: e}
rules:
  - kh -> h
  - gh -> g
  - ph -> p
  - th -> t
  - ch -> ch
  - tch -> ch
  - zh -> j
  - d -> 0 / _ [jz]
  - zh -> ju / _ [C$]
  - s -> 0 / _ s
  - s -> sh / _ i
  - z -> j / _ i
  - t [sz] -> ts
  - s -> su / _ k h
  - l -> 0 / _ l
  - r -> 0 / _ r
  - m -> N / _ m
  - m -> mu / $ _ C
  - ou -> u
  - y -> 0 / V _ e
  - v -> f / [eo] _ $
  - h -> 0 / e _ $
  - u -> 0 / g _ [ei]
  - y -> i / _ [C$]
  # The y of -yan softens the consonant before it.
  - t -> ch / _ y a
  - d -> j / _ y a
  - ts -> tsi / _ y a
variants:
  - i -> y / C _ a n $
  - y -> iy / C _ a n $
