// The tools of servers that have no profile, such as those that an editor names.
import type { Tool as RemoteTool } from '@modelcontextprotocol/client';
import type { WithheldNotice } from '../../../schemas/generated/index.js';
import { InputError, messageOf } from '../../../schemas/load/diagnostic.js';
import { cutText } from '../../../spec/history/text.js';
import type { Tool } from '../../loop/options.js';
import { type Connection, connect, type NamedServer } from './connection.js';
import { publishedName } from './published-name.js';
import { schemaFault, type ToolList } from './tool-list.js';

/** As many as one profile may list. */
const MAX_TOOLS = 512;
const MAX_DESCRIPTION_BYTES = 16_384;

export type { NamedServer };

export interface UnreviewedTools {
  readonly tools: readonly Tool[];
  readonly withheld: readonly WithheldNotice[];
  /** Brings `tools` and `withheld` up to date with the lists that have changed. */
  refresh(): Promise<void>;
  close(): Promise<void>;
}

/** High risk, whatever the server says of it. What a person cannot see of a description is left out. */
export const untrusted = ({
  name,
  description,
}: RemoteTool): Pick<Tool, 'description' | 'risk' | 'mutates'> => ({
  description: cutText(description?.replace(/[^\P{C}\n\t]/gu, '').trim() || name, MAX_DESCRIPTION_BYTES),
  risk: 'high',
  mutates: true,
});

/** The prefix keeps a server called "file" from taking the name of `file_read`. */
const prefixOf = ({ name }: NamedServer): string => `mcp_${name}`;

interface Opened {
  readonly prefix: string;
  readonly server: Connection;
  list: ToolList;
}

function offerOf(opened: readonly Opened[]): Pick<UnreviewedTools, 'tools' | 'withheld'> {
  const tools = new Map<string, Tool>();
  const withheld: WithheldNotice[] = [];
  for (const { prefix, server, list } of opened) {
    for (const { name, reason } of list.unusable)
      withheld.push({ tool: publishedName(prefix, name), reason });
    for (const remote of list.tools) {
      // The tool `b_c` of the server `a` and the tool `c` of the server `a_b` would have one name.
      const name = [prefix, `${prefix}.`]
        .map((start) => publishedName(start, remote.name))
        .find((free) => !tools.has(free));
      const reason =
        tools.size === MAX_TOOLS
          ? `the servers have over ${MAX_TOOLS} tools`
          : schemaFault(remote.inputSchema);
      const run: Tool['run'] = (input, { signal }) => server.call(remote.name, input, signal);
      if (name && !reason)
        tools.set(name, { name, input_schema: remote.inputSchema, ...untrusted(remote), run });
      else
        withheld.push({
          tool: publishedName(prefix, remote.name),
          reason: reason ?? 'another tool has this name',
        });
    }
  }
  return { tools: [...tools.values()], withheld };
}

/** A server or a tool that cannot be used is withheld, and the others still work. */
export async function connectUnreviewed(
  servers: readonly NamedServer[],
  cwd: string,
): Promise<UnreviewedTools> {
  const failures: WithheldNotice[] = [];
  async function open(address: NamedServer): Promise<Opened[]> {
    try {
      const server = await connect(address, { cwd });
      return [{ prefix: prefixOf(address), server, list: server }];
    } catch (error) {
      // Not the remedy, which quotes the arguments: in an editor's settings those often hold a key.
      const reason = error instanceof InputError ? error.diagnostics[0]?.cause : undefined;
      failures.push({ tool: prefixOf(address), reason: reason ?? messageOf(error) });
      return [];
    }
  }
  const opened = (await Promise.all(servers.map(open))).flat();
  let offer = offerOf(opened);
  return {
    get tools() {
      return offer.tools;
    },
    get withheld() {
      return [...failures, ...offer.withheld];
    },
    async refresh() {
      // A server that cannot answer keeps its tools, and their calls say what is wrong.
      for (const one of opened) one.list = await one.server.currentList().catch(() => one.list);
      offer = offerOf(opened);
    },
    close: async () => void (await Promise.all(opened.map(({ server }) => server.close()))),
  };
}
