// Globs as models write them.
import { basename, isAbsolute, relative } from 'node:path';
import picomatch from 'picomatch';
import { normalisedName } from './path-spellings.js';

export interface GlobMatcher {
  /** The path is absolute. */
  matches(path: string): boolean;
  /** Whether the glob begins by spelling out this file or folder. */
  names(path: string): boolean;
}

const escaped = (text: string): string => text.replace(/\\?([()[\]])/g, '\\$1');

/** Brackets are glob syntax, and also the names of route folders such as `[id]` and `(shop)`. */
function interpretationsOf(glob: string): string[] {
  const inNames = glob.split('/').map((name) => (/[*?{|]/.test(name) ? name : escaped(name)));
  return [glob, escaped(glob), inNames.join('/'), glob.replaceAll('\\', '/')];
}

/** A glob may be relative to the workspace or to `start`. Throws if it leads outside both. */
export function globMatcher(written: string, root: string, start: string, nocase = false): GlobMatcher {
  const isNegated = /^!(?!\()/.test(written);
  let glob = normalisedName(written.trim().slice(Number(isNegated))).replace(/^(\.\/)+/, '');
  if (isAbsolute(glob) && glob.startsWith(`${normalisedName(root)}/`))
    glob = glob.slice(normalisedName(root).length + 1);
  if (isAbsolute(glob) || glob.split('/').includes('..'))
    throw new Error('the glob must be relative to the workspace, with no ".."');
  glob = glob.replace(/\/+$/, '').replace(/^\.?$/, '**');
  const listed = glob.includes('{') ? [] : glob.split(/\s*,\s*/).filter(Boolean);
  // A glob that names a folder means what is in it.
  const globs = [glob, ...listed].flatMap((one) => (/\*[^/]*$/.test(one) ? [one] : [one, `${one}/**`]));
  const isMatch = picomatch([...new Set(globs.flatMap(interpretationsOf))], {
    dot: true,
    flags: nocase ? 'si' : 's',
  });
  const relatives = (path: string): string[] =>
    [relative(start, path), relative(root, path)].map(normalisedName);
  return {
    matches: (path) =>
      [...relatives(path), normalisedName(basename(path))].some((name) => isMatch(name)) !== isNegated,
    names: (path) => !isNegated && relatives(path).some((name) => `${glob}/`.startsWith(`${name}/`)),
  };
}
