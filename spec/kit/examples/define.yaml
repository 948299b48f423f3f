version: 1
module: kit/define
exports:
  cite: [{ given: [LOOP-1, LOOP-2], gives: { requirements: [LOOP-1, LOOP-2] } }]
  start:
    - { given: [batch, { a: 1 }], gives: { is: { start: batch, with: { a: 1 } } } }
    - { given: [batch, {}, 0], gives: { key: 0 } }
  chartOf:
    - given:
        [
          {
            id: it,
            config: { on: { go: { meta: { requirements: [A-1] } }, stay: {}, none: null } },
            implementations: { guards: {}, actions: {} },
          },
        ]
      gives:
        config:
          on:
            go: [{ id: "it:go", actions: [], meta: { requirements: [A-1] } }]
            stay: [{ meta: { requirements: [] } }]
    - given: [{ id: it, config: {}, implementations: { guards: { inline: {} }, actions: {} } }]
      gives: { throws: { contains: not defined as data } }
  transitionsOf:
    [
      {
        given: [{ always: [a], on: { go: [b, c] }, states: { inner: { always: [d] }, last: {} } }],
        gives: [a, b, c, d],
      },
    ]
