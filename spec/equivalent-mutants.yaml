# Mutants that change nothing that the specification fixes. `conformance mutate` fails if one is killed or gone.
version: 1
equivalent:
  - reason: The two guards are never open together, so their order does not matter.
    mutants:
      - batch.inspecting:call.inspected[delegateIsNext]/swap-with-next
      - approval.asking:approval.answered[allowed]/swap-with-next
      - hooks.calling:hook.answered[proceeds]/swap-with-next
      - pack.requested:always[onlyAsking]/swap-with-next
  - reason: A reply that was cut short and has calls is taken by the gate before these two.
    mutants:
      - loop.running.reading:always[textWasCut]/swap-with-next
  - reason: Only arguments that are an object are checked against the schema, so no call is both malformed and invalid.
    mutants:
      - tool-call.admitting:always[argumentsMalformed]/swap-with-next
  - reason: Both gates lead to the same state, with no action.
    mutants:
      - notice.alerting:always[saysSomethingNew]/swap-with-next
  - reason: The other target leads straight to the true one, because no call of the group has been counted yet.
    mutants:
      - batch.planning:delegation.planned/retarget
      - delegation.asking:budget.left/retarget
  - reason: The final states `noticed` and `quiet` emit nothing, and the runtime does not read which was reached.
    mutants:
      - notice.raised:always[breakerTripped]/retarget
      - notice.observed:always[breached]/retarget
      - notice.observed:always/retarget
  - reason: The reply was paused or is already dropped. Reading a paused one again leads to `ready` again.
    mutants:
      - loop.running.reading:always/drop-action:dropReply
  - reason: Only a run that wants an answer is ever reminded of it.
    mutants:
      - loop.running.concluding:always[answerMissingAgain]/drop-part:1.1
  - reason: No guard compares `finish` with a number, so any number means no reply, as null does.
    mutants:
      - loop:action[dropReply]/fill:finish
      - loop:context/fill:finish
  - reason: Every path sets the field before anything reads it.
    mutants:
      - loop:action[dropReply]/fill:reason
      - loop:action[dropReply]/fill:answer_call
      - loop:context/fill:reason
      - loop:context/fill:answer_call
      - loop:context/fill:stop
      - batch:context/raise:group_end
      - batch:context/fill:share
      - delegation:context/fill:left
      - delegation:context/raise:child_turns
      - delegation:context/lower:child_turns
      - delegation:context/raise:max_children
      - delegation:context/lower:max_children
      - pack:context/misspell:reason
      - invocation:context/misspell:outcome
      - invocation:context/flip:writes
      - sense:context/raise:every_ms
      - sense:context/raise:failures
  - reason: The larger of this and the history's size is taken, and no history is under one token.
    mutants:
      - loop:context/fill:last_input
  - reason: Only a summary's request leaves it out, and that is never retried.
    mutants:
      - request:context/raise:back_off_ms
  - reason: Only a pack's confirmation leaves it out, and that has no position among calls.
    mutants:
      - approval:context/raise:call
  - reason: The same bound was set when the tool finished, and it also holds for the notes.
    mutants:
      - tool-call.reviewing:hooks.proceeded/drop-action:limitResult
      - tool-call.reviewing:halt/drop-action:limitResult
  - reason: A group of one has the plan of a child alone, and a group ends only after its first call has started.
    mutants:
      - delegation.dividing:always[enoughToShare]/lower-bound:1
      - delegation:action[planAlone]/lower:size
  - reason: The chart reads `failed` only of the answer tool. Whether a child failed comes from its report.
    mutants:
      - child:action[reportEnding]/flip:failed
  - reason: The altered default is a list of one word, which has none of the fields that are read and equals no real value.
    mutants:
      - 'history/compaction:foldHistory/[] -> ["Stryker was here"]'
      - 'loop/functions/offer:targetOf/[] -> ["Stryker was here"]'
      - 'loop/functions/setup-checks:hooksAt/[] -> ["Stryker was here"]'
      - 'loop/signals:CALL_FACTS/[] -> ["Stryker was here"]'
      - 'loop/signals:CALL_FACTS/[] -> ["Stryker was here"] #2'
      - 'rule-repair/evidence:casesFor/[] -> ["Stryker was here"]'
      - 'rule-repair/evidence:weighReplays/[] -> ["Stryker was here"]'
      - 'rule-repair/overlap:barFor/[] -> ["Stryker was here"]'
      - 'rule-repair/overlap:barFor/[] -> ["Stryker was here"] #2'
      - 'rule-repair/scopes:chooseScope/[] -> ["Stryker was here"]'
  - reason: An empty block gives undefined too.
    mutants:
      - "history/arguments:parseArguments/{ return undefined; } -> {}"
  - reason: The test only narrows a type. The list holds nothing but results, and a split always has a first part.
    mutants:
      - "history/compaction:elideResults/item.kind !== 'result' -> false"
      - "loop/functions/own-tools:searchTools/tool.description.split('\\n')[0]?.slice -> tool.description.split('\\n')[0].slice"
  - reason: The larger of this and a number that is never negative is taken.
    mutants:
      - "loop/functions/calculations:backOffMs/0 -> -1"
      - "loop/functions/calculations:occupancy/0 -> -1"
  - reason: Half of 1 is rounded down to 0.
    mutants:
      - "loop/functions/calculations:bytesToSpare/0 -> 1"
  - reason: Any negative index means that there is none.
    mutants:
      - "loop/functions/offer:answerCallOf/1 -> 2"
  - reason: Only a cache is lost, so the same value is worked out again.
    mutants:
      - "loop/functions/offer:offerOf/known -> false"
      - "kit/step:createSpec/known -> false"
  - reason: The empty words that this adds are found in every text.
    mutants:
      - "loop/functions/own-tools:searchTools//\\s+/ -> /\\s/"
  - reason: The rate is missing only when no token was written, so it is multiplied by 0.
    mutants:
      - "loop/functions/price:priceOf/0 -> 1 #5"
      - "loop/functions/price:priceOf/0 -> -1 #5"
  - reason: Only stop hooks are looked up without a tool, and they cannot list tools.
    mutants:
      - 'loop/functions/setup-checks:hooksAt/'''' -> "Stryker was here!"'
  - reason: With no metric or no baseline there is still no gain, and only a loss of 0.05 counts as a regression.
    mutants:
      - "rule-repair/evidence:deltaOf/metric === undefined -> false"
      - 'rule-repair/evidence:deltaOf/[] -> ["Stryker was here"]'
      - "rule-repair/evidence:deltaOf/from === undefined -> false"
      - "rule-repair/evidence:weighReplays/0 -> 1"
  - reason: A name with no letter or digit has only punctuation, and that is stripped from its end.
    mutants:
      - "rule-repair/scopes:normalScope/0 -> -1"
  - reason: Only a chart or function that is wrongly written reaches this guard. The spec has none, and spec/test holds the guard.
    mutants:
      - "kit/compile:MAX_MICROSTEPS/100 -> 101"
      - "kit/compile:MAX_MICROSTEPS/100 -> 99"
      - "kit/compile:compile/{ maxIterations: MAX_MICROSTEPS } -> {}"
      - "kit/expression:apply/known !== calculate -> false"
      - "kit/step:MAX_DELIVERIES/1000 -> 1001"
      - "kit/step:MAX_DELIVERIES/1000 -> 999"
      - "kit/step:createSpec/queue.length > MAX_DELIVERIES -> false"
      - "kit/step:createSpec/queue.length > MAX_DELIVERIES -> queue.length >= MAX_DELIVERIES"
  - reason: Any name will do that no action of a chart has.
    mutants:
      - 'kit/compile:TOOK/''took'' -> ""'
  - reason: XState hands over only the actions that the chart defines.
    mutants:
      - "kit/compile:compile/action -> true"
  - reason: A root that has ended has no transition to take and no descendant to remove, so this is only a shortcut.
    mutants:
      - "kit/compile:compile/snapshot.status === 'done' -> false #2"
      - 'kit/compile:compile/''done'' -> "" #2'
      - "kit/compile:compile/true -> false"
  - reason: Only the studio reads the scopes of a move, to show what a guard was tested on.
    mutants:
      - 'kit/compile:compile/[] -> ["Stryker was here"] #3'
      - 'kit/compile:compile/[] -> ["Stryker was here"] #6'
  - reason: The model's own text has no attachments to drop, so this test is there only for the type checker.
    mutants:
      - "history/compaction:cutLongest/shorter.kind === 'text' -> false"
      - 'history/compaction:cutLongest/''text'' -> ""'
  - reason: A key that is undefined reads as no key.
    mutants:
      - "kit/define:start/key !== undefined -> true"
  - reason: Only the environments and `verify` read the values to try. No runtime does.
    mutants:
      - "kit/signals:calculatedFrom/tries && { tries } -> true"
      - "kit/signals:calculatedFrom/tries && { tries } -> false"
      - "kit/signals:calculatedFrom/tries && { tries } -> tries || { tries }"
      - "kit/signals:calculatedFrom/{ tries } -> {}"
  - reason: The fallback is never needed, as each ancestor of an address exists and a split always has a first part.
    mutants:
      - "kit/step:recipients/system[address]?.chart -> system[address].chart"
      - 'loop/functions/write-scope:rulesAt/'''' -> "Stryker was here!"'
  - reason: A `set` is then sent as a message to nobody, and is dropped.
    mutants:
      - "kit/step:createSpec/'set' in action -> false"
      - 'kit/step:createSpec/''set'' -> ""'
  - reason: If only one of the two is missing, their substance differs, which counts as wider too.
    mutants:
      - "packs/authority:widens/!before || !after -> !before && !after"
  - reason: One header cannot both ask for a retry and forbid it.
    mutants:
      - request.sending:model.failed[providerAsksForRetry]/swap-with-next
  - reason: "`occupancy` takes the larger of a reported count and its estimate, and no conversation is estimated at less than one token."
    mutants:
      - loop:action[startOverflowCompaction]/fill:free_bytes.2.2
      - loop:action[startOverflowCompaction]/fill:spare_bytes.2.2.2
  - reason: The test only narrows a type. A call or an opaque item has no text to cut, so its copy is the same as JSON.
    mutants:
      - "history/compaction:cutLongest/item.kind === 'call' || item.kind === 'opaque' -> false"
      - "history/compaction:cutLongest/item.kind === 'call' || item.kind === 'opaque' -> item.kind === 'call' && item.kind === 'opaque'"
      - "history/compaction:cutLongest/item.kind === 'call' -> false"
      - 'history/compaction:cutLongest/''call'' -> ""'
      - "history/compaction:cutLongest/item.kind === 'opaque' -> false"
      - 'history/compaction:cutLongest/''opaque'' -> ""'
  - reason: The search ends elsewhere only if the model has written nothing before, and then the turn has no calls either way.
    mutants:
      - "history/repeats:turnBefore/start > 0 -> start >= 0"
      - "history/repeats:turnBefore/0 -> 1"
      - "history/repeats:turnBefore/0 -> -1"
  - reason: Neither text can be the name of a trigger.
    mutants:
      - 'packs/authority:missingCredentials/'''' -> "Stryker was here!"'
