// Runs the action's shell steps as GitHub's runner would. It needs bash and actionlint.
import { spawnSync } from 'node:child_process';
import { existsSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import t from 'tap';
import { parse } from 'yaml';

const root = join(import.meta.dirname, '../..');
const actionText = readFileSync(join(root, 'action.yml'), 'utf8');
const action = parse(actionText);
const example = readFileSync(join(root, 'docs/ci/conformance.yml'), 'utf8');

function runAction(cwd, inputs) {
  const files = { GITHUB_OUTPUT: join(cwd, 'output'), GITHUB_STEP_SUMMARY: join(cwd, 'summary') };
  for (const file of Object.values(files)) writeFileSync(file, '');
  const filled = (expression) => {
    const [, name] = /^\$\{\{ inputs\.([\w-]+) \}\}$/.exec(expression);
    return inputs[name] ?? action.inputs[name].default ?? '';
  };
  let last;
  for (const step of action.runs.steps) {
    const own = Object.entries(step.env ?? {}).map(([name, expression]) => [name, filled(expression)]);
    const env = { PATH: process.env.PATH, GITHUB_ACTION_PATH: root, ...files, ...Object.fromEntries(own) };
    last = spawnSync(step.shell, ['--noprofile', '--norc', '-eo', 'pipefail', '-c', step.run], {
      cwd,
      env,
      encoding: 'utf8',
    });
    if (last.status !== 0) break;
  }
  const [output, summary] = Object.values(files).map((file) => readFileSync(file, 'utf8'));
  return { status: last.status, stdout: last.stdout, stderr: last.stderr, output, summary };
}

t.test("actionlint accepts the example, and checks it against the action's inputs", async (t) => {
  const cwd = t.testdir({
    '.git': {},
    '.github': { workflows: {} },
    node_modules: { 'harness-spec': { 'action.yml': actionText } },
  });
  const lint = (workflow) => {
    writeFileSync(join(cwd, '.github/workflows/conformance.yml'), workflow);
    return spawnSync('actionlint', [], { cwd, encoding: 'utf8' });
  };
  const { error, status, stdout } = lint(example);
  t.error(error, 'actionlint is on PATH');
  t.equal(status, 0, stdout);
  t.match(
    lint(example.replace('spec-version:', 'spec-verison:')).stdout,
    'input "spec-verison" is not defined',
  );
});

t.test('an input is never part of a script', async (t) => {
  for (const step of action.runs.steps) t.notMatch(step.run, /\$\{\{/);
  const cwd = t.testdir();
  const filter = '"; touch made; $(touch made)';
  t.match(runAction(cwd, { filter }), { status: 2, stderr: `no fixture matches "${filter}"` });
  t.notOk(existsSync(join(cwd, 'made')));
});

t.test(
  'shards run and merge; failures fail the step, with reports, until a baseline lists them',
  async (t) => {
    const cwd = t.testdir();
    const inputs = {
      runtime: `node "${join(import.meta.dirname, 'flawed-runtime.js')}"`,
      paths: `${join(root, 'fixtures/approval/denied-call-never-runs.yaml')}\n`,
      wire: 'openai-chat\nanthropic-messages\n',
      require: 'approval.ask\ncore',
      'spec-version': '1.0',
    };
    const first = runAction(cwd, { ...inputs, shard: '1/2', out: 'the shards/1' });
    t.match(first, { status: 1, output: 'exit-code=1\nreport=the shards/1/report.json\n', summary: /^$/ });
    t.notMatch(first.stdout, /^::/m, 'a shard leaves the annotations to the merge');
    t.match(runAction(cwd, { merge: 'the shards' }), { status: 2, stderr: 'missing shards: 2/2' });
    runAction(cwd, { ...inputs, shard: '2/2', out: 'the shards/2' });
    t.match(runAction(cwd, { merge: 'the shards' }), {
      status: 1,
      stdout: /^::error title=/m,
      summary: /❌.*0 passed, 2 failed/s,
    });
    t.same(readdirSync(join(cwd, 'conformance-report')).sort(), [
      'badge.svg',
      'junit.xml',
      'report.html',
      'report.json',
      'report.md',
      'report.tap',
    ]);

    const main = join(root, 'dist/conformance/cli/main.js');
    spawnSync('node', [main, 'report', 'the shards', '--baseline', 'known.yaml', '--update-baseline'], {
      cwd,
    });
    t.match(runAction(cwd, { ...inputs, baseline: 'known.yaml' }), {
      status: 0,
      summary: /✅.*0 new, 2 known/s,
    });
  },
);
