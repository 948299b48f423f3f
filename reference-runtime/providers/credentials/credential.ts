import { InputError } from '../../../schemas/load/diagnostic.js';
import { readText } from '../../../schemas/load/read-text.js';
import type { Endpoint } from '../kit/wire.js';
import type { CredentialSource } from './credential-source.js';
import { readVariable } from './environment.js';
import type { Secrets } from './secrets.js';
import { readStoredSecret } from './secrets-store.js';
import { MAX_CREDENTIAL_BYTES, parseTokens, readTokenFile, tokenAt } from './token-file.js';

export const CREDENTIAL_ADVICE =
  'Or name a credential with --api-key-file, --api-key-env or --api-key-secret.\n' +
  '  A local server needs none: --base-url http://localhost:11434/v1 --wire openai-chat --model NAME';

async function textOf({ kind, from, place }: CredentialSource): Promise<string> {
  if (from === 'secret') return readStoredSecret(place);
  if (from === 'file')
    return kind === 'api-key' ? readText(place, MAX_CREDENTIAL_BYTES) : readTokenFile(place);
  const text = readVariable(place);
  if (text !== undefined) return text;
  // What does not look like a variable's name may be the key itself.
  const name = place === place.toUpperCase() ? place : 'the variable that was named';
  throw new InputError({
    code: 'no-credential',
    cause: `${name} is not set`,
    remedy: `Set it. ${CREDENTIAL_ADVICE}`,
  });
}

async function readSecret(source: CredentialSource, secrets: Secrets): Promise<string> {
  const { place, pointer } = source;
  let secret = await textOf(source);
  if (pointer !== undefined) {
    // The document's other tokens are as secret as the one in use.
    for (const [, token] of secret.matchAll(/token"\s*:\s*"([^"]+)"/gi)) secrets.add(token);
    secret = tokenAt(parseTokens(secret, place), pointer, place);
  }
  secret = secret.trim();
  secrets.add(secret);
  if (/^[!-~]+$/.test(secret)) return secret;
  throw new InputError({
    code: 'bad-credential',
    file: place,
    cause: secret
      ? 'the credential has a space, a second line or a character outside ASCII'
      : 'this is empty',
    remedy: 'It must hold the key and nothing else.',
  });
}

/** Reads the secret now, so that a bad one refuses the run. Tokens and stored keys are read again for each request. */
export async function openCredential(
  source: CredentialSource,
  secrets: Secrets,
): Promise<Endpoint['credential']> {
  const first = await readSecret(source, secrets);
  const isFixed = source.kind === 'api-key' && source.from !== 'secret';
  return async () => ({
    kind: source.kind === 'api-key' ? 'api-key' : 'bearer',
    secret: isFixed ? first : await readSecret(source, secrets),
  });
}
