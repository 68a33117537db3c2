# Mandarin in pinyin or Wade-Giles. Tone marks are dropped before the rules run.
# Where both could spell a syllable, it is read as pinyin.
name: Chinese
aliases: [pinyin, wade-giles, mandarin, 中文, zho, chi, cmn, cn, 中国語]
order: family-first
hyphens: join
passport: {ü: yu}
fits: |
  (?: (?> [jqx] (?>iong|i?ao|iang|ian|ia|ie|iu|ing|in|i|[uü]an|[uü]e|[uü]n|[uü]) (?<![jqx]ao)
        | (?>[zcs]h|[gkhzcsr]) (?>uang|uan|uai|ua|uo|ui|un|u|[aeo]ng|[ae]n|ai|ao|ei|ou|[ae]|(?<![gk])(?<!\bh)i)
        | (?:l|(?<!\w)n) yue?
        | [bpmfdtnl] (?>iang|iao|ian|ie|iu|uan|uo|ui|un|[üv]e|(?<=[ln])ue|[aeio]ng|[aei]n|ai|ao|ei|ou|[aeiouüv])
        | y (?>uan|ue|un|[aio]ng|[ai]n|ao|ou|[aeiu])
        | w (?>[ae]ng|[ae]n|ai|ei|[aou])
        | (?:^|(?<=')) (?>ang|an|ai|ao|en|er|ou|[ae]) )
      # A last n or g may begin the next syllable instead: li-na, xin-gang.
      (?: (?<=[ng]) (?>iang|iao|ian|uang|uan|uo|ui|[aeio]ng|[aei]n|ai|ao|ei|ou|[aeiuü]) )? '? ){1,3}
  # Wade-Giles, with or without its apostrophes and umlauts.
  | (?: (?: (?:ch'?|hs) (?:i(?:ang|ung|ao|eh|en|ng|[anu])?|[uü](?:an|eh|n)?)
          | (?:ch'?|sh|j) ih | (?:t[sz]'?|s[sz]) [uŭ] | [lm]ee
          | (?:ch'?|sh|k'?|h) u(?:ang|ai|ei|a)
          | (?:ch'?|sh|ts'?|[kt]'?|[hjsln]) (?:u(?:an|ng|[ino])?|[aeê]ng?|a[io]?|ou?|[eê])
          | (?:p'?|[mfw]) (?:[aeê]ng?|[ae]i|[ao]|(?<!w)(?:ao|ou)|u) | [hl]ei | [ln]ü(?:eh)? | [lt]eh
          | (?:[pt]'?|[mnl]) i(?:ang|ao|eh|en|ng|[nu])?
          | y (?:[aiu]ng?|[uü](?:an|eh|n)?|ao|e[hn]|[ai])
          | (?<!\w) (?:[aei]ng?|a[io]?|[eê]rh|ou?|i) ) '? ){1,2}

# E stands after a syllable's last n.
classes: {V: aeiouüvêŭ, C: bcdfghjklmnpqrstwxyz, E: "$'bcdfhjklmnpqrstwxyz", J: jqxy, Z: zcs}
letters: {ü: yu, v: yu, ê: e, ŭ: u-, x: sh, q: ch, c: ts}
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
  - ian -> ieN / C _ g V
  - a -> e / y _ n E
  - a -> e / J [uü] _ n=N
  - u -> o / h _ [ai]
  - u -> u / [zcs] h _ [ai]
  # Passports write ü as yu.
  - yu -> yu- / l _
  - yu -> yu- / [$'] n _
  - n -> n / [$'] _ y u
  - yu -> yu / l _ e
  - yu -> yu / [$'] n _ e
  - u -> yu / [ln] _ e
  # Wade-Giles consonants: hs is pinyin's x, ts and tz its z and c, ss its s, and j its r.
  - t [sz] -> ts
  - s [sz] -> s
  - j -> r / _ [aeêo]
  - j -> r / _ u [io]
  - j -> r / _ u n g E
  - j -> r / _ i h [$']
  - h -> 0 / [ier] _ [$'C]
  - hs -> sh / [$'Vng] _ [iuü]
  - hs -> sh / [ie] h _ [iuü]
  - i=u- -> i- / h s _
  # Its ung and iung are pinyin's ong and iong.
  - u -> o / _ n g=0
  - i -> 0 / [hs'] _ u n g=0
  - i -> 0 / [hs] _ a [on]
  - i -> 0 / h ' _ a [on]
  - a -> e / h s [uü] _ n
  - a -> e / ü _ n
  - ê -> o / [pmfw] _ n g=0
  - uei -> ui
  - ee -> i-
  - e -> o- / j _ [$']
  - i -> i- / [$'] _ [$']
  - a -> a- / [kpths] ' _ [$']
  - "[eêo] -> o- / [kpths] ' _ [$']"
  - ê -> o- / C _ [$']
  - u -> u- / [kpthsz] ' _ [$']
  - êr -> aru / [$'] _
# Textbooks voice zh; newspapers do not.
variants:
  - zh -> j
  - e -> o / _ n g=0
  - i=0 -> i / _ a
  - i=ieN -> eN / [jqx] _
