import { dirname } from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import type { McpProfile } from '../../../schemas/generated/index.js';
import { digestOf } from '../../../schemas/load/canonical.js';
import { InputError } from '../../../schemas/load/diagnostic.js';
import type { Path } from '../../../schemas/load/explain.js';
import { locate } from '../../../schemas/load/load.js';
import { loadToml } from '../../../schemas/load/load-toml.js';
import type { Source } from '../../../schemas/load/source.js';
import type { Tool } from '../../loop/options.js';
import { type Connection, connect } from './connection.js';
import { addressOf } from './profile-address.js';
import { publishedName } from './published-name.js';
import { schemaFault } from './tool-list.js';

type Profile = Source<McpProfile>;

export interface McpTools {
  readonly tools: Tool[];
  /** For the `mcp` field of the `started` event. */
  readonly announce: {
    connection: string;
    profile_sha256: string;
    snapshot_sha256: string;
    protocol_version: string;
  }[];
  /** Ends every server. */
  close(): Promise<void>;
}

const refusal = (profile: Profile, path: Path, cause: string, remedy: string): InputError =>
  new InputError(locate(profile, { code: 'mcp-profile', path, cause, remedy }));

const nameOf = ({ value }: Profile, tool: McpProfile['tools'][number]): string =>
  tool.publish ?? publishedName(value.connection, tool.remote);

function refuseClashes(profiles: readonly Profile[]): void {
  const owners = new Map<string, string>();
  for (const profile of profiles) {
    for (const [index, tool] of profile.value.tools.entries()) {
      const [name, path] = [nameOf(profile, tool), ['tools', String(index)]];
      if (profile.value.tools.findIndex(({ remote }) => remote === tool.remote) < index) {
        throw refusal(profile, path, `"${tool.remote}" is listed twice`, 'Keep one of the two.');
      }
      if (owners.has(name)) {
        throw refusal(
          profile,
          path,
          `"${name}" is already published by ${owners.get(name)}`,
          'Give one of them another `publish` name.',
        );
      }
      owners.set(name, `${profile.file}:${profile.lineOf(path)}`);
    }
  }
}

/** The server gives the input schema and nothing else: its descriptions and hints are not trusted. */
function toolsOf(profile: Profile, server: Connection): Tool[] {
  const { connection, snapshot_sha256, tools } = profile.value;
  if (server.snapshot !== snapshot_sha256.toLowerCase()) {
    const cause = `the tools of "${connection}" are not the ones that were reviewed: their digest is now ${server.snapshot}`;
    throw refusal(
      profile,
      ['snapshot_sha256'],
      cause,
      'Run `harness mcp draft` again, and review what changed.',
    );
  }
  return tools.map((tool, index) => {
    const { remote, description, risk, mutates = true } = tool;
    const path = ['tools', String(index), 'remote'];
    const input_schema = server.tools.find(({ name }) => name === remote)?.inputSchema;
    if (!input_schema) {
      throw refusal(
        profile,
        path,
        `"${connection}" has no tool "${remote}"`,
        '`harness mcp draft` lists those that it has.',
      );
    }
    const fault = schemaFault(input_schema);
    if (fault) throw refusal(profile, path, `"${remote}" cannot be used: ${fault}`, 'Leave this tool out.');
    const run: Tool['run'] = (input, { signal }) =>
      server.call(remote, input, signal, (now) => isDeepStrictEqual(now?.inputSchema, input_schema));
    return { name: nameOf(profile, tool), description, input_schema, risk, mutates, run };
  });
}

export async function connectMcp(
  files: readonly string[],
  addSecret?: (secret: string) => void,
): Promise<McpTools> {
  const profiles = files.map((file) => loadToml('McpProfile', file));
  refuseClashes(profiles);
  const opening = profiles.map(async (profile) => {
    const { file, value } = profile;
    // A server may list its tools differently in each revision, so the one that was reviewed is asked for.
    const mode = value.protocol_version ? { pin: value.protocol_version } : 'legacy';
    const { startup_ms, call_ms } = value;
    const address = addressOf(value, file, addSecret);
    return {
      profile,
      server: await connect(address, { cwd: dirname(file), file, mode, startup_ms, call_ms }),
    };
  });
  const close = async (): Promise<void> =>
    void (await Promise.allSettled(opening.map(async (one) => (await one).server.close())));
  try {
    const open = await Promise.all(opening);
    return {
      tools: open.flatMap(({ profile, server }) => toolsOf(profile, server)),
      announce: open.map(({ profile, server }) => ({
        connection: profile.value.connection,
        profile_sha256: digestOf(profile.value),
        snapshot_sha256: server.snapshot,
        protocol_version: server.protocolVersion,
      })),
      close,
    };
  } catch (error) {
    await close();
    throw error;
  }
}
