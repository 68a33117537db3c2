# Kazakh and Kyrgyz, romanised. scripts/cyrillic.yaml puts their Cyrillic into these letters.
name: Kazakh
aliases: [қазақша, қазақ, qazaq, kaz, kyrgyz, кыргызча, ky, カザフ語, キルギス語]

classes: {V: aeiouäöüūı}
letters: {ä: a, ö: o, ü: u, ū: u, ı: u, ğ: g, ñ: N, ş: sh, c: k, q: k, y: u}
rules:
  - kh -> h
  - gh -> g
  - ch -> ch
  - zh -> j
  - zh -> ju / _ [C$]
  - d -> 0 / _ z h
  - ts -> ts
  - s -> su / _ k h
  - s -> sh / _ i
  - z -> j / _ i
  - ng -> N / _ [C$]
  - l -> 0 / _ l
  - r -> 0 / _ r
  - s -> 0 / _ s
  - m -> N / _ m
  - v -> f / [eo] _ $
  - v -> w / [eo] _ a $
  # y is a vowel between consonants, and a glide elsewhere.
  - y -> i / V _
  - y -> y / _ [aou]
  - y -> iy / [dlrt] _ [aou]
  - y -> 0 / [V$] _ e
variants:
  - y=u -> i
  - y=y -> 0 / i _ a $
  - v=w -> v
