# Punjabi.
like: northern
languages: {hi: 1}
borrows: the rules of Hindi
before:
  - [ੰ, ਂ]
  - ['ੱ([ਕ-ਹ])', '\1੍\1']  # It doubles the next consonant.
  - [ਸਿਂਘ, ਸਿਂਹ]
after:
  - ['ī(?=[pt]ə$)', ee]
  - ['(?<=[kp])hk?h', h]
variants: [['(.)\1', '\1']]
