import { existsSync } from 'node:fs';
import { join } from 'node:path';
import t from 'tap';
import { call, place, say, script } from '../../test/harness.js';
import { ASK, acp, chosen, heldReply } from './client.js';
import { mcpServer } from './mcp-server.js';

const write = (path) => call('file_write', { path, text: 'new\n' });

await t.test(
  '[bridge.acp] [approval.ask] [session.resume] [loop.events] a turn streams and asks, and another process loads it',
  async (t) => {
    const at = place();
    const model = script(write('allowed'), write('denied'), write('unoffered'), say('Wrote one.'));
    const first = await acp(at, [...model.flags, '--write']);
    const sessionId = await first.open();
    const prompted = first.prompt(sessionId, 'One');
    const { toolCall } = await first.answer(ASK, chosen('allow'));
    t.match(toolCall, {
      title: 'file_write allowed',
      kind: 'edit',
      content: [{ content: { text: '+new' } }],
    });
    await first.answer(ASK, chosen('deny'));
    await first.answer(ASK, chosen('always'));
    t.match(await prompted, { result: { stopReason: 'end_turn' } });
    t.same(
      ['allowed', 'denied', 'unoffered'].filter((path) => existsSync(join(at.workspace, path))),
      ['allowed'],
    );
    t.same(
      first.updates().flatMap(({ status }) => status ?? []),
      ['pending', 'in_progress', 'completed', 'pending', 'failed', 'pending', 'failed'],
    );
    t.equal(
      first
        .updates()
        .map(({ content }) => content?.text ?? '')
        .join(''),
      'Wrote one.',
    );
    t.match(await first.leave(), { code: 0, stderr: /^$/ });

    const second = await acp(at, model.flags);
    await second.load(sessionId);
    const replayed = second.updates();
    t.match(
      [replayed[0], replayed[1], replayed.at(-1)],
      [
        { sessionUpdate: 'user_message_chunk', content: { text: 'One' } },
        { sessionUpdate: 'tool_call', toolCallId: toolCall.toolCallId },
        { sessionUpdate: 'agent_message_chunk', content: { text: 'Wrote one.' } },
      ],
    );
    await second.prompt(sessionId, 'Two', {
      type: 'resource',
      resource: { uri: 'file:///a', text: 'ATTACHED' },
    });
    t.match(
      model.requests.at(-1).history.filter(({ kind }) => kind === 'user'),
      [{ text: 'One' }, { text: /^Two.*ATTACHED$/s }],
    );
    await second.leave();
  },
);

await t.test(
  '[bridge.acp] [loop.cancellation] [loop.prompt-cancel] each ending has its stop reason, and each mistake its error',
  async (t) => {
    const at = place();
    const held = heldReply();
    const endings = [
      say('Cut', { finish: 'max-tokens' }),
      say('No.', { finish: 'refusal' }),
      call('dir_list', {}),
    ];
    const model = script(held.reply, write('late'), ...endings, call('dir_list', {}), {
      kind: 'rejection',
      status: 401,
    });
    const client = await acp(at, [...model.flags, '--write', '--max-turns', '2']);
    const sessionId = await client.open();
    const cancel = () => client.send({ method: 'session/cancel', params: { sessionId } });

    const waiting = client.prompt(sessionId);
    await held.reached;
    t.match(await client.prompt(sessionId), { error: { message: 'still running' } });
    cancel();
    t.match(await waiting, { result: { stopReason: 'cancelled' } });

    const asking = client.prompt(sessionId);
    const { id } = await client.next(ASK);
    cancel();
    t.match(await asking, { result: { stopReason: 'cancelled' } });
    t.match(await client.next('$/cancel_request'), { params: { requestId: id } });
    client.send({ id, result: chosen('allow') });

    for (const stopReason of ['max_tokens', 'refusal', 'max_turn_requests'])
      t.match(await client.prompt(sessionId), { result: { stopReason } });
    t.match(await client.prompt(sessionId), { error: { message: /^failed: Unauthorized/ } });
    t.notOk(existsSync(join(at.workspace, 'late')));

    client.child.stdin.cork();
    const cancelledAtOnce = client.prompt(sessionId);
    cancel();
    client.child.stdin.uncork();
    t.match(await cancelledAtOnce, { result: { stopReason: 'cancelled' } });

    client.child.stdin.write('{oops\n');
    t.match(await client.next((message) => message.id === null), { error: { code: -32700 } });
    t.match(await client.request('session/teleport'), { error: { code: -32601 } });
    t.match(await client.request('session/new', { cwd: '.', mcpServers: [] }), {
      error: { message: 'absolute' },
    });
    t.match(await client.load('absent'), { error: { code: -32002 } });
    t.match(await client.prompt(sessionId, ' '), { error: { code: -32602, message: 'no text' } });
    t.match(await client.prompt(sessionId, 'See', { type: 'audio', data: '', mimeType: 'audio/wav' }), {
      error: { message: 'audio' },
    });
    await client.request('session/close', { sessionId });
    t.match(await client.prompt(sessionId), { error: { code: -32002 } });
    client.child.stdin.write('x'.repeat(17 * 1024 * 1024));
    t.match(await client.ended, { code: 1, stderr: /error: a message is over \d+ bytes\n$/ });
  },
);

await t.test(
  '[bridge.acp] a client that goes away while it is asked leaves no process, and no further request',
  async (t) => {
    const at = place();
    const server = await mcpServer(at);
    const model = script(call('notes_data', {}));
    const client = await acp(at, [...model.flags, ...server.flags]);
    client.prompt(await client.open()).catch(() => {});
    await client.next(ASK);
    t.ok(server.isAlive());
    t.match(await client.leave(), { code: 0, stderr: /^$/ });
    t.same([server.isAlive(), model.requests.length], [false, 1]);
  },
);
