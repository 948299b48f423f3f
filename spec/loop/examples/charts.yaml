# What the charts decide that a fixture cannot time or see, such as a size to the byte.
version: 1
module: loop/charts/index
values:
  measured: &measured { type: history.measured, bytes: 1 }
  spend:
    &spend {
      input_tokens: 100,
      output_tokens: 20,
      cached_input_tokens: 10,
      cache_creation_input_tokens: 5,
      cost: 7,
    }
  done: &done { type: model.replied, finish: complete, calls: 0, <<: *spend }
  call: &call { <<: *done, calls: 1 }
  harmless:
    &harmless {
      type: call.inspected,
      published: true,
      well_formed: true,
      valid: true,
      risk: low,
      argument_bytes: 2,
    }
  delegate: &delegate { <<: *harmless, delegates: true, risk: null, child_risk: low }
  broke: &broke { type: model.failed, source: stream, after_output: false }
  retrying: &retrying { max_retries: 1, back_off_ms: 500 }
  waits: &waits { effects: [{ type: wait, ms: 500 }] }
  folding: &folding { free_bytes: 100, may_summarise: true }
  summarises: &summarises { effects: [{ type: request-model, purpose: summary, force_answer: false }] }
  elides: &elides { effects: [{ type: announce-compaction, summary_turn: false }] }
  risky: &risky { <<: *harmless, risk: high }
  hooked: &hooked { <<: *harmless, before_hooks: 1 }
  scoped: &scoped { <<: *harmless, scoped: true }
  cancel: &cancel { address: loop, type: cancel }
  asking: &asking { has_approver: true }
exports:
  loopCharts: # A list is stated whole, since no fixture can try all that it leaves out.
    - gives:
        includes:
          name: request
          guards:
            failureIsTransient:
              of:
                - { test: equals }
                - { test: isOneOf, of: [{ event: status }, 408, 429] }
                - { test: atLeast }
                - of:
                    - { test: equals }
                    - test: isOneOf
                      of:
                        [
                          { event: code },
                          server_error,
                          server_is_overloaded,
                          rate_limit_exceeded,
                          overloaded_error,
                          api_error,
                          rate_limit_error,
                          timeout_error,
                        ]
                    - { combine: none }
