// The library's interface to one open rule store.
import pLimit from 'p-limit';
import type {
  RuleAnswer,
  RuleRepair,
  RuleReport,
  RuleSettlement,
  RuleTurn,
  WireName,
} from '../../schemas/generated/index.js';
import { summarise } from '../../schemas/load/explain.js';
import { problemsWith } from '../../schemas/load/validate.js';
import { measuredIn } from '../../spec/rule-repair/scores.js';
import type { Tool } from '../loop/options.js';
import { runEpisode } from './episode.js';
import { evaluate } from './evaluate.js';
import { recordReport } from './notices.js';
import type { RuleContext } from './options.js';
import { loopTool, PREAMBLE, READERS } from './readers.js';
import { errorText } from './store/fault.js';
import { type ProviderTool, providerTools, TaskTools, useSession } from './task-tools.js';
import { Validation } from './validation.js';
import { TIMED_OUT, within } from './waiting.js';

const MAX_EVALUATIONS_AT_ONCE = 4;
const MAX_UNSCORED = 16;

interface Session {
  turns: number;
  admittedAt: number;
  /** Turns that were accepted for scoring, and are not yet in a report. */
  unscored: RuleTurn[];
  evaluating?: { readonly done: Promise<void>; readonly controller: AbortController };
  repairing?: { readonly done: Promise<RuleRepair | null>; readonly controller: AbortController };
  report?: RuleReport;
  end_state?: RuleTurn['end_state'];
}

export class RuleHarness {
  /** For the task agent's instructions. It is constant, and holds no rule. */
  readonly preamble = PREAMBLE;
  readonly #ruleContext: RuleContext;
  readonly #closer: AbortController;
  readonly #taskTools: TaskTools;
  readonly #validation: Validation;
  readonly #sessions = new Map<string, Session>();
  readonly #limit = pLimit(MAX_EVALUATIONS_AT_ONCE);
  #evaluations = 0;

  /** Use `openRules`. */
  constructor(ruleContext: RuleContext, closer: AbortController) {
    this.#ruleContext = ruleContext;
    this.#closer = closer;
    this.#taskTools = new TaskTools(ruleContext);
    this.#validation = new Validation(ruleContext, this.#taskTools);
  }

  /** The four task tools, as that provider's API takes them. */
  toolDefinitions<Wire extends WireName>(wire: Wire): ProviderTool<Wire>[] {
    return providerTools(wire);
  }

  /** The same, for this package's `run`. */
  tools(session: string): Tool[] {
    return Object.entries(READERS).map(([name, definition]) =>
      loopTool(name, definition, (input) => this.callTool(session, name, input)),
    );
  }

  /** Never throws. `input` is an object or its JSON. */
  callTool(session: string, name: string, input?: unknown): RuleAnswer {
    return this.#taskTools.call(session, name, input);
  }

  /** One dispatcher for all of an agent's calls. No `harness_*` name reaches the host's own. */
  dispatcher<Input, Result>(
    session: string,
    hostTools: (name: string, input: Input) => Result,
  ): (name: string, input: Input) => Result | RuleAnswer {
    return (name, input) =>
      /^harness_/i.test(name) ? this.callTool(session, name, input) : hostTools(name, input);
  }

