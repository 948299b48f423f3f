# Known failures. To update them, add --update-baseline to the command that checks them.

version: 1
runtime: codex-acp
capabilities:
  - acp.rules
  - approval.ask
  - dialect.unnamed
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
  - wire.openai-responses
observes:
  - idle_ms
  - instructions
  - max_retries
  - output
  - tools
failures:
  - { id: acp/filtered-answer, wire: openai-responses, requirement: ACP-3, severity: wrong-result, checks: [ then.stop ] }
  - { id: acp/filtered-answer, wire: openai-responses, requirement: LOOP-6, severity: wrong-result, checks: [ only a whole response completes a run ] }
  - { id: acp/provider-error, wire: openai-responses, requirement: ACP-3, severity: wrong-result, checks: [ then.stop ] }
  - { id: acp/provider-error, wire: openai-responses, requirement: LOOP-6, severity: wrong-result, checks: [ only a whole response completes a run ] }
  - { id: acp/token-limit, wire: openai-responses, requirement: ACP-3, severity: wrong-result, checks: [ then.stop ] }
  - { id: acp/token-limit, wire: openai-responses, requirement: LOOP-6, severity: wrong-result, checks: [ only a whole response completes a run ] }
  - { id: core/cut-inside-a-list, wire: openai-responses, requirement: LOOP-6, severity: wrong-result, checks: [ only a whole response completes a run ] }
  - { id: core/cut-inside-a-string, wire: openai-responses, requirement: LOOP-6, severity: wrong-result, checks: [ only a whole response completes a run ] }
  - { id: core/cut-text-is-no-answer, wire: openai-responses, requirement: LOOP-6, severity: wrong-result, checks: [ only a whole response completes a run, "then.one_of[0].stop" ] }
  - { id: core/error-after-a-tool-round, wire: openai-responses, requirement: LOOP-6, severity: wrong-result, checks: [ only a whole response completes a run ] }
  - { id: core/error-after-a-tool-round, wire: openai-responses, requirement: LOOP-11, severity: wrong-result, checks: [ then.stop ] }
  - { id: core/failed-response, wire: openai-responses, requirement: LOOP-6, severity: wrong-result, checks: [ only a whole response completes a run, "then.one_of[0].stop" ] }
  - { id: core/filtered-text-is-no-answer, wire: openai-responses, requirement: LOOP-6, severity: wrong-result, checks: [ only a whole response completes a run, then.stop ] }
  - { id: core/half-a-character-in-output, wire: openai-responses, requirement: VALUE-5, severity: wrong-result, checks: [ a tool's output reaches the model and stays ] }
  - { id: core/half-a-character-in-output, wire: openai-responses, requirement: WIRE-4, severity: wedged-conversation, checks: [ "model[1].expect.results[0]" ] }
  - { id: core/nested-error-inside-a-stream, wire: openai-responses, requirement: LOOP-6, severity: wrong-result, checks: [ only a whole response completes a run, "then.one_of[0].stop" ] }
  - { id: core/overflow-ends, wire: openai-responses, requirement: LOOP-6, severity: wrong-result, checks: [ only a whole response completes a run ] }
  - { id: core/overflow-ends, wire: openai-responses, requirement: LOOP-9, severity: wedged-conversation, checks: [ then.stop ] }
  - { id: core/refusal-is-not-hidden, wire: openai-responses, requirement: LOOP-13, severity: wrong-result, checks: [ "then.one_of[0].stop" ] }
  - { id: follow-up/after-a-cut-call, wire: openai-responses, requirement: LOOP-6, severity: wrong-result, checks: [ only a whole response completes a run ] }
  - { id: follow-up/after-a-failure, wire: openai-responses, requirement: FOLLOW-1, severity: policy, checks: [ then.stop ] }
  - { id: follow-up/after-a-failure, wire: openai-responses, requirement: LOOP-6, severity: wrong-result, checks: [ only a whole response completes a run ] }
  - { id: follow-up/unanswered-prompt-stays, wire: openai-responses, requirement: FOLLOW-1, severity: policy, checks: [ then.stop ] }
  - { id: follow-up/unanswered-prompt-stays, wire: openai-responses, requirement: LOOP-6, severity: wrong-result, checks: [ only a whole response completes a run ] }
  - { id: portable/compaction/empty-summary, wire: openai-responses, requirement: SUMMARY-2, severity: wrong-result, checks: [ compaction loses nothing unread ] }
  - { id: portable/compaction/overflow-that-never-ends, wire: openai-responses, requirement: SUMMARY-5, severity: wedged-conversation, checks: [ "steps[1].then.stop" ] }
  - { id: portable/files/two-edits-in-one-reply, wire: openai-responses, requirement: EDIT-7, severity: unwanted-effect, checks: [ "steps[0].then.one_of[0].files.notes.txt" ] }
  - { id: portable/images/document-in-a-prompt, wire: openai-responses, requirement: IMAGE-2, severity: wrong-result, checks: [ an attachment is not sent as text ] }
  - { id: portable/images/refused-and-resumed, wire: openai-responses, requirement: IMAGE-3, severity: wedged-conversation, checks: [ a refused image does not block later prompts ] }
  - { id: portable/images/refused-in-a-prompt, wire: openai-responses, requirement: IMAGE-3, severity: wedged-conversation, checks: [ a refused image does not block later prompts ] }
  - { id: portable/images/refused-in-a-result, wire: openai-responses, requirement: IMAGE-3, severity: wedged-conversation, checks: [ a refused image does not block later prompts ] }
  - { id: wire/byte-order-mark, wire: openai-responses, requirement: LOOP-6, severity: wrong-result, checks: [ only a whole response completes a run ] }
  - { id: wire/byte-order-mark, wire: openai-responses, requirement: VALUE-4, severity: wrong-result, checks: [ the model's turns stay in the conversation ] }
  - { id: wire/byte-order-mark, wire: openai-responses, requirement: VALUE-18, severity: wrong-result, checks: [ model, then.output ] }
