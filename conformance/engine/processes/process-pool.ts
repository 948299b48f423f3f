import { mkdirSync, mkdtempSync, realpathSync } from 'node:fs';
import { rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { basename, join, posix } from 'node:path';
import type { InitializeResult } from '../../../schemas/generated/index.js';
import type { Launch } from './launch.js';
import { MountedProcess, type Placement } from './placement.js';
import { RuntimeProcess } from './runtime-process.js';

/** A short timeout is meant for cases, and must not fail a runtime that is merely slow to load. */
const MIN_START_MS = 10_000;

export interface Started {
  readonly process: RuntimeProcess;
  readonly declaration: InitializeResult;
}

/** The processes of one runtime, each in a named slot, and their scratch folders. */
export class ProcessPool {
  /** The folder that holds every scratch folder. */
  readonly root: string;
  /** The same folder as the runtime sees it, if that is another path. */
  readonly #rootAs: string | undefined;
  readonly #slots = new Map<string, { process: RuntimeProcess; started: Promise<Started> }>();
  #stopped = false;

  constructor(
    private readonly launch: Launch,
    private readonly startTimeoutMs: number,
    { workspaces = tmpdir(), workspacesAs }: Placement = {},
  ) {
    mkdirSync(workspaces, { recursive: true });
    this.root = realpathSync(mkdtempSync(join(workspaces, 'conformance-')));
    this.#rootAs = workspacesAs && posix.join(workspacesAs, basename(this.root));
  }

  /** Its name is random, so that it tells the runtime nothing of the case. */
  scratchFolder(): string {
    return mkdtempSync(join(this.root, '_'));
  }

  pathForRuntime(path: string): string {
    return this.#rootAs ? path.replace(this.root, () => this.#rootAs as string) : path;
  }

  /** The slot's process. One that has died is replaced. */
  at(slot: string): Promise<Started> {
    const current = this.#slots.get(slot);
    if (current && !current.process.fault) return current.started;
    if (this.#stopped) return Promise.reject(new Error('the runtime was stopped'));
    const home = this.scratchFolder();
    const process = this.#rootAs
      ? new MountedProcess(this.launch, home, { ours: this.root, theirs: this.#rootAs })
      : new RuntimeProcess(this.launch, home);
    const started = process
      .initialize(Math.max(this.startTimeoutMs, MIN_START_MS))
      .then((declaration) => ({ process, declaration }));
    this.#slots.set(slot, { process, started });
    return started;
  }

  abort(cause: string): void {
    this.#stopped = true;
    for (const { process } of this.#slots.values()) process.fail(cause);
  }

  async stop(): Promise<void> {
    this.#stopped = true;
    await Promise.all([...this.#slots.values()].map(({ process }) => process.stop()));
    // What a runtime has left behind must not cost the report.
    await rm(this.root, { recursive: true, force: true, maxRetries: 3 }).catch((error: Error) =>
      console.error(`warning: could not remove ${this.root}: ${error.message}`),
    );
  }
}
