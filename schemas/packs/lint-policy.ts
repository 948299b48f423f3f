// Checks policy.json against the surface.

import type { PackCommandRule, PackPolicy, PackSurface } from '../generated/index.js';
import type { Problem } from '../load/explain.js';
import { suggest } from '../load/suggest.js';
import { problem } from './lint-surface.js';
import { type Call, entryOf } from './pack.js';

const DESTRUCTIVE_NAME = /(^|-)(delete|remove|destroy|drop|purge|erase|wipe|truncate|rm|del)(-|$)/;
const WRITING_NAME = /^(create|add|update|edit|set|put|post|patch|send|close|merge|write|upload|cancel)(-|$)/;

const isSafeMethod = (method = 'GET'): boolean => method === 'GET' || method === 'HEAD';

const looksDestructive = (name: string, method?: string): boolean =>
  method === 'DELETE' || DESTRUCTIVE_NAME.test(name);

/** The rule to suggest for a command. It is a read only for a GET or HEAD whose name does not suggest a write. */
export function safeRule(name: string, { path, method }: Call = {}): PackCommandRule {
  const write = { access: 'write', land: 'private', confirm: true } as const;
  if (looksDestructive(name, method)) return { ...write, destructive: true };
  const reads = path !== undefined && isSafeMethod(method) && !WRITING_NAME.test(name);
  return reads ? { access: 'read', land: 'private', confirm: false } : write;
}

/** What is allowed but is probably a mistake. The problems' paths point into policy.json. */
export function* policyWarnings(surface: PackSurface, policy: PackPolicy): Generator<Problem> {
  for (const [name, rule] of Object.entries(policy.commands ?? {})) {
    const command = entryOf(surface.commands, name);
    if (!command) continue;
    const at = ['commands', name];
    const isNamedAsWrite = looksDestructive(name) || WRITING_NAME.test(name);
    if (command.path && !command.method && (rule.access === 'write' || isNamedAsWrite)) {
      const remedy = `In surface.json, give it a "method", such as "${looksDestructive(name) ? 'DELETE' : 'POST'}". Write "GET" if that is meant.`;
      yield problem(at, 'no-method', `"${name}" has no method, so it sends a GET`, remedy);
    }
    if (looksDestructive(name, command.method) && rule.destructive === undefined) {
      const remedy =
        'Make it a write with "destructive": true. If it destroys nothing, add "destructive": false.';
      yield problem(at, 'unmarked-destructive', `"${name}" seems to delete something`, remedy);
    }
  }
}

export function* policyProblems(surface: PackSurface, policy: PackPolicy): Generator<Problem> {
  for (const section of ['commands', 'triggers'] as const) {
    const offered = Object.keys(surface[section] ?? {});
    const ruled = Object.keys(policy[section] ?? {});
    for (const name of offered.filter((one) => !ruled.includes(one))) {
      const rule = section === 'commands' ? safeRule(name, surface.commands?.[name]) : { land: 'private' };
      const remedy = `Under "${section}", add "${name}": ${JSON.stringify(rule).replace(/[:,]/g, '$& ')}.`;
      yield problem([section], 'no-rule', `"${name}" has no rule`, remedy);
    }
    for (const name of ruled.filter((one) => !offered.includes(one))) {
      const cause = `the surface has no "${name}" under "${section}"`;
      yield problem([section, name], 'stray-rule', cause, suggest(name, offered) ?? 'Remove the rule.');
    }
  }
  for (const [name, { access, any_method, destructive }] of Object.entries(policy.commands ?? {})) {
    const { method = 'GET', paging } = entryOf(surface.commands, name) ?? {};
    if (access === 'write' && paging)
      yield problem(
        ['commands', name],
        'bad-value',
        `"${name}" is a write with pages, so it would be sent many times`,
        'Remove "paging".',
      );
    if (destructive && access === 'read')
      yield problem(['commands', name], 'unsafe-read', `"${name}" is a destructive read`, 'Make it a write.');
    if (access === 'write' || any_method || isSafeMethod(method)) continue;
    const remedy =
      method !== 'POST'
        ? 'Make it a write.'
        : 'Make it a write or, if it changes nothing, add "any_method": true.';
    yield problem(['commands', name], 'unsafe-read', `"${name}" is a read that uses ${method}`, remedy);
  }
}
