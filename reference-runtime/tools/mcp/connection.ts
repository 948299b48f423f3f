import { Client } from '@modelcontextprotocol/sdk/client/index.js';
import { getDefaultEnvironment } from '@modelcontextprotocol/sdk/client/stdio.js';
import { getParseErrorMessage } from '@modelcontextprotocol/sdk/server/zod-compat.js';
import {
  type Tool as RemoteTool,
  ToolListChangedNotificationSchema,
} from '@modelcontextprotocol/sdk/types.js';
import type { McpProfile, ToolResult } from '../../../schemas/generated/index.js';
import { digestOf } from '../../../schemas/load/canonical.js';
import { InputError } from '../../../schemas/load/diagnostic.js';
import { packageInfo } from '../../../schemas/support/package-info.js';
import { ResultSchema, resultOf } from './result.js';
import { ServerProcess } from './server-process.js';
import { listTools } from './tool-list.js';

/** Our own timers set the limits, since the SDK's would cancel `initialize`, which the protocol forbids. */
const NO_TIMEOUT = { timeout: 2 ** 31 - 1 };

type Server = Pick<McpProfile, 'connection' | 'command' | 'pass_env' | 'startup_ms' | 'call_ms'>;

interface Launch {
  readonly cwd: string;
  readonly env?: Readonly<Record<string, string>>;
  /** The profile, for a refusal to name. */
  readonly file?: string;
}

export interface Connection {
  /** As the server listed them when it started. */
  readonly tools: readonly RemoteTool[];
  readonly snapshot: string;
  readonly protocolVersion: string;
  /** `isAsReviewed` is asked about the tool as it is now, once the server has said that its list changed. */
  call(
    name: string,
    input: Record<string, unknown>,
    signal: AbortSignal,
    isAsReviewed?: (now: RemoteTool | undefined) => boolean,
  ): Promise<ToolResult>;
  close(): Promise<void>;
}

/** The SDK never stops listening to a signal, and would cancel a request that was answered long ago. */
async function within<Result>(
  ms: number,
  outer: AbortSignal,
  work: (signal: AbortSignal) => Promise<Result>,
): Promise<Result> {
  outer.throwIfAborted();
  const inner = new AbortController();
  const cancel = (): void => inner.abort('the call was cancelled');
  const timer = setTimeout(() => inner.abort(`the call timed out after ${ms} ms`), ms);
  outer.addEventListener('abort', cancel);
  try {
    return await work(inner.signal);
  } catch (error) {
    throw inner.signal.aborted ? new Error(inner.signal.reason) : error;
  } finally {
    clearTimeout(timer);
    outer.removeEventListener('abort', cancel);
  }
}

export async function connect(server: Server, { cwd, env, file }: Launch): Promise<Connection> {
  const { connection, command, pass_env = [], startup_ms = 30_000, call_ms = 120_000 } = server;
  const passed = Object.fromEntries(pass_env.map((name) => [name, process.env[name]]));
  const client = new Client({ name: packageInfo.name, version: packageInfo.version });
  let child: ServerProcess | undefined;
  const explain = (error: unknown): string =>
    `the MCP server "${connection}" ${child?.fault ?? `failed: ${getParseErrorMessage(error)}`}`;

  let isStale = false;
  let relisted: Promise<RemoteTool[]> | undefined;
  client.setNotificationHandler(ToolListChangedNotificationSchema, () => {
    isStale = true;
  });
  function changedList(): typeof relisted {
    if (!isStale) return relisted;
    isStale = false;
    relisted = listTools(client, { timeout: call_ms });
    relisted.catch(() => {
      isStale = true;
    });
    return relisted;
  }

  const call: Connection['call'] = async (name, input, outer, isAsReviewed) => {
    try {
      const tools = isAsReviewed && (await changedList());
      if (tools && !isAsReviewed(tools.find((tool) => tool.name === name)))
        throw new Error(`it has changed or removed "${name}" since that was reviewed`);
      const request = { method: 'tools/call', params: { name, arguments: input } };
      return resultOf(
        await within(call_ms, outer, (signal) =>
          client.request(request, ResultSchema, { ...NO_TIMEOUT, signal }),
        ),
      );
    } catch (error) {
      return { output: explain(error), failed: true };
    }
  };

  const timer = setTimeout(() => child?.kill('timed out while it started'), startup_ms);
  try {
    const started = new ServerProcess(command, cwd, { ...getDefaultEnvironment(), ...passed, ...env });
    child = started;
    await client.connect(started, NO_TIMEOUT);
    const tools = await listTools(client, NO_TIMEOUT);
    const { protocolVersion } = started;
    return { tools, snapshot: digestOf(tools), protocolVersion, call, close: () => started.close() };
  } catch (error) {
    const remedy = `Check that \`${command.join(' ')}\` serves MCP on stdio within ${startup_ms} ms.`;
    const refusal = new InputError({ code: 'mcp-start', file, cause: explain(error), remedy });
    await child?.close();
    throw refusal;
  } finally {
    clearTimeout(timer);
  }
}
