// The spec as one tree of source has it. The source is compiled and run afresh, because dist/ and a committed
// charts.json may both lag behind it.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import type { Plugin } from 'esbuild';
import { globSync } from 'tinyglobby';
import type { Chart } from '../../../schemas/generated/index.js';
import { isRecord } from '../../../schemas/load/canonical.js';
import { InputError, messageOf } from '../../../schemas/load/diagnostic.js';
import { readText } from '../../../schemas/load/read-text.js';
import { parseYaml } from '../../../schemas/load/source.js';
import type { Chapter } from '../../../spec/kit/chapter.js';
import type { Bundler } from '../kit/bundler.js';

export interface SpecRevision {
  readonly charts: readonly Chart[];
  readonly chapters: readonly Chapter[];
}

/** Packages, and the two modules that read files which only a build makes, are those of the running command. */
const fromThisPackage: Plugin = {
  name: 'from-this-package',
  setup(build) {
    build.onResolve({ filter: /\/validate\.js$/ }, () => ({
      path: import.meta.resolve('../../../schemas/load/validate.js'),
      external: true,
    }));
    build.onResolve({ filter: /\/package-info\.js$/ }, () => ({
      path: import.meta.resolve('../../../schemas/support/package-info.js'),
      external: true,
    }));
    build.onResolve({ filter: /^[\w@]/ }, ({ path, kind }) =>
      kind === 'entry-point' ? undefined : { path: import.meta.resolve(path), external: true },
    );
  },
};

/** `label` names the tree in an error. */
export async function revisionIn(
  folder: string,
  outfile: string,
  bundler: Bundler,
  label: string,
): Promise<SpecRevision> {
  try {
    await bundler.build({
      bundle: true,
      format: 'esm',
      platform: 'node',
      logLevel: 'silent',
      keepNames: true,
      absWorkingDir: folder,
      entryPoints: ['spec/index.ts'],
      outfile,
      plugins: [fromThisPackage],
    });
    const { charts, chapters }: SpecRevision = await import(pathToFileURL(outfile).href);
    return { charts, chapters };
  } catch (error) {
    throw new InputError({
      code: 'bad-source',
      cause: `the spec of ${label} does not load: ${messageOf(error)}`,
    });
  }
}

const filesIn = (folder: string, patterns: readonly string[]): string[] =>
  globSync([...patterns], { cwd: folder, dot: true, ignore: ['**/node_modules/**', '**/test/**'] });

/** The files, as paths from the root, whose bytes are not the same in both trees. */
export function differingFiles(
  one: string,
  other: string,
  patterns: readonly string[],
): [string[], string[]] {
  const files = [filesIn(one, patterns), filesIn(other, patterns)] as const;
  const inOther = new Set(files[1]);
  const same = new Set(
    files[0].filter(
      (file) => inOther.has(file) && readFileSync(join(one, file)).equals(readFileSync(join(other, file))),
    ),
  );
  const rest = (own: string[]): string[] => own.filter((file) => !same.has(file)).sort();
  return [rest(files[0]), rest(files[1])];
}

/** By id. They are not validated: an earlier revision followed an earlier schema. */
export function fixturesIn(folder: string, files: readonly string[]): Map<string, Record<string, unknown>> {
  return new Map(
    files.map((file) => {
      const { value } = parseYaml(readText(join(folder, file)), file);
      const fixture = isRecord(value) ? value : {};
      return [String(fixture.id ?? file), fixture];
    }),
  );
}
