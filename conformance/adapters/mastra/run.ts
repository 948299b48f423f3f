// One run through `Agent.stream` or `generate`. The conversation is a thread of its memory, and an approval suspends the run.
import { join } from 'node:path';
import type { Agent } from '@mastra/core/agent';
import { InMemoryStore, type MastraCompositeStore } from '@mastra/core/storage';
import type { FullOutput } from '@mastra/core/stream';
import { LibSQLStore } from '@mastra/libsql';
import type { Host, RunParams, RunResult, Stop } from 'harness-spec/adapter';
import { thrownStop, usageIfKnown } from '../library.js';
import { agentOf, mcpClientOf } from './agent.js';

interface Conversation {
  readonly storage: MastraCompositeStore;
  readonly thread: string;
}
type Output = FullOutput<unknown>;

/** Its default of five steps is a ceiling that the run did not ask for. */
const MAX_STEPS = 10_000;
const RESOURCE = 'user';

/** A process keeps track of its active runs by thread, whatever their storage, so each has a name of its own. */
const conversationOf = ({ session, run_id }: RunParams): Conversation =>
  session
    ? {
        storage: new LibSQLStore({ id: run_id, url: `file:${join(session.folder, 'session.db')}` }),
        thread: session.folder,
      }
    : { storage: new InMemoryStore(), thread: run_id };

function promptOf({ input = '', attachments = [] }: RunParams): Parameters<Agent['generate']>[0] {
  if (attachments.length === 0) return input;
  const files = attachments.map(({ data, media_type: mediaType, name: filename }) => ({
    type: 'file' as const,
    data: `data:${mediaType};base64,${data}`,
    mediaType,
    filename,
  }));
  return [{ role: 'user', content: [{ type: 'text', text: input }, ...files] }];
}

function stopAfter({ finishReason, error, tripwire, steps, object }: Output, params: RunParams): Stop {
  const limit = params.limits?.max_turns;
  if (error) return { kind: 'failed', message: error.message ?? String(error) };
  if (tripwire) return { kind: 'failed', message: tripwire.reason };
  if (finishReason === 'length' || finishReason === 'content-filter')
    return { kind: 'provider-incomplete', reason: finishReason };
  if (['error', 'aborted', 'interrupted'].includes(finishReason ?? ''))
    return { kind: 'failed', message: `The finish reason is "${finishReason}".` };
  if (limit && steps.length >= limit && steps.at(-1)?.toolCalls.length) return { kind: 'max-turns', limit };
  return { kind: params.output_schema && object === undefined ? 'unstructured' : 'completed' };
}

export async function run(params: RunParams, host: Host<Conversation>): Promise<RunResult> {
  const { limits = {}, timing = {}, output_schema: schema } = params;
  const { storage, thread } = host.earlier ?? conversationOf(params);
  host.keep({ storage, thread });
  const mcp = mcpClientOf(params);
  const streams = params.model.streaming !== false;
  const options = {
    memory: { thread, resource: RESOURCE },
    abortSignal: host.signal,
    maxSteps: limits.max_turns ?? MAX_STEPS,
    // By default a conversation is stored only when the run ends.
    savePerStep: true,
    modelSettings: {
      maxOutputTokens: limits.max_output_tokens_per_turn,
      timeout: { stepMs: timing.idle_ms },
    },
    ...(schema && { structuredOutput: { schema } }),
  } as object;
  let output: Output | undefined;

  async function decided(agent: Agent, { runId = '', suspendPayload }: Output): Promise<Output> {
    // A sub-agent's call suspends the call that delegated to it, and both are named.
    const {
      toolCallId,
      toolName,
      delegatedToolCallId = toolCallId,
      delegatedToolName = toolName,
      args,
    } = suspendPayload;
    const { decision, reason } = await host.requestApproval({
      call_id: delegatedToolCallId,
      name: delegatedToolName,
      arguments: args,
    });
    const call = { ...options, runId, toolCallId };
    if (decision === 'allow')
      return streams
        ? (await agent.approveToolCall(call)).getFullOutput()
        : agent.approveToolCallGenerate(call);
    return streams
      ? (await agent.declineToolCall({ ...call, reason })).getFullOutput()
      : agent.declineToolCallGenerate({ ...call, reason });
  }

  async function converse(): Promise<RunResult> {
    const agent = agentOf(params, host, storage, await mcp?.listTools());
    const target = { threadId: thread, resourceId: RESOURCE };
    host.onSteer(async (input) => {
      const { accepted } = agent.sendMessage(input, { ...target, ifIdle: { behavior: 'discard' } });
      return (await accepted).action === 'deliver';
    });
    // The signal does not reach a run that is suspended.
    host.onCancel(async () => agent.abortThreadStream(target));
    const prompt = promptOf(params);
    output = streams
      ? await (await agent.stream(prompt, options)).getFullOutput()
      : await agent.generate(prompt, options);
    while (output.finishReason === 'suspended') {
      if (!params.approver) return { stop: { kind: 'awaiting-approval' } };
      output = await decided(agent, output);
    }
    if (host.signal.aborted) return { stop: { kind: 'cancelled' } };
    const answer = schema ? (output.object as RunResult['output']) : output.steps.at(-1)?.text;
    return { stop: stopAfter(output, params), output: answer };
  }

  const ending = await converse().catch((error) => ({ stop: thrownStop(error, host) }));
  await mcp?.disconnect().catch(console.error);
  const total = output?.totalUsage;
  const usage = usageIfKnown({
    input_tokens: total?.inputTokens,
    output_tokens: total?.outputTokens,
    cached_input_tokens: total?.cachedInputTokens,
    cache_creation_input_tokens: total?.cacheCreationInputTokens,
  });
  return { ...ending, turns: output?.steps.length, usage };
}
