version: 1
module: loop/functions/offer
values:
  read: &read { name: read, risk: low }
  plain: &plain { model: { name: m }, tools: [*read] }
  verbs: &verbs { <<: *plain, surface: verbs }
  own: &own { risk: null, mutates: false }
  closed: &closed { type: object, additionalProperties: false }
  text: &text { type: string }
  unsound: &unsound { name: tool_invoke, tool: { name: tool_invoke }, routed: false }
exports:
  firstOfEachName:
    - {
        given: [[{ name: a, n: 1 }, { name: b }, { name: a, n: 2 }]],
        gives: [{ name: a, n: 1 }, { name: b }],
      }
    - { given: [], gives: [] }
  offerOf:
    - { given: [{}], gives: { offered: [], callable: [] } }
    - { given: [{ <<: *plain, skills: [], memories: [] }], gives: { offered: [*read], callable: [*read] } }
    - given: [*verbs]
      gives:
        callable: [*read, { name: tool_search }, { name: tool_describe }, { name: tool_invoke }]
        offered:
          - <<: *own
            name: tool_search
            input_schema:
              {
                <<: *closed,
                required: [],
                properties: { query: *text, effect: { type: string, enum: [read, write] } },
              }
          - { name: tool_describe, input_schema: { required: [name], properties: { name: *text } } }
          - name: tool_invoke
            input_schema:
              {
                required: [name],
                properties: { name: *text, arguments: { type: object, additionalProperties: true } },
              }
    - given:
        - output_schema: { type: object, required: [n] }
          delegate: {}
          agents: [{ name: reader, description: Reads. }, { name: reader, description: Hidden. }]
          skills: [{ name: deploy }]
          memories: [{ id: a }]
      gives:
        offered:
          - { <<: *own, name: answer, input_schema: { is: { type: object, required: [n] } } }
          - name: delegate
            description: { contains: "budget.\nAgent reader: Reads.", lacks: Hidden }
            input_schema:
              {
                required: [task],
                properties:
                  { task: { type: string, pattern: '\S' }, agent: { type: string, enum: [reader] } },
              }
          - {
              name: skill,
              input_schema: { required: [name], properties: { name: { type: string, enum: [deploy] } } },
            }
          - { name: recall, input_schema: { required: [id], properties: { id: *text } } }
    - given: [{ delegate: {}, agents: [{ name: reader }] }]
      gives: { offered: [{ input_schema: { properties: { agent: { enum: [reader] } } } }] }
    - given: [{ delegate: {} }]
      gives: { offered: [{ description: { lacks: "\n" }, input_schema: { properties: { agent: absent } } }] }
  targetOf:
    - {
        given: [*plain, { name: read, arguments: "{}" }],
        gives: { name: read, arguments: "{}", tool: *read, routed: false },
      }
    - {
        given: [*plain, { name: tool_invoke, arguments: '{"name":"read"}' }],
        gives: { name: tool_invoke, tool: absent },
      }
    - { given: [*verbs, { name: read, arguments: "{}" }], gives: { tool: *read, routed: true } }
    - {
        given: [*verbs, { name: tool_describe, arguments: '{"name":"read"}' }],
        gives: { name: tool_describe, routed: false },
      }
    - given: [*verbs, { name: tool_invoke, arguments: '{"name":"read","arguments":{"a":1}}' }]
      gives: { name: read, arguments: '{"a":1}', tool: *read, routed: false }
    - {
        given: [*verbs, { name: tool_invoke, arguments: '{"name":"tool_search"}' }],
        gives: { arguments: "{}", tool: absent },
      }
    - {
        given: [{ surface: verbs }, { name: tool_invoke, arguments: '{"name":"read"}' }],
        gives: { tool: absent },
      }
    - { given: [*verbs, { name: tool_invoke, arguments: '{"name":1}' }], gives: *unsound }
    - { given: [*verbs, { name: tool_invoke, arguments: '{"name":"read","arguments":[]}' }], gives: *unsound }
    - { given: [*verbs, { name: tool_invoke, arguments: '{"name":"read","more":1}' }], gives: *unsound }
    - { given: [*verbs, { name: tool_invoke, arguments: "{" }], gives: *unsound }
