version: 1
module: history/results
values:
  long: &long { result: { output: { repeat: x, times: 1000 } }, maxBytes: 300 }
  turn: &turn [{ kind: call }, { kind: result, call_id: a }, { kind: result, call_id: c }]
  positions: &positions { map_of: { a: 0, b: 1, c: 2, d: 3 } }
exports:
  limitedOutput:
    - { given: [{}], gives: "" }
    - { given: [{ result: { output: { a: 1 } }, maxBytes: 7 }], gives: { is: { a: 1 } } }
    - { given: [{ result: { output: { a: 1 } }, maxBytes: 6 }], gives: { contains: 7 bytes } }
    - { given: [*long], gives: { length: 300 } }
  resultOf:
    - { given: [{ result: { output: ok }, notes: [] }, ran], gives: { text: ok, failed: false } }
    - { given: [{ notes: [] }, ran], gives: { text: "", failed: false } }
    - {
        given: [{ result: { output: "no", failed: true }, notes: [] }, ran],
        gives: { text: "no", failed: true },
      }
    - {
        given: [{ result: { output: " ", failed: true }, notes: [] }, ran],
        gives: { text: { contains: failed }, failed: true },
      }
    - {
        given: [{ result: { output: ok }, notes: [n] }, ran],
        gives: { text: '{"output":"ok","hook_notes":["n"]}' },
      }
    - {
        given: [{ result: { output: { a: 1 } }, notes: [n] }, ran],
        gives: { text: '{"a":1,"hook_notes":["n"]}' },
      }
    # A result that just fits is whole. Otherwise its output makes room, with a margin of 64 bytes, and the notes stay.
    - {
        given: [{ result: { output: ok }, notes: [n], maxBytes: 34 }, ran],
        gives: { text: '{"output":"ok","hook_notes":["n"]}' },
      }
    - {
        given: [{ <<: *long, notes: [n] }, ran],
        gives: { text: { length: 239, contains: '"hook_notes":["n"]}' } },
      }
    - { given: [{ <<: *long, notes: [{ repeat: n, times: 400 }] }, ran], gives: { text: { length: 300 } } }
    - { given: [{ notes: [n], maxBytes: 0 }, ran], gives: { text: { contains: 32 bytes } } }
    - { given: [{ notes: [n], maxBytes: 1 }, ran], gives: { text: { lacks: 32 bytes } } }
    - {
        given: [{ notes: [] }, interrupted],
        gives: { text: { contains: after it had started }, failed: true },
      }
    - { given: [{ notes: [] }, skipped], gives: { text: { contains: [did not run, first.] }, failed: true } }
    - {
        given: [{ notes: [], detail: not now }, denied],
        gives: { text: { contains: "denied it: not now" }, failed: true },
      }
  outcomeAfterCrash:
    - { given: [{ started: true, finished: true }], gives: ran }
    - { given: [{ started: true, finished: false }], gives: interrupted }
    - { given: [{ started: false, finished: false }], gives: skipped }
  resultIndex:
    - { given: [*turn, *positions, 0], gives: 1 }
    - { given: [*turn, *positions, 1], gives: 2 }
    - { given: [*turn, *positions, 3], gives: 3 }
    # A result of an earlier turn counts as first.
    - { given: [[{ kind: result, call_id: old }], *positions, 1], gives: 1 }
    - { given: [[{ kind: result, call_id: old }], *positions, 0], gives: 0 }
