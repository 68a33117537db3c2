# Clean-up: turns any string of sounds into one that katakana can spell.
# A step is [regular expression, replacement, the reason that `jname explain` shows].

consonants:
  - ['l', r, Japanese has no l]
  - ['x', ks, x is k and s]
  - ['c(?!h)|q', k, c and q are k]
  - ['t(?=ch)|([kgszjtdfbpv])(?=\1)', Q, a doubled consonant is a small ッ]
  - ['(?<![cs])h(?=u)', f, hu is fu]
  - ['y+(?=i)|w+(?=u)|(?<=[cs]h)y|(?<=j)y', '', this glide has no kana]
  - ['sy(?=[aueo])', sh, sy is sh]
  - ['zy(?=[aueo])', j, zy is j]
  - ['m(?=[bp])', N, m before b or p is ン]

# What a consonant becomes when no vowel follows it.
stranded: {
  k: ku, g: gu, s: su, sh: shu, z: zu, j: ji, t: to, ch: chi, ts: tsu, d: do, n: N,
  h: fu, f: fu, b: bu, p: pu, m: mu, y: i, r: ru, w: u, v: vu,
  }

marks:
  - ['^[Q-]+', '', a name cannot start with ッ or ー]
  - ['Q+(?=n)', N, n doubles as ン]
  - ['Q+(?![^aiueoNQ-])', '', ッ needs a consonant after it]
  - ['(?<=[NQ-])-+', '', ー needs a vowel before it]
  - ['(?<=[NQ-])Q+', '', ッ needs a short vowel before it]
  - ['(?<=N)N+', '', one ン is enough]
  - ['^N', nu, a name does not start with ン]
