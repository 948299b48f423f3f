# Known failures. To update them, add --update-baseline to the command that checks them.

version: 1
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
  - { id: portable/mcp-lists/names-that-collide, wire: anthropic-messages, requirement: MCP-2, severity: unwanted-effect, checks: [ "steps[0].model[0]", "steps[0].then.ran" ] }
