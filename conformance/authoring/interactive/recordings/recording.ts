// A case as it was played, and the compact form in which many are stored. The studio's page uses this too.
import type { CaseResult, ReplayedStep, TimelineEntry } from '../../../../schemas/generated/index.js';

export interface Recording {
  readonly id: string;
  readonly title: string;
  readonly file?: string;
  readonly status: CaseResult['status'];
  /** Why it did not pass, a line for each cause. */
  readonly problems: readonly string[];
  readonly timeline: readonly Pick<TimelineEntry, 'from' | 'text'>[];
  readonly steps: readonly ReplayedStep[];
}

/** Of one of the suite's fixtures, on the reference runtime. */
export interface FixtureRecording extends Recording {
  /** Of the fixture, its requirements, and what the charts made of the steps. */
  readonly digest: string;
}

/** Fixtures repeat each other, so each distinct step and line is stored once and referred to by its position. */
export interface PackedRecordings {
  readonly version: 1;
  readonly lines: readonly Recording['timeline'][number][];
  readonly steps: readonly Omit<ReplayedStep, 'run' | 'after'>[];
  readonly fixtures: readonly (Omit<FixtureRecording, 'timeline' | 'steps'> & {
    readonly timeline: readonly number[];
    readonly steps: readonly (readonly [step: number, run: number, after: number])[];
  })[];
}

export function problemsOf({ failures, reason }: CaseResult): string[] {
  return [
    ...(reason ? [reason] : []),
    ...failures.map(({ requirement, message }) => `${requirement}: ${message}`),
  ];
}

function table<Value>(): { values: Value[]; positionOf(value: Value): number } {
  const values: Value[] = [];
  const positions = new Map<string, number>();
  function positionOf(value: Value): number {
    const key = JSON.stringify(value);
    if (!positions.has(key)) positions.set(key, values.push(value) - 1);
    return positions.get(key) as number;
  }
  return { values, positionOf };
}

export function pack(recordings: readonly FixtureRecording[]): PackedRecordings {
  const lines = table<PackedRecordings['lines'][number]>();
  const steps = table<PackedRecordings['steps'][number]>();
  const fixtures = recordings.map((recording) => ({
    ...recording,
    timeline: recording.timeline.map(lines.positionOf),
    steps: recording.steps.map(
      ({ run, after = 0, ...step }) => [steps.positionOf(step), run, after] as const,
    ),
  }));
  return { version: 1, lines: lines.values, steps: steps.values, fixtures };
}

export function unpack({ lines, steps, fixtures }: PackedRecordings): FixtureRecording[] {
  return fixtures.map((fixture) => ({
    ...fixture,
    timeline: fixture.timeline.flatMap((position) => lines[position] ?? []),
    steps: fixture.steps.map(([position, run, after]) => ({ ...steps[position], run, after })),
  }));
}
