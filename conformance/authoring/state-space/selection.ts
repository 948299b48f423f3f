import picomatch from 'picomatch';
import { InputError } from '../../../schemas/load/diagnostic.js';
import { suggest } from '../../../schemas/load/suggest.js';
import type { Fixture } from '../../chapters/kit/driver.js';

/** The folder under `fixtures/`, and the first part of the id, of what `generate` writes. */
export const GENERATED = 'generated';

export const isWritten = ({ value }: Fixture): boolean => !value.id.startsWith(`${GENERATED}/`);

/** The items that any of the names or globs selects. One that selects nothing is a mistake. */
export function pick<Item>(
  what: string,
  items: readonly Item[],
  nameOf: (item: Item) => string,
  globs: readonly string[],
): Item[] {
  const tests = globs.map((glob) => {
    const matches = picomatch(glob.trim() === '' ? [] : glob, { nocase: true, bash: true, nobracket: true });
    const test = (item: Item): boolean => nameOf(item) === glob || matches(nameOf(item));
    if (items.some(test)) return test;
    const remedy = suggest(glob, items.map(nameOf));
    throw new InputError({ code: 'no-match', cause: `no ${what} matches "${glob}"`, remedy });
  });
  return items.filter((item) => tests.some((test) => test(item)));
}
