// Each action loads its code when it runs, so that no command pays for another's.

import type { Command } from 'commander';
import { InputError } from '../../../schemas/load/diagnostic.js';
import { collect } from '../../../schemas/support/command.js';
import { refusingInJson, withRefusedEvent } from '../terminal/refusal.js';
import { addMcpCommand } from './mcp-command.js';
import {
  addApprovalOptions,
  addConversationOptions,
  addModelOptions,
  addProfileOptions,
  addToolOptions,
  type RunFlags,
} from './run-options.js';

function addRunOptions(command: Command): Command {
  addProfileOptions(refusingInJson(command))
    .option('--json', 'print events, one JSON object a line')
    .option('-q, --quiet', 'show no progress, only warnings');
  return addConversationOptions(addApprovalOptions(addToolOptions(addModelOptions(command)))).option(
    '--resume <id|latest>',
    'carry on a session, or the "latest" of this workspace',
  );
}

const RESUME_ADVICE =
  "`run --resume` does not keep the session's model. Add --provider or --base-url, and --model, as before.";

function withResumeAdvice(error: unknown, { resume }: RunFlags): unknown {
  if (resume === undefined || !(error instanceof InputError)) return error;
  const [problem] = error.diagnostics;
  if (!problem || !['no-credential', 'no-provider', 'no-model'].includes(problem.code)) return error;
  return new InputError({ ...problem, remedy: `${RESUME_ADVICE}\n  ${problem.remedy ?? ''}` });
}

const AS_JSON = ['--json', 'print JSON'] as const;

function addProfileCommands(profiles: Command): void {
  const load = () => import('./profiles.js');
  const inWorkspace = (name: string, description: string): Command =>
    profiles.command(name).description(description).option('--workspace <dir>', 'the repository');
  profiles
    .command('list', { isDefault: true })
    .description('list your profiles')
    .option(...AS_JSON)
    .action(async (flags: RunFlags) => (await load()).listProfiles(flags));
  profiles
    .command('show <name>')
    .description('print one profile and its digest')
    .option(...AS_JSON)
    .action(async (name: string, flags: RunFlags) => (await load()).showProfile(name, flags));
  addProfileOptions(profiles.command('explain'))
    .description('say which profile decides each setting')
    .option(...AS_JSON)
    .action(async (flags: RunFlags) => (await load()).explainProfiles(flags));
  profiles
    .command('init')
    .description('write a settings file to start from')
    .action(async () => (await load()).initProfiles());
  inWorkspace('trust', "use this repository's .harness/harness.toml, until it changes").action(
    async (flags: RunFlags) => (await load()).trustProfile(flags),
  );
  inWorkspace('untrust', 'stop using it').action(async (flags: RunFlags) =>
    (await load()).untrustProfile(flags),
  );
}

function addProviderCommands(providers: Command): void {
  const load = () => import('./providers.js');
  providers
    .command('list', { isDefault: true })
    .description('list the presets')
    .option(...AS_JSON)
    .action(async (flags: RunFlags) => (await load()).listProviders(flags));
  providers
    .command('show <name>')
    .description('print one preset, with its aliases')
    .option(...AS_JSON)
    .action(async (name: string, flags: RunFlags) => (await load()).showProvider(name, flags));
}

function addSessionCommands(sessions: Command): void {
  const load = () => import('./sessions.js');
  const inFolder = (command: Command): Command =>
    command.option('--session-dir <dir>', 'where sessions are kept').option(...AS_JSON);
  inFolder(sessions.command('list', { isDefault: true }))
    .description('list them, the last used first')
    .action(async (flags: RunFlags) => (await load()).listSessions(flags));
  inFolder(sessions.command('show <id>'))
    .description('print the conversation of one, or of "latest"')
    .action(async (id: string, flags: RunFlags) => (await load()).showSession(id, flags));
}

export function addAgentCommands(program: Command): void {
  const run = program
    .command('run')
    .description('carry out one prompt in a workspace')
    .argument('[prompt...]', 'what to do; "-" reads it from stdin')
    .option('--output-schema <file>', 'answer with one JSON object of this schema')
    .option(
      '--attach <file>',
      'show an image or a PDF to the model with the prompt; may be repeated',
      collect,
    )
    .option('--no-stdin', 'do not add what is piped in to the prompt');
  addRunOptions(run).action((words: string[], flags: RunFlags) =>
    withRefusedEvent(flags, async () => (await import('./converse.js')).runOnce(words, flags, run)).catch(
      (error) => Promise.reject(withResumeAdvice(error, flags)),
    ),
  );

  const chat = program
    .command('chat')
    .description('hold a conversation in a workspace')
    .argument('[prompt...]', 'the first prompt');
  addRunOptions(chat).action((words: string[], flags: RunFlags) =>
    withRefusedEvent(flags, async () => (await import('./converse.js')).chat(words, flags, chat)),
  );

  const tools = program.command('tools').description('list the tools that a run with these flags would have');
  addToolOptions(addProfileOptions(tools).option(...AS_JSON)).action(async (flags: RunFlags) =>
    (await import('./tools.js')).listTools(flags),
  );

  addProfileCommands(program.command('profiles').description('show, make and trust settings'));
  addProviderCommands(program.command('providers').description('show the presets'));
  addSessionCommands(program.command('sessions').description('show past sessions'));
  addMcpCommand(program);
}
