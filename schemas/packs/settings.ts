// Writes the values that are chosen at install into the surface. What is pinned, compared at an upgrade and
// shown in a confirmation is then what will really be used.
import type { PackSurface } from '../generated/index.js';
import { isRecord } from '../load/canonical.js';
import type { Problem } from '../load/explain.js';
import { suggest } from '../load/suggest.js';
import { problem } from './lint-surface.js';
import { entryOf } from './pack.js';
import { PLACEHOLDER } from './template.js';

export type SettingValues = Readonly<Record<string, string>>;

const mapValues = <From, To>(record: Record<string, From>, change: (value: From, key: string) => To) =>
  Object.fromEntries(Object.entries(record).map(([key, value]) => [key, change(value, key)]));

/** Without `chosen`, the pack is only being linted, and a setting need not have a value yet. */
export function* settingProblems(
  { settings = {}, commands = {} }: PackSurface,
  chosen?: SettingValues,
): Generator<Problem> {
  const names = Object.keys(settings);
  for (const name of Object.keys(chosen ?? {}).filter((one) => !names.includes(one)))
    yield problem(
      ['settings'],
      'bad-setting',
      `the pack has no setting "${name}"`,
      suggest(name, names) ?? 'Leave it out.',
    );
  for (const [name, setting] of Object.entries(settings)) {
    const mistake = (cause: string, remedy: string): Problem =>
      problem(['settings', name], 'bad-setting', `the setting "${name}" ${cause}`, remedy);
    const value = entryOf(chosen, name) ?? setting.default;
    if (value === undefined && chosen)
      yield mistake(`has no value: ${setting.description}`, `Add --set ${name}=VALUE.`);
    if (/[^ -~]|[{}]/.test(value ?? ''))
      yield mistake('holds a brace, or what is not printable ASCII', 'Give another value.');
    if (name === 'cursor' || Object.values(commands).some(({ input }) => entryOf(input?.properties, name)))
      yield mistake('has the name of an input', 'Rename one of them.');
  }
}

export function withSettings(surface: PackSurface, chosen?: SettingValues): PackSurface {
  const { settings, adapter, binding, commands, triggers } = surface;
  if (!settings) return surface;
  const settled = mapValues(settings, (setting, name) => ({
    ...setting,
    default: entryOf(chosen, name) ?? setting.default,
  }));
  function fill<Value>(value: Value, key = ''): Value {
    if (Array.isArray(value)) return value.map((item) => fill(item)) as Value;
    if (isRecord(value)) return mapValues(value, fill) as Value;
    if (typeof value !== 'string') return value;
    return value.replace(PLACEHOLDER, (whole, _literal, name = '', offset) => {
      const setting = entryOf(settled, name);
      // Until there is a value, a sample lets the rest be linted.
      const sample = key.endsWith('_url') && offset === 0 ? 'https://example.com' : '1';
      return setting ? (setting.default ?? sample) : whole;
    }) as Value;
  }
  return {
    ...surface,
    settings: settled,
    binding: fill(binding),
    ...(adapter && { adapter: fill(adapter) }),
    ...(commands && { commands: fill(commands) }),
    ...(triggers && { triggers: fill(triggers) }),
  };
}
