/** A file that exists only while the program runs, in its scratch home. */
export interface PlacedFile {
  /** Relative to the scratch home, such as `.kube/config`. */
  readonly path: string;
  readonly text: string;
  /** A variable to set to the file's full path. */
  readonly env?: string;
}

/** One run of a real program. Paths are absolute; where two nest, the deeper one decides. */
export interface Program {
  /** Never given to a shell. */
  readonly argv: readonly string[];
  /** Readable, and writable only if `writable` says so. */
  readonly cwd: string;
  /** Laid over PATH, LANG and a scratch HOME and TMPDIR. Nothing else is inherited. */
  readonly env?: Readonly<Record<string, string | undefined>>;
  readonly stdin?: string;
  readonly writable?: readonly string[];
  readonly readOnly?: readonly string[];
  /** Besides home directories and temporary folders, which are always hidden. */
  readonly hidden?: readonly string[];
  /** `host`, `*.host` or `host:port`. Needs a sandbox that `findSandbox` found for these hosts. */
  readonly hosts?: readonly string[];
  readonly files?: readonly PlacedFile[];
  readonly timeoutMs?: number;
  readonly signal?: AbortSignal;
  /** Receives both streams as they come. */
  readonly onOutput?: (chunk: Buffer) => void;
  /** For each stream, 64 KiB unless given: half from its start and half from its end. */
  readonly maxOutputBytes?: number;
}

export interface Output {
  /** Whole characters. If `cut`, a line in the middle says how much is missing. */
  readonly text: string;
  /** All that the program wrote. */
  readonly bytes: number;
  readonly cut: boolean;
}

export interface ProgramResult {
  readonly ending: 'exited' | 'killed' | 'timed-out' | 'cancelled' | 'not-started';
  /** Only if it `exited`. */
  readonly exitCode?: number;
  /** The ending in words that follow the program's name: "exited with code 3". */
  readonly summary: string;
  readonly stdout: Output;
  readonly stderr: Output;
}

export interface Sandbox {
  readonly name: 'bubblewrap' | 'sandbox-runtime' | 'unconfined';
  /** Never throws: a program that fails or cannot start gives a result too. */
  run(program: Program): Promise<ProgramResult>;
}

/** `reason` ends with the remedy. */
export type SandboxSearch =
  | { readonly sandbox: Sandbox; readonly reason?: undefined }
  | { readonly sandbox?: undefined; readonly reason: string };
