name: Latvian
aliases: [latviešu, lav, ラトビア語, ラトヴィア語]

classes: {V: aāeēiīouūō, C: bcčdfgģhjkķlļmnņprsštvzž, I: iī}
letters: {ā: a-, ē: e-, ī: i-, ū: u-, ō: o-, č: ch, š: sh, ž: j, ģ: gy, ķ: ky, ļ: ly, ņ: ny, c: ts, j: y, w: v, y: i}
rules:
  - ch -> h
  - dž -> j
  - dz -> z
  - ž=j -> ju / _ [C$]
  - s -> sh / _ I
  - z=z -> j / _ I
  - ts -> ts
  - ds -> z / _ $
  - j -> - / i _ s
  - j -> i / C _ e
  - š -> shu / _ j
  - kh -> h
  - v -> f / _ s
  - s -> 0 / [sčš] _ $
  - č -> Qch / i _ s $
  - l -> 0 / _ l
  - r -> 0 / _ r
  - m -> N / _ m
  # Soft consonants
  - ņ -> N / _ [C$]
  - ļ -> li / _ [C$]
  - ļ -> l / _ [eē]
  - ņ -> n / _ [eē]
  - ķ -> k / _ [eēC]
  - ģ -> g / _ [eēC]
variants:
  - ā -> a
  - ē -> e
  - ī -> i
  - ū -> u
