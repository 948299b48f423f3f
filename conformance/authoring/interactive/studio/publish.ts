// The studio as static files.
import { mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { writeWhole } from '../../../../schemas/support/write-whole.js';
import { type FixtureRecording, pack } from '../recordings/recording.js';
import { publishedRecordings } from '../recordings/store.js';
import { PAGE_FILES } from './page-files.js';
import type { StudioData } from './studio-data.js';
import { job } from './studio-job.js';

const MAX_LINE = 100;

const shortened = (line: string): string =>
  line.length > MAX_LINE ? `${line.slice(0, MAX_LINE - 1)}…` : line;

/** Plays only the fixtures whose published recording no longer holds. `clean` removes local paths from a text. */
export async function publishStudio(
  folder: string,
  clean: (text: string) => string,
): Promise<FixtureRecording[]> {
  const known = new Map(publishedRecordings().map((recording) => [recording.id, recording]));
  let data: StudioData | undefined;
  let ids: readonly string[] = [];
  await job(
    { paths: [], recordings: pack([...known.values()]) },
    (message) => {
      if (message.kind === 'described') data = message.data;
      else if (message.kind === 'listed') ids = message.ids;
      else {
        const { recording } = message;
        const timeline = recording.timeline.map(({ from, text }) => ({ from, text: shortened(clean(text)) }));
        known.set(recording.id, { ...recording, problems: recording.problems.map(clean), timeline });
      }
    },
    new AbortController().signal,
  );
  const recordings = ids.flatMap((id) => known.get(id) ?? []);
  mkdirSync(folder, { recursive: true });
  for (const [name, write] of Object.entries(PAGE_FILES))
    writeWhole(join(folder, name), write({ data, recordings }));
  return recordings;
}
