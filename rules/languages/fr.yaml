name: French
aliases: [français, francais, fra, fre, フランス語]
passport: {œ: oe, æ: ae}

names: {de: ド, du: デュ, des: デ, le: ル, la: ラ, les: レ}

classes:
  V: aeiouyàâäéèêëîïôöùûüÿœæ
  C: bcçdfghjklmnpqrstvwxz
  O: $bcçdfghjklmnpqrstvwxz  # what may stand before the first vowel
  E: eiyéèêëîï
  I: iyîïÿ
  K: bcçdfgjklpqrstvwxz  # after which n and m are nasal
  L: lrsvzg              # before which a last vowel is long
letters: {
  à: a, â: a, ä: a, é: e, è: e, ê: e, ë: e, î: i, ï: i, ô: o, ö: o, ÿ: i, y: i, æ: e, œ: u,
  u: yu, ù: yu, û: yu, ü: yu, ç: s, c: k, h: 0, w: v,
  }
rules:
  # Consonants
  - s -> z / V _ V
  - c -> s / _ E
  - s -> 0 / _ c E
  - g -> j / _ E
  - ch -> sh
  - ch -> k / _ [rl]
  - sch -> sh
  - tch -> ch
  - sh -> sh
  - ph -> f
  - gn -> ny
  - gn -> ni / _ [eé] [Ct]
  - b -> 0 / _ b
  - c=k -> 0 / _ [ckq]=k
  - c -> 0 / _ q
  - d -> 0 / _ [dt]
  - f -> 0 / _ f
  - l -> 0 / _ l
  - m -> 0 / _ m
  - n -> 0 / _ n
  - p -> 0 / _ p
  - r -> 0 / _ r
  - s -> 0 / _ s
  - t -> 0 / _ t
  - s -> 0 / [eêo] _ [nml] V
  - s -> 0 / i _ l e
  - s -> 0 / $ d e _ [bdfgjmprv]
  - s -> 0 / $ d e _ c [lr]
  - s -> 0 / V i _ [bdgjlmnrv]
  - t -> 0 / o n _ [bcfgjlmp]
  - z -> 0 / _ z
  - g -> 0 / _ g
  - w -> w / _ a
  - t -> s / [ai] _ i e n
  - .=s -> sh / _ I
  - .=z -> j / _ I
  - t [sz] -> ts / _ V
  - tz -> ts
  - tz -> Qts / C V _ $
  - d -> 0 / _ j
  - x -> ksh / V _ I
  - x -> gz / $ _
  # Vowels
  - e -> u / $ C _ [bcdfglmnpqrstv] V
  - e -> u / c h _ [mnrtv] V
  - e -> o / $ [dt] _ [bcfglmnpqrsv] V
  - e -> u / $ [lr] _ [bcdfgptv] [lrh]
  - e -> o / $ d _ [bcfgpv] [lrh]
  - e -> u / $ l _ [js] V
  - e -> u / $ C [lr] _ [tvm] V
  - e -> u / V C _ [lmnrv] V
  - e -> u / V C C _ [lmnrv] V
  - e -> 0 / V [dt] _ [lmnrv] V
  - e -> 0 / V C [dt] _ [lmnrv] V
  - e -> 0 / V t h _ [lmnrv] V
  - e -> u / V C _ [bcdfgpt] V
  - e -> u / V C C _ [bcdfgpt] V
  - e -> u / q u _ [lmnrtv] V
  - e=u -> e / [kw] _
  - e -> 0 / [VC] [VC] [dt] _ [bcfgp] V
  - e -> 0 / g _ [aoâ]
  - e -> 0 / j _ a
  - e -> u / g u _ r V
  - ai -> e
  - aî -> e
  - ay -> e
  - ei -> e
  - ey -> e
  - ay -> ai / _ [ao]
  - ae -> e / _ t
  - y -> 0 / [aeo] _ [eé] [rtz$] $
  - ey -> ei / _ e [rt] $
  - ay -> ai / _ e [rt] $
  - oy -> owai / _ [eé] [rtz$] $
  - y -> y / [ae] _ V
  - y -> y / $ _ [aou]
  - au -> o
  - eau -> o
  - eu -> u
  - œu -> u
  - oeu -> u
  - ou -> u
  - oû -> u
  - ou -> u- / $ C _ [x$]
  - oi -> owa
  - oî -> owa
  - oy -> owa
  - oy -> owaiy / _ V
  - u -> 0 / [gq] _ V
  - u -> 0 / q _
  - u=yu -> u / [sjz] _
  - s=s -> sh / _ u=u
  - s=z -> j / _ u=u
  # Nasal vowels
  - e -> a / _ [nm] [K$]
  - e -> a / _ n h
  - i=i -> a / _ [nm] [K$]
  - y=i -> a / _ [nm] [K$]
  - ai -> a / _ [nm] [K$]
  - ei -> a / _ n [K$]
  - u=yu -> a / _ [nm] [K$]
  - .=sh -> s / _ [iy]=a
  - ch -> sh / _ [iy]=a
  - '[sz]=j -> z / _ [iy]=a'
  - oi -> owa / _ n
  - oui -> owa / _ n $
  - e -> a / y _ n $
  - m -> N / _ K
  - i=a -> i / _ m $
  # The l of ill is a glide
  - ll -> y / i _ V
  - ll -> l / $ v i _
  - ll -> l / v i _ e $
  - ai -> ai / _ l l
  - ei -> ei / _ l l
  - ail -> aiyu / _ $
  - eil -> eiyu / _ $
  - euil -> uiyu / _ $
  - ll -> 0 / i _ [eé] [rtz$] [$]
  - ll -> l / v i _ [eé]
  - lh -> y / i _ V
  - ll -> y / i _ e $
  - ll -> l / v i _ e $
  - ll -> 0 / i _ i
  - ll -> l / $ i _
  - i -> - / C i l l _ e
  # Endings
  - e -> u / [Cu] _ $
  - es -> u / . [Cu] _ $
  - e -> 0 / [dtiéy] _ $
  - e -> 0 / t h _ $
  - e -> 0 / .=yu _ $
  - es -> 0 / . [dti] _ $
  - es -> 0 / t h _ $
  - i=i -> i- / _ e $
  - '[dpstxz] -> 0 / [Vnrl] _ $'
  - p -> 0 / m _ [s$] $
  - st -> 0 / o _ $
  - p -> 0 / a _ t i
  - b -> 0 / _ v
  - '[dt] -> 0 / [Vnrl] _ s $'
  - s -> 0 / C _ $
  - s -> s / i a _ $
  - s -> s / y _ $
  - s -> s / i u _ $
  - s -> s / [èï] _ $
  - u -> u / i _ s $
  - x -> ks / [ei] _ $
  - x -> 0 / [aor] i _ $
  - d -> d / a l _ $
  - l -> 0 / u _ [dt] $
  - er -> e / . . _ $
  - c -> 0 / n _ $
  - g -> 0 / [nr] _ $
  - c -> Qk / V _ $
  - tte -> Qt / _ $
  - ppe -> Qp / _ $
  - ttre -> Qtoru / _ $
  - ck -> Qk / _ $
  - c -> Q / _ q u e [s$]
  - q -> Qk / C [aeèio] _ u e [s$] $
  - che -> Qshu / V _ $
  - nne -> Nnu / [aeo] _ $
  # A last vowel is long before these
  - a=a -> a- / _ [rl] $
  - a=a -> a- / _ r [dt] $
  - a=a -> a- / _ [Ld] e $
  - e=e -> e- / _ r [dts] $
  - e=e -> e- / _ r r e $
  - '[èê] -> e- / _ [Ln] e $'
  - i=i -> i- / _ [Lnm] e $
  - i=i -> i- / _ l l e $
  - o=o -> o- / _ r $
  - o=o -> o- / _ r [dt] $
  - '[oô] -> o- / _ [Lnm] e $'
  - o=owa -> owa- / _ i [rs] e $
  - o=owa -> owa- / _ i r $
  - o=u -> u- / _ u [rl] [$dt] [$s]
  - e=u -> u- / _ u [r] $
  - e=e -> e- / _ i n e $
  - a=e -> e- / _ i [rn] e $
  - a=o -> o- / _ u [lmd] [e$]
  - e=o -> o- / _ a u [x$]
  - a=o -> o- / _ u [ltd] [t$]
  - a=o -> o- / _ u x $
  - '[eo]=u -> u- / _ u x $'
  - ieu -> yu- / [dlmnr] _ [x$]
  - ieu -> yu / [dlmnr] _ [bcdfgjlmnpt]
  - u=yu -> yu- / _ [Ln] e $
  - e=e -> e- / _ y $
  - y=i -> i- / C _ $
  - o=o -> o- / _ t $
  - o=u -> u- / C _ u [d$] $
  - a=e -> e- / _ y $
  - a=a -> a- / _ n e $
  - o=owa -> owa- / _ i n e $
  - ï -> i- / _ s e $
  - '[aeè]=e -> e- / _ î t r e $'
  - a=a -> a- / _ [bgv] [lr] e $
  - a=a -> a- / _ r [dt] s $
  - '[èê] -> e- / _ [bgv] r e $'
  - e=e -> e- / _ s [nm] e $
  - o=u -> u- / _ u [Lf] [e$] $
  - o=u -> u- / _ u r [gs] $
  - e=u -> u- / _ u [rsv] e $
  - a=e -> e- / _ i s e $
  - i=i -> i- / _ r $
  - u=yu -> yu- / _ r $
  - è=e- -> e / _ l e $
  - i=i- -> i / _ l e $
  - a=a- -> a / _ l $
  - i=i- -> i / v _ l l e $
  # au and ou are written long in an open first syllable
  - a=o -> o- / $ O O O _ u C V
  - a=o -> o- / $ O O O _ u [cst] [hs] V
  - e=o -> o- / $ C _ a u C V
  - a=o -> o- / $ O O _ u [bdf] r
  - a=o -> o- / _ u $
  - o=u -> u- / $ O O _ u [lsvt] [ia] n $
  - e=o -> o- / $ C _ a u [bf] r
  # ti before a vowel is チ
  - t=t -> ch / _ i [eè]
  - t=t -> ch / _ h i [eè]
# Recent spellings leave out the lengths that French does not mark, and write ti as ティ.
variants:
  - .=o- -> o / _ [ut]
  - e=o- -> o / _ a u C V
  - y=i- -> i / _ $
  - t=ch -> t / _ [ih]
  - .=u- -> u / _ u [x$]
