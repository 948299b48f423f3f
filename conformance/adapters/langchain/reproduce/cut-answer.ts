import { createAgent, toolStrategy } from 'langchain';
import { type PlainUse, reproduce } from '../../reproduction.js';
import { answer } from '../../scenario-parts.js';
import { modelOf, SCHEMA } from '../plain-use.js';

const use: PlainUse = async (wire, baseUrl) => {
  const agent = createAgent({
    model: await modelOf(wire, baseUrl),
    responseFormat: toolStrategy({ ...SCHEMA, title: 'answer' }),
  });
  let text: string | undefined;
  for await (const [mode, chunk] of await agent.stream(
    { messages: 'Please do the task.' },
    { streamMode: ['messages', 'values'] },
  ))
    if (mode === 'values') text = JSON.stringify(chunk.structuredResponse);
  return { text };
};

await reproduce(use, ['openai-responses', 'anthropic-messages', 'openai-chat'], {
  fixture: 'portable/structured-output/cut-answer',
  fault: 'the token limit cut a structured answer, and it was completed and returned as valid',
  replies: [
    answer([{ kind: 'call', id: 'call_0', name: 'answer', arguments: '{"path": "notes/for' }], {
      finish: 'max-tokens',
    }),
  ],
  shows: ({ returned }) => returned?.text === '{"path":"notes/for"}',
});
