// The scripted model in a process of its own. It calls a tool until the conversation has the given number of turns.
import { startScriptedModel } from 'harness-spec/conformance';

const turns = Number(process.argv[2]);
const model = await startScriptedModel();
const { baseUrl } = model.open({
  maxRequests: Number.MAX_SAFE_INTEGER,
  reply({ history }) {
    const turn = history.filter(({ kind }) => kind === 'result').length + 1;
    const call = { kind: 'call', id: `call_${turn}`, name: 'step', arguments: `{"turn":${turn}}` } as const;
    const parts = [turn < turns ? call : ({ kind: 'text', text: 'Done.' } as const)];
    return { kind: 'answer', parts, finish: 'complete', usage: { input_tokens: 100, output_tokens: 20 } };
  },
});
console.log(baseUrl);
process.stdin.on('end', () => process.exit()).resume();
