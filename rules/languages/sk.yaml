name: Slovak
aliases: [slovenčina, slovensky, slovencina, slk, slo, slovakian, スロバキア語, スロヴァキア語]

classes:
  V: aáäeéiíoóôuúyýöü
  C: bcčdďfghjklĺľmnňpqrŕřsštťvwxzž
  T: cčfkpsštť  # voiceless
  I: iíyý
letters: {
  á: a-, ä: e, é: e-, í: i-, ó: o-, ô: uo, ú: u-, y: i, ý: i-, ö: e, ü: yu,
  c: ts, č: ch, ď: j, j: y, ĺ: l, ľ: ly, ň: ny, ŕ: r, ř: j, š: sh, ť: ch, w: v, ž: j,
  }
rules:
  # A consonant loses its voice at the end and before a voiceless one.
  - b -> p / _ T
  - d -> t / _ [T$]
  - ď -> ch / _ [T$]
  - g -> k / _ T
  - '[vw] -> f / _ [T$]'
  - z -> s / _ [T$]
  - ž -> sh / _ [T$]
  # Soft consonants with no vowel after them
  - č -> chu / _ C
  - ž=j -> ju / _ C
  - ň -> N / _ C
  - ň -> ni / _ $
  - ľ -> li / _ [C$]
  - ľ -> l / _ [eéuú]
  # j
  - j -> i / C _ [eé]
  - j -> i / [dlrstvz] _ [aáou]
  # Pairs of letters
  - s -> sh / _ I
  - z -> j / _ I
  - '[dt]=t -> to / _ š'
  - ch -> h
  - s -> su / _ h
  - s -> su / _ c h
  - sch -> sh / $ _
  - th -> t
  - c [sz] -> ch / _ V
  - dz -> z / _ V
  - dz -> j / _ I
  - dž -> j
  - x -> ksh / _ I
  # A double letter is said once.
  - f -> 0 / _ f
  - k -> 0 / _ k
  - l -> 0 / _ l
  - m -> 0 / _ m
  - r -> 0 / _ r
  - s -> 0 / _ s
  - t -> 0 / _ t
  # Endings typed without their accents: -ová, -ský, -ček, -čík, -ák, -ovič
  - a -> a- / . . o v _ $
  - y -> i- / C _ $
  - c -> ch / . _ [aei] k
  - '[ćčc] -> Qch / i _ $'
  - a -> a- / . . C _ k $
  - i -> i- / . . C _ k $
  # Two long syllables do not follow each other.
  - i=i- -> i / [áéíóúý] C _ k $
# Newspapers drop the long vowels.
variants:
  - '[aá] -> a'
  - é -> e
  - '[ií]=i- -> i'
  - ó -> o
  - ú -> u
  - č=chu -> chi
