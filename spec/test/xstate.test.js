import { createInspector } from '@statelyai/inspect';
import { startModel } from 'harness-spec/model';
import { run } from 'harness-spec/runtime';
import { begin, charts, inspectedSpec, machineOf, step } from 'harness-spec/spec';
import t from 'tap';
import { createActor, StateMachine } from 'xstate';

/** The inspector's adapter is an array, so nothing leaves this process. */
function localInspector() {
  const sent = [];
  const inspector = createInspector({ send: (event) => sent.push(event) });
  // The inspector sends each event from a timer, so a later timer comes after all of them.
  return { inspector, received: () => new Promise((resolve) => setTimeout(() => resolve(sent))) };
}

function started(chart, options) {
  const emitted = [];
  const actor = createActor(machineOf(chart), options);
  actor.on('*', (event) => emitted.push(event));
  return { actor: actor.start(), emitted };
}

const ofType = (sent, kind) => sent.filter(({ type }) => type === `@xstate.${kind}`);

t.test('each chart starts as an XState actor just as `begin` starts it', async (t) => {
  for (const { name } of charts) {
    const { actor, emitted } = started(name);
    const { system, effects } = begin(name, {});
    const { value, context } = actor.getSnapshot();
    t.ok(actor.logic instanceof StateMachine, name);
    t.strictSame({ chart: name, value, context }, system[name]);
    t.strictSame(
      emitted.filter(({ type }) => type !== 'chart.tell').map((effect) => ({ ...effect, address: name })),
      effects,
    );
  }
});

t.test('machineOf refuses an unknown name', async (t) => {
  t.throws(() => machineOf('lop'), /no chart "lop"/);
});

t.test('an actor takes input, tests guards, and emits what reaches beyond its chart', async (t) => {
  const { actor, emitted } = started('request', { input: { max_retries: 1, back_off_ms: 10 } });
  const failed = { type: 'model.failed', status: 500, code: 'down' };
  for (const event of [failed, { type: 'wait.elapsed' }, failed]) actor.send(event);
  t.match(actor.getSnapshot(), { status: 'done', value: 'failed', context: { retries: 1 } });
  t.match(emitted, [
    { type: 'request-model', attempt: 1 },
    { type: 'wait', ms: 10 },
    { type: 'request-model', attempt: 2 },
    { type: 'chart.tell', whom: 'parent', event: { type: 'request.failed', code: 'down' } },
  ]);
  const loop = started('loop');
  loop.actor.send({ type: 'history.measured', bytes: 1 });
  t.match(loop.emitted.at(-1), { type: 'chart.start', chart: 'request', input: { turn: 1 } });
});

t.test('an actor of a chart can be inspected like any other', async (t) => {
  const { inspector, received } = localInspector();
  started('approval', { inspect: inspector.inspect });
  t.match(ofType(await received(), 'snapshot').at(-1), { snapshot: { value: 'refused', status: 'done' } });
});

t.test('live runs feed the inspector, each as a tree of actors of its own', async (t) => {
  const { inspector, received } = localInspector();
  const spec = inspectedSpec(inspector);
  const look = {
    name: 'look',
    description: '',
    risk: 'low',
    mutates: false,
    input_schema: { type: 'object' },
    run: () => 'Seen.',
  };
  async function runOnce() {
    const server = await startModel([{ call: { look: {} } }, { say: 'Done.' }]);
    t.teardown(() => server.close());
    const model = { wire: 'openai-chat', name: 'any', base_url: server.baseUrl, api_key: 'none' };
    return (await run({ model, input: 'Look.', tools: [look], spec })).output;
  }
  t.strictSame(await Promise.all([runOnce(), runOnce()]), ['Done.', 'Done.']);

  const sent = await received();
  const roots = ofType(sent, 'actor').filter(({ parentId }) => !parentId);
  t.equal(roots.length, 2);
  for (const root of roots) {
    const own = sent.filter(({ rootId }) => rootId === root.sessionId);
    const actorAt = (address) => ofType(own, 'actor').find(({ name }) => name === address);
    t.strictSame(JSON.parse(root.definition), charts.find(({ name }) => name === 'loop').config);
    t.equal(actorAt('loop/batch/tool-call:0').parentId, actorAt('loop/batch').sessionId);
    t.match(
      ofType(own, 'event').find(({ event }) => event.type === 'batch.done'),
      { sourceId: actorAt('loop/batch').sessionId, sessionId: root.sessionId },
    );
    t.match(own.at(-1), { snapshot: { status: 'done', value: 'stopped', context: { turns: 2 } } });
  }
});

t.test('a system that the inspector did not see begin is announced before its first event', async (t) => {
  const { inspector, received } = localInspector();
  const { system } = step(begin('loop', {}).system, 'loop', { type: 'history.measured', bytes: 1 });
  inspectedSpec(inspector).step(system, 'loop', { type: 'cancel' });
  t.match(await received(), [{ name: 'loop' }, { name: 'loop/request' }, { event: { type: 'cancel' } }]);
});
