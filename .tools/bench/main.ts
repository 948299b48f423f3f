// Runs the benchmarks that are named, or all of them.
import { availableParallelism, cpus } from 'node:os';

const BENCHMARKS: Readonly<Record<string, () => Promise<{ benchmark(): Promise<void> }>>> = {
  case: () => import('./case.js'),
  pack: () => import('./pack.js'),
  turn: () => import('./turn.js'),
};

const named = process.argv.slice(2);
console.log(`Node ${process.version}, ${availableParallelism()} cores of ${cpus()[0]?.model}`);
for (const name of named.length > 0 ? named : Object.keys(BENCHMARKS)) {
  const load = BENCHMARKS[name];
  if (load) await (await load()).benchmark();
  else {
    console.error(`There is no benchmark "${name}". Use one of: ${Object.keys(BENCHMARKS).join(', ')}.`);
    process.exitCode = 2;
  }
}
