// Keeps keys out of what is written and printed. Headers never are, but a body or an error may quote a key.
import type { ProxiedExchange } from './proxy.js';

const REMOVED = 'KEY-REMOVED';
const KEY_NAME = /auth|key|token|secret|cookie|signature/i;
/** Anything shorter is a stand-in such as "test", and would match ordinary words. */
const MIN_KEY_LENGTH = 8;
const KNOWN_KEY_FORMATS =
  /\b(sk-|AIza|gsk_|xai-|gh[pousr]_|github_pat_|glpat-|xox[abps]-|ya29\.)[\w*-]{20,}/g;

export class KeyRemover {
  readonly #keys = new Set<string>();

  learn({ path, request }: ProxiedExchange): void {
    const named = [...Object.entries(request.headers), ...new URLSearchParams(path.split('?')[1])];
    for (const [name, value] of named) {
      const key = String(value).replace(/^(bearer|basic)\s+/i, '');
      if (KEY_NAME.test(name) && key.length >= MIN_KEY_LENGTH) this.#keys.add(key);
    }
  }

  fromText(text: string): string {
    return [...this.#keys]
      .reduce((rest, key) => rest.replaceAll(key, REMOVED), text)
      .replace(KNOWN_KEY_FORMATS, REMOVED);
  }

  fromValue<Value>(value: Value): Value {
    return JSON.parse(JSON.stringify(value), (_name, node: unknown) => {
      if (typeof node === 'string') return this.fromText(node);
      if (typeof node !== 'object' || node === null || Array.isArray(node)) return node;
      return Object.fromEntries(Object.entries(node).map(([name, child]) => [this.fromText(name), child]));
    });
  }
}
