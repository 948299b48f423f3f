// The scripted model alone, beside aimock: the time to start, and requests a second on the same work.
import { once } from 'node:events';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { execa } from 'execa';
import { Pool } from 'undici';
import { isolatedEnvironment } from '#dist/conformance/targets/protocol/launches.js';
import { BUILT, type Contender, inScratch, medians, print, times } from './measure.js';
import { aimockScript } from './peers.js';

const START_ROUNDS = 21;
const ROUNDS = 5;
const CONNECTIONS = 8;
const REQUESTS_EACH = 50;
const SCRIPT = `${BUILT}/processes/mock-process.js`;

const messages = Array.from({ length: 21 }, (_, index) => ({
  role: index % 2 === 0 ? 'user' : 'assistant',
  content: 'A sentence of an ordinary length. '.repeat(6),
}));
const WORK = {
  '/v1/responses': { model: 'm', input: messages },
  '/v1/messages': { model: 'm', max_tokens: 64, messages },
  '/v1/chat/completions': { model: 'm', messages },
};

function load(pool: Pool, path: string, body: string): Contender {
  const headers = { 'content-type': 'application/json' };
  async function oneConnection(): Promise<void> {
    for (let sent = 0; sent < REQUESTS_EACH; sent++) {
      const response = await pool.request({ method: 'POST', path, headers, body });
      const text = await response.body.text();
      if (response.statusCode !== 200 || !text.includes('ne.')) throw new Error(`${path} answered ${text}`);
    }
  }
  return () => Promise.all(Array.from({ length: CONNECTIONS }, oneConnection));
}

export const benchmark = (): Promise<void> =>
  inScratch(async (home) => {
    const node = (words: string[], env = {}) =>
      execa(process.execPath, words, { env: { ...isolatedEnvironment(home), ...env }, extendEnv: false });
    const empty = join(home, 'empty.mjs');
    writeFileSync(empty, '');
    const peer = aimockScript();
    const started = await medians(START_ROUNDS, {
      'bare Node': () => node([empty]),
      'harness-spec/model': () => node([SCRIPT]),
      aimock: () => node([SCRIPT, peer]),
    });
    for (const [name, ms] of Object.entries(started))
      print(`start of ${name}`, ms, times(ms, started['bare Node'], 'bare Node'));

    async function serve(words: string[]) {
      const child = node(words, { STAY: '1' });
      const [url] = await once(child.stdout, 'data');
      const pool = new Pool(String(url).trim(), { connections: CONNECTIONS });
      return { pool, stop: () => pool.close().then(() => child.stdin.end() && child) };
    }
    const [ours, theirs] = [await serve([SCRIPT]), await serve([SCRIPT, peer])];
    const rate = (ms: number): number => (CONNECTIONS * REQUESTS_EACH * 1000) / ms;
    for (const [path, request] of Object.entries(WORK)) {
      for (const stream of [false, true]) {
        const body = JSON.stringify({ ...request, stream });
        const taken = await medians(ROUNDS, {
          ours: load(ours.pool, path, body),
          theirs: load(theirs.pool, path, body),
        });
        const remark = times(
          rate(taken.ours),
          rate(taken.theirs),
          `aimock's ${rate(taken.theirs).toFixed(0)}`,
        );
        print(`${path}${stream ? ', streaming' : ''}`, rate(taken.ours), remark, '/s');
      }
    }
    await Promise.all([ours.stop(), theirs.stop()]);
  });
