// Other people's libraries, as published. They are installed first; after that nothing has a network but loopback.
// Each plays a selection here. The whole runs belong to `npm run reports`.
import { execa } from 'execa';
import t from 'tap';
import { capabilities, requirements } from '#dist/spec/catalogue.js';
import { casesIn, faultCells, savedResults } from './core-cells.js';

const MAIN = 'dist/conformance/cli/main.js';
/** Where `.ci/run` puts it. */
const NODE_24 = '/opt/harness-spec-node24/bin/node';

const EVERYWHERE = ['core/tool-round', 'follow-up/after-completion', 'cancel/during-approval'];
const HOOKS = 'portable/hooks/blocked-call';
const OUTPUT = 'portable/structured-output/valid-answer';
const MCP = 'portable/mcp-calls/error-result';
const FILES = 'portable/files/edit-changes-its-line';
const COMMANDS = 'portable/commands/runs-once-in-the-workspace';
const STEERING = 'portable/steering/during-a-call';
const COMPACTION = 'portable/compaction/earlier-call-survives';

/** A case for each feature that the adapter wires up, and one of its scripts. */
const LIBRARIES = {
  'ai-sdk': { passes: [OUTPUT, MCP], script: 'allowed-after-cancel' },
  'ai-sdk-7': { passes: [OUTPUT, MCP, HOOKS, STEERING], script: 'blank-text', node: NODE_24 },
  'anthropic-runner': { passes: [OUTPUT, FILES, COMMANDS], script: 'follow-up' },
  'openai-agents': {
    passes: [OUTPUT, MCP, HOOKS, FILES, COMMANDS, 'portable/delegation/child-uses-a-tool'],
    script: 'cut-text',
  },
  langchain: { passes: [OUTPUT, MCP, HOOKS, COMPACTION], script: 'cut-call' },
  pi: { passes: [HOOKS, FILES, COMMANDS, STEERING, COMPACTION], script: 'refusal' },
  'pi-current': { passes: [HOOKS, MCP, FILES], script: 'refusal', node: NODE_24 },
};
const NAMES = Object.keys(LIBRARIES);

const conformance = (...words) => execa(process.execPath, [MAIN, ...words]);

t.setTimeout(1_800_000);
await conformance('install', ...NAMES);
const adapters = JSON.parse((await conformance('adapters', '--json')).stdout);

t.test('the offline script leaves a command nothing but loopback', async (t) => {
  const script = 'Object.keys(os.networkInterfaces()).join()';
  t.equal((await execa('.tools/offline', [process.execPath, '-p', script])).stdout, 'lo');
});

t.jobs = 2;
for (const [name, { passes, script, node = process.execPath }] of Object.entries(LIBRARIES)) {
  const offline = (...words) => execa('.tools/offline', [node, MAIN, ...words], { reject: false });

  t.test(
    `${name} does in a selection what the matrix says, and each published fault has a script`,
    async (t) => {
      const filter = `{${[...EVERYWHERE, ...passes].join()}}`;
      const run = await offline('run', '--runtime', name, '--filter', filter, '--timeout', '2m', '--json');
      const { runtime, results } = JSON.parse(run.stdout);
      const pinned = Object.values(adapters.find((adapter) => adapter.name === name).packages);
      t.ok(pinned.includes(runtime.version), 'it reports a pinned version');
      const saved = new Map(savedResults(name).map(({ id, wire, status }) => [`${id} on ${wire}`, status]));
      const differs = ({ id, wire, status }) => status !== (saved.get(`${id} on ${wire}`) ?? 'skipped');
      t.strictSame(results.filter(differs), []);
      const passed = new Set(results.filter(({ status }) => status === 'passed').map(({ id }) => id));
      t.strictSame(
        passes.filter((id) => !passed.has(id)),
        [],
        'each feature is reached',
      );

      const named = [...runtime.supported, ...Object.keys(runtime.unsupported)].map((id) => id.split('@')[0]);
      t.strictSame(
        named.filter((id) => !capabilities.has(id) && !requirements.has(id)),
        [],
        'it names only what the spec has',
      );

      const listed = casesIn((await offline('reproduce', name, '--list')).stdout);
      t.strictSame(
        faultCells(savedResults(name)).filter((cell) => !listed.includes(cell)),
        [],
        'each core or portable cell that is red has a script',
      );
      const { exitCode, stdout } = await offline('reproduce', name, script);
      t.equal(exitCode, 0, `the script ${script} shows its fault`, { stdout });
    },
  );
}

t.test('the adapters type-check against the packages that they pin', async (t) => {
  const check = await execa('tsx', ['.tools/check-adapters.ts', ...NAMES], {
    preferLocal: true,
    reject: false,
  });
  t.strictSame(check.stdout.split('\n').sort(), NAMES.map((name) => `${name}: ok`).sort());
});
