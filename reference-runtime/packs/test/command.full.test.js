// hcp on a machine that is awkward. Needs bubblewrap, socat and ripgrep.
import { execFile, spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, mkdirSync } from 'node:fs';
import { join } from 'node:path';
import t from 'tap';
import { edited, github, HCP, hcp, issue, root, scratch, storeWith } from './support.js';

/** Runs a script in a mount namespace, where even root meets a full or read-only folder. */
function withMounts(mounts, script, env) {
  const argv = ['--dev-bind', '/', '/', ...mounts, 'bash', '-c', `hcp() { node "$HCP" "$@"; }\n${script}`];
  return new Promise((resolve) =>
    execFile('bwrap', argv, { env: { PATH: process.env.PATH, HCP, ...env } }, (_error, stdout, stderr) =>
      resolve({ stdout, stderr }),
    ),
  );
}

/** A pack whose read and write both run a shell script. */
const shellPack = (t, more) =>
  edited(t, 'gated-write', (surface, policy) => {
    const input = { type: 'object', properties: { script: { type: 'string' } } };
    const command = { description: 'Runs a script.', input, argv: ['-c', '{script}'] };
    surface.adapter = { kind: 'cli', program: 'sh', ...more };
    surface.commands = { read: command, write: command };
    policy.commands = { read: policy.commands.status, write: policy.commands.commit };
  });
const scripted = (access, script) => [
  'exec',
  'commits',
  access,
  '--yes',
  '--input',
  JSON.stringify({ script }),
];

for (const hosts of [undefined, ['unused.test']]) {
  t.test(
    `[hcp.sandbox] hcp exec confines a program ${hosts ? 'with' : 'without'} hosts, in paths of any script`,
    async (t) => {
      const cwd = join(scratch(t), "мой 作業 it's $here");
      const home = join(cwd, 'pack store é');
      mkdirSync(cwd);
      await storeWith(t, shellPack(t, { hosts }), ['read', 'write'], { home });
      const options = { cwd, env: { INHERITED: 'inherited' } };
      const [read, write] = await Promise.all([
        hcp(home, scripted('read', 'echo "[$INHERITED]"; ls -A pack*; touch by-read'), options),
        hcp(home, scripted('write', 'touch by-write'), options),
      ]);
      t.match(read, { code: 1, stdout: /^\[\]\n$/, stderr: 'Read-only file system' });
      t.equal(write.code, 0, write.stderr);
      t.same(
        ['by-read', 'by-write'].map((name) => existsSync(join(cwd, name))),
        [false, true],
      );
    },
  );
}

t.test('a path that sandbox-runtime would read as a pattern is refused, not left unguarded', async (t) => {
  const workspace = scratch(t);
  const home = join(workspace, 'store[1]');
  const { exec } = await storeWith(t, shellPack(t, { hosts: ['unused.test'] }), ['read'], { home });
  t.match(await exec('read', { script: 'ls store*' }, { workspace }), {
    output: /^$/,
    error: { message: 'cannot guard' },
  });
});

t.test("sandbox-runtime's own shared folder is neither read nor written", async (t) => {
  const { store } = await storeWith(t, shellPack(t, { hosts: ['unused.test'] }), ['read']);
  const mounts = ['--tmpfs', '/tmp', '--bind', root, root, '--bind', store.home, store.home];
  const script = `mkdir /tmp/claude /tmp/work; echo theirs >/tmp/claude/.earlier; cd /tmp/work
    hcp exec commits read --input '{"script": "echo ran; cat /tmp/claude/.earlier; touch /tmp/claude/left"}'; ls -A /tmp/claude`;
  t.match(await withMounts(mounts, script, { HCP_HOME: store.home }), { stdout: /^ran\n\.earlier\n$/ });
});

const COMMENT = JSON.stringify({ ...issue, body: 'x'.repeat(6000) });

t.test('on a full disk what runs has its record, the rest is refused, and nothing is lost', async (t) => {
  const { store, id, requests } = await github(t, () => [{ id: 1 }]);
  const disk = scratch(t);
  const script = `cp -r "$FROM" "$HCP_HOME"; fill() { cat /dev/zero >>"$DISK/filler" 2>/dev/null; }; fill
    hcp revoke ${id} write; hcp sense --once; hcp init "$DISK/new"; ls -A "$DISK/new"
    for call in 1 2; do hcp exec ${id} comment --yes --input "$COMMENT" >/dev/null; echo "exit $?"; done
    rm "$DISK/filler"; hcp sense --once; hcp audit --json`;
  const env = { FROM: store.home, DISK: disk, HCP_HOME: join(disk, 'store'), COMMENT };
  const { stdout, stderr } = await withMounts(['--size', '524288', '--tmpfs', disk], script, env);
  t.match(stdout, /^exit 0\nexit 2\n.* 1 new\n\[/);
  t.match(
    stderr,
    /record\.json: the disk is full.*owner\.json: the disk is full.*surface\.json: the disk is full/s,
  );
  t.match(stderr, /audit\.jsonl: the disk is full .* nothing was done/);
  t.same(
    requests.map(({ method }) => method),
    ['GET', 'POST', 'GET'],
  );
  t.same(
    JSON.parse(stdout.slice(stdout.indexOf('[')))
      .slice(3)
      .map(({ action, outcome }) => `${action} ${outcome}`),
    ['sense inbox-full', 'execute ok', 'sense ok'],
  );
});

t.test('a read-only store can be read, and refuses at once what it could not record', async (t) => {
  const { store, id, requests } = await github(t, () => []);
  const script = `hcp list; hcp exec ${id} comment --yes --json --input "$COMMENT"; hcp disable ${id}; echo "exit $?"; hcp token`;
  const env = { HCP_HOME: store.home, COMMENT };
  const { stdout, stderr } = await withMounts(['--ro-bind', store.home, store.home], script, env);
  t.match(stdout, / available\n.*"ok": false.*read-only.*exit 2/s);
  t.equal(stderr.match(/^error: .*read-only/gm).length, 3, stderr);
  t.same(requests, []);
});

t.test('when its reader has left, exec still has its record and sense ends', async (t) => {
  const { store, id } = await github(t, () => [{ id: 1 }]);
  for (const argv of [
    ['exec', id, 'comments', '--input', JSON.stringify(issue)],
    ['sense', '--json'],
  ]) {
    const child = spawn(process.execPath, [HCP, ...argv], { env: { HCP_HOME: store.home } });
    child.stdout.destroy();
    t.same(await once(child, 'exit'), [0, null]);
  }
  t.has(await store.audit({ limit: 2 }), [{ action: 'execute', outcome: 'ok' }, { stored: 1 }]);
});

t.test('hcp mcp names a line that is no message, and ends on one of over 10 MiB', async (t) => {
  const { code, stderr } = await hcp(scratch(t), ['mcp'], {
    stdin: `private words\n${'x'.repeat(11 * 2 ** 20)}`,
  });
  t.equal(code, 2);
  t.match(stderr, /^warning: a line on stdin is not an MCP message\nwarning: .* 10485760 bytes\n$/);
});
