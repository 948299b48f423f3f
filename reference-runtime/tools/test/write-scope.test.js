import { chmodSync, readFileSync, statSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import t from 'tap';
import { ScopeRules } from '#dist/reference-runtime/tools/files/write-scope.js';
import { workspaceTools, writeScope } from '#dist/reference-runtime/tools/index.js';
import { protectedPathsOf } from '#dist/reference-runtime/tools/programs/protected-paths.js';

const SEEDED = { seed: 1, numRuns: 200 };
const NAMES = ['a', '(b)', '.git', 'c.pem'];
const joined = (parts) =>
  fc.array(fc.constantFrom(...parts), { minLength: 1, maxLength: 3 }).map((all) => all.join('/'));
const rule = fc.tuple(
  joined([...NAMES, '*', '**', '*.pem']),
  fc.constantFrom('allowed', 'partial-only', 'denied'),
);
const rules = fc.array(
  rule.map((parts) => parts.join('=')),
  { maxLength: 4 },
);

await t.test(
  'a denied folder is denied however a path in it is spelled, whatever rules follow',
  async (t) => {
    const holds = (later, path) => {
      const scope = new ScopeRules(['(b)/**=denied', ...later]);
      return ['(b)/', './(B)//', 'a/../(b)/'].every((start) => scope.verdictOf(start + path) === 'denied');
    };
    t.equal(fc.check(fc.property(rules, joined([...NAMES, 'x\ny']), holds), SEEDED).counterexample, null);
  },
);

/** The manual's words, by plain recursion over names. It shares no code or library with the scope. */
function oracle(written, path) {
  const fits = (glob, name) => (glob.startsWith('*') ? name.endsWith(glob.slice(1)) : name === glob);
  const matches = ([glob, ...globs], names) =>
    glob === '**'
      ? [...names.keys(), names.length].some((skipped) => matches(globs, names.slice(skipped)))
      : glob === undefined
        ? names.length === 0
        : names.length > 0 && fits(glob, names[0]) && matches(globs, names.slice(1));
  const lowered = path.toLowerCase().split('/');
  const isGuarded = lowered.includes('.git');
  for (const [glob, verdict] of written.map((rule) => rule.split('='))) {
    // A closing `**` takes in the name before it only if that is spelled out.
    const closed = glob.replace(/(\*\*\/)+\*\*?$/, '**');
    const globs = closed.replace(/(\*[^/]*)\/\*\*$/, '$1/*/**').split('/');
    const refuses = verdict !== 'allowed';
    const namesGuard = lowered[0] === '.git' ? globs[0] === '.git' : globs.includes('.git');
    if (isGuarded && !namesGuard && verdict !== 'denied') continue;
    const isFolder = !(refuses ? globs.at(-1) : glob).includes('*');
    if (matches(isFolder ? [...globs, '**'] : globs, refuses ? lowered : path.split('/'))) return verdict;
  }
  return isGuarded ? 'denied' : 'allowed';
}

await t.test('every verdict is the one that the manual gives', async (t) => {
  const paths = joined([...NAMES, 'A', '.GIT', 'x\ny']);
  const holds = (written, path) => new ScopeRules(written).verdictOf(path) === oracle(written, path);
  t.strictSame(fc.check(fc.property(rules, paths, holds), { ...SEEDED, numRuns: 3000 }).counterexample, null);
});

await t.test('a rule about what is in folders says nothing of the files beside them', async (t) => {
  const scope = await writeScope(['*/**=allowed', '**=denied']);
  t.strictSame([scope.verdictOf('src/a'), scope.verdictOf('package.json')], ['allowed', 'denied']);
});

await t.test('a program may write exactly the files that the scope allows', async (t) => {
  const leaf = () => ({ a: '', 'c.pem': '' });
  const root = t.testdir({
    a: { a: { ...leaf(), '.git': '' }, '.git': leaf(), '(b)': leaf(), 'c.pem': '' },
    '.git': leaf(),
    'c.pem': '',
  });
  const files = [
    'a/a/.git',
    'a/.git/a',
    'a/a/a',
    'a/a/c.pem',
    'a/(b)/a',
    'a/(b)/c.pem',
    'a/c.pem',
    '.git/a',
    '.git/c.pem',
    'c.pem',
  ];
  const holds = (written) => {
    const scope = new ScopeRules(written);
    const { writable, readOnly } = protectedPathsOf(root, scope);
    const depth = (paths, file) =>
      Math.max(
        -1,
        ...paths.filter((path) => !path || `${file}/`.startsWith(`${path}/`)).map((path) => path.length),
      );
    return files.every(
      (file) => depth(writable, file) > depth(readOnly, file) === (scope.verdictOf(file) === 'allowed'),
    );
  };
  t.equal(fc.check(fc.property(rules, holds), SEEDED).counterexample, null);
});

await t.test('a rule that cannot be read is refused by name', async (t) => {
  for (const written of ['src', 'src=no', '/src=denied', '../a=denied', '!a=denied']) {
    await t.rejects(writeScope([written]), { name: 'InputError', message: written });
  }
});

await t.test(
  'an edit keeps the mode, a link made during the prompt is judged, and a runaway search can be cancelled',
  async (t) => {
    const workspace = t.testdir({ 'go.sh': `${'a'.repeat(60)}!\n`, '.git': {} });
    chmodSync(join(workspace, 'go.sh'), 0o751);
    const tools = Object.fromEntries(
      (await workspaceTools({ workspace, write: true })).tools.map((tool) => [tool.name, tool]),
    );
    await tools.file_edit.run({ path: 'go.sh', old: '!', new: '$&' }, {});
    t.match(readFileSync(join(workspace, 'go.sh'), 'utf8'), /a\$&\n$/);
    t.equal(statSync(join(workspace, 'go.sh')).mode & 0o777, 0o751);
    const write = { path: 'later/config', text: 'x' };
    t.equal(await tools.file_write.admit(write), undefined);
    symlinkSync('.git', join(workspace, 'later'));
    t.match(await tools.file_write.run(write, {}), { failed: true, output: 'write scope' });
    const signal = AbortSignal.timeout(500);
    t.match(await tools.search.run({ pattern: '(a+)+$', regex: true }, { signal }), {
      failed: true,
      output: 'aborted',
    });
  },
);
