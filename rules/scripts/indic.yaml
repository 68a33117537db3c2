# What India's scripts share. Unicode lays them out alike, so this table serves them all.
# A is the vowel that a consonant has by itself, and a vowel sign's - takes it away.
trust: {unknown: 0.85}
classes:
  V: '[aeiouAāīūəṛ]'
  C: '(?:chh|[kgcjtdpbsṭḍz]h|[bdfghjklmnpqrstvwyzṭḍṇ])'
letters: {
  अ: a, आ: ā, इ: i, ई: ī, उ: u, ऊ: ū, ऋ: ṛ, ऍ: e, ऎ: e, ए: e, ऐ: ai, ऑ: o, ऒ: o, ओ: o, औ: au,
  ा: -ā, ि: -i, ी: -ī, ु: -u, ू: -ū, ृ: -ṛ, ॅ: -e, ॆ: -e, े: -e, ै: -ai, ॉ: -o, ॊ: -o, ो: -o, ौ: -au,
  ्: '-', ं: M, ँ: M, ः: h, ॐ: om,
  क: kA, ख: khA, ग: gA, घ: ghA, ङ: nA, च: chA, छ: chhA, ज: jA, झ: jhA, ञ: nA,
  ट: ṭA, ठ: ṭhA, ड: ḍA, ढ: ḍhA, ण: ṇA, त: tA, थ: thA, द: dA, ध: dhA, न: nA, ऩ: nA,
  प: pA, फ: phA, ब: bA, भ: bhA, म: mA, य: yA, र: rA, ऱ: rA, ल: lA, ळ: lA, ऴ: zhA, व: vA,
  श: shA, ष: shA, स: sA, ह: hA, ज्ञ: gyA, च्छ: chchA,
  क़: qA, ख़: khA, ग़: ghA, ज़: zA, ड़: rA, ढ़: rhA, फ़: fA, य़: yA, स़: shA, ल़: lA,
  }
after:
  - ['A?-', '']
  - ['M(?=[pbm])', m]
  - [chch, cch]
  - ['([kgjṭḍtdpb])h(?=\1h)', '\1']
  - ['(?<=[sdjh])v', w]
# The spellings that people choose. One is taken only if it is known to be a name.
variants:
  - [ī, ee]
  - [ū, oo]
  - [ā, aa]
  - [v, w]
  - [w, v]
  - ['[iī]$', y]
  - [ksh, x]
  - ['s(?!h)', sh]
  - [sh, s]
marks: {A: a, ā: a, ī: i, ū: u, ṛ: ri, ṭ: t, ḍ: d, ṇ: n, M: n}
