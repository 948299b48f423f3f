import { begin, charts, createSpec, loopSettings, step } from 'harness-spec/spec';
import t from 'tap';

const REPLY = { type: 'model.replied', finish: 'complete', calls: 1, input_tokens: 10, output_tokens: 2 };
const RISKY = {
  type: 'call.inspected',
  published: true,
  well_formed: true,
  valid: true,
  risk: 'high',
  in_scope: true,
};

function untilAsked() {
  let now = begin('loop', loopSettings({ model: { name: 'm' }, approver: true }));
  for (const event of [{ type: 'history.measured', bytes: 1 }, REPLY, RISKY]) {
    now = step(now.system, now.effects.at(-1).address, event);
  }
  return now;
}

t.test('a system is plain JSON, and a step does not change the one that it was given', async (t) => {
  const { system, effects } = untilAsked();
  const stored = JSON.stringify(system);
  const allow = (from) =>
    step(from, effects.at(-1).address, { type: 'approval.answered', decision: 'allow' });
  t.equal(effects.at(-1).type, 'ask-approver');
  t.same(allow(JSON.parse(stored)), allow(system));
  t.equal(allow(system).effects.at(-1).type, 'run-tool');
  t.equal(JSON.stringify(system), stored);
});

t.test('an approval that arrives after a cancel has no effect', async (t) => {
  const { system, effects } = untilAsked();
  const cancelled = step(system, 'loop', { type: 'cancel' });
  t.same(Object.keys(cancelled.system), ['loop']);
  t.match(cancelled.effects.at(-1), { type: 'finish', stop: { kind: 'cancelled' } });
  t.same(
    step(cancelled.system, effects.at(-1).address, { type: 'approval.answered', decision: 'allow' }).effects,
    [],
  );
});

t.test('the charts are unchanged by a round trip through JSON', async (t) => {
  t.strictSame(JSON.parse(JSON.stringify(charts)), charts);
});

t.test('a chart whose eventless transitions cycle is stopped', async (t) => {
  const to = (target) => ({ always: [{ id: target, target, actions: [], meta: { requirements: [] } }] });
  const config = { id: 'spin', initial: 'a', states: { a: to('b'), b: to('a') } };
  t.throws(
    () => createSpec([{ name: 'spin', config, guards: {}, actions: {} }]).begin('spin', {}),
    /Infinite loop/,
  );
});

t.test('charts that tell each other events without end are stopped', async (t) => {
  const answering = (action) => ({ ping: [{ id: action, actions: [action], meta: { requirements: [] } }] });
  const chart = (name, entry, actions) => ({
    name,
    config: { id: name, entry, on: answering('ping') },
    guards: {},
    actions,
  });
  const ping = (whom) => ({ tell: whom, event: 'ping', with: {} });
  const pair = [
    chart('outer', ['begin'], { begin: { start: 'inner', with: {} }, ping: ping('descendants') }),
    chart('inner', ['ping'], { ping: ping('parent') }),
  ];
  t.throws(() => createSpec(pair).begin('outer', {}), /without end/);
});
