# Reads an English respelling such as shi-VAWN. It has the form of a language file.
# ' stands between syllables, and {stress} marks the letters of a stressed one.
name: English respelling

# A respelling cannot show which kana a weak last vowel takes (MY-kul), so the dictionary may say.
leeway: [['(?<=.[^aeiou])[aeiou](?=(?:N|[rms]u)$)', ə]]

# A regular expression for words that describe a sound and do not spell it, as in "rhymes with
# Sean". Such a text is refused.
description: '(?i)\b(?:rhymes|like|as in) '

classes:
  V: aeiouə
  C: bcdfghjklmnpqrstvwxz
  E: "'$"  # the end of a syllable
letters: {ə: a, u: a, c: k, q: k}
rules:
  # Consonants
  - c -> s / _ [eiy]
  - ch -> ch
  - tch -> ch
  - sh -> sh
  - zh -> j
  - th -> s
  - dh -> z
  - kh -> h
  - gh -> g
  - ph -> f
  - wh -> w
  - dg -> j
  - qu -> kw
  - b -> 0 / _ b
  - c -> 0 / _ k
  - d -> 0 / _ d
  - f -> 0 / _ f
  - g -> 0 / _ g
  - k -> 0 / _ k
  - l -> 0 / _ l
  - l -> 0 / _ ' l
  - m -> 0 / _ m
  - m -> 0 / _ ' m
  - n -> 0 / _ n
  - n -> 0 / _ ' n
  - p -> 0 / _ p
  - r -> 0 / _ r
  - s -> 0 / _ s
  - s -> 0 / _ ' s
  - t -> 0 / _ t
  - t -> 0 / _ ' t
  - z -> 0 / _ z
  - ng -> N / _ ' [gk]
  - h -> 0 / V _
  - s -> su / _ ' h
  - t -> to / _ ' [sy]
  - n -> ni / _ ' y e
  - n -> ni / _ ' y{weak} u l $
  - y -> 0 / n ' _ e
  - y -> i / n _ e l
  - dz -> z
  - g -> gu / _ w
  # Short vowels
  - a -> ya / [kgc] _ [bcdfgklmnpstvxz]
  - u -> u / [Cy] _ l $
  - uh -> u / C _ l $
  - u -> o / [dt] _ l $
  - uh -> o / [dt] _ l $
  - u{stress} -> a
  - uu -> u
  - y -> i / C _ C
  - u{weak} -> e / [ho] ' _ l $
  - u{weak} -> 0 / y ' _ l $
  - y{weak} u -> e / n=ni ' _ l $
  # Long vowels
  - a{stress} h -> a-
  - aa -> a-
  - aw -> o-
  - au -> o-
  - ay -> ei
  - ai -> ei
  - ai -> ai / _ E
  - ey -> ei
  - ee -> i-
  - ea -> i-
  - e{weak} e -> i / _ '
  - ie -> ai
  - y -> ai / C _ E
  - y{weak} -> i- / C _ $
  - y{stress} -> ai / C _ C
  - ye -> ai / C _ E
  - eye -> ai
  - igh -> ai
  - uy -> ai
  - ahy -> ai
  - oh -> o-
  - o{weak} h -> o / _ '
  - o{weak} h -> o / [Vhy] ' _ $
  - o{stress} -> o- / _ r ' V
  - i{stress} -> ai / $ _ '
  - oa -> o-
  - oe -> o-
  - o{stress} -> o- / _ E
  - oo -> u-
  - o{weak} o -> u / _ '
  - ew -> yu-
  - ue -> u-
  - ow -> au
  - ou -> au
  - oy -> oi
  # A silent e makes the vowel long: KATE, MIKE.
  - a -> ei / _ C e E
  - e=e -> i- / _ C e E
  - i=i -> ai / _ C e E
  - y -> ai / C _ C e E
  - o=o -> o- / _ C e E
  - u=a -> u- / _ C e E
  - e -> 0 / [Vy] C _ E
  # r colours the vowel before it, unless the next syllable starts with a vowel.
  - r -> 0 / [Vhwy] _ [CE]
  - r -> r / [Vhwy] _ ' V
  - '[eiuə] -> a- / [CEy] _ r=0'
  - a=a -> a- / _ r=0
  - a=ya -> a- / _ r
  - a=a -> a- / _ h r=0
  - uh -> a- / _ r=0
  - o=o -> o- / _ r=0
  - ee -> ia / _ r=0
  - ee -> ia- / _ r=0 ' C
  - ea -> ia / _ r=0
  - ai -> ea / _ r
  - eh -> ea / _ r=0
  - oo -> ua / _ r=0
  - ah -> a- / _ r=0
  - r -> 0 / _ r
  - e=a- -> e / _ r r
  - a=a- -> a / _ r r
  - i=a- -> i / _ r r
  - o=o- -> o / _ r r
  - r=0 -> r / r _
  # A stop after a short vowel ends the word with a small ッ.
  - '[kp]=k -> Qk / [CEy] V _ $'
  - c k -> Qk / [CEy] V _ $
  - p -> Qp / [CEy] V _ $
  - t -> Qt / [CEy] V _ $
  - t t -> Qt / [CEy] V _ $
  - d -> Qd / [CEy] V _ $
  - g -> Qg / [CEy] V _ $
  - x -> Qks / [CEy] V _ $
  - k -> Qk / [CEy] V _ s $
  - t -> Qt / [CEy] V _ s $
  - sh -> Qsh / [CEy] V _ $
  - ch -> Qch / [CEy] V _ $
  - tch -> Qch / [CEy] V _ $
  - k{stress} -> Qk / [CEy] V _ ' e e $
  - p{stress} -> Qp / [CEy] V _ ' e e $
  # Japanese has no "si" or "zi" in names.
  - .=s -> sh / _ .=i
  - .=s -> sh / _ .=i-
  - .=s -> sh / _ .=ia
  - .=s -> sh / _ .=ia-
  - .=z -> j / _ .=i
  - .=z -> j / _ .=i-
  - .=s -> sh / _ [h'] .=i
  - .=s -> sh / _ [h'] .=i-
  - .=z -> j / _ [h'] .=i
  - .=z -> j / _ [h'] .=i-
# Long vowels are often written short, and OO may be that of "book".
variants:
  - a=a- h -> a
  - e=i- e -> i / _ $
  - e=i- e -> i / _ ' V
  - e=i- e -> i / _ ' C [auə]
  - oo -> uQ / _ k $
