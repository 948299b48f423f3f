import { join } from 'node:path';
import type { Approver, Tool } from '../../loop/options.js';
import { defineTool } from '../files/define-tool.js';
import type { Workspace } from '../files/workspace.js';
import type { ScopeRules } from '../files/write-scope.js';
import { Capture } from '../sandbox/capture.js';
import { findSandbox, type Program, type ProgramResult, type Sandbox } from '../sandbox/index.js';
import { addPlaceholders, isEmptyFolder, quarantine } from './absent-paths.js';
import { protectedPathsOf } from './protected-paths.js';

const RUN_MS = 10 * 60_000;
const MAX_MOUNTED_PATHS = 1000;
const MAX_WATCHED_BYTES = 16 * 1024;

export interface RunToolHost {
  /** With it, a program that is not listed and a call that names hosts are asked about. Without it, they are refused. */
  readonly askPerson?: Approver;
  /** A program has started. `soFar` gives what it has written until then. */
  readonly onOutput?: (callId: string, soFar: () => string) => void;
}

type RunInput = { argv: string[]; hosts?: string[] };

const ARGV = {
  type: 'array',
  items: { type: 'string' },
  minItems: 1,
  description: 'The program, then each argument.',
};
const HOSTS = {
  type: 'array',
  items: { type: 'string', pattern: '^(\\*\\.)?[A-Za-z0-9][A-Za-z0-9.-]*(:[0-9]+)?$' },
  description: 'The hosts that it must reach, each as host, *.host or host:port. The user is asked.',
};

interface ScopedRun {
  readonly result: ProgramResult;
  readonly violation?: string;
}

async function runInScope(
  sandbox: Sandbox,
  program: Program,
  workspace: Workspace,
  scope: ScopeRules,
): Promise<ScopedRun> {
  const { root } = workspace;
  const full = (path: string): string => join(root, path);
  const release = addPlaceholders(workspace, scope);
  try {
    const { writable, readOnly, refused } = protectedPathsOf(root, scope);
    if (writable.length + readOnly.length > MAX_MOUNTED_PATHS) {
      throw new Error(
        `the write scope singles out over ${MAX_MOUNTED_PATHS} paths, too many to confine a program to`,
      );
    }
    // An empty folder may be a placeholder of another process, which can remove it at any time.
    const known = new Set(refused.filter((path) => !isEmptyFolder(full(path))));
    const result = await sandbox.run({
      ...program,
      writable: writable.map(full),
      readOnly: readOnly.map(full),
    });
    const made = protectedPathsOf(root, scope).refused.filter(
      (path) => !known.has(path) && !isEmptyFolder(full(path)),
    );
    return made.length === 0 ? { result } : { result, violation: quarantine(root, made) };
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
  { askPerson, onOutput }: RunToolHost = {},
): Tool {
  const listed = programs.join(', ');
  const place = `at the top of the workspace${scope ? '' : ', which it cannot change'}`;
  const noShell = 'There is no shell, so no pipes, globs or &&, and there is no input';

  /** Throws if the call cannot run, whatever a person would say. */
  async function sandboxFor({ argv: [name = ''], hosts = [] }: RunInput): Promise<Sandbox> {
    if (!programs.includes(name) && !askPerson) {
      throw new Error(
        `${JSON.stringify(name)} is not an allowed program. argv[0] must be exactly one of: ${listed}`,
      );
    }
    if (hosts.length === 0) return sandbox;
    const found = await findSandbox({ hosts });
    if (!found.sandbox) throw new Error(found.reason);
    return found.sandbox;
  }

  /** What the call needs beyond what was allowed at launch. */
  const extrasOf = ({ argv: [name = ''], hosts = [] }: RunInput): string[] => [
    ...(programs.includes(name)
      ? []
      : [`${commandLine([name])} was not listed at launch. It runs confined.`]),
    ...(hosts.length > 0 ? [`It may reach these hosts, and no others: ${hosts.join(', ')}`] : []),
  ];
  const preview = (input: RunInput): string => [commandLine(input.argv), ...extrasOf(input)].join('\n');

  return defineTool<RunInput>({
    name: 'run',
    operation: 'shell',
    risk: 'high',
    description: askPerson
      ? `Runs a program ${place}. The user is asked about any${listed && ` but these: ${listed}`}. ` +
        `${noShell}, and no network unless you name hosts.`
      : `Runs one of these programs ${place}: ${listed}. ${noShell} or network.`,
    fields: { argv: ARGV, ...(askPerson && { hosts: HOSTS }) },
    required: ['argv'],
    admit: sandboxFor,
    preview,
    async run(input, { call_id, signal, time_left_ms = RUN_MS }) {
      const { argv, hosts } = input;
      const confined = await sandboxFor(input);
      if (extrasOf(input).length > 0) {
        const answer = await askPerson?.(
          { call_id, name: 'run', arguments: input, risk: 'high', preview: async () => preview(input) },
          signal,
        );
        if (answer?.decision !== 'allow')
          throw new Error(`The call did not run, because ${answer?.reason ?? 'nobody allowed it'}`);
      }
      const watched = new Capture(MAX_WATCHED_BYTES);
      onOutput?.(call_id, () => watched.output.text);
      const program: Program = {
        argv,
        hosts,
        cwd: workspace.root,
        signal,
        timeoutMs: Math.min(RUN_MS, time_left_ms),
        onOutput: (chunk) => watched.add(chunk),
      };
      const { result, violation }: ScopedRun = scope
        ? await runInScope(confined, program, workspace, scope)
        : { result: await confined.run({ ...program, readOnly: [workspace.root] }) };
      const streams = (['stdout', 'stderr'] as const).map(
        (name) => result[name].text && `${name}:\n${result[name].text}`,
      );
      const output = [`${argv[0]} ${result.summary}.`, violation, ...streams].filter(Boolean).join('\n');
      return { output, failed: result.exitCode !== 0 || violation !== undefined };
    },
  });
}
