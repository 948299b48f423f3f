// Plays the scorer, the replay and the repair model, each as the current step says.
import { randomUUID } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import type {
  RuleMove,
  RuleReplayed,
  RuleReplayParams,
  RuleScoreParams,
  RuleScores,
  RuleStep,
} from '../../../schemas/generated/index.js';
import { methodNotFound } from '../../../schemas/protocol/peer.js';
import { breachesIn, measuredIn } from '../../../spec/rule-repair/scores.js';
import type { ModelRequest, Reply } from '../../model/kit/exchange.js';
import type { CaseContext } from '../kit/case-context.js';
import { received } from '../kit/runtime-fault.js';
import { readStore } from './store.js';

/** A turn or a replay that can be scored. Its mark travels in `end_state`. */
interface ScorableRun {
  readonly script: RuleStep['scores'];
  readonly given: RuleScores;
  isWin?: boolean;
}

export interface StepRecord {
  readonly step: RuleStep;
  readonly session: string;
  readonly scored: string[];
  readonly requests: ModelRequest[];
  /** What the repair model called, with its placeholders filled in. */
  readonly moves: RuleMove[];
  readonly replays: { rule_id: string; saw: string; of: ScorableRun | undefined; own?: ScorableRun }[];
}

const NO_PROPOSAL: RuleMove = {
  call: 'harness_notice_resolve',
  with: { notice_id: '$notice', resolution: 'no_proposal', note: 'Nothing to learn.' },
};

export function outcomeOf({ of, own }: StepRecord['replays'][number]): RuleReplayed {
  return {
    case_id: '',
    kind: of?.isWin ? 'win' : 'failure',
    baseline: measuredIn(of?.given ?? {}),
    signatures: breachesIn(of?.given ?? {}, {}),
    scores: measuredIn(own?.given ?? {}),
  };
}

export class ScriptedHost {
  readonly runId: string;
  readonly baseUrl: string;
  readonly scorableRuns = new Map<unknown, ScorableRun>();
  current: StepRecord = {
    step: { do: 'open' },
    session: '',
    scored: [],
    requests: [],
    moves: [],
    replays: [],
  };
  /** Called when a replay is asked for. */
  onReplay = (): void => {};
  readonly #held: (() => void)[] = [];

  constructor(
    private readonly folder: string,
    private readonly caseContext: CaseContext,
  ) {
    this.runId = caseContext.listen((method, params) => {
      if (method === 'rules/score')
        return this.#score(received('RuleScoreParams', params, `its "${method}"`));
      if (method === 'rules/replay')
        return this.#replay(received('RuleReplayParams', params, `its "${method}"`));
      throw methodNotFound(method);
    });
    this.baseUrl = caseContext.openModel({ reply: (request) => this.#reply(request) });
  }

  ask(method: string, params: object = {}): Promise<unknown> {
    return this.caseContext.runtime.request(`rules/${method}`, { run_id: this.runId, ...params });
  }

  readRules(session_id: string): Promise<unknown> {
    return this.ask('call', { session_id, name: 'harness_rules_read', arguments: {} });
  }

  /** Returns the mark of the new run. */
  addRun(script: ScorableRun['script']): string {
    const mark = randomUUID();
    this.scorableRuns.set(mark, { script, given: {} });
    return mark;
  }

  release(): void {
    for (const resume of this.#held.splice(0)) resume();
  }

  async #holdAt(step: RuleStep, point: RuleStep['hold']): Promise<void> {
    if (step.hold === point) await new Promise<void>((resume) => this.#held.push(resume));
  }

  async #score({ turn, metrics }: RuleScoreParams): Promise<RuleScores> {
    const { step, scored } = this.current;
    const run = this.scorableRuns.get(turn.end_state?.mark);
    scored.push(...metrics);
    await this.#holdAt(step, 'score');
    const scores = Object.fromEntries(
      metrics.map((metric) => [metric, { value: run?.script?.[metric] ?? null }]),
    );
    Object.assign(run?.given ?? {}, scores);
    if (!run?.script) throw new Error('the scorer is down');
    return scores;
  }

  async #replay({ session_id, rule_id, end_state }: RuleReplayParams): Promise<object> {
    const { step, replays } = this.current;
    const seen: StepRecord['replays'][number] = {
      rule_id,
      saw: '',
      of: this.scorableRuns.get(end_state.mark),
    };
    replays.push(seen);
    const script = step.replay?.[seen.of?.isWin ? 'win' : 'failure'];
    this.onReplay();
    await this.#holdAt(step, 'replay');
    if (!script) throw new Error('the replay broke down');
    await this.ask('execution-started', { session_id });
    if (script.wait_ms) await sleep(script.wait_ms);
    const mark = this.addRun(script.scores);
    if (script.reads !== false) {
      seen.saw = JSON.stringify(await this.readRules(session_id));
      seen.own = this.scorableRuns.get(mark);
    }
    return { end_state: { mark } };
  }

  async #reply(request: ModelRequest): Promise<Reply> {
    const { step, session, requests, moves } = this.current;
    const move = (step.repair ?? [NO_PROPOSAL])[requests.push(request) - 1] ?? {};
    await this.#holdAt(step, 'repair');
    if (move.status) return { kind: 'rejection', status: move.status };
    const usage = { input_tokens: 100, output_tokens: move.output_tokens ?? 10 };
    const answer = { kind: 'answer', finish: 'complete', usage } as const;
    if (!move.call) return { ...answer, parts: [{ kind: 'text', text: 'I have looked at it.' }] };
    const { pending, rules } = readStore(this.folder);
    const notice = pending.find(({ session_id }) => session_id === session);
    const names = new Map<unknown, string | undefined>([
      ['$notice', notice?.id],
      ['$trace', Object.keys(notice?.traces ?? {})[0]],
      ['$rule', rules.at(-1)?.id],
    ]);
    const filled = JSON.stringify(move.with ?? {}, (_key, value) => names.get(value) ?? value);
    moves.push({ call: move.call, with: JSON.parse(filled) });
    const text = typeof move.with === 'string' ? move.with : filled;
    return {
      ...answer,
      parts: [{ kind: 'call', id: `call_${requests.length}`, name: move.call, arguments: text }],
    };
  }
}
