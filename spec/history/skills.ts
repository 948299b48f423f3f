// Where a conversation holds the skills that the model has loaded.
import type { Item, UserItem } from '../../schemas/generated/index.js';
import { parseArguments } from './arguments.js';

/** Each item that holds a skill, with the prompt that takes its place when a summary replaces its turn. */
export type LoadedSkills = ReadonlyMap<Item, UserItem>;

const heading = (name: string): string => `[The skill "${name}", which you loaded earlier]\n`;

/** RECOVER-5: the newest copy of each of these skills. `tool` is the one that loads them. */
export function loadedSkills(items: readonly Item[], tool: string, names: readonly string[]): LoadedSkills {
  const nameByCall = new Map<string, string | undefined>();
  const newest = new Map<string, [Item, UserItem]>();
  for (const item of items) {
    if (item.kind === 'call' && item.name === tool) {
      const { name, ...others } = parseArguments(item.arguments) ?? {};
      // With a further argument, the call reads one of the skill's files.
      if (!Object.values(others).some(Boolean))
        nameByCall.set(
          item.call_id,
          names.find((each) => each === name),
        );
    } else if (item.kind === 'result') {
      const name = item.failed ? undefined : nameByCall.get(item.call_id);
      if (name) newest.set(name, [item, { kind: 'user', text: heading(name) + item.text }]);
    } else if (item.kind === 'user') {
      const name = names.find((each) => item.text.startsWith(heading(each)));
      if (name) newest.set(name, [item, item]);
    }
  }
  return new Map(newest.values());
}
