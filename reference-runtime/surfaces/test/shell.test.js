import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import t from 'tap';
import { api } from '../../packs/test/support.js';
import { call, place, script } from '../../test/harness.js';
import { appServer, barrier, LOOKUP } from './client.js';
import { editor } from './editor.js';

const at = place({ 'notes.txt': 'hello' });
const waiting = barrier();
const site = await api(t, ({ url }) => (url === '/open/wait' ? waiting.open() : { url }));
const languages = ['python', 'typescript', 'sqlite'].flatMap((name) => ['--shell-language', name]);
const client = await editor(at, ['--shell', '--shell-allow-url', `${site.url}/open`, ...languages], {
  env: { HOST_ONLY: 'leaked' },
});
t.teardown(client.leave);
const scripts = (...texts) => texts.map((script) => call('shell', { script }));
const outputs = async (...texts) => (await client.play(scripts(...texts))).results;

await t.test(
  "[bridge.tool-round-trip] [shell.tool-callbacks] a script calls the client's tool, and the client is asked about its write",
  async (t) => {
    const at = place();
    const client = await appServer(at, [
      ...script(call('shell', { script: 'tool lookup > found' })).flags,
      '--shell',
      '--write',
    ]);
    const turn = await client.turn(await client.thread({ dynamicTools: [LOOKUP] }));
    const { callId } = await client.answer('item/tool/call', {
      success: true,
      contentItems: [{ type: 'inputText', text: 'hoot' }],
    });
    const { itemId } = await client.answer('item/fileChange/requestApproval', { decision: 'accept' });
    await turn.ending();
    t.match(
      turn.items().filter(({ status }) => status === 'completed'),
      [{ id: callId }, { id: itemId }, { command: /^shell / }],
    );
    t.match(readFileSync(join(at.workspace, 'found'), 'utf8'), 'hoot');
    await client.leave();
  },
);

await t.test(
  "[shell.cwd] [shell.mounts] a script starts in the editor's folder, which it can only read",
  async (t) => {
    t.match(await outputs('pwd; cat notes.txt', 'echo x > notes.txt'), [
      /^\/workspace\nhello/,
      /exit code 1/,
    ]);
    t.equal(readFileSync(join(at.workspace, 'notes.txt'), 'utf8'), 'hello');
  },
);

await t.test(
  "[shell.filesystem] other files live in memory for one session, and the host's files and variables are not there",
  async (t) => {
    const file = join(at.home, 'virtual');
    const seen = await outputs(
      `mkdir -p ${at.home}; echo kept > ${file}`,
      `cat ${file}`,
      `ls ${at.home}; echo "<$HOST_ONLY>"`,
    );
    t.match(seen.slice(1), [/^kept/, /^virtual\n<>/]);
    t.notOk(existsSync(file));
    t.match(await outputs(`cat ${file}`), [/exit code 1/]);
  },
);

await t.test(
  '[shell.limits] [shell.output-caps] an endless loop is stopped, and long output is cut',
  async (t) => {
    t.match(await outputs('while :; do :; done', 'seq 20000'), ['[stopped: limit', '[stdout was cut]']);
  },
);

await t.test('[shell.network-policy] a script reaches only the allowed URL', async (t) => {
  t.match(await outputs(`curl -s ${site.url}/open/a`, `curl -s ${site.url}/closed`), [
    '/open/a',
    /exit code [1-9]/,
  ]);
  t.same(
    site.requests.map(({ url }) => url),
    ['/open/a'],
  );
});

await t.test('[shell.cancellation] a cancel stops a script that waits, and the shell goes on', async (t) => {
  const sessionId = await client.open();
  const playing = client.play(scripts(`curl ${site.url}/open/wait; touch /tmp/late`), { sessionId });
  await waiting.reached;
  client.send({ method: 'session/cancel', params: { sessionId } });
  t.equal((await playing).stop, 'cancelled');
  const { results } = await client.play(scripts('test -e /tmp/late || echo stopped'), { sessionId });
  t.match(results.at(-1), /^stopped/);
});

await t.test(
  '[shell.python] [shell.typescript] [shell.sqlite] the languages that were asked for run',
  async (t) => {
    const seen = await outputs(
      `python3 -c 'print(6 * 7)'`,
      `echo 'const n: number = 6; console.log(n * 7)' > /tmp/a.ts; ts /tmp/a.ts`,
      `sqlite3 :memory: 'select 6 * 7'`,
    );
    t.same(seen, Array(3).fill('42\n[exit code 0]'));
  },
);
