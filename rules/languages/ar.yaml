# Arabic, romanised in the English, French or scholarly way.
name: Arabic
aliases: [العربية, عربي, ara, アラビア語]
names: {al: アル, el: エル, bin: ビン, ben: ベン, ibn: イブン, bint: ビント, abu: アブー|アブ, abd: アブド, ould: ウルド}

# K can stand alone between two vowels.
classes: {V: aeiouāīūâîûéèï, I: iīîï, K: bdfghjklmnqrstwyz}
letters: {
  ā: a-, ī: i-, ū: u-, â: a-, î: i-, û: u-, é: e, è: e, ï: i, ç: s,
  ḥ: h, ṣ: s, ḍ: d, ṭ: t, ẓ: z, š: sh, ġ: g, ǧ: j, ḫ: h, c: k, q: k,
  }
rules:
  # Consonants
  - kh -> h
  - gh -> g
  - th -> s
  - dh -> z
  - ph -> f
  - ch -> sh
  - dj -> j
  - c -> s / _ [eéi]
  - u -> 0 / g _ [ei]
  - .=s -> sh / _ I
  - .=s -> sh / _ h=0 I
  - s -> sh / _ e e
  - z -> j / _ I
  - z -> j / _ e e
  - w -> uw / [gkq] _
  - y -> i / _ [C$]
  - h -> 0 / [ae] _ $
  - j -> ju / _ [C$]
  # Doubled consonants
  - s -> Q / V _ s V
  - l -> Q / V _ l V
  - r -> Q / V _ r V
  - m -> N / _ m
  - y -> i / _ y
  - jj -> Qj
  # Vowels
  - aa -> a-
  - ee -> i-
  - ii -> i-
  - oo -> u-
  - ou -> u
  - ou -> w / [$V] _ [ai]
  - e -> 0 / [ai] n _ $
  # The last syllable of these patterns is long: Karim, Mahmoud, Sulayman, Nasri.
  - i -> i- / [Ch] _ [bdfklmnqrz] $
  - i -> i- / _ n e $
  - ou -> u- / _ [bdfklmnqrstz] $
  - u -> u- / C _ [bdnqr] $
  - a -> a- / [Cy] _ [lmnr] $
  - i -> i- / C _ $
  - y -> i- / C _ $
  - a -> a- / l l _ h $
# Newspapers leave length out.
variants:
  - .=a- -> a
  - .=i- -> i
  - .=u- -> u
  - '[lr]=Q -> 0'
