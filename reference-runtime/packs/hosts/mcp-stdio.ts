import { stringifyExact } from '../../../schemas/load/exact-json.js';
import { parseJson } from '../../../schemas/packs/json.js';
import { readLines } from '../../../schemas/protocol/lines.js';
import type { Transport } from '../../../schemas/support/mcp-server-sdk.js';
import { type JSONRPCMessage, JSONRPCMessageSchema } from '../../../schemas/support/mcp-server-sdk.js';

const MAX_MESSAGE_LENGTH = 10 * 1024 * 1024;

/** MCP on stdio. The SDK's own transport rounds big numbers as it reads, and cannot write them. */
export class StdioTransport implements Transport {
  onclose?: () => void;
  onerror?: (error: Error) => void;
  onmessage?: (message: JSONRPCMessage) => void;

  async start(): Promise<void> {
    void readLines(process.stdin, MAX_MESSAGE_LENGTH, (line) => this.#receive(line)).then((ending) => {
      if (ending !== 'oversized') return;
      this.onerror?.(new Error(`a message on stdin is over ${MAX_MESSAGE_LENGTH} bytes`));
      this.onclose?.();
    });
  }

  send(message: JSONRPCMessage): Promise<void> {
    return new Promise((resolve) => process.stdout.write(`${stringifyExact(message)}\n`, () => resolve()));
  }

  async close(): Promise<void> {
    this.onclose?.();
  }

  #receive(line: string): void {
    if (line.trim() === '') return;
    try {
      this.onmessage?.(JSONRPCMessageSchema.parse(parseJson(line)));
    } catch (error) {
      this.onerror?.(error as Error);
    }
  }
}
