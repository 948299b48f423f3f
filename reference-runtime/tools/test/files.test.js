// The file tools on files, names and repositories as they really are.
import { linkSync, readFileSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import fc from 'fast-check';
import t from 'tap';
import { withOriginalFormat } from '#dist/reference-runtime/tools/files/rewrite.js';
import { workspaceTools } from '#dist/reference-runtime/tools/index.js';
import { place } from '../../test/harness.js';

const { signal } = new AbortController();
const latin1 = (text) => Buffer.from(text, 'latin1');

/** `call` takes a step to make while the approver would be asked. */
async function open(files, options, at = place(files)) {
  const { tools } = await workspaceTools({ workspace: at.workspace, write: true, ...options });
  const tool = (wanted) => tools.find(({ name }) => name === wanted);
  async function call(name, input, meanwhile) {
    const refusal = await tool(name).admit(input);
    meanwhile?.();
    const result = refusal ? { output: refusal } : await tool(name).run(input, { signal });
    return typeof result === 'string' ? result : `failed: ${result.output}`;
  }
  const read = (path, encoding = 'utf8') => readFileSync(join(at.workspace, path), encoding);
  return { ...at, tool, call, read };
}

await t.test('[tools.files] a write loses nothing that the user saved meanwhile', async (t) => {
  const { call, write, read } = await open({ a: 'one\n' });
  await call('file_read', { path: 'a' });
  write('a', 'one\nmine\n');
  t.match(await call('file_write', { path: './a', text: '1\n' }), /has changed/);
  await call('file_edit', { path: 'a', old: 'one', new: '1' }, () => write('a', 'one\nmine\nmore\n'));
  t.match(
    await call('file_write', { path: 'a', text: '1\n' }),
    /has changed/,
    'an edit does not show the change',
  );
  await call('file_read', { path: 'a', limit: 1 });
  t.match(await call('file_write', { path: 'a', text: '1\n' }), /only a part/);
  t.equal(read('a'), '1\nmine\nmore\n');
  await call('file_read', { path: 'a', offset: 2 });
  for (const text of ['2\n', '3\n']) t.match(await call('file_write', { path: 'a', text }), /^Wrote/);
  t.match(await call('file_write', { path: 'new', text: 'x' }, () => write('new', 'mine')), /has changed/);
  t.equal(read('new'), 'mine');
});

await t.test('[tools.files] a resumed conversation may write only over what it has seen', async (t) => {
  const conversation = ['same', 'changed'].flatMap((path) => [
    { kind: 'call', call_id: path, name: 'file_read', arguments: JSON.stringify({ path }) },
    { kind: 'result', call_id: path, text: '1\tone', failed: false },
  ]);
  const { call } = await open({ same: 'one\n', changed: 'one\nmine\n' }, { conversation });
  t.match(await call('file_write', { path: 'same', text: '1\n' }), /^Wrote/);
  t.match(await call('file_write', { path: 'changed', text: '1\n' }), /has changed/);
});

await t.test('[tools.files] a rewrite keeps what the read did not show', async (t) => {
  const redact = (text) => text.replaceAll(/sk-\w+/g, '[credential]');
  for (const [before, text, after] of [
    ['\uFEFFa\r\nb\r\n', 'a\nB\nC\n', '\uFEFFa\r\nB\r\nC\r\n'],
    ['a\r\nb\nc\r\n', 'A\nb\nc\n', 'A\r\nb\nc\r\n'],
    ['a\nb', 'A\nb\n', 'A\nb'],
    [latin1('é\nb\n'), '\uFFFD\nB\n', latin1('é\nB\n')],
    [latin1('é\nb\n'), '\uFFFD!\nb\n', latin1('é\nb\n')],
    ['K=sk-1\r\nb\r\n', 'B\nK=[credential]\n', 'B\r\nK=sk-1\r\n'],
    ['K=sk-1\n', 'KEY=[credential]\n', 'K=sk-1\n'],
    [`${'x'.repeat(70_000)}\n`, 'x\n', `${'x'.repeat(70_000)}\n`],
  ]) {
    const { call, read } = await open({ a: before }, { redact });
    await call('file_read', { path: 'a' });
    const result = await call('file_write', { path: 'a', text });
    t.same(read('a', null), Buffer.from(after), result);
  }
  const { call, read } = await open({ a: 'a\r\n', b: latin1('é=1\n') });
  await call('file_write', { path: 'a', text: 'a\n', exact: true });
  await call('file_edit', { path: 'b', old: '=1', new: '=$&' });
  t.same([read('a'), read('b', 'latin1')], ['a\n', 'é=$&\n']);
});

await t.test('any file that is written back as it was shown keeps every byte', async (t) => {
  const piece = fc.constantFrom('a', ' ', '\n', '\r\n', '\xe9', '\xc3\xa9', '\xef\xbb\xbf');
  const sameBytes = (pieces) => {
    const bytes = latin1(pieces.join(''));
    return withOriginalFormat(bytes, new TextDecoder().decode(bytes).replaceAll('\r\n', '\n'), true).equals(
      bytes,
    );
  };
  t.doesNotThrow(() => fc.assert(fc.property(fc.array(piece), sameBytes), { seed: 1, numRuns: 2000 }));
});

await t.test('[tools.files] hard links change together, unless one may not be written', async (t) => {
  const { call, read, workspace } = await open(
    { a: 'long one', b: 'one', c: 'one' },
    { write_scope: ['denied=denied'] },
  );
  for (const [path, link] of [
    ['a', 'twin'],
    ['b', '../outside'],
    ['c', 'denied'],
  ]) {
    linkSync(join(workspace, path), join(workspace, link));
    t.match(await call('file_edit', { path, old: 'one', new: '1' }), /hard link/);
  }
  t.same(
    ['a', 'twin', 'b', '../outside', 'denied'].map((path) => read(path)),
    ['long 1', 'long 1', '1', 'one', 'one'],
  );
});

await t.test("[tools.files] an editor's unsaved text is what is read and edited", async (t) => {
  const texts = ['unsaved one\n'];
  const buffers = {
    read: async () => texts.at(-1),
    write: async (_path, written) => void texts.push(written),
  };
  const { call, read } = await open({ a: 'one\n' }, { buffers });
  t.equal(await call('file_read', { path: 'a' }), '1\tunsaved one');
  await call('file_edit', { path: 'a', old: 'one', new: '1' });
  t.same([texts.at(-1), read('a')], ['unsaved 1\n', 'one\n']);
});

await t.test('[tools.files] a path is understood as people and models write it', async (t) => {
  const { call, workspace, home, read } = await open({
    'src/cafe\u0301 9\u202FAM.txt': 'x',
    '@types/a': 'y',
  });
  symlinkSync(workspace, join(home, 'alias'));
  const path = 'src/café 9 AM.txt';
  const url = pathToFileURL(join(workspace, path)).href;
  for (const spelling of [
    path,
    `@${path}`,
    `"${path}"`,
    url,
    path.replace('/', '\\'),
    path.replaceAll(' ', '\\ '),
    join(home, 'alias', path),
  ])
    t.equal(await call('file_read', { path: spelling }), '1\tx', spelling);
  t.equal(await call('file_read', { path: '@types/a' }), '1\ty');
  t.match(await call('file_read', { path: 'SRC' }), /Did you mean "src"/);
  t.match(await call('file_write', { path: '~/no-such-note', text: '' }), /outside the workspace/);
  await call('file_write', { path, text: 'z' });
  t.equal(read('src/cafe\u0301 9\u202FAM.txt'), 'z');
});

await t.test('[tools.files] a search looks where it was told to, and says where it did not', async (t) => {
  const page = 'app/(shop)/[id]/page.ts';
  const { call, workspace } = await open({
    [page]: `Cafe\u0301\n${'🚀'.repeat(300)}aneedle${'🚀'.repeat(300)}\n`,
    'wide.txt': Buffer.from('needle', 'utf16le'),
  });
  const globs = [
    './app/(shop)/[id]/*.[jt]s',
    `${workspace}/app/**`,
    'app/',
    '*.js, *.ts',
    '!*.txt',
    'app\\(shop)\\[id]\\page.ts',
  ];
  for (const glob of globs) t.equal(await call('find', { glob }), page, glob);
  t.match(await call('find', { glob: '*.TS' }), /another letter case/);
  t.match(await call('find', { glob: '../*' }), /^failed/);
  t.match(await call('search', { pattern: '(?i)café', regex: true }), `${page}:1:`);
  t.match(await call('search', { pattern: 'one|two' }), /taken literally/);
  const found = await call('search', { pattern: 'needle' });
  t.match(found, /:2:…(🚀)+aneedle(🚀)+…\n\[not searched, being binary or UTF-16: wide.txt/u);
});

await t.test('[tools.files] search follows .gitignore unless it is told not to', async (t) => {
  const files = {
    '.gitignore': '\uFEFFbuild/\r\n*.log\r\n',
    'build/a.txt': '',
    'src/.gitignore': '!kept.log',
    'src/kept.log': '',
    'src/other.log': '',
  };
  const { call } = await open(files);
  const glob = '*.{log,txt}';
  t.match(await call('find', { glob }), /^src\/kept.log\n\[ignored .*: 2\. Set include_ignored/);
  t.match(await call('find', { glob, path: 'src' }), /^src\/kept.log\n\[ignored/);
  for (const input of [{ glob: 'build/*' }, { glob, path: 'build' }, { glob, include_ignored: true }])
    t.match(await call('find', input), /^build\/a.txt/);
  t.match(await (await open(files, { gitignore: false })).call('find', { glob }), /^build\/a.txt/);
});

await t.test(
  '[tools.files] a likely secret is high risk by any name, and a search leaves it unread',
  async (t) => {
    const { tool, call, workspace } = await open(
      { '.env': 'A=1', '.env.example': 'A=' },
      { guard_secrets: true },
    );
    symlinkSync('.env', join(workspace, 'notes'));
    const risks = ['.env', '@.env', 'notes', '.env.example'].map((path) =>
      tool('file_read').riskOf({ path }),
    );
    t.same(risks, ['high', 'high', 'high', undefined]);
    t.equal(tool('search').riskOf({ pattern: 'A', path: 'notes' }), 'high');
    t.match(
      await call('search', { pattern: 'A=', glob: '.env*' }),
      /^.env.example:1:A=\n\[not searched, being likely secrets.*: .env]$/,
    );
  },
);
