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
  /** A round that the same save started and then ended prints no verdict, so it cannot be mistaken for the last. */
  const verdictOn = async (file) => (await until(new RegExp(`Changed: .*${file}`))) && until(IDLE);
  t.match(await until(IDLE), '✓ affected fixtures: 2 passed');

  edit(REQUEST_CHART, '408, 429', '408');
  t.match(
    await verdictOn('request.ts'),
    /✗ retry\/rate-limit .*\n +fixtures\/retry\/rate-limit.yaml:\d+: [\s\S]*✗ affected fixtures: 1 failed \(/,
    'only the fixture that meets the guard runs',
  );

  edit(REQUEST_CHART, '408)', '408 429)');
  t.match(await verdictOn('request.ts'), /✗ spec\/loop\/charts\/request.ts:\d+: Expected/);
  edit(REQUEST_CHART, '408 429', '408, nowhere');
  t.match(await verdictOn('request.ts'), '✗ spec/loop/charts/request.ts: nowhere is not defined');

  edit(REQUEST_CHART, '408, nowhere', '408, 430');
  await until(/Running the affected/);
  edit(REQUEST_CHART, '408, 430', '408, 429');
  t.match(await verdictOn('request.ts'), '✓ affected fixtures: 1 passed', 'a save during a run');

  write('fixtures/new.yaml', fixtureThat('finished'));
  t.match(await verdictOn('new.yaml'), /✗ fixtures\/new.yaml:6: /);
  write('fixtures/new.yaml', fixtureThat('completed'));
  t.match(await verdictOn('new.yaml'), '✓ affected fixtures: 1 passed');
  remove('fixtures/new.yaml');
  t.match(await verdictOn('new.yaml'), /✓ affected fixtures: none .*\nWaiting/);

  remove('spec/history/repeats.ts');
  t.match(await verdictOn('repeats.ts'), /✗ Cannot find module 'spec\/history\/repeats.js'/);
  write('spec/history/repeats.ts', 'export const repeatsAgain = () => false;\n');
  t.match(await verdictOn('repeats.ts'), '✓ other fixtures: 2 passed', 'code may affect any fixture');

  command.kill('SIGINT');
  t.equal((await command).exitCode, 0);
});

await t.test('the model check runs too, and Ctrl-C ends it and all else that was started', async (t) => {
  const { root, edit, write, start } = scratchClone(t);
  // With nothing to search, the check is quick and finds every state dead.
  write('spec/walks.ts', 'export const walks = [];\n');
  const { command, until } = start('watch');
  t.match(await until(IDLE), /✗ no dead state[\s\S]*✗ check: .*violations: [1-9]/);

  edit(REQUEST_CHART, '408, 429', '408');
  await until(/Running the affected/);
  command.kill('SIGINT');
  t.equal((await command).exitCode, 0);
  t.strictSame(processesIn(root), []);
});

await t.test('an installed package says that it needs a clone', async (t) => {
  const { command } = scratchClone(t, { installed: true }).start('watch');
  t.match(await command, { exitCode: 2, stderr: /Clone the Harness Spec repository/ });
});
