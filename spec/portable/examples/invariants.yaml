version: 1
module: portable/invariants
exports:
  MAX_SUMMARIES_IN_A_ROW: [{ gives: 15 }]
