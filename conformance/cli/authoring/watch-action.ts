import { InputError } from '../../../schemas/load/diagnostic.js';
import { printable } from '../../../schemas/support/printable.js';
import { isClone } from '../../authoring/interactive/source/clone.js';
import { watch } from '../../authoring/interactive/watch/watch.js';

export interface WatchFlags {
  readonly filter?: readonly string[];
  readonly check: boolean;
}

export async function watchAction({ filter = [], check }: WatchFlags): Promise<void> {
  if (!isClone)
    throw new InputError({
      code: 'no-source',
      cause: 'watch rebuilds the spec, and an installed package has no build tools',
      remedy: 'Clone the Harness Spec repository, and there run "npm install" and "npx conformance watch".',
    });
  const stop = new AbortController();
  for (const signal of ['SIGINT', 'SIGTERM']) process.once(signal, () => stop.abort());
  await watch({ filter, check, signal: stop.signal, print: (line) => console.log(printable(line)) });
}
