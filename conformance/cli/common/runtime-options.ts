// The options that say which runtime is meant and how to reach it. `run` and `doctor` share them.

import { isIP } from 'node:net';
import { posix } from 'node:path';
import { type Command, InvalidArgumentError, Option } from 'commander';
import { collect } from '../../../schemas/support/command.js';
import type { Launch } from '../../engine/processes/launch.js';
import type { Placement } from '../../engine/processes/placement.js';
import { usageError } from './usage-error.js';

export interface RuntimeFlags extends Placement {
  readonly runtime?: string;
  readonly modelName?: string;
  readonly streaming?: 'on' | 'off';
  readonly toolPrefix?: string;
  readonly ownPrompt?: readonly string[];
  readonly sideRequest?: readonly string[];
}

const checked =
  (isValid: (typed: string) => boolean, remedy: string) =>
  (typed: string): string => {
    if (isValid(typed)) return typed;
    throw new InvalidArgumentError(remedy);
  };

const host = checked(
  (typed) => isIP(typed) !== 0 || /^[\w.-]+$/.test(typed),
  'Give an address or a host name, with no scheme or port.',
);
const someText = checked((typed) => typed.trim() !== '', 'Give some text.');
const texts = (typed: string, earlier?: readonly string[]): string[] => collect(someText(typed), earlier);

const furtherOptions = (): Option[] => [
  new Option('--model-name <name>', "the model's name, for a runtime that refuses test-model").argParser(
    someText,
  ),
  new Option('--streaming <mode>', 'ask the adapter to stream or not to (default: its choice)').choices([
    'on',
    'off',
  ]),
  ...[
    new Option('--tool-prefix <text>', "what it puts before the names of the runner's tools").argParser(
      checked((typed) => /^[\w-]+$/.test(typed), 'Use letters, digits, _ and -.'),
    ),
    new Option('--own-prompt <text>', 'how a user message of its own starts; may be repeated').argParser(
      texts,
    ),
    new Option(
      '--side-request <text>',
      'marks a request of its own with no tools; may be repeated',
    ).argParser(texts),
  ].map((option) => option.helpGroup('For a harness that adds things of its own:')),
  ...[
    new Option('--model-listen <address>', 'where the model listens (default: 127.0.0.1)').argParser(host),
    new Option('--model-host <host>', 'how the runtime reaches the model (default: the same)').argParser(
      host,
    ),
    new Option(
      '--workspaces <folder>',
      'where workspaces are made (default: the temporary folder)',
    ).argParser(someText),
    new Option('--workspaces-as <path>', 'where the runtime sees that folder (default: the same)').argParser(
      checked(posix.isAbsolute, 'Give an absolute path, such as /work.'),
    ),
  ].map((option) => option.helpGroup('For a runtime in a container:')),
];

export function addRuntimeOptions(command: Command): Command {
  command.option(
    '--runtime <runtime>',
    "an adapter's name, a manifest, or in quotes a command that serves the protocol (default: the reference)",
  );
  for (const option of furtherOptions()) command.addOption(option);
  return command;
}

/** The options besides `--runtime`, as they would be typed again. */
export function runtimeWords(flags: RuntimeFlags): string[] {
  return furtherOptions().flatMap((option) =>
    [flags[option.attributeName() as keyof RuntimeFlags] ?? []]
      .flat()
      .flatMap((value) => [`--${option.name()}`, value]),
  );
}

export const modelChoicesOf = ({
  modelName,
  streaming,
}: RuntimeFlags): { modelName?: string; streaming?: boolean } => ({
  modelName,
  streaming: streaming === undefined ? undefined : streaming === 'on',
});

export function placementOf({ modelListen, modelHost, workspaces, workspacesAs }: RuntimeFlags): Placement {
  if (workspacesAs && !workspaces) {
    const remedy = 'Add --workspaces with the folder that is mounted there.';
    throw usageError('--workspaces-as names no folder of this machine', remedy);
  }
  if ((modelListen === '0.0.0.0' || modelListen === '::') && !modelHost) {
    const remedy = 'Add --model-host with the name or address that it has for this machine.';
    throw usageError(`a runtime cannot connect to ${modelListen}`, remedy);
  }
  return { modelListen, modelHost, workspaces, workspacesAs };
}

export async function launchOf({
  runtime,
  toolPrefix,
  ownPrompt,
  sideRequest,
}: RuntimeFlags): Promise<Launch> {
  const { resolveRuntime } = await import('../../targets/resolve-runtime.js');
  const launch = await resolveRuntime(runtime);
  if (!toolPrefix && !ownPrompt && !sideRequest) return launch;
  const { habits = {} } = launch;
  return {
    ...launch,
    habits: {
      ...habits,
      toolPrefix: toolPrefix ?? habits.toolPrefix,
      ownPrompts: [...(habits.ownPrompts ?? []), ...(ownPrompt ?? [])],
      sideRequests: [...(habits.sideRequests ?? []), ...(sideRequest ?? [])],
    },
  };
}
