import type { ServerResponse } from 'node:http';
import { setImmediate as nextTurn } from 'node:timers/promises';
import type { Answer, StreamPoint } from './kit/exchange.js';
import type { Transmission } from './transmission.js';

const POINTS: readonly StreamPoint[] = ['headers', 'opening', 'midway', 'end'];

type DeliveryOptions = Pick<Answer, 'fault' | 'hold' | 'chunkBytes' | 'onClose'>;

/** Writes a reply, with its hold and its fault. One that has neither goes out in a single write. */
export async function deliver(
  response: ServerResponse,
  { status, headers, before, rest }: Transmission,
  { fault, hold, chunkBytes, onClose }: DeliveryOptions = {},
): Promise<void> {
  if (onClose) response.once('close', onClose);
  const unsent: Buffer[] = [];
  const queue = (bytes: Buffer | string) =>
    unsent.push(typeof bytes === 'string' ? Buffer.from(bytes) : bytes);
  const start = () => {
    if (response.headersSent) return;
    for (const [name, value] of Object.entries(headers)) response.setHeader(name, value);
    response.writeHead(status);
  };
  const flush = async () => {
    start();
    await writeInPieces(response, Buffer.concat(unsent.splice(0)), chunkBytes);
  };

  for (const point of POINTS) {
    if (point !== 'headers') queue(before[point]);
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
  if (chunkBytes) await flush();
  start();
  response.end(Buffer.concat(unsent));
}

async function writeInPieces(response: ServerResponse, bytes: Buffer, pieceBytes?: number): Promise<void> {
  const size = Math.max(1, Math.floor(pieceBytes || bytes.length));
  for (let from = 0; from < bytes.length && !response.destroyed; from += size) {
    await new Promise((written) => response.write(bytes.subarray(from, from + size), written));
    // The kernel has the bytes. A client in this process needs a turn of the event loop to read them.
    await nextTurn();
  }
}
