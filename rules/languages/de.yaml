name: German
aliases: [deutsch, deu, ger, austrian, ドイツ語]
passport: {ä: ae, ö: oe, ü: ue, ß: ss}

names: {von: フォン, vom: フォム, der: デア, dem: デム, den: デン, zu: ツー, zum: ツム, zur: ツア, und: ウント}

classes:
  V: aeiouyäöüé
  C: bcdfghjklmnpqrsßtvwxz
  O: $bcdfghjklmnpqrsßtvwxz  # what may stand before the first vowel
  A: abcdefghijklmnopqrsßtuvwxyzäöü
  S: bdfgklmnprsßtvw  # alone, these leave a stressed vowel long
letters: {ä: e, ö: e, ü: yu, é: e, ë: e, ß: s, c: k, j: y, v: f, w: v, y: i, z: ts, q: k}
rules:
  # s is voiced before a vowel, and sh before the p or t that begins a stem
  - s -> z / [$Vlmnr] _ V
  - s -> sh / $ _ [pt]
  - s -> sh / _ t e i [ng]
  - s -> sh / _ t [aä] [d] t
  - s -> sh / A A _ t r [aoöe]
  - s -> sh / A A _ t [eä] [dt] t
  - s -> sh / _ p i e
  # v and c of Latin words
  - v -> v / [Vl] _ V
  - v -> v / $ _ [ai]
  - v -> v / s _
  - c -> ts / _ [eiä]
  # A syllable ends voiceless
  - b -> p / _ [$cfhkstz]
  - d -> t / _ [$bfghkmsvwz]
  - d -> t / [nl] _ [nl]
  - g -> k / [Vrl] _ [$bdfhkmstwz]
  - g -> k / r _ C
  - g -> hi / i _ $
  - g -> k / [ae] i _ $
  - g -> 0 / n _ k
  # Silent h
  - h -> 0 / [Vtr] _ [C$]
  - h -> 0 / V _ e [lnr$]
  - h -> 0 / $ r _
  - h -> 0 / t _
  - h -> oh / A t _ o [fl]
  - h -> oh / A t _ a [ru] [dst]
  - h -> oh / A t _ e i m
  - h -> 0 / t _ o l [odm]
  - ph -> f
  - ph -> puh / _ a r
  - s -> su / A _ h
  - qu -> kv
  # Doubled consonants
  - f -> 0 / _ f
  - f -> Q / [$C] V _ f e
  - f -> 0 / p _ f
  - l -> 0 / _ l
  - r -> 0 / _ r
  - m -> 0 / _ m
  - n -> 0 / _ n
  - m -> N / [$C] V _ m e [lr]
  - n -> N / _ n V
  - n=N -> 0 / _ n i
  - ss -> s
  - ss -> Qs / [$C] V _ V
  - ss -> Qs / [aou] e _ V
  - tt -> Qt
  - tt -> t / _ [gkn]
  - dt -> t
  - d -> Qt / [rv] i _ $
  - dt -> Qt / C [aeiouäöü] _
  - ck -> k
  - ck -> Qk / [$C] V _
  - ck -> Qk / [aou] e _
  - ck -> k / _ l
  - k -> Qk / [nr] i _ $
  - p -> Qp / l i _ $
  - d -> Qt / m i _ $
  - tz -> ts
  - tz -> Qts / [$C] V _
  - tz -> Qts / [aou] e _
  - zz -> Qts
  - ds -> ts / _ $
  - pf -> Qpf / [$C] V _
  - gg -> Qk / _ $
  # ch echoes a back vowel before it, and is ヒ elsewhere
  - ch -> h
  - ch -> hi / _ [C$]
  - ch -> hy / _ [au]
  - ch -> Qhi / C [ieöü] _ $
  - ch -> hi / l i _ $
  - ch -> hi / [lt] r i _ $
  - ch -> ha / a _ [C$]
  - ch -> ho / o _ [C$]
  - ch -> Qha / a _ $
  - ch -> Qho / o _ $
  - ch -> Qha / a _ m
  - ch -> Qh / [ao] _ V
  - ch -> Qh / C u _ e
  - ch -> fu / u _ [C$]
  - ch -> Qfu / C u _ $
  - ch -> ho / a u _ [C$]
  - ch -> hi / [eä] u _ [C$]
  - ch -> hy / [eilnräöü] _ e r $
  - ch -> hy / [ilnr] _ e [ln]
  - ch -> k / $ _ [rl]
  - ch -> sh / $ _ a
  - chs -> ks / _ [V$]
  - chs -> Qks / C V _ $
  - sch -> sh
  - sch -> Qsh / [$C] [aeiouäöü] _ [e$]
  - tsch -> ch
  - tzsch -> ch
  - d -> to / _ s c h
  - zsch -> ch / $ _
  - tsch -> Qch / [$C] V _
  - tzsch -> Qch / [$C] V _
  - .=ch -> chu / _ . . h [C$]
  - .=Qch -> Qchu / _ . . h [C$]
  - .=ch -> chu / _ z s c h [C$]
  - .=Qch -> Qchu / _ z s c h [C$]
  - x -> Qks / V _ $
  # A vowel is long before h, and in a stressed open syllable
  - y -> yu / C _ C C
  - y -> i- / C _ $
  - i -> i- / [sz] k _ $
  - a -> a- / _ h=0 A
  - a -> a- / $ O O O O _ h $
  - '[eäö] -> e- / _ h=0'
  - i -> i- / [$C] _ h=0
  - o -> o- / _ h=0
  - u -> u- / [$C] _ h=0
  - ü -> yu- / _ h
  - a -> a- / _ S e [rln$]
  - '[eäö] -> e- / [$C] _ S e [rln$]'
  - o -> o- / _ S e [rln$]
  - u -> u- / [$C] _ S e [rln$]
  - ü -> yu- / _ S [e$]
  - i -> i- / [$C] _ S e [rln$]
  - a -> a- / $ O O O O _ [Sj] [aiou] [$C] $
  - '[eäö] -> e- / $ O O O O _ S [aiou] [$C] $'
  - i -> i- / $ O O O O _ S [aou] $
  - o -> o- / $ O O O O _ S [aiou] [$C] $
  - u -> u- / $ O O O O _ S [aiou] [$C] $
  - '[äö] -> e- / _ S [V$]'
  - ü -> yu- / _ S V
  - ö -> e- / s c h _ n
  - ü -> yu- / g r _ n
  - a -> a- / $ O O O O _ m a n n
  - e -> e- / $ O O O O _ [bdg] [lnr] e r
  - o -> o- / $ O O O O _ b [ln] e r
  - ü -> yu- / _ [bdg] [lnr] [ei]
  - '[äö] -> e- / _ [bdg] [lnr] [ei]'
  - i -> i- / C _ n a $
  - a -> a- / _ [nrt] a $
  - a -> a- / _ l i [ae] $
  - e -> e- / C _ n a $
  - o -> o- / _ [nr] a $
  - o -> o- / _ w $
  - w -> 0 / o _ $
  - w -> f / V _ s k
  - a -> a- / t h _ l [$e]
  - o -> o- / $ r _ t h
  - u -> u- / [mh] _ t [h$] $
  - a -> a- / r _ t h $
  - '[eä] -> e- / C _ t h e $'
  # Only one of two open syllables is stressed
  - e=e- -> e / _ S e=e- S [ae] $
  - i=i- -> i / _ S e=e- S [ae] $
  - e=e- -> e / _ S i=i- S [ae] $
  - i=i- -> i / V C _ g e r
  - o -> o- / r _ ß
  - o -> o- / [gdti] _ r $
  - e -> e- / f r _ d $
  - u -> u- / r _ d $
  - u -> u- / $ O O O O _ [dg] $
  - o -> o- / $ O O O O _ s e
  - a -> a- / $ O O O O _ [bdg] [ln] e r
  - a -> a- / [Ci] m _ r $
  # Vowels written with two letters, passport spellings among them
  - aa -> a-
  - ee -> e-
  - oo -> o-
  - ae -> e / _ [bcdfghkmnprstuz]
  - ae -> e / _ l C
  - oe -> e
  - ue -> yu / [$bcdfghjklmnprstwz] _ C
  - ue -> ue / [mn] _ l [a$]
  - '[ao]=e -> e- / _ e S V'
  - '[ao]=e -> e- / _ e h'
  - u=yu -> yu- / _ e S V
  - u=yu -> yu- / _ e h
  - e -> 0 / .=e- _ h
  - ie -> i- / [C$] _
  - ie -> ie / [nr] _ l [ae$] [$]
  - ie -> ie / _ t t e $
  - ei -> ai
  - ey -> ai
  - ai -> ai
  - ay -> ai
  - eu -> oi
  - ou -> u
  - äu -> oi
  - aeu -> oi
  - y -> y / $ _ V
  - .=yu -> u / j _
  - .=yu- -> u- / j _
  - j -> iy / [dt] _ a $
  - tj -> ch / _ e
  - ö=e -> o / b j _
  # A weak er is アー, and r after a long vowel is ア
  - er -> a- / A [Cu] _ $
  - er -> a- / V C _ [bfhkmsw] [Vc]
  - er -> a- / V C C _ [bfhkmsw] [Vcl]
  - er -> a- / s c h _ [bfhkmsw] V
  - '[ae] i er -> aia- / _ [$hm]'
  - '[ae] yer -> aiya- / _ [$hm]'
  - ier -> i-a / C _ $
  - ier -> ia / C _ [bhmsw]
  - er -> a- / [ae] i _ [bhmsw]
  - er -> a- / m m _ s
  - hr -> a / [eiuü] _ [C$]
  - .=e- -> e / _ h=a
  - rl -> -l / a _ $
  # Japanese si and zi are シ and ジ
  - x -> ksh / _ [iy]
  - .=s -> sh / _ [iy]
  - .=z -> j / _ [iy]
  - ts -> ts / _ [iy]
  - .=s -> sh / _ s [iy]
  - .=Qs -> Qsh / _ s [iy]
# Usage often leaves out length that the spelling does not show, and writes w as ウ.
variants:
  - a=a- -> a / _ S V
  - '[eäö]=e- -> e / _ S V'
  - i=i- -> i / _ S V
  - o=o- -> o / _ S V
  - u=u- -> u / _ S V
  - ü=yu- -> yu / _ S V
  - w=v -> w
