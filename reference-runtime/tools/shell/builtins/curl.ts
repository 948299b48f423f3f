// The common flags of `curl`. bashkit's own has no transport hook, so its network stays off.
import { parseArgs } from 'node:util';
import type { ShellReply, ShellRequest, ShellResponse } from '../../../../schemas/generated/index.js';
import { messageOf } from '../../../../schemas/load/diagnostic.js';
import { conforms } from '../../../../schemas/load/validate.js';
import { networkPolicy } from '../common/network.js';
import type { ShellBuiltin, ShellTransport } from '../common/options.js';

const MAX_REDIRECTS = 10;
const REDIRECTS = [301, 302, 303, 307, 308];
const FLAGS = {
  silent: { type: 'boolean', short: 's' },
  'show-error': { type: 'boolean', short: 'S' },
  fail: { type: 'boolean', short: 'f' },
  location: { type: 'boolean', short: 'L' },
  include: { type: 'boolean', short: 'i' },
  head: { type: 'boolean', short: 'I' },
  request: { type: 'string', short: 'X' },
  header: { type: 'string', short: 'H', multiple: true },
  data: { type: 'string', short: 'd', multiple: true },
  json: { type: 'string' },
  output: { type: 'string', short: 'o' },
} as const;

function parse(args: string[]) {
  try {
    return parseArgs({ args, options: FLAGS, allowPositionals: true });
  } catch (error) {
    const [cause] = messageOf(error).split(/\.\s/);
    throw new Error(`${cause}. This curl knows only --${Object.keys(FLAGS).join(', --')}`);
  }
}

const failure = (exit_code: number, cause: string): ShellReply => ({
  stderr: `curl: (${exit_code}) ${cause}\n`,
  exit_code,
});

function requestOf(
  url: string,
  flags: ReturnType<typeof parse>['values'],
  read: (data: string) => string,
): ShellRequest {
  const body = flags.json === undefined ? flags.data?.map(read).join('&') : read(flags.json);
  const headers = new Headers();
  if (body !== undefined)
    headers.set('content-type', `application/${flags.json === undefined ? 'x-www-form-urlencoded' : 'json'}`);
  for (const line of flags.header ?? []) {
    const [name = '', ...value] = line.split(':');
    headers.set(name, value.join(':'));
  }
  const usual = body === undefined ? 'GET' : 'POST';
  const method = flags.request?.toUpperCase() ?? (flags.head ? 'HEAD' : usual);
  return { method, url: new URL(url).href, headers: Object.fromEntries(headers), body };
}

function redirected(request: ShellRequest, status: number, location: string): ShellRequest {
  const url = new URL(location, request.url);
  const { authorization: _authorization, cookie: _cookie, ...harmless } = request.headers;
  const headers = url.origin === new URL(request.url).origin ? request.headers : harmless;
  const keepsMethod = status >= 307 || request.method === 'HEAD';
  return keepsMethod ? { ...request, url: url.href, headers } : { method: 'GET', url: url.href, headers };
}

function headOf({ status, headers = {} }: ShellResponse): string {
  const lines = Object.entries(headers).map(([name, value]) => `${name}: ${value}`);
  return [`HTTP/1.1 ${status}`, ...lines, '', ''].join('\r\n');
}

export function curl(allowed: readonly string[], transport: ShellTransport): ShellBuiltin {
  const refusalOf = networkPolicy(allowed);
  return async ({ args, stdin }, { signal, readFile, writeFile }) => {
    const { values: flags, positionals } = parse(args);
    const [url = ''] = positionals;
    if (positionals.length !== 1 || !URL.canParse(url)) return failure(3, 'give one URL, with its scheme');
    const read = (data: string): string => {
      if (data === '@-') return stdin;
      return data.startsWith('@') ? readFile(data.slice(1)) : data;
    };
    let request = requestOf(url, flags, read);
    for (let hops = 0; hops <= MAX_REDIRECTS; hops++) {
      const refusal = refusalOf(new URL(request.url));
      if (refusal) return failure(7, refusal);
      let response: ShellResponse;
      try {
        response = await transport(request, signal);
      } catch (error) {
        return failure(7, messageOf((error as Error | undefined)?.cause ?? error));
      }
      if (!conforms('ShellResponse', response)) return failure(8, 'the transport gave no readable response');
      const { status, headers, body = '' } = response;
      if (flags.location && REDIRECTS.includes(status) && headers?.location) {
        request = redirected(request, status, headers.location);
        continue;
      }
      if (flags.fail && status >= 400) return failure(22, `The requested URL returned error: ${status}`);
      const text = flags.include || flags.head ? headOf(response) + body : body;
      if (flags.output === undefined || flags.output === '-') return text;
      if (flags.output !== '/dev/null') writeFile(flags.output, text);
      return '';
    }
    return failure(47, `Maximum (${MAX_REDIRECTS}) redirects followed`);
  };
}
