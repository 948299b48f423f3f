// One reference runtime whose spec can be exchanged, and the cases played on it. The judge keeps the original.
import type { Chart } from '../../../schemas/generated/index.js';
import type { Case } from '../../chapters/kit/driver.js';
import { RuntimeFault } from '../../chapters/kit/runtime-fault.js';
import { declaredBy } from '../../engine/declaration.js';
import { playCase, type Verdict } from '../../engine/play-case.js';
import type { Launch } from '../../engine/processes/launch.js';
import { ProcessPool, type Started } from '../../engine/processes/process-pool.js';
import type { ScriptedModel } from '../../model/kit/exchange.js';
import { referenceLaunch } from '../../targets/protocol/launches.js';
import type { ModuleCode } from './code/modules.js';
import type { Recording } from './recordings.js';

export interface Alteration {
  readonly chart?: Chart;
  readonly code?: ModuleCode;
  readonly records?: boolean;
}

export const ORIGINAL: Alteration = {};
/** Long, because only a busy machine makes the original slow. */
export const ORIGINAL_TIMEOUT_MS = 60_000;

/** `bundleFile` holds the spec's code, if that is to be altered too. */
function launchOf(bundleFile: string | undefined): Launch {
  const launch = referenceLaunch('--swap-charts');
  if (!bundleFile) return launch;
  return {
    ...launch,
    args: ['--import', import.meta.resolve('./code/preload.js'), ...(launch.args ?? [])],
    environment: (home) => ({ ...launch.environment(home), SPEC_BUNDLE: bundleFile }),
  };
}

export class MutantRuntime extends ProcessPool {
  #wanted = ORIGINAL;
  readonly #loaded = new Map<Started, Alteration>();

  constructor(
    private readonly model: ScriptedModel,
    bundleFile?: string,
  ) {
    super(launchOf(bundleFile), ORIGINAL_TIMEOUT_MS);
  }

  /** Every process gets the alteration, also one that a case starts for itself or that replaces a dead one. */
  override async at(slot: string): Promise<Started> {
    const started = await super.at(slot);
    const loaded = this.#loaded.get(started) ?? ORIGINAL;
    const { chart, code, records } = this.#wanted;
    if (loaded === this.#wanted) return started;
    this.#loaded.set(started, this.#wanted);
    if (code !== loaded.code || records !== loaded.records)
      await started.process.request('spec/swap', { altered: code, records });
    await started.process.request('charts/swap', { version: 1, charts: chart ? [chart] : [] });
    return started;
  }

  async declares(): Promise<(capability: string) => boolean> {
    return declaredBy((await this.at('0')).declaration);
  }

  /** What its processes have asked of the spec since the last time. */
  async takeRecording(): Promise<Recording> {
    const live = [...this.#loaded.keys()].filter(({ process }) => !process.fault);
    const parts = (await Promise.all(
      live.map(({ process }) => process.request('spec/recording', {})),
    )) as Recording[];
    return { steps: parts.flatMap(({ steps }) => steps), calls: parts.flatMap(({ calls }) => calls) };
  }

  async play(played: Case, timeoutMs: number, alteration: Alteration): Promise<Verdict> {
    this.#wanted = alteration;
    // A process that the last mutant broke may die just now.
    const declares = await this.declares().catch((error) => {
      if (error instanceof RuntimeFault) return this.declares();
      throw error;
    });
    return playCase(played, '0', { pool: this, model: this.model, timeoutMs, declares });
  }
}
