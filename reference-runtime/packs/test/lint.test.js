import { readdirSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import fc from 'fast-check';
import t from 'tap';
import { prepareCall } from '#dist/schemas/packs/input.js';
import { lintPack } from '#dist/schemas/packs/read-pack.js';
import { fillCall } from '#dist/schemas/packs/template.js';
import { edited, gold } from './support.js';

const codesOf = (folder) => lintPack(folder).problems.map(({ code }) => code);

t.test('[hcp.classes] there is a clean gold pack of each class', async (t) => {
  const names = readdirSync(gold('.'));
  t.equal(names.length, 5);
  t.same(
    names.map((name) => lintPack(gold(name)).pack?.surface.class),
    names,
  );
});

t.test(
  '[hcp.lint] every problem of the three files comes at once, with its line, code and remedy',
  async (t) => {
    const folder = edited(t, 'public-read', (surface, policy) => {
      surface.commands.log.argv[2] = '--max-count={cuont}';
      policy.commands.log.access = 'write';
      delete policy.commands.show;
    });
    writeFileSync(join(folder, 'HARNESS.md'), `---\ndescription: x\n---\nUse ghp_${'a1'.repeat(18)}\n`);
    const { problems } = lintPack(folder);
    const lineAt = ({ file, line }) => readFileSync(file, 'utf8').split('\n')[line - 1].trim().slice(0, 20);
    t.same(
      problems.map((problem) => [basename(problem.file), problem.code, lineAt(problem)]),
      [
        ['surface.json', 'class-shape', '"class": "public-rea'],
        ['surface.json', 'unknown-placeholder', '"--max-count={cuont}'],
        ['policy.json', 'no-rule', '"commands": {'],
        ['HARNESS.md', 'secret', 'Use ghp_a1a1a1a1a1a1'],
      ],
    );
    t.ok(problems.every(({ remedy }) => remedy));
    t.match(problems[1].remedy, 'Did you mean "count"?');
    t.notMatch(JSON.stringify(problems), 'ghp_');
  },
);

t.test('a mistyped field does not hide the other problems', async (t) => {
  const folder = edited(t, 'public-read', (surface, policy) => {
    surface.comands = {};
    policy.commands.log.retries = 2;
    delete policy.commands.show;
  });
  t.same(codesOf(folder), ['unknown-key', 'no-rule', 'unknown-key']);
});

t.test('a comment in JSON is named as one', async (t) => {
  const folder = edited(t, 'control');
  writeFileSync(join(folder, 'policy.json'), '{\n  // later\n  "schema_version": 1\n}');
  t.match(lintPack(folder).problems, [{ code: 'syntax', line: 2, cause: 'no comments' }]);
});

t.test('each mistake has its own code', async (t) => {
  const mistakes = [
    ['public-read', 'open-option', (s) => s.commands.log.argv.push('--{grep}')],
    ['public-read', 'bad-program', (s) => Object.assign(s.adapter, { program: 'git -C x' })],
    ['public-read', 'wrong-adapter', (s) => Object.assign(s.commands.log, { method: 'GET' })],
    [
      'public-read',
      'bad-input-schema',
      (s) => Object.assign(s.commands.log.input.properties.count, { default: 'ten' }),
    ],
    [
      'public-read',
      'bad-input-schema',
      (s) => Object.assign(s.commands.log.input.properties.count, { type: 'int' }),
    ],
    ['public-read', 'bad-trigger', (s) => delete s.triggers['new-commit'].poll],
    ['public-read', 'stray-rule', (s) => delete s.commands.show],
    ['control', 'bad-url', (s) => Object.assign(s.adapter, { base_url: 'http://example.invalid' })],
    ['control', 'bad-url', (s) => Object.assign(s.adapter, { base_url: 'https://{host}' })],
    ['control', 'bad-binding', (s) => delete s.binding.credentials['api-key'].header],
    ['control', 'unsafe-read', (_s, p) => Object.assign(p.commands.pause, { access: 'read' })],
    ['control', 'optional-in-path', (s) => Object.assign(s.commands.pause, { path: '/{device}' })],
  ];
  for (const [name, code, edit] of mistakes) t.same(codesOf(edited(t, name, edit)), [code], code);
});

t.test('[hcp.lint] a pack saved on Windows is the same pack', async (t) => {
  const folder = edited(t, 'linked-channel');
  for (const name of readdirSync(folder)) {
    const text = readFileSync(join(folder, name), 'utf8').replace(/^( {2})+/gm, (indent) =>
      '\t'.repeat(indent.length / 2),
    );
    writeFileSync(join(folder, name), `\uFEFF${text.replaceAll('\n', '\r\n').replace('"write"', '"Write"')}`);
  }
  renameSync(join(folder, 'HARNESS.md'), join(folder, 'Harness.MD'));
  t.same(lintPack(folder), lintPack(gold('linked-channel')));
});

t.test('templates cover optional and boolean flags, repeated values, stdin and literal braces', async (t) => {
  const argv = [
    '--n={n}',
    { when: 'all', argv: ['-a'] },
    { when: 'tags', argv: ['-t', '{tags}'] },
    '{{end}}{.x}',
    '{files}',
  ];
  t.match(fillCall({ argv, stdin: '{n}!' }, { n: 0, all: true, tags: ['a', 'b'], files: ['x', '{n}'] }), {
    argv: ['--n=0', '-a', '-t', 'a', '-t', 'b', '{end}{.x}', 'x', '{n}'],
    stdin: '0!',
  });
  t.same(fillCall({ argv }, { all: false, tags: [] }).argv, ['{end}{.x}']);
  t.same(
    JSON.stringify(fillCall({ body: { a: '{n}', b: 'x{n}', c: '{gone}' } }, { n: 1 }).body),
    '{"a":1,"b":"x1"}',
  );
});

t.test('no text becomes an option, a second argument or another path', async (t) => {
  const text = fc.string({ unit: fc.constantFrom(...'-./\\%2e?#@ {}a\0\ud800') });
  const attempt = (call, value) => {
    try {
      return fillCall(call, { value });
    } catch (error) {
      if (error.name !== 'InputError') throw error;
    }
  };
  const details = fc.check(
    fc.property(text, (value) => {
      const { argv = [value.replace(/^-+/, '')] } = attempt({ argv: ['{value}'] }, value) ?? {};
      const url = new URL(`http://host${attempt({ path: '/a/{value}/b' }, value)?.target ?? '/a/refused/b'}`);
      return argv.length === 1 && !argv[0].startsWith('-') && /^http:\/\/host\/a\/[^/?#]+\/b$/.test(url.href);
    }),
    { seed: 1, numRuns: 2000 },
  );
  t.equal(details.counterexample, null);
});

t.test('input past the limits is refused', async (t) => {
  const call = { input: { type: 'object', properties: { a: {} } } };
  t.throws(() => prepareCall(call, { a: 'x'.repeat(2 ** 20) }), /over 1 MiB/);
  t.throws(() => prepareCall(call, { a: JSON.parse('['.repeat(9999) + ']'.repeat(9999)) }), /nests over 64/);
});
