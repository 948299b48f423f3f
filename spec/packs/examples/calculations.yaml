version: 1
module: packs/calculations
exports:
  DEFAULT_INBOX_LIMIT: [{ gives: 1000 }]
  landRank:
    - { given: [private], gives: 0 }
    - { given: [shared], gives: 1 }
    - { given: [public], gives: 2 }
  pollDelay: # the trigger's own interval, and the failures in a row
    - { given: [1000, 0], gives: 1000 }
    - { given: [1000, 3], gives: 8000 }
    - { given: [1000, 20], gives: 3600000 }
    - { given: [7200000, 1], gives: 7200000 }
