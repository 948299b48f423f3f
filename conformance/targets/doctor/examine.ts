// Checks an adapter step by step. Each step relies on those before it, so it stops at the first that fails.
import type { InitializeResult } from '../../../schemas/generated/index.js';
import { RuntimeFault } from '../../chapters/kit/runtime-fault.js';
import { declaredBy } from '../../engine/declaration.js';
import { loadSuite, OWN_FIXTURES } from '../../engine/load-suite.js';
import { modelSettingsOf } from '../../engine/model-name.js';
import { startPlacedModel } from '../../engine/processes/placement.js';
import { ProcessPool } from '../../engine/processes/process-pool.js';
import { DEFAULT_TIMEOUT_MS, type SuiteOptions } from '../../engine/run-suite.js';
import { selectCases } from '../../engine/select.js';
import { WIRES } from '../../model/wires/index.js';
import { acpSteps } from './acp-checks.js';
import {
  checkAnswer,
  checkDeclaration,
  checkFailure,
  checkRequestDuringTool,
  checkTool,
  type Diagnosis,
  type Step,
} from './checks.js';
import { checkOwnTool } from './own-tool-check.js';
import type { ProbeTarget } from './probe.js';
import { WANTS_LOGIN } from './unreached-model.js';

export interface StepResult extends Partial<Diagnosis> {
  readonly step: string;
  readonly status: 'passed' | 'failed' | 'skipped';
  /** Why it was skipped. */
  readonly reason?: string;
  readonly stderr?: string;
}

const START = 'starts, and answers "initialize"';

/** The advice for a RuntimeFault. The first pattern that matches its message applies. */
const FIXES: readonly (readonly [RegExp, string])[] = [
  [
    WANTS_LOGIN,
    'It wants a login. Give it {{api_key}} in "env" or "files", and if that is not enough, name the method that reads a key in "auth_method".',
  ],
  [
    /answered (session\/new|authenticate) with error/,
    'Do what its message asks. It has an empty home, and of your variables only PATH, so its settings go under "env" and "files".',
  ],
  [
    /answered session\/set_mode with error/,
    'Set "mode" to one of the modes that the agent lists, or remove it.',
  ],
  [
    /the agent .* before it answered|speaks ACP version/,
    'Run the command by hand. It must serve ACP version 1 on stdio, with an empty home and only the variables in "env".',
  ],
  [
    /not a JSON-RPC/,
    'Give every message "jsonrpc": "2.0", and either a "method" or an "id" with a "result" or an "error". Do not answer a notification, such as "forget", which has no "id".',
  ],
  [/stdout, which|flooded/, 'Write one JSON message a line on stdout, not indented, and all else to stderr.'],
  [/hung/, 'End each message with a newline, and flush stdout. If the start is only slow, raise --timeout.'],
  [
    /schema/,
    'Send the fields that docs/implementers/protocol.md gives for it. Leave out what is unknown: null is not absent.',
  ],
  [/names no run/, 'Put the run_id of "run" in every message that belongs to that run.'],
  [/"run" with an error/, 'Catch what the agent throws, and answer with stop {kind: "failed"}.'],
  [/with an error/, 'Answer with {runtime: {name, version}, supported: [...]}.'],
  [/./, 'Run the command by hand from this folder. It must keep reading stdin until that ends.'],
];

function stepsFor(target: ProbeTarget, declaration: InitializeResult, options: SuiteOptions): Step[] {
  const { launch } = options;
  const declares = declaredBy(declaration);
  const whySkipped = (id: string): string | undefined =>
    selectCases(loadSuite([`${OWN_FIXTURES}/${id}.yaml`])).map((played) => launch.blindSpot?.(played))[0];
  const noTools = whySkipped('core/history-grows');
  const noCancel = declares('loop.cancellation') ? noTools : 'loop.cancellation is not declared';
  const wires = WIRES.filter((wire) => declares(`wire.${wire}`));
  return [
    { step: 'declares known capabilities, and a wire', check: () => checkDeclaration(declaration) },
    ...wires.flatMap((wire): Step[] => [
      {
        step: `answers a prompt on ${wire}`,
        check: () => checkAnswer(target, wire, !whySkipped('core/plain-answer')),
      },
      {
        step: `runs a tool on ${wire}`,
        skip: noTools,
        check: () => (launch.ownTool ? checkOwnTool(options, wire) : checkTool(target, wire)),
      },
    ]),
    ...wires.slice(0, 1).flatMap((wire): Step[] => [
      {
        step: "reports the provider's error as a stop",
        skip: target.overAcp ? 'over ACP this needs no wiring, and the suite judges it' : undefined,
        check: () => checkFailure(target, wire),
      },
      {
        step: 'answers "ping" during a run',
        skip: launch.ownTool ? 'the runner cannot hold a tool of the application' : noTools,
        check: () => checkRequestDuringTool(target, wire, 'ping'),
      },
      {
        step: 'stops on "cancel"',
        skip: noCancel,
        check: () => checkRequestDuringTool(target, wire, 'cancel'),
      },
      ...(target.overAcp ? acpSteps(target, wire, declaration, noTools) : []),
    ]),
  ];
}

export async function* examine(options: SuiteOptions): AsyncGenerator<StepResult> {
  const { launch, signal, timeoutMs = launch.timeoutMs ?? DEFAULT_TIMEOUT_MS } = options;
  const model = await startPlacedModel(options);
  let pool: ProcessPool | undefined;
  let current = START;
  try {
    const started = new ProcessPool(launch, timeoutMs, options);
    pool = started;
    signal?.addEventListener('abort', () => started.abort('the doctor was interrupted'));
    const { process: runtime, declaration } = await started.at('0');
    yield { step: START, status: 'passed' };
    const target = {
      runtime,
      model,
      timeoutMs,
      overAcp: launch.overAcp,
      tolerated: launch.habits ?? {},
      modelSettings: modelSettingsOf({ ...options, modelName: options.modelName ?? declaration.model_name }),
      scratchFolder: () => started.scratchFolder(),
    };
    for (const { step, skip, check } of stepsFor(target, declaration, options)) {
      current = step;
      const found = skip ? undefined : await check();
      if (found) return yield { step, status: 'failed', ...found, stderr: runtime.stderr };
      yield skip ? { step, status: 'skipped', reason: skip } : { step, status: 'passed' };
    }
  } catch (error) {
    if (!(error instanceof RuntimeFault)) throw error;
    const { message: problem, stderr } = error;
    const fix = FIXES.find(([pattern]) => pattern.test(problem))?.[1];
    if (!signal?.aborted) yield { step: current, status: 'failed', problem, fix, stderr };
  } finally {
    await pool?.stop();
    await model.close();
  }
}
