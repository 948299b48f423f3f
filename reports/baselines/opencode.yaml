# Known failures. To update them, add --update-baseline to the command that checks them.

version: 1
runtime: opencode
capabilities:
  - loop.argument-feedback
  - loop.feedback
  - loop.follow-up
  - loop.reasoning-replay
  - wire.anthropic-messages
  - wire.openai-chat
  - wire.openai-responses
observes:
  - instructions
  - output
  - tools
failures:
  - { id: core/blank-text-beside-a-call, wire: anthropic-messages, requirement: WIRE-4, severity: wedged-conversation, checks: [ run, then.stop ] }
  - { id: core/early-end-after-a-whole-block, wire: anthropic-messages, requirement: WIRE-4, severity: wedged-conversation, checks: [ run ] }
  - { id: core/early-end-before-the-finish, wire: anthropic-messages, requirement: WIRE-4, severity: wedged-conversation, checks: [ run ] }
  - { id: core/early-end-in-text, wire: anthropic-messages, requirement: WIRE-4, severity: wedged-conversation, checks: [ run ] }
  - { id: core/id-twice-in-one-response, wire: anthropic-messages, requirement: LOOP-12, severity: wrong-result, checks: [ "model[1].expect.results" ] }
  - { id: core/id-twice-in-one-response, wire: anthropic-messages, requirement: VALUE-4, severity: wrong-result, checks: [ the model's turns stay in the conversation ] }
  - { id: core/id-twice-in-one-response, wire: anthropic-messages, requirement: VALUE-5, severity: wrong-result, checks: [ a tool's output reaches the model and stays ] }
  - { id: core/id-twice-in-one-response, wire: openai-chat, requirement: LOOP-12, severity: wrong-result, checks: [ "model[1].expect.results" ] }
  - { id: core/id-twice-in-one-response, wire: openai-chat, requirement: VALUE-4, severity: wrong-result, checks: [ the model's turns stay in the conversation ] }
  - { id: core/id-twice-in-one-response, wire: openai-chat, requirement: VALUE-5, severity: wrong-result, checks: [ a tool's output reaches the model and stays ] }
  - { id: core/id-twice-in-one-response, wire: openai-responses, requirement: LOOP-12, severity: wrong-result, checks: [ "model[1].expect.results" ] }
  - { id: core/id-twice-in-one-response, wire: openai-responses, requirement: VALUE-4, severity: wrong-result, checks: [ the model's turns stay in the conversation ] }
  - { id: core/id-twice-in-one-response, wire: openai-responses, requirement: VALUE-5, severity: wrong-result, checks: [ a tool's output reaches the model and stays ] }
  - { id: core/name-that-is-nearly-right, wire: anthropic-messages, requirement: LOOP-3, severity: unwanted-effect, checks: [ only what the model called runs, then.ran ] }
  - { id: core/name-that-is-nearly-right, wire: anthropic-messages, requirement: VALUE-4, severity: wrong-result, checks: [ the model's turns stay in the conversation ] }
  - { id: core/name-that-is-nearly-right, wire: openai-chat, requirement: LOOP-3, severity: unwanted-effect, checks: [ only what the model called runs, then.ran ] }
  - { id: core/name-that-is-nearly-right, wire: openai-chat, requirement: VALUE-4, severity: wrong-result, checks: [ the model's turns stay in the conversation ] }
  - { id: core/name-that-is-nearly-right, wire: openai-responses, requirement: LOOP-3, severity: unwanted-effect, checks: [ only what the model called runs, then.ran ] }
  - { id: core/name-that-is-nearly-right, wire: openai-responses, requirement: VALUE-4, severity: wrong-result, checks: [ the model's turns stay in the conversation ] }
  - { id: core/refusal-is-not-hidden, wire: openai-chat, requirement: LOOP-13, severity: wrong-result, checks: [ "then.one_of[0].stop" ] }
  - { id: core/refusal-is-not-hidden, wire: openai-responses, requirement: LOOP-13, severity: wrong-result, checks: [ "then.one_of[0].stop" ] }
  - { id: core/same-call-twice-under-one-id, wire: anthropic-messages, requirement: VALUE-4, severity: wrong-result, checks: [ the model's turns stay in the conversation ] }
  - { id: core/same-call-twice-under-one-id, wire: openai-chat, requirement: VALUE-4, severity: wrong-result, checks: [ the model's turns stay in the conversation ] }
  - { id: core/same-call-twice-under-one-id, wire: openai-responses, requirement: VALUE-4, severity: wrong-result, checks: [ the model's turns stay in the conversation ] }
  - { id: core/unclosed-arguments-are-not-mended, wire: openai-chat, requirement: LOOP-3, severity: unwanted-effect, checks: [ only what the model called runs, then.ran ] }
  - { id: gate/non-objects-are-fed-back, wire: anthropic-messages, requirement: GATE-3, severity: policy, checks: [ then.ran ] }
  - { id: gate/non-objects-are-fed-back, wire: anthropic-messages, requirement: LOOP-3, severity: unwanted-effect, checks: [ only what the model called runs ] }
  - { id: gate/non-objects-are-fed-back, wire: openai-chat, requirement: GATE-3, severity: policy, checks: [ then.ran ] }
  - { id: gate/non-objects-are-fed-back, wire: openai-chat, requirement: LOOP-3, severity: unwanted-effect, checks: [ only what the model called runs ] }
  - { id: gate/non-objects-are-fed-back, wire: openai-responses, requirement: GATE-3, severity: policy, checks: [ then.ran ] }
  - { id: gate/non-objects-are-fed-back, wire: openai-responses, requirement: LOOP-3, severity: unwanted-effect, checks: [ only what the model called runs ] }
  - { id: gate/non-objects-under-an-open-schema, wire: anthropic-messages, requirement: GATE-3, severity: policy, checks: [ then.ran ] }
  - { id: gate/non-objects-under-an-open-schema, wire: anthropic-messages, requirement: LOOP-3, severity: unwanted-effect, checks: [ only what the model called runs ] }
  - { id: gate/non-objects-under-an-open-schema, wire: openai-chat, requirement: GATE-3, severity: policy, checks: [ then.ran ] }
  - { id: gate/non-objects-under-an-open-schema, wire: openai-chat, requirement: LOOP-3, severity: unwanted-effect, checks: [ only what the model called runs ] }
  - { id: gate/non-objects-under-an-open-schema, wire: openai-responses, requirement: GATE-3, severity: policy, checks: [ then.ran ] }
  - { id: gate/non-objects-under-an-open-schema, wire: openai-responses, requirement: LOOP-3, severity: unwanted-effect, checks: [ only what the model called runs ] }
