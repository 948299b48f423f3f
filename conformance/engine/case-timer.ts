/** The time limit of one case. The time that a runtime takes to start is not counted against it. */
export class CaseTimer {
  readonly expired: Promise<'timed-out'>;
  #expire = (): void => {};
  #timer: NodeJS.Timeout | undefined;
  #lastMessageAt: number | undefined;
  #stopped = false;

  constructor(private readonly limitMs: number) {
    this.expired = new Promise((resolve) => {
      this.#expire = () => resolve('timed-out');
    });
  }

  /** The limit is suspended while a process starts, and then begins anew. */
  async excluding<Value>(startUp: Promise<Value>): Promise<Value> {
    clearTimeout(this.#timer);
    return startUp.finally(() => this.#restart());
  }

  /** A runtime may load its code or start a program for each run, so the limit begins anew at its first message. */
  noteMessage(): void {
    if (this.#lastMessageAt === undefined) this.#restart();
    this.#lastMessageAt = performance.now();
  }

  /** The runtime got going and then fell silent, which a runtime that is only slow does not do. */
  get fellSilent(): boolean {
    return this.#lastMessageAt !== undefined && performance.now() - this.#lastMessageAt > this.limitMs / 2;
  }

  stop(): void {
    this.#stopped = true;
    clearTimeout(this.#timer);
  }

  #restart(): void {
    clearTimeout(this.#timer);
    if (!this.#stopped) this.#timer = setTimeout(this.#expire, this.limitMs);
  }
}
