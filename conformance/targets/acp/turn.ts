// One run as a prompt turn: its prompts, the text that comes back, its permission requests and its cancellation.
import { setImmediate as nextTurn } from 'node:timers/promises';
import type {
  RequestPermissionRequest,
  RequestPermissionResponse,
  SessionNotification,
  StopReason,
  ToolCallUpdate,
} from '@agentclientprotocol/sdk';
import type { Host, RunParams, RunResult, Stop } from '../../../schemas/protocol/adapter.js';
import { within } from '../../chapters/kit/within.js';
import { type AcpClient, AgentError, type Listener } from './client.js';
import { CANCELLED, choose, isAllowed } from './permissions.js';

/**
 * Only the prompt's answer acknowledges a cancel. An agent may first wait for the reply that the runner is holding,
 * so after this long the cancel counts as received.
 */
const CANCEL_MS = 8000;
/** Nothing acknowledges a second prompt either. It counts as accepted unless an error comes back within this time. */
const STEER_MS = 1500;

const STOPS: Readonly<Record<StopReason, Stop>> = {
  end_turn: { kind: 'completed' },
  cancelled: { kind: 'cancelled' },
  max_tokens: { kind: 'provider-incomplete', reason: 'max_tokens' },
  refusal: { kind: 'provider-incomplete', reason: 'refusal' },
  max_turn_requests: { kind: 'max-turns' },
};

async function stopOf(prompt: Promise<StopReason>): Promise<Stop> {
  try {
    const reason = await prompt;
    return STOPS[reason] ?? { kind: 'failed', message: `the agent gave the unknown stop reason "${reason}"` };
  } catch (error) {
    if (error instanceof AgentError) return { kind: 'failed', message: error.message };
    throw error;
  }
}

export class Turn implements Listener {
  readonly #calls = new Map<string, ToolCallUpdate>();
  #sessionId?: string;
  #text = '';

  constructor(
    private readonly params: RunParams,
    readonly host: Host,
  ) {}

  async play(client: AcpClient, session: Promise<string>): Promise<RunResult> {
    const { host } = this;
    const prompts = new Set<Promise<Stop>>();
    let isOver = false;
    const prompted = session.then((id) => {
      this.#sessionId = id;
      prompts.add(stopOf(client.prompt(id, this.params.input ?? '', this.params.attachments)));
      return id;
    });
    // A cancel that comes while the agent starts is sent straight after the prompt.
    host.onCancel(async () => {
      client.cancel(await prompted);
      await within(CANCEL_MS, Promise.allSettled(prompts));
    });
    const sessionId = await prompted;
    host.onSteer(async (input) => {
      if (isOver) return false;
      const prompt = stopOf(client.prompt(sessionId, input));
      prompts.add(prompt);
      const isRefused = (await within(STEER_MS, prompt))?.kind === 'failed';
      if (isRefused) prompts.delete(prompt);
      return !isRefused;
    });

    let stop: Stop = { kind: 'failed' };
    // Iterating over a Set also visits the prompts that are added meanwhile.
    for (const prompt of prompts) stop = await prompt;
    isOver = true;
    // The SDK delivers an answer before the updates that preceded it, so wait for those.
    await nextTurn();
    return { stop, output: this.#text };
  }

  update({ sessionId, update }: SessionNotification): void {
    if (update.sessionUpdate === 'tool_call' || update.sessionUpdate === 'tool_call_update')
      this.#merge(update);
    // Until the session is open, updates are the replay of a loaded one.
    else if (update.sessionUpdate === 'agent_message_chunk' && sessionId === this.#sessionId)
      this.#text += update.content.type === 'text' ? update.content.text : '';
  }

  /** ACP has the client answer `cancelled` to every request that is open when it cancels. */
  async permission({ toolCall, options }: RequestPermissionRequest): Promise<RequestPermissionResponse> {
    const { signal } = this.host;
    await nextTurn();
    if (signal.aborted) return CANCELLED;
    // Deferred, so that `session/cancel` is sent before this answer.
    const cancelled = new Promise((resolve) => signal.addEventListener('abort', () => setImmediate(resolve)));
    const allowed = await Promise.race([isAllowed(this.#merge(toolCall), this.params, this.host), cancelled]);
    return signal.aborted ? CANCELLED : choose(options, allowed === true);
  }

  /** An update holds only the fields that changed. */
  #merge(update: ToolCallUpdate): ToolCallUpdate {
    const { toolCallId } = update;
    const given = Object.entries(update).filter(([, value]) => value !== null && value !== undefined);
    const merged = { ...this.#calls.get(toolCallId), ...Object.fromEntries(given), toolCallId };
    this.#calls.set(toolCallId, merged);
    return merged;
  }
}
