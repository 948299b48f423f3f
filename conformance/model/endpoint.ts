import { isUtf8 } from 'node:buffer';
import { type IncomingMessage, type ServerResponse, STATUS_CODES } from 'node:http';
import type { WireName } from '../../schemas/generated/index.js';
import { dialects } from '../../spec/dialects/dialects.js';
import { deliver, deliverRaw } from './deliver.js';
import type { Answer, ModelRequest, Rejection, Script } from './kit/exchange.js';
import { Inspection, isObject, MAX_BODY_DEPTH, parseOr } from './kit/inspection.js';
import { opaqueId } from './kit/opaque-id.js';
import type {
  ParsedRequest,
  Prompt,
  ProviderError,
  ProviderWire,
  RequestReader,
} from './kit/provider-wire.js';
import { commonRules, type Rule } from './kit/rule.js';
import type { Signer } from './kit/signer.js';
import { MAX_BODY_BYTES, readBody } from './read-body.js';
import {
  bodyTransmission,
  errorTransmission,
  JSON_HEADERS,
  STREAM_HEADERS,
  streamTransmission,
} from './transmission.js';
import { type Target, wireDescriptions } from './wires/index.js';

const DEFAULT_MAX_REQUESTS = 50;
const BYTES_PER_TOKEN = 4;
const NOT_AN_OBJECT = `The request body is not a valid JSON object, or nests over ${MAX_BODY_DEPTH} deep.`;
const UNREADABLE: Prompt = { model: '', instructions: '', history: [], tools: [] };

const loaded: Partial<Record<WireName, Promise<ProviderWire>>> = {};

function load(name: WireName): Promise<ProviderWire> {
  loaded[name] ??= wireDescriptions[name].load();
  return loaded[name];
}

/** Serves one script: counts its requests, judges each, and sends what the script replies. */
export class Endpoint {
  private readonly readers = new Map<ProviderWire, RequestReader>();
  private readonly unfinished = new Set<ServerResponse>();
  private requests = 0;

  constructor(
    private readonly script: Script,
    private readonly signer: Signer,
    private readonly specVersion?: string,
  ) {}

  private readonly enforces = ({ id, since, evidence }: Rule): boolean => {
    if (evidence.kind === 'contested') return this.script.server?.enforces?.includes(id) ?? false;
    return !since || !this.specVersion || since.localeCompare(this.specVersion, 'en', { numeric: true }) <= 0;
  };

  private get dialect() {
    const name = this.script.server?.dialect;
    return name && dialects[name];
  }

  async serve(target: Target, incoming: IncomingMessage, response: ServerResponse): Promise<void> {
    this.unfinished.add(response);
    response.once('close', () => this.unfinished.delete(response));
    const wire = await load(target.wire);
    response.setHeader(wire.requestIdHeader, opaqueId('req_'));
    try {
      await this.exchange(wire, target, incoming, response);
    } catch (error) {
      if (response.headersSent) response.destroy();
      else
        await fail(wire, response, { status: 500, message: `The scripted model failed: ${String(error)}` });
    }
  }

  close(): void {
    for (const response of this.unfinished) response.destroy();
  }

