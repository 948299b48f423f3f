import t from 'tap';
import { lostFromSchema } from '#dist/spec/loop/invariants/conservation/schema.js';
import { arrives, holdsObject, isAnnouncedCut } from '#dist/spec/loop/invariants/conservation/text.js';

const TEXT = ' a <b> & "c"\n\\ é 🙂 ';
const PAGE = Array.from({ length: 200 }, (_, index) => `row ${index} <td>`).join('\n');

t.test('a text arrives inside tags or JSON, and not if it was changed', async (t) => {
  const asAscii = JSON.stringify(TEXT).replace(
    /[^ -~]/g,
    (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, '0')}`,
  );
  for (const seen of [
    TEXT,
    `<result>${TEXT}</result>`,
    JSON.stringify({ output: TEXT }),
    asAscii,
    JSON.stringify(JSON.stringify(TEXT)),
  ])
    t.ok(arrives(seen, TEXT), seen);
  for (const seen of [TEXT.trim(), TEXT.replace('<', '&lt;'), TEXT.normalize('NFD'), ''])
    t.notOk(arrives(seen, TEXT), seen);
});

t.test('a cut counts only if it says so', async (t) => {
  t.ok(arrives(`${PAGE.slice(0, 500)} [der Rest fehlt]`, PAGE));
  t.ok(arrives(`${PAGE.slice(0, 500)}…90 lines left out…${PAGE.slice(-500)}`, PAGE));
  t.ok(arrives(`Only the end is shown:\n${PAGE.slice(-500)}`, PAGE));
  t.notOk(arrives(PAGE.slice(0, 500), PAGE));
  t.notOk(arrives(PAGE.slice(0, 500) + PAGE.slice(-500), PAGE));
  t.notOk(arrives(PAGE.slice(0, 1000).replace('<td>', '&lt;td&gt; cell'), PAGE));
  t.notOk(isAnnouncedCut(`<result>${PAGE.slice(0, 500)}</result>`, PAGE, '<result> </result>'));
});

t.test(
  'an object arrives as JSON, a Python literal or YAML, and not as JSON with a field lost or changed',
  async (t) => {
    const given = { on: false, rows: [0, 'a'] };
    for (const seen of [
      '{"ok":true,"data":{"rows":[0,"a"],"on":false}}',
      "{'on': False, 'rows': [0, 'a']}",
      'on: no\nrows:\n- 0\n- a',
    ])
      t.ok(holdsObject(seen, given), seen);
    for (const seen of ['{"rows":[0,"a"]}', '{"on":null,"rows":[0,"a"]}', '[object Object]'])
      t.notOk(holdsObject(seen, given), seen);
  },
);

t.test('a stricter schema has lost nothing, and for a looser one the loss is named', async (t) => {
  const mode = { type: 'string', enum: ['a', 'b'] };
  const count = { type: 'integer', minimum: 0 };
  const given = {
    type: 'object',
    properties: { mode: { $ref: '#/$defs/mode' }, count },
    required: ['mode'],
    $defs: { mode },
  };
  const lost = (properties, rest) =>
    lostFromSchema(given, { type: 'object', required: ['mode'], properties, ...rest }, 'all');
  t.equal(
    lost(
      { mode, count: { anyOf: [count, { type: 'null' }] } },
      { required: ['mode', 'count'], additionalProperties: false },
    ),
    undefined,
  );
  t.equal(lost({ mode, count: { type: 'integer', description: '{minimum: 0}' } }), undefined);
  t.equal(lost({ mode: { type: 'string' }, count }), '"enum" of mode');
  t.equal(lost({ mode, count: { type: 'integer' } }), '"minimum" of count');
  t.equal(lost({ mode, count: { ...count, type: 'number' } }), '"type" of count');
  t.equal(lost({ mode }), 'the field count');
  const described = (choices) => ({ type: 'string', description: `One of: ${choices}` });
  t.equal(lost({ mode: described(mode.enum.join(', ')), count }), undefined);
  t.equal(lost({ mode: described(mode.enum[0]), count }), '"enum" of mode');
  t.equal(lost({ mode: { $ref: '#/$defs/a~1b' }, count }, { $defs: { 'a/b': mode } }), undefined);
  t.equal(lost({ mode, count }, { required: [] }), '"required"');
});
