// Runs each step through the charts, and gives what they expect as patterns.

import type {
  RuleMove,
  RuleNotice,
  RuleRecord,
  RuleScores,
  RuleSession,
  RuleSettings,
} from '../../../schemas/generated/index.js';
import { isRecord } from '../../../schemas/load/canonical.js';
import { spec } from '../../../spec/charts.js';
import type { Values } from '../../../spec/kit/expression.js';
import type { EventsOf } from '../../../spec/kit/signals.js';
import type { Effect } from '../../../spec/kit/step.js';
import { weighReplays, weighTrial } from '../../../spec/rule-repair/evidence.js';
import { coveringRule } from '../../../spec/rule-repair/overlap.js';
import { chooseScope } from '../../../spec/rule-repair/scopes.js';
import { breachesIn, METRICS, reportFacts, trendsIn } from '../../../spec/rule-repair/scores.js';
import type { episodeSignals, ruleSignals } from '../../../spec/rule-repair/signals.js';
import { StepLog } from '../kit/step-log.js';
import { outcomeOf, type StepRecord } from './scripted-host.js';
import type { StoreContents } from './store.js';

export interface ObservedStep extends StepRecord {
  readonly result: unknown;
  readonly before: StoreContents;
  readonly after: StoreContents;
  /** What the scorer gave for this step's turn. */
  readonly scores?: RuleScores;
}

type RuleEvent = EventsOf<typeof episodeSignals> | EventsOf<typeof ruleSignals>;

const FAILURES: readonly unknown[] = ['failed', 'timed_out', 'cancelled'];

/** Nothing, for a call that is refused before the chart is told of it. */
function eventOf(
  { call, with: input }: RuleMove,
  notice: RuleNotice,
  { before, after }: ObservedStep,
): RuleEvent[] {
  if (!isRecord(input)) return [];
  if (call === 'harness_rule_add') {
    const proposal = { id: '', rule: '', failure_signatures: notice.signatures, ...input } as RuleRecord;
    const scope = chooseScope(proposal, notice);
    if (scope === undefined || (proposal.metric && !METRICS.includes(proposal.metric))) return [];
    return [
      { type: 'rule.proposed', covered: coveringRule({ ...proposal, scope }, before.rules) !== undefined },
    ];
  }
  if (input.notice_id !== notice.id) return [];
  const named = after.rules.find(({ id }) => id === (input.rule_id ?? input.existing_rule_id));
  if (call === 'harness_notice_ack')
    return [{ type: 'notice.acknowledged', own: named?.source_notice_id === notice.id }];
  const resolved: RuleEvent = {
    type: 'notice.resolved',
    resolution: String(input.resolution),
    cited: named?.status ?? null,
  };
  return call === 'harness_notice_resolve' ? [resolved] : [];
}

/** RULE-7. */
export class RuleReplay {
  readonly transitions = new Set<string>();
  readonly log = new StepLog();
  readonly #sessions = new Map<string, Omit<RuleSession, 'id'>>();
  #breaker = { recent_notices: 0, tripped: false };
  #paused = false;
  /** Once an answer is held back, work runs across steps, and only the fixture can say what is expected. */
  #overlaps = false;

  constructor(
    private readonly settings: Required<RuleSettings>,
    private readonly canReplay: boolean,
    private readonly note: (text: string) => void,
  ) {}

