import { mkdirSync, mkdtempSync, realpathSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import fc from 'fast-check';
import { openShell } from 'harness-spec/runtime';
import t from 'tap';
import { toolCommand } from '#dist/reference-runtime/tools/shell/builtins/tool.js';
import { networkPolicy } from '#dist/reference-runtime/tools/shell/common/network.js';
import { requoted } from '#dist/reference-runtime/tools/shell/quoting.js';

const textOf = (...pieces) =>
  fc.array(fc.constantFrom(...pieces), { maxLength: 8 }).map((all) => all.join(''));
t.setTimeout(600_000);

function holds(name, arbitraries, predicate, numRuns = 200) {
  t.test(name, (t) =>
    t.resolves(
      fc.assert(
        fc.asyncProperty(...arbitraries, async (...values) => predicate(...values)),
        { seed: 1, numRuns },
      ),
    ),
  );
}

const ORIGIN = 'https://api.invalid';
const refusalOf = networkPolicy([`${ORIGIN}/v1`]);

holds(
  'an allowed URL stays under its path, however a server decodes and resolves it',
  [textOf('/', '/', '\\', '..', '.', '%2e', '%2E%2e', '%2f', '%5C', ';', 'a', 'v1', '\t')],
  (rest) => {
    const url = new URL(`${ORIGIN}/v1/${rest}`);
    const decoded = decodeURIComponent(url.pathname).replace(/;[^/\\]*/g, '');
    return refusalOf(url) !== undefined || `${new URL(ORIGIN + decoded).pathname}/`.startsWith('/v1/');
  },
  3000,
);

holds(
  'a URL is allowed only on the origin of an entry',
  [
    fc.constantFrom('https://', 'http://', 'blob:https://'),
    textOf('api.invalid', 'API.invalid', '@', '.', ':443', ':8', 'x', '\\', '#'),
  ],
  (scheme, host) => {
    if (!URL.canParse(`${scheme}${host}/v1`)) return true;
    const url = new URL(`${scheme}${host}/v1`);
    return refusalOf(url) !== undefined || `${url.protocol}//${url.host}` === ORIGIN;
  },
  3000,
);

holds(
  'a plain path is allowed under the entry, and not beside it',
  [fc.stringMatching(/^[\w-]{1,9}$/)],
  (name) => {
    const isAllowed = (path) => refusalOf(new URL(ORIGIN + path)) === undefined;
    return isAllowed(`/v1/${name}?next=../${name}`) && !isAllowed(`/v1${name}`);
  },
);

const AWKWARD = textOf(
  "'",
  "'",
  '"',
  '\\',
  ' ',
  '\n',
  '$(echo ran)',
  '`echo ran`',
  '$HOME',
  ';',
  '*',
  '(',
  ')',
  '{a,b}',
  '#',
  'é',
  'a',
);
for (const quote of [String.raw`'\''`, `'"'"'`]) {
  holds(`text that is quoted with ${quote} stays text`, [AWKWARD], async (text) => {
    const word = `'${text.replaceAll("'", quote)}'`;
    const { stdout } = await (await openShell()).exec(`printf '[%s]' ${word}; a=${word}; printf %s "$a"`);
    return stdout === `[${text}]${text}`;
  });
}

t.test('a word is requoted only where the shell reads it as a word', async (t) => {
  const word = String.raw`'a'\''b'`;
  for (const script of [
    `cat <<E\n${word}\nE`,
    `echo "${word}"`,
    `echo # ${word}`,
    `echo ${word} )`,
    'ls "$a"/*',
  ])
    t.equal(requoted(script), script);
  const { stdout } = await (await openShell()).exec(String.raw`b=2; echo 'a'"$b" "a"'$b' \$b "$b""c"`);
  t.equal(stdout, 'a2 a$b $b 2c\n');
});

holds(
  'output is the longest start of whole characters that fits its cap',
  [textOf('a', 'é', '€', '😀', '\n'), fc.integer({ min: 1, max: 20 })],
  async (text, max_output_bytes) => {
    const shell = await openShell({ files: { '/f': text }, limits: { max_output_bytes } });
    const { stdout, stdout_truncated } = await shell.exec('cat /f');
    const letters = [...text];
    while (Buffer.byteLength(letters.join('')) > max_output_bytes) letters.pop();
    return stdout === letters.join('') && stdout_truncated === (stdout !== text);
  },
);

const properties = { name: { type: 'string' }, count: { type: 'integer' }, loud: { type: 'boolean' } };
const echo = toolCommand({
  tools: [{ name: 'echo', description: '', input_schema: { type: 'object', properties } }],
  call: async (_name, input) => ({ output: input }),
});

holds(
  "a tool's fields arrive as they were given, in each way of giving them",
  [
    fc.record({
      name: textOf('true', '0', '1', '--', '=', '"', '{}', '\n'),
      count: fc.integer(),
      loud: fc.boolean(),
    }),
  ],
  async (input) => {
    const fields = Object.entries(input).map(([name, value]) => [`--${name}`, String(value)]);
    const forms = [fields.flat(), fields.map((pair) => pair.join('=')), [JSON.stringify(input)]];
    const replies = await Promise.all(forms.map((words) => echo({ args: ['echo', ...words] }, {})));
    return replies.every((reply) => reply === `${JSON.stringify(input)}\n`);
  },
);

const scratch = t.testdir();
const FILES = fc.dictionary(
  fc
    .tuple(
      textOf('a b/', 'tmp/', 'home/', '中/').map((path) => path.slice(0, path.indexOf('/', 5) + 1)),
      fc.constantFrom('f', '.g', "h'$x"),
    )
    .map((parts) => parts.join('')),
  textOf('1', '2', 'é'),
  { maxKeys: 4 },
);

holds(
  "a workspace's changes are just the files whose text a script changed",
  [FILES, FILES],
  async (before, written) => {
    const root = mkdtempSync(join(scratch, 'work-'));
    for (const [path, text] of Object.entries(before)) {
      mkdirSync(dirname(join(root, path)), { recursive: true });
      writeFileSync(join(root, path), text);
    }
    const shell = await openShell({ builtins: { path: ({ args }) => Object.keys(written)[args[0]] } });
    const writes = Object.values(written).map(
      (text, index) => `p="/w/$(path ${index})"; mkdir -p "$(dirname "$p")"; printf '${text}' > "$p"`,
    );
    const staging = { readOnly: [], findsRemovals: false };
    await shell.exec(writes.join('\n'), { workspace: { path: '/w', root: realpathSync(root), staging } });
    const found = shell.changes.map(({ path, text }) => [path, text]);
    const changed = Object.entries(written).filter(([path, text]) => before[path] !== text);
    return JSON.stringify(found.sort()) === JSON.stringify(changed.sort());
  },
  60,
);
