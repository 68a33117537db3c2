# Armenian, as passports in Armenia spell it.
languages: {hy: 1}
before: [['^ե(?!ւ)', յե], ['^եւ', յեւ], ['^ո(?![ւվ])', վո]]
letters: {
  ա: a, բ: b, գ: g, դ: d, ե: e, զ: z, է: e, ը: e, թ: t, ժ: zh, ի: i, լ: l, խ: kh, ծ: ts, կ: k, հ: h,
  ձ: dz, ղ: gh, ճ: ch, մ: m, յ: y, ն: n, շ: sh, ո: o, չ: ch, պ: p, ջ: j, ռ: r, ս: s, վ: v, տ: t, ր: r,
  ց: ts, ւ: v, փ: p, ք: k, օ: o, ֆ: f, ու: u, իւ: yu,
  }
after: [['ean$', yan]]  # the diaspora's spelling
