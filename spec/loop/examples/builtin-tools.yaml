version: 1
module: loop/functions/builtin-tools
values:
  readers:
    - &read { name: file_read, risk: low, mutates: false }
    - &list { name: dir_list, risk: low, mutates: false }
    - &search { name: search, risk: low, mutates: false }
    - &find { name: find, risk: low, mutates: false }
exports:
  builtinEnvelopes:
    - { given: [absent], gives: [] }
    - { given: [{ programs: [] }], gives: [*read, *list, *search, *find] }
    - given: [{ write: true, programs: [git] }]
      gives:
        - *read
        - *list
        - *search
        - *find
        - { name: file_write, risk: medium, mutates: true }
        - { name: file_edit, risk: medium, mutates: true }
        - { name: run, risk: high, mutates: true }
