import { InputError } from './diagnostic.js';
import { readText } from './read-text.js';
import { parseYaml, type Source } from './source.js';

/**
 * Reads a Markdown file that opens with YAML between two `---` lines. Line numbers count from the top of the file.
 * `prepare` may rewrite the YAML's lines before they are parsed.
 */
export function readFrontMatter(
  file: string,
  maxBytes?: number,
  prepare = (lines: string[]): string[] => lines,
): { source: Source; body: string } {
  const lines = readText(file, maxBytes).split('\n');
  const isFence = (line = ''): boolean => line.trimEnd() === '---';
  const opening = lines.findIndex((line) => line.trim() !== '');
  const refuse = (cause: string, remedy: string): InputError =>
    new InputError({ code: 'front-matter', file, line: Math.max(1, opening + 1), cause, remedy });
  if (!isFence(lines[opening]?.trimStart()))
    throw refuse('the file has no front matter', 'Start it with its keys between two lines of ---.');
  const closing = lines.findIndex((line, index) => index > opening && isFence(line));
  if (closing < 0) throw refuse('the front matter never ends', 'Close it with a line of ---.');
  const yaml = lines.slice(0, closing).map((line, index) => (index > opening ? line : ''));
  const source = parseYaml(prepare(yaml).join('\n'), file);
  const rest = lines.slice(closing + 1);
  const start = rest.findIndex((line) => line.trim() !== '');
  return { source: { ...source, value: source.value ?? {} }, body: rest.slice(start).join('\n').trimEnd() };
}
