// Paths through the rule charts as fixtures. Earlier steps bring about the settings that the chart begins with.
import type { RuleFixture, RuleMove, RuleRecord, RuleStep } from '../../../schemas/generated/index.js';
import type { ChartEvent } from '../../../spec/kit/compile.js';
import type { Values } from '../../../spec/kit/expression.js';
import { plainValues } from '../../../spec/kit/signals.js';
import { noticeSignals } from '../../../spec/rule-repair/signals.js';
import { REPLAY_REQUIREMENT } from '../../chapters/rule-repair/driver.js';
import type { Edge } from '../state-space/outside-view.js';
import { eventsIn, type Generator, type PathSummary, summaryOf } from './generator.js';

type Body = Pick<RuleFixture, 'given' | 'steps'>;

const BREACH = { outcome_correct: 0 };
const turn = (scores: RuleStep['scores']): RuleStep => ({ do: 'turn', session: 'a', scores });
const repeated = (times: number, step: RuleStep): RuleStep[] =>
  times > 0 ? [{ ...step, ...(times > 1 && { times }) }] : [];

function generatorFor(
  chart: string,
  body: (path: PathSummary) => Body,
  obstacle: (context: Values, event: ChartEvent | undefined) => string | undefined = () => undefined,
): Generator {
  return {
    chart,
    capability: 'spec.loop',
    requirement: REPLAY_REQUIREMENT,
    obstacle: ({ moves }: Edge) =>
      obstacle(moves[0]?.kind === 'began' ? moves[0].context : {}, eventsIn(moves)[0]),
    write(header, path): RuleFixture & typeof header {
      const summary = summaryOf(path);
      const { given = {}, steps } = body(summary);
      const { observe_only } = summary.context;
      const settings = { ...given.settings, ...(observe_only === true && { observe_only }) };
      // Every turn is evaluated and settled, whichever chart the fixture is for.
      const relied = steps.some((step) => step.do === 'turn') ? ['rules.evaluation', 'rules.settlement'] : [];
      const needs = [
        ...new Set([...(header.needs ?? []), ...relied, ...(observe_only ? ['rules.observe-only'] : [])]),
      ];
      return {
        ...header,
        kind: 'rule',
        needs,
        since: '1.1',
        given: { ...given, ...(Object.keys(settings).length > 0 && { settings }) },
        steps,
      };
    },
  };
}

function taskCallBody({ context, effects }: PathSummary): Body {
  const refusal = { error: { contains: 'unsupported' } };
  const result = effects.some(({ type }) => type === 'refuse-call') ? refusal : { not: refusal };
  return { steps: [{ do: 'call', tool: String(context.name), then: { result, changed: false } }] };
}

function noticeObstacle({ cooldown, suppressed, tripped, recent_notices }: Values): string | undefined {
  if (cooldown && Number(suppressed) > Number(cooldown)) return 'the cool-down would have ended earlier';
  return tripped && Number(recent_notices) < noticeSignals.settings.breaker_notices.plain
    ? 'a breaker trips only when its window is full'
    : undefined;
}

function noticeBody({ context, effects }: PathSummary): Body {
  const report = { ...plainValues(noticeSignals.settings), ...context };
  const alert = report.breached ? BREACH : { coherence: 0.5 };
  const isFull = report.recent_notices >= report.breaker_notices;
  const earlier = report.alerting
    ? [
        ...repeated(Number(isFull) + Number(report.tripped), { do: 'turn', scores: BREACH }),
        ...repeated(Number(!report.breached), turn({ coherence: 0.9 })),
        ...repeated(report.novel ? 0 : 1 + report.suppressed, turn(alert)),
      ]
    : repeated(Number(report.answers_alert), turn(BREACH));
  const then = {
    notices: effects.flatMap(({ type, severity }) => (type === 'post-notice' ? { severity } : [])),
    journal: effects.flatMap(({ type, severity }): object[] => {
      if (type === 'recover') return [{ type: 'recovery' }];
      return type.endsWith('-notice') ? [{ type: 'notice', severity }] : [];
    }),
  };
  const settings = {
    ...(isFull && { breaker_notices: 1 }),
    ...(report.cooldown > 0 && { alert_cooldown_turns: report.cooldown }),
  };
  const scores = report.alerting ? alert : { outcome_correct: report.measured ? 1 : null };
  return { given: { settings }, steps: [...earlier, { ...turn(scores), then }] };
}

const FAILURE: RuleMove = { status: 400 };
const STORED = 'Check dates.';
const proposal = (rule: string): RuleMove => ({
  call: 'harness_rule_add',
  with: { rule, rationale: 'It would have helped.' },
});

