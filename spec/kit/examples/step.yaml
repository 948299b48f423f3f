version: 1
values:
  measured: &measured { type: history.measured, bytes: 1 }
  calls: &calls { type: model.replied, finish: complete, calls: 2 }
  harmless:
    &harmless {
      type: call.inspected,
      published: true,
      well_formed: true,
      valid: true,
      risk: low,
      address: loop/batch,
    }
  cancel: &cancel { address: loop, type: cancel }
steps:
  - title: A step names the transitions that it took
    begin: loop
    gives:
      transitions: ["loop.admitting:always", "loop.running.ready:always"]
      system: { loop: { chart: loop, value: { running: measuring } } }
  - title: A transition's name has its guard
    begin: loop
    context: { max_turns: 0 }
    gives: { transitions: ["loop.admitting:always[ceilingIsZero]"] }
  - title: Each call has an address of its own, and a chart that has ended is gone
    begin: loop
    events: [*measured, *calls, *harmless, *harmless]
    gives:
      system:
        { loop/request: absent, loop/batch: {}, "loop/batch/tool-call:0": {}, "loop/batch/tool-call:1": {} }
  - title: A chart takes its descendants with it, and the root stays
    begin: loop
    events: [*measured, *cancel]
    gives: { system: { loop: { value: stopped }, loop/request: absent } }
  - title: A root that has ended takes no more events
    begin: loop
    events: [*cancel, *cancel]
    gives: { effects: [], transitions: [], system: { loop: { value: stopped } } }
  - title: A message for a chart that is not above the sender is dropped
    begin: request
    events: [*calls]
    gives: { effects: [], system: { request: { value: replied } } }
  - title: An error in a chart is thrown
    begin: child
    context: { share: null }
    gives: { throws: { length: { at_least: 1 } } }
  - title: So is a chart that does not exist
    begin: gone
    gives: { throws: { contains: no chart "gone" } }
