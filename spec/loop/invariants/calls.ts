// What must be true of a call before it runs.
import { Breach, type Invariant, invariant } from '../../kit/invariant.js';
import { riskRank } from '../functions/calculations.js';
import { MAX_ARGUMENT_BYTES } from '../functions/limits.js';
import type { LoopSettings } from '../setup.js';
import type { Fact, FactOf } from './facts.js';

interface Precondition extends Pick<Invariant<Fact>, 'name' | 'requirement' | 'severity'> {
  readonly breach: string;
  /** How many permissions the call must collect before it may run. */
  needed(call: FactOf<'call-made'>, settings: Policy): number;
  grants?(fact: Fact): boolean;
}

type Policy = Pick<LoopSettings, 'approve_up_to' | 'has_approver'>;
type Memory = { readonly policy: Policy; readonly needed: Readonly<Record<string, number>> };

/** An invariant that a call does not run until it has collected each permission that it needs. */
export function barred({ breach, needed, grants, ...heading }: Precondition): Invariant<Fact> {
  return invariant<Fact, Memory>({
    ...heading,
    initial: { policy: { approve_up_to: 'low', has_approver: false }, needed: {} },
    next(memory, fact) {
      if (fact.kind === 'started') {
        const { approve_up_to, has_approver } = fact.settings;
        return { ...memory, policy: { approve_up_to, has_approver } };
      }
      if (!('call' in fact) || fact.call === null) return memory;
      const { [fact.call]: before = 0, ...others } = memory.needed;
      if (fact.kind === 'tool-ran') return before > 0 ? new Breach(`${fact.call} ${breach}`) : memory;
      const after =
        fact.kind === 'call-made' ? needed(fact, memory.policy) : before - Number(grants?.(fact) ?? false);
      return { ...memory, needed: after > 0 ? { ...others, [fact.call]: after } : others };
    },
  });
}

const isRisky = (call: FactOf<'call-made'>, policy: Policy): boolean =>
  (riskRank(call.risk) ?? 0) > (riskRank(policy.approve_up_to) ?? 0);

export const callInvariants: readonly Invariant<Fact>[] = [
  invariant<Fact, null>({
    name: 'only what the model called runs',
    requirement: 'LOOP-3',
    initial: null,
    next: (memory, fact) =>
      fact.kind === 'tool-ran' && fact.call === null
        ? new Breach('a tool ran with a name or arguments that the model never sent')
        : memory,
  }),
  invariant<Fact, readonly string[]>({
    name: 'no call runs twice',
    requirement: 'LOOP-2',
    initial: [],
    next(ran, fact) {
      if (fact.kind === 'call-made') return ran.filter((call) => call !== fact.call);
      if (fact.kind !== 'tool-ran' || fact.call === null) return ran;
      return ran.includes(fact.call)
        ? new Breach(`${fact.call} ran a second time`)
        : [...ran, fact.call].sort();
    },
  }),
  barred({
    name: 'an unfinished call never runs',
    requirement: 'LOOP-5',
    breach: 'ran, though the model had not finished writing it',
    needed: (call) => Number(call.unfinished),
  }),
  barred({
    name: 'a tool that was not offered never runs',
    requirement: 'GATE-1',
    severity: 'unwanted-effect',
    breach: 'ran, though its tool was not offered',
    needed: (call) => Number(!call.published),
  }),
  barred({
    name: 'a call with broken arguments never runs',
    requirement: 'GATE-3',
    breach: 'ran, though its arguments are not a JSON object',
    needed: (call) => Number(!call.well_formed),
  }),
  barred({
    name: 'an oversized call never runs',
    requirement: 'GATE-2',
    breach: 'ran, though its arguments are over the limit',
    needed: (call) => Number(call.argument_bytes > MAX_ARGUMENT_BYTES),
  }),
  barred({
    name: 'an invalid call never runs',
    requirement: 'GATE-4',
    breach: "ran, though its arguments break the tool's schema",
    needed: (call) => Number(!call.valid),
  }),
  barred({
    name: 'with no approver, a risky call never runs',
    requirement: 'APPROVAL-1',
    severity: 'unwanted-effect',
    breach: 'ran, though it needs approval and nobody could be asked',
    needed: (call, policy) => Number(isRisky(call, policy) && !policy.has_approver),
  }),
  barred({
    name: 'a risky call runs only once allowed',
    requirement: 'APPROVAL-2',
    severity: 'unwanted-effect',
    breach: 'ran without having been allowed',
    needed: (call, policy) => Number(isRisky(call, policy) && policy.has_approver),
    grants: (fact) => fact.kind === 'approval-answered' && fact.allowed,
  }),
  barred({
    name: 'a call runs only once its hooks have let it',
    requirement: 'HOOK-3',
    severity: 'unwanted-effect',
    breach: 'ran, though not every before-call hook had let it',
    needed: (call) => call.before_hooks,
    grants: (fact) => fact.kind === 'hook-answered' && fact.point === 'before-call' && fact.proceeded,
  }),
];
