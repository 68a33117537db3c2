# Hindi and its northern neighbours, romanised. Usual spellings do not show a long a, i or u.
name: Hindi
aliases: [हिन्दी, हिंदी, hin, ヒンディー語, ヒンディ語]

classes: {V: aeiouāīūēō, I: iī}
letters: {ā: a-, ī: i-, ū: u-, ē: e-, ō: o-, ṛ: ri, ś: sh, ṣ: sh, ṭ: t, ḍ: d, ṇ: n, ñ: n, ṅ: n, ṃ: N, ḥ: 0, c: k, q: k}
rules:
  # h after a stop marks breath only.
  - h -> 0 / [bdgjkptṭḍ] _
  - ch -> ch
  - chh -> ch
  - c -> Q / _ c
  - ck -> Qk
  - h -> 0 / V _ $
  - h -> - / V _ C
  - ngh -> N / _ $
  - s -> sh / _ I
  - s -> sh / _ e e
  - z -> j / _ I
  - x -> ksh
  - w -> uw / [gk] _
  - l -> Q / _ l
  - r -> 0 / _ r
  - f -> 0 / _ f
  - m -> N / _ m
  - y -> i / _ [C$]
  - y -> iy / [drtv] _ V
  - y -> iy / [dt] h _ V
  # Vowels
  - aa -> a-
  - ee -> i-
  - oo -> u-
  - ou -> au
  - er -> a / _ j e e
  - ey -> e- / _ $
  # Endings with a long vowel
  - a=a -> a- / r _ [jm] $
  - a -> a- / $ r _ [jm] C
  - a -> a- / w _ r $
  - o=o -> o- / _ d $
  - ore -> o-r / _ $
  - u -> u- / p _ r $
  - i -> i- / _ [rv] $
  - a -> a- / [lp] _ l $
  - a -> a- / n _ t h $
  - a -> a- / k _ n t $
  - a -> a- / k _ s h $
  - a -> a- / d _ s $
  - a -> a- / s h _ h $
  - a -> a- / w _ l $
  - a -> a- / u m _ r
  - t -> Qt / [aiu] _ $
  - t -> Qt / e e _ $
# Scholars write every e and o long, and most last vowels.
variants:
  - e=e -> e- / _ [C$]
  - o=o -> o- / _ [C$]
  - a=a -> a- / _ $
  - i=i -> i- / C _ $
