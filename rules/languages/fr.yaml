name: French
aliases: [français, francais, fra, fre]
clear: ['œ', '^jean-(?:[bcflmnpy]|ja|ren)', '^marie-(?:c|f|h|j|l|n|p|t)']
accents: '^[a-zàâéèêëîïôûç]+$'
loans: '[kw]|sh|ee|oo|^ng'
leeway: [['[-Q]', ''], [v, b], ['(?<=[^aeiou])wa', owa], [oa, owa], [nyu, nu], ['ye', ie], ['(?<=i)y', '']]

# Established spellings, model-labelled.
names: {
  de: ド, le: ル, des: デ, les: レ, jean: ジャン, jeanne: ジャンヌ, michel: ミシェル, michael: ミカエル, michaël: ミカエル,
  david: ダヴィッド, adam: アダン, agnès: アニエス, inès: イネス, anaïs: アナイス, maëlys: マエリス, yves: イヴ,
  lucas: リュカ, mathis: マティス, alexis: アレクシ, francis: フランシス, régis: レジス, emma: エマ, anna: アンナ,
  emmanuel: エマニュエル, emmanuelle: エマニュエル, gilles: ジル, mille: ミル, achille: アシル, cyrille: シリル,
  alfred: アルフレッド, olivier: オリヴィエ, esther: エステル, marc: マルク, blanc: ブラン, leblanc: ルブラン,
  lefebvre: ルフェーヴル, lefèvre: ルフェーヴル, leroy: ルロワ, meyer: メイエール, muller: ミュレール,
  mathieu: マチュー|マティウ, matthieu: マチュー|マティウ, arthur: アルチュール|アルテュール, hugo: ユゴー|ユーゴ,
  rené: ルネ, zoé: ゾエ, eden: エデン, ethan: エタン, liam: リアム, noah: ノア, raphaël: ラファエル, louis: ルイ, louise: ルイーズ,
  françois: フランソワ, françoise: フランソワーズ, charles: シャルル, thomas: トマ,
  martin: マルタン, robert: ロベール, richard: リシャール, bernard: ベルナール, vincent: ヴァンサン,
  nicolas: ニコラ, anne: アンヌ, claire: クレール, catherine: カトリーヌ, caroline: カロリーヌ,
  kevin: ケヴィン, william: ウィリアム, baptiste: バティスト, sébastien: セバスチャン|セバスティアン,
  chevalier: シュヴァリエ,
  }

classes:
  V: aeiouyàâäéèêëîïôöùûüÿœæ
  C: bcçdfghjklmnpqrstvwxz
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
  - s -> 0 / [eio] _ [nml] V
  - t -> s / a _ i e n
  - .=s -> sh / _ I
  - .=z -> j / _ I
  - t [sz] -> ts / _ V
  - x -> ksh / V _ I
  - x -> gz / $ _
  # Vowels
  - e -> u / $ C _ [bcdfglmnpqrstv] V
  - e -> u / c h _ [mnrtv] V
  - e -> o / $ [dt] _ [bcfglmnpqrsv] V
  - e -> u / V C _ [lmnrv] V
  - e -> u / V C C _ [lmnrv] V
  - e -> 0 / V [dt] _ [lmnrv] V
  - e -> 0 / V C [dt] _ [lmnrv] V
  - e -> 0 / V t h _ [lmnrv] V
  - e -> 0 / g _ [aoâ]
  - e -> 0 / j _ a
  - ai -> e
  - aî -> e
  - ay -> e
  - ei -> e
  - ey -> e
  - y -> y / [ae] _ V
  - y -> y / $ _ [aou]
  - au -> o
  - eau -> o
  - eu -> u
  - œu -> u
  - oeu -> u
  - ou -> u
  - ou -> u- / $ C _ [x$]
  - oi -> owa
  - oî -> owa
  - oy -> owa
  - oy -> oway / _ V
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
  - s=j -> z / _ [iy]=a
  - oi -> owa / _ n
  - m -> N / _ K
  # The l of ill is a glide
  - ll -> y / i _ V
  - ll -> l / $ v i _
  - ll -> l / v i _ e $
  - ai -> ai / _ l l
  - ei -> ei / _ l l
  - ail -> aiyu / _ $
  - eil -> eiyu / _ $
  # Endings
  - e -> u / [Cu] _ $
  - es -> u / . [Cu] _ $
  - e -> 0 / [dtiéy] _ $
  - e -> 0 / t h _ $
  - e -> 0 / .=yu _ $
  - es -> 0 / . [dti] _ $
  - i -> i- / _ e $
  - '[dpstxz] -> 0 / [Vnrl] _ $'
  - '[dt] -> 0 / [Vnrl] _ s $'
  - s -> 0 / C _ $
  - l -> 0 / u _ [dt] $
  - er -> e / . . _ $
  - c -> 0 / n _ $
  - g -> 0 / [nr] _ $
  - c -> Qk / V _ $
  - tte -> Qt / _ $
  - ppe -> Qp / _ $
  - ck -> Qk / _ $
  - c -> Q / _ q u e [s$]
  - q -> Qk / i _ u e $
  - che -> Qshu / V _ $
  - nne -> Nnu / [ae] _ $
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
  - o=u -> u- / _ u [rl] [$dt]
  - e=u -> u- / _ u [r] $
  - e=e -> e- / _ i n e $
  - a=e -> e- / _ i [rn] e $
  - a=o -> o- / _ u [lmd] [e$]
  - e=o -> o- / _ a u [x$]
  - a=o -> o- / _ u [ltd] [t$]
  - a=o -> o- / _ u x $
  - '[eo]=u -> u- / _ u x $'
  - ieu -> yu- / [dlmnr] _ [x$]
  - u=yu -> yu- / _ [Ln] e $
