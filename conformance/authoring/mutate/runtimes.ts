// The runtimes that mutants are played on, and the cases that pass there on the original.
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { InputError } from '../../../schemas/load/diagnostic.js';
import type { Spec } from '../../../spec/kit/step.js';
import type { Case, Fixture } from '../../chapters/kit/driver.js';
import { selectCases } from '../../engine/select.js';
import type { ScriptedModel } from '../../model/kit/exchange.js';
import type { SpecBundle } from './code/preload.js';
import { type Alteration, MutantRuntime, ORIGINAL_TIMEOUT_MS } from './mutant-runtime.js';
import { type PassingCase, recordingReader } from './recordings.js';

const RECORDING: Alteration = { records: true };

/**
 * Only fixtures that are replayed through the charts. One wire is enough, since the spec's code depends on none.
 * Anthropic's Messages shows the most, because it flags a failed result.
 */
function oneCaseEach(fixtures: readonly Fixture[]): Case[] {
  return fixtures.flatMap((fixture) => {
    const cases = fixture.driver.replayRequirement ? selectCases([fixture]) : [];
    return cases.find(({ wire }) => wire === 'anthropic-messages') ?? cases.slice(0, 1);
  });
}

export class Runtimes {
  readonly #all: readonly MutantRuntime[];
  readonly #folder = mkdtempSync(join(tmpdir(), 'conformance-mutate-'));

  constructor(model: ScriptedModel, count: number, bundle?: SpecBundle) {
    const bundleFile = join(this.#folder, 'spec.json');
    if (bundle) writeFileSync(bundleFile, JSON.stringify(bundle));
    this.#all = Array.from({ length: count }, () => new MutantRuntime(model, bundle && bundleFile));
  }

  async distribute<Item>(
    items: readonly Item[],
    work: (runtime: MutantRuntime, item: Item) => Promise<void>,
    among = this.#all,
  ): Promise<void> {
    const queue = items.values();
    await Promise.all(
      among.map(async (runtime) => {
        for (const item of queue) await work(runtime, item);
      }),
    );
  }

  /** Plays each fixture on the original, and records what the runtime asks of the spec. */
  async baseline(spec: Spec, fixtures: readonly Fixture[]): Promise<PassingCase[]> {
    const [declares = () => false] = await Promise.all(this.#all.map((runtime) => runtime.declares()));
    const cases = oneCaseEach(fixtures).filter(({ needs }) => needs.every(declares));
    const read = recordingReader(spec);
    const passing = new Map<Case, PassingCase>();
    const attempt = async (runtime: MutantRuntime, played: Case): Promise<void> => {
      const { fault, findings, durationMs } = await runtime.play(played, ORIGINAL_TIMEOUT_MS, RECORDING);
      const recording = await runtime.takeRecording();
      if (!fault && findings.length === 0) passing.set(played, read(played, durationMs, recording));
    };
    const unproven = (): Case[] => cases.filter((played) => !passing.has(played));
    await this.distribute(cases, attempt);
    await this.distribute(unproven(), attempt, this.#all.slice(0, 1));
    const failing = unproven().map(({ fixture }) => fixture.value.id);
    if (failing.length === 0) return cases.flatMap((played) => passing.get(played) ?? []);
    throw new InputError({
      code: 'red-baseline',
      cause: `the unaltered charts do not pass ${failing.join(', ')}, so a failure would prove nothing`,
      remedy: `See why with: conformance run --filter ${failing[0]}`,
    });
  }

  abort(): void {
    for (const runtime of this.#all) runtime.abort('the run was interrupted');
  }

  async stop(): Promise<void> {
    await Promise.all(this.#all.map((runtime) => runtime.stop()));
    rmSync(this.#folder, { recursive: true, force: true });
  }
}
