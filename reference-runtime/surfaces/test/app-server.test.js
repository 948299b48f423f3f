import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import t from 'tap';
import { samplePng } from '#dist/conformance/chapters/portable/case/sample-files.js';
import { MANIFEST } from '#dist/reference-runtime/surfaces/app-server/manifest.js';
import { call, place, resultsOf, say, script } from '../../test/harness.js';
import { appServer, connect, HELLO, LOOKUP } from './client.js';
import { mcpServer } from './mcp-server.js';
import { tour } from './tour.js';

const ASK_FILE = 'item/fileChange/requestApproval';
const textsOf = ({ history }) => history.map((entry) => entry.text ?? entry.name);

// One server for most tests, each of which queues its own replies.
const at = place();
const queued = [];
const nextReply = (request) => {
  const reply = queued.shift() ?? say('Done.');
  return typeof reply === 'function' ? reply(request) : reply;
};
const model = script(...Array(100).fill(nextReply));
const client = await appServer(at, [...model.flags, '--write', '--delegate', '--workspace', at.workspace]);
const lastRequest = () => model.requests.at(-1);
const exists = (path) => existsSync(join(at.workspace, path));

await t.test('a turn takes images as files and as data URLs', async (t) => {
  const images = [samplePng(8, 8), samplePng(9, 9)];
  const input = [
    { type: 'localImage', path: at.write('shot.png', images[0]) },
    { type: 'image', url: `data:image/png;base64,${images[1].toString('base64')}` },
  ];
  const asked = new Promise((resolve) =>
    queued.push((request) => {
      resolve(request);
      return say('Two.');
    }),
  );
  await client.request('turn/start', { threadId: await client.thread(), input });
  t.same(
    (await asked).attachments.map(({ bytes }) => bytes),
    images,
  );
});

await t.test(
  '[bridge.tool-round-trip] a registered tool is offered, called and answered, in place of ours',
  async (t) => {
    queued.push(call('search', { word: 'owl' }), say('A bird.'));
    const threadId = await client.thread({
      dynamicTools: [{ ...LOOKUP, name: 'search' }],
      developerInstructions: 'BE BRIEF',
    });
    const turn = await client.turn(threadId, 'Owl?');
    const asked = await client.answer('item/tool/call', {
      success: true,
      contentItems: [{ type: 'inputText', text: 'hoot' }],
    });
    t.match(asked, { threadId, tool: 'search', arguments: { word: 'owl' } });
    t.match(await turn.ending(), { status: 'completed' });
    t.same(resultsOf(lastRequest()), ['hoot']);
    t.match(lastRequest().instructions, 'BE BRIEF');
    t.match(turn.items(), [
      { type: 'userMessage' },
      { type: 'dynamicToolCall', id: asked.callId, success: true },
      { type: 'agentMessage', text: 'A bird.' },
    ]);
    t.match(turn.usage().at(-1), {
      last: { inputTokens: 1000 },
      total: { inputTokens: 2000, outputTokens: 200 },
    });
  },
);

await t.test(
  '[bridge.tool-round-trip] an answer without success, a malformed one and an error all fail the call',
  async (t) => {
    const replies = [
      { result: { contentItems: [] } },
      { result: 'yes' },
      { error: { code: 1, message: 'no' } },
    ];
    queued.push(...replies.map(() => call('lookup', {})));
    const turn = await client.turn(await client.thread({ dynamicTools: [LOOKUP] }));
    for (const reply of replies) client.send({ id: (await client.next('item/tool/call')).id, ...reply });
    await turn.ending();
    t.same(
      turn.items().flatMap(({ success }) => success ?? []),
      [false, false, false],
    );
  },
);

await t.test(
  '[session.resume] [loop.follow-up] a thread keeps its history, also after it was closed',
  async (t) => {
    const threadId = await client.thread();
    await (await client.turn(threadId, 'One')).ending();
    await (await client.turn(threadId, 'Two')).ending();
    await client.request('thread/unsubscribe', { threadId });
    const { result } = await client.request('thread/resume', { threadId });
    t.same(
      result.thread.turns.map(({ items }) => items.map((item) => item.text ?? item.content[0].text)),
      [
        ['One', 'Done.'],
        ['Two', 'Done.'],
      ],
    );
    await (await client.turn(threadId, 'Three')).ending();
    t.same(textsOf(lastRequest()), ['One', 'Done.', 'Two', 'Done.', 'Three']);
  },
);

