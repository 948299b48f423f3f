// One run of the tool runner. The conversation is one of its message threads.
import Anthropic from '@anthropic-ai/sdk';
import { betaZodOutputFormat, betaZodTool } from '@anthropic-ai/sdk/helpers/beta/zod';
import type { BetaMessageThread } from '@anthropic-ai/sdk/lib/threads/BetaMessageThread';
import type { BetaRunnableTool } from '@anthropic-ai/sdk/lib/tools/BetaRunnableTool';
import type {
  BetaImageBlockParam,
  BetaMessage,
  BetaRequestDocumentBlock,
  BetaTextBlockParam,
} from '@anthropic-ai/sdk/resources/beta';
import type { Host, RunParams, RunResult, Stop } from 'harness-spec/adapter';
import { z } from 'zod';
import { withoutVersion } from '../../model/kit/base-url.js';
import {
  asOutput,
  contentOf,
  DEFAULT_RETRIES,
  isImage,
  type PartMaker,
  thrownStop,
  toolOutput,
} from '../library.js';

type Thread = BetaMessageThread<unknown>;

/** The API demands a number. */
const MAX_TOKENS = 4096;

const PARTS: PartMaker<BetaTextBlockParam | BetaImageBlockParam | BetaRequestDocumentBlock> = {
  text: (text) => ({ type: 'text', text }),
  attached: (file) =>
    ({
      type: isImage(file) ? 'image' : 'document',
      source: { type: 'base64', media_type: file.media_type, data: file.data },
    }) as BetaImageBlockParam | BetaRequestDocumentBlock,
};

/** The runner returns its last message however it ended, so the stop reason is all there is to go by. */
function stopAfter({ stop_reason: reason }: BetaMessage, turns: number, limit: number | undefined): Stop {
  if (reason === 'end_turn' || reason === 'stop_sequence') return { kind: 'completed' };
  if (reason !== 'tool_use' && reason !== 'pause_turn')
    return { kind: 'provider-incomplete', reason: reason ?? undefined };
  return turns === limit ? { kind: 'max-turns', limit } : { kind: 'completed' };
}

/** Its tools for files and commands, if the run needs them. */
async function ownToolsOf({ roles, workspace: workdir }: RunParams): Promise<BetaRunnableTool[]> {
  if (!roles || !workdir) return [];
  return (await import('@anthropic-ai/sdk/tools/agent-toolset/node')).betaAgentToolset20260401({ workdir });
}

function threadOf({ model, instructions, timing = {} }: RunParams): Thread {
  const client = new Anthropic({
    baseURL: withoutVersion(model.base_url),
    apiKey: model.api_key,
    maxRetries: timing.max_retries ?? DEFAULT_RETRIES,
    timeout: timing.idle_ms,
  });
  return client.beta.messages.thread({ model: model.name, system: instructions, max_tokens: MAX_TOKENS });
}

async function converse(
  params: RunParams,
  host: Host<Thread>,
  ownTools: readonly BetaRunnableTool[],
): Promise<RunResult> {
  const { tools = [], limits = {}, output_schema } = params;
  const format = output_schema && betaZodOutputFormat(z.fromJSONSchema(output_schema));
  const thread = host.earlier ?? threadOf(params);
  host.keep(thread);
  thread.update({
    max_tokens: limits.max_output_tokens_per_turn ?? MAX_TOKENS,
    ...(format && { output_config: { format } }),
    tools: [
      ...ownTools,
      ...tools.map(({ name, description, input_schema }) =>
        betaZodTool({
          name,
          description,
          inputSchema: z.fromJSONSchema(input_schema),
          run: (input, context) =>
            toolOutput(host, { call_id: context?.toolUse.id, name, arguments: input }, PARTS),
        }),
      ),
    ],
  });
  thread.append({ role: 'user', content: contentOf(params.input ?? '', params.attachments, PARTS) });
  const runner = thread.toolRunner(
    { max_iterations: limits.max_turns, stream: params.model.streaming ?? true },
    { signal: host.signal },
  );
  const replies: BetaMessage[] = [];
  for await (const reply of runner)
    replies.push('finalMessage' in reply ? await reply.finalMessage() : reply);
  const last = await runner.done();
  const stop = stopAfter(last, replies.length, limits.max_turns);
  const text = last.content.map((block) => (block.type === 'text' ? block.text : '')).join('');
  if (!format || stop.kind !== 'completed') return { stop, output: text, turns: replies.length };
  // It parses a streamed reply by itself, and leaves a whole one to the caller.
  return {
    stop,
    output: asOutput('parsed_output' in last ? last.parsed_output : format.parse(text)),
    turns: replies.length,
  };
}

export async function run(params: RunParams, host: Host<Thread>): Promise<RunResult> {
  const ownTools = await ownToolsOf(params);
  try {
    return await converse(params, host, ownTools);
  } catch (error) {
    return { stop: thrownStop(error, host) };
  } finally {
    for (const tool of ownTools) await tool.close?.();
  }
}
