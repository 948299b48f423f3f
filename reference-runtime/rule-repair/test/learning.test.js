// From a bad turn to a verdict, through `openRules`.
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { openRules } from 'harness-spec/runtime';
import t from 'tap';
import { call, place, resultsOf, script } from '../../test/harness.js';

const RULE = 'Round once.';
const scorers = [
  {
    metrics: ['outcome_correct'],
    score: ({ end_state }) => ({ outcome_correct: { value: end_state.value } }),
  },
];
const failure = { session_id: 'a', turn_index: 1, end_state: { value: 0.5 } };

async function opened(t, options) {
  const folder = join(place().workspace, 'règles 中');
  const model = script(
    call('harness_rule_add', { rule: RULE, rationale: 'Cents.' }),
    call('harness_rule_add', { rule: 'Check dates.', rationale: 'Zones.' }),
    (request) =>
      call('harness_notice_ack', {
        notice_id: /n-[0-9a-f]{10}/.exec(request.text)[0],
        rule_id: JSON.parse(resultsOf(request)[0]).rule_id,
      }),
  );
  const repair_model = { wire: 'openai-chat', base_url: model.baseUrl, name: 'scripted' };
  const rules = await openRules({ folder, repair_model, scorers, capture_cases: true, ...options });
  t.teardown(() => rules.close());
  rules.onTurnEnd(failure);
  const statuses = () => rules.callTool('b', 'harness_rules_search', { query: '' }).rules;
  return { rules, folder, model, statuses };
}

await t.test('[rules.repair] a notice is answered with one candidate, and no second', async (t) => {
  const { rules, statuses } = await opened(t);
  t.match(await rules.settle('a'), { repair: { status: 'candidate_added' } });
  t.same(
    statuses().map(({ snippet, status }) => [snippet, status]),
    [[RULE, 'candidate']],
  );
});

await t.test('[rules.validation] a replay that gains promotes, and one that loses retires', async (t) => {
  for (const [value, status] of [
    [1, 'active'],
    [0, 'retired'],
  ]) {
    async function replay({ session_id }) {
      const { content } = rules.callTool(session_id, 'harness_rules_read');
      return { end_state: { value: content.includes(RULE) ? value : 0.5 } };
    }
    const { rules } = await opened(t, { replay });
    const [rule_id] = (await rules.settle('a')).repair.candidate_rule_ids;
    await rules.settleValidation();
    t.equal(rules.callTool('b', 'harness_rule_status', { rule_id }).rule.status, status);
  }
});

await t.test('[rules.settlement] a host waits for repair, and apart from it for validation', async (t) => {
  let finish;
  const finished = new Promise((resolve) => {
    finish = resolve;
  });
  async function replay({ session_id }) {
    rules.callTool(session_id, 'harness_rules_read');
    return finished;
  }
  const { rules, statuses } = await opened(t, { replay });
  t.match(await rules.settle('a'), { report: { signatures: ['breach:outcome_correct'] }, repair: {} });
  t.equal(await rules.settleValidation(1), false);
  t.match(await rules.settle('a'), { timed_out: false }, 'it does not wait for the replay');
  t.equal(rules.validationPending, 1);
  finish({ end_state: { value: 1 } });
  t.equal(await rules.drainValidation(600_000), true);
  t.match(statuses(), [{ status: 'active' }]);
});

await t.test('[rules.observe-only] an observer scores and journals, and asks no model', async (t) => {
  const { rules, folder, model } = await opened(t, { observe_only: true });
  t.match(await rules.settle('a'), { report: { signatures: ['breach:outcome_correct'] }, repair: null });
  t.match(JSON.parse(readFileSync(join(folder, 'journal.jsonl'))), { type: 'notice', severity: 'breach' });
  t.same(
    [model.requests, ['mailbox', 'rules.jsonl'].filter((name) => existsSync(join(folder, name)))],
    [[], []],
  );
});
