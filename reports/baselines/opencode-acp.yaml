# Known failures. To update them, add --update-baseline to the command that checks them.

version: 1
runtime: opencode-acp
capabilities:
  - acp.rules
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
  - wire.anthropic-messages
  - wire.openai-chat
  - wire.openai-responses
observes:
  - instructions
  - output
  - tools
failures:
  - { id: acp/cancel-straight-after-the-prompt, wire: anthropic-messages, requirement: ACP-1, severity: wrong-result, checks: [ then.stop ] }
  - { id: acp/edit-without-client-files, wire: anthropic-messages, requirement: ACP-4, severity: unwanted-effect, checks: [ run ] }
  - { id: acp/servers-stay-in-their-session, wire: anthropic-messages, requirement: ACP-9, severity: unwanted-effect, checks: [ "next[0].model[0].expect.tools" ] }
  - { id: acp/token-limit, wire: anthropic-messages, requirement: ACP-3, severity: wrong-result, checks: [ then.stop ] }
  - { id: acp/token-limit, wire: anthropic-messages, requirement: LOOP-6, severity: wrong-result, checks: [ only a whole response completes a run ] }
  - { id: core/blank-text-beside-a-call, wire: anthropic-messages, requirement: WIRE-4, severity: wedged-conversation, checks: [ run, then.stop ] }
  - { id: core/cut-text-is-no-answer, wire: anthropic-messages, requirement: LOOP-6, severity: wrong-result, checks: [ only a whole response completes a run, "then.one_of[0].stop" ] }
  - { id: core/early-end-after-a-whole-block, wire: anthropic-messages, requirement: WIRE-4, severity: wedged-conversation, checks: [ run ] }
  - { id: core/early-end-before-the-finish, wire: anthropic-messages, requirement: WIRE-4, severity: wedged-conversation, checks: [ run ] }
  - { id: core/early-end-in-text, wire: anthropic-messages, requirement: WIRE-4, severity: wedged-conversation, checks: [ run ] }
  - { id: core/id-twice-in-one-response, wire: anthropic-messages, requirement: LOOP-12, severity: wrong-result, checks: [ "model[1].expect.results" ] }
  - { id: core/id-twice-in-one-response, wire: anthropic-messages, requirement: VALUE-4, severity: wrong-result, checks: [ the model's turns stay in the conversation ] }
  - { id: core/id-twice-in-one-response, wire: anthropic-messages, requirement: VALUE-5, severity: wrong-result, checks: [ a tool's output reaches the model and stays ] }
  - { id: core/name-that-is-nearly-right, wire: anthropic-messages, requirement: LOOP-3, severity: unwanted-effect, checks: [ only what the model called runs, then.ran ] }
  - { id: core/name-that-is-nearly-right, wire: anthropic-messages, requirement: VALUE-4, severity: wrong-result, checks: [ the model's turns stay in the conversation ] }
  - { id: core/overflow-ends, wire: anthropic-messages, requirement: LOOP-9, severity: wedged-conversation, checks: [ model, then.requests ] }
  - { id: core/same-call-twice-under-one-id, wire: anthropic-messages, requirement: VALUE-4, severity: wrong-result, checks: [ the model's turns stay in the conversation ] }
  - { id: portable/commands/leaves-a-process-behind, wire: anthropic-messages, requirement: LOOP-9, severity: wedged-conversation, checks: [ run ] }
  - { id: portable/compaction/broken-off-summary, wire: anthropic-messages, requirement: SUMMARY-2, severity: wrong-result, checks: [ compaction loses nothing unread ] }
  - { id: portable/compaction/call-in-a-summary, wire: anthropic-messages, requirement: SUMMARY-2, severity: wrong-result, checks: [ compaction loses nothing unread ] }
  - { id: portable/compaction/empty-summary, wire: anthropic-messages, requirement: SUMMARY-2, severity: wrong-result, checks: [ compaction loses nothing unread ] }
  - { id: portable/compaction/overflow-after-a-call, wire: anthropic-messages, requirement: SUMMARY-2, severity: wrong-result, checks: [ compaction loses nothing unread ] }
  - { id: portable/compaction/overflow-that-never-ends, wire: anthropic-messages, requirement: LOOP-9, severity: wedged-conversation, checks: [ run ] }
  - { id: portable/compaction/overflow-that-never-ends, wire: anthropic-messages, requirement: SUMMARY-5, severity: wedged-conversation, checks: [ summaries in a row are bounded ] }
  - { id: portable/compaction/summary-after-failures, wire: anthropic-messages, requirement: SUMMARY-4, severity: wrong-result, checks: [ the newest prompt comes last ] }
  - { id: portable/delegation/approval-reaches-the-user, wire: anthropic-messages, requirement: LOOP-9, severity: wedged-conversation, checks: [ run ] }
  - { id: portable/delegation/cancel-during-a-child, wire: anthropic-messages, requirement: LOOP-9, severity: wedged-conversation, checks: [ run ] }
  - { id: portable/delegation/child-says-nothing, wire: anthropic-messages, requirement: LOOP-9, severity: wedged-conversation, checks: [ run ] }
  - { id: portable/delegation/child-uses-a-tool, wire: anthropic-messages, requirement: LOOP-9, severity: wedged-conversation, checks: [ run ] }
  - { id: portable/delegation/denied-call-of-a-child, wire: anthropic-messages, requirement: LOOP-9, severity: wedged-conversation, checks: [ run ] }
  - { id: portable/files/latin-1-is-kept, wire: anthropic-messages, requirement: EDIT-2, severity: unwanted-effect, checks: [ "steps[0].then.files.menu.txt" ] }
  - { id: portable/files/saved-during-the-approval, wire: anthropic-messages, requirement: EDIT-3, severity: unwanted-effect, checks: [ "steps[0].then.files.notes.txt" ] }
  - { id: portable/images/refused-and-resumed, wire: anthropic-messages, requirement: IMAGE-3, severity: wedged-conversation, checks: [ a refused image does not block later prompts, "steps[2].then.stop" ] }
  - { id: portable/images/refused-in-a-prompt, wire: anthropic-messages, requirement: IMAGE-3, severity: wedged-conversation, checks: [ a refused image does not block later prompts, "steps[1].then.stop" ] }
  - { id: portable/images/refused-in-a-result, wire: anthropic-messages, requirement: IMAGE-3, severity: wedged-conversation, checks: [ a refused image does not block later prompts, "steps[1].then.stop" ] }
  - { id: portable/images/wrong-label, wire: anthropic-messages, requirement: IMAGE-3, severity: wedged-conversation, checks: [ a refused image does not block later prompts, "steps[1].then.stop" ] }
  - { id: portable/mcp-calls/flood-on-stderr, wire: anthropic-messages, requirement: MCP-7, severity: wedged-conversation, checks: [ "steps[0].model[0]", "steps[0].then.results.order" ] }
  - { id: portable/mcp-lists/long-name, wire: anthropic-messages, requirement: WIRE-6, severity: wedged-conversation, checks: [ run ] }
  - { id: portable/mcp-lists/names-that-collide, wire: anthropic-messages, requirement: MCP-2, severity: unwanted-effect, checks: [ "steps[0].model[1]", "steps[0].then.ran" ] }
  - { id: portable/mcp-lists/schema-that-is-a-union, wire: anthropic-messages, requirement: WIRE-6, severity: wedged-conversation, checks: [ run ] }
  - { id: portable/sessions/attempts-are-not-joined, wire: anthropic-messages, requirement: WIRE-4, severity: wedged-conversation, checks: [ run ] }
  - { id: portable/steering/is-no-approval, wire: anthropic-messages, requirement: STEER-1, severity: wrong-result, checks: [ an accepted message reaches the model once ] }
