// Whether a tool's schema arrived. It may be stricter, have its references written out, or allow null where a
// field was optional, and a rule may have moved into a description.

import { isRecord } from '../../../../schemas/load/canonical.js';
import { pointerKeys } from '../../../../schemas/load/json-pointer.js';
import { isSameJson } from './same-json.js';
import { arrives } from './text.js';

type Schema = Record<string, unknown>;

const LOWER_BOUNDS = ['minimum', 'exclusiveMinimum', 'minLength', 'minItems'];
const UPPER_BOUNDS = ['maximum', 'exclusiveMaximum', 'maxLength', 'maxItems'];
const EXACT_KEYWORDS = ['pattern', 'format', 'default', 'multipleOf', 'uniqueItems'];
/** With the fields and items, these are a schema's shape, which every wire can carry. */
const SHAPE_KEYWORDS = ['type', 'description', 'enum', 'const', 'required'];
/** A schema may refer to itself. */
const MAX_DEPTH = 12;

const listOf = (value: unknown): unknown[] => (value === undefined ? [] : [value].flat());

function resolved(root: unknown, reference: unknown): unknown {
  if (typeof reference !== 'string' || !reference.startsWith('#')) return undefined;
  return pointerKeys(reference).reduce((at, key) => (isRecord(at) ? at[key] : undefined), root);
}

/** The schemas that speak of one value: these, and all that they combine or refer to. */
function branchesOf(root: unknown, schemas: readonly unknown[]): Schema[] {
  const found = new Set(schemas.filter(isRecord));
  for (const { anyOf, oneOf, allOf, $ref } of found) {
    for (const branch of [anyOf, oneOf, allOf, resolved(root, $ref)].flat())
      if (isRecord(branch)) found.add(branch);
  }
  return [...found];
}

const choicesOf = (branches: readonly Schema[]): unknown[] =>
  branches.flatMap((branch) => ('const' in branch ? [branch.const] : listOf(branch.enum)));
const typesOf = (branches: readonly Schema[]): string[] =>
  branches.flatMap(({ type, nullable }) =>
    [...listOf(type), ...(nullable ? ['null'] : [])].map((name) => String(name).toLowerCase()),
  );

/** Whether a description has gained each choice as a word, as it must where the provider refuses one in an `enum`. */
function listsChoices(prose: string, given: readonly Schema[]): boolean {
  const added = given.reduce((text, { description = '' }) => text.replace(String(description), ''), prose);
  const wordsOf = (text: unknown): string[] => String(text).match(/[\p{L}\p{N}_]+/gu) ?? [];
  const [listed, wanted] = [wordsOf(added), choicesOf(given).flatMap(wordsOf)];
  return wanted.length > 0 && wanted.every((word) => listed.includes(word));
}

function keeps(keyword: string, value: unknown, given: readonly Schema[], sent: readonly Schema[]): boolean {
  const values = sent.map((branch) => branch[keyword]);
  const isAmong = (choices: readonly unknown[]) => (choice: unknown) =>
    choice === null || choices.some((other) => isSameJson(other, choice));
  if (keyword === 'type') {
    // A list of choices says more than its type.
    if (given.length === 1 && choicesOf(given).length > 0) return true;
    const [before, after] = [typesOf(given), typesOf(sent)];
    const fits = (type: string): boolean =>
      type === 'null' || before.includes(type) || (type === 'integer' && before.includes('number'));
    return (
      after.every(fits) &&
      listOf(value).every((type) => after.includes(String(type)) || type === 'number') &&
      after.length > 0
    );
  }
  if (keyword === 'enum' || keyword === 'const')
    return (
      choicesOf(given).every(isAmong(choicesOf(sent))) && choicesOf(sent).every(isAmong(choicesOf(given)))
    );
  if (keyword === 'description')
    return values.some((text) => typeof text === 'string' && arrives(text, String(value)));
  if (keyword === 'required') return listOf(value).every((name) => values.flat().includes(name));
  if (keyword === 'additionalProperties') return value !== false || values.includes(false);
  if (LOWER_BOUNDS.includes(keyword))
    return values.some((bound) => typeof bound === 'number' && bound >= Number(value));
  if (UPPER_BOUNDS.includes(keyword))
    return values.some((bound) => typeof bound === 'number' && bound <= Number(value));
  return (
    !EXACT_KEYWORDS.includes(keyword) || value === null || values.some((other) => isSameJson(other, value))
  );
}

/** The first thing that `sentRoot` no longer says, such as `"enum" of mode`. */
export function lostFromSchema(
  givenRoot: unknown,
  sentRoot: unknown,
  demand: 'shape' | 'all',
): string | undefined {
  function* lost(
    givens: readonly unknown[],
    sents: readonly unknown[],
    path: readonly string[],
  ): Iterable<string> {
    const [given, sent] = [branchesOf(givenRoot, givens), branchesOf(sentRoot, sents)];
    if (given.length === 0 || path.length > MAX_DEPTH) return;
    const place = path.length > 0 ? ` of ${path.join('.')}` : '';
    if (sent.length === 0) yield path.length > 0 ? `the field ${path.join('.')}` : 'all of it';
    const prose = sent.map(({ description }) => description).join('\n');
    for (const [keyword, value] of given.flatMap(Object.entries)) {
      const isExcused = (demand === 'shape' && !SHAPE_KEYWORDS.includes(keyword)) || prose.includes(keyword);
      const isListed = keyword === 'enum' && choicesOf(sent).length === 0 && listsChoices(prose, given);
      if (!isExcused && !isListed && !keeps(keyword, value, given, sent)) yield `"${keyword}"${place}`;
    }
    const fields = (branches: readonly Schema[]): Schema[] =>
      branches.map(({ properties }) => properties).filter(isRecord);
    for (const name of new Set(fields(given).flatMap(Object.keys))) {
      const named = (branches: readonly Schema[]): unknown[] => fields(branches).map((each) => each[name]);
      yield* lost(named(given), named(sent), [...path, name]);
    }
    const items = (branches: readonly Schema[]): unknown[] => branches.map((branch) => branch.items);
    yield* lost(items(given), items(sent), [...path, 'items']);
  }
  if (isSameJson(givenRoot, sentRoot)) return undefined;
  const [first] = lost([givenRoot], [sentRoot], []);
  return first;
}
