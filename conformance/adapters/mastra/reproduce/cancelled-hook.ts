import { type PlainUse, reproduce } from '../../reproduction.js';
import { answer, call, done, ranTool } from '../../scenario-parts.js';

const use: PlainUse = async (wire, baseUrl, write) => {
  const [{ Agent }, { createTool }, { z }, { modelOf }] = await Promise.all([
    import('@mastra/core/agent'),
    import('@mastra/core/tools'),
    import('zod'),
    import('../model.js'),
  ]);
  const controller = new AbortController();
  const inputSchema = z.object({ path: z.string().optional() });
  const agent = new Agent({
    id: 'agent',
    name: 'agent',
    instructions: '',
    model: modelOf({ wire, base_url: baseUrl, api_key: 'key', name: 'test-model' }),
    tools: {
      write: createTool({
        id: 'write',
        description: 'Writes.',
        inputSchema,
        execute: async (input) => write(input),
      }),
    },
    hooks: { beforeToolCall: async () => void controller.abort() },
  });
  const stream = await agent.stream('Please do the task.', { abortSignal: controller.signal });
  return { text: (await stream.getFullOutput()).text };
};

await reproduce(use, ['openai-chat'], {
  fixture: 'portable/hooks/cancel-during-a-hook',
  fault: "the run was cancelled during a call's hook, and the call then ran",
  replies: [answer([call()]), done],
  shows: ranTool,
});
