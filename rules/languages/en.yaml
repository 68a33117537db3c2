# English is read by the learned rules and the ranker, so it has no rules here.
name: English
aliases: [eng, 英語]
locale: ignore  # People of every origin leave their apps in English.
