import { fileURLToPath } from 'node:url';
import { loadSuite, resolveRuntime, runSuite, selectCases } from 'harness-spec/conformance';
import t from 'tap';
import { acp } from '#dist/spec/acp/requirements.js';
import { resultsOf, smallAgent } from './support.js';

const FAULTS = {
  'ACP-1': ['fails-on-cancel', 'cancel-during-a-tool'],
  'ACP-2': ['ignores-servers', 'stdio-server'],
  'ACP-3': ['always-succeeds', 'token-limit'],
  'ACP-4': ['uses-client-files', 'edit-without-client-files'],
  'ACP-5': ['logs-to-stdout', 'only-messages-on-stdout'],
  'ACP-6': ['replays-nothing', 'load-replays'],
  'ACP-7': ['completes-failed-calls', 'failed-call-is-not-completed'],
  'ACP-8': ['talks-after-cancel', 'cancel-during-text'],
  'ACP-9': ['shares-servers', 'servers-stay-in-their-session'],
};

const notPassed = (results) => results.filter(({ status }) => status !== 'passed');

t.setTimeout(900_000);

t.test('a small agent that keeps the rules passes every case of them', async (t) => {
  t.strictSame(notPassed(await resultsOf(smallAgent(), 'acp')), []);
});

t.test('each rule fails an agent that breaks it', async (t) => {
  t.strictSame(
    Object.keys(FAULTS),
    acp.requirements.map(({ id }) => id),
  );
  for (const [id, [FAULT, name]] of Object.entries(FAULTS)) {
    const [{ failures }] = await resultsOf(smallAgent({ FAULT }), `acp/${name}.yaml`);
    t.ok(
      failures.some(({ requirement }) => requirement === id),
      `${id}: ${FAULT}`,
      { failures },
    );
  }
});

t.test(
  '[acp.rules] [portable.mcp] [portable.compaction] [portable.sessions] [portable.files] [portable.commands] [portable.delegation] [portable.images] `harness acp` passes the rules and the quick selection',
  async (t) => {
    const launch = await resolveRuntime(fileURLToPath(new URL('reference.yaml', import.meta.url)));
    const [suite, wire] = [loadSuite(), ['anthropic-messages']];
    const cases = [
      ...selectCases(suite, { wire, quick: true }),
      ...selectCases(suite, { wire, filter: ['acp.rules', 'portable/images/in-a-*'] }),
    ];
    const distinct = new Map(cases.map((played) => [played.fixture, played]));
    const { results, runtime } = await runSuite([...distinct.values()], { launch });
    const isDeclined = ({ reason = '' }) => reason.split(':')[0] in runtime.unsupported;
    t.strictSame(
      notPassed(results).filter((result) => !isDeclined(result)),
      [],
    );
  },
);
