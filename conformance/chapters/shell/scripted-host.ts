// All that lies outside a shell: the host's commands, tools, servers and files. It notes what reaches each.
import { EventEmitter, once } from 'node:events';
import { createServer } from 'node:http';
import { text } from 'node:stream/consumers';
import type { ShellOpenParams, ShellWorld } from '../../../schemas/generated/index.js';
import { methodNotFound } from '../../../schemas/protocol/peer.js';
import type { CaseContext } from '../kit/case-context.js';
import { Disk, type Snapshot } from '../kit/disk.js';
import { brief } from '../kit/expectation.js';
import { listen } from '../kit/listen.js';
import { received } from '../kit/runtime-fault.js';
import { mapTexts } from '../kit/text.js';

type Observations = Record<'called' | 'ran' | 'served' | 'carried', unknown[]>;

const nothingSeen = (): Observations => ({ called: [], ran: [], served: [], carried: [] });

export class ScriptedHost {
  readonly #disk: Disk;
  readonly #placeholders = new Map<string, string>();
  readonly #calls = new EventEmitter();
  #files: Snapshot = new Map();
  #seen = nothingSeen();

  constructor(
    private readonly given: ShellWorld,
    private readonly caseContext: CaseContext,
  ) {
    this.#disk = new Disk(caseContext.scratchFolder());
    this.#placeholders.set('host', this.#disk.workspace);
  }

  async build(): Promise<void> {
    this.#disk.write(this.given.host);
    this.#files = this.#disk.snapshot();
    for (const name of Object.keys(this.given.servers ?? {})) await this.#serve(name);
  }

  /** The value, with each `<NAME>` in its texts filled in. */
  filled<Value>(value: Value): Value {
    return mapTexts(value, (written) =>
      written.replace(/<([\w-]+)>/g, (whole, name) => this.#placeholders.get(name) ?? whole),
    );
  }

  /** What `shell/open` tells the runtime of this host. */
  get offer(): Pick<ShellOpenParams, 'builtins' | 'tools' | 'transport'> {
    const { builtins, tools, transport } = this.given;
    return {
      builtins: builtins && Object.keys(builtins),
      transport: transport && true,
      tools:
        tools &&
        Object.entries(tools).map(([name, { fields }]) => ({
          name,
          description: `The ${name} tool.`,
          input_schema: {
            type: 'object',
            properties: Object.fromEntries(Object.entries(fields).map(([field, type]) => [field, { type }])),
            required: Object.keys(fields),
            additionalProperties: false,
          },
        })),
    };
  }

  readonly answer = (method: string, params: unknown): unknown => {
    const what = `its "${method}"`;
    if (method === 'shell/builtin') {
      const { call } = received('ShellBuiltinParams', params, what);
      this.#record('called', call);
      this.#calls.emit(`call ${call.name}`);
      const reply = this.given.builtins?.[call.name];
      return reply === 'held' ? new Promise(() => {}) : (reply ?? { exit_code: 127 });
    }
    if (method === 'tool/call') {
      const { name, arguments: input } = received('ToolCallParams', params, what);
      this.#record('ran', { name, arguments: input });
      return this.given.tools?.[name]?.result ?? { output: 'There is no such tool.', failed: true };
    }
    if (method !== 'shell/fetch') throw methodNotFound(method);
    this.#record('carried', received('ShellFetchParams', params, what).request);
    return this.filled(this.given.transport ?? { status: 502 });
  };

  /** A barrier: settles at the next call of this builtin. */
  async nextCall(name: string): Promise<void> {
    await once(this.#calls, `call ${name}`);
  }

  /** What has been seen since the last time. */
  observe(): Record<string, unknown> {
    const { files, changed } = this.#disk.viewSince(this.#files);
    const seen = this.#seen;
    this.#seen = nothingSeen();
    this.#files = this.#disk.snapshot();
    return { ...seen, changed, host: files };
  }

  #record(kind: keyof Observations, what: unknown): void {
    this.#seen[kind].push(what);
    this.caseContext.note('runtime', () => `${kind}: ${brief(what)}`);
  }

  async #serve(name: string): Promise<void> {
    const server = createServer(async (request, response) => {
      const { method, url: path = '', headers } = request;
      this.#record('served', {
        server: name,
        method,
        path,
        headers,
        body: await text(request).catch(() => ''),
      });
      const reply = this.filled(this.given.servers?.[name]?.[path] ?? { status: 404 });
      response.writeHead(reply.status, { ...reply.headers, connection: 'close' }).end(reply.body);
    });
    const { port } = await listen(server, this.caseContext.signal);
    this.#placeholders.set(name, `http://127.0.0.1:${port}`);
  }
}
