import fc from 'fast-check';
import t from 'tap';
import { parseExact, stringifyExact } from '#dist/schemas/load/exact-json.js';

t.test('only an integer that would be rounded is a bigint', async (t) => {
  t.strictSame(
    parseExact(
      '[9007199254740993, -12345678901234567890, 9007199254740992, 1e21, 0.12345678901234567890, "9007199254740993"]',
    ),
    [
      9007199254740993n,
      -12345678901234567890n,
      9007199254740992,
      1e21,
      0.12345678901234568,
      '9007199254740993',
    ],
  );
});

t.test(
  'beside a big integer, special keys, repeated keys and bad syntax are treated as JSON.parse treats them',
  async (t) => {
    const text =
      '{"__proto__":{"id":9007199254740993},"isLosslessNumber":true,"toJSON":1,"a":{"isLosslessNumber":1}}';
    t.equal(stringifyExact(parseExact(text)), text);
    t.strictSame(parseExact('{"a":1,"a":9007199254740993}'), { a: 9007199254740993n });
    t.throws(() => parseExact('{"a":9007199254740993'), SyntaxError);
  },
);

t.test('compact JSON with an integer of any size is written back as it was read', async (t) => {
  const keepsText = fc.property(fc.jsonValue(), fc.bigInt(), (value, integer) => {
    const text = `[${JSON.stringify(value)},${integer}]`;
    return stringifyExact(parseExact(text)) === text;
  });
  t.doesNotThrow(() => fc.assert(keepsText, { seed: 1, numRuns: 300 }));
});
