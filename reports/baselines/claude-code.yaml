# Known failures. To update them, add --update-baseline to the command that checks them.

version: 1
runtime: claude-code
capabilities:
  - acp.rules
  - approval.ask
  - loop.cancellation
  - loop.feedback
  - loop.follow-up
  - loop.prompt-cancel
  - loop.reasoning-replay
  - portable.commands
  - portable.compaction
  - portable.delegation
  - portable.files
  - portable.images
  - portable.mcp
  - portable.sessions
  - portable.steering
  - wire.anthropic-messages
observes:
  - instructions
  - max_retries
  - output
  - tools
failures:
  - { id: core/id-reused-in-later-turns, wire: anthropic-messages, requirement: LOOP-12, severity: wrong-result, checks: [ "model[2].expect.results[0]", "model[3].expect.results[0]" ] }
  - { id: core/id-reused-in-later-turns, wire: anthropic-messages, requirement: VALUE-4, severity: wrong-result, checks: [ the model's turns stay in the conversation ] }
  - { id: core/id-twice-in-one-response, wire: anthropic-messages, requirement: LOOP-12, severity: wrong-result, checks: [ "model[1].expect.results" ] }
  - { id: core/id-twice-in-one-response, wire: anthropic-messages, requirement: VALUE-4, severity: wrong-result, checks: [ the model's turns stay in the conversation ] }
  - { id: core/same-call-twice-under-one-id, wire: anthropic-messages, requirement: VALUE-4, severity: wrong-result, checks: [ the model's turns stay in the conversation ] }
  - { id: portable/files/mixed-line-ends-are-kept, wire: anthropic-messages, requirement: EDIT-2, severity: unwanted-effect, checks: [ "steps[0].then.files.notes.txt" ] }
  - { id: portable/mcp-lists/names-that-collide, wire: anthropic-messages, requirement: MCP-2, severity: unwanted-effect, checks: [ "steps[0].model[0]", "steps[0].then.ran" ] }
