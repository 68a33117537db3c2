name: Turkish
aliases: [türkçe, turkce, tur, トルコ語]
passport: {ö: oe, ü: ue}

classes: {V: aâeıiîoöuûü, C: bcçdfgğhjklmnprsştvyz}
letters: {
  â: a-, î: i-, û: u-, ı: u, ö: o, ü: yu, c: j, ç: ch, ğ: 0, ş: sh, w: v,
  "\u0307": 0,  # the dot that İ keeps in lower case
  }
rules:
  # k and g are palatal before ö and â.
  - ö -> yo / [gk] _
  - â -> ya- / [gk] _
  - û -> yu- / [gk] _
  - oe -> o / _ C
  - oe -> yo / [gk] _ C
  - ue -> yu / _ C
  - ü -> u / y _
  # ğ lengthens a vowel that it closes, and is silent between vowels.
  - ğ -> - / V _ [C$]
  - ğ -> i / e _ C
  - ğ -> - / a _ a
  - a -> 0 / a ğ _
  - ğ -> - / i _ i
  - i -> 0 / i ğ _
  - ğ -> - / u _ u
  - u -> 0 / u ğ _
  - g -> - / o _ l u
  - g -> 0 / d o _ a n
  - aa -> a-
  # Consonants
  - s -> sh / _ i
  - z -> j / _ i
  - s -> su / _ [hy]
  - z -> zu / _ y
  - '[lr] -> ru / _ y'
  - n -> N / _ y
  - k -> ku / _ y
  - t -> to / _ y
  - y -> 0 / i _ e
  - y -> i / _ y
  - ch -> ch
  - sh -> sh / $ _
  - l -> Q / _ l
  - r -> Q / _ r
  - m -> N / _ m
  - s -> Q / _ s
variants:
  - l=Q -> 0
  - ö=o -> e
  - ş -> shi / _ [C$]
  - y=y -> 0 / V _ e
  - '[ğg]=- -> 0'
  - â=a- -> a
