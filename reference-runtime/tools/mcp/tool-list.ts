import { isDeepStrictEqual } from 'node:util';
import {
  type Client,
  ProtocolError,
  ProtocolErrorCode,
  type RequestOptions,
  specTypeSchemas,
  type Tool,
} from '@modelcontextprotocol/client';
import { z } from 'zod';
import { isRecord } from '../../../schemas/load/canonical.js';
import { messageOf } from '../../../schemas/load/diagnostic.js';
import { checkerFor } from '../../../schemas/load/user-schema.js';
import { MAX_FRAME_LENGTH } from '../../../schemas/protocol/peer.js';

const MAX_PAGES = 1000;

const PageSchema = z.object({ unchecked_tools: z.array(z.unknown()), nextCursor: z.string().nullish() });

export interface ToolList {
  /** By name, so that neither order nor paging changes the digest. */
  readonly tools: readonly Tool[];
  readonly unusable: readonly { readonly name: string; readonly reason: string }[];
}

/** Why no arguments could be checked against it, if that is so. */
export function schemaFault(schema: Tool['inputSchema']): string | undefined {
  try {
    checkerFor(schema);
    return undefined;
  } catch (error) {
    return `its schema is broken: ${messageOf(error)}`;
  }
}

/** Servers write null for what is absent, and leave out the schema of a tool that takes nothing. */
function readTool(sent: unknown): Tool | string {
  const given = Object.fromEntries(
    Object.entries(isRecord(sent) ? sent : {}).filter(([, value]) => value !== null),
  );
  const { inputSchema = {} } = given;
  if (isRecord(inputSchema)) given.inputSchema = { type: 'object', ...inputSchema };
  const read = specTypeSchemas.Tool['~standard'].validate(given);
  return read.issues
    ? `it is malformed at ${read.issues[0]?.path?.join('.')}: ${read.issues[0]?.message}`
    : read.value;
}

export async function listTools(client: Client, options: RequestOptions): Promise<ToolList> {
  async function pageAt(cursor: string | undefined): Promise<z.infer<typeof PageSchema>> {
    try {
      return await client.request({ method: 'tools/list', params: { cursor } }, PageSchema, options);
    } catch (error) {
      const code = error instanceof ProtocolError && error.code;
      const hasNoTools = code === ProtocolErrorCode.MethodNotFound && !client.getServerCapabilities()?.tools;
      // An empty cursor is a cursor, but some servers mean the end by it.
      if (hasNoTools || (cursor === '' && code === ProtocolErrorCode.InvalidParams))
        return { unchecked_tools: [] };
      throw error;
    }
  }

  const tools = new Map<string, Tool>();
  const faults = new Map<string, string>();
  const cursors = new Set<string | undefined>();
  let length = 0;
  // The last page has no cursor, like the first request, so the end and a repeated cursor are one case.
  for (let cursor: string | undefined; !cursors.has(cursor); ) {
    if (cursors.add(cursor).size > MAX_PAGES) throw new Error(`its tool list has over ${MAX_PAGES} pages`);
    const page = await pageAt(cursor);
    length += JSON.stringify(page).length;
    if (length > MAX_FRAME_LENGTH) throw new Error(`its tool list has over ${MAX_FRAME_LENGTH} characters`);
    for (const sent of page.unchecked_tools) {
      const name = isRecord(sent) && typeof sent.name === 'string' ? sent.name : 'unnamed';
      const tool = readTool(sent);
      if (typeof tool === 'string') faults.set(name, tool);
      else if (isDeepStrictEqual(tools.get(name) ?? tool, tool)) tools.set(name, tool);
      else faults.set(name, 'two different tools have this name');
    }
    cursor = page.nextCursor ?? undefined;
  }
  return {
    tools: [...tools.values()]
      .filter(({ name }) => !faults.has(name))
      .sort((one, other) => (one.name < other.name ? -1 : 1)),
    unusable: [...faults].map(([name, reason]) => ({ name, reason })),
  };
}
