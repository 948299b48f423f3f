import { readFileSync, statSync } from 'node:fs';
import { basename, join, relative } from 'node:path';
import { parentPort, workerData } from 'node:worker_threads';
import picomatch from 'picomatch';
import { globSync } from 'tinyglobby';

/** With no pattern, the answer is the files themselves. */
export interface Query {
  readonly root: string;
  readonly start: string;
  readonly glob?: string;
  readonly pattern?: string;
  readonly regex?: boolean;
  readonly context?: number;
  readonly max_results: number;
}

const MAX_FILE_BYTES = 1024 * 1024;
const MAX_LINE_LENGTH = 400;

const { root, start, glob, pattern, regex, context = 0, max_results }: Query = workerData;
let unread = 0;

function listFiles(): string[] {
  const stats = statSync(start);
  if (!stats.isDirectory()) return stats.isFile() ? [relative(root, start)] : [];
  // The model's glob only filters this list: given to the walker, `../*` would lead it outside.
  const ignore = ['**/.git/**', '**/node_modules/**'];
  const files = globSync('**', { cwd: start, dot: true, followSymbolicLinks: false, ignore });
  const matches = picomatch(glob ?? '**', { dot: true });
  const prefix = relative(root, start);
  return files
    .filter((file) => [file, join(prefix, file), basename(file)].some((name) => matches(name)))
    .map((file) => join(prefix, file))
    .sort();
}

function linesOf(file: string): string[] {
  try {
    if (statSync(join(root, file)).size <= MAX_FILE_BYTES) {
      const bytes = readFileSync(join(root, file));
      return bytes.includes(0)
        ? []
        : new TextDecoder()
            .decode(bytes)
            .replace(/\r?\n$/, '')
            .split(/\r?\n/);
    }
  } catch {
    // Counted below, like a file that is too big.
  }
  unread++;
  return [];
}

/** Of a long line, the part around the match. */
function excerpt(line: string, column: number): string {
  if (line.length <= MAX_LINE_LENGTH) return line;
  const from = Math.max(0, column - MAX_LINE_LENGTH / 2);
  const part = Buffer.from(line.slice(from, from + MAX_LINE_LENGTH)).toString();
  return `${from > 0 ? '…' : ''}${part}${from + MAX_LINE_LENGTH < line.length ? '…' : ''}`;
}

function* matchesOf(wanted: string): Generator<string> {
  const expression = regex ? new RegExp(wanted) : undefined;
  const columnIn = (line: string): number => (expression ? line.search(expression) : line.indexOf(wanted));
  for (const file of listFiles()) {
    const lines = linesOf(file);
    const columns = lines.map(columnIn);
    let next = 0;
    for (const [index, column] of columns.entries()) {
      if (column < 0) continue;
      const shown: string[] = [];
      for (next = Math.max(next, index - context); next <= index + context && next < lines.length; next++) {
        const at = columns[next] ?? -1;
        if (next > index && at >= 0) break;
        shown.push([file, next + 1, excerpt(lines[next] ?? '', at)].join(at < 0 ? '-' : ':'));
      }
      yield shown.join('\n');
    }
  }
}

const results: string[] = [];
for (const result of pattern === undefined ? listFiles() : matchesOf(pattern)) {
  if (results.length === max_results) {
    results.push(`[cut: there are more than ${max_results} results]`);
    break;
  }
  results.push(result);
}
if (results.length === 0) results.push('[nothing matches]');
if (unread > 0) results.push(`[files not searched, being unreadable or over 1 MiB: ${unread}]`);
parentPort?.postMessage(results.join('\n'));
