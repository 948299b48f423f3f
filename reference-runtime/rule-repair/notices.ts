// Records a turn's scores, and raises a notice if they are bad: the effects of the `notice` chart.
import type { RuleNotice, RuleRecord, RuleReport } from '../../schemas/generated/index.js';
import { countsAgainst, metricsOf } from '../../spec/rule-repair/evidence.js';
import { recommendedScope } from '../../spec/rule-repair/scopes.js';
import { measuredIn, reportFacts, speaksOf } from '../../spec/rule-repair/scores.js';
import type { NoticeEffects } from '../../spec/rule-repair/signals.js';
import { type EffectHandlers, Interpreter } from '../loop/interpreter.js';
import type { Evaluation } from './evaluate.js';
import type { RuleContext } from './options.js';
import { clean, redacted } from './store/clean.js';
import { newId } from './store/store.js';
import { MAX_SESSIONS } from './task-tools.js';

export const BASELINE_WINDOW = 200;
const MAX_TRACE_CALLS = 50;

function noticeOf({ report, turns }: Evaluation, severity: string): RuleNotice {
  const { task_summary = '', rule_scope_hints = [], end_state = {} } = turns.at(-1) ?? {};
  const scope_hints = rule_scope_hints.slice(0, 16).map((hint) => clean(hint, 48));
  const traces = turns.map(({ turn_index, trace }) => [
    `turn-${turn_index}`,
    redacted({ ...trace, calls: trace?.calls?.slice(-MAX_TRACE_CALLS) }),
  ]);
  return {
    version: 1,
    id: newId('n'),
    created_at: new Date().toISOString(),
    severity,
    ...report,
    traces: Object.fromEntries(traces),
    summary: clean(task_summary, 600),
    scope_hints,
    recommended_scope: recommendedScope(scope_hints),
    host_labels: [end_state.benchmark, end_state.integration, end_state.host].filter(
      (label) => typeof label === 'string',
    ),
  };
}

/** The rule with this session counted in its trial. Empty if that would change nothing. */
function withSession(
  rule: RuleRecord,
  { session_id, scores, signatures }: RuleReport,
  size: number,
): RuleRecord[] {
  if (rule.status !== 'candidate' || !speaksOf(scores, metricsOf(rule))) return [];
  const { observed_sessions: observed = [], breached_sessions: breached = [] } = rule.trial ?? {};
  const isNew = !observed.includes(session_id);
  const isBreach = countsAgainst(rule, signatures) && !breached.includes(session_id);
  if (isNew ? observed.length >= size : !isBreach) return [];
  const observed_sessions = isNew ? [...observed, session_id] : observed;
  const breached_sessions = isBreach ? [...breached, session_id] : breached;
  const observed_breaches = breached_sessions.length;
  return [{ ...rule, trial: { ...rule.trial, observed_sessions, breached_sessions, observed_breaches } }];
}

/** Only inside the store's `change`. `read` holds the candidates that the session has read. */
export function recordReport(
  { store, settings, spec, warn }: RuleContext,
  evaluation: Evaluation,
  read: ReadonlySet<string>,
): void {
  const { report, gates, turns } = evaluation;
  const { session_id, signatures } = report;
  const { watch } = store;
  const now = Date.now();
  watch.posted_at = watch.posted_at.filter((at) => now - at < settings.breaker_window_ms);
  watch.tripped &&= watch.posted_at.length > 0;
  const known = watch.sessions.find(({ id }) => id === session_id);
  const session = { id: session_id, signatures: [], suppressed: 0, ...known, gates };
  watch.sessions = [...watch.sessions.filter((other) => other !== known), session].slice(-MAX_SESSIONS);

  const handlers: EffectHandlers<NoticeEffects> = {
    'count-evidence'() {
      watch.reports = [...watch.reports, { session_id, signatures }].slice(-BASELINE_WINDOW);
      const rules = [...read].flatMap((id) => store.log.get(id) ?? []);
      store.log.append(rules.flatMap((rule) => withSession(rule, report, settings.trial_sessions)));
    },
    'remember-alert': ({ suppressed }) => void Object.assign(session, { signatures, suppressed }),
    recover() {
      Object.assign(session, { signatures: [], suppressed: 0 });
      Object.assign(watch, { posted_at: [], tripped: false });
      store.journal({ type: 'recovery', session_id });
    },
    'journal-notice': ({ severity }) => store.journal({ type: 'notice', severity, ...report }),
    'post-notice'({ severity }) {
      watch.posted_at.push(now);
      store.keepNotice(noticeOf(evaluation, severity));
      store.journal({ type: 'notice', severity, ...report });
    },
    'capture-case'() {
      const end_state = turns.at(-1)?.end_state;
      if (!settings.capture_cases || !end_state) return;
      store.addCase(
        { kind: 'failure', signatures, baseline: measuredIn(report.scores), end_state },
        settings.max_cases,
      );
    },
    'trip-breaker'() {
      Object.assign(watch, { tripped: true, paused: true });
      warn(
        `too many failures in a short time, so repair is paused until: harness rules resume --rules ${store.folder}`,
      );
    },
  };
  new Interpreter(spec, handlers, (error) => {
    throw error;
  }).begin('notice', {
    ...reportFacts(report, session.signatures),
    observe_only: settings.observe_only,
    suppressed: session.suppressed,
    cooldown: settings.alert_cooldown_turns,
    tripped: watch.tripped,
    recent_notices: watch.posted_at.length,
    breaker_notices: settings.breaker_notices,
  });
  store.watch = watch;
}
