# Hebrew. A word is looked up in names/, and else its vowels are guessed.
languages: {he: 1}
trust: {known: 0.6, unknown: 0.3}
learned: generated/hebrew.yaml
# The class V of the rules that `jname build --step vowels` learns. The other letters are C.
vowel_letters: אהויע

classes: {M: '[\u0591-\u05c7]'}  # vowel points and accents
fold:
  - ['{M}', '']
  - ['יי|ײ', י]
  - ['וו|װ', ו]
  - ["(?<=ץ)'", '']
before:
  - ['{M}', '']
  - [ײ, יי]
  - [װ, וו]
  - [ױ, וי]

variants:
  - ['[eio]', a]
  - ['[ai]', e]
  - ['[aey]', i]
  - ['[uv]', o]
  - ['o', u]
  - ['(?<=[^aeiou])(?=[^aeiouh])', a]
  - ['(?<=[^aeiou])(?=[^aeiouh])', e]
  - ['(?<=[^aeiou])[ae](?=[^aeiou]+[aeiou])', '']
  - [b, v]
  - [v, b]
  - [p, f]
  - [f, p]
  - ['(?<![cs])h|k', ch]
  - ['[ck]h', h]
  - ['ts|(?<!t)z', tz]
  - ['s(?!h)', sh]
  - [sh, s]
