version: 1
module: history/repeats
values:
  user: &user { kind: user, text: Go. }
  text: &text { kind: text, text: Hm. }
  call: &call { kind: call, name: read, arguments: '{"a":1,"b":2}' }
  reworded: &reworded { kind: call, name: read, arguments: '{ "b": 2, "a": 1 }' }
  other: &other { kind: call, name: read, arguments: '{"a":2}' }
  same: &same { kind: result, text: none }
  changed: &changed { kind: result, text: some }
  elided: &elided { kind: result, text: '{"elided":"4 bytes were dropped to save room"}' }
exports:
  repeatsAgain: # the history, and the calls of the new reply
    - { given: [[*user, *call, *same, *call, *same], [*call]], gives: true }
    - { given: [[*call, *same, *user, *reworded, *text, *same, *user], [*call]], gives: true }
    - { given: [[*user, *call, *elided, *call, *same], [*call]], gives: true }
    - { given: [[*user, *call, *same, *call, *changed], [*call]], gives: false }
    - { given: [[*user, *call, *same, *call, *same], [*other]], gives: false }
    - { given: [[*user, *call, *same, *call, *same], [{ <<: *call, name: list }]], gives: false }
    - { given: [[*user, *other, *same, *call, *same], [*call]], gives: false }
    - { given: [[*user, *call, *same, *other, *same], [*call]], gives: false }
    - { given: [[*call, *other, *same, *same, *call, *other, *same, *same], [*call, *other]], gives: true }
    - {
        given: [[*call, *other, *same, *same, *call, *other, *same, *changed], [*call, *other]],
        gives: false,
      }
    - { given: [[*user, *call, *same], [*call]], gives: false }
    - { given: [[*user, *text, *user, *text, *user], []], gives: false }
