version: 1
functions:
  isLive(rule):
    is: >-
      True if its status is `active` or `candidate`.
  breachesIn(scores, thresholds):
    is: >-
      `breach:METRIC` for each of `outcome_correct`, `tool_correctness` and `argument_correctness` whose
      value is under its threshold. That comes from `thresholds`, or else from the score, or else is 0.9 for
      the first and 0.5 for the others.
  trendsIn(scores, gates):
    is: >-
      Moves the gates of `task_completion` and `coherence`, where they were measured. A first value, or one
      at least 0.02 above the peak, is the new peak with `flat` 0. Otherwise `flat` grows by one. It signs
      `stall:METRIC` if `flat` is at least 5 and the peak is under 0.5, and `regression:METRIC` if the value
      is over 0.15 below the peak. Either resets `flat`. Differences are rounded to nine decimals.
  chooseScope(proposal, notice):
    is: >-
      `global` if that is the applicability. With no scope, the notice's recommended one, or `global`.
      Otherwise the scope in lower case, with `-` for each run of characters outside `a-z0-9._-`, from its
      first letter or digit, cut to 48, without closing punctuation. Null if that is empty, or if the scope
      holds a slash, a backslash or `..`. The name of a host label becomes the recommended scope, or
      `scoped`.
  coveringRule(proposal, rules):
    is: >-
      The first rule with the same words in lower case. Failing that, the first live rule of the same scope
      whose set of keywords reaches a Jaccard index or a containment of 0.3 or 0.55 if they share a failure
      signature, 0.4 or 0.65 if they share two specific tags, and otherwise 0.72 or 0.88. Keywords leave out
      `a an and are as at be by for from if in is it of on or that the then this to when with you your`. A
      tag is specific unless it is a metric, `breach`, `stall`, `regression`, `trend`, `global`, `tool` or
      `error`.
  weighReplays(rule, replays):
    is: >-
      The fields of the event `replayed`. A failure's target is the first that its baseline has of
      `outcome_correct`, the rule's metric and the metrics of its signatures. It is `conclusive` if some
      target was scored again, and `improved` if one rose by at least 0.05. It has `regressed` if any metric
      of a win fell by at least 0.05, or if a failure's `outcome_correct` or a metric of the rule or its
      signatures did. `reason` is `no_matching_replayable_case` with no failure, or else the first failure's
      `inconclusive`, or else `replay_inconclusive`.
  weighTrial(trial):
    is: >-
      The fields of the event `tallied`. `sessions` counts those observed. With at least one, it is
      `spotless` if none breached, and `beats_baseline` if the share that breached is at least 0.05 under
      the baseline's. An empty baseline has a share of 1.
