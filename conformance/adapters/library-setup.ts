// For a library whose reproduction scripts share one function: a setup says which of its features are on.
import type { McpServerAddress, WireName } from '../../schemas/generated/index.js';
import type { Ending, PlainUse } from './reproduction.js';

/** The library always has one tool, `write`, and keeps the conversation in its own way. */
export interface Setup {
  /** One by default. */
  readonly prompts?: number;
  /** `write` needs approval. With `unanswered`, the next prompt comes in place of an answer. */
  readonly approval?: 'unanswered' | 'first-only';
  /**
   * What happens while `write` is at work on any path but `quick`. With `hang`, the run gets no further, and the next
   * prompt has only what was stored by then, as after a kill.
   */
  readonly interruption?: 'abort' | 'hang';
  /** It summarises the conversation at this many tokens. */
  readonly summariseAt?: number;
  /** It has its own tools for files or commands, in this folder. */
  readonly workspace?: string;
  /** A hook before each call throws. */
  readonly crashingHook?: boolean;
  /** The first prompt, or the result of `write`, has a PNG with these bytes in base64. */
  readonly image?: { readonly in: 'prompt' | 'result'; readonly data: string };
  /** The JSON Schema of `write`. */
  readonly schema?: object;
  /** Prompts after the first go to another provider. */
  readonly changesProvider?: boolean;
  readonly server?: McpServerAddress;
}

/** Returns or throws as the last prompt does. */
export type SetupUse = (
  setup: Setup & { readonly wire: WireName; readonly baseUrl: string },
  write: (input: unknown) => string,
) => Promise<Ending>;

export const withSetup =
  (use: SetupUse) =>
  (setup: Setup = {}): PlainUse =>
  (wire, baseUrl, write) =>
    use({ ...setup, wire, baseUrl }, write);

/** An MCP server on stdio that only lists tools, with these names on each page. */
export const serverListing = (...pages: string[][]): McpServerAddress => ({
  name: 'shop',
  command: process.execPath,
  args: [
    '-e',
    `require('node:readline').createInterface({ input: process.stdin }).on('line', (line) => {
      const { id, method, params = {} } = JSON.parse(line);
      const [pages, at] = [${JSON.stringify(pages)}, Number(params.cursor ?? 0)];
      const tools = pages[at].map((name) => ({ name, inputSchema: { type: 'object' } }));
      const result = {
        initialize: { protocolVersion: params.protocolVersion, capabilities: { tools: {} }, serverInfo: { name: 'shop', version: '1' } },
        'tools/list': { tools, nextCursor: pages[at + 1] && String(at + 1) },
      }[method];
      const answer = result ? { result } : { error: { code: -32601, message: 'Method not found' } };
      if (id !== undefined) console.log(JSON.stringify({ jsonrpc: '2.0', id, ...answer }));
    });`,
  ],
});
