import { readFileSync } from 'node:fs';
import { Ajv2020 } from 'ajv/dist/2020.js';
import t from 'tap';
import { globSync } from 'tinyglobby';
import { appendingErrors } from '#dist/schemas/load/append-errors.js';

const COPIES_ERRORS = /vErrors\.concat/;
const NAMED = { type: 'object', required: ['name', 'age'] };
const LIST = { type: 'array', items: { $ref: '#/$defs/named' }, $defs: { named: NAMED } };

function compiled(change) {
  const sources = [];
  const process = (code) => sources[sources.push(change(code)) - 1];
  const validate = new Ajv2020({ allErrors: true, inlineRefs: false, code: { process } }).compile(LIST);
  validate([{}, { name: 1, age: 1 }, { age: 1 }]);
  return { source: sources.join('\n'), errors: validate.errors };
}

t.test('Ajv is pinned, since the text of its code is private', async (t) => {
  t.match(JSON.parse(readFileSync('package.json', 'utf8')).dependencies.ajv, /^\d+\.\d+\.\d+$/);
});

t.test(
  'Ajv copies its errors at a $ref, and the patched code gives the same errors without copying',
  async (t) => {
    const own = compiled((code) => code);
    const patched = compiled(appendingErrors);
    t.match(own.source, COPIES_ERRORS, 'once Ajv stops copying, the patch can go');
    t.notMatch(patched.source, COPIES_ERRORS);
    t.equal(own.errors.length, 3);
    t.strictSame(patched.errors, own.errors);
  },
);

t.test('the errors of one $ref can be capped', async (t) => {
  t.same(
    compiled((code) => appendingErrors(code, 1)).errors.map(({ instancePath }) => instancePath),
    ['/0', '/2'],
  );
});

t.test('no built validator copies its errors', async (t) => {
  const files = globSync('dist/schemas/validators/*.cjs');
  t.ok(files.length > 5);
  t.same(
    files.filter((file) => COPIES_ERRORS.test(readFileSync(file, 'utf8'))),
    [],
  );
});
