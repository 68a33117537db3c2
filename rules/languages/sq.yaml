name: Albanian
aliases: [shqip, sqi, alb, アルバニア語]

classes: {V: aeëiouy, C: bcçdfghjklmnpqrstvxz}
letters: {ë: a, ç: ch, c: ts, j: y, q: ch, x: z, y: yu, w: v}
rules:
  - ch -> ch
  - gj -> j
  - xh -> j
  - zh -> j
  - zh -> ju / _ [C$]
  - th -> s
  - dh -> z
  - l -> 0 / _ l
  - r -> 0 / _ r
  - .=s -> sh / _ i
  - .=z -> j / _ i
  - j -> i / C _ e
  - j -> 0 / g _
  - j -> iy / [dt] _ [aou]
  - ë -> u / _ $
  - y -> u / j _
  - y -> i / V _
  - m -> mu / $ _ C
variants:
  - ë -> e
  - dh -> d
  - th -> t
