# Other ways to write a spelling.

# Bank forms are half-width, after these changes.
bank: {
  ァ: ア, ィ: イ, ゥ: ウ, ェ: エ, ォ: オ, ッ: ツ, ャ: ヤ, ュ: ユ, ョ: ヨ, ヲ: オ,
  ー: '-', ・: ' ', ＝: ' ',
  }

# Full-width fields, such as セイ and メイ, mostly take nothing but kana and a full-width space.
full_width: {・: "\u3000", ＝: "\u3000"}

# Rare kana that have no half-width or no hiragana letter, and what stands in for them.
plain: {ヰ: イ, ヱ: エ, ヮ: ワ, ヵ: カ, ヶ: ケ, ヷ: ヴァ, ヸ: ヴィ, ヹ: ヴェ, ヺ: ヴォ}

# How an English speaker should say each beat: a whole sound, or else its vowel.
guide: {
  a: ah, i: ee, u: oo, e: eh, o: oh, gi: ghee,
  N: n, Q: (pause), '-': (hold),
  }
