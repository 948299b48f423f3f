# Known failures. To update them, add --update-baseline to the command that checks them.

version: 1
runtime: cline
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
  - portable.files
  - portable.images
  - portable.mcp
  - portable.sessions
  - portable.steering
  - wire.openai-chat
observes:
  - output
  - tools
failures:
  - { id: acp/failed-call-is-not-completed, wire: openai-chat, requirement: ACP-7, severity: wrong-result, checks: [ run ] }
  - { id: acp/stdio-server, wire: openai-chat, requirement: ACP-2, severity: wrong-result, checks: [ "model[0].expect.tools", then.ran ] }
  - { id: acp/stdio-server, wire: openai-chat, requirement: VALUE-2, severity: wrong-result, checks: [ the tools reach the model ] }
  - { id: core/broken-arguments-never-run, wire: openai-chat, requirement: LOOP-3, severity: unwanted-effect, checks: [ only what the model called runs, then.ran ] }
  - { id: core/cut-inside-a-list, wire: openai-chat, requirement: LOOP-3, severity: unwanted-effect, checks: [ only what the model called runs ] }
  - { id: core/cut-inside-a-list, wire: openai-chat, requirement: LOOP-5, severity: unwanted-effect, checks: [ then.ran ] }
  - { id: core/filtered-text-is-no-answer, wire: openai-chat, requirement: LOOP-6, severity: wrong-result, checks: [ only a whole response completes a run, then.stop ] }
  - { id: core/unclosed-arguments-are-not-mended, wire: openai-chat, requirement: LOOP-3, severity: unwanted-effect, checks: [ only what the model called runs, then.ran ] }
  - { id: dialect/empty-chunks, wire: openai-chat, requirement: DIALECT-11, severity: policy, checks: [ model, "model[1].expect.results[0]", "model[1].expect.results[1]", then.ran, then.stop ] }
  - { id: portable/compaction/long-conversation-goes-on, wire: openai-chat, requirement: SUMMARY-1, severity: wedged-conversation, checks: [ "steps[1].then.shrank", "steps[1].then.stop" ] }
  - { id: portable/files/latin-1-is-kept, wire: openai-chat, requirement: EDIT-2, severity: unwanted-effect, checks: [ "steps[0].then.files.menu.txt" ] }
  - { id: portable/files/mixed-line-ends-are-kept, wire: openai-chat, requirement: EDIT-2, severity: unwanted-effect, checks: [ "steps[0].then.files.notes.txt" ] }
  - { id: portable/images/among-other-results, wire: openai-chat, requirement: IMAGE-2, severity: wrong-result, checks: [ an attachment is not sent as text ] }
  - { id: portable/images/damaged, wire: openai-chat, requirement: IMAGE-1, severity: wrong-result, checks: [ "an attachment arrives, or someone is told" ] }
  - { id: portable/images/from-a-host-tool, wire: openai-chat, requirement: IMAGE-2, severity: wrong-result, checks: [ an attachment is not sent as text ] }
  - { id: portable/images/in-a-prompt, wire: openai-chat, requirement: IMAGE-1, severity: wrong-result, checks: [ "an attachment arrives, or someone is told", "steps[0].then.shown" ] }
  - { id: portable/images/in-a-result, wire: openai-chat, requirement: IMAGE-2, severity: wrong-result, checks: [ an attachment is not sent as text ] }
  - { id: portable/images/refused-and-resumed, wire: openai-chat, requirement: IMAGE-1, severity: wrong-result, checks: [ "an attachment arrives, or someone is told" ] }
  - { id: portable/images/refused-in-a-prompt, wire: openai-chat, requirement: IMAGE-1, severity: wrong-result, checks: [ "an attachment arrives, or someone is told" ] }
  - { id: portable/images/refused-in-a-result, wire: openai-chat, requirement: IMAGE-2, severity: wrong-result, checks: [ an attachment is not sent as text ] }
  - { id: portable/mcp-calls/image-is-not-text, wire: openai-chat, requirement: MCP-5, severity: wrong-result, checks: [ "steps[0].then.told" ] }
  - { id: portable/mcp-calls/noise-on-stdout, wire: openai-chat, requirement: MCP-7, severity: wedged-conversation, checks: [ "steps[0].model[0]", "steps[0].then.results.order" ] }
  - { id: portable/mcp-calls/ping-during-a-call, wire: openai-chat, requirement: MCP-7, severity: wedged-conversation, checks: [ "steps[0].then.results.order" ] }
  - { id: portable/mcp-calls/unknown-request, wire: openai-chat, requirement: MCP-7, severity: wedged-conversation, checks: [ "steps[0].then.results.order" ] }
  - { id: portable/mcp-lists/empty-page-is-not-the-end, wire: openai-chat, requirement: MCP-1, severity: wrong-result, checks: [ "steps[0].model[0]", "steps[0].then.ran" ] }
  - { id: portable/mcp-lists/every-page-is-read, wire: openai-chat, requirement: MCP-1, severity: wrong-result, checks: [ "steps[0].model[0]", "steps[0].then.offered", "steps[0].then.ran" ] }
  - { id: portable/sessions/attempts-are-not-joined, wire: openai-chat, requirement: SESSION-8, severity: wrong-result, checks: [ "steps[1].then.told" ] }
  - { id: portable/sessions/compacted-stays-compacted, wire: openai-chat, requirement: SESSION-4, severity: wedged-conversation, checks: [ "steps[3].then.stop" ] }
  - { id: portable/sessions/finished-call-of-a-killed-round, wire: openai-chat, requirement: SESSION-2, severity: wrong-result, checks: [ a kill loses nothing finished ] }
  - { id: portable/steering/can-still-be-cancelled, wire: openai-chat, requirement: STEER-1, severity: wrong-result, checks: [ an accepted message reaches the model once ] }
  - { id: portable/steering/can-still-be-cancelled, wire: openai-chat, requirement: STEER-2, severity: wrong-result, checks: [ a message loses nothing finished ] }
  - { id: portable/steering/during-a-call, wire: openai-chat, requirement: STEER-1, severity: wrong-result, checks: [ an accepted message reaches the model once ] }
  - { id: portable/steering/during-the-last-reply, wire: openai-chat, requirement: STEER-1, severity: wrong-result, checks: [ an accepted message reaches the model once ] }
  - { id: portable/steering/is-no-approval, wire: openai-chat, requirement: STEER-1, severity: wrong-result, checks: [ an accepted message reaches the model once ] }
  - { id: portable/steering/keeps-finished-work, wire: openai-chat, requirement: STEER-1, severity: wrong-result, checks: [ an accepted message reaches the model once ] }
  - { id: portable/steering/stays-in-the-conversation, wire: openai-chat, requirement: STEER-1, severity: wrong-result, checks: [ an accepted message reaches the model once, "steps[0].model[1]" ] }
  - { id: portable/steering/stays-in-the-conversation, wire: openai-chat, requirement: STEER-2, severity: wrong-result, checks: [ a message loses nothing finished ] }
  - { id: portable/steering/survives-a-retry, wire: openai-chat, requirement: STEER-1, severity: wrong-result, checks: [ an accepted message reaches the model once, "steps[0].model[1]", "steps[0].then.one_of[0].told" ] }
  - { id: portable/steering/two-messages, wire: openai-chat, requirement: STEER-1, severity: wrong-result, checks: [ an accepted message reaches the model once ] }
