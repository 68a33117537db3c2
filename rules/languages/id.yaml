# Indonesian and Malay, with the Dutch-era spellings that many names keep.
name: Indonesian
aliases: [bahasa indonesia, bahasa melayu, malay, malaysian, javanese, ms, ind, msa, may, インドネシア語, マレー語]

classes: {V: aeiouéèê}
letters: {é: e, è: e, ê: u, c: ch, q: k}
rules:
  # Old spellings
  - oe -> u
  - dj -> j
  - tj -> ch
  - sj -> sh
  - ie -> i / _ $
  # c is hard in borrowed names, and ch is the Arabic kh.
  - c -> k / _ [C$]
  - ch -> h
  - ch -> k / _ r
  - ch -> ch / _ a n
  - ck -> k
  - kh -> h
  - ph -> f
  - h -> 0 / [bdgt] _
  - h -> 0 / $ r _
  - d -> 0 / _ z
  - sy -> sh / _ V
  - s -> sh / _ i
  - s -> sh / _ y $
  - z -> j / _ i
  - y -> i / _ [C$]
  - y -> iy / [dt] _ V
  - r -> ru / u _ y
  - y -> iy / l _ V
  - w -> uw / [gk] _
  # ng is one nasal, and ngg is that nasal before g.
  - ng -> N / _ [C$]
  - l -> 0 / _ l
  - r -> 0 / _ r
  - f -> 0 / _ f
  - m -> N / _ m
  - n -> 0 / _ n [iy] $
  - d -> 0 / _ d y
  # A last h is silent, and a last stop is cut short.
  - h -> 0 / V _ $
  - t -> Qt / V _ $
  - k -> Qk / V _ $
  - p -> Qp / V _ $
# The e of a first syllable is often a schwa, and v is said as f.
variants:
  - e -> u / $ C _ C
  - v -> f
  - t=Qt -> t
  - k=Qk -> k
