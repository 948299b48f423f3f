version: 1
module: history/compaction
values:
  # As JSON, this result has 200 bytes, and its marker 93. A prompt or a text has 28.
  big: &big { kind: result, call_id: a, text: { repeat: x, times: 159 } }
  whole: &whole { text: { length: 159 } }
  marker: &marker { kind: result, call_id: a, text: '{"elided":"159 bytes were dropped to save room"}' }
  user: &user { kind: user, text: Go. }
  text: &text { kind: text, text: Ok. }
  call: &call { kind: call, name: read, arguments: "{}" }
  story: &story [*user, *text, *text, *big, *text, *user, *text]
  long: &long { kind: user, text: { repeat: x, times: 5000 } }
  summary:
    &summary {
      kind: user,
      text: { start: "[Summary of the earlier conversation]\n", repeat: x, times: 4962 },
    }
  # As JSON, these have 10,025 and 20,025 bytes.
  longer: &longer { kind: text, text: { repeat: x, times: 10000 } }
  longest: &longest { kind: user, text: { repeat: x, times: 20000 } }
  pictured:
    &pictured { kind: user, text: Look., attachments: [{ name: a.png, media_type: image/png, data: AAAA }] }
exports:
  elidedText: [{ given: [é], gives: '{"elided":"2 bytes were dropped to save room"}' }]
  isSummary:
    - { given: [*summary], gives: true }
    - { given: [*user], gives: false }
    - { given: [{ <<: *summary, kind: text }], gives: false }
  cutLongest: # the history, the bytes that it may keep, and the run's own prompts
    - {
        given: [[*longer, *longest], 30050, []],
        gives: [{ text: { length: 10000 } }, { text: { length: 20000 } }],
      }
    - {
        given: [[*longer, *longest], 30049, []],
        gives: [{ text: { length: 10000 } }, { text: { length: 8192 } }],
      }
    - {
        given: [[*longer, *longest], 18000, []],
        gives: [{ text: { length: 8192 } }, { text: { length: 8192 } }],
      }
    - {
        given: [[*call, { kind: opaque }, *user], 0, []],
        gives: [*call, { kind: opaque, text: absent }, *user],
      }
    - {
        given: [[*longer, *longest], 0, [*longest]],
        gives: [{ text: { length: 8192 } }, { text: { length: 20000 } }],
      }
    - given: [[*pictured], 0, []]
      gives:
        - text: "Look.\n[the attachment a.png is not shown: it was dropped to save room]"
          attachments: absent
  elideResults: # the history, the bytes to free, and those to spare
    - { given: [[*user, *big, *big, *big, *text], 1000, 0], gives: [*user, *marker, *marker, *whole, *text] }
    - { given: [[*big, *big, *big], 107, 0], gives: [*marker, *whole, *whole] }
    - { given: [[*big, *big, *big], 108, 0], gives: [*marker, *marker, *whole] }
    - { given: [[*big, *big, *big], 1, 0], gives: [*marker, *whole, *whole] }
    - { given: [[*big, *big, *big], 1000, 399], gives: [*marker, *marker, *whole] }
    - { given: [[*big, *big, *big], 1000, 400], gives: [*marker, *whole, *whole] }
    - { given: [[*big, *big], 1000, 1000], gives: [*whole, *whole] }
    - { given: [[*marker, *big], 1000, 0], gives: [*marker, *whole] }
    # A loaded skill stays.
    - given: [[&skill { <<: *big, call_id: b }, *big, *big], 1000, 0, { set_of: [*skill] }]
      gives: [*whole, *marker, *whole]
    # Its marker would be no shorter.
    - {
        given: [[{ <<: *big, text: { repeat: x, times: 51 } }, *big], 1000, 0],
        gives: [{ text: { lacks: elided } }, *whole],
      }
    # The newest are spared first.
    - given:
        [
          [
            { <<: *big, text: { repeat: x, times: 900 } },
            { <<: *big, text: { repeat: x, times: 900 } },
            *big,
            *big,
            *big,
          ],
          9000,
          600,
        ]
      gives: [{ text: { contains: elided } }, { text: { contains: elided } }, *whole, *whole, *whole]
    - {
        given: [[{ <<: *big, text: { repeat: x, times: 900 } }, *big, *big], 9000, 400],
        gives: [{ text: { contains: elided } }, *whole, *whole],
      }
  foldEnd: # the history, and the bytes to fold
    - { given: [[*user], 1000], gives: 1 }
    - { given: [*story, 0], gives: 1 }
    - { given: [*story, 1], gives: 4 }
    - { given: [*story, 256], gives: 4 }
    - { given: [*story, 257], gives: 5 }
    # A loaded skill is kept, so folding it frees nothing.
    - { given: [*story, 57, { set_of: [*big] }], gives: 5 }
    - { given: [*story, 1000], gives: 6 }
    - { given: [[*user, *text, *text, *big], 1000], gives: 1 }
  transcriptOf: # the history, and the window
    - given: [[*user, { kind: opaque }, *text, *call, { kind: result, text: ok }], absent]
      gives: "[user] Go.\n\n[assistant] Ok.\n\n[call read] {}\n\n[result] ok"
    - given: [[*pictured], absent]
      gives: "[user] Look.\n[the attachment a.png is not shown: this is only a transcript]"
    # An entry has at most 4,096 bytes and at least 200, after its label. In between, it has its share less 100.
    - { given: [[*long], absent], gives: { length: 4103 } }
    - { given: [[*long, *long], 1000], gives: { length: 1816 } }
    - { given: [[*long], 110], gives: { length: 207 } }
    - { given: [[*long, *long], 110], gives: { length: 220 } }
    - {
        given: [[{ kind: call, name: { repeat: x, times: 200000 }, arguments: "" }], absent],
        gives: { length: 131072 },
      }
    # An earlier summary, here of 5,000 bytes, may take half of the transcript. The others share the rest.
    - { given: [[*summary], absent], gives: { length: 5007 } }
    - { given: [[*summary, *long], 2000], gives: { length: 2916 } }
  foldHistory:
    - {
        given: [[first, a, skill, b], 3, In short., [], { map_of: { skill: loaded } }],
        gives: [first, loaded, { kind: user }, b],
      }
    - { given: [*story, 6, In short.], gives: [*user, { kind: user, text: { contains: In short. } }, *text] }
    # The run's own prompt, which comes last here, is kept once. Any values will do for the items.
    - { given: [[first, a, own, b], 3, In short., [own]], gives: [first, own, { kind: user }, b] }
    - { given: [[first, a, own], 2, In short., [own]], gives: [first, { kind: user }, own] }
