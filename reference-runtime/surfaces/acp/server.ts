// `harness acp`: the Agent Client Protocol on stdio.

import { isAbsolute } from 'node:path';
import { Readable, Writable } from 'node:stream';
import { isDeepStrictEqual } from 'node:util';
import {
  type AgentContext,
  agent,
  type ClientCapabilities,
  type ContentBlock,
  type LoadSessionRequest,
  MessageTooLargeError,
  type NewSessionRequest,
  ndJsonStream,
  PROTOCOL_VERSION,
  RequestError,
} from '@agentclientprotocol/sdk';
import { JSONRPCErrorCode } from 'json-rpc-2.0';
import { InputError, messageOf } from '../../../schemas/load/diagnostic.js';
import { asInputError } from '../../../schemas/load/system-error.js';
import { MAX_FRAME_LENGTH } from '../../../schemas/protocol/peer.js';
import { packageInfo } from '../../../schemas/support/package-info.js';
import type { AgentSettings } from '../../agent/settings.js';
import { attachmentIn } from '../../support/content-block.js';
import { type Conversation, promptText } from '../bridge/conversation.js';
import { Conversations } from '../bridge/conversations.js';
import { clientBuffers } from './client-buffers.js';
import { clientServers } from './client-servers.js';
import { Session } from './session.js';

export interface AcpFlags extends AgentSettings {
  readonly clientMcp?: boolean;
}

const { InvalidParams, InternalError } = JSONRPCErrorCode;
const NOT_FOUND = -32002;

function codeOf(error: unknown): number {
  if (!(error instanceof InputError)) return InternalError;
  return error.diagnostics.some(({ code }) => code === 'no-session') ? NOT_FOUND : InvalidParams;
}

/** The SDK would answer "Internal error", and editors show only the message. */
async function withErrorMessage<Result>(work: () => Promise<Result>): Promise<Result> {
  try {
    return await work();
  } catch (error) {
    if (error instanceof RequestError) throw error;
    throw new RequestError(codeOf(error), messageOf(asInputError(error) ?? error));
  }
}

function textOf(block: ContentBlock): string {
  if (block.type === 'text') return block.text;
  if (block.type === 'resource_link') return `[${block.name}](${block.uri})`;
  if (block.type === 'resource' && 'text' in block.resource)
    return `# Context: ${block.resource.uri}\n\n${block.resource.text}`;
  throw new RequestError(
    InvalidParams,
    `A prompt holds text, images and PDFs, and this ${block.type} is none of them.`,
  );
}

export async function serveAcp(flags: AcpFlags): Promise<void> {
  const conversations = new Conversations(flags);

  const sessions = new WeakMap<Conversation, Session>();
  let clientCapabilities: ClientCapabilities = {};

  function sessionNamed(id: string): Session | undefined {
    const conversation = conversations.find(id);
    return conversation && sessions.get(conversation);
  }

  async function open(
    { cwd, mcpServers }: NewSessionRequest,
    client: AgentContext,
    resume?: string,
  ): Promise<Session> {
    if (!isAbsolute(cwd)) throw new RequestError(InvalidParams, `cwd must be an absolute path, not "${cwd}"`);
    const conversation: Conversation = await conversations.open(
      { workspace: cwd, resume },
      {
        extension: clientServers(mcpServers, flags.clientMcp !== false),
        buffers: clientBuffers(client, clientCapabilities.fs, () => conversation.id),
      },
    );
    const session = new Session(conversation, mcpServers, Boolean(clientCapabilities.session?.notices));
    sessions.set(conversation, session);
    return session;
  }

  /** An open session is reused. It is reopened from its file only if the client now names other MCP servers. */
  async function load(asked: LoadSessionRequest, client: AgentContext): Promise<Session> {
    const session = sessionNamed(asked.sessionId);
    if (session) {
      const { agent, isBusy } = session.conversation;
      const mayReopen = !isBusy && agent.sessionId !== undefined && agent.conversation.length > 0;
      if (!mayReopen || isDeepStrictEqual(session.servers, asked.mcpServers)) return session;
      await conversations.close(asked.sessionId);
    }
    return open(asked, client, asked.sessionId);
  }

  const app = agent({ name: packageInfo.name })
    .onRequest('initialize', ({ params }) => {
      clientCapabilities = params.clientCapabilities ?? {};
      return {
        protocolVersion: PROTOCOL_VERSION,
        agentInfo: { name: packageInfo.name, version: packageInfo.version },
        agentCapabilities: {
          loadSession: flags.session !== false,
          mcpCapabilities: { http: true },
          promptCapabilities: { image: true, embeddedContext: true },
          sessionCapabilities: { close: {} },
        },
        authMethods: [],
      };
    })
    .onRequest('session/new', ({ params, client }) =>
      withErrorMessage(async () => ({ sessionId: (await open(params, client)).conversation.id })),
    )
    .onRequest('session/load', ({ params, client }) =>
      withErrorMessage(async () => {
        (await load(params, client)).replayTo(client);
        return {};
      }),
    )
    .onRequest('session/prompt', ({ params: { sessionId, prompt }, client, signal }) =>
      withErrorMessage(async () => {
        const session = sessionNamed(sessionId);
        if (!session) throw new RequestError(NOT_FOUND, `No session "${sessionId}" is open. Load it first.`);
        const attachments = prompt.flatMap((block) => attachmentIn(block) ?? []);
        const text = promptText(prompt.filter((block) => !attachmentIn(block)).map(textOf), attachments);
        return { stopReason: await session.prompt(text, attachments, client, signal) };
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
