import type { ShellFixture, ShellStep } from '../../../schemas/generated/index.js';
import type { Problem } from '../../../schemas/load/explain.js';
import { suggest } from '../../../schemas/load/suggest.js';
import type { Driver } from '../kit/driver.js';
import { lintFilePaths, type ReportProblem, reportingTo, under } from '../kit/lint.js';
import { thenProblems } from '../kit/pattern-lint.js';

const ACTIONS = ['open', 'exec', 'resume', 'cancel', 'read'] as const;
/** Each key of a step that makes sense only beside another. */
const NEEDED_KEYS = { from: 'open', damaged: 'from', stdin: 'exec', until: 'exec' } as const;
const OBSERVED = [
  'stop',
  'exit_code',
  'stdout',
  'stderr',
  'stdout_truncated',
  'stderr_truncated',
  'call',
  'refused',
  'text',
  'called',
  'ran',
  'served',
  'carried',
  'changed',
  'host',
];

function lintStep(step: ShellStep, builtins: string[], report: ReportProblem): void {
  if (ACTIONS.filter((action) => action in step).length !== 1)
    report([], 'a step does exactly one thing', `Give one of: ${ACTIONS.join(', ')}.`);
  for (const [key, needed] of Object.entries(NEEDED_KEYS))
    if (key in step && !(needed in step)) report([key], `"${key}" needs "${needed}"`);
  if (step.until !== undefined && !builtins.includes(step.until))
    report(['until'], `there is no builtin "${step.until}"`, suggest(step.until, builtins));
  for (const [index, { root }] of (step.open?.mounts ?? []).entries())
    if (!/^<host>(\/|$)/.test(root) || root.split('/').includes('..'))
      report(['open', 'mounts', index], 'only the host folder may be mounted', 'Start the root with <host>.');
}

function lint({ given = {}, steps }: ShellFixture): Problem[] {
  const problems = steps.flatMap(({ then }, index) => thenProblems(then, OBSERVED, ['steps', index]));
  const report = reportingTo(problems, 'bad-step');
  // A link may point anywhere: it tests whether the shell follows it.
  lintFilePaths(given.host ?? {}, under(['given', 'host'], report));
  for (const [index, step] of steps.entries())
    lintStep(step, Object.keys(given.builtins ?? {}), under(['steps', index], report));
  return problems;
}

export const shellDriver: Driver<'ShellFixture'> = {
  kind: 'shell',
  shape: 'ShellFixture',
  lint,
  variants: () => [{ needs: [] }],
  play: async (fixture, caseContext) => (await import('./play.js')).play(fixture, caseContext),
};
