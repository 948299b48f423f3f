import {
  type Client,
  type Tool as RemoteTool,
  SdkHttpError,
  type VersionNegotiationMode,
} from '@modelcontextprotocol/client';
import { getDefaultEnvironment } from '@modelcontextprotocol/client/stdio';
import type { ToolResult } from '../../../schemas/generated/index.js';
import { digestOf } from '../../../schemas/load/canonical.js';
import { InputError, messageOf } from '../../../schemas/load/diagnostic.js';
import { cutText } from '../../../spec/history/text.js';
import { handshake, NO_TIMEOUT, type ServerTransport } from './handshake.js';
import { ResultSchema, resultOf } from './result.js';
import { ServerEndpoint } from './server-endpoint.js';
import { ServerProcess } from './server-process.js';
import { listTools, type ToolList } from './tool-list.js';

/** However much progress a call reports. */
const LONGEST_CALL_MS = 3_600_000;

/** It has either a `command` or a `url`. */
export interface NamedServer {
  readonly name: string;
  readonly command?: readonly string[];
  readonly env?: Readonly<Record<string, string>>;
  readonly url?: string;
  readonly headers?: Readonly<Record<string, string>>;
}

interface ConnectOptions {
  readonly cwd: string;
  /** The profile, for a refusal to name. */
  readonly file?: string;
  /** By default, the newest revision that the server has. */
  readonly mode?: VersionNegotiationMode;
  readonly startup_ms?: number;
  readonly call_ms?: number;
}

/** Its list is the one that the server gave when it started. */
export interface Connection extends ToolList {
  readonly snapshot: string;
  readonly protocolVersion: string;
  /** Asks the server again if it has said that its list changed. */
  currentList(): Promise<ToolList>;
  /** `isAsReviewed` is asked about the tool as it is now. */
  call(
    name: string,
    input: Record<string, unknown>,
    signal: AbortSignal,
    isAsReviewed?: (now: RemoteTool | undefined) => boolean,
  ): Promise<ToolResult>;
  close(): Promise<void>;
}

