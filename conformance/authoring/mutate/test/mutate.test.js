import { appendFileSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { charts, spec } from 'harness-spec/spec';
import t from 'tap';
import { examplesIn } from '#dist/conformance/authoring/check/examples.js';
import { chartMutantsOf } from '#dist/conformance/authoring/mutate/charts/mutants.js';
import { describeReport } from '#dist/conformance/authoring/mutate/describe.js';
import { mutate } from '#dist/conformance/authoring/mutate/mutate.js';
import { prepareCode } from '#dist/conformance/authoring/mutate/prepared-mutant.js';
import { ResultsFile } from '#dist/conformance/authoring/mutate/results-file.js';
import { parseYaml } from '#dist/schemas/load/source.js';
import { loopEnvironments } from '#dist/spec/loop/environments/index.js';
import { named, round } from './round.js';

t.setTimeout(120_000);

const everyMutant = chartMutantsOf(charts);
const environments = loopEnvironments.filter(({ name }) => name === 'loop/turns');
const firstTurn = (attempt) =>
  examplesIn(
    parseYaml(
      `{ version: 1, steps: [{ title: The first turn, begin: request, gives: { effects: [{ turn: 1, attempt: ${attempt} }] } }] }`,
      'examples.yaml',
    ),
  );

t.test('each mutant of a chart has a unique id, and its JSON differs from the original', async (t) => {
  t.equal(new Set(everyMutant.map(({ id }) => id)).size, everyMutant.length);
  const originals = new Set(charts.map((chart) => JSON.stringify(chart)));
  t.same(
    everyMutant.filter(({ chart }) => originals.has(JSON.stringify(chart))).map(({ id }) => id),
    [],
  );
});

t.test("an action's value, an initial value and an item of a list are each altered", async (t) => {
  const [action, context, list] = named(
    everyMutant,
    'approval:action[reportDenial]/exchange:cause',
    'request:context/raise:retries',
    'request.sending:model.failed[failureIsTransient]/drop-item:2.2',
  );
  t.equal(action.chart.actions.reportDenial.with.cause, 'no-approver');
  t.equal(context.chart.config.context.retries, 1);
  t.same(list.chart.guards.altered.of[1].of.slice(1), [429]);
});

t.test(
  'a failed case or a hang kills, replay alone does not, and a listed survivor is equivalent',
  async (t) => {
    const ids = [
      'tool-call.admitting:always[unpublished]/negate-guard',
      'tool-call.closed:entry/drop-action:reportClosed',
      'loop.running:turn.spent/drop-action:addSpend',
      'loop.running.reading:always/drop-action:dropReply',
      'loop.running.ready:always[turnCeilingReached]/raise-bound',
    ];
    const report = await mutate({
      spec,
      environments,
      mutants: named(everyMutant, ...ids),
      fixtures: [round('test/round', '{ stop: completed, ran: [read] }')],
      equivalents: new Map([ids[0], ids[3], 'gone'].map((id) => [id, 'A reason.'])),
      jobs: 1,
    });
    t.match(report, { killed: 2, killed_by_written: 2, equivalent: 1, survived: 2 });
    t.same(report.stale, [ids[0], 'gone']);
    t.match(report.mutants, [
      { status: 'killed', by: 'written', fixture: 'test/round' },
      { status: 'killed', by: 'written', message: /hung/ },
      { status: 'survived', fixture: 'test/round', played: 1 },
      { status: 'equivalent', reason: 'A reason.' },
      {
        status: 'survived',
        played: 0,
        difference: { path: [/max_turns=1/], original: [/max-turns/], mutant: [/request-model/] },
      },
    ]);
  },
);

t.test('a kept result is reused until what killed the mutant changes', async (t) => {
  const file = join(t.testdir(), 'results.jsonl');
  const mutants = named(everyMutant, 'request:context/raise:retries');
  const run = async (examples) =>
    (await mutate({ spec, environments, mutants, examples, fixtures: [], results: new ResultsFile(file) }))
      .mutants;
  const kept = () => readFileSync(file, 'utf8').match(/"result":/g).length;
  const first = await run(firstTurn(1));
  t.match(first, [
    { by: 'example', message: /The first turn: gives.effects\[0\].attempt should be 1, and is 2/ },
  ]);
  appendFileSync(file, '\n{"digest":"cut sh');
  t.same(await run(firstTurn(1)), first);
  t.equal(kept(), 1);
  const unrelated = { text: 'another example', failure: () => t.fail('the mutant was tried again') };
  t.same(await run([unrelated, ...firstTurn(1)]), first);
  t.equal(kept(), 1);
  t.match(await run(firstTurn(5)), [{ message: /should be 5/ }]);
  t.equal(kept(), 2);
});

t.test('an example that is late only because it got no processor time kills nothing', async (t) => {
  let tries = 0;
  const failure = () => {
    if (++tries === 1) Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 60_000);
  };
  const code = { codeOf: () => ({}), instance: () => () => ({}) };
  t.equal(prepareCode(code, { module: 'any' }).failedExample([{ failure }]), undefined);
  t.equal(tries, 2);
});

t.test('a selection without mutants gets no score', async (t) => {
  const report = await mutate({ spec, environments, mutants: [], fixtures: [] });
  t.equal(describeReport(report, false), 'There is nothing to alter in what was selected.');
});

t.test('a file that holds something else is not written to', async (t) => {
  const file = join(t.testdir({ 'notes.txt': 'mine' }), 'notes.txt');
  t.throws(() => new ResultsFile(file), /something other than the results/);
  t.equal(readFileSync(file, 'utf8'), 'mine');
});

t.test('a suite that fails on the unaltered charts is refused', async (t) => {
  const fixtures = [round('test/wrong', '{ stop: failed }')];
  await t.rejects(
    mutate({ spec, environments: [], mutants: everyMutant.slice(0, 1), fixtures }),
    /do not pass test\/wrong/,
  );
});
