// What the runtime asked of the spec in each case. Asking a mutant the same costs far less than playing the case.
import { isDeepStrictEqual } from 'node:util';
import { deserialize } from 'node:v8';
import type { System } from '../../../schemas/generated/index.js';
import type { ChartEvent } from '../../../spec/kit/compile.js';
import type { Values } from '../../../spec/kit/expression.js';
import type { Spec, Step } from '../../../spec/kit/step.js';
import type { Case } from '../../chapters/kit/driver.js';
import type { ExportsOf } from './code/modules.js';
import type { RecordedCall } from './code/preload.js';

/** The answer to `spec/recording`. Each entry is JSON. */
export interface Recording {
  readonly steps: readonly string[];
  readonly calls: readonly string[];
}

type StepArguments = [chart: string, context: Values] | [system: System, address: string, event: ChartEvent];

interface RecordedStep {
  readonly given: StepArguments;
  /** These three are JSON. */
  readonly before: string;
  readonly after: string;
  readonly effects: string;
  readonly transitions: readonly string[];
  /** Those that may have had a part in it. */
  readonly charts: ReadonlySet<string>;
}

/** A case that passes on the original. */
export interface PassingCase {
  readonly case: Case;
  readonly durationMs: number;
  readonly transitions: ReadonlySet<string>;
  readonly steps: readonly RecordedStep[];
  readonly calls: readonly RecordedCall[];
}

const take = (spec: Spec, given: StepArguments, from?: System): Step =>
  given.length === 2 ? spec.begin(...given) : spec.step(from ?? given[0], given[1], given[2]);

function recordedStep(spec: Spec, text: string): RecordedStep {
  const given: StepArguments = JSON.parse(text);
  const { system, effects, transitions } = take(spec, given);
  const before = given.length === 2 ? {} : given[0];
  const present = Object.values({ ...before, ...system }).map(({ chart }) => chart);
  return {
    given,
    before: JSON.stringify(before),
    after: JSON.stringify(system),
    effects: JSON.stringify(effects),
    transitions,
    charts: new Set([...present, ...transitions.map((id) => id.replace(/[.:].*/, ''))]),
  };
}

/** Cases have much in common, and what they share is read once. */
export function recordingReader(
  spec: Spec,
): (played: Case, durationMs: number, recording: Recording) => PassingCase {
  const knownSteps = new Map<string, RecordedStep>();
  const knownCalls = new Map<string, RecordedCall>();
  const once = <Value>(known: Map<string, Value>, text: string, read: (text: string) => Value): Value =>
    known.get(text) ?? (known.set(text, read(text)).get(text) as Value);
  return (played, durationMs, recording) => {
    const steps = recording.steps.map((text) => once(knownSteps, text, () => recordedStep(spec, text)));
    const calls = recording.calls.map((text) => once(knownCalls, text, JSON.parse));
    return {
      case: played,
      durationMs,
      transitions: new Set(steps.flatMap((step) => step.transitions)),
      steps,
      calls,
    };
  };
}

/** What each mutant made of a step from the original's state. */
const knownOutcomes = new WeakMap<Spec, Map<string | RecordedStep, { effects: string; after: string }>>();

/** Whether the mutant emits other effects, given the original's events. They agree until a step reaches the alteration. */
export function stepsDiffer(
  { steps }: PassingCase,
  mutant: Spec,
  reachesAlteration: (step: RecordedStep) => boolean,
): boolean {
  const known = knownOutcomes.get(mutant) ?? new Map();
  knownOutcomes.set(mutant, known);
  /** The mutant's system for each of the original's, where they differ. */
  const own = new Map<string, string>();
  return steps.some((step) => {
    const from = step.given.length === 2 ? undefined : own.get(step.before);
    if (!from && !reachesAlteration(step)) return false;
    const key = from ? `${from}${JSON.stringify(step.given.slice(1))}` : step;
    if (!known.has(key)) {
      try {
        const { effects, system } = take(mutant, step.given, from && JSON.parse(from));
        known.set(key, { effects: JSON.stringify(effects), after: JSON.stringify(system) });
      } catch {
        return true;
      }
    }
    const { effects, after } = known.get(key);
    if (after === step.after) own.delete(step.after);
    else own.set(step.after, after);
    return effects !== step.effects;
  });
}

/** Whether an altered module answers any of a case's calls otherwise. */
export function callsDiffer(
  module: string,
  original: ExportsOf,
  mutant: ExportsOf,
): (passing: PassingCase) => boolean {
  const known = new Map<RecordedCall, boolean>();
  function differs([, name, serialized]: RecordedCall): boolean {
    if (!serialized) return true;
    const [one, other] = [original, mutant].map((exportsOf) =>
      (exportsOf(module)[name] as (...operands: unknown[]) => unknown)(
        ...deserialize(Buffer.from(serialized, 'base64')),
      ),
    );
    return !isDeepStrictEqual(one, other);
  }
  return ({ calls }) =>
    calls.some((call) => call[0] === module && (known.get(call) ?? known.set(call, differs(call)).get(call)));
}
