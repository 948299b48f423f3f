// The quick selection on two ACP agents, as published. They are installed first; after that nothing has a network but loopback.
import { execa } from 'execa';
import t from 'tap';
import { casesIn, coreCells, savedResults } from './core-cells.js';

const MAIN = 'dist/conformance/cli/main.js';
/** The two that start fastest. */
const AGENTS = ['codex-acp', 'copilot'];

const offline = (...words) => execa('.tools/offline', [process.execPath, MAIN, ...words], { reject: false });

t.setTimeout(900_000);
await execa(process.execPath, [MAIN, 'install', ...AGENTS]);

for (const name of AGENTS) {
  t.test(
    `${name} does in the quick selection what the matrix says, and each fault shows without the runner`,
    async (t) => {
      const { results } = JSON.parse(
        (await offline('run', '--runtime', name, '--quick', '--timeout', '2m', '--json')).stdout,
      );
      const saved = new Map(savedResults(name).map(({ id, status }) => [id, status]));
      t.strictSame(
        results.filter(({ id, status }) => status !== saved.get(id)),
        [],
      );

      // Only the scripts for these cases: others take long, or show a race.
      const faults = coreCells(results);
      const scripts = (await offline('reproduce', name, '--list')).stdout
        .split(/^# /m)
        .filter((listed) => casesIn(listed).some((cell) => faults.includes(cell)))
        .map((listed) => listed.split('\n')[0]);
      const { exitCode, stdout } = await offline('reproduce', name, ...scripts);
      t.equal(exitCode, 0, 'every script shows its fault', { stdout });
      t.strictSame(
        faults.filter((cell) => !casesIn(stdout).includes(cell)),
        [],
        'each fault has a script',
      );
    },
  );
}
