import { isRecord } from '../../schemas/load/canonical.js';
import { isNumber } from '../../schemas/packs/json.js';

export const MASK = '[masked]';
/** A shorter secret could match an ordinary word, and masking that word would reveal it. */
export const MIN_SECRET_LENGTH = 8;

/** A program may print a credentials file in another layout, so each value in it that looks secret is masked too. */
function partsOf(secret: string): string[] {
  if (!/\s|":/.test(secret)) return [];
  const named = secret.matchAll(
    /(?:token|password|secret|key)[\w-]{0,20}["']?[ \t]{0,4}[:= ][ \t]{0,4}["']?([^\s"',]{4,})/gi,
  );
  const long = secret.match(/[\w+/=.-]{20,}/g) ?? [];
  return [...[...named].map(([, value = '']) => value), ...long.filter((word) => /[\dA-Z]/.test(word))];
}

/**
 * A secret has three base64 forms, by its offset. The first and last characters depend on the text around it,
 * and are dropped.
 */
function base64Forms(bytes: Buffer): string[] {
  return [0, 1, 2].map((shift) =>
    Buffer.concat([Buffer.alloc(shift), bytes])
      .toString('base64')
      .slice(Math.ceil((shift * 4) / 3), Math.floor(((shift + bytes.length) * 4) / 3)),
  );
}

function encodingsOf(secret: string): string[] {
  const bytes = Buffer.from(secret);
  const encoded = secret.length < MIN_SECRET_LENGTH ? [] : [...base64Forms(bytes), bytes.toString('hex')];
  return [secret, JSON.stringify(secret).slice(1, -1), encodeURIComponent(bytes.toString()), ...encoded];
}

/** Hides secrets in plain text, and in their JSON, URL, base64 and hex encodings. */
export class Mask {
  #encodings: string[] = [];

  constructor(secrets: readonly string[]) {
    this.add(secrets);
  }

  add(secrets: readonly string[]): void {
    const all = secrets.flatMap((secret) => [secret, ...partsOf(secret)]).flatMap(encodingsOf);
    this.#encodings = [...new Set([...this.#encodings, ...all])].sort(
      (one, other) => other.length - one.length,
    );
  }

  /** The length of the longest secret in any encoding. Cutting a text may leave that much of one unmasked at its end. */
  get maxSecretBytes(): number {
    return Buffer.byteLength(this.#encodings[0] ?? '');
  }

  text(text: string): string {
    return this.#encodings.reduce((masked, encoding) => masked.replaceAll(encoding, MASK), text);
  }

  value(value: unknown): unknown {
    if (this.#encodings.length === 0) return value;
    if (typeof value === 'string') return this.text(value);
    if (isNumber(value)) return this.text(String(value)) === String(value) ? value : MASK;
    if (Array.isArray(value)) return value.map((item) => this.value(item));
    if (!isRecord(value)) return value;
    return Object.fromEntries(Object.entries(value).map(([key, item]) => [this.text(key), this.value(item)]));
  }
}
