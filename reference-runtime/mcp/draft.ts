import { stringify } from 'smol-toml';
import { InputError } from '../../schemas/diagnostic.js';
import { connect } from './connection.js';
import { publishedName } from './published-name.js';

const ADVICE = `# Review this before use. Delete the tools that you do not want, and read each description:
# the server wrote it, and the model will be told it. Lower a risk only for a tool that you trust.
`;

/** Every tool starts as high risk, whatever the server says of it. */
export async function draftProfile(
  connection: string,
  command: string[],
  pass_env: string[],
): Promise<string> {
  const server = await connect({ connection, command, pass_env }, process.cwd());
  await server.close();
  if (server.tools.length === 0)
    throw new InputError({ code: 'mcp-start', cause: `the MCP server "${connection}" has no tools` });
  const tools = server.tools.map(({ name, description }) => ({
    remote: name,
    publish: publishedName(connection, name),
    // What a reviewer cannot see must not reach the model.
    description: description?.replace(/[^\P{C}\n\t]/gu, '').trim() || name,
    risk: 'high',
    mutates: true,
  }));
  return (
    ADVICE + stringify({ version: 1, connection, command, pass_env, snapshot_sha256: server.snapshot, tools })
  );
}
