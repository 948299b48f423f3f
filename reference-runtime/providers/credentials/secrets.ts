import { isRecord } from '../../../schemas/load/canonical.js';

const MARK = '[credential]';
/** Local servers take stand-ins such as "none" or "ollama", and hiding those would garble ordinary text. */
const MIN_LENGTH = 10;
/** A model's arguments can nest deeper than the stack. */
const MAX_DEPTH = 256;
/** Longer than the public prefix of any provider's keys. */
const MIN_FRAGMENT_LENGTH = 16;

function mapStrings<Value>(value: Value, change: (text: string) => string, depth = 0): Value {
  if (depth > MAX_DEPTH) return '[nested too deep]' as Value;
  if (typeof value === 'string') return change(value) as Value;
  if (Array.isArray(value)) return value.map((item) => mapStrings(item, change, depth + 1)) as Value;
  if (!isRecord(value)) return value;
  const copy: Record<string, unknown> = { ...value };
  for (const key of Object.keys(copy)) {
    const changed = change(key);
    const member = mapStrings(copy[key], change, depth + 1);
    if (changed !== key) delete copy[key];
    copy[changed] = member;
  }
  return copy as Value;
}

/** Hides each long prefix and suffix of a secret. */
function redactFragments(text: string, secret: string): string {
  let redacted = text;
  for (const fragmentOf of [
    (length: number) => secret.slice(0, length),
    (length: number) => secret.slice(-length),
  ]) {
    if (!redacted.includes(fragmentOf(MIN_FRAGMENT_LENGTH))) continue;
    for (let length = secret.length - 1; length >= MIN_FRAGMENT_LENGTH; length--)
      redacted = redacted.replaceAll(fragmentOf(length), MARK);
  }
  return redacted;
}

/** The secrets that a run has seen, and the means to keep them out of whatever leaves it. */
export class Secrets {
  /** Longest first, so that a secret which contains another is replaced whole. */
  #known: string[] = [];

  add(secret: string | undefined): void {
    const text = secret?.trim() ?? '';
    if (text.length < MIN_LENGTH || this.#known.includes(text)) return;
    const forms = new Set([...this.#known, text, JSON.stringify(text).slice(1, -1)]);
    this.#known = [...forms].sort((one, other) => other.length - one.length);
  }

  appearIn(text: string): boolean {
    return this.#known.some((secret) => text.includes(secret));
  }

  /** A copy of JSON data with every secret marked out. */
  redact<Value>(value: Value): Value {
    return mapStrings(value, (text) =>
      text.length < MIN_LENGTH
        ? text
        : this.#known.reduce((redacted, secret) => redacted.replaceAll(secret, MARK), text),
    );
  }

  /** The same for data that may have been cut, which can leave the start or the end of a secret in it. */
  redactExcerpt<Value>(value: Value): Value {
    return mapStrings(value, (text) => this.#known.reduce(redactFragments, this.redact(text)));
  }

  /** For streamed text: what may be shown now, and an ending that the next piece could make into a secret. */
  split(streamed: string): [shown: string, held: string] {
    const text = this.redact(streamed);
    for (let at = Math.max(0, text.length - (this.#known[0]?.length ?? 0)); at < text.length; at++) {
      const ending = text.slice(at);
      if (this.#known.some((secret) => secret.startsWith(ending))) return [text.slice(0, at), ending];
    }
    return [text, ''];
  }
}
