// The flags of rule repair, and a store on a disk that cannot be written to.
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import t from 'tap';
import { call, MAIN, place, resultsOf, say, script } from '../../test/harness.js';

const STORE = 'règles 中';
const RULE = { id: 'r-1', rule: 'Round once.', status: 'active' };
const STORED = { [`${STORE}/rules.jsonl`]: `${JSON.stringify(RULE)}\n` };
const preset = (name, { baseUrl }) => `[providers.${name}]\nbase-url = "${baseUrl}"\nwire = "openai-chat"\n`;
const run = (at, model, ...flags) => at.harness(['run', 'Go.', ...model.flags, '--rules', STORE, ...flags]);
const listed = async (at) =>
  JSON.parse((await at.harness(['rules', 'list', '--rules', STORE, '--json'])).stdout);
const read = (at, path) => readFileSync(join(at.workspace, STORE, path), 'utf8');

await t.test('[rules.task-tools] --rules lets the task agent read rules, and not add one', async (t) => {
  const at = place(STORED);
  const model = script(
    call('harness_rules_read', {}),
    call('harness_rule_add', { rule: 'Mine.', rationale: '' }),
  );
  await run(at, model, '--observe-only');
  t.equal(model.requests[0].tools.filter(({ name }) => name.startsWith('harness_')).length, 4);
  t.match(resultsOf(model.requests.at(-1))[0], RULE.rule);
  t.same((await listed(at)).rules, [RULE]);
});

await t.test('[rules.observe-only] --observe-only journals a bad grade, and posts no notice', async (t) => {
  const at = place();
  t.match(await run(at, script(), '--observe-only', '--verifier', 'echo score: 0.2'), {
    code: 0,
    stderr: /gave 0.20/,
  });
  t.match(JSON.parse(read(at, 'journal.jsonl')), { type: 'notice', signatures: ['breach:outcome_correct'] });
  t.notOk(existsSync(join(at.workspace, STORE, 'mailbox')));
});

await t.test('[rules.evaluation] --judge-model grades each prompt, and a fall raises a notice', async (t) => {
  const at = place();
  const grade = (value) => (request) =>
    call(request.tools[0].name, {
      task_completion: { value, reason: '' },
      coherence: { value: 1, reason: '' },
    });
  const judge = script(grade(0.9), grade(0.4));
  at.configure(preset('judge', judge));
  const flags = ['--rules', STORE, '--observe-only', '--judge-model', 'judge/small'];
  await at.harness(['chat', ...script(say('Paris.'), say('No idea.')).flags, ...flags], {
    input: 'France?\nPeru?\n',
  });
  t.match(judge.requests, [{ text: /France.*Paris/s }, { text: /Peru.*No idea/s }]);
  t.match(JSON.parse(read(at, 'journal.jsonl')), {
    severity: 'trend',
    signatures: ['regression:task_completion'],
  });
});

await t.test('[rules.repair] rules resume --repair-model repairs the notices that waited', async (t) => {
  const paused = { version: 1, sessions: [], reports: [], posted_at: [], tripped: false, paused: true };
  const at = place({ [`${STORE}/state.json`]: JSON.stringify(paused) });
  const mender = script(call('harness_rule_add', { rule: RULE.rule, rationale: 'Cents.' }), (request) =>
    call('harness_notice_ack', {
      notice_id: /n-[0-9a-f]{10}/.exec(request.text)[0],
      rule_id: JSON.parse(resultsOf(request)[0]).rule_id,
    }),
  );
  at.configure(preset('mender', mender));
  const model = ['--repair-model', 'mender/small'];
  t.match(await run(at, script(), '--verifier', 'false', ...model), { stderr: /repair is paused/ });
  t.equal(mender.requests.length, 0);
  t.match(await at.harness(['rules', 'resume', '--rules', STORE, ...model]), {
    code: 0,
    stdout: /resumed.\nrepair proposed r-/,
  });
  t.match(await listed(at), {
    paused: false,
    pending_notices: 0,
    rules: [{ rule: RULE.rule, status: 'candidate' }],
  });
});

/** Runs a script in which `harness` is the command, under these mounts. */
function mounted(at, mounts, commands) {
  const text = `harness() { "$0" "$MAIN" "$@"; }\n${commands}`;
  const { child, ended } = at.launch(
    'bwrap',
    ['--dev-bind', '/', '/', ...mounts, 'sh', '-c', text, process.execPath],
    {
      env: { MAIN, STORE },
    },
  );
  child.stdin.end();
  return ended;
}

await t.test('a read-only store can be listed, and a run on it is refused before it starts', async (t) => {
  const at = place(STORED);
  const [folder, model] = [join(at.workspace, STORE), script()];
  const commands = `harness rules list --rules "$STORE"
    harness run Go. ${model.flags.join(' ')} --rules "$STORE" --observe-only`;
  t.match(await mounted(at, ['--ro-bind', folder, folder], commands), {
    code: 1,
    stdout: RULE.rule,
    stderr: /^error: .*règles 中.* read-only/,
  });
  t.equal(model.requests.length, 0);
});

await t.test('a disk that fills during a run costs neither the answer nor a rule', async (t) => {
  const at = place({ ...STORED, large: 'x'.repeat(200_000) });
  at.configure(preset('mender', script()));
  const start = (verifier) =>
    `harness run Go. ${script().flags.join(' ')} --rules /mnt --repair-model mender/small --verifier '${verifier}'; echo "code $?"`;
  const commands = `cp "$STORE/rules.jsonl" /mnt
    ${start('true')}; echo "copies: [$(ls /mnt/snapshots)]"
    ${start('cat large > /mnt/filler; false')}
    harness rules list --rules /mnt`;
  const { stdout, stderr } = await mounted(at, ['--size', '65536', '--tmpfs', '/mnt'], commands);
  t.match(stdout, /^Done.\ncode 0\ncopies: \[\]\nDone.\ncode 0\n.*Round once/s);
  t.match(stderr, /not kept for replays: .*the disk is full.*evaluation failed: .mnt.* the disk is full/s);
});
