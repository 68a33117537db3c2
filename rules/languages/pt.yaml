name: Portuguese
aliases: [português, portugues, brazilian, por]
clear: ['ão$|ães$|ões$|ção']
accents: '^(?=.*[áâéêíóôúç])[a-záâéêíóôúç]+$(?<=[aeiouáéêôslrmz])'
loans: '[kwy]|sh'
leeway: [['[-Q]', ''], [v, b], ['ji', di], ['chi', ti], ['shu', su], ['zu$', su], ['w', u], [nye, nie], [rye, rie], [ou, o]]

# Established spellings, model-labelled.
names: {
  maria: マリア, david: ダヴィド|ダヴィ, davi: ダヴィ, ronaldo: ロナウド, silva: シルヴァ|シウヴァ, matheus: マテウス,
  arthur: アルトゥール, heitor: エイトール, vitor: ヴィトール, victor: ヴィトール|ヴィクトル, alex: アレックス,
  alexandre: アレシャンドレ, neymar: ネイマール, raul: ラウル, gonçalves: ゴンサルヴェス,
  josé: ジョゼ, jose: ジョゼ, jorge: ジョルジェ, giovanna: ジョヴァンナ,
  magalhães: マガリャンイス|マガリャエンス,
  }

classes: {V: aeiouyáàâãéêíóôõúü, C: bcçdfghjklmnpqrstvwxz, E: eiyéêí, I: iyí}
letters: {
  á: a, à: a, â: a, ã: aN, é: e, ê: e, í: i, ó: o, ô: o, õ: oN, ú: u, ü: u,
  ç: s, c: k, h: 0, y: i, x: sh,
  }
rules:
  - b -> 0 / _ b
  - c -> 0 / _ [cçkq]
  - f -> 0 / _ f
  - l -> 0 / _ l
  - m -> 0 / _ m
  - n -> 0 / _ n
  - p -> 0 / _ p
  - r -> 0 / _ r
  - t -> 0 / _ t
  - s -> z / V _ V
  - s -> 0 / _ [sç]
  - s -> 0 / _ c E
  - c -> s / _ E
  - z -> s / _ $
  - .=s -> sh / _ I
  - .=z -> j / _ I
  - ch -> sh
  - ch -> k / _ r
  - tch -> ch
  - sh -> sh
  - ph -> f
  - g -> j / _ E
  - u -> 0 / [gq] _ E
  - lh -> ly
  - nh -> ny
  - lh -> li / _ [eé]
  - nh -> ni / _ [eé]
  - a=a -> a- / _ [ln] h [ao] $
  - e=e -> e- / _ [ln] h [ao] $
  - i=i -> i- / _ [ln] h [ao] $
  - o=o -> o- / _ [ln] h [ao] $
  - u=u -> u- / _ [ln] h [ao] $
  - y -> y / [$V] _ V
  - x -> ks / _ $
  - m -> N / _ [$C]
  - m -> 0 / _ m
  - ão -> aN
  - ãe -> aeN
  - õe -> oiN
# Brazil says a closing l as u.
variants:
  - l=l -> u / [aeiáéí] _ [$bcçdfgmnpqrstvz]
