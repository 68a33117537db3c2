# Thai, in the Royal system or the Sanskrit-like spellings of passports.
name: Thai
aliases: [ไทย, ภาษาไทย, tha, タイ語]

classes: {V: aeiou, K: bcdfgjklmnpqstvwxz}
letters: {c: k, j: j, v: w, g: k, z: s}
rules:
  # h marks breath only.
  - h -> 0 / [kptbdg] _
  - h -> 0 / V _ [C$]
  - bh -> p
  - dh -> t
  - ch -> ch
  - ck -> k
  - sr -> s
  - s -> sh / _ i
  - s -> sh / _ e e
  - sri -> shi-
  - s -> 0 / _ s
  - l -> 0 / _ l
  - r -> 0 / _ r
  - m -> N / _ m
  - w -> uw / [kg] _
  - w -> uw / k h _
  - w -> w / n g _
  # ng is one nasal.
  - ng -> N / V _ [Cy$]
  - g -> g / n _ V
  - n -> 0 / $ _ g
  # A syllable can end only in a nasal or in k, p or t.
  - l -> N / V _ [K$]
  - l -> 0 / _ l
  - '[tdjs] -> Qt / V _ $'
  - '[tdc] h -> Qt / V _ $'
  - '[td] r -> Qt / V _ $'
  - '[kcg] -> Qk / V _ $'
  - '[pb] -> Qp / V _ $'
  - t -> Qt / V r _ $
  - '[dt] -> Q / V _ [cjkps]'
  - t -> Qto / V _ [dmnw]
  - ck -> Qk / V _ $
  - s -> 0 / [gk] _ $
  - '[dt] -> 0 / n _ $'
  # Vowels. An r before a consonant only lengthens.
  - r -> - / V _ [K$]
  - aa -> a-
  - ee -> i-
  - ii -> i-
  - oo -> u-
  - ae -> e-
  - oe -> u-
  - er -> u / _ K
  - er -> a- / _ $
  - ue -> u
  - eu -> u
  - ue -> u- / _ $
  - uea -> ua
  - y -> i / _ [C$]
  - y -> ay / [dt] _ V
  - y -> ay / t h _ V
  - n -> N / _ y a
  - m -> mu / _ y
  - m -> mu / r _
  - w -> o / a _ [C$]
  - a -> a- / C _ $
  - a -> a- / y _ $
  - o -> o- / [Cy] _ $
  - e -> e- / C _ [jdt] $
  - e -> e- / C _ p $
# Length is not written, and newspapers leave it out.
variants:
  - .=a- -> a
  - .=i- -> i
  - .=e- -> e
  - .=u- -> u
  - r=- -> 0
