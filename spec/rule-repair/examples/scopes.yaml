version: 1
module: rule-repair/scopes
exports:
  isScopeName:
    - { given: [0a.b_c-d], gives: true }
    - { given: [{ repeat: a, times: 48 }], gives: true }
    - { given: [{ repeat: a, times: 49 }], gives: false }
    - { given: [.a], gives: false }
    - { given: [a/b], gives: false }
  normalScope:
    - { given: ["  Billing & Tax_v1.2.- "], gives: billing-tax_v1.2 }
    - { given: [abc], gives: abc }
    - { given: [{ repeat: a, times: 60 }], gives: { length: 48 } }
    - { given: ["!"], gives: "" }
  scopeOf:
    - { given: [{ scope: a- }], gives: a- }
    - { given: [{ scope: ../Up }], gives: up }
    - { given: [{ scope: "!" }], gives: global }
    - { given: [{}], gives: global }
  recommendedScope:
    - { given: [["!", Global, scoped, Billing, tax]], gives: billing }
    - { given: [[]], gives: null }
  chooseScope: # the proposal, and its notice
    - { given: [{ scope: tax, applicability: global }, { recommended_scope: billing }], gives: global }
    - { given: [{}, { recommended_scope: billing }], gives: billing }
    - { given: [{}, {}], gives: global }
    - { given: [{ scope: Tax }, { recommended_scope: billing }], gives: tax }
    - { given: [{ scope: bot }, { recommended_scope: billing, host_labels: [Bot] }], gives: billing }
    - { given: [{ scope: bot }, { host_labels: [bot] }], gives: scoped }
    - { given: [{ scope: "!" }, {}], gives: absent }
    - { given: [{ scope: a/b }, {}], gives: absent }
    - { given: [{ scope: 'a\b' }, {}], gives: absent }
    - { given: [{ scope: a..b }, {}], gives: absent }
