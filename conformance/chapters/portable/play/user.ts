// Plays the user of one conversation, who prompts, steers, cancels and kills.
import { setTimeout as sleep } from 'node:timers/promises';
import type { RunParams, RunResult } from '../../../../schemas/generated/index.js';
import type { Handler } from '../../../../schemas/protocol/peer.js';
import type { CaseContext, PrivateRuntime, RuntimeLink } from '../../kit/case-context.js';
import { brief } from '../../kit/expectation.js';
import { received } from '../../kit/runtime-fault.js';
import type { CaseRecord } from '../case/case-record.js';
import { SETTLE_MS } from './barriers.js';

export type RunSettings = Omit<RunParams, 'run_id' | 'input' | 'continues'>;

export class User {
  /** The process that has the conversation. Absent before the first prompt and after a kill. */
  #process: PrivateRuntime | { runtime: RuntimeLink; kill?: undefined } | undefined;
  #runId: string | undefined;
  #prompts = 0;

  constructor(
    private readonly record: CaseRecord,
    private readonly caseContext: CaseContext,
  ) {}

  /** The parameters of the next run. `willBeKilled` says whether its process is, sooner or later. */
  async nextRun(
    text: string,
    settings: RunSettings,
    host: Handler,
    willBeKilled: boolean,
  ): Promise<RunParams> {
    const { caseContext } = this;
    const continues = this.#process && this.#runId;
    const resume = !this.#process && this.#runId !== undefined;
    this.#process ??= willBeKilled ? await caseContext.privateRuntime() : { runtime: caseContext.runtime };
    this.#runId = caseContext.listen(host, this.#process.runtime);
    const { prompt, input } = this.#marked(text);
    this.record.facts.push({ kind: 'prompted', prompt });
    this.record.note('host', () => `${resume ? 'resumes, and ' : ''}prompts ${brief(input, 80)}`);
    const session = settings.session && { ...settings.session, ...(resume && { resume }) };
    return { ...settings, run_id: this.#runId, input, continues, session };
  }

  /** Resolves to nothing if the runtime is killed first. */
  async run(params: RunParams): Promise<RunResult | undefined> {
    const process = this.#process;
    const answer = await process?.runtime.request('run', params).catch((error: unknown) => {
      if (this.#process === process) throw error;
    });
    if (this.#process !== process) return undefined;
    const result = received('RunResult', answer, 'its answer to "run"');
    this.record.note(
      'runtime',
      () =>
        `ends ${result.stop.kind} ${brief({ ...result.stop, kind: undefined, output: result.output }, 200)}`,
    );
    return result;
  }

  async steer(text: string): Promise<void> {
    const { record } = this;
    const { prompt, input } = this.#marked(text);
    const runtime = await this.#interrupt(`sends the message ${brief(input, 80)}`);
    const answer = await runtime?.request('steer', { run_id: this.#runId, input });
    if (received('SteerResult', answer, 'its answer to "steer"').accepted)
      record.facts.push({ kind: 'steered', prompt });
    else record.skipped ??= 'it did not accept a message at this point of a run';
  }

  async cancel(): Promise<void> {
    const runtime = await this.#interrupt('cancels the run');
    this.record.facts.push({ kind: 'cancelled' });
    await runtime?.request('cancel', { run_id: this.#runId });
  }

  async kill(): Promise<void> {
    await this.#interrupt('kills the runtime');
    await sleep(SETTLE_MS);
    const process = this.#process;
    this.#process = undefined;
    await process?.kill?.();
    this.record.facts.push({ kind: 'killed' });
  }

  /** First the runtime takes in the replies that it already has, so that they are not part of the race. */
  async #interrupt(what: string): Promise<RuntimeLink | undefined> {
    this.record.interruptions++;
    await this.#process?.runtime.ping();
    this.record.note('host', () => what);
    return this.#process?.runtime;
  }

  #marked(text: string): { prompt: string; input: string } {
    const prompt = `prompt ${++this.#prompts}`;
    return { prompt, input: `(${this.record.markers.mark(prompt)}) ${text}` };
  }
}
