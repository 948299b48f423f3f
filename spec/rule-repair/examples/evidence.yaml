version: 1
module: rule-repair/evidence
values:
  rule: &rule { metric: a, failure_signatures: ["breach:b"] }
  failure: &failure { kind: failure, signatures: ["breach:c", "breach:b"] }
  half: &half { outcome_correct: 0.5, a: 0.5, b: 0.5, c: 0.5, other: 0.5 }
  undecided: &undecided { regressed: false, improved: false, conclusive: false }
exports:
  metricsOf:
    - { given: [*rule], gives: [a, b] }
    - { given: [{}], gives: [] }
  countsAgainst:
    - { given: [*rule, ["stall:b", "stall:a"]], gives: true }
    - { given: [*rule, ["stall:b"]], gives: false }
    - { given: [{}, ["stall:b"]], gives: true }
    - { given: [{}, []], gives: false }
  casesFor: # the newest three failures that share a signature, and the newest two wins
    - given:
        - *rule
        - - { <<: *failure, id: 1 }
          - { kind: win, id: 2 }
          - { kind: win, id: 3 }
          - { <<: *failure, id: 4 }
          - { <<: *failure, id: 5 }
          - { <<: *failure, id: 6 }
          - { kind: win, id: 7, signatures: ["breach:b"] }
          - { kind: failure, id: 8, signatures: ["stall:b"] }
      gives: [{ id: 4 }, { id: 5 }, { id: 6 }, { id: 3 }, { id: 7 }]
    - { given: [{}, [*failure]], gives: [] }
  weighReplays:
    - { given: [*rule, []], gives: { <<: *undecided, reason: no_matching_replayable_case } }
    - {
        given: [*rule, [{ <<: *failure, baseline: *half }]],
        gives: { <<: *undecided, reason: replay_inconclusive },
      }
    - given:
        [
          *rule,
          [
            { <<: *failure, baseline: {}, scores: *half },
            { <<: *failure, baseline: *half, inconclusive: timed_out },
          ],
        ]
      gives: { <<: *undecided, reason: timed_out }
    - {
        given:
          [
            *rule,
            [
              { kind: win, baseline: {} },
              { <<: *failure, baseline: { outcome_correct: 0.5 }, scores: { a: 0 } },
            ],
          ],
        gives: *undecided,
      }
    # The margin is 0.05, either way.
    - given:
        [
          *rule,
          [
            { <<: *failure, baseline: *half, scores: { outcome_correct: 0.55, a: 0.451, other: 0 } },
            { <<: *failure, baseline: *half, scores: *half },
          ],
        ]
      gives: { regressed: false, improved: true, conclusive: true }
    - given: [*rule, [{ <<: *failure, baseline: *half, scores: { outcome_correct: 0.549, a: 1, b: 0.45 } }]]
      gives: { regressed: true, improved: false, conclusive: true }
    - {
        given: [*rule, [{ <<: *failure, baseline: *half, scores: { outcome_correct: 0.45 } }]],
        gives: { regressed: true },
      }
    # The target is the outcome, else the rule's metric, else the case's first: whichever the baseline has.
    - { given: [*rule, [{ <<: *failure, baseline: *half, scores: { a: 1 } }]], gives: *undecided }
    - {
        given: [*rule, [{ <<: *failure, baseline: { a: 0.5, c: 0.5 }, scores: { a: 1, c: 0.5 } }]],
        gives: { improved: true },
      }
    - { given: [{}, [{ <<: *failure, baseline: { c: 0.5 }, scores: { c: 1 } }]], gives: { improved: true } }
    # A win guards every metric, and shows no improvement.
    - given:
        [
          *rule,
          [
            { kind: win, signatures: [], baseline: *half, scores: { outcome_correct: 1, other: 0.45 } },
            { kind: win, baseline: {} },
          ],
        ]
      gives: { regressed: true, improved: false, reason: no_matching_replayable_case }
  ratesOf:
    - { given: [null], gives: { sessions: 0, baseline_rate: 1, trial_rate: null } }
    - {
        given: [{ observed_sessions: [a], baseline_sessions: 1 }],
        gives: { sessions: 1, baseline_rate: 0, trial_rate: 0 },
      }
  weighTrial:
    - { given: [null], gives: { sessions: 0, spotless: false, beats_baseline: false } }
    - {
        given: [{ observed_sessions: [a], breached_sessions: [] }],
        gives: { sessions: 1, spotless: true, beats_baseline: true },
      }
    - given:
        [
          {
            observed_sessions: [a, b],
            breached_sessions: [a],
            baseline_sessions: 1000,
            baseline_breached_sessions: 550,
          },
        ]
      gives: { sessions: 2, spotless: false, beats_baseline: true }
    - given:
        [
          {
            observed_sessions: [a, b],
            breached_sessions: [a],
            baseline_sessions: 1000,
            baseline_breached_sessions: 549,
          },
        ]
      gives: { beats_baseline: false }
