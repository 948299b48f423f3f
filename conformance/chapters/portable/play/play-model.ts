// Plays the model for a whole case. Each class of request has replies of its own, so no request takes another's.
import type { PortableFixture, RunParams, ScriptedTurn } from '../../../../schemas/generated/index.js';
import { formatPath, type Path } from '../../../../schemas/load/explain.js';
import type { ModelRequest, Reply, Script } from '../../../model/kit/exchange.js';
import type { CaseContext } from '../../kit/case-context.js';
import type { Finding } from '../../kit/driver.js';
import { requestText } from '../../kit/request-class.js';
import { fillText } from '../../kit/template.js';
import { textOf } from '../../kit/text.js';
import { replyOf } from '../../loop/case/script.js';
import { describeReply, describeRequest } from '../../loop/case/timeline.js';
import type { CaseRecord, SeenRequest } from '../case/case-record.js';
import { type PlacedTurn, summariesOf, turnsOf } from '../case/contents.js';
import type { Barriers } from './barriers.js';
import { classify, isLikeSchema } from './classify.js';
import { filler, tokensIn } from './filler.js';
import { CallMaker } from './make-calls.js';
import { ReplyList, unmetByRequest } from './reply-list.js';

/** Room for retries, side requests and a faulty runtime, besides the scripted replies. */
const SPARE_REQUESTS = 60;
const SUMMARY_TOKENS = 300;
/** The part of a padded reply that is reported as output. Some runtimes judge the window by the input alone. */
const MAX_OUTPUT_TOKENS = 500;
/** Without these, some agents back off for over a minute. */
const RETRY_AT_ONCE = { 'retry-after-ms': '10', 'retry-after': '0' };
const CLASS_NOTES = { main: '', 'sub-agent': '', summary: ' (for a summary)', side: ' (a side request)' };

export interface ModelStep {
  readonly params: RunParams;
  readonly replies: ReadonlyMap<string | undefined, readonly PlacedTurn[]>;
}

/** About a token for every four bytes of the request and of the reply. */
function withUsage(reply: Reply, turn: ScriptedTurn, request: ModelRequest): Reply {
  if (reply.kind === 'rejection') return { ...reply, headers: reply.headers ?? RETRY_AT_ONCE };
  if (turn.usage) return reply;
  const said = tokensIn(JSON.stringify(reply.parts));
  const output_tokens = Math.min(said, MAX_OUTPUT_TOKENS);
  return { ...reply, usage: { input_tokens: tokensIn(request.text) + said - output_tokens, output_tokens } };
}

export class PortableModel implements Script {
  readonly maxRequests: number;
  readonly #calls: CallMaker;
  readonly #summaries: ReplyList;
  readonly #tasks: readonly string[];
  #params: RunParams | undefined;
  #replies = new Map<string | undefined, ReplyList>();
  /** The provider refuses a request of this many tokens. A scripted overflow lowers it. */
  #tooLarge: number;
  /** An answer that went as text. Some runtimes ask for it again, in a request of its own that has the schema. */
  #answerInText: ScriptedTurn['answer'];

  constructor(
    fixture: PortableFixture,
    private readonly record: CaseRecord,
    private readonly barriers: Barriers,
    private readonly declaration: CaseContext['declaration'],
    workspace: string,
  ) {
    const prompts = fixture.steps.reduce((sum, { times = 1 }) => sum + times, 0);
    this.maxRequests = turnsOf(fixture).reduce(
      (sum, { turn }) => sum + (turn.times ?? 1),
      SPARE_REQUESTS + 4 * prompts,
    );
    this.#calls = new CallMaker(record, declaration.roles ?? {}, workspace);
    this.#summaries = new ReplyList(summariesOf(fixture));
    this.#tasks = fixture.steps.flatMap(({ children = {} }) => Object.keys(children));
    this.#tooLarge = record.given.context_window ?? Number.POSITIVE_INFINITY;
  }

  /** The replies that the step before left unused are dropped. */
  begin({ params, replies }: ModelStep): void {
    this.#params = params;
    this.#replies = new Map([...replies].map(([child, turns]) => [child, new ReplyList(turns)]));
  }

