version: 1
module: history/ids
exports:
  callIdFor:
    - { given: [call_A-1, { set_of: [] }], gives: call_A-1 }
    - { given: [a, { set_of: [a, a_3] }], gives: a_4 }
    - { given: [a b, { set_of: [] }], gives: a_b_1 }
    - { given: ["functions.read:0", { set_of: [] }], gives: "functions.read:0" }
    - { given: ["", { set_of: [] }], gives: call_1 }
    - { given: [{ repeat: x, times: 64 }, { set_of: [] }], gives: { length: 64 } }
    - { given: [{ repeat: x, times: 65 }, { set_of: [] }], gives: { length: 32, contains: x_1 } }
  legalToolName:
    - { given: [read_A-1], gives: read_A-1 }
    - { given: [a.b], gives: a_b_12734df7 }
    - { given: [{ repeat: n, times: 64 }], gives: { length: 64, lacks: _ } }
    - { given: [{ repeat: n, times: 65 }], gives: { length: 64, contains: n_b63da3aa } }
  plainCallId: # the id, and the length that the server demands
    - { given: [call_A-1], gives: call_A-1 }
    - { given: [a.b], gives: a_b_12734df7 }
    - { given: [{ start: ., repeat: x, times: 40 }], gives: { length: 40 } }
    - { given: [aB3, 3], gives: aB3 }
    - { given: [aB3, 9], gives: "b34c45f45" }
    - { given: [a.b, 3], gives: "127" }
