name: Danish
aliases: [dansk, dan, デンマーク語]
passport: {å: aa, æ: ae, ø: oe}

classes:
  V: aeiouyåæøäöéü
  C: bcdfghjklmnpqrstvwxz
  O: $bcdfghjklmnpqrstvwxz  # what may stand before the first vowel
  S: bdfgklmnprstv  # alone, these leave a stressed vowel long
letters: {å: o, æ: e, ø: e, ä: e, ö: e, é: e, ü: yu, c: k, j: y, q: k, w: v, y: yu, z: s}
rules:
  # A first vowel is stressed, and long before one consonant and a weak ending
  - y -> i / V _
  - y -> i / [$C] _ V
  - y -> i / [lnr] _ $
  - a -> a- / $ O O O _ S [ae] [$lnr] $
  - '[eæøö] -> e- / $ O O O _ S [ae] [$lnr] $'
  - i -> i- / $ O O O _ S [ae] [$lnr] $
  - o -> o- / $ O O O _ S [ae] [$lnr] $
  - u -> u- / $ O O O _ S [ae] [$lnr] $
  - y -> yu- / $ O O C _ S [ae] [$lnr] $
  - å -> o- / _ [VS$] [V$]
  - å -> o- / _ r d
  - '[eæø] -> e- / $ O O O _ S e [nr] s e n'
  - a -> a- / _ r l $
  - i -> i- / C _ n [ae] $
  - e -> e- / C _ n e $
  # Vowels written with two letters
  - aa -> o-
  - ae -> e / _ C
  - oe -> e / C _ C
  - ee -> e-
  - ii -> i-
  - oo -> o-
  - uu -> u-
  - ie -> i- / C _ [$]
  - ie -> i- / $ C _ C
  - ah -> a- / _ [C$]
  - '[eæøö] h -> e- / _ [C$]'
  - ih -> i- / _ [C$]
  - oh -> o- / _ [C$]
  - uh -> u- / _ [C$]
  - e [ij] -> ai
  - '[øö] [ijy] -> oi'
  - '[øö]=e -> o / j _'
  - oe -> o / j _
  # Consonants
  - c -> s / _ [eiy]
  - ch -> k
  - ch -> sh / $ _ a
  - sch -> sh
  - sj -> sh
  - ph -> f
  - h -> 0 / t _ [aeioyr$]
  - h -> 0 / $ _ [vj]
  - qu -> kv
  - tz -> ts
  - s -> su / [VC] _ h
  - x -> ksh / _ i
  - x -> Qks / V _ $
  - k -> Qk / C i _ $
  - ch -> Qk / C V _ $
  - j -> 0 / [gk] _ [eæ]
  - j -> i / [lr] _ e
  # A syllable's last v and g are vowels
  - v -> u / [ao] _ [C$]
  - g -> 0 / i _ $
  - g -> 0 / n _ [st]
  - g -> 0 / [ou] _ $
  - rg -> a / e _ $
  # A d is silent after l, n and r, and before s and t
  - d -> 0 / [ln] _ [$bghkmstv]
  - d -> 0 / r _ $
  - rd -> 0 / a a _ $
  - rd -> 0 / å _ $
  - d -> 0 / _ [st]
  # An r after a vowel is ア
  - er -> a- / [VC] C _ $
  - er -> a- / [st] t _ C
  - r -> a / æ _ [C$]
  - r -> a / a e _ [C$]
  # A doubled consonant
  - l -> 0 / _ l
  - r -> 0 / _ r
  - m -> 0 / _ m
  - n -> 0 / _ n [C$]
  - s -> 0 / _ s
  - f -> 0 / _ f
  # Japanese si is シ
  - .=s -> sh / _ i
# Closer to speech: sen is スン, and d is soft after a vowel.
variants:
  - e -> u / s _ n $
  - d=d -> z / V _ [e$]
