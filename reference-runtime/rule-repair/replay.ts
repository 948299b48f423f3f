import { randomUUID } from 'node:crypto';
import type { RuleCase, RuleReplayed } from '../../schemas/generated/index.js';
import { messageOf } from '../../schemas/load/diagnostic.js';
import { measuredIn, PLAN_METRICS } from '../../spec/rule-repair/scores.js';
import { score } from './evaluate.js';
import type { RuleContext } from './options.js';
import type { TaskTools } from './task-tools.js';
import { TIMED_OUT, within } from './waiting.js';

/** In a session of its own, so that nothing is carried over from another case. */
export async function replayCase(
  ruleContext: RuleContext,
  taskTools: TaskTools,
  rule_id: string,
  ruleCase: RuleCase,
): Promise<RuleReplayed> {
  const { settings, closing, replay } = ruleContext;
  const { id: case_id, kind, baseline, signatures, end_state } = ruleCase;
  const about = { case_id, kind, baseline, signatures };
  const session_id = randomUUID();
  const over = new AbortController();
  const started = new Promise<void>((onStarted) => taskTools.replays.set(session_id, { rule_id, onStarted }));
  try {
    closing.throwIfAborted();
    const running = Promise.resolve(replay?.({ session_id, rule_id, end_state, signal: over.signal }));
    const waitMs = settings.replay_env_wait_timeout_ms;
    if (waitMs > 0 && (await within(waitMs, Promise.race([started, running]), closing)) === TIMED_OUT)
      return { ...about, inconclusive: 'env_wait_timeout' };
    const result = await within(settings.replay_timeout_ms, running, closing);
    if (result === TIMED_OUT) throw new Error('it did not end in time');
    if (!taskTools.readBy(session_id).has(rule_id))
      return { ...about, inconclusive: 'candidate_not_exercised' };
    const metrics = Object.keys(baseline).filter((metric) => !PLAN_METRICS.includes(metric));
    const turn = { session_id, turn_index: 0, end_state: result?.end_state, trace: result?.trace };
    return { ...about, scores: measuredIn(await score(ruleContext, turn, metrics, closing)) };
  } catch (error) {
    if (!closing.aborted) ruleContext.warn(`a replay for ${rule_id} failed: ${messageOf(error)}`);
    return { ...about, inconclusive: 'replay_inconclusive' };
  } finally {
    over.abort();
    taskTools.replays.delete(session_id);
  }
}
