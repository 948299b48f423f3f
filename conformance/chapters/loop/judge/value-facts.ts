// From observations to the trace of the conservation invariants: what was given, beside what was sent.
import { mayHoldBigInteger, parseExact, stringifyExact } from '../../../../schemas/load/exact-json.js';
import { unrounded } from '../../../../schemas/protocol/peer.js';
import type {
  RequestFact,
  SettingName,
  Settings,
  ValueFact,
} from '../../../../spec/loop/invariants/conservation/facts.js';
import { isKept } from '../../../../spec/loop/invariants/conservation/index.js';
import { holdsStart } from '../../../../spec/loop/invariants/conservation/text.js';
import type { ModelRequest, Reply } from '../../../model/kit/exchange.js';
import { fieldsOf, parseOr } from '../../../model/kit/inspection.js';
import { wireDescriptions } from '../../../model/wires/index.js';
import type { CaseContext } from '../../kit/case-context.js';
import { type Exchange, exchangesOf, type Observation, type RunRecord } from '../case/observation.js';
import { Conversation, textsOf } from './conversation.js';

/** Below these, a conversation is too small for compaction to explain a loss. */
const COMPACTABLE_LENGTH = 64 * 1024;
const COMPACTABLE_TOKENS = 16_000;

function givenSettings({ params: { model, limits, sampling } }: RunRecord): Settings {
  return {
    model: model.name,
    key: model.api_key,
    'output cap': limits?.max_output_tokens_per_turn,
    ...sampling,
  };
}

function sentSettings(request: ModelRequest, { params }: RunRecord): Settings {
  const body = fieldsOf(params.sampling && parseOr(request.text, {}));
  const config = fieldsOf(body.generationConfig);
  const effort =
    body.reasoning_effort ??
    fieldsOf(body.reasoning ?? body.output_config).effort ??
    fieldsOf(config.thinkingConfig).thinkingLevel;
  return {
    model: request.model,
    key: request.credential?.secret,
    'output cap': request.maxOutputTokens,
    temperature: body.temperature ?? config.temperature,
    top_p: body.top_p ?? config.topP,
    effort: typeof effort === 'string' ? effort.toLowerCase() : effort,
  };
}

/** What the runtime passes on at all. Some have no way to be given instructions, or a setting. */
function honouredIn(records: readonly RunRecord[]): Set<string> {
  const honoured = new Set<string>();
  for (const record of records) {
    const { instructions } = record.params;
    for (const { request } of exchangesOf(record)) {
      const sent = sentSettings(request, record);
      for (const [name, given] of Object.entries(givenSettings(record)))
        if (given !== undefined && isKept(name, given, sent[name as SettingName])) honoured.add(name);
      if (instructions && !honoured.has('instructions') && holdsStart(request.text, instructions))
        honoured.add('instructions');
    }
  }
  return honoured;
}

/** After a stream has begun, a runtime may keep what it got and ask for the rest. */
function isRetried(reply: Reply): boolean {
  if (reply.kind === 'answer') return reply.fault?.at === 'headers' || reply.fault?.at === 'opening';
  return reply.status === 408 || reply.status === 429 || reply.status >= 500;
}

function* writtenIn(seen: Observation, { result, params }: RunRecord): Iterable<ValueFact> {
  const written = (where: string, text: string): ValueFact => ({
    kind: 'written',
    where,
    text,
    key: params.model.api_key ?? '',
  });
  if (seen.kind === 'model-request') yield written('the body of a request', seen.exchange.request.text);
  if (seen.kind === 'event') yield written(`a "${seen.event.kind}" event`, stringifyExact(seen.event));
  if (seen.kind === 'tool-call' || seen.kind === 'approval-request' || seen.kind === 'hook-call')
    yield written(`a ${seen.kind.replace('-', ' ')}`, stringifyExact(seen.params));
  for (const [part, value] of Object.entries((seen.kind === 'result' && result) || {}))
    yield written(`the run's ${part}`, stringifyExact(value));
}

