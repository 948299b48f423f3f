import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import type * as Commander from 'commander';
import { parse } from 'yaml';
import { importFrom, manifestOf } from './checkout.js';
import { literal, NEEDED, note, type Surface } from './compare.js';

const choicesOf = ({ argChoices }: Commander.Option | Commander.Argument): string[] =>
  argChoices ? ['only listed values', ...argChoices.map(literal)] : [];

function describe(surface: Surface, key: string, command: Commander.Command): void {
  note(surface, key, ...command.aliases().map((alias) => `alias ${alias}`));
  for (const [index, argument] of command.registeredArguments.entries()) {
    const count = argument.variadic && 'many';
    note(
      surface,
      `${key}.${index + 1}`,
      'argument',
      count,
      argument.required && NEEDED,
      ...choicesOf(argument),
    );
  }
  for (const option of command.options) {
    const value = option.required ? 'value' : option.optional ? 'value or none' : 'switch';
    const traits = [value, option.variadic && 'many', option.mandatory && NEEDED, ...choicesOf(option)];
    note(
      surface,
      `${key}.${option.long ?? option.short}`,
      ...traits,
      Boolean(option.long) && (option.short ?? false),
    );
  }
  for (const child of command.commands) describe(surface, `${key}.${child.name()}`, child);
}

/** Each command, as it stands when it is about to read its arguments. */
async function programsOf(root: string): Promise<Map<string, Commander.Command>> {
  const { Command }: typeof Commander = createRequire(join(root, 'package.json'))('commander');
  const programs = new Map<string, Commander.Command>();
  const { argv } = process;
  for (const [name, file] of Object.entries(manifestOf(root).bin)) {
    process.argv = [process.execPath, file];
    Command.prototype.parseAsync = async function keep() {
      programs.set(name, this);
      return this;
    };
    await importFrom(root, file);
  }
  process.argv = argv;
  return programs;
}

export async function commandSurface(root: string): Promise<Surface> {
  const surface: Surface = new Map();
  for (const [name, program] of await programsOf(root)) describe(surface, name, program);
  const action: Record<string, Record<string, { required?: boolean }>> = parse(
    readFileSync(join(root, 'action.yml'), 'utf8'),
  );
  for (const side of ['inputs', 'outputs']) {
    note(surface, `action.${side}`);
    for (const [name, { required = false }] of Object.entries(action[side] ?? {}))
      note(surface, `action.${side}.${name}`, required && NEEDED);
  }
  return surface;
}
