import { join } from 'node:path';
import type { Tool } from '../../loop/options.js';
import { defineTool } from '../files/define-tool.js';
import type { Workspace } from '../files/workspace.js';
import type { ScopeRules } from '../files/write-scope.js';
import type { Program, ProgramResult, Sandbox } from '../sandbox/index.js';
import { isEmptyFolder, reserveAbsent, setAside } from './absent-paths.js';
import { protectedPathsOf } from './protected-paths.js';

const RUN_MS = 10 * 60_000;
const MAX_MOUNTED_PATHS = 1000;

interface ScopedRun {
  readonly result: ProgramResult;
  readonly breach?: string;
}

async function runInScope(
  sandbox: Sandbox,
  program: Program,
  workspace: Workspace,
  scope: ScopeRules,
): Promise<ScopedRun> {
  const { root } = workspace;
  const full = (path: string): string => join(root, path);
  const release = reserveAbsent(workspace, scope);
  try {
    const { writable, readOnly, refused } = protectedPathsOf(root, scope);
    if (writable.length + readOnly.length > MAX_MOUNTED_PATHS) {
      throw new Error(
        `the write scope singles out over ${MAX_MOUNTED_PATHS} paths, too many to confine a program to`,
      );
    }
    // An empty folder may be the stand-in of another process, which can take it away at any time.
    const known = new Set(refused.filter((path) => !isEmptyFolder(full(path))));
    const result = await sandbox.run({
      ...program,
      writable: writable.map(full),
      readOnly: readOnly.map(full),
    });
    const made = protectedPathsOf(root, scope).refused.filter(
      (path) => !known.has(path) && !isEmptyFolder(full(path)),
    );
    return made.length === 0 ? { result } : { result, breach: setAside(root, made) };
  } finally {
    release();
  }
}

/** As a person would type it, with nothing that a terminal would act on or hide. */
function commandLine(argv: readonly string[]): string {
  const escaped = (character: string): string => `\\u{${character.codePointAt(0)?.toString(16)}}`;
  return argv
    .map((word) => (/^[\w@%+=:,./-]+$/.test(word) ? word : JSON.stringify(word).replace(/\p{C}/gu, escaped)))
    .join(' ');
}

/** With no scope, the workspace is read-only. */
export function runTool(
  workspace: Workspace,
  sandbox: Sandbox,
  programs: readonly string[],
  scope?: ScopeRules,
): Tool {
  const listed = programs.join(', ');
  function admit({ argv: [name = ''] }: { argv: string[] }): void {
    if (programs.includes(name)) return;
    throw new Error(
      `${JSON.stringify(name)} is not an allowed program. argv[0] must be exactly one of: ${listed}`,
    );
  }
  return defineTool<{ argv: string[] }>({
    name: 'run',
    operation: 'shell',
    risk: 'high',
    description:
      `Runs one of these programs at the top of the workspace${scope ? '' : ', which it cannot change'}: ${listed}. ` +
      'There is no shell, so no pipes, globs or &&, and there is no input or network.',
    fields: {
      argv: {
        type: 'array',
        items: { type: 'string' },
        minItems: 1,
        description: 'The program, then each argument.',
      },
    },
    required: ['argv'],
    admit,
    preview: ({ argv }) => commandLine(argv),
    async run({ argv }, { signal, time_left_ms = RUN_MS }) {
      admit({ argv });
      const program = { argv, cwd: workspace.root, signal, timeoutMs: Math.min(RUN_MS, time_left_ms) };
      const { result, breach }: ScopedRun = scope
        ? await runInScope(sandbox, program, workspace, scope)
        : { result: await sandbox.run({ ...program, readOnly: [workspace.root] }) };
      const streams = (['stdout', 'stderr'] as const).map(
        (name) => result[name].text && `${name}:\n${result[name].text}`,
      );
      const output = [`${argv[0]} ${result.summary}.`, breach, ...streams].filter(Boolean).join('\n');
      return { output, failed: result.exitCode !== 0 || breach !== undefined };
    },
  });
}
