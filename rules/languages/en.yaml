# English is read by the learned rules and the ranker, so it has no rules here.
name: English
aliases: [eng]

# Names that English speakers write with accents, which must not be taken for Spanish or French.
# Model-labelled.
names: {
  áine: オーニャ, aoibhín: イーヴィーン, beyoncé: ビヨンセ, bríd: ブリージ, brontë: ブロンテ, chloë: クロエ|クローイ,
  caitlín: キャトリーン|ケイトリン, ciarán: キアラン, cillín: キリーン, colmán: コルマン,
  cónal: コナル, dáithí: ダヒー, déaglán: デクラン,
  dónal: ドーナル, éabha: エイヴァ, éamon: エイモン, éamonn: エイモン, éanna: エイナ, éilis: エイリッシュ,
  éimear: イーマー, fiadh: フィア, gráinne: グローニャ, máire: モイラ, mairéad: マレード, máirín: モーリーン,
  mícheál: ミホール, muireann: ミレン, oisín: オシーン, órla: オーラ, pádraig: ポードリグ|ポーリック,
  ríona: リオナ, róisín: ロシーン, rónán: ローナン, ruairí: ルーリー, séamus: シェイマス, seán: ショーン,
  siân: シャーン, síle: シーラ, sinéad: シネイド, siobhán: シヴォーン, siôn: ショーン, zoë: ゾーイ|ゾーイー,
  }
