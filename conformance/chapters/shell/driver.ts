import type { ShellFixture, ShellStep } from '../../../schemas/generated/index.js';
import { isRecord } from '../../../schemas/load/canonical.js';
import type { Path, Problem } from '../../../schemas/load/explain.js';
import { suggest } from '../../../schemas/load/suggest.js';
import { isInScratchFolder } from '../kit/disk.js';
import type { Driver } from '../kit/driver.js';
import { OPERATORS } from '../kit/pattern.js';
import { patternProblems } from '../kit/pattern-lint.js';

const ACTS = ['open', 'exec', 'resume', 'cancel', 'read'] as const;
const COMPANIONS = { from: 'open', damaged: 'from', stdin: 'exec', until: 'exec' } as const;
const OBSERVED = [
  ...[
    'stop',
    'exit_code',
    'stdout',
    'stderr',
    'stdout_truncated',
    'stderr_truncated',
    'call',
    'refused',
    'text',
  ],
  ...['called', 'ran', 'served', 'carried', 'changed', 'host'],
];

const problem = (path: Path, cause: string, remedy?: string): Problem => ({
  path,
  code: 'bad-step',
  cause,
  remedy,
});

function stepProblems(step: ShellStep, path: Path, builtins: string[]): Problem[] {
  const problems = patternProblems(step.then, [...path, 'then']);
  if (ACTS.filter((act) => act in step).length !== 1)
    problems.push(problem(path, 'a step does exactly one thing', `Give one of: ${ACTS.join(', ')}.`));
  for (const [key, owner] of Object.entries(COMPANIONS))
    if (key in step && !(owner in step)) problems.push(problem([...path, key], `"${key}" needs "${owner}"`));
  if (step.until !== undefined && !builtins.includes(step.until))
    problems.push(
      problem([...path, 'until'], `there is no builtin "${step.until}"`, suggest(step.until, builtins)),
    );
  for (const key of Object.keys(isRecord(step.then) ? step.then : {}))
    if (!OBSERVED.includes(key) && !OPERATORS.has(key))
      problems.push(problem([...path, 'then', key], `a step shows no "${key}"`, suggest(key, OBSERVED)));
  for (const [index, { root }] of (step.open?.mounts ?? []).entries())
    if (!/^<host>(\/|$)/.test(root) || root.split('/').includes('..'))
      problems.push(
        problem(
          [...path, 'open', 'mounts', index],
          'only the host folder may be mounted',
          'Start the root with <host>.',
        ),
      );
  return problems;
}

function lint({ given = {}, steps }: ShellFixture): Problem[] {
  const strays = Object.keys(given.host ?? {}).filter((path) => !isInScratchFolder(path));
  return [
    ...strays.map((path) =>
      problem(['given', 'host', path], 'this path leaves the host folder', 'Use ../outside/ for that.'),
    ),
    ...steps.flatMap((step, index) =>
      stepProblems(step, ['steps', index], Object.keys(given.builtins ?? {})),
    ),
  ];
}

export const shellDriver: Driver<'ShellFixture'> = {
  kind: 'shell',
  shape: 'ShellFixture',
  lint,
  variants: () => [{ needs: [] }],
  play: async (fixture, caseContext) => (await import('./play.js')).play(fixture, caseContext),
};
