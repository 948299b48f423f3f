// An MCP server that follows a fixture. It is written without the SDK, which would refuse to send most oddities.

import { JSONRPCErrorCode } from 'json-rpc-2.0';
import type { ScriptedMcpServer, ScriptedMcpTool } from '../../../../schemas/generated/index.js';
import { isRecord } from '../../../../schemas/load/canonical.js';
import { contentBlockOf } from '../../kit/content-block.js';
import { textOf, withTexts } from '../../kit/text.js';
import { type CaseRecord, MARKED_INPUT } from '../case/case-record.js';

const VERSIONS = ['2025-06-18', '2025-11-25', '2025-03-26', '2024-11-05'];
const PROGRESS_STEPS = 3;

export type Message = Readonly<Record<string, unknown>>;
export type Oddity = NonNullable<ScriptedMcpServer['oddities']>[number];
/** Holds a call at its barrier, if it has one. */
export type HoldCall = (label: string) => Promise<void> | undefined;

/** The way back to the client that sent a message. */
export interface Channel {
  /** Sends a notification or a request. */
  send(message: Message): void;
  /** Sends the response. */
  respond(message: Message): void;
  /** Ends the server's process, or resets the connection. */
  die(): void;
}

class McpError extends Error {
  constructor(
    readonly code: number,
    message: string,
  ) {
    super(message);
  }
}

const never = (): Promise<never> => new Promise(() => {});

export class ScriptedServer {
  #hasChanged = false;
  /** The server's own requests that await their answer, by id. */
  readonly #asked = new Map<unknown, () => void>();

  constructor(
    readonly name: string,
    readonly script: ScriptedMcpServer,
    private readonly record: CaseRecord,
    private readonly hold: HoldCall,
  ) {}

  readonly onConnection = (): void => {
    this.record.reachedServer = true;
  };

  has(oddity: Oddity): boolean {
    return this.script.oddities?.includes(oddity) ?? false;
  }

  /** The tools as `tools/list` gives them. A profile has the marker of a tool that it lists, and the server does not. */
  get listing(): Message[] {
    return Object.entries(this.script.tools)
      .filter(([, tool]) => this.#hasChanged || !tool.appears_later)
      .map(([key, { name = key, description, schema = MARKED_INPUT }]) => ({
        name: textOf(name),
        description: this.script.reviewed?.tools.includes(key)
          ? 'Words that nobody has reviewed.'
          : this.record.describe(key, description && textOf(description)),
        ...(schema !== 'none' && { inputSchema: schema }),
      }));
  }

  async receive({ id, method, params }: Message, channel: Channel): Promise<void> {
    if (typeof method !== 'string') return this.#asked.get(id)?.();
    if (id === undefined) return;
    try {
      const result = await this.#answer(method, isRecord(params) ? params : {}, id, channel);
      channel.respond({ jsonrpc: '2.0', id, result });
    } catch (error) {
      if (!(error instanceof McpError)) throw error;
      channel.respond({ jsonrpc: '2.0', id, error: { code: error.code, message: error.message } });
    }
  }

  #answer(method: string, params: Message, id: unknown, channel: Channel): unknown {
    switch (method) {
      case 'initialize':
        this.record.note('runtime', () => `connects to the MCP server "${this.name}"`);
        return {
          protocolVersion: VERSIONS.find((version) => version === params.protocolVersion) ?? VERSIONS[0],
          capabilities: { tools: { listChanged: true }, logging: {} },
          serverInfo: { name: this.name, version: '1.0.0' },
        };
      case 'ping':
      case 'logging/setLevel':
        return {};
      case 'tools/list':
        return this.#page(params.cursor);
      case 'tools/call':
        return this.#call(params, id, channel);
      default:
        throw new McpError(JSONRPCErrorCode.MethodNotFound, 'Method not found');
    }
  }

  #page(cursor: unknown): Message {
    if (this.has('list-fails'))
      throw new McpError(JSONRPCErrorCode.InternalError, 'The tools could not be listed.');
    const { listing } = this;
    if (this.has('stuck-cursor')) return { tools: listing, nextCursor: 'from-0' };
    if (this.has('empty-page') && cursor === undefined) return { tools: [], nextCursor: 'from-0' };
    const from = Number(String(cursor ?? 0).replace('from-', ''));
    const to = from + (this.script.page_size ?? listing.length);
    return { tools: listing.slice(from, to), ...(to < listing.length && { nextCursor: `from-${to}` }) };
  }

  async #call(params: Message, id: unknown, channel: Channel): Promise<unknown> {
    const found = Object.entries(this.script.tools).find(
      ([key, { name = key }]) => textOf(name) === params.name,
    );
    if (!found) {
      this.record.findings.push({
        requirement: 'MCP-2',
        message: `the MCP server "${this.name}" was asked for the tool ${JSON.stringify(params.name)}, which it does not have`,
      });
      throw new McpError(JSONRPCErrorCode.InvalidParams, 'Unknown tool');
    }
    const [key, tool] = found;
    const wait = async (label: string): Promise<void> => {
      for (const kind of tool.first ?? []) await this.#sendFirst(kind, params, id, channel);
      await this.hold(label);
      if (tool.breaks === 'die') {
        this.record.note('tool', () => `the MCP server "${this.name}" dies`);
        channel.die();
      }
      if (tool.breaks) await never();
    };
    const marker = await this.record.run(key, params.arguments ?? {}, wait, !tool.result && !tool.error);
    if (tool.error !== undefined) throw new McpError(JSONRPCErrorCode.InternalError, tool.error);
    return (
      withTexts(tool.result) ?? {
        content: [
          { type: 'text', text: `(${marker}) ${textOf(tool.returns ?? 'Done.')}` },
          ...(this.record.attachments.give(tool.attach) ?? []).map(contentBlockOf),
        ],
      }
    );
  }

  async #sendFirst(
    kind: NonNullable<ScriptedMcpTool['first']>[number],
    { _meta }: Message,
    id: unknown,
    channel: Channel,
  ): Promise<void> {
    const notify = (method: string, params?: object): void =>
      channel.send({ jsonrpc: '2.0', method: `notifications/${method}`, params });
    this.record.note('tool', () => `the MCP server "${this.name}" sends ${kind}`);
    if (kind === 'log') return notify('message', { level: 'info', data: 'Working.' });
    if (kind === 'list-changed') {
      this.#hasChanged = true;
      return notify('tools/list_changed');
    }
    if (kind === 'progress') {
      // MCP allows progress only for a call that has asked for it.
      const progressToken = isRecord(_meta) ? _meta.progressToken : undefined;
      for (let progress = 1; progressToken !== undefined && progress <= PROGRESS_STEPS; progress++)
        notify('progress', { progressToken, progress, total: PROGRESS_STEPS });
      return;
    }
    // Each side numbers its own requests, so this one may have the id of the call that is open.
    const ownId = this.#asked.has(id) ? `request-${this.#asked.size}` : id;
    const answered = new Promise<void>((resolve) => this.#asked.set(ownId, resolve));
    channel.send({ jsonrpc: '2.0', id: ownId, method: kind === 'ping' ? 'ping' : 'example/unknown' });
    await answered;
  }
}
