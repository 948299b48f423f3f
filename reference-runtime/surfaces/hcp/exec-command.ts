// The terminal invoker.

import { createInterface } from 'node:readline';
import type { Command } from 'commander';
import type { PackLand } from '../../../schemas/generated/index.js';
import { messageOf } from '../../../schemas/load/diagnostic.js';
import { stringifyExact } from '../../../schemas/load/exact-json.js';
import { parseJson } from '../../../schemas/packs/json.js';
import { printable } from '../../../schemas/support/printable.js';
import { invalid } from '../../packs/fault.js';
import type { PackConfirmation } from '../../packs/options.js';
import { questionText } from '../../packs/wording.js';
import { readStdin } from './read-stdin.js';
import {
  AUDIENCE,
  acting,
  type Common,
  failWith,
  interruption,
  show,
  storeCommand,
  storeOf,
  UNCONFINED,
  WORKSPACE,
} from './terminal.js';

interface Options extends Common {
  readonly input?: string;
  readonly workspace?: string;
  readonly audience?: PackLand;
  readonly yes?: boolean;
}

async function inputOf(typed = '{}'): Promise<unknown> {
  const text = typed === '-' ? await readStdin() : typed;
  try {
    return parseJson(text);
  } catch (error) {
    // The parser's message quotes the text, which may hold a secret.
    const place = /position \d+/.exec(messageOf(error));
    throw invalid(
      `--input is not JSON${place ? ` at ${place}` : ''}`,
      `Write it like --input '{"count": 3}'.`,
    );
  }
}

async function askAtTerminal(question: PackConfirmation, signal: AbortSignal): Promise<boolean> {
  console.error(questionText(question));
  const lines = createInterface({ input: process.stdin, output: process.stderr, signal });
  const answer = await new Promise<string>((resolve) =>
    lines.once('close', () => resolve('')).question('Run it? [y/N] ', resolve),
  );
  lines.close();
  return /^y(es)?$/i.test(answer.trim());
}

async function exec(pack: string, command: string, options: Options): Promise<void> {
  const { workspace, audience, yes, as: principal } = options;
  const input = await inputOf(options.input);
  const signal = interruption();
  const canAsk = process.stdin.isTTY && options.input !== '-';
  const confirm =
    yes || canAsk ? (question: PackConfirmation) => yes || askAtTerminal(question, signal) : undefined;
  const result = await storeOf(options).execute({
    pack,
    command,
    input,
    principal,
    invoker: 'terminal',
    audience,
    workspace,
    confirm,
    signal,
  });
  const { output, error } = result;
  if (options.json) show(options, result, '');
  else if (output !== null) {
    const text = typeof output === 'string' ? output : `${stringifyExact(output, 2)}\n`;
    process.stdout.write(process.stdout.isTTY ? printable(text).replace(/(?<=[^\n])$/, '\n') : text);
  }
  if (error) failWith(error, options.json);
  if (error?.code === 'invalid-input' && options.input === undefined && !options.json)
    console.error(`  Give it with --input. For all the fields, run: hcp status ${pack}`);
}

export function addExecCommand(program: Command): void {
  storeCommand(program, 'exec <id> <command>', "run one of a pack's commands")
    .option('--input <json>', 'the arguments as a JSON object, or - to read them from stdin')
    .option(...WORKSPACE)
    .option(...AUDIENCE)
    .option('-y, --yes', 'confirm this call without being asked')
    .option(...UNCONFINED)
    .action(acting(exec));
}
