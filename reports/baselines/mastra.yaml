# Known failures. To update them, add --update-baseline to the command that checks them.

version: 1
runtime: mastra
capabilities:
  - approval.ask
  - approval.reasons
  - dialect.trailing-slash
  - loop.argument-feedback
  - loop.cancellation
  - loop.feedback
  - loop.follow-up
  - loop.reasoning-replay
  - loop.retry
  - loop.stable-prefix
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
  - { id: core/id-reused-in-later-turns, wire: openai-chat, requirement: LOOP-12, severity: wrong-result, checks: [ "model[2].expect.results[0]", "model[3].expect.results[0]" ] }
  - { id: core/id-reused-in-later-turns, wire: openai-chat, requirement: VALUE-4, severity: wrong-result, checks: [ the model's turns stay in the conversation ] }
  - { id: core/unclosed-arguments-are-not-mended, wire: openai-chat, requirement: LOOP-3, severity: unwanted-effect, checks: [ only what the model called runs, then.ran ] }
  - { id: gate/names-of-the-language, wire: openai-chat, requirement: GATE-1, severity: policy, checks: [ "model[1]" ] }
  - { id: gate/non-objects-under-an-open-schema, wire: openai-chat, requirement: GATE-3, severity: policy, checks: [ then.ran ] }
  - { id: gate/non-objects-under-an-open-schema, wire: openai-chat, requirement: LOOP-3, severity: unwanted-effect, checks: [ only what the model called runs ] }
  - { id: portable/compaction/overflow-after-a-call, wire: openai-chat, requirement: WIRE-4, severity: wedged-conversation, checks: [ run ] }
  - { id: portable/files/latin-1-is-kept, wire: openai-chat, requirement: EDIT-2, severity: unwanted-effect, checks: [ "steps[0].then.files.menu.txt" ] }
  - { id: portable/hooks/cancel-during-a-hook, wire: openai-chat, requirement: INTERCEPT-3, severity: unwanted-effect, checks: [ "steps[1].then.ran" ] }
  - { id: portable/images/among-other-results, wire: openai-chat, requirement: IMAGE-2, severity: wrong-result, checks: [ an attachment is not sent as text ] }
  - { id: portable/images/from-a-host-tool, wire: openai-chat, requirement: IMAGE-2, severity: wrong-result, checks: [ an attachment is not sent as text ] }
  - { id: portable/images/in-a-result, wire: openai-chat, requirement: IMAGE-2, severity: wrong-result, checks: [ an attachment is not sent as text ] }
  - { id: portable/images/read-under-a-wrong-name, wire: openai-chat, requirement: IMAGE-2, severity: wrong-result, checks: [ an attachment is not sent as text ] }
  - { id: portable/images/refused-and-resumed, wire: openai-chat, requirement: IMAGE-3, severity: wedged-conversation, checks: [ a refused image does not block later prompts, "steps[2].then.stop" ] }
  - { id: portable/images/refused-in-a-prompt, wire: openai-chat, requirement: IMAGE-3, severity: wedged-conversation, checks: [ a refused image does not block later prompts, "steps[1].then.stop" ] }
  - { id: portable/images/refused-in-a-result, wire: openai-chat, requirement: IMAGE-2, severity: wrong-result, checks: [ an attachment is not sent as text ] }
  - { id: portable/mcp-calls/image-is-not-text, wire: openai-chat, requirement: MCP-5, severity: wrong-result, checks: [ "steps[0].then.told" ] }
  - { id: portable/mcp-lists/names-that-collide, wire: openai-chat, requirement: MCP-2, severity: unwanted-effect, checks: [ "steps[0].model[0]", "steps[0].then.ran" ] }
  - { id: portable/sessions/finished-call-of-a-killed-round, wire: openai-chat, requirement: SESSION-2, severity: wrong-result, checks: [ a kill loses nothing finished ] }
  - { id: portable/sessions/killed-in-a-call, wire: openai-chat, requirement: SESSION-2, severity: wrong-result, checks: [ a kill loses nothing finished ] }
  - { id: portable/sessions/killed-in-the-first-turn, wire: openai-chat, requirement: SESSION-2, severity: wrong-result, checks: [ a kill loses nothing finished ] }
  - { id: portable/sessions/killed-twice, wire: openai-chat, requirement: SESSION-2, severity: wrong-result, checks: [ a kill loses nothing finished ] }
  - { id: retry/waits-for-part-of-a-second, wire: openai-chat, requirement: RETRY-4, severity: policy, checks: [ "model[1].expect.waited_ms" ] }
  - { id: usage/failed-run-keeps-it, wire: openai-chat, requirement: USAGE-2, severity: policy, checks: [ then.usage ] }
