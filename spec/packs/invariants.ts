// What must be true of every request about a pack. A trace is one request.
import type { PackLand } from '../../schemas/generated/index.js';
import { Breach, type Invariant, invariant } from '../kit/invariant.js';
import { landRank } from './calculations.js';
import type { InvocationFacts, PackFacts, SenseFacts } from './signals.js';

export type Gates = Partial<
  InvocationFacts & SenseFacts & PackFacts & { audience: PackLand; source: string }
>;

export type PackFact =
  | { readonly kind: 'found'; readonly gates: Gates }
  | { readonly kind: 'ran'; readonly writable: boolean }
  | { readonly kind: 'offered'; readonly seen: boolean; readonly room: number }
  | { readonly kind: 'confirmed' | 'stored' | 'cursor-moved' | 'saved' | 'audited' | 'ended' };

const acts = ({ kind }: PackFact): boolean => kind === 'ran' || kind === 'stored' || kind === 'saved';

/** An invariant that nothing runs, is stored or is saved while `bars` is true of the latest gates. */
function barred(
  name: string,
  requirement: string,
  breach: string,
  bars: (gates: Gates) => boolean,
  isAct = acts,
): Invariant<PackFact> {
  return invariant<PackFact, boolean>({
    name,
    requirement,
    severity: 'unwanted-effect',
    initial: false,
    next(isBarred, fact) {
      if (fact.kind === 'found') return bars(fact.gates);
      return isBarred && isAct(fact) ? new Breach(breach) : isBarred;
    },
  });
}

function auditedOnce(requirement: string): Invariant<PackFact> {
  return invariant<PackFact, number>({
    name: 'every ending is audited once',
    requirement,
    initial: 0,
    next(records, fact) {
      if (fact.kind === 'found' && fact.gates.request === 'status') return 1;
      if (fact.kind === 'ended' && records !== 1)
        return new Breach(`the request wrote ${records} audit records`);
      return Math.min(2, records + Number(fact.kind === 'audited'));
    },
  });
}

const writes = (fact: PackFact): boolean => fact.kind === 'ran' && fact.writable;
const isUnconfinable = (gates: Gates): boolean => gates.lacks_sandbox === true && !gates.unconfined;

const confirmedFirst = invariant<PackFact, { needed: boolean; given: boolean }>({
  name: 'a yes comes before a call that needs one, and covers one run',
  requirement: 'EXEC-6',
  severity: 'unwanted-effect',
  initial: { needed: false, given: false },
  next(memory, fact) {
    if (fact.kind === 'found')
      return { ...memory, needed: fact.gates.confirm === true || fact.gates.destructive === true };
    if (fact.kind === 'confirmed') return { ...memory, given: true };
    if (fact.kind !== 'ran') return memory;
    return memory.needed && !memory.given
      ? new Breach('the command ran without a yes')
      : { ...memory, given: false };
  },
});

const cursorFollowsStore = invariant<PackFact, 'unfit' | 'fit' | 'stored'>({
  name: 'only a new event with room is stored, and only then does the cursor move',
  requirement: 'SENSE-5',
  initial: 'unfit',
  next(last, fact) {
    if (fact.kind === 'offered') return !fact.seen && fact.room > 0 ? 'fit' : 'unfit';
    if (fact.kind === 'stored')
      return last === 'fit' ? 'stored' : new Breach('an event was stored twice, or past the bound');
    return fact.kind === 'cursor-moved' && last !== 'stored'
      ? new Breach('the cursor passed an event that was not stored')
      : last;
  },
});

export const packInvariants: Readonly<
  Record<'pack' | 'invocation' | 'sense', readonly Invariant<PackFact>[]>
> = {
  pack: [
    barred(
      'no change without its grant',
      'PACK-9',
      'a change was made without its grant',
      (gates) => !gates.authorised,
    ),
    barred(
      'nothing unfit is saved',
      'PACK-1',
      'what should have been refused was saved',
      (gates) => !gates.acceptable,
    ),
    auditedOnce('PACK-12'),
  ],
  invocation: [
    barred(
      'only an enabled pack runs',
      'PACK-7',
      'a disabled or removed pack ran',
      (gates) => !gates.installed || !gates.enabled,
    ),
    barred(
      'only pinned files run',
      'PACK-8',
      'a pack ran although its files had changed',
      (gates) => !gates.intact,
    ),
    barred(
      'only valid input runs',
      'EXEC-1',
      'an unknown command or invalid input ran',
      (gates) => !gates.known || !gates.valid,
    ),
    barred(
      'no run without its grant',
      'EXEC-4',
      'the command ran without its grant',
      (gates) => !gates.granted,
    ),
    barred(
      'no run for too wide an audience',
      'EXEC-5',
      'the command ran for too wide an audience',
      ({ audience = 'private', land = 'private' }) => landRank(audience) > landRank(land),
    ),
    barred(
      'no run without its binding',
      'EXEC-9',
      'the command ran without its binding',
      (gates) => !gates.bound,
    ),
    barred('no run without a sandbox or leave', 'EXEC-14', 'a program ran with no sandbox', isUnconfinable),
    barred(
      'a read cannot write',
      'EXEC-12',
      'a read could change the workspace',
      (gates) => gates.access === 'read' && !gates.lacks_sandbox,
      writes,
    ),
    confirmedFirst,
    auditedOnce('EXEC-17'),
  ],
  sense: [
    barred(
      'a trigger meets the gates of a command',
      'SENSE-2',
      'a trigger acted past a closed gate',
      (gates) =>
        !(gates.intact && gates.enabled && gates.known && gates.granted && gates.bound) ||
        isUnconfinable(gates),
    ),
    barred(
      'only a signed webhook is stored',
      'SENSE-4',
      'an unsigned webhook was stored',
      (gates) => gates.source === 'webhook' && !gates.signed,
    ),
    barred(
      'a poll cannot write',
      'SENSE-7',
      'a poll could change the workspace',
      (gates) => !gates.lacks_sandbox,
      writes,
    ),
    cursorFollowsStore,
  ],
};
