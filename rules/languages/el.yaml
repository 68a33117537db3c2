# Modern Greek, in its own letters or romanised.
name: Greek
aliases: [ελληνικά, ellinika, ell, gre, gr, ギリシャ語, ギリシア語]

classes:
  A: αάεέηήιίϊΐοόυύϋΰωώ
  I: ηήιίϊΐυύ
  T: θκξπσςτφχψ  # voiceless
letters: {
  α: a, ά: a, β: v, γ: g, δ: d, ε: e, έ: e, ζ: z, η: i, ή: i, θ: t, ι: i, ί: i, ϊ: i, ΐ: i, κ: k, λ: l,
  μ: m, ν: n, ξ: ks, ο: o, ό: o, π: p, ρ: r, σ: s, ς: s, τ: t, υ: i, ύ: i, ϋ: i, ΰ: i, φ: f, χ: h, ψ: ps,
  ω: o, ώ: o, y: i, c: k,
  }
rules:
  # Pairs of vowels
  - α [ιί] -> e
  - '[εου] [ιί] -> i'
  - ο [υύ] -> u
  - '[υύ] -> v / [αεη] _'
  - '[υύ] -> f / [αεη] _ [T$]'
  # A double letter is said once.
  - β -> 0 / _ β
  - κ -> 0 / _ κ
  - λ -> 0 / _ λ
  - μ -> 0 / _ μ
  - ν -> 0 / _ ν
  - π -> 0 / _ π
  - ρ -> 0 / _ ρ
  - σ -> 0 / _ σ
  - τ -> 0 / _ τ
  # Pairs of consonants
  - σ -> su / _ χ
  - σ -> z / _ [βγδμ]
  - μπ -> Nb
  - μπ -> b / $ _
  - ντ -> d / $ _
  - γ [γκ] -> Ng
  - γκ -> g / $ _
  - γ -> N / _ [χξ]
  - γ ι -> y / _ [αάόώ]
  - γ ι -> y / $ _ [οω]
  - τζ -> z
  - χ -> hi / [εέηήιί] _ [T$]
  - χ -> k / _ ρ
  - .=s -> sh / _ I
  - .=s -> sh / _ [εο]=i
  - .=z -> j / _ I
  - τσ -> ts
  - τ=z -> j / _ ζ I
  - ξ -> ksh / _ I
  - ψ -> psh / _ I
  # Romanised
  - ai -> e / _ [knrt]
  - ei -> i
  - oi -> i / [$C] _ [kn]
  - ou -> u
  - u -> v / [ae] _
  - u -> f / [ae] _ [kpstfcx]
  - k -> 0 / _ k
  - l -> 0 / _ l
  - m -> 0 / _ m
  - n -> 0 / _ n
  - p -> 0 / _ p
  - r -> 0 / _ r
  - s -> 0 / _ s
  - t -> 0 / _ t
  - th -> t
  - ph -> f
  - ch -> h
  - ch -> k / _ r
  - s -> su / _ [ck] h
  - kh -> h
  - dh -> d
  - gg -> Ng
  - gk -> g
  - tz -> z
  - gi -> y / $ _ [ao]
  - yi -> y / $ _ [ao]
  - y -> y / [$V] _ [aou]
  - gi -> y / _ a n n
  - mp -> b / $ _
  - nt -> d / $ _
  - .=s -> sh / _ [iy]
  - .=z -> j / _ [iy]
  - .=z -> j / _ [eo]=i
  - .=s -> sh / _ [eo]=i
  - ts -> ts
  - t=z -> ts / . _ z
  - t -> j / _ z i
  - x -> ksh / _ [iy]
# θ is said as in "thin", and χρ with a breath.
variants:
  - θ -> s
  - θ -> sh / _ I
  - th -> s
  - th -> sh / _ [iy]
  - χ=k -> h