function moveFor({ type, covered, own, resolution, cited }: ChartEvent): RuleMove {
  if (type === 'rule.proposed') return proposal(covered ? STORED : 'Round once.');
  if (type === 'notice.acknowledged')
    return { call: 'harness_notice_ack', with: { notice_id: '$notice', rule_id: own ? '$rule' : 'r-other' } };
  if (type === 'agent.ended') return FAILURE;
  return {
    call: 'harness_notice_resolve',
    with: {
      notice_id: '$notice',
      resolution,
      note: 'Looked at.',
      ...(cited && { existing_rule_id: `r-${cited}` }),
    },
  };
}

function episodeObstacle({ paused }: Values, event: ChartEvent | undefined): string | undefined {
  if (paused) return 'only a written fixture trips the breaker first';
  return event?.type === 'agent.ended' && event.status !== 'failed' ? 'it would wait for a clock' : undefined;
}

function episodeBody({ context, events, effects }: PathSummary): Body {
  const statuses = new Set(
    events.flatMap(({ cited, covered }) => (cited ?? (covered ? 'retired' : [])) as string),
  );
  const rules = [...statuses].map((status): RuleRecord => ({ id: `r-${status}`, rule: STORED, status }));
  const attempts = Number(context.attempts ?? 0);
  const settle: RuleStep = { do: 'settle', session: 'a' };
  const earlier = [
    ...repeated(Math.min(attempts, 1), {
      ...turn(BREACH),
      repair: [...(context.has_candidate ? [proposal('Count twice.')] : []), FAILURE],
    }),
    ...repeated(attempts - 1, { ...settle, repair: [FAILURE] }),
  ];
  const count = (wanted: string): number => effects.filter(({ type }) => type === wanted).length;
  const status = effects.find(({ type }) => type === 'end-episode')?.status;
  const told = effects.flatMap(({ type }): object[] => {
    if (type === 'refuse-move') return [{ ok: false }];
    return type === 'add-candidate' || type === 'suppress-proposal'
      ? [{ created: type === 'add-candidate' }]
      : [];
  });
  const then = {
    result: { repair: status ? { status } : null },
    rules: { length: rules.length + Number(context.has_candidate === true) + count('add-candidate') },
    pending: count('count-attempt'),
    ...(told.length > 0 && { told }),
  };
  const last = context.has_notice && attempts === 0 ? turn(BREACH) : settle;
  return {
    given: rules.length > 0 ? { rules } : {},
    steps: [...earlier, { ...last, ...(events.length > 0 && { repair: events.map(moveFor) }), then }],
  };
}

function roundObstacle({ out_of_time }: Values, event: ChartEvent | undefined): string | undefined {
  if (out_of_time) return 'it would race a clock';
  return event?.regressed && (event.improved || !event.conclusive)
    ? 'a generated fixture replays one case'
    : undefined;
}

function roundBody({ context, events, effects }: PathSummary): Body {
  const replayed = events.find(({ type }) => type === 'replayed');
  const tallied = events.find(({ type }) => type === 'tallied');
  const observed_sessions = Array.from({ length: Number(tallied?.sessions ?? 0) }, (_, index) => `s${index}`);
  const trial = {
    replay_attempts: Number(context.replay_attempts),
    ...(tallied && {
      observed_sessions,
      breached_sessions: tallied.spotless ? [] : ['s0'],
      baseline_sessions: 4,
      baseline_breached_sessions: tallied.beats_baseline ? 4 : 0,
    }),
  };
  const rules = [
    {
      id: 'r-1',
      rule: 'Round once.',
      status: 'candidate',
      failure_signatures: ['breach:outcome_correct'],
      trial,
    },
  ];
  const { status, reason, replay_attempts } =
    effects.find(({ type }) => type === 'record-standing') ?? ({} as Values);
  const then = status
    ? {
        rules: [
          {
            status,
            trial: { [status === 'candidate' ? 'pending_reason' : 'verdict']: reason, replay_attempts },
          },
        ],
      }
    : { changed: false };
  if (!replayed)
    return { given: { rules, replay: context.can_replay === true }, steps: [{ do: 'validate', then }] };
  const outcome_correct = 0.5 + (Number(replayed.improved) - Number(replayed.regressed)) / 2;
  const failure = replayed.conclusive ? { scores: { outcome_correct } } : {};
  return {
    given: { rules, replay: true, settings: { capture_cases: true } },
    steps: [{ ...turn({ outcome_correct: 0.5 }), replay: { failure }, then }],
  };
}

export const ruleGenerators: readonly Generator[] = [
  generatorFor('task-call', taskCallBody),
  generatorFor('notice', noticeBody, noticeObstacle),
  generatorFor('episode', episodeBody, episodeObstacle),
  generatorFor('rule', roundBody, roundObstacle),
];
