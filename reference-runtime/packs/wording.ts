// Words that every invoker shows to a person.
import { printable } from '../../schemas/support/printable.js';
import type { PackConfirmation, PackInfo } from './options.js';

/** So that no description can pose as further lines of ours. */
export const oneLine = (text: string): string => text.replace(/\s+/g, ' ');

export const questionText = ({ pack, command, access, description, input }: PackConfirmation): string =>
  printable(`${pack} ${command} (${access}): ${oneLine(description)}\n${JSON.stringify(input, null, 2)}`);

/** A warning for each pack that an agent will not be offered. */
export const leftOut = (packs: readonly PackInfo[]): string[] =>
  packs.flatMap(({ id, reason }) =>
    reason ? `${id} is left out: ${reason.message}. ${reason.remedy ?? ''}`.trim() : [],
  );
