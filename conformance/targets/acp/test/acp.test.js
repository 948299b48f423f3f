import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { loadSuite, resolveRuntime, selectCases } from 'harness-spec/conformance';
import t from 'tap';
import { choose, isAllowed } from '#dist/conformance/targets/acp/permissions.js';
import { resultsOf, smallAgent } from './support.js';

function isRunning(pid) {
  try {
    process.kill(pid, 0);
    // Where nothing reaps orphans, a killed one stays as a zombie.
    return process.platform !== 'linux' || !/\) Z /.test(readFileSync(`/proc/${pid}/stat`, 'utf8'));
  } catch {
    return false;
  }
}

t.test('the runner prompts, approves, denies and cancels, and leaves no process behind', async (t) => {
  const names = ['approval/a-yes-is-for-one-call', 'cancel/during-approval', 'follow-up/after-completion'];
  const results = await resultsOf(smallAgent(), ...names.map((name) => `${name}.yaml`));
  t.strictSame(
    results.map(({ status }) => status),
    ['passed', 'passed', 'passed'],
    'each passes',
    { results },
  );

  const CHILD_FILE = join(t.testdir(), 'pid');
  await resultsOf(smallAgent({ CHILD_FILE }), 'core/plain-answer.yaml');
  t.notOk(isRunning(Number(readFileSync(CHILD_FILE, 'utf8'))), 'a child in a group of its own is killed too');
});

t.test('an agent that dies is errored, with what it printed', async (t) => {
  const command = ['{{node}}', '-e', 'console.error("no config"); process.exit(7)'];
  t.match(await resultsOf(smallAgent({}, { command }), 'core/plain-answer.yaml'), [
    { status: 'errored', reason: /exited with code 7 before it answered initialize. It printed: no config/ },
  ]);
});

t.test("a permission request names the runner's tool in each agent's own way", async (t) => {
  const tools = [
    { name: 'read', risk: 'low' },
    { name: 'read_mail', risk: 'high' },
  ];
  async function asked(call) {
    let question;
    const requestApproval = async (given) => {
      question = given;
      return { decision: 'deny' };
    };
    const allowed = await isAllowed(
      { toolCallId: 'c1', ...call },
      { tools, approver: true },
      { requestApproval },
    );
    return allowed ? 'allowed unasked' : [question.name, question.arguments];
  }
  for (const title of ['mcp__host__read_mail', 'host-read_mail', 'read_mail (host MCP Server)'])
    t.strictSame(await asked({ title, rawInput: { n: 1 } }), ['read_mail', { n: 1 }], title);
  t.strictSame(await asked({ rawInput: { server: 'host', tool: 'read_mail', arguments: { n: 1 } } }), [
    'read_mail',
    { n: 1 },
  ]);
  t.equal(await asked({ title: 'host_read' }), 'allowed unasked');
  t.strictSame(
    await asked({ title: 'read' }),
    ['read', {}],
    "the agent's own tool of that name is asked about",
  );

  const options = ['allow_always', 'allow_once'].map((kind) => ({ kind, optionId: kind }));
  t.equal(choose(options, true).outcome.optionId, 'allow_once');
  t.equal(choose(options, false).outcome.outcome, 'cancelled', 'with no way to reject, nothing is chosen');
});

t.test('a manifest that mixes the transports is explained', async (t) => {
  await t.rejects(resolveRuntime(smallAgent({}, { stdin: 'text' })), {
    message: /"stdin" has no meaning on acp/,
  });
  await t.rejects(resolveRuntime(smallAgent({ P: '{{prompt}}' })), {
    message: /gets its prompts over the protocol/,
  });
  await t.rejects(resolveRuntime(smallAgent({}, { transport: undefined })), {
    message: /set "transport: acp"/,
  });
  await t.rejects(resolveRuntime(smallAgent({}, { supported: ['hooks.call'] })), {
    message: /cannot observe hooks.call/,
  });
});

t.test(
  'an agent that takes no MCP server skips the cases with tools, except the one that ACP demands',
  async (t) => {
    const { blindSpot } = await resolveRuntime(smallAgent({}, { mcp_transports: [] }));
    const reasonFor = (id) => blindSpot(selectCases(loadSuite([`fixtures/${id}.yaml`]))[0]);
    t.strictSame(
      ['core/tool-round', 'portable/steering/during-a-call', 'core/plain-answer', 'acp/stdio-server'].map(
        reasonFor,
      ),
      ['the agent takes no MCP server', 'the agent takes no MCP server', undefined, undefined],
    );
  },
);
