name: Croatian
aliases: [hrvatski, hrv, bosnian, bosanski, bs, bos, クロアチア語, ボスニア語]
passport: {đ: dj}

classes: {V: aeiou, C: bcčćdđfghjklmnprsštvzž, T: cčćfhkpsšt}
letters: {c: ts, č: ch, ć: ch, đ: j, j: y, š: sh, ž: j, w: v, y: i}
rules:
  # Pairs of letters
  - s -> sh / _ i
  - z -> j / _ i
  - s -> su / _ h
  - d [žjz] -> j
  - ch -> ch
  - sh -> sh / _ V
  - ž=j -> ju / _ [C$]
  - đ -> ju / _ C
  # j
  - j=y -> i / [bmprstvz] _ e
  - j=y -> 0 / [ln] _ i
  - j=y -> i / [ln] _ [C$]
  - r -> ri / _ j [aou]
  - t -> ti / _ j [aou]
  - s -> shi / _ j [aou]
  - z -> ji / _ j [aou]
  - j -> 0 / i _ [C$]
  # v loses its voice at the end and before a voiceless consonant.
  - v -> f / V _ [T$]
  # A double letter is said once.
  - l -> 0 / _ l
  - m -> N / _ m
  - r -> 0 / _ r
  - s -> 0 / _ s
  # -ić, also typed without its accent, and the č that goes with it
  - '[cčć] -> Qch / i _ $'
  - ch -> Qch / i _ $
  - c -> ch / _ i [cć] $
  - c -> ch / _ e v i c $
  - s -> sh / [aiou] _ e v i c $
variants:
  - .=Qch -> ch
  - j=y -> 0 / V _ e
  - v=f -> v
  - j=y -> 0 / i _ a $
