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
  /** What has happened to each call: `ran`, `asked`, `refused` or the name of a hook. */
  readonly #stages = new Map<MadeCall, Set<string>>();

  add(reply: Reply, setup: RunSetup, child?: string): MadeCall[] {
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

  mark(call: MadeCall | undefined, stage: string): void {
    if (call) this.#stages.set(call, (this.#stages.get(call) ?? new Set()).add(stage));
  }

  /** Among equal calls: one that has not yet reached this stage, and if possible one that was not refused. */
  claim(
    stage: string,
    named: { readonly name: string; readonly arguments: unknown; readonly call_id?: string },
  ): MadeCall | undefined {
    const has = (call: MadeCall, reached: string): boolean => this.#stages.get(call)?.has(reached) ?? false;
    const sameName = this.#calls.filter(({ means }) => means.name === named.name);
    const exact = sameName.filter(({ means }) => isDeepStrictEqual(means.value, named.arguments));
    const equal =
      exact.length > 0
        ? exact
        : sameName.filter(({ decoded }) => decoded && isDeepStrictEqual(decoded, named.arguments));
    const free = equal.filter((call) => !has(call, stage));
    // Two children may make equal calls at once, and then only the id tells them apart.
    const call =
      free.find(({ child, id }) => child !== undefined && id === named.call_id) ??
      free.find((candidate) => !has(candidate, 'refused') && !candidate.unfinished) ??
      free[0] ??
      equal[0];
    if (call && exact.length === 0) call.usedDecoded = true;
    this.mark(call, stage);
    return call;
  }
}
