import { readFileSync } from 'node:fs';
import { chapters, charts } from 'harness-spec/spec';
import t from 'tap';
import {
  loadDefinitions,
  missingDefinitions,
} from '#dist/conformance/authoring/readable-spec/definitions.js';
import { outline } from '#dist/conformance/authoring/state-space/outline.js';
import { problemsWith } from '#dist/schemas/load/validate.js';
import { transitionsOf } from '#dist/spec/kit/define.js';

const published = (path) => JSON.parse(readFileSync(`docs/spec/${path}`, 'utf8'));
const definitions = loadDefinitions();

t.test('everything that the charts and the requirements use has a definition', async (t) => {
  t.strictSame(missingDefinitions(definitions, { charts, chapters }), []);
});

t.test('a field, event, effect, operator, function or type without one is named', async (t) => {
  const odd = structuredClone(charts.find(({ name }) => name === 'hooks'));
  odd.config.context.mood = null;
  odd.guards.odd = { test: 'rhymesWith', of: [{ apply: 'halve', to: [] }] };
  odd.actions.sing = { emit: 'sing', with: {} };
  odd.actions.wave = { tell: 'parent', event: 'waved', with: {} };
  const { stop: _stop, ...types } = definitions.types;
  const missing = missingDefinitions({ ...definitions, types }, { charts: [odd], chapters: [] });
  t.strictSame(
    missing.map((sentence) => /^The (\S+ \S+)/.exec(sentence)[1]),
    ['field mood', 'event waved', 'effect sing', 'operator rhymesWith', 'function halve', 'type stop'],
  );
});

t.test('a final state is a child of the root, as the page on steps says', async (t) => {
  t.strictSame(
    charts.flatMap(outline).filter(({ path, node }) => node.type === 'final' && path.split('.').length !== 2),
    [],
  );
});

t.test(
  'the published vectors fit their schemas, take every transition and call every function',
  async (t) => {
    const files = ['loop', 'packs', 'rule-repair'].map((name) => published(`vectors/${name}.json`));
    const calls = published('vectors/functions.json');
    t.strictSame(
      [
        ...files.flatMap((file) => problemsWith('StepVectors', file)),
        ...problemsWith('FunctionVectors', calls),
      ],
      [],
    );
    const taken = new Set(
      files.flatMap(({ vectors }) =>
        vectors.flatMap(({ steps }) => steps.flatMap((step) => step.transitions)),
      ),
    );
    const all = published('charts.json').charts.flatMap(({ config }) => transitionsOf(config));
    t.strictSame(
      all.filter(({ id }) => !taken.has(id)),
      [],
    );
    t.strictSame(
      Object.keys(calls.functions).filter((name) => calls.functions[name].vectors.length === 0),
      [],
    );
  },
);
