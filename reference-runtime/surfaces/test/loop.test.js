// The loop's promises, as an editor meets them.
import { existsSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import t from 'tap';
import { answer, call, callPart, place, say } from '../../test/harness.js';
import { heldReply } from './client.js';
import { editor } from './editor.js';

const at = place({ 'a.txt': 'A', 'long.txt': 'a long line of text\n'.repeat(2000) });
const exists = (path) => existsSync(join(at.workspace, path));
const write = (path, rest) => answer([callPart('file_write', { path, text: 'x' })], rest);
const reading = (path, input_tokens = 1000, output_tokens = 100) =>
  answer([callPart('file_read', { path })], { usage: { input_tokens, output_tokens } });
const rates = { scripted: { input_usd_per_mtok: 1, cached_input_usd_per_mtok: 1, output_usd_per_mtok: 10 } };
const prices = at.write(
  '../rates.json',
  JSON.stringify({ source: 'made up', as_of: '2026-01-02', models: rates }),
);

const first = await editor(at, [
  ...['--write', '--approve-up-to', 'medium', '--prices', prices, '--context-window', '100000'],
  ...['--max-turns', '5', '--max-output-tokens', '5000', '--max-cost-microunits', '500000'],
]);

await t.test(
  '[loop.turn-ceiling] [loop.token-ceiling] [loop.spend-ceiling] a prompt stops at each ceiling',
  async (t) => {
    for (const [replies, stop, requests] of [
      [Array.from({ length: 6 }, () => reading('a.txt')), 'max_turn_requests', 5],
      [[reading('a.txt', 1000, 6000)], 'max_tokens', 1],
      [[reading('a.txt', 600_000)], 'max-cost', 1],
    ])
      t.has(await first.play(replies), { stop, requests: { length: requests } });
  },
);

await t.test(
  "[loop.unpriced] a session's cost adds up, and is absent once a response has no price",
  async (t) => {
    const { sessionId, usage } = await first.play([]);
    t.has(usage, { used: 1100, size: 100_000, cost: { amount: 0.002, currency: 'USD' } });
    t.equal((await first.play([], { sessionId })).usage.cost.amount, 0.004);
    const unpriced = await first.play([say('Hm.', { model: 'unlisted' })], { sessionId });
    t.match(unpriced.notices, [/cannot be priced/]);
    for (const { usage } of [unpriced, await first.play([], { sessionId })]) t.notOk('cost' in usage);
  },
);

await t.test(
  '[loop.typed-stops] a cut or refused response has its own stop, and its call never runs',
  async (t) => {
    const cut = { finish: 'max-tokens' };
    t.equal((await first.play([write('cut', cut), say('Half', cut)])).stop, 'max_tokens');
    t.equal((await first.play([write('refused', { finish: 'refusal' })])).stop, 'refusal');
    t.same(['cut', 'refused'].filter(exists), []);
  },
);

await t.test('[loop.retry] a rate limit is waited out, and a bad request is final', async (t) => {
  const limited = { kind: 'rejection', status: 429, headers: { 'retry-after': '0' } };
  t.has(await first.play([limited]), { stop: 'end_turn', text: 'Done.' });
  t.has(await first.play([{ kind: 'rejection', status: 400 }]), { stop: 'failed', requests: { length: 1 } });
});

await t.test(
  '[loop.batching] [approval.ceiling] reads run together, and writes under the ceiling alone and unasked',
  async (t) => {
    const reads = ['a.txt', 'a.txt'].map((path) => callPart('file_read', { path }));
    const writes = ['one', 'two'].map((path) => callPart('file_write', { path, text: 'x' }));
    const { statuses, asked } = await first.play([answer([...reads, ...writes])]);
    const [began, ended] = ['in_progress', 'completed'];
    t.same(statuses, [began, began, ended, ended, began, ended, began, ended]);
    t.same([asked, exists('one'), exists('two')], [[], true, true]);
  },
);

await t.test('[loop.overflow-recovery] a request that is too long is shortened and sent again', async (t) => {
  const overflow = { kind: 'rejection', status: 400, overflow: true };
  const { stop, requests } = await first.play([reading('long.txt'), overflow]);
  t.equal(stop, 'end_turn');
  t.ok(requests[2].text.length < requests[1].text.length);
});

await t.test('[loop.no-progress] by default, a model is told after its fifth identical call', async (t) => {
  const unbounded = await editor(at, []);
  t.teardown(unbounded.leave);
  const { requests } = await unbounded.play(Array.from({ length: 5 }, () => reading('a.txt')));
  t.same(
    requests.slice(4).map(({ history }) => history.at(-1).kind),
    ['result', 'user'],
  );
});

await t.test('[loop.compaction] old results are dropped as the window fills', async (t) => {
  const { stop, requests } = await first.play([
    reading('long.txt'),
    reading('long.txt'),
    reading('long.txt'),
    reading('a.txt', 95_000),
  ]);
  t.equal(stop, 'end_turn');
  t.ok(requests.at(-1).text.length < requests[3].text.length - 20_000);
});

await t.test(
  '[session.crash-recovery] [loop.wire-switch] [session.outside-workspace] a killed bridge is carried on by another, on another wire',
  async (t) => {
    const sessionId = await first.open();
    const held = heldReply();
    const thought = answer([
      { kind: 'reasoning', text: 'Hm.' },
      callPart('file_write', { path: 'once', text: 'x' }),
    ]);
    const killed = first.play([thought, held.reply], { sessionId });
    await held.reached;
    first.child.kill('SIGKILL');
    await t.rejects(killed);
    at.write('once', 'changed since');
    t.equal(statSync(join(at.sessions, `${sessionId}.jsonl`)).mode & 0o777, 0o600);

    const second = await editor(at, ['--wire', 'anthropic-messages', '--write', '--surface', 'verbs']);
    t.teardown(second.leave);
    await second.load(sessionId);
    const resumed = await second.play([], { sessionId });
    t.match(resumed, { stop: 'end_turn', results: [/^Wrote/], requests: [{ wire: 'anthropic-messages' }] });
    t.equal(readFileSync(join(at.workspace, 'once'), 'utf8'), 'changed since');
    await t.rejects(second.open({ cwd: at.home }), /inside the workspace/);

    await t.test(
      '[tools.verbs] the model has three verbs, and the editor is asked about the tool behind one',
      async (t) => {
        const played = await second.play(
          [
            call('tool_search', {}),
            call('tool_invoke', { name: 'file_write', arguments: { path: 'verb', text: 'x' } }),
          ],
          { answers: ['allow'] },
        );
        t.same(played.offered, ['tool_search', 'tool_describe', 'tool_invoke']);
        t.match(played, { results: [/file_write/, /^Wrote/], asked: [{ title: 'file_write verb' }] });
      },
    );
  },
);

await t.test('[loop.deadline] a prompt stops at its time, though the model says nothing', async (t) => {
  const third = await editor(at, ['--max-duration-ms', '200']);
  t.equal((await third.play([heldReply().reply])).stop, 'deadline');
  await third.leave();
});
