# Your own names and rules. /reload picks up changes; docs/rules.md explains the notation.

# A name and its spelling, in katakana or romaji. These beat every dictionary.
names:
  # Siobhan: シヴォーン
  # Nolan: nooran

# Applied to every guess, after the learned rules and the ranker.
rules:
  # - th -> s / _ $
