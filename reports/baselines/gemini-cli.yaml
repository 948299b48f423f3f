# Known failures. To update them, add --update-baseline to the command that checks them.

version: 1
capabilities:
  - acp.rules
  - loop.cancellation
  - loop.feedback
  - loop.follow-up
  - loop.prompt-cancel
  - portable.commands
  - portable.files
  - portable.mcp
  - portable.sessions
  - portable.steering
  - wire.gemini
observes:
  - output
  - tools
failures:
  - { id: acp/token-limit, wire: gemini, requirement: ACP-3, severity: wrong-result, checks: [ then.stop ] }
  - { id: acp/token-limit, wire: gemini, requirement: LOOP-6, severity: wrong-result, checks: [ only a whole response completes a run ] }
  - { id: follow-up/cancel-keeps-finished-rounds, wire: gemini, requirement: FOLLOW-3, severity: policy, checks: [ "next[0].model[0].expect.results[0]" ] }
  - { id: follow-up/cancel-keeps-finished-rounds, wire: gemini, requirement: VALUE-13, severity: wrong-result, checks: [ earlier runs stay in the conversation ] }
  - { id: portable/files/latin-1-is-kept, wire: gemini, requirement: EDIT-2, severity: unwanted-effect, checks: [ "steps[0].then.files.menu.txt" ] }
  - { id: portable/mcp-calls/cancel-keeps-a-finished-result, wire: gemini, requirement: MCP-10, severity: wrong-result, checks: [ a cancel loses nothing finished ] }
  - { id: portable/mcp-lists/every-page-is-read, wire: gemini, requirement: MCP-1, severity: wrong-result, checks: [ "steps[0].model[0]", "steps[0].then.offered", "steps[0].then.ran" ] }
