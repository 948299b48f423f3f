// Which transition of a counterexample is at fault.
import type { Transition } from '../../../schemas/generated/index.js';
import type { Environment } from '../../../spec/kit/environment.js';
import type { Spec } from '../../../spec/kit/step.js';
import type { Move } from '../state-space/moves.js';
import { retrace } from '../state-space/path.js';
import { statesOf, transitionLists } from '../state-space/states.js';
import { type SourcePlace, sourcePlaceOf } from './source-place.js';

export interface PlacedTransition extends Partial<SourcePlace> {
  readonly transition: string;
}

export interface Blame extends PlacedTransition {
  /** `passed-over`: its guard did not hold. `last-step`: nothing on the path cites the requirement. */
  readonly because: 'taken' | 'passed-over' | 'last-step';
  /** All that the last step took. The fault is usually among these if the first guess is wrong. */
  readonly last_step: readonly PlacedTransition[];
}

function transitionsByStep(
  spec: Spec,
  environment: Environment,
  moves: readonly Move[],
): (readonly string[])[] {
  try {
    return [...retrace(spec, environment, moves)].map(({ transitions }) => transitions);
  } catch {
    // A step that throws does not say what it took.
    return [];
  }
}

/**
 * Of the transitions that cite the broken requirement, the last that was taken, or else the last whose guard did not
 * hold. If none cites it, the first transition of the last step.
 */
export function blame(
  spec: Spec,
  environment: Environment,
  moves: readonly Move[],
  requirement: string | undefined,
): Blame | undefined {
  const steps = transitionsByStep(spec, environment, moves);
  const choices = spec.charts.flatMap(statesOf).flatMap(({ node }) => transitionLists(node));
  const cites = ({ meta }: Transition): boolean => meta.requirements.some((id) => id === requirement);
  const citing = steps.flat().flatMap((taken): Pick<Blame, 'transition' | 'because'>[] => {
    const choice = choices.find((list) => list.some(({ id }) => id === taken)) ?? [];
    const tried = choice.slice(0, choice.findIndex(({ id }) => id === taken) + 1);
    const transition = tried.findLast(cites)?.id;
    return transition ? [{ transition, because: transition === taken ? 'taken' : 'passed-over' }] : [];
  });
  const lastStep = steps.findLast((taken) => taken.length > 0) ?? [];
  const { transition = lastStep[0], because = 'last-step' } =
    citing.findLast((each) => each.because === 'taken') ?? citing.at(-1) ?? {};
  const placed = (id: string): PlacedTransition => ({ transition: id, ...sourcePlaceOf(spec.charts, id) });
  return transition ? { ...placed(transition), because, last_step: lastStep.map(placed) } : undefined;
}
