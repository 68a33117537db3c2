name: Lithuanian
aliases: [lietuvių, lit, リトアニア語]

classes: {V: aąeęėiįyouųū, C: bcčdfghjklmnprsštvzž, I: iįy, B: aąouųū}
letters: {ą: a, č: ch, ę: e, ė: e, į: i-, š: sh, ų: u-, ū: u-, ž: j, y: i, c: ts, j: y, w: v}
rules:
  - ch -> h
  - dž -> j
  - dz -> z
  - ž=j -> ju / _ [C$]
  - č -> chu / _ C
  - v -> f / _ [kst]
  - ds -> z
  - š -> shu / _ j
  - s -> sh / _ I
  - z=z -> j / _ I
  - l -> 0 / _ l
  - c -> ch / v i _ i
  # Before a back vowel, i only softens the consonant.
  - i -> y / [bčgklmnprsšvzž] _ [ouųū]
  - i -> y / [čšž] _ B
  - i -> y / [bgklmnprsvz] _ a u
  - i -> y / v i c _ u
  - j -> 0 / i _ a $
variants:
  - ė -> e-
  - y -> i-
  - ū -> u
  - i=y -> i / [bgklmnprsvz] _
