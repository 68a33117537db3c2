# How typed text is split into the words of a name.

# Regular expressions and their replacements, applied in order once letters are plain.
rewrites:
  - ['(?<=[ァ-ヺ])(?<![ンッ])[-~〜]+', ー]                      # ｼﾞﾖ-ﾝｽﾞ
  - ['([ァ-ヺ])ヽ', '\1\1']
  - ['([ァ-ヺ])ヾ', "\\1\\1\u3099"]
  - ['=', '-']
  - ['(?<=\w) *& *(?=\w)', ' and ']
  - ['\bIJ(?=[a-z]{2})', Ij]                                   # IJsbrand
  - ['^(?:Ma\.|M\.a) (?=[A-Z])', 'Maria ']                     # Ma. Cristina
  - ['(?i)\bph\. ?d\b', PhD]
  - ['(?<= )2nd$', II]
  - ['(?<= )3rd$', III]
  - ["(?i)\\b(mc|[odl]') +(?=\\w\\w)", '\1']                   # Mc Donald, O' Brien
  - ["(?i)\\b(van) +'t\\b", "\\1't"]                             # van 't Hof
  # A Korean name written without a space after the family name. 제시카 is Jessica.
  - ['^\W*(남궁|황보|제갈|선우|[김이박최정강조윤장임한오서신권황안송류유전홍고문양손배백허남심노곽성차주우구민진엄채원천방공현함변염추반봉표명기왕금옥육맹탁국여도소석선설길연위지하나])((?:(?![스트클크프드르브즈츠틀블플카코타토피탈벨늘])[가-힣]){2})\W*$', '\1 \2']
  - ['^\W*([김박])([가-힣]{1,3})\W*$', '\1 \2']

# What is no part of a name. The reply says that it was left out.
omitted:
  - '(?i)\b(?:s?he|they|it|xe|ze|any)(?: ?/ ?(?:s?he|him|hers?|his|they|them|theirs|its?|xem|zir|all))+\b'
  - '<a?:\w+:\d+>'                                             # a Discord emoji
  - '^\W*(?:xX|Xx(?=[\W_A-Z])|(?i:xx+)(?=[\W_]))|(?:Xx|(?<=[\W_\d])(?i:xx+))\W*$'
  - '^\W*[ミシツッメ]\W*(?=[A-Za-z])|(?<=[A-Za-z])\W*[ミシツッメ]\W*$'  # kana as a smile or a streak
  # What meeting programs and passports add.
  - '(?i)\((?:guest|host|co-host|me|external|unverified|ゲスト|ホスト)\)'
  - "(?i)'s? (?:iphone|ipad|macbook|laptop|phone)\\b"
  - '\b[FL]NU\b'                                               # first or last name unknown
  - '(?<=[A-Za-z] )(?:サン|センセイ|センパイ)$|\((?:センセイ|ガクセイ)\)'

# What stands beside a name. It is left out too, unless it is the name's spelling in kana, or there
# is nothing else to read.
asides:
  - '\([^()]*\)?|\[[^][]*\]?|\{[^{}]*\}|[【「『〈《〔«][^【「『〈《〔«】」』〉》〕»]*[】」』〉》〕»]'
  - '["“„][^"“”„]*["”“]|(?<= )''\w\w+''(?= )'                    # Robert "Bobby" Lane
  - '\b(?:[Nn]ée|né|geb\.|aka|a\.k\.a\.) [^,]*'                  # Susan Lane née Cole
  - '^\W*(?:(?i:mod|admin|staff|owner|n[1-5])|[A-Z]{2}(?:/[A-Z]{2})+) *\|'  # N4 | Alex
  - '(?:\|| / )[^|]*'                                            # Alex | N4

# Kana is compared with the name beside it after these changes to both, in Latin letters.
alike: [['c(?=[eiy])|sh|th|x', s], ['ch|[cq]', k], ['g(?=[eiy])', j], [ph, f], [l, r], [v, b], [y, i], ['(.)\1', '\1']]

# The same, inside a word: Emmaaaa, Mikeee, Jesssica.
surplus:
  - '(?i)(?<=([auyh]))\1{2,}|(?<=[a-z]{3}e)e{2,}\b|(?<=[a-uyz]i)i{2,}'
  - '(?i)(?<=([b-gj-tvz]))(?<=\1\1)\1+'

