version: 1
module: kit/expression
values:
  scope: &scope { context: { one: 1, none: null }, event: { word: a } }
  yes: &yes { test: isTrue, of: [true] }
  no: &no { test: isTrue, of: [false] }
exports:
  atLeast: [{ given: [1, 2], gives: { test: atLeast, of: [1, 2] } }]
  exceeds: [{ given: [1, 2], gives: { test: exceeds, of: [1, 2] } }]
  equals: [{ given: [1, 2], gives: { test: equals, of: [1, 2] } }]
  isOneOf: [{ given: [1, 2, 3], gives: { test: isOneOf, of: [1, 2, 3] } }]
  isSet: [{ given: [1], gives: { test: isSet, of: [1] } }]
  isTrue: [{ given: [true], gives: *yes }]
  all: [{ given: [*yes, *no], gives: { combine: all, of: [*yes, *no] } }]
  any: [{ given: [*yes, *no], gives: { combine: any, of: [*yes, *no] } }]
  not: [{ given: [*yes], gives: { combine: none, of: [*yes] } }]
  record: [{ given: [{ a: 1 }], gives: { record: { a: 1 } } }]
  holds: [{ given: [*yes], gives: { holds: *yes } }]
  plus: [{ given: [1, 2], gives: { apply: add, to: [1, 2] } }]
  apply:
    - { given: [{ name: "" }], gives: { throws: { contains: not a unique name } } }
  add:
    - { given: [1, 2], gives: 3 }
    - { given: [null, 2], gives: null }
    - { given: [1, null], gives: null }
  evaluateFields:
    - given:
        - {
            text: a,
            none: null,
            one: { context: one },
            word: { event: word },
            gone: { event: gone },
            lost: { context: lost },
          }
        - *scope
      gives: { text: a, none: null, one: 1, word: a, gone: null, lost: null }
    - { given: [{ inner: { record: { a: { holds: *yes } } } }, *scope], gives: { inner: { a: true } } }
    - { given: [{ a: { apply: gone, to: [] } }, *scope], gives: { throws: { contains: no function "gone" } } }
  isMet:
    - { given: [{ combine: all, of: [*yes, *yes] }, *scope], gives: true }
    - { given: [{ combine: all, of: [*yes, *no] }, *scope], gives: false }
    - { given: [{ combine: all, of: [*no] }, *scope], gives: false }
    - { given: [{ combine: any, of: [*yes, *no] }, *scope], gives: true }
    - { given: [{ combine: any, of: [*no] }, *scope], gives: false }
    - { given: [{ combine: none, of: [*no] }, *scope], gives: true }
    - { given: [{ combine: none, of: [*yes] }, *scope], gives: false }
    - { given: [{ test: isSet, of: [0] }, *scope], gives: true }
    - { given: [{ test: isSet, of: [null] }, *scope], gives: false }
    - { given: [{ test: isTrue, of: [1] }, *scope], gives: false }
    - { given: [{ test: equals, of: [a, a] }, *scope], gives: true }
    - { given: [{ test: equals, of: [null, null] }, *scope], gives: false }
    - { given: [{ test: isOneOf, of: [a, b, a] }, *scope], gives: true }
    - { given: [{ test: isOneOf, of: [a, b, c] }, *scope], gives: false }
    - { given: [{ test: atLeast, of: [2, 2] }, *scope], gives: true }
    - { given: [{ test: atLeast, of: [1, 2] }, *scope], gives: false }
    - { given: [{ test: atLeast, of: [1, null] }, *scope], gives: false }
    - { given: [{ test: atLeast, of: ["3", 2] }, *scope], gives: false }
    - { given: [{ test: exceeds, of: [3, 2] }, *scope], gives: true }
    - { given: [{ test: exceeds, of: [2, 2] }, *scope], gives: false }
    - { given: [{ test: exceeds, of: [1, null] }, *scope], gives: false }
    - { given: [{ test: exceeds, of: ["3", 2] }, *scope], gives: false }
