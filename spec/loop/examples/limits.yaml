version: 1
module: loop/functions/limits
exports:
  MAX_ARGUMENT_BYTES: [{ gives: 65536 }]
  MAX_RESULT_BYTES: [{ gives: 262144 }]
  MAX_HOOK_ANSWER_BYTES: [{ gives: 16384 }]
  MAX_CALLS_AT_ONCE: [{ gives: 8 }]
  DEFAULT_CHILD_TURNS: [{ gives: 20 }]
  DEFAULT_CHILDREN_AT_ONCE: [{ gives: 4 }]
  MAX_STOP_CONTINUATIONS: [{ gives: 3 }]
  MIN_FOLDABLE_BYTES: [{ gives: 8192 }]
  OVERFLOW_CODE: [{ gives: context_length_exceeded }]
  DEFAULT_TIMING: [{ gives: { max_retries: 3, back_off_ms: 500, idle_ms: 180000, hook_ms: 60000 } }]
