// The points of one step at which the runner holds a reply and acts.
import { setTimeout as sleep } from 'node:timers/promises';
import type { Actions, Barrier } from '../../../../schemas/generated/index.js';
import type { Path } from '../../../../schemas/load/explain.js';
import type { CaseRecord } from '../case/case-record.js';

/** The runner cannot see a runtime take in a result or save its session, so it allows this long for each. */
export const SETTLE_MS = 1000;
const MAX_WAIT_FOR_CALL_MS = 5000;
const POLL_MS = 10;

export class Barriers {
  #waiting: { barrier: Barrier; path: Path }[] = [];
  #acting: Promise<unknown>[] = [];

  constructor(
    private readonly record: CaseRecord,
    private readonly act: (actions: Actions) => Promise<void>,
  ) {}

  begin(barriers: readonly Barrier[] = [], path: Path): void {
    this.#waiting = barriers.map((barrier, index) => ({ barrier, path: [...path, 'barriers', index] }));
  }

  /** If a barrier stands here, gives the function to hold the reply with. Each barrier is taken once. */
  take(during: Barrier['during'], subject?: string, nth = 1): (() => Promise<void>) | undefined {
    const index = this.#waiting.findIndex(
      ({ barrier }) => barrier.during === during && barrier.of === subject && (barrier.nth ?? 1) === nth,
    );
    const [taken] = index < 0 ? [] : this.#waiting.splice(index, 1);
    if (!taken) return undefined;
    return () => {
      const acting = this.#awaitCall(taken.barrier.after).then(() => this.act(taken.barrier.do));
      this.#acting.push(acting);
      return acting.catch(() => {});
    };
  }

  /** A command cannot be held, so it shows where it is by making a file. Returns how to stop looking. */
  watchFiles(exists: (path: string) => boolean): () => void {
    const paths = this.#waiting.flatMap(({ barrier }) => (barrier.during === 'file' && barrier.of) || []);
    if (paths.length === 0) return () => {};
    const timer = setInterval(() => {
      for (const path of paths.filter(exists)) void this.take('file', path)?.();
    }, POLL_MS).unref();
    return () => clearInterval(timer);
  }

  /** Waits for the actions that have begun, and gives the barriers that the run never reached. */
  async end(): Promise<{ barrier: Barrier; path: Path }[]> {
    await Promise.all(this.#acting.splice(0));
    return this.#waiting.splice(0);
  }

  async #awaitCall(label: string | undefined): Promise<void> {
    if (label === undefined) return;
    const hasReturned = (): boolean =>
      this.record.calls.some((call) => call.label === label && call.returned);
    for (let waited = 0; !hasReturned() && waited < MAX_WAIT_FOR_CALL_MS; waited += POLL_MS)
      await sleep(POLL_MS);
    if (hasReturned()) await sleep(SETTLE_MS);
    else this.record.skipped ??= `it does not run "${label}" before the call that comes after it`;
  }
}
