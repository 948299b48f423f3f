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
  - wire.openai-responses
observes:
  - idle_ms
  - instructions
  - max_retries
  - output
  - tools
failures:
  - { id: acp/provider-error, wire: openai-responses, requirement: ACP-3, severity: wrong-result, checks: [ then.stop ] }
  - { id: acp/provider-error, wire: openai-responses, requirement: LOOP-6, severity: wrong-result, checks: [ only a whole response completes a run ] }
  - { id: acp/token-limit, wire: openai-responses, requirement: ACP-3, severity: wrong-result, checks: [ then.stop ] }
  - { id: acp/token-limit, wire: openai-responses, requirement: LOOP-6, severity: wrong-result, checks: [ only a whole response completes a run ] }
  - { id: core/cut-inside-a-string, wire: openai-responses, requirement: LOOP-6, severity: wrong-result, checks: [ only a whole response completes a run ] }
  - { id: portable/compaction/empty-summary, wire: openai-responses, requirement: SUMMARY-2, severity: wrong-result, checks: [ compaction loses nothing unread ] }
