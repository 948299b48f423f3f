import { isDeepStrictEqual } from 'node:util';
import type { Client } from '@modelcontextprotocol/sdk/client/index.js';
import type { RequestOptions } from '@modelcontextprotocol/sdk/shared/protocol.js';
import { ErrorCode, ListToolsResultSchema, McpError, type Tool } from '@modelcontextprotocol/sdk/types.js';
import { MAX_FRAME_LENGTH } from '../../../schemas/protocol/peer.js';

const MAX_PAGES = 1000;

/** By name, so that neither order nor paging changes the digest. */
export async function listTools(client: Client, options: RequestOptions): Promise<Tool[]> {
  async function pageAt(cursor: string | undefined): Promise<{ tools: Tool[]; nextCursor?: string }> {
    try {
      return await client.request(
        { method: 'tools/list', params: { cursor } },
        ListToolsResultSchema,
        options,
      );
    } catch (error) {
      const code = error instanceof McpError && error.code;
      const hasNoTools = code === ErrorCode.MethodNotFound && !client.getServerCapabilities()?.tools;
      // An empty cursor is a cursor, but some servers mean the end by it.
      if (hasNoTools || (cursor === '' && code === ErrorCode.InvalidParams)) return { tools: [] };
      throw error;
    }
  }

  const tools = new Map<string, Tool>();
  const cursors = new Set<string | undefined>();
  let length = 0;
  // The last page has no cursor, like the first request, so the end and a repeated cursor are one case.
  for (let cursor: string | undefined; !cursors.has(cursor); ) {
    if (cursors.add(cursor).size > MAX_PAGES) throw new Error(`its tool list has over ${MAX_PAGES} pages`);
    const page = await pageAt(cursor);
    length += JSON.stringify(page).length;
    if (length > MAX_FRAME_LENGTH) throw new Error(`its tool list has over ${MAX_FRAME_LENGTH} characters`);
    for (const tool of page.tools) {
      if (!isDeepStrictEqual(tools.get(tool.name) ?? tool, tool))
        throw new Error(`two of its tools are named ${tool.name}`);
      tools.set(tool.name, tool);
    }
    cursor = page.nextCursor;
  }
  return [...tools.values()].sort((one, other) => (one.name < other.name ? -1 : 1));
}
