# Known failures. To update them, add --update-baseline to the command that checks them.

version: 1
capabilities:
  - acp.rules
  - approval.ask
  - loop.cancellation
  - loop.feedback
  - loop.follow-up
  - loop.prompt-cancel
  - portable.commands
  - portable.compaction
  - portable.files
  - portable.mcp
  - portable.sessions
  - portable.steering
  - wire.openai-chat
observes:
  - output
  - tools
failures:
  - { id: acp/stdio-server, wire: openai-chat, requirement: ACP-2, severity: wrong-result, checks: [ "model[0].expect.tools", then.ran ] }
  - { id: acp/stdio-server, wire: openai-chat, requirement: VALUE-2, severity: wrong-result, checks: [ the tools reach the model ] }
  - { id: portable/files/latin-1-is-kept, wire: openai-chat, requirement: EDIT-2, severity: unwanted-effect, checks: [ "steps[0].then.files.menu.txt" ] }
  - { id: portable/mcp-lists/every-page-is-read, wire: openai-chat, requirement: MCP-1, severity: wrong-result, checks: [ "steps[0].model[0]", "steps[0].then.offered", "steps[0].then.ran" ] }
  - { id: portable/sessions/finished-call-of-a-killed-round, wire: openai-chat, requirement: SESSION-2, severity: wrong-result, checks: [ a kill loses nothing finished ] }
  - { id: portable/steering/during-a-call, wire: openai-chat, requirement: STEER-1, severity: wrong-result, checks: [ an accepted message reaches the model once ] }
