# The Cyrillic of Central Asia. Russian, Ukrainian, Bulgarian and Serbian are read as they stand,
# by their own files in languages/; here they are the language with no code.
languages: {'': 20, kk: 1.2, uz: 1}
signs:
  kk: ['[әғқңөұүһ]']
  uz: ['[ғқҳӣӯҷ]|(?<![аеёіоуыэюя])ў', '[ҳӣӯҷ]|(?<![аеёіоуыэюя])ў|хон$|жон']
unless_listed_in: [ru]
dialects:
  uz: {after: [[zh, j]]}
before: [['(?<![бвгғджзкқлмнңпрстфхҳцчшщ])е', йэ], ['ий$', и], ['(?<=[иыі])й(?![аоуэ])', '']]
letters: {
  а: a, ә: a, б: b, в: v, г: g, ғ: g, д: d, е: e, ё: yo, ж: zh, з: z, и: i, ӣ: i, й: y, к: k, қ: k, л: l,
  м: m, н: n, ң: ng, о: o, ө: o, п: p, р: r, с: s, т: t, у: u, ұ: u, ү: u, ӯ: u, ў: o, ф: f, х: kh, ҳ: h,
  һ: h, ц: ts, ч: ch, ҷ: j, ш: sh, щ: shch, ы: y, і: i, э: e, ю: yu, я: ya, ї: i, є: e,
  }
