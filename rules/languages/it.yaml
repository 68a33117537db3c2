name: Italian
aliases: [italiano, ita]
accents: '^[a-z]+[àèéìòù]$'
loans: '[jkwxy]|[stp]h'
leeway: [['-', ''], [v, b], ['Q(?=r)', ''], [w, u], [nye, nie], [rye, rie], ['ry(?=[ao])', ri], ['z(?=[aeo])', s], ['j(?=i)', sh]]

# Established spellings, model-labelled.
names: {
  maria: マリア, lucia: ルチア, sofia: ソフィア, mattia: マッティア, andrea: アンドレア, luca: ルカ, nicola: ニコラ,
  davide: ダヴィデ, stefano: ステファノ, giacomo: ジャコモ, angelo: アンジェロ, angela: アンジェラ, elena: エレナ,
  cesare: チェーザレ, paolo: パオロ, massimo: マッシモ, domenico: ドメニコ, monica: モニカ, jacopo: ヤコポ,
  alice: アリーチェ, daniele: ダニエーレ, elisa: エリーザ, michele: ミケーレ, simone: シモーネ,
  }

classes: {V: aeiouàèéìíòóù, C: bcdfghjklmnpqrstvwxz, E: eièéìí, I: iìí, S: lmnrstv}
letters: {à: a, è: e, é: e, ì: i, í: i, ò: o, ó: o, ù: u, c: k, h: 0, j: y, y: i, z: ts, w: v}
rules:
  - c -> ch / _ E
  - g -> j / _ E
  - s -> z / V _ V
  - s -> z / _ [bdglmnv]
  - z -> z / $ _
  - .=s -> sh / _ I
  - .=z -> j / _ I
  - b -> Q / _ b
  - c -> Q / _ [cq]
  - d -> Q / _ d
  - f -> Q / _ f
  - g -> Q / _ g
  - l -> Q / _ l
  - p -> Q / _ p
  - r -> Q / _ r
  - s -> Q / _ s
  - t -> Q / _ t
  - v -> Q / _ v
  - z -> Q / _ z
  - m -> N / _ m
  - sc -> sh / _ E
  - gn -> ny
  - gn -> ni / _ [eè]
  - i -> 0 / [cg] _ V
  - gli -> li
  - gli -> ly / _ [ao] $
  - sh -> sh
  - y -> y / [$V] _ V
  # The last syllable but one is stressed, and long if it is open.
  - a -> a- / _ [Sd] [aeio] $
  - e -> e- / _ S [aeio] $
  - i=i -> i- / C _ S [aeio] $
  - o -> o- / _ [mnrst] [aeio] $
  - u -> u- / C _ S [aeio] $
  - a -> a- / _ g h [ei] $
  - i=i -> i- / C _ g h [ei] $
  - i -> i- / u _ [gS] [aeio] $
# Double l and r are often written single.
variants:
  - l=Q -> 0
  - r=Q -> 0
