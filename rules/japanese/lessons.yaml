# What the Explain button teaches. Sounds are written as in kana.yaml. All of it is model-labelled.

# To cut a name into pieces, its letters are matched with the sounds of its katakana.
# These are the letters that can stand for each sound, beside the sound's own.
# A sound of two letters, such as sh, is matched whole only if it is listed here.
letters:
  a: [o, u, e, i, y, er, ir, ur, or, ar, re, au, ai, ou, ea, en, ah]
  i: [y, e, ee, ea, ie, ey, a, u, j, ll, ei, ah]
  u: [o, oo, ou, w, ew, eu, ue, e, oe]
  e: [a, ai, ay, ea, ae, ei, eu, o, oe, i, y]
  o: [a, au, aw, oa, ou, ow, eau, oe, u, w]
  '-': [r, h, w, y, e, a, i, o, u, l, gh, re]
  N: [n, m, ng]
  Q: []
  k: [c, ch, ck, q, qu, x, kh, g]
  g: [gh, gu, k, ng]
  s: [c, th, z, sc, sz, x]
  sh: [s, c, ch, sch, th, tth, x, sz, sc, t]
  z: [s, th, dz, x, ds]
  j: [g, z, dg, d, zh, s, y, ll, dj, rz, th, dz, c]
  t: [th, d, dt]
  ch: [t, c, cz, tch, tsch, zh, q, j, cs, k]
  ts: [z, tz, t, c]
  d: [dh, th]
  n: [gn, nh, ng]
  h: [j, g, ch, kh, x, r, f, wh]
  f: [ph, v, h, w, ch, j, gh, kh, pf]
  b: [v, w, bh, ph]
  v: [w, b, bh, ph]
  p: [b, ph]
  r: [l, rh]
  y: [j, i, ll, e]
  w: [u, o, wh, v]

# How odd it is for a sound to have no letter of its own. For any other sound it is 1.5.
unwritten: {Q: 0.1, '-': 0.1, u: 0.15, o: 0.4, a: 1.2, i: 0.5, y: 0.5, w: 0.8, s: 1}

# Letters that are expected to be silent.
silent: 'e(?=s?$)'

# A lesson is taught if its regular expression is found in a piece, which is written as its
# letters, > and its sounds: chris is ch>ku ri>ri s>su. Silent letters are capitals: Kni>nai.
# Where the letters cannot be matched, a piece has none.
lessons:
  - when: 'l.*>Q?r'
    say: Japanese has no L, so the R sounds ラ リ ル レ ロ stand in for it.
  - when: '^[^aeiouy>]+>.*[uoi]$|^ge>ji$'
    say: Japanese has no lone consonants except N, so a consonant on its own takes a vowel.
  - when: 'th.*>Q?[szj]'
    say: Japanese has no TH, so S or Z is the nearest sound.
  - when: 'v.*>Q?b'
    say: Japanese has no V, so B usually takes its place.
  - when: '>Q?v'
    say: ヴ was invented to write V, and most people say it as B.
  - when: '^(?:[sc]|th)[iey].*>shi'
    say: Japanese has no “see” sound, so it becomes “shee”.
  - when: '^(?!ge>ji$|[^aeiou>]*([aeiou])[^aeiou>]*>[^aeiou]*\1[^aeiou]*$)[^>]*[aeiou].*>.*[aeiou]'
    say: Vowels are written as they sound, with the nearest of the five that Japanese has.
  - when: '^(?:[jgx].*>[hy]|w.*>[vb]|ll.*>[jy]|v.*>f)'
    say: Katakana follows the sound that a letter has in the name's own language.
  - when: '[A-Z].*>'
    say: Letters that are not heard are not written.
  - when: '[aeiouy]r[A-Z]*>[^r]*(?:-|a)$'
    say: An R after a vowel melts into the vowel.
  - when: '>.*-'
    say: ー holds the vowel before it for one more beat.
  - when: '>.*Q'
    say: A small ッ is a beat of silence that keeps the vowel before it short.
  - when: '>.*N'
    say: ン is an N or M with no vowel, and takes a beat of its own.
  - when: '>Q?(?:[fv][aieo]|[td][iu]|w[ieo]|(?:sh|ch|j|y)e|ts[aieo]|[sz]i|[kg]w)'
    say: A small vowel joins the kana before it, to make a sound that Japanese words lack.
  - when: '>Q?(?:[^aiueoNQ-]y|sh|ch|j)[auo]'
    say: A small ャ, ュ or ョ joins the kana before it in one beat.
