import { chmodSync, readFileSync, statSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import t from 'tap';
import { fenceOf } from '#dist/reference-runtime/tools/fence.js';
import { workspaceTools, writeScope } from '#dist/reference-runtime/tools/index.js';
import { ScopeRules } from '#dist/reference-runtime/tools/write-scope.js';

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

await t.test('a program may write exactly the files that the scope allows', async (t) => {
  const leaf = () => ({ a: '', 'c.pem': '' });
  const root = t.testdir({ a: { a: leaf(), '(b)': leaf(), 'c.pem': '' }, '.git': leaf(), 'c.pem': '' });
  const files = ['a/a/a', 'a/a/c.pem', 'a/(b)/a', 'a/(b)/c.pem', 'a/c.pem', '.git/a', '.git/c.pem', 'c.pem'];
  const holds = (written) => {
    const scope = new ScopeRules(written);
    const { writable, readOnly } = fenceOf(root, scope);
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
