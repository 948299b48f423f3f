// Holds policy.json to the surface, and both to the pack's class.

import type { PackClass, PackPolicy, PackSurface } from '../generated/index.js';
import type { Problem } from '../load/explain.js';
import { suggest } from '../load/suggest.js';
import { problem } from './lint-surface.js';
import { entryOf } from './pack.js';

const EXAMPLE_RULES = {
  commands: '{"access": "read", "land": "private", "confirm": false}',
  triggers: '{"land": "private"}',
};

export function* policyProblems(surface: PackSurface, policy: PackPolicy): Generator<Problem> {
  for (const section of ['commands', 'triggers'] as const) {
    const offered = Object.keys(surface[section] ?? {});
    const ruled = Object.keys(policy[section] ?? {});
    for (const name of offered.filter((one) => !ruled.includes(one))) {
      const remedy = `Under "${section}", add "${name}": ${EXAMPLE_RULES[section]}.`;
      yield problem([section], 'no-rule', `"${name}" has no rule`, remedy);
    }
    for (const name of ruled.filter((one) => !offered.includes(one))) {
      const cause = `the surface has no "${name}" under "${section}"`;
      yield problem([section, name], 'stray-rule', cause, suggest(name, offered) ?? 'Remove the rule.');
    }
  }
  for (const [name, { access, any_method }] of Object.entries(policy.commands ?? {})) {
    const method = entryOf(surface.commands, name)?.method ?? 'GET';
    if (access === 'write' || any_method || method === 'GET' || method === 'HEAD') continue;
    const remedy = 'Make it a write or, if it changes nothing, add "any_method": true.';
    yield problem(['commands', name], 'unsafe-read', `"${name}" is a read that uses ${method}`, remedy);
  }
}

/** Each has its place in surface.json. */
export function classProblems(surface: PackSurface, policy: PackPolicy): Problem[] {
  const rules = Object.values(policy.commands ?? {});
  const writes = rules.filter(({ access }) => access === 'write');
  const hasCommands = Object.keys(surface.commands ?? {}).length > 0;
  const hasTriggers = Object.keys(surface.triggers ?? {}).length > 0;
  const { mode } = surface.binding;
  const shapes: Record<PackClass, Record<string, boolean>> = {
    'public-read': {
      'a command': hasCommands,
      'no write': writes.length === 0,
      'no binding': mode === 'none',
    },
    'gated-write': {
      'a write': writes.length > 0,
      'confirmation on every write': writes.every(({ confirm }) => confirm),
    },
    'linked-channel': {
      'a principal binding': mode === 'principal',
      'a command': hasCommands,
      'a trigger': hasTriggers,
    },
    'emit-only': { 'a trigger': hasTriggers, 'no command': !hasCommands },
    control: {
      'a command': hasCommands,
      'only private lands': rules.every(({ land }) => land === 'private'),
      'no trigger': !hasTriggers,
    },
  };
  const remedy = 'Change the pack, or choose the class that fits it.';
  return Object.entries(shapes[surface.class])
    .filter(([, holds]) => !holds)
    .map(([need]) =>
      problem(['class'], 'class-shape', `a pack of class ${surface.class} must have ${need}`, remedy),
    );
}
