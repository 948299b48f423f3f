import { readFileSync, statSync } from 'node:fs';
import { relative } from 'node:path';
import { parentPort, workerData } from 'node:worker_threads';
import { isWithin } from '../sandbox/layout.js';
import { globMatcher } from './glob-matcher.js';
import { isLikelySecret } from './likely-secret.js';
import { type Listing, type ListOptions, listFiles } from './list-files.js';

/** With no pattern, the answer is the files themselves. */
export interface Query extends ListOptions {
  readonly glob?: string;
  readonly pattern?: string;
  readonly regex?: boolean;
  readonly ignore_case?: boolean;
  readonly context?: number;
  readonly max_results: number;
  readonly max_file_bytes: number;
  /** Leaves likely secrets unread, unless `start` is one. */
  readonly skips_secrets: boolean;
}

const MAX_LINE_LENGTH = 400;
const MAX_NAMED = 3;

const query: Query = workerData;
const { root, start, glob = '**', pattern, context = 0, max_results } = query;
const nameOf = (path: string): string => (isWithin(root, path) ? relative(root, path) : path);

/** The files that were not searched, by reason. Without them, "nothing matches" would mislead. */
const skipped = new Map<string, string[]>();
function skip(reason: string, path: string): [] {
  const paths = skipped.get(reason) ?? [];
  skipped.set(reason, paths);
  paths.push(nameOf(path));
  return [];
}

function linesOf(file: string): string[] {
  if (query.skips_secrets && file !== start && isLikelySecret(file))
    return skip('likely secrets, which file_read can ask for', file);
  try {
    if (statSync(file).size > query.max_file_bytes)
      return skip(`over ${query.max_file_bytes >> 20} MiB`, file);
    const bytes = readFileSync(file);
    if (bytes.includes(0)) return skip('binary or UTF-16', file);
    return new TextDecoder()
      .decode(bytes)
      .replace(/\r?\n$/, '')
      .split(/\r?\n/);
  } catch {
    return skip('unreadable', file);
  }
}

/** Of a long line, the part around the match, in whole characters. */
function excerpt(line: string, column: number): string {
  if (line.length <= MAX_LINE_LENGTH) return line;
  const from = Math.max(0, column - MAX_LINE_LENGTH / 2);
  const part = line.slice(from, from + MAX_LINE_LENGTH).replace(/^\p{Cs}|\p{Cs}$/gu, '');
  return `${from > 0 ? '…' : ''}${part}${from + MAX_LINE_LENGTH < line.length ? '…' : ''}`;
}

function expressionOf(wanted: string): RegExp {
  // `(?i)` is how most other engines ignore case.
  const source = query.regex ? wanted.replace(/^\(\?i\)/, '') : wanted.replace(/[\\^$.*+?()[\]{}|]/g, '\\$&');
  const ignoresCase = query.ignore_case || (query.regex && source !== wanted);
  const flags = (ignoresCase ? 'i' : '') + (query.regex && /\\[pPu]\{/.test(source) ? 'u' : '');
  // Accents may be composed in the pattern and not in the file, or the other way round.
  return new RegExp(
    [...new Set([source, source.normalize('NFC'), source.normalize('NFD')])].join('|'),
    flags,
  );
}

function* matchesOf(files: readonly string[], wanted: string): Generator<string> {
  const expression = expressionOf(wanted);
  for (const file of files) {
    const lines = linesOf(file);
    const columns = lines.map((line) => line.search(expression));
    let next = 0;
    for (const [index, column] of columns.entries()) {
      if (column < 0) continue;
      const shown: string[] = [];
      for (next = Math.max(next, index - context); next <= index + context && next < lines.length; next++) {
        const at = columns[next] ?? -1;
        if (next > index && at >= 0) break;
        shown.push([nameOf(file), next + 1, excerpt(lines[next] ?? '', at)].join(at < 0 ? '-' : ':'));
      }
      yield shown.join('\n');
    }
  }
}

/** Likely reasons why nothing matched, for the model to try again. */
function hintsFor({ files }: Listing, chosen: readonly string[]): string[] {
  if (chosen.length === 0 && files.some(globMatcher(glob, root, start, true).matches))
    return ['[the glob matches in another letter case]'];
  if (pattern === undefined) return [];
  if (chosen.length === 0) return ['[no file was searched]'];
  if (pattern.includes('\n') || (query.regex && pattern.includes('\\n')))
    return ['[a match cannot span lines: search for one of them]'];
  if (query.regex)
    return pattern.includes('[[:') || pattern.includes('\\|')
      ? ["[the syntax is JavaScript's, not grep's]"]
      : [];
  return /[\\|^$*+[]/.test(pattern)
    ? ['[the pattern was taken literally: set regex if it is an expression]']
    : [];
}

const { matches, names } = globMatcher(glob, root, start);
const stats = statSync(start);
const listing: Listing = stats.isDirectory()
  ? listFiles(query, names)
  : { files: stats.isFile() ? [start] : [], links: [], ignored: [], unreadable: [] };
const chosen = [...listing.files, ...(pattern === undefined ? listing.links : [])].filter(matches).sort();
for (const folder of listing.unreadable) skip('unreadable', folder);

const results: string[] = [];
for (const result of pattern === undefined ? chosen.map(nameOf) : matchesOf(chosen, pattern)) {
  if (results.length === max_results) {
    results.push(`[cut: there are more than ${max_results} results]`);
    break;
  }
  results.push(result);
}
if (results.length === 0) {
  results.push('[nothing matches]', ...hintsFor(listing, chosen));
  if (listing.links.length > 0)
    results.push(`[symbolic links not followed: ${listing.links.length}. Give one as path to look there]`);
}
if (listing.ignored.length > 0)
  results.push(
    `[ignored files and folders left out: ${listing.ignored.length}. Set include_ignored to look there]`,
  );
for (const [reason, paths] of skipped) {
  const more = paths.length > MAX_NAMED ? ` and ${paths.length - MAX_NAMED} more` : '';
  results.push(`[not searched, being ${reason}: ${paths.slice(0, MAX_NAMED).join(', ')}${more}]`);
}
parentPort?.postMessage(results.join('\n'));
