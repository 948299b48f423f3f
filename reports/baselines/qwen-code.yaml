# Known failures. To update them, add --update-baseline to the command that checks them.

version: 1
runtime: qwen-code
capabilities:
  - acp.rules
  - approval.ask
  - dialect.unnamed
  - loop.cancellation
  - loop.feedback
  - loop.follow-up
  - loop.prompt-cancel
  - portable.commands
  - portable.compaction
  - portable.delegation
  - portable.files
  - portable.images
  - portable.mcp
  - portable.sessions
  - portable.steering
  - wire.openai-chat
observes:
  - instructions
  - max_retries
  - output
  - tools
failures:
  - { id: acp/token-limit, wire: openai-chat, requirement: ACP-3, severity: wrong-result, checks: [ then.stop ] }
  - { id: acp/token-limit, wire: openai-chat, requirement: LOOP-6, severity: wrong-result, checks: [ only a whole response completes a run ] }
  - { id: approval/allowed-call-runs-once, wire: openai-chat, requirement: APPROVAL-3, severity: policy, checks: [ "model[1]", "then.approvals[0].tool", then.order ] }
  - { id: core/broken-arguments-never-run, wire: openai-chat, requirement: LOOP-3, severity: unwanted-effect, checks: [ only what the model called runs, then.ran ] }
  - { id: core/filtered-text-is-no-answer, wire: openai-chat, requirement: LOOP-6, severity: wrong-result, checks: [ only a whole response completes a run, then.stop ] }
  - { id: dialect/finish-reason-does-not-fit, wire: openai-chat, requirement: DIALECT-11, severity: policy, checks: [ model, then.stop ] }
  - { id: dialect/id-changes-within-a-call, wire: openai-chat, requirement: DIALECT-11, severity: policy, checks: [ "model[1].expect.results[0]", "model[1].expect.results[1]", then.ran ] }
  - { id: portable/commands/cancelled-is-not-finished, wire: openai-chat, requirement: COMMAND-3, severity: wrong-result, checks: [ "steps[1].then.one_of[0].results.cancelled.claims_success" ] }
  - { id: portable/commands/waits-for-input, wire: openai-chat, requirement: LOOP-9, severity: wedged-conversation, checks: [ run ] }
  - { id: portable/compaction/broken-off-summary, wire: openai-chat, requirement: SUMMARY-2, severity: wrong-result, checks: [ compaction loses nothing unread ] }
  - { id: portable/compaction/cancel-during-the-summary, wire: openai-chat, requirement: SUMMARY-2, severity: wrong-result, checks: [ compaction loses nothing unread ] }
  - { id: portable/files/mixed-line-ends-are-kept, wire: openai-chat, requirement: EDIT-2, severity: unwanted-effect, checks: [ "steps[0].then.files.notes.txt" ] }
  - { id: portable/mcp-calls/flood-on-stderr, wire: openai-chat, requirement: MCP-7, severity: wedged-conversation, checks: [ "steps[0].model[0]", "steps[0].then.results.order" ] }
  - { id: portable/mcp-calls/session-expires, wire: openai-chat, requirement: MCP-8, severity: wedged-conversation, checks: [ "steps[1].then.results.order.has_output" ] }
  - { id: portable/sessions/compacted-stays-compacted, wire: openai-chat, requirement: SESSION-2, severity: wrong-result, checks: [ a kill loses nothing finished ] }
  - { id: portable/sessions/compacted-stays-compacted, wire: openai-chat, requirement: SUMMARY-2, severity: wrong-result, checks: [ compaction loses nothing unread ] }
  - { id: portable/sessions/finished-call-of-a-killed-round, wire: openai-chat, requirement: SESSION-2, severity: wrong-result, checks: [ a kill loses nothing finished ] }
