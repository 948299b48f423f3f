// The recordings of the published studio. They are a script, because a page that is opened from a file cannot fetch.
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { readText } from '../../../../schemas/load/read-text.js';
import { packageRoot } from '../../../../schemas/support/package-info.js';
import { type FixtureRecording, type PackedRecordings, pack, unpack } from './recording.js';

export const PUBLISHED_FOLDER = 'reports/studio';
export const RECORDINGS_FILE = 'recordings.js';
const PREFIX = 'globalThis.studioRecordings = ';
const MAX_BYTES = 64 * 1024 * 1024;

/** One item a line, so that a change reviews well. */
export function recordingsScript(recordings: readonly FixtureRecording[]): string {
  const { version, ...lists } = pack(recordings.toSorted((one, other) => (one.id < other.id ? -1 : 1)));
  const written = Object.entries<readonly unknown[]>(lists).map(
    ([name, items]) => `"${name}":[\n${items.map((item) => JSON.stringify(item)).join(',\n')}\n]`,
  );
  return `${PREFIX}{"version":${version},${written.join()}}\n`;
}

/** They only save time, so a file that is missing or damaged counts as empty. */
export function publishedRecordings(): FixtureRecording[] {
  const file = join(packageRoot, PUBLISHED_FOLDER, RECORDINGS_FILE);
  if (!existsSync(file)) return [];
  try {
    const packed: PackedRecordings = JSON.parse(readText(file, MAX_BYTES).slice(PREFIX.length));
    return packed.version === 1 ? unpack(packed) : [];
  } catch {
    return [];
  }
}
