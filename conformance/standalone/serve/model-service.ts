// Routes each request to a wire or to the control API.
import type { IncomingMessage, ServerResponse } from 'node:http';
import type { ModelScript } from '../../../schemas/generated/index.js';
import { Endpoint, notFound } from '../../model/endpoint.js';
import { Signer } from '../../model/kit/signer.js';
import { targetOf } from '../../model/wires/index.js';
import { pathOf, targetAtEndOf } from '../kit/paths.js';
import { type Log, ScriptPlayer } from './script-player.js';

function baseUrlRemedy(path: string, realPath: string): string {
  if (realPath === `/v1${path}`) return 'Add /v1 to the end of the base URL.';
  if (path === `/v1${realPath}`) return 'Remove /v1 from the end of the base URL, since this client adds it.';
  return 'Check the base URL.';
}

export class ModelService {
  readonly #signer = new Signer();
  #player: ScriptPlayer;
  #endpoint: Endpoint;

  constructor(
    script: ModelScript,
    private readonly log?: Log,
  ) {
    this.#player = new ScriptPlayer(script, log);
    this.#endpoint = new Endpoint(this.#player, this.#signer);
  }

  get player(): ScriptPlayer {
    return this.#player;
  }

  /** Starts afresh: stalled replies end, and the report and stored responses are forgotten. */
  play(script: ModelScript): void {
    this.#endpoint.close();
    this.#player = new ScriptPlayer(script, this.log);
    this.#endpoint = new Endpoint(this.#player, this.#signer);
  }

  async serve(incoming: IncomingMessage, response: ServerResponse): Promise<void> {
    const path = pathOf(incoming.url);
    const target = incoming.method === 'POST' ? targetOf(path) : undefined;
    if (target) return this.#endpoint.serve(target, incoming, response);
    if (path.startsWith('/control/')) {
      const { serveControl } = await import('./control.js');
      const controls = { play: this.play.bind(this), report: () => this.#player.report() };
      return serveControl(controls, incoming, response);
    }
    // Agents probe paths such as /v1/models, which is no fault. A wire at the wrong path is a wrong base URL.
    const meant = targetAtEndOf(path);
    const line = `${incoming.method} ${path} got 404`;
    const hint =
      meant && `${meant.wire} is at POST ${meant.realPath}. ${baseUrlRemedy(path, meant.realPath)}`;
    if (hint) this.#player.addProblem(`${line}: ${hint}`);
    else this.log?.(line, false);
    return notFound(meant?.wire, incoming, response, hint);
  }
}
