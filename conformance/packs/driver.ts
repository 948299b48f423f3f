import { isRecord } from '../../schemas/canonical.js';
import type { Problem } from '../../schemas/explain.js';
import type { PackFixture } from '../../schemas/generated/index.js';
import { suggest } from '../../schemas/suggest.js';
import { patternProblems } from '../judge/pattern-lint.js';
import type { Driver } from '../suite/driver.js';

export const REPLAY_REQUIREMENT = 'PACK-14';

const OBSERVED = ['outcome', 'message', 'output', 'ran', 'asked', 'audit', 'files'];

function lint({ steps }: PackFixture): Problem[] {
  return steps.flatMap(({ then }, index) => {
    const path = ['steps', index, 'then'];
    const strays = Object.keys(isRecord(then) ? then : {}).filter((key) => !OBSERVED.includes(key));
    return [
      ...strays.map((key) => ({
        path: [...path, key],
        code: 'unknown-key',
        cause: `a step shows no "${key}"`,
        remedy: suggest(key, OBSERVED),
      })),
      ...patternProblems(then, path),
    ];
  });
}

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

const packDriver: Driver<'PackFixture'> = {
  kind: 'pack',
  shape: 'PackFixture',
  replayRequirement: REPLAY_REQUIREMENT,
  lint,
  variants: (fixture) => [{ needs: needsOf(fixture) }],
  play: async (fixture, stage) => (await import('./play.js')).play(fixture, stage),
};

export const packDrivers: readonly Driver[] = [packDriver];
