import { begin, charts, createSpec, loopSettings, priceOf, step } from 'harness-spec/spec';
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

t.test('an outcome that a cancel has overtaken is dropped', async (t) => {
  const { system, effects } = untilAsked();
  const cancelled = step(system, 'loop', { type: 'cancel' });
  t.same(Object.keys(cancelled.system), ['loop']);
  t.match(cancelled.effects.at(-1), { type: 'finish', stop: { kind: 'cancelled' } });
  t.same(
    step(cancelled.system, effects.at(-1).address, { type: 'approval.answered', decision: 'allow' }).effects,
    [],
  );
});

t.test('the charts hold no function, so their JSON is the whole of them', async (t) => {
  t.strictSame(JSON.parse(JSON.stringify(charts)), charts);
});

t.test('a chart that cycles is stopped', async (t) => {
  const to = (target) => ({ always: [{ id: target, target, actions: [], meta: { requirements: [] } }] });
  const config = { id: 'spin', initial: 'a', states: { a: to('b'), b: to('a') } };
  t.throws(
    () => createSpec([{ name: 'spin', config, guards: {}, actions: {} }]).begin('spin', {}),
    /Infinite loop/,
  );
});

t.test(
  'a price is exact where floating point is not, and unknown for a model named like a built-in',
  async (t) => {
    const card = {
      models: { m: { input_usd_per_mtok: 1.005, cached_input_usd_per_mtok: 0, output_usd_per_mtok: 0 } },
    };
    const usage = { input_tokens: 100, output_tokens: 0 };
    t.equal(priceOf(card, 'm', usage), 101);
    t.equal(priceOf(card, 'constructor', usage), null);
    t.equal(priceOf(card, 'm', undefined), null);
  },
);
