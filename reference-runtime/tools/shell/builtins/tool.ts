// `tool NAME --FIELD VALUE`: the host's tools as one command, so that none hides `find` or another of the shell's.

import type { ShellTool } from '../../../../schemas/generated/index.js';
import { isRecord } from '../../../../schemas/load/canonical.js';
import { summarise } from '../../../../schemas/load/explain.js';
import { suggest } from '../../../../schemas/load/suggest.js';
import { checkerFor } from '../../../../schemas/load/user-schema.js';
import type { ShellBuiltin, ShellToolbox } from '../common/options.js';

const USAGE = `Usage: tool NAME [--FIELD VALUE]...   call a tool
       tool NAME '{"FIELD": VALUE}'   the same, with JSON
       tool NAME --help               show its fields
`;

function parsedOrText(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return text;
  }
}

/** A value is JSON unless its field is a string, so that `--zip 01234` and `--name true` stay as typed. */
function inputOf({ input_schema }: ShellTool, words: readonly string[]): Record<string, unknown> {
  const whole = words.length === 1 ? parsedOrText(words[0] ?? '') : undefined;
  if (isRecord(whole)) return whole;
  const fields = isRecord(input_schema.properties) ? input_schema.properties : {};
  const input = new Map<string, unknown>();
  for (let index = 0; index < words.length; index++) {
    const [, name, attached] = /^--([^=]+)(?:=(.*))?$/s.exec(words[index] ?? '') ?? [];
    if (name === undefined) throw new Error(`expected --FIELD, not "${words[index]}"`);
    const field = fields[name];
    const types = [isRecord(field) ? field.type : undefined].flat();
    const isBare = types.includes('boolean') && !/^(true|false)$/.test(words[index + 1] ?? '');
    const value = attached ?? (isBare ? 'true' : words[++index]);
    if (value === undefined) throw new Error(`--${name} needs a value`);
    input.set(name, types.includes('string') ? value : parsedOrText(value));
  }
  return Object.fromEntries(input);
}

export function toolCommand(toolbox: ShellToolbox): ShellBuiltin {
  return async ({ args: [name, ...words] }, { signal }) => {
    const names = toolbox.tools.map((tool) => tool.name);
    if (name === undefined || name === '--help') return `${USAGE}Tools: ${names.join(', ')}\n`;
    const tool = toolbox.tools.find((candidate) => candidate.name === name);
    if (!tool) throw new Error(`there is no tool "${name}". ${suggest(name, names) ?? ''}`.trimEnd());
    if (words[0] === '--help') return `${tool.description}\n${JSON.stringify(tool.input_schema)}\n`;
    const input = inputOf(tool, words);
    const problems = checkerFor(tool.input_schema)(input);
    if (problems.length > 0) throw new Error(`${name}: ${summarise(problems)}`);
    const { output, failed } = await toolbox.call(name, input, signal);
    const text = typeof output === 'string' ? output : JSON.stringify(output);
    const lines = text === '' || text.endsWith('\n') ? text : `${text}\n`;
    return failed ? { stderr: lines, exit_code: 1 } : lines;
  };
}
