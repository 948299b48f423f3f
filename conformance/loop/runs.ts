import type { Path } from '../../schemas/explain.js';
import type { Given, LaterRun, LoopFixture, WireName } from '../../schemas/generated/index.js';

export const WIRES: readonly WireName[] = ['openai-responses', 'anthropic-messages', 'openai-chat'];

/** The wire that `switch_wire` moves to: always one of the other provider. */
export const otherWire = (wire: WireName): WireName =>
  wire === 'anthropic-messages' ? 'openai-responses' : 'anthropic-messages';

/** One run of a fixture, with all that it inherits. */
export interface PlannedRun extends LaterRun {
  readonly given: Given;
  readonly path: Path;
}

export function plannedRuns({
  given = {},
  prompt,
  model,
  cancel,
  then,
  next = [],
}: LoopFixture): PlannedRun[] {
  const runs: PlannedRun[] = [{ given, prompt, model, cancel, then, fresh: true, path: [] }];
  for (const [index, later] of next.entries()) {
    runs.push({ ...later, given: { ...runs.at(-1)?.given, ...later.given }, path: ['next', index] });
  }
  return runs;
}
