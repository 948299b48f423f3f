import { charts, createSpec, spec } from 'harness-spec/spec';
import t from 'tap';
import { mutantsOf } from '#dist/conformance/authoring/mutate/charts/mutants.js';
import { mutate } from '#dist/conformance/authoring/mutate/mutate.js';
import { fixtureOf } from '#dist/conformance/engine/load-suite.js';
import { parseYaml } from '#dist/schemas/load/source.js';
import { loopWalks } from '#dist/spec/loop/walks/index.js';

const everyMutant = charts.flatMap(mutantsOf);
const walks = loopWalks.filter(({ name }) => name === 'loop/turns');
const fixture = (id, then) =>
  fixtureOf(
    parseYaml(
      `{ id: ${id}, title: A tool round, capability: core, requirements: [LOOP-2], given: { tools: { read: {} } },
         model: [{ call: { read: {} } }, { say: Done. }], then: ${then} }`,
      'round.yaml',
    ),
  );
const named = (...ids) => ids.map((id) => everyMutant.find((mutant) => mutant.id === id));

t.test('each mutant has an id of its own, differs from its chart, and loads', async (t) => {
  t.equal(new Set(everyMutant.map(({ id }) => id)).size, everyMutant.length);
  const originals = new Set(charts.map((chart) => JSON.stringify(chart)));
  t.same(
    everyMutant.filter(({ chart }) => originals.has(JSON.stringify(chart))).map(({ id }) => id),
    [],
  );
  const unloadable = everyMutant.filter(({ id, chart }) => {
    const state = { chart: chart.name, value: chart.config.initial, context: chart.config.context };
    try {
      return (
        id.endsWith('/retarget') && !createSpec([chart]).step({ it: state }, 'it', { type: 'unheard-of' })
      );
    } catch (error) {
      return /does not exist|Invalid transition/.test(error.message);
    }
  });
  t.same(
    unloadable.map(({ id }) => id),
    [],
  );
});

t.test(
  'a mutant is killed by a failed case, found equivalent, or shown with its first difference',
  async (t) => {
    const mutants = named(
      'tool-call.admitting:always[unpublished]/negate-guard',
      'tool-call.closed:entry/drop-action:reportClosed',
      'loop.running:turn.spent/drop-action:addSpend',
      'loop.running.reading:always[modelIsDone]/drop-action:dropReply',
      'loop.running.ready:always[turnCeilingReached]/raise-bound',
    );
    const fixtures = [fixture('test/round', '{ stop: completed, ran: [read] }')];
    const report = await mutate({ spec, walks, mutants, fixtures, jobs: 1 });
    t.match(report, { killed: 3, killed_by_written: 2, equivalent: 1, survived: 1 });
    t.match(report.mutants, [
      { status: 'killed', by: 'written', fixture: 'test/round' },
      { status: 'killed', by: 'written', message: /hung/ },
      { status: 'killed', by: 'replay' },
      { status: 'equivalent' },
      {
        status: 'survived',
        difference: { path: [/max_turns=1/], original: [/max-turns/], mutant: [/request-model/] },
      },
    ]);
  },
);

t.test('a suite that fails on the unaltered charts is refused', async (t) => {
  const fixtures = [fixture('test/wrong', '{ stop: failed }')];
  await t.rejects(
    mutate({ spec, walks: [], mutants: everyMutant.slice(0, 1), fixtures }),
    /do not pass test\/wrong/,
  );
});
