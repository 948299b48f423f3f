# Known failures. To update them, add --update-baseline to the command that checks them.

version: 1
runtime: anthropic-runner
capabilities:
  - loop.cancellation
  - loop.feedback
  - loop.follow-up
  - loop.pause
  - loop.reasoning-replay
  - loop.retry
  - loop.stable-prefix
  - loop.turn-ceiling
  - portable.commands
  - portable.files
  - portable.images
  - portable.structured-output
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
  - { id: core/half-a-character-in-output, wire: anthropic-messages, requirement: WIRE-4, severity: wedged-conversation, checks: [ run, then.stop ] }
  - { id: core/id-twice-in-one-response, wire: anthropic-messages, requirement: WIRE-2, severity: wedged-conversation, checks: [ run ] }
  - { id: core/id-twice-in-one-response, wire: anthropic-messages, requirement: WIRE-3, severity: wedged-conversation, checks: [ run ] }
  - { id: core/same-call-twice-under-one-id, wire: anthropic-messages, requirement: WIRE-2, severity: wedged-conversation, checks: [ run ] }
  - { id: core/same-call-twice-under-one-id, wire: anthropic-messages, requirement: WIRE-3, severity: wedged-conversation, checks: [ run ] }
  - { id: follow-up/after-a-cut-call, wire: anthropic-messages, requirement: FOLLOW-2, severity: policy, checks: [ "next[0].then.stop" ] }
  - { id: follow-up/after-a-cut-call, wire: anthropic-messages, requirement: WIRE-1, severity: wedged-conversation, checks: [ run ] }
  - { id: portable/files/two-edits-in-one-reply, wire: anthropic-messages, requirement: EDIT-7, severity: unwanted-effect, checks: [ "steps[0].then.one_of[0].files.notes.txt" ] }
  - { id: portable/images/damaged, wire: anthropic-messages, requirement: IMAGE-3, severity: wedged-conversation, checks: [ a refused image does not block later prompts, "steps[1].then.stop" ] }
  - { id: portable/images/refused-in-a-prompt, wire: anthropic-messages, requirement: IMAGE-3, severity: wedged-conversation, checks: [ a refused image does not block later prompts, "steps[1].then.stop" ] }
  - { id: portable/images/too-wide, wire: anthropic-messages, requirement: IMAGE-3, severity: wedged-conversation, checks: [ a refused image does not block later prompts, "steps[1].then.stop" ] }
  - { id: portable/images/wrong-label, wire: anthropic-messages, requirement: IMAGE-3, severity: wedged-conversation, checks: [ a refused image does not block later prompts, "steps[1].then.stop" ] }
  - { id: sweep/everywhere-a-cancel-in-a-reply, wire: anthropic-messages, requirement: CANCEL-2, severity: policy, checks: [ "next[0].then.stop", "next[1].then.stop" ] }
  - { id: sweep/everywhere-a-cancel-in-a-reply, wire: anthropic-messages, requirement: WIRE-1, severity: wedged-conversation, checks: [ run ] }
