version: 1
module: rule-repair/scores
values:
  quiet: &quiet { measured: false, alerting: false, breached: false, novel: false, answers_alert: false }
exports:
  TREND_METRICS: [{ gives: [task_completion, coherence] }]
  TOOL_METRICS: [{ gives: [tool_correctness, argument_correctness] }]
  PLAN_METRICS: [{ gives: [plan_adherence, plan_quality, step_efficiency] }]
  METRICS:
    - gives:
        [
          outcome_correct,
          task_completion,
          coherence,
          tool_correctness,
          argument_correctness,
          plan_adherence,
          plan_quality,
          step_efficiency,
        ]
  gain: [{ given: [0.3, 0.35], gives: 0.05 }, { given: [0, 1], gives: 1 }]
  metricOf: [{ given: ["breach:coherence"], gives: coherence }]
  advanceGate: # the gate, and the new value
    - { given: [absent, 0.4], gives: { gate: { peak: 0.4, flat: 0 }, fired: [] } }
    - { given: [{ peak: 0.4, flat: 2 }, 0.42], gives: { gate: { peak: 0.42, flat: 0 }, fired: [] } }
    - { given: [{ peak: 0.4, flat: 3 }, 0.419], gives: { gate: { peak: 0.4, flat: 4 }, fired: [] } }
    - { given: [{ peak: 0.499, flat: 4 }, 0.499], gives: { gate: { peak: 0.499, flat: 0 }, fired: [stall] } }
    - { given: [{ peak: 0.5, flat: 4 }, 0.5], gives: { gate: { flat: 5 }, fired: [] } }
    - { given: [{ peak: 0.8, flat: 0 }, 0.65], gives: { fired: [] } }
    - { given: [{ peak: 0.8, flat: 0 }, 0.649], gives: { gate: { peak: 0.8, flat: 0 }, fired: [regression] } }
  trendsIn:
    - given:
        [
          { coherence: { value: 0.1 }, task_completion: { value: null } },
          { coherence: { peak: 0.4, flat: 4 }, task_completion: { peak: 1, flat: 1 } },
        ]
      gives:
        gates: { coherence: { peak: 0.4, flat: 0 }, task_completion: { peak: 1, flat: 1 } }
        signatures: ["stall:coherence", "regression:coherence"]
    - { given: [{}, {}], gives: { gates: { is: {} }, signatures: [] } }
  breachesIn: # the scores, and the operator's thresholds
    - {
        given:
          [
            { outcome_correct: { value: 0.9 }, tool_correctness: { value: 0.5 }, coherence: { value: 0 } },
            {},
          ],
        gives: [],
      }
    - given:
        [
          {
            outcome_correct: { value: 0.899 },
            tool_correctness: { value: 0.499 },
            argument_correctness: { value: null },
          },
          {},
        ]
      gives: ["breach:outcome_correct", "breach:tool_correctness"]
    - {
        given: [{ tool_correctness: { value: 0.6, threshold: 0.7 } }, {}],
        gives: ["breach:tool_correctness"],
      }
    - { given: [{ tool_correctness: { value: 0.6, threshold: 0.7 } }, { tool_correctness: 0.6 }], gives: [] }
  measuredIn: [{ given: [{ a: { value: 0 }, b: { value: null } }], gives: { is: { a: 0 } } }]
  speaksOf:
    - { given: [{ a: { value: 0 } }, [a, unasked]], gives: true }
    - { given: [{ a: { value: 0 }, b: { value: null } }, [a, b]], gives: false }
  reportFacts: # the report, and the signatures of the one before
    - { given: [{ scores: {}, signatures: [] }, []], gives: *quiet }
    - {
        given: [{ scores: { a: { value: 1 } }, signatures: [] }, ["stall:a"]],
        gives: { <<: *quiet, measured: true, answers_alert: true },
      }
    - { given: [{ scores: { a: { value: null } }, signatures: [] }, ["stall:a"]], gives: *quiet }
    - given: [{ scores: {}, signatures: ["stall:a"] }, ["stall:a"]]
      gives: { measured: true, alerting: true, breached: false, novel: false }
    - {
        given: [{ scores: {}, signatures: ["stall:a", "breach:b"] }, ["stall:a"]],
        gives: { breached: true, novel: true },
      }
