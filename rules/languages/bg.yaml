# Bulgarian, in Cyrillic or romanised.
name: Bulgarian
aliases: [български, bul, ブルガリア語]

classes:
  V: aeiouăâаеиоуъюя
  C: bcčdfghjklmnprsštvwxzžбвгджзклмнпрстфхцчшщ
  T: cčfkpsštкпстфхцчшщ  # voiceless
  I: iи
letters: {
  а: a, б: b, в: v, г: g, д: d, е: e, ж: j, з: z, и: i, й: i, к: k, л: l, м: m, н: n, о: o, п: p,
  р: r, с: s, т: t, у: u, ф: f, х: h, ц: ts, ч: ch, ш: sh, щ: sht, ъ: a, ь: y, ю: yu, я: ya,
  ă: a, â: a, c: ts, č: ch, j: y, š: sh, w: v, y: i, ž: j,
  }
rules:
  # Consonants lose their voice before a voiceless one, and v at the end too.
  - '[vwв] -> f / _ [T$]'
  - '[dд] -> t / _ [kк]'
  - '[zз] -> s / _ [kк]'
  - '[sс] -> sh / _ I'
  - '[zз] -> j / _ I'
  - с -> su / _ х
  - дж -> j
  - ж=j -> ju / _ [C$]
  # Romanised pairs
  - ts -> ts
  - tz -> ts
  - ch -> ch
  - tch -> ch
  - sh -> sh
  - kh -> h
  - gh -> g
  - ph -> f
  - zh -> j
  - zh -> ju / _ [C$]
  - dzh -> j
  - dj -> j
  - ou -> u
  - gu -> g / _ [ei]
  - c -> k / _ [kr]
  - x -> ksh / _ i
  - c=ch -> Qch / v i _ h $
  # Glides
  - '[yй] -> y / _ [aouаоу]'
  - i -> y / $ _ [aou]
  - '[tт] -> ch / _ [yюяь]=y'
  - '[tт] -> ch / _ [юя]'
  - '[dд] -> di / _ [yь]=y'
  - д -> di / _ [юя]
  - '[yй] -> - / I _ [C$]'
  - '[lл] -> 0 / _ [lл]'
  - s -> 0 / _ s
  - f -> 0 / _ f
  - '[mм] -> N / _ [mм]'
variants:
  - '[vв] -> w / [oeое] _ [aа] $'
  - '[ъăâ] -> u'
  - '[iyи] -> i- / [sс] [kк] _ $'
  - '[iи] -> i- / _ [nн] [aа] $'
  - y=y -> 0 / i _ a $
  - я -> a / и _ $
