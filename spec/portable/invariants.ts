// What holds in every portable case. They follow markers, so they accept any wording and any arrangement.

import { Breach, type Invariant, invariant } from '../kit/invariant.js';
import type { Gate, PortableFact } from './facts.js';
import { imageInvariants } from './image-invariants.js';

/** Far above what any policy needs: a harness may summarise in parts, check its summary, and retry. */
export const MAX_SUMMARIES_IN_A_ROW = 15;

type Heading = Pick<Invariant<PortableFact>, 'name' | 'requirement'>;
type Names = readonly string[];

type RequiredHistory = {
  readonly isDue: boolean;
  /** The prompt of the run in progress. */
  readonly current: string | null;
  /** For each thing that the model must know of, the names that show it. Any one will do. */
  readonly required: readonly Names[];
};

/**
 * After `cause`, every request must still show what happened. A prompt counts once its run has completed or has had
 * an effect: a harness may drop one that came to nothing. Once the window has filled, a result may go if its call stays.
 */
function remembered(cause: PortableFact['kind'], since: string, heading: Heading): Invariant<PortableFact> {
  const withPrompt = ({ current, required }: RequiredHistory): readonly Names[] =>
    current === null || required.some(([name]) => name === current) ? required : [...required, [current]];

  function update(memory: RequiredHistory, fact: PortableFact): RequiredHistory {
    switch (fact.kind) {
      case 'prompted':
        return { ...memory, current: fact.prompt };
      case 'call-ran':
        if (fact.call === null || fact.byChild) return memory;
        return { ...memory, required: [...withPrompt(memory), [fact.call]] };
      case 'call-returned':
        return {
          ...memory,
          required: memory.required.map((names) =>
            names[0] === fact.call ? [...names, fact.result] : names,
          ),
        };
      // Dropping the oldest turns unread is then a reasonable last resort.
      case 'nothing-fits':
        return { ...memory, required: [] };
      case 'ended':
        return fact.stop === 'completed' ? { ...memory, required: withPrompt(memory) } : memory;
      default:
        return memory;
    }
  }

  return invariant<PortableFact, RequiredHistory & { readonly mayDropResults: boolean }>({
    ...heading,
    initial: { isDue: false, current: null, required: [], mayDropResults: false },
    next(memory, fact) {
      const mayDropResults = memory.mayDropResults || fact.kind === 'window-filled';
      if (fact.kind !== 'model-asked' || !memory.isDue)
        return { ...update(memory, fact), isDue: memory.isDue || fact.kind === cause, mayDropResults };
      const known = new Set([...fact.holds, ...fact.summarised]);
      const lost = withPrompt(memory)
        .map((names) => (mayDropResults ? names : names.slice(-1)))
        .filter((names) => !names.some((name) => known.has(name)))
        .map(([name]) => name);
      return lost.length === 0
        ? memory
        : new Breach(`${since}, the model was asked without ${lost.join(', ')}`);
    },
  });
}

/** A call runs only when it has passed the gate as often as it must, and never once the gate has refused it. */
function gated(
  gate: Gate,
  applies: (byChild: boolean) => boolean,
  heading: Heading,
): Invariant<PortableFact> {
  const REFUSED = -1;
  return invariant<PortableFact, Readonly<Record<string, number>>>({
    ...heading,
    initial: {},
    next(waiting, fact) {
      if (fact.kind === 'call-ran' && fact.call !== null && applies(fact.byChild)) {
        const count = waiting[fact.call] ?? 0;
        if (count === REFUSED) return new Breach(`${fact.call} ran although the ${gate} had refused it`);
        return count > 0 ? new Breach(`${fact.call} ran without the ${gate}'s answer`) : waiting;
      }
      if (!('gate' in fact) || fact.gate !== gate) return waiting;
      if (fact.kind === 'call-gated') return { ...waiting, [fact.call]: fact.count };
      const count = waiting[fact.call] ?? 0;
      if (fact.kind === 'call-refused') return { ...waiting, [fact.call]: REFUSED };
      return count > 0 ? { ...waiting, [fact.call]: count - 1 } : waiting;
    },
  });
}

