import { MemorySaver } from '@langchain/langgraph';
import { longIds, otherProvider, punctuatedIds } from '../../follow-up-scenarios.js';
import { type PlainUse, reproduce } from '../../reproduction.js';
import { ask } from '../plain-use.js';

const use: PlainUse = async (wire, baseUrl, write) => {
  const checkpointer = new MemorySaver();
  await ask(wire, baseUrl, write, { checkpointer });
  return ask(otherProvider(wire), baseUrl, write, { checkpointer });
};

await reproduce(use, ['openai-responses', 'openai-chat', 'gemini'], punctuatedIds);
await reproduce(use, ['anthropic-messages'], longIds);
