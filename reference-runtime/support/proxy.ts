// The usual proxy variables. undici loads only when a request needs it.
import type { Dispatcher } from 'undici';

/** Callers set their own limits, which the default five minutes would override. */
const NO_TIMEOUTS = { headersTimeout: 0, bodyTimeout: 0 };

let proxied: Dispatcher | undefined;
let direct: Dispatcher | undefined;

export const isLoopback = ({ hostname }: URL): boolean =>
  /^(localhost|127(\.\d+){3}|\[::1\])$/.test(hostname);

/** As in curl, a bare `host:port` means an HTTP proxy. */
function proxyIn(variable: string): string | undefined {
  const { env } = process;
  const value = env[variable] || env[variable.toUpperCase()] || env.all_proxy || env.ALL_PROXY;
  return value && (value.includes('://') ? value : `http://${value}`);
}

/** Nothing if no proxy is set, or for loopback, which a proxy would take to be its own. It honours `NO_PROXY`. */
export async function proxyFor(url: URL): Promise<Dispatcher | undefined> {
  const [httpProxy, httpsProxy] = [proxyIn('http_proxy'), proxyIn('https_proxy')];
  if (isLoopback(url) || !(url.protocol === 'https:' ? httpsProxy || httpProxy : httpProxy)) return undefined;
  const { EnvHttpProxyAgent } = await import('undici');
  // Many proxies open tunnels to port 443 alone, so plain HTTP is forwarded.
  proxied ??= new EnvHttpProxyAgent({ httpProxy, httpsProxy, proxyTunnel: false, ...NO_TIMEOUTS });
  return proxied;
}

/** `fetch`, through the proxy if there is one, and with no time limit but the caller's signal. */
export async function fetchThroughProxy(url: string | URL, init?: RequestInit): Promise<Response> {
  const undici = await import('undici');
  direct ??= new undici.Agent(NO_TIMEOUTS);
  const dispatcher = (await proxyFor(new URL(url))) ?? direct;
  // Node's types for `fetch` come from another version of undici.
  return undici.fetch(url, { ...(init as object), dispatcher }) as unknown as Promise<Response>;
}
