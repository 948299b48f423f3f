// The provider accepts these requests, so the fault shows only in what the second one says.
import { type ModelRequest, startScriptedModel } from '../../../index.js';
import { idTwice } from '../../scenarios.js';
import { overMcp, use } from '../plain-use.js';

const { fixture, replies } = overMcp(idTwice);
const model = await startScriptedModel();
for (const wire of ['openai-responses', 'anthropic-messages', 'openai-chat'] as const) {
  const requests: ModelRequest[] = [];
  const { baseUrl } = model.open({
    reply: (request) => replies[requests.push(request) - 1] ?? { kind: 'rejection', status: 400 },
  });
  const ran: unknown[] = [];
  await use(wire, baseUrl, (input) => {
    ran.push(input);
    return `Written: ${JSON.stringify(input)}`;
  });
  const told = requests[1]?.history.filter(({ kind }) => kind === 'call' || kind === 'result') ?? [];
  const shows = ran.length === 2 && told.filter(({ kind }) => kind === 'result').length === 1;
  const fault = 'two calls had one id, both ran, and the model was told of one';
  console.log(`${shows ? 'Reproduced' : 'NOT reproduced'} ${fixture} on ${wire}: ${fault}`);
  console.log(`  ran      ${JSON.stringify(ran)}\n  told     ${JSON.stringify(told)}`);
  if (!shows) process.exitCode = 1;
}
await model.close();
