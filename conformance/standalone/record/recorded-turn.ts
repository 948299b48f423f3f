// Converts an upstream's response to a scripted reply.
import { createParser } from 'eventsource-parser';
import type { ScriptedCall, ScriptedTurn, WireName } from '../../../schemas/generated/index.js';
import { mayHoldBigInteger } from '../../../schemas/load/exact-json.js';
import { fieldsOf, isObject, type JsonObject, parseOr } from '../../model/kit/inspection.js';
import type { ProxiedExchange } from './proxy.js';
import { type ParsedCall, type ParsedReply, replyReaders } from './reply-readers.js';

type Response = ProxiedExchange['response'];

const OVERFLOW = /prompt is too long|context (window|length)|token count .* exceeds/i;

function eventsIn({ headers, text }: Response): JsonObject[] {
  const texts: string[] = [];
  if (!headers['content-type']?.includes('event-stream')) texts.push(text);
  else createParser({ onEvent: ({ data }) => texts.push(data) }).feed(text);
  return texts.flatMap((each) => parseOr(each, undefined)).filter(isObject);
}

export function errorMessageOf(response: Response): string {
  const [body = {}] = eventsIn(response);
  const message = fieldsOf(body.error).message ?? body.message;
  return typeof message === 'string' ? message : response.text.slice(0, 500);
}

/** Arguments stay text where a mapping would not be sent back the same. */
function callOf({ name, arguments: text }: ParsedCall): ScriptedCall {
  const value = parseOr(text || '{}', undefined);
  return { [name]: isObject(value) && !mayHoldBigInteger(text) && !text.includes('"repeat"') ? value : text };
}

function breakOf({ cutBy }: Response, events: readonly JsonObject[]): ScriptedTurn['breaks'] {
  if (events.some(({ type, error, response }) => type === 'error' || error || fieldsOf(response).error))
    return 'transient-error';
  return cutBy ? ({ client: 'stall', upstream: 'reset' } as const)[cutBy] : 'early-end';
}

export function recordedTurn(wire: WireName, response: Response): ScriptedTurn {
  const { status, headers } = response;
  if (status >= 400) {
    if (status === 400 && OVERFLOW.test(errorMessageOf(response))) return { overflow: true };
    const wait = headers['retry-after'];
    return { status, ...(wait && { headers: { 'retry-after': wait } }) };
  }
  const events = eventsIn(response);
  const reply: ParsedReply = { think: '', say: '', calls: new Map() };
  for (const event of events) replyReaders[wire](event, reply);
  const { think, say, finish, usage = 'none' } = reply;
  const calls = [...reply.calls.values()].map(callOf);
  return {
    ...(think && { think }),
    ...(say && { say }),
    ...(calls.length > 0 && { call: calls.length === 1 ? calls[0] : calls }),
    ...(finish ? finish !== 'complete' && { finish } : { breaks: breakOf(response, events) }),
    usage,
  };
}
