name: Hungarian
aliases: [magyar, hun, ハンガリー語]
passport: {ö: oe, ő: oe, ü: ue, ű: ue}

classes: {V: aáeéiíoóöőuúüű, C: bcdfghjklmnpqrstvwxz, T: cfkpt, U: üű}
letters: {á: a-, é: e-, í: i-, ó: o-, ö: e, ő: e-, ú: u-, ü: yu, ű: yu-, c: ts, j: y, s: sh, w: v, y: i}
rules:
  # Passport and old spellings of vowels
  - oe -> e / C _ C
  - ue -> yu / C _ C
  - eö -> e
  - a [aá] -> a-
  - o [oó] -> o-
  - e [eé] -> e-
  # Pairs of letters
  - sz -> s
  - sz -> sh / _ [iíyU]
  - z=z -> j / _ [iíy]
  - zs -> j
  - zs -> ju / _ [C$]
  - cs -> ch
  - ts -> ch / _ [V$]
  - cz -> ts
  - tz -> ts
  - dzs -> j
  - ch -> h
  - ch -> ch / _ $
  - ch -> ch / _ [eé] n y
  - sch -> sh
  - ck -> tsk
  - h -> 0 / [gt] _ [y$]
  - h -> 0 / $ t _
  - h -> 0 / g _ [Ci]
  - h -> 0 / [eé] _ $
  - ph -> f
  - x -> ksh / _ i
  # y softens the consonant before it.
  - gy -> j
  - ly -> y
  - ly -> i / _ [C$]
  - ly -> 0 / V _ [eé]
  - ny -> ny
  - ny -> ni / _ [C$]
  - ty -> ch
  - gy -> ju / _ s z
  - j -> i / [dlrstvz] _ [aáoóuú]
  - j -> i / C _ [eéöő]
  # A double consonant is held.
  - l -> Q / V _ l V
  - l -> 0 / _ l [Cy$]
  - r -> 0 / _ r
  - m -> N / _ m
  - n -> 0 / _ n $
  - s -> Q / _ s
  - s -> 0 / _ s [y$]
  - c -> Q / _ c
  - g -> Q / _ g
  - t -> Q / _ t
  - f -> 0 / _ f
  # A consonant loses its voice before a voiceless one.
  - b -> p / _ [Ts]
  - d -> t / _ T
  - z=z -> s / _ T
  - v -> f / _ [Ts]
variants:
  - l=Q -> 0
  - ö=e -> o
  - y=i -> i- / _ $
  - c=ch -> Qch / i _ s $
