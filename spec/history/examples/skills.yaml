version: 1
module: history/skills
values:
  load: &load { kind: call, call_id: a, name: skill, arguments: '{"name":"pdf"}' }
  loaded: &loaded { kind: result, call_id: a, text: Use qpdf. }
  kept: &kept { kind: user, text: "[The skill \"pdf\", which you loaded earlier]\nUse qpdf." }
  names: &names [csv, pdf]
  none: &none { is: {} }
exports:
  loadedSkills: # the history, the tool that loads skills, and their names; each item comes with its replacement
    - { given: [[*load, *loaded], skill, *names], gives: [[*loaded, *kept]] }
    - { given: [[*kept], skill, *names], gives: [[*kept, *kept]] }
    # The newest copy counts.
    - { given: [[*kept, *load, *loaded], skill, *names], gives: [[*loaded, *kept]] }
    - { given: [[*load, *loaded, *kept], skill, *names], gives: [[*kept, *kept]] }
    # An empty further argument names no file.
    - given: [[{ <<: *load, arguments: '{"name":"pdf","file":""}' }, *loaded], skill, *names]
      gives: [[*loaded, *kept]]
    - given: [[{ <<: *load, arguments: '{"name":"pdf","file":"a.md","part":""}' }, *loaded], skill, *names]
      gives: *none
    - { given: [[{ <<: *load, arguments: "[" }, *loaded], skill, *names], gives: *none }
    - { given: [[*load, { <<: *loaded, failed: true }], skill, *names], gives: *none }
    - { given: [[*load, { <<: *loaded, call_id: b }], skill, *names], gives: *none }
    - { given: [[{ <<: *load, kind: opaque }, *loaded], skill, *names], gives: *none }
    - { given: [[*load, *loaded], read, *names], gives: *none }
    - { given: [[*load, *loaded, *kept], skill, [csv]], gives: *none }
    - { given: [[{ <<: *kept, kind: text }, { kind: user, text: Go. }], skill, *names], gives: *none }
