// Other people's shells, as published. They are installed first; after that nothing has a network but loopback.
import { execa } from 'execa';
import t from 'tap';
import { shell } from '#dist/spec/shell/requirements.js';

const MAIN = 'dist/conformance/cli/main.js';
const CAPABILITY_COUNTS = { bashkit: 10, 'just-bash': 12 };

t.setTimeout(600_000);
await execa(process.execPath, [MAIN, 'install', ...Object.keys(CAPABILITY_COUNTS)]);

t.jobs = 2;
for (const [name, count] of Object.entries(CAPABILITY_COUNTS)) {
  t.test(`${name} passes all that it declares, and declines the rest with a reason`, async (t) => {
    const words = [process.execPath, MAIN, 'run', '--runtime', name, '--timeout', '60s', '--json'];
    const { runtime, results } = JSON.parse((await execa('.tools/offline', words, { reject: false })).stdout);
    t.strictSame(
      results.filter(({ status }) => status === 'failed' || status === 'errored'),
      [],
    );
    const passed = new Set(
      results.flatMap(({ status, capability }) => (status === 'passed' ? capability : [])),
    );
    t.equal(passed.size, count);
    t.strictSame(
      [...passed, ...Object.keys(runtime.unsupported)].sort(),
      Object.keys(shell.capabilities).sort(),
    );
  });
}

t.test('the adapters type-check against the packages that they pin', async (t) => {
  const words = ['.tools/check-adapters.ts', ...Object.keys(CAPABILITY_COUNTS)];
  const { stdout } = await execa('tsx', words, { preferLocal: true, reject: false });
  t.equal(stdout, 'bashkit: ok\njust-bash: ok');
});
