import t from 'tap';
import { sampleOf } from '#dist/schemas/load/sample.js';

const holding = (next) => ({ type: 'object', properties: { next }, required: ['next'] });
const node = { $ref: '#/$defs/node' };

t.test(
  'each kind of schema gives its sample, and one that requires endless nesting gives none',
  async (t) => {
    for (const [schema, sample] of [
      [{ const: null }, null],
      [{ type: 'INTEGER', exclusiveMinimum: 3, multipleOf: 5 }, 5],
      [{ type: 'integer', minimum: -9007199254740991, exclusiveMaximum: 0 }, -1],
      [{ type: 'number', exclusiveMinimum: 0, exclusiveMaximum: 1 }, 0.5],
      [{ type: 'string', maxLength: 2 }, 'sa'],
      [{ type: 'string', minLength: 7 }, 'samplex'],
      [{ type: 'string', format: 'date' }, '2000-01-01'],
      [{ type: 'array', items: { enum: ['a'] }, minItems: 2 }, ['a', 'a']],
      [{ allOf: [holding({ type: 'boolean' }), { required: ['more'] }] }, { next: true, more: 'sample' }],
      [{ ...node, $defs: { node: holding({ anyOf: [node, { type: 'null' }] }) } }, { next: null }],
      [{ ...node, $defs: { node: holding({ type: 'array', items: node }) } }, { next: [] }],
      [{ ...node, $defs: { node: holding(node) } }, undefined],
    ])
      t.strictSame(sampleOf(schema), sample);
  },
);

t.test(
  'a schema that demands a billion items at each of three levels gives a sample under 1 MB',
  async (t) => {
    const many = (items) => ({ type: 'array', minItems: 1e9, items });
    t.ok(JSON.stringify(sampleOf(many(many(many({}))))).length < 1e6);
  },
);
