// Plays fixtures on the reference runtime, and tells whether an earlier recording still holds.
import type { CaseResult, ReplayedStep } from '../../../../schemas/generated/index.js';
import { digestOf } from '../../../../schemas/load/canonical.js';
import { packageRoot } from '../../../../schemas/support/package-info.js';
import { requirements } from '../../../../spec/catalogue.js';
import type { Step } from '../../../../spec/kit/step.js';
import type { Fixture } from '../../../chapters/kit/driver.js';
import { knownSteps } from '../../../chapters/kit/known-steps.js';
import { pathFrom } from '../../../engine/load-suite.js';
import { runSuite } from '../../../engine/run-suite.js';
import { selectCases } from '../../../engine/select.js';
import { referenceLaunch } from '../../../targets/protocol/launches.js';
import { playSteps } from './play-steps.js';
import { type FixtureRecording, problemsOf } from './recording.js';

/** Long, so that a busy machine does not look like a hang. */
const TIMEOUT_MS = 60_000;
const DIGEST_LENGTH = 12;

const outcomes = new WeakMap<Step, string>();

function outcomeOf(step: Step): string {
  if (!outcomes.has(step)) outcomes.set(step, JSON.stringify([step.transitions, step.effects]));
  return outcomes.get(step) as string;
}

function digestFor({ value }: Fixture, steps: readonly ReplayedStep[]): string {
  const cited = value.requirements.map((id) => requirements.get(id)?.statement ?? null);
  try {
    const played = Array.from(playSteps(knownSteps, steps), outcomeOf).join();
    return digestOf([value, cited, played]).slice(-DIGEST_LENGTH);
  } catch {
    return '';
  }
}

/** It passed, the fixture and its requirements are the same, and the charts still make the same of its steps. */
export const stillHolds = (fixture: Fixture, recording: FixtureRecording | undefined): boolean =>
  recording !== undefined &&
  (recording.status === 'passed' || recording.status === 'skipped') &&
  recording.digest === digestFor(fixture, recording.steps);

export interface RecordOptions {
  readonly signal?: AbortSignal;
  onRecording(recording: FixtureRecording, result: CaseResult): void;
}

/** Each fixture is played on the first of its wires. */
export async function record(
  fixtures: readonly Fixture[],
  { signal, onRecording }: RecordOptions,
): Promise<void> {
  if (fixtures.length === 0) return;
  const waiting = new Map(fixtures.map((fixture) => [fixture.value.id, fixture]));
  function keep(
    result: CaseResult,
    timeline: FixtureRecording['timeline'],
    steps: readonly ReplayedStep[],
  ): void {
    const { id, title = id, status } = result;
    const fixture = waiting.get(id);
    if (!fixture || signal?.aborted) return;
    waiting.delete(id);
    const lines = timeline.map(({ from, text }) => ({ from, text }));
    const file = pathFrom(packageRoot, fixture.file);
    const digest = digestFor(fixture, steps);
    onRecording(
      { id, title, file, status, problems: problemsOf(result), digest, timeline: lines, steps },
      result,
    );
  }
  const { results } = await runSuite(
    fixtures.flatMap((fixture) => selectCases([fixture]).slice(0, 1)),
    {
      launch: referenceLaunch(),
      timeoutMs: TIMEOUT_MS,
      signal,
      onEvidence: (result, { timeline, steps = [] }) => keep(result, timeline, steps),
    },
  );
  for (const result of results) keep(result, [], []);
}
