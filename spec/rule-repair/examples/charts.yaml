version: 1
module: rule-repair/charts
exports:
  ruleCharts: # A list is stated whole, since no fixture can try all that it leaves out.
    - gives:
        includes:
          - { name: task-call, guards: { onlyReads: { of: { length: 5 } } } }
          - {
              name: episode,
              guards:
                { wellFounded: { of: [{}, {}, { of: [{ event: resolution }, no_proposal, unactionable] }] } },
            }
steps:
  - title: An empty report is no recovery, also for one who only observes
    begin: notice
    context: { observe_only: true, measured: false, answers_alert: true }
    gives: { effects: [] }
  - title: The third failure sets the notices aside
    begin: episode
    context: { has_notice: true, attempts: 2 }
    events: [{ type: agent.ended, status: timed_out }]
    gives:
      { effects: [{ type: close-notices, resolution: set_aside }, { type: end-episode, status: timed_out }] }
