# Bengali and Assamese. Their own vowel is said o, but mostly spelt a.
like: northern
languages: {bn: 1}
before:
  - [ৎ, ত্]
  - [ৰ, র]
  - [ৱ, ব]
  - ['ওয়', ঵]         # w, in the place of Devanagari's va
  - ['্যা(?<=^...া)', া]
  - ['(?<=[শষসদত]্)ব', ঵]
  - ['ং(?!হ)', ঙ্গ্]
  - ['(?<!্)য(?!়)', জ]
  - [ঁ, '']
after:
  - [ph, f]
  - ['v|(?<=o)y(?=ā)', w]
  - [ngg, ng]
  - ['ng(?=k)', n]
variants:
  - [A, o]
  - ['ə$', o]
  - [au, ow]
  - [b, v]
  - [chh, s]