  expected(seen: ObservedStep): object[] {
    const { step, scores = {} } = seen;
    if (step.hold !== undefined && !this.#overlaps) {
      this.#overlaps = true;
      this.note('undecided: work overlaps from here on, so only the fixture and the invariants judge it');
    }
    if (step.do === 'call') {
      const [effect] = this.#run('task-call', { name: step.tool ?? '' }, []);
      const refusal = { error: { contains: 'unsupported' } };
      return [{ result: effect?.type === 'refuse-call' ? refusal : { not: refusal } }];
    }
    if (this.#overlaps) return [];
    if (step.do === 'resume' && this.#paused) {
      this.#paused = false;
      this.#breaker = { recent_notices: 0, tripped: false };
    }
    const isReported = Object.keys(scores).length > 0;
    return [
      ...(isReported ? [this.#notice(seen.session, scores)] : []),
      ...(step.do === 'turn' || step.do === 'settle' ? [this.#episode(seen)] : []),
      ...(isReported || step.do === 'validate' ? this.#round(seen) : []),
    ];
  }

  /** An event that the chart is not waiting for is passed over. */
  #run(chart: string, context: Values, events: readonly RuleEvent[]): Effect[] {
    const settings = { ...context, observe_only: this.settings.observe_only };
    const run = this.log.begin(chart, settings);
    let step = spec.begin(chart, settings);
    const steps = [step];
    for (const event of events) {
      this.log.send(run, chart, event);
      step = spec.step(step.system, chart, event);
      steps.push(step);
    }
    for (const id of steps.flatMap(({ transitions }) => transitions)) this.transitions.add(id);
    return steps.flatMap(({ effects }) => effects);
  }

  #notice(id: string, scores: RuleScores): object {
    const { thresholds, alert_cooldown_turns: cooldown, breaker_notices } = this.settings;
    const session = this.#sessions.get(id) ?? { gates: {}, signatures: [], suppressed: 0 };
    const { gates, signatures: trends } = trendsIn(scores, session.gates);
    const signatures = [...breachesIn(scores, thresholds), ...trends];
    const facts = reportFacts({ scores, signatures }, session.signatures);
    const context = { ...facts, ...this.#breaker, suppressed: session.suppressed, cooldown, breaker_notices };
    const expected = { notices: [] as object[], journal: [] as object[] };
    this.#sessions.set(id, Object.assign(session, { gates }));
    for (const { type, severity, suppressed } of this.#run('notice', context, [])) {
      if (type === 'remember-alert') Object.assign(session, { signatures, suppressed });
      if (type.endsWith('-notice')) expected.journal.push({ type: 'notice', severity });
      if (type === 'post-notice') {
        expected.notices.push({ severity });
        this.#breaker.recent_notices++;
      } else if (type === 'trip-breaker') {
        this.#breaker.tripped = true;
        this.#paused = true;
      } else if (type === 'recover') {
        Object.assign(session, { signatures: [], suppressed: 0 });
        this.#breaker = { recent_notices: 0, tripped: false };
        expected.journal.push({ type: 'recovery' });
      }
    }
    return expected;
  }

  #episode(seen: ObservedStep): object {
    const { before, after, session, result, moves } = seen;
    const fresh = [...after.pending, ...after.processed].filter(
      ({ id }) => !before.processed.some((old) => old.id === id),
    );
    const notice = [...before.pending, ...fresh].find(({ session_id }) => session_id === session);
    const context = {
      paused: this.#paused,
      has_notice: notice !== undefined,
      attempts: before.pending.find(({ id }) => id === notice?.id)?.attempts ?? 0,
      has_candidate: before.rules.some(({ source_notice_id }) => notice && source_notice_id === notice.id),
    };
    // Which limit stopped the agent is the loop's business, and the fixture's to say.
    const said = isRecord(result) && isRecord(result.repair) ? result.repair.status : undefined;
    const ended: RuleEvent = {
      type: 'agent.ended',
      status: FAILURES.includes(said) ? String(said) : 'failed',
    };
    const effects = this.#run(
      'episode',
      context,
      notice ? [...moves.flatMap((move) => eventOf(move, notice, seen)), ended] : [],
    );
    const count = (wanted: string): number => effects.filter(({ type }) => type === wanted).length;
    const status = effects.find(({ type }) => type === 'end-episode')?.status;
    return {
      result: { repair: status ? { status } : null },
      rules: { length: before.rules.length + count('add-candidate') },
      pending: fresh.length - count('close-notices'),
    };
  }

  #round({ before, after, replays }: ObservedStep): object[] {
    const { trial_sessions, validation_round_budget_ms } = this.settings;
    return before.rules.flatMap((rule) => {
      if (rule.status !== 'candidate') return [];
      const own = replays.filter(({ rule_id }) => rule_id === rule.id);
      const context = {
        can_replay: this.canReplay,
        replay_attempts: rule.trial?.replay_attempts ?? 0,
        out_of_time: validation_round_budget_ms > 0 && own.length === 0 && replays.length > 0,
        trial_sessions,
      };
      const effects = this.#run('rule', context, [
        { type: 'replayed', ...weighReplays(rule, own.map(outcomeOf)) },
        { type: 'tallied', ...weighTrial(after.rules.find(({ id }) => id === rule.id)?.trial) },
      ]);
      const status = effects.find(({ type }) => type === 'record-standing')?.status ?? 'candidate';
      return { rules: { includes: [{ id: rule.id, status }] } };
    });
  }
}
