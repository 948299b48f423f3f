// A call that needs confirmation stays one invocation, held open between two requests. So the answer cannot
// change its arguments, works once, and leaves one audit record.
import { randomUUID } from 'node:crypto';
import type { PackApiQuestion } from '../../../../schemas/generated/index.js';
import type { PackInvocation, PackOutcome } from '../../options.js';
import type { PackStore } from '../../pack-store.js';
import { ANSWER_WITHIN_MS } from '../offers.js';
import { Refusal } from './refusal.js';

const MAX_OPEN_CALLS = 32;

interface Call {
  readonly principal: string;
  readonly outcome: Promise<PackOutcome>;
  /** Present while the question is open. */
  answer?: (yes: boolean) => void;
}

export class Calls {
  readonly #open = new Map<string, Call>();

  constructor(
    private readonly store: PackStore,
    private readonly closing: AbortSignal,
  ) {}

  start(invocation: PackInvocation & { principal: string }): Promise<PackOutcome | PackApiQuestion> {
    const { principal } = invocation;
    if ([...this.#open.values()].filter((call) => call.principal === principal).length >= MAX_OPEN_CALLS) {
      const message = `${principal} has ${MAX_OPEN_CALLS} calls running or waiting for confirmation`;
      throw new Refusal({ code: 'too-many', message, remedy: 'Answer them, or wait until they end.' });
    }
    const id = randomUUID();
    let expiry: NodeJS.Timeout | undefined;
    return new Promise((reply, fail) => {
      const confirm: PackInvocation['confirm'] = (question) =>
        new Promise((answer) => {
          call.answer = answer;
          expiry = setTimeout(answer, ANSWER_WITHIN_MS, false);
          const expires_at = new Date(Date.now() + ANSWER_WITHIN_MS).toISOString();
          reply({ confirmation: id, expires_at, ...question });
        });
      const outcome = this.store.execute({ ...invocation, confirm, signal: this.closing }).finally(() => {
        clearTimeout(expiry);
        this.#open.delete(id);
      });
      const call: Call = { principal, outcome };
      this.#open.set(id, call);
      outcome.then(reply, fail);
    });
  }

  answer(id: string, principal: string, yes: boolean): Promise<PackOutcome> {
    const call = this.#open.get(id);
    if (!call?.answer || call.principal !== principal) {
      const message = 'no such confirmation is waiting: it was answered, or has expired';
      throw new Refusal({ code: 'not-found', message, remedy: 'Make the call again.' });
    }
    call.answer(yes);
    call.answer = undefined;
    return call.outcome;
  }

  async settled(): Promise<void> {
    await Promise.allSettled([...this.#open.values()].map(({ outcome }) => outcome));
  }
}
