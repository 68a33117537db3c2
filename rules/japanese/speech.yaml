# How katakana is said: where its accent falls, and the phonemes that the voice is given.
# Sounds are written as in kana.yaml. The rules are model-labelled.

# One syllable of a word: a beat, with any that lean on it.
syllable: '(?:[^aiueoNQ-]*(?:[aueo]i|au|[aiueo])|.)[NQ-]*'

# A syllable's kind is the first of these that matches all of it.
kinds:
  Q: '[^aiueo]*[aiueo]Q'  # stopped by ッ
  H: '.*[aiueoNQ-][iuNQ-]'  # heavy: two beats or more
  e: '(?:[kgszfbpmrv]|sh|ts)u|[td]o|ji|chi'  # light, and its vowel is often only a filler
  L: '.*'  # light

# The first of these that is found in a word's kinds puts the accent on the syllable in brackets.
# The pitch drops after that syllable's first beat.
accent:
  - '^([HL])e?Qe$'  # エリック, パトリック
  - '^(H)He$'  # レイモンド
  - '^(.)[Le][Le]e$'  # ウィリアム, ダグラス
  - '([HQ]).$'  # the last but one, if it is heavy: アマンダ
  - '(Q)e..$'  # マックスター
  - '(.)..$'  # or else the last but two: マイケル, ジェシカ
  - '^(.)'  # ジョン, エマ

# Any other consonant or vowel is a phoneme of the voice as it stands.
phonemes: {Q: cl, kw: k w, gw: g w, sw: s w, fy: f y, vy: v y, tsy: ts y}

# Between two of these consonants, i and u are whispered: ジャクソン.
whispered: {vowels: [i, u], between: [k, ky, s, sh, t, ty, ch, ts, h, hy, f, p, py]}
