# Tamil has one letter for k and g, and so on. It is voiced after a nasal or between vowels.
like: southern
languages: {ta: 1, hi: 0}
before:
  - [ஃப, ப஼]  # f
  - [ற்ற, ட்ர]
  - [ன்ற, ன்ட்ர]
  - [த்த, ட்ட]
after:
  - ['(?<=n)ch', j]
  - ['(?<!c)ch', s]
  - ['(?<=n)k|(?<={V})k(?={V})', g]
  - ['(?<=[nṇ])ṭ|(?<={V})ṭ(?={V})', d]
  - ['(?<=n)t', d]
  - ['(?<=m)p', b]
  - ['(?<=r)ṭṭ', t]
variants:
  - ['ṭṭ', th]
  - [k, g]
  - ['g', k]
  - ['g', h]
  - [p, b]
  - [p, bh]
  - ['[tṭ]', d]
  - ['d', th]
  - ['s(?!h)', ch]
  - ['^i(?=[rl])', '']
  - ['^kir', kr]
  - ['^pir', pr]
  - ['ai$', a]
