// Ten times the usual size, beside the usual size.
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { execa } from 'execa';
import { loadSuite } from 'harness-spec/conformance';
import { startModel, startOwnLoop } from './loops.js';
import { CONFORMANCE, inScratch, print, times } from './measure.js';
import { packsAt } from './packs-scale.js';
import type { LoopOrder, ResourceUse } from './processes/loop-process.js';
import { rulesAt } from './rules-scale.js';

/** Amounts by name. One whose name ends in "memory" is in MiB, and the others are in milliseconds. */
type Figures = Record<string, number>;
type Load = Omit<LoopOrder, 'wire' | 'baseUrl'>;

async function compare(what: string, usual: number, at: (count: number) => Promise<Figures>): Promise<void> {
  const [small, large] = [await at(usual), await at(usual * 10)];
  for (const [name, amount] of Object.entries(large)) {
    const before = small[name] ?? Number.NaN;
    const remark = times(amount, before, `the ${before.toFixed(1)} at ${usual}`);
    print(`${usual * 10} ${what}: ${name}`, amount, remark, name.endsWith('memory') ? 'MiB' : 'ms');
  }
}

/** Gives a new process the loads in turn, after one short run that loads its code. */
const loops = (name: 'bare' | 'reference', ...loads: Load[]): Promise<(ResourceUse & { ms: number })[]> =>
  inScratch(async (home) => {
    const [model, worker] = [await startModel(home), await startOwnLoop(home, name)];
    const answers = [];
    for (const load of [{ turns: 2 }, ...loads]) {
      const baseUrl = await model.ask(load);
      const began = performance.now();
      const footprint = await worker.ask({ ...load, wire: 'openai-responses', baseUrl });
      answers.push({ ...footprint, ms: performance.now() - began });
    }
    for (const started of [model, worker]) await started.stop();
    return answers.slice(1);
  });

async function loopFigures(name: 'bare' | 'reference', load: Load): Promise<Figures> {
  const [{ ms = Number.NaN, peakMiB = Number.NaN } = {}] = await loops(name, load);
  return { time: ms, 'peak memory': peakMiB };
}

/** Copies of the `core` fixtures, each with an id of its own, on one wire. */
const fixturesAt = (count: number): Promise<Figures> =>
  inScratch(async (folder) => {
    const texts = loadSuite(['fixtures/core'])
      .filter(({ value }) => !value.tags?.includes('slow'))
      .map(({ file }) => readFileSync(file, 'utf8'));
    for (let index = 0; index < count; index++)
      writeFileSync(
        join(folder, `${index}.yaml`),
        texts[index % texts.length]?.replace(/^id: .*/m, `id: copy/${index}`) ?? '',
      );
    const tellPeak =
      'data:text/javascript,process.on("exit",()=>console.error(process.resourceUsage().maxRSS))';
    const conformance = (...words: string[]) =>
      execa(process.execPath, ['--import', tellPeak, CONFORMANCE, ...words, folder], { stdout: 'ignore' });
    const listed = await conformance('list');
    const ran = await conformance('run', '--wire', 'openai-responses', '--json');
    return {
      list: listed.durationMs,
      run: ran.durationMs,
      "the runner's peak memory": Number(ran.stderr) / 1024,
    };
  });

export async function benchmark(): Promise<void> {
  await compare('turns, bare loop', 200, (turns) => loopFigures('bare', { turns }));
  await compare('turns, reference', 200, (turns) => loopFigures('reference', { turns }));
  await compare('runs of 5 turns at once', 100, (together) =>
    loopFigures('reference', { turns: 5, together }),
  );
  const after = await loops(
    'reference',
    ...[1000, 9000].map((repeat) => ({ turns: 2, repeat, collect: true })),
  );
  for (const [index, { heapMiB, handles }] of after.entries())
    print(
      `the heap after ${index === 0 ? 1000 : 10_000} runs in sequence`,
      heapMiB,
      `${handles} handles open`,
      'MiB',
    );
  await compare('fixtures', 500, fixturesAt);
  await compare('packs', 100, packsAt);
  await compare('rules', 1000, rulesAt);
}
