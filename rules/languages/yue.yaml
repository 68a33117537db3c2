# Cantonese, in Hong Kong's spelling or Jyutping.
name: Cantonese
aliases: [jyutping, 粵語, 廣東話, 広東語]
order: family-first
hyphens: join
fits: |
  (?: (?: (?:ch|ts|sh|ng|[gk]w|[bcdfghjklmnpstwyz])?
          (?: aa?(?:ng|[iumnptk])? | a[hr] | e(?:ng|[eikt])? | eu(?:ng|k) | i(?:ng|[umnptk])? | o(?:ng|[iuwynktr])?
            | oo(?:ng|[nk])? | oe(?:ng|k)? | eo(?:ng|[int]) | u(?:ng|[imntk])? | ue[nt]? | yu[nt]? )
        | (?<!\w) ng (?!\w) | t?sze? )
      (?: ' | $ | (?=[^aeiou]) ) ){1,2}

# E stands after a syllable's end.
classes: {V: aeiou, E: "$'bcdfghjklmnpstwyz"}
letters: {c: ch, j: y, z: j}
rules:
  # Initials
  - ch -> ch
  - s -> sh / _ [iy]
  - s -> sh / _ [ue] e
  - s -> sh / _ e u
  - ts -> ts / [$'Vgn] _
  - ts -> ch / _ [ie] [umnp]
  - ts -> ch / _ u e
  - j -> 0 / _ y
  - ng -> g / [$'] _ V
  - w -> uw / [gk] _ a
  # Finals. Katakana cannot start with ン, so the syllable ng gets a vowel.
  - n -> N / V _ E
  - ng -> N / V _ E
  - ng -> uN / [$'] _ [$']
  - m -> mu / V _ E
  - k -> ku / V _ [$'bcdfghjklmnpstyz]
  - k -> ku / o _ w
  - k -> Qku / w o _
  - p -> Qpu / V _ E
  - t -> Qto / V _ [$'bcdfghjklmnptwyz]
  # A vowel that ends its syllable alone is long.
  - a -> a- / _ E
  - e -> e- / _ E
  - i -> i- / E _ E
  - o -> o- / _ E
  - u -> u- / E _ E
  - aa -> a-
  - ee -> i-
  - oo -> u-
  - a [hr] -> a- / _ E
  - or -> o-
  - ow -> ou / _ E
  - oy -> oi / _ [$']
  - ue -> yu-
  - a=a- -> a / _ [mnptk] E
  - e=e- -> e / _ [mnptk] E
  - i=i- -> i / _ [mnptk] E
  - o=o- -> o / _ [mnptk] E
  - u=u- -> u / _ [mnptk] E
  - aa -> a / _ [mnptk] E
  - aa -> a / _ [iu]
  - ee -> i / _ [mnptk] E
  - oo -> u / _ [mnptk] E
  - ue -> yu / _ [nt] E
  # Rounded and lowered vowels
  - eu -> yo / _ [nk]
  - oe -> yo
  - eo -> yo
  - eo -> o / _ i
  - u=u -> o / _ n g=0
  - u -> a / _ m=mu
  - sh -> s / _ u m
  - u -> o / [$'] h _ i
  - eu -> o / [ty] _ [nk]
  - ue -> u / y _ [nt]
  - ue -> u- / y _ [$']
  - oe -> o / [djt] _
  # Sze and Tsz have a buzzed vowel.
  - sz -> shi-
  - tsz -> tsu-
  - e -> 0 / s z _
# A last k is often written with ッ, and u as it is spelt.
variants:
  - k=ku -> Qku
  - u=o -> u
