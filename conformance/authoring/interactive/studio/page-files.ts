// The files of the page, by name. The server and the published copy have the same ones.
import { join } from 'node:path';
import { readText } from '../../../../schemas/load/read-text.js';
import { packageRoot } from '../../../../schemas/support/package-info.js';
import type { FixtureRecording, Recording } from '../recordings/recording.js';
import { RECORDINGS_FILE, recordingsScript } from '../recordings/store.js';
import type { StudioData } from './studio-data.js';

export const PAGE_FOLDER = 'conformance/authoring/interactive/studio/page';
/** It is not named `.js`, because it is no module of the package. */
export const BUILT_SCRIPT = 'dist/conformance/authoring/interactive/studio/page.bundle';

export interface PageContent {
  readonly data: StudioData | undefined;
  readonly recordings: readonly FixtureRecording[];
  /** Only a server gives this. `first` is the id to show at the start. */
  readonly live?: {
    readonly revision: string;
    /** The ids of the fixtures that the command line named. */
    readonly named: readonly string[];
    /** The cases in the JSON files that it named. */
    readonly opened: readonly Recording[];
    readonly first?: string;
  };
}

const read = (file: string): string => readText(join(packageRoot, file));

export const PAGE_FILES: Readonly<Record<string, (content: PageContent) => string>> = {
  'index.html': () => read(`${PAGE_FOLDER}/index.html`),
  'studio.css': () => read(`${PAGE_FOLDER}/studio.css`),
  'studio.js': () => read(BUILT_SCRIPT),
  'data.js': ({ data, live }) => `globalThis.studio = ${JSON.stringify({ data, live }, null, 1)};\n`,
  [RECORDINGS_FILE]: ({ recordings }) => recordingsScript(recordings),
};
