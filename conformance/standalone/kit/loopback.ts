import type { RequestListener } from 'node:http';
import { listen } from '../../model/listen.js';

export interface LoopbackServer {
  /** Such as `http://127.0.0.1:4010`. */
  readonly url: string;
  /** Ends open connections too. */
  close(): Promise<void>;
}

/** Port 0 takes a free one. */
export async function listenOnLoopback(port: number, listener: RequestListener): Promise<LoopbackServer> {
  const server = await listen('127.0.0.1', port, listener);
  return { url: `http://127.0.0.1:${server.port}`, close: server.close };
}
