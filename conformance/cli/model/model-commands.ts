// The commands for the scripted model alone.

import { type Command, Option } from 'commander';
import { dialects } from '../../../spec/dialects/dialects.js';
import { WIRES } from '../../model/wires/index.js';
import { portOption } from '../common/options.js';

const dialectOption = (): Option =>
  new Option('--dialect <name>', "apply the rules of another vendor's Chat server").choices(
    Object.keys(dialects),
  );

export function addModelCommands(program: Command): void {
  program
    .command('model')
    .description('serve the scripted model alone, for your own tests')
    .argument('[script]', 'a file of replies, or a loop fixture (default: a stock answer to every request)')
    .addOption(portOption())
    .option('--json', 'print the URL as one line of JSON, and log only problems')
    .action(async (script, flags) => (await import('./model-action.js')).modelAction(script, flags));

  program
    .command('lint')
    .description('say why a provider would refuse a request body or a saved conversation')
    .argument('<file>', 'JSON or JSON Lines: a body, a list of messages, a session or a transcript')
    .addOption(
      new Option('--wire <wire>', 'whose rules to apply (default: told from the file)').choices(WIRES),
    )
    .addOption(dialectOption())
    .option('--model <name>', 'the model of a Gemini request, which its body does not name')
    .option('--json', 'print the faults as JSON')
    .action(async (file, flags) => (await import('./lint-action.js')).lintAction(file, flags));

  program
    .command('record')
    .description(
      "pass a client's requests to a provider, write a draft fixture, and check our rules against it",
    )
    .requiredOption('--upstream <url>', "the provider's base URL")
    .option('--out <file>', 'the draft fixture', 'recorded.yaml')
    .addOption(portOption())
    .addOption(dialectOption())
    .option('--json', 'print the URL as one line of JSON')
    .action(async (flags) => (await import('./record-action.js')).recordAction(flags));
}
