name: Swedish
aliases: [svenska, swe, スウェーデン語]
passport: {å: aa, ä: ae, ö: oe}

names: {af: アヴ, von: フォン}

classes:
  V: aeiouyåäöéèüáë
  C: bcdfghjklmnpqrstvwxz
  O: $bcdfghjklmnpqrstvwxz  # what may stand before the first vowel
  E: eiyäöéü        # these soften g, k and sk
  S: bdfgjklmnprstv  # alone, these leave a stressed vowel long
letters: {å: o, ä: e, ö: e, é: e-, è: e, ë: e, á: a, ü: yu, c: k, j: y, q: k, w: v, y: i, z: s}
rules:
  # A first vowel is stressed, and long before one consonant
  - a -> a- / $ O O O _ S [V$]
  - '[eäö] -> e- / $ O O O _ S [V$]'
  - i -> i- / $ O O O _ S [V$]
  - '[oå] -> o- / $ O O O _ S [V$]'
  - u -> u- / $ O O O _ S [V$]
  - y -> i- / $ O O O _ S [V$]
  # but not where a later syllable takes the stress
  - a=a- -> a / _ S [aiou] [VC] [aeiou]
  - e=e- -> e / _ S [aiou] [VC] [aeiou]
  - i=i- -> i / _ S [aiou] [VC] [aeiou]
  - o=o- -> o / _ S [aiou] [VC] [aeiou]
  - a=a- -> a / _ S i V
  - e=e- -> e / _ S i V
  - i=i- -> i / _ S i V
  - o=o- -> o / _ S i V
  - a=a- -> a / _ S e C [ai]
  - e=e- -> e / _ S e C [ai]
  - o=o- -> o / _ S e C [ai]
  - e=e- -> e / _ S e c k
  - .=a- -> a / _ S é
  - .=e- -> e / _ S é
  - .=i- -> i / _ S é
  - .=o- -> o / _ S é
  - i=i- -> i / _ S e C [ai]
  - a=a- -> a / _ m $
  - i=i- -> i / _ m $
  - o=o- -> o / _ m $
  # Latin endings are stressed
  - i -> i- / C _ n $
  - i=i- -> i / a=a- C _ n $
  - i -> i- / C _ [nk] [ae] $
  - e -> e- / C _ [nt] a $
  - e -> e- / C _ [lnrs] i [au] [s$]
  - a -> a- / C _ [ln] i [au] [s$]
  - o -> o- / C _ [nr] a $
  - ie -> i- / C _ $
  # Each half of a compound keeps its length
  - e -> e- / g r _ n $
  - e=e- -> e / _ r i [kc] s
  - e -> e- / s t _ n [$b]
  - e -> e- / $ _ k C
  - e -> e- / [$h] _ [dn] [blsm]
  - ö -> e- / t r _ m
  - ö -> e- / l _ [fvw]
  - ö -> e- / s j _
  - '[oå] -> o- / [$C] [$C] _ [bs] [elt] [rod]'
  - o -> o- / $ r _ s b
  - y -> i- / $ [nb] _
  - ar -> a- / _ l [C$]
  - ö -> e- / h _ g
  - å -> o- / _ S [bglr]
  - y -> i- / C _ k l
  - a -> a- / [db] _ l $
  - a -> a- / l _ d [h$]
  - i -> i- / [vw] _ k [C$]
  # An h lengthens the vowel before it
  - ah -> a- / _ [C$]
  - '[eäö] h -> e- / _ [C$]'
  - ih -> i- / _ [C$]
  - '[oå] h -> o- / _ [C$]'
  - uh -> u- / _ [C$]
  # Passport spellings and doubled vowels
  - aa -> o-
  - ae -> e / _ C C
  - ae -> e- / C _ C V
  - ae -> ae / _ l [as$]
  - oe -> e- / [$C] _ C
  - ee -> e-
  - oo -> o-
  - ou -> u
  - au -> o- / p _ l
  # ö is ヨ after j
  - ö=e -> o / [bfm] j _
  - ö=e -> o / $ [gj] _
  - ö=e -> o / j _ r
  - oe -> o / j _ r
  - ö=e- -> o- / $ [gj] _
  # Consonants
  - c -> s / _ E
  - ch -> k
  - ch -> sh / $ _ a
  - sch -> sh
  - ph -> f
  - h -> 0 / [td] _ [C$]
  - h -> 0 / $ [tr] _
  - h -> 0 / [Vr] t _ [aeir]
  - h -> 0 / g _ $
  - qu -> kv
  - fv -> v
  - fw -> v
  - f -> v / l ö _ $
  - f -> v / t a _ $
  - dt -> t
  - dt -> Qt / V _
  - tz -> ts
  - tz -> Qts / V _
  - s -> su / [VC] _ h
  - t -> to / _ s t
  - t -> to / _ h s t
  - t -> to / n g _ s
  - x -> ksh / _ i
  - x -> Qks / V _ $
  # Soft g, k and sk, and the letters that j silences
  - g -> y / $ _ E
  - k -> sh / $ _ E
  - k -> k / $ _ [ie] [mnv]
  - sk -> sh / $ _ E
  - sk -> sh / _ ö l d
  - '[dghl] j -> y / $ _'
  - '[kst] j -> sh / $ _'
  - sj -> sh
  - s [kt] j -> sh
  - j -> i / [lr] _ e
  - ie -> ye / h _ l m
  - g -> 0 / n _ [t]
  - g -> 0 / n _ s o
  - g -> 0 / n _ [kq]
  # After r and l, a g that ends a stem is j
  - g -> i / b [eo] r _ [C$]
  - g -> i / [$C] [aä] r _ $
  - g -> i / b e r _ e
  - g -> g / b e r _ e r $
  - e -> a / b _ r g
  # rs is sh, and the vowel of a short stem is long before it
  - rs -> sh / [aeä] _ s o n
  - rs -> sh / [aeä] _ o n
  - a -> a- / $ C _ r=sh
  - e -> e- / $ C _ r=sh
  - ä -> a- / $ C _ r=sh
  # A doubled consonant
  - l -> 0 / _ l
  - r -> 0 / _ r
  - m -> mu / [lr] _ b
  - m -> 0 / _ m
  - m -> N / _ m V
  - n -> 0 / _ n [C$]
  - s -> 0 / _ s
  - s -> Q / $ C V _ s [ae]
  - ff -> f
  - s -> 0 / .=sh s _
  - d -> Qd / r e _ [s$]
  - t -> Qt / C [aeio] _ $
  # Japanese si is シ
  - .=s -> sh / _ [iy]
# Many publishers write berg as ベリ, rs as ルス and y as ュ.
variants:
  - e=a -> e / b _ r g
  - r=sh -> rus
  - y=i -> yu / C _ C
  - y=i- -> yu- / C _ C
  - e=e- -> e / g r _ n $
