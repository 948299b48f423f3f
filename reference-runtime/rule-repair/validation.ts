// Rounds of validation, one at a time, and the effects of the `rule` chart.
import { isDeepStrictEqual } from 'node:util';
import type { RuleRecord, RuleReplayed } from '../../schemas/generated/index.js';
import { casesFor, weighReplays, weighTrial } from '../../spec/rule-repair/evidence.js';
import type { RuleEffects } from '../../spec/rule-repair/signals.js';
import { type EffectHandlers, Interpreter } from '../loop/interpreter.js';
import type { RuleContext } from './options.js';
import { replayCase } from './replay.js';
import { errorText } from './store/fault.js';
import type { TaskTools } from './task-tools.js';
import { TIMED_OUT, within } from './waiting.js';

type StatusChange = RuleEffects['record-standing'];
type Round = 'decided' | 'undecided' | 'failed';

export class Validation {
  #running: Promise<Round> | undefined;
  #rounds = 0;

  constructor(
    private readonly ruleContext: RuleContext,
    private readonly taskTools: TaskTools,
  ) {}

  get pending(): number {
    return this.#running ? 1 : 0;
  }

  /** Starts a round, or joins the one that is running. */
  start(): Promise<Round> {
    this.#running ??= this.#round()
      .catch((error): Round => {
        this.ruleContext.warn(`validation failed: ${errorText(error)}`);
        return 'failed';
      })
      .finally(() => {
        this.#running = undefined;
      });
    return this.#running;
  }

  async drain(timeoutMs: number): Promise<boolean> {
    return !this.#running || (await within(timeoutMs, this.#running, this.ruleContext.closing)) !== TIMED_OUT;
  }

  async settle(timeoutMs: number): Promise<boolean> {
    const deadline = performance.now() + timeoutMs;
    // A round that is already running may have begun before the newest candidate existed.
    if (!(await this.drain(timeoutMs))) return false;
    for (;;) {
      const round = await within(deadline - performance.now(), this.start(), this.ruleContext.closing);
      if (round !== 'decided') return round === 'undecided';
    }
  }

  async #round(): Promise<Round> {
    const { store, settings, closing } = this.ruleContext;
    const began = performance.now();
    const all = store.log.candidates;
    if (all.length === 0) return 'undecided';
    const first = this.#rounds++ % all.length;
    const budgetMs = settings.validation_round_budget_ms || Infinity;
    let round: Round = 'undecided';
    for (const [index, rule] of [...all.slice(first), ...all.slice(0, first)].entries()) {
      if (closing.aborted) return 'failed';
      if (await this.#validate(rule, index > 0 && performance.now() - began > budgetMs)) round = 'decided';
    }
    return round;
  }

  /** Gives whether the rule was promoted or retired. */
  #validate(rule: RuleRecord, out_of_time: boolean): Promise<boolean> {
    const { ruleContext, taskTools } = this;
    const { store, settings } = ruleContext;
    let replays: RuleReplayed[] | undefined;

    /** The rule as it is to be stored, or undefined if it needs no change. */
    function revised({ status, reason, replay_attempts }: StatusChange): RuleRecord | undefined {
      const current = store.log.get(rule.id);
      // Another process may have decided meanwhile, and a replay that `close` cut short was no attempt.
      if (current?.status !== 'candidate' || ruleContext.closing.aborted) return undefined;
      const isDecided = status !== 'candidate';
      const reasons = { verdict: isDecided ? reason : null, pending_reason: isDecided ? null : reason };
      const trial = { ...current.trial, ...reasons, replay_attempts, ...(replays && { replays }) };
      return isDecided || !isDeepStrictEqual(trial, current.trial)
        ? { ...current, status, trial }
        : undefined;
    }

    function record(change: StatusChange): boolean {
      const next = revised(change);
      if (!next) return false;
      if (next.status === 'candidate') {
        store.log.append([next]);
        return false;
      }
      store.publish(next);
      store.journal({ type: 'verdict', rule_id: rule.id, status: change.status, reason: change.reason });
      return true;
    }

    return new Promise((resolve, reject) => {
      const handlers: EffectHandlers<RuleEffects> = {
        async 'replay-cases'() {
          replays = [];
          for (const one of casesFor(rule, store.cases))
            replays.push(await replayCase(ruleContext, taskTools, rule.id, one));
          return { type: 'replayed', ...weighReplays(rule, replays) };
        },
        'tally-trial': () => ({ type: 'tallied', ...weighTrial(store.log.get(rule.id)?.trial) }),
        // Most rounds leave most candidates as they are, and that needs no lock.
        'record-standing': (change) => resolve(revised(change) ? store.change(() => record(change)) : false),
        'leave-rule': () => resolve(false),
      };
      new Interpreter(ruleContext.spec, handlers, reject).begin('rule', {
        observe_only: settings.observe_only,
        can_replay: ruleContext.replay !== undefined,
        replay_attempts: rule.trial?.replay_attempts ?? 0,
        out_of_time,
        trial_sessions: settings.trial_sessions,
      });
    });
  }
}
