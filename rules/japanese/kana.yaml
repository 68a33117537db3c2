# The one kana table: each syllable with its Hepburn romaji.
# Rules write sounds in this romaji, with N for ン, Q for ッ and - for ー.

# Read and written.
syllables: {
  ア: a, イ: i, ウ: u, エ: e, オ: o,
  カ: ka, キ: ki, ク: ku, ケ: ke, コ: ko, キャ: kya, キュ: kyu, キェ: kye, キョ: kyo, クァ: kwa, クィ: kwi, クェ: kwe, クォ: kwo,
  ガ: ga, ギ: gi, グ: gu, ゲ: ge, ゴ: go, ギャ: gya, ギュ: gyu, ギェ: gye, ギョ: gyo, グァ: gwa, グィ: gwi, グェ: gwe, グォ: gwo,
  サ: sa, スィ: si, ス: su, セ: se, ソ: so, シャ: sha, シ: shi, シュ: shu, シェ: she, ショ: sho,
  ザ: za, ズィ: zi, ズ: zu, ゼ: ze, ゾ: zo, ジャ: ja, ジ: ji, ジュ: ju, ジェ: je, ジョ: jo,
  タ: ta, ティ: ti, トゥ: tu, テ: te, ト: to, テュ: tyu,
  チャ: cha, チ: chi, チュ: chu, チェ: che, チョ: cho, ツァ: tsa, ツィ: tsi, ツ: tsu, ツェ: tse, ツォ: tso,
  ダ: da, ディ: di, ドゥ: du, デ: de, ド: do, デュ: dyu,
  ナ: na, ニ: ni, ヌ: nu, ネ: ne, ノ: no, ニャ: nya, ニュ: nyu, ニェ: nye, ニョ: nyo,
  ハ: ha, ヒ: hi, ヘ: he, ホ: ho, ヒャ: hya, ヒュ: hyu, ヒェ: hye, ヒョ: hyo,
  ファ: fa, フィ: fi, フ: fu, フェ: fe, フォ: fo, フャ: fya, フュ: fyu, フョ: fyo,
  バ: ba, ビ: bi, ブ: bu, ベ: be, ボ: bo, ビャ: bya, ビュ: byu, ビェ: bye, ビョ: byo,
  パ: pa, ピ: pi, プ: pu, ペ: pe, ポ: po, ピャ: pya, ピュ: pyu, ピェ: pye, ピョ: pyo,
  マ: ma, ミ: mi, ム: mu, メ: me, モ: mo, ミャ: mya, ミュ: myu, ミェ: mye, ミョ: myo,
  ヤ: ya, ユ: yu, イェ: ye, ヨ: yo,
  ラ: ra, リ: ri, ル: ru, レ: re, ロ: ro, リャ: rya, リュ: ryu, リェ: rye, リョ: ryo,
  ワ: wa, ウィ: wi, ウェ: we, ウォ: wo,
  ヴァ: va, ヴィ: vi, ヴ: vu, ヴェ: ve, ヴォ: vo, ヴャ: vya, ヴュ: vyu, ヴョ: vyo,
  }

# Read where someone types them, never written.
rare: {
  ヂ: ji, ヅ: zu, ヂャ: ja, ヂュ: ju, ヂェ: je, ヂョ: jo, ヰ: i, ヱ: e, ヲ: o, ヷ: va, ヸ: vi, ヹ: ve, ヺ: vo,
  テャ: tya, テョ: tyo, デャ: dya, デョ: dyo, ツュ: tsyu, クヮ: kwa, グヮ: gwa, スァ: swa, スェ: swe, スォ: swo,
  ァ: a, ィ: i, ゥ: u, ェ: e, ォ: o, ャ: ya, ュ: yu, ョ: yo, ヮ: wa, ヵ: ka, ヶ: ke,
  }

macrons: {a: ā, i: ī, u: ū, e: ē, o: ō}

# Spellings that differ only as ヴ and ブ do count as one, and `--v-as` writes them either way.
twins:
  with_b: {ヴァ: バ, ヴィ: ビ, ヴ: ブ, ヴェ: ベ, ヴォ: ボ, ヴャ: ビャ, ヴュ: ビュ, ヴョ: ビョ}
  # To write ヴ, these kana are paired in turn with the word's letters b and v. Where they do not
  # pair, all are taken for v if the word starts with a match of this regular expression, as Stephen
  # does. A Korean p may sound as b.
  all_v: '(?!.*(?:b|p(?!h))).*(?:[vw]|ph)'

# Typed romaji to sounds: regular expressions, applied in order.
typed:
  - ['[āâ]', aa]
  - ['[īî]', ii]
  - ['[ūû]', uu]
  - ['[ēê]', ee]
  - ['[ōô]|oh(?![aiueoy])', oo]
  - ['([aiueo])\1', '\1-']
  - ["n['’]|n(?![aiueoy])|m(?=[bmp])", N]
  - ['t(?=ch)|([^aiueoN-])(?=\1)', Q]
  - ['(?<![cs])hu', fu]
  - ['sy(?=[auo])', sh]
  - ['[zj]y(?=[auo])', j]
