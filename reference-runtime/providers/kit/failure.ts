import type { WireFailure } from './wire.js';

type Description = Omit<WireFailure, 'kind' | 'afterOutput'>;

const MAX_MESSAGE_LENGTH = 2000;
const CONNECTION_CODES = new Set(['connection', 'idle', 'early-end']);
/** Only OpenAI has a code for it. Anthropic and the servers that imitate either one say it in words. */
const OVERFLOW = new RegExp(
  [
    'prompt (is )?too long|input is too long|prompt exceeds max length',
    'maximum (context|prompt) length|context (length|size) is (only )?\\d',
    "(exceed(s|ed)?|(greater|longer) than) (the )?(available |model's )?context",
    'context window exceed',
    '(input|prompt) (tokens?|length)\\b.{0,40} exceeds? the (configured|maximum|limit)',
    'exceeded model token limit|reduce the length of the messages|range of input length',
  ].join('|'),
  'i',
);

/** A failure that a wire found itself, or read from an event that its SDK passed on. */
export class StreamFault extends Error {
  constructor(
    readonly code: string,
    message: string,
  ) {
    super(message);
  }
}

/** A response whose status is not 2xx. The SDKs each discard a part of one, so they never see it. */
export class HttpFault extends Error {
  constructor(
    readonly status: number,
    readonly headers: Headers,
    readonly body: string,
  ) {
    super(`HTTP ${status}`);
  }
}

/** The error object of any provider, bare or nested under `error`. */
export function providerFault(body: unknown, fallback = 'The provider gave no reason.'): StreamFault {
  // Gemini's Chat endpoint puts its error in a list.
  const [first] = [body].flat();
  const detail = field(first, 'error') ?? first;
  // A gateway says only that there was an error, and quotes the server behind it.
  const quoted = field(field(detail, 'metadata'), 'raw');
  const message = [
    [field(detail, 'message'), detail].find(isText) ?? fallback,
    ...(quoted ? [isText(quoted) ? quoted : JSON.stringify(quoted)] : []),
  ].join(': ');
  const code =
    [
      field(detail, 'code'),
      transientCodeOf(field(detail, 'code')),
      field(detail, 'type'),
      field(detail, 'status'),
    ].find(isText) ??
    (typeof field(detail, 'code') === 'number' ? `http_${field(detail, 'code')}` : 'malformed');
  return new StreamFault(OVERFLOW.test(message) ? 'context_length_exceeded' : code, message);
}

/** OpenRouter and Gemini give an HTTP status as the code. A transient one gets OpenAI's name for it. */
function transientCodeOf(status: unknown): string | undefined {
  if (status === 429) return 'rate_limit_exceeded';
  return typeof status === 'number' && (status === 408 || (status >= 500 && status < 600))
    ? 'server_error'
    : undefined;
}

/** Gemini sends no `retry-after`, and has a delay such as `36.4s` among its error's details. */
function retryDelay(body: unknown): number | undefined {
  const details = [field(field([body].flat()[0], 'error'), 'details')].flat();
  const seconds = /^(\d+(\.\d+)?)s$/.exec(
    details.map((detail) => field(detail, 'retryDelay')).find(isText) ?? '',
  )?.[1];
  return seconds === undefined ? undefined : Math.ceil(Number(seconds) * 1000);
}

export function describeFailure(error: unknown, secret: string | undefined): Description {
  const description = classify(error);
  const message = secret ? description.message.replaceAll(secret, '[credential]') : description.message;
  return {
    ...description,
    message: message.length > MAX_MESSAGE_LENGTH ? `${message.slice(0, MAX_MESSAGE_LENGTH)}…` : message,
  };
}

function classify(error: unknown): Description {
  if (error instanceof HttpFault) return describeStatus(error);
  if (error instanceof StreamFault) {
    const { code, message } = error;
    return { source: CONNECTION_CODES.has(code) ? 'connection' : 'stream', code, message };
  }
  // An SDK puts the response's headers on an error event that the provider sent, and on no other error.
  if (field(error, 'headers') instanceof Headers)
    return classify(providerFault(field(error, 'error'), rootCause(error)));
  return { source: 'connection', code: 'connection', message: `The request failed: ${rootCause(error)}` };
}

function describeStatus({ status, headers, body }: HttpFault): Description {
  const parsed = jsonOrText(body);
  const advice = headers.get('x-should-retry');
  const { code, message } = providerFault(parsed, body || `HTTP ${status}, with no body.`);
  const location = status < 400 && headers.get('location');
  const retryAfterMs = retryAfter(headers) ?? retryDelay(parsed);
  return {
    source: 'status',
    status,
    code,
    message: location
      ? `The endpoint redirects to ${location}. If you trust it, change the base URL.`
      : message,
    ...((advice === 'true' || advice === 'false') && { shouldRetry: advice }),
    ...(retryAfterMs !== undefined && { retryAfterMs }),
  };
}

export function jsonOrText(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return text;
  }
}

function retryAfter(headers: Headers): number | undefined {
  const decimal = /^\d+(\.\d+)?$/;
  const milliseconds = headers.get('retry-after-ms') ?? '';
  if (decimal.test(milliseconds)) return Math.ceil(Number(milliseconds));
  const after = headers.get('retry-after') ?? '';
  if (decimal.test(after)) return Math.ceil(Number(after) * 1000);
  // An HTTP date opens with its weekday. `Date.parse` alone would take "-1" for a year.
  const date = /^[a-z]{3}/i.test(after) ? Date.parse(after) : Number.NaN;
  return Number.isNaN(date) ? undefined : Math.max(0, date - Date.now());
}

export function rootCause(error: unknown): string {
  const cause = field(error, 'cause');
  if (cause instanceof Error) return rootCause(cause);
  return [field(error, 'message'), field(error, 'code')].find(isText) ?? String(error);
}

function field(value: unknown, name: string): unknown {
  return typeof value === 'object' && value !== null ? Reflect.get(value, name) : undefined;
}

function isText(value: unknown): value is string {
  return typeof value === 'string' && value !== '';
}
