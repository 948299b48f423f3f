// The parts of a fixture that are marked `if_declared`. With them, one case tries together whichever features a runtime has.
import type { Given, LaterRun, Outcome, ScriptedTurn } from '../../../../schemas/generated/index.js';
import { isRecord } from '../../../../schemas/load/canonical.js';

export type Declares = (capability: string) => boolean;

/** These hold named entries, so the added ones join the others. Any other key is replaced. */
const JOINED = ['tools', 'approver', 'limits', 'timing', 'charge'];

export const isMeantFor = ({ if_declared = [] }: LaterRun | ScriptedTurn, declares: Declares): boolean =>
  if_declared.every((capability) => declares(capability));

function withAdditions<Part extends Given | Outcome>(part: Part, declares: Declares): Part {
  if (!part.if_declared) return part;
  const { if_declared, ...always } = part;
  const whole: Record<string, unknown> = always;
  for (const [capability, added] of Object.entries<Given | Outcome>(if_declared)) {
    if (!declares(capability)) continue;
    for (const [key, value] of Object.entries(withAdditions(added, declares))) {
      const before = whole[key];
      whole[key] = JOINED.includes(key) && isRecord(before) ? { ...before, ...value } : value;
    }
  }
  return whole as Part;
}

export function asDeclared(run: LaterRun, declares: Declares): LaterRun {
  // A reply that is left out keeps its place, so that a failure names the right line.
  const played = (turns: readonly ScriptedTurn[]): ScriptedTurn[] =>
    turns.map((turn) => (isMeantFor(turn, declares) ? turn : { times: 0 }));
  const { given, model, children, then } = run;
  return {
    ...run,
    given: given && withAdditions(given, declares),
    model: played(model),
    children:
      children && Object.fromEntries(Object.entries(children).map(([task, turns]) => [task, played(turns)])),
    then: withAdditions(then, declares),
  };
}
