# Chinese and Japanese names in Chinese characters. Model-labelled.

# Chinese family names, simplified, the commonest first. Traditional forms are found through them.
surnames: |
  王李张刘陈杨黄赵吴周徐孙马朱胡郭何高林罗郑梁谢宋唐许韩冯邓曹彭曾肖田董袁潘于蒋蔡余杜叶程苏魏吕丁任沈姚卢姜
  崔钟谭陆汪范金石廖贾夏韦付方白邹孟熊秦邱江尹薛闫段雷侯龙史陶黎贺顾毛郝龚邵万钱严覃武戴莫孔向汤常温康施文牛樊
  葛邢安齐易乔伍庞颜倪庄聂章鲁岳翟殷詹申欧耿关兰焦俞左柳甘祝包宁尚符舒阮柯纪梅童凌毕单季裴霍涂成苗谷盛曲翁冉骆
  蓝路游辛靳管柴蒙鲍华喻祁蒲房滕屈饶解牟艾尤阳时穆农司卓古吉缪简车项连芦麦褚娄窦戚岑景党宫费卜冷晏席卫米柏宗瞿
  桂全佟应臧闵苟邬边卞姬师和仇栾隋商刁沙荣巫寇桑郎甄丛仲虞敖巩明佘池查麻苑迟邝官封谈匡鞠惠荆乐冀郁胥南班储原栗
  燕楚鄢劳谌奚皮粟冼蔺楼盘满闻位厉伊仝区郜海阚花权强帅屠豆朴盖练廉禹井祖漆巴丰支卿国狄平计索宣晋相初门云容敬来
  扈晁芮都普阙浦戈伏鹿薄邸雍辜羊乌母裘亓修邰赫杭况那宿鲜印逯隆茹诸战慕危玉银亢嵇公哈湛宾戎勾茅利於呼居揭干但尉
  冶斯元束檀衣信展阴昝智幸奉植衡富尧闭由萧傅赖洪阎锺湯习繆糜招源蔚仉岩
compound_surnames: [欧阳, 司马, 诸葛, 上官, 司徒, 东方, 皇甫, 令狐, 慕容, 夏侯, 尉迟, 公孙, 长孙, 宇文, 端木, 轩辕, 南宫, 澹台, 申屠, 闻人, 万俟, 独孤, 范姜, 张简]
# Those that many Japanese people bear too.
also_japanese: 林谷原南関关岳柳秦辛梅桂管池井岩源平向武高安宮宫牛盛幸常海栗薄都成門门芦富
# Those that so seldom start a Japanese name that only a known bearer outweighs them.
seldom_japanese: 王李张刘陈杨黄赵吴周徐孙胡郭何罗郑梁谢宋唐许韩冯邓曹彭曾肖董袁潘蒋蔡杜苏魏吕沈姚卢姜崔钟谭陆汪范廖贾韦邹孟邱尹薛闫萧傅
# Signs that make a name Japanese, beside the characters that the generated table marks so.
only_japanese: 々
# What many Japanese given names end in, and few Chinese ones.
japanese_endings: 子代郎介乃彦助枝也夫人太

# Readings that a character has only as a family name, or that Hong Kong spells its own way.
zh:
  surnames: {
    曾: zeng, 单: shan, 解: xie, 仇: qiu, 区: ou, 查: zha, 朴: piao, 乐: yue, 盖: ge, 缪: miao, 翟: zhai, 覃: qin,
    沈: shen, 任: ren, 都: du, 那: na, 柏: bai, 薄: bo, 卜: bu, 折: she, 种: chong, 秘: bi, 於: yu, 尉: wei, 蔚: yu,
    阚: kan, 郝: hao, 尉迟: yuchi, 长孙: zhangsun, 万俟: moqi, 澹台: tantai,
    }
  given: {长: chang, 朝: zhao, 乐: le, 传: chuan, 重: zhong, 茜: qian, 蔚: wei, 都: du, 柏: bo, 曾: zeng, 行: xing, 地: di, 得: de}
  spelling: [[v, ü]]
  # A word's syllables start with hyphens between them. Pinyin keeps one only before a vowel.
  joining: [['-(?![aeo])', '']]
