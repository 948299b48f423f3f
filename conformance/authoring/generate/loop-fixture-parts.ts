// Turns the settings and events of the loop's charts into parts of a fixture.
import type { Given, ScriptedCall, ScriptedTool, ScriptedTurn } from '../../../schemas/generated/index.js';
import {
  DEFAULT_CHILDREN_AT_ONCE,
  DEFAULT_TIMING,
  MAX_ARGUMENT_BYTES,
} from '../../../spec/loop/functions/limits.js';
import { ANSWER_TOOL, type LoopSettings, limitsOf } from '../../../spec/loop/setup.js';
import type { CallFacts, EventOfType } from '../../../spec/loop/signals.js';
import { MODEL_NAME } from '../../chapters/loop/case/script.js';

const SCHEMA = { type: 'object', properties: { text: { type: 'string' } }, required: ['text'] };
/** A micro-dollar a token, which is how the model check prices a reply. */
const RATES = { input_usd_per_mtok: 1, cached_input_usd_per_mtok: 1, output_usd_per_mtok: 1 };

export function givenOf(settings: LoopSettings): Given {
  const { max_retries, approve_up_to, tool_fault } = settings;
  return {
    approver: settings.has_approver ? {} : undefined,
    approve_up_to: approve_up_to === 'low' ? undefined : approve_up_to,
    hooks: settings.hook_fault ? [{ on: 'no-such-point' }] : [],
    limits: limitsOf(settings),
    timing: max_retries === DEFAULT_TIMING.max_retries ? undefined : { max_retries },
    prices: settings.model_priced ? { [MODEL_NAME]: RATES } : undefined,
    memories: settings.memory_fault
      ? [{ id: 'blank', kind: 'fact', summary: ' ', body: 'Some words.' }]
      : undefined,
    context_window: settings.context_window ?? undefined,
    output_schema: tool_fault ? { type: 'string' } : settings.wants_answer ? SCHEMA : undefined,
  };
}

export function replyOf(reply: EventOfType<'model.replied'>, isPriced: boolean): ScriptedTurn {
  const { finish, input_tokens: input, output_tokens: output } = reply;
  const isUsual = input === 100 && output === 20;
  return {
    say: reply.calls > 0 ? undefined : reply.has_text ? 'Some words.' : '',
    finish: finish === 'complete' ? undefined : finish === 'cut-short' ? 'max-tokens' : finish,
    usage: input === null || output === null ? 'none' : isUsual ? undefined : { input, output },
    reports_model: isPriced && input !== null && reply.cost === null ? 'unpriced-model' : undefined,
  };
}

export function failureOf({
  source,
  status,
  code,
  after_output,
  should_retry,
}: EventOfType<'model.failed'>): ScriptedTurn {
  if (status !== null)
    return { status, ...(should_retry && { headers: { 'x-should-retry': should_retry } }) };
  if (source === 'connection') return { breaks: 'reset', at: 'headers' };
  const breaks = code === 'error' ? 'fatal-error' : 'transient-error';
  return { say: 'Some words.', breaks, at: after_output ? 'midway' : 'opening' };
}

export const delegationOf = ({ max_children }: LoopSettings): Given['delegate'] =>
  max_children === DEFAULT_CHILDREN_AT_ONCE ? {} : { parallel: max_children };

/** `facts` is absent for a call that the charts never looked at. */
export function toolOf(facts: CallFacts | undefined): ScriptedTool {
  if (!facts) return {};
  const { mutates, valid } = facts;
  const risk = facts.child_risk ?? facts.risk;
  return {
    risk: risk === null || risk === 'low' ? undefined : risk,
    mutates: mutates || undefined,
    schema: valid ? undefined : SCHEMA,
  };
}

/** The call of a delegate names an agent, which has the one tool `name`. Only a built-in tool has a scope. */
export function callOf(name: string, facts: CallFacts | undefined, inScope = true): ScriptedCall {
  if (facts?.delegates) return { delegate: { task: `Use ${name}`, agent: name } };
  if (facts?.scoped)
    return { file_write: { path: inScope ? 'notes.txt' : '.git/config', text: 'Some words.' } };
  const { well_formed = true, valid = true, argument_bytes = 0 } = facts ?? {};
  const isLong = argument_bytes >= MAX_ARGUMENT_BYTES;
  const field = valid ? 'text' : 'typo';
  const times = argument_bytes - JSON.stringify({ [field]: '' }).length;
  if (!well_formed) return { [name]: isLong ? 'x'.repeat(argument_bytes) : '{"text":' };
  if (isLong) return { [name]: { [field]: { repeat: 'x', times } } };
  return { [name]: valid && name !== ANSWER_TOOL ? {} : { [field]: 'Some words.' } };
}
