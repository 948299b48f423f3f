import { isRecord } from '../load/canonical.js';
import { Peer } from './peer.js';

/** One end of the Codex app-server protocol, which is JSON-RPC without the `jsonrpc` field. */
export class BarePeer extends Peer {
  override send(message: object): void {
    super.send({ ...message, jsonrpc: undefined });
  }

  protected override parse(line: string): unknown {
    const message = super.parse(line);
    return isRecord(message) ? { jsonrpc: '2.0', ...message } : message;
  }
}
