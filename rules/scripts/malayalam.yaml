like: southern
languages: {ta: 1, hi: 0}
borrows: the rules of Tamil
before:
  - [ൺ, ണ്]
  - [ൻ, ന്]
  - [ർ, ര്]
  - [ൽ, ല്]
  - [ൾ, ള്]
  - [ൿ, ക്]
  - [ൗ, ൌ]
  - [റ്റ, ട്ട]
  - [ന്റ, ന്ട]
  - [ങ്ങ, ങ്ഗ]
  - [ഞ്ഞ, ഞ്ജ]
after: [[ph, f]]
variants: [[ṭ, d]]
