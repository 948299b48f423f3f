version: 1
module: history/text
exports:
  byteLength: [{ given: [aé€], gives: 6 }]
  totalBytes:
    - { given: [[{ kind: user, text: é }, { kind: user, text: "" }]], gives: 52 }
    - { given: [[]], gives: 0 }
    - { given: [[{ kind: user, text: "", attachments: [{ data: AAAA }, { data: AAAA }] }]], gives: 12825 }
  cutText:
    - { given: [abc, 3], gives: abc }
    - { given: [{ repeat: é, times: 50 }, 51], gives: "ééé\n[cut: only the start of 100 bytes is shown]" }
    - {
        given: [{ start: "\uFEFF", repeat: x, times: 97 }, 48],
        gives: "\uFEFFx\n[cut: only the start of 100 bytes is shown]",
      }
    - { given: [abc, 2], gives: "\n[cut: only the start of 3 bytes is shown]" }
