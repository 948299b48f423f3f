# Known failures. To update them, add --update-baseline to the command that checks them.

version: 1
capabilities:
  - approval.ask
  - approval.deferred
  - loop.cancellation
  - loop.feedback
  - loop.follow-up
  - loop.reasoning-replay
  - loop.retry
  - loop.turn-ceiling
  - loop.unreported-usage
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
  - { id: approval/changed-tool-voids-it, wire: openai-chat, requirement: APPROVAL-9 }
  - { id: approval/changed-tool-voids-it, wire: openai-responses, requirement: APPROVAL-9 }
  - { id: approval/deferral-suspends, wire: openai-chat, requirement: APPROVAL-7 }
  - { id: approval/deferral-suspends, wire: openai-responses, requirement: APPROVAL-7 }
  - { id: approval/deferred-survives-restart, wire: openai-chat, requirement: APPROVAL-8 }
  - { id: approval/deferred-survives-restart, wire: openai-responses, requirement: APPROVAL-8 }
  - { id: approval/new-prompt-is-no-yes, wire: openai-chat, requirement: APPROVAL-10 }
  - { id: approval/new-prompt-is-no-yes, wire: openai-responses, requirement: APPROVAL-10 }
  - { id: core/cut-but-parsable, wire: openai-chat, requirement: LOOP-5 }
  - { id: core/cut-text-is-no-answer, wire: openai-chat, requirement: LOOP-6 }
  - { id: core/early-end-in-text, wire: openai-chat, requirement: LOOP-6 }
  - { id: usage/a-part-is-not-the-total, wire: openai-chat, requirement: USAGE-2 }
  - { id: usage/a-part-is-not-the-total, wire: openai-responses, requirement: USAGE-2 }
  - { id: usage/none-is-not-zero, wire: openai-chat, requirement: USAGE-2 }
  - { id: usage/none-is-not-zero, wire: openai-responses, requirement: USAGE-2 }
