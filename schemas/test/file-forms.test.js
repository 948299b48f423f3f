// Every kind of file that a person writes, in the forms that people save.
import { mkdirSync, writeFileSync } from 'node:fs';
import { dirname, extname, join } from 'node:path';
import t from 'tap';
import { validated } from '#dist/schemas/load/load.js';
import { parseYaml } from '#dist/schemas/load/source.js';
import { FORMATS } from './formats.js';

const root = t.testdir();
let saved = 0;

function readAs({ path, read }, content) {
  const file = join(root, `мои файлы ${saved++}`, path);
  mkdirSync(dirname(file), { recursive: true });
  writeFileSync(file, content);
  return read(file);
}

const PARSED = ['.yaml', '.json', '.toml', '.md'];
const ALL = [...PARSED, '.txt'];
const FIRST_KEY = /^( *"?)([a-z][\w-]*)("?)(:| =) (.+)$/m;
const firstKey = (replacement) => (text) => text.replace(FIRST_KEY, replacement);

const SAME = [
  ['a byte-order mark', ALL, (text) => `\uFEFF${text}`],
  ['CRLF', ALL, (text) => text.replaceAll('\n', '\r\n')],
  ['CR', ALL, (text) => text.replaceAll('\n', '\r')],
  ['blank lines around it', ALL, (text) => `\n\n${text}\n \n`],
  ['no last line end', ALL, (text) => text.trimEnd()],
  ['a tab after a key', PARSED, firstKey('$1$2$3$4\t$5')],
  ['tabs as indentation', ['.json'], (text) => text.replace(/^ +/gm, '\t')],
  ['a trailing comma', ['.json'], (text) => text.replace(/\n}\n$/, ',\n}\n')],
  ['document markers', ['.yaml'], (text) => `---\n${text}...\n`],
  ['a --- at its end', ['.yaml'], (text) => `${text}---\n`],
  ['a comment', ['.yaml', '.toml'], (text) => `# “Mine”\n${text}`],
];

const REFUSED = [
  ['UTF-16', ALL, (text) => Buffer.from(`\uFEFF${text}`, 'utf16le'), /Save it as UTF-8/],
  ['Windows-1252', ALL, (text) => Buffer.from(`${text}# é\n`, 'latin1'), /Save it as UTF-8/],
  ['a key twice', PARSED, firstKey('$&\n$&'), /:\d+: .*(twice|redefine)/],
  ['a no-break space', ['.yaml', '.toml', '.md'], firstKey('$1$2$3$4\u00A0$5'), /:\d+: .*no-break space/s],
  ['curly quotes', ['.json', '.toml'], (text) => text.replace(/"(\w+)"/, '“$1”'), /:\d+: .*curly quotes/s],
  ['a code fence', ['.yaml', '.json', '.toml'], (text) => `\`\`\`\n${text}\`\`\`\n`, /:1: .*code fence/s],
  ['a comment above', ['.json'], (text) => `// Mine\n${text}`, /:1: .*comment/s],
  ['a comment inside', ['.json'], (text) => text.replace('{\n', '{ /* Mine */\n'), /:1: .*comment/s],
  [
    'a merge conflict',
    ['.yaml', '.toml', '.md'],
    firstKey('<<<<<<< HEAD\n$&\n=======\n>>>>>>> b'),
    /merge conflict/,
  ],
  ['tabs as indentation', ['.yaml'], (text) => text.replace(/^ {2}/m, '\t'), /:\d+: .*Indent with spaces/s],
  ['a second document', ['.yaml'], (text) => `${text}---\n${text}`, /:\d+: .*multiple documents/],
  ['text that starts with !', ['.yaml', '.md'], firstKey('$1$2$3$4 !not $5'), /:\d+: .*in quotes/s],
  ['nothing in it', ['.yaml', '.json', '.md'], () => '', /empty|no front matter|not a mapping/],
];

for (const [name, format] of Object.entries(FORMATS)) {
  const applying = (forms) => forms.filter(([, extensions]) => extensions.includes(extname(format.path)));
  t.test(`a ${name} reads the same however it is saved, or is refused with the cause`, async (t) => {
    const clean = readAs(format, format.text);
    for (const [what, , save] of applying(SAME)) t.strictSame(readAs(format, save(format.text)), clean, what);
    for (const [what, , save, message] of applying(REFUSED))
      t.throws(() => readAs(format, save(format.text)), { name: 'InputError', message }, what);
    if (format.isOpen || !PARSED.includes(extname(format.path))) return;
    const inCapitals = format.text
      .replace(
        FIRST_KEY,
        (_, before, key, ...rest) => `${before}${key.toUpperCase()}${rest[0]}${rest[1]} ${rest[2]}`,
      )
      .replace(/(?<=(: |= )"?)(low|completed|before-call|medium|fact|openai-chat)\b(?=[" ]|$)/m, (word) =>
        word.toUpperCase(),
      );
    t.not(inCapitals, format.text);
    t.strictSame(readAs(format, inCapitals), clean, 'other letter case');
  });
}

t.test("YAML 1.1's yes and no are booleans where one is wanted, and its merge keys work", async (t) => {
  const skills = (word) => readAs(FORMATS.skill, FORMATS.skill.text.replace('false', word));
  t.same(
    ['yes', 'On', 'no', 'OFF'].map((word) => skills(word).length),
    [0, 0, 1, 1],
  );
  const merged = 'version: 1\nhooks:\n- &a { on: stop, command: [no] }\n- { <<: *a, on: after-call }';
  t.strictSame(readAs(FORMATS['hook file'], merged).hooks, [
    { on: 'stop', command: ['no'] },
    { on: 'after-call', command: ['no'] },
  ]);
});

t.test('a number in quotes, and a Windows path in double quotes, are refused with a remedy', async (t) => {
  const settings = (line) => () => readAs(FORMATS['settings file'], `[default]\n${line}`);
  t.throws(settings('max-turns = "40"'), /:2: .*Remove the quotes/s);
  t.throws(settings('prices = "C:\\Users\\me"'), /:2: .*single quotes/s);
});

t.test("a lint's problems are listed with the schema's, unless a key that it reads is invalid", async (t) => {
  const lint = (key) => ({ reads: [key], problems: () => [{ path: [key], code: `lint-${key}`, cause: '' }] });
  const source = parseYaml('version: 2\nhooks: []\nstray: 1', 'hooks.yaml');
  try {
    validated('HookFile', source, [lint('version'), lint('hooks')]);
    t.fail('it was accepted');
  } catch ({ diagnostics }) {
    t.same(
      diagnostics.map(({ line, code }) => `${line} ${code}`),
      ['1 unknown-value', '2 lint-hooks', '3 unknown-key'],
    );
  }
});

t.test("a fixture's faults of shape and of reference come in one message", async (t) => {
  const text = FORMATS.fixture.text.replace('core', 'coer').replace('low', 'loww');
  t.throws(() => readAs(FORMATS.fixture, text), /:3: .*Did you mean "core".*:7: .*Did you mean "low"/s);
});
