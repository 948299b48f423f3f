// esbuild, as `diff`, `watch` and the studio use it.
import { createRequire } from 'node:module';
import { join } from 'node:path';
import type * as Esbuild from 'esbuild';
import { InputError } from '../../../schemas/load/diagnostic.js';

export type Bundler = typeof Esbuild;

/** Loaded from the clone at `root`, because the package does not depend on it. */
export function bundlerIn(root: string): Bundler {
  try {
    return createRequire(join(root, 'package.json'))('esbuild');
  } catch {
    throw new InputError({
      code: 'not-installed',
      file: root,
      cause: 'esbuild is not installed here',
      remedy: 'Run: npm install',
    });
  }
}

/** Turns a failed build into an InputError with the file and line of each error. */
export async function withInputErrors<Result>(building: Promise<Result>): Promise<Result> {
  return building.catch((error: Esbuild.BuildFailure) => {
    if (!error.errors?.length) throw error;
    throw new InputError(
      error.errors.map(({ text, location }) => ({
        code: 'syntax',
        file: location?.file,
        line: location?.line,
        cause: text,
      })),
    );
  });
}
