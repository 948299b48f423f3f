import { resolve } from 'node:path';
import { InputError } from '../../../schemas/load/diagnostic.js';
import { readText } from '../../../schemas/load/read-text.js';
import type { Recording } from '../../authoring/interactive/recordings/recording.js';
import {
  MAX_SAVED_BYTES,
  recordingsIn,
  SAVED_REMEDY,
} from '../../authoring/interactive/recordings/saved-file.js';
import { isClone } from '../../authoring/interactive/source/clone.js';
import { LiveStudio } from '../../authoring/interactive/studio/live-studio.js';
import { loadSuite } from '../../engine/load-suite.js';
import { listenOnLoopback } from '../../standalone/kit/loopback.js';
import { logLine, type ServingFlags, serveUntilStopped } from '../model/serving.js';

const isJson = (file: string): boolean => /\.json$/i.test(file);

function openSaved(file: string): Recording[] {
  const found = recordingsIn(file, readText(file, MAX_SAVED_BYTES));
  if (typeof found === 'string')
    throw new InputError({ code: 'nothing-to-play', file, cause: found, remedy: SAVED_REMEDY });
  return found;
}

export async function studioAction(files: readonly string[], flags: ServingFlags): Promise<void> {
  const opened = files.filter(isJson).flatMap(openSaved);
  const paths = files.filter((file) => !isJson(file)).map((file) => resolve(file));
  const named = paths.length > 0 ? loadSuite(paths).map(({ value }) => value.id) : [];
  const [first, ...others] = [...opened.map(({ id }) => id), ...named];
  const studio = new LiveStudio({ paths, named, opened, first, log: logLine });
  if (others.length > 0 && !flags.json)
    logLine(`The page shows ${first}. All ${others.length + 1} cases are under "Open".`);
  const stop = new AbortController();
  let following: Promise<void> | undefined;
  const starting = listenOnLoopback(flags.port, studio.serve).then((server) => {
    following = studio.follow(stop.signal);
    return server;
  });
  const reloading = isClone
    ? 'It reloads when you save a chart.'
    : 'To edit the charts and see it reload, run it in a clone.';
  await serveUntilStopped(starting, flags, (url) => `The studio is at ${url}\n${reloading} Ctrl-C stops it.`);
  stop.abort();
  await following;
}
