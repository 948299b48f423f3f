// The commands for the scripted model alone.
import { type Command, InvalidArgumentError, Option } from 'commander';

const MAX_PORT = 65_535;

const portOption = (): Option =>
  new Option('--port <number>', 'the port on 127.0.0.1; 0 takes a free one').default(0).argParser((typed) => {
    if (/^\d+$/.test(typed) && Number(typed) <= MAX_PORT) return Number(typed);
    throw new InvalidArgumentError(`Give a whole number from 0 to ${MAX_PORT}.`);
  });

export function addModelCommands(program: Command): void {
  program
    .command('model')
    .description('serve the scripted model alone, for your own tests')
    .argument('[script]', 'a file of replies, or a loop fixture (default: a stock answer to every request)')
    .addOption(portOption())
    .option('--json', 'print the URL as one line of JSON, and log only problems')
    .action(async (script, flags) => (await import('./model-action.js')).modelAction(script, flags));
}