# Signs that stand for Latin letters, and where they do.
stand_ins:
  # k1ng, Mast3r, P!nk: the letters on one side would be no word without it.
  - ['(?<![A-Za-z\d])(?i:[b-df-hj-np-tv-xz]|[cstw]h|[bcdfgpt][lr]|s[cklmnptw])[0134!]{1,2}(?=[a-z])|(?<=[b-df-hj-np-tv-xz])(?!1st|3rd|4th)[0134](?=[b-df-hj-np-tv-xz]+(?![a-z]))',
     {0: o, 1: i, 3: e, 4: a, '!': i}]
  - ['(?<=[A-Za-z])\$(?=[A-Za-z])|\$(?=[a-z]{2})', {$: s}]
  - ['(?<!\d)[₳฿₵Ɇ₣₲₭₥₦₱₴₮Ʉ₩Ɏ](?![\d.])',
     {₳: a, ฿: b, ₵: c, Ɇ: e, ₣: f, ₲: g, ₭: k, ₥: m, ₦: n, ₱: p, ₴: s, ₮: t, Ʉ: u, ₩: w, Ɏ: y}]
  - ['(?<![᐀-ᙿ])[A-Zᗩᗷᑕᗪᗴᖴᘜᕼᒍᒪᗰᑎᑭᑫᖇᔕᑌᐯᗯᘔ]{3,}(?![᐀-ᙿ])',
     {ᗩ: A, ᗷ: B, ᑕ: C, ᗪ: D, ᗴ: E, ᖴ: F, ᘜ: G, ᕼ: H, ᒍ: J, ᒪ: L, ᗰ: M, ᑎ: N, ᑭ: P, ᑫ: Q, ᖇ: R, ᔕ: S, ᑌ: U, ᐯ: V, ᗯ: W, ᘔ: Z}]

# Letters that pass for Latin ones. A word that mixes scripts is put into one of them.
twins:
  Cyrillic: {a: а, c: с, e: е, i: і, o: о, p: р, x: х, y: у, A: А, B: В, C: С, E: Е, H: Н, I: І,
    K: К, M: М, O: О, P: Р, T: Т, X: Х}
  Greek: {o: ο, v: ν, A: Α, B: Β, E: Ε, H: Η, I: Ι, K: Κ, M: Μ, N: Ν, O: Ο, P: Ρ, T: Τ, X: Χ, Y: Υ, Z: Ζ}
ornaments: {
  α: a, Λ: a, Δ: a, д: a, Д: a, в: b, β: b, ь: b, ς: c, є: e, Є: e, ε: e, Σ: e, Ξ: e, ё: e, ғ: f, н: h,
  ι: i, ї: i, ј: j, Ј: j, к: k, κ: k, м: m, η: n, и: n, И: n, п: n, π: n, σ: o, Θ: o, θ: o, Ф: o, ρ: p,
  я: r, Я: r, г: r, ѕ: s, Ѕ: s, т: t, τ: t, υ: u, μ: u, ц: u, ω: w, ш: w, щ: w, χ: x, γ: y,
  }

# Words that are spelt out letter by letter, without dots: in any case, and only in capitals.
initials: '(?!ng$|lv$)[bcdfghjklmnpqrstvwxz]{1,2}|[aeiou]j'
capital_initials: '(?!NG$)[BCDFGHJKLMNPQRSTVWXZ]{3,4}|(?!A[BHLMNZ]|E[DKMN]|I[BMNP]|O[HMZ]|U[HMN])[AEIOUY][B-DF-HJ-NP-TVXZ]'

