# Arabic, Persian and Urdu. A word is looked up in names/, and else its vowels are guessed.
languages: {ar: 6, fa: 2, ur: 1}
signs:
  ar: ['[ةىإ]']
  fa: ['[پچژگکیۀ]']
  ur: ['[پچگکیٹڈڑںھہۃے]', '[ٹڈڑںھہۃے]']
trust: {known: 0.6, unknown: 0.3}
learned: generated/arabic.yaml
# The class V of the rules that `jname build --step vowels` learns. The other letters are C.
vowel_letters: اأإآويىةءئؤع

classes:
  M: '[\u0610-\u061a\u064b-\u065f\u0670\u06d6-\u06edـ]'  # vowel signs and the stretching stroke
fold:
  - ['{M}', '']
  - ['[أإآٱ]', ا]
  - ['[ىیےئېێ]', ي]
  - ['[کڪ]', ك]
  - ['[ةہۃھۀۂە]', ه]
  - [ؤ, و]
  - [ں, ن]
joined: ['عبد .+', '.+ (?:الدين|الله|زاده|پور|نژاد)']
prefixes: {عبدال: abdul, ال: al-, ابو: abu-}
suffixes: {الدين: uddin, الله: ullah, زاده: zadeh, پور: pour, نژاد: nejad, يان: ian, ي: i}

before:
  - ['{M}| ', '']
  - [ٱ, ا]
  - ['[یےېێ]', ي]
  - ['[کڪ]', ك]
  - ['[ہھۀۂە]', ه]
  - [ۃ, ة]
  - [ں, ن]
  - ['[ۆۇۈ]', و]
  - [ڵ, ل]
# Arabic lacks these letters. Each is guessed as a like one, and keeps its own consonant.
stand_ins: {
  پ: [ب, p], چ: [ش, ch], ژ: [ج, zh], گ: [ك, g], ڤ: [ف, v], ڨ: [ق, g], ڭ: [ك, g], ٹ: [ت, t], ڈ: [د, d],
  ڑ: [ر, r], ڕ: [ر, r], ټ: [ت, t], ډ: [د, d], ړ: [ر, r], ښ: [ش, sh], ګ: [ك, g], څ: [س, ts], ځ: [ز, z],
  }
# Foreign names taught the guesser to start a word with consonants that no name starts with.
after: [['^([^aeious]h?+)(?=[^aeiourlwy])', '\1a']]
dialects:
  fa:
    before: [[ث, س], ['[ذضظ]', ز]]
    after: [[w, v], [q, gh], ['(?<![aeiou])u(?![aeiou])', o], ['ah$', eh]]
  ur:
    before: [[ث, س], ['[ذضظ]', ز]]

variants:
  - ['[eiu]', a]
  - ['[ai]', e]
  - ['ee|[aey]', i]
  - ['o[ou]|[aoi]', u]
  - ['ou|[au]', o]
  - ['(?<![aeiou])[ou](?![aeiou])', ou]
  - ['(?<=[^aeiou])(?=[^aeiouh])', a]
  - ['(?<=[aeiou][^aeiou])[aei](?=[^aeiou]+[aeiou])', '']
  - ['(?<=[aeiou])([bdlmnrstz])(?=[aeiou])', '\1\1']
  - ['([^aeiou])\1', '\1']
  - ['(?<=[ae])$', h]
  - [i, ee]
  - ['g(?!h)', j]
