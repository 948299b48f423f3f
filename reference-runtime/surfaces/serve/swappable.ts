// For `conformance mutate`, which would spend most of its time starting processes if each mutant had its own.
import type { Chart, RunParams, RunResult } from '../../../schemas/generated/index.js';
import { isRecord } from '../../../schemas/load/canonical.js';
import { conforms } from '../../../schemas/load/validate.js';
import type { Host } from '../../../schemas/protocol/adapter.js';
import { paramsOf } from '../../../schemas/protocol/peer.js';
import { createSpec, type Spec } from '../../../spec/kit/step.js';
import type { RunOutcome } from '../../loop/options.js';
import { serveRun } from './run-method.js';

/** Altered charts may cycle without waiting for anything. That run fails here, and the process lives on. */
const MAX_STEPS_WITHOUT_WAITING = 2000;

/** The runner's preloaded module puts this in the global `specCode`, when it alters the spec's code too. */
interface SpecCode {
  swap(params: unknown): void;
  takeCalls(): string[];
}

export interface Swappable {
  readonly spec: Spec;
  readonly methods: Readonly<Record<string, (params: unknown) => unknown>>;
}

/**
 * A spec that stands for whichever charts were given last. `charts/swap` replaces those that it names. `spec/swap`
 * exchanges the code and starts or stops a recording, which `spec/recording` hands over.
 */
export function swappable(base: () => readonly Chart[]): Swappable {
  const { specCode } = globalThis as { specCode?: SpecCode };
  let current = createSpec(base());
  let steps = 0;
  let recorded: string[] | undefined;
  const spec: Spec = {
    get charts() {
      return current.charts;
    },
    begin(chart, context) {
      recorded?.push(JSON.stringify([chart, context]));
      return current.begin(chart, context);
    },
    step(system, address, event) {
      if (steps === 0) setImmediate(() => (steps = 0));
      if (++steps > MAX_STEPS_WITHOUT_WAITING) throw new Error('the charts cycle without end');
      recorded?.push(JSON.stringify([system, address, event]));
      return current.step(system, address, event);
    },
  };
  const methods: Swappable['methods'] = {
    'charts/swap'(params) {
      const { charts } = paramsOf('Charts', params);
      current = createSpec(base().map((chart) => charts.find(({ name }) => name === chart.name) ?? chart));
    },
    'spec/swap'(params) {
      specCode?.swap(params);
      recorded = isRecord(params) && params.records ? [] : undefined;
    },
    'spec/recording': () => ({ steps: recorded?.splice(0) ?? [], calls: specCode?.takeCalls() ?? [] }),
  };
  return { spec, methods };
}

/**
 * Altered charts may end a run with no stop, or count a turn 0. A message that breaks its schema would leave the
 * case unjudged, so the run fails instead, and it is for the fixture to notice.
 */
export async function serveAlteredRun(
  params: RunParams,
  host: Host<RunOutcome>,
  spec: Spec,
): Promise<RunResult> {
  const message = 'the charts gave a value that the protocol has no place for';
  const emit: typeof host.emit = (event) => {
    if (!conforms('RunEvent', event)) throw new Error(message);
    host.emit(event);
  };
  const result = await serveRun(params, { ...host, emit }, spec);
  return conforms('RunResult', result) ? result : { stop: { kind: 'failed', cause: 'environment', message } };
}
