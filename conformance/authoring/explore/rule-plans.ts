// Random turns, repairs and rounds of validation. They expect nothing, so only the invariants and the charts judge them.

import fc, { type Arbitrary } from 'fast-check';
import type { RuleMove, RuleSettings, RuleStep } from '../../../schemas/generated/index.js';
import type { Declares } from '../../chapters/loop/case/if-declared.js';
import type { ExploredChapter } from './chapter.js';

const MAX_STEPS = 6;
const MAX_MOVES = 3;
const NEEDS = [
  'rules.evaluation',
  'rules.settlement',
  'rules.repair',
  'rules.validation',
  'rules.task-tools',
];

const among = fc.constantFrom;
const add = (rule: string): RuleMove => ({
  call: 'harness_rule_add',
  with: { rule, rationale: 'It would have helped.' },
});
const resolve = (resolution: string): RuleMove => ({
  call: 'harness_notice_resolve',
  with: { notice_id: '$notice', resolution, existing_rule_id: '$rule', note: 'Looked at.' },
});
const MOVES = [
  add('Round once.'),
  add('Check dates.'),
  { call: 'harness_notice_ack', with: { notice_id: '$notice', rule_id: '$rule' } },
  ...['no_proposal', 'duplicate', 'already_covered'].map(resolve),
];

function steps(): Arbitrary<RuleStep> {
  const session = among('a', 'b', 'c');
  const repair = fc.array(among(...MOVES), { maxLength: MAX_MOVES });
  const replay = among(
    { failure: {} },
    ...[1, 0.5, 0].map((outcome_correct) => ({ failure: { scores: { outcome_correct } } })),
  );
  const scores = fc.record({ outcome_correct: among(0.5, 1, 0, null) });
  return fc.oneof(
    {
      weight: 6,
      arbitrary: fc.record({ do: among('turn'), session, scores, reads: fc.boolean(), repair, replay }),
    },
    { weight: 1, arbitrary: fc.record({ do: among('settle'), session, repair }) },
    { weight: 1, arbitrary: fc.record({ do: among('validate'), replay }) },
    {
      weight: 1,
      arbitrary: fc.record({
        do: among('call'),
        tool: among('harness_rules_list', 'harness_rule_add'),
        arguments: among({}, add('Count twice.').with),
      }),
    },
    { weight: 1, arbitrary: fc.record({ do: among('resume') }) },
  );
}

const settings = (declares: Declares): Arbitrary<RuleSettings> =>
  fc.record({
    observe_only: declares('rules.observe-only') ? among(false, false, false, true) : among(false),
    capture_cases: fc.boolean(),
    alert_cooldown_turns: among(0, 1),
    breaker_notices: among(5, 2),
    trial_sessions: among(5, 1, 2),
  });

export const ruleChapter: ExploredChapter<{ settings: RuleSettings; replay: boolean; steps: RuleStep[] }> = {
  needs: NEEDS,
  defaultRequirement: 'RULE-7',
  plans: (declares) =>
    fc.record({
      settings: settings(declares),
      replay: fc.boolean(),
      steps: fc.array(steps(), { minLength: 1, maxLength: MAX_STEPS, size: 'max' }),
    }),
  bodyOf: ({ steps: planned, ...given }) => ({
    kind: 'rule',
    needs: [...NEEDS, ...(given.settings.observe_only ? ['rules.observe-only'] : [])],
    given,
    steps: planned,
  }),
};
