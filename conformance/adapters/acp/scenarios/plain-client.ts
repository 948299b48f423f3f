// An ACP agent on its own, for the scripts in reproduce/: its command, the scripted model, and JSON-RPC spoken line by
// line. Only the launch comes from its manifest. No runner, fixture or judge is involved.
import { type ChildProcessWithoutNullStreams, spawn } from 'node:child_process';
import type { Role } from '../../../../schemas/generated/index.js';
import { readLines } from '../../../../schemas/protocol/lines.js';
import { ruleFor } from '../../../chapters/kit/request-class.js';
import { fillData, fillText } from '../../../chapters/kit/template.js';
import { within } from '../../../chapters/kit/within.js';
import { killTree } from '../../../engine/processes/process-tree.js';
import type { Answer, ModelRequest, Part, Reply, ScriptedModel } from '../../../model/kit/exchange.js';
import { fieldsOf, parseOr } from '../../../model/kit/inspection.js';
import { baseUrlFor } from '../../../model/wires/index.js';
import { type Launcher, type PreparedRun, scratchFolder } from '../../../targets/manifest/launcher.js';
import { usedPlaceholders } from '../../../targets/manifest/placeholders.js';
import { writeFiles } from '../../../targets/manifest/run-files.js';
import { answer, done, text } from '../../scenario-parts.js';
import { plainServer, type ServerSetup } from './plain-server.js';

const PATIENCE_MS = 60_000;
export const WINDOW = 100_000;

type Fields = Readonly<Record<string, unknown>>;
export type Scripted = Reply | ((request: ModelRequest) => Reply);

export const offeredAs = (name: string, { tools }: ModelRequest): string =>
  tools.find(({ description }) => description.includes(`[${name}]`))?.name ?? name;

export class PlainAgent {
  readonly workspace = scratchFolder();
  /** The model's next replies to the conversation. After them it gives `otherwise`. */
  readonly replies: Scripted[] = [];
  otherwise: Scripted = done;
  summarise?: Scripted;
  readonly requests: ModelRequest[] = [];
  readonly summaryRequests: ModelRequest[] = [];
  readonly refusals: string[] = [];
  readonly toolsRun: string[] = [];
  /** Every message from the agent. */
  readonly received: Fields[] = [];
  /** Runs while a permission request is open. */
  duringApproval = (_toolCall: Fields): void => {};
  /** Gives the kind of option that answers a permission request. */
  decide = async (): Promise<string> => 'allow_once';
  readonly #home = scratchFolder();
  readonly #waiting = new Map<unknown, (message: Fields) => void>();
  #child?: ChildProcessWithoutNullStreams;
  #run?: PreparedRun;
  #servers: object[] = [];
  #sessionId: unknown;
  #calls = 0;

  constructor(
    private readonly launcher: Launcher,
    private readonly model: ScriptedModel,
  ) {}

