// Passes requests on to one upstream, and its responses back as they come.
import {
  request as httpRequest,
  type IncomingHttpHeaders,
  type IncomingMessage,
  type ServerResponse,
} from 'node:http';
import { request as httpsRequest } from 'node:https';
import { pipeline } from 'node:stream/promises';
import pLimit from 'p-limit';
import { messageOf } from '../../../schemas/load/diagnostic.js';
import { MAX_BODY_BYTES, readBody } from '../../model/read-body.js';
import { type LoopbackServer, listenOnLoopback } from '../kit/loopback.js';

export interface ProxiedExchange {
  /** As the upstream got it, with its query. */
  readonly path: string;
  readonly request: { readonly headers: IncomingHttpHeaders; readonly text: string };
  readonly response: {
    readonly status: number;
    readonly headers: IncomingHttpHeaders;
    readonly text: string;
    /** Who ended it too soon, if anyone did. */
    readonly cutBy?: 'client' | 'upstream';
  };
}

export interface ProxyListener {
  exchanged(exchange: ProxiedExchange): Promise<void>;
  failed(message: string): void;
}

const HOP_BY_HOP_HEADER = /^(host|connection|keep-alive|transfer-encoding|te|upgrade|expect|proxy-.*)$/;

const passedOn = (headers: IncomingHttpHeaders): IncomingHttpHeaders =>
  Object.fromEntries(Object.entries(headers).filter(([name]) => !HOP_BY_HOP_HEADER.test(name)));

/** A client whose base URL repeats the upstream's path, such as `/v1`, does not get it twice. */
function pathAt(upstream: URL, url: string): string {
  const base = upstream.pathname.replace(/\/+$/, '');
  const lastSegment = base.slice(base.lastIndexOf('/'));
  const repeated = [base, lastSegment].find((start) => url.startsWith(`${start}/`)) ?? '';
  return base + url.slice(repeated.length);
}

async function forward(
  upstream: URL,
  incoming: IncomingMessage,
  response: ServerResponse,
): Promise<ProxiedExchange> {
  const body = await readBody(incoming);
  if (!body) throw new Error(`the request has over ${MAX_BODY_BYTES} bytes`);
  if (!incoming.url?.startsWith('/'))
    throw new Error('give this address as the base URL, not as an HTTP proxy');
  const path = pathAt(upstream, incoming.url);
  const headers = { ...passedOn(incoming.headers), 'accept-encoding': 'identity' };
  const send = upstream.protocol === 'https:' ? httpsRequest : httpRequest;
  let cutBy: ProxiedExchange['response']['cutBy'];
  const answer = await new Promise<IncomingMessage>((resolve, reject) => {
    const outgoing = send(upstream, { method: incoming.method, path, headers }, resolve).on('error', reject);
    response.once('close', () => {
      if (response.writableFinished) return;
      cutBy ??= 'client';
      outgoing.destroy();
    });
    outgoing.end(body);
  });
  const status = answer.statusCode ?? 502;
  response.writeHead(status, passedOn(answer.headers)).flushHeaders();
  const chunks: Buffer[] = [];
  answer.on('data', (chunk: Buffer) => chunks.push(chunk));
  answer.once('error', () => {
    cutBy ??= 'upstream';
  });
  // `cutBy` has what went wrong, and the other side has been cut off in turn.
  await pipeline(answer, response).catch(() => {});
  return {
    path,
    request: { headers: incoming.headers, text: body.toString() },
    response: { status, headers: answer.headers, text: Buffer.concat(chunks).toString(), cutBy },
  };
}

/** It connects to nothing but `upstream`, and follows no redirect. `close` waits until the listener has had every exchange. */
export async function startProxy(
  upstream: URL,
  port: number,
  listener: ProxyListener,
): Promise<LoopbackServer> {
  const open = new Set<Promise<void>>();
  // The client does not wait for the listener, which must still get the exchanges in their order.
  const inOrder = pLimit(1);
  const exchanged = (exchange: ProxiedExchange): Promise<void> => inOrder(() => listener.exchanged(exchange));
  const { url, close } = await listenOnLoopback(port, (incoming, response) => {
    const work: Promise<void> = forward(upstream, incoming, response)
      .then(exchanged, (error) => {
        const message = `conformance record could not pass a request to ${upstream.origin}: ${messageOf(error) || error.code}`;
        listener.failed(message);
        response
          .writeHead(502, { 'content-type': 'application/json' })
          .end(JSON.stringify({ error: { message } }));
      })
      .finally(() => open.delete(work));
    open.add(work);
  });
  return {
    url,
    async close() {
      await close();
      await Promise.all(open);
    },
  };
}
