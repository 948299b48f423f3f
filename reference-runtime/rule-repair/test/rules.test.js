import { appendFileSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { commandVerifier, modelJudge, openRules, toolCallScorer } from 'harness-spec/runtime';
import t from 'tap';
import { call, place, script, WIRES } from '../../test/harness.js';

const modelOf = ({ baseUrl }, wire = 'openai-chat') => ({ wire, base_url: baseUrl, name: 'scripted' });
const never = () => new Promise(() => {});
const outcome = (score) => ({ metrics: ['outcome_correct'], score });
const fromState = outcome(({ end_state }) => ({ outcome_correct: { value: end_state.value } }));
const turn = (session_id, value, turn_index = 1) => ({ session_id, turn_index, end_state: { value } });
const line = (id, fields) => JSON.stringify({ id, rule: `Rule ${id}.`, status: 'active', ...fields });
const CANDIDATE = line('r-1', { status: 'candidate', failure_signatures: ['breach:outcome_correct'] });

async function opened(t, options = {}, log = '') {
  const folder = place({ 'rules.jsonl': log }).workspace;
  const warnings = [];
  const onWarning = (message) => warnings.push(message);
  const rules = await openRules({
    folder,
    repair_model: modelOf(script()),
    scorers: [fromState],
    onWarning,
    ...options,
  });
  t.teardown(() => rules.close());
  return { rules, folder, warnings };
}

await t.test(
  '[rules.task-tools] the tools come in each shape, and no harness_ name reaches the host',
  async (t) => {
    const { rules } = await opened(t, {}, line('r-1'));
    const schema = { type: 'object' };
    t.match(rules.toolDefinitions('anthropic-messages')[0], {
      name: 'harness_rules_list',
      input_schema: schema,
    });
    t.match(rules.toolDefinitions('openai-responses')[1], {
      type: 'function',
      name: 'harness_rules_read',
      parameters: schema,
    });
    t.match(rules.toolDefinitions('openai-chat')[3], {
      function: { name: 'harness_rule_status', parameters: schema },
    });
    const dispatch = rules.dispatcher('a', (name) => `host ran ${name}`);
    t.equal(dispatch('pay', {}), 'host ran pay');
    t.same(dispatch('harness_rule_add', {}), {
      ok: false,
      error: "unsupported capability 'harness_rule_add'",
    });
    t.match(dispatch('harness_rules_search', '{"query": "rule", "limit": 0}'), { rules: [{ id: 'r-1' }] });
    for (const bad of ['{', [], { query: 7 }, null]) t.equal(dispatch('harness_rules_search', bad).ok, false);
  },
);

await t.test('[rules.store] a log as editors save it opens unchanged, and its damage is named', async (t) => {
  const log = `\uFEFF${line('r-1', { scope: '../Up', extra: 1 })}\r\n\r\n${line('r-2', { status: 'Active' })}\r\n${CANDIDATE.replace('r-1', 'r-3')}\r\n{"id":"r-4","ru`;
  const { rules, folder, warnings } = await opened(t, {}, log);
  t.equal(readFileSync(join(folder, 'rules.jsonl'), 'utf8'), log);
  t.match(warnings, [/rules.jsonl:5: this line is skipped/, /rules.jsonl:3: r-2 is not in use/]);
  t.same(readdirSync(join(folder, 'rules')), ['global.md', 'up.md']);
  await rules.settleValidation();
  const last = readFileSync(join(folder, 'rules.jsonl'), 'utf8').trim().split('\n').at(-1);
  t.equal(JSON.parse(last).id, 'r-3', 'a new line is not joined to the torn one');
  appendFileSync(join(folder, 'rules.jsonl'), `${line('r-5', { rule: 'One.\n# \u001b[31mTwo\n=======' })}\n`);
  t.match(rules.callTool('a', 'harness_rules_read').content, '- One. # Two = = = (r-5)');
});

await t.test('ten thousand rules can be listed, searched and read', async (t) => {
  const log = Array.from({ length: 10_000 }, (_, index) => line(`r-${index}`)).join('\n');
  const { rules } = await opened(t, {}, log);
  t.match(rules.callTool('a', 'harness_rules_list').scopes, [{ active: 10_000 }]);
  const found = rules.callTool('a', 'harness_rules_search', { query: '77', limit: 2 }).rules;
  t.match(found, [{ id: 'r-77' }, { id: 'r-9999', score: 0 }]);
  t.match(rules.callTool('a', 'harness_rules_read').content, /r-9999\)\n\n\d+ older rules are left out/);
});

