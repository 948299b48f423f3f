import { StringDecoder } from 'node:string_decoder';
import type { Output } from './program.js';

const isContinuation = (byte: number): boolean => (byte & 0xc0) === 0x80;

/** Keeps the two ends of a stream in bounded memory. Decoding waits for the end, so no read splits a character. */
export class Capture {
  readonly #half: number;
  #head = Buffer.alloc(0);
  #tail = Buffer.alloc(0);
  #bytes = 0;

  constructor(maxBytes: number) {
    this.#half = Math.ceil(maxBytes / 2);
  }

  add(chunk: Buffer): void {
    const room = this.#half - this.#head.length;
    this.#bytes += chunk.length;
    if (room > 0) this.#head = Buffer.concat([this.#head, chunk.subarray(0, room)]);
    if (chunk.length <= room) return;
    const tail = Buffer.concat([this.#tail, chunk.subarray(room)]);
    this.#tail = tail.subarray(Math.max(0, tail.length - this.#half));
  }

  get output(): Output {
    const bytes = this.#bytes;
    const missing = bytes - this.#head.length - this.#tail.length;
    if (missing === 0) return { text: Buffer.concat([this.#head, this.#tail]).toString(), bytes, cut: false };
    const start = new StringDecoder().write(this.#head);
    const firstWhole = this.#tail.findIndex((byte) => !isContinuation(byte));
    const end = firstWhole < 0 ? '' : this.#tail.subarray(firstWhole).toString();
    return {
      text: `${start}\n[cut: ${missing} of ${bytes} bytes are left out here]\n${end}`,
      bytes,
      cut: true,
    };
  }
}
