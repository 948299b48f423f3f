import t from 'tap';
import { checkerFor } from '#dist/schemas/load/user-schema.js';

const DRAFT_7 = 'http://json-schema.org/draft-07/schema#';

const CASES = [
  [
    'refers to its own root',
    { properties: { next: { $ref: '#' } }, type: 'object' },
    { next: { next: {} } },
    { next: { next: 1 } },
  ],
  ['has a tuple of draft 7', { $schema: DRAFT_7, items: [{ type: 'string' }] }, ['a', 1], [1]],
  [
    'names draft 7 but uses a later keyword',
    { $schema: DRAFT_7, prefixItems: [{ type: 'string' }] },
    ['a'],
    [1],
  ],
  ['has the id of draft 4', { id: 'old', type: 'string' }, 'a', 1],
  ["has Python's escapes in a pattern", { pattern: '^[\\w\\_]+\\:$' }, 'a_b:', 'a b'],
  ['has a Unicode class in a pattern', { pattern: '^\\p{L}+$' }, '語', '1'],
  ['calls itself asynchronous', { $async: true, type: 'string' }, 'a', 1],
];

for (const [what, schema, good, bad] of CASES) {
  t.test(`a schema that ${what} tells a good value from a bad one`, async (t) => {
    t.same(
      [good, bad].map((value) => checkerFor(schema)(value).length),
      [0, 1],
    );
  });
}

t.test('a schema that refers to itself for ever refuses the value, and does not throw', async (t) => {
  t.match(checkerFor({ $ref: '#' })(1), [{ code: 'too-costly' }]);
});
