// Lays an answer out as bytes, with the place of each point at which a script can hold or break it.
import { stringifyExact } from '../../schemas/load/exact-json.js';
import type { Answer, StreamPoint } from './kit/exchange.js';
import { reframed } from './kit/framing.js';
import type { EventStream, ProviderError, ProviderWire } from './kit/provider-wire.js';

export interface Transmission {
  readonly status: number;
  readonly headers: Readonly<Record<string, string>>;
  /** Whether the body is server-sent events, so that comments may be put between them. */
  readonly isEventStream?: boolean;
  /** The bytes that lead up to each point, from the one before it. */
  readonly before: Readonly<Record<Exclude<StreamPoint, 'headers'>, Buffer | string>>;
  /** What follows `end`, or the fault if there is one. */
  readonly rest: Buffer | string;
}

export const JSON_HEADERS = { 'content-type': 'application/json' };
export const STREAM_HEADERS = {
  'content-type': 'text/event-stream; charset=utf-8',
  'cache-control': 'no-cache',
};

export function streamTransmission(stream: EventStream, { fault, noise, framing }: Answer): Transmission {
  let position = 0;
  const encode = (events: readonly object[]) =>
    events.map((event) => stream.encode(event, position++)).join('');
  const noisy = (events: readonly object[]) =>
    noise ? `: keep-alive\n\n${encode(stream.noise)}${encode(events)}` : encode(events);

  // Nothing past a fault is encoded, so that an error event gets the next sequence number.
  const opening = encode(stream.content.slice(0, 1));
  const midway = fault?.at === 'opening' ? '' : noisy(stream.content.slice(1, stream.midway));
  const end = fault && fault.at !== 'end' ? '' : noisy(stream.content.slice(stream.midway));
  let rest = '';
  if (!fault) rest = encode(stream.terminal) + (stream.trailer ?? '');
  else if (fault.kind === 'stream-error') rest = encode([stream.failure(fault)]);
  const before = {
    opening: (framing?.includes('bom') ? '\ufeff' : '') + reframed(opening, framing),
    midway: reframed(midway, framing),
    end: reframed(end, framing),
  };
  return { status: 200, headers: STREAM_HEADERS, isEventStream: true, before, rest: reframed(rest, framing) };
}

/** With no events to count, the points are after the first byte, at the middle, and before the last byte. */
export function bodyTransmission(body: object, { fault, noise }: Answer): Transmission {
  const bytes = Buffer.from((noise ? '\n \n' : '') + stringifyExact(body));
  const middle = Math.floor(bytes.length / 2);
  return {
    status: 200,
    headers: JSON_HEADERS,
    before: {
      opening: bytes.subarray(0, 1),
      midway: bytes.subarray(1, middle),
      end: bytes.subarray(middle, -1),
    },
    rest: fault ? '' : bytes.subarray(-1),
  };
}

export function errorTransmission(
  wire: Pick<ProviderWire, 'errorBody'>,
  error: ProviderError,
  headers: Readonly<Record<string, string>> = {},
): Transmission {
  const body = JSON.stringify(wire.errorBody(error));
  return {
    status: error.status,
    headers: { ...JSON_HEADERS, ...headers },
    before: { opening: body.slice(0, 1), midway: '', end: '' },
    rest: body.slice(1),
  };
}
