version: 1
module: loop/functions/calculations
values:
  unbounded:
    &unbounded { max_turns: null, max_input_tokens: null, max_output_tokens: null, max_cost_micro_usd: null }
exports:
  RISKS: [{ gives: [low, medium, high, destructive] }]
  riskRank:
    - { given: [low], gives: 0 }
    - { given: [medium], gives: 1 }
    - { given: [high], gives: 2 }
    - { given: [destructive], gives: 3 }
    - { given: [null], gives: null }
  highestRisk:
    - { given: [[medium, high, low]], gives: high }
    - { given: [[]], gives: null }
  backOffMs: # the first wait, the retries so far, and Retry-After
    - { given: [500, 0, null], gives: 500 }
    - { given: [500, 3, null], gives: 4000 }
    - { given: [500, 5, null], gives: 8000 }
    - { given: [0, 0, null], gives: 0 }
    - { given: [500, 0, 30000], gives: 30000 }
    - { given: [500, 1, 100], gives: 1000 }
    - { given: [500, 0, 86400000], gives: 600000 }
  providerCause: [{ given: ["429"], gives: provider-429 }]
  occupancy: # the window, the reported input, and the bytes
    - { given: [null, 900, 403], gives: 100 }
    - { given: [1000, 900, 400], gives: 900 }
    - { given: [1000, 50, 400], gives: 100 }
    - { given: [1000, null, 0], gives: 0 }
  fullAt:
    - { given: [null], gives: 49152 }
    - { given: [1001], gives: 800 }
  bytesToFree: # the window, and the tokens in it
    - { given: [null, 49152], gives: 98304 }
    - { given: [1001, 800], gives: 1200 }
  windowAfterOverflow: # the declared window, and the bytes that were refused
    - { given: [null, 4003], gives: 1000 }
    - { given: [5000, 4003], gives: 1000 }
    - { given: [999, 4003], gives: 999 }
  bytesWhenFull: [{ given: [1001], gives: 3200 }]
  bytesToSpare: # the bytes, and those to free
    - { given: [1001, 400], gives: 300 }
    - { given: [1000000, 400], gives: 49152 }
    - { given: [100, 400], gives: 0 }
  onceResponded:
    - { given: [true, 0], gives: 0 }
    - { given: [false, 0], gives: null }
  leftUnder: # the ceiling, and the total
    - { given: [null, 3], gives: null }
    - { given: [10, 3], gives: 7 }
    - { given: [10, 13], gives: 0 }
    - { given: [10, null], gives: 0 }
  shareOf: # what is left, the children, and a child's most turns
    - given: [{ max_turns: 7, max_input_tokens: 101, max_output_tokens: 21, max_cost_micro_usd: 1 }, 2, 20]
      gives: { max_turns: 3, max_input_tokens: 50, max_output_tokens: 10, max_cost_micro_usd: 0 }
    - { given: [*unbounded, 2, 20], gives: { <<: *unbounded, max_turns: 20 } }
    - { given: [{ <<: *unbounded, max_turns: 100 }, 2, 20], gives: { max_turns: 20 } }
  smallestCeiling: [{ given: [{ <<: *unbounded, max_turns: 5, max_output_tokens: 2 }], gives: 2 }]
  timeLeft: # the deadline, and the time that has passed
    - { given: [absent, 5], gives: absent }
    - { given: [100, 30.5], gives: 69 }
    - { given: [100, 130], gives: 0 }
