import { isDeepStrictEqual } from 'node:util';
import { targetOf, type WrittenCall } from '../../../../spec/loop/functions/offer.js';
import type { RunSetup } from '../../../../spec/loop/setup.js';
import type { Reply } from '../../../model/kit/exchange.js';
import type { MadeCall } from '../case/observation.js';
import { decodedArguments } from './decoded-arguments.js';

function parsed(text: string): unknown {
  try {
    return JSON.parse(text || '{}');
  } catch {
    return undefined;
  }
}

function meaningOf(setup: RunSetup, call: WrittenCall): MadeCall['means'] {
  const target = targetOf(setup, call);
  return { name: target.name, value: parsed(target.arguments) };
}

/** The calls that the model has made, and which of them the runtime means when it names a tool and arguments. */
export class CallMatcher {
  /** Newest reply first, so that a retried reply's calls are found before those of the attempt that broke. */
  #calls: MadeCall[] = [];
  readonly #roles = new Map<MadeCall, Set<string>>();

  enter(reply: Reply, setup: RunSetup, child?: string): MadeCall[] {
    if (reply.kind !== 'answer') return [];
    // Arguments that parse are whole, even if the token limit came straight after them.
    const wasCut = (text: string): boolean =>
      reply.fault
        ? reply.fault.at !== 'end'
        : reply.finish === 'max-tokens' && (!text || parsed(text) === undefined);
    const calls = reply.parts
      .filter((part) => part.kind === 'call')
      .map((part, position) => ({
        label: `call ${this.#calls.length + position + 1} (${part.name})`,
        id: part.id,
        name: part.name,
        arguments: part.arguments,
        value: parsed(part.arguments),
        means: meaningOf(setup, part),
        decoded: decodedArguments(setup, part),
        child,
        position,
        unfinished: wasCut(part.arguments) && part === reply.parts.at(-1),
      }));
    this.#calls = [...calls, ...this.#calls];
    return calls;
  }

  mark(call: MadeCall | undefined, role: string): void {
    if (call) this.#roles.set(call, (this.#roles.get(call) ?? new Set()).add(role));
  }

  /** Among equal calls: one that has not yet played this role, and if possible one that was not refused. */
  claim(
    role: string,
    named: { readonly name: string; readonly arguments: unknown; readonly call_id?: string },
  ): MadeCall | undefined {
    const has = (call: MadeCall, played: string): boolean => this.#roles.get(call)?.has(played) ?? false;
    const namesakes = this.#calls.filter(({ means }) => means.name === named.name);
    const exact = namesakes.filter(({ means }) => isDeepStrictEqual(means.value, named.arguments));
    const equal =
      exact.length > 0
        ? exact
        : namesakes.filter(({ decoded }) => decoded && isDeepStrictEqual(decoded, named.arguments));
    const free = equal.filter((call) => !has(call, role));
    // Two children may make equal calls at once, and then only the id tells them apart.
    const call =
      free.find(({ child, id }) => child !== undefined && id === named.call_id) ??
      free.find((candidate) => !has(candidate, 'refused') && !candidate.unfinished) ??
      free[0] ??
      equal[0];
    if (call && exact.length === 0) call.usedDecoded = true;
    this.mark(call, role);
    return call;
  }
}