yue:
  surnames: {
    李: lee, 曾: tsang, 谢: tse, 蔡: choi, 周: chow, 邹: chow, 许: hui, 徐: tsui, 崔: chui, 区: au, 单: sin, 仇: kau,
    卢: lo, 罗: law, 苏: so, 沈: shum, 岑: shum, 施: sze, 司徒: szeto, 石: shek, 任: yam, 郑: cheng, 胡: wu, 甘: kam,
    }
  given: {子: tsz, 梓: tsz, 诗: sze, 思: sze, 乐: lok, 少: siu}
  # From Jyutping to the spelling of Hong Kong's identity cards.
  spelling:
    - ['^jyu$', yu]
    - ['^jyu', yue]
    - ['^j', y]
    - ['^[zc]', ch]
    - ['^b', p]
    - ['^d', t]
    - ['^g', k]
    - ['^s(?=yu|eo|oe)', sh]
    - ['(?<=.)yu$', u]
    - ['(?<=.)yu', ue]
    - [aa, a]
    - [eo, u]
    - [oe, eu]
    - ['ou$', o]

# Forms of kanji that lists of names seldom have, and their usual ones.
variants: {髙: 高, 﨑: 崎, 𠮷: 吉, 德: 徳, 濵: 浜, 邉: 辺, 邊: 辺, 栁: 柳, 瀨: 瀬, 桒: 桑, 𡈽: 土, 嵜: 崎, 槗: 橋, 黑: 黒, 惠: 恵}
# Left out after a name. Kana is katakana by now.
honorifics: '(?:サン|チャン|クン|サマ|様|先生|老师|老師|同学|同學|小姐|女士)$'

# Given names of the young. ENAMDICT ranks readings by its people, who are mostly much older.
recent_given: {
  陽翔: ハルト|ヒナト, 大翔: ヒロト|ハルト|ヤマト, 悠真: ユウマ, 悠人: ユウト|ハルト, 悠斗: ユウト|ハルト, 陽斗: ハルト,
  湊: ミナト, 湊斗: ミナト, 蒼: アオイ|ソウ, 碧: アオイ|アオ|ミドリ, 蓮: レン, 律: リツ, 朝陽: アサヒ, 颯真: ソウマ,
  颯太: ソウタ, 颯: ハヤテ|ソウ, 蒼空: ソラ, 蒼太: ソウタ, 奏太: ソウタ|カナタ, 陽太: ヨウタ|ヒナタ, 陽向: ヒナタ,
  結翔: ユイト, 結斗: ユイト, 瑛太: エイタ, 瑛斗: エイト, 晴翔: ハルト, 陸斗: リクト, 海翔: カイト, 琉生: ルイ|リュウセイ,
  暖: ダン|ハル, 凪: ナギ|ナギサ, 優斗: ユウト, 拓海: タクミ, 大雅: タイガ, 結弦: ユヅル, 陽葵: ヒマリ|ヒナタ,
  陽菜: ヒナ|ハルナ, 結愛: ユア|ユメ, 結菜: ユイナ|ユナ, 結衣: ユイ, 結月: ユヅキ, 心愛: ココア|ココナ, 心春: コハル,
  心結: ミユ|ココナ, 咲良: サクラ, 咲茉: エマ, 莉子: リコ, 芽依: メイ, 芽生: メイ, 紬: ツムギ, 凛: リン, 澪: ミオ,
  美桜: ミオ, 美羽: ミウ, 彩葉: イロハ, 琴音: コトネ, 朱音: アカネ, 朱莉: アカリ, 朱里: アカリ|ジュリ, 杏: アン|アンズ,
  愛菜: マナ|アイナ, 優奈: ユウナ, 七海: ナナミ, 七夏: ナナカ, 柚葉: ユズハ, 一花: イチカ, 乃愛: ノア, 李奈: リナ,
  }
