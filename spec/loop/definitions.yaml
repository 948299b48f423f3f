version: 1
functions:
  riskRank(risk):
    is: >-
      0 for `low`, 1 for `medium`, 2 for `high` and 3 for `destructive`. Null for null.
  backOffMs(first, retries, retry_after):
    is: >-
      `max(min(first * 2^retries, 8000), min(retry_after, 600000))`, where a null `retry_after` counts as 0.
  providerCause(code):
    is: >-
      The text `provider-` followed by `code`.
  occupancy(window, reported, bytes):
    is: >-
      `floor(bytes / 4)` if `window` is null. Otherwise the larger of that and `reported`, where null counts
      as 0.
  fullAt(window):
    is: >-
      `floor(window * 0.8)`, or 49152 if `window` is null.
  bytesToFree(window, tokens):
    is: >-
      `4 * (tokens - floor(window / 2))`, or `4 * (tokens - 24576)` if `window` is null.
  bytesToSpare(bytes, to_free):
    is: >-
      `min(49152, floor(max(0, bytes - to_free) / 2))`.
  bytesWhenFull(window):
    is: >-
      `4 * fullAt(window)`.
  windowAfterOverflow(window, bytes):
    is: >-
      `min(window, floor(bytes / 4))`, or `floor(bytes / 4)` if `window` is null.
  onceResponded(responded, total):
    is: >-
      `total` if `responded` is true, and otherwise null.
  leftUnder(ceiling, total):
    is: >-
      Null if `ceiling` is null. Otherwise 0 if `total` is null, and `max(0, ceiling - total)` if it is not.
  shareOf(left, children, most_turns):
    is: >-
      Each of the four fields of the limits `left`, divided by `children` and rounded down. Null stays null.
      `max_turns` is then at most `most_turns`, and is `most_turns` if it was null.
  smallestCeiling(share):
    is: >-
      The least of the fields of `share` that are not null. A share always has `max_turns`.
  timeLeft(deadline_ms, elapsed_ms):
    is: >-
      `max(0, floor(deadline_ms - elapsed_ms))`, or null if there is no deadline.
  priceOf(card, model, usage):
    is: >-
      Millionths of a US dollar: the sum of each kind of token times its rate, rounded half up once. The
      kinds are cached, cache-creation, output, and the input tokens that are neither of the first two, at
      least 0. Each rate is first rounded to six decimals. Null if there is no usage, if the card lacks the
      model, or if it lacks a rate for cache-creation tokens that were used.
  loopSettings(setup):
    wording: true
    is: >-
      The [settings of the loop](signals.md#the-loop-chart). A limit that is not given is null. The other
      defaults are 3 retries, a back-off of 500 ms, approval up to `low`, 20 turns for a child and 4
      children at once.
  offerOf(setup):
    wording: true
    is: >-
      `callable` is the host's tools, then `tool_search`, `tool_describe` and `tool_invoke` if `surface` is
      `verbs`, then `answer` under an output schema, `delegate` if delegation is on, `skill` if there are
      skills and `recall` if there are memories. `offered` is the same, without the host's tools if
      `surface` is `verbs`. The loop's own tools have a null risk.
  targetOf(setup, call):
    is: >-
      The name, arguments and `tool` that a call means. Behind the verbs, a `tool_invoke` with a text
      `name`, an optional object `arguments` and no other field means the host's tool of that name. Any
      other call means the callable tool that it names, and is `routed` if that is a host's tool behind the
      verbs.
  inspectCall(setup, call):
    wording: true
    is: >-
      The `facts` of the event `call.inspected` for `targetOf(setup, call)`, and the `problems` of its
      arguments under the tool's JSON Schema. A schema with `properties` refuses other fields, unless its
      root has `additionalProperties`, `unevaluatedProperties`, `allOf`, `anyOf`, `oneOf` or `$ref`. A
      broken schema is a problem too.
  toolFault(setup):
    wording: true
    is: >-
      A sentence if the output schema's `type` is not `object`, or if two callable tools have one name.
      Otherwise null.
  hookFault(setup):
    wording: true
    is: >-
      A sentence if a hook is on a point other than `before-call`, `after-call` and `stop`, or is on `stop`
      and names tools. Otherwise null.
  memoryFaults(memories):
    wording: true
    is: >-
      A fault for each id that comes again later, each blank summary, each `supersedes` that names no other
      memory, and each id, summary or body with a control or bidirectional control character other than a
      tab or line feed.
  searchTools(tools, arguments):
    is: >-
      The tools whose name or description holds every word of `query`, in any letter case, and that have the
      `effect` if one is given. Each has its name, the first 200 characters of its description's first line,
      and `write` or `read` by whether it mutates. With either argument, `total` and `withheld_by_filter`
      count all tools and those left out.
  describeTool(tools, name):
    wording: true
    is: >-
      That tool's name, description, schema, effect and risk, or a failed result if there is none.
  recall(memories, id):
    wording: true
    is: >-
      The body of an active memory, or its summary if the body is empty. Otherwise a failed result. A memory
      is not active if its status says so, or if one that is not rejected supersedes it.
  skillBody(skills, name):
    is: >-
      The body of the first skill of that name, or an empty text.
  instructionsOf(sources):
    wording: true
    is: >-
      The host's `instructions`, then a list with the name and description of the first skill of each name,
      then one with the id, kind and summary of each active memory. Each entry is one line, and an empty
      list is left out.
  setupDigest(setup, instructions):
    is: >-
      The digest of an object with `instructions`, `model` as its name, `approver` as a boolean, and
      whichever of these the setup has: `limits`, `approve_up_to`, `prices`, `context_window`,
      `output_schema`, `surface`, `delegate`, `agents`, `memories`, `skills`, `scoped_tools`, `tools` and
      `hooks`. A digest is the SHA-256, in hexadecimal, of JSON with sorted keys and no spaces.
  toolsKept(tools, agent):
    is: >-
      The tools that the agent's `tools` names, or all if it has no such list.
  hooksKept(hooks):
    is: >-
      The hooks that are not on `stop`.
  childSetup(parent, agent, share):
    is: >-
      The parent's setup with the agent's model if it names one, `toolsKept` and `hooksKept`, and without an
      output schema, delegation or agents. The fields of `share` that are not null replace the limits on
      turns, tokens and cost. There is no `max_duration_ms`, and other limits are inherited.
  childInstructions(parent, agent):
    wording: true
    is: >-
      The parent's instruction, a sentence which says that only the last message is reported, and the
      agent's instruction, with blank lines between those that exist.
  childReport(result):
    wording: true
    is: >-
      A result whose output has the child's `stop`, `turns` and `text`. The text is its output, or else its
      last text item, or else empty. It has failed unless the stop is `completed`. A stop of
      `awaiting-approval` keeps only its kind, with a reason.
  rulesAt(path, rules, guard_rules):
    is: >-
      `rules`, unless a part of the path is `.git` or `.harness` in any letter case. Then it is those of
      both lists that deny, or whose glob has each such part as a whole segment, and has it first if the
      path does.
  decidingRule(path, rules):
    is: >-
      The first rule whose glob matches the path, or else one that allows `**`.
  permits(verdict, change):
    is: >-
      True if the verdict is `allowed`, or if it is `partial-only` and the change is `edit`.
types:
  limits:
    max_turns: The most turns. Like the others, it is null where there is no ceiling.
    max_input_tokens: The most prompt tokens.
    max_output_tokens: The most generated tokens.
    max_cost_micro_usd: The highest cost, in millionths of a US dollar.
  stop:
    kind: One of the stops of the loop chart.
    limit: The ceiling on turns, tokens or repeats that was reached.
    reported: The token total that reached it.
    limit_micro_usd: The cost ceiling that was reached.
    spent_micro_usd: The cost that reached it.
    limit_ms: The deadline that passed.
    name: The ceiling that could not be observed.
    reason: Why the run was refused, cancelled or cut short, or why a ceiling could not be observed.
    asked_again: The model had been reminded to give a structured answer.
    cause: What failed.
  call outcome:
    ran: The tool ran, and its output is the result.
    interrupted: The run stopped after the tool had started.
    skipped: The run stopped before it started.
    truncated: The reply was cut short, so the call may be incomplete.
    beside-answer: It stood beside a call to `answer`.
    unpublished: The run has no such tool.
    oversized: Its arguments are over 65536 bytes.
    malformed: Its arguments are not a JSON object.
    invalid: Its arguments do not fit the tool's schema.
    out-of-scope: The tool's scope refused it.
    unfunded: Nothing was left for the child to spend.
    denied: The approver denied it.
    no-approver: It needs approval, and there is nobody to ask.
    approver-failed: The approver gave no decision.
    blocked: A hook blocked it.
    hook-failed: A hook that had to check it failed.
