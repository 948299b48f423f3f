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
  - { id: core/blank-text-beside-a-call, wire: anthropic-messages, requirement: WIRE-4, severity: wedged-conversation, checks: [ run, then.stop ] }
  - { id: core/half-a-character-in-output, wire: anthropic-messages, requirement: WIRE-4, severity: wedged-conversation, checks: [ run, then.stop ] }
  - { id: core/id-twice-in-one-response, wire: anthropic-messages, requirement: WIRE-2, severity: wedged-conversation, checks: [ run ] }
  - { id: core/id-twice-in-one-response, wire: anthropic-messages, requirement: WIRE-3, severity: wedged-conversation, checks: [ run ] }
  - { id: core/same-call-twice-under-one-id, wire: anthropic-messages, requirement: WIRE-2, severity: wedged-conversation, checks: [ run ] }
  - { id: core/same-call-twice-under-one-id, wire: anthropic-messages, requirement: WIRE-3, severity: wedged-conversation, checks: [ run ] }
  - { id: follow-up/after-a-cut-call, wire: anthropic-messages, requirement: FOLLOW-2, severity: policy, checks: [ "next[0].then.stop" ] }
  - { id: follow-up/after-a-cut-call, wire: anthropic-messages, requirement: WIRE-1, severity: wedged-conversation, checks: [ run ] }
