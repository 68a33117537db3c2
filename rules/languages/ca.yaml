name: Catalan
aliases: [català, valencian, valencià, cat, カタルーニャ語, カタロニア語]
surnames: two
names: {i: イ, de: ダ|デ}

classes: {V: aeiouàèéíïòóúü, C: bcçdfghjklmnpqrstvwxz, E: eièéí, I: iíï}
letters: {à: a, è: e, é: e, í: i, ï: i, ò: o, ó: o, ú: u, ü: u, ç: s, ñ: ny, ŀ: 0, ·: 0, c: k, h: 0, v: b, x: sh}
rules:
  - c -> s / _ E
  - g -> j / _ E
  - u -> 0 / [gq] _ E
  - ch -> ch
  - ch -> k / _ [rs$]
  - y -> j / V _ V
  - ph -> f
  - s -> z / V _ V
  - s -> 0 / _ s
  - s -> 0 / _ c E
  - r -> 0 / _ r
  - m -> N / _ m
  - l -> 0 / _ .=0 l
  - z -> s / _ $
  - .=s -> sh / _ I
  - .=z -> j / _ I
  # Palatals
  - ll -> ly
  - ll -> i / _ [C$]
  - ll -> li / i _ [C$]
  - ll -> l / _ I
  - ny -> ni / _ [C$]
  - i -> 0 / [aeou] _ x
  - x -> ks / [eè] _ $
  - tx -> ch
  - t -> Q / _ j
  - t -> Q / _ g E
  - tz -> z
  - g -> Qch / i _ $
  - ig -> Qch / [aeou] _ $
  # A last stop is unvoiced, and silent after a nasal.
  - d -> t / _ $
  - b -> p / _ $
  - t -> 0 / n _ $
  - c -> Qk / V _ $
  - t -> Qt / V _ $
  - ts -> ts
  - p -> Qp / V _ $
  # A stressed last syllable is often written long.
  - ó -> o- / _ $
  - é -> e- / _ $
  - e -> e- / _ r $
  - o -> o- / _ r $
# Barcelona weakens an unstressed last e, and drops a last r.
variants:
  - e -> a / C _ $
  - e -> a / C _ s $
  - r -> 0 / e _ $
  - t -> t / n _ $
