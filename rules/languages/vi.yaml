# Northern sounds, as Japanese newspapers write them. Tone marks are dropped before the rules run.
name: Vietnamese
aliases: [tiếng việt, vie, vn, ベトナム語]
order: family-first
called: last  # Nguyễn Văn An is called An.
fits: |
  (?: (?>ngh|ng|nh|ch|gh|gi(?=[aăâeêoôơuư])|kh|ph|qu|th|tr|dz|[bcdđghklmnprstvx])?
      (?>uyê|uye|oai|oay|uây|ươi|uoi|uôi|ươu|iêu|ieu|yêu|[iy][êea]|[uư][ôơoa]|o[aăe]|u[âêeyi]|a[iouy]|â[uy]|eo|[êeiưu]u|[oôơư]i|[aăâeêioôơuưy])
      (?>ng|nh|ch|[cmnpt])? (?:'|$) )++

classes: {V: aăâeêioôơuưy, C: bcdđghklmnpqrstvxz}
letters: {ă: a, â: a, ê: e, ô: o, ơ: o, ư: u, y: i, đ: d, d: z, c: k, x: s, r: z}
rules:
  - ch -> ch
  - tr -> ch
  - th -> t
  - ph -> f
  - kh -> k
  - gh -> g
  - dz -> z
  - g -> z / [$'] _ i
  - i -> 0 / [$'] g _ V
  - ng -> g
  - ngh -> g
  - nh -> ny
  - nh -> n / _ i
  - ng -> N / V _
  - nh -> N / V _
  - nh -> iN / a _
  - n -> N / V _ [$']
  - y -> 0 / u _ [eê]
  - y -> 0 / _ [eê]
  - y -> i / $ _ [eê]
  - c -> Qk / V _
  - ch -> Qk / V _
  - p -> Qp / V _
  - t -> Qt / V _
  - .=s -> sh / _ [iy]
  - .=z -> j / _ i=i
  - .=z -> j / _ y
  # A vowel that ends its syllable alone is long.
  - a -> a- / C _ [$']
  - "[eê] -> e- / C _ [$']"
  - "[iy] -> i- / C _ [$']"
  - "[oôơ] -> o- / C _ [$']"
  - "[uư] -> u- / C _ [$']"
# Southern sounds.
variants:
  - nh -> N / a _
  - d=z -> y / _ [aăâoôơuư]
  - r -> r / [$'] _
