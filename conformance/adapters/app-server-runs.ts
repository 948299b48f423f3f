// Serves runs with any command that speaks the app-server protocol: a process and a thread for each conversation.
import type { Adapter, RunParams, Stop, Usage } from '../../schemas/protocol/adapter.js';
import { AppServer, type ServerCommand, type TokenCounts, type TurnEnding } from './app-server.js';
import { thrownStop } from './library.js';

interface Conversation {
  readonly server: AppServer;
  total?: TokenCounts;
  /** An interrupted turn may end before its tokens are announced. The next total then holds them too. */
  wasInterrupted?: boolean;
}

function stopOf({ status, error }: TurnEnding): Stop {
  if (status === 'completed') return { kind: 'completed' };
  return status === 'interrupted' ? { kind: 'cancelled' } : { kind: 'failed', message: error?.message };
}

/** The server counts by thread, and the protocol by run. */
function usageBetween(before: TokenCounts | undefined, after: TokenCounts): Usage {
  const added = (count: keyof TokenCounts): number => (after[count] ?? 0) - (before?.[count] ?? 0);
  return {
    input_tokens: added('inputTokens'),
    output_tokens: added('outputTokens'),
    cached_input_tokens: after.cachedInputTokens === undefined ? undefined : added('cachedInputTokens'),
  };
}

/** Spread it into `serve`. One run at a time, so a new conversation ends the process of the one before. */
export function appServerRuns(
  commandFor: (params: RunParams) => ServerCommand,
): Pick<Adapter<Conversation>, 'run' | 'close' | 'concurrency'> {
  let latest: AppServer | undefined;

  async function begin(params: RunParams): Promise<Conversation> {
    await latest?.close();
    const server = new AppServer(commandFor(params));
    latest = server;
    await server.startThread({
      developerInstructions: params.instructions,
      dynamicTools: (params.tools ?? []).map(({ name, description, input_schema }) => ({
        type: 'function',
        name,
        description,
        inputSchema: input_schema,
      })),
    });
    return { server };
  }

  return {
    concurrency: 1,
    close: async () => latest?.close(),
    async run(params, host) {
      const conversation = host.earlier ?? (await begin(params));
      const { server, total: before, wasInterrupted } = conversation;
      host.keep(conversation);
      host.onCancel(() => server.interrupt());
      try {
        host.signal.throwIfAborted();
        const ending = await server.turn(params.input ?? '', async ({ callId, tool, arguments: given }) => {
          const { output, failed } = await host.callTool({ call_id: callId, name: tool, arguments: given });
          return { success: !failed, text: typeof output === 'string' ? output : JSON.stringify(output) };
        });
        conversation.total = ending.total ?? before;
        conversation.wasInterrupted = ending.status === 'interrupted' || (wasInterrupted && !ending.total);
        const usage = ending.total && !wasInterrupted ? usageBetween(before, ending.total) : undefined;
        return { stop: stopOf(ending), output: ending.text, usage };
      } catch (error) {
        return { stop: thrownStop(error, host) };
      }
    },
  };
}
