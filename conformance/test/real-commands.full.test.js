// Other people's command lines, as published. They are slow to start, so each gets a handful of cases, with only loopback.
import { execa } from 'execa';
import t from 'tap';
import { capabilities, requirements } from '#dist/spec/catalogue.js';
import { casesIn, coreCells, savedResults } from './core-cells.js';

const MAIN = 'dist/conformance/cli/main.js';

const KNOWN = {
  codex: {
    verdicts: {
      'core/instruction-and-tools-are-sent': 'passed',
      'core/totals-are-true': 'passed',
      'core/cut-inside-a-string': 'passed',
      'core/refusal-is-not-hidden': 'failed',
      'cancel/during-a-tool': 'passed',
      'follow-up/after-completion': 'passed',
    },
    script: 'refusal',
  },
  opencode: {
    verdicts: {
      'core/instruction-and-tools-are-sent': 'passed',
      'core/totals-are-true': 'skipped',
      'core/cut-inside-a-string': 'passed',
      'core/id-twice-in-one-response': 'failed',
      'follow-up/after-completion': 'passed',
    },
    script: 'swapped-result',
  },
};

const conformance = (...words) => execa(process.execPath, [MAIN, ...words]);
const offline = (...words) => execa('.tools/offline', [process.execPath, MAIN, ...words], { reject: false });

t.setTimeout(900_000);
await conformance('install', ...Object.keys(KNOWN));
const adapters = JSON.parse((await conformance('adapters', '--json')).stdout);

for (const [name, { verdicts, script }] of Object.entries(KNOWN)) {
  t.test(`${name} passes what it does right, and a fault shows without the adapter`, async (t) => {
    const files = Object.keys(verdicts).map((id) => `fixtures/${id}.yaml`);
    const options = ['--runtime', name, '--wire', 'openai-responses', '--timeout', '2m', '--json'];
    const { runtime, results } = JSON.parse((await offline('run', ...files, ...options)).stdout);
    t.strictSame(
      [runtime.version],
      Object.values(adapters.find((adapter) => adapter.name === name).packages),
    );
    t.strictSame(Object.fromEntries(results.map(({ id, status }) => [id, status])), verdicts);
    const named = [...runtime.supported, ...Object.keys(runtime.unsupported)];
    t.strictSame(
      named.filter((id) => !capabilities.has(id) && !requirements.has(id)),
      [],
      'it names only capabilities and requirements of the spec',
    );

    const failed = results.find(({ status }) => status === 'failed');
    t.match(await offline('reproduce', name, script), {
      exitCode: 0,
      stdout: `Reproduced ${failed.id} on openai-responses`,
    });
    const listed = casesIn((await offline('reproduce', name, '--list')).stdout);
    t.strictSame(
      coreCells(savedResults(name)).filter((cell) => !listed.includes(cell)),
      [],
      'each core cell of the published matrix has a script',
    );
  });
}

t.test('the adapter for Codex type-checks', async (t) => {
  const check = await execa('tsx', ['.tools/check-adapters.ts', 'codex'], {
    preferLocal: true,
    reject: false,
  });
  t.equal(check.stdout, 'codex: ok');
});