function transportTo({ command, env, url, headers = {} }: NamedServer, cwd: string): ServerTransport {
  if (command && url === undefined)
    return new ServerProcess(command, cwd, { ...getDefaultEnvironment(), ...env });
  if (command || url === undefined) throw new Error('it needs either a `command` or a `url`');
  if (!/^https?:\/\//i.test(url) || !URL.canParse(url)) throw new Error('its `url` is not an HTTP URL');
  const parsed = new URL(url);
  if (parsed.username || parsed.password)
    throw new Error('its `url` has a user or password, which belong in a header');
  return new ServerEndpoint(parsed, headers);
}

/** `fetch` says only that it failed, and keeps the reason as the cause. */
function reasonOf(error: unknown): string {
  if (error instanceof SdkHttpError) return `HTTP ${error.status} ${error.data.text ?? ''}`.trim();
  return error instanceof Error && error.cause instanceof Error ? reasonOf(error.cause) : messageOf(error);
}

/** Each report of progress starts `ms` again. */
async function withIdleTimeout<Result>(
  ms: number,
  outer: AbortSignal,
  work: (options: { signal: AbortSignal; onprogress(): void }) => Promise<Result>,
): Promise<Result> {
  outer.throwIfAborted();
  const inner = new AbortController();
  const cancel = (): void => inner.abort('the call was cancelled');
  const abortAfter = (limit: number) =>
    setTimeout(() => inner.abort(`the call timed out after ${limit} ms`), limit);
  const [silence, total] = [abortAfter(ms), abortAfter(Math.max(ms, LONGEST_CALL_MS))];
  outer.addEventListener('abort', cancel);
  try {
    return await work({ signal: inner.signal, onprogress: () => void silence.refresh() });
  } catch (error) {
    throw inner.signal.aborted ? new Error(inner.signal.reason) : error;
  } finally {
    clearTimeout(silence);
    clearTimeout(total);
    outer.removeEventListener('abort', cancel);
  }
}

export async function connect(address: NamedServer, options: ConnectOptions): Promise<Connection> {
  const { cwd, file, mode = 'auto', startup_ms = 30_000, call_ms = 120_000 } = options;
  let transport: ServerTransport | undefined;
  let session: Promise<Client> | undefined;
  let list: Promise<ToolList> | undefined;
  // These are closed last, as other calls may still be waiting for their own 404.
  const expired: Client[] = [];
  const explain = (error: unknown): string =>
    `the MCP server "${address.name}" ${transport?.fault ?? `failed: ${cutText(reasonOf(error), 4096)}`}`;

  async function start(): Promise<Client> {
    let isLate = false;
    const timer = setTimeout(() => {
      isLate = true;
      transport?.kill('timed out while it started');
    }, startup_ms);
    function open(): ServerTransport {
      if (isLate) throw new Error('the time is up');
      transport = transportTo(address, cwd);
      return transport;
    }
    try {
      const client = await handshake(open, mode, () => {
        list = undefined;
      });
      const listing = listTools(client, NO_TIMEOUT);
      list = listing;
      await listing;
      return client;
    } catch (error) {
      session = undefined;
      const failure = new Error(explain(error));
      await transport?.close();
      transport = undefined;
      throw failure;
    } finally {
      clearTimeout(timer);
    }
  }

  /** An HTTP server answers 404 once it has forgotten a session, and has then done nothing with the request. */
  async function inSession<Result>(work: (client: Client) => Promise<Result>): Promise<Result> {
    session ??= start();
    const used = session;
    const client = await used;
    try {
      return await work(client);
    } catch (error) {
      if (!(error instanceof SdkHttpError && error.status === 404 && client.transport?.sessionId))
        throw error;
      if (session === used) {
        expired.push(client);
        session = undefined;
      }
      session ??= start();
      return work(await session);
    }
  }

  function listOf(client: Client): Promise<ToolList> {
    list ??= listTools(client, { timeout: call_ms }).catch((error) => {
      list = undefined;
      throw error;
    });
    return list;
  }

  const call: Connection['call'] = async (name, input, signal, isAsReviewed) => {
    if (transport?.fault) return { output: `the call was not sent: ${explain(undefined)}`, failed: true };
    const params = { name, arguments: input };
    async function send(client: Client): Promise<ToolResult> {
      const tool = (await listOf(client)).tools.find((listed) => listed.name === name);
      if (isAsReviewed?.(tool) === false)
        throw new Error(`it has changed or removed "${name}" since that was reviewed`);
      const result = await withIdleTimeout(call_ms, signal, (limits) => {
        const sending = { ...NO_TIMEOUT, ...limits };
        // Only `callTool` copies arguments into the headers that the newest revision asks for.
        return client.getProtocolEra() === 'modern'
          ? client.callTool(params, {
              ...sending,
              toolDefinition: tool && { ...tool, outputSchema: undefined },
            })
          : client.request({ method: 'tools/call', params }, ResultSchema, sending);
      });
      return resultOf(result);
    }
    return inSession(send).catch((error) => ({ output: explain(error), failed: true }));
  };

  const close = async (): Promise<void> =>
    void (await Promise.all([transport?.close(), ...expired.map((client) => client.close())]));

  try {
    return await inSession(async (client) => {
      const first = await listOf(client);
      const protocolVersion = client.getNegotiatedProtocolVersion() ?? '';
      const currentList = () => inSession(listOf);
      return { ...first, snapshot: digestOf(first.tools), protocolVersion, currentList, call, close };
    });
  } catch (error) {
    await close();
    const remedy = address.command
      ? `Check that \`${address.command.join(' ')}\` serves MCP on stdio within ${startup_ms} ms.`
      : 'Check that the URL serves MCP over Streamable HTTP, and whether it needs a token.';
    throw new InputError({ code: 'mcp-start', file, cause: messageOf(error), remedy });
  }
}
