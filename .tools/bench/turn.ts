// A turn of the reference in a long tool loop, beside a bare loop and four agent libraries.

import { WIRES } from '#dist/conformance/model/wires/index.js';
import type { WireName } from '#dist/schemas/generated/index.js';
import { type LoopWorker, startLibrary, startModel, startOwnLoop } from './loops.js';
import { inScratch, medians, print, times } from './measure.js';
import { LIBRARIES } from './peers.js';

const TURNS = 200;
const ROUNDS = 7;

const speaks = (name: string, wire: WireName): boolean =>
  name !== 'openai-agents' || wire !== 'anthropic-messages';

export const benchmark = (): Promise<void> =>
  inScratch(async (home) => {
    const model = await startModel(home);
    const workers = new Map<string, LoopWorker>();
    for (const name of ['bare', 'reference'] as const) workers.set(name, await startOwnLoop(home, name));
    for (const library of LIBRARIES) workers.set(library.name, await startLibrary(home, library));
    for (const wire of WIRES.filter((name) => name !== 'gemini')) {
      const contenders = [...workers]
        .filter(([name]) => speaks(name, wire))
        .map(([name, worker]) => [
          name,
          async () => worker.ask({ wire, turns: TURNS, baseUrl: await model.ask({ turns: TURNS }) }),
        ]);
      const taken: Record<string, number> = await medians(ROUNDS, Object.fromEntries(contenders));
      for (const [name, ms] of Object.entries(taken))
        print(`a turn on ${wire}: ${name}`, ms / TURNS, times(ms, taken.bare ?? Number.NaN, 'the bare loop'));
    }
    for (const worker of [model, ...workers.values()]) await worker.stop();
  });
