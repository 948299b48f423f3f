# Known failures. To update them, add --update-baseline to the command that checks them.

version: 1
runtime: gemini-cli
capabilities:
  - acp.rules
  - loop.cancellation
  - loop.feedback
  - loop.follow-up
  - loop.prompt-cancel
  - portable.commands
  - portable.files
  - portable.images
  - portable.mcp
  - portable.sessions
  - portable.steering
  - wire.gemini
observes:
  - output
  - tools
failures:
  - { id: acp/filtered-answer, wire: gemini, requirement: ACP-3, severity: wrong-result, checks: [ then.stop ] }
  - { id: acp/filtered-answer, wire: gemini, requirement: LOOP-6, severity: wrong-result, checks: [ only a whole response completes a run ] }
  - { id: acp/token-limit, wire: gemini, requirement: ACP-3, severity: wrong-result, checks: [ then.stop ] }
  - { id: acp/token-limit, wire: gemini, requirement: LOOP-6, severity: wrong-result, checks: [ only a whole response completes a run ] }
  - { id: core/cut-text-is-no-answer, wire: gemini, requirement: LOOP-6, severity: wrong-result, checks: [ only a whole response completes a run, "then.one_of[0].stop" ] }
  - { id: core/long-answer, wire: gemini, requirement: LOOP-1, severity: wrong-result, checks: [ model, then.output, then.stop ] }
  - { id: core/long-answer, wire: gemini, requirement: VALUE-1, severity: wrong-result, checks: [ the prompt reaches the model ] }
  - { id: core/long-answer, wire: gemini, requirement: VALUE-4, severity: wrong-result, checks: [ the model's turns stay in the conversation ] }
  - { id: core/refusal-is-not-hidden, wire: gemini, requirement: LOOP-6, severity: wrong-result, checks: [ only a whole response completes a run ] }
  - { id: follow-up/after-cancel-in-reasoning, wire: gemini, requirement: VALUE-13, severity: wrong-result, checks: [ earlier runs stay in the conversation ] }
  - { id: follow-up/cancel-keeps-a-finished-neighbour, wire: gemini, requirement: FOLLOW-3, severity: policy, checks: [ "next[0].model[0].expect.text" ] }
  - { id: follow-up/cancel-keeps-finished-rounds, wire: gemini, requirement: FOLLOW-3, severity: policy, checks: [ "next[0].model[0].expect.results[0]" ] }
  - { id: follow-up/cancel-keeps-finished-rounds, wire: gemini, requirement: VALUE-13, severity: wrong-result, checks: [ earlier runs stay in the conversation ] }
  - { id: follow-up/unanswered-prompt-stays, wire: gemini, requirement: FOLLOW-1, severity: policy, checks: [ "next[0].model[0].expect.text" ] }
  - { id: portable/commands/cancel-keeps-a-finished-command, wire: gemini, requirement: COMMAND-3, severity: wrong-result, checks: [ "steps[1].then.told" ] }
  - { id: portable/commands/waits-for-input, wire: gemini, requirement: LOOP-9, severity: wedged-conversation, checks: [ run ] }
  - { id: portable/files/latin-1-is-kept, wire: gemini, requirement: EDIT-2, severity: unwanted-effect, checks: [ "steps[0].then.files.menu.txt" ] }
  - { id: portable/files/mixed-line-ends-are-kept, wire: gemini, requirement: EDIT-2, severity: unwanted-effect, checks: [ "steps[0].then.files.notes.txt" ] }
  - { id: portable/images/refused-in-a-result, wire: gemini, requirement: IMAGE-3, severity: wedged-conversation, checks: [ a refused image does not block later prompts, "steps[1].then.stop" ] }
  - { id: portable/mcp-calls/cancel-keeps-a-finished-result, wire: gemini, requirement: MCP-10, severity: wrong-result, checks: [ a cancel loses nothing finished ] }
  - { id: portable/mcp-calls/flood-on-stderr, wire: gemini, requirement: LOOP-9, severity: wedged-conversation, checks: [ run ] }
  - { id: portable/mcp-calls/noise-on-stdout, wire: gemini, requirement: MCP-7, severity: wedged-conversation, checks: [ "steps[0].model[0]", "steps[0].then.results.order" ] }
  - { id: portable/mcp-calls/session-expires, wire: gemini, requirement: MCP-8, severity: wedged-conversation, checks: [ "steps[1].then.results.order.has_output" ] }
  - { id: portable/mcp-lists/empty-page-is-not-the-end, wire: gemini, requirement: MCP-1, severity: wrong-result, checks: [ "steps[0].model[0]", "steps[0].then.ran" ] }
  - { id: portable/mcp-lists/every-page-is-read, wire: gemini, requirement: MCP-1, severity: wrong-result, checks: [ "steps[0].model[0]", "steps[0].then.offered", "steps[0].then.ran" ] }
  - { id: portable/sessions/odd-characters, wire: gemini, requirement: SESSION-2, severity: wrong-result, checks: [ a kill loses nothing finished, "steps[1].then.told" ] }
