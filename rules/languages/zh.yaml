# Mandarin in pinyin. Tone marks are dropped before the rules run.
name: Chinese
aliases: [pinyin, mandarin, 中文, zho, chi, cn]
hyphens: join
fits: |
  (?: (?> [jqx] (?>iong|i?ao|iang|ian|ia|ie|iu|ing|in|i|[uü]an|[uü]e|[uü]n|[uü]) (?<![jqx]ao)
        | (?>[zcs]h|[gkhzcsr]) (?>uang|uan|uai|ua|uo|ui|un|u|[aeo]ng|[ae]n|ai|ao|ei|ou|[ae]|(?<![gk])(?<!\bh)i)
        | [bpmfdtnl] (?>iang|iao|ian|ie|iu|uan|uo|ui|un|[üv]e|[aeio]ng|[aei]n|ai|ao|ei|ou|[aeiouüv])
        | y (?>uan|ue|un|[aio]ng|[ai]n|ao|ou|[aeiu])
        | w (?>[ae]ng|[ae]n|ai|ei|[aou])
        | (?:^|(?<=')) (?>ang|an|ai|ao|en|er|ou|[ae]) )
      # A last n or g may begin the next syllable instead: li-na, xin-gang.
      (?: (?<=[ng]) (?>iang|iao|ian|uang|uan|uo|ui|[aeio]ng|[aei]n|ai|ao|ei|ou|[aeiuü]) )? '? ){1,3}
clear:
  - '[ǎǐǒǔǖǘǚǜ]|[āīōūē]ng|^[^aeiou]*[āīōūē]n$|[àìòù].*[áíóú]|[áíóú].*[àìòù]'
  - 'zh(?:[aeo]ng|[ae]n$|ao|ou|ai|u$|u[aoi]|i$|i[^rvkn]|e$)|^x(?:i[oue]|ia(?![nr]a)|ing?|i$|u$|u[aen])|^q(?:i(?!ana)|u$|un)'
  - '(?:xi(?:ao|ang|an|ong|ng|n|u)|xu(?:an|e)|qi(?:ang|an|ao|ng|u)|jiang|liang|[hg]uang|yuan|[fpmzc]eng|[cs]heng|cong|jing|ying|yong)$'
  - '^(?:guo|cai|cao|cui|liu|luo|zou|zuo|jia|jie|hao|wei|wang|yang|huang|chen|wu|yu|[ltpn]ing|xing|fang|rong|deng|gong|he|[fghs]u|shi|[ln]ü)$'
  - '^(?:[yl]i|mei|ya|shu|wen|hui|jia|wei|yu(?=-[^j]))-|-(?:[ltpm]ing|feng|fen|fang|hua|hui|wei|mei|hao)$'
  - '^(?:guo|jia[hjlqwxy]|hao[rty]|wei[jlmwgp]|zi[hxq]|yi[fhmctx]|yu[xhf]|yuchen|yuting|jing|ming(?!le)|jian[ghjmp])'
  # Two of the syllables that given names are most often made of.
  - |
    ^(?:bing|cheng|chun|dong|fang|hai|hong|hua|hui|jin|jun|li|ling|long|mei|ning|ping|ruo|sheng|ting|wen|yan|yi|yu|ze|zi)
     (?:bing|chun|dong|fang|hong|hua|hui|jie|juan|jun|ling|long|mei|ming|ning|ping|tao|ting|wei|wen|xi|yan|yi|yu|(?<=ng)li)$
# A full name of these parts is Chinese, however ordinary each looks: Ma Long.
family: [wang, li, zhang, liu, chen, yang, huang, zhao, wu, zhou, xu, sun, ma, zhu, hu, guo, he, gao, lin, luo,
  zheng, liang, xie, song, tang, han, feng, deng, cao, peng, zeng, xiao, tian, dong, pan, yuan, cai, jiang, yu,
  du, ye, cheng, su, wei, lü, lu, ding, ren, shen, yao, cui, zhong, tan, fan, jin, shi, liao, jia, xia, fu, fang,
  bai, zou, meng, xiong, qin, qiu, yin, xue, yan, duan, lei, hou, tao, gu, mao, hao, gong, shao, qian, dai, ouyang]
given: |
  (?: (?:bin|bing|bo|chao|chen|cheng|chun|dan|dong|fan|fang|fei|fen|feng|gang|guang|gui|guo|hai|han|hao|hong|hu
        |hua|hui|jia|jian|jie|jin|jing|juan|jun|kai|lan|lei|li|lian|liang|lin|ling|long|lu|mei|meng|min|ming|na
        |nan|ning|peng|ping|qi|qian|qiang|qing|rong|ru|rui|shan|sheng|shi|shu|si|tao|tian|ting|wei|wen|xi|xia
        |xiang|xiao|xin|xing|xiu|xuan|xue|ya|yan|yang|yi|ying|yong|yu|yuan|yue|yun|ze|zhen|zhi|zhong|zi) -? ){1,2}

# Established spellings, model-labelled.
names: {
  wang: ワン, li: リー, zhang: チャン|ジャン, liu: リウ|リュウ, chen: チェン, yang: ヤン, huang: ホアン|ファン, wu: ウー,
  sun: スン, ma: マー, he: ホー, lin: リン, song: ソン, long: ロン, tang: タン, han: ハン, fang: ファン, du: ドゥー,
  lu: ルー, juan: ジュエン, chun: チュン, yan: イェン|ヤン, dan: ダン, fan: ファン, hong: ホン, kang: カン, yu: ユー,
  lee: リー, deng: ドン|デン,
  }

# E stands after a syllable's last n.
classes: {V: aeiouüv, C: bcdfghjklmnpqrstwxyz, E: "$'bcdfhjklmnpqrstwxyz", J: jqxy, Z: zcs}
letters: {ü: yu, v: yu, x: sh, q: ch, c: ts}
rules:
  - zh -> ch
  - ch -> ch
  - n -> N / V _ E
  - ng -> N / V _ [Eg]
  - n -> N / V _ g V
  - i -> u / Z _
  - e -> o / [dtnlgkhzcsr] _
  - e -> e / _ n=N
  - e -> o / [bpmfw] _ n g=0
  - er -> aru / [$'] _
  # A vowel that ends its syllable alone is long.
  - a -> a- / C _
  - e=o -> o- / C _
  - e -> e- / y _
  - i=i -> i- / C _
  - i=u -> u-
  - o -> o- / C _
  - u -> u- / C _
  - '[üv] -> yu-'
  - a -> a / _ [io]
  - e -> e / _ i
  - i -> i / _ [aeou]
  - o -> o / _ u
  - u -> u / _ [aeio]
  - '[üv] -> yu / _ [ae]'
  - a -> a / _ n=N
  - e=o- -> o / _ n=N
  - e=e- -> e / _ n=N
  - i -> i / _ n=N
  - o -> o / _ n=N
  - u -> u / _ n=N
  - '[üv] -> yu / _ n=N'
  # Glides
  - '[üv]=yu -> u / J _'
  - '[üv]=yu- -> u- / J _'
  - i -> 0 / [jqx] _ o
  - i -> 0 / [jqx] _ a o
  - i -> 0 / [jqx] _ a n=N
  - i -> y / [lmnbp] _ a [on]
  - ian -> ieN / C _ E
  - ian -> eN / [jqx] _ E
  - a -> e / y _ n E
  - a -> e / J [uü] _ n=N
  - u -> o / h _ [ai]
  - u -> u / [zcs] h _ [ai]
# Textbooks voice zh; newspapers do not.
variants:
  - zh -> j
  - e -> o / _ n g=0
  - i=0 -> i / _ a
