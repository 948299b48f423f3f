import t from 'tap';
import { startScriptedModel } from '#dist/conformance/model/server.js';
import { call, MAIN, place } from '../../test/harness.js';
import { ASK, acp, appServer } from './client.js';

const PROBE = new URL('held-probe.js', import.meta.url).href;
const ROUNDS = 60;
/** Large, so that to keep conversations would stand far above the noise. */
const PROMPT = 'x'.repeat(100_000);

const model = await startScriptedModel();
t.teardown(() => model.close());
const { baseUrl } = model.open({
  reply: () => call('file_write', { path: 'a', text: 'x' }),
  maxRequests: 10_000,
});
const flags = ['--base-url', baseUrl, '--model', 'scripted', '--write'];

function probed() {
  const at = place();
  return {
    ...at,
    start: (args) => at.launch(process.execPath, ['--expose-gc', '--import', PROBE, MAIN, ...args]),
  };
}

async function holdsNothing(t, client, round) {
  t.teardown(client.leave);
  async function heldAfter(rounds) {
    for (let done = 0; done < rounds; done++) await round();
    client.child.kill('SIGUSR2');
    return (await client.next('held')).params;
  }
  const [before, after] = [await heldAfter(10), await heldAfter(ROUNDS)];
  t.ok(
    after.bytes - before.bytes < (ROUNDS * PROMPT.length) / 2,
    `the heap grew by ${after.bytes - before.bytes}`,
  );
  t.ok(after.files - before.files < ROUNDS / 10, `${after.files - before.files} more files are open`);
}

await t.test('a closed thread holds nothing, though its question was never answered', async (t) => {
  const client = await appServer(probed(), flags);
  await holdsNothing(t, client, async () => {
    const threadId = await client.thread();
    await client.turn(threadId, PROMPT);
    await client.next('item/fileChange/requestApproval');
    await client.request('thread/unsubscribe', { threadId });
  });
});

await t.test('a closed session holds nothing', async (t) => {
  const client = await acp(probed(), flags);
  await holdsNothing(t, client, async () => {
    const sessionId = await client.open();
    const prompted = client.prompt(sessionId, PROMPT);
    const { id } = await client.next(ASK);
    await Promise.all([client.request('session/close', { sessionId }), prompted]);
    // The protocol requires this answer, and the SDK keeps the request until it comes.
    client.send({ id, result: { outcome: { outcome: 'cancelled' } } });
  });
});

await t.test(
  'past 1000 threads, the longest idle is closed and can be resumed, and a running one is kept',
  async (t) => {
    const client = await appServer(place(), flags);
    t.teardown(client.leave);
    const [running, idle] = [await client.thread(), await client.thread()];
    await client.turn(running);
    const { id } = await client.next('item/fileChange/requestApproval');
    const ended = await client.turn(idle, 'Remember me.');
    await client.answer('item/fileChange/requestApproval', { decision: 'cancel' });
    await ended.ending();
    for (let open = 2; open <= 1000; open++) await client.thread({ ephemeral: true });

    const input = [{ type: 'text', text: 'Go.' }];
    t.match(await client.request('turn/start', { threadId: idle, input }), {
      error: { message: 'thread/resume' },
    });
    t.match(await client.request('thread/resume', { threadId: idle }), {
      result: { thread: { preview: 'Remember me.' } },
    });
    t.notOk(client.received.some(({ params }) => params?.requestId === id));
  },
);
