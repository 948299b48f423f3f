import { deepStrictEqual, strictEqual, throws } from 'node:assert';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { PassThrough, Readable } from 'node:stream';
import { isDeepStrictEqual } from 'node:util';
import fc from 'fast-check';
import { stringify as toToml } from 'smol-toml';
import t from 'tap';
import { parse, stringify } from 'yaml';
import { canonicalJson } from '#dist/schemas/load/canonical.js';
import { readFrontMatter } from '#dist/schemas/load/front-matter.js';
import { parseYaml } from '#dist/schemas/load/source.js';
import { suggest } from '#dist/schemas/load/suggest.js';
import { parseToml } from '#dist/schemas/load/toml.js';
import { BarePeer } from '#dist/schemas/protocol/bare-peer.js';
import { readLines } from '#dist/schemas/protocol/lines.js';
import { Peer } from '#dist/schemas/protocol/peer.js';

const holds = (name, arbitraries, check) =>
  t.test(name, (t) =>
    t.resolves(
      fc.assert(
        fc.asyncProperty(...arbitraries, async (...given) => check(...given)),
        { seed: 9, numRuns: 100 },
      ),
    ),
  );
const same = (one, other) => canonicalJson([one]) === canonicalJson([other]);

const anyText = fc.string({ unit: fc.constantFrom(...'a :"\\{#-é語😀\u2028\u0085\r\n') });
const word = fc.stringMatching(/^[a-z]{1,6}$/);
const value = fc.jsonValue({ maxDepth: 3, stringUnit: 'grapheme' });
const sizes = fc.array(fc.integer({ min: 1, max: 9 }), { minLength: 1 });

function inChunks(text, chunkSizes) {
  const bytes = Buffer.from(text);
  const chunks = [];
  for (let at = 0; at < bytes.length; at += chunks.at(-1).length)
    chunks.push(bytes.subarray(at, at + chunkSizes[chunks.length % chunkSizes.length]));
  return Readable.from(chunks, { objectMode: false, highWaterMark: 1 });
}

const GARBAGE = {
  'Listening on 語': 'not-json',
  '{"jsonrpc":"2.0","method":': 'not-json',
  '[1]': 'not-json-rpc',
  null: 'not-json-rpc',
  '{"jsonrpc":"2.0","method":7}': 'not-json-rpc',
  '{"jsonrpc":"2.0","id":[],"method":"a"}': 'not-json-rpc',
  ' ': undefined,
};
const frames = fc.array(fc.oneof(fc.record({ text: anyText }), fc.constantFrom(...Object.keys(GARBAGE))));

for (const [Kind, jsonrpc] of [
  [Peer, '2.0'],
  [BarePeer, undefined],
]) {
  holds(
    `a ${Kind.name} receives each message and reports each bad line, however the bytes arrive`,
    [frames, sizes, fc.constantFrom('\n', '\r\n'), fc.constantFrom('', '\uFEFF'), fc.boolean()],
    async (sent, chunkSizes, lineEnd, mark, isEnded) => {
      const lines = sent.map((params) =>
        typeof params === 'string' ? params : JSON.stringify({ jsonrpc, method: 'a', params }),
      );
      const input = inChunks(mark + lines.join(lineEnd) + (isEnded ? lineEnd : ''), chunkSizes);
      const [received, faults] = [[], []];
      await new Kind(
        input,
        new PassThrough(),
        (_, params) => received.push(params),
        ({ kind }) => faults.push(kind),
      ).ended;
      const garbage = sent.filter((one) => typeof one === 'string');
      return (
        same(
          received,
          sent.filter((one) => typeof one !== 'string'),
        ) &&
        same(
          faults,
          garbage.flatMap((line) => GARBAGE[line] ?? []),
        )
      );
    },
  );
}

holds('lines are read up to the first that is over the limit', [anyText, sizes], async (text, chunkSizes) => {
  const received = [];
  const ending = await readLines(inChunks(text, chunkSizes), 6, (line) => received.push(line));
  const lines = text.split('\n');
  const long = lines.findIndex((line) => line.length > 6);
  return same([ending, received], long < 0 ? ['ended', lines] : ['oversized', lines.slice(0, long)]);
});

const reversed = (_key, node) =>
  node && typeof node === 'object' && !Array.isArray(node)
    ? Object.fromEntries(Object.entries(node).reverse())
    : node;

