import { once } from 'node:events';
import { connect, createServer } from 'node:net';
import { join } from 'node:path';
import t from 'tap';
import { call, KEY, place, script } from '../../../test/harness.js';
import { startSecretService } from '../../test/secret-service.js';

const at = place();
const { socket: bus, env, keyring, store, stop } = await startSecretService(at, KEY);
const relaySocket = join(env.XDG_RUNTIME_DIR, 'relay');

// The command reaches the bus through this relay, which counts the connections.
let connections = 0;
const relay = createServer((socket) => {
  connections++;
  const onward = connect(bus).on('error', () => socket.destroy());
  socket
    .on('error', () => onward.destroy())
    .pipe(onward)
    .pipe(socket);
});
await once(relay.listen(relaySocket), 'listening');

const run = (...args) =>
  at.harness(['run', 'Go', '--json', ...args], {
    env: { ...env, DBUS_SESSION_BUS_ADDRESS: `unix:path=${relaySocket}`, MY_KEY: KEY },
  });

try {
  await t.test('[provider.secrets-store] a key is read from the store for each request', async (t) => {
    const { flags, requests } = script(() => store(`${KEY}-rotated`).then(() => call('dir_list', {})));
    const { code, stdout } = await run('--api-key-secret', 'harness/work', ...flags);
    t.equal(code, 0);
    t.same(
      requests.map(({ credential }) => credential.secret),
      [KEY, `${KEY}-rotated`],
    );
    t.match(stdout, '"credential_source":"api-key:secret"');
    t.notMatch(stdout, KEY);
    t.ok(connections > 0, 'the relay sees the command connect');
  });

  await t.test(
    '[provider.secrets-store] the store is untouched without the flag, or with a malformed one',
    async (t) => {
      connections = 0;
      const { flags } = script();
      t.equal((await run('--api-key-env', 'MY_KEY', ...flags)).code, 0);
      t.equal((await run(...flags)).code, 0);
      t.match(await run('--api-key-secret', 'no-slash', ...flags), { code: 1, stderr: /SERVICE\/ACCOUNT/ });
      t.equal(connections, 0);
    },
  );

  await t.test('[provider.secrets-store] a missing entry or a stopped store refuses the run', async (t) => {
    const { flags, requests } = script();
    t.match(await run('--api-key-secret', 'harness/absent', ...flags), {
      code: 1,
      stderr: /no entry harness\/absent/,
    });
    keyring.child.kill();
    await keyring.ended;
    t.match(await run('--api-key-secret', 'harness/work', ...flags), { code: 1, stderr: /cannot be read/ });
    t.equal(requests.length, 0);
  });
} finally {
  relay.close();
  stop();
}
