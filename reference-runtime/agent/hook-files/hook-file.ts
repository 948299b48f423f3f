import { resolve } from 'node:path';
import type { HookAnswer } from '../../../schemas/generated/index.js';
import { isRecord } from '../../../schemas/load/canonical.js';
import { InputError } from '../../../schemas/load/diagnostic.js';
import { load, locate } from '../../../schemas/load/load.js';
import { cutText } from '../../../spec/history/text.js';
import { MAX_HOOK_ANSWER_BYTES } from '../../../spec/loop/functions/limits.js';
import type { Hook } from '../../loop/options.js';
import { type ProgramResult, unconfined } from '../../tools/sandbox/index.js';

const BLOCK_CODE = 2;

export interface HookFileOptions {
  /** Where the programs start. */
  readonly workspace: string;
  /** Variables that they do not inherit, such as the one that holds the provider's key. */
  readonly hide_env?: readonly string[];
}

function fieldOf(json: string, name: string): string | undefined {
  try {
    const value: unknown = JSON.parse(json);
    return isRecord(value) && typeof value[name] === 'string' ? value[name] : undefined;
  } catch {
    // The exit code is the answer, so a hook is free to print other things.
    return undefined;
  }
}

/** Throws if the program gave no answer, which the loop treats as the hook's failure. */
function answerOf({ exitCode, summary, stdout, stderr }: ProgramResult): HookAnswer {
  const complaint = cutText(stderr.text.trim(), MAX_HOOK_ANSWER_BYTES / 8);
  if (exitCode !== 0 && exitCode !== BLOCK_CODE)
    throw new Error(`it ${summary}${complaint && `: ${complaint}`}`);
  if (stdout.cut) throw new Error(`it printed over ${MAX_HOOK_ANSWER_BYTES} bytes`);
  if (exitCode === BLOCK_CODE)
    return { decision: 'block', reason: fieldOf(stdout.text, 'reason') ?? complaint };
  const note = fieldOf(stdout.text, 'note');
  return { decision: 'proceed', ...(note !== undefined && { note }) };
}

/** Hooks that run real programs, unconfined. Throws an InputError for a file that cannot be used. */
export function loadHookFile(file: string, options: HookFileOptions): Hook[] {
  const source = load('HookFile', file);
  const workspace = resolve(options.workspace);
  return source.value.hooks.map(({ command, on, tools }, index) => {
    if (on === 'stop' && tools) {
      const cause = 'a stop hook is about no tool, so it cannot have "tools"';
      const path = ['hooks', String(index), 'tools'];
      throw new InputError(locate(source, { code: 'hook-tools', path, cause, remedy: 'Remove "tools".' }));
    }
    return {
      name: `${command[0]} (${file}, hook ${index + 1})`,
      on,
      // A hook on `Run` must still fire for `run`, or a gate would be skipped silently.
      ...(tools && { tools: [...new Set(tools.flatMap((tool) => [tool, tool.toLowerCase()]))] }),
      async run({ point, ...request }, signal) {
        const inherited = Object.entries(process.env).filter(([name]) => !options.hide_env?.includes(name));
        const result = await unconfined.run({
          argv: command,
          cwd: workspace,
          env: Object.fromEntries(inherited),
          stdin: `${JSON.stringify({ hook: point, workspace, ...request })}\n`,
          maxOutputBytes: MAX_HOOK_ANSWER_BYTES,
          signal,
        });
        return answerOf(result);
      },
    };
  });
}
