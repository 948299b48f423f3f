// The client's side of ACP version 1. Only this file sends the protocol's messages, because the draft of version 2
// differs: the answer to a prompt no longer ends the turn, and `session/resume` replaces `session/load`.

import {
  type ClientContext,
  type ContentBlock,
  client,
  type InitializeRequest,
  type InitializeResponse,
  type McpServer,
  type NewSessionRequest,
  type NewSessionResponse,
  ndJsonStream,
  PROTOCOL_VERSION,
  RequestError,
  type RequestPermissionRequest,
  type RequestPermissionResponse,
  type SessionNotification,
  type StopReason,
} from '@agentclientprotocol/sdk';
import type { Attachment, McpServerAddress } from '../../../schemas/generated/index.js';
import { packageInfo } from '../../../schemas/support/package-info.js';
import { contentBlockOf } from '../../chapters/kit/content-block.js';
import { brief } from '../../chapters/kit/expectation.js';
import { within } from '../../chapters/kit/within.js';
import type { AgentProcess } from './agent-process.js';

const EXIT_MS = 1000;

export interface Listener {
  update(notification: SessionNotification): void;
  permission(request: RequestPermissionRequest): Promise<RequestPermissionResponse>;
}

export interface SessionSettings {
  readonly cwd: string;
  readonly servers: readonly McpServerAddress[];
  readonly meta?: Record<string, unknown>;
}

/** The agent answered a request with an error. It is still running. */
export class AgentError extends Error {}

function serverOf(address: McpServerAddress): McpServer {
  if ('url' in address) return { type: 'http', ...address, headers: [] };
  return { ...address, env: Object.entries(address.env ?? {}).map(([name, value]) => ({ name, value })) };
}

const paramsOf = ({ cwd, servers, meta }: SessionSettings): NewSessionRequest => ({
  cwd,
  mcpServers: servers.map(serverOf),
  _meta: meta,
});

export class AcpClient {
  readonly #agent: ClientContext;
  #initialized?: InitializeResponse;

  constructor(
    private readonly process: AgentProcess,
    listener: Listener,
  ) {
    const connection = client({ name: packageInfo.name })
      .onNotification('session/update', ({ params }) => listener.update(params))
      .onRequest('session/request_permission', ({ params }) => listener.permission(params))
      .connect(ndJsonStream(process.stdin, process.stdout));
    this.#agent = connection.agent;
    // A child of the agent may keep its stdout open.
    void process.ended.then(() => setTimeout(() => connection.close(), EXIT_MS).unref());
  }

  /** The client offers no files and no terminal, so that the agent's own tools are judged. */
  async initialize(authMethod?: string): Promise<InitializeResponse> {
    const { name, version } = packageInfo;
    const params: InitializeRequest = {
      protocolVersion: PROTOCOL_VERSION,
      clientCapabilities: {},
      clientInfo: { name, version },
    };
    const initialized = await this.#answer('initialize', this.#agent.request('initialize', params));
    if (initialized.protocolVersion !== PROTOCOL_VERSION)
      throw new Error(
        `the agent speaks ACP version ${initialized.protocolVersion}, and the runner speaks ${PROTOCOL_VERSION}`,
      );
    if (authMethod)
      await this.#answer('authenticate', this.#agent.request('authenticate', { methodId: authMethod }));
    this.#initialized = initialized;
    return initialized;
  }

  newSession(settings: SessionSettings): Promise<NewSessionResponse> {
    return this.#answer('session/new', this.#agent.request('session/new', paramsOf(settings)));
  }

  async loadSession(sessionId: string, settings: SessionSettings): Promise<void> {
    const { loadSession, sessionCapabilities } = this.#initialized?.agentCapabilities ?? {};
    const method = !loadSession && sessionCapabilities?.resume ? 'session/resume' : 'session/load';
    await this.#answer(method, this.#agent.request(method, { ...paramsOf(settings), sessionId }));
  }

  async setMode(sessionId: string, modeId: string): Promise<void> {
    await this.#answer('session/set_mode', this.#agent.request('session/set_mode', { sessionId, modeId }));
  }

  /** Settles when the turn has ended. */
  async prompt(
    sessionId: string,
    text: string,
    attachments: readonly Attachment[] = [],
  ): Promise<StopReason> {
    const blocks: ContentBlock[] = attachments.map(contentBlockOf);
    const { image, embeddedContext } = this.#initialized?.agentCapabilities?.promptCapabilities ?? {};
    // ACP forbids a client to send a kind of block that the agent has not declared.
    const unsupported = blocks.find(({ type }) => !(type === 'image' ? image : embeddedContext));
    if (unsupported)
      throw new AgentError(
        `the agent does not say that its prompts take a block of the type "${unsupported.type}"`,
      );
    const turn = this.#agent.request('session/prompt', {
      sessionId,
      prompt: [{ type: 'text', text }, ...blocks],
    });
    return (await this.#answer('session/prompt', turn)).stopReason;
  }

  cancel(sessionId: string): void {
    // It fails only if the agent has gone, which ends the prompt anyway.
    this.#agent.notify('session/cancel', { sessionId }).catch(() => {});
  }

  async #answer<Result>(method: string, request: Promise<Result>): Promise<Result> {
    try {
      return await request;
    } catch (error) {
      if (error instanceof RequestError) {
        const data = error.data === undefined ? '' : ` ${brief(error.data)}`;
        throw new AgentError(
          `the agent answered ${method} with error ${error.code}: ${error.message}${data}`,
        );
      }
      const how = (await within(EXIT_MS, this.process.ended)) ?? 'closed its stdout';
      const { stderr } = this.process;
      throw new Error(`the agent ${how} before it answered ${method}${stderr && `. It printed: ${stderr}`}`);
    }
  }
}
