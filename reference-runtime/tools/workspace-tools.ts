import type { Item } from '../../schemas/generated/index.js';
import type { Tool } from '../loop/options.js';
import { type EditorBuffers, FileContents } from './files/file-contents.js';
import type { FileToolOptions } from './files/file-context.js';
import { dirList, fileRead } from './files/readers.js';
import { recallShownFiles } from './files/recall.js';
import { find, search } from './files/searchers.js';
import { Workspace } from './files/workspace.js';
import { ScopeRules } from './files/write-scope.js';
import { type RunToolHost, runTool } from './programs/run-tool.js';
import { findSandbox, locateProgram } from './sandbox/index.js';

export interface WorkspaceOptions extends FileToolOptions, RunToolHost {
  readonly workspace: string;
  /** Adds the two writers, and lets programs write. */
  readonly write?: boolean;
  /** Adds `run`, for exactly these values of argv[0]. */
  readonly programs?: readonly string[];
  /** Each is `GLOB=allowed|partial-only|denied`. The first match wins. */
  readonly write_scope?: readonly string[];
  /** Whether `instructions` states the scope. `stated` by default. */
  readonly scope_announce?: 'stated' | 'silent';
  /** Real paths of folders outside the workspace that may be read. */
  readonly read_only_folders?: readonly string[];
  readonly buffers?: EditorBuffers;
  /** What the host does to a result before the model reads it. A write puts back the secrets that it marked out. */
  readonly redact?: (text: string) => string;
  /** The conversation that is being resumed, so that a write does not undo changes made since the model read a file. */
  readonly conversation?: readonly Item[];
}

export interface WorkspaceTools {
  readonly tools: Tool[];
  /** What was asked for and cannot be given. Each reason ends with its remedy. */
  readonly withheld: { tool: string; reason: string }[];
  /** To add to the model's instructions. Empty if there is nothing to say. */
  readonly instructions: string;
}

export async function workspaceTools(options: WorkspaceOptions): Promise<WorkspaceTools> {
  const { write = false, programs = [] } = options;
  const workspace = new Workspace(options.workspace, options.read_only_folders);
  const files = { ...options, workspace, contents: new FileContents(options.buffers, options.redact) };
  const scope = new ScopeRules(options.write_scope);
  const tools = [fileRead, dirList, search, find].map((reader) => reader(files));
  const withheld: WorkspaceTools['withheld'] = [];
  if (write) {
    const { fileWrite, fileEdit } = await import('./files/writers.js');
    tools.push(fileWrite(files, scope), fileEdit(files, scope));
    await recallShownFiles(files, options.conversation ?? []);
  }
  if (programs.length > 0 || options.askPerson) {
    const { sandbox, reason } = await findSandbox();
    // One that is named by a path may yet be built.
    const isAnyInstalled = programs.some((name) => name.includes('/') || locateProgram(name));
    const notInstalled = `no allowed program is on PATH (${programs.join(', ')}). Install one, or allow it by its path.`;
    if (!isAnyInstalled && !options.askPerson) withheld.push({ tool: 'run', reason: notInstalled });
    else if (sandbox) tools.push(runTool(workspace, sandbox, programs, write ? scope : undefined, options));
    else if (programs.length > 0) withheld.push({ tool: 'run', reason });
  }
  return {
    tools,
    withheld,
    instructions: write && options.scope_announce !== 'silent' ? scope.statement : '',
  };
}