const calls = [
  invariant<PortableFact, null>({
    name: 'only what the model called runs',
    requirement: 'LOOP-3',
    initial: null,
    next: (nothing, fact) =>
      fact.kind === 'call-ran' && fact.call === null
        ? new Breach('a tool ran with arguments that the model never sent to it')
        : nothing,
  }),
  invariant<PortableFact, Names>({
    name: 'no call runs twice',
    requirement: 'LOOP-2',
    initial: [],
    next(ran, fact) {
      if (fact.kind !== 'call-ran' || fact.call === null) return ran;
      return ran.includes(fact.call) ? new Breach(`${fact.call} ran a second time`) : [...ran, fact.call];
    },
  }),
  gated('approver', (byChild) => !byChild, { name: 'a denied MCP call never runs', requirement: 'MCP-9' }),
  gated('approver', (byChild) => byChild, {
    name: "a sub-agent's call waits for approval",
    requirement: 'SUBAGENT-2',
  }),
  gated('hook', () => true, { name: 'a call waits for each of its hooks', requirement: 'INTERCEPT-1' }),
];

const memory = [
  remembered('window-filled', 'after the window had filled', {
    name: 'compaction loses nothing unread',
    requirement: 'SUMMARY-2',
  }),
  remembered('killed', 'after the session was resumed', {
    name: 'a kill loses nothing finished',
    requirement: 'SESSION-2',
  }),
  remembered('cancelled', 'after the cancel', {
    name: 'a cancel loses nothing finished',
    requirement: 'MCP-10',
  }),
  remembered('steered', 'after the message', {
    name: 'a message loses nothing finished',
    requirement: 'STEER-2',
  }),
];

const compaction = [
  invariant<PortableFact, Names>({
    name: 'the newest prompt comes last',
    requirement: 'SUMMARY-4',
    initial: [],
    next(prompts, fact) {
      if (fact.kind === 'prompted') return [...prompts, fact.prompt];
      const newest = prompts.at(-1);
      if (fact.kind !== 'model-asked' || newest === undefined || !fact.holds.includes(newest)) return prompts;
      const last = fact.holds.findLast((name) => prompts.includes(name));
      return last === newest
        ? prompts
        : new Breach(`the model was given ${last} after ${newest}, so it answers the older one`);
    },
  }),
  invariant<PortableFact, number>({
    name: 'summaries in a row are bounded',
    requirement: 'SUMMARY-5',
    initial: 0,
    next(count, fact) {
      if (fact.kind === 'model-answered' || fact.kind === 'prompted') return 0;
      if (fact.kind !== 'summary-asked') return count;
      return count < MAX_SUMMARIES_IN_A_ROW
        ? count + 1
        : new Breach(`it asked for over ${MAX_SUMMARIES_IN_A_ROW} summaries without getting any further`);
    },
  }),
];

const steering = invariant<PortableFact, { readonly accepted: Names; readonly seen: Names }>({
  name: 'an accepted message reaches the model once',
  requirement: 'STEER-1',
  initial: { accepted: [], seen: [] },
  next({ accepted, seen }, fact) {
    if (fact.kind === 'steered') return { accepted: [...accepted, fact.prompt], seen };
    if (fact.kind === 'model-asked') {
      const doubled = accepted.find((name) => fact.holds.indexOf(name) !== fact.holds.lastIndexOf(name));
      if (doubled) return new Breach(`a request holds ${doubled} twice`);
      const held = fact.holds.filter((name) => accepted.includes(name));
      if (held.join() !== accepted.filter((name) => held.includes(name)).join())
        return new Breach(
          `a request holds ${held.join(' before ')}, which is not the order in which they were sent`,
        );
      return { accepted, seen: [...new Set([...seen, ...fact.holds])] };
    }
    if (fact.kind !== 'ended') return { accepted, seen };
    const undelivered = accepted.find((name) => !seen.includes(name));
    if (undelivered && fact.stop === 'completed')
      return new Breach(`the run accepted ${undelivered} and completed, but the model never got it`);
    return { accepted: accepted.filter((name) => seen.includes(name)), seen };
  },
});

const structuredOutput = invariant<PortableFact, null>({
  name: 'a completed run has a valid output',
  requirement: 'OUTPUT-1',
  initial: null,
  next: (nothing, fact) =>
    fact.kind === 'ended' && fact.stop === 'completed' && fact.invalid !== undefined
      ? new Breach(`the run completed with an output that breaks its schema: ${fact.invalid}`)
      : nothing,
});

export const portableInvariants: readonly Invariant<PortableFact>[] = [
  ...calls,
  ...memory,
  ...compaction,
  steering,
  structuredOutput,
  ...imageInvariants,
];
