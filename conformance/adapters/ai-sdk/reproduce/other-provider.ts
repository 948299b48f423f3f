import type { ModelMessage } from 'ai';
import { longIds, otherProvider, punctuatedIds } from '../../follow-up-scenarios.js';
import { type PlainUse, reproduce } from '../../reproduction.js';
import { ask } from '../plain-use.js';

const use: PlainUse = async (wire, baseUrl, write) => {
  const messages: ModelMessage[] = [];
  await ask(wire, baseUrl, write, messages);
  return ask(otherProvider(wire), baseUrl, write, messages);
};

await reproduce(use, ['openai-responses', 'openai-chat', 'gemini'], punctuatedIds);
await reproduce(use, ['anthropic-messages'], longIds);