letters: {
  a: エイ, b: ビー, c: シー, d: ディー, e: イー, f: エフ, g: ジー, h: エイチ, i: アイ, j: ジェイ, k: ケイ,
  l: エル, m: エム, n: エヌ, o: オー, p: ピー, q: キュー, r: アール, s: エス, t: ティー, u: ユー, v: ヴィー,
  w: ダブリュー, x: エックス, y: ワイ, z: ゼット,
  а: アー, б: ベー, в: ヴェー, г: ゲー, д: デー, е: イェー, ж: ジェー, з: ゼー, и: イー, і: イー, к: カー,
  л: エル, м: エム, н: エヌ, о: オー, п: ペー, р: エル, с: エス, т: テー, у: ウー, ф: エフ, х: ハー, ц: ツェー,
  ч: チェー, ш: シャー, э: エー, ю: ユー, я: ヤー,
  α: アルファ, β: ベータ, γ: ガンマ, δ: デルタ, ε: イプシロン, ζ: ゼータ, η: イータ, θ: シータ, ι: イオタ,
  κ: カッパ, λ: ラムダ, μ: ミュー, ν: ニュー, ξ: クシー, ο: オミクロン, π: パイ, ρ: ロー, σ: シグマ, τ: タウ,
  υ: ウプシロン, φ: ファイ, χ: カイ, ψ: プサイ, ω: オメガ,
  }

# A capital after one of these does not start a new word: MacArthur, DeShawn.
prefixes: 'ma?c|fitz|v[ao]n|de[lrs]|dos|ter|sha|[dl][aeiu]|[jkrt][aey]|jo|st'

# What a prefix adds to a listed name, where the whole is not listed: O'Ryan.
bound: [["o'", オ], ['mc(?![aeiouycgkq])', マク]]

# Words that depend on their place. Further spellings follow |.
titles: {
  mr: ミスター, mrs: ミセス, ms: ミズ, mx: ミクス, dr: ドクター, prof: プロフェッサー, rev: レヴァレンド,
  capt: キャプテン, sgt: サージェント, mme: マダム, mlle: マドモワゼル, miss: ミス,
  }
abbreviations: {md: ムハンマド, mohd: ムハンマド, muhd: ムハンマド, wm: ウィリアム}
family_prefixes: {st: セント|サン}
suffixes: {
  jr: ジュニア, jnr: ジュニア, sr: シニア, snr: シニア,
  ii: セカンド, iii: サード, iv: フォース, vii: セブンス, viii: エイス, ix: ナインス, xiv: フォーティーンス,
  }
suffixes_after_comma: {v: フィフス}

# Degrees are left out at the end of a name, with or without dots. Short ones could be initials, so
# they need two names before them, and a comma or small letters to set them apart. Those that are
# also names need both.
degrees: '(?i:phd|dphil|mphil|psyd|pharmd|[bm]sc|mbbs|pgce|esq)|EdD|MEd|BEd|[BM]Eng'
short_degrees: 'MD|MBA|DDS|DMD|DVM|JD|RN|LPN|CPA|CFA|MPH|MSW|MFA|BFA|LL[BM]|[OMC]BE|[QK]C'
degrees_like_names: '[BM][AS]|DO|PA|PE|NP'

# Particles stand before another word. A pair gives the first word's spelling before the second.
particles: {
  van't: ファント, van: ヴァン|ファン, van der: ファン|ヴァン, van den: ファン|ヴァン, van de: ファン|ヴァン,
  von: フォン, vom: フォム, zu: ツー, zur: ツア, der: デル|ダー, den: デン, ter: テル, ten: テン,
  de: デ|ド, du: デュ, la: ラ, le: ル|レ, las: ラス, los: ロス, del: デル,
  da: ダ, das: ダス, do: ド, dos: ドス, di: ディ, dal: ダル, della: デッラ|デラ, degli: デッリ,
  al: アル, el: エル, bin: ビン, bint: ビント, binti: ビンティ, ibn: イブン, abu: アブ,
  af: アフ, ap: アプ, mac: マック, ó: オ, ní: ニ, nic: ニック,
  }

# Particles only in small letters, after a capitalised name: Ortega y Gasset.
conjunctions: {y: イ, i: イ, e: エ, des: デ}

# The small English words of handles, which lists of names lack or misread: king_of_the_north.
words: {
  the: ザ, of: オブ, and: アンド, is: イズ, its: イッツ, am: アム, are: アー, was: ワズ, not: ノット,
  for: フォー, from: フロム, with: ウィズ, this: ディス, that: ザット, your: ユア, our: アワー, me: ミー, who: フー,
  what: ワット, why: ホワイ, two: ツー, three: スリー, four: フォー, real: リアル|レアル, just: ジャスト, mom: マム,
  }
