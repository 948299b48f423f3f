import { type ChildProcessWithoutNullStreams, spawn } from 'node:child_process';
import type { Readable } from 'node:stream';
import { setTimeout as sleep } from 'node:timers/promises';
import {
  type JSONRPCMessage,
  ProtocolErrorCode,
  parseJSONRPCMessage,
  serializeMessage,
  type Transport,
} from '@modelcontextprotocol/client';
import { readLines } from '../../../schemas/protocol/lines.js';
import { MAX_FRAME_LENGTH } from '../../../schemas/protocol/peer.js';
import { parseArguments } from '../../../spec/loop/functions/offer.js';
import { Capture } from '../sandbox/capture.js';
import { groupOf } from '../sandbox/process-group.js';

const GRACE_MS = 500;

/** Many servers print a banner among their messages. A malformed answer is an error, or its request would hang. */
function messageIn(line: string): JSONRPCMessage | undefined {
  const sent = line.trimStart().startsWith('{') ? parseArguments(line.trim()) : undefined;
  if (!sent) return undefined;
  try {
    return parseJSONRPCMessage(sent);
  } catch {
    const { id } = sent;
    if (typeof id !== 'number' || !('result' in sent || 'error' in sent)) return undefined;
    const message = `its answer is not valid JSON-RPC: ${line.slice(0, 200)}`;
    return { jsonrpc: '2.0', id, error: { code: ProtocolErrorCode.InternalError, message } };
  }
}

/** The SDK's own stdio transport ends only its direct child, and a server behind `npx` or a script is a grandchild. */
export class ServerProcess implements Transport {
  onclose?: () => void;
  onmessage?: (message: JSONRPCMessage) => void;
  readonly #child: ChildProcessWithoutNullStreams;
  readonly #group: ReturnType<typeof groupOf>;
  readonly #ended: Promise<void>;
  readonly #stderr = new Capture(2048);
  #fault?: string;

  constructor(
    [program = '', ...rest]: readonly string[],
    cwd: string,
    env: Record<string, string | undefined>,
  ) {
    this.#child = spawn(program, rest, { cwd, env, detached: true });
    this.#group = groupOf(this.#child);
    this.#child.stdin.on('error', () => {});
    this.#child.stderr.on('data', (chunk: Buffer) => this.#stderr.add(chunk));
    this.#child.on('error', (error) => {
      this.#fault ??= `could not start (${error.message})`;
    });
    this.#child.on('exit', (code, signal) => {
      this.#fault ??= `ended with ${signal ?? `code ${code}`}`;
      this.#group.kill();
      this.#group.release();
      // A descendant that left the group could hold the pipes open for ever.
      setTimeout(() => {
        for (const stream of this.#child.stdio) stream?.destroy();
      }, GRACE_MS).unref();
    });
    this.#ended = new Promise<void>((resolve) => this.#child.on('close', () => resolve())).then(() =>
      this.onclose?.(),
    );
  }

  /** What became of the server, if it has gone. */
  get fault(): string | undefined {
    const words = this.#stderr.output.text.trim();
    return this.#fault && `${this.#fault}${words && `, saying: ${words}`}`;
  }

  /** By this and `stderr` the SDK knows a stdio transport. */
  get pid(): number | undefined {
    return this.#child.pid;
  }

  get stderr(): Readable {
    return this.#child.stderr;
  }

  async start(): Promise<void> {
    void readLines(this.#child.stdout, MAX_FRAME_LENGTH, (line) => {
      const message = messageIn(line);
      if (message) this.onmessage?.(message);
    }).then((ending) => {
      if (ending === 'oversized') this.kill(`sent a line of over ${MAX_FRAME_LENGTH} characters`);
      // It can answer nothing more.
      else void this.close();
    });
  }

  async send(message: JSONRPCMessage): Promise<void> {
    // One that sends requests and reads no answers would fill our memory.
    if (this.#child.stdin.writableLength > MAX_FRAME_LENGTH) this.kill('does not read its input');
    else this.#child.stdin.write(serializeMessage(message));
  }

  /** Every request that is waiting then fails. */
  kill(fault: string): void {
    this.#fault ??= fault;
    this.#group.kill();
  }

  async close(): Promise<void> {
    const grace = () => Promise.race([this.#ended, sleep(GRACE_MS, undefined, { ref: false })]);
    this.#child.stdin.end();
    await grace();
    this.#child.kill('SIGTERM');
    await grace();
    this.#group.kill();
    await this.#ended;
  }
}
