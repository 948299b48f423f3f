// Answers requests from one script, and records them for the report.
import type {
  ModelReport,
  ModelScript,
  ReceivedRequest,
  RequestPattern,
  RunParams,
} from '../../../schemas/generated/index.js';
import { formatPath } from '../../../schemas/load/explain.js';
import { unmet } from '../../chapters/kit/expectation.js';
import type { Exchange, MadeCall } from '../../chapters/loop/case/observation.js';
import { replyOf } from '../../chapters/loop/case/script.js';
import { requestViews } from '../../chapters/loop/judge/request-view.js';
import type { PlacedTurn } from '../../chapters/portable/case/contents.js';
import { ReplyList } from '../../chapters/portable/play/reply-list.js';
import type { ModelRequest, Reply, Script } from '../../model/kit/exchange.js';
import { parseOr } from '../../model/kit/inspection.js';
import { wireDescriptions } from '../../model/wires/index.js';
import { brokenRuleOf, describeBrokenRule } from '../kit/broken-rule.js';
import { stockAnswer } from './stock-answer.js';

export type Log = (line: string, isProblem: boolean) => void;

const MAX_KEPT = 1000;
const MAX_KEPT_LENGTH = 64 * 1024 * 1024;

interface KeptRequest extends Pick<ReceivedRequest, 'number' | 'outcome'> {
  readonly request: ModelRequest;
}

/** Patterns compare a request with its run's parameters. There is no run here, so any key is the right one. */
const paramsOf = ({ wire, model, credential }: ModelRequest): RunParams => ({
  run_id: '',
  model: { wire, name: model, base_url: '', api_key: credential?.secret ?? '' },
});

function callsIn(reply: Reply): MadeCall[] {
  const calls = reply.kind === 'answer' ? reply.parts.filter((part) => part.kind === 'call') : [];
  return calls.map((call, position) => {
    const means = { name: call.name, value: parseOr(call.arguments, undefined) };
    return { ...call, ...means, means, label: call.name, position, unfinished: false };
  });
}

function receivedRequest({ request, number, outcome }: KeptRequest): ReceivedRequest {
  const { wire, model, stream, instructions, history, tools, text, violations } = request;
  return {
    number,
    wire,
    model,
    stream,
    outcome,
    instructions,
    history: history.map((entry) => ({ ...entry })),
    tools: tools.map(({ name }) => name),
    body: parseOr(text, text),
    faults: violations.map(brokenRuleOf),
  };
}

export class ScriptPlayer implements Script {
  readonly maxRequests = Number.POSITIVE_INFINITY;
  readonly server: ModelScript['server'];
  readonly #turns: readonly PlacedTurn[];
  readonly #replies: ReplyList;
  readonly #used = new Set<PlacedTurn>();
  readonly #kept: KeptRequest[] = [];
  readonly #problems: string[] = [];
  #keptLength = 0;
  #received = 0;
  /** All that `expect` looks back on: the last exchange that had calls, and the last of all. */
  #earlier: Exchange[] = [];

  constructor(
    { server, model }: ModelScript,
    private readonly log?: Log,
  ) {
    this.server = server;
    this.#turns = model.map((turn, index) => ({ turn, path: ['model', index] }));
    this.#replies = new ReplyList(this.#turns);
  }

  refused(request: ModelRequest): void {
    const name = this.#keep(request, 'refused');
    for (const violation of request.violations)
      this.addProblem(`${name} breaks ${describeBrokenRule(brokenRuleOf(violation))}`);
  }

  reply(request: ModelRequest): Reply {
    const placed = this.#replies.take(request, paramsOf(request));
    const name = this.#keep(request, placed ? 'scripted' : 'stock');
    if (!placed) {
      if (this.#turns.length > 0)
        this.addProblem(`${name} found no reply left for it in the script, and got the stock answer`);
      else this.log?.(`${name} got the stock answer`, false);
      return stockAnswer(request);
    }
    const reply = replyOf(placed.turn, request.credential?.secret);
    const exchange = { request, reply, calls: callsIn(reply), at: performance.now() };
    if (!this.#used.has(placed)) this.#checkExpectation(name, placed, exchange);
    this.#used.add(placed);
    this.#earlier = [...this.#earlier.filter(({ calls }) => calls.length > 0).slice(-1), exchange];
    if (wireDescriptions[request.wire].canSend(reply)) {
      this.log?.(`${name} got ${formatPath(placed.path)}`, false);
      return reply;
    }
    const message = `${name} cannot get ${formatPath(placed.path)}: this wire has no such reply`;
    this.addProblem(message);
    return { kind: 'rejection', status: 400, message };
  }

  addProblem(problem: string): void {
    if (this.#problems.length < MAX_KEPT) this.#problems.push(problem);
    this.log?.(problem, true);
  }

  problems(): string[] {
    const { missed } = this.#replies;
    if (!missed) return [...this.#problems];
    const reply = `reply ${this.#turns.indexOf(missed) + 1} of the script (${formatPath(missed.path)})`;
    const cause = missed.turn.when
      ? 'no request that was left for it matched its "when"'
      : 'the client stopped before it';
    const remedy = 'If that is intended, remove the reply or give it "optional: true".';
    return [...this.#problems, `${reply} was never sent, because ${cause}. ${remedy}`];
  }

  report(): ModelReport {
    return { received: this.#received, requests: this.#kept.map(receivedRequest), problems: this.problems() };
  }

  #checkExpectation(name: string, { turn, path }: PlacedTurn, exchange: Exchange): void {
    const views = requestViews(exchange, this.#earlier, paramsOf(exchange.request));
    for (const [key, pattern] of Object.entries(turn.expect ?? {})) {
      const findings = unmet(pattern, views[key as keyof RequestPattern](), [...path, 'expect', key]);
      for (const { message, expected, observed } of findings)
        this.addProblem(`${name}: ${message}\n  Expected: ${expected}\n  Observed: ${observed}`);
    }
  }

  /** Returns the request's name for messages, such as `request 2 (gemini)`. */
  #keep(request: ModelRequest, outcome: KeptRequest['outcome']): string {
    const number = ++this.#received;
    this.#kept.push({ request, number, outcome });
    this.#keptLength += request.text.length;
    while (this.#kept.length > MAX_KEPT || this.#keptLength > MAX_KEPT_LENGTH)
      this.#keptLength -= this.#kept.shift()?.request.text.length ?? 0;
    return `request ${number} (${request.wire})`;
  }
}
