// `harness acp`: the Agent Client Protocol on stdio.
import { isAbsolute } from 'node:path';
import { Readable, Writable } from 'node:stream';
import {
  agent,
  type ContentBlock,
  MessageTooLargeError,
  type NewSessionRequest,
  ndJsonStream,
  PROTOCOL_VERSION,
  RequestError,
  type StopReason,
} from '@agentclientprotocol/sdk';
import { InputError } from '../../../schemas/diagnostic.js';
import type { Stop } from '../../../schemas/generated/index.js';
import { packageInfo } from '../../../schemas/package-info.js';
import { MAX_FRAME_LENGTH } from '../../../schemas/protocol/peer.js';
import type { AgentSettings } from '../../agent/settings.js';
import { type Conversation, describeStop, promptText, warn } from '../conversation.js';
import { Conversations } from '../conversations.js';
import { replayTo, watcherFor } from './updates.js';

const INVALID_PARAMS = -32602;
const INTERNAL_ERROR = -32603;
const NOT_FOUND = -32002;

/** Each wire's word for it. */
const CUT_AT_TOKEN_LIMIT = ['max_output_tokens', 'max_tokens', 'length'];

/** The SDK would answer "Internal error", and editors show only the message. */
async function explained<Result>(work: () => Promise<Result>): Promise<Result> {
  try {
    return await work();
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    const isMissing = error.diagnostics.some(({ code }) => code === 'no-session');
    throw new RequestError(isMissing ? NOT_FOUND : INVALID_PARAMS, error.message);
  }
}

function textOf(block: ContentBlock): string {
  if (block.type === 'text') return block.text;
  if (block.type === 'resource_link') return `[${block.name}](${block.uri})`;
  if (block.type === 'resource' && 'text' in block.resource)
    return `# Context: ${block.resource.uri}\n\n${block.resource.text}`;
  throw new RequestError(INVALID_PARAMS, `A prompt holds only text, and this ${block.type} is not text.`);
}

/** An ending that the protocol has no reason for is an error, so that it never passes for an answer. */
function stopReasonOf(stop: Stop): StopReason {
  const { kind, reason = '' } = stop;
  if (kind === 'completed') return 'end_turn';
  if (kind === 'cancelled') return kind;
  if (kind === 'max-turns') return 'max_turn_requests';
  if (kind === 'max-input-tokens' || kind === 'max-output-tokens') return 'max_tokens';
  if (kind === 'provider-incomplete' && reason === 'refusal') return reason;
  if (kind === 'provider-incomplete' && CUT_AT_TOKEN_LIMIT.includes(reason)) return 'max_tokens';
  throw new RequestError(INTERNAL_ERROR, describeStop(stop), { stop });
}

export async function serveAcp(flags: AgentSettings): Promise<void> {
  const conversations = new Conversations(flags);

  async function open({ cwd, mcpServers }: NewSessionRequest, resume?: string): Promise<Conversation> {
    if (!isAbsolute(cwd))
      throw new RequestError(INVALID_PARAMS, `cwd must be an absolute path, not "${cwd}"`);
    for (const { name } of mcpServers)
      warn(`the MCP server "${name}" is not started. Only reviewed tools are offered: use --mcp-profile`);
    return conversations.open({ workspace: cwd, resume });
  }

  const app = agent({ name: packageInfo.name })
    .onRequest('initialize', () => ({
      protocolVersion: PROTOCOL_VERSION,
      agentInfo: { name: packageInfo.name, version: packageInfo.version },
      agentCapabilities: {
        loadSession: flags.session !== false,
        promptCapabilities: { embeddedContext: true },
        sessionCapabilities: { close: {} },
      },
      authMethods: [],
    }))
    .onRequest('session/new', ({ params }) => explained(async () => ({ sessionId: (await open(params)).id })))
    .onRequest('session/load', ({ params, client }) =>
      explained(async () => {
        replayTo(client, conversations.find(params.sessionId) ?? (await open(params, params.sessionId)));
        return {};
      }),
    )
    .onRequest('session/prompt', ({ params: { sessionId, prompt }, client, signal }) =>
      explained(async () => {
        const conversation = conversations.find(sessionId);
        if (!conversation) throw new RequestError(NOT_FOUND, `No session "${sessionId}" is open.`);
        const running = conversation.prompt(promptText(prompt.map(textOf)), watcherFor(conversation, client));
        const cancel = (): void => conversation.cancel();
        signal.addEventListener('abort', cancel);
        const { stop } = await running.finally(() => signal.removeEventListener('abort', cancel));
        return { stopReason: stopReasonOf(stop) };
      }),
    )
    .onRequest('session/close', ({ params }) => conversations.close(params.sessionId).then(() => ({})))
    .onNotification('session/cancel', ({ params }) => conversations.find(params.sessionId)?.cancel());

  const input = Readable.toWeb(process.stdin) as ReadableStream<Uint8Array>;
  const connection = app.connect(
    ndJsonStream(Writable.toWeb(process.stdout), input, { maxMessageBytes: MAX_FRAME_LENGTH }),
  );
  await conversations.closeAfter(connection.closed);
  if (connection.signal.reason instanceof MessageTooLargeError)
    throw new InputError({ code: 'too-large', cause: `a message is over ${MAX_FRAME_LENGTH} bytes` });
}
