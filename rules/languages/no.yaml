name: Norwegian
aliases: [norsk, nor, nb, nn, nob, nno, bokmål, nynorsk, ノルウェー語]
passport: {å: aa, æ: ae, ø: oe}

classes:
  V: aeiouyåæøäöéèóòôü
  C: bcdfghjklmnpqrstvwxz
  O: $bcdfghjklmnpqrstvwxz  # what may stand before the first vowel
  S: bdfgklmnprstv  # alone, these leave a stressed vowel long
letters: {
  å: o, æ: e, ø: e, ä: e, ö: e, é: e, è: e, ó: o, ò: o, ô: o, ü: yu,
  c: k, j: y, q: k, w: v, y: i, z: s,
  }
rules:
  # A first vowel is stressed, and long before one consonant and a weak ending
  - y -> yu / C _ C
  - a -> a- / $ O O O _ S [aei] [$lnr] $
  - '[eæøö] -> e- / $ O O O _ S [ae] [$lnr] $'
  - i -> i- / $ O O O _ S [ae] [$lnr] $
  - o -> o- / $ O O O _ S [ae] [$lnr] $
  - u -> u- / $ O O O _ S [ae] [$lnr] $
  - y -> yu- / $ O O C _ S [ae] [$lnr] $
  - å -> o- / _ [VS$] [V$]
  - å -> o- / _ r d
  - '[eæøö] -> e- / $ O O O _ [rn] $'
  - i -> i- / $ O O O _ [vr] $
  - o -> o- / [th] _ r $
  - o -> o- / $ _ l a
  - e -> e- / $ O O O _ S e C
  - o -> o- / $ O O O _ S e C
  - u -> u- / n _ [dt] $
  - a -> a- / d _ l [$e]
  - a -> a- / _ r l $
  - u -> u- / r _ d $
  - i -> i- / C _ n [ae] $
  - e -> e- / C _ n e $
  - '[øö] -> e- / _ $'
  # Vowels written with two letters
  - aa -> o-
  - ae -> e / _ C
  - oe -> e / C _ C
  - oe -> o- / _ [n$] $
  - ee -> e-
  - ii -> i-
  - oo -> o-
  - uu -> u-
  - ie -> i- / C _ $
  - ah -> a- / _ [C$]
  - '[eæøö] h -> e- / _ [C$]'
  - ih -> i- / _ [C$]
  - oh -> o- / _ [C$]
  - uh -> u- / _ [C$]
  - '[øö] [yi] -> oi'
  - ie -> i- / $ O C _ C
  - '[øö]=e -> o / j _'
  - oe -> o / j _
  # Consonants
  - c -> s / _ [eiy]
  - ch -> k
  - ch -> sh / $ _ a
  - sch -> sh
  - ph -> f
  - h -> 0 / t _ [aeioru$]
  - h -> 0 / $ _ [vj]
  - qu -> kv
  - tz -> ts
  - s -> su / [VC] _ h
  - x -> ksh / _ i
  - x -> Qks / V _ $
  - p -> Qp / C u _ $
  - t -> Qt / s e _ $
  - d -> Qd / r [ei] _ $
  - k -> Qk / C i _ $
  - m -> N / _ m V
  # Soft g, k and sk
  - gj -> y
  - gj -> gy / n _
  - g -> y / $ _ y
  - g -> y / $ _ e i
  - kj -> sh
  - skj -> sh
  - sj -> sh
  - sk -> sh / $ _ [iy]
  - sk -> sh / $ _ [eø] [iy]
  - y=yu -> u / $ g _
  - y=yu- -> u- / $ g _
  - j -> i / [lr] _ e
  # Silent d and g
  - d -> 0 / [ln] _ [$sbv]
  - d -> d / a l _ $
  - d -> 0 / [oå] r _ [$C]
  - d -> 0 / a a r _ $
  - d -> 0 / s t a _ $
  - d -> 0 / r u _ $
  - d -> 0 / _ t
  - ds -> ts / V _
  - g -> 0 / n _ [st]
  # A doubled consonant
  - l -> 0 / _ l
  - r -> 0 / _ r
  - m -> 0 / _ m [C$]
  - n -> 0 / _ n [C$]
  - s -> 0 / _ s [C$]
  - s -> 0 / C _ s
  - f -> 0 / _ f
  # Japanese si is シ
  - .=s -> sh / _ [iy]=i
  - .=s -> sh / _ i=i-
  - s=s -> Q / _ s=sh
# Spellings that follow the letters write ø as o, and sound the d.
variants:
  - '[øö]=e -> o'
  - '[øö]=e- -> o-'
  - d=0 -> d / _ $
