import { isUtf8 } from 'node:buffer';
import { createReadStream, type Dirent, existsSync } from 'node:fs';
import { readdir } from 'node:fs/promises';
import { basename, dirname, join } from 'node:path';
import { Readable } from 'node:stream';
import type { ToolResult } from '../../../schemas/generated/index.js';
import { suggest } from '../../../schemas/load/suggest.js';
import { mediaOf } from '../../../schemas/support/media.js';
import { cutText } from '../../../spec/history/text.js';
import type { Tool } from '../../loop/options.js';
import { attachmentOf } from '../../support/attachment-file.js';
import { count, defineTool, text } from './define-tool.js';
import { type Content, onDisk } from './file-contents.js';
import { type FileContext, riskOfReading } from './file-context.js';
import { namesIn } from './path-spellings.js';
import type { ResolvedPath } from './workspace.js';

const DEFAULT_LINES = 2000;
const DEFAULT_BYTES = 64 * 1024;
const MAX_BYTES = 192 * 1024;
const MAX_ENTRIES = 1000;

/** Holds about `maxLength` characters of a line at most, so that a huge one costs no memory. */
async function* linesOf(chunks: AsyncIterable<string>, maxLength: number): AsyncGenerator<string> {
  let line = '';
  for await (const chunk of chunks) {
    if (chunk.includes('\0')) throw new Error('a binary file, or text that is not UTF-8');
    for (const [index, piece] of chunk.split('\n').entries()) {
      if (index > 0) {
        yield line;
        line = '';
      }
      if (line.length <= maxLength) line += piece;
    }
  }
  if (line !== '') yield line;
}

/** In pieces, so that the start of a log is shown although NUL bytes come later. */
const chunksOf = (bytes: Buffer): AsyncIterable<string> =>
  Readable.from(
    Array.from({ length: Math.ceil(bytes.length / DEFAULT_BYTES) }, (_, index) =>
      bytes.subarray(index * DEFAULT_BYTES, (index + 1) * DEFAULT_BYTES),
    ),
    { objectMode: false, highWaterMark: 0 },
  ).setEncoding('utf8');

function missing({ real, resolved }: ResolvedPath): Error {
  const hint = resolved && suggest(basename(real), namesIn(dirname(real)));
  return new Error(`no such file or directory${hint ? `. ${hint}` : ''}`);
}

export interface Reading {
  readonly offset?: number;
  readonly limit?: number;
  readonly max_bytes?: number;
}

/** What the model is shown of a file, which is noted for the writers. */
export async function readLines(
  { contents }: FileContext,
  place: ResolvedPath,
  { offset = 1, limit = DEFAULT_LINES, max_bytes = DEFAULT_BYTES }: Reading,
  signal?: AbortSignal,
  saved?: Content,
): Promise<string> {
  const { bytes, exists, version } = await contents.current(place, saved);
  if (!exists) throw missing(place);
  const chunks = bytes ? chunksOf(bytes) : createReadStream(place.real, { encoding: 'utf8', signal });
  const shown: string[] = [];
  let [number, room, lastWhole] = [0, max_bytes, Infinity];
  for await (const line of linesOf(chunks, max_bytes)) {
    if (++number < offset) continue;
    const numbered = `${number}\t${line.replace(number === 1 ? /^\uFEFF|\r$/g : /\r$/, '')}`;
    room -= Buffer.byteLength(numbered) + 1;
    const isFull = shown.length === limit || (room < 0 && shown.length > 0);
    const cut = isFull ? `[cut: there is more from offset ${number}]` : cutText(numbered, max_bytes);
    if (cut !== numbered) lastWhole = Math.min(lastWhole, number - 1);
    shown.push(cut === numbered ? cut : cut.replace(/\[cut: only .*\]$/, '[cut: the line goes on]'));
    if (isFull) break;
  }
  if (number > 0 && shown.length === 0)
    throw new Error(`offset ${offset} is past the last line, which is ${number}`);
  contents.noteShown(place, version, number > 0 ? offset : 1, lastWhole);
  if (bytes && !isUtf8(bytes))
    shown.push('[the file is not UTF-8: bytes that cannot be read are shown as \uFFFD]');
  return shown.join('\n') || '[the file is empty]';
}

function readMedia(place: ResolvedPath, { bytes }: Content): ToolResult | undefined {
  const media = bytes && mediaOf(bytes);
  if (!bytes || !media) return undefined;
  const attachment = attachmentOf(bytes, basename(place.real));
  if (typeof attachment === 'string') throw new Error(`a binary file that cannot be shown: ${attachment}`);
  const size = media.width ? `, ${media.width} by ${media.height} pixels` : '';
  return { output: `[${media.mediaType}${size}]`, attachments: [attachment] };
}

export function fileRead(context: FileContext): Tool {
  const { workspace, instruction_files = [] } = context;
  const passed = new Set<string>();

  /** The model is told where they are and not what they say, since a result is no place for instructions. */
  function instructionsAbove(path: string): string[] {
    const folder = dirname(path);
    if (folder === '.' || folder.split('/')[0] === '..' || passed.has(folder)) return [];
    passed.add(folder);
    const file = instruction_files
      .map((name) => join(folder, name))
      .find((one) => existsSync(join(workspace.root, one)));
    const notes =
      file && file !== path ? [`[the project's instructions for this folder are in ${file}]`] : [];
    return [...instructionsAbove(folder), ...notes];
  }

  return defineTool<{ path: string } & Reading>({
    name: 'file_read',
    operation: 'file.read',
    risk: 'low',
    // It reads images too, but a stored checkpoint holds a digest of these words.
    description: 'Reads a text file of the workspace. Each line comes after its number and a tab.',
    fields: {
      path: text('Relative to the workspace.'),
      offset: count('The first line to show, counted from 1.', 1),
      limit: count(`The most lines to show. ${DEFAULT_LINES} by default.`, 1),
      max_bytes: count(`The most bytes to show. ${DEFAULT_BYTES} by default.`, 1, MAX_BYTES),
    },
    required: ['path'],
    riskOf: ({ path }) => riskOfReading(context, path),
    async run({ path, ...reading }, { signal }) {
      const place = workspace.placeToRead(path);
      const saved = onDisk(place);
      const shown = readMedia(place, saved);
      if (shown) return shown;
      const lines = await readLines(context, place, reading, signal, saved);
      return [lines, ...instructionsAbove(place.resolved)].join('\n');
    },
  });
}

function labelOf(entry: Dirent): string {
  if (entry.isDirectory()) return `${entry.name}/`;
  return entry.isSymbolicLink() ? `${entry.name}@` : entry.name;
}

export function dirList({ workspace }: FileContext): Tool {
  return defineTool<{ path?: string }>({
    name: 'dir_list',
    operation: 'dir.list',
    risk: 'low',
    description: 'Lists one folder of the workspace. A folder ends in / and a symbolic link in @.',
    fields: { path: text('Relative to the workspace. Its top by default.') },
    required: [],
    async run({ path }) {
      const labels = (await readdir(workspace.placeToRead(path).real, { withFileTypes: true }))
        .map(labelOf)
        .sort();
      const over = labels.splice(MAX_ENTRIES).length;
      if (over > 0) labels.push(`[cut: ${over} more entries; narrow them down with find]`);
      return labels.join('\n') || '[the folder is empty]';
    },
  });
}
