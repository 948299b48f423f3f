// Follows the saves in a clone of the repository.
import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { join, relative, sep } from 'node:path';
import { packageRoot } from '../../../../schemas/support/package-info.js';

const FOLDERS = ['schemas', 'spec', 'reference-runtime', 'conformance', 'fixtures'];
const SOURCE = /\.(tsx?|css|html|json|ya?ml)$/i;
/** Hidden files are those that editors keep beside the real one. The types are written by a rebuild itself. */
const IGNORED = /(^|\/)(\.|node_modules|test(\/|$))|^schemas\/generated|^conformance\/adapters\/[^/]+\//;
/** An editor may save in several writes, or several files at once. */
const QUIET_MS = 75;

/** An installed package has the source, but not the tools that build it. */
export const isClone: boolean = existsSync(join(packageRoot, '.tools/build.ts'));

const fromRoot = (path: string): string => relative(packageRoot, path).replaceAll(sep, '/');

/** `saved` holds paths from the root, of deleted files too. */
export type Round = (saved: readonly string[], signal: AbortSignal) => Promise<void>;

/**
 * Runs a round at once, with no saved file, and then one after each save, until `stop`. A save ends the round in
 * progress, and the next round gets that one's files too. The files of a round that throws carry over as well.
 */
export async function onEachSave(
  round: Round,
  onError: (error: unknown) => void,
  stop: AbortSignal,
): Promise<void> {
  const { watch } = await import('chokidar');
  const watcher = watch(
    FOLDERS.map((folder) => join(packageRoot, folder)),
    { ignoreInitial: true, ignored: (path) => IGNORED.test(fromRoot(path)) },
  );
  const unfinished = new Set<string>();
  let current = new AbortController();
  let running = Promise.resolve();
  let timer: NodeJS.Timeout | undefined;

  function startRound(): void {
    current = new AbortController();
    const signal = AbortSignal.any([current.signal, stop]);
    running = running.then(async () => {
      if (signal.aborted) return;
      try {
        await round([...unfinished].sort(), signal);
        if (!signal.aborted) unfinished.clear();
      } catch (error) {
        if (!signal.aborted) onError(error);
      }
    });
  }

  watcher.on('error', onError).on('all', (_kind, path) => {
    if (!SOURCE.test(path)) return;
    unfinished.add(fromRoot(path));
    current.abort();
    clearTimeout(timer);
    timer = setTimeout(startRound, QUIET_MS);
  });
  await new Promise<void>((ready) => watcher.once('ready', ready));
  startRound();
  if (!stop.aborted) await once(stop, 'abort');
  clearTimeout(timer);
  await Promise.all([watcher.close(), running]);
}
