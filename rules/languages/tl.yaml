# Filipino, whose names are spelt in the native or the Spanish way.
name: Filipino
aliases: [tagalog, pilipino, fil, tgl, フィリピン語, タガログ語]

classes: {V: aeiouáéíóú, E: eiéí, I: iíy}
letters: {á: a, é: e, í: i, ó: o, ú: u, ñ: ny, c: k, j: h, v: b, z: s}
rules:
  # Spanish spellings
  - c -> s / _ [Ey]
  - ch -> ch
  - ch -> k / _ r
  - ck -> Qk
  - ph -> f
  - th -> t
  - kh -> k
  - g -> h / _ E
  - g -> g / n _ i
  - u -> 0 / [gq] _ E
  - ll -> l
  - ll -> ly / _ V
  - j -> j / _ [ae] [iynf]
  - r -> 0 / _ r
  - s -> 0 / _ [sz]
  - f -> 0 / _ f
  - m -> 0 / _ m
  - .=s -> sh / _ I
  - z -> z / V _ V
  - z -> j / V _ I
  # Native sounds
  - ts -> ch / _ V
  - dy -> j / _ V
  - ng -> N / _ [C$]
  - ng -> Ng / _ [lr]
  - y -> i / _ [C$]
  - h -> 0 / V _ [C$]
  - t -> Qt / V _ $
  - '[ck] -> Qk / V _ $'
  - p -> Qp / V _ $
# As English speakers say them.
variants:
  - j -> j
  - g=h -> j
  - v -> v
  - ll -> l
