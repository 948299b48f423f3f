import { readFileSync } from 'node:fs';
import { problemsWith } from 'harness-spec/schemas';
import t from 'tap';
import { globSync } from 'tinyglobby';

function undescribed(node, path) {
  if (typeof node !== 'object' || node === null) return [];
  const own = Object.entries(node.type === 'object' ? (node.properties ?? {}) : {}).filter(
    ([, field]) => !field.description,
  );
  return [
    ...own.map(([name]) => `${path}/${name}`),
    ...Object.entries(node).flatMap(([key, child]) => undescribed(child, `${path}/${key}`)),
  ];
}

t.test('every field of every schema is described', async (t) => {
  const files = globSync('schemas/*.schema.json');
  t.ok(files.length > 5);
  t.same(
    files.flatMap((file) => undescribed(JSON.parse(readFileSync(file, 'utf8')), file)),
    [],
  );
});

t.test('a rate card needs a source, a real date and sane rates', async (t) => {
  const card = (fields, rate = 0.000001) => ({
    source: 'price list',
    as_of: '2026-02-28',
    models: {
      m: { input_usd_per_mtok: rate, cached_input_usd_per_mtok: 1.1, output_usd_per_mtok: 75.123456 },
    },
    ...fields,
  });
  t.same(problemsWith('RateCard', card({})), []);
  for (const bad of [
    card({ source: ' ' }),
    card({ as_of: '2026-02-30' }),
    card({}, -1),
    card({}, 0.1234567),
  ]) {
    t.equal(problemsWith('RateCard', bad).length, 1, JSON.stringify(bad));
  }
});
