// The trace that invariants read. The judge derives it from what it observed, the model checker from a path.
import type { HookPoint } from '../../../schemas/generated/index.js';
import type { LoopSettings } from '../setup.js';
import type { CallFacts, Finish, Spend } from '../signals.js';

/** `call` names a call, and is unique at least within its turn. */
export type Fact =
  | { readonly kind: 'started'; readonly settings: LoopSettings }
  /** `on_share`: by one of several children, which may still have some of its share when the total is spent. */
  | { readonly kind: 'model-asked'; readonly on_share?: boolean }
  | { readonly kind: 'model-failed' }
  | ({ readonly kind: 'model-replied'; readonly finish: Finish } & Spend)
  /** `unfinished`: the model was still writing it when the response was cut or broke. */
  | ({ readonly kind: 'call-made'; readonly call: string; readonly unfinished: boolean } & CallFacts)
  /** Only the model checker sees this. */
  | { readonly kind: 'scope-checked'; readonly call: string | null; readonly allowed: boolean }
  | { readonly kind: 'approval-asked'; readonly call: string | null }
  | { readonly kind: 'approval-answered'; readonly call: string | null; readonly allowed: boolean }
  | { readonly kind: 'hook-called' }
  | {
      readonly kind: 'hook-answered';
      readonly point: HookPoint;
      readonly call: string | null;
      readonly proceeded: boolean;
    }
  /** `call` is null if the model made no call with that name and those arguments. */
  | { readonly kind: 'tool-ran'; readonly call: string | null }
  | { readonly kind: 'cancelled' }
  /** With the totals that the run reported. A run that awaits approval has not ended. */
  | ({ readonly kind: 'ended'; readonly stop: string } & Pick<
      Spend,
      'input_tokens' | 'output_tokens' | 'cost'
    >);

export type FactOf<Kind extends Fact['kind']> = Extract<Fact, { kind: Kind }>;

const EFFECTS: Partial<Record<Fact['kind'], string>> = {
  'model-asked': 'the model was asked',
  'approval-asked': 'the approver was asked',
  'hook-called': 'a hook was called',
  'tool-ran': 'a tool ran',
};

/** In words, if the fact is something that the runtime set off. */
export function effectIn(fact: Fact): string | undefined {
  return EFFECTS[fact.kind];
}
