version: 1
module: rule-repair/settings
exports:
  DEFAULT_RULE_SETTINGS:
    - gives:
        observe_only: false
        validation: true
        capture_cases: false
        max_cases: 200
        thresholds: { is: {} }
        diagnose: false
        max_evaluations: 0
        every_nth_turn: 1
        min_interval_ms: 0
        score_timeout_ms: 300000
        alert_cooldown_turns: 0
        breaker_notices: 5
        breaker_window_ms: 600000
        repair_timeout_ms: 60000
        repair_max_turns: 6
        repair_max_output_tokens: 4096
        settle_timeout_ms: 180000
        replay_timeout_ms: 300000
        replay_env_wait_timeout_ms: 0
        validation_round_budget_ms: 0
        trial_sessions: 5
