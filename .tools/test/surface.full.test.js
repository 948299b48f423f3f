import { cpSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { execa } from 'execa';
import t from 'tap';

const surface = (...args) =>
  execa(process.execPath, ['--import', 'tsx', '.tools/surface/main.ts', ...args], { reject: false });

t.setTimeout(600_000);
t.test('the public surface is as recorded', { timeout: 240_000 }, async (t) => {
  const { exitCode, stderr } = await surface('--check');
  t.same({ exitCode, stderr }, { exitCode: 0, stderr: '' });
});

t.test('the command records an addition, and refuses to drop anything', { timeout: 240_000 }, async (t) => {
  const recorded = t.testdir();
  cpSync('.tools/surface/recorded', recorded, { recursive: true });
  const file = join(recorded, 'ids.yaml');
  const whole = readFileSync(file, 'utf8');
  writeFileSync(file, whole.replace(/^LOOP-1:.*\n/m, ''));
  t.match(await surface('ids', '--recorded', recorded, '--check'), {
    exitCode: 1,
    stderr: 'npm run surface',
  });
  await surface('ids', '--recorded', recorded);
  t.match(readFileSync(file, 'utf8'), /^LOOP-1:/m);

  writeFileSync(file, `${whole}LOOP-0: [MUST]\n`);
  t.match(await surface('ids', '--recorded', recorded), { exitCode: 1, stderr: 'LOOP-0 is gone' });
  t.match(readFileSync(file, 'utf8'), 'LOOP-0');
});
