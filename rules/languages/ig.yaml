# Tone marks are dropped before the rules run.
name: Igbo
aliases: [ibo, asụsụ igbo, イボ語]

classes: {V: aeiouịọụ}
letters: {ị: i, ọ: o, ụ: u, ṅ: n, c: k}
rules:
  - ch -> ch
  - gh -> g
  - ph -> f
  - s -> sh / _ [iị]
  - z -> j / _ [iị]
  - w -> uw / [gk] _
  - w -> 0 / [gk] _ [uụ]
  - y -> i / _ [C$]
  # English spellings add a silent h or r to a last vowel.
  - h -> 0 / V _ [C$]
  - r -> - / [oọ] _ [C$]
  - l -> 0 / _ l
  # A nasal before a consonant is a syllable of its own.
  - m -> N / V _ m
  - n -> N / V _ w u
  - m -> mu / $ _ C
  - m -> 0 / $ _ m
  - n -> 0 / $ _ n
# gb and kp are single sounds, close to b and p.
variants:
  - gb -> b
  - kp -> p
  - r=- -> r
