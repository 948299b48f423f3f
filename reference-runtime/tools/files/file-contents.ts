// What a file holds now, and what the model has been shown of it.
import { isUtf8 } from 'node:buffer';
import { createHash } from 'node:crypto';
import { existsSync, readFileSync, statSync } from 'node:fs';
import { type ResolvedPath, sizeOfFile } from './workspace.js';

/** A larger file is read as a stream, and cannot be edited or searched. */
export const MAX_LOADED_BYTES = 16 * 1024 * 1024;

/** An editor's view of files, saved or not. Paths are absolute. */
export interface EditorBuffers {
  /** Nothing if the disk is to be read. */
  read(path: string): Promise<string | undefined>;
  write?(path: string, text: string): Promise<void>;
}

export interface Content {
  /** Absent if there is no file, or it is too large. */
  readonly bytes?: Buffer;
  readonly exists: boolean;
  /** Differs when the content does. */
  readonly version: string;
}

export const contentOf = (bytes: Buffer): Content => ({
  bytes,
  exists: true,
  version: createHash('sha256').update(bytes).digest('hex'),
});

export function onDisk(place: ResolvedPath): Content {
  if (!existsSync(place.real)) return { exists: false, version: 'absent' };
  const size = sizeOfFile(place);
  if (size <= MAX_LOADED_BYTES) return contentOf(readFileSync(place.real));
  return { exists: true, version: `${size} ${statSync(place.real).mtimeMs}` };
}

interface ShownLines {
  readonly version: string;
  /** Every line up to this one was shown whole. Infinity once the last was. */
  readonly lines: number;
}

export class FileContents {
  readonly #shown = new Map<string, ShownLines>();

  /** `redact` is what happens to a result on its way to the model. */
  constructor(
    readonly buffers?: EditorBuffers,
    readonly redact: (text: string) => string = String,
  ) {}

  /** An editor has decoded what it shows, so a file that is not UTF-8 comes from the disk. */
  async current(place: ResolvedPath, saved = onDisk(place)): Promise<Content> {
    if (!this.buffers || (saved.exists && !(saved.bytes && isUtf8(saved.bytes)))) return saved;
    const text = await this.buffers.read(place.real);
    if (text === undefined) return onDisk(place);
    return text === '' && !saved.exists ? saved : contentOf(Buffer.from(text));
  }

  /** Lines `from` to `to` of this version were shown. */
  noteShown({ real }: ResolvedPath, version: string, from = 1, to = Infinity): void {
    const earlier = this.#shown.get(real);
    const lines = earlier?.version === version ? earlier.lines : 0;
    this.#shown.set(real, { version, lines: from <= lines + 1 ? Math.max(lines, to) : lines });
  }

  /** The model knows its own edit. If its copy was out of date before, it still is. */
  noteEdited({ real }: ResolvedPath, before: Content, after: Content): void {
    const earlier = this.#shown.get(real);
    if (earlier?.version !== before.version) return;
    this.#shown.set(real, { version: after.version, lines: earlier.lines === Infinity ? Infinity : 0 });
  }

  noteOutdated(place: ResolvedPath): void {
    this.noteShown(place, 'outdated');
  }

  knowledgeOf({ real }: ResolvedPath, now: Content): 'none' | 'outdated' | 'part' | 'whole' {
    const shown = this.#shown.get(real);
    if (!shown || !now.exists) return 'none';
    if (shown.version !== now.version) return 'outdated';
    return shown.lines === Infinity ? 'whole' : 'part';
  }
}
