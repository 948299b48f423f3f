import type { AgentFrontMatter, NamedAgent } from '../../../schemas/generated/index.js';
import { InputError } from '../../../schemas/load/diagnostic.js';
import { readFrontMatter } from '../../../schemas/load/front-matter.js';
import { locate, validated } from '../../../schemas/load/load.js';
import type { Source } from '../../../schemas/load/source.js';
import { suggest } from '../../../schemas/load/suggest.js';
import { firstOfEachName } from '../../../spec/loop/functions/offer.js';
import { builtInCalled, COMMON_NAMES } from './common-names.js';
import { markdownIn, readEach, stemOf } from './folder.js';

function toolsOf(source: Source<AgentFrontMatter>, written: string | readonly string[]): string[] {
  const refuse = (cause: string, remedy?: string): InputError =>
    new InputError(locate(source, { path: ['tools'], code: 'agent-tools', cause, remedy }));
  const names = (typeof written === 'string' ? written.split(',') : written)
    .map((name) => name.trim())
    .filter(Boolean);
  if (names.length === 0)
    throw refuse('the list of tools is empty', 'Name some, or leave "tools" out to keep all.');
  const tools = names.map((name) => {
    const builtin = builtInCalled(name);
    if (builtin) return builtin;
    // Any other tool goes by its own name. One with a capital is a slip, or another product's.
    if (/^[a-z\d_][\w-]*$/.test(name)) return name;
    throw refuse(`there is no tool "${name}"`, suggest(name, Object.keys(COMMON_NAMES)));
  });
  return [...new Set(tools)];
}

function readAgent(file: string): NamedAgent[] {
  const { source, body } = readFrontMatter(file);
  const matter = validated('AgentFrontMatter', source);
  const { name = stemOf(file), description, tools, model, effort } = matter.value;
  return [
    {
      name,
      description: description.trim(),
      instructions: body,
      ...(tools !== undefined && { tools: toolsOf(matter, tools) }),
      ...(model && model.toLowerCase() !== 'inherit' && { model }),
      ...(effort && { effort }),
    },
  ];
}

/** Reads each `NAME.md`. Of two agents with one name, the first is kept. */
export function loadAgents(directories: readonly string[]): NamedAgent[] {
  return firstOfEachName(readEach(directories.flatMap(markdownIn), readAgent));
}
