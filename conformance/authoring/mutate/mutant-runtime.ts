// One reference runtime whose charts can be exchanged, and the cases played on it.
import type { Chart } from '../../../schemas/generated/index.js';
import type { Case } from '../../chapters/kit/driver.js';
import { RuntimeFault } from '../../chapters/kit/runtime-fault.js';
import { declaredBy } from '../../engine/declaration.js';
import { playCase, type Verdict } from '../../engine/play-case.js';
import { ProcessPool, type Started } from '../../engine/process-pool.js';
import { DEFAULT_TIMEOUT_MS } from '../../engine/run-suite.js';
import type { ScriptedModel } from '../../model/kit/exchange.js';
import { referenceLaunch } from '../../targets/protocol/launches.js';

export class MutantRuntime extends ProcessPool {
  #altered: Chart | undefined;
  readonly #loaded = new WeakMap<Started, Chart | undefined>();

  constructor(private readonly model: ScriptedModel) {
    super(referenceLaunch('--swap-charts'), DEFAULT_TIMEOUT_MS);
  }

  /** Every process gets the charts, also one that a case starts for itself or that replaces a dead one. */
  override async at(slot: string): Promise<Started> {
    const started = await super.at(slot);
    const altered = this.#altered;
    if (this.#loaded.get(started) === altered) return started;
    this.#loaded.set(started, altered);
    await started.process.request('charts/swap', { version: 1, charts: altered ? [altered] : [] });
    return started;
  }

  async declares(): Promise<(capability: string) => boolean> {
    return declaredBy((await this.at('0')).declaration);
  }

  /** All at once, on the original charts unless one is given. */
  async play(cases: readonly Case[], timeoutMs: number, altered?: Chart): Promise<Verdict[]> {
    this.#altered = altered;
    // A process that the last mutant broke may die just now.
    const declares = await this.declares().catch((error) => {
      if (error instanceof RuntimeFault) return this.declares();
      throw error;
    });
    return Promise.all(
      cases.map((played) => playCase(played, '0', { pool: this, model: this.model, timeoutMs, declares })),
    );
  }
}
