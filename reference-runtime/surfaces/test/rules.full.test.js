import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import t from 'tap';
import { call, place, resultsOf, say, script } from '../../test/harness.js';
import { editor } from './editor.js';

const RULE = 'Say please.';
const learner = (at, verifier, ...more) =>
  editor(at, [
    '--write',
    '--approve-up-to',
    'medium',
    '--rules',
    '.harness/rules',
    '--verifier',
    verifier,
    ...more,
  ]);
const stored = (at, name) => readFileSync(join(at.workspace, '.harness/rules', name), 'utf8');
const lastRule = (at) => JSON.parse(stored(at, 'rules.jsonl').trim().split('\n').at(-1));

/** It is polite only if it has read the rule. */
function task(request) {
  const [read, written] = resultsOf(request);
  if (!read) return call('harness_rules_read', {});
  return written
    ? say('Done.')
    : call('file_write', { path: 'ask', text: read.includes(RULE) ? 'please' : 'now' });
}

function repairModel(at) {
  const repair = script(
    call('harness_rule_add', { rule: RULE, rationale: 'The check wants it.' }),
    (request) =>
      call('harness_notice_ack', {
        notice_id: /n-[0-9a-f]{10}/.exec(request.text)[0],
        rule_id: JSON.parse(resultsOf(request)[0]).rule_id,
      }),
  );
  at.configure(`[providers.repair]\nbase-url = "${repair.baseUrl}"\n`);
  return { requests: repair.requests, flags: ['--repair-model', 'repair/small'] };
}

await t.test(
  '[rules.task-tools] [rules.evaluation] [rules.repair] [rules.settlement] [rules.validation] [rules.store] a failed prompt gives a candidate, which is active once the session has closed',
  async (t) => {
    const at = place();
    const repair = repairModel(at);
    const client = await learner(at, 'grep -q please ask', ...repair.flags);
    t.teardown(client.leave);
    const { sessionId, offered } = await client.play(Array(6).fill(task));
    t.same(offered.filter((name) => name.startsWith('harness_')).sort(), [
      'harness_rule_status',
      'harness_rules_list',
      'harness_rules_read',
      'harness_rules_search',
    ]);
    t.match(repair.requests[0].text, 'outcome_correct');
    t.has(lastRule(at), { rule: RULE, status: 'candidate' });

    await client.request('session/close', { sessionId });
    t.has(lastRule(at), { rule: RULE, status: 'active' });
    t.match(stored(at, 'rules.jsonl'), '"candidate"', 'the earlier line is still there');
    t.match(stored(at, 'rules/global.md'), RULE);
    await client.play(Array(3).fill(task));
    t.equal(readFileSync(join(at.workspace, 'ask'), 'utf8'), 'please');
  },
);

await t.test(
  '[rules.observe-only] a failure is scored and journalled, and nothing is repaired',
  async (t) => {
    const at = place();
    const repair = repairModel(at);
    const client = await learner(at, 'false', '--observe-only', ...repair.flags);
    await client.play([]);
    t.match(await client.leave(), { stderr: 'the verifier gave 0.00' });
    t.match(stored(at, 'journal.jsonl'), 'outcome_correct');
    t.same([repair.requests, existsSync(join(at.workspace, '.harness/rules/rules.jsonl'))], [[], false]);
  },
);

await t.test(
  '[bridge.acp] a cancel that comes while the verifier runs is still answered "cancelled"',
  async (t) => {
    const at = place();
    const client = await learner(at, 'touch began; until test -e go; do sleep 0.05; done', '--observe-only');
    t.teardown(client.leave);
    const sessionId = await client.open();
    const playing = client.play([], { sessionId });
    while (!existsSync(join(at.workspace, 'began'))) await sleep(20);
    client.send({ method: 'session/cancel', params: { sessionId } });
    await client.open();
    writeFileSync(join(at.workspace, 'go'), '');
    t.equal((await playing).stop, 'cancelled');
  },
);
