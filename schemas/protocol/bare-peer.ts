import { PassThrough, type Readable, type Writable } from 'node:stream';
import { readLines } from './lines.js';
import { type FrameFault, type Handler, MAX_FRAME_LENGTH, Peer } from './peer.js';

/** One end of the Codex app-server protocol, which is JSON-RPC without the `jsonrpc` field. */
export class BarePeer extends Peer {
  constructor(input: Readable, output: Writable, handle: Handler, onFault: (fault: FrameFault) => void) {
    const versioned = new PassThrough();
    super(versioned, output, handle, onFault);
    void readLines(input, MAX_FRAME_LENGTH, (line) =>
      versioned.write(`${line.replace(/^\s*\{(?=\s*")/, '{"jsonrpc":"2.0",')}\n`),
    ).then((ending) => {
      if (ending === 'oversized') onFault({ kind: ending, line: '' });
      versioned.end();
    });
  }

  override send(message: object): void {
    super.send({ ...message, jsonrpc: undefined });
  }
}
