# The outcomes that the charts pass on. Without them an answer breaks its schema, and no fixture can be judged.
version: 1
values:
  resolved:
    &resolved {
      type: resolved,
      installed: true,
      intact: true,
      enabled: true,
      known: true,
      valid: true,
      granted: true,
      bound: true,
      land: public,
    }
  polled: &polled { <<: *resolved, every_ms: 1000, failures: 1 }
  failed: &failed { type: adapter.finished, outcome: adapter-failed }
steps:
  - title: A refusal is the outcome, and has no reason beside it
    begin: pack
    context: { request: status, present: false }
    gives: { effects: [{ type: answer, outcome: unknown-pack, reason: null }] }
  - title: A pack that was removed is not assessed
    begin: pack
    context: { request: remove, present: true, authorised: true, acceptable: true }
    events: [{ type: change.saved }]
    gives: { effects: [{ type: write-audit, outcome: ok }, { type: answer, outcome: ok, reason: null }] }
  - title: A command ends as its adapter did
    begin: invocation
    events: [*resolved, { type: adapter.finished, outcome: ok }]
    gives:
      { effects: [{ type: mask-output }, { type: write-audit, outcome: ok }, { type: answer, outcome: ok }] }
  - title: A poll that fails again waits twice as long, and says how it failed
    begin: sense
    context: { source: poll }
    events: [*polled, *failed]
    gives:
      effects:
        - { type: mask-output }
        - { type: schedule, failures: 2, in_ms: 4000 }
        - { type: write-audit, outcome: adapter-failed }
        - { type: answer, outcome: adapter-failed }
  - title: A poll that finds nothing is ok
    begin: sense
    context: { source: poll }
    events: [*polled, { type: adapter.finished, outcome: ok }, { type: events.exhausted }]
    gives: { effects: [{ type: write-audit, outcome: ok }, { type: answer, outcome: ok }] }
  - title: A write that may have happened fails with a warning, which is masked like any output
    begin: invocation
    events: [{ <<: *resolved, access: write }, { <<: *failed, outcome: timed-out, inconclusive: true }]
    gives:
      effects:
        - { type: warn-of-effect }
        - { type: mask-output }
        - { type: write-audit, outcome: timed-out }
        - { type: answer, outcome: timed-out }
  - title: A read has no effect to warn of
    begin: invocation
    events: [{ <<: *resolved, access: read }, { <<: *failed, inconclusive: true }]
    gives: &unwarned { effects: [{ type: mask-output }, { type: write-audit }, { type: answer }] }
  - title: Nor has a write that is known to have failed
    begin: invocation
    events: [{ <<: *resolved, access: write }, { <<: *failed, inconclusive: false }]
    gives: *unwarned
