import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

export type Contender = () => Promise<unknown>;

/** Where the benchmarks are transpiled to. */
export const BUILT = '.tools/.bench';
export const CONFORMANCE = 'dist/conformance/cli/main.js';

/**
 * Median milliseconds of each, after a round that does not count. The contenders take turns, so that a slow
 * moment of the machine hits all alike.
 */
export async function medians<Name extends string>(
  rounds: number,
  contenders: Record<Name, Contender>,
): Promise<Record<Name, number>> {
  const entries = Object.entries<Contender>(contenders).map(([name, run]) => ({
    name,
    run,
    times: [] as number[],
  }));
  for (const { run } of entries) await run();
  for (let round = 0; round < rounds; round++) {
    for (const { run, times } of entries) {
      const began = performance.now();
      await run();
      times.push(performance.now() - began);
    }
  }
  const middle = (times: number[]): number | undefined => times.sort((a, b) => a - b)[Math.floor(rounds / 2)];
  return Object.fromEntries(entries.map(({ name, times }) => [name, middle(times)])) as Record<Name, number>;
}

export async function inScratch<Result>(work: (folder: string) => Promise<Result>): Promise<Result> {
  const folder = mkdtempSync(join(tmpdir(), 'bench-'));
  try {
    return await work(folder);
  } finally {
    rmSync(folder, { recursive: true, force: true });
  }
}

export function print(what: string, amount: number, remark = '', unit = 'ms'): void {
  console.log(`${what.padEnd(56)}${amount.toFixed(2).padStart(10)} ${unit.padEnd(4)} ${remark}`.trimEnd());
}

export const times = (amount: number, other: number, ofWhat: string): string =>
  `${(amount / other).toFixed(2)} times ${ofWhat}`;
