# Russian, in Cyrillic or romanised.
name: Russian
aliases: [русский, russkiy, rus, ロシア語]

classes:
  V: aeiouëаеёиоуыэюя
  C: bcdfghjklmnpqrstvwxzčšžбвгджзклмнпрстфхцчшщ
  T: cfkpstčšкпстфхцчшщ  # voiceless
  Y: ёюя
  # The same letter in both alphabets
  A: aая
  E: eе
  I: iи
  O: oоё
  U: uую
  K: kк
  L: lл
  M: mм
  N: nн
  W: vв
letters: {
  а: a, б: b, в: v, г: g, д: d, е: e, ё: yo, ж: j, з: z, и: i, й: i, к: k, л: l, м: m, н: n, о: o, п: p,
  р: r, с: s, т: t, у: u, ф: f, х: h, ц: ts, ч: ch, ш: sh, щ: shich, ъ: 0, ы: i, ь: i, э: e, ю: yu, я: ya,
  c: k, č: ch, ë: yo, j: y, š: sh, w: v, y: i, ž: j,
  }
rules:
  # Stress, where the ending shows it. The vowel is marked with ー here, and spelt below.
  # Given names: Ирина, Светлана, Тамара, Людмила, Лариса, Никита, Наталья
  - '[AIE] -> - / . . _ N A $'
  - o -> - / h _ n a $
  - U -> - / _ r [iy] [iyj$] $
  - ю -> - / _ р и й
  - I -> - / . . _ [Ldtsдтс] A $
  - A -> - / . . _ [rрW] A $
  - '[AE] -> - / . . _ [LN] [iyиь] [aя] $'
  - '[AE] -> - / . . _ [LN] i y a $'
  # ё is always stressed.
  - '[ёë] -> - / _ C V'
  - o -> - / C y _ C V
  # Pet names: Оля, Маша
  - V -> - / _ C я $
  - V -> - / [$Cy] _ [dlnrst] y a $
  - V -> - / _ [жш] а $
  - V -> - / _ [sz] h a $
  # Surnames in -in are stressed on the stem, and so are many in -ov: Ленин, Гагарин, Романов.
  - V -> - / [Cy] _ C I N $
  - V -> - / [Cy] _ [cksz] h i n $
  - V -> - / [Cy] _ [тшt] K I N $
  - V -> - / [Cy] _ s h k i n $
  - A -> - / . . _ [NM] O W [A$] $
  - O -> - / . . _ N O W [A$] $
  - I -> - / . . _ M O W [A$] $
  - U -> - / $ C _ C [OE] W [A$] $
  - U -> - / $ C h _ C [OE] W [A$] $
  - '[AE] -> - / . . _ y e v'
  - '[AE] -> - / . . _ E W'
  - '[Aiи] -> - / $ C _ C O W $'
  - V -> - / $ C _ C A $
  - V -> - / $ C C _ C A $
  - '[oо]=- -> o / V C _ C I N $'
  - I -> - / M _ [rр] $
  - I=- -> i / K _ N A $
  - '[aа]=- -> a-'
  - E=- -> e-
  - I=- -> i-
  - '[oо]=- -> o-'
  - '[uу]=- -> u-'
  - '[ыy]=- -> i-'
  - э=- -> e-
  - я=- -> ya-
  - ю=- -> yu-
  - '[ёë]=- -> yo-'
  # A consonant loses its voice before a voiceless one, and в at the end too.
  - '[Ww] -> f / _ [T$]'
  - '[bб] -> p / _ T'
  - '[dд] -> t / _ T'
  - '[zз] -> s / _ [KT]'
  - W -> u / $ _ L
  - W -> w / [OE] _ A $
  - W -> f / E _ [gг]
  # Soft consonants
  - '[sс] -> sh / _ [Iyыь]'
  - '[zз]=z -> j / _ [Iyыь]'
  - '[tт] -> ch / _ [IYь]'
  - '[dд] -> j / _ [IYь]'
  - '[tт] -> ch / . V _ E'
  - '[tт] -> ch / [srср] _ E N'
  - t -> ch / _ y V
  - d -> j / _ y V
  - L -> li / V _ N I K
  - l -> li / V _ t s
  - l -> li / V _ [cs] h
  # Cyrillic pairs
  - ь -> 0 / [чшщж] _ [C$]
  - ж -> ju / _ [C$]
  - ж -> sh / _ T
  - вь -> f / _ $
  - е -> yo / а ч _ в [а$]
  - е -> yo / щ _ в [а$]
  - т -> 0 / _ [цч]
  - с -> su / _ х
  - т -> to / _ ш
  - '[тд] с -> ts'
  - дз -> z
  - дж -> j
  - с -> 0 / _ с C
  - й -> y / [$V] _ [аоу]
  - й -> - / [иы] _
  # Romanised pairs
  - ff -> f
  - ts -> ts
  - tz -> ts
  - gh -> g
  - ph -> f
  - kh -> h
  - s -> su / _ k h
  - zh -> j
  - zh -> ju / _ [C$]
  - zh -> sh / _ T
  - dz -> z
  - dzh -> j
  - ch -> ch
  - tch -> ch
  - sh -> sh
  - sch -> sh
  - sch -> shich / V _ e
  - shch -> shich
  - ou -> u / [$C] _ [Cy]
  - ou -> ou / [lnr] _ s o v
  - x -> ksh / _ i
  - ck -> tsk / _ [aiy]
  - e -> o / [ah] c h _ v [a$]
  # Romanised y and i
  - y -> y / _ [aou]
  - y -> iy / [lr] _ a $
  - y -> y / [ou] [lr] _ a $
  - y -> iy / [lmvb] _ a n
  - y -> iy / [bv] _ o v
  - y -> iy / v _ a $
  - e -> yo / [bv] y _ v
  - е -> yo / [бв] ь _ в
  - y -> iy / $ i l _ V
  - y -> 0 / [$V] _ e
  - j -> 0 / [$V] _ e
  - i -> y / $ _ [au]
  - i -> y / [ai] _ a $
  - i -> y / [lr] _ u C
  - i -> y / [rv] _ a C
  - '[yы]=i -> ui / $ [bmrбмр] _ C'
  - y -> i- / C _ $
  - i -> i- / [sc] k _ $
  - '[iy] [iyj] -> i- / _ $'
  # Double letters
  - L -> 0 / _ L
  - M -> N / _ M
# Newspapers leave stress out, and write ш as シ.
variants:
  - '[aа]=a- -> a'
  - '[tт]=ch -> t / _ E'
  - E=e- -> e
  - I=i- -> i / _ C
  - '[oо]=o- -> o'
  - '[uу]=u- -> u'
  - я=ya- -> ya
  - ю=yu- -> yu
  - ё=yo- -> yo
  - ш -> shi / _ [C$]
  - s=sh -> shi / _ h [C$]
  - y=y -> 0 / i _ a $
  - я -> a / и _ $
