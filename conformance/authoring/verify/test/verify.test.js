import { join } from 'node:path';
import { startScriptedModel } from 'harness-spec/conformance';
import { run } from 'harness-spec/runtime';
import t from 'tap';
import { verify } from '#dist/conformance/authoring/verify/verify.js';
import { replyOf } from '#dist/conformance/chapters/loop/case/script.js';
import { conformance } from '../../../test/support.js';

t.setTimeout(120_000);
const provider = await startScriptedModel();
t.teardown(() => provider.close());

const tool = (name, risk) => ({
  name,
  description: name,
  input_schema: { type: 'object' },
  risk,
  mutates: false,
  run: () => 'ok',
});

/** The events of a real run. */
async function record(turns, options = {}) {
  const events = [];
  const { baseUrl } = provider.open({ reply: () => replyOf(turns.shift() ?? { say: 'Done.' }) });
  const outcome = await run({
    model: { wire: 'openai-chat', base_url: baseUrl, api_key: 'key', name: 'test-model' },
    input: options.resume ? undefined : 'Go.',
    tools: [tool('lookup', 'low'), tool('deploy', 'high')],
    timing: { back_off_ms: 1 },
    onEvent: (event) => events.push(event),
    ...options,
  });
  return Object.assign(events, { outcome });
}

const lines = (values) => values.map((value) => `${JSON.stringify(value)}\n`).join('');
const verdicts = (values, known) => verify(lines(values), 'log', known).runs;
const forbiddenAt = (values, known) => verdicts(values, known).find((each) => each.forbidden)?.forbidden.line;
const lineOf = (events, kind, fields = {}) =>
  1 +
  events.findIndex((event) =>
    Object.entries({ kind, ...fields }).every(([key, value]) => event[key] === value),
  );
const altered = (events, line, fields) => events.with(line - 1, { ...events[line - 1], ...fields });
const wrapped = (events, run_id) =>
  events.map((event) => ({ jsonrpc: '2.0', method: 'event', params: { run_id, event } }));

const calls = () => [
  { status: 500 },
  {
    call: [
      { id: 'a', lookup: {} },
      { id: 'b', deploy: {} },
    ],
  },
];
const denied = await record(calls(), { approver: () => ({ decision: 'deny' }) });
const capped = await record([{ call: { lookup: {} } }, { call: { lookup: {} } }], {
  limits: { max_turns: 2 },
});
const blocked = await record(calls(), {
  hooks: [{ name: 'no', on: 'before-call', run: () => ({ decision: 'block' }) }],
});
const spent = await record(calls(), { limits: { max_input_tokens: 100 } });

t.test('real runs are allowed, one after another, with their settings inferred', async (t) => {
  const refused = await record([], { limits: { max_turns: 0 } });
  const late = await record([{ breaks: 'stall' }], { limits: { max_duration_ms: 30 } });
  t.same(
    verdicts([...denied, ...capped, ...refused, ...blocked, ...spent, ...late]).map(({ stop }) => stop),
    ['completed', 'max-turns', 'refused', 'completed', 'max-input-tokens', 'deadline'],
  );
});

t.test('notifications are sorted by run, and a resumption joins the run that it resumes', async (t) => {
  const approver = () => ({ decision: 'defer' });
  const before = await record([{ call: { deploy: {} } }], { approver });
  const after = await record([], {
    approver,
    resume: { checkpoint: before.outcome.checkpoint, decision: 'allow' },
  });
  const other = wrapped(capped, 'other');
  const answer = { jsonrpc: '2.0', id: 1, result: {} };
  const log = [other[0], ...wrapped(before, '1'), answer, ...other.slice(1), ...wrapped(after, '2')];
  t.same(
    verdicts(log).map(({ stop }) => stop),
    ['max-turns', 'completed'],
  );
  t.same(
    verdicts(before).map(({ stop }) => stop),
    ['awaiting-approval'],
  );
  t.equal(forbiddenAt(after), 1);
});

t.test('a tampered line is the one that is named', async (t) => {
  const ran = { failed: false, outcome: 'ran' };
  const tamperings = {
    'a denied call succeeds': [denied, lineOf(denied, 'tool-completed', { call_id: 'b' }), ran],
    'it does so with no outcome given': [
      denied,
      lineOf(denied, 'tool-completed', { call_id: 'b' }),
      { ...ran, outcome: undefined },
    ],
    'a blocked call succeeds': [blocked, lineOf(blocked, 'tool-completed'), ran],
    'a result is for a call that was never made': [spent, lineOf(spent, 'tool-completed'), { call_id: 'b2' }],
    'a turn is skipped': [denied, lineOf(denied, 'turn-started', { turn: 2 }), { turn: 3 }],
    'the turns are miscounted': [denied, denied.length, { turns: 1 }],
    'results are never sent': [capped, capped.length, { stop: { kind: 'completed' } }],
    'a ceiling binds early': [capped, capped.length, { stop: { kind: 'max-turns', limit: 3 } }],
    'a ceiling binds late': [capped, capped.length, { stop: { kind: 'max-turns', limit: 1 } }],
    'tokens are miscounted': [spent, spent.length, { stop: { ...spent.at(-1).stop, reported: 101 } }],
  };
  for (const [name, [events, line, fields]] of Object.entries(tamperings))
    t.equal(forbiddenAt(altered(events, line, fields)), line, name);
  t.equal(forbiddenAt(altered(denied, 1, { published_tools: ['deploy'] })), lineOf(denied, 'tool-completed'));
});

