// Real full and read-only folders, which root can only have in a mount namespace.
import { spawnSync } from 'node:child_process';
import { resolve } from 'node:path';
import t from 'tap';

const env = {
  PATH: process.env.PATH,
  CONFORMANCE: resolve('dist/conformance/cli/main.js'),
  HARNESS: resolve('dist/reference-runtime/surfaces/cli/main.js'),
  HCP: resolve('dist/reference-runtime/surfaces/hcp/main.js'),
  WRITER: resolve('dist/schemas/support/write-whole.js'),
};

/** Runs a script where `small` holds 16 KiB and `fixed` is read-only. */
function inCrampedFolder(t, script) {
  const cwd = t.testdir({ small: {}, fixed: {}, 'plain.txt': '', 'bad.yaml': 'id: [' });
  const mounts = ['--size', '16384', '--tmpfs', `${cwd}/small`, '--ro-bind', `${cwd}/fixed`, `${cwd}/fixed`];
  const command = ['--dev-bind', '/', '/', ...mounts, 'bash', '-c', script];
  return spawnSync('bwrap', command, { cwd, env: { ...env, HOME: cwd }, encoding: 'utf8' });
}

const CASES = [
  ['output to a disk that fills', '"$CONFORMANCE" list --json >small/out', 2, /stdout: the disk is full/],
  ['output to a full device', '"$HARNESS" --help >/dev/full', 1, /stdout: the disk is full/],
  [
    'a read-only folder',
    'XDG_CONFIG_HOME="$PWD/fixed" "$HARNESS" profiles init',
    1,
    /fixed\/harness-spec: .*(read-only|cannot be made).*\n {2}\w/,
  ],
  ['a file in place of a folder', '"$CONFORMANCE" run --out plain.txt/a/b', 2, /plain.txt\/a: a part of/],
  ['a loop of links', 'ln -s 環 環; "$CONFORMANCE" run --out "環/a b/c"', 2, /環\/a b: .* form a loop/],
  ['a name that is too long', `"$CONFORMANCE" run --out ${'n'.repeat(300)}/x`, 2, /n: the name is too long/],
  ['output of hcp to a full device', '"$HCP" --help >/dev/full', 2, /stdout: the disk is full/],
  [
    'a key with a terminal escape sequence',
    `echo '"\\e[2J": 1' >steer.yaml; "$CONFORMANCE" validate steer.yaml`,
    2,
    /unknown key "\\u001b\[2J"/,
  ],
];

for (const [what, script, status, message] of CASES) {
  t.test(`${what} gives a message and no stack trace`, async (t) => {
    const result = inCrampedFolder(t, script);
    t.match(result, { status, stderr: message });
    t.notMatch(result.stderr, /^\s+at /m);
  });
}

t.test('a closed pipe prints no error, and leaves the exit code as it would be', async (t) => {
  const closed = (command) => `mkfifo p; exec 3<>p 4>p 3<&-; rm p; "$CONFORMANCE" ${command} >&4; echo $?`;
  const script = ['list', 'validate --json bad.yaml', 'validate bad.yaml 2>&4'].map(closed).join('\n');
  t.match(inCrampedFolder(t, script), { stdout: /^0\n2\n2\n$/, stderr: /^$/ });
});

t.test('a file that does not fit leaves the old one as it was', async (t) => {
  const write = `import(process.env.WRITER).then((m) => m.writeWhole('small/a', 'x'.repeat(1e5)))
    .catch((error) => console.log(error.code, error.path))`;
  const { stdout } = inCrampedFolder(t, `echo old >small/a; node -e "${write}"; cat small/a; ls -A small`);
  t.equal(stdout, 'ENOSPC small/a\nold\na\n');
});