  private async exchange(
    wire: ProviderWire,
    target: Target,
    incoming: IncomingMessage,
    response: ServerResponse,
  ) {
    const bytes = await readBody(incoming);
    if (target.route.counts) {
      const count = wire.tokenCount?.(Math.ceil((bytes?.length ?? 0) / BYTES_PER_TOKEN));
      return void response.setHeader('content-type', 'application/json').end(JSON.stringify(count));
    }
    const cap = this.script.maxRequests ?? DEFAULT_MAX_REQUESTS;
    if (++this.requests > cap) {
      if (this.requests === cap + 1) this.script.capped?.();
      return fail(wire, response, { status: 400, message: `This endpoint serves at most ${cap} requests.` });
    }

    const text = bytes?.toString() ?? '';
    const body = bytes && isUtf8(bytes) ? parseOr(text, undefined) : undefined;
    const inspection = new Inspection(wire.typeErrorWording, body, this.enforces);
    let parsed: ParsedRequest | undefined;
    if (isObject(body)) parsed = this.readerOf(wire)(body, inspection, text, target.route);
    else if (bytes) inspection.refuse(commonRules.notJson, '', NOT_AN_OBJECT);
    else
      inspection.refuse(commonRules.tooLarge, '', `The request body exceeds ${MAX_BODY_BYTES} bytes.`, {
        status: 413,
      });

    const request: ModelRequest = {
      wire: target.wire,
      stream: target.route.stream ?? (isObject(body) && body.stream === true),
      credential: credentialOf(target.wire, incoming, this.dialect?.keyHeader),
      headers: incoming.headers,
      text,
      violations: inspection.violations,
      ...(parsed?.prompt ?? UNREADABLE),
    };
    if (inspection.error) {
      this.script.refused?.(request);
      return fail(wire, response, inspection.error);
    }
    const reply = await this.script.reply(request);
    if (reply.kind === 'rejection') return reject(wire, response, reply, this.dialect?.overflow);
    if (parsed) return answer(wire, response, parsed, reply, request.stream);
  }

  private readerOf(wire: ProviderWire): RequestReader {
    const reader = this.readers.get(wire) ?? wire.open(this.signer, this.dialect);
    this.readers.set(wire, reader);
    return reader;
  }
}

function answer(
  wire: ProviderWire,
  response: ServerResponse,
  parsed: ParsedRequest,
  reply: Answer,
  stream: boolean,
) {
  const encoded = parsed.respond(reply);
  if (reply.raw) return deliverRaw(response, reply.raw, stream ? STREAM_HEADERS : JSON_HEADERS);
  if (stream) return deliver(response, streamTransmission(encoded.stream(), reply), reply);
  if (reply.fault?.kind !== 'stream-error') {
    return deliver(response, bodyTransmission(encoded.body, reply), reply);
  }
  // A provider that is not streaming has sent nothing when it fails, so it can still choose the status.
  const error = reply.fault.transient
    ? { status: wire.overloadedStatus, message: 'Overloaded' }
    : { status: 400, message: 'The prompt could not be processed.' };
  return deliver(response, errorTransmission(wire, error), {
    hold: reply.hold && { ...reply.hold, at: 'headers' },
  });
}

function reject(wire: ProviderWire, response: ServerResponse, rejection: Rejection, overflowWords?: string) {
  const { status, headers, retryDelayMs, page, breaks } = rejection;
  if (page !== undefined)
    return void response.writeHead(status, { 'content-type': 'text/html', ...headers }).end(page);
  const overflow = overflowWords ? { message: overflowWords } : wire.overflow;
  const usual = rejection.overflow ? overflow : { message: STATUS_CODES[status] ?? 'Overloaded' };
  const error = { ...usual, status, retryDelayMs, message: rejection.message ?? usual.message };
  return deliver(response, errorTransmission(wire, error, headers), {
    fault: breaks && { kind: breaks, at: 'opening' },
  });
}

function fail(wire: ProviderWire, response: ServerResponse, error: ProviderError) {
  return deliver(response, errorTransmission(wire, error));
}

/** A path of no wire is refused in OpenAI's words. */
export async function notFound(
  name: WireName | undefined,
  { method, url }: IncomingMessage,
  response: ServerResponse,
  hint?: string,
) {
  const error = { status: 404, message: `Invalid URL (${method} ${url})${hint ? `. ${hint}` : ''}` };
  return fail(await load(name ?? 'openai-responses'), response, error);
}

function credentialOf(
  wire: WireName,
  { headers, url }: IncomingMessage,
  dialectHeader?: string,
): ModelRequest['credential'] {
  const { keyHeader = 'x-api-key', keyQuery } = wireDescriptions[wire];
  const key =
    headers[dialectHeader ?? keyHeader] ??
    (keyQuery && new URLSearchParams(url?.split('?')[1]).get(keyQuery));
  if (typeof key === 'string') return { kind: 'api-key', secret: key };
  const secret = headers.authorization?.replace(/^bearer\s*/i, '');
  return secret === undefined ? undefined : { kind: 'bearer', secret };
}
