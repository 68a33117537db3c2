# Tamil and its southern neighbours, romanised.
name: Tamil
aliases: [தமிழ், tam, タミル語]

classes: {V: aeiouāīūēō}
letters: {ā: a-, ī: i-, ū: u-, ē: e-, ō: o-, c: k}
rules:
  # th and dh are dental stops, and zh is a kind of l.
  - h -> 0 / [bdgjkpt] _
  - zh -> l
  - ch -> ch
  - c -> Q / _ c
  - thth -> Qt
  - h -> 0 / V _ $
  - s -> sh / _ [iī]
  - s -> sh / _ e e
  - x -> ksh
  - l -> Q / _ l
  - r -> 0 / _ r
  - m -> N / _ m
  - y -> i / _ [C$]
  - y -> iy / [dtv] _ V
  - y -> iy / [dt] h _ V
  # Vowels
  - aa -> a-
  - ee -> i-
  - oo -> u-
  - o [uw] -> au
  # Endings with a long vowel
  - e=e -> e- / _ s h $
  - a -> a- / r _ [jm] $
  - a -> a- / u m _ r $
  - a -> a- / [sw] _ m [iy] $
  - a -> a- / n _ t h a n $
variants:
  - .=a- -> a
  - .=e- -> e
  - l=Q -> 0
