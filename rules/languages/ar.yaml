# Arabic, romanised in the English, French or scholarly way.
name: Arabic
aliases: [العربية, عربي, ara, アラビア語]
names: {al: アル, el: エル, bin: ビン, ben: ベン, ibn: イブン, bint: ビント, abu: アブー|アブ, abd: アブド, ould: ウルド}

classes: {V: aeiouāīūâîûéèï, I: iīîï}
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
  - tch -> ch
  - e -> 0 / c h _ $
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
  - h -> ha / a _ r
  # Doubled consonants
  - s -> Q / V _ s V
  - s -> 0 / _ s $
  - s -> 0 / _ s [ae] [iy] n
  - z -> Q / _ z
  - l -> 0 / _ l
  - l -> Q / _ l a h $
  - r -> 0 / _ r
  - m -> N / _ m
  - y -> i / _ y
  - y -> - / i _ y
  - jj -> Qj
  # Vowels
  - aa -> a-
  - ee -> i-
  - ii -> i-
  - oo -> u-
  - ou -> u
  - ou -> w / [$V] _ [ai]
  - e -> 0 / [ai] n _ $
  # Endings with a long vowel
  - ou -> u- / _ [bdfklmnqrstz] $
  - ou -> u- / _ c h e $
  - i -> i- / _ n e $
  - i -> i- / d d _ n $
  - a -> a- / l l _ h $
# Usual spellings hide length, and newspapers leave it out. Scholars write it: Karīm, Sulaymān, Nasrī.
variants:
  - i=i -> i- / [Ch] _ [bdfklmnqrz] $
  - u=u -> u- / C _ [bdnqr] $
  - a=a -> a- / [Cy] _ [lmn] $
  - a=a -> a- / _ [nw] [iy] $
  - '[iy]=i -> i- / C _ $'
  - l -> Q / V _ l V
  - r -> Q / V _ r V
