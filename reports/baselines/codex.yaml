# Known failures. To update them, add --update-baseline to the command that checks them.

version: 1
capabilities:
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
failures:
  - { id: core/cut-but-parsable, wire: openai-responses, requirement: LOOP-5 }
  - { id: core/half-a-character-in-output, wire: openai-responses, requirement: LOOP-9 }
  - { id: core/id-twice-in-one-response, wire: openai-responses, requirement: LOOP-12, unstable: true }
  - { id: core/refusal-is-not-hidden, wire: openai-responses, requirement: LOOP-13 }
  - { id: gate/non-objects-are-fed-back, wire: openai-responses, requirement: GATE-3 }
  - { id: retry/forbidden-is-final, wire: openai-responses, requirement: RETRY-2 }
  - { id: retry/rate-limit, wire: openai-responses, requirement: RETRY-1 }
  - { id: usage/a-part-is-not-the-total, wire: openai-responses, requirement: USAGE-2 }
