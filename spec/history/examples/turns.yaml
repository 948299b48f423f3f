version: 1
module: history/turns
values:
  user: &user { kind: user, text: Go. }
  text: &text { kind: text, text: Here. }
  call: &call { kind: call, call_id: a }
  result: &result { kind: result, call_id: a, text: ok }
  thought: &thought { kind: opaque, wire: anthropic-messages, content: { type: thinking } }
exports:
  REASONING_TYPES: [{ gives: [reasoning, thinking, redacted_thinking] }]
  isFromModel:
    - { given: [*call], gives: true }
    - { given: [*user], gives: false }
    - { given: [*result], gives: false }
    - { given: [absent], gives: false }
  turns:
    - given: [[*user, *thought, *call, *result, *text, *user], anthropic-messages]
      gives:
        - { said: [], results: [], prompts: [*user] }
        - { said: [*thought, *call], results: [*result], prompts: [] }
        - { said: [*text], results: [], prompts: [*user] }
    - {
        given: [[*user, *thought, { kind: text, text: " " }, *user], openai-chat],
        gives: [{ said: [], prompts: [*user, *user] }],
      }
  isReasoning:
    - { given: [*thought], gives: true }
    - { given: [{ kind: opaque, content: { type: reasoning } }], gives: true }
    - { given: [{ kind: opaque, content: { type: redacted_thinking } }], gives: true }
    - { given: [{ kind: opaque, content: { type: server_tool_use } }], gives: false }
    - { given: [*text], gives: false }
  resultText:
    - { given: [{ text: "\n", failed: true }], gives: { contains: failed } }
    - { given: [{ text: "no", failed: true }], gives: "no" }
    - { given: [{ text: "", failed: false }], gives: "" }
