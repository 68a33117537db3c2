# Thai, by the Royal system. Its script leaves some vowels unwritten and marks no syllable's end,
# so a word is looked up in names/ first. The rules turn vowels into Latin letters, then the
# consonants that close a syllable, and leave the rest to the table.
languages: {th: 1}
trust: {known: 0.9, unknown: 0.6}
classes:
  C: '[ก-ฮ]'
  O: '(?:[กขคปพ]ร|[กขคปพผ]ล|[กขค]ว|ตร|ห[งญนมยรลว]|อย|[ก-ฮ])'  # what can open a syllable
  V: '[aeiou]'
  S: '[ะัาำิีึืุู็]'
  E: '(?![aeiou])(?!(?<=[กขคปพต])[รล][aeiou])(?!(?<=[กขค])ว[aeiou])(?!(?<=ห)[งญนมยรลว][aeiou])'
fold: [[ํา, ำ]]
before:
  # Tones and silent letters
  - ['[่-ฺ๋๎ๅ]', '']
  - [ํา, ำ]
  - ['(?:[ทตด]ร|ษณ|{C}[ิุ]?)์', '']
  - ['(?<=[ัิุ][ตทกค])ร$|(?<=เพช)ร|(?<=[าั]ต)ิ$|(?<=ภูม)ิ$', '']
  - [เกียรติ, เกียด]
  - ['(?<=[ศส])ร(?=[ีา])', '']
  - ['(?<={C})รร(?={C}(?!{S}))', ั]
  - ['(?<={C})รร', ัน]
  - ['ฤ', ริ]
  - ['^ทร', ซ]
  # Sanskrit's syllables share a consonant: รัตนา is rat-ta-na.
  - ['(?<=[ัิ])([ฐฒตชทษ])(?=[นณมพภรลวกช](?:{S}|{C}))', '\1\1a']
  - ['(?<=[ัิ])([ญณ])(?=ญ)', น]
  # Vowels that stand before their consonant
  - ['[ใไ]({O})(?:ย$)?(?!{S})', "\\1ai'"]
  - [เสริ, เสิ]
  - ['เ({C})ว$', '\1eo']
  - ['แ({C})ว(?![นง]$)', '\1aeo']
  - ['เ([จฉส])([รลมน])ิ', '\1a\2oe']
  - ['เ({O})ีย', '\1ia']
  - ['เ({O})ือ', '\1uea']
  - ['เ({O})าะ', '\1o']
  - ['เ({O})า', '\1ao']
  - ['เ({O})(?:อะ?|ิ)', '\1oe']
  - ['เ({C})ย(?!{S})', '\1oei']
  - ['เ({O})[็ะ]?(?!{S}|{V})', '\1e']
  - ['แ({O})[็ะ]?(?!{S})', '\1ae']
  - ['โ({O})ะ?(?!{S}|{V})', '\1o']
  # The other vowels. An apostrophe ends a syllable.
  - ['ัวะ?', ua]
  - [ำ, "am'"]
  - [ะ, "a'"]
  - ['[ัา]', a]
  - ['[ิี]', i]
  - ['ือ?|ึ', ue]
  - ['[ุู]', u]
  - ['(?<={C})็?อ(?!{V})', o]
  - ['(?<={C})ว(?=[งนยดกบม](?!{V}))', ua]
  # Unwritten vowels: o in a closed syllable, and a in an open one.
  - ['({C})ร$', '\1on']
  - ['({C})({C})$', '\1o\2']
  - ["(?:^|(?<='))({C})(?=[มงน]{C}(?:{V}|[รล]{V}))(?<![ธกชอวพ])", '\1o']
  - ['^([พกศ])ร(?={C})', "\\1on'"]
  - ['^วร(?!{V})', วoร]
  - ['(?<={V})ร(?={C})', รa]
  # Closing consonants
  - ['(?<={V})[กขคฆ]{E}', k]
  - ['(?<={V})[จชซฎฏฐฑฒดตถทธศษส]{E}', t]
  - ['(?<={V})[บปพฟภ]{E}', p]
  - ['(?<={V})[ญณนรลฬ]{E}', n]
  - ['(?<={V})ง{E}', ng]
  - ['(?<={V})ม{E}', m]
  - ['(?<={V})ย{E}', i]
  - ['(?<={V})ว{E}', o]
  - ['({C}){E}', '\1a']
  - ['ห(?=[งญนมยรลว])', '']
letters: {
  ก: k, ข: kh, ฃ: kh, ค: kh, ฅ: kh, ฆ: kh, ง: ng, จ: ch, ฉ: ch, ช: ch, ซ: s, ฌ: ch, ญ: y, ฎ: d, ฏ: t, ฐ: th,
  ฑ: th, ฒ: th, ณ: n, ด: d, ต: t, ถ: th, ท: th, ธ: th, น: n, บ: b, ป: p, ผ: ph, ฝ: f, พ: ph, ฟ: f, ภ: ph,
  ม: m, ย: y, ร: r, ล: l, ว: w, ศ: s, ษ: s, ส: s, ห: h, ฬ: l, ฮ: h, อ: '',
  }
# Passports
variants:
  - ['(?<=[ptk])h', '']
  - ['ph?on', porn]
  - ['on$', orn]
  - ['(?<![aeiou])i(?![aeiou])', ee]
  - ['(?<![aeiou])u(?![aeiou])', oo]
  - [ch, j]
  - [w, v]
  - [si, sri]
  - [oe, er]
  - [tt, t]
