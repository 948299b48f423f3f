import { isRecord } from '../../schemas/canonical.js';
import type { Problem } from '../../schemas/explain.js';
import type { RuleFixture } from '../../schemas/generated/index.js';
import { suggest } from '../../schemas/suggest.js';
import { patternProblems } from '../judge/pattern-lint.js';
import type { Driver } from '../suite/driver.js';

export const REPLAY_REQUIREMENT = 'RULE-7';

const OBSERVED =
  'result notices pending journal rules changed files scored requests offered prompt told replays'.split(' ');

function lint({ steps }: RuleFixture): Problem[] {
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

const ruleDriver: Driver<'RuleFixture'> = {
  kind: 'rule',
  shape: 'RuleFixture',
  replayRequirement: REPLAY_REQUIREMENT,
  lint,
  variants: () => [{ needs: [] }],
  play: async (fixture, stage) => (await import('./play.js')).play(fixture, stage),
};

export const ruleDrivers: readonly Driver[] = [ruleDriver];
