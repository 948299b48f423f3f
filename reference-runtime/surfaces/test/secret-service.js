// A real Secret Service: gnome-keyring, on a D-Bus of the test's own.
import { mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';

const STORE = `import { Entry } from '${import.meta.resolve('@napi-rs/keyring')}';
  new Entry('harness', 'work', { linux: { store: 'secret-service' } }).setPassword(process.env.SECRET);`;

/** Resolves once it holds `secret` as harness/work. The caller must call `stop`. */
export async function startSecretService(at, secret) {
  const folder = join(at.home, 'run');
  mkdirSync(folder, { mode: 0o700 });
  const socket = join(folder, 'bus');
  const env = { DBUS_SESSION_BUS_ADDRESS: `unix:path=${socket}`, XDG_RUNTIME_DIR: folder };
  // It names no service folder, so this bus can start nothing by itself.
  const config = at.write(
    '../bus.conf',
    `<busconfig><type>session</type><listen>unix:path=${socket}</listen>
     <policy context="default"><allow send_destination="*"/><allow receive_sender="*"/><allow own="*"/></policy></busconfig>`,
  );
  const bus = at.launch('dbus-daemon', ['--nofork', '--print-address', `--config-file=${config}`]);
  await bus.seen('unix:');
  const keyring = at.launch('gnome-keyring-daemon', ['--foreground', '--unlock', '--components=secrets'], {
    env,
  });
  keyring.child.stdin.end('a-password');
  const store = (SECRET) =>
    at.launch(process.execPath, ['--input-type=module', '-e', STORE], { env: { ...env, SECRET } }).ended;
  function stop() {
    keyring.child.kill();
    bus.child.kill();
  }
  for (let tries = 0; tries < 50; tries++) {
    if ((await store(secret)).code === 0) return { socket, env, keyring, store, stop };
    await sleep(200);
  }
  stop();
  throw new Error('gnome-keyring did not start');
}
