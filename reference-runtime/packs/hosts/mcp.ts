// The packs as an MCP server.
import { Server } from '@modelcontextprotocol/sdk/server/index.js';
import {
  CallToolRequestSchema,
  ErrorCode,
  ListToolsRequestSchema,
  McpError,
} from '@modelcontextprotocol/sdk/types.js';
import { packageInfo } from '../../../schemas/package-info.js';
import { plain } from '../cli/terminal.js';
import { invalid, PackError } from '../fault.js';
import type { PackConfirmation, PackInfo, PackOutcome } from '../options.js';
import type { PackStore } from '../pack-store.js';
import { introduction, type Offer, offersOf, outcomeText, type Seat, succeeded } from './offers.js';

const ANSWER_WITHIN_MS = 5 * 60_000;

function skillOffer(store: PackStore, packs: readonly PackInfo[], seat: Seat): Offer {
  const ids = packs.map(({ id }) => id);
  const lines = packs.map(({ id, skill = '' }) => `- ${id}: ${skill.replace(/\s+/g, ' ')}`);
  return {
    name: 'pack_skill_read',
    description: ["Reads a pack's skill. Do so before work that one of these describes:", ...lines].join(
      '\n',
    ),
    input_schema: { type: 'object', properties: { pack: { type: 'string', enum: ids } }, required: ['pack'] },
    mutates: false,
    async call({ pack }) {
      const id = ids.find((one) => one === pack);
      if (!id) throw invalid(`"pack" must be one of: ${ids.join(', ')}`);
      return succeeded(await store.skill(id, seat));
    },
  };
}

/** With no `ids`, it serves every pack that is available at the time of each request. */
export async function mcpServer(store: PackStore, ids: readonly string[], seat: Seat): Promise<Server> {
  const available = async (): Promise<PackInfo[]> =>
    (await store.list(seat)).filter((pack) => pack.available && (ids.length === 0 || ids.includes(pack.id)));
  const server = new Server(
    { name: 'hcp', version: packageInfo.version },
    { capabilities: { tools: {} }, instructions: introduction(await available()) },
  );
  // An offer is kept after its grant or pack has gone, so that the store refuses and records a late call.
  const known = new Map<string, Offer>();

  async function currentOffers(): Promise<Offer[]> {
    const packs = await available();
    const offers = packs.length > 0 ? [...offersOf(store, packs, seat), skillOffer(store, packs, seat)] : [];
    for (const offer of offers) known.set(offer.name, offer);
    return offers;
  }

  async function elicit(question: PackConfirmation, signal: AbortSignal): Promise<boolean> {
    const { pack, command, access, description, input } = question;
    const about = `${pack} ${command} (${access}): ${description.replace(/\s+/g, ' ')}`;
    const { action, content } = await server.elicitInput(
      {
        message: plain(`${about}\n${JSON.stringify(input, null, 2)}`),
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
    tools: (await currentOffers()).map(({ name, description, input_schema, mutates }) => ({
      name,
      description,
      inputSchema: input_schema,
      annotations: { readOnlyHint: !mutates },
    })),
  }));

  server.setRequestHandler(CallToolRequestSchema, async ({ params }, { signal }) => {
    if (!known.get(params.name)?.command) await currentOffers();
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
    return {
      content: [{ type: 'text', text: outcomeText(outcome) }],
      structuredContent: { ...outcome },
      isError: !outcome.ok,
    };
  });
  return server;
}
