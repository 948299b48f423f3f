// Inputs at or just below a limit, each of a kind that is easy to handle in quadratic time or worse.
// Run with the name of one, it prints what became of it.
import { validated } from '#dist/schemas/load/load.js';
import { MAX_FILE_BYTES } from '#dist/schemas/load/read-text.js';
import { parseYaml } from '#dist/schemas/load/source.js';
import { parseToml } from '#dist/schemas/load/toml.js';
import { checkerFor } from '#dist/schemas/load/user-schema.js';

const counted = (length, make) => Array.from({ length }, (_, index) => make(index));

function filled(start, piece, end = '') {
  let text = start;
  for (let index = 0; text.length < MAX_FILE_BYTES - 100; index++) text += piece(index);
  return text + end;
}

const yaml =
  (...parts) =>
  () =>
    validated('HookFile', parseYaml(filled(...parts), 'a.yaml'));
const toml =
  (...parts) =>
  () =>
    validated('HarnessConfig', parseToml(filled(...parts), 'a.toml'));
const checked = (schema, value) => () => checkerFor(schema)(value).slice(0, 1);
const HOOKS = 'version: 1\nhooks:\n';
const LISTED = /only the first 100 problems/;
const doubling = (index) => [`a${index}`, { allOf: counted(2, () => ({ $ref: `#/$defs/a${index + 1}` })) }];

export const COSTLY = {
  'a mapping of 100,000 unknown keys': [yaml('', (index) => `k${index}: 1\n`), LISTED],
  'a list of 100,000 faulty items': [yaml('{"version":1,"hooks":[', () => '{"on":"x"},', '{}]}'), LISTED],
  'a list of 100,000 aliases': [
    yaml(`${HOOKS}- &a {on: stop, command: [a]}\n`, () => '-       *a\n'),
    /^accepted/,
  ],
  'aliases of empty lists that double': [
    yaml('- &a0 []\n', (index) => `- &a${index + 1} [*a${index}, *a${index}]\n`),
    /aliases stand for over/,
  ],
  'one long line': [yaml(`${HOOKS}- on: stop\n  command: [a`, () => ' ', 'b]'), /^accepted/],
  'a million opening brackets': [yaml('', () => '['), /nest over 64/],
  'a million closing brackets': [yaml('', () => ']'), /a.yaml:1: Unexpected/],
  'a million commas': [yaml('[', () => ',', ']'), /a.yaml:1: Unexpected/],
  'TOML with 100,000 unknown keys': [toml('', (index) => `k${index}=1\n`), LISTED],
  'TOML with one long dotted key': [toml('', () => 'a.', 'a=1'), /nest over 64/],
  'a pattern that backtracks': [checked({ pattern: '^(a+)+$' }, `${'a'.repeat(60)}b`), /took over/],
  'a schema whose $refs double': [
    checked(
      {
        $ref: '#/$defs/a0',
        $defs: { ...Object.fromEntries(counted(60, doubling)), a60: { type: 'string' } },
      },
      1,
    ),
    /took over/,
  ],
  'a schema of 10,000 properties': [
    checked(
      { properties: Object.fromEntries(counted(10_000, (index) => [`a${index}`, { type: 'string' }])) },
      { a9999: 1 },
    ),
    /a9999 must be text/,
  ],
  'a schema that nests 100,000 deep': [
    () => checkerFor(JSON.parse(`${'{"not":'.repeat(1e5)}{}${'}'.repeat(1e5)}`)),
    /nests too deep/,
  ],
};

if (Object.hasOwn(COSTLY, process.argv[2])) {
  try {
    const result = COSTLY[process.argv[2]][0]();
    console.log(result[0]?.cause ?? 'accepted');
  } catch (error) {
    console.log(error.message);
  }
}
