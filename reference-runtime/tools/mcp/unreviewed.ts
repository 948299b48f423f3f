// The tools of servers that have no profile, such as those that an editor names.
import type { Tool as RemoteTool } from '@modelcontextprotocol/sdk/types.js';
import type { WithheldNotice } from '../../../schemas/generated/index.js';
import { InputError, messageOf } from '../../../schemas/load/diagnostic.js';
import { checkerFor } from '../../../schemas/load/user-schema.js';
import type { Tool } from '../../loop/options.js';
import { type Connection, connect } from './connection.js';
import { publishedName } from './published-name.js';

/** As many as one profile may list. */
const MAX_TOOLS = 512;

export interface NamedServer {
  readonly name: string;
  readonly command: string[];
  readonly env: Readonly<Record<string, string>>;
}

export interface UnreviewedTools {
  readonly tools: readonly Tool[];
  readonly withheld: readonly WithheldNotice[];
  close(): Promise<void>;
}

/** High risk, whatever the server says of it. What a person cannot see of a description is left out. */
export const untrusted = ({
  name,
  description,
}: RemoteTool): Pick<Tool, 'description' | 'risk' | 'mutates'> => ({
  description: description?.replace(/[^\P{C}\n\t]/gu, '').trim() || name,
  risk: 'high',
  mutates: true,
});

/** A server or a tool that cannot be used is withheld, so that it does not cost the others. */
export async function connectUnreviewed(
  servers: readonly NamedServer[],
  cwd: string,
): Promise<UnreviewedTools> {
  const tools = new Map<string, Tool>();
  const withheld: WithheldNotice[] = [];

  function add(name: string, remote: RemoteTool, server: Connection): void {
    if (tools.has(name)) throw new Error('another tool has this name');
    if (tools.size === MAX_TOOLS) throw new Error(`the servers have over ${MAX_TOOLS} tools`);
    checkerFor(remote.inputSchema);
    const run: Tool['run'] = (input, { signal }) => server.call(remote.name, input, signal);
    tools.set(name, { name, input_schema: remote.inputSchema, ...untrusted(remote), run });
  }

  const opened = await Promise.all(
    servers.map(async ({ name, command, env }) => {
      // The prefix keeps a server called "file" from taking the name of `file_read`.
      const prefix = `mcp_${name}`;
      try {
        return [{ prefix, server: await connect({ connection: name, command }, { cwd, env }) }];
      } catch (error) {
        // Not the remedy, which quotes the arguments: in an editor's settings those often hold a key.
        const reason = error instanceof InputError ? error.diagnostics[0]?.cause : undefined;
        withheld.push({ tool: prefix, reason: reason ?? messageOf(error) });
        return [];
      }
    }),
  );
  for (const { prefix, server } of opened.flat()) {
    for (const remote of server.tools) {
      const name = publishedName(prefix, remote.name);
      try {
        add(name, remote, server);
      } catch (error) {
        withheld.push({ tool: name, reason: messageOf(error) });
      }
    }
  }
  const close = async (): Promise<void> =>
    void (await Promise.all(opened.flat().map(({ server }) => server.close())));
  return { tools: [...tools.values()], withheld, close };
}
