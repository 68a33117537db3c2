name: Estonian
aliases: [eesti, est, エストニア語]
passport: {ä: ae, ö: oe, ü: ue}

classes: {V: aeiouõäöüy, C: bcdfghjklmnpqrsšzžtvwx}
letters: {õ: o, ä: a, ö: e, ü: yu, š: sh, ž: j, j: y, w: v, y: i, c: k}
rules:
  # Consonants
  - ch -> h
  - sch -> sh
  - th -> t
  - ck -> Qk
  - tš -> ch
  - tz -> ts
  - s -> sh / _ i
  - ts -> ts
  - ts -> Qts / C V _ $
  - j -> i / C _ e
  - j -> 0 / V _ e v
  - v -> f / [eo] _ $
  - h -> 0 / _ h
  - h -> 0 / V _ $
  - l -> 0 / _ l
  - r -> 0 / _ r
  - m -> N / _ m V
  - m -> 0 / _ m [C$]
  - n -> 0 / _ n [C$]
  - s -> 0 / _ s $
  # A doubled vowel is long.
  - ä -> ya / [gk] _
  - ü -> u / j _
  - a -> - / a _
  - e -> - / e _
  - i -> - / i _
  - o -> - / o _
  - u -> - / u _
  - õ -> - / õ _
  - ä -> - / ä _
  - ö -> - / ö _
  - ü -> - / ü _
variants:
  - l -> Q / V _ l V
  - õ=o -> u
  - ä=a -> e
