name: Polish
aliases: [polski, pol]
clear: ['[łąęśźżń]']
loans: '[qvx]|[stp]h'
leeway: [['Q|-(?!$)', ''], [v, b], [shu, shi], [chu, chi], [ju, ji], ['(?<=[aeiou])(?:ye|ie)', e], ['ye', ie], ['f(?=usuk)', b], ['(?<=i)y(?=a)', '']]

# Established spellings, model-labelled.
names: {
  jakub: ヤクブ, lukasz: ウカシュ, michal: ミハウ, pawel: パヴェウ, stanislaw: スタニスワフ, malgorzata: マウゴジャタ,
  maria: マリア, julia: ユリア, zofia: ゾフィア, natalia: ナタリア, wiktoria: ヴィクトリア, daniel: ダニエル,
  jan: ヤン, robert: ロベルト, barbara: バルバラ, joanna: ヨアンナ, wojcik: ヴイチク,
  dabrowski: ドンブロフスキ, kozlowski: コズウォフスキ, walesa: ヴァウェンサ, jozef: ユゼフ,
  przemyslaw: プシェミスワフ, bartlomiej: バルトウォミエイ,
  }

classes:
  V: aąeęioóuy
  C: bcćdfghjklłmnńprsśtwzźż
  T: cćfhkpsśt  # voiceless
letters: {ą: oN, ę: eN, ó: u, y: i, c: ts, ć: ch, j: y, ł: w, ń: N, ś: sh, w: v, ź: j, ż: j}
rules:
  - b -> p / _ [T$]
  - d -> t / _ [T$]
  - g -> k / _ [T$]
  - w -> f / _ [T$]
  - w -> f / T _
  - z -> s / _ [T$]
  - '[źż] -> sh / _ [T$]'
  - c -> ch / _ i
  - s -> sh / _ [iy]
  - z -> j / _ [iy]
  - ch -> h
  - cz -> ch
  - sz -> sh
  - rz -> j
  - rz -> sh / T _
  - rz -> sh / _ [T$]
  - t -> tu / _ r z
  - s -> su / _ c h
  - d -> 0 / [nę] _ r z
  - ż=j -> ju / _ C
  - ś -> shi / _ [C$]
  - dz -> z
  - dz -> ts / _ [T$]
  - dz -> j / _ [iy]
  - d [źż] -> j
  - d [źż] -> ch / _ [T$]
  - i -> 0 / [csz] _ V
  - d -> do / _ s
  - i -> y / [bgkmnp] _ [aąoóu]
  - i -> y / [gkn] _ [eę]
  - j -> 0 / V _ [eę]
  - j -> i / C _ V
  - s -> shi / V _ n i e
  - k -> ku / _ ł
  - ł -> 0 / C _ [C$]
  - ł -> 0 / [uó] _ [C$]
  - l -> 0 / _ l
  - m -> N / _ m
  - ą -> o / _ [łl]
  - ę -> e / _ [łl$]
