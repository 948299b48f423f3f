version: 1
module: loop/setup
values:
  model: &model { name: m }
  prices:
    &prices {
      models:
        {
          m:
            {
              input_usd_per_mtok: 1,
              cached_input_usd_per_mtok: 1,
              output_usd_per_mtok: 2,
              cache_creation_input_usd_per_mtok: 1,
            },
        },
    }
  shape: &shape { type: object, properties: { a: { type: string } } }
  read: &read { name: read, risk: low, mutates: false, input_schema: *shape }
  write: &write { name: write, risk: high, mutates: true, input_schema: { type: object } }
  extra: &extra { name: it, arguments: '{"b":1}' }
  accepted: &accepted { facts: { valid: true }, problems: [] }
  setup: &setup
    model: *model
    tools: [*read, *write]
    scoped_tools: [write]
    delegate: {}
    agents: [{ name: reader, tools: [read] }]
    hooks:
      [
        { on: before-call },
        { on: before-call, tools: [write] },
        { on: after-call, tools: [write] },
        { on: stop },
      ]
exports:
  OPENING_KEYWORDS: [{ gives: [additionalProperties, unevaluatedProperties, allOf, anyOf, oneOf, $ref] }]
  offeredTools: [{ given: [*setup], gives: [{ name: read }, { name: write }, { name: delegate }] }]
  hooksAt: [{ given: [absent, stop], gives: [] }]
  loopSettings:
    - given: [{ model: *model }]
      gives:
        max_turns: null
        max_input_tokens: null
        max_output_tokens: null
        max_cost: null
        max_duration_ms: null
        max_retries: 3
        back_off_ms: 500
        context_window: null
        model_priced: false
        wants_answer: false
        has_approver: false
        approve_up_to: low
        has_hooks: false
        stop_hooks: 0
        child_turns: 20
        max_children: 4
        tool_fault: null
        hook_fault: null
        memory_fault: null
    - given:
        - <<: *setup
          limits:
            {
              max_turns: 1,
              max_input_tokens: 2,
              max_output_tokens: 3,
              max_cost_micro_usd: 4,
              max_duration_ms: 5,
            }
          timing: { max_retries: 6, back_off_ms: 7 }
          context_window: 8
          prices: *prices
          output_schema: *shape
          approver: true
          approve_up_to: high
          delegate: { max_turns: 9, parallel: 10 }
      gives:
        max_turns: 1
        max_input_tokens: 2
        max_output_tokens: 3
        max_cost: 4
        max_duration_ms: 5
        max_retries: 6
        back_off_ms: 7
        context_window: 8
        model_priced: true
        wants_answer: true
        has_approver: true
        approve_up_to: high
        has_hooks: true
        stop_hooks: 1
        child_turns: 9
        max_children: 10
        tool_fault: null
        hook_fault: null
    - { given: [{ model: *model, hooks: [{ on: stop }] }], gives: { has_hooks: true } }
    - {
        given: [{ model: *model, output_schema: { type: array } }],
        gives: { tool_fault: { contains: output schema } },
      }
    - {
        given: [{ model: *model, tools: [*write, *read, *read] }],
        gives: { tool_fault: { contains: '"read"' } },
      }
    - {
        given: [{ model: *model, hooks: [{ name: h, on: start }] }],
        gives: { hook_fault: { contains: '"start"' } },
      }
    - {
        given: [{ model: *model, hooks: [{ name: h, on: stop, tools: [read] }] }],
        gives: { hook_fault: { contains: '"tools"' } },
      }
    - {
        given: [{ model: *model, memories: [{ id: a, summary: "", body: "" }] }],
        gives: { memory_fault: { contains: empty summary } },
      }
  spendOf:
    - given:
        [
          { prices: *prices },
          m,
          { input_tokens: 10, output_tokens: 3, cached_input_tokens: 2, cache_creation_input_tokens: 1 },
        ]
      gives:
        {
          input_tokens: 10,
          output_tokens: 3,
          cached_input_tokens: 2,
          cache_creation_input_tokens: 1,
          cost: 16,
        }
    - given: [{ prices: *prices }, m, absent]
      gives:
        {
          input_tokens: null,
          output_tokens: null,
          cached_input_tokens: null,
          cache_creation_input_tokens: null,
          cost: null,
        }
  inspectCall:
    - given: [*setup, { name: read, arguments: '{"a":"é"}' }]
      gives:
        problems: []
        facts:
          published: true
          routed: false
          argument_bytes: 10
          well_formed: true
          valid: true
          risk: low
          mutates: false
          delegates: false
          child_risk: null
          scoped: false
          before_hooks: 1
          after_hooks: 0
    - given: [*setup, { name: write, arguments: '{"b":1}' }]
      gives:
        { facts: { valid: true, risk: high, mutates: true, scoped: true, before_hooks: 2, after_hooks: 1 } }
    - {
        given: [*setup, { name: read, arguments: "{" }],
        gives: { facts: { well_formed: false }, problems: [] },
      }
    - {
        given: [{}, { name: gone, arguments: "{}" }],
        gives: { facts: { published: false, risk: null, mutates: false, scoped: false } },
      }
    - {
        given: [*setup, { name: delegate, arguments: '{"task":"t"}' }],
        gives: { facts: { delegates: true, mutates: true, risk: null, child_risk: high } },
      }
    - {
        given: [*setup, { name: delegate, arguments: '{"task":"t","agent":"reader"}' }],
        gives: { facts: { mutates: false, child_risk: low } },
      }
    # Neither a host's tool of that name nor another of the loop's own starts a child.
    - {
        given: [{ tools: [{ <<: *read, name: delegate }] }, { name: delegate, arguments: "{}" }],
        gives: { facts: { delegates: false } },
      }
    - {
        given: [{ output_schema: *shape }, { name: answer, arguments: "{}" }],
        gives: { facts: { delegates: false } },
      }
    # An undeclared field is refused, unless the schema says what to do with one.
    - {
        given: [{ tools: [{ name: it, input_schema: *shape }] }, *extra],
        gives: { facts: { valid: false }, problems: { length: 1 } },
      }
    - {
        given: [{ tools: [{ name: it, input_schema: { <<: *shape, additionalProperties: true } }] }, *extra],
        gives: *accepted,
      }
    - {
        given: [{ tools: [{ name: it, input_schema: { <<: *shape, unevaluatedProperties: true } }] }, *extra],
        gives: *accepted,
      }
    - {
        given: [{ tools: [{ name: it, input_schema: { <<: *shape, allOf: [{}] } }] }, *extra],
        gives: *accepted,
      }
    - {
        given: [{ tools: [{ name: it, input_schema: { <<: *shape, anyOf: [{}] } }] }, *extra],
        gives: *accepted,
      }
    - {
        given: [{ tools: [{ name: it, input_schema: { <<: *shape, oneOf: [{}] } }] }, *extra],
        gives: *accepted,
      }
    - {
        given:
          [
            { tools: [{ name: it, input_schema: { <<: *shape, $ref: "#/$defs/b", $defs: { b: {} } } }] },
            *extra,
          ],
        gives: *accepted,
      }
    - given: [{ tools: [{ name: it, input_schema: { type: nonsense } }] }, *extra]
      gives: { facts: { valid: false }, problems: [{ path: [], code: bad-schema }] }
  repliedEvent:
    - given:
        - {
            setup: { output_schema: *shape },
            model: m,
            finish: cut-short,
            reason: length,
            text: Hm,
            calls: [{ name: read }, { name: answer }],
          }
      gives:
        {
          type: model.replied,
          finish: cut-short,
          reason: length,
          has_text: true,
          calls: 2,
          answer_call: 1,
          cost: null,
        }
    - {
        given: [{ setup: { output_schema: *shape }, text: " ", calls: [{ name: answer }] }],
        gives: { has_text: false, answer_call: 0 },
      }
    - { given: [{ setup: { output_schema: *shape }, text: "", calls: [] }], gives: { answer_call: null } }
    - { given: [{ setup: {}, text: "", calls: [{ name: answer }] }], gives: { answer_call: null } }
    - given:
        - &repeating
          setup: { limits: { max_repeats: 1 } }
          text: ""
          calls: [&again { kind: call, name: read, arguments: "{}" }]
          history: { returning: [*again, { kind: result, text: a }, *again, { kind: result, text: a }] }
      gives: { repeats_again: true }
    - {
        given: [{ <<: *repeating, setup: { limits: { repeats_before_notice: 1 } } }],
        gives: { repeats_again: true },
      }
    - { given: [{ <<: *repeating, history: { returning: [] } }], gives: { repeats_again: false } }
    - { given: [{ <<: *repeating, setup: { limits: {} } }], gives: { repeats_again: false } }
    - { given: [{ <<: *repeating, setup: {} }], gives: { repeats_again: false } }
  finishedEvent:
    - { given: [{ failed: true }], gives: { type: tool.finished, failed: true } }
    - { given: [{}], gives: { failed: false } }
  limitsOf:
    - {
        given: [{ max_turns: 2, max_cost: 5, max_input_tokens: null, max_retries: 1 }],
        gives: { is: { max_turns: 2, max_cost_micro_usd: 5 } },
      }
