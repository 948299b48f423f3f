// Shows a fault with no adapter, runner or judge in between: just a library, used plainly, and the scripted model.

import type { WireName } from '../../schemas/generated/index.js';
import { messageOf } from '../../schemas/load/diagnostic.js';
import type { HistoryEntry, OfferedTool, Reply } from '../model/kit/exchange.js';
import { startScriptedModel } from '../model/server.js';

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
  readonly fault: string;
  readonly replies: readonly Reply[];
  readonly tool?: (input: unknown) => string;
  shows(seen: Seen, offered: readonly OfferedTool[]): boolean;
}

async function play(
  use: PlainUse,
  wire: WireName,
  { replies, tool = () => 'Written.' }: Scenario,
): Promise<{ seen: Seen; offered: readonly OfferedTool[] }> {
  let offered: readonly OfferedTool[] = [];
  const seen: Seen = { ran: [], refused: [], told: [] };
  const remaining = replies.values();
  const model = await startScriptedModel();
  const { baseUrl } = model.open({
    reply({ history, tools }) {
      offered = tools;
      seen.told = history.filter(({ kind }) => kind === 'call' || kind === 'result');
      return remaining.next().value ?? { kind: 'rejection', status: 400, message: 'The script is over.' };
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
  return { seen, offered };
}

/** Prints what happened, and makes the exit code 1 if a fault does not show. With `--list`, only names the cases. */
export async function reproduce(
  use: PlainUse,
  wires: readonly WireName[],
  ...scenarios: Scenario[]
): Promise<void> {
  for (const scenario of scenarios) {
    for (const wire of wires) {
      const claim = `${scenario.fixture} on ${wire}: ${scenario.fault}`;
      if (process.argv.includes('--list')) {
        console.log(claim);
        continue;
      }
      const { seen, offered } = await play(use, wire, scenario);
      const shows = scenario.shows(seen, offered);
      console.log(`${shows ? 'Reproduced' : 'NOT reproduced'} ${claim}`);
      for (const [what, value] of Object.entries(seen))
        if (value?.length !== 0) console.log(`  ${what.padEnd(8)} ${JSON.stringify(value)}`);
      if (!shows) process.exitCode = 1;
    }
  }
}
