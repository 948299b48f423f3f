// The shell as a tool of the loop. It changes the host only through other tools, so it needs no gate of its own.
import { lstatSync } from 'node:fs';
import { join } from 'node:path';
import pLimit from 'p-limit';
import type { ShellOutcome, ShellSettings, ToolResult } from '../../../schemas/generated/index.js';
import { isRecord } from '../../../schemas/load/canonical.js';
import type { Tool, ToolContext } from '../../loop/options.js';
import type { Workspace } from './child/interpreters.js';
import type { Change } from './child/staged-folder.js';
import type { ShellToolbox } from './common/options.js';
import { hostFolder } from './mounts.js';
import { openShell } from './open.js';

const NAME = 'shell';
const WORKSPACE = '/workspace';
const WRITER = 'file_write';
/** Large, and so not searched for changes after each script. */
const READ_ONLY_FOLDERS = ['.git', 'node_modules'];
/** Long, as a person may be asked about a call in the middle of a script. Both streams fit one result. */
const LIMITS = { max_duration_ms: 600_000, max_output_bytes: 24 * 1024 };
/** No removal is ever saved. This decides only whether to search the whole tree in order to say so. */
const MAY_REMOVE = /\b(rm|rmdir|mv|unlink|delete|remove|rename)\b/;
const NO_TOOLS: ShellToolbox = {
  tools: [],
  call: async () => ({ output: 'There are no tools.', failed: true }),
};

function describe({ allow_urls = [], languages = [] }: ShellSettings): string {
  const commands = { python: 'python3 (a subset)', typescript: 'ts', sqlite: 'sqlite3' };
  return [
    'Runs a bash script in a virtual shell, with grep, sed, awk, jq and the like, but no real programs.',
    `Variables and /tmp last between calls. It starts in the workspace, ${WORKSPACE}.`,
    `If ${WRITER} is offered, each text file that a script changes there is saved by it when the script ends; nothing can be removed or renamed.`,
    'Call your other tools with `tool NAME --FIELD VALUE`.',
    allow_urls.length > 0 ? `curl reaches only ${allow_urls.join(', ')}.` : 'There is no network.',
    ...(languages.length > 0 ? [`It also has ${languages.map((name) => commands[name]).join(', ')}.`] : []),
  ].join(' ');
}

async function save(
  changes: readonly Change[],
  toolbox: ShellToolbox,
  signal: AbortSignal,
): Promise<ToolResult[]> {
  const notes: ToolResult[] = [];
  // A script works on the file's own bytes, and not on what the model was shown.
  const fields = toolbox.tools.find(({ name }) => name === WRITER)?.input_schema.properties;
  const exactly = isRecord(fields) && 'exact' in fields ? { exact: true } : {};
  for (const change of changes) {
    if (signal.aborted) break;
    const { output, failed } =
      'fault' in change
        ? { output: change.fault, failed: true }
        : await toolbox.call(WRITER, { ...change, ...exactly }, signal);
    notes.push({
      output: failed ? `[${change.path} is unchanged: ${output}]` : `[saved ${change.path}]`,
      failed,
    });
  }
  return notes;
}

function resultOf(outcome: ShellOutcome, notes: readonly ToolResult[]): ToolResult {
  const { stop, exit_code, stdout, stderr } = outcome;
  const parts = [
    stdout,
    outcome.stdout_truncated && '[stdout was cut]',
    stderr && `[stderr]\n${stderr}`,
    outcome.stderr_truncated && '[stderr was cut]',
    stop === 'exited'
      ? `[exit code ${exit_code}]`
      : `[stopped: ${stop}. Its own writes to the workspace are dropped]`,
    ...notes.map(({ output }) => String(output)),
  ];
  return {
    output: parts.flatMap((part) => (part ? part.replace(/\n$/, '') : [])).join('\n'),
    failed: exit_code !== 0 || notes.some(({ failed }) => failed),
  };
}

function stagingOf(root: string, script: string): Workspace['staging'] {
  const names = READ_ONLY_FOLDERS.filter((name) =>
    lstatSync(join(root, name), { throwIfNoEntry: false })?.isDirectory(),
  );
  return { readOnly: names, findsRemovals: MAY_REMOVE.test(script) };
}

export async function shellTool(workspace: string, settings: ShellSettings): Promise<Tool> {
  // A child may hold fewer tools than its parent, so each call brings its own.
  let siblings = NO_TOOLS;
  const toolbox: ShellToolbox = {
    get tools() {
      return siblings.tools;
    },
    call: (name, input, signal) => siblings.call(name, input, signal),
  };
  const open = () => openShell({ ...settings, cwd: WORKSPACE, limits: LIMITS, toolbox });
  let shell = await open();

  async function execute(script: string, context: ToolContext): Promise<ToolResult> {
    const { signal } = context;
    siblings = context.siblings ?? NO_TOOLS;
    const mayWrite = siblings.tools.some(({ name }) => name === WRITER);
    const root = hostFolder(workspace);
    const staging = mayWrite ? stagingOf(root, script) : undefined;
    const outcome = await shell.exec(script, { signal, workspace: { path: WORKSPACE, root, staging } });
    const notes = outcome.stop === 'exited' ? await save(shell.changes, siblings, signal) : [];
    // bashkit gives a shell 1000 scripts and 100000 commands in all.
    if (outcome.stop === 'limit' && /session .*limit exceeded/.test(outcome.stderr)) {
      const usedUp = shell;
      shell = await open();
      await usedUp.close();
      notes.push({ output: '[the shell was used up, and is new: its variables and /tmp are gone]' });
    }
    return resultOf(outcome, notes);
  }

  const inTurn = pLimit(1);
  return {
    name: NAME,
    description: describe(settings),
    risk: 'low',
    mutates: true,
    input_schema: {
      type: 'object',
      properties: { script: { type: 'string', description: 'Bash.', minLength: 1 } },
      required: ['script'],
      additionalProperties: false,
    },
    run: ({ script }, context) => inTurn(() => execute(String(script), context)),
  };
}
