// Generated from the JSON Schemas by `npm run types`. Do not edit.
/**
 * An absolute path inside the shell.
 */
export type ShellPath = string;

/**
 * The name of a command that the host supplies.
 */
export type ShellCommandName = string;

/**
 * The bounds on each script.
 */
export interface ShellLimits {
  /**
   * Commands. 10000 in the reference if absent.
   */
  max_commands?: number;
  /**
   * Rounds of one loop. 10000 in the reference if absent.
   */
  max_loop_iterations?: number;
  /**
   * Time, waiting included. 30000 in the reference if absent.
   */
  max_duration_ms?: number;
  /**
   * What is kept of stdout, and of stderr. The maximum if absent.
   */
  max_output_bytes?: number;
}

/**
 * A folder of the host that scripts can see.
 */
export interface ShellMount {
  /**
   * Where it appears.
   */
  path: ShellPath;
  /**
   * The folder on the host.
   */
  root: string;
  /**
   * Whether writes reach the host. They fail if absent.
   */
  writable?: boolean;
}

/**
 * What a shell starts with. With none of it, a script can reach nothing of the host.
 */
export interface ShellSettings {
  /**
   * The working directory. It is made if need be.
   */
  cwd?: ShellPath;
  /**
   * Exported variables.
   */
  env?: {
    [k: string]: string;
  };
  /**
   * The text of virtual files by absolute path.
   */
  files?: {
    [k: string]: string;
  };
  /**
   * Folders of the host.
   */
  mounts?: ShellMount[];
  /**
   * Each takes the place of a snapshot's own.
   */
  limits?: ShellLimits;
  /**
   * `curl` may reach these URLs and the paths under them, and no others.
   */
  allow_urls?: string[];
  /**
   * Adds the commands `python3`, `ts` and `sqlite3`.
   */
  languages?: ("python" | "typescript" | "sqlite")[];
  /**
   * Commands that suspend the script until the host resumes it.
   */
  suspending?: ShellCommandName[];
  /**
   * A snapshot to start from.
   */
  snapshot?: string;
}

/**
 * A script's call of a command that the host supplies.
 */
export interface ShellCall {
  /**
   * The command.
   */
  name: string;
  /**
   * Its arguments, expanded.
   */
  args: string[];
  /**
   * What was piped to it. Empty if nothing was.
   */
  stdin: string;
}

/**
 * What the host makes of a call.
 */
export interface ShellReply {
  /**
   * Empty if absent.
   */
  stdout?: string;
  /**
   * Empty if absent.
   */
  stderr?: string;
  /**
   * 0 if absent.
   */
  exit_code?: number;
}

/**
 * How a script ended, or that it waits. The answer to `shell/exec` and `shell/resume`.
 */
export interface ShellOutcome {
  /**
   * `exited` is any ending of the script's own, a failure too.
   */
  stop: "exited" | "limit" | "deadline" | "cancelled" | "suspended";
  /**
   * Absent while suspended. Never 0 for a script that was stopped.
   */
  exit_code?: number;
  /**
   * All of it from the start of the script. Empty while suspended.
   */
  stdout: string;
  /**
   * Likewise.
   */
  stderr: string;
  /**
   * Whether the end of stdout was dropped.
   */
  stdout_truncated?: boolean;
  /**
   * Whether the end of stderr was dropped.
   */
  stderr_truncated?: boolean;
  /**
   * What a suspended script waits for.
   */
  call?: ShellCall;
}

/**
 * A host tool that a script calls with `tool NAME --FIELD VALUE`.
 */
export interface ShellTool {
  /**
   * Its name.
   */
  name: string;
  /**
   * What it does.
   */
  description: string;
  /**
   * A JSON Schema for its arguments.
   */
  input_schema: {
    [k: string]: unknown;
  };
}

/**
 * One HTTP request that the network policy has allowed.
 */
export interface ShellRequest {
  /**
   * In capitals.
   */
  method: string;
  /**
   * Absolute.
   */
  url: string;
  /**
   * By lower-case name.
   */
  headers: {
    [k: string]: string;
  };
  /**
   * Absent if there is none.
   */
  body?: string;
}

/**
 * One HTTP response. A redirect is handed back, not followed.
 */
export interface ShellResponse {
  /**
   * The status code.
   */
  status: number;
  /**
   * By lower-case name.
   */
  headers?: {
    [k: string]: string;
  };
  /**
   * Empty if absent.
   */
  body?: string;
}

/**
 * The reference's snapshot. To the protocol a snapshot is opaque text.
 */
export interface ShellSnapshotFile {
  /**
   * The format's version.
   */
  version: 1;
  /**
   * The limits that the shell had.
   */
  limits: ShellLimits;
  /**
   * The interpreter's files, variables, functions and directory, in base64.
   */
  state: string;
}

/**
 * `shell/open`, to the runtime.
 */
export interface ShellOpenParams {
  /**
   * Names the shell from now on.
   */
  run_id: string;
  /**
   * What it starts with.
   */
  settings: ShellSettings;
  /**
   * Commands that are answered through `shell/builtin`.
   */
  builtins?: ShellCommandName[];
  /**
   * Tools that are answered through `tool/call`.
   */
  tools?: ShellTool[];
  /**
   * Whether requests go through `shell/fetch` in place of the network.
   */
  transport?: boolean;
}

/**
 * The answer to `shell/open`.
 */
export interface ShellOpenResult {
  /**
   * Why there is no shell. Absent if there is one.
   */
  refused?: string;
}

/**
 * `shell/exec`, to the runtime. A shell runs one script at a time.
 */
export interface ShellExecParams {
  /**
   * The shell.
   */
  run_id: string;
  /**
   * Bash.
   */
  script: string;
  /**
   * The script's input. Empty if absent.
   */
  stdin?: string;
}

/**
 * `shell/resume`, to the runtime.
 */
export interface ShellResumeParams {
  /**
   * The shell.
   */
  run_id: string;
  /**
   * The answer to the call that it waits for.
   */
  reply: ShellReply;
}

/**
 * `shell/read`, to the runtime.
 */
export interface ShellReadParams {
  /**
   * The shell.
   */
  run_id: string;
  /**
   * The file.
   */
  path: ShellPath;
}

/**
 * The answer to `shell/read`.
 */
export interface ShellReadResult {
  /**
   * Absent if there is no such file.
   */
  text?: string;
}

/**
 * The answer to `shell/snapshot`.
 */
export interface ShellSnapshotResult {
  /**
   * Opaque.
   */
  snapshot: string;
}

/**
 * `shell/builtin`, to the runner, which answers with a ShellReply.
 */
export interface ShellBuiltinParams {
  /**
   * The shell.
   */
  run_id: string;
  /**
   * The call.
   */
  call: ShellCall;
}

/**
 * `shell/fetch`, to the runner, which answers with a ShellResponse.
 */
export interface ShellFetchParams {
  /**
   * The shell.
   */
  run_id: string;
  /**
   * The request.
   */
  request: ShellRequest;
}

/**
 * An event of a call that a tool made, such as a script's call of a host tool.
 */
export interface NestedEvent {
  /**
   * Tags the event.
   */
  kind: "nested";
  /**
   * The call of the tool that made it.
   */
  call_id: string;
  /**
   * The event. Its own `call_id` is the one that approvers and hooks are given.
   */
  event: import("./event.js").RunEvent;
}
