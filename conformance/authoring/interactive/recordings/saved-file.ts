// What can be played of a report or of a model check's result. The page reads these too, where no validator runs.
import type { CaseResult, ReplayedStep } from '../../../../schemas/generated/index.js';
import { problemsOf, type Recording } from './recording.js';

export const MAX_SAVED_BYTES = 128 * 1024 * 1024;
export const SAVED_REMEDY =
  'Write one with "conformance run --json --out FILE" or "conformance check --json > FILE".';

/** A report from before steps were kept has only the transitions that they took. */
export interface SavedRecording extends Recording {
  readonly path?: readonly string[];
}

interface SavedViolation {
  readonly rule: string;
  readonly message: string;
  readonly requirement?: string;
  readonly steps?: readonly ReplayedStep[];
  readonly at_fault?: { readonly transition: string };
}

const checkedSteps = (steps: readonly ReplayedStep[] = []): ReplayedStep[] =>
  steps.map((step) => {
    if (typeof (step.event ? step.event.type : step.chart) !== 'string')
      throw new Error('a step has no event or chart');
    return { ...step, address: String(step.address ?? step.chart) };
  });

function ofCase(name: string, result: CaseResult): SavedRecording {
  const { id, wire, title = '', status, timeline = [], steps, path = [] } = result;
  return {
    id: `${name}: ${id}${wire ? ` (${wire})` : ''}`,
    title: String(title),
    status,
    problems: problemsOf(result).map(String),
    timeline: timeline.map(({ from, text }) => ({ from: String(from), text: String(text) })),
    steps: checkedSteps(steps),
    path: path.map(String),
  };
}

function ofViolation(name: string, violation: SavedViolation, index: number): SavedRecording {
  const { rule, message, requirement, steps, at_fault } = violation;
  return {
    id: `${name}: counterexample ${index + 1}`,
    title: String(rule),
    status: 'failed',
    problems: [
      `${requirement ? `${requirement}: ` : ''}${message}`,
      ...(at_fault ? [`Look first at ${at_fault.transition}`] : []),
    ],
    timeline: [],
    steps: checkedSteps(steps),
  };
}

function playableIn(name: string, text: string): SavedRecording[] {
  const { results, violations }: { results?: CaseResult[]; violations?: SavedViolation[] } = JSON.parse(text);
  if (violations)
    return violations.filter(({ steps }) => steps).map((each, index) => ofViolation(name, each, index));
  if (!results) throw new Error('it has neither "results" nor "violations"');
  return results
    .filter(({ status }) => status === 'failed' || status === 'errored')
    .map((each) => ofCase(name, each));
}

/** Gives the cause instead, if there is nothing to play. */
export function recordingsIn(name: string, text: string): SavedRecording[] | string {
  try {
    const recordings = playableIn(name, text);
    return recordings.length > 0
      ? recordings
      : 'it holds no failed case and no counterexample, and only those can be played';
  } catch (error) {
    return `it is not a report or the result of a check (${(error as Error).message})`;
  }
}
