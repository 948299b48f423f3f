import { isBlank } from '../../spec/history/turns.js';

/** Carries the user's messages to one run, as an AbortSignal carries a cancel. */
export class Steering {
  readonly #waiting: string[] = [];
  /** How many at the front of those came from a checkpoint. */
  #restored = 0;
  #notify: ((accepted: readonly string[]) => void) | undefined;
  #isClosed = false;

  /** False if the message is blank or the run is over. Send it as the next prompt then. */
  send(message: string): boolean {
    if (this.#isClosed || isBlank(message)) return false;
    this.#waiting.push(message);
    this.#notify?.([message]);
    return true;
  }

  /** For the loop. These waited in a checkpoint, and so come first. */
  restore(messages: readonly string[]): void {
    this.#waiting.unshift(...messages);
    this.#restored = messages.length;
  }

  /** For the loop. `accepted` leaves out the restored messages, which an earlier run has reported. */
  listen(notify: (accepted: readonly string[]) => void): void {
    this.#notify = notify;
    if (this.#waiting.length > 0) notify(this.#waiting.slice(this.#restored));
  }

  /** For the loop. */
  take(): string[] {
    this.#restored = 0;
    return this.#waiting.splice(0);
  }

  /** For the loop. What is waiting can still be taken. */
  close(): void {
    this.#isClosed = true;
  }
}
