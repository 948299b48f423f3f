import { Client } from '@modelcontextprotocol/sdk/client/index.js';
import { getDefaultEnvironment } from '@modelcontextprotocol/sdk/client/stdio.js';
import {
  type CallToolResult,
  CallToolResultSchema,
  ListToolsResultSchema,
  type Tool as RemoteTool,
} from '@modelcontextprotocol/sdk/types.js';
import { digestOf } from '../../schemas/canonical.js';
import { InputError, messageOf } from '../../schemas/diagnostic.js';
import type { McpProfile, ToolResult } from '../../schemas/generated/index.js';
import { packageInfo } from '../../schemas/package-info.js';
import { ServerProcess } from './server-process.js';

const MAX_PAGES = 1000;

type Server = Pick<McpProfile, 'connection' | 'command' | 'pass_env' | 'startup_ms' | 'call_ms'>;

export interface Connection {
  /** By name, so that neither order nor paging changes the digest. */
  readonly tools: readonly RemoteTool[];
  readonly snapshot: string;
  readonly protocolVersion: string;
  call(name: string, input: Record<string, unknown>, signal: AbortSignal): Promise<ToolResult>;
  close(): Promise<void>;
}

async function listTools(client: Client, timeLeft: () => { timeout: number }): Promise<RemoteTool[]> {
  const tools = new Map<string, RemoteTool>();
  const cursors = new Set<string | undefined>();
  // The last page has no cursor, like the first request, so the end and a repeated cursor are one case.
  for (let cursor: string | undefined; !cursors.has(cursor); ) {
    if (cursors.add(cursor).size > MAX_PAGES) throw new Error(`its tool list has over ${MAX_PAGES} pages`);
    const page = await client.request(
      { method: 'tools/list', params: { cursor } },
      ListToolsResultSchema,
      timeLeft(),
    );
    for (const tool of page.tools) {
      if (digestOf(tools.get(tool.name) ?? tool) !== digestOf(tool))
        throw new Error(`two of its tools are named ${tool.name}`);
      tools.set(tool.name, tool);
    }
    cursor = page.nextCursor || undefined;
  }
  return [...tools.values()].sort((one, other) => (one.name < other.name ? -1 : 1));
}

function textOf(part: CallToolResult['content'][number]): string {
  if (part.type === 'text') return part.text;
  if (part.type === 'resource_link') return `[resource: ${part.uri}]`;
  return part.type === 'resource' && 'text' in part.resource
    ? part.resource.text
    : `[${part.type} content is not shown]`;
}

function resultOf({ content, structuredContent, isError }: CallToolResult): ToolResult {
  const text = content.map(textOf).join('\n');
  const failed = isError === true;
  if (!structuredContent) return { output: text, failed };
  if (text === '') return { output: structuredContent, failed };
  // Servers commonly say the same thing both ways.
  const data = JSON.stringify(structuredContent);
  const isEcho = text === data || Object.values(structuredContent).every((value) => value === text);
  return { output: isEcho ? text : `${text}\n${data}`, failed };
}

export async function connect(server: Server, cwd: string, file?: string): Promise<Connection> {
  const { connection, command, pass_env = [], startup_ms = 30_000, call_ms = 120_000 } = server;
  const passed = Object.fromEntries(pass_env.map((name) => [name, process.env[name]]));
  const client = new Client({ name: 'harness-spec', version: packageInfo.version });
  const deadline = performance.now() + startup_ms;
  const timeLeft = () => ({ timeout: Math.max(1, deadline - performance.now()) });
  let child: ServerProcess | undefined;
  const explain = (error: unknown): string =>
    `the MCP server "${connection}" ${child?.fault ?? `failed: ${messageOf(error)}`}`;
  try {
    const started = new ServerProcess(command, cwd, { ...getDefaultEnvironment(), ...passed });
    child = started;
    await client.connect(started, timeLeft());
    const tools = await listTools(client, timeLeft);
    return {
      tools,
      snapshot: digestOf(tools),
      protocolVersion: started.protocolVersion,
      close: () => started.close(),
      call(name, input, signal) {
        // The SDK never removes its listener, so each call gets a signal of its own.
        const options = { signal: AbortSignal.any([signal]), timeout: call_ms };
        return client
          .request(
            { method: 'tools/call', params: { name, arguments: input } },
            CallToolResultSchema,
            options,
          )
          .then(resultOf, (error: unknown) => ({ output: explain(error), failed: true }));
      },
    };
  } catch (error) {
    const remedy = `Check that \`${command.join(' ')}\` serves MCP on stdio within ${startup_ms} ms.`;
    const refusal = new InputError({ code: 'mcp-start', file, cause: explain(error), remedy });
    await child?.close();
    throw refusal;
  }
}
