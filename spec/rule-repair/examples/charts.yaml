version: 1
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
