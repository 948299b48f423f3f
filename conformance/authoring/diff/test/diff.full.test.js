// Needs git.
import { appendFileSync, cpSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { execa } from 'execa';
import t from 'tap';

t.setTimeout(180_000);
const command = resolve('dist/conformance/cli/main.js');
const repository = t.testdir();
// In a folder of a larger repository, with no dist/ and no charts.json.
const root = join(repository, 'harness spec');
for (const part of ['spec', 'schemas', 'conformance', 'fixtures/approval', 'package.json'])
  cpSync(part, join(root, part), {
    recursive: true,
    filter: (path) => !/(^|\/)(test|node_modules)$/.test(path),
  });
const git = (...words) =>
  execa({ cwd: repository })('git', ['-c', 'user.name=test', '-c', 'user.email=test@example.com', ...words]);
await git('init');
await git('add', '.');
await git('commit', '--no-gpg-sign', '-m', 'First');
symlinkSync(resolve('node_modules'), join(root, 'node_modules'));

const diff = (...words) =>
  execa({ cwd: join(root, 'spec'), reject: false })('node', [command, 'diff', ...words]);
const replace = (file, from, to) =>
  writeFileSync(join(root, file), readFileSync(join(root, file), 'utf8').replace(from, to));

t.test('comments change nothing', async (t) => {
  appendFileSync(join(root, 'spec/loop/functions/calculations.ts'), '// A remark.\n');
  appendFileSync(join(root, 'fixtures/approval/denied-call-never-runs.yaml'), '# A remark.\n');
  t.match(await diff('--check'), { exitCode: 0, stdout: /^The spec has not changed since HEAD\.$/ });
});

t.test('an edit that was neither built nor committed is seen, and the index is left alone', async (t) => {
  replace(
    'spec/loop/charts/approval.ts',
    "equals(event.decision, 'defer')",
    "equals(event.decision, 'later')",
  );
  const { stdout, exitCode } = await diff('HEAD', '--check');
  t.equal(exitCode, 1);
  t.match(stdout, /~ approval.asking:approval.answered\[deferred\].*\n.*was .*"defer"\n.*now .*"later"/);
  t.match(stdout, /may now fail, if it declares spec\.loop\.$/);
  t.equal((await git('diff', '--cached')).stdout, '');
});

t.test('arithmetic, which no chart shows, is seen too', async (t) => {
  replace('spec/loop/functions/calculations.ts', 'BYTES_PER_TOKEN = 4', 'BYTES_PER_TOKEN = 3');
  const { changes, may_fail } = JSON.parse((await diff('--json')).stdout);
  t.match(changes.at(-1), { subject: 'file', id: 'spec/loop/functions/calculations.ts' });
  t.same(may_fail, ['core', 'spec.loop']);
});

t.test('an unknown revision, or source that does not load, is an error', async (t) => {
  t.match(await diff('no-such'), { exitCode: 2, stderr: /cannot find the revision "no-such"/ });
  appendFileSync(join(root, 'spec/loop/charts/approval.ts'), 'const = ;');
  t.match(await diff(), { exitCode: 2, stderr: /the work tree does not load.*approval\.ts:\d+/s });
});
