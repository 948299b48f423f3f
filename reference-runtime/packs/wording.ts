// Words that every invoker shows to a person.
import { stringifyExact } from '../../schemas/load/exact-json.js';
import { printable } from '../../schemas/support/printable.js';
import type { PackConfirmation, PackInfo } from './options.js';

/** So that no description can pose as further lines of ours. */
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
