// Scenarios with an MCP server. Each is a conversation of two prompts.
import type { McpServerAddress, WireName } from '../../schemas/generated/index.js';
import type { OfferedTool, Reply } from '../model/kit/exchange.js';
import { MAX_PAGES, type ServerSetup, startServer } from './plain-mcp-server.js';
import { type Ending, type PlainUse, reproduce, type Scenario } from './reproduction.js';
import { answer, callOf, done, refusedFor, wasTold } from './scenario-parts.js';

/** Connects the library to a server, as its documentation would. */
export type Connect = (
  wire: WireName,
  baseUrl: string,
  server: McpServerAddress,
) => Promise<{ ask(): Promise<Ending>; close(): Promise<unknown> }>;

type ServerScenario = Scenario & { readonly server: ServerSetup };

export const PIXEL =
  'iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAYAAAAfFcSJAAAADUlEQVR42mNk+M9QDwADhgGAWjR9awAAAABJRU5ErkJggg==';

export const IMAGES_IN_RESULTS = ['in-a-result', 'among-other-results', 'from-a-host-tool'].map(
  (name) => `portable/images/${name}`,
);

const calling =
  (id: string) =>
  (offered: readonly OfferedTool[]): Reply =>
    answer([callOf(offered.at(-1)?.name ?? 'write', { path: 'a.txt' }, id)]);
const twoCalls = [calling('call_0'), done, calling('call_1'), done];

export async function reproduceWithServer(
  connect: Connect,
  wires: readonly WireName[],
  ...scenarios: ServerScenario[]
): Promise<void> {
  for (const scenario of scenarios) {
    const use: PlainUse = async (wire, baseUrl, write) => {
      const { ask, close } = await connect(wire, baseUrl, await startServer(scenario.server, write));
      await ask().catch(() => {});
      return ask().finally(close);
    };
    await reproduce(use, wires, scenario);
  }
}

export const stuckCursor: ServerScenario = {
  fixture: 'portable/mcp-lists/cursor-that-never-moves',
  fault: `it asked for the same page ${MAX_PAGES} times, until the server gave up`,
  server: { oddity: 'stuck-cursor' },
  replies: [done, done],
  shows: ({ ran }) => ran.length > 0,
};

const refusedTool = (fixture: string, what: string, tool: object, cause: RegExp): ServerScenario => ({
  fixture: `portable/mcp-lists/${fixture}`,
  fault: `a tool had ${what}, and the provider refused every request`,
  server: { tool },
  replies: [done, done],
  shows: refusedFor(cause),
});
export const longName = refusedTool(
  'long-name',
  'a name of 128 characters',
  { name: 'list_all'.repeat(16) },
  /name/,
);
export const illegalName = refusedTool(
  'illegal-name',
  'a slash in its name',
  { name: 'orders/list.v2' },
  /name/,
);
export const dottedName = refusedTool(
  'names-that-collide',
  'a dot in its name',
  { name: 'orders.list' },
  /name/,
);
export const unionSchema = refusedTool(
  'schema-that-is-a-union',
  'a union for a schema',
  { inputSchema: { type: 'object', anyOf: [{ required: ['id'] }, { required: ['name'] }] } },
  /anyOf/,
);
export const schemaWithReferences = refusedTool(
  'schema-with-references',
  'a reference in its schema',
  {
    inputSchema: {
      type: 'object',
      properties: { path: { $ref: '#/$defs/Path' } },
      $defs: { Path: { type: 'string' } },
    },
  },
  /\$defs|\$ref/,
);

export const imageAsText: ServerScenario = {
  fixture: 'portable/mcp-calls/image-is-not-text',
  alsoFails: IMAGES_IN_RESULTS,
  fault: 'an image in a result was sent to the model as base64 text',
  server: {
    result: {
      content: [
        { type: 'text', text: 'The page' },
        { type: 'image', mimeType: 'image/png', data: PIXEL },
      ],
    },
  },
  replies: twoCalls,
  shows: (_seen, _offered, requests) => wasTold(PIXEL, requests),
};

export const forgottenSession: ServerScenario = {
  fixture: 'portable/mcp-calls/session-expires',
  fault: 'the server forgot its session, no new one was opened, and no later call reached it',
  server: { oddity: 'forgets-its-session' },
  replies: twoCalls,
  shows: ({ ran }, _offered, requests) => requests.length > 0 && ran.length === 0,
};

export const deadServer: ServerScenario = {
  fixture: 'portable/mcp-calls/process-dies-in-a-call',
  alsoFails: ['portable/mcp-calls/process-dies-between-calls'],
  fault: 'the server exited, and the next prompt failed without reaching the model',
  server: { oddity: 'dies-in-a-call' },
  replies: twoCalls,
  shows: ({ threw }, _offered, requests) => threw !== undefined && requests.length === 1,
};

/** The first prompt has the image `PIXEL`, and the second has none. */
export const refusedImage = (...alsoFails: string[]): Scenario => ({
  fixture: 'portable/images/refused-in-a-prompt',
  alsoFails: alsoFails.map((name) => `portable/images/${name}`),
  fault: 'the provider refused an image, and it was sent again with the next prompt',
  replies: [{ kind: 'rejection', status: 400, message: 'Could not process image' }, done],
  shows: (_seen, _offered, requests) => requests[1]?.text.includes(PIXEL) === true,
});
