// The settings, events and effects of the rule charts. Each is declared here and nowhere else.
import type { RuleRepair } from '../../schemas/generated/index.js';
import {
  count,
  type EffectsOf,
  type EventsOf,
  field,
  flag,
  oneOf,
  orNull,
  type Signals,
  signal,
  text,
} from '../kit/signals.js';

export const TASK_TOOLS = [
  'harness_rules_list',
  'harness_rules_read',
  'harness_rules_search',
  'harness_rule_status',
] as const;

export type RepairRefusal = 'has-candidate' | 'not-own-candidate' | 'wrong-citation';

const observe_only = flag('Nothing may be posted, repaired, replayed or changed.');
const severity = text('"breach", "trend" or "needs_human".');
const suppressed = count('How many reports in a row have said nothing new.');
const replay_attempts = count('How many replays of the candidate have decided nothing.');

export const taskCallSignals = {
  charts: ['task-call'],
  settings: { name: text('The tool that the task agent called.') },
  events: {},
  effects: {
    'read-rules': signal('Answer the call from the store.'),
    'refuse-call': signal('Answer that the tool is unsupported.'),
  },
} satisfies Signals;

export const noticeSignals = {
  charts: ['notice'],
  settings: {
    observe_only,
    measured: flag('The report has a score.'),
    alerting: flag('It has a signature of a failure.'),
    breached: flag('A score is under its threshold.'),
    novel: flag("A signature was absent from the session's last report."),
    answers_alert: flag('The last report alerted, and this one measured what it alerted on.'),
    suppressed,
    cooldown: count('After so many such reports the alert is posted again. Zero is never.'),
    tripped: flag('The breaker has already called a person.'),
    recent_notices: count("The notices in the breaker's window."),
    breaker_notices: count('How many the window takes.', 5),
  },
  events: {},
  effects: {
    'count-evidence': signal('Count the report in the trials of the candidates that its session read.'),
    'remember-alert': signal("Keep the report's signatures for its session.", { suppressed }),
    recover: signal("Journal a recovery, and forget the session's alert."),
    'journal-notice': signal('Journal a notice without posting it.', { severity }),
    'post-notice': signal('Post a notice.', { severity }),
    'capture-case': signal('Keep the turn as a case for replays.'),
    'trip-breaker': signal('Pause repair until an operator resumes it.'),
  },
} satisfies Signals;

export const episodeSignals = {
  charts: ['episode'],
  settings: {
    observe_only,
    paused: flag('Repair waits for an operator.'),
    has_notice: flag('The session has a pending notice.'),
    attempts: count('Earlier attempts at these notices.'),
    has_candidate: flag('This attempt or an earlier one has added a candidate.'),
  },
  events: {
    'rule.proposed': signal('The agent proposes a rule.', { covered: flag('Some rule already says it.') }),
    'notice.acknowledged': signal('The agent closes the notice with a candidate.', {
      own: flag("It is this episode's."),
    }),
    'notice.resolved': signal('The agent closes the notice without a candidate.', {
      resolution: text('Its reason.'),
      cited: orNull(text('The status of the rule that it cites.')),
    }),
    'agent.ended': signal('The agent stopped without closing the notice.', { status: text('How.') }),
  },
  effects: {
    'run-agent': signal('Run the repair agent, and send each of its moves as an event.', {}, 'agent.ended'),
    'add-candidate': signal('Store the proposal as a candidate.'),
    'suppress-proposal': signal('Tell the agent that a rule already covers its proposal.'),
    'refuse-move': signal("Refuse the agent's move.", {
      cause: oneOf<RepairRefusal>(['has-candidate', 'not-own-candidate', 'wrong-citation'], 'Why.'),
    }),
    'close-notices': signal("Close the episode's notices.", { resolution: text('With what.') }),
    'count-attempt': signal('Count a failed attempt, and leave the notices pending.'),
    'end-episode': signal('Report the episode.', {
      status: field<RuleRepair['status'] | null>('text or null', 'How it ended. Null if none ran.', null),
    }),
  },
} satisfies Signals;

export const ruleSignals = {
  charts: ['rule'],
  settings: {
    observe_only,
    can_replay: flag('The host can replay a case.'),
    replay_attempts,
    out_of_time: flag('The round has spent its budget.'),
    trial_sessions: count('The sessions that make a trial whole.', 5),
  },
  events: {
    replayed: signal("The candidate's cases have been replayed.", {
      regressed: flag('Something got worse.'),
      improved: flag('A failure got better.'),
      conclusive: flag('A failure was judged.'),
      reason: text('Why nothing was decided, if so.'),
    }),
    tallied: signal("The candidate's trial has been counted.", {
      sessions: count('The sessions that count.'),
      spotless: flag('None of them breached.'),
      beats_baseline: flag('They breached clearly less than earlier sessions.'),
    }),
  },
  effects: {
    'replay-cases': signal("Replay the candidate's cases with it.", {}, 'replayed'),
    'tally-trial': signal("Count the candidate's trial.", {}, 'tallied'),
    'record-standing': signal("Store the rule's status.", {
      status: oneOf(['candidate', 'active', 'retired'], 'The status.'),
      reason: text('Why.'),
      replay_attempts,
    }),
    'leave-rule': signal('Leave the rule as it is.'),
  },
} satisfies Signals;

export type TaskCallEffects = EffectsOf<typeof taskCallSignals>;
export type NoticeEffects = EffectsOf<typeof noticeSignals>;
export type EpisodeEffects = EffectsOf<typeof episodeSignals>;
export type EpisodeEvent = EventsOf<typeof episodeSignals>;
export type RuleEffects = EffectsOf<typeof ruleSignals>;
