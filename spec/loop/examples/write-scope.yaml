version: 1
module: loop/functions/write-scope
values:
  any: &any { glob: "**", verdict: allowed }
  denial: &denial { glob: "**/*.key", verdict: denied }
  hooks: &hooks { glob: .GIT/hooks/*, verdict: allowed }
  nested: &nested { glob: vendor/.git/**, verdict: allowed }
  guard: &guard { glob: "**/.git/**", verdict: denied }
exports:
  GUARDED: [{ gives: [.git, .harness] }]
  isGuardedName:
    - { given: [.Git], gives: true }
    - { given: [.github], gives: false }
  rulesAt: # the path, the operator's rules, and those that guard
    - { given: [src/a.ts, [*any, *hooks], [*guard]], gives: [*any, *hooks] }
    - {
        given: [.Git/hooks/pre-push, [*any, *denial, *hooks, *nested], [*guard]],
        gives: [*denial, *hooks, *guard],
      }
    - { given: [vendor/.git/config, [*any, *nested], []], gives: [*nested] }
    - { given: [lib/.git/config, [*nested], []], gives: [*nested] }
    - { given: [.git/.harness/a, [*hooks], []], gives: [] }
  decidingRule: [{ given: [a, []], gives: *any }]
  permits:
    - { given: [allowed, write], gives: true }
    - { given: [partial-only, edit], gives: true }
    - { given: [partial-only, write], gives: false }
    - { given: [denied, edit], gives: false }
