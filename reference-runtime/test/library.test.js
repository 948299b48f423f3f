import { execFile } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { promisify } from 'node:util';
import { startScriptedModel } from 'harness-spec/conformance';
import { replayJournal, run } from 'harness-spec/runtime';
import { conforms } from 'harness-spec/schemas';
import t from 'tap';

const server = await startScriptedModel();
t.teardown(() => server.close());

let ids = 0;
const call = (name, input = {}) => ({
  kind: 'call',
  id: `call_${++ids}`,
  name,
  arguments: JSON.stringify(input),
});
const say = (text) => ({ kind: 'text', text });
const tool = (name, more) => ({
  name,
  description: name,
  input_schema: { type: 'object' },
  risk: 'low',
  mutates: true,
  run: () => `${name} done`,
  ...more,
});
const resultsIn = (history) => history.filter(({ kind }) => kind === 'result').map(({ text }) => text);

function scripted(replies, wire = 'openai-responses') {
  const requests = [];
  const { baseUrl } = server.open({
    reply(request) {
      const parts = replies[requests.push(request) - 1];
      return { kind: 'answer', parts, finish: 'complete', usage: { input_tokens: 10, output_tokens: 2 } };
    },
  });
  return { requests, model: { wire, base_url: baseUrl, name: 'm' } };
}

t.test('the example in the manual runs its tool only where its approver allows', async (t) => {
  const root = new URL('../../', import.meta.url);
  const [, example] = /```js\n(.*?)```/s.exec(readFileSync(new URL('docs/agent/library.md', root), 'utf8'));
  const { model, requests } = scripted([
    [call('deploy', { env: 'prod' }), call('deploy', { env: 'staging' })],
    [say('On staging.')],
  ]);
  const { stdout } = await promisify(execFile)(process.execPath, ['--input-type=module', '--eval', example], {
    cwd: root,
    env: { BASE_URL: model.base_url, API_KEY: 'made-up' },
  });
  t.equal(stdout, 'completed On staging.\n');
  t.match(resultsIn(requests[1].history), [/denied it: Staging only\./, /^Deployed to staging\.$/]);
  t.ok(example.split('\n').filter(Boolean).length <= 10, 'it has at most ten lines of code');
});

t.test('nobody is asked about a call that its tool does not admit, also in a child', async (t) => {
  const previews = [];
  const write = tool('write', {
    risk: 'high',
    admit({ path }) {
      if (path === 'broken') throw new Error('cannot tell');
      return path === 'secret' ? 'not that file' : undefined;
    },
    preview: async ({ path }) => `+ ${path}`,
  });
  const writes = ['secret', 'broken', 'notes'].map((path) => call('write', { path }));
  const { model, requests } = scripted([
    [call('delegate', { task: 'Write' })],
    writes,
    [say('One of three.')],
    [say('Done.')],
  ]);
  async function approver({ preview }) {
    previews.push(await preview());
    return { decision: 'allow' };
  }
  await run({ model, input: 'Go', tools: [write], approver, delegate: {} });
  t.strictSame(previews, ['+ notes']);
  t.match(resultsIn(requests[2].history), [/not that file/, /cannot tell/, /^write done$/]);
});

t.test(
  "[loop.sampling] sampling reaches the provider, and an agent's effort replaces it for that child",
  async (t) => {
    const { model, requests } = scripted([
      [call('delegate', { task: 'Skim', agent: 'quick' })],
      [say('Skimmed.')],
      [say('Done.')],
    ]);
    const agents = [{ name: 'quick', description: 'Skims', instructions: '', effort: 'low' }];
    await run({
      model,
      input: 'Go',
      sampling: { temperature: 0, top_p: 0.5, effort: 'high' },
      delegate: {},
      agents,
    });
    t.match(
      requests.map(({ text }) => JSON.parse(text)),
      ['high', 'low', 'high'].map((effort) => ({ temperature: 0, top_p: 0.5, reasoning: { effort } })),
    );
  },
);

t.test(
  '[loop.exact-integers] a tool gets a bigint only if it asks, and the model gets every digit back',
  async (t) => {
    const withId = (name) => ({ ...call(name), arguments: '{"id": 9007199254740993}' });
    const { model, requests } = scripted([[withId('plain'), withId('exact')], [say('Done.')]]);
    const got = [];
    const echo = ({ id }) => {
      got.push(id);
      return { output: { id } };
    };
    const tools = [tool('plain', { run: echo }), tool('exact', { run: echo, exact_integers: true })];
    await run({ model, input: 'Go', tools });
    t.strictSame(got, [9007199254740992, 9007199254740993n]);
    t.same(resultsIn(requests[1].history), ['{"id":9007199254740992}', '{"id":9007199254740993}']);
  },
);

t.test('[loop.whole-schemas] a schema is offered with its constraints', async (t) => {
  const { model, requests } = scripted([[say('Done.')]]);
  const count = { type: 'integer', minimum: 0, default: 0 };
  const input_schema = { type: 'object', properties: { count }, additionalProperties: false };
  await run({ model, input: 'Go', tools: [tool('plan', { input_schema })] });
  t.strictSame(requests[0].tools[0].schema, input_schema);
});

t.test('the deadline ends a child that waits for its tool', async (t) => {
  const { model } = scripted([[call('delegate', { task: 'Wait' })], [call('hang')]]);
  const timers = [];
  const original = globalThis.setTimeout;
  t.capture(globalThis, 'setTimeout', (callback, ms, ...rest) => {
    if (ms === 777_777) timers.push(callback);
    return original(callback, ms, ...rest);
  });
  let signal;
  const hang = tool('hang', {
    run(_input, context) {
      signal = context.signal;
      setImmediate(timers[0]);
      return new Promise(() => {});
    },
  });
  const { stop, turns } = await run({
    model,
    input: 'Go',
    tools: [hang],
    delegate: {},
    limits: { max_duration_ms: 777_777 },
  });
  t.strictSame([stop.kind, turns, signal.aborted], ['deadline', 2, true]);
});

