import { answer, call, callPart, place, say, script } from '../../test/harness.js';
import { appServer, heldReply, LOOKUP } from './client.js';
import { mcpServer } from './mcp-server.js';

/** Makes the app-server send every kind of message, and gives the client that received them, still connected. */
export async function tour() {
  const held = heldReply();
  const model = script(
    { kind: 'rejection', status: 503, headers: { 'retry-after': '0' } },
    answer([{ kind: 'reasoning', text: 'Hm.' }, callPart('lookup', {})]),
    call('file_write', { path: 'a.txt', text: 'one\n' }),
    call('file_edit', { path: 'a.txt', old: 'one', new: 'two' }),
    call('dir_list', {}),
    call('notes_data', {}),
    say('Done.'),
    say('Uncounted.', { usage: undefined }),
    { kind: 'rejection', status: 400 },
    held.reply,
  );
  const at = place();
  const client = await appServer(at, [...model.flags, ...(await mcpServer(at)).flags, '--write']);
  const threadId = await client.thread({ dynamicTools: [LOOKUP] });
  const first = await client.turn(threadId);
  await client.answer('item/tool/call', { success: true, contentItems: [] });
  await client.answer('item/fileChange/requestApproval', { decision: 'accept' });
  await client.answer('item/fileChange/requestApproval', { decision: 'decline' });
  await client.answer('item/commandExecution/requestApproval', { decision: 'decline' });
  await first.ending();
  await (await client.turn(threadId)).ending();
  await (await client.turn(threadId)).ending();
  const last = await client.turn(threadId);
  await held.reached;
  await last.interrupt();
  await last.ending();
  await client.request('thread/unsubscribe', { threadId });
  await client.request('thread/resume', { threadId });
  return client;
}