holds('canonical JSON ignores the order of keys, and keeps all else', [value], (given) => {
  const text = canonicalJson(given);
  const plain = JSON.parse(JSON.stringify(given));
  return (
    text === canonicalJson(JSON.parse(JSON.stringify(given, reversed))) &&
    isDeepStrictEqual(JSON.parse(text), plain)
  );
});

holds('a value reads back from JSON and from YAML with aliases', [value], (given) =>
  [JSON.stringify([given, given]), stringify([given, given])].every((text) =>
    same(parseYaml(text, 'a').value, [given, given]),
  ),
);

holds(
  'a repeated key in JSON is refused, whatever the values hold',
  [anyText, value, value],
  (key, one, other) => {
    const pairs = [one, other].map((held) => `${JSON.stringify(key)}:${JSON.stringify(held)}`);
    throws(() => parseYaml(`[{${pairs}}]`, 'a.json'), /twice/);
  },
);

const PIECES = [
  'a',
  'b',
  ': ',
  ':',
  '- ',
  '\n',
  '\n  ',
  '[',
  ']',
  '{',
  '}',
  ', ',
  '"',
  "'",
  '&x ',
  '*x ',
  '|',
  '#',
  '? ',
  '1',
  '\t',
];

holds(
  'a random mix of YAML syntax is refused with an InputError, or read as the YAML library reads it',
  [fc.array(fc.string({ unit: fc.constantFrom(...PIECES) }), { minLength: 5 })],
  (texts) => {
    for (const text of texts) {
      let source;
      try {
        source = parseYaml(text, 'a');
      } catch (error) {
        strictEqual(error.name, 'InputError');
        continue;
      }
      // An alias as a key is the one case where the library gives the alias's name.
      if (!text.includes('*x')) deepStrictEqual(source.value, parse(text, { logLevel: 'error' }));
    }
  },
);

const tree = fc.letrec((tie) => ({
  table: fc.dictionary(
    word,
    fc.oneof(
      { maxDepth: 2 },
      fc.constant(0),
      tie('table'),
      fc.array(tie('table'), { minLength: 1, maxLength: 2 }),
    ),
    { minKeys: 1, maxKeys: 3 },
  ),
})).table;

/** Gives each leaf a value of its own, and lists their paths. */
function marked(node, paths, path = []) {
  if (node === 0) return `<${paths.push(path) - 1}>`;
  const entries = Object.entries(node).map(([key, child]) => [key, marked(child, paths, [...path, key])]);
  return Array.isArray(node) ? entries.map(([, child]) => child) : Object.fromEntries(entries);
}

for (const [format, write, read] of [
  ['YAML', stringify, parseYaml],
  ['JSON', (given) => JSON.stringify(given, null, 2), parseYaml],
  ['TOML', toToml, parseToml],
]) {
  holds(`lineOf gives the line of each value of a ${format} file`, [tree], (given) => {
    const paths = [];
    const text = write(marked(given, paths));
    const [source, lines] = [read(text, 'a'), text.split('\n')];
    return paths.every((path, index) => lines[source.lineOf(path) - 1].includes(`<${index}>`));
  });
}

const file = join(t.testdir(), 'a.md');
const body = fc
  .array(fc.constantFrom('---', '', '  indented', 'a: b', '語'))
  .map((lines) => ['Start', ...lines, 'End'].join('\n'));

holds(
  'front matter and its body are told apart, however the file is saved',
  [
    fc.dictionary(word, fc.oneof(body, word)),
    body,
    fc.constantFrom('\n', '\r\n'),
    fc.constantFrom('', '\uFEFF', '\n\n'),
  ],
  (matter, text, lineEnd, start) => {
    const saved = `${start}---\n${stringify(matter)}---\n\n${text}\n`;
    writeFileSync(file, saved.replaceAll('\n', lineEnd));
    const read = readFrontMatter(file);
    return same([read.source.value, read.body], [matter, text]);
  },
);

holds(
  'a name is suggested when it is typed in capitals with one letter missing',
  [fc.stringMatching(/^[a-m]{4,12}$/), fc.nat()],
  (name, at) => {
    const typed = [...name]
      .toSpliced(at % name.length, 1)
      .join('')
      .toUpperCase();
    return suggest(typed, ['XYZ', name, 'zzzzzz']) === `Did you mean "${name}"?`;
  },
);