await t.test('no fault in scoring, repair or the store reaches the task', async (t) => {
  const faults = [
    () => Promise.reject(new Error('down')),
    () => ({ outcome_correct: { value: 7 } }),
    () => {},
    never,
  ];
  for (const score of faults) {
    const { rules, warnings } = await opened(t, { scorers: [outcome(score)], score_timeout_ms: 20 });
    rules.onTurnEnd(null);
    rules.onTurnEnd(turn('a', 0));
    t.match(await rules.settle('a'), {
      report: { scores: { outcome_correct: { value: null } } },
      repair: null,
    });
    t.match(warnings, [/a turn was dropped/, /could not be scored/]);
  }
  const { rules, folder, warnings } = await opened(t, {
    repair_model: modelOf(script(never)),
    repair_timeout_ms: 50,
  });
  rules.onTurnEnd(turn('a', 0));
  t.match(await rules.settle('a'), { repair: { status: 'timed_out' } });
  writeFileSync(join(folder, 'state.json'), '{');
  rules.onTurnEnd(turn('a', 0));
  t.match(await rules.settle('a'), { report: null, repair: { status: 'failed' } });
  t.match(warnings[0], /state.json: this file is damaged/);
  rmSync(join(folder, 'rules.jsonl'));
  mkdirSync(join(folder, 'rules.jsonl'));
  t.equal(rules.callTool('a', 'harness_rules_list').ok, false);
  t.equal(await rules.settleValidation(), false);
});

await t.test('a new turn cancels an unfinished evaluation, and callers share one episode', async (t) => {
  const model = script();
  const judged = [];
  const judge = {
    metrics: ['coherence'],
    score: ({ turn_index }) => ({ coherence: { value: judged.push(turn_index) / 2 } }),
  };
  const slow = outcome((given) => (given.turn_index === 1 ? never() : fromState.score(given)));
  const { rules } = await opened(t, { scorers: [slow, judge], repair_model: modelOf(model) });
  rules.onTurnEnd(turn('a', 0, 1));
  await new Promise(setImmediate);
  rules.onTurnEnd(turn('a', 0, 2));
  const [one, other] = await Promise.all([rules.settle('a'), rules.settle('a')]);
  t.match(one, { report: { turn_index: 2 }, repair: { failure: 'empty_response' } });
  t.same([other, model.requests.length, judged], [one, 1, [1, 2]]);
});

await t.test('a replay that has started is not held to the wait for its environment', async (t) => {
  async function replay({ session_id }) {
    rules.markExecutionStarted(session_id);
    rules.callTool(session_id, 'harness_rules_read');
    await new Promise((resolve) => setTimeout(resolve, 30));
    return { end_state: { value: 1 } };
  }
  const { rules } = await opened(
    t,
    { replay, capture_cases: true, replay_env_wait_timeout_ms: 5 },
    CANDIDATE,
  );
  rules.onTurnEnd(turn('a', 0));
  await rules.settle('a');
  t.ok(await rules.drainValidation());
  t.match(rules.callTool('a', 'harness_rule_status', { rule_id: 'r-1' }), {
    lifecycle: { verdict: 'replay_improved' },
  });
});

await t.test(
  '[rules.evaluation] a verifier is graded by its score, its counts or its exit code',
  async (t) => {
    const end_state = { workspace: place().workspace };
    const grade = async (command) =>
      (await commandVerifier(command).score({ end_state })).outcome_correct.value;
    const grades = {
      true: 1,
      false: 0,
      'echo "Score: 7/10"': 0.7,
      'printf "score 0.25\\r\\n\\n"; false': 0.25,
      'echo "Tests: 1 failed, 3 passed, 4 total" >&2; false': 0.75,
      'printf "# pass 1\\n# fail 3\\n"; false': 0.25,
      'echo "9 passing"; false': 0,
    };
    for (const [command, value] of Object.entries(grades)) t.equal(await grade(command), value, command);
    await t.rejects(grade('no-such-verifier'), /exited with code 127/);
    await t.rejects(grade('echo score: 70'), /not from 0 to 1/);
  },
);

await t.test('[rules.evaluation] calls are scored offline, and a model judges on every wire', async (t) => {
  const calls = [{ failed: false, valid: true }, { failed: true, valid: true }, {}];
  t.match(toolCallScorer.score({ trace: { calls } }), {
    tool_correctness: { value: 0.5 },
    argument_correctness: { value: 1 },
  });
  t.equal(toolCallScorer.score({}).tool_correctness.value, null);
  const verdict = { coherence: { value: 0.4, reason: 'It wandered.' } };
  for (const wire of WIRES) {
    const model = script(({ tools }) => call(tools[0].name, verdict));
    t.same(await modelJudge(modelOf(model, wire)).score({ trace: { input: 'Go.' } }, ['coherence']), verdict);
  }
});
