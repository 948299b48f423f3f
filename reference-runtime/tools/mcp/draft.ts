import { stringify } from 'smol-toml';
import { InputError } from '../../../schemas/load/diagnostic.js';
import { connect } from './connection.js';
import { DISCOVERY_REVISION } from './handshake.js';
import { addressOf, type ProfileServer } from './profile-address.js';
import { publishedName } from './published-name.js';
import { schemaFault } from './tool-list.js';
import { untrusted } from './unreviewed.js';

const ADVICE = `# Review this before use. Delete the tools that you do not want, and read each description:
# the server wrote it, and the model will be told it. Lower a risk only for a tool that you trust.
`;

export async function draftProfile(
  connection: string,
  command: string[],
  pass_env: string[],
  credentials: Pick<ProfileServer, 'bearer_token_env' | 'header_env'> = {},
): Promise<string> {
  const [url = ''] = command;
  const isRemote = command.length === 1 && /^https?:\/\//i.test(url);
  const named = isRemote ? { connection, url, ...credentials } : { connection, command, pass_env };
  const server = await connect(addressOf(named), { cwd: process.cwd() });
  await server.close();
  const leftOut = [...server.unusable];
  const usable = server.tools.filter(({ name, inputSchema }) => {
    const reason = schemaFault(inputSchema);
    if (reason) leftOut.push({ name, reason });
    return !reason;
  });
  if (usable.length === 0) {
    const why = leftOut[0] ? ` that can be used (${leftOut[0].name}: ${leftOut[0].reason})` : '';
    throw new InputError({ code: 'mcp-start', cause: `the MCP server "${connection}" has no tools${why}` });
  }
  const tools = usable.map((tool) => ({
    remote: tool.name,
    publish: publishedName(connection, tool.name),
    ...untrusted(tool),
  }));
  const profile = {
    version: 1,
    ...named,
    ...(server.protocolVersion >= DISCOVERY_REVISION && { protocol_version: server.protocolVersion }),
    snapshot_sha256: server.snapshot,
    tools,
  };
  const notes = leftOut.map(({ name, reason }) => `# Left out: ${JSON.stringify(`${name}: ${reason}`)}\n`);
  return ADVICE + notes.join('') + stringify(profile);
}
