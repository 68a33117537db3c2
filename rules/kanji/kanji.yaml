# Kanji for fun: the allow-list, and how far a kanji's sound may stray from the name's.
# Model-labelled; no native speaker has checked it. `jname build` checks each kanji against
# KANJIDIC2 and writes kanji.tsv and kanji_avoided.tsv, so run it after changing this file.

# Kanji: [the readings it may take, the meaning to show], both picked from KANJIDIC2
# (© EDRDG, CC BY-SA 3.0). They are grouped by cost: the lower, the more pleasant. Those at
# 1.5 are harmless but dull, and are meant for swaps. A kanji may be in two groups, by reading.
kanji:
  0.3: {
    愛: [ai a mana, love], 杏: [an, apricot], 望: [bou mou, hope], 智: [chi tomo, wisdom],
    大: [dai, large], 暖: [dan non, warmth], 伝: [den, legend], 道: [dou, journey],
    恵: [e kei, blessing], 慧: [e kei, wise], 永: [ei, eternity], 栄: [ei, flourish],
    英: [ei, hero], 瑛: [ei, sparkle of jewelry], 風: [fu fuu, wind], 福: [fuku, blessing],
    雅: [ga, gracious], 義: [gi, righteousness], 銀: [gin, silver], 平: [hei, peace],
    帆: [ho han, sail], 宝: [hou, treasure], 偉: [i, greatness], 慈: [ji, mercy],
    穣: [jou, prosperity], 樹: [ju ki, trees], 純: [jun, purity], 華: [ka hana ke, splendor],
    花: [ka hana, flower], 香: [ka kou, perfume], 佳: [ka, excellent], 海: [kai umi mi, sea],
    寛: [kan, tolerant], 叶: [kana, grant], 慶: [kei, jubilation], 健: [ken, healthy],
    賢: [ken, intelligent], 希: [ki ke, hope], 輝: [ki teru, radiance], 喜: [ki, rejoice],
    錦: [kin, brocade], 虹: [kou niji, rainbow], 幸: [kou sachi, happiness], 光: [kou, light],
    久: [ku kyuu, long time], 薫: [kun, fragrant], 空: [kuu sora, sky], 真: [ma shin, true],
    茉: [ma, jasmine], 舞: [mai bu, dance], 芽: [me, bud], 明: [mei, bright], 美: [mi bi, beauty],
    萌: [mo moe, sprout], 夢: [mu yume, dream], 菜: [na, greens], 寧: [nei, tranquility],
    仁: [ni jin nin, humanity], 音: [on ne, sound], 恩: [on, grace], 桜: [ou sakura, cherry],
    良: [ra ryou, good], 楽: [raku, music], 蘭: [ran, orchid], 玲: [rei re, sound of jewels],
    麗: [rei, lovely], 蓮: [ren, lotus], 莉: [ri, jasmine], 璃: [ri, lapis lazuli],
    朗: [rou ro, cheerful], 瑠: [ru, lapis lazuli], 竜: [ryuu, dragon], 紗: [sa sha, gossamer],
    彩: [sai aya sa, coloring], 咲: [saki sa, blossom], 燦: [san, brilliant],
    晴: [sei haru, clear up], 聖: [sei se, holy], 星: [sei, star], 泉: [sen, spring],
    志: [shi, aspire], 詩: [shi, poem], 心: [shin, heart], 翔: [shou to, soar], 珠: [shu su, pearl],
    春: [shun haru, springtime], 秀: [shuu, excel], 尊: [son, noble], 想: [sou so, thought],
    奏: [sou, play music], 寿: [su ju, longevity], 翠: [sui, kingfisher], 泰: [tai ta, peaceful],
    天: [ten te, heavens], 月: [tsuki, moon], 羽: [u ha wa, feathers], 宇: [u, heaven],
    和: [wa, harmony], 誉: [yo, honor], 陽: [you hi, sunshine], 雪: [yuki, snow],
    友: [yuu yu tomo, friend], 優: [yuu yu, tenderness], 勇: [yuu, courage], 悠: [yuu, leisure],
    善: [zen, virtuous], 瑞: [zui zu, congratulations],
    }
  0.5: {
    亜: [a, Asia], 藍: [ai ran, indigo], 安: [an, peaceful], 葵: [aoi ki, hollyhock],
    朝: [asa chou, morning], 羽: [ba, feathers], 梅: [bai, plum], 琶: [be, lute],
    敏: [bin, cleverness], 牧: [boku maki, pasture], 武: [bu mu, warrior],
    文: [bun mon, literature], 千: [chi sen, thousand], 知: [chi, wisdom], 蝶: [chou, butterfly],
    宙: [chuu, sky], 達: [da, accomplished], 檀: [dan, cedar], 努: [do, diligent], 童: [dou, child],
    堂: [dou, hall], 絵: [e kai, picture], 笑: [e, laugh], 叡: [ei, intelligence],
    詠: [ei, recitation], 泳: [ei, swim], 苑: [en on, garden], 縁: [en, affinity], 園: [en, garden],
    燕: [en, swallow (bird)], 富: [fu tomi, wealth], 芙: [fu, lotus], 楓: [fuu kaede, maple],
    賀: [ga, congratulations], 芽: [ga, bud], 凱: [gai, victory song], 岳: [gaku, peak],
    願: [gan, wish], 芸: [gei, art], 元: [gen, beginning], 弦: [gen, bowstring], 源: [gen, source],
    技: [gi, skill], 吟: [gin, singing], 悟: [go, enlightenment], 護: [go, safeguard],
    豪: [gou, great], 波: [ha nami, waves], 葉: [ha you, leaf], 博: [haku, win acclaim],
    碧: [heki, blue], 飛: [hi, fly], 妃: [hi, queen], 彬: [hin, refined], 歩: [ho fu, walk],
    穂: [ho, ear (grain)], 保: [ho, protect], 豊: [hou, bountiful], 芳: [hou, perfume],
    峰: [hou, summit], 維: [i, tie], 斐: [i hi, beautiful], 惹: [ja, captivate], 城: [jou, castle],
    譲: [jou, convey], 丈: [jou, stature], 夏: [ka natsu, summer], 歌: [ka uta, song],
    嘉: [ka, auspicious], 快: [kai, cheerful], 櫂: [kai, oar], 開: [kai, open], 界: [kai, world],
    歓: [kan, delight], 環: [kan, ring], 圭: [kei ke, square jewel], 桂: [kei, cinnamon tree],
    蛍: [kei, firefly], 敬: [kei, respect], 景: [kei, scenery], 謙: [ken, be modest],
    絹: [ken, silk], 剣: [ken, sword], 貴: [ki, precious], 季: [ki, seasons],
    菊: [kiku, chrysanthemum], 琴: [kin koto, harp], 金: [kin, gold], 瑚: [ko go, coral],
    鼓: [ko, drum], 湖: [ko, lake], 紺: [kon, dark blue], 航: [kou, navigate], 昊: [kou, sky],
    紅: [ku kou beni, crimson], 玖: [ku, beautiful black jewel], 勲: [kun, meritorious deed],
    響: [kyou, echo], 苺: [mai, strawberry], 満: [man mitsu, full], 実: [mi, truth],
    民: [min, people], 茂: [mo, be luxuriant], 桃: [momo tou, peach], 紋: [mon, family crest],
    森: [mori shin, forest], 奈: [na, Nara], 南: [nan na, south], 楠: [nan, camphor tree],
    直: [nao, honesty], 稔: [nen, harvest], 乃: [no, from], 能: [nou, ability], 織: [o ori, weave],
    温: [on, warm], 央: [ou o, center], 旺: [ou, flourishing], 王: [ou, king], 羅: [ra, thin silk],
    楽: [ra, music], 雷: [rai, thunder], 頼: [rai, trust], 礼: [rei re rai, thanks],
    怜: [rei, wise], 恋: [ren, romance], 里: [ri sato, village], 梨: [ri, pear tree],
    理: [ri, reason], 陸: [riku, land], 鈴: [rin rei suzu, small bell], 倫: [rin, ethics],
    麟: [rin, genius], 林: [rin, grove], 琳: [rin, jewel], 律: [ritsu, rhythm], 鷺: [ro, heron],
    路: [ro, path], 緑: [roku, green], 禄: [roku, happiness], 楼: [rou, watchtower],
    琉: [ru ryuu, precious stone], 涼: [ryou, refreshing], 沙: [sa sha, sand],
    瑳: [sa, artful smile], 才: [sai, genius], 賛: [san, approve], 世: [se yo, world],
    瀬: [se, current], 清: [sei, pure], 誠: [sei, sincerity], 仙: [sen, wizard],
    梓: [shi, catalpa tree], 史: [shi, history], 獅: [shi, lion], 紫: [shi, purple],
    信: [shin, faith], 尚: [shou nao, esteem], 匠: [shou, artisan], 祥: [shou, auspicious],
    章: [shou, poem], 昇: [shou, rise up], 晶: [shou, sparkle], 俊: [shun, sagacious],
    秋: [shuu aki, autumn], 萩: [shuu, bush clover], 蒼: [sou, blue], 爽: [sou, refreshing],
    水: [sui, water], 崇: [suu, adore], 竹: [take chiku, bamboo], 拓: [taku, open],
    丹: [tan ni, sincerity], 禎: [tei, good fortune], 照: [teru shou, illuminate],
    哲: [tetsu, philosophy], 登: [to tou, ascend], 都: [to tsu, metropolis], 杜: [to, woods],
    徳: [toku, benevolence], 敦: [ton, kindliness], 灯: [tou hi, lamp], 津: [tsu, haven],
    鶴: [tsuru, crane], 雨: [u ame, rain], 雲: [un, cloud], 運: [un, luck], 輪: [wa rin, wheel],
    弥: [ya mi, all the more], 矢: [ya, arrow], 洋: [you, ocean], 柚: [yu, citron],
    結: [yui yu, tie], 財: [zai, wealth], 禅: [zen, Zen], 蔵: [zou, storehouse],
    }
  0.8: {
    遍: [hen, everywhere],
    安: [a, peaceful], 有: [ari yuu u, have], 磐: [ban, rock], 勉: [ben, diligent], 慕: [bo, adore],
    菩: [bo, sacred tree], 梵: [bon, purity], 忠: [chuu, loyalty], 舵: [da, helm], 江: [e, creek],
    岩: [gan, rock], 玄: [gen, profound], 吾: [go, one's own], 権: [gon ken, authority],
    弘: [gu kou, vast], 衣: [i e, garment], 伊: [i, Italy], 若: [jaku waka, young], 治: [ji, heal],
    叙: [jo, narrate], 気: [ki ke, spirit], 紀: [ki, chronicle],
    京: [kyou kei, capital], 万: [man ban, ten thousand], 名: [na, reputation], 念: [nen, wish],
    野: [no ya, field], 縫: [nu, embroider], 雄: [o yuu, hero], 来: [rai ku, come],
    嶺: [rei ne, peak], 利: [ri, profit], 呂: [ro, backbone], 流: [ru ryuu, flow], 佐: [sa, help],
    勢: [sei, energy], 守: [shu su, protect], 礎: [so, cornerstone], 田: [ta den, rice field],
    多: [ta, many], 庭: [tei, courtyard], 帝: [tei, sovereign], 貞: [tei, upright],
    典: [ten, ceremony], 斗: [to, Big Dipper], 夜: [ya yo, night], 也: [ya, to be (classical)],
    与: [yo, gift], 由: [yu, a reason], 遊: [yuu yu, play], 是: [ze, justice], 造: [zou, create],
    }
  1.5: {
    助: [jo, help],
    芭: [ba, banana], 馬: [ba ma, horse], 部: [be bu, part], 辺: [be hen, vicinity],
    米: [bei mai, rice], 茶: [cha sa, tea], 地: [chi ji, ground], 出: [de, come out],
    弟: [de, younger brother], 土: [do, earth], 度: [do, degrees], 円: [en, circle],
    布: [fu, linen], 夏: [ge, summer], 群: [gun, flock], 本: [hon, book], 家: [ke ka, house],
    綿: [men, cotton], 門: [mon, gate], 二: [ni, two], 書: [sho, write], 州: [shuu su, state],
    数: [su, strength], 手: [te, hand], 通: [tsuu tsu, avenue], 湾: [wan, gulf], 座: [za, seat],
    図: [zu, map],
    }

# What may stand for one beat: [regular expression, replacement, cost]. Each applies to what
# those above it gave. Sounds are written as in kana.yaml, with a space between beats.
near:
  - ['^Q$', '', 0]
  - ['^Q$', tsu, 0.6]
  - ['^-$', '', 0.3]
  - ['^N$', o N, 1.3]
  - ['^N$', mu, 1.5]
  - ['^N$', '', 2]
  - ['^v', b, 0]
  - ['^p', h, 0.7]
  - ['^p', b, 0.8]
  - ['^f(?=[aieo]|y)', h, 0.6]
  - ['^hu$', fu, 0]
  - ['^(f|ts)([aieo])$', '\1u \2', 0.2]
  - ['^ti$', chi, 0.6]
  - ['^([td])i$', '\1e i', 0.3]
  - ['^([td])i$', '\1e', 0.8]
  - ['^([td])u$', '\1o', 0.4]
  - ['^tu$', tsu, 0.4]
  - ['^[dz]i$', ji, 0.5]
  - ['^si$', shi, 0.2]
  - ['^ty', ch, 0.3]
  - ['^dy', j, 0.4]
  - ['^([kgs]?)w([ieo])$', '\1u \2', 0.1]
  - ['^([kgs])wa$', '\1u a', 0.1]
  - ['^ye$', e, 0.4]
  - ['^(sh|ch|j)e$', '\1i e', 0.2]
  - ['^(sh|ch|j)([auo])$', '\1i y\2', 0.5]
  - ['^(sh|ch|j)a$', '\1i a', 0.6]
  - ['^([^aiueo])y([auo])$', '\1i y\2', 0.4]
  - ['^([^aiueo])ye$', '\1i e', 0.3]
  - ['^([kg])y(?=a)', '\1', 0.7]
  - ['^she$', se, 0.7]
  - ['^je$', ze, 0.8]
  - ['^nu$', N, 0.8]
  - ['^g', k, 1.2]
  - ['^z', s, 1.0]
  - ['^d(?=[aeo])', t, 0.9]
  - ['^b(?=[aieo])', h, 1.3]
  # Few good kanji have these sounds, so they may take the start of a longer reading, as names do.
  - ['^de$', da, 0.6]
  - ['^([dgz]a)$', '\1 i', 0.5]
  - ['^([bdgz]e)$', '\1 N', 0.5]
  - ['^([bdjz]o)$', '\1 -', 0.2]
  - ['([aiueo])$', '\1 -', 0.6]
  - ['([aiueo])$', '\1 \1', 0.9]

# The rest is read by `jname build`.

# Readings whose two vowels may also stand for one long one.
long: [['(?<=[ou])u', '-'], ['(?<=e)i', '-']]

# No allowed kanji, and no word that its neighbours make, may have a meaning that matches.
grim: [
  abus, adulter, affair, anal\b, anger, anus, arrogan, ashes, bad\b, barbar, beggar, bitter, blood,
  bondage, bowel, breast, bribe, brothel, buri, bury, buttock, cannabis, castrat, catamite, cheat, coffin,
  concubine, condolence, corpse, courtesan, coward, cremat, crim(e|inal), cruel, curse, dead, death,
  decay, deceas, decei, defeat, defecat, demise, demon, derogatory, destr, devil, diarrh, 'die[sd]?\b', dirt, disaster,
  disease, disgrace, disorder, drown, drug, drunk, dung, dying, enem, erotic, evil, excre, execut, fail, fart\b,
  'fa?ec[ae]', fear, filth, flatter, fool, funera, gambl, geisha, genital, ghost, grave, 'grie[fv]', grudge, hate,
  hatred, hell\b, homosex, idiot, illicit, illness, incest, insan, insult, intercourse, jealous, kill, lament,
  lascivi, lavatory, lewd, licentious, lust\b, mad\b, marijuana, masturbat, menstr, misfortune, mistress,
  mourn, murder, naked, nude, numb\b, obscen, opium, pain\b, penis, poison, porn, posthum, poverty, prison,
  prostitut, punish, rape\b, red.light, 'rot(ten)?\b', rude, ruin, semen, sensitive, sex, shame, sick, sin\b, slang, slaughter, slave,
  sorrow, steal, stupid, suffer, suicide, testic, 'thie[fv]', toilet, tomb, tortur, 'ugl[iy]', urin, vagina,
  vomit, vulgar, vulva, war\b, weep, whore, wicked, wound,
  ]

# Puns, and unkind or unlucky words that pass the test above.
avoided: [
  万湖, 万瑚, 万鼓, 満湖, 満瑚, 満鼓, 運湖, 運瑚, 運鼓, 雲湖, 雲瑚, 雲鼓, 金珠, 馬佳, 馬花, 馬華,
  津波, 雲助, 亜流, 開城, 出水, 花輪, 豊満, 遊民, 樹海, 秋波, 空夢, 空理, 空音, 弥縫, 茶茶, 真平,
  権助, 福助, 藍花, 野菜, 土竜, 大童, 香華, 香花, 花水, 尚武, 大二, 平民,
  ]
