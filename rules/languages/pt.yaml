name: Portuguese
aliases: [português, portugues, brazilian, por, ポルトガル語]
surnames: two
names: {da: ダ, das: ダス, de: デ, do: ド, dos: ドス, e: エ}

classes: {V: aeiouyáàâãéêíóôõúü, C: bcçdfghjklmnpqrstvwxz, E: eiyéêí, I: iyí}
letters: {
  á: a, à: a, â: a, ã: aN, é: e, ê: e, í: i, ó: o, ô: o, õ: oN, ú: u, ü: u,
  ç: s, c: k, h: 0, y: i, x: sh,
  }
rules:
  # A double letter is said once.
  - b -> 0 / _ b
  - c -> 0 / _ [cçkq]
  - f -> 0 / _ f
  - l -> 0 / _ l
  - m -> 0 / _ m
  - n -> 0 / _ n
  - p -> 0 / _ p
  - r -> 0 / _ r
  - t -> 0 / _ t
  # s, c and g depend on the vowels beside them.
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
  # lh and nh are palatal, and the stressed vowel before them is written long.
  - lh -> ly
  - nh -> ny
  - a=a -> a- / _ [ln] h [ao] $
  - e=e -> e- / _ [ln] h [ao] $
  - i=i -> i- / _ [ln] h [ao] $
  - o=o -> o- / _ [ln] h [ao] $
  - u=u -> u- / _ [ln] h [ao] $
  - y -> y / [$V] _ V
  - x -> ks / _ $
  - i -> i- / _ n h o s $
  # So is the vowel before a last r.
  - a -> a- / _ r $
  - i -> i- / _ r $
  - o -> o- / _ r $
  # Nasal vowels
  - m -> N / _ [$C]
  - m -> 0 / _ m
  - ão -> aN
  - ãe -> aeN
  - õe -> oN
  - e -> i / õ _
  - ao -> aN / _ $
  - ã -> a / _ [mn]
# Brazil says a closing l as u.
variants:
  - l=l -> u / [aeiáéí] _ [$bcçdfgmnpqrstvz]
