// Completes commands, paths after Tab, and any of the workspace's files after `@`.
import { relative } from 'node:path';
import { listFiles } from '../../tools/files/list-files.js';
import { escapeInvisible } from '../terminal/printable.js';
import { type AutocompleteProvider, CombinedAutocompleteProvider, fuzzyFilter } from './toolkit.js';

const MAX_SUGGESTIONS = 50;

export function completion(
  commands: { name: string; description: string }[],
  root: string,
): AutocompleteProvider {
  const library = new CombinedAutocompleteProvider(commands, root);
  let files: string[] | undefined;

  /** The library would need the program `fd` for this. */
  function mentioned(prefix: string) {
    if (!files || prefix === '@') {
      const listing = listFiles({ root, start: root, gitignore: true, env: process.env }, () => false);
      files = listing.files.map((file) => relative(root, file));
    }
    const items = fuzzyFilter(files, prefix.slice(1), String)
      .slice(0, MAX_SUGGESTIONS)
      .map((path) => ({ label: path, value: path.includes(' ') ? `@"${path}"` : `@${path}` }));
    return { prefix, items };
  }

  return {
    async getSuggestions(lines, row, column, options) {
      const mention = /(?<=^|\s)@\S*$/.exec(lines[row]?.slice(0, column) ?? '')?.[0];
      if (!mention) files = undefined;
      const found = mention ? mentioned(mention) : await library.getSuggestions(lines, row, column, options);
      // A file's name can hold control codes too.
      return (
        found && { ...found, items: found.items.filter(({ value }) => escapeInvisible(value) === value) }
      );
    },
    applyCompletion(lines, cursorLine, cursorCol, item, prefix) {
      // Fast typing can outrun the list, which is then about an earlier text.
      if (!lines[cursorLine]?.slice(0, cursorCol).endsWith(prefix)) return { lines, cursorLine, cursorCol };
      return library.applyCompletion(lines, cursorLine, cursorCol, item, prefix);
    },
  };
}
