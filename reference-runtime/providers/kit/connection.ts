import { type IncomingMessage, request as plainRequest } from 'node:http';
import type { Readable } from 'node:stream';
import { text } from 'node:stream/consumers';
import { proxyFor } from '../../support/proxy.js';
import { HttpFault, StreamFault } from './failure.js';

/** The most that one response may hold. 128,000 tokens, at an event each, come to about half of it. */
export const MAX_RESPONSE_BYTES = 64 * 1024 * 1024;
/** How long a body may stay open after its terminal event, before its socket is given up. */
const LINGER_MS = 1000;
const LONGEST_TIMER_MS = 2 ** 31 - 1;
const EVENT_END = /\n\n|\r\r|\r\n\r\n/;

type Incoming = Readable & Pick<IncomingMessage, 'statusCode' | 'headers'> & { readonly complete?: boolean };

/**
 * One HTTP exchange, offered to an SDK as its `fetch`. It is built on node:http because Node's
 * own `fetch` has five-minute timeouts that would override `idleMs`, and costs more: in a loop of 200 turns,
 * a turn takes 2.7 to 2.9 ms of CPU with it and 2.0 ms without.
 * It follows no redirect, so a credential goes nowhere but to the endpoint.
 */
export class Connection {
  /** Why this side stopped it, or the server refused it. The SDKs wrap or swallow the error that they are given. */
  fault: StreamFault | HttpFault | undefined;
  /** Rejects when this side stops it. */
  readonly stopped: Promise<never>;
  #reject: (fault: StreamFault) => void = () => {};
  #outgoing: { destroy(): void } | undefined;
  #incoming: Incoming | undefined;
  readonly #idleTimer: NodeJS.Timeout;
  readonly #signal: AbortSignal;
  readonly #abort = () => this.#stop(new StreamFault('connection', 'The request was aborted.'));

  constructor(signal: AbortSignal, idleMs: number) {
    this.stopped = new Promise((_, reject) => {
      this.#reject = reject;
    });
    this.stopped.catch(() => {});
    this.#idleTimer = setTimeout(
      () => this.#stop(new StreamFault('idle', `The provider sent nothing for ${idleMs} ms.`)),
      Math.min(idleMs, LONGEST_TIMER_MS),
    );
    this.#signal = signal;
    if (signal.aborted) this.#abort();
    else signal.addEventListener('abort', this.#abort);
  }

  get contentType(): string | undefined {
    return this.#incoming?.headers['content-type'];
  }

  readonly fetch = async (url: string | URL | Request, init?: RequestInit): Promise<Response> => {
    const target = new URL(String(url));
    const send = target.protocol === 'https:' ? (await import('node:https')).request : plainRequest;
    const proxy = await proxyFor(target);
    if (this.fault) throw this.fault;
    this.#idleTimer.refresh();
    const incoming = await new Promise<Incoming>((resolve, reject) => {
      const request = { method: 'POST', headers: Object.fromEntries(init?.headers as Headers) };
      if (!proxy) {
        this.#outgoing = send(target, request, resolve).on('error', reject).end(init?.body);
        return;
      }
      const ending = new AbortController();
      this.#outgoing = { destroy: () => ending.abort() };
      const { origin, pathname, search } = target;
      proxy
        .request({
          ...request,
          origin,
          path: pathname + search,
          body: init?.body as string,
          signal: ending.signal,
        })
        .then(
          ({ body, statusCode, headers }) =>
            resolve(
              Object.assign(
                body.on('error', () => {}),
                { statusCode, headers },
              ),
            ),
          reject,
        );
    });
    this.#incoming = incoming;
    this.#idleTimer.refresh();
    const { statusCode: status = 0 } = incoming;
    const headers = new Headers(incoming.headers as Record<string, string>);
    if (status < 300) return new Response(wholeEvents(this.#chunks(incoming)), { headers });
    const fault = new HttpFault(status, headers, await text(this.#chunks(incoming)));
    this.fault ??= fault;
    throw fault;
  };

  /** After a good response, the socket is kept for the next request if the body ends soon. */
  close(keepSocket: boolean): void {
    clearTimeout(this.#idleTimer);
    this.#signal.removeEventListener('abort', this.#abort);
    const incoming = this.#incoming;
    if (incoming?.complete) incoming.resume();
    else if (incoming && keepSocket) {
      const linger = setTimeout(() => incoming.destroy(), LINGER_MS);
      incoming.once('close', () => clearTimeout(linger)).resume();
    } else this.#outgoing?.destroy();
  }

  async *#chunks(incoming: Incoming): AsyncGenerator<Buffer> {
    let bytes = 0;
    for await (const chunk of incoming.iterator({ destroyOnReturn: false })) {
      this.#idleTimer.refresh();
      bytes += chunk.length;
      if (bytes > MAX_RESPONSE_BYTES) {
        this.#stop(new StreamFault('oversized', `The response is over ${MAX_RESPONSE_BYTES >> 20} MiB.`));
      }
      if (this.fault) throw this.fault;
      yield chunk;
    }
  }

  #stop(fault: StreamFault): void {
    this.fault ??= fault;
    this.#reject(fault);
    this.#outgoing?.destroy();
  }
}

/** Holds chunks back until one ends an event: `openai` scans an unfinished event anew for each chunk. */
async function* wholeEvents(chunks: AsyncIterable<Buffer>): AsyncGenerator<Buffer> {
  let held: Buffer[] = [];
  let tail = '';
  for await (const chunk of chunks) {
    held.push(chunk);
    const recent = tail + chunk.toString('latin1');
    tail = recent.slice(-3);
    if (!EVENT_END.test(recent)) continue;
    yield Buffer.concat(held);
    held = [];
  }
}
