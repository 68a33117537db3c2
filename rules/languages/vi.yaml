# Northern sounds, as Japanese newspapers write them. Tone marks are dropped before the rules run.
name: Vietnamese
aliases: [tiếng việt, vie, vn]
fits: |
  (?: (?>ngh|ng|nh|ch|gh|gi(?=[aăâeêoôơuư])|kh|ph|qu|th|tr|dz|[bcdđghklmnprstvx])?
      (?>uyê|uye|oai|oay|uây|ươi|uoi|uôi|ươu|iêu|ieu|yêu|[iy][êea]|[uư][ôơoa]|o[aăe]|u[âêeyi]|a[iouy]|â[uy]|eo|[êeiư]u|[oôơư]i|[aăâeêioôơuưy])
      (?>ng|nh|ch|[cmnpt])? (?:'|$) )++
clear:
  - '[ơưĩũạảấầẩẫậắằẳẵặẹẻẽếềểễệỉịọỏốồổỗộớờởỡợụủứừửữựỳỵỷỹ]'
  - '^đ|^văn$|^lê$|^ngô$|^lý$|[àáãèéìíòóùúâêôă](?:ng|nh)$|^(?:th|tr|ph|kh|nh).*[àáãìíòóùúâêôă]'
  - '^(?:ng[ouh].+|nh[aiu](?:n|ng|t)?|.*[aiy]nh|.*uong|.*uyen|.*uyet|tran|pham|thi|thuy|thao|hieu|khoa|phuc|trang|trung|truc|duc|quoc)$'

# Established spellings, model-labelled.
names: {
  nguyên: グエン, nguyen: グエン, trân: チャン, tran: チャン, lê: レ|レー, le: レ|レー, ly: リー, hô: ホー, ho: ホー,
  đô: ドー, do: ドー, ngô: ゴー, ngo: ゴー, vu: ヴー, vo: ヴォー, huynh: フイン, van: ヴァン, thi: ティ, ha: ハー,
  tô: トー, to: トー, dang: ダン, dinh: ディン, dao: ダオ, doan: ドアン, duc: ドゥック, dat: ダット, dong: ドン, dai: ダイ, lưu: リュウ,
  luu: リュウ, anh: アイン|アン, thanh: タイン|タン, hung: フン, long: ロン, lan: ラン, mai: マイ, an: アン, my: ミー,
  }

classes: {V: aăâeêioôơuưy}
letters: {ă: a, â: a, ê: e, ô: o, ơ: o, ư: u, y: i, đ: d, d: z, c: k, x: s, r: z}
rules:
  - ch -> ch
  - tr -> ch
  - th -> t
  - ph -> f
  - kh -> k
  - gh -> g
  - dz -> z
  - g -> z / [$'] _ i
  - i -> 0 / [$'] g _ V
  - ng -> g
  - ngh -> g
  - nh -> ny
  - nh -> n / _ i
  - ng -> N / V _
  - nh -> N / V _
  - nh -> iN / a _
  - n -> N / V _ [$']
  - y -> 0 / u _ [eê]
  - y -> 0 / _ [eê]
  - y -> i / $ _ [eê]
  - c -> Qk / V _
  - ch -> Qk / V _
  - p -> Qp / V _
  - t -> Qt / V _
  - .=s -> sh / _ [iy]
  - .=z -> j / _ i=i
  - .=z -> j / _ y
# Southern sounds.
variants:
  - nh -> N / a _
  - d=z -> y / _ [aăâoôơuư]
  - r -> r / [$'] _
