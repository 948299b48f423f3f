version: 1
module: loop/functions/memories
values:
  sound: &sound { id: a, summary: Tabs., body: "One\tline.\nTwo." }
exports:
  memoryFaults:
    - { given: [[*sound, { <<: *sound, id: b, supersedes: a }]], gives: [] }
    - {
        given: [[*sound, *sound]],
        gives: [{ index: 0, path: [id], code: bad-memory, cause: { contains: twice } }],
      }
    - { given: [[{ <<: *sound, summary: " " }]], gives: [{ path: [summary] }] }
    - { given: [[{ <<: *sound, supersedes: a }]], gives: [{ path: [supersedes] }] }
    - { given: [[{ <<: *sound, supersedes: gone }]], gives: [{ path: [supersedes] }] }
    - given: [[{ id: "a\e", summary: "\u202Eb", body: "c\r" }]]
      gives:
        - { path: [id], cause: { contains: U+001B } }
        - { path: [summary], cause: { contains: U+202E } }
        - { path: [body], cause: { contains: U+000D } }
  memoryStatesOf:
    - given: [[{ id: a }, { id: b, supersedes: a }, { id: c, supersedes: b, status: rejected }]]
      gives:
        a: { memory: { id: a }, status: superseded, successor: b }
        b: { status: active, successor: absent }
        c: { status: rejected }
    - { given: [], gives: { is: {} } }
