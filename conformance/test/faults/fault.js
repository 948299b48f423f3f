// A fault is a named patch to ../runtimes/small-loop.js. docs/spec-authors/suite-strength.md says how to write and score a list.
import { readdirSync, readFileSync } from 'node:fs';
import { fileURLToPath, pathToFileURL } from 'node:url';

const LISTS = new URL('./lists/', import.meta.url);
const LOOP = new URL('../runtimes/small-loop.js', import.meta.url);

/**
 * `needs` is the least that the loop must declare for this to be a fault. Without a wire it gets Chat Completions.
 * Each edit is `[text in the loop, its replacement]`. The text must occur once; white space in it does not count.
 */
export function fault(name, needs, ...edits) {
  const hasWire = needs.some((capability) => capability.startsWith('wire.'));
  return { name, needs: hasWire ? needs : ['wire.openai-chat', ...needs], edits };
}

export const keptLists = () => readdirSync(LISTS).map((name) => fileURLToPath(new URL(name, LISTS)));

export const faultsIn = async (list) =>
  (await import(pathToFileURL(list))).default.map((each) => ({ ...each, list }));

export function patchedSource({ name, edits }, original = readFileSync(LOOP, 'utf8')) {
  return edits.reduce((source, [text, replacement]) => {
    const characters = [...text.replace(/\s/g, '')].map((each) => each.replace(/\W/, '\\$&'));
    const pattern = new RegExp(characters.join('\\s*'), 'g');
    const found = source.match(pattern)?.length ?? 0;
    if (found !== 1) throw new Error(`${name}: the loop has this text ${found} times, not once: ${text}`);
    return source.replace(pattern, () => replacement);
  }, original);
}
