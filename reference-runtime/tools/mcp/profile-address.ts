import type { McpProfile } from '../../../schemas/generated/index.js';
import { InputError } from '../../../schemas/load/diagnostic.js';
import type { NamedServer } from './connection.js';

export type ProfileServer = Pick<
  McpProfile,
  'connection' | 'command' | 'pass_env' | 'url' | 'bearer_token_env' | 'header_env'
>;

/** A profile names variables and never their values, so that it can be shared. */
export function addressOf(
  { connection, command, pass_env = [], url, bearer_token_env, header_env = {} }: ProfileServer,
  file?: string,
  addSecret?: (secret: string) => void,
): NamedServer {
  function secretIn(variable: string): string {
    const value = process.env[variable]?.trim();
    if (value && /^[\x20-\x7e]+$/.test(value)) {
      addSecret?.(value);
      return value;
    }
    const cause = `the MCP server "${connection}" needs ${variable}, which ${value ? 'cannot go in a header' : 'is not set'}`;
    throw new InputError({ code: 'mcp-start', file, cause, remedy: 'Set it to one line of ASCII text.' });
  }
  const env = Object.fromEntries(
    pass_env.flatMap((name) => (process.env[name] === undefined ? [] : [[name, process.env[name]]])),
  );
  const headers = Object.fromEntries(
    Object.entries(header_env).map(([header, variable]) => [header, secretIn(variable)]),
  );
  if (bearer_token_env) headers.Authorization = `Bearer ${secretIn(bearer_token_env)}`;
  return { name: connection, command, env, url, headers };
}
