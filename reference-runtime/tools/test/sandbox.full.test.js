import { once } from 'node:events';
import {
  existsSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  rmSync,
  writeFileSync,
} from 'node:fs';
import { createServer } from 'node:http';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import t from 'tap';
import { findSandbox } from '#dist/reference-runtime/tools/sandbox/index.js';

process.env.HARNESS_TEST_SECRET = 'inherited-marker';

function scene(t) {
  const top = mkdtempSync(join(tmpdir(), 'sandbox-test-'));
  t.teardown(() => rmSync(top, { recursive: true }));
  const cwd = join(top, 'work');
  mkdirSync(join(cwd, 'kept'), { recursive: true });
  writeFileSync(join(top, 'beside'), 'beside-marker');
  writeFileSync(join(cwd, 'store'), 'store-marker');
  return { top, cwd };
}

async function server(t, body) {
  const listener = createServer((_request, response) => response.end(body)).listen(0, '127.0.0.1');
  await once(listener, 'listening');
  t.teardown(() => listener.close());
  return `127.0.0.1:${listener.address().port}`;
}

const GET = `
const proxy = process.env.HTTP_PROXY && new URL(process.env.HTTP_PROXY);
const auth = proxy && 'Basic ' + btoa(decodeURIComponent(proxy.username) + ':' + proxy.password);
for (const host of process.argv.slice(1)) {
  const url = 'http://' + host + '/';
  const target = proxy ? { host: '127.0.0.1', port: proxy.port, path: url, headers: { host, 'proxy-authorization': auth } } : url;
  require('http').get(target, (reply) => reply.on('data', (data) => console.log(String(data)))).on('error', (error) => console.log(error.code));
}`;

for (const hosts of [false, true]) {
  const { sandbox, reason } = await findSandbox({ hosts: hosts ? ['127.0.0.1'] : [] });
  if (!sandbox) throw new Error(reason);

  await t.test(`${sandbox.name} gives a program its own paths, files and input, and no more`, async (t) => {
    const { top, cwd } = scene(t);
    const result = await sandbox.run({
      argv: ['sh', '-c', 'cat - "$CONFIG" store ../beside; env; touch made kept/made ../made; exit 3'],
      cwd,
      stdin: 'input ',
      writable: [cwd],
      readOnly: [join(cwd, 'kept')],
      hidden: [join(cwd, 'store')],
      files: [{ path: '.kube/config', text: 'placed', env: 'CONFIG' }],
    });
    t.equal(result.exitCode, 3, result.stderr.text);
    t.match(result.stdout.text, /^input placed/);
    t.notMatch(result.stdout.text, /-marker/);
    t.same(readdirSync(cwd, { recursive: true }).sort(), ['kept', 'made', 'store']);
    t.notOk(existsSync(join(top, 'made')));
  });

  await t.test(`${sandbox.name} reaches a listed host and no other`, async (t) => {
    const [listed, other] = [await server(t, 'from-listed'), await server(t, 'from-other')];
    const argv = [process.execPath, '-e', GET, listed, other];
    const { stdout } = await sandbox.run({ argv, cwd: scene(t).cwd, hosts: hosts ? [listed] : [] });
    t.match(stdout.text, hosts ? 'from-listed' : 'ECONNREFUSED\nECONNREFUSED');
    t.notMatch(stdout.text, 'from-other');
  });

  await t.test(`${sandbox.name} ends a descendant in a session of its own on cancel`, async (t) => {
    const { cwd } = scene(t);
    const mark = `600.${process.pid}`;
    const commandOf = (pid) => {
      try {
        return readFileSync(`/proc/${pid}/cmdline`, 'utf8');
      } catch {
        return '';
      }
    };
    const isAlive = () => readdirSync('/proc').some((pid) => commandOf(pid) === `sleep\0${mark}\0`);
    const pause = () => new Promise((resolve) => setTimeout(resolve, 20));
    const cancel = new AbortController();
    const running = sandbox.run({
      argv: ['sh', '-c', `setsid sleep ${mark} & wait`],
      cwd,
      signal: cancel.signal,
    });
    while (!isAlive()) await pause();
    cancel.abort();
    t.equal((await running).ending, 'cancelled');
    while (isAlive()) await pause();
  });
}
