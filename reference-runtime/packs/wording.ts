// Messages that every host shows in the same words.
import { stringifyExact } from '../../schemas/load/exact-json.js';
import { printable } from '../../schemas/support/printable.js';
import type { PackConfirmation, PackInfo } from './options.js';

/** Keeps a pack's description from imitating further lines of our own output. */
export const oneLine = (text: string): string => text.replace(/\s+/g, ' ');

export function questionText(question: PackConfirmation): string {
  const { pack, command, access, destructive, description, input, workspace, hosts = [] } = question;
  const place = `${workspace ? ` in ${workspace}` : ''}${hosts.length > 0 ? ` at ${hosts.join(', ')}` : ''}`;
  const heading = `${pack} ${command} (${destructive ? 'destructive' : access})${place}: ${description}`;
  return printable(`${oneLine(heading)}\n${stringifyExact(input, 2)}`);
}

/** A warning for each pack that an agent will not be offered. */
export const leftOut = (packs: readonly PackInfo[]): string[] =>
  packs.flatMap(({ id, reason }) =>
    reason ? `${id} is left out: ${reason.message}. ${reason.remedy ?? ''}`.trim() : [],
  );