for (const wire of ['openai-responses', 'anthropic-messages', 'openai-chat']) {
  t.test(`cut at any entry, a journal goes on as a legal conversation on ${wire}`, async (t) => {
    const broken = { ...call('first'), arguments: '{"a":' };
    const replies = [
      [call('first'), broken, call('second')],
      [call('delegate', { task: 'Look' })],
      [call('first')],
      [say('Seen.')],
      [say('Done.')],
    ];
    const entries = [];
    const tools = [tool('first'), tool('second')];
    const whole = await run({
      model: scripted(replies, wire).model,
      input: 'Go',
      tools,
      delegate: {},
      journal: (entry) => entries.push(structuredClone(entry)),
    });
    t.ok(entries.every((entry) => conforms('JournalEntry', entry)));
    t.strictSame(replayJournal(entries), { conversation: whole.conversation, turns: 5, usage: whole.usage });

    const seen = new Set();
    for (const length of entries.keys()) {
      const kept = entries.slice(0, length);
      const { model, requests } = scripted([[say('Again.')]], wire);
      const next = await run({
        model,
        input: 'Go on',
        tools,
        continues: replayJournal(kept),
        journal: (entry) => kept.push(entry),
      });
      t.equal(next.stop.kind, 'completed');
      t.strictSame(replayJournal(kept).conversation, next.conversation);
      const results = resultsIn(requests[0].history).slice(0, 3);
      seen.add(results.map((text) => /done|interrupted|stopped|not a JSON/.exec(text)).join());
    }
    t.strictSame(
      [...seen],
      [
        '',
        'stopped,stopped,stopped',
        'interrupted,stopped,stopped',
        'done,stopped,stopped',
        'done,not a JSON,stopped',
        'done,not a JSON,interrupted',
        'done,not a JSON,done',
      ],
    );
  });
}

t.test('a journal follows compaction', async (t) => {
  const entries = [];
  const { model } = scripted([[call('big')], [call('big')], [call('big')], [say('Done.')]]);
  const tools = [tool('big', { run: () => 'x'.repeat(100_000) })];
  const { conversation } = await run({ model, input: 'Go', tools, journal: (entry) => entries.push(entry) });
  t.match(resultsIn(conversation)[0], 'elided');
  t.strictSame(replayJournal(entries).conversation, conversation);
});

t.test('a call that cannot be written down does not run', async (t) => {
  let runs = 0;
  const { model } = scripted([[call('write')]]);
  function journal({ kind }) {
    if (kind === 'call-started') throw new Error('the disk is full');
  }
  const { stop } = await run({
    model,
    input: 'Go',
    tools: [tool('write', { run: () => `${++runs}` })],
    journal,
  });
  t.strictSame([stop, runs], [{ kind: 'failed', cause: 'environment', message: 'the disk is full' }, 0]);
});

t.test('a cancel while a tool is still judging a call skips that call', async (t) => {
  const controller = new AbortController();
  const write = tool('write', { admit: () => new Promise(() => setImmediate(() => controller.abort())) });
  const { model } = scripted([[call('write')]]);
  const { stop, conversation } = await run({ model, input: 'Go', tools: [write], signal: controller.signal });
  t.equal(stop.kind, 'cancelled');
  t.strictSame(resultsIn(conversation), ['The call did not run, because the run stopped first.']);
});

for (const kind of ['tool-requested', 'usage', 'approval-required', 'approval-resolved']) {
  t.test(
    `[loop.cancellation] a cancel from the listener of ${kind} starts nothing, and closes the call`,
    async (t) => {
      const controller = new AbortController();
      const started = [];
      const note = (name, answer) => () => started.push(name) && answer;
      const { stop, conversation } = await run({
        model: scripted([[call('write')]]).model,
        input: 'Go',
        tools: [tool('write', { risk: 'high', run: note('tool', 'done') })],
        hooks: [{ name: 'guard', on: 'before-call', run: note('hook', { decision: 'proceed' }) }],
        approver: () => ({ decision: 'allow' }),
        signal: controller.signal,
        onEvent: (event) => event.kind === kind && controller.abort(),
      });
      t.same([stop.kind, started, resultsIn(conversation).length], ['cancelled', [], 1]);
    },
  );
}

t.test('a call from inside a tool does not outlive that tool', async (t) => {
  let allow;
  let nested;
  const asked = new EventTarget();
  const outer = tool('outer', {
    async run(_input, { siblings, signal }) {
      const wasAsked = new Promise((resolve) => asked.addEventListener('asked', resolve));
      nested = siblings.call('wipe', {}, signal);
      await wasAsked;
      return 'left early';
    },
  });
  const approver = () =>
    new Promise((resolve) => {
      allow = resolve;
      asked.dispatchEvent(new Event('asked'));
    });
  const tools = [outer, tool('wipe', { risk: 'high' })];
  await run({ model: scripted([[call('outer')], [say('Done')]]).model, input: 'Go', tools, approver });
  allow({ decision: 'allow' });
  t.match(await nested, { failed: true, output: /did not run/ });
});

t.test('[approval.deferred] a checkpoint of no suspended run fails the run', async (t) => {
  const checkpoint = { version: 1, setup_digest: '', system: {}, items: [], elapsed_ms: 0 };
  const { stop } = await run({ model: scripted([]).model, resume: { checkpoint, decision: 'allow' } });
  t.match(stop, { kind: 'failed', message: /not suspended/ });
});
