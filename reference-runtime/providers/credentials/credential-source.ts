import { InputError } from '../../../schemas/load/diagnostic.js';

/** At most one names a source. */
export interface CredentialSettings {
  readonly apiKeyEnv?: string;
  readonly apiKeyFile?: string;
  readonly apiKeySecret?: string;
  readonly oauthTokenEnv?: string;
  readonly oauthTokenFile?: string;
  readonly oauthTokenPointer?: string;
}

/** Where a secret is kept. It holds no part of the secret. */
export interface CredentialSource {
  readonly kind: 'api-key' | 'oauth-token';
  readonly from: 'env' | 'file' | 'secret';
  readonly place: string;
  readonly pointer?: string;
}

const SOURCES = [
  ['apiKeyEnv', 'api-key', 'env'],
  ['apiKeyFile', 'api-key', 'file'],
  ['apiKeySecret', 'api-key', 'secret'],
  ['oauthTokenEnv', 'oauth-token', 'env'],
  ['oauthTokenFile', 'oauth-token', 'file'],
] as const;

/** `file` is where the settings were written, if not on the command line. */
export function sourceOf(settings: CredentialSettings, file?: string): CredentialSource | undefined {
  const refuse = (cause: string, remedy: string): InputError =>
    new InputError({ code: 'bad-credential', file, cause, remedy });
  const nameOf = ({ kind, from }: CredentialSource): string => `${file ? '' : '--'}${kind}-${from}`;
  const pointer = settings.oauthTokenPointer;
  const named = SOURCES.flatMap(([key, kind, from]) => {
    const place = settings[key];
    return place === undefined ? [] : [{ kind, from, place, pointer }];
  });
  const [source, other] = named;
  if (other) throw refuse(`${named.map(nameOf).join(' and ')} each name a credential`, 'Keep one.');
  if (pointer !== undefined && source?.kind !== 'oauth-token') {
    throw refuse(
      'oauth-token-pointer has no token to point into',
      'Add oauth-token-file or oauth-token-env.',
    );
  }
  // Neither message repeats what was typed: a common mistake is to give the key itself.
  if (source?.from === 'env' && !/^[A-Za-z_]\w*$/.test(source.place)) {
    throw refuse(
      `${nameOf(source)} takes the name of a variable`,
      'Give the name, without "$", and not the key.',
    );
  }
  if (source?.from === 'secret' && !/^[^/\p{Cc}]+\/[^/\p{Cc}]+$/u.test(source.place)) {
    throw refuse(`${nameOf(source)} takes SERVICE/ACCOUNT`, 'Give two names with one "/" between them.');
  }
  return source;
}
