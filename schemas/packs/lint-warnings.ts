// Warns of what is allowed in surface.json but is probably a mistake.
import type { PackSurface } from '../generated/index.js';
import { isRecord } from '../load/canonical.js';
import type { Path, Problem } from '../load/explain.js';
import { suggest } from '../load/suggest.js';
import { problem, templatesIn, textsIn } from './lint-surface.js';
import type { Call } from './pack.js';
import { namesIn } from './template.js';

type Problems = Generator<Problem>;

const words = (text: string): string[] => text.split(' ');
const HOLD_SCHEMAS = words(
  'items prefixItems additionalItems additionalProperties unevaluatedItems unevaluatedProperties propertyNames contains contentSchema not if then else allOf anyOf oneOf',
);
const HOLD_NAMED_SCHEMAS = words('properties patternProperties dependentSchemas $defs definitions');
const KEYWORDS = [
  ...HOLD_SCHEMAS,
  ...HOLD_NAMED_SCHEMAS,
  ...words('type enum const required dependentRequired dependencies nullable format pattern uniqueItems'),
  ...words(
    'minimum maximum exclusiveMinimum exclusiveMaximum multipleOf minLength maxLength minItems maxItems',
  ),
  ...words('minContains maxContains minProperties maxProperties contentEncoding contentMediaType'),
  ...words('title description default example examples deprecated readOnly writeOnly'),
  ...words('$schema $id $ref $anchor $dynamicRef $dynamicAnchor $comment'),
];
/** How other tools spell a placeholder: {{id}}, { id }, ${id}, #{id}, $id, <id> and :id. */
const OTHER_PLACEHOLDER =
  /\{\{ ?\.?([\w-]+) ?\}\}|\{ ([\w-]+) \}|[$#]\{([\w-]+)\}|\$(\w+)|<([\w-]+)>|(?<=^|[/=]):(\w+)/g;

function* keywordWarnings(schema: unknown, path: Path): Problems {
  if (Array.isArray(schema))
    for (const [index, one] of schema.entries()) yield* keywordWarnings(one, [...path, index]);
  if (!isRecord(schema)) return;
  for (const [key, value] of Object.entries(schema)) {
    const at = [...path, key];
    if (HOLD_SCHEMAS.includes(key)) yield* keywordWarnings(value, at);
    else if (HOLD_NAMED_SCHEMAS.includes(key)) {
      for (const [name, one] of Object.entries(Object(value))) yield* keywordWarnings(one, [...at, name]);
    } else if (key === 'default') yield* numberWarnings(value, at);
    else if (!KEYWORDS.includes(key) && !key.startsWith('x-')) {
      const cause = `JSON Schema has no keyword "${key}", so it checks nothing`;
      yield problem(
        at,
        'unknown-keyword',
        cause,
        suggest(key, KEYWORDS) ?? 'Remove it, or start it with "x-".',
      );
    }
  }
}

function* numberWarnings(value: unknown, path: Path): Problems {
  if (typeof value === 'number' && Math.abs(value) > Number.MAX_SAFE_INTEGER)
    yield problem(
      path,
      'rounded-number',
      `this number is read as ${value}`,
      'Write it as a text, or take it as an input.',
    );
  else if (typeof value === 'object' && value !== null)
    for (const [key, child] of Object.entries(value)) yield* numberWarnings(child, [...path, key]);
}

function* callWarnings(call: Call, inputs: readonly string[], path: Path): Problems {
  const mentioned = new Set<string>();
  for (const { text, at, field, names } of templatesIn(call, path)) {
    for (const name of names) mentioned.add(name);
    for (const [written, ...groups] of text.matchAll(OTHER_PLACEHOLDER)) {
      const name = groups.find(Boolean) ?? '';
      if (!inputs.includes(name) && !(field === 'path' && /^[:{<]/.test(written))) continue;
      mentioned.add(name);
      const result = /^[$#]\{/.test(written)
        ? `keeps its "${written[0]}" before the value`
        : 'is text, and no value fills it';
      yield problem(at, 'placeholder-syntax', `"${written}" ${result}`, `For the input, write {${name}}.`);
    }
  }
  for (const name of Object.keys(call.input?.properties ?? {}).filter((one) => !mentioned.has(one))) {
    const cause = `no template uses the input "${name}", so its value is dropped`;
    yield problem(
      [...path, 'input', 'properties', name],
      'unused-input',
      cause,
      `Write {${name}} where it belongs, or remove it.`,
    );
  }
  yield* keywordWarnings(call.input, [...path, 'input']);
  yield* numberWarnings(call.body, [...path, 'body']);
}

export function* surfaceWarnings({ adapter, binding, commands = {}, triggers = {} }: PackSurface): Problems {
  for (const [text, at] of textsIn({ headers: adapter?.headers, env: adapter?.env }, ['adapter'])) {
    const remedy = 'For a secret, name a credential under "binding".';
    for (const name of namesIn(text))
      yield problem(at, 'placeholder-syntax', `nothing fills {${name}} here`, remedy);
  }
  for (const [name, { prefix = '' }] of Object.entries(binding.credentials ?? {})) {
    const at = ['binding', 'credentials', name, 'prefix'];
    if (/[a-z\d]$/i.test(prefix))
      yield problem(
        at,
        'bad-prefix',
        `the secret would follow "${prefix}" with no space`,
        `Write "${prefix} ".`,
      );
    else if (prefix.includes('{'))
      yield problem(
        at,
        'bad-prefix',
        'a prefix is not a template',
        'Write only what precedes the secret, such as "Bearer ".',
      );
  }
  for (const [name, command] of Object.entries(commands))
    yield* callWarnings(command, Object.keys(command.input?.properties ?? {}), ['commands', name]);
  for (const [name, { poll }] of Object.entries(triggers))
    if (poll) yield* callWarnings(poll, ['cursor'], ['triggers', name, 'poll']);
}
