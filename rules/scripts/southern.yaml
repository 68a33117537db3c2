# The south says every vowel, and spells its dental t as th.
like: indic
after:
  - ['M$', m]
  - ['tth?', t]
  - ['^rāvu$', rao]
variants:
  - ['t(?!h)', th]
  - [th, t]
  - [au, ow]
  - ['d(?!h)', dh]
  - ['[Au]$', '']
  - ['([^aeiou])\1', '\1']
