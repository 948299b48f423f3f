// The scripted model in a process of its own. It calls `write` until the conversation has the turns that it is told.
import { startScriptedModel } from 'harness-spec/conformance';
import { answerParent } from './worker.js';

export interface ModelOrder {
  readonly turns: number;
  /** No first reply is sent until this many runs wait for one. */
  readonly together?: number;
  /** The tool to call in place of `write`. */
  readonly tool?: string;
}

const model = await startScriptedModel();

answerParent(({ turns, together = 1, tool = 'write' }: ModelOrder): string => {
  const waiting: (() => void)[] = [];
  const gathered = (): Promise<void> =>
    new Promise((release) => {
      if (waiting.push(release) === together) for (const next of waiting.splice(0)) next();
    });
  return model.open({
    maxRequests: Number.MAX_SAFE_INTEGER,
    async reply({ history }) {
      const turn = history.filter(({ kind }) => kind === 'result').length + 1;
      if (turn === 1) await gathered();
      const call = {
        kind: 'call',
        id: `call_${turn}`,
        name: tool,
        arguments: `{"path":"${turn}"}`,
      } as const;
      const parts = [turn < turns ? call : ({ kind: 'text', text: 'Done.' } as const)];
      return { kind: 'answer', parts, finish: 'complete', usage: { input_tokens: 100, output_tokens: 20 } };
    },
  }).baseUrl;
});
