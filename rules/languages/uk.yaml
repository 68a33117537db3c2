# Ukrainian, in Cyrillic or romanised.
name: Ukrainian
aliases: [українська, ukr, ua, ウクライナ語]

classes:
  A: аеєиіїоуюя
  K: бвгґджзклмнпрстфхцчшщ
  I: иіь
letters: {
  а: a, б: b, в: v, г: h, ґ: g, д: d, е: e, є: e, ж: j, з: z, и: i, і: i, ї: i, й: i, к: k, л: l, м: m,
  н: n, о: o, п: p, р: r, с: s, т: t, у: u, ф: f, х: h, ц: ts, ч: ch, ш: sh, щ: shich, ь: i, ю: yu, я: ya,
  j: y, w: v, y: i, c: k,
  }
rules:
  # в closes a syllable as u, but -ов and -ев keep their customary f.
  - в -> u / A _ [K$]
  - в -> v / _ л
  - в -> f / A _ [чкцс]
  - в -> f / [оеє] _ $
  - '[вv] -> w / [оеoe] _ [аa] $'
  # Soft consonants
  - с -> sh / _ I
  - з -> j / _ I
  - т -> ch / _ [юяь]
  - д -> j / _ [юяь]
  - с -> s / _ ь к
  - ь -> 0 / [сц] _ к
  - ь -> 0 / ц _ $
  - ь -> y / _ о
  - є -> ye / $ _
  - "' -> i / р _"
  # Pairs of letters
  - дж -> j
  - ж -> ju / _ [K$]
  - л -> 0 / _ л
  - м -> N / _ м
  - й -> y / [$A] _ [аоу]
  - й -> - / [иі] _
  - и -> i- / _ н а $
  # Romanised
  - v -> u / V _ [C$]
  - v -> v / _ l
  - v -> f / V _ [ckst]
  - v -> f / [oe] _ $
  - l -> 0 / _ l
  - m -> N / _ m
  - y -> y / _ [aou]
  - y -> 0 / [aeiou] _ e
  - y -> y / $ _ e
  - i -> y / [ia] _ [au]
  - i -> y / $ _ [aeu]
  - i -> y / [lnr] _ u
  - t -> ch / _ i [au]
  - i -> 0 / t _ [au]
  - l -> li / V _ [n] y [kc]
  - dz -> z
  - s -> sh / _ [iy]
  - z -> j / _ [iy]
  - ts -> ts
  - tz -> ts
  - gh -> g
  - ou -> u
  - t -> ch / _ y [aou]
  - d -> j / _ y [aou]
  - kh -> h
  - zh -> j
  - zh -> ju / _ [C$]
  - dzh -> j
  - ch -> ch
  - shch -> shich
  - y -> i- / k _ $
  - '[iy] [iyj] -> i- / _ $'
  - y -> i- / C _ n a $
# Many names reached Japan through Russian.
variants:
  - г -> g
  - '[вv]=u -> f'
  - '[вv]=f -> u / _ $'
  - '[вv]=w -> v'