  async start(setup: ServerSetup = {}): Promise<void> {
    const { manifest } = this.launcher;
    const [wire = 'openai-chat'] = manifest.wires;
    const { baseUrl } = this.model.open({
      maxRequests: 200,
      reply: (request) => this.#reply(request),
      refused: ({ violations }) => void this.refusals.push(...violations.map(({ message }) => message)),
    });
    const served = { transport: manifest.mcp_transports?.[0], ...setup };
    const servers = setup.tools ? [await plainServer(served, this.toolsRun)] : [];
    const isInFile = usedPlaceholders(manifest).has('mcp_servers') && !setup.transport;
    const model = {
      wire,
      base_url: baseUrlFor(wire, baseUrl),
      api_key: 'key',
      name: manifest.model_name ?? 'test-model',
    };
    const params = {
      run_id: '',
      model,
      workspace: this.workspace,
      context_window: WINDOW,
      timing: { max_retries: 2 },
    };
    this.#run = this.launcher.prepare(
      { ...params, mcp_servers: isInFile ? servers : [] },
      this.#home,
      async () => ({ output: '' }),
    );
    this.#servers = isInFile
      ? []
      : servers.map((server) =>
          'url' in server ? { type: 'http', headers: [], ...server } : { ...server, env: [] },
        );
    writeFiles(manifest, this.#home, this.#run.values);
    await this.#spawn();
    await this.newSession(this.#servers);
  }

  async newSession(mcpServers: readonly object[]): Promise<void> {
    const { result, error } = await this.#request('session/new', { cwd: this.workspace, mcpServers });
    if (!result) throw new Error(`session/new failed: ${JSON.stringify(error)}`);
    this.#sessionId = fieldsOf(result).sessionId;
  }

  /** Gives the stop reason, `error` or `no answer`. */
  async prompt(words: string, patienceMs = PATIENCE_MS, ...attached: object[]): Promise<string> {
    const params = { sessionId: this.#sessionId, prompt: [{ type: 'text', text: words }, ...attached] };
    const response = await within(patienceMs, this.#request('session/prompt', params));
    return response ? String(fieldsOf(response.result).stopReason ?? 'error') : 'no answer';
  }

  cancel(): void {
    this.#send({ method: 'session/cancel', params: { sessionId: this.#sessionId } });
  }

  async kill(): Promise<void> {
    if (this.#child?.pid) await killTree(this.#child.pid);
  }

  /** Loads the session in a new process. */
  async load(): Promise<void> {
    await this.#spawn();
    await this.#request('session/load', {
      sessionId: this.#sessionId,
      cwd: this.workspace,
      mcpServers: this.#servers,
    });
  }

  /** A reply that calls the server's tools, under the names that the agent gave them. */
  calls(...names: string[]): (request: ModelRequest) => Answer {
    return (request) => answer(names.map((name) => this.#call(offeredAs(name, request), {})));
  }

  /** A reply that calls one of the agent's own tools, once for each set of values. */
  uses(role: Role, ...uses: Fields[]): Reply {
    const { tool = role, arguments: template } = this.launcher.manifest.roles?.[role] ?? {};
    return answer(uses.map((values) => this.#call(tool, fillData(template, values))));
  }

  /** The `session/update`s so far. */
  get updates(): Fields[] {
    return this.received.map(({ params }) => fieldsOf(fieldsOf(params).update));
  }

  #call(name: string, input: unknown): Part {
    return { kind: 'call', id: `call_${++this.#calls}`, name, arguments: JSON.stringify(input) };
  }

  #reply(request: ModelRequest): Reply {
    const given = (scripted: Scripted): Reply =>
      typeof scripted === 'function' ? scripted(request) : scripted;
    const { class: kind = request.tools.length > 0 ? 'main' : 'summary', say } =
      ruleFor(request, this.launcher.manifest.request_classes) ?? {};
    if (kind === 'side') return answer([text(say ?? 'A task')]);
    if (kind === 'summary') {
      this.summaryRequests.push(request);
      return given(
        this.summarise ?? answer([text(fillText(say ?? '{{summary}}', { summary: 'The work so far.' }))]),
      );
    }
    this.requests.push(request);
    return given(this.replies.shift() ?? this.otherwise);
  }

  async #spawn(): Promise<void> {
    const { program, args, cwd, env } = this.launcher.invocation(
      this.launcher.manifest.command,
      this.#run as PreparedRun,
    );
    this.#child = spawn(program, args, { cwd, env });
    this.#child.stderr.resume();
    this.#child.stdin.on('error', () => {});
    void readLines(this.#child.stdout, Infinity, (line) => {
      if (line) this.#receive(fieldsOf(parseOr(line, {})));
    });
    await this.#request('initialize', { protocolVersion: 1, clientCapabilities: {} });
  }

  async #receive(message: Fields): Promise<void> {
    const { id, method } = message;
    const { toolCall, options } = fieldsOf(message.params);
    this.received.push(message);
    if (!method) this.#waiting.get(id)?.(message);
    else if (method === 'session/request_permission') {
      this.duringApproval(fieldsOf(toolCall));
      const chosen = await this.decide();
      const optionId = [options]
        .flat()
        .map(fieldsOf)
        .find(({ kind }) => kind === chosen)?.optionId;
      this.#send({ id, result: { outcome: { outcome: 'selected', optionId } } });
    } else if (id !== undefined) this.#send({ id, error: { code: -32601, message: 'Method not found' } });
  }

  #request(method: string, params: object): Promise<Fields> {
    const id = this.#waiting.size + 1;
    this.#send({ id, method, params });
    return new Promise((resolve) => this.#waiting.set(id, resolve));
  }

  #send(message: object): void {
    this.#child?.stdin.write(`${JSON.stringify({ jsonrpc: '2.0', ...message })}\n`);
  }
}
