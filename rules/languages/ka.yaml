# Georgian, romanised. The apostrophe of an ejective is silent.
name: Georgian
aliases: [ქართული, kartuli, kat, geo, ジョージア語, グルジア語]

classes: {V: aeiou}
letters: {c: ts, q: k, w: v, y: i, x: h}
rules:
  - kh -> h
  - gh -> g
  - ph -> p
  - th -> t
  - ch -> ch
  - tch -> ch
  - ck -> k
  - zh -> j
  - d -> 0 / _ [jz]
  - zh -> ju / _ [C$]
  - s -> sh / _ i
  - z -> j / _ i
  - ts -> ts
  - s -> su / _ k h
  - ts -> tsu / _ k h
  - l -> 0 / _ l
  - m -> mu / $ _ C
  - y -> y / _ [aou]
variants:
  - a -> a- / _ d z e $
  - i -> i- / _ d z e $
  - sh -> shi / _ v
