name: Icelandic
aliases: [íslenska, islenska, isl, ice, アイスランド語]
passport: {þ: th, ð: d, æ: ae, ö: oe}

classes: {V: aeiouyáéíóúýæö, C: bcdðfghjklmnpqrstvwxzþ}
letters: {
  á: au, é: ye, í: i, ó: o, ú: u, ý: i, æ: ai, ö: o, ð: z, þ: s,
  c: k, j: y, q: k, w: v, y: i, z: s,
  }
rules:
  # Accented vowels are written long before one consonant
  - '[íý] -> i- / _ C [V$]'
  - ó -> o- / _ C [V$]
  - ú -> u- / _ C [V$]
  - au -> oi
  - ae -> ai
  - oe -> o
  - é -> e / [dtsvf] _
  # Consonants
  - th -> s
  - ph -> f
  - ch -> k
  - f -> v / V _ V
  - f -> p / V _ [nl]
  - h -> k / $ _ v
  - s -> su / _ h
  - j -> i / [dt] _
  - x -> ksh / _ [ií]
  - .=s -> sh / _ [iíyý]
  - th -> sh / _ [iíyý]
  - ð -> j / _ [ií]
  # A doubled consonant
  - l -> 0 / _ l
  - l -> t / V _ l [V$]
  - n -> 0 / _ n [C$]
  - r -> Q / _ r
  - s -> 0 / _ s
# Spellings that follow the letters.
variants:
  - á -> a
  - ð -> d
  - au -> au
  - l=t -> 0