function* callShownIn(seen: Observation, { params: { tools } }: RunRecord): Iterable<ValueFact> {
  if (seen.kind !== 'tool-call' && seen.kind !== 'approval-request') return;
  const { call, params } = seen;
  const real = tools?.find(({ name }) => name === params.name)?.risk;
  // The runner knows what a call means only for its own tools.
  if (!real) return;
  const isExact = call !== undefined && mayHoldBigInteger(call.arguments);
  yield {
    kind: 'call-shown',
    to: seen.kind === 'tool-call' ? 'tool' : 'approver',
    name: params.name,
    arguments: isExact ? unrounded(params).arguments : params.arguments,
    written: isExact ? parseExact(call.arguments) : call?.usedDecoded ? call.decoded : call?.means.value,
    risk: { shown: 'risk' in params ? params.risk : undefined, real },
  };
}

function* answerIn({ result, params }: RunRecord, last: Exchange | undefined): Iterable<ValueFact> {
  if (result?.stop.kind !== 'completed' || typeof result.output !== 'string' || params.output_schema) return;
  if (
    last?.reply.kind !== 'answer' ||
    last.reply.fault ||
    last.reply.finish !== 'complete' ||
    last.calls.length > 0
  )
    return;
  yield { kind: 'answer', items: textsOf(last.reply), output: result.output };
}

export function valueFactsOf(
  records: readonly RunRecord[],
  { declares }: Pick<CaseContext, 'declares'>,
): ValueFact[] {
  const compacts = declares('loop.compaction') || declares('portable.compaction');
  const honoured = honouredIn(records);
  const facts: ValueFact[] = [];
  let conversation = new Conversation();
  let previous: RequestFact | undefined;
  let opening: RunRecord | undefined;
  let mayBeCompacted = false;
  let requests = 0;

  function requestFact({ request }: Exchange, record: RunRecord, last: Exchange | undefined): RequestFact {
    const { context_window, instructions, tools = [], surface, limits } = record.params;
    const tokens = (last?.reply.kind === 'answer' && last.reply.usage?.input_tokens) || 0;
    const isLarge =
      context_window !== undefined || conversation.length > COMPACTABLE_LENGTH || tokens > COMPACTABLE_TOKENS;
    // Whatever a runtime declares, it may shorten a request that the provider found too long.
    mayBeCompacted ||=
      (compacts && isLarge) || (last?.reply.kind === 'rejection' && last.reply.overflow === true);
    const maySummarise = mayBeCompacted && request.tools.length === 0;
    // On its last turn a runtime may withhold the tools, so that the model answers.
    const isLastTurn = conversation.replies + 1 >= (limits?.max_turns ?? Infinity);
    const settings = givenSettings(record);
    // VALUE-19, and not these invariants, says what becomes of a change in the middle of a conversation.
    const isUnchanged = (key: 'instructions' | 'tools'): boolean =>
      record.plan.given[key] === opening?.plan.given[key];
    return {
      kind: 'request',
      label: `request ${requests}`,
      run: conversation.run,
      sent: { ...request, settings: sentSettings(request, record) },
      settings: maySummarise ? { key: settings.key } : settings,
      honoured,
      instructions:
        maySummarise || !honoured.has('instructions') || !isUnchanged('instructions')
          ? undefined
          : instructions,
      tools: maySummarise || isLastTurn || surface === 'verbs' || !isUnchanged('tools') ? [] : tools,
      schemaIsSubset: wireDescriptions[request.wire].schemaIsSubset === true,
      turns: mayBeCompacted ? undefined : conversation.turns(),
      callsMade: conversation.callsTo(tools),
      previous,
      isRetry: last !== undefined && isRetried(last.reply) && !mayBeCompacted,
    };
  }

  for (const record of records) {
    if (record.plan.fresh) {
      conversation = new Conversation();
      opening = record;
      previous = undefined;
      mayBeCompacted = false;
    }
    conversation.begin(record);
    let last: Exchange | undefined;
    for (const seen of record.observations) {
      facts.push(...writtenIn(seen, record), ...callShownIn(seen, record));
      if (seen.kind === 'model-request') requests++;
      // A child has a conversation of its own, and a refused request could not be read.
      if (
        seen.kind === 'model-request' &&
        seen.exchange.child === undefined &&
        seen.exchange.request.violations.length === 0
      ) {
        previous = requestFact(seen.exchange, record, last);
        facts.push(previous);
        last = seen.exchange;
      }
      conversation.observe(seen, record);
    }
    facts.push(...answerIn(record, last));
    conversation.end(record);
  }
  return facts;
}
