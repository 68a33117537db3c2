name: German
aliases: [deutsch, deu, ger, austrian]
clear: [ß]
accents: '^(?!.*(?:[bfhks]j|ää|öö|ström))[a-zäöü]+$'  # but not Swedish or Finnish
loans: 'sh(?!au|ei|of)|^jenn|ee$|[^aeiou]y$'
leeway: [['(?<=...)eru(?=su|baQ|ma|ho|fe)', a], ['[-Q]', ''], [v, b], [ea$, a], [iy, i], ['mu(?=[bp])', N], ['N(?=m)', '']]

# Established spellings, model-labelled.
names: {
  michael: ミヒャエル, michaela: ミヒャエラ, christian: クリスティアン, david: ダーヴィト, jonas: ヨナス, louis: ルイ|ルイス,
  daniel: ダニエル, gabriel: ガブリエル, marie: マリー, sophie: ゾフィー, julie: ユーリエ, joachim: ヨアヒム,
  georg: ゲオルク, noah: ノア, von: フォン, der: デア, charlotte: シャルロッテ, raphael: ラファエル, samuel: ザムエル,
  manuel: マヌエル, valentin: ヴァレンティン, victor: ヴィクトル, viktor: ヴィクトル, vera: ヴェラ, eva: エーファ,
  peter: ペーター, paul: パウル, martin: マルティン, robert: ローベルト|ロベルト, richard: リヒャルト,
  walter: ヴァルター, simon: ジーモン, sebastian: ゼバスティアン, stefan: シュテファン, jan: ヤン,
  julian: ユリアン, julia: ユリア, laura: ラウラ, claudia: クラウディア, barbara: バルバラ,
  sabine: ザビーネ, angela: アンゲラ, benjamin: ベンヤミン, jörg: イェルク, uwe: ウーヴェ,
  ludwig: ルートヴィヒ, johannes: ヨハネス, weber: ヴェーバー|ウェーバー, wagner: ワーグナー|ヴァーグナー,
  }

classes: {V: aeiouyäöü, C: bcdfghjklmnpqrsßtvwxz, E: eiyäöü, B: aou}
letters: {ä: e, ö: e, ü: yu, ß: s, c: k, j: y, v: f, w: v, y: i, z: ts, q: k}
rules:
  # Consonants
  - s -> z / [$Vlmnrz] _ V
  - v -> v / [Vl] _ V
  - v -> v / $ _ [ai]
  - v -> v / s _
  - c -> ts / _ [eiä]
  - b -> p / _ [$st]
  - d -> t / _ [$s]
  - g -> k / _ [$st]
  - g -> k / r _ C
  - h -> 0 / [Vtr] _ [C$]
  - h -> 0 / V _ e
  - h -> 0 / $ r _
  - h -> 0 / t _
  - ph -> f
  - ph -> puh / _ a r
  - h -> h / t _ o f
  - h -> h / t _ a r d
  - qu -> kv
  - f -> 0 / _ f
  - l -> 0 / _ l
  - r -> 0 / _ r
  - m -> 0 / _ m
  - n -> 0 / _ n
  - m -> N / _ m V
  - n -> N / _ n V
  - ss -> s
  - ss -> Qs / V _ V
  - tt -> Qt
  - dt -> t
  - dt -> Qt / [aeiou] _
  - ck -> Qk
  - tz -> Qts
  - zz -> Qts
  - ds -> ts / _ $
  - ch -> h
  - ch -> hi / _ [C$]
  - ch -> hy / _ [au]
  - ch -> Qhi / [Cl] i _ $
  - ch -> Qha / a _ [C$]
  - ch -> Qho / o _ [C$]
  - ch -> Qh / [ao] _ V
  - ch -> fu / u _ [C$]
  - ch -> hi / [eä] u _ [C$]
  - ch -> hy / [eilnrä] _ e r $
  - ch -> k / $ _ [rl]
  - chs -> Qks
  - sch -> sh
  - sch -> Qsh / C [aeiou] _ [e$]
  - tsch -> ch
  - tsch -> Qch / C V _
  - s -> sh / $ _ [pt]
  - s -> sh / _ t e i n
  - g -> hi / i _ $
  - g -> g / n _ $
  - x -> Qks / _ $
  - x -> ksh / _ [iy]
  - .=s -> sh / _ [iy]
  - .=z -> j / _ [iy]
  - ts -> ts / _ [iy]
  - .=Qs -> Qsh / _ s [iy]
  # Vowels
  - a -> a- / _ h [C$]
  - a -> a / V C _ h $
  - a -> a / C C _ h $
  - e -> e- / _ h [C$e]
  - o -> o- / _ h [C$]
  - u -> u- / _ h [C$]
  - '[äö] -> e- / _ h'
  - ü -> yu- / _ h
  - a -> a- / _ [bdfgkmnprstv] e [rln$]
  - '[eäö] -> e- / C _ [bdfgkmnprstv] e [rln$]'
  - o -> o- / _ [bdfgklmnprstv] e [rln$]
  - u -> u- / [$C] _ [bdfgklmnprstw] e [rln$]
  - ü -> yu- / _ [bdfgklmnprst] e [rln$]
  - i -> i- / C _ [bdgklmnrst] e [rln$]
  - aa -> a-
  - ee -> e-
  - oo -> o-
  - ae -> e / _ [bcdfghkmnprst]
  - oe -> e
  - ue -> yu / [bcdfghklmnrst] _ C
  - ie -> i- / [C$] _
  - ei -> ai
  - ey -> ai
  - ay -> ai
  - eu -> oi
  - äu -> oi
  - y -> y / $ _ V
  - er -> a- / . . _ $
  - er -> a- / . . . _ m a n n
  - '[ae] [iy] er -> aiya- / _ $'
  - ier -> i-a / C _ $
  - ü=yu -> u / j _
