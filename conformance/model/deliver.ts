import type { ServerResponse } from 'node:http';
import { setImmediate as nextTurn, setTimeout as sleep } from 'node:timers/promises';
import type { Answer, StreamPoint } from './kit/exchange.js';
import type { Transmission } from './transmission.js';

const POINTS: readonly StreamPoint[] = ['headers', 'opening', 'midway', 'end'];

const PIECES_OF_A_SLOW_BODY = 20;
/** So that a client in another process usually reads them apart. */
const BETWEEN_RAW_PIECES_MS = 10;
const BETWEEN_KEEP_ALIVES_MS = 100;

type Pace = Pick<Answer, 'chunkBytes' | 'onSplit' | 'durationMs'>;
type DeliveryOptions = Pick<Answer, 'fault' | 'hold' | 'onClose' | 'keepAliveMs'> & Pace;

/** Writes a reply, with its hold and its fault. One that has neither goes out in a single write. */
export async function deliver(
  response: ServerResponse,
  { status, headers, isEventStream, before, rest }: Transmission,
  { fault, hold, onClose, keepAliveMs = 0, ...pace }: DeliveryOptions = {},
): Promise<void> {
  if (onClose) response.once('close', onClose);
  const unsent: Buffer[] = [];
  const queue = (bytes: Buffer | string) =>
    unsent.push(typeof bytes === 'string' ? Buffer.from(bytes) : bytes);
  const start = () => {
    if (!response.headersSent) response.writeHead(status, headers);
  };
  const flush = async () => {
    start();
    await writeInPieces(response, Buffer.concat(unsent.splice(0)), pace);
  };

  for (const point of POINTS) {
    if (point !== 'headers') queue(before[point]);
    if (point === 'opening' && isEventStream) {
      for (let waited = 0; waited < keepAliveMs && !response.destroyed; waited += BETWEEN_KEEP_ALIVES_MS) {
        queue(': keep-alive\n\n');
        await flush();
        await sleep(BETWEEN_KEEP_ALIVES_MS);
      }
    }
    const breaks = fault?.at === point;
    // A hold that lies beyond the fault is taken at the fault, so that nobody waits for it for ever.
    const holds = hold && (hold.at === point || (breaks && POINTS.indexOf(hold.at) > POINTS.indexOf(point)));
    if ((holds || breaks) && point !== 'headers') await flush();
    if (holds) await hold.until();
    if (breaks) break;
  }

  if (response.destroyed || fault?.kind === 'stall') return;
  if (fault?.kind === 'reset') {
    response.socket?.resetAndDestroy();
    return;
  }
  queue(rest);
  if (pace.chunkBytes || pace.durationMs) await flush();
  start();
  response.end(Buffer.concat(unsent));
}

export async function deliverRaw(
  response: ServerResponse,
  pieces: readonly string[],
  headers: Transmission['headers'],
): Promise<void> {
  response.writeHead(200, headers);
  for (const piece of pieces) {
    await writeInPieces(response, Buffer.from(piece), {});
    await sleep(BETWEEN_RAW_PIECES_MS);
  }
  response.end();
}

/** Whether a piece that ends before this byte ends inside a UTF-8 character, or between CR and LF. */
const isSplitAt = (bytes: Buffer, at: number): boolean =>
  ((bytes[at] ?? 0) & 0xc0) === 0x80 || (bytes[at - 1] === 0x0d && bytes[at] === 0x0a);

async function writeInPieces(
  response: ServerResponse,
  bytes: Buffer,
  { chunkBytes, onSplit, durationMs }: Pace,
): Promise<void> {
  const size = Math.max(1, Math.floor(chunkBytes || bytes.length / (durationMs ? PIECES_OF_A_SLOW_BODY : 1)));
  const began = performance.now();
  for (let from = 0; from < bytes.length && !response.destroyed; from += size) {
    const early = began + ((durationMs ?? 0) * (from + size)) / bytes.length - performance.now();
    if (early > 0) await sleep(early);
    await new Promise((written) => response.write(bytes.subarray(from, from + size), written));
    // The kernel has the bytes. A client in this process needs a turn of the event loop to read them.
    await nextTurn();
    if (isSplitAt(bytes, from + size)) await onSplit?.();
  }
}
