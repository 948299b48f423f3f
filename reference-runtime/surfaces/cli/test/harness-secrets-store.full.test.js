// Against a real Secret Service: gnome-keyring, on a D-Bus of this test's own.
import { once } from 'node:events';
import { mkdirSync } from 'node:fs';
import { connect, createServer } from 'node:net';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import t from 'tap';
import { call, KEY, place, script } from '../../../test/harness.js';

const at = place();
const runtime = join(at.home, 'run');
mkdirSync(runtime, { mode: 0o700 });
const [bus, relaySocket] = [join(runtime, 'private'), join(runtime, 'door')];
const envAt = (socket) => ({ DBUS_SESSION_BUS_ADDRESS: `unix:path=${socket}`, XDG_RUNTIME_DIR: runtime });

// It names no service folder, so this bus can start nothing by itself.
const config = at.write(
  '../bus.conf',
  `<busconfig><type>session</type><listen>unix:path=${bus}</listen>
   <policy context="default"><allow send_destination="*"/><allow receive_sender="*"/><allow own="*"/></policy></busconfig>`,
);
const daemon = at.launch('dbus-daemon', ['--nofork', '--print-address', `--config-file=${config}`]);
await daemon.seen('unix:');
const keyring = at.launch('gnome-keyring-daemon', ['--foreground', '--unlock', '--components=secrets'], {
  env: envAt(bus),
});
keyring.child.stdin.end('a-password');

// The command reaches the bus through this, which counts.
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

const STORE = `import { Entry } from '${import.meta.resolve('@napi-rs/keyring')}';
  new Entry('harness', 'work', { linux: { store: 'secret-service' } }).setPassword(process.env.SECRET);`;
const store = (SECRET) =>
  at.launch(process.execPath, ['--input-type=module', '-e', STORE], { env: { ...envAt(bus), SECRET } }).ended;
const run = (...args) =>
  at.harness(['run', 'Go', '--json', ...args], { env: { ...envAt(relaySocket), MY_KEY: KEY } });

try {
  await t.test('[provider.secrets-store] a key is read from the store for each request', async (t) => {
    for (let tries = 0; (await store(KEY)).code !== 0; tries++) {
      if (tries === 50) throw new Error('gnome-keyring did not start');
      await sleep(200);
    }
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
  keyring.child.kill();
  daemon.child.kill();
}
