// What needs bubblewrap or a Secret Service.
import { existsSync, mkdirSync } from 'node:fs';
import { join } from 'node:path';
import t from 'tap';
import { edited, storeWith } from '../../packs/test/support.js';
import { call, KEY, MAIN, place, say } from '../../test/harness.js';
import { editor } from './editor.js';
import { startSecretService } from './secret-service.js';

/** The place, with its commands started inside these mounts. */
const mounted = (at, ...mounts) => ({
  ...at,
  start: (args) => at.launch('bwrap', ['--dev-bind', '/', '/', ...mounts, process.execPath, MAIN, ...args]),
});

await t.test(
  "[tools.confined-run] [hcp.sandbox] neither a listed program nor a pack's can write where it may not",
  async (t) => {
    const folder = edited(t, 'public-read', (surface) => {
      surface.adapter.program = process.execPath;
      surface.commands.log.argv = ['-p', '{grep}'];
    });
    const { store, id } = await storeWith(t, folder, ['read']);
    const at = place();
    const flags = ['--write', '--allow-program', 'touch', '--pack', id];
    const client = await editor(at, flags, { env: { HCP_HOME: store.home } });
    t.teardown(client.leave);
    const { results, asked } = await client.play(
      [
        call('run', { argv: ['touch', 'inside', '../outside'] }),
        call('run', { argv: ['rm', 'inside'] }),
        call(`${id}_log`, { grep: 'fs.writeFileSync("note", "")' }),
      ],
      { answers: ['allow', 'allow'] },
    );
    t.same(
      ['inside', '../outside', 'note'].filter((path) => existsSync(join(at.workspace, path))),
      ['inside'],
    );
    t.match(asked, { length: 1, 0: { kind: 'execute' } });
    t.match(results[2], 'EROFS');
  },
);

await t.test('a disk that fills is a notice, and the conversation goes on', async (t) => {
  const at = place();
  const client = await editor(mounted(at, '--size', '16384', '--tmpfs', at.sessions), []);
  t.teardown(client.leave);
  const { sessionId, stop, notices } = await client.play([say('x'.repeat(40_000))]);
  t.match({ stop, notices }, { stop: 'end_turn', notices: [/not saved.*(disk is full|no space)/] });
  t.equal((await client.play([], { sessionId })).requests[0].history[1].text.length, 40_000);
});

await t.test('a read-only session folder is an error that names it', async (t) => {
  const at = place();
  mkdirSync(at.sessions, { recursive: true, mode: 0o700 });
  const client = await editor(mounted(at, '--ro-bind', at.sessions, at.sessions), []);
  t.teardown(client.leave);
  await t.rejects(client.open(), /^(?=.*sessions)(?=.*read-only)/s);
});

await t.test('[provider.secrets-store] the key comes from the store that the flag names', async (t) => {
  const at = place();
  const { env, stop } = await startSecretService(at, KEY);
  t.teardown(stop);
  const client = await editor(at, ['--api-key-secret', 'harness/work'], { env });
  t.equal((await client.play([])).requests[0].credential.secret, KEY);
  await client.leave();
});
