name: Slovene
aliases: [slovenian, slovenščina, slv, スロベニア語, スロヴェニア語]

classes: {V: aeiou, C: bcčćdđfghjklmnprsštvzž}
letters: {č: ch, ć: ch, đ: j, š: sh, ž: j, c: ts, j: y, w: v, y: i}
rules:
  - ch -> h
  - ck -> k
  - dž -> j
  - ž=j -> ju / _ [C$]
  - s -> sh / _ i
  - z -> j / _ i
  - l -> 0 / _ l
  - j -> 0 / i _ a $
  - j -> 0 / [ln] _ [C$]
  - j -> i / [bdlmprtv] _ e
  - j -> iy / [dt] _ [aou]
  # A v that closes its syllable is a w.
  - v -> u / V _ [bcčdgkmnsštzž$]
  # A last č or c is cut short, and -ic is mostly -ič typed without its accent.
  - '[čć] -> Qch / V _ $'
  - c -> Qch / i _ $
  - č -> chu / _ C
variants:
  - v=u -> f
  - .=Qch -> ch
