import { isUtf8 } from 'node:buffer';
import { accessSync, constants, existsSync, mkdirSync, readFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { createTwoFilesPatch } from 'diff';
import { writeWhole } from '../../../schemas/support/write-whole.js';
import type { Tool } from '../../loop/options.js';
import { defineTool, text } from './define-tool.js';
import { replaceOnce } from './replace-once.js';
import { type Place, sizeOfFile, type Workspace } from './workspace.js';
import type { WriteScope } from './write-scope.js';

const MAX_EDITED_BYTES = 16 * 1024 * 1024;
const MAX_DIFF_EDITS = 2000;

/** Judged by name and where it lands. Called again at the moment of writing, as links can change during a prompt. */
function writablePlace(
  workspace: Workspace,
  scope: WriteScope,
  path: string,
  change: 'write' | 'edit',
): Place {
  const place = workspace.place(path);
  if (path.endsWith('/')) throw new Error('a folder, not a file');
  const refusal = scope.refusalOf(place.named, change) ?? scope.refusalOf(place.landed, change);
  if (refusal) throw new Error(refusal.replace(`${path} is `, ''));
  if (existsSync(place.real)) {
    sizeOfFile(place);
    // Replacing by rename would get past a file's own read-only mode.
    accessSync(place.real, constants.W_OK);
  }
  return place;
}

function textOf(place: Place): string {
  if (sizeOfFile(place) > MAX_EDITED_BYTES)
    throw new Error(`over ${MAX_EDITED_BYTES} bytes, too big to edit`);
  const bytes = readFileSync(place.real);
  if (!isUtf8(bytes)) throw new Error('not UTF-8 text, so an edit would damage it');
  return bytes.toString();
}

function diffOf({ landed }: Place, before: string | undefined, after: string): string {
  const options = { context: 3, maxEditLength: MAX_DIFF_EDITS, stripTrailingCr: true };
  const from = before === undefined ? '/dev/null' : landed;
  const patch = createTwoFilesPatch(from, landed, before ?? '', after, undefined, undefined, options);
  return patch?.slice(patch.indexOf('--- ')).trimEnd() ?? `All of ${landed} becomes:\n${after}`;
}

/** Whole or not at all, and with the mode and owner that the file had. */
function save({ real }: Place, content: string): void {
  mkdirSync(dirname(real), { recursive: true });
  writeWhole(real, content);
}

export function fileWrite(workspace: Workspace, scope: WriteScope): Tool {
  const placeOf = ({ path }: { path: string }): Place => writablePlace(workspace, scope, path, 'write');
  return defineTool<{ path: string; text: string }>({
    name: 'file_write',
    operation: 'file.write',
    risk: 'medium',
    description: 'Creates a file, with its folders, or replaces all of one. To change a part, use file_edit.',
    fields: {
      path: text('Relative to the workspace.', { minLength: 1 }),
      text: text('All of the new content.'),
    },
    required: ['path', 'text'],
    admit: placeOf,
    preview(input) {
      const place = placeOf(input);
      try {
        return diffOf(place, existsSync(place.real) ? textOf(place) : undefined, input.text);
      } catch {
        return `${place.landed} cannot be shown as text. All of it becomes:\n${input.text}`;
      }
    },
    run(input) {
      const place = placeOf(input);
      save(place, input.text);
      return `Wrote ${Buffer.byteLength(input.text)} bytes to ${place.named}.`;
    },
  });
}

interface Edit {
  path: string;
  old: string;
  new: string;
}

export function fileEdit(workspace: Workspace, scope: WriteScope): Tool {
  function plan(edit: Edit): { place: Place; before: string; after: string } {
    const place = writablePlace(workspace, scope, edit.path, 'edit');
    const before = textOf(place);
    return { place, before, after: replaceOnce(before, edit.old, edit.new) };
  }
  return defineTool<Edit>({
    name: 'file_edit',
    operation: 'file.edit',
    risk: 'medium',
    description: "Replaces one piece of text in a file, and keeps the file's line ends.",
    fields: {
      path: text('Relative to the workspace.', { minLength: 1 }),
      old: text('Text that is in the file exactly once, without line numbers.', { minLength: 1 }),
      new: text('What takes its place.'),
    },
    required: ['path', 'old', 'new'],
    admit: plan,
    preview(edit) {
      const { place, before, after } = plan(edit);
      return diffOf(place, before, after);
    },
    run(edit) {
      const { place, after } = plan(edit);
      save(place, after);
      return `Edited ${place.named}.`;
    },
  });
}
