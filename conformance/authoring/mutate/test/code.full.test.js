import { charts, spec } from 'harness-spec/spec';
import t from 'tap';
import { chartMutantsOf } from '#dist/conformance/authoring/mutate/charts/mutants.js';
import { codeMutantsOf } from '#dist/conformance/authoring/mutate/code/mutants.js';
import { SpecCode } from '#dist/conformance/authoring/mutate/code/spec-code.js';
import { mutate } from '#dist/conformance/authoring/mutate/mutate.js';
import { loadEquivalents } from '#dist/conformance/authoring/mutate/report.js';
import { conformance } from '../../../test/support.js';
import { fixtureFrom, named, round } from './round.js';

t.setTimeout(600_000);

const code = new SpecCode();
const everyMutant = await code.mutants();

t.test('numbers, lists and conditions are altered, and wording is not', async (t) => {
  const source = "const A = [0.5, 'b'];\nconst f = (x) => (x < 2 ? 'too few' : x);";
  const mutants = await codeMutantsOf('it', source);
  t.match(named(mutants, 'it:A/0.5 -> 0.51', "it:A/drop 'b'", 'it:f/x < 2 -> x <= 2'), [
    { line: 1, source: "[(0.51), 'b']" },
    { line: 1, source: 'A = ([0.5]);' },
    { line: 2, source: '((x <= 2) ?' },
  ]);
  t.same(
    mutants.filter(({ id }) => id.includes("/'too few' ->")),
    [],
  );
});

t.test('every mutant that is listed as equivalent exists', async (t) => {
  const ids = new Set([...chartMutantsOf(charts), ...everyMutant].map(({ id }) => id));
  t.same(
    [...loadEquivalents().keys()].filter((id) => !ids.has(id)),
    [],
  );
});

t.test(
  "a fixture's expectations kill a mutant of code; it survives if only the judge differs, or if it affects no case",
  async (t) => {
    const mutants = named(
      everyMutant,
      'loop/functions/limits:DEFAULT_TIMING/3 -> 2',
      'loop/functions/offer:targetOf/name === wanted -> false',
      'loop/signals:tokens/usage?.[name] ?? null -> usage?.[name] && null',
      'loop/functions/price:MILLION/1_000_000n -> 999999n',
    );
    const retries = fixtureFrom(
      `{ id: test/retries, title: Three retries, capability: spec.loop, requirements: [RETRY-3],
       model: [{ status: 503, times: 4 }], then: { stop: failed, requests: 4 } }`,
    );
    const fixtures = [round('test/round', '{ stop: completed, ran: [read] }'), retries];
    const report = await mutate({ spec, code, environments: [], mutants, fixtures, jobs: 1 });
    t.match(report.mutants, [
      { status: 'killed', fixture: 'test/retries', place: /^spec\/loop\/functions\/limits.ts:\d+$/ },
      { status: 'killed', fixture: 'test/round' },
      { status: 'survived', fixture: 'test/round' },
      { status: 'survived', played: 0 },
    ]);
  },
);

t.test('the command scores one module, and suggests the right name for a mistyped one', async (t) => {
  const { exitCode, stdout } = await conformance(['mutate', '--module', 'spec/packs/calculations.ts']);
  t.equal(exitCode, 0);
  t.match(stdout, /^(\d+) mutants: \1 killed, 0 survived, 0 equivalent\nScore: 100%/);
  t.match(await conformance(['mutate', '--module', 'packs/autority']), {
    exitCode: 2,
    stderr: /packs\/authority/,
  });
});
