import { Connection } from './connection.js';
import type { Dialect } from './dialect.js';
import { describeFailure, rootCause, StreamFault } from './failure.js';
import type { Delta, Endpoint, WireFailure, WireRequest, WireResponse } from './wire.js';

/** Sends one request in a wire's dialect, and describes how it ended. */
export async function exchange(
  dialect: Dialect,
  endpoint: Endpoint,
  request: WireRequest,
  jsonOf: (request: WireRequest) => string,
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
    const credential = await Promise.race([connection.cut, endpoint.credential()]);
    secret = credential?.secret.trim();
    const events = await dialect.send({
      baseUrl: endpoint.baseUrl,
      credential: credential && secret ? { kind: credential.kind, secret } : undefined,
      json: jsonOf(request),
      fetch: connection.fetch,
    });
    const response = await dialect.read(events, request.model, onDelta).catch(blameStream);
    if (!response || connection.fault) throw unfinished(connection.contentType);
    connection.close(true);
    return response;
  } catch (error) {
    connection.close(false);
    return { kind: 'failure', ...describeFailure(connection.fault ?? error, secret), afterOutput };
  }
}

/** An event that is not JSON, or lacks a field that its type promises. */
function blameStream(error: unknown): never {
  if (!(error instanceof SyntaxError || error instanceof TypeError)) throw error;
  throw new StreamFault('malformed', `The provider sent an event that cannot be read: ${rootCause(error)}`);
}

function unfinished(contentType: string | undefined): StreamFault {
  return contentType && !/event-stream/i.test(contentType)
    ? new StreamFault('malformed', `The answer is ${contentType}, not an event stream. Check the base URL.`)
    : new StreamFault('early-end', 'The stream ended before its terminal event.');
}
