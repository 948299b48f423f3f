import ms, { type StringValue } from 'ms';
import type {
  PackCommand,
  PackCommandRule,
  PackPolicy,
  PackSkillHeader,
  PackSurface,
  PackTrigger,
  PackTriggerRule,
} from '../generated/index.js';

export const SURFACE_FILE = 'surface.json';
export const POLICY_FILE = 'policy.json';
export const SKILL_FILE = 'HARNESS.md';
export const PACK_FILES = [SURFACE_FILE, POLICY_FILE, SKILL_FILE] as const;

/** The principal who owns the store. */
export const OWNER = 'owner';

export interface Pack {
  readonly surface: PackSurface;
  readonly policy: PackPolicy;
  readonly skill: PackSkillHeader & { readonly body: string };
}

/** What the adapter is asked to do: a command, or a trigger's poll. */
export type Call = Omit<PackCommand, 'description'>;

/** The fields in which `{name}` stands for an input. */
export const templatesOf = ({ argv, stdin, path, query, headers, body }: Call): Call => ({
  argv,
  stdin,
  path,
  query,
  headers,
  body,
});

/** Looks up an own property, so that a name such as `constructor` finds nothing on the prototype. */
export function entryOf<Value>(
  record: Readonly<Record<string, Value>> | undefined,
  name: string,
): Value | undefined {
  return record && Object.hasOwn(record, name) ? record[name] : undefined;
}

/** A command with its rule from the policy. Undefined if either is missing. */
export function commandOf(pack: Pack | undefined, name: string): (PackCommand & PackCommandRule) | undefined {
  const command = entryOf(pack?.surface.commands, name);
  const rule = entryOf(pack?.policy.commands, name);
  return command && rule && { ...command, ...rule };
}

export function triggerOf(pack: Pack | undefined, name: string): (PackTrigger & PackTriggerRule) | undefined {
  const trigger = entryOf(pack?.surface.triggers, name);
  const rule = entryOf(pack?.policy.triggers, name);
  return trigger && rule && { ...trigger, ...rule };
}

export const millisecondsOf = (duration: string): number => ms(duration as StringValue);

/** Installing stores each chosen value as the setting's `default`. */
export const settingValuesOf = ({ settings = {} }: Pick<PackSurface, 'settings'>): Record<string, string> =>
  Object.fromEntries(Object.entries(settings).map(([name, setting]) => [name, setting.default ?? '']));
