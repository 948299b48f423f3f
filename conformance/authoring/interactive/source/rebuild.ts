// Brings dist/ up to date with the source, doing no more than the changed files need.
import { execFile } from 'node:child_process';
import { existsSync, rmSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { promisify } from 'node:util';
import { globSync } from 'tinyglobby';
import { InputError } from '../../../../schemas/load/diagnostic.js';
import { readText } from '../../../../schemas/load/read-text.js';
import { packageRoot } from '../../../../schemas/support/package-info.js';
import { bundlerIn, withInputErrors } from '../../kit/bundler.js';

const SIGNALS = 'spec/loop/signals.ts';

const inPackage = (file: string): string => join(packageRoot, file);
const outputOf = (source: string): string => inPackage(`dist/${source.replace(/\.ts$/, '.js')}`);
const modified = (path: string): number => statSync(path, { throwIfNoEntry: false })?.mtimeMs ?? 0;
const isUnbuiltSchema = (file: string): boolean =>
  modified(inPackage(file)) > modified(inPackage('dist/schemas/validators/index.json'));
const find = (pattern: string): string[] =>
  globSync(pattern, {
    cwd: packageRoot,
    ignore: ['**/test/**', '**/node_modules/**', '**/*.d.ts', '**/studio/page/**'],
  });

/** What was saved while nothing was watching. */
export function savedSinceBuild(): string[] {
  return [
    ...find('{schemas,spec,reference-runtime,conformance}/**/*.ts').filter(
      (source) => modified(inPackage(source)) > modified(outputOf(source)),
    ),
    ...find('schemas/*.schema.json').filter(isUnbuiltSchema),
  ];
}

async function node(...words: string[]): Promise<string> {
  try {
    return (await promisify(execFile)(process.execPath, words, { cwd: packageRoot })).stdout;
  } catch (error) {
    const { stderr = '' } = error as { stderr?: string };
    throw new InputError({
      code: 'build',
      cause: `the build failed: ${/^\w*Error\b.*/m.exec(stderr)?.[0] ?? stderr}`,
    });
  }
}

/** A new limit or stop must reach the schemas, which needs a full build. Other edits of the signals do not. */
async function isSchemaBehind(): Promise<boolean> {
  const script = `const { SETTINGS, STOPS } = await import(${JSON.stringify(pathToFileURL(outputOf(SIGNALS)))});
    console.log(JSON.stringify([Object.values(SETTINGS).flatMap(({ limit }) => limit ?? []), Object.keys(STOPS)]));`;
  const [limits, stops]: [string[], string[]] = JSON.parse(
    await node('--input-type=module', '--eval', script),
  );
  const { Limits, StopKind } = JSON.parse(readText(inPackage('schemas/run.schema.json'))).$defs;
  return limits.some((limit) => !(limit in Limits.properties)) || stops.join() !== StopKind.enum.join();
}

export async function rebuild(saved: readonly string[], print: (line: string) => void): Promise<void> {
  const sources = saved.filter(
    (file) => /(?<!\.d)\.ts$/.test(file) && !/^fixtures\/|\/studio\/page\//.test(file),
  );
  const present = sources.filter((source) => existsSync(inPackage(source)));
  for (const source of sources) if (!present.includes(source)) rmSync(outputOf(source), { force: true });
  if (present.length > 0)
    await withInputErrors(
      bundlerIn(packageRoot).build({
        absWorkingDir: packageRoot,
        entryPoints: present,
        outdir: 'dist',
        outbase: '.',
        format: 'esm',
        target: 'node20',
        logLevel: 'silent',
      }),
    );
  const hasNewSchema = saved.some((file) => /^schemas\/[^/]+\.json$/.test(file) && isUnbuiltSchema(file));
  if (!hasNewSchema && !(present.includes(SIGNALS) && (await isSchemaBehind()))) return;
  print('The schemas have changed, so the types and the whole build are renewed.');
  for (const tool of ['generate-types', 'build']) await node('--import', 'tsx', `.tools/${tool}.ts`);
}
