// The checks of surface.json that its schema cannot express.

import { isAbsolute } from 'node:path';
import type { PackAdapter, PackSurface, PackTrigger } from '../generated/index.js';
import { isRecord } from '../load/canonical.js';
import { messageOf } from '../load/diagnostic.js';
import type { Path, Problem } from '../load/explain.js';
import { suggest } from '../load/suggest.js';
import { checkerFor } from '../load/user-schema.js';
import { inputSchemaOf } from './input.js';
import { type Call, entryOf, millisecondsOf, templatesOf } from './pack.js';
import { namesIn } from './template.js';

type Kind = PackAdapter['kind'];
type Problems = Generator<Problem>;

/** The fields that only one kind of adapter has. */
const FIELDS: Readonly<Record<Kind, readonly string[]>> = {
  cli: ['program', 'env', 'hosts', 'argv', 'stdin', 'file'],
  http: [
    'base_url',
    'headers',
    'method',
    'path',
    'query',
    'body',
    'body_format',
    'paging',
    'header',
    'prefix',
    'oauth',
  ],
};
const LOOPBACK = /^(localhost|127(\.\d+){3}|\[::1\])$/;
const MAX_TIMEOUT_MS = 3_600_000;
const MAX_INTERVAL_MS = 24 * MAX_TIMEOUT_MS;

export const problem = (path: Path, code: string, cause: string, remedy?: string): Problem => ({
  path,
  code,
  cause,
  remedy,
});

function* fieldProblems(value: object, kind: Kind, path: Path, needed?: string): Problems {
  for (const field of FIELDS[kind === 'cli' ? 'http' : 'cli'].filter((name) => name in value)) {
    yield problem([...path, field], 'wrong-adapter', `the ${kind} adapter has no "${field}"`, 'Remove it.');
  }
  if (needed && !(needed in value)) {
    yield problem(path, 'missing-key', `the ${kind} adapter needs "${needed}" here`, 'Add it.');
  }
}

function* adapterProblems(adapter: PackAdapter, hasSecrets: boolean): Problems {
  const { kind, program, base_url } = adapter;
  yield* fieldProblems(adapter, kind, ['adapter'], kind === 'cli' ? 'program' : 'base_url');
  if (program !== undefined && !isAbsolute(program) && /[\s/\\]/.test(program)) {
    const remedy = 'Give a name on PATH or an absolute path, and put arguments under "argv".';
    yield problem(['adapter', 'program'], 'bad-program', `"${program}" is not a program's name`, remedy);
  }
  if (base_url !== undefined) yield* urlProblems(base_url, hasSecrets, ['adapter', 'base_url']);
}

