import type { ClientOptions, Server, WireCodec } from './codec.js';
import { Connection } from './connection.js';
import { describeFailure, rootCause, StreamFault } from './failure.js';
import type { Delta, Endpoint, WireFailure, WireRequest, WireResponse } from './wire.js';

/** The SDKs add others, some of them from the environment. */
const SDK_HEADERS = ['accept', 'content-type', 'user-agent'];

/** `JSON.stringify` escapes a surrogate only when it is unpaired, and providers refuse those. */
function wellFormed(json: string): string {
  if (!json.includes('\\ud')) return json;
  return json.replace(/\\\\|\\ud[89a-f][0-9a-f]{2}/g, (found) => (found === '\\\\' ? found : '\ufffd'));
}

function clientOptions(
  connection: Connection,
  baseUrl: string,
  authHeaders: Record<string, string>,
): ClientOptions {
  const { origin, pathname, searchParams } = new URL(baseUrl);
  return {
    baseURL: origin + pathname,
    apiKey: 'unused',
    maxRetries: 0,
    logLevel: 'off',
    fetch(url, init) {
      const target = new URL(String(url));
      for (const [name, value] of searchParams) target.searchParams.append(name, value);
      const kept = [...new Headers(init?.headers)].filter(([name]) => SDK_HEADERS.includes(name));
      const headers = new Headers([...kept, ...Object.entries(authHeaders)]);
      return connection.fetch(target, { headers, body: wellFormed(String(init?.body)) });
    },
  };
}

/** Sends one request on a wire, and describes how it ended. */
export async function exchange(
  codec: WireCodec,
  endpoint: Endpoint,
  request: WireRequest,
  dialect: Server['dialect'],
): Promise<WireResponse | WireFailure> {
  const connection = new Connection(request.signal, request.idleMs);
  let secret: string | undefined;
  let afterOutput = false;
  const onDelta = (delta: Delta) => {
    // Events that were already buffered keep coming after an abort.
    if (connection.fault) throw connection.fault;
    if (!(delta.kind === 'tool-arguments-delta' ? delta.delta : delta.text)) return;
    afterOutput = true;
    request.onDelta(delta);
  };
  try {
    const credential = await Promise.race([connection.stopped, endpoint.credential()]);
    secret = credential?.secret.trim();
    const server = { host: new URL(endpoint.baseUrl).host, dialect };
    const trimmed = credential && secret ? { kind: credential.kind, secret } : undefined;
    const headers =
      trimmed?.kind === 'api-key' && dialect.keyHeader
        ? { [dialect.keyHeader]: trimmed.secret }
        : codec.headers(trimmed);
    const events = await codec.send(request, clientOptions(connection, endpoint.baseUrl, headers), server);
    const response = await codec.read(events, request.model, onDelta, server).catch(throwAsMalformed);
    if (!response || connection.fault) throw unfinished(connection.contentType);
    connection.close(true);
    return response;
  } catch (error) {
    connection.close(false);
    return { kind: 'failure', ...describeFailure(connection.fault ?? error, secret), afterOutput };
  }
}

/** An event that is not JSON, or lacks a field that its type promises. */
function throwAsMalformed(error: unknown): never {
  if (!(error instanceof SyntaxError || error instanceof TypeError)) throw error;
  throw new StreamFault('malformed', `The provider sent an event that cannot be read: ${rootCause(error)}`);
}

function unfinished(contentType: string | undefined): StreamFault {
  return contentType && !/event-stream/i.test(contentType)
    ? new StreamFault('malformed', `The answer is ${contentType}, not an event stream. Check the base URL.`)
    : new StreamFault('early-end', 'The stream ended before its terminal event.');
}
