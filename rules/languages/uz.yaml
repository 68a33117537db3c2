# Uzbek, in its Latin alphabet or as passports spell it. scripts/cyrillic.yaml reads its Cyrillic.
name: Uzbek
aliases: [oʻzbekcha, ozbek, ўзбекча, uzb, ウズベク語]

classes: {V: aeiou}
letters: {c: k, q: k, x: h, y: i, w: v}
rules:
  - kh -> h
  - gh -> g
  - ch -> ch
  - zh -> j
  - d -> 0 / _ [j]
  - ts -> ts
  - s -> su / _ k h
  - s -> sh / _ i
  - z -> j / _ i
  - ng -> N / _ [C$]
  - l -> 0 / _ l
  - r -> 0 / _ r
  - m -> N / _ m
  - v -> f / V _ [kstx$]
  - v -> w / [eo] _ a $
  - y -> y / _ [aou]
  - y -> iy / [dlrt] _ [aou]
  - y -> 0 / [V$] _ e
variants:
  - v=w -> v
  - v=f -> v / _ C
