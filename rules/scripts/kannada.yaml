like: southern
languages: {ta: 1, hi: 0}
borrows: the rules of Tamil
