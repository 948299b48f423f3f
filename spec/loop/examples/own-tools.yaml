version: 1
module: loop/functions/own-tools
values:
  tools: &tools
    - {
        name: read,
        description: "Reads a File.\nAny size.",
        risk: low,
        mutates: false,
        input_schema: { type: object },
      }
    - { name: Write, description: { repeat: w, times: 300 }, mutates: true }
  memories: &memories
    - { id: old, kind: fact, summary: Spaces. }
    - { id: new, kind: fact, summary: "Tabs,\n  always.", body: All of it., supersedes: old }
    - { id: bad, kind: fact, summary: Neither., status: rejected }
  skills:
    &skills [
      { name: deploy, description: Ships., body: Push. },
      { name: test, description: Checks., body: Run. },
    ]
exports:
  searchTools:
    - given: [*tools, {}]
      gives:
        output:
          tools:
            [
              { name: read, summary: Reads a File., effect: read },
              { name: Write, summary: { length: 200 }, effect: write },
            ]
          total: absent
    - {
        given: [*tools, { query: "SIZE  file" }],
        gives: { output: { tools: [{ name: read }], total: 2, withheld_by_filter: 1 } },
      }
    - { given: [*tools, { query: "file write" }], gives: { output: { tools: [], withheld_by_filter: 2 } } }
    - { given: [*tools, { query: write }], gives: { output: { tools: [{ name: Write }] } } }
    - { given: [*tools, { query: elif }], gives: { output: { tools: [] } } }
    - { given: [*tools, { effect: write }], gives: { output: { tools: [{ name: Write }], total: 2 } } }
  describeTool:
    - given: [*tools, read]
      gives:
        {
          output:
            {
              name: read,
              description: { contains: Any size },
              input_schema: { type: object },
              effect: read,
              risk: low,
            },
          failed: absent,
        }
    - { given: [*tools, gone], gives: { output: { contains: gone }, failed: true } }
  recall:
    - { given: [*memories, new], gives: { is: { output: All of it. } } }
    - { given: [[{ id: a, summary: Short., body: "" }], a], gives: { output: Short. } }
    - { given: [*memories, old], gives: { output: { contains: superseded by "new" }, failed: true } }
    - { given: [*memories, bad], gives: { output: { contains: was rejected. }, failed: true } }
    - { given: [*memories, gone], gives: { output: { contains: no memory }, failed: true } }
  skillBody:
    - { given: [*skills, test], gives: Run. }
    - { given: [*skills, gone], gives: "" }
    - { given: [absent, test], gives: "" }
  instructionsOf:
    - { given: [{}], gives: absent }
    - { given: [{ instructions: Be kind. }], gives: Be kind. }
    - given: [{ instructions: Be kind., skills: *skills, memories: *memories }]
      gives:
        contains:
          [
            "Be kind.\n\nSkills.",
            "\n- deploy: Ships.\n- test: Checks.\n\nMemories",
            "\n- new (fact): Tabs, always.",
          ]
        lacks: [Spaces, Neither]
    - { given: [{ skills: *skills }], gives: { lacks: ["\n\n", Memories] } }
