// The packs as an MCP server.

import { stringifyExact } from '../../../schemas/load/exact-json.js';
import {
  CallToolRequestSchema,
  type CallToolResult,
  ErrorCode,
  ListToolsRequestSchema,
  McpError,
  Server,
} from '../../../schemas/support/mcp-server-sdk.js';
import { packageInfo } from '../../../schemas/support/package-info.js';
import { cutText } from '../../../spec/history/text.js';
import { invalid, PackError } from '../fault.js';
import type { PackConfirmation, PackInfo, PackOutcome } from '../options.js';
import type { PackStore } from '../pack-store.js';
import { oneLine, questionText } from '../wording.js';
import {
  ANSWER_WITHIN_MS,
  introduction,
  type Offer,
  type OperatorSettings,
  offersOf,
  outcomeText,
  succeeded,
} from './offers.js';

const SKILL_TOOL = 'pack_skill_read';
/** The SDK's stdio client hangs up on a message of over 10 MiB. */
const MAX_RESULT_BYTES = 9 * 1024 * 1024;
/** A result holds the output twice, and JSON may escape one byte as six. */
const CUT_RESULT_BYTES = MAX_RESULT_BYTES / 16;

function skillOffer(store: PackStore, packs: readonly PackInfo[], operator: OperatorSettings): Offer {
  const ids = packs.map(({ id }) => id);
  const lines = packs.map(({ id, skill = '' }) => `- ${id}: ${oneLine(skill)}`);
  return {
    name: SKILL_TOOL,
    description: ["Reads a pack's skill. Do so before work that one of these describes:", ...lines].join(
      '\n',
    ),
    input_schema: { type: 'object', properties: { pack: { type: 'string', enum: ids } }, required: ['pack'] },
    mutates: false,
    async call({ pack }) {
      const id = ids.find((one) => one === pack);
      if (!id) throw invalid(`"pack" must be one of: ${ids.join(', ')}`);
      return succeeded(await store.skill(id, operator));
    },
  };
}

function resultOf(outcome: PackOutcome): CallToolResult {
  const result: CallToolResult = {
    content: [{ type: 'text', text: outcomeText(outcome) }],
    structuredContent: { ...outcome },
    isError: !outcome.ok,
  };
  if (Buffer.byteLength(stringifyExact(result)) <= MAX_RESULT_BYTES) return result;
  return resultOf({ ...outcome, output: cutText(outcomeText(succeeded(outcome.output)), CUT_RESULT_BYTES) });
}

/** With no `ids`, it serves every pack that is available at the time of each request. */
export async function mcpServer(
  store: PackStore,
  ids: readonly string[],
  operator: OperatorSettings,
): Promise<Server> {
  const available = async (): Promise<PackInfo[]> =>
    (await store.list(operator)).filter(
      (pack) => pack.available && (ids.length === 0 || ids.includes(pack.id)),
    );
  const server = new Server(
    { name: 'hcp', version: packageInfo.version },
    { capabilities: { tools: {} }, instructions: introduction(await available()) },
  );
  // An offer is kept after its grant or pack has gone, so that the store refuses and records a late call.
  const known = new Map<string, Offer>();
  let listed = new Set<unknown>();

  async function currentOffers(): Promise<Offer[]> {
    const packs = await available();
    listed = new Set(packs.map(({ id }) => id));
    const offers =
      packs.length > 0 ? [...offersOf(store, packs, operator), skillOffer(store, packs, operator)] : [];
    for (const offer of offers) known.set(offer.name, offer);
    return offers;
  }

  async function elicit(question: PackConfirmation, signal: AbortSignal): Promise<boolean> {
    const { action, content } = await server.elicitInput(
      {
        message: questionText(question),
        requestedSchema: {
          type: 'object',
          properties: { confirm: { type: 'boolean', title: 'Run it once', default: false } },
          required: ['confirm'],
        },
      },
      { signal, timeout: ANSWER_WITHIN_MS },
    );
    return action === 'accept' && content?.confirm === true;
  }

  server.setRequestHandler(ListToolsRequestSchema, async () => ({
    tools: (await currentOffers()).map(({ name, description, input_schema, mutates, command }) => ({
      name,
      description,
      inputSchema: input_schema,
      // With no hint, MCP takes a write to be destructive.
      annotations: {
        readOnlyHint: !mutates,
        ...(command?.destructive !== undefined && { destructiveHint: command.destructive }),
      },
    })),
  }));

  server.setRequestHandler(CallToolRequestSchema, async ({ params }, { signal }) => {
    // A call about one pack that was already listed reads no other pack.
    const isListed =
      params.name === SKILL_TOOL ? listed.has(params.arguments?.pack) : known.get(params.name)?.command;
    if (!isListed) await currentOffers();
    const offer = known.get(params.name);
    if (!offer)
      throw new McpError(ErrorCode.InvalidParams, `There is no tool "${params.name.slice(0, 80)}".`);
    const canAsk = server.getClientCapabilities()?.elicitation?.form !== undefined;
    const confirm = canAsk ? (question: PackConfirmation) => elicit(question, signal) : undefined;
    const outcome = await offer
      .call(params.arguments ?? {}, { confirm, signal })
      .catch((error): PackOutcome => {
        if (!(error instanceof PackError)) throw error;
        return { ok: false, output: null, error: error.fault };
      });
    return resultOf(outcome);
  });
  return server;
}
