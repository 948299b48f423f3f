version: 1
module: loop/functions/setup-checks
exports:
  POINTS: [{ gives: [before-call, after-call, stop] }]
