# Georgian, by the national system without its apostrophes.
languages: {ka: 1}
letters: {
  ა: a, ბ: b, გ: g, დ: d, ე: e, ვ: v, ზ: z, თ: t, ი: i, კ: k, ლ: l, მ: m, ნ: n, ო: o, პ: p, ჟ: zh, რ: r,
  ს: s, ტ: t, უ: u, ფ: p, ქ: k, ღ: gh, ყ: q, შ: sh, ჩ: ch, ც: ts, ძ: dz, წ: ts, ჭ: ch, ხ: kh, ჯ: j, ჰ: h,
  }
# A name that ends in a consonant takes an i in Georgian, which its Latin form often lacks.
after: [['(?<=[eo]v)i$', '']]
variants: [[q, k], ['i$', '']]
