import type { ModelReport, ModelScript } from '../../../schemas/generated/index.js';
import { listenOnLoopback } from '../kit/loopback.js';
import type { ScriptInput } from './load-script.js';
import type { ModelService } from './model-service.js';

export interface ModelOptions {
  /** By default, a free one. */
  readonly port?: number;
  /** Told of each request, and of each problem as it arises. */
  readonly log?: (line: string, isProblem: boolean) => void;
}

export interface Model {
  /** Such as `http://127.0.0.1:4010`: the base URL for Anthropic's and Google's SDKs. */
  readonly url: string;
  /** The same with `/v1`: the base URL for OpenAI's SDK, and for most other libraries. */
  readonly baseUrl: string;
  /** Starts afresh with another script. */
  play(script: ScriptInput): Promise<void>;
  report(): Promise<ModelReport>;
  /** Rejects if the report has problems, and lists them. */
  verify(): Promise<void>;
  close(): Promise<void>;
}

const loaded = async (input: ScriptInput): Promise<ModelScript> =>
  (await import('./load-script.js')).loadScript(input);

const failure = (problems: readonly string[], options?: ErrorOptions): Error =>
  new Error(`The scripted model found problems:\n${problems.join('\n')}`, options);

/** Serves every wire on loopback, under its real path. With no script, each legal request gets a stock answer. */
export async function startModel(script?: ScriptInput, { port = 0, log }: ModelOptions = {}): Promise<Model> {
  const first = script === undefined ? { model: [] } : await loaded(script);
  let started: Promise<ModelService> | undefined;
  const service = (): Promise<ModelService> => {
    started ??= import('./model-service.js').then(({ ModelService }) => new ModelService(first, log));
    return started;
  };
  const { url, close } = await listenOnLoopback(port, (incoming, response) => {
    service()
      .then((ready) => ready.serve(incoming, response))
      .catch((error) => response.destroy(error));
  });
  return {
    url,
    baseUrl: `${url}/v1`,
    play: async (next) => (await service()).play(await loaded(next)),
    report: async () => (await service()).player.report(),
    async verify() {
      const problems = (await service()).player.problems();
      if (problems.length > 0) throw failure(problems);
    },
    close,
  };
}

/**
 * Starts a model, runs `work`, verifies the model and closes it.
 *
 * @example
 * await withModel([{ call: { look: {} } }, { say: 'Done.' }], ({ baseUrl }) => myAgent(baseUrl));
 */
export async function withModel<Result>(
  script: ScriptInput,
  work: (model: Model) => Result | PromiseLike<Result>,
): Promise<Result> {
  const problems: string[] = [];
  const model = await startModel(script, { log: (line, isProblem) => isProblem && problems.push(line) });
  try {
    let result: Result;
    try {
      result = await work(model);
    } catch (cause) {
      // A broken rule may be the cause of the client's error, so it is shown. An unused reply is only an effect.
      throw problems.length > 0 ? failure(problems, { cause }) : cause;
    }
    await model.verify();
    return result;
  } finally {
    await model.close();
  }
}
