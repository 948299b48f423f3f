// Baselines, reports and starters on a real full or read-only folder. It needs bubblewrap.
import { spawnSync } from 'node:child_process';
import { resolve } from 'node:path';
import t from 'tap';
import { folderWith } from './support.js';

const env = {
  PATH: process.env.PATH,
  MAIN: resolve('dist/conformance/cli/main.js'),
  REPORT: resolve('reports/runtimes/langchain.json'),
};

/** The folder "the 小" holds 8 KiB. */
function inSmallFolder(script, ...mounts) {
  const folder = `${folderWith()}/the 小`;
  const sandbox = [
    '--dev-bind',
    '/',
    '/',
    '--size',
    '8192',
    '--tmpfs',
    folder,
    ...mounts.flatMap((mount) => [mount, folder]),
  ];
  return spawnSync('bwrap', [...sandbox, '--chdir', folder, 'bash', '-c', script], { env, encoding: 'utf8' });
}

const OLD = 'version: 1 # ours';
for (const [what, flags] of [
  ['baseline', '--baseline old --update-baseline'],
  ['report', '--json --out old'],
])
  t.test(`a full disk leaves the old ${what} whole, and says so`, async (t) => {
    const script = `echo '${OLD}' >old; node "$MAIN" report "$REPORT" ${flags} >/dev/null; echo $?; cat old; ls -A`;
    t.match(inSmallFolder(script), { stdout: `2\n${OLD}\nold\n`, stderr: /old: the disk is full/ });
  });

t.test('a full disk under --workspaces is named', async (t) => {
  const fixture = {
    id: 'ours/large-file',
    title: 'A large file is laid',
    capability: 'core',
    requirements: ['LOOP-1'],
    given: { files: { big: { repeat: 'x', times: 100_000 } } },
    model: [{ say: 'Done.' }],
    then: { stop: 'completed' },
  };
  const folder = folderWith({ 'large.yaml': JSON.stringify(fixture) });
  const script = `node "$MAIN" run '${folder}' --wire openai-chat --workspaces "$PWD"`;
  t.match(inSmallFolder(script), { status: 2, stderr: /the 小\/.*: the disk is full/ });
});

t.test('a starter that does not fit leaves no file', async (t) => {
  const { stdout, stderr } = inSmallFolder('node "$MAIN" init --language typescript .; echo $?; ls -A');
  t.equal(stdout, '2\n');
  t.match(stderr, /the disk is full/);
});

t.test('a baseline in a read-only folder is refused', async (t) => {
  const script = 'node "$MAIN" report "$REPORT" --baseline new --update-baseline';
  t.match(inSmallFolder(script, '--remount-ro'), { status: 2, stdout: /^$/, stderr: /read-only/ });
});
