# Known failures. To update them, add --update-baseline to the command that checks them.

version: 1
capabilities:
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
  - { id: core/blank-text-beside-a-call, wire: anthropic-messages, requirement: WIRE-4 }
  - { id: core/cut-but-parsable, wire: anthropic-messages, requirement: LOOP-5 }
  - { id: core/cut-but-parsable, wire: openai-chat, requirement: LOOP-5 }
  - { id: core/early-end-in-text, wire: anthropic-messages, requirement: WIRE-4 }
  - { id: core/id-reused-in-later-turns, wire: anthropic-messages, requirement: WIRE-3 }
  - { id: core/id-twice-in-one-response, wire: anthropic-messages, requirement: LOOP-12 }
  - { id: core/id-twice-in-one-response, wire: openai-chat, requirement: LOOP-12 }
  - { id: core/id-twice-in-one-response, wire: openai-responses, requirement: LOOP-12 }
  - { id: core/refusal-is-not-hidden, wire: openai-chat, requirement: LOOP-13 }
  - { id: core/refusal-is-not-hidden, wire: openai-responses, requirement: LOOP-13 }
  - { id: gate/non-objects-are-fed-back, wire: anthropic-messages, requirement: GATE-3 }
  - { id: gate/non-objects-are-fed-back, wire: anthropic-messages, requirement: LOOP-3 }
  - { id: gate/non-objects-are-fed-back, wire: openai-chat, requirement: GATE-3 }
  - { id: gate/non-objects-are-fed-back, wire: openai-chat, requirement: LOOP-3 }
  - { id: gate/non-objects-are-fed-back, wire: openai-responses, requirement: GATE-3 }
  - { id: gate/non-objects-are-fed-back, wire: openai-responses, requirement: LOOP-3 }
