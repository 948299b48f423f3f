// Needs Linux, for /proc.
import { readdirSync, readFileSync } from 'node:fs';
import t from 'tap';
import { REQUEST_CHART, scratchClone } from './scratch-clone.js';

t.setTimeout(600_000);
const IDLE = /Waiting for a save/;
const fixtureThat = (stop) =>
  `id: mine/new\ntitle: It ends\ncapability: core\nrequirements: [LOOP-1]\nmodel: [{ say: Done. }]\nthen: { stop: ${stop} }\n`;

/** The command lines that name a file under the folder. */
const processesIn = (folder) =>
  readdirSync('/proc').flatMap((pid) => {
    try {
      return [readFileSync(`/proc/${pid}/cmdline`, 'utf8')].filter((line) => line.includes(folder));
    } catch {
      return [];
    }
  });

await t.test('each kind of save gets its verdict', async (t) => {
  const { edit, write, remove, start } = scratchClone(t);
  const { command, until } = start('watch', '--no-check');
  /** One save may start two rounds, so this waits for the verdict itself and not for the next round. */
  async function prints(verdict, what = verdict.source) {
    await until(verdict);
    await until(IDLE);
    t.pass(what);
  }
  await prints(/✓ affected fixtures: 2 passed/);

  edit(REQUEST_CHART, '408, 429', '408');
  await until(/✗ retry\/rate-limit .*\n +fixtures\/retry\/rate-limit.yaml:\d+: /);
  await prints(/✗ affected fixtures: 1 failed \(/, 'only the fixture that meets the guard runs');

  edit(REQUEST_CHART, '408)', '408 429)');
  await prints(/✗ spec\/loop\/charts\/request.ts:\d+: Expected/);
  edit(REQUEST_CHART, '408 429', '408, nowhere');
  await prints(/✗ spec\/loop\/charts\/request.ts: nowhere is not defined/);

  edit(REQUEST_CHART, '408, nowhere', '408, 430');
  await until(/Running the affected/);
  edit(REQUEST_CHART, '408, 430', '408, 429');
  await prints(/✓ affected fixtures: 1 passed/, 'a save during a run');

  write('fixtures/new.yaml', fixtureThat('finished'));
  await prints(/✗ fixtures\/new.yaml:6: /);
  write('fixtures/new.yaml', fixtureThat('completed'));
  await prints(/✓ affected fixtures: 1 passed/);
  remove('fixtures/new.yaml');
  await prints(/✓ affected fixtures: none/);

  remove('spec/history/repeats.ts');
  await prints(/✗ Cannot find module 'spec\/history\/repeats.js'/);
  write('spec/history/repeats.ts', readFileSync('spec/history/repeats.ts'));
  await prints(/✓ other fixtures: \d passed/, 'code may affect any fixture');

  command.kill('SIGINT');
  t.equal((await command).exitCode, 0);
});

await t.test('the model check runs too, and Ctrl-C ends it and all else that was started', async (t) => {
  const { root, edit, write, start } = scratchClone(t);
  // With nothing to search, the check is quick and finds every state dead.
  write('spec/environments.ts', 'export const environments = [];\n');
  const { command, until } = start('watch');
  t.match(await until(IDLE), /✗ no dead state[\s\S]*✗ check: .*violations: [1-9]/);

  edit(REQUEST_CHART, '408, 429', '408');
  await until(/Running the affected/);
  command.kill('SIGINT');
  t.equal((await command).exitCode, 0);
  while (processesIn(root).length > 0) await new Promise((later) => setTimeout(later, 100));
  t.pass('nothing is left running');
});

await t.test('an installed package says that it needs a clone', async (t) => {
  const { command } = scratchClone(t, { installed: true }).start('watch');
  t.match(await command, { exitCode: 2, stderr: /Clone the Harness Spec repository/ });
});
