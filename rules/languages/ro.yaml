name: Romanian
aliases: [română, romana, ron, rum, moldovan, ルーマニア語]

classes: {V: aăâeiîou, C: bcdfghjklmnpqrsșştțţvwxz, E: ei}
letters: {ă: a, â: u, î: u, ș: sh, ş: sh, ț: ts, ţ: ts, c: k, w: v, y: i}
rules:
  # c and g are soft before e and i, which are silent before another vowel; h keeps them hard.
  - c -> ch / _ E
  - g -> j / _ E
  - h -> 0 / [cgt] _
  - e -> 0 / [cg] _ a
  - i -> 0 / [cg] _ [ou]
  - i -> 0 / [cg] _ a [Cu]
  - i -> i / [cg] _ a n $
  - c -> Qch / v i _ i $
  # i glides into a vowel.
  - '[iy] -> y / $ _ [aou]'
  - '[iy] -> y / [aăâeou] _ [aou]'
  - i -> y / [bhlnr] _ u $
  - i -> i / [lr] _ u $
  - ii -> i / _ $
  # Other consonants
  - s -> sh / _ i
  - z -> j / _ i
  - x -> ksh / _ i
  - j -> ju / _ [C$]
  - tz -> ts
  - sh -> sh
  - sch -> sk
  - ph -> f
  - l -> 0 / _ l
  - m -> N / _ m
  - r -> 0 / _ r
  - s -> 0 / _ s
  - n -> N / _ h
  # The stress of these endings is written long.
  - i -> i- / . C _ n a $
variants:
  - a -> a- / _ n u $
  - a -> a- / . . _ n a $
  - i=i- -> i
  - '[âî] -> i'
  - c=Qch -> ch
