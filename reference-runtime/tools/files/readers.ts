import { createReadStream, type Dirent } from 'node:fs';
import { readdir } from 'node:fs/promises';
import { cutText } from '../../../spec/history/text.js';
import type { Tool } from '../../loop/options.js';
import { count, defineTool, text } from './define-tool.js';
import { sizeOfFile, type Workspace } from './workspace.js';

const DEFAULT_LINES = 2000;
const DEFAULT_BYTES = 64 * 1024;
const MAX_BYTES = 192 * 1024;
const MAX_ENTRIES = 1000;

/** Holds about `maxLength` characters of a line at most, so that a huge one costs no memory. */
async function* linesOf(file: string, maxLength: number, signal: AbortSignal): AsyncGenerator<string> {
  let line = '';
  for await (const chunk of createReadStream(file, { encoding: 'utf8', signal }) as AsyncIterable<string>) {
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

export function fileRead(workspace: Workspace): Tool {
  return defineTool<{ path: string; offset?: number; limit?: number; max_bytes?: number }>({
    name: 'file_read',
    operation: 'file.read',
    risk: 'low',
    description: 'Reads a text file of the workspace. Each line comes after its number and a tab.',
    fields: {
      path: text('Relative to the workspace.'),
      offset: count('The first line to show, counted from 1.', 1),
      limit: count(`The most lines to show. ${DEFAULT_LINES} by default.`, 1),
      max_bytes: count(`The most bytes to show. ${DEFAULT_BYTES} by default.`, 1, MAX_BYTES),
    },
    required: ['path'],
    async run({ path, offset = 1, limit = DEFAULT_LINES, max_bytes = DEFAULT_BYTES }, { signal }) {
      const place = workspace.place(path);
      if (sizeOfFile(place) === 0) return '[the file is empty]';
      const shown: string[] = [];
      let [number, room] = [0, max_bytes];
      for await (const line of linesOf(place.real, max_bytes, signal)) {
        if (++number < offset) continue;
        const numbered = `${number}\t${line.replace(/^\uFEFF|\r$/g, '')}`;
        room -= Buffer.byteLength(numbered) + 1;
        if (shown.length === limit || (room < 0 && shown.length > 0)) {
          return `${shown.join('\n')}\n[cut: there is more from offset ${number}]`;
        }
        shown.push(cutText(numbered, max_bytes).replace(/\[cut: only .*\]$/, '[cut: the line goes on]'));
      }
      if (shown.length === 0) throw new Error(`offset ${offset} is past the last line, which is ${number}`);
      return shown.join('\n');
    },
  });
}

function labelOf(entry: Dirent): string {
  if (entry.isDirectory()) return `${entry.name}/`;
  return entry.isSymbolicLink() ? `${entry.name}@` : entry.name;
}

export function dirList(workspace: Workspace): Tool {
  return defineTool<{ path?: string }>({
    name: 'dir_list',
    operation: 'dir.list',
    risk: 'low',
    description: 'Lists one folder of the workspace. A folder ends in / and a symbolic link in @.',
    fields: { path: text('Relative to the workspace. Its top by default.') },
    required: [],
    async run({ path }) {
      const labels = (await readdir(workspace.place(path).real, { withFileTypes: true })).map(labelOf).sort();
      const over = labels.splice(MAX_ENTRIES).length;
      if (over > 0) labels.push(`[cut: ${over} more entries; narrow them down with find]`);
      return labels.join('\n') || '[the folder is empty]';
    },
  });
}
