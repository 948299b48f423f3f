// From a fixture's words to the run's parameters and the model's replies.
import { randomUUID } from 'node:crypto';
import type { RunParams, ScriptedTurn, Usage, WithheldNotice } from '../../../../schemas/generated/index.js';
import { builtinEnvelopes } from '../../../../spec/loop/functions/builtin-tools.js';
import type { RunSetup } from '../../../../spec/loop/setup.js';
import type { Fault, Part, Reply } from '../../../model/kit/exchange.js';
import { textOf, withTexts } from '../../kit/text.js';
import type { PlannedRun } from './runs.js';

export const MODEL_NAME = 'test-model';
const ANY_OBJECT = { type: 'object', properties: {}, additionalProperties: true };

export const hookName = (index: number): string => `hook-${index + 1}`;

export function settingsOf({ given, fresh }: PlannedRun): Omit<RunParams, 'run_id' | 'model'> {
  const {
    tools = {},
    approver,
    approver_takes_ms: _takes,
    hooks,
    prices,
    timing,
    limits = {},
    instructions,
    files: _files,
    skills: _skills,
    ...asGiven
  } = given;
  return {
    ...asGiven,
    ...(instructions !== undefined &&
      (instructions !== '' || fresh) && { instructions: textOf(instructions) }),
    limits,
    tools: Object.entries(tools).map(([name, tool]) => ({
      name,
      description: tool.description ?? `The ${name} tool.`,
      input_schema: tool.schema ?? ANY_OBJECT,
      risk: tool.risk ?? 'low',
      mutates: tool.mutates ?? false,
    })),
    timing: { back_off_ms: 1, ...timing },
    approver: approver !== undefined,
    hooks: hooks?.map(({ on, tools }, index) => ({ name: hookName(index), on, tools })),
    prices: prices && { source: 'test rates', as_of: '2026-01-01', models: prices },
  };
}

/** `withheld` is what the runtime has announced that it cannot offer. */
export function setupOf(
  { given }: PlannedRun,
  params: RunParams,
  withheld: readonly WithheldNotice[] = [],
): RunSetup {
  const own = builtinEnvelopes(params.builtin)
    .filter(({ name }) => !withheld.some(({ tool }) => tool === name))
    .map((tool) => ({
      ...tool,
      description: '',
      input_schema: ANY_OBJECT,
    }));
  return {
    ...params,
    skills: Object.entries(given.skills ?? {}).map(([name, { description }]) => ({ name, description })),
    tools: [...own, ...(params.tools ?? [])],
    scoped_tools: own.filter(({ mutates }) => mutates).map(({ name }) => name),
  };
}

function usageOf({ usage = {} }: ScriptedTurn): Usage | undefined {
  if (usage === 'none') return undefined;
  return {
    input_tokens: usage.input ?? 100,
    output_tokens: usage.output ?? 20,
    cached_input_tokens: usage.cached,
    cache_creation_input_tokens: usage.cache_write,
  };
}

function faultOf({ breaks, at = 'midway', error_shape }: ScriptedTurn, message?: string): Fault | undefined {
  if (breaks !== 'transient-error' && breaks !== 'fatal-error') return breaks && { kind: breaks, at };
  return {
    kind: 'stream-error',
    at: at === 'headers' ? 'opening' : at,
    transient: breaks === 'transient-error',
    shape: error_shape,
    message,
  };
}

function partsOf({ think = [], say, say_more, server_tool, call = [] }: ScriptedTurn): Part[] {
  const reasoning = [think]
    .flat()
    .map(
      (thought): Part =>
        typeof thought === 'string'
          ? { kind: 'reasoning', text: thought }
          : { kind: 'reasoning', text: thought.redacted, redacted: true },
    );
  const calls = [call].flat().map(({ id, ...named }): Part => {
    const [name = '', given] = Object.entries(named)[0] ?? [];
    return {
      kind: 'call',
      id: typeof id === 'string' ? id : `call_${randomUUID().slice(-12)}`,
      name,
      arguments: typeof given === 'string' ? given : JSON.stringify(withTexts(given)),
    };
  });
  return [
    ...reasoning,
    ...(say === undefined ? [] : [{ kind: 'text' as const, text: textOf(say) }]),
    ...(server_tool ? [{ kind: 'server-tool' as const }] : []),
    ...calls,
    ...(say_more === undefined ? [] : [{ kind: 'text' as const, text: textOf(say_more) }]),
  ];
}

/** `key` is the one that the request carried. */
export function replyOf(turn: ScriptedTurn, key = ''): Reply {
  const message = turn.quotes_key ? `The key ${key} is not valid (received: ${key}).` : undefined;
  const { status, overflow, headers } = turn;
  if (status || overflow)
    return {
      kind: 'rejection',
      status: status ?? 400,
      overflow,
      headers,
      retryDelayMs: turn.retry_delay_ms,
      message,
      page: turn.error_page,
      breaks: turn.breaks === 'stall' || turn.breaks === 'reset' ? turn.breaks : undefined,
    };
  return {
    kind: 'answer',
    parts: partsOf(turn),
    finish: turn.finish ?? 'complete',
    usage: usageOf(turn),
    reasoningTokens: turn.usage === 'none' ? undefined : turn.usage?.reasoning,
    model: turn.reports_model,
    fault: faultOf(turn, message),
    chunkBytes: turn.chunk_bytes,
    durationMs: turn.lasts_ms,
    keepAliveMs: turn.keep_alive_ms,
    framing: turn.framing,
    noise: turn.noise,
    raw: turn.raw,
  };
}
