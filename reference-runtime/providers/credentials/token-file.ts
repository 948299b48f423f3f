import { statSync } from 'node:fs';
import { InputError } from '../../../schemas/load/diagnostic.js';
import { pointerKeys } from '../../../schemas/load/json-pointer.js';
import { readText } from '../../../schemas/load/read-text.js';

export const MAX_CREDENTIAL_BYTES = 64 * 1024;

export const valueAt = (document: unknown, path: readonly string[]): unknown =>
  path.reduce((value, key) => (value instanceof Object ? Reflect.get(value, key) : undefined), document);

export function readTokenFile(file: string): string {
  const text = readText(file, MAX_CREDENTIAL_BYTES);
  if (process.platform !== 'win32' && statSync(file).mode & 0o077) {
    const remedy = 'Make it private with `chmod 600`.';
    throw new InputError({
      code: 'open-token-file',
      file,
      cause: 'other users can reach this token',
      remedy,
    });
  }
  return text;
}

/** `place` names the file or variable. The parser's own message is left out, since it quotes the text. */
export function parseTokens(text: string, place: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    const remedy = 'Mend it, or leave out the pointer if it holds the bare token.';
    throw new InputError({ code: 'bad-credential', file: place, cause: 'this is not JSON', remedy });
  }
}

export function tokenAt(document: unknown, pointer: string, place: string): string {
  const token = valueAt(document, pointerKeys(pointer));
  if (typeof token === 'string') return token;
  const remedy = 'Give a JSON Pointer to the token, such as /tokens/access_token.';
  throw new InputError({
    code: 'bad-credential',
    file: place,
    cause: `there is no text at ${pointer}`,
    remedy,
  });
}
