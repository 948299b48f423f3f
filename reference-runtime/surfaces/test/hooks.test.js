import { existsSync } from 'node:fs';
import { join } from 'node:path';
import t from 'tap';
import { call, place, say } from '../../test/harness.js';
import { editor } from './editor.js';

const at = place();
// It is read as each session opens.
const hookFile = (...hooks) => at.write('../hooks.json', JSON.stringify({ version: 1, hooks }));
const sh = (script) => ['/bin/sh', '-c', script];
const client = await editor(at, ['--hooks', hookFile(), '--write', '--approve-up-to', 'medium']);
t.teardown(client.leave);

await t.test('[hooks.call] a hook blocks a call, and another adds to a result', async (t) => {
  hookFile(
    { on: 'before-call', tools: ['file_write'], command: sh('echo frozen >&2; exit 2') },
    { on: 'after-call', command: sh(`echo '{"note": "audited"}'`) },
  );
  const { results } = await client.play([call('file_write', { path: 'a', text: 'x' }), call('dir_list', {})]);
  t.match(results, [/frozen/, /audited/]);
  t.notOk(existsSync(join(at.workspace, 'a')));
});

await t.test('[hooks.stop] a stop hook sends the model back, and its failure is a notice', async (t) => {
  hookFile({
    on: 'stop',
    command: sh('read call; case $call in *Early*) echo tests fail >&2; exit 2;; esac; exit 1'),
  });
  const { stop, requests, notices } = await client.play([say('Early.'), say('Mended.')]);
  t.equal(stop, 'end_turn');
  t.match(requests[1].history.at(-1), { kind: 'user', text: 'tests fail' });
  t.match(notices, [/hook/]);
});

await t.test('[hooks.points] a session with a hook on a fourth point does not open', async (t) => {
  hookFile({ on: 'session-start', command: sh('true') });
  await t.rejects(client.open(), /before-call.*after-call.*stop/s);
});
