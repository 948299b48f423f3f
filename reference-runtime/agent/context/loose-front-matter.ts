import { InputError } from '../../../schemas/load/diagnostic.js';
import { readFrontMatter } from '../../../schemas/load/front-matter.js';

/** In a description's examples, these begin lines that only look like keys. */
const NEXT_KEY = /^(?!(user|assistant|context|examples?|commentary):)[\w-]+:(\s|$)/i;

/** The lines keep their numbers. */
function withTextQuoted(lines: readonly string[]): string[] {
  const quoted = [...lines];
  for (const [at, line] of lines.entries()) {
    const [, key, text] = line.match(/^(description|argument-hint):\s+([^\s|>].*)$/i) ?? [];
    if (!text) continue;
    const next = lines.findIndex((later, index) => index > at && NEXT_KEY.test(later));
    const end = next < 0 ? lines.length : next;
    quoted.fill('', at, end)[at] =
      `${key}: ${JSON.stringify([text, ...lines.slice(at + 1, end)].join('\n'))}`;
  }
  return quoted;
}

/** Other products take a description as plain text, so theirs often hold colons that YAML refuses. */
export function readLooseFrontMatter(file: string): ReturnType<typeof readFrontMatter> {
  try {
    return readFrontMatter(file);
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    return readFrontMatter(file, undefined, withTextQuoted);
  }
}
