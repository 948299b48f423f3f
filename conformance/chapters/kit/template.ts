// Placeholders in a manifest or a role. They are filled in one pass over parsed data, so a value stays one argument or one string.

import type { ManifestCommand } from '../../../schemas/generated/index.js';
import { isRecord } from '../../../schemas/load/canonical.js';
import type { Path } from '../../../schemas/load/explain.js';

/** By placeholder. One that has no value in this run is absent. */
export type Values = Readonly<Record<string, unknown>>;

const PLACEHOLDER = /\{\{\s*([\w.-]+)\s*\}\}/g;

export const placeholdersIn = (text: string): string[] =>
  [...text.matchAll(PLACEHOLDER)].map(([, name = '']) => name);

/** Every text and key in a template, with its place. */
export function* textsIn(template: unknown, path: Path): Generator<{ text: string; path: Path }> {
  if (typeof template === 'string') yield { text: template, path };
  if (typeof template !== 'object' || template === null) return;
  for (const [key, value] of Object.entries(template)) {
    const here = [...path, Array.isArray(template) ? Number(key) : key];
    if (!Array.isArray(template)) yield { text: key, path: here };
    yield* textsIn(value, here);
  }
}

export const fillText = (text: string, values: Values): string =>
  text.replace(PLACEHOLDER, (_, name: string) => String(values[name] ?? ''));

export function fillData(template: unknown, values: Values): unknown {
  if (typeof template === 'string') {
    const [name] = placeholdersIn(template);
    const standsAlone = name !== undefined && template.match(PLACEHOLDER)?.[0] === template;
    return standsAlone ? values[name] : fillText(template, values);
  }
  if (Array.isArray(template))
    return template.map((item) => fillData(item, values)).filter((item) => item !== undefined);
  if (!isRecord(template)) return template;
  const entries = Object.entries(template).map(([key, item]) => [
    fillText(key, values),
    fillData(item, values),
  ]);
  return Object.fromEntries(entries.filter(([, item]) => item !== undefined));
}

export function fillCommand(command: ManifestCommand, values: Values): string[] {
  const hasValues = (word: string | number): boolean =>
    placeholdersIn(String(word)).every((name) => values[name] !== undefined);
  return command
    .filter((part) => !Array.isArray(part) || part.every(hasValues))
    .flat()
    .map((word) => fillText(String(word), values));
}
