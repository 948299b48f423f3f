// One process of an ACP agent, and a record of every line that passes between it and the client.
import { type ChildProcessWithoutNullStreams, spawn } from 'node:child_process';
import { PassThrough, Readable } from 'node:stream';
import { readLines } from '../../../schemas/protocol/lines.js';
import { killTree } from '../../engine/processes/process-tree.js';
import type { Invocation } from '../manifest/launcher.js';

const STDERR_TAIL_LENGTH = 600;

export interface Line {
  readonly from: 'client' | 'agent';
  readonly text: string;
}

export class AgentProcess {
  readonly transcript: Line[] = [];
  readonly stdin: WritableStream<Uint8Array>;
  readonly stdout: ReadableStream<Uint8Array>;
  /** Settles with how it ended, in words. */
  readonly ended: Promise<string>;
  readonly #child: ChildProcessWithoutNullStreams;
  #stderr = '';
  #killed?: Promise<unknown>;

  constructor({ program, args, cwd, env }: Invocation) {
    // It stays in this process's group, so that the runner ends whatever is left when it ends the group.
    const child = spawn(program, args, { cwd, env });
    this.#child = child;
    this.ended = new Promise((resolve) => {
      child.on('error', ({ message }) => resolve(`could not be started: ${message}`));
      child.on('exit', (code, signal) =>
        resolve(signal ? `was killed by ${signal}` : `exited with code ${code}`),
      );
    });
    child.stderr.setEncoding('utf8').on('data', (text: string) => {
      this.#stderr = (this.#stderr + text).slice(-STDERR_TAIL_LENGTH);
    });
    // A write fails only once the agent has gone, which `ended` reports.
    child.stdin.on('error', () => {});
    this.stdin = new WritableStream({
      write: (bytes) => {
        this.transcript.push({ from: 'client', text: Buffer.from(bytes).toString().trimEnd() });
        child.stdin.write(bytes);
      },
    });
    // A copy, because the client reads bytes and `readLines` turns its stream into text.
    void readLines(child.stdout.pipe(new PassThrough()), Infinity, (line) => {
      if (line.trim()) this.transcript.push({ from: 'agent', text: line.trimEnd() });
    });
    this.stdout = Readable.toWeb(child.stdout) as ReadableStream<Uint8Array>;
  }

  get stderr(): string {
    return this.#stderr.trim();
  }

  /** Also kills every process that it has started. */
  kill(): Promise<unknown> {
    const { pid, exitCode, signalCode } = this.#child;
    const isRunning = pid !== undefined && exitCode === null && signalCode === null;
    this.#killed ??= isRunning ? killTree(pid).then(() => this.ended) : this.ended;
    return this.#killed;
  }
}
