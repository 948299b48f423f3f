// A client of the Codex app-server protocol, for any command that serves it. It holds one thread.
import { type ChildProcessByStdio, spawn } from 'node:child_process';
import type { Readable, Writable } from 'node:stream';
import { BarePeer } from '../../schemas/protocol/bare-peer.js';
import { methodNotFound } from '../../schemas/protocol/peer.js';
import { packageInfo } from '../../schemas/support/package-info.js';

export interface ServerCommand {
  readonly command: string;
  readonly args: readonly string[];
  readonly env?: NodeJS.ProcessEnv;
  readonly cwd?: string;
}

export interface ThreadSettings {
  readonly developerInstructions?: string;
  readonly dynamicTools: readonly {
    readonly type: 'function';
    readonly name: string;
    readonly description: string;
    readonly inputSchema: unknown;
  }[];
}

export interface DynamicCall {
  readonly callId: string;
  readonly tool: string;
  readonly arguments: unknown;
}

export interface TokenCounts {
  readonly inputTokens: number;
  readonly outputTokens: number;
  readonly cachedInputTokens?: number;
}

export interface TurnEnding {
  readonly status: string;
  readonly error?: { readonly message: string } | null;
  /** The turn's last message. */
  readonly text?: string;
  /** The thread's totals, if the turn reported any. */
  readonly total?: TokenCounts;
}

export type ToolBody = (call: DynamicCall) => Promise<{ success: boolean; text: string }>;

/** The fields that are read, of all the notifications together. */
interface Notice {
  readonly threadId?: string;
  readonly item: { readonly type: string; readonly text?: string };
  readonly tokenUsage: { readonly total: TokenCounts };
  readonly turn: TurnEnding;
}

export class AppServer {
  readonly #child: ChildProcessByStdio<Writable, Readable, null>;
  readonly #peer: BarePeer;
  readonly #gone: Promise<string>;
  #threadId: string | undefined;
  #turnId: Promise<string> | undefined;
  #runTool: ToolBody | undefined;
  #hear: (method: string, notice: Notice) => void = () => {};

  constructor({ command, args, env, cwd }: ServerCommand) {
    const child = spawn(command, args, { env, cwd, stdio: ['pipe', 'pipe', 'inherit'] });
    this.#child = child;
    this.#gone = new Promise((resolve) => {
      child.on('error', ({ message }) => resolve(`the app-server could not be started: ${message}`));
      child.on('close', (code, signal) => resolve(`the app-server ended with ${signal ?? `code ${code}`}`));
    });
    this.#peer = new BarePeer(
      child.stdout,
      child.stdin,
      (method, params) => this.#handle(method, params),
      ({ line }) => console.error(`the app-server printed what is no message: ${line.slice(0, 200)}`),
    );
    void this.#gone.then((cause) => this.#peer.close(cause));
  }

  async startThread(settings: ThreadSettings): Promise<void> {
    await this.#peer.request('initialize', {
      clientInfo: { name: packageInfo.name, version: packageInfo.version },
      capabilities: { experimentalApi: true },
    });
    this.#peer.notify('initialized', {});
    const { thread } = (await this.#peer.request('thread/start', settings)) as { thread: { id: string } };
    this.#threadId = thread.id;
  }

  /** Rejects if the server refuses the turn or goes away. `runTool` also gets calls that come after the end. */
  turn(text: string, runTool: ToolBody): Promise<TurnEnding> {
    this.#runTool = runTool;
    return new Promise((resolve, reject) => {
      const seen: { text?: string; total?: TokenCounts } = {};
      this.#hear = (method, { item, tokenUsage, turn }) => {
        if (method === 'item/completed' && item.type === 'agentMessage') seen.text = item.text;
        if (method === 'thread/tokenUsage/updated') seen.total = tokenUsage.total;
        if (method === 'turn/completed') resolve({ status: turn.status, error: turn.error, ...seen });
      };
      this.#turnId = this.#peer
        .request('turn/start', { threadId: this.#threadId, input: [{ type: 'text', text }] })
        .then((answer) => (answer as { turn: { id: string } }).turn.id);
      this.#turnId.catch(reject);
      void this.#gone.then((cause) => reject(new Error(cause)));
    });
  }

  async interrupt(): Promise<void> {
    await this.#peer.request('turn/interrupt', { threadId: this.#threadId, turnId: await this.#turnId });
  }

  async close(): Promise<void> {
    this.#child.stdin.end();
    this.#child.kill();
    await this.#gone;
  }

  async #handle(method: string, params: unknown): Promise<unknown> {
    if (method === 'item/tool/call' && this.#runTool) {
      const { success, text } = await this.#runTool(params as DynamicCall);
      return { success, contentItems: [{ type: 'inputText', text }] };
    }
    const notice = params as Notice | undefined;
    if (notice && notice.threadId === this.#threadId) this.#hear(method, notice);
    // The peer sends this error for a request, and drops it for a notification.
    throw methodNotFound(method);
  }
}
