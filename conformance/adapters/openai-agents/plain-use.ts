// The library on its own, for the scripts in reproduce/.
import { Agent, OpenAIProvider, Runner, setTracingDisabled, tool } from '@openai/agents';
import { z } from 'zod';
import type { PlainUse } from '../reproduction.js';

setTracingDisabled(true);

export const use: PlainUse = async (wire, baseURL, write) => {
  const modelProvider = new OpenAIProvider({
    baseURL,
    apiKey: 'key',
    useResponses: wire === 'openai-responses',
  });
  const agent = new Agent({
    name: 'agent',
    model: 'test-model',
    tools: [
      tool({
        name: 'write',
        description: 'Writes.',
        parameters: z.object({ path: z.string() }),
        execute: write,
      }),
    ],
  });
  const result = await new Runner({ modelProvider }).run(agent, 'Please do the task.', {
    stream: true,
    maxTurns: null,
  });
  for await (const _event of result);
  await result.completed;
  const last = result.output.at(-1);
  return { text: result.finalOutput, reason: last && 'status' in last ? last.status : undefined };
};
