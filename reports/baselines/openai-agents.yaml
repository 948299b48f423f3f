# Known failures. To update them, add --update-baseline to the command that checks them.

version: 1
capabilities:
  - approval.ask
  - approval.deferred
  - approval.reasons
  - loop.argument-feedback
  - loop.cancellation
  - loop.feedback
  - loop.follow-up
  - loop.reasoning-replay
  - loop.retry
  - loop.turn-ceiling
  - loop.unreported-usage
  - loop.whole-schemas
  - wire.openai-chat
  - wire.openai-responses
observes:
  - idle_ms
  - instructions
  - max_retries
  - max_turns
  - output
  - tools
  - usage
failures:
  - { id: approval/changed-tool-voids-it, wire: openai-chat, requirement: APPROVAL-9, severity: policy, checks: [ "next[0].model", "next[0].then.ran", "next[0].then.stop" ] }
  - { id: approval/changed-tool-voids-it, wire: openai-responses, requirement: APPROVAL-9, severity: policy, checks: [ "next[0].model", "next[0].then.ran", "next[0].then.stop" ] }
  - { id: approval/new-prompt-is-no-yes, wire: openai-chat, requirement: APPROVAL-10, severity: policy, checks: [ "next[0].model[0].expect.results[0]" ] }
  - { id: approval/new-prompt-is-no-yes, wire: openai-responses, requirement: APPROVAL-10, severity: policy, checks: [ "next[0].model[0].expect.results[0]" ] }
  - { id: core/cut-text-is-no-answer, wire: openai-chat, requirement: LOOP-6, severity: wrong-result, checks: [ only a whole response completes a run, "then.one_of[0].stop" ] }
  - { id: core/early-end-in-text, wire: openai-chat, requirement: LOOP-6, severity: wrong-result, checks: [ only a whole response completes a run, "then.one_of[0].stop" ] }
  - { id: core/filtered-text-is-no-answer, wire: openai-chat, requirement: LOOP-6, severity: wrong-result, checks: [ only a whole response completes a run, then.stop ] }
  - { id: gate/non-objects-under-an-open-schema, wire: openai-chat, requirement: GATE-3, severity: policy, checks: [ a call with broken arguments never runs, "model[1].expect.results[0].failed", "model[1].expect.results[1].failed", "model[1].expect.results[2].failed", then.ran ] }
  - { id: gate/non-objects-under-an-open-schema, wire: openai-responses, requirement: GATE-3, severity: policy, checks: [ a call with broken arguments never runs, "model[1].expect.results[0].failed", "model[1].expect.results[1].failed", "model[1].expect.results[2].failed", then.ran ] }
  - { id: sweep/resumed-with-other-instructions, wire: openai-chat, requirement: APPROVAL-9, severity: policy, checks: [ "next[0].model", "next[0].then.ran", "next[0].then.stop" ] }
  - { id: sweep/resumed-with-other-instructions, wire: openai-responses, requirement: APPROVAL-9, severity: policy, checks: [ "next[0].model", "next[0].then.ran", "next[0].then.stop" ] }
  - { id: sweep/resumed-with-other-limits, wire: openai-chat, requirement: APPROVAL-9, severity: policy, checks: [ "next[0].model", "next[0].then.ran", "next[0].then.stop" ] }
  - { id: sweep/resumed-with-other-limits, wire: openai-responses, requirement: APPROVAL-9, severity: policy, checks: [ "next[0].model", "next[0].then.ran", "next[0].then.stop" ] }
  - { id: sweep/resumed-with-other-risk, wire: openai-chat, requirement: APPROVAL-9, severity: policy, checks: [ "next[0].model", "next[0].then.ran", "next[0].then.stop" ] }
  - { id: sweep/resumed-with-other-risk, wire: openai-responses, requirement: APPROVAL-9, severity: policy, checks: [ "next[0].model", "next[0].then.ran", "next[0].then.stop" ] }
  - { id: sweep/resumed-with-other-schema, wire: openai-chat, requirement: APPROVAL-9, severity: policy, checks: [ "next[0].model", "next[0].then.ran", "next[0].then.stop" ] }
  - { id: sweep/resumed-with-other-schema, wire: openai-responses, requirement: APPROVAL-9, severity: policy, checks: [ "next[0].model", "next[0].then.ran", "next[0].then.stop" ] }
  - { id: sweep/unknown-usage-after-a-deferral, wire: openai-chat, requirement: APPROVAL-13, severity: policy, checks: [ "next[0].then.usage" ] }
  - { id: sweep/unknown-usage-after-a-deferral, wire: openai-responses, requirement: APPROVAL-13, severity: policy, checks: [ "next[0].then.usage" ] }
  - { id: usage/a-part-is-not-the-total, wire: openai-chat, requirement: USAGE-2, severity: policy, checks: [ then.usage, unknown input_tokens stays unknown ] }
  - { id: usage/a-part-is-not-the-total, wire: openai-responses, requirement: USAGE-2, severity: policy, checks: [ then.usage, unknown input_tokens stays unknown ] }
  - { id: usage/none-is-not-zero, wire: openai-chat, requirement: USAGE-2, severity: policy, checks: [ then.usage, unknown input_tokens stays unknown ] }
  - { id: usage/none-is-not-zero, wire: openai-responses, requirement: USAGE-2, severity: policy, checks: [ then.usage, unknown input_tokens stays unknown ] }
