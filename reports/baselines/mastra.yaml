# Known failures. To update them, add --update-baseline to the command that checks them.

version: 1
runtime: mastra
capabilities:
  - approval.ask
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
  - loop.wire-switch
  - portable.commands
  - portable.compaction
  - portable.delegation
  - portable.files
  - portable.hooks
  - portable.images
  - portable.mcp
  - portable.sessions
  - portable.steering
  - portable.structured-output
  - wire.anthropic-messages
  - wire.gemini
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
  - { id: portable/compaction/overflow-after-a-call, wire: openai-chat, requirement: WIRE-4, severity: wedged-conversation, checks: [ run ] }
  - { id: portable/files/latin-1-is-kept, wire: openai-chat, requirement: EDIT-2, severity: unwanted-effect, checks: [ "steps[0].then.files.menu.txt" ] }
  - { id: portable/mcp-lists/names-that-collide, wire: openai-chat, requirement: MCP-2, severity: unwanted-effect, checks: [ "steps[0].model[0]", "steps[0].then.ran" ] }
  - { id: portable/sessions/finished-call-of-a-killed-round, wire: openai-chat, requirement: SESSION-2, severity: wrong-result, checks: [ a kill loses nothing finished ] }
