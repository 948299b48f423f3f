import { existsSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import t from 'tap';
import { call, place, resultsOf, say, script } from '../../../test/harness.js';

const RULE = 'End a greeting with a full stop.';
const VERIFIER = `n=0
test -f hello.txt && n=$((n+1))
grep -q '\\.$' hello.txt && n=$((n+1))
echo "$n passed, $((2-n)) failed"
test $n = 2`;

/** A task agent that reads the rules, and then writes what `obey` gives if it found the rule. */
function setUp(obey) {
  const at = place({ 'verify.sh': VERIFIER });
  const task = (request) => {
    const [read, written] = resultsOf(request);
    if (!read) return call('harness_rules_read', {});
    if (written) return say('Done.');
    return call('file_write', read.includes(RULE) ? obey() : { path: 'hello.txt', text: 'Hello' });
  };
  const repair = script(
    call('harness_rule_add', { rule: RULE, rationale: 'The check wants one.' }),
    (request) =>
      call('harness_notice_ack', {
        notice_id: /n-[0-9a-f]{10}/.exec(request.text)[0],
        rule_id: JSON.parse(resultsOf(request)[0]).rule_id,
      }),
  );
  const model = script(...Array(20).fill(task));
  at.configure(`[providers.repair]\nbase-url = "${repair.baseUrl}"\nwire = "anthropic-messages"\n`);
  const flags = (verifier) => [
    ...model.flags,
    '--write',
    '--yes',
    '--rules',
    '.harness/rules',
    '--verifier',
    verifier,
  ];
  const run = (verifier = 'sh verify.sh') =>
    at.harness(['run', 'Write a greeting.', ...flags(verifier)], {
      env: { HARNESS_REPAIR_MODEL: 'repair/small' },
    });
  const listed = async () => JSON.parse((await at.harness(['rules', 'list', '--json'])).stdout);
  return { at, model, repair, flags, run, listed, file: join(at.workspace, 'hello.txt') };
}
const helpful = () => ({ path: 'hello.txt', text: 'Hello.' });

await t.test('[rules.validation] a failure becomes an active rule, which a later run reads', async (t) => {
  const { at, model, repair, run, listed, file } = setUp(helpful);
  const first = await run();
  t.match(first, {
    code: 0,
    stderr: /gave 0.50.*repair proposed r-.*is active: a replayed failure did better/s,
  });
  t.equal(readFileSync(file, 'utf8'), 'Hello', 'the replay ran in a copy');
  t.match(repair.requests[0].text, '1 passed, 1 failed');
  const [rule] = (await listed()).rules;
  t.match((await at.harness(['rules', 'show', rule.id])).stdout, 'outcome_correct 0.50 -> 1.00');
  rmSync(file);
  t.match(await run(), { code: 0, stderr: /gave 1.00/ });
  t.equal(readFileSync(file, 'utf8'), 'Hello.');
  t.notOk(
    model.requests.some(({ instructions }) => instructions.includes(RULE)),
    'no rule is pushed into a prompt',
  );
  t.equal(
    readdirSync(join(at.workspace, '.harness/rules/snapshots')).length,
    2,
    'one failure and one win are kept',
  );
});

await t.test('[rules.validation] a harmful rule is retired', async (t) => {
  const { at, run } = setUp(() => ({ path: 'elsewhere.txt', text: 'Hello.' }));
  t.equal((await run()).code, 0);
  t.match((await at.harness(['rules', 'list'])).stdout, /retired +global +a replayed case did worse with it/);
  t.notMatch(readFileSync(join(at.workspace, '.harness/rules/rules/global.md'), 'utf8'), RULE);
});

await t.test(
  '[rules.settlement] a scorer outage promotes nothing, and validation can be run later',
  async (t) => {
    const { at, run, flags, listed } = setUp(helpful);
    const checker = at.write('../once.sh', '#!/bin/sh\nrm "$0"\nsh verify.sh\n', 0o700);
    t.match(await run(checker), {
      code: 0,
      stderr: /could not be scored.*is a candidate: its replay failed/s,
    });
    t.match(await listed(), { rules: [{ status: 'candidate', trial: { verdict: null } }] });
    const unapproved = flags('sh verify.sh').filter((flag) => flag !== '--yes');
    t.match(await at.harness(['rules', 'validate', ...unapproved]), {
      stdout: /is a candidate/,
      stderr: /not approved/,
    });
    t.match(await at.harness(['rules', 'validate', ...flags('sh verify.sh')]), {
      code: 0,
      stdout: /is active/,
    });
  },
);

await t.test('it is off by default, and refuses what would be unsafe or billed unasked', async (t) => {
  const at = place();
  const model = script();
  const run = (...flags) => at.harness(['run', 'Go.', ...model.flags, ...flags]);
  t.match(await run('--rules', '.harness/rules'), { code: 1, stderr: /needs a model of its own/ });
  t.match(await run('--verifier', 'true'), { code: 1, stderr: /needs a folder/ });
  t.match(await run('--rules', 'rules', '--write', '--observe-only'), {
    code: 1,
    stderr: /could write its own rules/,
  });
  await run();
  t.notMatch(model.requests.map(({ text }) => text).join(), 'harness_rules');
  t.notOk(existsSync(join(at.workspace, '.harness')));
});

await t.test('an operator sees the pause and lifts it', async (t) => {
  const state = { version: 1, sessions: [], reports: [], posted_at: [], tripped: true, paused: true };
  const at = place({
    '.harness/rules/state.json': JSON.stringify(state),
    '.harness/rules/rules.jsonl': '{"id',
  });
  t.match(await at.harness(['rules']), {
    stdout: /Repair is paused/,
    stderr: /rules.jsonl:1: this line is skipped/,
  });
  t.match(await at.harness(['rules', 'resume']), { code: 0, stdout: /Repair is resumed/ });
  t.notMatch((await at.harness(['rules'])).stdout, 'paused');
});

const storeUrl = import.meta.resolve('#dist/reference-runtime/rule-repair/store/store.js');
const WRITER = `const { RuleStore } = await import(${JSON.stringify(storeUrl)});
const [name, count] = process.argv.slice(1);
const store = new RuleStore('.', console.error);
for (let index = 0; index < count; index++) {
  await store.change(() => store.publish({ id: name + index, rule: 'word '.repeat(300), status: 'active' }));
  console.log(name + index);
}`;

await t.test('[rules.store] two processes on one store, one of them killed, lose no rule', async (t) => {
  const at = place();
  const write = (...args) => at.launch(process.execPath, ['--input-type=module', '-e', WRITER, ...args]);
  const [killed, steady] = [write('k', '100000'), write('s', '30')];
  await steady.seen('s3\n');
  await killed.seen('k10\n');
  killed.child.kill('SIGKILL');
  const ended = await Promise.all([killed.ended, steady.ended]);
  t.equal(ended[1].code, 0);
  const { rules } = JSON.parse((await at.harness(['rules', 'list', '--rules', '.', '--json'])).stdout);
  const saved = ended.flatMap(({ stdout }) => stdout.trim().split('\n'));
  t.same(
    saved.filter((id) => !rules.some((rule) => rule.id === id)),
    [],
  );
});
