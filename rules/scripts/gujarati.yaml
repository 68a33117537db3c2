like: northern
languages: {hi: 1}
borrows: the rules of Hindi
