# Hindi, Marathi and Nepali.
like: northern
languages: {hi: 1}
before: [['ङ$', ङ्ग]]  # Nepali's गुरुङ
variants: [[v, b]]
