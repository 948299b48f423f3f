import { isUtf8 } from 'node:buffer';
import { accessSync, constants, existsSync } from 'node:fs';
import { createTwoFilesPatch } from 'diff';
import type { Tool } from '../../loop/options.js';
import { defineTool, flag, text } from './define-tool.js';
import { type Content, contentOf, MAX_LOADED_BYTES } from './file-contents.js';
import type { FileContext } from './file-context.js';
import { replaceOnce } from './replace-once.js';
import { isAscii, NOT_UTF8, withOriginalFormat, withSecretsRestored } from './rewrite.js';
import { save } from './save.js';
import { type ResolvedPath, sizeOfFile, type Workspace } from './workspace.js';
import type { WriteScope } from './write-scope.js';

const MAX_DIFF_EDITS = 2000;
const CHANGED =
  'the file has changed since you last saw it, and this write would undo that. Read it again, or use file_edit';

/** Checks both the path and its link target. Called again just before the write, as a link can change during approval. */
function writablePlace(
  workspace: Workspace,
  scope: WriteScope,
  path: string,
  change: 'write' | 'edit',
): ResolvedPath {
  const place = workspace.place(path);
  if (path.endsWith('/')) throw new Error('a folder, not a file');
  const refusal = scope.refusalOf(place.named, change) ?? scope.refusalOf(place.resolved, change);
  if (refusal) throw new Error(refusal.replace(`${path} is `, ''));
  if (existsSync(place.real)) {
    sizeOfFile(place);
    // Replacing by rename would get past a file's own read-only mode.
    accessSync(place.real, constants.W_OK);
  }
  return place;
}

interface Plan {
  readonly place: ResolvedPath;
  readonly before: Content;
  readonly after: Buffer;
}

function previewOf({ place: { resolved }, before, after }: Plan): string {
  if (before.exists && (!before.bytes || before.bytes.includes(0)))
    return `${resolved} cannot be shown as text. All of it becomes:\n${after}`;
  const options = { context: 3, maxEditLength: MAX_DIFF_EDITS, stripTrailingCr: true };
  const from = before.exists ? resolved : '/dev/null';
  const patch = createTwoFilesPatch(
    from,
    resolved,
    String(before.bytes ?? ''),
    String(after),
    undefined,
    undefined,
    options,
  );
  return patch?.slice(patch.indexOf('--- ')).trimEnd() ?? `All of ${resolved} becomes:\n${after}`;
}

/** Gives a note for the model, if there is something to say. */
async function applyPlan(
  { workspace, contents }: FileContext,
  { place, after }: Plan,
  mayWrite: (path: string) => boolean,
): Promise<string> {
  if (!contents.buffers?.write || !isUtf8(after)) return save(workspace.root, place, after, mayWrite);
  await contents.buffers.write(place.real, after.toString());
  return '';
}

interface Write {
  path: string;
  text: string;
  exact?: boolean;
}

export function fileWrite(context: FileContext, scope: WriteScope): Tool {
  const { workspace, contents } = context;
  /** The version of each file when its write was admitted. The user may save another while being asked. */
  const admitted = new Map<string, string>();
  const isExact = (write: Write): boolean => write.exact ?? context.exact_writes ?? false;

  async function plan(write: Write): Promise<Plan> {
    const place = writablePlace(workspace, scope, write.path, 'write');
    const before = await contents.current(place);
    const knowledge = contents.knowledgeOf(place, before);
    if (!isExact(write) && knowledge === 'outdated') throw new Error(CHANGED);
    if (!isExact(write) && knowledge === 'part')
      throw new Error(
        'you have seen only a part of the file, and the rest would be lost. Use file_edit, or read the rest. To discard it, set exact',
      );
    const { bytes } = before;
    const text = bytes ? withSecretsRestored(bytes.toString(), write.text, contents.redact) : write.text;
    // A binary file that the model never read has no format to keep.
    const keepsFormat =
      bytes && !isExact(write) && (knowledge === 'whole' || (isUtf8(bytes) && !bytes.includes(0)));
    return {
      place,
      before,
      after: keepsFormat ? withOriginalFormat(bytes, text, knowledge === 'whole') : Buffer.from(text),
    };
  }

  return defineTool<Write>({
    name: 'file_write',
    operation: 'file.write',
    risk: 'medium',
    description: 'Creates a file, with its folders, or replaces all of one. To change a part, use file_edit.',
    fields: {
      path: text('Relative to the workspace.', { minLength: 1 }),
      text: text('All of the new content.'),
      exact: flag(
        'Set it only to change the line ends or encoding of a file, or to discard what you have not read of it.',
      ),
    },
    required: ['path', 'text'],
    async admit(write) {
      const { place, before } = await plan(write);
      admitted.set(place.real, before.version);
    },
    preview: async (write) => previewOf(await plan(write)),
    async run(write) {
      const planned = await plan(write);
      const { place, before, after } = planned;
      const version = admitted.get(place.real) ?? before.version;
      admitted.delete(place.real);
      if (version !== before.version) {
        contents.noteOutdated(place);
        throw new Error(CHANGED);
      }
      const note = await applyPlan(context, planned, (path) => !scope.refusalOf(path, 'write'));
      // A script's writes are exact, and the model has not seen their text.
      if (!write.exact) contents.noteShown(place, contentOf(after).version);
      const kept = after.equals(Buffer.from(write.text))
        ? ''
        : ' Its line ends and the bytes that you were not shown are kept.';
      return `Wrote ${after.length} bytes to ${place.named}.${kept}${note}`;
    },
  });
}

interface Edit {
  path: string;
  old: string;
  new: string;
}

export function fileEdit(context: FileContext, scope: WriteScope): Tool {
  const { workspace, contents } = context;

  /** From the file as it is now, so what the user has saved meanwhile stays. */
  async function plan(edit: Edit): Promise<Plan> {
    const place = writablePlace(workspace, scope, edit.path, 'edit');
    const before = await contents.current(place);
    const { bytes } = before;
    if (!bytes)
      throw new Error(
        before.exists ? `over ${MAX_LOADED_BYTES} bytes, too big to edit` : 'no such file or directory',
      );
    // Latin-1 maps bytes to characters one to one, so those outside the edit stay, whatever their encoding is.
    const encoding = isUtf8(bytes) ? 'utf8' : 'latin1';
    if (encoding === 'latin1' && bytes.includes(0))
      throw new Error('not UTF-8 text, so an edit would damage it');
    if (encoding === 'latin1' && !isAscii(edit.old + edit.new)) throw new Error(NOT_UTF8);
    const text = bytes.toString(encoding);
    const restored = (part: string): string => withSecretsRestored(text, part, contents.redact);
    return {
      place,
      before,
      after: Buffer.from(replaceOnce(text, restored(edit.old), restored(edit.new)), encoding),
    };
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
    preview: async (edit) => previewOf(await plan(edit)),
    async run(edit) {
      const planned = await plan(edit);
      const note = await applyPlan(context, planned, (path) => !scope.refusalOf(path, 'edit'));
      contents.noteEdited(planned.place, planned.before, contentOf(planned.after));
      return `Edited ${planned.place.named}.${note}`;
    },
  });
}
