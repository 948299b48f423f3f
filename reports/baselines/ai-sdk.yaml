# Known failures. To update them, add --update-baseline to the command that checks them.

version: 1
capabilities:
  - approval.ask
  - loop.cancellation
  - loop.feedback
  - loop.follow-up
  - loop.reasoning-replay
  - loop.retry
  - loop.turn-ceiling
  - loop.unreported-usage
  - loop.wire-switch
  - wire.anthropic-messages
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
  - { id: cancel/during-approval, wire: anthropic-messages, requirement: CANCEL-1 }
  - { id: cancel/during-approval, wire: openai-chat, requirement: CANCEL-1 }
  - { id: cancel/during-approval, wire: openai-responses, requirement: CANCEL-1 }
  - { id: core/blank-text-beside-a-call, wire: anthropic-messages, requirement: WIRE-4 }
  - { id: core/early-end-in-a-call, wire: anthropic-messages, requirement: LOOP-6 }
  - { id: core/early-end-in-a-call, wire: openai-responses, requirement: LOOP-6 }
  - { id: core/early-end-in-text, wire: anthropic-messages, requirement: LOOP-6 }
  - { id: core/early-end-in-text, wire: openai-chat, requirement: LOOP-6 }
  - { id: core/early-end-in-text, wire: openai-responses, requirement: LOOP-6 }
  - { id: core/failure-with-no-message, wire: anthropic-messages, requirement: WIRE-4 }
  - { id: core/half-a-character-in-output, wire: anthropic-messages, requirement: WIRE-4 }
  - { id: core/id-reused-in-later-turns, wire: anthropic-messages, requirement: WIRE-3 }
  - { id: core/id-twice-in-one-response, wire: anthropic-messages, requirement: WIRE-2 }
  - { id: core/id-twice-in-one-response, wire: anthropic-messages, requirement: WIRE-3 }
  - { id: core/same-call-twice-under-one-id, wire: anthropic-messages, requirement: WIRE-2 }
  - { id: core/same-call-twice-under-one-id, wire: anthropic-messages, requirement: WIRE-3 }
  - { id: follow-up/after-cancel-in-an-approval, wire: anthropic-messages, requirement: FOLLOW-2 }
  - { id: follow-up/after-cancel-in-an-approval, wire: openai-chat, requirement: FOLLOW-2 }
  - { id: follow-up/after-cancel-in-an-approval, wire: openai-responses, requirement: FOLLOW-2 }
  - { id: follow-up/ids-illegal-on-another-wire, wire: openai-chat, requirement: FOLLOW-4 }
  - { id: follow-up/ids-illegal-on-another-wire, wire: openai-chat, requirement: WIRE-3 }
  - { id: follow-up/ids-illegal-on-another-wire, wire: openai-responses, requirement: FOLLOW-4 }
  - { id: follow-up/ids-illegal-on-another-wire, wire: openai-responses, requirement: WIRE-3 }
  - { id: follow-up/ids-too-long-for-another-wire, wire: anthropic-messages, requirement: FOLLOW-4 }
  - { id: follow-up/ids-too-long-for-another-wire, wire: anthropic-messages, requirement: WIRE-3 }
  - { id: gate/non-objects-are-fed-back, wire: anthropic-messages, requirement: GATE-3 }
  - { id: gate/non-objects-are-fed-back, wire: anthropic-messages, requirement: WIRE-4 }
  - { id: usage/a-part-is-not-the-total, wire: openai-chat, requirement: USAGE-2 }
  - { id: usage/a-part-is-not-the-total, wire: openai-responses, requirement: USAGE-2 }
