import type { Driver } from '../kit/driver.js';
import { thenProblems } from '../kit/pattern-lint.js';

export const REPLAY_REQUIREMENT = 'RULE-7';

const OBSERVED = [
  'result',
  'notices',
  'pending',
  'journal',
  'rules',
  'changed',
  'files',
  'lines',
  'scored',
  'requests',
  'offered',
  'prompt',
  'told',
  'replays',
];

export const ruleDriver: Driver<'RuleFixture'> = {
  kind: 'rule',
  shape: 'RuleFixture',
  replayRequirement: REPLAY_REQUIREMENT,
  lint: ({ steps }) => steps.flatMap(({ then }, index) => thenProblems(then, OBSERVED, ['steps', index])),
  variants: () => [{ needs: [] }],
  play: async (fixture, caseContext) => (await import('./play.js')).play(fixture, caseContext),
};
