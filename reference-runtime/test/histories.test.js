// Whatever a conversation has been through, a provider accepts what follows. The scripted model is the judge.
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import { run } from 'harness-spec/runtime';
import t from 'tap';
import { openSession } from '#dist/reference-runtime/agent/sessions/session.js';
import { answer, place, script, WIRES } from './harness.js';

// For a longer search: SEED=2 RUNS=20 node FILE
const SEED = Number(process.env.SEED ?? 1);
const RUNS = Number(process.env.RUNS ?? 1);
const texts = fc.constantFrom('', ' \n', 'Plain.', 'é😀 \u2028', 'half \ud83d');
const part = fc.oneof(
  fc.record({ kind: fc.constant('text'), text: texts }),
  fc.record({ kind: fc.constant('reasoning'), text: fc.constantFrom('', 'Hm.'), redacted: fc.boolean() }),
  {
    weight: 3,
    arbitrary: fc.record({
      kind: fc.constant('call'),
      id: fc.constantFrom('call_1', 'call_2', 'toolu_3', 'odd.id:4', 'x'.repeat(70)),
      name: fc.constantFrom('look', 'look', 'change', 'cancel', 'unknown'),
      arguments: fc.constantFrom(
        '{}',
        '{"say":""}',
        '{"say":"é \\ud83d"}',
        '{"fail":true}',
        '{"say":',
        '[]',
        '',
      ),
    }),
  },
);
const reply = fc.record({
  parts: fc.array(part, { maxLength: 4 }),
  finish: fc.constantFrom('complete', 'complete', 'complete', 'max-tokens', 'refusal', 'paused'),
  mishap: fc.constantFrom(undefined, undefined, undefined, 'cancel', 'early-end', 'server-tool'),
});
const prompt = fc.record({ wire: fc.constantFrom(...WIRES), replies: fc.array(reply, { maxLength: 3 }) });
const prompts = fc.array(prompt, { minLength: 1, maxLength: 3 });

/** Throws if the provider would refuse any request. */
async function converse({ wire, replies }, continues, journal) {
  const controller = new AbortController();
  const scripted = replies.map(({ parts, finish, mishap }) => () => {
    if (mishap === 'cancel') controller.abort();
    // A provider pauses only among its own tools.
    return answer(
      mishap === 'server-tool' || finish === 'paused' ? [...parts, { kind: 'server-tool' }] : parts,
      {
        finish,
        fault: mishap === 'early-end' ? { kind: mishap, at: 'end' } : undefined,
      },
    );
  });
  const { baseUrl, refused } = script(...scripted);
  const tools = ['look', 'change', 'cancel'].map((name) => ({
    ...{ name, description: name, input_schema: { type: 'object' }, risk: 'low', mutates: name === 'change' },
    run({ say = 'ok', fail }) {
      if (name === 'cancel') controller.abort();
      return fail ? { output: '', failed: true } : say;
    },
  }));
  const model = { wire, base_url: baseUrl, name: 'm' };
  const { signal } = controller;
  const outcome = await run({
    model,
    input: 'Go',
    tools,
    continues,
    journal,
    signal,
    timing: { back_off_ms: 0 },
  });
  if (refused.length > 0) throw new Error(JSON.stringify(refused));
  return outcome;
}

async function goesOnEverywhere(continues) {
  for (const wire of WIRES) {
    const { stop } = await converse({ wire, replies: [] }, continues);
    if (stop.kind !== 'completed') throw new Error(`on ${wire}: ${JSON.stringify(stop)}`);
  }
}

await t.test(
  '[loop.wire-switch] any conversation, with its cancels and changes of wire, goes on',
  async (t) => {
    const property = fc.asyncProperty(prompts, async (all) => {
      let outcome;
      for (const one of all) outcome = await converse(one, outcome);
      await goesOnEverywhere(outcome);
    });
    const thought = { kind: 'reasoning', text: 'Hm.' };
    const parts = [thought, { kind: 'call', id: 'call_1', name: 'look', arguments: '{}' }, thought];
    const examples = [[[{ wire: 'anthropic-messages', replies: [{ parts, finish: 'max-tokens' }] }]]];
    await t.resolves(fc.assert(property, { seed: SEED, numRuns: 40 * RUNS, examples }));
  },
);

await t.test('a session that is cut at any byte opens, keeps its whole records, and goes on', async (t) => {
  const { home, workspace } = place();
  const model = { wire: WIRES[0], base_url: 'unused', name: 'm' };
  const open = (resume) =>
    openSession({ folder: join(home, 'sessions'), workspace, model, resume, warn() {} });
  const cuts = fc.array(
    fc.record({ place: fc.nat(), snap: fc.constantFrom(undefined, 0, 1), zeros: fc.boolean() }),
    {
      minLength: 3,
      maxLength: 3,
    },
  );
  const property = fc.asyncProperty(prompts, cuts, prompt, async (all, cuts, next) => {
    const first = await open();
    let outcome;
    for (const one of all) outcome = await converse(one, outcome, first.append);
    first.close();
    const whole = readFileSync(first.path);
    const header = whole.indexOf('\n');
    for (const { place, snap, zeros } of cuts) {
      const anywhere = header + (place % (whole.length - header));
      const kept = whole.subarray(0, snap === undefined ? anywhere : whole.indexOf('\n', anywhere) + snap);
      // After a power cut, some file systems give zeros for what they had not yet written.
      const tail = Buffer.alloc(zeros && kept.length > header ? 9 : 0);
      writeFileSync(first.path, Buffer.concat([kept, tail]));
      const resumed = await open(first.id);
      const { conversation } = await converse(next, resumed, resumed.append);
      resumed.close();
      const again = await open(first.id);
      again.close();
      t.strictSame(again.conversation, conversation);
      const lines = kept.subarray(0, kept.lastIndexOf('\n') + 1);
      if (!readFileSync(first.path).subarray(0, lines.length).equals(lines))
        throw new Error('a record is lost');
    }
  });
  await t.resolves(fc.assert(property, { seed: SEED, numRuns: 15 * RUNS }));
});
