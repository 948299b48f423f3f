// The flags that `run`, `chat`, `tools` and the bridges share. Their values are an agent's settings.
import { type Command, InvalidArgumentError, Option } from 'commander';
import { collect, wholeNumber } from '../../../schemas/support/command.js';
import { dialects } from '../../../spec/dialects/dialects.js';
import { WIRES } from '../../providers/wires/index.js';
import { RUN_EXTENSIONS } from '../extensions/index.js';
import type { ApprovalFlags } from '../terminal/approvers.js';

export interface RunFlags extends ApprovalFlags {
  readonly quiet?: boolean;
  readonly stdin?: boolean;
  readonly attach?: readonly string[];
}

const positive = wholeNumber(1);

function decimal(typed: string): number {
  if (/^\d*\.?\d+$/.test(typed)) return Number(typed);
  throw new InvalidArgumentError('Give a number, such as 0.7.');
}

function choice(flags: string, description: string, choices: readonly string[]): Option {
  return new Option(flags, description).choices(choices).argParser((typed) => {
    if (choices.includes(typed.toLowerCase())) return typed.toLowerCase();
    throw new InvalidArgumentError(`Use one of: ${choices.join(', ')}.`);
  });
}

export function addProfileOptions(command: Command): Command {
  return command
    .option('--workspace <dir>', 'the folder to work in (default: the current one)')
    .option('-p, --profile <name>', 'apply a profile; repeatable', collect);
}

export function addModelOptions(command: Command): Command {
  return command
    .optionsGroup('Model:')
    .option('--provider <name>', 'a preset (default: the one whose key is in the environment)')
    .option('--model <name>', 'a model id or alias')
    .option('--base-url <url>', 'an endpoint, ending in /v1 except on gemini, in place of any preset')
    .addOption(choice('--wire <name>', 'its API', [...WIRES]))
    .addOption(choice('--dialect <name>', "its kind of server, if not OpenAI's", Object.keys(dialects)))
    .option('--effort <level>', 'how hard the model reasons')
    .option('--temperature <number>', 'sent to the provider', decimal)
    .option('--top-p <number>', 'sent to the provider', decimal)
    .option('--max-retries <n>', 'further attempts after a transient failure (default: 3)', wholeNumber(0))
    .option('--back-off-ms <n>', 'the first wait before one; it doubles (default: 500)', wholeNumber(0))
    .option('--idle-ms <n>', 'the longest silence from the provider (default: 180000)', positive)
    .optionsGroup('Credential (at most one):')
    .option('--api-key-env <variable>', 'an API key in the environment')
    .option('--api-key-file <file>', 'an API key in a file')
    .option('--api-key-secret <service/account>', 'an API key in the OS secrets store')
    .option('--oauth-token-env <variable>', 'a bearer token in the environment')
    .option('--oauth-token-file <file>', 'a bearer token in a private file')
    .option('--oauth-token-pointer <pointer>', 'where the token is, if its source is JSON');
}

export function addToolOptions(command: Command): Command {
  command
    .optionsGroup('Tools:')
    .option('--write', 'offer the tools that change files')
    .option('--no-write', 'do not offer them, whatever a profile says')
    .option('--allow-program <name>', 'let the confined `run` tool start this; repeatable', collect)
    .option('--write-scope <glob=rule>', 'allowed, partial-only or denied; repeatable', collect)
    .addOption(choice('--scope-announce <mode>', 'whether the model is told the scope', ['stated', 'silent']))
    .addOption(choice('--surface <kind>', 'each tool, or three verbs over them', ['flat', 'verbs']))
    .option(
      '--exact-writes',
      'write a whole file as the model gives it, even over changes that it has not read',
    )
    .option('--no-gitignore', 'let search and find look in what Git ignores')
    .option('--read-secrets', 'read likely secrets, such as .env, without asking')
    .option('--mcp-profile <file>', 'offer the reviewed tools of an MCP server; repeatable', collect)
    .option('--delegate', 'let the model hand tasks to sub-agents')
    .option('--delegate-turns <n>', 'the most turns for one sub-agent', positive)
    .option('--delegate-parallel <n>', 'the most sub-agents at once', positive)
    .option('--agents-dir <dir>', 'named agents to delegate to; repeatable', collect)
    .option('--skills-dir <dir>', 'skills; repeatable', collect)
    .option('--plugin-dir <dir>', "a plugin's skills and agents; repeatable", collect)
    .option(
      '--no-discovery',
      'use no skills or agents but those named, and no instructions from above the workspace',
    )
    .option('--strict-context', 'refuse the run if a named skill or agent file is faulty')
    .option('--memory-dir <dir>', 'memories to recall');
  for (const extension of RUN_EXTENSIONS) extension.addOptions(command);
  return command;
}

export function addApprovalCeiling(command: Command): Command {
  return command
    .optionsGroup('Approval:')
    .addOption(
      choice('--approve-up-to <risk>', 'what runs unasked (default: low)', [
        'low',
        'medium',
        'high',
        'destructive',
      ]),
    );
}

export function addApprovalOptions(command: Command): Command {
  return addApprovalCeiling(command)
    .addOption(
      choice('--approve <mode>', 'who decides the rest (default: auto)', [
        'auto',
        'prompt',
        'deny',
        'all',
        'caller',
      ]),
    )
    .addOption(new Option('-y, --yes', 'the same as --approve all').conflicts('approve'));
}

export function addConversationOptions(command: Command): Command {
  return command
    .optionsGroup('Instruction:')
    .option('--instructions-file <file>', 'add your own instructions')
    .option('--context <file>', 'add a file, labelled by its path; repeatable', collect)
    .option('--no-project-instructions', 'leave out AGENTS.md or CLAUDE.md')
    .option('--hooks <file>', 'run programs before and after calls, and at the stop')
    .optionsGroup('Ceilings, for each prompt:')
    .option('--max-turns <n>', 'model turns', positive)
    .option('--max-input-tokens <n>', 'input tokens in all', positive)
    .option('--max-output-tokens <n>', 'output tokens in all', positive)
    .option('--max-output-tokens-per-turn <n>', 'sent to the provider', positive)
    .option('--max-cost-microunits <n>', 'millionths of a dollar; needs --prices', positive)
    .option('--max-duration-ms <n>', 'time', positive)
    .option('--max-repeats <n>', 'turns in a row that repeat a call and its result', positive)
    .option('--repeats-before-notice <n>', 'such turns before the model is told (default: 3)', positive)
    .option('--prices <file>', 'a rate card')
    .option('--context-window <tokens>', 'compact the conversation to fit (default: 128000)', positive)
    .optionsGroup('Session:')
    .option('--session-dir <dir>', 'where sessions are kept')
    .option('--no-session', 'do not store the session');
}