await t.test(
  '[approval.ask] only an acceptance lets a write run, and it covers that call alone',
  async (t) => {
    const decisions = ['acceptForSession', 'decline', 'maybe', 'cancel'];
    queued.push(...decisions.map((path) => call('file_write', { path, text: 'x' })));
    const turn = await client.turn(await client.thread());
    for (const decision of decisions) await client.answer(ASK_FILE, { decision });
    t.match(await turn.ending(), { status: 'interrupted' });
    t.same(decisions.filter(exists), ['acceptForSession']);
    t.same(
      turn.items().flatMap(({ status }) => status ?? []),
      ['completed', 'declined', 'failed', 'failed'],
    );
  },
);

await t.test(
  "[approval.ask] a delegate's edit is shown with its diff before the client is asked",
  async (t) => {
    const file = at.write('edited', 'before\n');
    queued.push(
      call('delegate', { task: 'Edit.' }),
      call('file_edit', { path: 'edited', old: 'before', new: 'after' }),
    );
    const turn = await client.turn(await client.thread());
    const { id, params } = await client.next(ASK_FILE);
    const shown = client.received.find((message) => message.params?.item?.id === params.itemId);
    t.match(shown.params.item.changes, [{ path: file, diff: '-before\n+after' }]);
    client.send({ id, result: { decision: 'accept' } });
    await turn.ending();
    t.equal(readFileSync(file, 'utf8'), 'after\n');
    t.equal(turn.usage().at(-1).total.inputTokens, 4000, "the delegate's two responses count");
  },
);

await t.test(
  '[approval.deny-by-default] a client that will not be asked, or asks for read-only, gets no write',
  async (t) => {
    for (const [settings, why] of [
      [{ approvalPolicy: 'never' }, /"never"/],
      [{ sandbox: 'read-only' }, /no such tool/],
    ]) {
      queued.push(call('file_write', { path: 'unasked', text: 'x' }));
      await (await client.turn(await client.thread(settings))).ending();
      t.match(resultsOf(lastRequest()), [why]);
    }
    t.notOk(exists('unasked'));
  },
);

await t.test(
  '[loop.cancellation] an interrupt is answered first, a late approval does nothing, and a stale interrupt neither',
  async (t) => {
    queued.push(call('file_write', { path: 'late', text: 'x' }));
    const threadId = await client.thread();
    const turn = await client.turn(threadId);
    const { id } = await client.next(ASK_FILE);
    const input = [{ type: 'text', text: 'More' }];
    const busy = await client.request('turn/start', { threadId, input, approvalPolicy: 'never' });
    t.match(busy.error.message, 'still running');
    const { result } = await client.request('thread/resume', { threadId });
    t.equal(result.approvalPolicy, 'on-request', 'a refused turn changes nothing');
    const answered = await turn.interrupt();
    t.match(await client.next(({ params }) => params?.requestId === id), {
      method: 'serverRequest/resolved',
    });
    client.send({ id, result: { decision: 'accept' } });
    t.match(await turn.ending(), { status: 'interrupted' });
    t.ok(
      client.received.indexOf(answered) <
        client.received.findLastIndex(({ method }) => method === 'turn/completed'),
    );
    t.notOk(exists('late'));
    queued.push(() => turn.interrupt().then(() => say('On.')));
    t.match(await (await client.turn(threadId)).ending(), { status: 'completed' });
  },
);

await t.test('[loop.unreported-usage] a turn whose usage is partly unknown reports none', async (t) => {
  queued.push(call('dir_list', {}), say('Done.', { usage: undefined }));
  const turn = await client.turn(await client.thread());
  await turn.ending();
  t.same(turn.usage(), []);
  await client.next(({ method, params }) => method === 'warning' && /no usage/.test(params.message));
});

await t.test(
  '[loop.structured-output] a turn with an outputSchema ends with a valid object, and the next is free',
  async (t) => {
    queued.push(call('answer', { legs: 'two' }), call('answer', { legs: 2 }));
    const threadId = await client.thread();
    const outputSchema = { type: 'object', properties: { legs: { type: 'integer' } }, required: ['legs'] };
    const turn = await client.turn(threadId, 'Owl?', { outputSchema });
    t.match(await turn.ending(), { status: 'completed' });
    t.match(turn.items().at(-1), { type: 'agentMessage', text: '{"legs":2}' });
    t.match(await (await client.turn(threadId)).ending(), { status: 'completed' });
    t.notOk(lastRequest().tools.some(({ name }) => name === 'answer'));
  },
);

await t.test('[loop.stream-retry] what a broken stream had said is taken back', async (t) => {
  queued.push(say('Lost words', { fault: { kind: 'reset', at: 'end' } }), say('Kept.'));
  const turn = await client.turn(await client.thread());
  t.match(await turn.ending(), { status: 'completed' });
  t.equal(
    turn
      .items()
      .map(({ text }) => text ?? '')
      .join(''),
    'Kept.',
  );
  t.match(await client.next('error'), { params: { willRetry: true } });
});

