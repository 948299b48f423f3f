# Known failures. To update them, add --update-baseline to the command that checks them.

version: 1
runtime: codex
capabilities:
  - loop.argument-feedback
  - loop.cancellation
  - loop.feedback
  - loop.follow-up
  - loop.prompt-cancel
  - loop.reasoning-replay
  - loop.retry
  - loop.unreported-usage
  - wire.openai-responses
observes:
  - idle_ms
  - instructions
  - max_retries
  - max_turns
  - output
  - tools
  - usage
declined:
  - VALUE-19
failures:
  - { id: core/half-a-character-in-output, wire: openai-responses, requirement: LOOP-9, severity: wedged-conversation, checks: [ run ] }
  - { id: core/id-twice-in-one-response, wire: openai-responses, requirement: LOOP-12, severity: wrong-result, checks: [ "model[1].expect.results", "model[1].expect.results[0]", "model[1].expect.results[1]" ], unstable: true }
  - { id: core/id-twice-in-one-response, wire: openai-responses, requirement: VALUE-5, severity: wrong-result, checks: [ a tool's output reaches the model and stays ], unstable: true }
  - { id: core/refusal-is-not-hidden, wire: openai-responses, requirement: LOOP-13, severity: wrong-result, checks: [ "then.one_of[0].stop" ] }
  - { id: core/same-call-twice-under-one-id, wire: openai-responses, requirement: VALUE-5, severity: wrong-result, checks: [ a tool's output reaches the model and stays ], unstable: true }
  - { id: gate/arguments-encoded-twice, wire: openai-responses, requirement: GATE-3, severity: policy, checks: [ a call with broken arguments never runs ] }
  - { id: gate/non-objects-are-fed-back, wire: openai-responses, requirement: GATE-3, severity: policy, checks: [ a call with broken arguments never runs, "model[1].expect.results[0].failed", "model[1].expect.results[1].failed", then.ran ] }
  - { id: gate/non-objects-under-an-open-schema, wire: openai-responses, requirement: GATE-3, severity: policy, checks: [ a call with broken arguments never runs, "model[1].expect.results[0].failed", "model[1].expect.results[1].failed", "model[1].expect.results[2].failed", then.ran ] }
  - { id: retry/forbidden-is-final, wire: openai-responses, requirement: RETRY-2, severity: policy, checks: [ model, then.requests ] }
  - { id: retry/rate-limit, wire: openai-responses, requirement: RETRY-1, severity: policy, checks: [ "model[1]", then.output, then.stop ] }
  - { id: retry/waits-for-part-of-a-second, wire: openai-responses, requirement: RETRY-4, severity: policy, checks: [ "model[1]", then.stop ] }
  - { id: sweep/every-final-status, wire: openai-responses, requirement: RETRY-2, severity: policy, checks: [ model, "next[0].model", "next[1].model", "next[2].model", "next[3].model" ] }
  - { id: sweep/everything-in-two-prompts, wire: openai-responses, requirement: FOLLOW-1, severity: policy, checks: [ "model[7]", "next[0].model[11]", "next[0].then.output", "next[0].then.stop", then.output, then.stop ] }
  - { id: sweep/everywhere-the-last-retry, wire: openai-responses, requirement: RETRY-3, severity: policy, checks: [ model, "next[0].model" ] }
  - { id: sweep/retries, wire: openai-responses, requirement: RETRY-1, severity: policy, checks: [ "model[3]", then.ran, then.stop ] }
  - { id: usage/a-part-is-not-the-total, wire: openai-responses, requirement: USAGE-2, severity: policy, checks: [ then.usage, unknown input_tokens stays unknown ] }
  - { id: value/later-run-has-its-own-tools, wire: openai-responses, requirement: VALUE-19, severity: policy, checks: [ "next[0].model[0].expect.instructions", "next[0].model[0].expect.tools" ] }
  - { id: wire/byte-order-mark, wire: openai-responses, requirement: VALUE-4, severity: wrong-result, checks: [ the model's turns stay in the conversation ] }
  - { id: wire/byte-order-mark, wire: openai-responses, requirement: VALUE-18, severity: wrong-result, checks: [ model, then.output, then.stop ] }
