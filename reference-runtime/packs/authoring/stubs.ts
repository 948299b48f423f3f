// Fakes the API or the program for one test case, and records the calls that it receives.
import type { PackTestCase, PackTestReply } from '../../../schemas/generated/index.js';
import { jsonIn, textOf } from '../../../schemas/packs/json.js';
import type { Pack } from '../../../schemas/packs/pack.js';
import type { Adapter } from '../adapters/adapter.js';
import { Mask } from '../mask.js';

const RECORDED_HEADERS = ['content-type', 'link', 'location', 'retry-after'];
const BODILESS_STATUSES = [204, 205, 304];

function fieldsOf(pairs: URLSearchParams): Record<string, unknown> {
  return Object.fromEntries(
    [...pairs.keys()].map((key) => [key, pairs.getAll(key).length > 1 ? pairs.getAll(key) : pairs.get(key)]),
  );
}

export class Stubs {
  readonly seen: { requests: object[]; argv?: readonly string[]; stdin?: string } = { requests: [] };
  /** A message for each request that the case has no reply for. */
  readonly unexpected: string[] = [];
  readonly recorded: PackTestReply[] = [];
  readonly mask = new Mask([]);

  /** With no `replies`, the real API is asked and its answers are recorded. */
  constructor(
    private readonly pack: Pack,
    private readonly program: PackTestCase['program'],
    readonly replies?: PackTestReply[],
  ) {}

  readonly runProgram: Adapter = async ({ adapter, filled: { argv, stdin } }) => {
    const { stdout = '', stderr = '', exit_code = 0 } = this.program ?? {};
    Object.assign(this.seen, { argv, stdin });
    return {
      outcome: exit_code === 0 ? 'ok' : 'adapter-failed',
      output: stdout,
      errorMessage: `${adapter.program} exited with ${exit_code}: ${stderr}`,
    };
  };

  readonly fetch: typeof fetch = async (address, init = {}) => {
    const { adapter, binding } = this.pack.surface;
    const url = new URL(String(address));
    if (
      Object.values(binding.credentials ?? {}).some(
        ({ oauth }) => oauth && new URL(oauth.token_url).href === url.href,
      )
    )
      return this.#token(url, init);
    const path = url.pathname.slice(new URL(adapter?.base_url ?? '').pathname.replace(/\/+$/, '').length);
    const headers = Object.fromEntries(new Headers(init.headers));
    const text = init.body as string | undefined;
    const body = text && (jsonIn(text) ?? fieldsOf(new URLSearchParams(text)));
    this.seen.requests.push({ method: init.method, path, query: fieldsOf(url.searchParams), headers, body });
    const to = `${init.method} ${path}${url.search}`;
    const reply = this.replies ? this.replies.shift() : await this.#record(to, await fetch(url, init));
    if (!reply)
      this.unexpected.push(`the pack sent ${to}, but the case has no reply for it. Add one to "replies"`);
    else if (this.replies && (reply.to ?? to) !== to)
      this.unexpected.push(`the pack sent ${to}, but the next reply is for ${reply.to}`);
    const { status = 200, body: answer = '', headers: answerHeaders } = reply ?? { status: 501 };
    return new Response(BODILESS_STATUSES.includes(status) ? null : textOf(answer), {
      status,
      headers: answerHeaders,
    });
  };

  /** The exchange of an OAuth token is no part of a case, and is never recorded. */
  async #token(url: URL, init: RequestInit): Promise<Response> {
    if (this.replies) return Response.json({ access_token: 'test-access-token' });
    const response = await fetch(url, init);
    this.mask.add([await response.clone().text()].filter(Boolean));
    return response;
  }

  async #record(to: string, response: Response): Promise<PackTestReply> {
    const headers = Object.fromEntries(
      [...response.headers].filter(([name]) => RECORDED_HEADERS.includes(name)),
    );
    const reply = { to, status: response.status, headers, body: await response.text() };
    this.recorded.push(this.mask.value(reply) as PackTestReply);
    return reply;
  }
}
