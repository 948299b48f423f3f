// Renews an OAuth token in the operator's own token file, shortly before it expires.

import { randomBytes } from 'node:crypto';
import { readFileSync, realpathSync, rmSync } from 'node:fs';
import { isScalar, parseDocument } from 'yaml';
import type { HarnessRenewal, HarnessTokenGrant } from '../../../schemas/generated/index.js';
import { InputError } from '../../../schemas/load/diagnostic.js';
import { pointerKeys } from '../../../schemas/load/json-pointer.js';
import { conforms } from '../../../schemas/load/validate.js';
import { writeWhole } from '../../../schemas/support/write-whole.js';
import { fetchThroughProxy } from '../../support/proxy.js';
import { acquire } from '../../support/stored-files.js';
import { endpointUrl, isUnencrypted } from '../kit/endpoint-url.js';
import { rootCause } from '../kit/failure.js';
import type { Secrets } from './secrets.js';
import { MAX_CREDENTIAL_BYTES, parseTokens, readTokenFile, tokenAt, valueAt } from './token-file.js';

const MARGIN_SECONDS = 15 * 60;
const TIMEOUT_MS = 30_000;

export interface Renewed {
  readonly expires_unix?: number;
  readonly refresh_token_rotated: boolean;
  readonly byte_preserving: boolean;
}

function refusal(
  file: string,
  why: string,
  remedy = 'Sign in again, or check the renewal settings.',
): InputError {
  return new InputError({
    code: 'renewal-failed',
    file,
    cause: `the token cannot be renewed: ${why}`,
    remedy,
  });
}

function jwtExpiry(token: string): number | undefined {
  const claims = Buffer.from(token.split('.')[1] ?? '', 'base64url').toString();
  const expiry = /"exp"\s*:\s*(\d+)/.exec(claims)?.[1];
  return expiry === undefined ? undefined : Number(expiry);
}

async function requestGrant(
  file: string,
  renewal: HarnessRenewal,
  token: string,
): Promise<HarnessTokenGrant> {
  const url = endpointUrl(renewal.url, 'the renewal URL');
  if (isUnencrypted(url)) throw refusal(file, 'its URL is not encrypted', 'Use https://.');
  const body = new URLSearchParams({ grant_type: 'refresh_token', refresh_token: token });
  if (renewal['client-id']) body.set('client_id', renewal['client-id']);
  const response = await fetchThroughProxy(url, {
    method: 'POST',
    headers: { accept: 'application/json' },
    body,
    redirect: 'error',
    signal: AbortSignal.timeout(TIMEOUT_MS),
  }).catch((error) => {
    throw refusal(file, rootCause(error));
  });
  const grant: unknown = await response.json().catch(() => undefined);
  if (response.ok && conforms('HarnessTokenGrant', grant)) return grant;
  // The body is not repeated, since it may quote a token.
  throw refusal(file, `${url.host} answered ${response.status}, with no token`);
}

/** Changes those values and no other byte: the file may be another program's too. */
function withValues(text: string, values: readonly (readonly [pointer: string, value: unknown])[]): string {
  return values.reduce((current, [pointer, value]) => {
    const node = parseDocument(current, { uniqueKeys: false }).getIn(pointerKeys(pointer), true);
    if (!isScalar(node) || !node.range) return current;
    return current.slice(0, node.range[0]) + JSON.stringify(value) + current.slice(node.range[1]);
  }, text);
}

/** Resolves to nothing while the token is still good. */
export async function renewIfDue(
  file: string,
  pointer: string,
  renewal: HarnessRenewal,
  secrets: Secrets,
): Promise<Renewed | undefined> {
  const { 'expires-pointer': expiresPointer, 'refresh-token-pointer': refreshPointer } = renewal;
  function dueRefreshToken(): string | undefined {
    const tokens = parseTokens(readTokenFile(file), file);
    const [access, refresh] = [tokenAt(tokens, pointer, file), tokenAt(tokens, refreshPointer, file)];
    secrets.add(access);
    secrets.add(refresh);
    const expiry = expiresPointer ? valueAt(tokens, pointerKeys(expiresPointer)) : jwtExpiry(access);
    if (typeof expiry !== 'number' || expiry > 1e11) {
      throw refusal(file, 'its expiry is unknown', 'Set expires-pointer to a time in Unix seconds.');
    }
    return expiry - Date.now() / 1000 <= MARGIN_SECONDS ? refresh : undefined;
  }

  if (dueRefreshToken() === undefined) return undefined;
  // A refresh token may be good for one use, so runs take turns, and each looks again.
  const real = realpathSync(file);
  const release = await acquire(real);
  // For the same reason, disk space for the new token is reserved before the old one is used.
  const reserveFile = `${real}.room`;
  try {
    const refreshToken = dueRefreshToken();
    if (refreshToken === undefined) return undefined;
    writeWhole(reserveFile, randomBytes(MAX_CREDENTIAL_BYTES), 0o600);
    const grant = await requestGrant(file, renewal, refreshToken);
    const { access_token, refresh_token = refreshToken } = grant;
    secrets.add(access_token);
    secrets.add(refresh_token);
    const lifetime = Number(grant.expires_in);
    const expires_unix = lifetime > 0 ? Math.floor(Date.now() / 1000 + lifetime) : jwtExpiry(access_token);
    const text = withValues(readFileSync(file, 'utf8'), [
      [pointer, access_token],
      [refreshPointer, refresh_token],
      ...(expiresPointer && expires_unix ? [[expiresPointer, expires_unix] as const] : []),
    ]);
    rmSync(reserveFile);
    writeWhole(file, text, 0o600);
    return { expires_unix, refresh_token_rotated: refresh_token !== refreshToken, byte_preserving: true };
  } finally {
    rmSync(reserveFile, { force: true });
    await release();
  }
}
