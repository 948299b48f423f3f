# Mutants that change nothing that the specification fixes. `conformance mutate` fails if one is killed or gone.
version: 1
equivalent:
  - reason: The two guards are never open together, so their order does not matter.
    mutants:
      - loop.running.reading:always[modelRefused]/swap-with-next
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
  - reason: No call is open here, so `closing` leads straight to `stopped`, which is the other target.
    mutants:
      - loop.running.asking:request.failed/retarget
      - loop.running.consulting:hooks.proceeded/retarget
      - loop.running.consulting:hooks.failed/retarget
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