  /** Returns at once, and never throws. */
  onTurnEnd(turn: RuleTurn): void {
    const { settings, warn, closing } = this.#ruleContext;
    const problems = problemsWith('RuleTurn', turn);
    if (problems.length > 0) warn(`a turn was dropped: ${summarise(problems)}`);
    if (problems.length > 0 || this.#taskTools.replays.has(turn.session_id)) return;
    const session = this.#session(turn.session_id);
    const now = performance.now();
    if (this.#evaluations >= (settings.max_evaluations || Infinity)) return;
    if (++session.turns % settings.every_nth_turn !== 0) return;
    if (now - session.admittedAt < settings.min_interval_ms) return;
    this.#evaluations++;
    session.admittedAt = now;
    session.evaluating?.controller.abort();
    session.unscored = [...session.unscored, turn].slice(-MAX_UNSCORED);
    session.report = undefined;
    const controller = new AbortController();
    const done = this.#limit(() =>
      this.#report(session, turn, AbortSignal.any([controller.signal, closing])),
    );
    session.evaluating = {
      controller,
      done: done.catch((error) => warn(`evaluation failed: ${errorText(error)}`)),
    };
  }

  /** Waits for the session's evaluation and for one episode of repair, and never for validation. */
  async settle(session_id: string): Promise<RuleSettlement> {
    const { settings, closing } = this.#ruleContext;
    const session = this.#session(session_id);
    const deadline = performance.now() + settings.settle_timeout_ms;
    const inTime = <Value>(work: Promise<Value>) => within(deadline - performance.now(), work, closing);
    for (let awaited: Session['evaluating']; session.evaluating && session.evaluating !== awaited; ) {
      awaited = session.evaluating;
      if ((await inTime(awaited.done)) === TIMED_OUT) return { report: null, repair: null, timed_out: true };
    }
    session.repairing ??= this.#repair(session_id, session);
    const { done, controller } = session.repairing;
    const timed_out = (await inTime(done)) === TIMED_OUT;
    if (timed_out) controller.abort();
    return { report: session.report ?? null, repair: await done, timed_out };
  }

  /** Keeps the session's last settled turn as one that no candidate may make worse. False if it was no win. */
  async addWin(session_id: string): Promise<boolean> {
    const { store, settings } = this.#ruleContext;
    const { report, end_state } = this.#session(session_id);
    const baseline = measuredIn(report?.scores ?? {});
    const isWin = report?.signatures.length === 0 && Object.keys(baseline).length > 0;
    if (!isWin || !end_state || settings.observe_only) return false;
    await store.change(() =>
      store.addCase({ kind: 'win', signatures: [], baseline, end_state }, settings.max_cases),
    );
    return true;
  }

  /** A replay calls this once it has its environment, if `replay_env_wait_timeout_ms` is set. */
  markExecutionStarted(session: string): void {
    this.#taskTools.replays.get(session)?.onStarted();
  }

  /** How many rounds are running. */
  get validationPending(): number {
    return this.#validation.pending;
  }

  /** Joins a running round and starts none. False if it has not ended in time. */
  drainValidation(timeoutMs = 15_000): Promise<boolean> {
    return this.#validation.drain(timeoutMs);
  }

  /** Runs rounds until one decides nothing. False on a fault, or if the time runs out first. */
  settleValidation(timeoutMs = Infinity): Promise<boolean> {
    return this.#validation.settle(timeoutMs);
  }

  /** Lets repair go on after `needs_human`. Gives whether it was paused. */
  resume(): Promise<boolean> {
    const { store } = this.#ruleContext;
    return store.change(() => {
      const { watch } = store;
      if (!watch.paused) return false;
      store.watch = { ...watch, paused: false, tripped: false, posted_at: [] };
      store.journal({ type: 'resume' });
      return true;
    });
  }

  /** Cancels whatever is still running. */
  close(): void {
    this.#closer.abort();
  }

  #session(id: string): Session {
    return useSession(this.#sessions, id, { turns: 0, admittedAt: -Infinity, unscored: [] });
  }

  async #report(session: Session, turn: RuleTurn, signal: AbortSignal): Promise<void> {
    const ruleContext = this.#ruleContext;
    const evaluation = await evaluate(ruleContext, session.unscored.slice(0, -1), turn, signal);
    if (signal.aborted) return;
    await ruleContext.store.change(() => {
      if (signal.aborted) return;
      session.unscored = [];
      recordReport(ruleContext, evaluation, this.#taskTools.readBy(turn.session_id));
      Object.assign(session, { report: evaluation.report, end_state: turn.end_state });
    });
    if (!signal.aborted) void this.#validation.start();
  }

  #repair(id: string, session: Session): NonNullable<Session['repairing']> {
    const { closing, warn } = this.#ruleContext;
    const controller = new AbortController();
    const done = runEpisode(this.#ruleContext, id, AbortSignal.any([controller.signal, closing]))
      .catch((error): RuleRepair => {
        const failure = errorText(error);
        warn(`repair failed: ${failure}`);
        return { status: 'failed', failure, notice_ids: [], candidate_rule_ids: [], selected_scope: null };
      })
      .finally(() => {
        session.repairing = undefined;
      });
    return { done, controller };
  }
}
