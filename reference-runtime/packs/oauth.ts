// Calls an API with OAuth access tokens, which are kept beside their bindings until they expire.
import type { PackBindings, PackOAuth } from '../../schemas/generated/index.js';
import { isObject, jsonIn } from '../../schemas/packs/json.js';
import { fillCall } from '../../schemas/packs/template.js';
import { type AccessCheck, bindingScopeOf, holderOf } from './access-check.js';
import type { Job, ResolvedCredential, UnmaskedResult } from './adapters/adapter.js';
import { callApi } from './adapters/http.js';

const DEFAULT_LIFETIME_S = 3600;
const MAX_LIFETIME_S = 30 * 24 * 3600;
/** A token is renewed after this share of its lifetime, so that it cannot expire during a request. */
const RENEW_AFTER = 0.9;

type Binding = PackBindings['bindings'][number];
type Client = { client_id: string; client_secret?: string; refresh_token?: string };

export const clientFieldsOf = ({ grant }: PackOAuth): string[] => [
  'client_id',
  grant === 'refresh-token' ? 'refresh_token' : 'client_secret',
];

/** Undefined if the bound value lacks a field that the grant needs. */
export function clientIn(secret: string, oauth: PackOAuth): Client | undefined {
  const client = jsonIn(secret);
  const isComplete =
    isObject(client) && clientFieldsOf(oauth).every((field) => typeof client[field] === 'string');
  return isComplete ? (client as Client) : undefined;
}

function tokenJob(job: Job, oauth: PackOAuth, { client_id, client_secret, refresh_token }: Client): Job {
  const { origin, pathname } = new URL(oauth.token_url);
  const isBasic = client_secret !== undefined && oauth.client_auth !== 'body';
  const pair = [client_id, client_secret ?? ''].map(encodeURIComponent).join(':');
  const form = {
    grant_type: oauth.grant.replace('-', '_'),
    scope: oauth.scope,
    refresh_token,
    ...(!isBasic && { client_id, client_secret }),
  };
  const headers = { accept: 'application/json', ...(isBasic && { authorization: `Basic ${btoa(pair)}` }) };
  const filled = fillCall({ method: 'POST', path: pathname, body: '{form}', body_format: 'form' }, { form });
  return {
    ...job,
    adapter: { kind: 'http', base_url: origin, headers },
    credentials: [],
    url: undefined,
    writable: true,
    filled,
  };
}

/** Gives the binding with a new token, or else the failure that ends the call. */
async function renewed(binding: Binding, oauth: PackOAuth, job: Job): Promise<Binding | UnmaskedResult> {
  const client = clientIn(binding.secret, oauth) ?? { client_id: '' };
  const { outcome, output, errorMessage } = await callApi(tokenJob(job, oauth, client));
  const { access_token: token, refresh_token, expires_in, error } = Object(jsonIn(output));
  if (outcome !== 'ok' || typeof token !== 'string' || !/^[!-~]+$/.test(token)) {
    const cause = `${errorMessage}${typeof error === 'string' ? ` (${error})` : ''}`;
    return {
      outcome: outcome === 'ok' ? 'adapter-failed' : outcome,
      output: '',
      errorMessage: `${oauth.token_url} gave no access token for ${binding.name}: ${cause}`,
    };
  }
  const lifetimeS = Math.min(Math.max(0, Number(expires_in)) || DEFAULT_LIFETIME_S, MAX_LIFETIME_S);
  const isRotated = oauth.grant === 'refresh-token' && typeof refresh_token === 'string';
  return {
    ...binding,
    secret: isRotated ? JSON.stringify({ ...client, refresh_token }) : binding.secret,
    access: { token, expires_at: new Date(Date.now() + lifetimeS * RENEW_AFTER * 1000).toISOString() },
  };
}

async function accessToken(
  checked: AccessCheck,
  { name, oauth }: ResolvedCredential & { oauth: PackOAuth },
  job: Job,
  refused?: string,
): Promise<string | UnmaskedResult> {
  const { storage, pack, mask, requestDetails } = checked;
  const isOwn = (binding: Binding): boolean =>
    pack !== undefined &&
    binding.name === name &&
    binding.principal === holderOf(pack, requestDetails.principal) &&
    binding.scope === bindingScopeOf(pack, name);
  const usable = ({ access }: Partial<Binding> = {}): string | undefined =>
    access && access.token !== refused && Date.parse(access.expires_at) > Date.now()
      ? access.token
      : undefined;
  const kept = usable(storage.bindings().find(isOwn));
  if (kept) return kept;
  // A refresh token may work only once, so one process at a time uses it.
  const release = await storage.lock();
  try {
    const bindings = storage.bindings();
    const binding = bindings.find(isOwn);
    if (!binding)
      return { outcome: 'adapter-failed', output: '', errorMessage: `${name} is no longer bound` };
    const justRenewed = usable(binding);
    if (justRenewed) return justRenewed;
    const next = await renewed(binding, oauth, job);
    if ('outcome' in next) return next;
    mask.add([next.secret]);
    storage.saveBindings(bindings.map((one) => (one === binding ? next : one)));
    return next.access?.token ?? '';
  } finally {
    await release();
  }
}

/** A 401 says that nothing was done, so the call is sent once more with a new token. */
export async function callWithTokens(
  checked: AccessCheck,
  job: Job,
  refused?: Job['credentials'],
): Promise<UnmaskedResult> {
  const credentials: ResolvedCredential[] = [];
  for (const [index, credential] of job.credentials.entries()) {
    const { oauth } = credential;
    const secret = oauth
      ? await accessToken(checked, { ...credential, oauth }, job, refused?.[index]?.secret)
      : credential.secret;
    if (typeof secret !== 'string') return secret;
    if (oauth) checked.mask.add([secret]);
    credentials.push({ ...credential, secret });
  }
  const raw = await callApi({ ...job, credentials });
  const mayRenew = raw.status === 401 && !refused && credentials.some(({ oauth }) => oauth);
  return mayRenew ? callWithTokens(checked, job, credentials) : raw;
}
