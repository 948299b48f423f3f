export type Contender = () => Promise<unknown>;

/** Median milliseconds of each. The contenders take turns, so that a slow moment of the machine hits all alike. */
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

export function print(what: string, ms: number, remark = ''): void {
  console.log(`${what.padEnd(52)}${ms.toFixed(2).padStart(9)} ms  ${remark}`.trimEnd());
}
