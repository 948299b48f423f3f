// node each.js NAME...: what `main.ts` runs once the network is gone.
import { availableParallelism, cpus, loadavg } from 'node:os';

console.log(
  `Node ${process.version}, ${availableParallelism()} cores of ${cpus()[0]?.model}, load ${loadavg()[0]?.toFixed(1)}`,
);
for (const name of process.argv.slice(2)) {
  const { benchmark }: { benchmark(): Promise<void> } = await import(`./${name}.js`);
  console.log(`\n## ${name}`);
  await benchmark();
}
