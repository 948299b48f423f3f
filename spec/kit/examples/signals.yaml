version: 1
module: kit/signals
values:
  fields: &fields { a: { plain: 0, tries: [1] }, b: { plain: x }, c: { plain: 0, tries: [2] } }
exports:
  flag: [{ given: [m], gives: { type: boolean, meaning: m, plain: false } }]
  count: [{ given: [m], gives: { type: integer, plain: 0 } }]
  text: [{ given: [m], gives: { type: text, plain: "" } }]
  oneOf: [{ given: [[a, b], m], gives: { type: '"a" or "b"', plain: a } }]
  orNull: [{ given: [{ type: text, meaning: m }], gives: { meaning: m, plain: null } }]
  plainValues: [{ given: [*fields], gives: { a: 0, b: x, c: 0 } }]
  triedValues: [{ given: [*fields], gives: { is: [{}, { c: 2 }, { a: 1 }, { a: 1, c: 2 }] } }]
  plainEvent:
    - { given: [{ events: { go: { fields: *fields } } }, go, { a: 5 }], gives: { type: go, a: 5, b: x } }
    - { given: [{ events: {} }, go], gives: { is: { type: go } } }
