// One attempt of the repair agent: the effects of the `episode` chart.
// Each event is sent under the store's lock, so no other process can change the facts that it carries.

import type { RuleAnswer, RuleNotice, RuleRecord, RuleRepair } from '../../schemas/generated/index.js';
import { messageOf } from '../../schemas/load/diagnostic.js';
import { coveringRule } from '../../spec/rule-repair/overlap.js';
import { scopeOf } from '../../spec/rule-repair/scopes.js';
import type { EpisodeEffects, EpisodeEvent, RepairRefusal } from '../../spec/rule-repair/signals.js';
import { type EffectHandlers, Interpreter } from '../loop/interpreter.js';
import type { RuleContext } from './options.js';
import { candidateOf } from './proposal.js';
import { type RepairActions, runRepairAgent } from './repair-agent.js';
import { clean } from './store/clean.js';

const REFUSALS: Readonly<Record<RepairRefusal, string>> = {
  'has-candidate': 'this episode has added its one rule; end it with harness_notice_ack',
  'not-own-candidate': 'rule_id must be the rule that this episode added',
  'wrong-citation':
    '"duplicate" needs the existing_rule_id of an active rule, and "already_covered" of a candidate',
};

/** The session's oldest notice, with those of the same turn that share a signature or a trace. */
function linkedNotices(pending: readonly RuleNotice[], session: string): RuleNotice[] {
  const [first, ...rest] = pending.filter(({ session_id }) => session_id === session);
  if (!first) return [];
  const linkKeysOf = ({ signatures, traces = {} }: RuleNotice): string[] => [
    ...signatures,
    ...Object.keys(traces),
  ];
  const isLinked = (other: RuleNotice): boolean =>
    other.turn_index === first.turn_index && linkKeysOf(other).some((key) => linkKeysOf(first).includes(key));
  return [first, ...rest.filter(isLinked)];
}

export function runEpisode(
  ruleContext: RuleContext,
  session_id: string,
  signal: AbortSignal,
): Promise<RuleRepair | null> {
  return new Promise((resolve, reject) => {
    const { store, settings } = ruleContext;
    const notices = linkedNotices(store.pending, session_id);
    const notice_ids = notices.map(({ id }) => id);
    const attempts = notices[0]?.attempts ?? 0;
    const ended = new AbortController();
    let candidate = store.log.all.find(({ source_notice_id }) => notice_ids.includes(source_notice_id ?? ''));
    /** The agent's current tool call. The effects read its details, and fill in its answer. */
    let action: {
      answer: RuleAnswer;
      proposed?: RuleRecord;
      coveringRule?: RuleRecord;
      note?: string;
      failure?: string;
    };

    const act = (prepare: () => EpisodeEvent): Promise<RuleAnswer> =>
      store.change(() => {
        action = { answer: { ok: false, error: 'the episode is over' } };
        if (!ended.signal.aborted) interpreter.send('episode', prepare());
        return action.answer;
      });

    const actions: RepairActions = {
      propose: (proposal) =>
        act(() => {
          action.proposed = candidateOf(proposal, notices, store.watch);
          action.coveringRule = coveringRule(action.proposed, store.log.all);
          return { type: 'rule.proposed', covered: action.coveringRule !== undefined };
        }),
      acknowledge: ({ rule_id, note = '' }) =>
        act(() => {
          action.note = clean(String(note));
          return { type: 'notice.acknowledged', own: rule_id === candidate?.id };
        }),
      resolve: ({ resolution, existing_rule_id, note }) =>
        act(() => {
          action.note = clean(String(note));
          const cited = store.log.get(String(existing_rule_id))?.status ?? null;
          return { type: 'notice.resolved', resolution: String(resolution), cited };
        }),
    };

    async function work(): Promise<void> {
      const stopping = AbortSignal.any([signal, ended.signal]);
      const ending = await runRepairAgent(
        ruleContext,
        { notices, candidate: candidate?.id },
        actions,
        stopping,
      ).catch((error) => ({ status: 'failed', failure: messageOf(error) }));
      if (ended.signal.aborted) return;
      await act(() => {
        action.failure = ending.failure;
        return { type: 'agent.ended', status: ending.status };
      });
    }

    function fail(error: unknown): void {
      ended.abort();
      reject(error);
    }

    const handlers: EffectHandlers<EpisodeEffects> = {
      'run-agent': () => void work().catch(fail),
      'add-candidate'() {
        if (!action.proposed) return;
        candidate = action.proposed;
        store.publish(candidate);
        action.answer = { ok: true, created: true, rule_id: candidate.id, scope: candidate.scope };
      },
      'suppress-proposal'() {
        const { id, status, rule } = action.coveringRule ?? {};
        action.answer = { ok: true, created: false, suppressed: true, existing_rule: { id, status, rule } };
      },
      'refuse-move'({ cause }) {
        action.answer = { ok: false, error: REFUSALS[cause] };
      },
      'close-notices'({ resolution }) {
        for (const notice of notices) store.closeNotice({ ...notice, resolution, note: action?.note });
      },
      'count-attempt'() {
        for (const notice of notices) store.keepNotice({ ...notice, attempts: attempts + 1 });
      },
      'end-episode'({ status }) {
        ended.abort();
        if (status === null) return resolve(null);
        const { failure } = action;
        store.journal({ type: 'repair', session_id, status, rule_id: candidate?.id, reason: failure });
        resolve({
          status,
          notice_ids,
          candidate_rule_ids: candidate ? [candidate.id] : [],
          selected_scope: candidate ? scopeOf(candidate) : null,
          ...(failure && { failure }),
        });
      },
    };
    const interpreter = new Interpreter(ruleContext.spec, handlers, fail);
    interpreter.begin('episode', {
      observe_only: settings.observe_only,
      paused: store.watch.paused,
      has_notice: notices.length > 0,
      attempts,
      has_candidate: candidate !== undefined,
    });
  });
}
