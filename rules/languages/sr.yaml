# Serbian, in Latin or Cyrillic letters.
name: Serbian
aliases: [српски, srpski, srp, montenegrin, セルビア語]
passport: {đ: dj}

classes:
  V: aeiouаеиоу
  C: bcčćdđfghjklmnprsštvzžбвгдђжзјклљмнњпрстћфхцчџш
  T: cčćfhkpsštкпстћфхцчш  # voiceless
  A: aouаоу
  E: eе
  I: iи
  J: jј
letters: {
  c: ts, č: ch, ć: ch, đ: j, j: y, š: sh, ž: j, w: v, y: i,
  а: a, б: b, в: v, г: g, д: d, ђ: j, е: e, ж: j, з: z, и: i, ј: y, к: k, л: l, љ: ly, м: m,
  н: n, њ: ny, о: o, п: p, р: r, с: s, т: t, ћ: ch, у: u, ф: f, х: h, ц: ts, ч: ch, џ: j, ш: sh,
  }
rules:
  # Pairs of letters
  - '[sс] -> sh / _ I'
  - '[zз] -> j / _ I'
  - '[sс] -> su / _ [hх]'
  - d [žjz] -> j
  - ch -> ch
  - sh -> sh / _ V
  - '[žж]=j -> ju / _ [C$]'
  - '[đђ] -> ju / _ C'
  # j
  - J=y -> i / [bmprstvzбмпрствз] _ E
  - j=y -> i / [ln] _ [C$]
  - љ -> li / _ [C$]
  - њ -> ni / _ [C$]
  - '[rр] -> ri / _ J A'
  - '[tт] -> ti / _ J A'
  - '[sс] -> shi / _ J A'
  - '[zз] -> ji / _ J A'
  - J -> 0 / I _ [C$]
  # v loses its voice at the end and before a voiceless consonant.
  - '[vв] -> f / V _ [T$]'
  # A double letter is said once.
  - l -> 0 / _ l
  - m -> N / _ m
  - r -> 0 / _ r
  - s -> 0 / _ s
  # -ić, also typed without its accent, and the č that goes with it
  - '[cčćћч] -> Qch / I _ $'
  - ch -> Qch / i _ $
  - c -> ch / _ i [cć] $
  - c -> ch / _ e v i c $
  - s -> sh / [aiou] _ e v i c $
variants:
  - .=Qch -> ch
  - J=y -> 0 / V _ E
  - '[vв]=f -> v'
  - J=y -> 0 / I _ [aа] $
