// The terminal invoker.

import { existsSync } from 'node:fs';
import type { Command } from 'commander';
import type { PackFault, PackLand } from '../../../schemas/generated/index.js';
import { messageOf } from '../../../schemas/load/diagnostic.js';
import { stringifyExact } from '../../../schemas/load/exact-json.js';
import { parseJson } from '../../../schemas/packs/json.js';
import { printable } from '../../../schemas/support/printable.js';
import { invalid, PackError } from '../../packs/fault.js';
import type { PackConfirmation, PackInvocation, PackOutcome } from '../../packs/options.js';
import { questionText } from '../../packs/wording.js';
import { askYesOrNo, readStdin } from './read-stdin.js';
import {
  AUDIENCE,
  acting,
  type CommonFlags,
  failWith,
  interruption,
  SET,
  show,
  storeCommand,
  storeOf,
  UNCONFINED,
  WORKSPACE,
} from './terminal.js';

interface Options extends CommonFlags {
  readonly input?: string;
  readonly workspace?: string;
  readonly audience?: PackLand;
  readonly yes?: boolean;
  readonly dryRun?: boolean;
  readonly set?: Record<string, string>;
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

/** No id has a dot or a slash. */
const isFolder = (source: string): boolean => /[./\\]/.test(source);

const temporaryStore = (): Promise<typeof import('../../packs/authoring/temporary-store.js')> =>
  import('../../packs/authoring/temporary-store.js');

const withFolderRemedy = (fault: PackFault, source: string): PackFault =>
  fault.code === 'unknown-pack' && existsSync(source)
    ? { ...fault, remedy: `To run the folder of that name, write ./${source}` }
    : fault;

async function dryRun(source: string, command: string, input: unknown, options: Options): Promise<void> {
  const { planCall, planInstalledCall, plannedText } = await import('../../packs/authoring/dry-run.js');
  const output = isFolder(source)
    ? planCall((await temporaryStore()).packIn(source, options.set), command, input)
    : await planInstalledCall(storeOf(options).home, source, command, input, options.as).catch((error) => {
        throw error instanceof PackError ? new PackError(withFolderRemedy(error.fault, source)) : error;
      });
  show(options, { ok: true, output, error: null }, plannedText(output));
}

async function execute(invocation: PackInvocation, options: Options): Promise<PackOutcome> {
  const store = storeOf(options);
  if (!isFolder(invocation.pack)) return store.execute(invocation);
  if (options.as)
    throw invalid('a pack runs from its folder only for the owner', 'Leave out --as, or install it.');
  const { packIn, secretFromEnvironment, withTemporaryStore } = await temporaryStore();
  const { invoke } = await import('../../packs/operations.js');
  const pack = packIn(invocation.pack, options.set);
  return withTemporaryStore(
    pack,
    secretFromEnvironment,
    { outerHome: store.home, unconfined: options.unconfined },
    (settings) => invoke(settings, { ...invocation, pack: pack.surface.id }),
  );
}

async function exec(pack: string, command: string, options: Options): Promise<void> {
  const { workspace, audience, yes, as: principal } = options;
  const input = await inputOf(options.input);
  if (options.set && !isFolder(pack))
    throw invalid(
      'an installed pack keeps its settings',
      'Change them with: hcp install DIR --set NAME=VALUE',
    );
  if (options.dryRun) return dryRun(pack, command, input, options);
  const signal = interruption();
  const canAsk = process.stdin.isTTY && options.input !== '-';
  const confirm =
    yes || canAsk
      ? (question: PackConfirmation) => yes || askYesOrNo(questionText(question), 'Run it?', signal)
      : undefined;
  const result = await execute(
    {
      pack,
      command,
      input,
      principal,
      invoker: 'terminal',
      audience,
      workspace,
      confirm,
      signal,
    },
    options,
  );
  const { output, error } = result;
  if (options.json) show(options, result, '');
  else if (output !== null) {
    const text = typeof output === 'string' ? output : `${stringifyExact(output, 2)}\n`;
    process.stdout.write(process.stdout.isTTY ? printable(text).replace(/(?<=[^\n])$/, '\n') : text);
  }
  if (error) failWith(withFolderRemedy(error, pack), options.json);
  if (error?.code === 'invalid-input' && !isFolder(pack) && options.input === undefined && !options.json)
    console.error(`  Give it with --input. For all the fields, run: hcp status ${pack}`);
}

export function addExecCommand(program: Command): void {
  storeCommand(
    program,
    'exec <id> <command>',
    'run a command of an installed pack, or of a folder such as ./my-pack',
  )
    .option('--input <json>', 'the arguments as a JSON object, or - to read them from stdin')
    .option(...WORKSPACE)
    .option(...AUDIENCE)
    .option('-y, --yes', 'confirm this call without being asked')
    .option('--dry-run', 'only show the request or argv, with secrets masked')
    .option(...SET)
    .option(...UNCONFINED)
    .action(acting(exec));
}
