# How a typed country is matched with the names in countries.tsv. Case and accents never count.

# A regular expression for what else does not count: an article, spaces and punctuation.
ignored: '^the |\W'

# What may follow a country's name to make it a nationality: ブラジル人, 中国籍.
endings: [人, 籍, 国籍]
