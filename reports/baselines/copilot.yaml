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
  - portable.delegation
  - portable.files
  - portable.mcp
  - portable.sessions
  - portable.steering
  - wire.openai-chat
observes:
  - instructions
  - output
  - tools
failures:
  - { id: acp/provider-error, wire: openai-chat, requirement: ACP-3, severity: wrong-result, checks: [ then.stop ] }
  - { id: acp/provider-error, wire: openai-chat, requirement: LOOP-6, severity: wrong-result, checks: [ only a whole response completes a run ] }
  - { id: acp/stdio-server, wire: openai-chat, requirement: ACP-2, severity: wrong-result, checks: [ "model[0].expect.tools", then.ran ] }
  - { id: acp/stdio-server, wire: openai-chat, requirement: VALUE-2, severity: wrong-result, checks: [ the tools reach the model ] }
  - { id: acp/token-limit, wire: openai-chat, requirement: ACP-3, severity: wrong-result, checks: [ then.stop ] }
  - { id: acp/token-limit, wire: openai-chat, requirement: LOOP-6, severity: wrong-result, checks: [ only a whole response completes a run ] }
  - { id: portable/compaction/empty-summary, wire: openai-chat, requirement: WIRE-4, severity: wedged-conversation, checks: [ run ] }
  - { id: portable/files/latin-1-is-kept, wire: openai-chat, requirement: EDIT-2, severity: unwanted-effect, checks: [ "steps[0].then.files.menu.txt" ] }
  - { id: portable/files/saved-during-the-approval, wire: openai-chat, requirement: EDIT-3, severity: unwanted-effect, checks: [ "steps[0].then.files.notes.txt" ] }
