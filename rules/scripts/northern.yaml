# The north drops a consonant's own vowel at the end of a word, and between syllables: राहुल, कमला.
# ə marks where it was.
like: indic
after:
  - ['({V}M?{C}+)(?<![^aeiouAāīūəṛ][ryvwṇ])(?<!īy)A$', '\1ə']
  - ['^(.*[aeiouAāīūṛ]{C})A(?={C}[aeiouAāīūṛ])', '\1ə']
  - ['^(.*[aeiouAāīūṛ]{C})A(?={C}[aeiouAāīūṛ])', '\1ə']
  - ['iMhə$', ingh]
variants:
  - [ə, a]
  - [A, '']
  - [ph, f]
  - [j, z]
  - [au, ou]
  - [ai, e]
  - [ḍ, r]
  - [chh, ch]
  - ['(?<=[iī])y', '']
  - ['e$', ey]
