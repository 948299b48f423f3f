version: 1
module: packs/authority
values:
  given:
    &given [
      { principal: ana, grant: write },
      { principal: ana, grant: read },
      { principal: bo, grant: sense },
    ]
  all: &all [install, bind, read, write, sense]
  token: &token { env: TOKEN }
  surface: &surface
    adapter: { program: git }
    binding: { mode: env, credentials: { token: *token, user: { env: USER } } }
    commands: { log: { argv: [log] }, push: { argv: [push] } }
    triggers: { news: { argv: [fetch] }, tags: { argv: [tag] } }
  log: &log { access: read, land: shared }
  push: &push { access: write, land: shared, confirm: true }
  policy:
    &policy {
      commands: { log: *log, push: *push },
      triggers: { news: &shared { land: shared }, tags: *shared },
    }
  pack: &pack { surface: *surface, policy: *policy }
  bare: &bare { surface: { binding: { mode: none } }, policy: {} }
  nothing: &nothing { widens_read: false, widens_write: false, widens_sense: false }
  everything: &everything { widens_read: true, widens_write: true, widens_sense: true }
exports:
  GRANTS: [{ gives: *all }]
  grantsOf:
    - { given: [owner, *given], gives: [install, bind] }
    - { given: [ana, *given], gives: [read, write] }
    - { given: [cy, *given], gives: [] }
  mayRequest:
    - { given: [status, ana, []], gives: true }
    - { given: [grant, owner, []], gives: true }
    - { given: [revoke, owner, []], gives: true }
    - { given: [grant, ana, *all], gives: false }
    - { given: [revoke, ana, *all], gives: false }
    - { given: [bind, ana, [bind]], gives: true }
    - { given: [unbind, ana, [bind]], gives: true }
    - { given: [bind, ana, [install, read, write, sense]], gives: false }
    - { given: [unbind, ana, [install, read, write, sense]], gives: false }
    - { given: [install, ana, [install]], gives: true }
    - { given: [install, ana, [bind, read, write, sense]], gives: false }
    - { given: [enable, ana, [bind, read, write, sense]], gives: false }
    - { given: [disable, ana, [bind, read, write, sense]], gives: false }
    - { given: [remove, ana, [bind, read, write, sense]], gives: false }
  mayUse:
    - { given: [[install, bind]], gives: false }
    - { given: [[install, read]], gives: true }
    - { given: [[write]], gives: true }
    - { given: [[sense]], gives: true }
  destinationOf:
    - { given: [*pack, token], gives: '[{"program":"git"},"env",{"env":"TOKEN"}]' }
    - {
        given:
          [
            { surface: { binding: { mode: env, credentials: { token: { env: T, description: Any. } } } } },
            token,
          ],
        gives: '[null,"env",{"env":"T"}]',
      }
    - { given: [*bare, token], gives: '[null,"none",{}]' }
  missingCredentials: # the pack, what is bound, and the webhook if the request is one
    - { given: [*bare, []], gives: [] }
    - given:
        - surface:
            binding:
              { credentials: { a: { env: A }, b: { file: B }, c: { header: C }, d: { env: D }, one: {} } }
            commands: { log: {} }
        - [d]
      gives: [a, b, c]
    - given:
        - &hooks
          surface:
            binding: &signers { credentials: { one: {}, two: {} } }
            triggers: { push: &pushes { webhook: { secret: one } }, tag: { webhook: { secret: two } } }
        - []
      gives: [one, two]
    - { given: [*hooks, [one]], gives: [] }
    - { given: [*hooks, [one], push], gives: [] }
    - { given: [*hooks, [one], tag], gives: [two] }
    - {
        given: [{ surface: { binding: *signers, triggers: { push: *pushes, news: { poll: {} } } } }, []],
        gives: [],
      }
    - { given: [{ surface: { binding: *signers, triggers: { news: { poll: {} } } } }, [], news], gives: [] }
  widening: # the installed pack, and its upgrade
    - { given: [*pack, *pack], gives: *nothing }
    - { given: [*bare, *bare], gives: *nothing }
    - given:
        - &asking {
            surface: &one { binding: { mode: none }, commands: { rm: {} } },
            policy: { commands: { rm: { access: write, land: private, confirm: true, destructive: false } } },
          }
        - &marked {
            surface: *one,
            policy: { commands: { rm: { access: write, land: private, confirm: false, destructive: true } } },
          }
      gives: *nothing
    - { given: [*marked, *marked], gives: *nothing }
    - { given: [*marked, *asking], gives: { <<: *nothing, widens_write: true } }
    - { given: [absent, *pack], gives: *everything }
    - {
        given: [*bare, { surface: { adapter: { program: git }, binding: { mode: none } }, policy: {} }],
        gives: *everything,
      }
    - given:
        [
          *pack,
          {
            policy: *policy,
            surface:
              {
                <<: *surface,
                binding: { mode: env, credentials: { token: { env: OTHER }, user: { env: USER } } },
              },
          },
        ]
      gives: *everything
    - given:
        [
          *pack,
          {
            policy: *policy,
            surface:
              { <<: *surface, binding: { mode: env, credentials: { token: *token, who: { env: USER } } } },
          },
        ]
      gives: *everything
    - given:
        [
          *pack,
          {
            policy: *policy,
            surface:
              { <<: *surface, binding: { mode: env, credentials: { user: { env: USER }, token: *token } } },
          },
        ]
      gives: *nothing
    - given:
        [
          *pack,
          {
            policy: *policy,
            surface:
              {
                <<: *surface,
                commands: { log: { argv: [log, -p] }, push: { argv: [push], description: New. } },
              },
          },
        ]
      gives: { <<: *nothing, widens_read: true }
    - given:
        [
          *pack,
          {
            policy: *policy,
            surface: { <<: *surface, triggers: { news: { argv: [pull] }, tags: { argv: [tag] } } },
          },
        ]
      gives: { <<: *nothing, widens_sense: true }
    - given: [{ surface: *surface, policy: { <<: *policy, commands: { log: *log } } }, *pack]
      gives: { <<: *nothing, widens_write: true }
    - {
        given: [*pack, { surface: *surface, policy: { <<: *policy, commands: { log: *log } } }],
        gives: *nothing,
      }
    # A trigger whose rule is gone cannot be compared.
    - given: [*pack, { surface: *surface, policy: { <<: *policy, triggers: { news: *shared } } }]
      gives: { <<: *nothing, widens_sense: true }
    - given:
        [
          *pack,
          {
            surface: *surface,
            policy:
              {
                <<: *policy,
                commands: { log: { <<: *log, land: public }, push: { <<: *push, land: private } },
              },
          },
        ]
      gives: { <<: *nothing, widens_read: true }
    - given:
        [
          *pack,
          {
            surface: *surface,
            policy:
              {
                <<: *policy,
                commands: { log: { <<: *log, confirm: true }, push: { <<: *push, confirm: false } },
              },
          },
        ]
      gives: { <<: *nothing, widens_write: true }
    # A command that has no rule, before or after, does not exist.
    - given: [&ruleless { surface: *surface, policy: { <<: *policy, commands: {} } }, *ruleless]
      gives: *nothing
