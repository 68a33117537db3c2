# Hindi, Marathi and Nepali.
like: northern
languages: {hi: 1}
variants: [[v, b]]
