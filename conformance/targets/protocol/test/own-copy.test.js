import { mkdirSync, realpathSync, symlinkSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { resolveRuntime } from 'harness-spec/conformance';
import t from 'tap';
import { folderWith } from '../../../test/support.js';

const BINARY = `node_modules/opencode-${process.platform}-${process.arch}/bin/opencode`;

function projectWith(...files) {
  const root = join(realpathSync(folderWith()), 'my 项目');
  for (const file of files) {
    mkdirSync(dirname(join(root, file)), { recursive: true });
    writeFileSync(join(root, file), '{}', { mode: 0o755 });
  }
  return root;
}

const packagesOf = async (folder) =>
  JSON.parse((await resolveRuntime(`opencode@${folder}`)).args.at(-1)).packages;

t.test("a manifest adapter finds the user's copy above a workspace of a monorepo", async (t) => {
  const root = projectWith('app/package.json', 'node_modules/opencode-ai/package.json', BINARY);
  t.equal(await packagesOf(join(root, 'app')), root);
});

t.test("a manifest adapter finds the user's copy in pnpm's store", async (t) => {
  const store = 'node_modules/.pnpm/opencode-ai@1';
  const root = projectWith(
    'package.json',
    `${store}/node_modules/opencode-ai/package.json`,
    `${store}/${BINARY}`,
  );
  symlinkSync(join(root, store, 'node_modules/opencode-ai'), join(root, 'node_modules/opencode-ai'));
  t.equal(await packagesOf(root), join(root, store));
});

t.test('a missing program is not blamed on a space in its folder', async (t) => {
  const root = projectWith('package.json', 'node_modules/opencode-ai/package.json');
  await t.rejects(packagesOf(root), /there is no program .*\n.*Name an executable/);
});

t.test("a project's broken package.json is named, with its line", async (t) => {
  const folder = folderWith({ 'package.json': '{"name": "app"' });
  await t.rejects(packagesOf(folder), { name: 'InputError', message: /package\.json:1/ });
});
