// What a replay gives the charts. A step is pure, so this is enough to play the case through them again.
import type { ReplayedStep } from '../../../schemas/generated/index.js';
import type { ChartEvent } from '../../../spec/kit/compile.js';
import type { Values } from '../../../spec/kit/expression.js';

export class StepLog {
  readonly steps: ReplayedStep[] = [];
  /** How much of the case's timeline came before the next step. */
  timelineLength = 0;
  #runs = 0;

  /** Returns the number of the new run. */
  begin(chart: string, context: Values): number {
    this.steps.push({ run: this.#runs, chart, context, after: this.timelineLength });
    return this.#runs++;
  }

  send(run: number, address: string, event: ChartEvent): void {
    this.steps.push({ run, address, event, after: this.timelineLength });
  }
}

/** Several logs as one, with their runs renumbered in sequence. */
export function joinSteps(logs: readonly (readonly ReplayedStep[])[]): ReplayedStep[] {
  let runs = 0;
  return logs.flatMap((steps) => {
    const first = runs;
    runs += steps.filter(({ chart }) => chart !== undefined).length;
    return first === 0 ? steps : steps.map((step) => ({ ...step, run: first + step.run }));
  });
}
