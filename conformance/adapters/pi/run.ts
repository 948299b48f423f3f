// One prompt to a session.
import type { AgentSession } from '@mariozechner/pi-coding-agent';
import type { Host, RunParams, RunResult, Stop, Usage } from 'harness-spec/adapter';
import { isImage, thrownStop } from '../library.js';
import { type Conversation, imageOf, sessionOf, storeOf, type Version } from './session.js';

type Reply = Extract<AgentSession['messages'][number], { role: 'assistant' }>;
type Tokens = ReturnType<AgentSession['getSessionStats']>['tokens'];

function stopAfter(last: Reply | undefined, host: Host): Stop {
  if (last?.stopReason === 'aborted') return { kind: 'cancelled' };
  // An abort in a back-off leaves the error that was about to be retried.
  if (!last || last.stopReason === 'error')
    return thrownStop(last?.errorMessage ?? 'There was no reply.', host);
  return last.stopReason === 'length'
    ? { kind: 'provider-incomplete', reason: 'length' }
    : { kind: 'completed' };
}

function resultOf(replies: readonly Reply[], host: Host): RunResult {
  const last = replies.at(-1);
  const whole = replies.filter(({ stopReason }) => stopReason !== 'error' && stopReason !== 'aborted');
  return {
    stop: stopAfter(last, host),
    output: last?.content.map((block) => (block.type === 'text' ? block.text : '')).join(''),
    turns: whole.length,
  };
}

/** The library counts by session, and the protocol by run. */
function usageBetween(before: Tokens, after: Tokens): Usage {
  const added = (count: keyof Tokens): number => after[count] - before[count];
  return {
    input_tokens: added('input') + added('cacheRead') + added('cacheWrite'),
    output_tokens: added('output'),
    cached_input_tokens: added('cacheRead'),
    cache_creation_input_tokens: added('cacheWrite'),
  };
}

async function prompt(
  session: AgentSession,
  params: RunParams,
  host: Host,
  version: Version,
): Promise<RunResult> {
  const replies: Reply[] = [];
  const unsubscribe = session.subscribe((event) => {
    if (event.type === 'message_end' && event.message.role === 'assistant') replies.push(event.message);
  });
  // `abort` fires at once, but settles only when the session is idle.
  host.signal.addEventListener('abort', () => {
    session.abortCompaction();
    void session.abort();
  });
  host.onSteer((input) => session.steer(input).then(() => true));
  const before = session.getSessionStats().tokens;
  try {
    await session.prompt(params.input ?? '', {
      expandPromptTemplates: false,
      images: params.attachments?.map(imageOf),
    });
    await version.settled?.(session);
  } finally {
    unsubscribe();
  }
  // After a compaction, the first package counts only the messages that are left.
  const usage = usageBetween(before, session.getSessionStats().tokens);
  return { ...resultOf(replies, host), usage: params.context_window === undefined ? usage : undefined };
}

export async function run(params: RunParams, host: Host<Conversation>, version: Version): Promise<RunResult> {
  if (params.attachments?.every(isImage) === false)
    return { stop: { kind: 'failed', message: 'The library takes images, and no documents.' } };
  const conversation = host.earlier ?? { sessionManager: storeOf(params, version), host };
  conversation.host = host;
  host.keep(conversation);
  let session = conversation.open;
  try {
    session ??= await sessionOf(params, conversation, version);
    return await prompt(session, params, host, version);
  } catch (error) {
    return { stop: thrownStop(error, host) };
  } finally {
    if (!conversation.open) session?.dispose();
  }
}
