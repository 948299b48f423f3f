// Worked examples with literal values. The judge shares the spec's functions, so only these can notice an edit to one.
import { join, relative } from 'node:path';
import { globSync } from 'tinyglobby';
import type { SpecExamples, StepExample, VectorStep } from '../../../schemas/generated/index.js';
import { isRecord } from '../../../schemas/load/canonical.js';
import { messageOf } from '../../../schemas/load/diagnostic.js';
import { formatPath, type Path } from '../../../schemas/load/explain.js';
import { load } from '../../../schemas/load/load.js';
import type { Source } from '../../../schemas/load/source.js';
import { packageRoot } from '../../../schemas/support/package-info.js';
import type { ChartEvent } from '../../../spec/kit/compile.js';
import { mapValues } from '../../../spec/kit/define.js';
import type { Spec, Step } from '../../../spec/kit/step.js';
import { brief } from '../../chapters/kit/expectation.js';
import { mismatches } from '../../chapters/kit/pattern.js';
import { withTexts } from '../../chapters/kit/text.js';

export type Exports = Readonly<Record<string, unknown>>;

/** What the examples are tried on: the spec as it is, or a mutant. */
export interface ExampleSubject {
  spec(): Spec;
  exportsOf(module: string): Exports;
}

export interface Example {
  /** From the package's root. */
  readonly file: string;
  /** Absent for an example of the charts. */
  readonly module?: string;
  /** The example as it is written. */
  readonly text: string;
  /** The example of a function: its name, and the call as plain JSON. */
  readonly call?: {
    readonly name: string;
    made(subject: ExampleSubject): { given: unknown; gives: unknown };
  };
  /** The example of the charts. */
  readonly steps?: StepExample;
  /** Where and how it fails, if it does. */
  failure(subject: ExampleSubject): string | undefined;
}

function jsonReplacer(_key: string, value: unknown): unknown {
  // An object cannot be a key in JSON, so such a map is a list of pairs.
  if (value instanceof Map) return [...value.keys()].some(isRecord) ? [...value] : Object.fromEntries(value);
  if (value instanceof Set) return [...value];
  return typeof value === 'number' && !Number.isFinite(value) ? String(value) : value;
}

function outcomeOf(work: () => unknown): unknown {
  try {
    return JSON.parse(JSON.stringify({ value: work() }, jsonReplacer)).value;
  } catch (error) {
    return { throws: messageOf(error) };
  }
}

/** The steps of an example. An event without an address goes to the chart that emitted the last effect. */
export function* playExample(
  spec: Spec,
  { begin, context = {}, events = [] }: Omit<StepExample, 'gives'>,
): Generator<{ step: Step; sent?: Pick<VectorStep, 'address' | 'event'> }> {
  let step = spec.begin(begin, context);
  yield { step };
  for (const { address = step.effects.at(-1)?.address ?? begin, ...event } of events) {
    step = spec.step(structuredClone(step.system), address, event as ChartEvent);
    yield { step, sent: { address, event } };
  }
}

/** A field that is written `{returning: VALUE}` becomes a function that returns the value. */
function withGetters(written: unknown): unknown {
  if (!isRecord(written)) return written;
  return mapValues(written, (field) =>
    isRecord(field) && 'returning' in field ? () => field.returning : field,
  );
}

/** Builds the arguments that YAML cannot express. Equal items of lists and sets are one object, as the spec compares by identity. */
function operandsOf(given: readonly unknown[]): unknown[] {
  const built = new Map<string, unknown>();
  function itemOf(item: unknown): unknown {
    const key = JSON.stringify(item);
    return built.get(key) ?? built.set(key, withTexts(item)).get(key);
  }
  return given.map((written) => {
    if (written === 'absent') return undefined;
    if (Array.isArray(written)) return written.map(itemOf);
    if (isRecord(written) && Array.isArray(written.set_of)) return new Set(written.set_of.map(itemOf));
    if (isRecord(written) && isRecord(written.map_of)) return new Map(Object.entries(written.map_of));
    return withGetters(withTexts(written));
  });
}

function call(exported: unknown, given: readonly unknown[] | undefined): unknown {
  return given ? (exported as (...operands: unknown[]) => unknown)(...operandsOf(given)) : exported;
}

export function examplesIn({ file: path, value, lineOf }: Source<SpecExamples>): Example[] {
  const { module = '', exports = {}, steps = [] } = value;
  const file = relative(packageRoot, path);
  const example = (
    place: Path,
    name: string,
    written: { gives: unknown },
    work: (subject: ExampleSubject) => unknown,
  ): Example => ({
    file,
    text: JSON.stringify([name, written]),
    failure(subject) {
      const [first] = mismatches(
        written.gives,
        outcomeOf(() => work(subject)),
        ['gives'],
      );
      if (!first) return undefined;
      const how = `${formatPath(first.path)} should be ${brief(first.pattern)}, and is ${brief(first.value)}`;
      return `${file}:${lineOf(place)}: ${name}: ${how}`;
    },
  });
  return [
    ...Object.entries(exports).flatMap(([name, rows]) =>
      rows.map((row, index) => ({
        ...example(['exports', name, index], name, row, ({ exportsOf }) => {
          const exported = exportsOf(module);
          if (!(name in exported)) throw new Error(`spec/${module}.ts does not export it`);
          return call(exported[name], row.given);
        }),
        module,
        call: row.given && {
          name,
          made: ({ exportsOf }: ExampleSubject) => ({
            given: outcomeOf(() => operandsOf(row.given ?? [])),
            gives: outcomeOf(() => call(exportsOf(module)[name], row.given)) ?? null,
          }),
        },
      })),
    ),
    ...steps.map((row, index) => ({
      ...example(['steps', index], row.title, row, ({ spec }) => [...playExample(spec(), row)].at(-1)?.step),
      steps: row,
    })),
  ];
}

export const loadExamples = (): Example[] =>
  globSync('spec/*/examples/*.yaml', { cwd: packageRoot })
    .sort()
    .flatMap((file) => examplesIn(load('SpecExamples', join(packageRoot, file))));

/** The spec as it is built, with the modules that these examples name. */
export async function builtSubject(spec: Spec, examples: readonly Example[]): Promise<ExampleSubject> {
  const loaded = new Map<string, Exports>();
  for (const module of new Set(examples.flatMap(({ module }) => module ?? [])))
    loaded.set(module, await import(`../../../spec/${module}.js`).catch(() => ({})));
  return { spec: () => spec, exportsOf: (module) => loaded.get(module) ?? {} };
}
