version: 1
module: history/arguments
values:
  # Each closes 511 lists and the object around them. The innermost list holds a number, or one more list.
  closing:
    &closing "1]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]\
    ]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]\
    ]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]\
    ]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]\
    ]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]\
    ]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]}"
  deeper: &deeper "[]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]\
    ]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]\
    ]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]\
    ]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]\
    ]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]\
    ]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]}"
exports:
  MAX_ARGUMENT_DEPTH: [{ gives: 512 }]
  parseArguments:
    - { given: ['{"a":1}'], gives: { is: { a: 1 } } }
    - { given: [""], gives: { is: {} } }
    - { given: ["[]"], gives: absent }
    - { given: ['{"a"'], gives: absent }
    - { given: ['{"a":null,"b":"text"}'], gives: { is: { a: null, b: text } } }
    # 512 levels are read, and 513 are not.
    - { given: [{ start: '{"b":2,"a":', repeat: "[", times: 511, end: *closing }], gives: { b: 2 } }
    - { given: [{ start: '{"b":2,"a":', repeat: "[", times: 511, end: *deeper }], gives: absent }
  replayedArguments:
    - { given: [{ arguments: '{ "a": 1 }' }], gives: '{ "a": 1 }' }
    - { given: [{ arguments: "" }], gives: "{}" }
    - { given: [{ arguments: "[1" }], gives: '{"malformed":"[1"}' }
    - { given: [{ arguments: { repeat: x, times: 1024 } }], gives: { lacks: cut } }
    - { given: [{ arguments: { repeat: x, times: 1025 } }], gives: { contains: cut } }
    - { given: [{ arguments: { start: "{}", repeat: " ", times: 65534 } }], gives: { length: 65536 } }
    - {
        given: [{ arguments: { start: "{}", repeat: " ", times: 65535 } }],
        gives: { contains: '{"omitted":"65537 bytes' },
      }
