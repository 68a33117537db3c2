# Korean: hangul, Revised Romanization, McCune-Reischauer or customary spellings.
# Hangul is split into its letters before the rules run.
name: Korean
aliases: [hangul, 한국어, kor, kr, 韓国語, 朝鮮語]
order: family-first
hyphens: join
fits: |
  [ㄱ-ㅣ']+ |
  (?: (?>t?ch'?|[kpt]'|sh|^rh|kk|tt|pp|ss|jj|[kgndtrlmbpsjh])?
      (?>[yw]?(?>eo|eu|ae|oo|ee|ou|oe|oi|[uŭǔ]i|ai|[aeiouŏŭǒǔ]))
      (?>ng(?![aeiouŏŭǒǔ])|ck|(?<=a)rk|h[nm]$|[nmlkph](?![aeiouŏŭǒǔ])|[tg](?![aeiouyŏŭǒǔ]))? '? ){1,3}

classes:
  A: ㅏㅐㅑㅒㅓㅔㅕㅖㅗㅘㅙㅚㅛㅜㅝㅞㅟㅠㅡㅢㅣ  # vowels
  K: ㄱㄲㄴㄷㄸㄹㅁㅂㅃㅅㅆㅇㅈㅉㅊㅋㅌㅍㅎ          # consonants
  L: ㄱㄲㄴㄷㄸㄹㅁㅂㅃㅅㅆㅈㅉㅊㅋㅌㅍㅎ           # those that are sounded at a syllable's start
  S: ㄱㄲㄷㅂㅅㅆㅈㅊㅋㅌㅍ                      # stops, at a syllable's end
  Y: ㅑㅒㅕㅖㅛㅠㅣㅟ
  V: aeiouywŏŭǒǔ
  U: aeiouŏŭǒǔ
  B: ŏŭǒǔ  # breves, and the carons that are typed for them
  C: bcdghjklmnprst
  X: aeiouywŏŭǒǔbcdghjklmnprst'  # anything but the word's edge
letters: {
  ㅏ: a, ㅐ: e, ㅑ: ya, ㅒ: ye, ㅓ: o, ㅔ: e, ㅕ: yo, ㅖ: ye, ㅗ: o, ㅘ: wa, ㅙ: we, ㅚ: we, ㅛ: yo,
  ㅜ: u, ㅝ: wo, ㅞ: we, ㅟ: wi, ㅠ: yu, ㅡ: u, ㅢ: ui, ㅣ: i,
  ㄱ: g, ㄲ: k, ㄴ: n, ㄷ: d, ㄸ: t, ㄹ: r, ㅁ: m, ㅂ: b, ㅃ: p, ㅅ: s, ㅆ: s, ㅇ: N, ㅈ: j, ㅉ: ch, ㅊ: ch,
  ㅋ: k, ㅌ: t, ㅍ: p, ㅎ: h,
  ㄳ: k, ㄵ: n, ㄶ: n, ㄺ: k, ㄻ: m, ㄼ: r, ㄽ: r, ㄾ: r, ㄿ: p, ㅀ: r, ㅄ: p,
  ŏ: o, ŭ: u, ǒ: o, ǔ: u,
  }
rules:
  # Hangul. A syllable's last consonant is unvoiced, unless a vowel follows.
  - ㅇ -> 0 / _ A
  - ㄱ -> k / _ [L$']
  - ㅂ -> p / _ [L$']
  - '[ㄷㅅㅆㅈㅊㅌ] -> Q / _ L'
  - '[ㄷㅅㅆㅈㅊㅌ] -> Qt / _ $'
  - ㅎ -> 0 / _ [K$]
  - ㄱ -> Q / _ [ㄱㄲㅋ]
  - ㄱ -> N / _ [ㄴㄹㅁ]
  - ㄹ -> 0 / _ ㄹ
  - ㄹ -> n / [ㅇㅁㄱ] _
  - ㅁ -> mu / _ [ㅂㅍㅁ]
  # A stop is unvoiced after another, and at the start of a family name.
  - ㄱ -> k / S _ A
  - ㄷ -> t / S _ A
  - ㅂ -> p / S _ A
  - ㅈ -> ch / S _ A
  - ㄱ -> k / $ _ A [K$] $
  - ㄷ -> t / $ _ A [K$] $
  - ㅂ -> p / $ _ A [K$] $
  - ㅈ -> ch / $ _ A [K$] $
  - '[ㅅㅆ] -> sh / _ Y'
  - ㅢ -> i / L _
  - ㅖ -> e / L _
  - '[ㅚㅙㅞ] -> e / [ㅈㅊㅎㅅ] _'
  - ㅘ -> a / ㅎ _
  - ㅎ -> f / _ [ㅘㅚㅙㅟ]
  - ㅟ -> i / ㅎ _
  # Romanised
  - ae -> e
  - ai -> e
  - eo -> o
  - eu -> u
  - oo -> u
  - ee -> i
  - ou -> o
  - oe -> we
  - oi -> we
  - oi -> e / h _
  - oe -> e / h _
  - o [ei] -> e / h ' _
  - oe -> o / j _
  - '[uŭǔ] i -> i / h _'
  - u -> o / [hkgbpm] y _ [nk]
  - u -> o / [js] _ n g
  - u -> o / c h _ n g
  - u -> o / s _ k [$'C]
  - u -> o / h _ l
  - u -> u / [kg] y _ n [$']
  - u -> u / e _
  - eu -> u
  - y -> 0 / C _ e [$'C]
  - y -> 0 / h _ e i
  - ou -> u / y _ n $
  - h -> 0 / $ a _ y
  - a -> a / [dghn] _ e u n
  - e -> e / y _ e u
  - e -> 0 / a _ e u
  - h -> 0 / V _ [$'C]
  - hw -> f
  - ng -> N / _ [$'Cyw]
  - n -> N / _ g U
  - ng -> N / [aouŏ] _ e u n
  - ng -> N / [aouŏ] _ i [ln]
  - ng -> N / [aouŏ] _ a [eh$]
  - ng -> N / e o _ u
  - ck -> k
  - rk -> k / a _
  - rh -> r
  - k -> 0 / $ _ k
  - k -> g / [Ung] _ V
  - k -> g / [Ung] ' _ V
  - k -> g / U _ ' V
  - p -> b / U _ ' V
  - l -> 0 / _ l
  - m -> mu / _ [bpm]
  - t -> Qt / V _ $
  - g -> k / U _ [$']
  - s -> sh / _ i
  - s -> sh / _ e e
  - s -> 0 / _ s
  - j -> ch / [kp] _
  - j -> ch / [kp] ' _
  - t -> Q / V _ s
  - t -> 0 / $ _ c
  # A breve shows McCune-Reischauer, whose ch, k, p and t are voiced in a given name unless an
  # apostrophe follows. The sound x marks them meanwhile.
  - '[ckpt] -> x / $ _ B X X X'
  - '[ckpt] -> x / $ _ [hwy] B X X X'
  - '[ckpt] -> x / $ _ . . B'
  - '[ckpt] -> x / $ _ . . . B'
  - '[ckpt] -> x / $ _ . . . . B'
  - '[ckpt] -> x / $ _ . . . . . B'
  - '[ckpt] -> x / $ _ . . . . . . B'
  - '[ckpt] -> x / $ _ . . . . . . . B'
  - "[cpt] -> x / [Uglmn] ' _ B"
  - "[cpt] -> x / [Uglmn] ' _ [hy] B"
  - "[cpt] -> x / B ' _"
  - "[cpt] -> x / B [lmn] ' _"
  - "[cpt] -> x / B n g ' _"
  - c=x -> c / _ h '
  - k=x -> k / _ ['k]
  - p=x -> p / _ ['p]
  - t=x -> t / _ ['tc]
  - c=x h -> j
  - k=x -> g
  - p=x -> b
  - t=x -> d
  - c=x -> k
# The start of a given name is unvoiced when it is said alone, and h fades after n.
variants:
  - '[ㄱg] -> k / $ _'
  - '[ㄷd] -> t / $ _'
  - '[ㅂb] -> p / $ _'
  - '[ㅈj] -> ch / $ _'
  - ㅎ -> 0 / ㄴ _
