# Korean, in hangul or romanised. Hangul is split into its letters before the rules run.
name: Korean
aliases: [hangul, 한국어, kor, kr]
hyphens: join
fits: |
  [ㄱ-ㅣ']+ |
  (?: (?>ch|sh|kk|tt|pp|ss|jj|[kgndtrlmbpsjh])?
      (?>[yw]?(?>eo|eu|ae|oo|ee|ou|oe|oi|ui|ai|[aeiou]))
      (?>ng(?![aeiou])|ck|h[nm]$|[nmlkph](?![aeiou])|[tg](?![aeiouy]))? '? ){1,3}
clear:
  - '[가-힣]'
  - '^(?:[jsgbmh]eo(?:ng|n|k)(?![aeiou])|seo(?:[jyhw]|$)|cheo[ln]|.*[hgkmbp]y(?:eo|u|ou)(?:ng|n|k)|.*(?<!c)[hsg]eung?|eun|hye(?!r)|.*yeo(?:ng|n|l))'
  - '^(?:hwang|kwon|kwak|baek|bae|choi|ahn)$'
  # A given name is two syllables, and most come from a small set.
  - |
    ^(?: (?:min|ji|jin|joon|jun|soo|su|sung|seung|sang|dong|jae|tae|dae|jung|jong|woo|young|yong|yoon
            |yun|yu|yoo|hee|ha|ho|hae|chae|chan|chang|mi|so|do|bo|ye|na|da|si|ki|kang|in|sun|won|nam|ga|ju|joo|seo) -
         (?:[hjsw][aeiouy]\w*|y[eou]\w*|min|mi|bin|eun|ah|a|an|in|il|ra|ri|rin|kyu|gyu|ki|gi|tae|chul|chan|kook|guk|nam|na|moon|shik|ok|un|am)
       | (?:min|ji|jin|joon|soo|sung|sang|dong|jae|tae|dae|jung|jong|woo|yoon|hee|chae|young|nam|ye|do|ha|ho|si)
         (?:joon|soo|sung|woo|hoon|hee|won|hwan|hwa|yoon|kook|sook|suk|seok|seo|jae|eun|hye|wook|chul|kyu|gyu)
       | (?:min|ji|jin|soo|sung|sang|dong|jae|tae|jung|jong|woo|yoon|hee|chae|young) (?:jun|min|ho|jin|ji|su|bin|young|yun|jung|gi)
       | yeji | doyun | yoona
    )$
# A full name of these parts is Korean, however ordinary each looks: Kim Ji Won.
family: [kim, lee, yi, rhee, park, pak, choi, choe, jung, jeong, chung, kang, cho, jo, yoon, yun, jang, lim, im,
  han, oh, seo, suh, shin, kwon, hwang, ahn, an, song, yoo, ryu, jeon, hong, ko, go, moon, yang, son, bae, baek,
  heo, nam, shim, sim, noh, roh, ha, kwak, sung, cha, joo, woo, koo, min, byun, ban, bong]
given: |
  (?: (?:ah|beom|bin|bo|byung|chae|chan|chang|chul|da|dae|do|dong|eun|geun|gi|gon|gum|gyu|ha|hae|han|hee|heon|ho
        |hoon|hun|hwa|hwan|hye|hyeon|hyo|hyuk|hyun|hyung|il|in|ja|jae|jeong|ji|jin|jong|joo|joon|joong|ju|jun|jung
        |ki|kook|kwang|kyo|kyu|kyung|mi|min|myung|na|nam|ok|ra|ri|rin|sang|se|seo|seok|seon|seong|seung|shik|si
        |sik|so|soo|sook|soon|su|suk|sun|sung|tae|un|won|woo|wook|ye|yeol|yeon|yeong|yong|yoo|yoon|young|yu|yun) -? ){2}

# Family names as their bearers spell them, model-labelled.
names: {
  kim: キム, gim: キム, lee: イ|リー, yi: イ, rhee: イ|リー, park: パク, pak: パク, bak: パク, choi: チェ, choe: チェ,
  jung: チョン|ジョン, jeong: チョン|ジョン, chung: チョン, kang: カン, gang: カン, cho: チョ, jo: チョ, yoon: ユン, jang: チャン,
  chang: チャン, lim: イム|リム, han: ハン, oh: オ, o: オ, seo: ソ, suh: ソ, shin: シン, kwon: クォン, gwon: クォン, ahn: アン,
  song: ソン, yoo: ユ, yu: ユ, ryu: リュ|ユ, jeon: チョン, chun: チョン|チュン, hong: ホン, ko: コ, go: コ, moon: ムン, yang: ヤン,
  son: ソン, bae: ペ, baek: ペク, paik: ペク, hur: ホ, huh: ホ, roh: ノ, noh: ノ, gwak: クァク, joo: チュ, ju: チュ, koo: ク,
  gu: ク, woo: ウ, uhm: オム, um: オム, young: ヨン, sung: ソン, sun: ソン|スン, soon: スン, hee: ヒ, ho: ホ, min: ミン,
  bong: ポン, ban: パン, byun: ピョン, youn: ユン, bang: パン, gong: コン, doh: ト,
  }

classes:
  A: ㅏㅐㅑㅒㅓㅔㅕㅖㅗㅘㅙㅚㅛㅜㅝㅞㅟㅠㅡㅢㅣ  # vowels
  K: ㄱㄲㄴㄷㄸㄹㅁㅂㅃㅅㅆㅇㅈㅉㅊㅋㅌㅍㅎ          # consonants
  L: ㄱㄲㄴㄷㄸㄹㅁㅂㅃㅅㅆㅈㅉㅊㅋㅌㅍㅎ           # those that are sounded at a syllable's start
  S: ㄱㄲㄷㅂㅅㅆㅈㅊㅋㅌㅍ                      # stops, at a syllable's end
  Y: ㅑㅒㅕㅖㅛㅠㅣㅟ
  V: aeiouyw
  C: bcdghjklmnprst
letters: {
  ㅏ: a, ㅐ: e, ㅑ: ya, ㅒ: ye, ㅓ: o, ㅔ: e, ㅕ: yo, ㅖ: ye, ㅗ: o, ㅘ: wa, ㅙ: we, ㅚ: we, ㅛ: yo,
  ㅜ: u, ㅝ: wo, ㅞ: we, ㅟ: wi, ㅠ: yu, ㅡ: u, ㅢ: ui, ㅣ: i,
  ㄱ: g, ㄲ: k, ㄴ: n, ㄷ: d, ㄸ: t, ㄹ: r, ㅁ: m, ㅂ: b, ㅃ: p, ㅅ: s, ㅆ: s, ㅇ: N, ㅈ: j, ㅉ: ch, ㅊ: ch,
  ㅋ: k, ㅌ: t, ㅍ: p, ㅎ: h,
  ㄳ: k, ㄵ: n, ㄶ: n, ㄺ: k, ㄻ: m, ㄼ: r, ㄽ: r, ㄾ: r, ㄿ: p, ㅀ: r, ㅄ: p,
  }
rules:
  # Hangul. A syllable's last consonant is unvoiced, unless a vowel follows.
  - ㅇ -> 0 / _ A
  - ㄱ -> k / _ [L$']
  - ㅂ -> p / _ [L$']
  - '[ㄷㅅㅆㅈㅊㅌ] -> Q / _ L'
  - '[ㄷㅅㅆㅈㅊㅌ] -> Qt / _ $'
  - ㅎ -> 0 / _ [K$]
  - ㄱ -> Q / _ [ㄱㄲㅋ]
  - ㄱ -> N / _ [ㄴㄹㅁ]
  - ㄹ -> 0 / _ ㄹ
  - ㄹ -> n / [ㅇㅁㄱ] _
  - ㅁ -> mu / _ [ㅂㅍㅁ]
  # A stop is unvoiced after another, and at the start of a family name.
  - ㄱ -> k / S _ A
  - ㄷ -> t / S _ A
  - ㅂ -> p / S _ A
  - ㅈ -> ch / S _ A
  - ㄱ -> k / $ _ A [K$] $
  - ㄷ -> t / $ _ A [K$] $
  - ㅂ -> p / $ _ A [K$] $
  - ㅈ -> ch / $ _ A [K$] $
  - '[ㅅㅆ] -> sh / _ Y'
  - ㅢ -> i / L _
  - ㅖ -> e / L _
  - '[ㅚㅙㅞ] -> e / [ㅈㅊㅎㅅ] _'
  - ㅘ -> a / ㅎ _
  - ㅎ -> f / _ [ㅘㅚㅙㅟ]
  - ㅟ -> i / ㅎ _
  # Romanised
  - ae -> e
  - ai -> e
  - eo -> o
  - eu -> u
  - oo -> u
  - ee -> i
  - ou -> o
  - oe -> we
  - oi -> we
  - oi -> e / h _
  - oe -> e / h _
  - oe -> o / j _
  - ui -> i / h _
  - u -> o / [hkgbpm] y _ [nk]
  - u -> o / [js] _ n g
  - u -> o / s _ k
  - u -> o / h _ l
  - u -> u / [kg] y _ n [$']
  - u -> u / e _
  - eu -> u
  - y -> 0 / C _ e [$'C]
  - h -> 0 / V _ [$'C]
  - hw -> f
  - ng -> N / _ [$'Cyw]
  - n -> N / _ g [aeiou]
  - ck -> k
  - k -> 0 / $ _ k
  - k -> g / [aeioung] _ V
  - k -> g / [aeioung] ' _ V
  - k -> g / [aeiou] _ ' V
  - p -> b / [aeiou] _ ' V
  - l -> 0 / _ l
  - m -> mu / _ [bpm]
  - t -> Qt / V _ $
  - g -> k / [aeiou] _ [$']
  - s -> sh / _ i
  - s -> sh / _ e e
  - s -> 0 / _ s
  - j -> ch / [kp] _
  - j -> ch / [kp] ' _
  - t -> Q / V _ s
# The start of a given name is unvoiced when it is said alone, and h fades after n.
variants:
  - '[ㄱg] -> k / $ _'
  - '[ㄷd] -> t / $ _'
  - '[ㅂb] -> p / $ _'
  - '[ㅈj] -> ch / $ _'
  - ㅎ -> 0 / ㄴ _
