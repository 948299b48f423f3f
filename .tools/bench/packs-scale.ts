// What each step costs in a store of `count` packs, each with a poll, and an audit log of 100 records a pack.
import { once } from 'node:events';
import { appendFileSync, cpSync, readFileSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { execa } from 'execa';
import { PackStore } from 'harness-spec/runtime';
import { inScratch } from './measure.js';

const ROUNDS = 7;
const RECORDS_A_PACK = 100;
const IDLE_SECONDS = 2;

async function timed(work: () => Promise<unknown>): Promise<number> {
  const start = performance.now();
  await work();
  return performance.now() - start;
}

async function median(take: () => Promise<number>, rounds = ROUNDS): Promise<number> {
  const times: number[] = [];
  while (times.length < rounds) times.push(await take());
  return times.sort((one, other) => one - other)[Math.floor(rounds / 2)] ?? Number.NaN;
}

function expect(isRight: boolean, step: string): void {
  if (!isRight) throw new Error(`${step} gave a wrong result`);
}

/** Until it listens and has answered one request, while its first polls are under way. */
async function serveStart(home: string): Promise<number> {
  const argv = ['dist/reference-runtime/surfaces/hcp/main.js', 'serve', '--port', '0', '--json'];
  const start = performance.now();
  const server = execa(process.execPath, argv, { env: { HCP_HOME: home }, stderr: 'inherit', reject: false });
  try {
    const { url } = JSON.parse(String((await server[Symbol.asyncIterator]().next()).value));
    expect((await fetch(`${url}/favicon.ico`)).ok, 'hcp serve');
    return performance.now() - start;
  } finally {
    server.kill();
    await server;
  }
}

/** The time until every pack has been polled, and then the CPU time of a second in which nothing is due. */
async function scheduling(store: PackStore, count: number): Promise<Record<string, number>> {
  const stop = new AbortController();
  let sensing: Promise<void> | undefined;
  let polled = 0;
  const round = await timed(
    () =>
      new Promise((done, fail) => {
        sensing = store.sense({
          signal: stop.signal,
          onRound: ({ error }) => (error ? fail(new Error(error.message)) : ++polled === count && done(null)),
        });
      }),
  ).catch((error) => {
    stop.abort();
    throw error;
  });
  const before = process.cpuUsage();
  await sleep(IDLE_SECONDS * 1000);
  const { user, system } = process.cpuUsage(before);
  stop.abort();
  await sensing;
  return {
    'poll every pack': round,
    'CPU of an idle second of polling': (user + system) / 1000 / IDLE_SECONDS,
  };
}

/** Milliseconds, by step. */
export const packsAt = (count: number): Promise<Record<string, number>> =>
  inScratch((scratch) => measure(count, scratch));

async function measure(count: number, scratch: string): Promise<Record<string, number>> {
  const api = createServer((_request, response) => response.end('[{"id":1}]'));
  await once(api.listen(0, '127.0.0.1'), 'listening');
  const [home, folder] = [join(scratch, 'store'), join(scratch, 'pack')];
  try {
    const store = new PackStore({ home });
    cpSync('fixtures/packs/gold/linked-channel', folder, { recursive: true });
    const surface = JSON.parse(readFileSync(join(folder, 'surface.json'), 'utf8'));
    surface.adapter.base_url = `http://127.0.0.1:${(api.address() as AddressInfo).port}`;
    let installed = 0;
    async function add(): Promise<number> {
      const id = `pack-${installed++}`;
      writeFileSync(join(folder, 'surface.json'), JSON.stringify({ ...surface, id }));
      const time = await timed(() => store.install(folder));
      await store.grant(id, ['read', 'sense']);
      await store.bind(id, 'token', 'bench-secret');
      return time;
    }
    while (installed < count - ROUNDS) await add();
    const install = await median(add, count - installed);
    const [record] = await store.audit({ limit: 1 });
    appendFileSync(join(home, 'audit.jsonl'), `${JSON.stringify(record)}\n`.repeat(RECORDS_A_PACK * count));

    const step = (name: string, isRight: () => Promise<boolean>): Promise<[string, number]> =>
      median(() => timed(async () => expect(await isRight(), name))).then((time) => [name, time]);
    const call = {
      pack: 'pack-0',
      command: 'list',
      input: { owner: 'a', repo: 'b' },
      invoker: 'api',
    } as const;
    const schedule = await scheduling(store, count);
    return {
      'install one more': install,
      ...Object.fromEntries([
        await step('one invocation', async () => (await store.execute(call)).ok),
        await step("one pack's inbox", async () => (await store.inbox({ pack: call.pack })).length === 1),
        await step('the last 100 audit records', async () => (await store.audit()).length === 100),
        await step('list all', async () => (await store.list()).length === count),
      ]),
      ...schedule,
      'hcp serve start': await median(() => serveStart(home), 3),
    };
  } finally {
    api.close().closeAllConnections();
  }
}
