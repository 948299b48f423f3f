import { deepStrictEqual, ok } from 'node:assert';
import { closeSync, openSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import t from 'tap';
import { Mask } from '#dist/reference-runtime/packs/mask.js';
import { linesBackwards } from '#dist/reference-runtime/packs/store/lines-backwards.js';
import { Capture } from '#dist/reference-runtime/tools/sandbox/capture.js';
import { InputError } from '#dist/schemas/load/diagnostic.js';
import { offerOf } from '#dist/schemas/packs/events.js';
import { fillCall } from '#dist/schemas/packs/template.js';
import { scratch } from './support.js';

const AWKWARD = [
  ...'-./\\?#&=%@:+ \n\0"$é😀a',
  '--',
  '..',
  '%2e',
  '%2F',
  '{b}',
  '{{a}}',
  '$&',
  '//other.test',
];
const text = fc.oneof(
  fc.string({ unit: fc.constantFrom(...AWKWARD), maxLength: 5 }),
  fc.string({ unit: 'grapheme' }),
);

const holds = (name, ...parts) =>
  t.test(name, async (t) =>
    t.doesNotThrow(() => fc.assert(fc.property(...parts), { seed: 9, numRuns: 400 })),
  );

/** Undefined if the call is refused. */
function filled(call, inputs) {
  try {
    return fillCall(call, inputs);
  } catch (error) {
    if (error instanceof InputError) return undefined;
    throw error;
  }
}

holds(
  'a value is one argument as typed, and is refused only as an option or for a NUL',
  text,
  text,
  fc.array(text, { maxLength: 3 }),
  (a, b, list) => {
    const argv = ['run', '--name={b}', '{a}{b}', '{{a}}', '--', '{list}'];
    const isBad = (a + b).startsWith('-') || [a, b, ...list].join('').includes('\0');
    deepStrictEqual(
      filled({ argv }, { a, b, list })?.argv,
      isBad ? undefined : ['run', `--name=${b}`, a + b, '{a}', '--', ...list],
    );
  },
);

holds(
  'a repeated option has exactly one value each time, whatever the list holds',
  fc.array(fc.oneof(text, fc.constant(null), fc.array(text), fc.jsonValue({ maxDepth: 1 })), {
    maxLength: 3,
  }),
  (tags) => {
    const argv = filled({ argv: [{ when: 'tags', argv: ['-t', '{tags}'] }] }, { tags })?.argv;
    if (!argv) return;
    deepStrictEqual(
      argv.map((one) => one.startsWith('-')),
      tags.flatMap((tag) => (tag === null ? [] : [true, false])),
    );
  },
);

holds(
  'a value is one path segment or one query value, on the same host',
  text,
  text,
  fc.array(text, { maxLength: 3 }),
  (a, b, list) => {
    const call = { path: '/{a}/.{b}/end', query: { q: 'is:{b}', tag: '{list}' } };
    const target = filled(call, { a, b, list })?.target;
    deepStrictEqual(
      target === undefined,
      [a, b].some((one) => one === '' || /(^|[/\\])\.\.?($|[/\\])/.test(one)),
    );
    if (target === undefined) return;
    const url = new URL(`https://api.test/v1${target}`);
    deepStrictEqual([url.origin, url.hash], ['https://api.test', '']);
    deepStrictEqual(url.pathname.split('/').map(decodeURIComponent), ['', 'v1', a, `.${b}`, 'end']);
    deepStrictEqual([...url.searchParams], [['q', `is:${b}`], ...list.map((item) => ['tag', item])]);
  },
);

holds('a value in a body keeps its type and its place', fc.jsonValue(), text, (value, b) => {
  const body = { whole: '{value}', inside: ['<{b}>'] };
  deepStrictEqual(fillCall({ body }, { value, b }).body, { whole: value, inside: [`<${b}>`] });
});

t.test('a list beside a long text is refused before it fills memory', async (t) => {
  const inputs = { list: Array(200_000).fill(1), long: 'x'.repeat(100_000) };
  for (const call of [{ argv: ['{long}{list}'] }, { query: { q: '{long}{list}' } }])
    t.throws(() => fillCall(call, inputs), /over 8 MiB/);
});

holds(
  'a JSON Pointer finds the key that it spells',
  fc.array(fc.oneof(text, fc.constantFrom('~', '~1', '~01', '__proto__')), { maxLength: 3 }),
  text,
  (steps, key) => {
    const pointer = steps.map((step) => `/${step.replaceAll('~', '~0').replaceAll('/', '~1')}`).join('');
    deepStrictEqual(
      offerOf(
        steps.reduceRight((inner, step) => ({ [step]: inner }), key),
        pointer,
      ).key,
      key,
    );
  },
);

holds(
  'a secret is masked wherever it stands, in each spelling',
  fc.string({ minLength: 8 }),
  text,
  text,
  (secret, before, after) => {
    const whole = before + secret + after;
    const encoded = (encoding) => Buffer.from(whole).toString(encoding);
    const mask = new Mask([secret]);
    for (const spelled of [
      whole,
      JSON.stringify(whole),
      encodeURIComponent(whole),
      encoded('base64'),
      encoded('hex'),
    ]) {
      const masked = mask.text(spelled);
      ok(masked.includes('[masked]') && !masked.includes(secret));
    }
  },
);

holds(
  'captured output is the same however it is chunked, and has whole characters',
  fc.array(text),
  fc.integer({ min: 1, max: 40 }),
  fc.integer({ min: 1, max: 9 }),
  (parts, half, step) => {
    const whole = parts.join('');
    const bytes = Buffer.from(whole);
    const capture = new Capture(2 * half);
    for (let at = 0; at < bytes.length; at += step) capture.add(bytes.subarray(at, at + step));
    const { text: kept, cut } = capture.output;
    deepStrictEqual(cut, bytes.length > 2 * half);
    if (!cut) return deepStrictEqual(kept, whole);
    const [start, end] = kept.split(/\n\[cut: .*\]\n/);
    ok(whole.startsWith(start) && whole.endsWith(end));
    ok([start, end].every((side) => Buffer.byteLength(side) <= half && Buffer.byteLength(side) > half - 4));
  },
);

const file = join(scratch(t), 'lines');
holds(
  'a file read backwards gives its lines, wherever the blocks fall',
  fc.array(text),
  fc.integer({ min: 1, max: 30 }),
  (lines, blockBytes) => {
    const whole = `${lines.join('\n')}!`;
    writeFileSync(file, whole);
    const descriptor = openSync(file, 'r');
    const read = [...linesBackwards(descriptor, Buffer.byteLength(whole), blockBytes)].flat();
    closeSync(descriptor);
    deepStrictEqual(read.reverse(), whole.split('\n'));
  },
);
