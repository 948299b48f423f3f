version: 1
module: loop/functions/setup-checks
exports:
  POINTS: [{ gives: [before-call, after-call, stop] }]
  toolFault:
    - { given: [{ output_schema: { type: object } }], gives: null }
    - { given: [{ tools: [{ name: a }, { name: a }] }], gives: { contains: '"a"' } }
  hookFault:
    - { given: [{ hooks: [{ name: lint, "on": stop }] }], gives: null }
    - { given: [{ hooks: [{ name: lint, "on": start }] }], gives: { contains: '"start"' } }
