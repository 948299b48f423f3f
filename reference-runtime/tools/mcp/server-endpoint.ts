import { setTimeout as sleep } from 'node:timers/promises';
import {
  isJSONRPCRequest,
  ProtocolErrorCode,
  StreamableHTTPClientTransport,
} from '@modelcontextprotocol/client';
import { MAX_FRAME_LENGTH } from '../../../schemas/protocol/peer.js';
import { fetchThroughProxy } from '../../support/proxy.js';

const GRACE_MS = 500;

/** An answer is held in memory whole. The stream that a GET opens lasts as long as the session, and is not counted. */
async function fetchWithinLimit(url: string | URL, init?: RequestInit): Promise<Response> {
  const response = await fetchThroughProxy(url, init);
  if (!response.body || init?.method !== 'POST') return response;
  let bytes = 0;
  const limit = new TransformStream<Uint8Array, Uint8Array>({
    transform(chunk, stream) {
      bytes += chunk.length;
      if (bytes > MAX_FRAME_LENGTH) throw new Error(`its answer has over ${MAX_FRAME_LENGTH} bytes`);
      stream.enqueue(chunk);
    },
  });
  return new Response(response.body.pipeThrough(limit), response);
}

/** A server that is reached over Streamable HTTP. */
export class ServerEndpoint extends StreamableHTTPClientTransport {
  /** Why it was given up, if it was. */
  fault?: string;

  constructor(url: URL, headers: Readonly<Record<string, string>>) {
    super(url, { requestInit: { headers }, fetch: fetchWithinLimit });
  }

  /** The SDK would wait on for an answer whose stream has ended. It drops this error if the answer did come. */
  override send(...[message, options]: Parameters<StreamableHTTPClientTransport['send']>): Promise<void> {
    if (!isJSONRPCRequest(message) || options?.onRequestStreamEnd) return super.send(message, options);
    const error = {
      code: ProtocolErrorCode.InternalError,
      message: 'the connection ended before its answer, so the request may have had its effect',
    };
    const onRequestStreamEnd = (): void => this.onmessage?.({ jsonrpc: '2.0', id: message.id, error });
    return super.send(message, { ...options, onRequestStreamEnd });
  }

  /** Every request that is waiting then fails. */
  kill(fault: string): void {
    this.fault ??= fault;
    void super.close();
  }

  override async close(): Promise<void> {
    await Promise.race([this.terminateSession().catch(() => {}), sleep(GRACE_MS, undefined, { ref: false })]);
    await super.close();
  }
}
