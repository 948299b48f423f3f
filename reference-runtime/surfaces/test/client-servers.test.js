// The MCP servers that an editor names.
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import t from 'tap';
import { call, KEY, place } from '../../test/harness.js';
import { editor } from './editor.js';
import { isAlive, SERVER } from './mcp-server.js';

const at = place();
const named = (name, fault = 'none') => ({
  name,
  command: process.execPath,
  args: [SERVER, fault, `${name}.pid`],
  env: [{ name: 'NOTES_HOME', value: 'a b' }],
});
const pidFile = (name) => join(at.workspace, `${name}.pid`);
const client = await editor(at, ['--api-key-env', 'KEY'], { env: { KEY } });
t.teardown(client.leave);

await t.test(
  '[bridge.acp] a server is started in the workspace, each call is asked about, and it ends with its session',
  async (t) => {
    const sessionId = await client.open({ mcpServers: [named('notes')] });
    const replies = [call('mcp_notes_env', {}), call('mcp_notes_die', {})];
    const { results, asked } = await client.play(replies, { sessionId, answers: ['allow'] });
    t.match(results, ['"NOTES_HOME":"a b"', /denied/]);
    t.notMatch(results[0], /"KEY"/);
    t.equal(asked.length, 2, 'though the server says that its tools only read');
    t.ok(isAlive(pidFile('notes')));

    await client.load(sessionId, { mcpServers: [named('other')] });
    t.notOk(isAlive(pidFile('notes')));
    t.ok((await client.play([], { sessionId })).offered.includes('mcp_other_env'));
    await client.request('session/close', { sessionId });
    t.notOk(isAlive(pidFile('other')));
  },
);

await t.test(
  '[tools.withheld] a server or tool that cannot be used is named in a notice, and the rest work',
  async (t) => {
    const sessionId = await client.open({
      mcpServers: [
        { type: 'sse', name: 'remote', url: 'http://127.0.0.1/mcp', headers: [] },
        named('dead', 'exits'),
        named('odd', 'broken-schema'),
      ],
    });
    const { stop, notices, offered } = await client.play([], { sessionId });
    t.match(notices, [
      /"remote" is not started: only stdio/,
      /^mcp_dead is withheld: .* code 7, saying: no database$/,
      /^mcp_odd_broken is withheld/,
    ]);
    t.same(
      [stop, offered.includes('mcp_odd_data'), offered.includes('mcp_odd_broken')],
      ['end_turn', true, false],
    );
    t.same((await client.play([], { sessionId })).notices, []);
  },
);

await t.test('--no-client-mcp starts none, and an editor without notices is told in a thought', async (t) => {
  const strict = await editor(at, ['--no-client-mcp'], { clientCapabilities: {} });
  const { text, notices } = await strict.play([], {
    sessionId: await strict.open({ mcpServers: [named('barred')] }),
  });
  t.same([text, notices, existsSync(pidFile('barred'))], ['Done.', [], false]);
  t.match(strict.updates()[0], {
    sessionUpdate: 'agent_thought_chunk',
    content: { text: '--no-client-mcp' },
  });
  await strict.leave();
});

await t.test('a second signal does not wait for a server that is starting, and still ends it', async (t) => {
  const opening = client.open({ mcpServers: [named('slow', 'silent')] });
  while (!existsSync(`${pidFile('slow')}.received`)) await sleep(20);
  client.child.kill('SIGHUP');
  client.child.kill('SIGTERM');
  await t.rejects(opening);
  t.ok((await client.ended).code > 128);
  while (isAlive(pidFile('slow'))) await sleep(20);
});
