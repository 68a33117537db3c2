name: Polish
aliases: [polski, pol, ポーランド語]

classes:
  V: aąeęioóuy
  C: bcćdfghjklłmnńprsśtwzźż
  T: cćfhkpsśt  # voiceless
letters: {ą: oN, ę: eN, ó: u, y: i, c: ts, ć: ch, j: y, ł: w, ń: N, ś: sh, w: v, ź: j, ż: j}
rules:
  # A consonant loses its voice at the end and beside a voiceless one.
  - b -> p / _ [T$]
  - d -> t / _ [T$]
  - g -> k / _ [T$]
  - w -> f / _ [T$]
  - w -> f / T _
  - z -> s / _ [T$]
  - '[źż] -> sh / _ [T$]'
  # Soft consonants and pairs of letters
  - c -> ch / _ i
  - s -> sh / _ [iy]
  - z -> j / _ [iy]
  - ch -> h
  - cz -> ch
  - sz -> sh
  - rz -> j
  - rz -> sh / T _
  - rz -> sh / _ [T$]
  - t -> to / _ r z
  - s -> su / _ c h
  - d -> 0 / [nę] _ r z
  - ż=j -> ju / _ C
  - ś -> shi / _ [C$]
  - dz -> z
  - dz -> ts / _ [T$]
  - dz -> j / _ [iy]
  - d [źż] -> j
  - d [źż] -> ch / _ [T$]
  # i before a vowel only softens the consonant.
  - i -> 0 / [csz] _ V
  - d -> do / _ s
  - i -> y / [bgkmnp] _ [aąoóu]
  - i -> y / [bgkmnp] _ [eę]
  - i -> i / _ u s z $
  - i -> i / [bm] _ a n $
  - j -> i / C _ V
  - s -> shi / V _ n i e
  # ł, double letters and nasal vowels
  - k -> ku / _ ł
  - g -> gu / _ ł
  - ł -> 0 / C _ [C$]
  - ł -> 0 / [uó] _ [C$]
  - l -> 0 / _ l
  - m -> N / _ m
  - ą -> o / _ [łl]
  - ę -> e / _ [łl$]
  - ł -> 0 / _ ł
  - s -> 0 / _ s
  - ń -> ni / _ $
  # -sław typed without its stroke
  - l -> w / s _ a w
variants:
  - i -> i- / [cs] k _ $
  - ż=ju -> ji
  - c=ch -> Qch / i _ z $
  - c=ch -> chu / _ z C
  - i=y -> i / _ [eę]
