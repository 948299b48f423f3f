// Guesses which of an agent's own tools reads, edits, writes, runs a command or delegates, from their names and schemas.
import type { Role, RoleCall, Roles } from '../../../schemas/generated/index.js';
import { fieldsOf } from '../../model/kit/inspection.js';

const PATH = /^(absolute_?|file_?|target_?)?path$|^(target_?)?file(_?name)?$/i;

/** For each role, the tool's name, and the name of the argument that takes each placeholder. */
const NAME_PATTERNS: Readonly<
  Partial<Record<Role, { readonly name: RegExp; readonly takes: Readonly<Record<string, RegExp>> }>>
> = {
  read: { name: /read|view/i, takes: { path: PATH } },
  edit: {
    name: /edit|replace/i,
    takes: { path: PATH, old: /^(old|before|search)/i, new: /^(new|after|replace(ment)?$)/i },
  },
  write: { name: /write|create/i, takes: { path: PATH, content: /^(contents?|(file_?)?text)$/i } },
  shell: { name: /bash|shell|exec|command|terminal/i, takes: { command: /^(command|cmd|script)$/i } },
  delegate: { name: /agent|task|delegate/i, takes: { task: /^(prompt|task|instructions?)$/i } },
};

function callOf(
  tool: string,
  schema: unknown,
  takes: Readonly<Record<string, RegExp>>,
): RoleCall | undefined {
  const { properties, required } = fieldsOf(schema);
  const texts = Object.entries(fieldsOf(properties)).filter(([, each]) => fieldsOf(each).type === 'string');
  const given = new Map<unknown, unknown>();
  const unmatched: Record<string, RegExp> = {};
  for (const [placeholder, pattern] of Object.entries(takes)) {
    const [name] = texts.find(([each]) => pattern.test(each)) ?? [];
    if (name) given.set(name, `{{${placeholder}}}`);
    else unmatched[placeholder] = pattern;
  }
  if (Object.keys(unmatched).length > 0) {
    // Some tools take a list, such as of edits. One item then holds the rest.
    const [list] = Object.entries(fieldsOf(properties)).flatMap(([name, each]) => {
      const item = callOf(tool, fieldsOf(each).items, unmatched);
      return item ? [{ name, item: item.arguments }] : [];
    });
    if (!list) return undefined;
    given.set(list.name, [list.item]);
  }
  for (const name of [required ?? []].flat().filter((each) => !given.has(each))) {
    // Only a label can be made up. Any other value is for the user to choose.
    if (!/^(description|instruction|explanation|title|reason)$/i.test(String(name))) return undefined;
    given.set(name, 'A step of the task');
  }
  return { tool, arguments: Object.fromEntries(given) };
}

/** `offered` holds each tool's schema by its name. Of several that fit, the one with the shortest name is taken. */
export function guessRoles(offered: ReadonlyMap<string, unknown>): Roles {
  const tools = [...offered].sort(([one], [other]) => one.length - other.length);
  return Object.fromEntries(
    Object.entries(NAME_PATTERNS).flatMap(([role, { name, takes }]) =>
      tools
        .flatMap(([tool, schema]) => (name.test(tool) && callOf(tool, schema, takes)) || [])
        .slice(0, 1)
        .map((call) => [role, call]),
    ),
  );
}
