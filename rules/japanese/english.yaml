# What each CMUdict phoneme may become in katakana, as regular expressions over sounds.
# A spelling that fits its name's phonemes in turn counts as an English reading. Stress is 1 or 0.
# Unstressed vowels follow the letters, as they do in established spellings.

{
  B: 'Q?bu?', CH: 'Q?(chi?|t)', D: 'Q?(do?|ji?)?', DH: '[zs]u?|j', F: 'Q?fu?', G: 'Q?gu?',
  HH: 'h|f', JH: 'Q?ji?|z', K: 'Q?ku?', L: 'ru?|-', M: 'N?mu?|N', N: 'N?n|N', NG: 'N(gu?)?',
  P: 'Q?pu?', R: 'r|a?-?', S: 'Q?(su?|sh)|zu?', SH: 'Q?shu?|ch', T: 'Q?(to?|ch|tsu?)',
  TH: 'Q?(su?|sh)', V: '[vb]u?', W: 'u?w|u?', Y: 'y|i?', Z: '[zs]u?|j', ZH: 'ju?|z',
  AA: '[oa]-?', AE: 'y?a-?', AH1: 'y?a|o', AH0: '[aiueo]?|[ao]-', AO: 'o[u-]?', AW: 'a[uw]|o',
  AY: 'a[iy]', EH: 'e-?|y?a', ER1: 'a-?r?', ER0: 'a-?r?|[iueo]-?r|[ou]-', EY: 'e[iy-]?',
  IH1: 'i-?', IH0: '[ie]-?', IY1: 'i-?', IY0: 'i-?|y', OW: 'o[u-]?', OY: 'o[iy]', UH: 'y?u-?',
  UW: 'y?u-?',
  }