steps:
  - title: A ceiling of zero is named before a missing price
    begin: loop
    context: { max_cost: 0 }
    gives: { effects: [{ stop: { kind: refused, reason: { contains: zero } } }] }
  - title: A missing price is named before a faulty tool
    begin: loop
    context: { max_cost: 1, tool_fault: tools }
    gives: { effects: [{ stop: { reason: { contains: rate card } } }] }
  - title: A faulty tool is named before a faulty hook
    begin: loop
    context: { tool_fault: tools, hook_fault: hooks }
    gives: { effects: [{ stop: { reason: tools } }] }
  - title: A faulty hook is named before a faulty memory
    begin: loop
    context: { hook_fault: hooks, memory_fault: memories }
    gives: { effects: [{ stop: { reason: hooks } }] }
  - title: A faulty memory is named
    begin: loop
    context: { memory_fault: memories }
    gives: { effects: [{ stop: { reason: memories } }] }
  - title: The first request is an unforced turn
    begin: loop
    events: [*measured]
    gives: { effects: [{ type: request-model, purpose: turn, turn: 1, attempt: 1, force_answer: false }] }
  - title: After prose, the model is reminded of the answer
    begin: loop
    context: { wants_answer: true }
    events: [*measured, *done]
    gives: { effects: { includes: { type: remind-model, of: answer } } }
  - title: A run ends with all that it spent
    begin: loop
    events: [*measured, *done]
    gives: { effects: { includes: { type: finish, turns: 1, <<: *spend } } }
  - title: A suspended run reports all that it has spent
    begin: loop
    context: { has_approver: true }
    events: [*measured, *call, { <<: *harmless, risk: high }, { type: approval.answered, decision: defer }]
    gives: { effects: [{ type: finish, stop: { kind: awaiting-approval }, turns: 1, <<: *spend }] }
  - title: Unknown output is named before a cost that is reached
    begin: loop
    context: { max_output_tokens: 100, max_cost: 7, model_priced: true }
    events: [*measured, { <<: *call, output_tokens: null }]
    gives:
      {
        effects:
          {
            includes:
              [{ type: skip-calls, from: 0, outcome: skipped }, { stop: { name: max_output_tokens } }],
          },
      }
  - title: The history is measured before every turn
    begin: loop
    events: [*measured, { <<: *done, finish: paused }]
    gives: { effects: { includes: { type: measure-history } } }
  - title: A full window is elided to half, and half of the rest is spared
    begin: loop
    context: { context_window: 1000 }
    events: [{ type: history.measured, bytes: 3200 }]
    gives: { effects: [{ type: elide-results, free_bytes: 1200, spare_bytes: 1000 }] }
  - title: A summary is worth a turn when one byte is missing and 8 KiB can be folded
    begin: compaction
    context: *folding
    events: [{ type: history.elided, freed_bytes: 99, foldable_bytes: 8192 }]
    gives: *summarises
  - title: It is not when no byte is missing
    begin: compaction
    context: *folding
    events: [{ type: history.elided, freed_bytes: 100, foldable_bytes: 8192 }]
    gives: *elides
  - title: Nor when less can be folded
    begin: compaction
    context: *folding
    events: [{ type: history.elided, freed_bytes: 0, foldable_bytes: 8191 }]
    gives: *elides
  - {
      title: A server error is transient,
      begin: request,
      context: *retrying,
      events: [{ <<: *broke, code: server_error }],
      gives: *waits,
    }
  - {
      title: So is an overload,
      begin: request,
      context: *retrying,
      events: [{ <<: *broke, code: server_is_overloaded }],
      gives: *waits,
    }
  - {
      title: So is a rate limit,
      begin: request,
      context: *retrying,
      events: [{ <<: *broke, code: rate_limit_exceeded }],
      gives: *waits,
    }
  - {
      title: So is a Messages error,
      begin: request,
      context: *retrying,
      events: [{ <<: *broke, code: api_error }],
      gives: *waits,
    }
  - {
      title: So is a Messages rate limit,
      begin: request,
      context: *retrying,
      events: [{ <<: *broke, code: rate_limit_error }],
      gives: *waits,
    }
  - {
      title: So is a Messages timeout,
      begin: request,
      context: *retrying,
      events: [{ <<: *broke, code: timeout_error }],
      gives: *waits,
    }
  - title: A transient code does not make a status of 400 transient, and it is the cause
    begin: loop
    events: [*measured, { type: model.failed, source: status, status: 400, code: api_error }]
    gives: { effects: [{ stop: { kind: failed, cause: provider-api_error } }] }
  - title: Arguments of exactly 64 KiB run
    begin: loop
    events: [*measured, *call, { <<: *harmless, argument_bytes: 65536 }]
    gives: { effects: [{ type: run-tool }] }
  - title: One byte more is refused
    begin: loop
    events: [*measured, *call, { <<: *harmless, argument_bytes: 65537 }]
    gives: { effects: { includes: { type: record-result, outcome: oversized } } }
  - title: A result is limited to 256 KiB
    begin: loop
    events: [*measured, *call, *harmless, { type: tool.finished, failed: false }]
    gives: { effects: { includes: { type: limit-result, call: 0, max_bytes: 262144 } } }
  - title: A call that is no delegate is not planned as one
    begin: loop
    events: [*measured, *call, *harmless]
    gives: { effects: [{ type: run-tool, call: 0 }] }
  - title: A delegate gets 20 turns by default
    begin: loop
    events: [*measured, *call, *delegate, *delegate, *delegate]
    gives: { effects: [{ type: run-child, call: 0, share: { max_turns: 20, max_input_tokens: null } }] }
  - title: A child that writes gets all that is left
    begin: loop
    context: { max_input_tokens: 1000 }
    events: [*measured, *call, *delegate, { <<: *delegate, mutates: true }, *delegate]
    gives: { effects: [{ type: run-child, share: { max_input_tokens: 900 } }] }
  - title: All that a child spends counts for its parent
    begin: loop
    events: [*measured, *call, *delegate, *delegate, *delegate, { type: child.spent, <<: *spend }, *cancel]
    gives:
      { effects: { includes: { type: finish, cached_input_tokens: 20, cache_creation_input_tokens: 10 } } }
  - title: A cancel before any reply has no call to close
    begin: loop
    events: [*cancel]
    gives: { effects: [{ type: abort }, { type: finish, input_tokens: null }] }
  - title: A compaction after the reminder does not read the prose again
    begin: loop
    context: { wants_answer: true, context_window: 1000 }
    events:
      [*measured, *done, { type: history.measured, bytes: 3200 }, { type: history.elided, freed_bytes: 3200 }]
    gives: { effects: { includes: { type: request-model, force_answer: true } } }
  - title: An answer stands when a call beside it closes later
    begin: loop
    context: { wants_answer: true }
    events:
      - *measured
      - { <<: *call, calls: 2, answer_call: 0 }
      - *harmless
      - { address: "loop/batch/tool-call:0", type: tool.finished, failed: false }
      - { <<: *harmless, address: loop/batch }
    gives: { effects: [{ outcome: beside-answer }, { stop: { kind: completed } }] }
  - title: An answer that failed ends nothing
    begin: loop
    context: { wants_answer: true }
    events: [*measured, { <<: *call, answer_call: 0 }, *harmless, { type: tool.finished, failed: true }]
    gives: { effects: { includes: { type: measure-history } } }
  # Each result says truly why its call did not run.
  - title: Cancelled in a scope check
    begin: loop
    events: [*measured, { <<: *call, calls: 2 }, { <<: *scoped, mutates: true }, *cancel]
    gives:
      {
        effects:
          [{ type: abort }, { from: 1, outcome: skipped }, { call: 0, outcome: skipped }, { type: finish }],
      }
  - title: Out of scope
    begin: loop
    events: [*measured, *call, { <<: *scoped, mutates: true }, { type: scope.checked, allowed: false }]
    gives: { effects: { includes: { outcome: out-of-scope } } }
  - title: Denied
    begin: loop
    context: *asking
    events: [*measured, *call, *risky, { type: approval.answered, decision: deny }]
    gives: { effects: { includes: { outcome: denied } } }
  - title: The approver failed
    begin: loop
    context: *asking
    events: [*measured, *call, *risky, { type: approval.failed }]
    gives: { effects: { includes: { outcome: approver-failed } } }
  - title: Blocked by a hook
    begin: loop
    events: [*measured, *call, *hooked, { type: hook.answered, decision: block }]
    gives: { effects: { includes: { outcome: blocked } } }
  - title: A hook failed
    begin: loop
    events: [*measured, *call, *hooked, { type: hook.answered, decision: failed }]
    gives: { effects: { includes: { outcome: hook-failed } } }
  - title: Nothing is left for a child
    begin: loop
    context: { max_turns: 1 }
    events: [*measured, *call, *delegate, *delegate, *delegate]
    gives: { effects: { includes: { outcome: unfunded } } }
  - title: A provider that asks for retries gets no more than are allowed
    begin: request
    context: *retrying
    events:
      [
        &asksForRetry { type: model.failed, source: status, status: 400, should_retry: "true" },
        { type: wait.elapsed },
        *asksForRetry,
      ]
    gives: { effects: [], system: { request: { value: failed } } }
