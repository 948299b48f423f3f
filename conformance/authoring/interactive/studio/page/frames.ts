// Plays steps through the charts, and keeps all that happened in each.
import type { ReplayedStep, System } from '../../../../../schemas/generated/index.js';
import { charts } from '../../../../../spec/charts.js';
import type { Scope } from '../../../../../spec/kit/expression.js';
import { createSpec, type Effect } from '../../../../../spec/kit/step.js';
import { knownSteps } from '../../../../chapters/kit/known-steps.js';
import { playSteps } from '../../recordings/play-steps.js';
import type { Recording } from '../../recordings/recording.js';
import type { SavedRecording } from '../../recordings/saved-file.js';

export interface Frame {
  readonly label: string;
  /** Absent where only the transition is known. */
  readonly step?: ReplayedStep;
  readonly system: System;
  readonly effects: readonly Effect[];
  readonly taken: readonly { readonly id: string; readonly scope?: Scope }[];
  /** What the charts told each other, in words. */
  readonly told: readonly string[];
  readonly error?: string;
}

const FIXTURES_AT_ONCE = 25;

let taken: Frame['taken'][number][] = [];
let told: string[] = [];

const observed = createSpec(charts, (delivery, { transitions, scopes }) => {
  taken.push(...transitions.map((id, index) => ({ id, scope: scopes[index] })));
  if (delivery.from)
    told.push(
      `${delivery.from} ${'event' in delivery ? `sends ${delivery.event.type} to` : 'starts'} ${delivery.address}`,
    );
});

const labelOf = ({ chart, event, run }: ReplayedStep): string =>
  `${event ? event.type : `${chart} begins`}${run > 0 ? ` (run ${run + 1})` : ''}`;

/** It ends at a step that the charts cannot take. */
export function framesOf({ steps, path = [] }: Pick<SavedRecording, 'steps' | 'path'>): Frame[] {
  if (steps.length === 0)
    return path.map((id) => ({ label: id, system: {}, effects: [], taken: [{ id }], told: [] }));
  const playing = playSteps(observed, steps);
  const frames: Frame[] = [];
  for (const step of steps) {
    [taken, told] = [[], []];
    const frame = { label: labelOf(step), step, taken, told };
    try {
      frames.push({ ...frame, ...(playing.next().value as Pick<Frame, 'system' | 'effects'>) });
    } catch (error) {
      return [...frames, { ...frame, system: {}, effects: [], error: (error as Error).message }];
    }
  }
  return frames;
}

/** The ids of the fixtures that take each transition. */
export async function coverageOf(fixtures: readonly Recording[]): Promise<Map<string, Set<string>>> {
  const covering = new Map<string, Set<string>>();
  for (const [index, { id, steps }] of fixtures.entries()) {
    // The page stays usable meanwhile.
    if (index % FIXTURES_AT_ONCE === 0) await new Promise((later) => setTimeout(later));
    try {
      for (const { transitions } of playSteps(knownSteps, steps))
        for (const transition of transitions)
          covering.set(transition, (covering.get(transition) ?? new Set()).add(id));
    } catch {
      // The fixture covers what it took before the charts failed, and opening it shows the error.
    }
  }
  return covering;
}

export const beginningOf = (name: string): ReplayedStep => ({
  run: 0,
  chart: charts.find((chart) => chart.name === name)?.name ?? 'loop',
});
