import type { AgentFrontMatter, NamedAgent } from '../../../schemas/generated/index.js';
import { isRecord } from '../../../schemas/load/canonical.js';
import { InputError } from '../../../schemas/load/diagnostic.js';
import { readFrontMatter } from '../../../schemas/load/front-matter.js';
import { locate, validated } from '../../../schemas/load/load.js';
import type { Source } from '../../../schemas/load/source.js';
import { suggest } from '../../../schemas/load/suggest.js';
import { firstOfEachName } from '../../../spec/loop/functions/offer.js';
import { builtInToolName, COMMON_NAMES } from './common-names.js';
import { markdownIn, type OnFault, readEach, stemOf } from './folder.js';
import { readLooseFrontMatter } from './loose-front-matter.js';

const KEYS = ['name', 'description', 'tools', 'model', 'effort', 'color'];
/** To ignore such a key could give the agent more than its author meant it to have. */
const MAY_RESTRICT = /tool|permission|den(y|ied)|allow|disable|read.?only|sandbox|hooks|isolation/i;

/** Commas or spaces separate them, except within a rule such as `Bash(git add:*)`. */
const namesIn = (written: string | readonly string[]): string[] =>
  (typeof written === 'string' ? (written.match(/[^\s,(]+(\([^)]*\))?/g) ?? []) : written)
    .map((name) => name.trim())
    .filter(Boolean);

/** A name that begins with a capital and is no built-in tool's is a typo, or another product's tool. */
const ownToolName = (name: string): string | undefined =>
  builtInToolName(name) ?? (/^[a-z\d_][\w-]*$/.test(name) ? name : undefined);

function toolsOf(
  source: Source<AgentFrontMatter>,
  written: string | readonly string[],
  onFault?: OnFault,
): string[] {
  const refuse = (cause: string, remedy?: string): InputError =>
    new InputError(locate(source, { path: ['tools'], code: 'agent-tools', cause, remedy }));
  const names = namesIn(written);
  if (names.length === 0)
    throw refuse('the list of tools is empty', 'Name some, or leave "tools" out to keep all.');
  const unknown = names.filter((name) => !ownToolName(name));
  const [first] = unknown;
  if (first && (!onFault || unknown.length === names.length))
    throw refuse(`there is no tool "${first}"`, suggest(first, Object.keys(COMMON_NAMES)));
  if (first)
    onFault?.(refuse(`the agent goes without ${unknown.join(', ')}, which this harness lacks`).message);
  return [...new Set(names.flatMap((name) => ownToolName(name) ?? []))];
}

/** Drops the keys of other products that restrict nothing, and turns `disallowedTools` into a list of the rest. */
function withOwnKeys(source: Source, onFault: OnFault): Source {
  if (!isRecord(source.value)) return source;
  const { disallowedTools, ...value } = Object.fromEntries(
    Object.entries(source.value).map(([key, field]) => [
      KEYS.includes(key.toLowerCase()) ? key.toLowerCase() : key,
      field,
    ]),
  );
  const listed = (field: unknown): string[] => namesIn(String(field));
  if (value.tools !== undefined && listed(value.tools).join() === '*') delete value.tools;
  if (disallowedTools) {
    const barred = listed(disallowedTools).map((name) => ownToolName(name.replace(/\(.*/, '')));
    const allowed = value.tools === undefined ? Object.keys(COMMON_NAMES) : listed(value.tools);
    value.tools = allowed.filter((name) => !barred.includes(ownToolName(name) ?? name));
  }
  const grantsOnly = (key: string): boolean => key === 'permissionMode' && value[key] !== 'plan';
  const ignored = Object.keys(value).filter(
    (key) => !KEYS.includes(key) && (grantsOnly(key) || !MAY_RESTRICT.test(key)),
  );
  if (ignored.length > 0) onFault(`${source.file}: these keys are ignored: ${ignored.join(', ')}`);
  for (const key of ignored) delete value[key];
  return { ...source, value };
}

/** With `onFault`, it makes what it safely can of a file that was written for another product. */
export function readAgent(file: string, onFault?: OnFault): NamedAgent[] {
  const { source: written, body } = onFault ? readLooseFrontMatter(file) : readFrontMatter(file);
  const source = onFault ? withOwnKeys(written, onFault) : written;
  const matter = validated('AgentFrontMatter', source);
  const { name = stemOf(file), description, tools, model, effort } = matter.value;
  return [
    {
      name,
      description: description.trim(),
      instructions: body,
      ...(tools !== undefined && { tools: toolsOf(matter, tools, onFault) }),
      ...(model && model.toLowerCase() !== 'inherit' && { model }),
      ...(effort && { effort }),
    },
  ];
}

/** Reads each `NAME.md`. Of two agents with one name, the first is kept. */
export function loadAgents(directories: readonly string[], onFault?: OnFault): NamedAgent[] {
  return firstOfEachName(
    readEach(directories.flatMap(markdownIn), (file) => readAgent(file, onFault), onFault),
  );
}
