// The library's middleware for what a run asks for.
import type { BaseChatModel } from '@langchain/core/language_models/chat_models';
import type { HookDefinition, Host, RunParams } from 'harness-spec/adapter';
import {
  type AgentMiddleware,
  createMiddleware,
  humanInTheLoopMiddleware,
  modelCallLimitMiddleware,
  modelRefusalMiddleware,
  modelRetryMiddleware,
  summarizationMiddleware,
  ToolMessage,
} from 'langchain';
import { askHook, DEFAULT_RETRIES, needsApproval } from '../library.js';

/** A hook blocks a call by answering in the place of the tool. */
const hookMiddleware = (hook: HookDefinition, host: Host): AgentMiddleware =>
  createMiddleware({
    name: hook.name,
    async wrapToolCall(request, proceed) {
      const { id = '', name, args } = request.toolCall;
      const { decision, reason } = await askHook(host, hook, { call_id: id, name, arguments: args });
      if (decision !== 'block') return proceed(request);
      return new ToolMessage({ tool_call_id: id, name, status: 'error', content: reason ?? 'Blocked.' });
    },
  });

/** It has no default for when to summarise, and by default shows the summariser only the last 4,000 tokens. */
const summariserFor = (window: number, model: BaseChatModel): AgentMiddleware =>
  summarizationMiddleware({
    model,
    trigger: { tokens: Math.floor(0.8 * window) },
    keep: { tokens: Math.floor(0.3 * window) },
    trimTokensToSummarize: Number.MAX_SAFE_INTEGER,
  });

export function middlewareOf(params: RunParams, host: Host, model: BaseChatModel): AgentMiddleware[] {
  const { tools = [], limits = {}, timing = {}, hooks = [], context_window } = params;
  const gated = tools.filter((definition) => needsApproval(definition, params));
  const interruptOn = Object.fromEntries(gated.map(({ name }) => [name, true]));
  return [
    modelRefusalMiddleware(),
    modelRetryMiddleware({
      maxRetries: timing.max_retries ?? DEFAULT_RETRIES,
      initialDelayMs: timing.back_off_ms,
      jitter: false,
      onFailure: 'error',
    }),
    ...(limits.max_turns === undefined ? [] : [modelCallLimitMiddleware({ runLimit: limits.max_turns })]),
    ...(gated.length === 0 ? [] : [humanInTheLoopMiddleware({ interruptOn })]),
    ...(context_window === undefined ? [] : [summariserFor(context_window, model)]),
    ...hooks.map((hook) => hookMiddleware(hook, host)),
  ];
}
