import { isRecord } from '../../schemas/load/canonical.js';
import { isNumber } from '../../schemas/packs/json.js';

export const MASK = '[masked]';
/** A shorter secret would mask ordinary words, and so give itself away. */
export const MIN_SECRET_LENGTH = 8;

/** A program may print a credentials file in another layout, so its secret-looking values count on their own. */
function partsOf(secret: string): string[] {
  if (!/\s|":/.test(secret)) return [];
  const named = secret.matchAll(
    /(?:token|password|secret|key)[\w-]{0,20}["']?[ \t]{0,4}[:= ][ \t]{0,4}["']?([^\s"',]{4,})/gi,
  );
  const long = secret.match(/[\w+/=.-]{20,}/g) ?? [];
  return [...[...named].map(([, value = '']) => value), ...long.filter((word) => /[\dA-Z]/.test(word))];
}

/** Base64 has three spellings, by where the secret starts. The characters that it shares with neighbours are left off. */
function base64Cores(bytes: Buffer): string[] {
  return [0, 1, 2].map((shift) =>
    Buffer.concat([Buffer.alloc(shift), bytes])
      .toString('base64')
      .slice(Math.ceil((shift * 4) / 3), Math.floor(((shift + bytes.length) * 4) / 3)),
  );
}

function spellingsOf(secret: string): string[] {
  const bytes = Buffer.from(secret);
  const encoded = secret.length < MIN_SECRET_LENGTH ? [] : [...base64Cores(bytes), bytes.toString('hex')];
  return [secret, JSON.stringify(secret).slice(1, -1), encodeURIComponent(bytes.toString()), ...encoded];
}

/** Hides secrets as they are, and as JSON, URLs, base64 and hex spell them. */
export class Mask {
  #spellings: string[] = [];

  constructor(secrets: readonly string[]) {
    this.add(secrets);
  }

  add(secrets: readonly string[]): void {
    const all = secrets.flatMap((secret) => [secret, ...partsOf(secret)]).flatMap(spellingsOf);
    this.#spellings = [...new Set([...this.#spellings, ...all])].sort(
      (one, other) => other.length - one.length,
    );
  }

  /** How much of a secret the end of a cut text could hold. */
  get reach(): number {
    return Buffer.byteLength(this.#spellings[0] ?? '');
  }

  text(text: string): string {
    return this.#spellings.reduce((masked, spelling) => masked.replaceAll(spelling, MASK), text);
  }

  value(value: unknown): unknown {
    if (this.#spellings.length === 0) return value;
    if (typeof value === 'string') return this.text(value);
    if (isNumber(value)) return this.text(String(value)) === String(value) ? value : MASK;
    if (Array.isArray(value)) return value.map((item) => this.value(item));
    if (!isRecord(value)) return value;
    return Object.fromEntries(Object.entries(value).map(([key, item]) => [this.text(key), this.value(item)]));
  }
}
