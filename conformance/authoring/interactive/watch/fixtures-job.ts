// Runs the fixtures that a save affects, on the spec as it is now built.
import type { CaseResult } from '../../../../schemas/generated/index.js';
import { loadSuite } from '../../../engine/load-suite.js';
import { selectCases } from '../../../engine/select.js';
import { record } from '../recordings/record.js';
import { type FixtureRecording, type PackedRecordings, unpack } from '../recordings/recording.js';
import type { Job } from '../source/job.js';
import { type Affected, affectedBy } from './affected.js';

export interface FixturesInput {
  readonly saved: readonly string[];
  readonly filter: readonly string[];
  readonly recordings: PackedRecordings;
}

export type FixturesMessage =
  | { readonly kind: 'starting' | 'finished'; readonly group: keyof Affected; readonly count: number }
  | { readonly kind: 'played'; readonly recording: FixtureRecording; readonly result: CaseResult };

export const job: Job<FixturesInput, FixturesMessage> = async (
  { saved, filter, recordings },
  send,
  signal,
) => {
  const suite = loadSuite();
  const fixtures =
    filter.length > 0 ? [...new Set(selectCases(suite, { filter }).map(({ fixture }) => fixture))] : suite;
  const groups = affectedBy(saved, fixtures, new Map(unpack(recordings).map((each) => [each.id, each])));
  for (const group of ['affected', 'others'] as const) {
    const count = groups[group].length;
    if (signal.aborted || (group === 'others' && count === 0)) return;
    send({ kind: 'starting', group, count });
    await record(groups[group], {
      signal,
      onRecording: (recording, result) => send({ kind: 'played', recording, result }),
    });
    send({ kind: 'finished', group, count });
  }
};
