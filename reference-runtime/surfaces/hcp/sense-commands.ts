import type { Command } from 'commander';
import type { PackLand } from '../../../schemas/generated/index.js';
import { stringifyExact } from '../../../schemas/load/exact-json.js';
import { invalid } from '../../packs/fault.js';
import type { PackSensed } from '../../packs/options.js';
import { inColumns } from '../terminal/columns.js';
import { cellText } from './status-text.js';
import {
  AUDIENCE,
  acting,
  type CommonFlags,
  failWith,
  interruption,
  show,
  storeCommand,
  storeOf,
  UNCONFINED,
  WORKSPACE,
} from './terminal.js';

type Options = CommonFlags & { readonly pack?: string };

async function sense(options: Options & { once?: boolean; workspace?: string }): Promise<void> {
  const { once, workspace, pack, json, as: principal } = options;
  const store = storeOf(options);
  let rounds = 0;
  function onRound(round: PackSensed): void {
    const { output, error } = round;
    const source = `${round.pack} ${round.trigger} for ${round.principal}`;
    rounds++;
    if (json) console.log(stringifyExact(round));
    else if (output.stored > 0 || (once && !error)) show(options, round, `${source}: ${output.stored} new`);
    if (error) failWith({ ...error, message: `${source}: ${error.message}` }, json);
  }
  if (pack) await store.status(pack);
  if (!once) console.error('Polling. Stop with Ctrl-C.');
  const stop = new AbortController();
  interruption().addEventListener('abort', () => stop.abort());
  // Polling has no end of its own, so it ends when its reader, such as `head`, has left.
  if (!once) process.stdout.once('error', () => stop.abort());
  await store.sense({ principal, pack, workspace, once, onRound, signal: stop.signal });
  if (!once) process.exitCode = 0;
  else if (rounds === 0)
    console.error('Nothing to poll. A pack needs a poll and the sense grant; see: hcp list');
}

async function inbox(options: Options & { ack?: string[]; audience?: PackLand }): Promise<void> {
  const { pack, audience, ack, as: principal } = options;
  const store = storeOf(options);
  if (pack) await store.status(pack);
  const events = await store.inbox({ principal, pack, audience });
  if (!ack) {
    const rows = events.map((event) => [
      event.id,
      event.at,
      `${event.pack} ${event.trigger}`,
      cellText(event.data),
    ]);
    return show(options, events, inColumns(rows) || 'The inbox is empty.');
  }
  const waiting = new Set(events.map(({ id }) => id));
  const unknown = ack.find((id) => id !== 'all' && !waiting.has(id));
  if (unknown) throw invalid(`the inbox has no event "${unknown}"`, 'See the ids with: hcp inbox');
  const acknowledged = await store.acknowledge(ack.includes('all') ? [...waiting] : ack, { principal });
  show(options, { acknowledged }, `Acknowledged ${acknowledged.length}.`);
}

export function addSenseCommands(program: Command): void {
  const onePack = ['--pack <id>', 'only this pack'] as const;
  storeCommand(program, 'sense', 'poll the triggers on their schedules, for everyone who holds sense')
    .option('--once', 'poll each trigger now, and exit')
    .option(...WORKSPACE)
    .option(...onePack)
    .option(...UNCONFINED)
    .action(acting(sense));
  storeCommand(program, 'inbox', 'list or acknowledge your events')
    .option('--ack <ids...>', 'acknowledge these events, or all')
    .option(...onePack)
    .option(...AUDIENCE)
    .action(acting(inbox));
}