t.test(
  'a repeated step of the charts is noticed, and so is a dropped one unless it is a retry',
  async (t) => {
    const steps = /^(started|turn-|tool-completed|approval-|hook-ran)/;
    for (const events of [denied, blocked])
      for (const [index, event] of events.entries()) {
        if (!steps.test(event.kind)) continue;
        const isAllowed = (log) => verdicts(log).every(({ status }) => status === 'allowed');
        t.notOk(isAllowed(events.toSpliced(index, 0, event)), `${event.kind} twice`);
        // A retry that was never reported looks like a first attempt that worked.
        if (event.kind !== 'turn-retried') t.notOk(isAllowed(events.toSpliced(index, 1)), `no ${event.kind}`);
      }
    t.equal(forbiddenAt([...capped, { kind: 'text-delta', text: 'more' }]), capped.length + 1);
    t.match(verdicts(capped.slice(0, -1)), [{ status: 'unfinished' }]);
  },
);

t.test('settings that a log cannot show are held to when they are given', async (t) => {
  const second = lineOf(denied, 'turn-started', { turn: 2 });
  t.equal(forbiddenAt(denied, { limits: { max_turns: 1 } }), second);
  t.equal(forbiddenAt(denied, { limits: { max_turns: 2 }, max_retries: 1 }), undefined);
  t.equal(forbiddenAt(denied, { limits: { max_output_tokens: 20 } }), lineOf(denied, 'tool-completed'));
  t.equal(forbiddenAt(denied, { max_retries: 0 }), lineOf(denied, 'turn-retried'));
  t.equal(forbiddenAt(denied, { guarded: ['lookup'] }), lineOf(denied, 'tool-completed'));
});

t.test("a delegate's turns and tokens count in its parent, and its own events are judged too", async (t) => {
  const turns = () => [{ call: { delegate: { task: 'Look.' } } }, { call: { id: 'inner', deploy: {} } }];
  const stops = (events) => verdicts(events).map(({ stop }) => stop);
  const events = await record(turns(), { delegate: {} });
  t.same(stops(events), ['completed', 'completed']);
  const short = await record(turns(), { delegate: {}, limits: { max_input_tokens: 250 } });
  t.equal(stops(short)[0], 'max-input-tokens');
  t.same(stops(await record(turns(), { delegate: {}, limits: { max_turns: 1 } })), ['max-turns']);
  const controller = new AbortController();
  const approver = () => new Promise(() => controller.abort());
  const cancelled = await record(turns(), { delegate: {}, approver, signal: controller.signal });
  t.same(stops(cancelled), ['cancelled', 'cancelled']);
  const line = 1 + events.findIndex(({ event }) => event?.kind === 'tool-completed');
  const event = { kind: 'tool-completed', call_id: 'inner', failed: false };
  t.equal(forbiddenAt(altered(events, line, { event })), line);
  t.equal(forbiddenAt(altered(events, events.length, { turns: 2 })), events.length);
});

t.test('a tool that is reached through tool_invoke may run, though it is not listed', async (t) => {
  const call = [{ tool_invoke: { name: 'lookup' } }, { tool_invoke: { name: 'none' } }, { lookup: {} }];
  t.match(verdicts(await record([{ call }], { surface: 'verbs' })), [{ stop: 'completed' }]);
});

t.test('a line that is no event is an error with its place', async (t) => {
  t.throws(
    () => verify(`${lines(capped.slice(0, 1))}warning: oops\n`, 'log'),
    /log:2: this line is not a JSON/,
  );
  t.throws(() => verdicts([{ kind: 'turn-started' }]), /log:1: this "turn-started" event is malformed/);
  t.throws(() => verdicts([{ kind: 'run' }]), /no event of a run/);
  t.throws(() => verdicts([{ type: 'started' }]), /no "kind"/);
  t.throws(() => verify('\n', 'log'), /no event of a run/);
});

t.test('the command names the line of a file saved on Windows, and says what it cannot judge', async (t) => {
  const line = lineOf(denied, 'tool-completed', { call_id: 'b' });
  const text = `\uFEFF\n${lines(altered(denied, line, { failed: false, outcome: 'ran' }))}`.replaceAll(
    '\n',
    '\r\n',
  );
  const file = join(t.testdir({ 'events.jsonl': text }), 'events.jsonl');
  const { stdout, exitCode } = await conformance(['verify', file]);
  t.equal(exitCode, 1);
  t.match(stdout, `events.jsonl:${line + 1}: the spec forbids tool-completed`);
  t.match(stdout, '"outcome":"denied"');
  t.match(stdout, 'judges only what the runtime reported');
});
