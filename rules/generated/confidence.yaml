# A guess is confident from this probability up, with the ranker and without it. Set by
# `jname build`: 80% of confident development guesses are right.
ranker: 0.741
tbl: 0.779