function* urlProblems(url: string, hasSecrets: boolean, at: Path): Problems {
  if (!/^https?:\/\/[^?#{}@\s]+$/i.test(url) || !URL.canParse(url)) {
    const remedy =
      'Write it like https://api.example.com/v1, with no query or user. Declare each {name} under "settings".';
    yield problem(at, 'bad-url', `${at.at(-1)} is not a plain http or https URL`, remedy);
    return;
  }
  const { protocol, hostname } = new URL(url);
  if (hasSecrets && protocol === 'http:' && !LOOPBACK.test(hostname)) {
    yield problem(at, 'bad-url', 'a credential would cross the network unencrypted', 'Use https.');
  }
}

export function* textsIn(value: unknown, path: Path): Generator<[string, Path]> {
  if (typeof value === 'string') yield [value, path];
  else if (typeof value === 'object' && value !== null) {
    for (const [key, child] of Object.entries(value)) yield* textsIn(child, [...path, key]);
  }
}

/** Each template of a call, with its top-level field and the inputs that it names. A `when` is a bare name. */
export function* templatesIn(call: Call, path: Path) {
  for (const [text, at] of textsIn(templatesOf(call), path)) {
    const field = at[path.length];
    yield { text, at, field, names: field === 'argv' && at.at(-1) === 'when' ? [text] : namesIn(text) };
  }
}

function* templateProblems(call: Call, known: readonly string[], path: Path): Problems {
  for (const { text, at, field, names } of templatesIn(call, path)) {
    for (const name of names) {
      if (known.includes(name)) continue;
      const remedy = `${suggest(name, known) ?? 'Declare it under "input".'} For the text itself, write {{${name}}}.`;
      yield problem(at, 'unknown-placeholder', `there is no input "${name}"`, remedy);
    }
    if (field === 'argv' && /^-+\{(?!\{)/.test(text)) {
      const remedy = 'Spell the option out, as in --name={value}.';
      yield problem(at, 'open-option', `"${text}" lets a value choose the option`, remedy);
    }
  }
  for (const name of namesIn(call.path ?? '').filter((named) => known.includes(named))) {
    if (call.input?.required?.includes(name) || 'default' in (call.input?.properties?.[name] ?? {})) continue;
    const remedy = 'Make it required, give it a default, or move it to "query".';
    yield problem(
      [...path, 'path'],
      'optional-in-path',
      `the path needs "${name}", which is optional`,
      remedy,
    );
  }
}

function* inputProblems(call: Call, path: Path): Problems {
  const properties = Object.entries(call.input?.properties ?? {});
  const defaults = properties.flatMap(([name, { default: value }]) =>
    value === undefined ? [] : [[name, value]],
  );
  try {
    const check = checkerFor({ ...inputSchemaOf(call), required: [] });
    for (const { cause, path: at } of check(Object.fromEntries(defaults)).filter(
      (one) => one.path.length > 0,
    )) {
      yield problem(
        [...path, 'properties', at[0] ?? ''],
        'bad-input-schema',
        `as a default, ${cause}`,
        'Change the default.',
      );
    }
  } catch (error) {
    yield problem(path, 'bad-input-schema', messageOf(error), 'Make it a valid JSON Schema.');
  }
  for (const name of call.input?.required ?? []) {
    if (entryOf(call.input?.properties, name)) continue;
    const cause = `"${name}" is required but not declared`;
    yield problem([...path, 'required'], 'bad-input-schema', cause, 'Add it to "properties".');
  }
}

function* formatProblems({ output, fields, paging, body, body_format }: Call, path: Path): Problems {
  if ((fields || paging) && output !== 'json')
    yield problem(
      [...path, fields ? 'fields' : 'paging'],
      'bad-value',
      'text has no fields or pages',
      'Add "output": "json".',
    );
  if (paging?.parameter !== undefined && paging.cursor === undefined)
    yield problem(
      [...path, 'paging'],
      'missing-key',
      '"parameter" needs "cursor"',
      'Say where a page has its cursor, such as "/next".',
    );
  if (body_format === 'form' && !isRecord(body) && !/^\{[\w-]+\}$/.test(String(body)))
    yield problem(
      [...path, 'body_format'],
      'bad-value',
      "a form's body is an object",
      'Write it like "body": {"name": "{name}"}.',
    );
}

function* callProblems(call: Call, known: readonly string[], surface: PackSurface, path: Path): Problems {
  const kind = surface.adapter?.kind;
  if (kind) yield* fieldProblems(call, kind, path, kind === 'cli' ? 'argv' : 'path');
  else
    yield problem(path, 'missing-key', 'there is no adapter to run this', 'Add "adapter" at the top level.');
  yield* templateProblems(call, known, path);
  yield* formatProblems(call, path);
  if (call.timeout && millisecondsOf(call.timeout) > MAX_TIMEOUT_MS) {
    yield problem([...path, 'timeout'], 'bad-value', 'the timeout is over 1h', 'Shorten it.');
  }
  if (call.body !== undefined && ['GET', 'HEAD'].includes(call.method ?? 'GET')) {
    yield problem(
      [...path, 'body'],
      'bad-value',
      'a GET or HEAD has no body',
      'Set "method", or use "query".',
    );
  }
}

function* triggerProblems({ poll, webhook }: PackTrigger, surface: PackSurface, path: Path): Problems {
  if (!poll === !webhook)
    yield problem(path, 'bad-trigger', 'a trigger has one source', 'Give "poll" or "webhook".');
  if (webhook && !entryOf(surface.binding.credentials, webhook.secret)) {
    const cause = `there is no credential "${webhook.secret}"`;
    yield problem(
      [...path, 'webhook', 'secret'],
      'bad-binding',
      cause,
      'Declare it under binding.credentials.',
    );
  }
  if (!poll) return;
  yield* callProblems(poll, ['cursor'], surface, [...path, 'poll']);
  const every = millisecondsOf(poll.every);
  if (every < 1000 || every > MAX_INTERVAL_MS) {
    yield problem(
      [...path, 'poll', 'every'],
      'bad-value',
      `cannot poll every ${poll.every}`,
      'Choose from 1s to 24h.',
    );
  }
  if (poll.paging && poll.items !== undefined)
    yield problem(
      [...path, 'poll', 'items'],
      'bad-trigger',
      'the events of a poll with pages are their items',
      'Move "items" under "paging".',
    );
  if (
    poll.fields &&
    poll.key &&
    !poll.fields.some((field) => field.endsWith(poll.key ?? '') || poll.key?.startsWith(`${field}/`))
  )
    yield problem(
      [...path, 'poll', 'fields'],
      'bad-trigger',
      '"fields" leaves out the key',
      `Add "${poll.items ?? ''}${poll.key}".`,
    );
  if (poll.output !== 'json' && (poll.key ?? poll.items) !== undefined) {
    yield problem([...path, 'poll'], 'bad-trigger', 'text has no "key" or "items"', 'Add "output": "json".');
  }
}

function* bindingProblems({ binding, adapter, triggers = {} }: PackSurface): Problems {
  const credentials = Object.entries(binding.credentials ?? {});
  if ((binding.mode === 'none') !== (credentials.length === 0)) {
    const cause = `the mode is "${binding.mode}", but ${credentials.length} credentials are named`;
    yield problem(
      ['binding'],
      'bad-binding',
      cause,
      'Name credentials exactly when the mode is host or principal.',
    );
  }
  for (const [name, credential] of credentials) {
    const path = ['binding', 'credentials', name];
    const signs = Object.values(triggers).some(({ webhook }) => webhook?.secret === name);
    const places = [credential.env, credential.file, credential.header].filter(Boolean).length;
    if (places > 1 || (places === 0 && !signs)) {
      yield problem(
        path,
        'bad-binding',
        `"${name}" must go to one place`,
        'Give one of "env", "file" and "header".',
      );
    }
    if (credential.oauth)
      yield* urlProblems(credential.oauth.token_url, true, [...path, 'oauth', 'token_url']);
    if (adapter) yield* fieldProblems(credential, adapter.kind, path);
  }
}

export function* surfaceProblems(surface: PackSurface): Problems {
  if (surface.adapter) yield* adapterProblems(surface.adapter, surface.binding.mode !== 'none');
  yield* bindingProblems(surface);
  for (const [name, command] of Object.entries(surface.commands ?? {})) {
    yield* callProblems(command, Object.keys(command.input?.properties ?? {}), surface, ['commands', name]);
    if (command.input) yield* inputProblems(command, ['commands', name, 'input']);
  }
  for (const [name, trigger] of Object.entries(surface.triggers ?? {})) {
    yield* triggerProblems(trigger, surface, ['triggers', name]);
  }
}
