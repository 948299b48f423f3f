import { type ChildProcessWithoutNullStreams, spawn } from 'node:child_process';
import { setTimeout as sleep } from 'node:timers/promises';
import { ReadBuffer, serializeMessage } from '@modelcontextprotocol/sdk/shared/stdio.js';
import type { Transport } from '@modelcontextprotocol/sdk/shared/transport.js';
import type { JSONRPCMessage } from '@modelcontextprotocol/sdk/types.js';
import { messageOf } from '../../schemas/diagnostic.js';
import { Capture } from '../sandbox/capture.js';
import { groupOf } from '../sandbox/process-group.js';

const GRACE_MS = 500;

/** The SDK's own stdio transport ends only its direct child, and a server behind `npx` or a script is a grandchild. */
export class ServerProcess implements Transport {
  onclose?: () => void;
  onmessage?: (message: JSONRPCMessage) => void;
  protocolVersion = '';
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

  setProtocolVersion(version: string): void {
    this.protocolVersion = version;
  }

  async start(): Promise<void> {
    const buffer = new ReadBuffer();
    this.#child.stdout.on('data', (chunk: Buffer) => {
      try {
        buffer.append(chunk);
      } catch (error) {
        this.#fault ??= `sent too large a message (${messageOf(error)})`;
        this.#group.kill();
      }
      while (this.#deliver(buffer));
    });
  }

  #deliver(buffer: ReadBuffer): boolean {
    try {
      const message = buffer.readMessage();
      if (message) this.onmessage?.(message);
      return message !== null;
    } catch {
      // Many servers print a banner among their messages.
      return true;
    }
  }

  async send(message: JSONRPCMessage): Promise<void> {
    this.#child.stdin.write(serializeMessage(message));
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
