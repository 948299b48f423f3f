import { appendFileSync, closeSync, fdatasyncSync, ftruncateSync, openSync } from 'node:fs';
import { writeWhole } from '../../../schemas/support/write-whole.js';

/**
 * Adds lines to a session's file, in order. A line that cannot be written is queued, with all later ones. So a
 * full disk leaves a valid but shorter session, and nothing is lost if space becomes free.
 */
export class SessionWriter {
  #file: number | undefined;
  #waiting: string[] = [];
  /** Where the last whole record ends. */
  #wholeBytes = 0;
  /** Whether half a record may follow that. It is cut off before the next write. */
  #mayBeTorn = false;

  private constructor(
    private readonly path: string,
    private readonly header = '',
  ) {}

  /** Makes no file until the first line. The header arrives whole or not at all. */
  static creating(path: string, header: string): SessionWriter {
    return new SessionWriter(path, `${header}\n`);
  }

  /** `wholeBytes` does not count the last line's end, which may be missing. */
  static continuing(path: string, wholeBytes: number): SessionWriter {
    const writer = new SessionWriter(path);
    writer.#file = openSync(path, 'a');
    writer.#wholeBytes = wholeBytes;
    writer.#mayBeTorn = true;
    writer.#waiting = ['\n'];
    return writer;
  }

  get hasFile(): boolean {
    return this.#file !== undefined;
  }

  /** Hands the line to the system, which keeps it if the process is killed. */
  append(line: string): void {
    this.#waiting.push(`${line}\n`);
    this.#flush();
  }

  /** Puts every line on the disk, which keeps it if the power fails. */
  sync(): void {
    if (this.#waiting.length > 0) this.#flush();
    if (this.#file !== undefined) fdatasyncSync(this.#file);
  }

  close(): void {
    if (this.#file !== undefined) closeSync(this.#file);
    this.#file = undefined;
  }

  #flush(): void {
    if (this.#file === undefined) {
      writeWhole(this.path, this.header, 0o600);
      this.#wholeBytes = Buffer.byteLength(this.header);
      this.#file = openSync(this.path, 'a');
    }
    if (this.#mayBeTorn) ftruncateSync(this.#file, this.#wholeBytes);
    this.#mayBeTorn = true;
    for (let text = this.#waiting[0]; text !== undefined; text = this.#waiting[0]) {
      appendFileSync(this.#file, text);
      this.#wholeBytes += Buffer.byteLength(text);
      this.#waiting.shift();
    }
    this.#mayBeTorn = false;
  }
}
