# A name that is written twice, as in "Mohammed محمد", is read once.

# Both halves are put into Latin letters. They are one name if they look alike, or if these regular
# expressions and replacements make them equal: scripts disagree most on vowels and doubled letters.
skeleton: [['[aeiouwy ]|(.)(?=\1)', '']]