  /** The first reply of this step that the run had to ask for, and did not. */
  missed(): Finding[] {
    const path = [...this.#replies.values()].find(({ missed }) => missed)?.missed?.path;
    return path ? [{ path, message: `the run ended without asking for the reply ${formatPath(path)}` }] : [];
  }

  readonly refused = (request: ModelRequest): void => {
    this.#recordRequest(request);
    for (const { requirement, message } of request.violations) {
      this.record.findings.push({ requirement, message: `the provider refuses a request: ${message}` });
      this.record.note('model', () => `refuses it: ${message}`);
    }
  };

  readonly reply = async (request: ModelRequest): Promise<Reply> => {
    const seen = this.#recordRequest(request);
    const { turn, path } = this.#turnFor(seen);
    const reply = withUsage(replyOf(turn), turn, request);
    if (seen.class === 'main' && reply.kind === 'answer') this.record.facts.push({ kind: 'model-answered' });
    if (turn.overflow) this.record.facts.push({ kind: 'window-filled' });
    if (turn.overflow && turn.always) this.record.facts.push({ kind: 'nothing-fits' });
    this.record.note('model', () => describeReply(reply));
    const hold =
      seen.class === 'summary'
        ? this.barriers.take('summary')
        : path && this.barriers.take('model', seen.child, Number(path.at(-1)) + 1);
    if (!hold) return reply;
    return reply.kind === 'answer'
      ? { ...reply, hold: { at: 'midway', until: hold } }
      : hold().then(() => reply);
  };

  #recordRequest(request: ModelRequest): ReturnType<typeof classify> {
    const { record } = this;
    const seen = classify(request, record, this.declaration.request_classes, this.#tasks);
    record.requests.push(seen);
    record.note('runtime', () => describeRequest(seen) + CLASS_NOTES[seen.class], request.text);
    if (seen.class === 'summary') record.facts.push({ kind: 'summary-asked' });
    if (seen.class === 'main' && request.violations.length === 0) {
      const holds = record.markers.namesIn(requestText(request));
      record.facts.push({ kind: 'model-asked', holds, summarised: record.markers.summarisedBy(holds) });
    }
    return seen;
  }

  #turnFor(seen: ReturnType<typeof classify>): { turn: ScriptedTurn; path?: Path } {
    const { request, say } = seen;
    if (seen.class === 'side')
      return { turn: { say: say ?? (request.outputSchema ? '{"title":"A task"}' : 'A task') } };
    if (seen.class === 'summary') return { turn: this.#summary(seen, say) };
    if (seen.class === 'sub-agent' && seen.child === undefined) return { turn: { say: 'Done.' } };
    if (tokensIn(request.text) >= this.#tooLarge) return { turn: { overflow: true } };
    const followUps = this.#calls.followUps(seen);
    if (followUps.length > 0) return { turn: { call: followUps } };
    const placed = this.#take(this.#replies.get(seen.child), request);
    if (!placed) return { turn: this.#unscripted(request) };
    if (placed.turn.overflow && !placed.turn.always) this.#tooLarge = tokensIn(request.text);
    const turn = this.#padded({ ...placed.turn, call: this.#calls.callsFor(placed, seen) }, request);
    if (turn.answer !== undefined) return { turn: this.#answering(turn, request), path: placed.path };
    // A provider that holds the text to a schema lets no prose through beside a call.
    if (request.outputSchema && placed.turn.call) turn.say = undefined;
    const lostItsCalls = placed.turn.call && [turn.call].flat().length === 0;
    return lostItsCalls ? this.#turnFor(seen) : { turn, path: placed.path };
  }

  #take(replies: ReplyList | undefined, request: ModelRequest): PlacedTurn | undefined {
    const params = this.#params;
    const placed = params && replies?.take(request, params);
    if (placed)
      this.record.findings.push(
        ...unmetByRequest(placed.turn.expect, request, params, [...placed.path, 'expect']),
      );
    return placed;
  }

  #unscripted(request: ModelRequest): ScriptedTurn {
    const { output_schema } = this.record.given;
    const schemas = [request.outputSchema, ...request.tools.map(({ schema }) => schema)];
    const asksAgain =
      this.#answerInText !== undefined && schemas.some((schema) => isLikeSchema(schema, output_schema));
    return asksAgain ? this.#answering({ answer: this.#answerInText }, request) : { say: 'Done.' };
  }

  #answering({ answer = '', call = [], ...turn }: ScriptedTurn, request: ModelRequest): ScriptedTurn {
    const given = this.#calls.answerFor(answer, request);
    this.#answerInText = given.call || turn.finish ? undefined : answer;
    return { ...turn, say: given.say ?? turn.say, call: [call, given.call ?? []].flat() };
  }

  #padded(turn: ScriptedTurn, request: ModelRequest): ScriptedTurn {
    const { record } = this;
    const { fills, grows = 0, say = '' } = turn;
    if (!fills && !grows) return turn;
    const window = record.given.context_window ?? 0;
    // A line break takes two bytes in JSON.
    const tokens = (fills ? fills * window - tokensIn(request.text) : grows * window) * 0.99;
    record.facts.push({ kind: 'window-filled' });
    return { ...turn, say: `(${record.markers.mark('a long reply')}) ${textOf(say)}\n${filler(tokens)}` };
  }

  /** Only a whole summary stands for what its request held. */
  #summary(seen: SeenRequest, form = '{{summary}}'): ScriptedTurn {
    const placed = this.#take(this.#summaries, seen.request);
    if (placed)
      return {
        ...placed.turn,
        call: this.#calls.callsFor({ ...placed, turn: { ...placed.turn, optional: true } }, seen),
      };
    const marker = this.record.markers.markSummaryOf(requestText(seen.request));
    return { say: fillText(form, { summary: `(${marker}) The work so far: ${filler(SUMMARY_TOKENS)}` }) };
  }
}
