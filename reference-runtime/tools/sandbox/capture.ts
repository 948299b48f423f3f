import { StringDecoder } from 'node:string_decoder';
import type { Output } from './program.js';

const isContinuation = (byte: number): boolean => (byte & 0xc0) === 0x80;

/** Keeps the two ends of a stream in bounded memory. Decoding waits for the end, so no read splits a character. */
export class Capture {
  readonly #half: number;
  readonly #head: Buffer[] = [];
  #tail: Buffer[] = [];
  #tailBytes = 0;
  #bytes = 0;

  constructor(maxBytes: number) {
    this.#half = Math.ceil(maxBytes / 2);
  }

  add(chunk: Buffer): void {
    const room = Math.max(0, this.#half - this.#bytes);
    this.#bytes += chunk.length;
    if (room > 0) this.#head.push(chunk.subarray(0, room));
    if (chunk.length <= room) return;
    this.#tail.push(chunk.subarray(room));
    this.#tailBytes += chunk.length - room;
    // Trimmed only when it has doubled, so that each byte is copied a few times however small the chunks are.
    if (this.#tailBytes > 2 * this.#half) this.#trimTail();
  }

  #trimTail(): Buffer {
    const tail = Buffer.concat(this.#tail).subarray(Math.max(0, this.#tailBytes - this.#half));
    this.#tail = [tail];
    this.#tailBytes = tail.length;
    return tail;
  }

  get output(): Output {
    const [head, tail, bytes] = [Buffer.concat(this.#head), this.#trimTail(), this.#bytes];
    const missing = bytes - head.length - tail.length;
    if (missing === 0) return { text: Buffer.concat([head, tail]).toString(), bytes, cut: false };
    const start = new StringDecoder().write(head);
    const firstWhole = tail.findIndex((byte) => !isContinuation(byte));
    const end = firstWhole < 0 ? '' : tail.subarray(firstWhole).toString();
    return {
      text: `${start}\n[cut: ${missing} of ${bytes} bytes are left out here]\n${end}`,
      bytes,
      cut: true,
    };
  }
}
