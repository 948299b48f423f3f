// Shows a fault with no adapter, runner or judge in between: just a library, used plainly, and the scripted model.

import type { WireName } from '../../schemas/generated/index.js';
import { messageOf } from '../../schemas/load/diagnostic.js';
import type { HistoryEntry, ModelRequest, OfferedTool, Reply } from '../model/kit/exchange.js';
import { startScriptedModel } from '../model/server.js';

export const ALL_WIRES: readonly WireName[] = [
  'openai-responses',
  'anthropic-messages',
  'openai-chat',
  'gemini',
];

const MAX_PRINTED = 1000;

/** What the library tells its caller at the end. */
export interface Ending {
  readonly text: string | undefined;
  /** Its own word for why the last response ended, if it gives one. */
  readonly reason?: unknown;
  readonly outputTokens?: number;
}

/** Asks one question, with one tool named `write`, as the library's documentation would. */
export type PlainUse = (
  wire: WireName,
  baseUrl: string,
  write: (input: unknown) => string,
) => Promise<Ending>;

export interface Seen {
  /** The arguments of each call that reached the tool. */
  readonly ran: unknown[];
  /** The provider's error for each rule that a request broke. */
  readonly refused: string[];
  /** The calls and results in the last request that the provider accepted. */
  told: HistoryEntry[];
  returned?: Ending;
  threw?: string;
}

export interface Scenario {
  /** The fixture that finds the same fault. */
  readonly fixture: string;
  /** Others that fail for the same cause. */
  readonly alsoFails?: readonly string[];
  readonly fault: string;
  readonly replies: readonly (Reply | ((offered: readonly OfferedTool[]) => Reply))[];
  /** The reply to each request that offers no tool. */
  readonly summary?: Reply;
  readonly tool?: (input: unknown) => string;
  /** `requests` are those that the provider accepted. */
  shows(seen: Seen, offered: readonly OfferedTool[], requests: readonly ModelRequest[]): boolean;
}

async function play(
  use: PlainUse,
  wire: WireName,
  { replies, summary, tool = () => 'Written.' }: Scenario,
): Promise<{ seen: Seen; requests: readonly ModelRequest[] }> {
  const requests: ModelRequest[] = [];
  const seen: Seen = { ran: [], refused: [], told: [] };
  const remaining = replies.values();
  const model = await startScriptedModel();
  const { baseUrl } = model.open({
    reply(request) {
      const { history, tools } = request;
      if (summary && tools.length === 0) return summary;
      requests.push(request);
      seen.told = history.filter(({ kind }) => kind === 'call' || kind === 'result');
      const next = remaining.next().value ?? {
        kind: 'rejection',
        status: 400,
        message: 'The script is over.',
      };
      return typeof next === 'function' ? next(tools) : next;
    },
    refused: ({ violations }) => void seen.refused.push(...violations.map(({ message }) => message)),
  });
  try {
    seen.returned = await use(wire, baseUrl, (input) => {
      seen.ran.push(input);
      return tool(input);
    });
  } catch (error) {
    seen.threw = messageOf(error);
  }
  await model.close();
  return { seen, requests };
}

/** Prints what happened, and makes the exit code 1 if a fault does not show. With `--list`, only names the cases. */
export async function reproduce(
  use: PlainUse,
  wires: readonly WireName[],
  ...scenarios: Scenario[]
): Promise<void> {
  for (const scenario of scenarios) {
    for (const wire of wires) {
      const claims = [scenario.fixture, ...(scenario.alsoFails ?? [])].map(
        (fixture) => `${fixture} on ${wire}: ${scenario.fault}`,
      );
      if (process.argv.includes('--list')) {
        console.log(claims.join('\n'));
        continue;
      }
      const { seen, requests } = await play(use, wire, scenario);
      const shows = scenario.shows(seen, requests.at(-1)?.tools ?? [], requests);
      for (const claim of claims) console.log(`${shows ? 'Reproduced' : 'NOT reproduced'} ${claim}`);
      for (const [what, value] of Object.entries(seen))
        if (value?.length !== 0)
          console.log(`  ${what.padEnd(8)} ${JSON.stringify(value)?.slice(0, MAX_PRINTED)}`);
      if (!shows) process.exitCode = 1;
    }
  }
}
