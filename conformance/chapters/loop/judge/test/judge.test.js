import t from 'tap';
import { search } from '#dist/conformance/chapters/kit/search.js';
import { historyFindings } from '#dist/conformance/chapters/loop/judge/history-check.js';
import { judge } from '#dist/conformance/chapters/loop/judge/judge.js';

const TOOL = { name: 'read', description: '', input_schema: { type: 'object' }, risk: 'low', mutates: false };
const made = (n) => ({
  label: `read#${n}`,
  id: `c${n}`,
  name: 'read',
  arguments: `{"n":${n}}`,
  value: { n },
  means: { name: 'read', value: { n } },
  position: n,
});
const prompt = { kind: 'user', text: 'task' };
const call = (n, value = { n }) => ({ kind: 'call', id: `c${n}`, name: 'read', arguments: value });
const result = (n) => ({ kind: 'result', id: `c${n}`, text: 'done' });
const exchangeOf = (history, calls = []) => ({
  request: { wire: 'openai-chat', model: 'm', text: '', history, tools: [TOOL], violations: [] },
  reply: { kind: 'answer', finish: 'complete', parts: [] },
  scripted: { turn: {}, path: [], repetition: 0 },
  calls,
});

t.test('a search that tried everything is decided, and one that gave up is not', async (t) => {
  const failing = (depth) =>
    search((choose) => {
      for (let index = 0; index < depth; index++) choose([0, 1]);
      return { reached: 0, divergence: 'no', transitions: [] };
    });
  t.same([failing(10).undecided, failing(11).undecided], [undefined, true]);
});

/** Each scoped call doubles the possibilities, and none of them explains the ending. */
function unexplainedRun(count) {
  const calls = Array.from({ length: count }, (_, n) => ({ ...made(n), means: { name: 'inside' } }));
  const exchange = exchangeOf([prompt], calls);
  const setup = { model: { name: 'm' }, tools: [TOOL], scoped_tools: ['read'] };
  const observations = [
    { kind: 'model-request', exchange },
    { kind: 'model-reply', exchange },
    { kind: 'result' },
  ];
  return {
    plan: { model: [], then: {}, given: {}, path: [] },
    params: { model: setup.model },
    setup,
    observations,
    result: { stop: { kind: 'max-turns' } },
  };
}

t.test('a replay that gives up is no divergence', async (t) => {
  const notes = [];
  const context = (declared) => ({
    declares: (id) => declared.includes(id),
    note: (_from, text) => notes.push(text()),
    timelineLength: () => notes.length,
  });
  t.match(judge([unexplainedRun(2)], context(['spec.loop'])).findings, [{ requirement: 'LOOP-18' }]);
  t.throws(() => judge([unexplainedRun(11)], context(['spec.loop'])), {
    name: 'RuntimeFault',
    message: /^undecided/,
  });
  notes.length = 0;
  t.equal(judge([unexplainedRun(11)], context([]), { path: [] }).findings.length, 1);
  t.match(notes, [/^undecided/]);
});

t.test('a request is held to the history functions', async (t) => {
  const broken = (history, calls = [made(0), made(1)]) =>
    historyFindings({
      setup: {},
      observations: [exchangeOf([prompt], calls), exchangeOf(history)].map((exchange) => ({
        kind: 'model-request',
        exchange,
      })),
    }).map(({ requirement }) => requirement);
  t.same(broken([prompt, call(0), call(1), result(0), result(1)]), []);
  t.same(broken([prompt, call(0), call(1), result(1), result(0)]), ['BATCH-3']);
  t.same(broken([prompt, call(0), call(1, {}), result(0), result(1)]), ['LOOP-18']);
  t.same(broken([{ kind: 'user', text: 'summary' }, call(0), call(1), result(0), result(1)]), ['COMPACT-3']);
  const huge = { text: 'x'.repeat(70_000) };
  t.same(broken([prompt, call(0, huge), result(0)], [{ ...made(0), arguments: JSON.stringify(huge) }]), [
    'GATE-2',
  ]);
});
