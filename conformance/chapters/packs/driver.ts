import type { PackFixture, PackStep } from '../../../schemas/generated/index.js';
import type { Path, Problem } from '../../../schemas/load/explain.js';
import type { Driver } from '../kit/driver.js';
import { thenProblems } from '../kit/pattern-lint.js';

export const REPLAY_REQUIREMENT = 'PACK-14';

const OBSERVED = [
  'outcome',
  'message',
  'may_have_happened',
  'output',
  'output_json',
  'ran',
  'asked',
  'audit',
  'files',
];

const stepProblems = ({ then, meanwhile }: PackStep, path: Path): Problem[] => [
  ...thenProblems(then, OBSERVED, path),
  ...(meanwhile ? stepProblems(meanwhile, [...path, 'meanwhile']) : []),
];

/** What the steps rely on, so that a runtime is not failed for a capability that it declined. */
function needsOf({ given, steps }: PackFixture): string[] {
  const does = (...verbs: string[]): boolean => steps.some((step) => verbs.includes(step.do));
  const relied = {
    'hcp.lifecycle': given.installed !== false || does('install'),
    'hcp.grants': given.grants !== undefined || does('grant'),
    'hcp.binding': given.bound !== undefined || does('bind'),
    'hcp.confirm': steps.some(({ confirm }) => confirm),
    'hcp.sense': does('poll', 'webhook'),
    'hcp.sandbox': given.program !== undefined && given.store?.sandbox !== false,
  };
  return Object.entries(relied).flatMap(([capability, isRelied]) => (isRelied ? capability : []));
}

export const packDriver: Driver<'PackFixture'> = {
  kind: 'pack',
  shape: 'PackFixture',
  replayRequirement: REPLAY_REQUIREMENT,
  lint: ({ steps }) => steps.flatMap((step, index) => stepProblems(step, ['steps', index])),
  variants: (fixture) => [{ needs: needsOf(fixture) }],
  play: async (fixture, caseContext) => (await import('./play.js')).play(fixture, caseContext),
};
