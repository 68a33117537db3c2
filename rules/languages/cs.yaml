name: Czech
aliases: [čeština, česky, cestina, ces, cze, cz, チェコ語]

classes:
  V: aáeéěiíoóuúůyýäöü
  C: bcčdďfghjklmnňpqrřsštťvwxzž
  T: cčfkpsštť  # voiceless
  I: iíyý
letters: {
  á: a-, é: e-, ě: e, í: i-, ó: o-, ú: u-, ů: u-, y: i, ý: i-, ä: e, ö: e, ü: yu,
  c: ts, č: ch, ď: j, j: y, ň: ny, ř: j, š: sh, ť: ch, w: v, ž: j,
  }
rules:
  # A consonant loses its voice at the end and before a voiceless one, and ř after one too.
  - b -> p / _ [T$]
  - d -> t / _ [T$]
  - ď -> ch / _ [T$]
  - g -> k / _ [T$]
  - '[vw] -> f / V _ [T$]'
  - '[vw] -> f / _ T'
  - z -> s / _ [T$]
  - '[řž] -> sh / _ [T$]'
  - ř -> sh / T _
  - ř -> sh / c h _
  - g -> g / n _ $
  # Soft consonants with no vowel after them
  - č -> chu / _ C
  - ž=j -> ju / _ C
  - ň -> N / _ C
  - ň -> ni / _ $
  # ě softens the consonant before it.
  - ě -> ye / [bpn] _
  - ě -> nye / m _
  - d -> j / _ ě
  - t -> ch / _ ě
  # j
  - j -> i / C _ [eé]
  - j -> i / [dlrstvz] _ [aáouů]
  # Pairs of letters
  - ch -> h
  - '[dt]=t -> to / _ [řšž]'
  - z -> 0 / _ s
  - d -> 0 / n _ ř
  - s -> su / _ h
  - s -> su / _ c h
  - sch -> sh / $ _
  - sch -> sh / _ [e$]
  - th -> t
  - ph -> f
  - qu -> kv
  - cz -> ch
  - tz -> ts
  - dž -> j
  - '[dt] c -> ts / _ [Vk]'
  - s=s -> sh / _ I
  - x -> ksh / _ I
  # A double letter is said once.
  - f -> 0 / _ f
  - l -> 0 / _ l
  - m -> 0 / _ m
  - r -> 0 / _ r
  - s -> 0 / _ s
  - t -> 0 / _ t
  # Endings typed without their accents: -ová, -ský, -áček, -íček, -ička, -ák, -ík
  - a -> a- / . . o v _ $
  - y -> i- / C _ $
  - a -> a- / . . _ c e k
  - i -> i- / . . _ c e k
  - c -> ch / _ e k
  - c -> chu / [ei] _ k [ao]
  - c -> chu / a _ k o v
  - c -> ch / _ i k
  - s -> sh / [aiou] _ e k
  - a -> a- / . . C _ k $
  - a -> a- / . . C _ k o v a $
  - i -> i- / . . C _ k $
  - i -> i- / . . C _ k o v a $
# Newspapers drop the length of -ová, and write ti and zi as チ and ジ.
variants:
  - '[aá] -> a / o v _ $'
  - t=t -> ch / _ [ií]
  - z=z -> j / _ I
  - č=chu -> chi
  - a=a- -> a / _ k
  - i=i- -> i / _ k
  - h -> ha / $ _ [lr]
