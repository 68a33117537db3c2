# Modern Hebrew, romanised, with the German spellings of Ashkenazi names.
name: Hebrew
aliases: [עברית, ivrit, iw, heb, ヘブライ語]
names: {ben: ベン, bat: バト, bar: バル}

classes: {V: aeiou}
letters: {c: k, q: k, w: v, ḥ: h, ẓ: ts, ṭ: t}
rules:
  # ch and kh echo the vowel before them.
  - '[ck] h -> h'
  - '[ck] h -> ha / a _ [C$]'
  - '[ck] h -> hi / [ie] _ $'
  - sch -> sh
  - zh -> j
  - ph -> f
  - th -> t
  - ck -> Qk
  - s -> sh / _ [iy]
  - z -> j / _ [iy]
  - t [sz] -> ts
  - tzh -> tsuh
  - cz -> ch
  - h -> 0 / V _ $
  - y -> i / _ [C$]
  - y -> 0 / V _ i
  - j -> y / $ _
  # Doubled letters are said once.
  - b -> 0 / _ b
  - d -> 0 / _ d
  - f -> 0 / _ f
  - l -> 0 / _ l
  - m -> 0 / _ m
  - n -> 0 / _ n $
  - r -> 0 / _ r
  - s -> 0 / _ s
  - t -> 0 / _ t
  - ee -> i / _ $
  - oo -> u
  - ou -> u
  - aa -> a-
  # Ashkenazi endings
  - s -> sh / _ t e i n
  - ei -> ai / s t _ n
  - er -> a- / [Ch] C _ $
  - s -> sh / _ t r a u
  - v -> f / C o _ $
  - '[iy] -> i- / [sz] k _ $'
  - t [sz] -> Qts / [ei] _ $
  - t=t -> Qt / [aei] _ $
  - tch -> Qch / i _ $
  - ch -> Qch / v i _ $
variants:
  - t=Qt -> t
  - k=k -> Qk / V _ $
  - e=a- r -> eru
  - o -> o- / _ r $
