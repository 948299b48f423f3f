import { posix } from 'node:path';
import picomatch from 'picomatch';
import { InputError } from '../../../schemas/load/diagnostic.js';

const VERDICTS = ['allowed', 'partial-only', 'denied'] as const;
const WILDCARD = /[*?[{]/;

export type Verdict = (typeof VERDICTS)[number];

/** Paths are normalised and relative to the workspace, which is itself ''. */
export interface ScopeRule {
  readonly glob: string;
  readonly verdict: Verdict;
  /** The one file or folder that it is about, if it has no wildcard but a closing `/**`. */
  readonly literal?: string;
  matches(path: string): boolean;
  /** Whether it matches all that the folder could ever hold. */
  covers(folder: string): boolean;
  /** False only if it can match nothing in the folder. */
  reaches(folder: string): boolean;
}

const segmentsOf = (path: string): string[] => path.split('/').filter(Boolean);

function parts(written: string): { glob: string; verdict: Verdict } {
  const refuse = (cause: string, remedy: string): InputError =>
    new InputError({ code: 'write-scope', cause: `the write scope rule "${written}" ${cause}`, remedy });
  const split = written.lastIndexOf('=');
  const typed = written.slice(0, Math.max(0, split)).trim();
  const word = written.slice(split + 1).trim();
  const verdict = VERDICTS.find((known) => known === word.toLowerCase());
  if (!verdict || typed === '') {
    throw refuse('is not GLOB=VERDICT', 'Write GLOB=allowed, GLOB=partial-only or GLOB=denied.');
  }
  if (/^~?\//.test(typed) || segmentsOf(typed).includes('..')) {
    throw refuse('leaves the workspace', 'Give a glob relative to the workspace, with no "..".');
  }
  if (typed.startsWith('!')) throw refuse('is negated', 'The first match wins, so put the exception first.');
  if (typed.includes('\\')) throw refuse('holds a backslash', 'Separate folders with "/".');
  return {
    glob: posix
      .normalize(typed)
      .replace(/\/$/, '/**')
      .replace(/^\.(\/\*\*)?$/, '**'),
    verdict,
  };
}

export function parseRule(written: string): ScopeRule {
  const { glob, verdict } = parts(written);
  // On some file systems `.GIT` is `.git`, so a rule that refuses ignores case. `s` lets `**` cross a newline in a name.
  const options = { dot: true, flags: verdict === 'allowed' ? 's' : 'si' };
  const matcher = (pattern: string) => picomatch(pattern.replace(/[()|"]/g, '\\$&'), options);
  const stem = glob.replace(/((^|\/)\*\*)+(\/\*)?$/, '');
  const isLiteral = !WILDCARD.test(stem);
  // `**/secrets=denied` is about a folder and all in it, as `secrets=denied` is.
  const refusesByName = verdict !== 'allowed' && !WILDCARD.test(posix.basename(glob));
  const isTree = isLiteral || refusesByName || stem !== glob;
  // `.git/**` takes in a file named `.git`, but `*/**` must not take in every file at the top.
  const isFoldersOnly = WILDCARD.test(posix.basename(stem));
  const matchesStem = stem === '' ? () => true : matcher(stem);
  const covers = (folder: string): boolean =>
    isTree &&
    (stem === '' || segmentsOf(folder).some((_, last, all) => matchesStem(all.slice(0, last + 1).join('/'))));
  const segments = segmentsOf(glob.toLowerCase());
  const firstWild = segments.findIndex((segment) => WILDCARD.test(segment));
  const base = firstWild < 0 ? segments : segments.slice(0, firstWild);
  return {
    glob,
    verdict,
    ...(isLiteral && stem !== '' && { literal: stem }),
    matches: isTree
      ? (path) => covers(isFoldersOnly ? path.slice(0, path.lastIndexOf('/') + 1) : path)
      : (path) => matchesStem(path),
    covers,
    reaches(folder) {
      const inside = segmentsOf(folder.toLowerCase());
      const isDeepEnough = isTree || glob.includes('**') || inside.length < segments.length;
      return (
        isDeepEnough && base.slice(0, inside.length).every((segment, index) => segment === inside[index])
      );
    },
  };
}
