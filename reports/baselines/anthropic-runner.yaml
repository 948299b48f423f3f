# Known failures. To update them, add --update-baseline to the command that checks them.

version: 1
capabilities:
  - loop.cancellation
  - loop.feedback
  - loop.follow-up
  - loop.pause
  - loop.reasoning-replay
  - loop.retry
  - loop.turn-ceiling
  - loop.unreported-usage
  - wire.anthropic-messages
observes:
  - idle_ms
  - instructions
  - max_retries
  - max_turns
  - output
  - tools
  - usage
failures:
  - { id: core/blank-text-beside-a-call, wire: anthropic-messages, requirement: WIRE-4 }
  - { id: core/half-a-character-in-output, wire: anthropic-messages, requirement: WIRE-4 }
  - { id: core/id-reused-in-later-turns, wire: anthropic-messages, requirement: WIRE-3 }
  - { id: core/id-twice-in-one-response, wire: anthropic-messages, requirement: WIRE-2 }
  - { id: core/id-twice-in-one-response, wire: anthropic-messages, requirement: WIRE-3 }
  - { id: core/same-call-twice-under-one-id, wire: anthropic-messages, requirement: WIRE-2 }
  - { id: core/same-call-twice-under-one-id, wire: anthropic-messages, requirement: WIRE-3 }
  - { id: follow-up/after-a-cut-call, wire: anthropic-messages, requirement: FOLLOW-2 }
  - { id: follow-up/after-a-cut-call, wire: anthropic-messages, requirement: WIRE-1 }
  - { id: gate/broken-json-is-fed-back, wire: anthropic-messages, requirement: GATE-3 }
  - { id: gate/non-objects-are-fed-back, wire: anthropic-messages, requirement: GATE-3 }
  - { id: gate/non-objects-are-fed-back, wire: anthropic-messages, requirement: WIRE-4 }
