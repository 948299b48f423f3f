# What the loop decides about an overflow, a message and a repeat, where a fixture cannot time or see it.
version: 1
values:
  measured: &measured { type: history.measured, bytes: 1 }
  done: &done { address: loop/request, type: model.replied, finish: complete, calls: 0 }
  call: &call { <<: *done, calls: 1 }
  again: &again { <<: *call, repeats_again: true }
  harmless: &harmless { type: call.inspected, published: true, well_formed: true, valid: true, risk: low }
  finished: &finished { address: "loop/batch/tool-call:0", type: tool.finished, failed: false }
  overflow: &overflow { type: model.failed, source: status, status: 400, code: context_length_exceeded }
  refused: &refused { type: history.measured, bytes: 40000 }
  elided: &elided { address: loop/compaction, type: history.elided, freed_bytes: 0, foldable_bytes: 0 }
  steer: &steer { address: loop, type: steer }
  goesOn: &goesOn { effects: { includes: [{ type: take-messages }, { type: measure-history }] } }
steps:
  - title: After an overflow, half of the refused size is to be freed
    begin: loop
    events: [*measured, *overflow, *refused]
    gives: { effects: [{ type: elide-results, free_bytes: 20000, spare_bytes: 10000, window: 10000 }] }
  - title: A declared window that is smaller than the refused size leads
    begin: loop
    context: { context_window: 5000 }
    events: [*measured, *overflow, *refused]
    gives: { effects: [{ type: elide-results, free_bytes: 30000, spare_bytes: 5000, window: 5000 }] }
  - title: What is over 80% of the refused size is to be cut
    begin: loop
    events: [*measured, *overflow, *refused, *elided]
    gives: { effects: [{ type: announce-compaction }, { type: cut-history, max_bytes: 32000 }] }
  - title: One byte less is worth another try, with no second compaction
    begin: loop
    events: [*measured, *overflow, *refused, *elided, { type: history.cut, bytes: 39999 }]
    gives: { effects: [{ type: request-model, purpose: turn, turn: 2 }] }
  - title: The same size is not
    begin: loop
    events: [*measured, *overflow, *refused, *elided, { type: history.cut, bytes: 40000 }]
    gives: { effects: [{ type: finish, stop: { kind: failed, cause: provider-context_length_exceeded } }] }
  - title: An ordinary compaction fits its summary to the declared window
    begin: loop
    context: { context_window: 5000 }
    events: [*refused]
    gives: { effects: [{ type: elide-results, window: 5000 }] }
  - title: A message is taken before the next turn
    begin: loop
    events: [*measured, *call, *harmless, *steer, *finished]
    gives: *goesOn
  - title: A message comes before the stop hooks, and before a reminder of the answer
    begin: loop
    context: { wants_answer: true, nudged: true, stop_hooks: 1 }
    events: [*measured, *steer, *done]
    gives: *goesOn
  - title: The turn after a message is not forced to answer
    begin: loop
    context: { wants_answer: true, nudged: true }
    events: [*measured, *steer, *done, *measured]
    gives: { effects: [{ type: request-model, force_answer: false }] }
  - title: A message withdraws the answer that was given
    begin: loop
    context: { wants_answer: true }
    events: [*measured, { <<: *call, answer_call: 0 }, *harmless, *steer, *finished, *measured, *done]
    gives: { effects: { includes: { type: remind-model, of: answer } } }
  - title: A message outlasts a stop hook that proceeds
    begin: loop
    context: { stop_hooks: 1 }
    events: [*measured, *done, *steer, { address: loop/hooks, type: hook.answered, decision: proceed }]
    gives: *goesOn
  - title: A message outlasts a stop hook that fails
    begin: loop
    context: { stop_hooks: 1 }
    events: [*measured, *done, *steer, { address: loop/hooks, type: hook.answered, decision: failed }]
    gives: *goesOn
  - title: A message does not lift the turn ceiling
    begin: loop
    context: { max_turns: 1 }
    events: [*measured, *steer, *done]
    gives: { effects: [{ type: announce-spend }, { type: finish, stop: { kind: max-turns } }] }
  - title: A message is taken at once after a compaction
    begin: loop
    context: { context_window: 5000 }
    events: [*refused, *steer, *elided]
    gives: { effects: [{ type: announce-compaction }, { type: take-messages }, { type: request-model }] }
  - title: A message starts the count of repeats again
    begin: loop
    context: { max_repeats: 2, turns: 5 }
    events: [*measured, *again, *harmless, *steer, *finished, *measured, *again]
    gives: { effects: { includes: { type: inspect-call } } }
  - title: A model that repeats itself is told after its call
    begin: loop
    context: { repeats_before_notice: 1, turns: 2 }
    events: [*measured, *again, *harmless, *finished]
    gives: { effects: { includes: { type: remind-model, of: repeats } } }
  - title: Repeated calls that were cut short stop the run too
    begin: loop
    context: { max_repeats: 1, turns: 2 }
    events: [*measured, { <<: *again, finish: cut-short }]
    gives: { effects: { includes: { type: finish, stop: { kind: no-progress, limit: 1 } } } }
  - title: A refusal is named before a repeat
    begin: loop
    context: { max_repeats: 1, turns: 2 }
    events: [*measured, { <<: *again, finish: refusal }]
    gives: { effects: { includes: { type: finish, stop: { reason: refusal } } } }
  - title: A second overflow in a row is final
    begin: loop
    events: [*measured, *overflow, *refused, *elided, { type: history.cut, bytes: 1 }, *overflow]
    gives: { effects: [{ type: finish, stop: { kind: failed } }] }
  - title: After an overflow, a summary may take the last turn
    begin: loop
    context: { max_turns: 2 }
    events: [*measured, *overflow, *refused, { <<: *elided, foldable_bytes: 9000 }]
    gives: { effects: [{ type: request-model, purpose: summary, turn: 2 }] }
  - title: With no limit on them, repeats are not counted
    begin: loop
    context: { turns: 2 }
    events: [*measured, *again]
    gives: { system: { loop: { context: { repeats: 0 } } } }
  - title: A ceiling is named before a repeat
    begin: loop
    context: { max_repeats: 1, max_output_tokens: 5, turns: 2 }
    events: [*measured, { <<: *again, output_tokens: 5 }]
    gives: { effects: { includes: { type: finish, stop: { kind: max-output-tokens } } } }
  - title: After the notice, what a child spent still meets the ceilings
    begin: loop
    context: { repeats_before_notice: 1, max_output_tokens: 5, turns: 2 }
    events:
      - *measured
      - { <<: *again, output_tokens: 1 }
      - *harmless
      - { address: loop, type: child.spent, output_tokens: 4 }
      - *finished
    gives: { effects: { includes: { type: finish, stop: { kind: max-output-tokens } } } }
  - title: After an overflow on the last turn, no summary is asked for
    begin: loop
    context: { max_turns: 1 }
    events: [*measured, *overflow, *refused, { <<: *elided, foldable_bytes: 9000 }]
    gives: { effects: [{ type: announce-compaction }, { type: cut-history }] }
  - title: A ceiling of no repeats is refused
    begin: loop
    context: { max_repeats: 0 }
    gives: &refusal { effects: [{ type: finish, stop: { kind: refused } }] }
  - title: A notice after no repeats is refused
    begin: loop
    context: { repeats_before_notice: 0 }
    gives: *refusal
  - title: A new call is no repeat
    begin: loop
    context: { max_repeats: 1, turns: 2 }
    events: [*measured, *call]
    gives: &runs { effects: { includes: { type: inspect-call } } }
  - title: The turns of an earlier run make no repeat
    begin: loop
    context: { max_repeats: 1, turns: 1 }
    events: [*measured, *again]
    gives: *runs
  - title: A new call starts the count of repeats again
    begin: loop
    context: { max_repeats: 2, turns: 5, repeats: 1 }
    events: [*measured, *call, *harmless, *finished, *measured, *again]
    gives: *runs
