# Japanese words that a name should not be mistaken for. The lists are model-labelled.
# They add to generated/rude_words.tsv, which `jname build --step warnings` draws from JMdict.

# A whole part of a name that is one of these gets a warning of that kind.
words:
  obscene: [
    マンコ, オマンコ, オメコ, チンコ, チンポ, チンポコ, チンチン, オチンチン, ポコチン, キンタマ,
    ウンコ, クソ, ケツ, アナル, ペニス, ヴァギナ, バギナ, セックス, ファック, フェラ, クンニ, オナニー,
    ボッキ, ザーメン, レイプ, ポルノ, エッチ, エロ, エロイ, ヘンタイ, チカン, スケベ, チクビ, オッパイ,
    パイズリ, ヤリマン, インポ, ホーケイ, ドーテイ, マンゲ, チンゲ,
    ]
  insulting: [
    アホ, アホー, アホウ, バカ, バーカ, バカー, ボケ, マヌケ, ドジ, ブス, デブ, ハゲ, チビ, ブタ, カス, クズ,
    ゴミ, ザコ, ガキ, ゲス, キモイ, ダサイ, ウザイ, クサイ, シネ, ジジー, ジジイ, ババー, ババア, ビッチ,
    オカマ, ホモ, キチガイ, ニガー, ヤクザ,
    ]
  comical: [
    ゲリ, ゲロ, ウンチ, オナラ, オシッコ, シッコ, ベンピ, ベンキ, ベンジョ, トイレ, オシリ, オムツ,
    パンツ, パンティ, パンティー, ハナゲ, ハナクソ, ワキガ, ハダカ, ゴキブリ, ゴリラ, ウジムシ, ゾンビ,
    ]

# No reader overlooks these even inside a longer part, unless ー follows.
anywhere: [マンコ, チンコ, チンポ, ウンコ, キンタマ, オッパイ]

# In JMdict's list, but obscure, or well known as names.
harmless: [
  ウヌ, チョン, ジュー, バンタ, ヒッキー, オケケ, デブス, ミンス, ブサヨ, トンキン, カワタ, クラウ, マイス,
  デブル, メロウ, テマン, ザマ, ペイペイ, オドレ, オンドレ, ホルル, シャツメ, ヤーコウ,
  ]

# The way round a word is to lengthen its last vowel, or else its first, except for these.
instead: {
  ジジー: ジジ, ジジイ: ジジ, ババー: ババ, ババア: ババ, アホー: アーホ, アホウ: アーホ, バカ: バッカ,
  バーカ: バーカー, デブ: デーブ, ブス: ブース, カス: キャス, ビッチ: ビーチ,
  アナル: アナール, ニガー: ナイガー, ゲス: ゲッス, パンツ: パンズ,
  }
