// Describes the spec as it is now built, and plays each fixture whose recording no longer holds.
import { loadSuite } from '../../../engine/load-suite.js';
import { record, stillHolds } from '../recordings/record.js';
import { type FixtureRecording, type PackedRecordings, unpack } from '../recordings/recording.js';
import type { Job } from '../source/job.js';
import { describeSpec } from './describe-spec.js';
import type { StudioData } from './studio-data.js';

export interface StudioInput {
  /** Files and folders of fixtures. */
  readonly paths: readonly string[];
  readonly recordings: PackedRecordings;
}

export type StudioMessage =
  | { readonly kind: 'described'; readonly data: StudioData }
  | { readonly kind: 'listed'; readonly ids: readonly string[]; readonly unplayed: number }
  | { readonly kind: 'played'; readonly recording: FixtureRecording };

export const job: Job<StudioInput, StudioMessage> = async ({ paths, recordings }, send, signal) => {
  send({ kind: 'described', data: await describeSpec() });
  const known = new Map(unpack(recordings).map((recording) => [recording.id, recording]));
  const given = paths.length > 0 ? loadSuite(paths) : [];
  const fixtures = [
    ...given,
    ...loadSuite().filter(({ value }) => !given.some((other) => other.value.id === value.id)),
  ];
  const stale = fixtures.filter((fixture) => !stillHolds(fixture, known.get(fixture.value.id)));
  send({ kind: 'listed', ids: fixtures.map(({ value }) => value.id), unplayed: stale.length });
  await record(stale, { signal, onRecording: (recording) => send({ kind: 'played', recording }) });
};
