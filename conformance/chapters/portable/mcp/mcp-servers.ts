// The MCP servers of one case, and how the runtime is told of them.
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { stringify } from 'smol-toml';
import type {
  InitializeResult,
  McpProfile,
  McpServerAddress,
  McpTransport,
  PortableGiven,
  RunParams,
} from '../../../../schemas/generated/index.js';
import { digestOf } from '../../../../schemas/load/canonical.js';
import type { CaseContext } from '../../kit/case-context.js';
import type { CaseRecord } from '../case/case-record.js';
import { serveHttp } from './http.js';
import type { Listener } from './listener.js';
import { type HoldCall, ScriptedServer } from './scripted-server.js';
import { serveStdio } from './stdio.js';

const transportsOf = ({ mcp_transports = ['stdio'] }: InitializeResult): McpTransport[] => mcp_transports;

/** Why this runtime cannot be given the fixture's servers, if it cannot. */
export function whyUnreachable(
  { mcp }: PortableGiven,
  declaration: InitializeResult,
  modelUrl: string,
): string | undefined {
  if (!mcp) return undefined;
  if (new URL(modelUrl).hostname !== '127.0.0.1')
    return "the runner's MCP servers are on loopback, which this runtime does not share";
  const lacking = Object.values(mcp).find(
    ({ transport }) => transport && !transportsOf(declaration).includes(transport),
  );
  return lacking && `it does not declare the MCP transport "${lacking.transport}"`;
}

export class McpServers {
  readonly #listeners = new Map<string, Listener>();

  constructor(
    private readonly record: CaseRecord,
    private readonly hold: HoldCall,
    private readonly caseContext: CaseContext,
  ) {}

  /** They stop when the case is over. */
  async start(): Promise<Pick<RunParams, 'mcp_servers' | 'mcp_profiles'>> {
    const { declaration, signal } = this.caseContext;
    const addresses: McpServerAddress[] = [];
    const profiles: string[] = [];
    for (const [name, script] of Object.entries(this.record.given.mcp ?? {})) {
      const server = new ScriptedServer(name, script, this.record, this.hold);
      const transport = script.reviewed ? 'stdio' : (script.transport ?? transportsOf(declaration)[0]);
      const listener = await (transport === 'http' ? serveHttp : serveStdio)(server, signal);
      const { address } = listener;
      this.#listeners.set(name, listener);
      if (script.reviewed && 'command' in address)
        profiles.push(this.#saveProfile(server, [address.command, ...address.args]));
      else addresses.push(address);
    }
    return {
      mcp_servers: addresses.length > 0 ? addresses : undefined,
      mcp_profiles: profiles.length > 0 ? profiles : undefined,
    };
  }

  drop(name: string): void {
    this.record.note('host', () => `drops the MCP server "${name}"`);
    this.#listeners.get(name)?.drop();
  }

  expire(name: string): void {
    this.record.note('host', () => `makes the MCP server "${name}" forget its sessions`);
    this.#listeners.get(name)?.expire?.();
  }

  #saveProfile({ name, script: { reviewed }, listing }: ScriptedServer, command: string[]): string {
    const profile: McpProfile = {
      version: 1,
      connection: name,
      command,
      snapshot_sha256: digestOf(reviewed?.outdated ? listing.slice(0, -1) : listing),
      tools: (reviewed?.tools ?? []).map((remote) => ({
        remote,
        description: this.record.describe(remote),
        risk: 'low',
      })),
    };
    const file = join(this.caseContext.scratchFolder(), `${name}.toml`);
    writeFileSync(file, stringify(profile));
    return file;
  }
}
