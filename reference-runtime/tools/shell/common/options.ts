import type {
  ShellCall,
  ShellOutcome,
  ShellReply,
  ShellRequest,
  ShellResponse,
  ShellSettings,
  ShellTool,
  ToolResult,
} from '../../../../schemas/generated/index.js';

export interface ShellBuiltinContext {
  /** Fires when the script is over, however it ended. The shell does not wait for the builtin after that. */
  readonly signal: AbortSignal;
  /** These take paths as the script would, relative to its working directory. */
  readFile(path: string): string;
  writeFile(path: string, text: string): void;
}

/** A string is stdout. What it throws goes to stderr, with exit code 1. */
export type ShellBuiltin = (
  call: ShellCall,
  context: ShellBuiltinContext,
) => string | ShellReply | Promise<string | ShellReply>;

/** Sends one request, and follows no redirect. */
export type ShellTransport = (request: ShellRequest, signal: AbortSignal) => Promise<ShellResponse>;

export interface ShellToolbox {
  readonly tools: readonly ShellTool[];
  call(name: string, input: Record<string, unknown>, signal: AbortSignal): Promise<ToolResult>;
}

export interface ShellOptions extends ShellSettings {
  readonly builtins?: Readonly<Record<string, ShellBuiltin>>;
  /** Adds the `tool` command. */
  readonly toolbox?: ShellToolbox;
  /** Carries the requests that `allow_urls` lets through. Node's `fetch` if absent. */
  readonly transport?: ShellTransport;
}

/** Files, variables, functions and the directory last from script to script. One script runs at a time. */
export interface Shell {
  exec(script: string, options?: { stdin?: string; signal?: AbortSignal }): Promise<ShellOutcome>;
  /** Answers the call that a suspended script waits for. */
  resume(reply: ShellReply): Promise<ShellOutcome>;
  /** Settles once the script, if there is one, has stopped. */
  cancel(): Promise<void>;
  /** Nothing if there is no such file. Only between scripts. */
  readFile(path: string): string | undefined;
  /** For the `snapshot` option. Only between scripts. */
  snapshot(): string;
}
