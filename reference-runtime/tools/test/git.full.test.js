// Search in real repositories. It needs Git.
import { execFileSync } from 'node:child_process';
import { join } from 'node:path';
import t from 'tap';
import { workspaceTools } from '#dist/reference-runtime/tools/index.js';
import { place } from '../../test/harness.js';

const names = [
  'forced',
  'ignored',
  'plain',
  'excluded',
  'global',
  'new/ignored',
  'new/plain',
  'inner/ignored',
  'inner/own',
  'out/plain',
];
const at = place({
  ...Object.fromEntries(names.map((name) => [`web/${name}.txt`, ''])),
  '.gitignore': 'forced.txt\nignored.txt\nout/\n',
  'web/inner/.gitignore': 'own.txt\n',
  '../.config/git/ignore': 'global.txt\n',
}).enter();
const git = (...args) =>
  execFileSync('git', ['-c', 'user.name=t', '-c', 'user.email=t@example.com', ...args], {
    cwd: at.workspace,
    stdio: 'pipe',
  });
git('init');
git('init', 'web/inner');
git('add', '-f', '.gitignore', 'web/forced.txt');
git('commit', '-m', 'Begin');
git('worktree', 'add', '../tree');
at.write('.git/info/exclude', 'excluded.txt\n');

async function found(folder) {
  const { tools } = await workspaceTools({ workspace: join(at.workspace, folder) });
  const result = await tools
    .find(({ name }) => name === 'find')
    .run({ glob: '*.txt' }, { signal: new AbortController().signal });
  return result.match(/^.*(?=\.txt$)/gm);
}

await t.test(
  "[tools.files] a subfolder follows all of Git's rules, and an inner repository its own",
  async (t) => {
    t.same(await found('web'), ['forced', 'inner/ignored', 'new/plain', 'plain']);
    t.same(await found('web/new'), ['plain']);
  },
);

await t.test('[tools.files] a workspace that is itself ignored is searched', async (t) => {
  t.same(await found('web/out'), ['plain']);
});

await t.test("[tools.files] a work tree follows its repository's excludes", async (t) => {
  at.write('../tree/excluded.txt', '');
  t.same(await found('../tree'), ['web/forced']);
});
