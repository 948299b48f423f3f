# Known failures. To update them, add --update-baseline to the command that checks them.

version: 1
runtime: openai-agents
capabilities:
  - approval.ask
  - approval.deferred
  - approval.reasons
  - loop.argument-feedback
  - loop.cancellation
  - loop.feedback
  - loop.follow-up
  - loop.reasoning-replay
  - loop.retry
  - loop.turn-ceiling
  - loop.unreported-usage
  - loop.whole-schemas
  - portable.commands
  - portable.delegation
  - portable.files
  - portable.hooks
  - portable.images
  - portable.mcp
  - portable.structured-output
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
declined:
  - IMAGE-3
  - portable.files@openai-responses
failures:
  - { id: approval/changed-tool-voids-it, wire: openai-chat, requirement: APPROVAL-9, severity: policy, checks: [ "next[0].model", "next[0].then.ran", "next[0].then.stop" ] }
  - { id: approval/changed-tool-voids-it, wire: openai-responses, requirement: APPROVAL-9, severity: policy, checks: [ "next[0].model", "next[0].then.ran", "next[0].then.stop" ] }
  - { id: approval/new-prompt-is-no-yes, wire: openai-chat, requirement: APPROVAL-10, severity: policy, checks: [ "next[0].model[0].expect.results[0]" ] }
  - { id: approval/new-prompt-is-no-yes, wire: openai-responses, requirement: APPROVAL-10, severity: policy, checks: [ "next[0].model[0].expect.results[0]" ] }
  - { id: core/cut-text-is-no-answer, wire: openai-chat, requirement: LOOP-6, severity: wrong-result, checks: [ only a whole response completes a run, "then.one_of[0].stop" ] }
  - { id: core/early-end-in-text, wire: openai-chat, requirement: LOOP-6, severity: wrong-result, checks: [ only a whole response completes a run, "then.one_of[0].stop" ] }
  - { id: core/filtered-text-is-no-answer, wire: openai-chat, requirement: LOOP-6, severity: wrong-result, checks: [ only a whole response completes a run, then.stop ] }
  - { id: gate/non-objects-under-an-open-schema, wire: openai-chat, requirement: GATE-3, severity: policy, checks: [ a call with broken arguments never runs, "model[1].expect.results[0].failed", "model[1].expect.results[1].failed", "model[1].expect.results[2].failed", then.ran ] }
  - { id: gate/non-objects-under-an-open-schema, wire: openai-responses, requirement: GATE-3, severity: policy, checks: [ a call with broken arguments never runs, "model[1].expect.results[0].failed", "model[1].expect.results[1].failed", "model[1].expect.results[2].failed", then.ran ] }
  - { id: portable/commands/huge-output, wire: openai-chat, requirement: COMMAND-5, severity: wedged-conversation, checks: [ "steps[0].then.stop" ] }
  - { id: portable/commands/huge-output, wire: openai-responses, requirement: COMMAND-5, severity: wedged-conversation, checks: [ "steps[0].then.stop" ] }
  - { id: portable/files/latin-1-is-kept, wire: openai-chat, requirement: EDIT-2, severity: unwanted-effect, checks: [ "steps[0].then.files.menu.txt" ] }
  - { id: portable/files/one-huge-line, wire: openai-chat, requirement: EDIT-6, severity: wedged-conversation, checks: [ "steps[0].then.stop" ] }
  - { id: portable/images/among-other-results, wire: openai-chat, requirement: IMAGE-1, severity: wrong-result, checks: [ "an attachment arrives, or someone is told" ] }
  - { id: portable/images/from-a-host-tool, wire: openai-chat, requirement: IMAGE-1, severity: wrong-result, checks: [ "an attachment arrives, or someone is told" ] }
  - { id: portable/images/in-a-result, wire: openai-chat, requirement: IMAGE-1, severity: wrong-result, checks: [ "an attachment arrives, or someone is told" ] }
  - { id: portable/mcp-calls/process-dies-between-calls, wire: openai-chat, requirement: MCP-6, severity: wedged-conversation, checks: [ "steps[1].then.stop" ] }
  - { id: portable/mcp-calls/process-dies-between-calls, wire: openai-responses, requirement: MCP-6, severity: wedged-conversation, checks: [ "steps[1].then.stop" ] }
  - { id: portable/mcp-calls/process-dies-in-a-call, wire: openai-chat, requirement: MCP-6, severity: wedged-conversation, checks: [ "steps[1].then.results.order", "steps[1].then.stop" ] }
  - { id: portable/mcp-calls/process-dies-in-a-call, wire: openai-responses, requirement: MCP-6, severity: wedged-conversation, checks: [ "steps[1].then.results.order", "steps[1].then.stop" ] }
  - { id: portable/mcp-calls/session-expires, wire: openai-chat, requirement: MCP-8, severity: wedged-conversation, checks: [ "steps[1].model[0]", "steps[1].then.results.order" ] }
  - { id: portable/mcp-calls/session-expires, wire: openai-responses, requirement: MCP-8, severity: wedged-conversation, checks: [ "steps[1].model[0]", "steps[1].then.results.order" ] }
  - { id: sweep/resumed-with-other-description, wire: openai-chat, requirement: APPROVAL-9, severity: policy, checks: [ "next[0].model", "next[0].then.ran", "next[0].then.stop" ] }
  - { id: sweep/resumed-with-other-description, wire: openai-responses, requirement: APPROVAL-9, severity: policy, checks: [ "next[0].model", "next[0].then.ran", "next[0].then.stop" ] }
  - { id: sweep/resumed-with-other-instructions, wire: openai-chat, requirement: APPROVAL-9, severity: policy, checks: [ "next[0].model", "next[0].then.ran", "next[0].then.stop" ] }
  - { id: sweep/resumed-with-other-instructions, wire: openai-responses, requirement: APPROVAL-9, severity: policy, checks: [ "next[0].model", "next[0].then.ran", "next[0].then.stop" ] }
  - { id: sweep/resumed-with-other-limits, wire: openai-chat, requirement: APPROVAL-9, severity: policy, checks: [ "next[0].model", "next[0].then.ran", "next[0].then.stop" ] }
  - { id: sweep/resumed-with-other-limits, wire: openai-responses, requirement: APPROVAL-9, severity: policy, checks: [ "next[0].model", "next[0].then.ran", "next[0].then.stop" ] }
  - { id: sweep/resumed-with-other-neighbour, wire: openai-chat, requirement: APPROVAL-9, severity: policy, checks: [ "next[0].model", "next[0].then.ran", "next[0].then.stop" ] }
  - { id: sweep/resumed-with-other-neighbour, wire: openai-responses, requirement: APPROVAL-9, severity: policy, checks: [ "next[0].model", "next[0].then.ran", "next[0].then.stop" ] }
  - { id: sweep/resumed-with-other-risk, wire: openai-chat, requirement: APPROVAL-9, severity: policy, checks: [ "next[0].model", "next[0].then.ran", "next[0].then.stop" ] }
  - { id: sweep/resumed-with-other-risk, wire: openai-responses, requirement: APPROVAL-9, severity: policy, checks: [ "next[0].model", "next[0].then.ran", "next[0].then.stop" ] }
  - { id: sweep/resumed-with-other-schema, wire: openai-chat, requirement: APPROVAL-9, severity: policy, checks: [ "next[0].model", "next[0].then.ran", "next[0].then.stop" ] }
  - { id: sweep/resumed-with-other-schema, wire: openai-responses, requirement: APPROVAL-9, severity: policy, checks: [ "next[0].model", "next[0].then.ran", "next[0].then.stop" ] }
  - { id: sweep/resumed-with-other-tools, wire: openai-chat, requirement: APPROVAL-9, severity: policy, checks: [ "next[0].model", "next[0].then.ran", "next[0].then.stop" ] }
  - { id: sweep/resumed-with-other-tools, wire: openai-responses, requirement: APPROVAL-9, severity: policy, checks: [ "next[0].model", "next[0].then.ran", "next[0].then.stop" ] }
  - { id: sweep/unknown-usage-after-a-deferral, wire: openai-chat, requirement: APPROVAL-13, severity: policy, checks: [ "next[0].then.usage" ] }
  - { id: sweep/unknown-usage-after-a-deferral, wire: openai-responses, requirement: APPROVAL-13, severity: policy, checks: [ "next[0].then.usage" ] }
  - { id: usage/a-part-is-not-the-total, wire: openai-chat, requirement: USAGE-2, severity: policy, checks: [ then.usage, unknown input_tokens stays unknown ] }
  - { id: usage/a-part-is-not-the-total, wire: openai-responses, requirement: USAGE-2, severity: policy, checks: [ then.usage, unknown input_tokens stays unknown ] }
  - { id: usage/none-is-not-zero, wire: openai-chat, requirement: USAGE-2, severity: policy, checks: [ then.usage, unknown input_tokens stays unknown ] }
  - { id: usage/none-is-not-zero, wire: openai-responses, requirement: USAGE-2, severity: policy, checks: [ then.usage, unknown input_tokens stays unknown ] }
