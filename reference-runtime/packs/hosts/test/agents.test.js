import { InMemoryTransport } from '@modelcontextprotocol/sdk/inMemory.js';
import t from 'tap';
import { mcpServer } from '#dist/reference-runtime/packs/hosts/mcp.js';
import { packExtension } from '#dist/reference-runtime/surfaces/extensions/packs.js';
import { answer, call, callPart, MAIN, place, prompted, resultsOf, script } from '../../../test/harness.js';
import { github, gold, issue, node } from '../../test/support.js';
import { AS_USED, COMMENT, issuesPack, mcpClient } from './support.js';

const TOOL = 'github-issues_comment';

async function runWith(store, replies, flags, approver) {
  const { baseUrl, requests } = script(...replies);
  const settings = { baseUrl, model: 'scripted', session: false, pack: ['github-issues'], ...flags };
  const host = { approver, extensions: [packExtension.contribute] };
  const { events } = await prompted(place().enter({ HCP_HOME: store.home }), settings, host);
  return { events, requests, results: resultsOf(requests.at(-1)) };
}

async function hostOf(t, store, elicit, operator = {}) {
  const [near, far] = InMemoryTransport.createLinkedPair();
  await (await mcpServer(store, [], operator)).connect(far);
  return mcpClient(t, near, elicit);
}

t.test(
  '[hcp.skill] [hcp.availability] an agent is told of available packs, and reads a skill on request',
  async (t) => {
    const { store, id } = await issuesPack(t);
    await store.install(gold('control'));
    await store.revoke(id, ['write']);
    await store.poll({ pack: id, trigger: 'assigned' });
    const [{ id: event }] = await store.inbox();
    const replies = [
      call('skill', { name: `pack-${id}` }),
      call('pack_inbox_list', {}),
      call('pack_inbox_acknowledge', { ids: [event] }),
    ];
    const { events, requests, results } = await runWith(store, replies, { pack: [id, 'syncthing'] });
    const [first, body] = [JSON.stringify(requests[0]), await store.skill(id)];
    t.match(first, (await store.status(id)).description);
    for (const absent of [JSON.stringify(body).slice(1, -1), 'yncthing', `"${TOOL}"`])
      t.notOk(first.includes(absent));
    t.equal(results[0], body);
    t.has(JSON.parse(results[1]), { total: 1, events: [{ id: event }] });
    t.same(await store.inbox(), []);
    t.match(events.find(({ kind }) => kind === 'started').withheld, [
      { tool: TOOL, reason: 'no write grant' },
      { tool: 'syncthing', reason: 'hcp grant syncthing' },
    ]);
    await t.rejects(runWith(store, [], { pack: ['absent'] }), /no pack "absent" is installed/);
  },
);

t.test('[hcp.confirm] `harness tools` lists a command that asks as high risk', async (t) => {
  const { store, id } = await issuesPack(t, (surface, policy) => {
    surface.commands.note = surface.commands.comment;
    surface.commands.drop = { ...surface.commands.comment, description: 'Drop it' };
    policy.commands.note = { access: 'write', land: 'private', confirm: false };
    policy.commands.drop = { ...policy.commands.note, destructive: true };
  });
  const { workspace } = place();
  const options = { cwd: workspace, env: { HCP_HOME: store.home } };
  const { tools } = JSON.parse(
    (await node([MAIN, 'tools', '--pack', id, '--json'], options)).stdout,
  ).catalogue;
  const listed = (command) => tools.find(({ name }) => name === `${id}_${command}`);
  t.same(
    ['list', 'note', 'comment', 'drop'].map((command) => listed(command).risk),
    ['low', 'medium', 'high', 'high'],
  );
  t.match(listed('drop').description, /^Drop it\. It is destructive\./);
});

t.test(
  '[hcp.confirm] a person is asked once for each call, about the arguments as they will be used',
  async (t) => {
    const { store, posts, executions } = await issuesPack(t);
    const asked = [];
    const approver = async ({ preview }) => ({
      decision: asked.push(JSON.parse(await preview())) === 1 ? 'allow' : 'deny',
    });
    const replies = [call(TOOL, COMMENT), call(TOOL, COMMENT)];
    const { results } = await runWith(store, replies, {}, approver);
    t.same(asked, [AS_USED, AS_USED]);
    t.match(results, [/Looks good/, /^not-confirmed/]);
    t.equal(posts().length, 1);
    t.has(await executions(), [{ confirmed: true, invoker: 'agent' }, { outcome: 'not-confirmed' }]);
  },
);

