import t from 'tap';
import { AS_USED, COMMENT, issuesPack } from '../../packs/hosts/test/support.js';
import { gold } from '../../packs/test/support.js';
import { call, place, resultsOf, script } from '../../test/harness.js';
import { appServer } from './client.js';
import { editor } from './editor.js';

const { store, id, github, posts, executions } = await issuesPack(t);
await store.install(gold('control'));
const options = { env: { HCP_HOME: store.home } };
const client = await editor(place(), ['--pack', id, '--pack', 'syncthing'], options);
t.teardown(client.leave);
const { body: _body, ...ISSUE } = COMMENT;

await t.test(
  '[hcp.skill] [hcp.availability] a skill is read on request, and the editor is told why a pack is left out',
  async (t) => {
    const { results, notices, offered } = await client.play([call('skill', { name: `pack-${id}` })]);
    t.same(results, [await store.skill(id)]);
    t.match(notices, [/^syncthing is left out: .*hcp grant syncthing/]);
    t.notMatch(offered.join(), 'syncthing');
  },
);

await t.test(
  '[hcp.confirm] [hcp.audit] only a yes to the arguments as they will be used runs a command, and both endings are recorded',
  async (t) => {
    const replies = [call(`${id}_comment`, COMMENT), call(`${id}_comment`, COMMENT)];
    const { asked } = await client.play(replies, { answers: ['allow', 'deny'] });
    t.same(JSON.parse(asked[0].content[0].content.text.replaceAll('```', '')), AS_USED);
    t.equal(posts().length, 1);
    t.has(await executions(), [{ confirmed: true, invoker: 'agent' }, { outcome: 'not-confirmed' }]);
  },
);

await t.test("[hcp.confirm] the app-server's client sees the defaults too", async (t) => {
  const model = script(call(`${id}_comment`, COMMENT));
  const other = await appServer(place(), [...model.flags, '--pack', id], options);
  const turn = await other.turn(await other.thread());
  const { reason } = await other.answer('item/commandExecution/requestApproval', { decision: 'decline' });
  await turn.ending();
  t.same(JSON.parse(reason.slice(reason.indexOf('{'))), AS_USED);
  t.match(resultsOf(model.requests.at(-1)), [/^not-confirmed/]);
  await other.leave();
});

await t.test(
  '[hcp.invokers] [hcp.binding] a command does what it does for an API, and only its adapter has the credential',
  async (t) => {
    const { results, requests } = await client.play([call(`${id}_comments`, ISSUE)]);
    const { output } = await store.execute({ pack: id, command: 'comments', input: ISSUE, invoker: 'api' });
    t.same(JSON.parse(results[0]), output);
    const [viaBridge, viaApi] = github.requests.slice(-2);
    t.same(viaBridge, viaApi);
    t.match(viaBridge.headers.authorization, 'own-secret-0123');
    t.notMatch(JSON.stringify([requests, client.received]), 'own-secret-0123');
  },
);

await t.test('[hcp.sense] the model reads and acknowledges what a poll has put in the inbox', async (t) => {
  await store.poll({ pack: id, trigger: 'assigned' });
  const [event] = await store.inbox();
  const { results } = await client.play(
    [call('pack_inbox_list', {}), call('pack_inbox_acknowledge', { ids: [event.id] })],
    { answers: ['allow'] },
  );
  t.has(JSON.parse(results[0]), { total: 1, events: [{ id: event.id }] });
  t.same(await store.inbox(), []);
});

await t.test('[hcp.grants] a grant that is revoked binds a session that is already open', async (t) => {
  const sessionId = await client.open();
  await store.revoke(id, ['write']);
  const replies = [call(`${id}_comment`, COMMENT), call(`${id}_comments`, ISSUE)];
  const { results, asked } = await client.play(replies, { sessionId, answers: ['allow'] });
  t.match(results, [/^no-grant/, '[]']);
  t.same([asked, posts().length], [[], 1]);
});
