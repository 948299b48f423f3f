import { readFileSync } from 'node:fs';
import t from 'tap';
import { conformance, folderWith } from '../../test/support.js';

const cwd = folderWith({ 'adapter.py': '"""An adapter."""\nimport "sys" "os"', 'b.yaml': 'version: 1\n' });

await t.test('a command without its quotes is not blamed on the script', async (t) => {
  const { exitCode, stderr } = await conformance(['run', '--runtime', 'python3', 'adapter.py'], { cwd });
  t.equal(exitCode, 2);
  t.match(stderr, 'put that in quotes: --runtime "python3 adapter.py"');
});

await t.test(
  'an update says whose capabilities it adds, and plain text under another name is pointed out',
  async (t) => {
    const words = 'run --filter core/cut-but-parsable --baseline b.yaml --update-baseline --out r.html';
    const { stderr } = await conformance(words.split(' '), { cwd });
    t.match(stderr, /It now requires \d+ more of the capabilities of reference/);
    t.match(stderr, 'r.html will hold plain text');
    t.match(readFileSync(`${cwd}/r.html`, 'utf8'), '4 passed');
  },
);

await t.test('a finding given to --filter leads to its fixtures', async (t) => {
  for (const code of ['repeated-call-id', 'breaks-loop-7']) {
    const { exitCode, stderr } = await conformance(['run', '--filter', code], { cwd });
    t.equal(exitCode, 2);
    t.match(stderr, `"${code}" is a finding`);
    t.match(stderr, `conformance explain ${code}`);
  }
});
