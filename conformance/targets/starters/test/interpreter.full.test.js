// The Python interpreter, as `init` writes it, against the published vectors. Needs python3.
import { readFileSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { execa } from 'execa';
import t from 'tap';
import { conformance, folderWith } from '../../../test/support.js';

t.setTimeout(300_000);

const cwd = folderWith();
await conformance(['init', '--language', 'python-charts', '.'], { cwd });
// -S leaves out every installed package.
const runVectors = (...files) =>
  execa('python3', ['-B', '-S', 'run_vectors.py', ...files], { cwd, reject: false });

t.test("it passes the loop chapter's vectors, and those of the other chapters", async (t) => {
  const passed = { exitCode: 0, stdout: /^\d{3,} passed, 0 failed$/ };
  t.match(await runVectors(), passed);
  t.match(
    await runVectors(resolve('docs/spec/vectors/packs.json'), resolve('docs/spec/vectors/rule-repair.json')),
    passed,
  );
});

t.test('a file that holds no step vectors is named', async (t) => {
  t.match(await runVectors('charts.json'), { exitCode: 1, stderr: /^charts.json: it has no "vectors"/ });
});

for (const [damage, name, from, to] of [
  ["a chart's operator", 'charts.json', '"atLeast"', '"exceeds"'],
  ["a chart's target", 'charts.json', '"target": "screening"', '"target": "running"'],
  ["a chart's constant", 'charts.json', '"outcome": "skipped"', '"outcome": "ran"'],
  ['the order of the queue', 'interpreter.py', 'queue.popleft()', 'queue.pop()'],
  ['the states that are entered', 'interpreter.py', 'len(kept) + 1', 'len(kept) + 2'],
  ['the removal of descendants', 'interpreter.py', 'del system[descendant]', 'pass'],
  ['a function', 'functions.py', 'window * 0.8', 'window * 0.9'],
])
  t.test(`the vectors notice damage to ${damage}`, async (t) => {
    const whole = readFileSync(join(cwd, name), 'utf8');
    writeFileSync(join(cwd, name), whole.replaceAll(from, to));
    t.match(await runVectors(), { exitCode: 1, stdout: /^FAILED .* should be /m });
    writeFileSync(join(cwd, name), whole);
  });
