// Words that every invoker shows to a person.
import type { PackConfirmation, PackInfo } from './options.js';

/** A pack's text, or a stranger's, must not steer the terminal. */
export const plain = (text: string): string =>
  text.replace(
    /(?![\n\t]|\r\n)[\p{Cc}\u202a-\u202e\u2066-\u2069]/gu,
    (found) => `\\u${found.charCodeAt(0).toString(16).padStart(4, '0')}`,
  );

/** So that no description can pose as further lines of ours. */
export const oneLine = (text: string): string => text.replace(/\s+/g, ' ');

export const questionText = ({ pack, command, access, description, input }: PackConfirmation): string =>
  plain(`${pack} ${command} (${access}): ${oneLine(description)}\n${JSON.stringify(input, null, 2)}`);

/** A warning for each pack that an agent will not be offered. */
export const leftOut = (packs: readonly PackInfo[]): string[] =>
  packs.flatMap(({ id, reason }) =>
    reason ? `${id} is left out: ${reason.message}. ${reason.remedy ?? ''}`.trim() : [],
  );
