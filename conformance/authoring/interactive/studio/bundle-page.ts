// The page's script: its own code, the charts and `step`. It is a classic script, so that it runs from a file.
import { join } from 'node:path';
import type { Plugin } from 'esbuild';
import { readText } from '../../../../schemas/load/read-text.js';
import { packageRoot } from '../../../../schemas/support/package-info.js';
import { bundlerIn, withInputErrors } from '../../kit/bundler.js';
import { BUILT_SCRIPT, PAGE_FOLDER } from './page-files.js';

/** The spec imports these to check a tool's arguments, which no step does. */
const withoutNode: Plugin = {
  name: 'without-node',
  setup(build) {
    build.onResolve({ filter: /^node:|\/user-schema\.js$/ }, ({ path }) => ({
      path,
      namespace: 'empty',
      sideEffects: false,
    }));
    build.onLoad({ filter: /./, namespace: 'empty' }, () => ({ contents: 'module.exports = {};' }));
  },
};

export async function bundlePage(): Promise<void> {
  const licences = ['preact', 'xstate'].map(
    (name) => `${name}: ${readText(join(packageRoot, 'node_modules', name, 'LICENSE'))}`,
  );
  await withInputErrors(
    bundlerIn(packageRoot).build({
      absWorkingDir: packageRoot,
      entryPoints: [`${PAGE_FOLDER}/main.tsx`],
      outfile: BUILT_SCRIPT,
      bundle: true,
      format: 'iife',
      target: 'es2023',
      minify: true,
      // A chart refers to a function by its name.
      keepNames: true,
      lineLimit: 500,
      banner: { js: `/*\n${licences.join('\n')}*/` },
      logLevel: 'silent',
      plugins: [withoutNode],
    }),
  );
}