t.test("[hcp.invokers] an agent's big integer reaches the person and the API whole", async (t) => {
  const { store, posts } = await issuesPack(t);
  const written = '{"owner":"a","repo":"b","number":1234567890123456789,"body":"x"}';
  const approver = async ({ preview, arguments_json }) => ({
    decision:
      arguments_json === written && (await preview()).includes('1234567890123456789') ? 'allow' : 'deny',
  });
  await runWith(store, [answer([{ ...callPart(TOOL), arguments: written }])], {}, approver);
  t.match(posts(), [{ url: '/1234567890123456789/' }]);
});

t.test('[hcp.confirm] neither an agent nor the approval ceiling confirms a call', async (t) => {
  const { store, posts } = await issuesPack(t);
  const replies = [call(TOOL, { ...COMMENT, confirm: true }), call(TOOL, COMMENT)];
  const { results } = await runWith(store, replies, { approveUpTo: 'high' });
  t.match(results, [/confirm/, /^no-confirmer/]);
  const allow = () => ({ decision: 'allow' });
  await runWith(store, [call(TOOL, COMMENT)], { approveUpTo: 'high', approve: 'caller' }, allow);
  t.same(posts(), []);

  const { events } = await runWith(store, [call(TOOL, COMMENT)], { approve: 'caller' }, allow);
  t.equal(events.filter(({ kind }) => kind === 'approval-required').length, 1);
  t.equal(posts().length, 1, 'a calling program can');
});

t.test("[hcp.audit] a calling program's denial has its record in the pack's log", async (t) => {
  const { store, posts, executions } = await issuesPack(t);
  await runWith(store, [call(TOOL, COMMENT)], { approve: 'caller' }, () => ({ decision: 'deny' }));
  t.has(await executions(), { length: 1, 0: { outcome: 'not-confirmed', confirmed: false, input: AS_USED } });
  t.same(posts(), []);
});

t.test('a result too large for an MCP client is cut, and says so', async (t) => {
  const quotes = (_request, response) => void response.end('"'.repeat(4_000_000));
  const { store, id } = await github(t, quotes, ({ commands }) =>
    Object.assign(commands.comments, { output: 'text', max_output_bytes: 4_194_304 }),
  );
  const result = await (await hostOf(t, store)).callTool({ name: `${id}_comments`, arguments: issue });
  t.ok(JSON.stringify(result).length < 10 * 2 ** 20);
  t.match(result.content[0].text.slice(-60), '[cut: only the start of 4000000 bytes');
});

t.test('[hcp.skill] [hcp.sense] an MCP host gets the commands, skills and inbox', async (t) => {
  const { store, id } = await issuesPack(t);
  await store.install(gold('control'));
  await store.poll({ pack: id, trigger: 'assigned' });
  const client = await hostOf(t, store);
  const output = async (name, input) =>
    (await client.callTool({ name, arguments: input })).structuredContent.output;
  t.match(client.getInstructions(), `- ${id}: Read and answer`);
  t.same(
    (await client.listTools()).tools.map(({ name }) => name),
    [`${id}_list`, `${id}_comments`, TOOL, 'pack_inbox_list', 'pack_inbox_acknowledge', 'pack_skill_read'],
  );
  t.equal(await output('pack_skill_read', { pack: id }), await store.skill(id));
  const [event] = (await output('pack_inbox_list')).events;

  const shared = await hostOf(t, store, undefined, { audience: 'shared' });
  t.has(await shared.callTool({ name: 'pack_inbox_list' }), { structuredContent: { output: { total: 0 } } });
  t.same(await output('pack_inbox_acknowledge', { ids: [event.id] }), { acknowledged: [event.id] });
  t.has(await client.callTool({ name: 'pack_inbox_acknowledge' }), { isError: true });
  await t.rejects(client.callTool({ name: 'syncthing_status' }), /no tool "syncthing_status"/);
});

t.test(
  '[hcp.confirm] over MCP only an elicited yes runs a call, and a host that cannot ask is refused',
  async (t) => {
    const { store, id, posts } = await issuesPack(t);
    const codeFrom = async (client) =>
      (await client.callTool({ name: TOOL, arguments: COMMENT })).structuredContent.error?.code;
    t.equal(await codeFrom(await hostOf(t, store)), 'no-confirmer');
    const answers = [
      { action: 'decline' },
      { action: 'cancel' },
      { action: 'accept' },
      { action: 'accept', content: { confirm: false } },
      { action: 'accept', content: { confirm: true } },
    ];
    const client = await hostOf(t, store, ({ message }) => {
      t.same(JSON.parse(message.slice(message.indexOf('\n'))), AS_USED);
      return answers.shift();
    });
    while (answers.length > 1) t.equal(await codeFrom(client), 'not-confirmed');
    t.same(posts(), []);
    t.equal(await codeFrom(client), undefined);
    await store.revoke(id, ['write']);
    t.equal(await codeFrom(client), 'no-grant');
    t.equal(posts().length, 1);
  },
);
