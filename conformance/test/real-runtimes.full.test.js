// Other people's libraries, as published. They are installed first; after that nothing has a network but loopback.
import { execa } from 'execa';
import { loadSuite } from 'harness-spec/conformance';
import t from 'tap';
import { capabilities } from '#dist/spec/catalogue.js';
import { casesIn, coreCells, savedResults } from './core-cells.js';

const [R, M, C] = ['openai-responses', 'anthropic-messages', 'openai-chat'];
const MAIN = 'dist/conformance/cli/main.js';
/** Some runtimes wait these out, which would double the time. */
const isWaiting = ({ id, tags = [] }) => tags.includes('slow') || id === 'cancel/during-back-off';

const KNOWN = {
  'ai-sdk': {
    wires: [R, M, C],
    passes: [
      'core/cut-inside-a-string',
      'approval/one-of-two-denied',
      'usage/is-reported',
      'budget/turn-ceiling',
    ],
    fails: { 'cancel/during-approval': [R, M, C], 'core/early-end-in-text': [R, M, C] },
  },
  'anthropic-runner': {
    wires: [M],
    passes: [
      'core/cut-inside-a-string',
      'core/early-end-in-text',
      'wire/paused-turn-goes-on',
      'budget/turn-ceiling',
    ],
    fails: { 'core/blank-text-beside-a-call': [M], 'follow-up/after-a-cut-call': [M] },
  },
  'openai-agents': {
    wires: [R, C],
    passes: ['cancel/during-approval', 'approval/deferred-then-denied', 'core/id-twice-in-one-response'],
    fails: { 'usage/none-is-not-zero': [R, C] },
  },
  langchain: {
    wires: [R, M, C],
    passes: ['cancel/during-approval', 'approval/one-of-two-denied', 'budget/turn-ceiling'],
    fails: { 'core/cut-inside-a-string': [R, M, C], 'core/broken-arguments-never-run': [R, M, C] },
  },
  pi: {
    wires: [R, M, C],
    passes: ['core/reset-in-a-call', 'core/half-a-character-in-output', 'approval/one-of-two-denied'],
    fails: {
      'cancel/during-approval': [R, M, C],
      'core/early-end-in-a-call': [R, C],
      'usage/none-is-not-zero': [R, M, C],
    },
  },
};
const ALL_PASS = ['core/tool-round', 'cancel/during-text', 'follow-up/after-completion', 'retry/gives-up'];

const conformance = (...words) => execa(process.execPath, [MAIN, ...words]);
const offline = (...words) => execa('.tools/offline', [process.execPath, MAIN, ...words], { reject: false });

t.setTimeout(1_800_000);
await conformance('install', ...Object.keys(KNOWN));
const adapters = JSON.parse((await conformance('adapters', '--json')).stdout);
const files = loadSuite([])
  .filter(({ value }) => !isWaiting(value))
  .map(({ file }) => file);

t.test('the offline script leaves a command nothing but loopback', async (t) => {
  const script = 'Object.keys(os.networkInterfaces()).join()';
  t.equal((await execa('.tools/offline', [process.execPath, '-p', script])).stdout, 'lo');
});

t.jobs = 2;
for (const [name, { wires, passes, fails }] of Object.entries(KNOWN)) {
  t.test(`${name} passes what it does right, and each core fault shows without the adapter`, async (t) => {
    const { runtime, results } = JSON.parse(
      (await offline('run', ...files, '--runtime', name, '--json')).stdout,
    );
    const having = (status) => results.filter((result) => result.status === status);
    const wiresOf = (status, id) => having(status).flatMap((result) => (result.id === id ? result.wire : []));
    const pinned = Object.values(adapters.find((adapter) => adapter.name === name).packages);
    t.ok(pinned.includes(runtime.version), 'it reports a pinned version');
    t.strictSame(having('errored'), [], 'no case is errored');
    for (const id of [...ALL_PASS, ...passes]) t.strictSame(wiresOf('passed', id), wires, `${id} passes`);
    for (const [id, failing] of Object.entries(fails))
      t.strictSame(wiresOf('failed', id), failing, `${id} fails`);
    const named = [...runtime.supported, ...Object.keys(runtime.unsupported)];
    t.strictSame(
      named.filter((id) => !capabilities.has(id)),
      [],
      'it names only capabilities of the spec',
    );

    const { exitCode, stdout } = await offline('reproduce', name);
    t.equal(exitCode, 0, 'every script shows its fault', { stdout });
    // A fault may be real, though its case needs a capability that the runtime declines.
    const skipped = having('skipped').map(({ id, wire }) => `${id} on ${wire}`);
    t.strictSame(
      casesIn(stdout).filter((cell) => !skipped.includes(cell)),
      coreCells(results),
      'the scripts show each core failure of this run, and no other',
    );
    t.strictSame(
      coreCells(savedResults(name)).filter((cell) => !casesIn(stdout).includes(cell)),
      [],
      'each core cell of the published matrix has a script',
    );
  });
}

t.test('the adapters type-check against the packages that they pin', async (t) => {
  const check = await execa('tsx', ['.tools/check-adapters.ts', ...Object.keys(KNOWN)], {
    preferLocal: true,
    reject: false,
  });
  t.strictSame(
    check.stdout.split('\n').sort(),
    Object.keys(KNOWN)
      .map((name) => `${name}: ok`)
      .sort(),
  );
});