await t.test(
  'bad frames and bad params get errors that name the cause, and the server goes on',
  async (t) => {
    client.child.stdin.write('{oops\r\n\n[]\n{}\n');
    for (const code of [-32700, -32600, -32600])
      t.match(await client.next(({ id }) => id === null), { error: { code } });
    const threadId = await client.thread();
    const input = [{ type: 'text', text: 'Go.' }];
    for (const [method, params, cause] of [
      ['thread/start', { cwd: at.home }, 'outside --workspace'],
      ['thread/start', { cwd: join(at.home, 'absent') }, 'not a folder'],
      ['thread/start', { dynamicTools: [{ name: 'x' }] }, 'description'],
      ['thread/resume', { threadId: 'latest' }, 'no session'],
      ['thread/resume', { threadId: '../x' }, 'not a session id'],
      ['turn/start', { threadId: 'x', input }, 'no thread'],
      ['turn/start', { threadId, input: [] }, 'no text'],
      ['turn/start', { threadId, input: [{ type: 'image' }] }, '"image"'],
      ['turn/start', { threadId, input, model: 'other' }, 'its model'],
      ['turn/start', { threadId, input, cwd: at.home }, 'its cwd'],
      ['turn/start', { threadId, input, sandboxPolicy: { type: 'readOnly' } }, 'its sandbox'],
    ])
      t.match(await client.request(method, params), { error: { code: -32602, message: cause } });
    t.match(await client.leave(), { code: 0, stderr: /^(warning: .*\n)*$/ });
  },
);

await t.test(
  '[bridge.method-inventory] the server serves, sends and refuses just what its manifest says',
  async (t) => {
    const toured = await tour();
    const sent = (isRequest) =>
      toured.received.filter((message) => message.method && 'id' in message === isRequest);
    const namesOf = (messages) => [...new Set(messages.map(({ method }) => method))].sort();
    const served = toured.received
      .filter(({ result }) => result)
      .map(({ id }) => ({ method: toured.asked.get(id) }));
    t.same(namesOf(served), MANIFEST.served.toSorted());
    t.same(namesOf(sent(true)), MANIFEST.asked_of_client.toSorted());
    t.same(namesOf(sent(false)), MANIFEST.notified.toSorted());
    for (const [method, reason] of [...Object.entries(MANIFEST.refused), ['constructor', 'not found']])
      t.match(await toured.request(method), { error: { code: -32601, message: reason } });
    await toured.leave();
    t.same(JSON.parse((await at.harness(['app-server', '--methods'])).stdout), MANIFEST);
  },
);

await t.test('the handshake comes first and once, and a line past the limit ends the server', async (t) => {
  const fresh = connect(at, ['app-server', ...model.flags]);
  t.match(await fresh.request('thread/start'), { error: { message: 'Not initialized' } });
  await fresh.request('initialize', { clientInfo: HELLO.clientInfo, capabilities: null });
  t.match(await fresh.request('initialize', HELLO), { error: { message: 'Already initialized' } });
  t.match(await fresh.request('thread/start', { dynamicTools: [LOOKUP] }), {
    error: { message: 'experimentalApi' },
  });
  fresh.child.stdin.write('x'.repeat(17 * 1024 * 1024));
  t.match(await fresh.ended, { code: 1, stdout: 'characters at most', stderr: /^$/ });
});

await t.test(
  'a client that leaves, or stops reading, or a signal: no write, no process, and the session is kept',
  async (t) => {
    const server = await mcpServer(at);
    const endings = [
      ({ child }) => child.stdin.end(),
      ({ child }) => child.kill(),
      ({ child, send }) => child.stdout.destroy() && send({ id: 'unheard', method: 'model/list' }),
    ];
    for (const end of endings) {
      const { flags } = script(call('file_write', { path: 'unanswered', text: 'x' }));
      const leaving = await appServer(at, [...flags, ...server.flags, '--write']);
      const threadId = await leaving.thread();
      await leaving.turn(threadId);
      await leaving.next(ASK_FILE);
      t.ok(server.isAlive());
      end(leaving);
      t.match(await leaving.ended, {
        code: 0,
        stderr: /^$/,
        ...(end !== endings[2] && { stdout: '"interrupted"' }),
      });
      t.same([server.isAlive(), exists('unanswered')], [false, false]);
      t.match(readFileSync(join(at.sessions, `${threadId}.jsonl`), 'utf8'), 'stopped first');
    }
  },
);
