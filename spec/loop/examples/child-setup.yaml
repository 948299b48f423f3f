version: 1
module: loop/functions/child-setup
values:
  tools: &tools [{ name: read }, { name: write }]
  agents:
    &agents [{ name: writer }, &reader { name: reader, model: small, tools: [read], instructions: Be brief. }]
  hooks: &hooks [{ on: stop }, { on: before-call }]
  said: &said [{ kind: text, text: First. }, { kind: text, text: Last. }, { kind: user, text: Go on. }]
exports:
  agentOf:
    - { given: [{ agents: *agents }, { agent: reader }], gives: *reader }
    - { given: [{ agents: *agents }], gives: absent }
    - { given: [{}, { agent: reader }], gives: absent }
  toolsKept:
    - { given: [*tools, *reader], gives: [{ name: read }] }
    - { given: [*tools, { name: writer }], gives: *tools }
    - { given: [*tools, absent], gives: *tools }
    - { given: [absent, absent], gives: [] }
  hooksKept:
    - {
        given: [[{ on: before-call }, { on: stop }, { on: after-call }]],
        gives: [{ on: before-call }, { on: after-call }],
      }
    - { given: [], gives: [] }
  childSetup:
    - given:
        - model: { name: large }
          tools: *tools
          hooks: *hooks
          approver: true
          limits: { max_turns: 9, max_input_tokens: 90, max_duration_ms: 900, max_output_tokens_per_turn: 64 }
          output_schema: { type: object }
          delegate: {}
          agents: *agents
        - *reader
        - { max_turns: 2, max_input_tokens: null }
      gives:
        is:
          model: { name: small }
          tools: [{ name: read }]
          hooks: [{ on: before-call }]
          approver: true
          limits: { max_turns: 2, max_output_tokens_per_turn: 64 }
    - { given: [{ model: { name: large } }, absent], gives: { model: { name: large }, limits: { is: {} } } }
  childInstructions:
    - { given: [Be kind., *reader], gives: { contains: ["Be kind.\n\nAnother", ".\n\nBe brief."] } }
    - { given: [absent, absent], gives: { lacks: "\n" } }
  childReport:
    - given: [{ stop: { kind: completed }, turns: 2, output: Done., conversation: *said }]
      gives: { output: { stop: { is: { kind: completed } }, turns: 2, text: Done. }, failed: false }
    - given: [{ stop: { kind: max-turns, limit: 2 }, conversation: *said }]
      gives: { output: { stop: { kind: max-turns, limit: 2 }, turns: 0, text: Last. }, failed: true }
    - given: [{ stop: { kind: awaiting-approval, checkpoint: secret }, conversation: [] }]
      gives:
        {
          output:
            {
              stop: { kind: awaiting-approval, checkpoint: absent, reason: { contains: deferred } },
              text: "",
            },
          failed: true,
        }
