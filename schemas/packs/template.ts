// Fills a pack's templates with inputs. A value can never add an option, a path segment or a header.

import type { PackArgument } from '../generated/index.js';
import { isRecord } from '../load/canonical.js';
import { InputError } from '../load/diagnostic.js';
import { isObject, textOf } from './json.js';
import { type Call, entryOf } from './pack.js';

export type Inputs = Readonly<Record<string, unknown>>;

/** A call with its values in place. */
export interface FilledCall {
  readonly argv: readonly string[];
  readonly stdin?: string;
  readonly method: string;
  /** The path with its query. */
  readonly target: string;
  readonly headers: Readonly<Record<string, string>>;
  readonly body?: unknown;
  /** The body as it is sent, if it is a form. */
  readonly form?: string;
}

/** `{{name}}`, which stands for the text `{name}`, or `{name}`, which stands for an input. */
export const PLACEHOLDER = /\{(\{[A-Za-z_][\w-]*\})\}|\{([A-Za-z_][\w-]*)\}/g;
/** Linux refuses a longer argument. */
const MAX_ARGUMENT_BYTES = 128 * 1024 - 1;
/** More than any system takes as an argv or a query. A template repeats for each item of a list, so it can grow past the input. */
const MAX_FILLED_LENGTH = 8 * 1024 * 1024;

export const namesIn = (template: string): string[] =>
  [...template.matchAll(PLACEHOLDER)].flatMap(([, , name]) => name ?? []);

const isAbsent = (value: unknown): boolean => value === undefined || value === null;
export const refusal = (cause: string, remedy: string): InputError =>
  new InputError({ code: 'invalid-input', cause, remedy });

/** Undefined if an input that it names is absent. */
function fill(template: string, inputs: Inputs, encode = (text: string) => text): string | undefined {
  if (namesIn(template).some((name) => isAbsent(entryOf(inputs, name)))) return undefined;
  return template.replace(PLACEHOLDER, (_whole, literal, name) => literal ?? encode(textOf(inputs[name])));
}

/** A copy of the inputs for each item of the first list that is named, with the item as text in the list's place. */
function* perListItem(names: readonly string[], inputs: Inputs): Generator<Inputs> {
  const list = names.find((name) => Array.isArray(entryOf(inputs, name)));
  if (list === undefined) return yield inputs;
  for (const item of inputs[list] as unknown[])
    if (!isAbsent(item)) yield { ...inputs, [list]: textOf(item) };
}

type FillEach = (template: string, inputs: Inputs) => string[];

/** Fills a template for each item of its list, and refuses once all that it has filled is too long. */
function boundedFiller(): FillEach {
  let length = 0;
  return (template, inputs) => {
    const texts: string[] = [];
    for (const one of perListItem(namesIn(template), inputs)) {
      const text = fill(template, one);
      if (text === undefined) continue;
      length += text.length + 1;
      if (length > MAX_FILLED_LENGTH) throw refusal('the input fills over 8 MiB of arguments', 'Send less.');
      texts.push(text);
    }
    return texts;
  };
}

function fillArgv(templates: readonly PackArgument[], inputs: Inputs, fillEach: FillEach): string[] {
  const argv: string[] = [];
  let optionsEnded = false;
  function add(template: string, values: Inputs): void {
    const [name] = namesIn(template);
    for (const argument of fillEach(template, values)) {
      if (!optionsEnded && argument.startsWith('-') && !template.startsWith('-')) {
        throw refusal(`"${name}" starts with "-", so it would be read as an option`, 'Give another value.');
      }
      if (argument.includes('\0')) throw refusal(`"${name}" holds a NUL character`, 'Remove it.');
      if (Buffer.byteLength(argument) > MAX_ARGUMENT_BYTES) {
        throw refusal(`"${name}" is too long for an argument`, 'Keep it under 128 KiB.');
      }
      argv.push(argument);
    }
    optionsEnded ||= template === '--';
  }
  for (const template of templates) {
    if (typeof template === 'string') add(template, inputs);
    else if ((entryOf(inputs, template.when) ?? false) !== false) {
      for (const one of perListItem([template.when], inputs))
        for (const part of template.argv) add(part, one);
    }
  }
  return argv;
}

function pathSegment(text: string): string {
  // Some servers decode %2F before they resolve dots.
  if (text === '' || text.split(/[/\\]/).some((part) => /^\.\.?$/.test(part))) {
    throw refusal(`${JSON.stringify(text.slice(0, 60))} would change the path`, 'Give another value.');
  }
  return encodeURIComponent(Buffer.from(text).toString());
}

function fillBody(template: unknown, inputs: Inputs): unknown {
  if (typeof template === 'string') {
    const [name] = namesIn(template);
    return name && template === `{${name}}` ? entryOf(inputs, name) : fill(template, inputs);
  }
  if (Array.isArray(template)) {
    return template.map((item) => fillBody(item, inputs)).filter((item) => item !== undefined);
  }
  if (!isRecord(template)) return template;
  return Object.fromEntries(Object.entries(template).map(([key, item]) => [key, fillBody(item, inputs)]));
}

function fillHeaders(templates: Call['headers'] = {}, inputs: Inputs): FilledCall['headers'] {
  const filled = Object.entries(templates).flatMap(([name, template]) => {
    const value = fill(template, inputs);
    if (value !== undefined && /[^ -~]/.test(value))
      throw refusal(`the header ${name} would hold a character that cannot be sent`, 'Use printable ASCII.');
    return value === undefined ? [] : [[name, value]];
  });
  return Object.fromEntries(filled);
}

/** A list of plain values repeats its name, and what is nested is named like `card[number]`. */
function formPairs(name: string, value: unknown): [string, string][] {
  if (isAbsent(value)) return [];
  if (Array.isArray(value))
    return value.flatMap((item, index) => formPairs(isObject(item) ? `${name}[${index}]` : name, item));
  if (!isObject(value)) return [[name, textOf(value)]];
  return Object.entries(value).flatMap(([key, item]) => formPairs(name ? `${name}[${key}]` : key, item));
}

/** Throws an InputError for a value that is unsafe where it stands, such as `..` in a path. */
export function fillCall(call: Call, inputs: Inputs): FilledCall {
  const path = fill(call.path ?? '', inputs, pathSegment);
  if (path === undefined) throw refusal(`an input of the path ${call.path} is empty`, 'Give it a value.');
  const fillEach = boundedFiller();
  const pairs = Object.entries(call.query ?? {}).flatMap(([key, template]) =>
    fillEach(template, inputs).map((value): [string, string] => [key, value]),
  );
  const body = fillBody(call.body, inputs);
  return {
    argv: fillArgv(call.argv ?? [], inputs, fillEach),
    stdin: call.stdin && fill(call.stdin, inputs),
    method: call.method ?? 'GET',
    target: pairs.length > 0 ? `${path}?${new URLSearchParams(pairs)}` : path,
    headers: fillHeaders(call.headers, inputs),
    body,
    ...(call.body_format === 'form' && { form: String(new URLSearchParams(formPairs('', body))) }),
  };
}
