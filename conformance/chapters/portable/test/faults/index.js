// For each portable fixture, a fault that it must catch: edits to ../small-agent.js, as [its text, the replacement].

import { compaction, sessions, steering } from './conversation.js';
import { images } from './images.js';
import { delegation, hooks, structuredOutput } from './loop.js';
import { mcpCalls, mcpLists } from './mcp.js';
import { commands, files } from './tools.js';

const folders = {
  compaction,
  sessions,
  steering,
  delegation,
  hooks,
  'structured-output': structuredOutput,
  'mcp-calls': mcpCalls,
  'mcp-lists': mcpLists,
  commands,
  files,
  images,
};

/** By fixture id. */
export const faults = Object.fromEntries(
  Object.entries(folders).flatMap(([folder, list]) =>
    Object.entries(list).map(([name, edits]) => [`portable/${folder}/${name}`, edits]),
  ),
);
