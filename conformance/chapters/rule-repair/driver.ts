import type { Driver } from '../kit/driver.js';
import { stepProblems } from '../kit/pattern-lint.js';

export const REPLAY_REQUIREMENT = 'RULE-7';

const OBSERVED =
  'result notices pending journal rules changed files lines scored requests offered prompt told replays'.split(
    ' ',
  );

export const ruleDriver: Driver<'RuleFixture'> = {
  kind: 'rule',
  shape: 'RuleFixture',
  replayRequirement: REPLAY_REQUIREMENT,
  lint: ({ steps }) => stepProblems(steps, OBSERVED),
  variants: () => [{ needs: [] }],
  play: async (fixture, caseContext) => (await import('./play.js')).play(fixture, caseContext),
};
