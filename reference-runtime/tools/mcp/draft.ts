import { stringify } from 'smol-toml';
import { InputError } from '../../../schemas/load/diagnostic.js';
import { connect } from './connection.js';
import { publishedName } from './published-name.js';
import { untrusted } from './unreviewed.js';

const ADVICE = `# Review this before use. Delete the tools that you do not want, and read each description:
# the server wrote it, and the model will be told it. Lower a risk only for a tool that you trust.
`;

export async function draftProfile(
  connection: string,
  command: string[],
  pass_env: string[],
): Promise<string> {
  const server = await connect({ connection, command, pass_env }, { cwd: process.cwd() });
  await server.close();
  if (server.tools.length === 0)
    throw new InputError({ code: 'mcp-start', cause: `the MCP server "${connection}" has no tools` });
  const tools = server.tools.map((tool) => ({
    remote: tool.name,
    publish: publishedName(connection, tool.name),
    ...untrusted(tool),
  }));
  return (
    ADVICE + stringify({ version: 1, connection, command, pass_env, snapshot_sha256: server.snapshot, tools })
  );
}
