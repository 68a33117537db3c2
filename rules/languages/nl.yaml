name: Dutch
aliases: [nederlands, nld, dut, flemish, vlaams, オランダ語]

names: {
  van: ファン, de: デ, den: デン, der: デル, te: テ, ten: テン, ter: テル, het: ヘット, "'t": ト, op: オプ,
  vande: ファンデ, vanden: ファンデン, vander: ファンデル,
  }

classes:
  V: aeiouyáäéèêëíïóöúüĳÿ
  C: bcçdfghjklmnpqrstvwxz
  O: $bcçdfghjklmnpqrstvwxz  # what may stand before the first vowel
  K: bcdfghklmnpqrstvwxz  # not the j of ij
  S: bdfgklmnprstvz       # alone between vowels, these leave the first one long
letters: {
  á: a, ä: a, é: e, è: e, ê: e, ë: e, í: i, ï: i, ó: o, ö: o, ú: yu, ü: yu, ĳ: ei, ÿ: ei, ç: s,
  c: k, g: h, j: y, q: k, u: yu, v: f, w: v, y: i,
  }
rules:
  # Consonants
  - c -> s / _ [eiyé]
  - ch -> h
  - ch -> k / $ _ r
  - ch -> sh / $ _ a
  - gh -> h
  - gg -> Qh / _ V
  - g -> g / n _ [$es]
  - g -> 0 / n _ [kt]
  - gh -> g / n _ $
  - h -> 0 / [tr] _
  - h -> h / [VC] V [tr] _ [aou]
  - h -> h / C [tr] _ [aou]
  - h -> 0 / a n t _
  - h -> 0 / t _ o l
  - h -> 0 / V _ [C$]
  - ph -> f
  - ph -> puh / _ [ou] [eifuy]
  - g -> hi / i _ [t$]
  - ch -> hi / i _ [t$]
  - g -> 0 / _ g $
  - cz -> ts
  - qu -> kv
  - s -> su / [VC] _ [hg]
  - s -> su / _ c h
  - sch -> s / [VC] _ [K$]
  - sch -> s / [VC] _ e $
  - sj -> sh
  - tj -> ch / [VC] _
  - tsj -> ch
  - j -> i / [rl] _ e
  - r -> ru / _ j [aou]
  - l -> lu / _ j [aou]
  - z -> s / [st] _
  - s -> 0 / _ z
  - x -> ksh / _ i
  # A syllable ends voiceless
  - d -> t / _ [$skhf]
  - b -> p / _ [$st]
  - z -> s / _ $
  - dt -> t
  # A doubled consonant marks a short vowel
  - l -> 0 / _ l
  - r -> 0 / _ r
  - m -> 0 / _ m
  - m -> N / o _ k
  - n -> 0 / _ n
  - n -> N / a _ n [aei]
  - b -> 0 / _ b
  - d -> 0 / _ d
  - f -> 0 / _ f [K$]
  - s -> 0 / _ s [K$]
  - t -> 0 / _ t [K$]
  - t -> t / _ t h V
  - c -> 0 / C _ k
  - ck -> k / V V _
  - ckx -> ks
  - s -> 0 / V V _ s
  - s -> 0 / i j _ s
  - k -> Qk / C [aeiou] _ $
  - c -> Qk / C [aeiou] _ $
  - p -> Qp / C [aeiou] _ $
  - '[dt] -> Qt / C [eiou] _ $'
  - x -> Qks / C V _ $
  - ts -> Qts / C [aeiou] _ $
  # A first vowel is long in an open syllable
  - a -> a- / $ O O O _ S V
  - e -> e- / $ O O O _ S [aeiou]
  - o -> o- / $ O O O _ S V
  - u -> yu- / $ O O O _ S V
  - '[iy] -> i- / $ O O O _ S [aeou]'
  # but not where a later syllable takes the stress
  - a=a- -> a / _ S V V
  - e=e- -> e / _ S V V
  - o=o- -> o / _ S V V
  - i=i- -> i / _ S V V
  - u=yu- -> yu / _ S V V
  - a=a- -> a / _ S [aiou] C V
  - e=e- -> e / _ S [aiou] C V
  - o=o- -> o / _ S [aiou] C V
  - i=i- -> i / _ S [aou] C V
  - a=a- -> a / _ S [aio] C C [aeiou]
  - e=e- -> e / _ S [aio] C C [aeiou]
  - o=o- -> o / _ S [aio] C C [aeiou]
  - a=a- -> a / _ S i j
  - e=e- -> e / _ S i j
  - o=o- -> o / _ S i j
  - e=e- -> e / $ v _ r
  - e=e- -> e / _ S e C i [ej]
  - o=o- -> o / _ S e C a a
  - a=a- -> a / _ S e C i [ej]
  - o=o- -> o / _ S i n $
  - a=a- -> a / $ v _ n
  # The vowel before a weak or Latin ending is stressed
  - a -> a- / C _ S e [lnr$]
  - o -> o- / C _ S e [lnr$]
  - e -> e- / C C _ [gkmtvz] e [nr] [s$]
  - o -> o- / i _ r $
  - i -> i- / C _ [nt] [ae] $
  - a -> a- / C _ [nrt] a $
  - e -> e- / C _ n [ae] $
  - o -> o- / C _ [nr] a $
  # Vowels written with two letters
  - aa -> a-
  - ae -> a- / _ C
  - ee -> e-
  - oo -> o-
  - uu -> yu-
  - ie -> i-
  - ie -> ie / [nr] _ l $
  - oe -> u-
  - oe -> u / _ [iy]
  - oe -> uQ / _ [kpt] $
  - oe -> u / _ r s
  - eu -> u-
  - ij -> ei
  - y -> ei / C _ [kn] [C$]
  - ei -> ei
  - ey -> ei
  - eij -> ei
  - aij -> ai
  - oij -> oi
  - aaij -> a-i
  - ooij -> o-i
  - ui -> au
  - uy -> au
  - uij -> au
  - ou -> au
  - au -> au
  - ouw -> au
  - auw -> au
  - eeu -> e-
  - eau -> o-
  - ieu -> i-
  - w -> u / [ei] [e] u _ [K$]
  - y -> y / $ _ [aeou]
  - u=yu -> u / [$j] _
  - u=yu- -> u- / [$j] _
  - u=yu -> u / [VC] [VCj] _ s $
  - u=yu -> u / [sz] _
  - u=yu -> u / g _ s
  # French endings
  - que -> Qk / _ $
  - ée -> e- / _ $
  - g -> j / _ é
  - ette -> etto / _ $
  # Japanese si and zi are シ and ジ
  - .=s -> sh / _ [iy]=i
  - .=s -> sh / _ i=i-
  - z=z -> j / _ i=i
  - z=z -> j / _ i=i-
  - s=s -> Q / _ s=sh
# Many publishers write w as ウ and ij as アイ.
variants:
  - w=v -> w
  - .=ei -> ai
  - u=yu -> u
  - u=yu- -> u-
