// An adapter written straight on the protocol. Its argument switches on one beginner's mistake.
import { createInterface } from 'node:readline';

const has = (mistake) => process.argv[2] === mistake;
const send = (message) => console.log(JSON.stringify({ jsonrpc: '2.0', ...message }));
let resolveToolCall;

async function run({ run_id, model, input, tools }) {
  const messages = [{ role: 'user', content: input }];
  const offered = tools.map(({ name, input_schema }) => ({
    type: 'function',
    function: { name: has('prefix') ? `host_${name}` : name, parameters: input_schema },
  }));
  for (;;) {
    const response = await fetch(`${model.base_url}${has('doubled-v1') ? '/v1' : ''}/chat/completions`, {
      method: 'POST',
      headers: { authorization: `Bearer ${model.api_key}` },
      body: JSON.stringify({ model: model.name, messages, tools: offered.length > 0 ? offered : undefined }),
    });
    if (!response.ok) throw new Error(`HTTP ${response.status}`);
    const [{ message }] = (await response.json()).choices;
    const [call] = message.tool_calls ?? [];
    if (!call)
      return { stop: { kind: 'completed' }, output: message.content, usage: has('null') ? null : undefined };
    const given = has('unparsed') ? call.function.arguments : JSON.parse(call.function.arguments);
    send({ id: 'tool', method: 'tool/call', params: { run_id, name: tools[0].name, arguments: given } });
    const { output } = await new Promise((resolve) => {
      resolveToolCall = resolve;
    });
    messages.push(message, { role: 'tool', tool_call_id: call.id, content: output });
  }
}

if (has('logs')) console.log('Starting...');
if (has('crash')) throw new Error('no module named loop');
const supported = [
  has('typo') ? 'wire.openai_chat' : 'wire.openai-chat',
  ...(has('ignores-cancel') ? ['loop.cancellation'] : []),
];
createInterface(process.stdin).on('line', async (line) => {
  const { id, method, params, result } = JSON.parse(line);
  if (!method) resolveToolCall(result);
  else if (method === 'initialize')
    send({ id, result: { runtime: { name: 'miswired', version: '1' }, supported } });
  else if (method !== 'run') {
    if (id !== undefined || has('answers-notification')) send({ id, result: {} });
  } else
    run(params).then(
      (result) => send({ id, result }),
      ({ message }) =>
        send(
          has('throws')
            ? { id, error: { code: 1, message } }
            : { id, result: { stop: { kind: 'failed', message } } },
        ),
    );
});
