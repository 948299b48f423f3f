// From the save of a chart to the first verdict of `conformance watch`, in a copy of the clone.
import { cpSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { execaNode } from 'execa';
import { CONFORMANCE, inScratch, medians, print } from './measure.js';

const ROUNDS = 7;
const PARTS = [
  'package.json',
  '.tools/build.ts',
  'dist',
  'schemas',
  'spec',
  'reference-runtime',
  'conformance',
  'fixtures',
  'reports/studio',
];
const CHART = 'spec/loop/charts/request.ts';

export const benchmark = (): Promise<void> =>
  inScratch(async (root) => {
    const filter = (path: string): boolean => !path.endsWith('/node_modules');
    for (const part of PARTS)
      cpSync(part, join(root, part), { recursive: true, preserveTimestamps: true, filter });
    symlinkSync(resolve('node_modules'), join(root, 'node_modules'));
    const watch = execaNode(CONFORMANCE, ['watch'], { cwd: root, reject: false });
    const lines = watch[Symbol.asyncIterator]();
    async function until(pattern: RegExp): Promise<void> {
      for (let line = await lines.next(); !pattern.test(line.value); line = await lines.next())
        if (line.done) throw new Error('conformance watch has ended');
    }
    const original = readFileSync(CHART, 'utf8');
    const summary = /^[✓✗] affected fixtures/;
    const save = (text: string, verdict: RegExp) => async (): Promise<void> => {
      writeFileSync(join(root, CHART), text);
      await until(/^Changed/);
      await until(verdict);
    };
    await until(summary);
    const taken = await medians(ROUNDS, {
      'watch: from breaking a guard to the first failure': save(original.replace('408, 429', '408'), /^✗/),
      'watch: from there to the last affected fixture': () => until(summary),
      'watch: from mending it to the last affected fixture': save(original, summary),
    });
    watch.kill('SIGINT');
    await watch;
    for (const [name, ms] of Object.entries(taken)) print(name, ms);
  });
