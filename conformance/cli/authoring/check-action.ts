import { InputError } from '../../../schemas/load/diagnostic.js';
import { requirements } from '../../../spec/catalogue.js';
import { charts, spec } from '../../../spec/charts.js';
import { environments } from '../../../spec/environments.js';
import type { Blame, PlacedTransition } from '../../authoring/check/blame.js';
import { type CheckReport, type CheckSubject, check, type Violation } from '../../authoring/check/check.js';
import { builtSubject, loadExamples } from '../../authoring/check/examples.js';
import { isWritten, pick } from '../../authoring/state-space/selection.js';
import { loadSuite } from '../../engine/load-suite.js';
import { printJson } from '../common/options.js';

export interface CheckFlags {
  readonly environment?: readonly string[];
  /** @deprecated Use `environment`. */
  readonly walk?: readonly string[];
  readonly maxStates?: number;
  readonly json?: boolean;
}

const BLAMED_BECAUSE: Readonly<Record<Blame['because'], string>> = {
  taken: 'It is the last transition taken that cites the requirement.',
  'passed-over': 'It cites the requirement, and its guard did not hold.',
  'last-step': 'Nothing on the path cites a broken requirement, and it began the last step.',
};

const withPlace = ({ file, line, transition }: PlacedTransition): string =>
  `${file ? `${file}:${line}: ` : ''}${transition}`;

function describeViolation({
  rule,
  requirement,
  walk: environment,
  message,
  path = [],
  at_fault,
}: Violation): string {
  const where = [requirement, environment && `environment ${environment}`].filter(Boolean).join(', ');
  const section = (heading: string, lines: readonly string[] = []): string[] =>
    lines.length > 0 ? [`  ${heading}`, ...lines.map((line) => `    ${line}`)] : [];
  return [
    `✗ ${rule}${where && ` (${where})`}: ${message}`,
    ...section('Look first at:', at_fault && [withPlace(at_fault), BLAMED_BECAUSE[at_fault.because]]),
    ...section('A shortest path:', path),
    ...section('Its last step took:', at_fault?.last_step.map(withPlace)),
  ].join('\n');
}

function describe({ walks: explored, states, transitions, violations }: CheckReport): string {
  const width = Math.max(0, ...explored.map(({ name }) => name.length));
  const rows = explored.map(
    ({ name, bounds, states, complete }) =>
      `${name.padEnd(width)} ${String(states).padStart(6)} states${complete ? '' : ', CUT SHORT'}  ${bounds}`,
  );
  const total = `${states} states, ${transitions} transitions taken, violations: ${violations.length}`;
  return [rows.join('\n'), violations.map(describeViolation).join('\n'), total].filter(Boolean).join('\n\n');
}

/** `generate` and `mutate` would give wrong answers, or never finish, on charts that fail their check. */
export function demandSoundCharts(
  scope: Pick<CheckSubject, 'environments' | 'accounted' | 'failedExamples'>,
): void {
  const [violation] = check({ charts, requirements, ...scope }).violations;
  if (!violation) return;
  const cause = `the charts fail their check: ${violation.message}`;
  throw new InputError({ code: 'unsound', cause, remedy: 'See why with: conformance check' });
}

/** How each worked example fails, of those that do. */
export async function failedExamples(): Promise<string[]> {
  const examples = loadExamples();
  const subject = await builtSubject(spec, examples);
  return examples.flatMap((example) => example.failure(subject) ?? []);
}

export async function checkAction({
  environment = [],
  walk = [],
  maxStates,
  json,
}: CheckFlags): Promise<void> {
  const names = [...environment, ...walk];
  // Only all environments together can show that something is dead.
  const scope =
    names.length > 0
      ? { environments: pick('environment', environments, ({ name }) => name, names), accounted: [] }
      : {
          environments,
          failedExamples: await failedExamples(),
          fixtures: loadSuite([])
            .filter(isWritten)
            .map(({ value }) => value),
        };
  const report = check({ charts, requirements, maxStates, ...scope });
  if (json) printJson(report);
  else console.log(describe(report));
  process.exitCode = report.violations.length > 0 ? 1 : 0;
}
