import { Command, MemorySaver } from '@langchain/langgraph';
import { createAgent, humanInTheLoopMiddleware, tool } from 'langchain';
import { type PlainUse, reproduce } from '../../reproduction.js';
import { answer, call, done } from '../../scenario-parts.js';
import { modelOf, SCHEMA } from '../plain-use.js';

const use: PlainUse = async (wire, baseUrl, write) => {
  const agent = createAgent({
    model: await modelOf(wire, baseUrl),
    tools: [tool(write, { name: 'write', description: 'Writes.', schema: SCHEMA })],
    middleware: [humanInTheLoopMiddleware({ interruptOn: { write: true } })],
    checkpointer: new MemorySaver(),
  });
  const config = { configurable: { thread_id: 'thread' } };
  await agent.invoke({ messages: 'Please do the task.' }, config);
  const decisions = [{ type: 'approve' }, { type: 'reject', message: 'Denied.' }];
  return { text: (await agent.invoke(new Command({ resume: { decisions } }), config)).messages.at(-1)?.text };
};

await reproduce(use, ['gemini'], {
  fixture: 'sweep/approvals-in-one-turn',
  alsoFails: ['sweep/approvals-over-many-turns'],
  fault: 'the second of two calls was denied, and the model got the denial as the result of the first',
  replies: [answer([call(), call('{"path": "b.txt"}', 'call_1')]), done],
  shows: ({ told }) => JSON.stringify(told.find(({ kind }) => kind === 'result') ?? '').includes('Denied.'),
});
