import { isUtf8 } from 'node:buffer';
import { type IncomingHttpHeaders, type IncomingMessage, type ServerResponse, STATUS_CODES } from 'node:http';
import { deliver } from './deliver.js';
import type { Answer, ModelRequest, Rejection, Script } from './kit/exchange.js';
import { Inspection, isObject, MAX_BODY_DEPTH, parseOr } from './kit/inspection.js';
import { opaqueId } from './kit/opaque-id.js';
import type { Prompt, ProviderError, ProviderWire, Reading, RequestReader } from './kit/provider-wire.js';
import type { Signer } from './kit/signer.js';
import { MAX_BODY_BYTES, readBody } from './read-body.js';
import { bodyTransmission, errorTransmission, streamTransmission } from './transmission.js';

const DEFAULT_MAX_REQUESTS = 50;
const NOT_AN_OBJECT = `The request body is not a valid JSON object, or nests over ${MAX_BODY_DEPTH} deep.`;
const UNREADABLE: Prompt = { model: '', instructions: '', history: [], tools: [] };

/** Serves one script: counts its requests, judges each, and sends what the script replies. */
export class Endpoint {
  private readonly readers = new Map<ProviderWire, RequestReader>();
  private readonly unfinished = new Set<ServerResponse>();
  private requests = 0;

  constructor(
    private readonly script: Script,
    private readonly signer: Signer,
  ) {}

  async serve(wire: ProviderWire, incoming: IncomingMessage, response: ServerResponse): Promise<void> {
    this.unfinished.add(response);
    response.once('close', () => this.unfinished.delete(response));
    response.setHeader(wire.requestIdHeader, opaqueId('req_'));
    try {
      await this.exchange(wire, incoming, response);
    } catch (error) {
      if (response.headersSent) response.destroy();
      else
        await fail(wire, response, { status: 500, message: `The scripted model failed: ${String(error)}` });
    }
  }

  close(): void {
    for (const response of this.unfinished) response.destroy();
  }

  private async exchange(wire: ProviderWire, incoming: IncomingMessage, response: ServerResponse) {
    const bytes = await readBody(incoming);
    const cap = this.script.maxRequests ?? DEFAULT_MAX_REQUESTS;
    if (++this.requests > cap) {
      if (this.requests === cap + 1) this.script.capped?.();
      return fail(wire, response, { status: 400, message: `This endpoint serves at most ${cap} requests.` });
    }

    const inspection = new Inspection(wire.shapeWording);
    const text = bytes?.toString() ?? '';
    const body = bytes && isUtf8(bytes) ? parseOr(text, undefined) : undefined;
    let reading: Reading | undefined;
    if (isObject(body)) reading = this.readerOf(wire)(body, inspection, text);
    else if (bytes) inspection.refuse('WIRE-7', NOT_AN_OBJECT);
    else inspection.refuse('WIRE-4', `The request body exceeds ${MAX_BODY_BYTES} bytes.`, { status: 413 });

    const request: ModelRequest = {
      ...(reading?.prompt ?? UNREADABLE),
      wire: wire.name,
      stream: isObject(body) && body.stream === true,
      credential: credentialOf(incoming.headers),
      headers: incoming.headers,
      text,
      violations: inspection.violations,
    };
    if (inspection.error) {
      this.script.refused?.(request);
      return fail(wire, response, inspection.error);
    }
    const reply = await this.script.reply(request);
    if (reply.kind === 'rejection') return reject(wire, response, reply);
    if (reading) return answer(wire, response, reading, reply, request.stream);
  }

  private readerOf(wire: ProviderWire): RequestReader {
    const reader = this.readers.get(wire) ?? wire.open(this.signer);
    this.readers.set(wire, reader);
    return reader;
  }
}

function answer(
  wire: ProviderWire,
  response: ServerResponse,
  reading: Reading,
  reply: Answer,
  stream: boolean,
) {
  const rendering = reading.respond(reply);
  if (stream) return deliver(response, streamTransmission(rendering.stream(), reply), reply);
  if (reply.fault?.kind !== 'stream-error') {
    return deliver(response, bodyTransmission(rendering.body, reply), reply);
  }
  // A provider that is not streaming has sent nothing when it fails, so it can still choose the status.
  const error = reply.fault.transient
    ? { status: wire.overloadedStatus, message: 'Overloaded' }
    : { status: 400, message: 'The prompt could not be processed.' };
  return deliver(response, errorTransmission(wire, error), {
    hold: reply.hold && { ...reply.hold, at: 'headers' },
  });
}

function reject(wire: ProviderWire, response: ServerResponse, rejection: Rejection) {
  const { status, headers } = rejection;
  const usual = rejection.overflow ? wire.overflow : { message: STATUS_CODES[status] ?? 'Overloaded' };
  const error = { ...usual, status, message: rejection.message ?? usual.message };
  return deliver(response, errorTransmission(wire, error, headers));
}

function fail(wire: ProviderWire, response: ServerResponse, error: ProviderError) {
  return deliver(response, errorTransmission(wire, error));
}

function credentialOf(headers: IncomingHttpHeaders): ModelRequest['credential'] {
  const key = headers['x-api-key'];
  if (typeof key === 'string') return { kind: 'api-key', secret: key };
  const secret = headers.authorization?.replace(/^bearer\s*/i, '');
  return secret === undefined ? undefined : { kind: 'bearer', secret };
}
