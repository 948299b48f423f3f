// Real full and read-only folders, which root can only have in a mount namespace.
import { once } from 'node:events';
import { mkdirSync, readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { join } from 'node:path';
import t from 'tap';
import {
  answer,
  call,
  callPart,
  eventsOf,
  MAIN,
  place,
  resultsOf,
  say,
  script,
} from '../../../test/harness.js';

/** Runs a script where ../small holds 128 KiB, ../fixed is read-only, and `fill` leaves that many KiB free. */
function withTightDisks(at, flags, commands) {
  const [small, fixed] = ['small', 'fixed'].map((name) => join(at.home, name));
  for (const folder of [small, fixed]) mkdirSync(folder, { recursive: true });
  const mounts = ['--size', '131072', '--tmpfs', small, '--ro-bind', fixed, fixed];
  const prelude = `harness() { "$NODE" "$MAIN" "$@" ${flags.join(' ')}; }
    fill() { cat /dev/zero > ../small/filler 2>/dev/null; truncate -s -$1K ../small/filler; }`;
  const argv = ['--dev-bind', '/', '/', ...mounts, 'bash', '-c', `${prelude}\n${commands}`];
  const { child, ended } = at.launch('bwrap', argv, { env: { NODE: process.execPath, MAIN } });
  child.stdin.end();
  return ended;
}

const big = 'x'.repeat(20_000);
t.jobs = 2;

t.test('on a full disk a write fails, and the file is as it was', async (t) => {
  const { flags, requests } = script(
    answer([
      callPart('file_write', { path: 'kept', text: big }),
      callPart('file_edit', { path: 'kept', old: 'old', new: big }),
      callPart('file_write', { path: 'new', text: big }),
    ]),
  );
  const { stdout } = await withTightDisks(
    place(),
    flags,
    'echo old > ../small/kept; fill 8; harness run Go --write --yes --workspace ../small; ls -A ../small; cat ../small/kept',
  );
  t.match(resultsOf(requests[1]), Array(3).fill(/^(kept|new): no space left/));
  t.equal(stdout, 'Done.\nfiller\nkept\nold\n');
});

t.test('in a read-only workspace a write fails, and says why', async (t) => {
  const { flags, requests } = script(call('file_write', { path: 'new', text: '' }));
  await withTightDisks(place(), flags, 'harness run Go --write --yes --workspace ../fixed');
  t.match(resultsOf(requests[1]), ['new: read-only file system']);
});

t.test('[session.crash-recovery] a session that outgrows its disk warns once, and resumes', async (t) => {
  const { flags, requests } = script(call('file_read', { path: 'big' }), call('dir_list', {}));
  const { code, stderr } = await withTightDisks(
    place({ big }),
    [...flags, '--session-dir ../small/sessions'],
    'fill 8; harness run Go && rm ../small/filler && harness run --resume latest Again',
  );
  t.equal(code, 0);
  t.equal(stderr.match(/not saved.*\.jsonl: the disk is full/g).length, 1);
  t.match(requests.at(-1).history, [
    { text: 'Go' },
    { kind: 'call' },
    { text: /interrupted/ },
    { text: 'Again' },
  ]);
});

t.test('[session.crash-recovery] a session catches up once its disk has room', async (t) => {
  const hooks = [{ on: 'stop', command: ['rm', '-f', '../small/filler'] }];
  for (const free of [0, 8]) {
    const { flags, requests } = script(call('file_read', { path: 'big' }), say('Read.'));
    const { stderr } = await withTightDisks(
      place({ big, 'hooks.json': JSON.stringify({ version: 1, hooks }) }),
      [...flags, '--session-dir ../small/sessions'],
      `fill ${free}; echo Go | harness chat --hooks hooks.json && harness run --resume latest Again`,
    );
    t.match(stderr, /not saved.*saved again/s);
    t.match(requests.at(-1).history.slice(2), [{ text: big }, { text: 'Read.' }, { text: 'Again' }]);
  }
});

t.test('a read-only session folder refuses the run, and names the ways out', async (t) => {
  const { flags, requests } = script();
  const ended = await withTightDisks(place(), flags, 'harness run Go --session-dir ../fixed');
  t.match(ended, { code: 1, stderr: /fixed: no session .* read-only.*\n.*--no-session\.\n$/ });
  t.same(requests, []);
});

t.test('a refresh token is not spent where the new one could not be kept', async (t) => {
  let grants = 0;
  const server = createServer((_request, response) => response.end(`{"access_token":"new-${++grants}"}`));
  await once(server.listen(0, '127.0.0.1'), 'listening');
  t.teardown(() => server.close());
  const tokens = '{"access":"old","refresh":"once","expires":1}';
  for (const [folder, message] of [
    ['small', /tokens\.json.*: the disk is full/],
    ['fixed', /tokens\.json.*: the file system is read-only/],
  ]) {
    const at = place({ '../fixed/tokens.json': tokens });
    at.configure(`[providers.corp]
      base-url = "${script().baseUrl}"
      model = "m"
      oauth-token-file = "~/${folder}/tokens.json"
      oauth-token-pointer = "/access"
      [providers.corp.renewal]
      url = "http://127.0.0.1:${server.address().port}/token"
      refresh-token-pointer = "/refresh"
      expires-pointer = "/expires"`);
    const commands = `cp -p ../fixed/* ../small; fill 0; harness run Go --provider corp; cat ../${folder}/tokens*`;
    t.match(await withTightDisks(at, [], commands), { stdout: new RegExp(`^${tokens}$`), stderr: message });
  }
  t.equal(grants, 0);
});

t.test('with its output closed, a run still does its work and files its session', async (t) => {
  for (const mode of [[], ['--json']]) {
    const at = place();
    const { flags } = script(
      answer([{ kind: 'text', text: 'So.' }, callPart('file_write', { path: 'made', text: 'whole' })]),
    );
    const { child, ended } = at.start(['run', 'Go', '--write', '--yes', ...mode, ...flags]);
    for (const stream of [child.stdout, child.stderr]) stream.destroy();
    t.equal((await ended).code, 0);
    t.equal(readFileSync(join(at.workspace, 'made'), 'utf8'), 'whole');
    t.match((await at.harness(['sessions', 'show', 'latest'])).stdout, 'Done.');
  }
});

t.test('[session.resume] spaces, other scripts and the longest names work in every path', async (t) => {
  const name = `${'語'.repeat(83)} a.txt`;
  const at = place({ [`作業 場所/${name}`]: 'old', '../ключ 1': 'made-up-key-in-a-file' });
  const { flags, requests } = script(call('file_edit', { path: name, old: 'old', new: 'new' }));
  const paths = [
    '--workspace',
    '作業 場所',
    '--session-dir',
    '../جلسات 100%#',
    '--api-key-file',
    '../ключ 1',
  ];
  const first = eventsOf(await at.harness(['run', 'Go', '--json', '--write', '--yes', ...paths, ...flags]));
  t.match(first.at(-1), { kind: 'session', path: 'جلسات 100%#' });
  t.equal(readFileSync(join(at.workspace, '作業 場所', name), 'utf8'), 'new');
  await at.harness(['chat', '--resume', 'latest', ...paths, ...flags], { input: 'Again\n' });
  t.match(requests[2], { credential: { secret: 'made-up-key-in-a-file' }, history: { length: 5 } });
});

t.test('a prompt that never ends is refused, in a run and in a chat', async (t) => {
  for (const command of ['run', 'chat']) {
    const { flags, requests } = script();
    const ended = await withTightDisks(place(), flags, `ulimit -t 60; harness ${command} < /dev/zero`);
    t.match(ended, { code: 1, stderr: /^error: the \w+ on stdin is over 4194304 bytes\n.*\n$/ });
    t.same(requests, []);
  }
});

t.test('a session that cannot be read does not hide the others', async (t) => {
  const at = place();
  await at.harness(['run', 'Still here', ...script().flags]);
  mkdirSync(join(at.sessions, 'folder.jsonl'));
  t.match(await at.harness(['sessions']), {
    code: 0,
    stdout: /damaged.*Still here/s,
    stderr: 'folder.jsonl',
  });
});
