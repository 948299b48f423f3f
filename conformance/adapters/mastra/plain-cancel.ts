// The library on its own, with a run that is aborted part of the way through a round of calls.
import { setTimeout as sleep } from 'node:timers/promises';
import type { PlainUse } from '../reproduction.js';

/** Only a call that starts after the abort reaches `write`. */
export const abortingIn =
  (place: 'hook' | 'tool'): PlainUse =>
  async (wire, baseUrl, write) => {
    const [{ Agent }, { createTool }, { z }, { modelOn }] = await Promise.all([
      import('@mastra/core/agent'),
      import('@mastra/core/tools'),
      import('zod'),
      import('./plain-agent.js'),
    ]);
    const controller = new AbortController();
    const inputSchema = z.object({ path: z.string().optional() });
    async function execute(input: unknown): Promise<string> {
      if (controller.signal.aborted) return write(input);
      await sleep(200);
      controller.abort();
      return 'Written.';
    }
    const agent = new Agent({
      id: 'agent',
      name: 'agent',
      instructions: '',
      model: modelOn(wire, baseUrl),
      tools: {
        write: createTool({ id: 'write', description: 'Writes.', inputSchema, execute }),
        // It is never called. Offering it makes the library run calls one at a time.
        erase: createTool({ id: 'erase', description: 'Erases.', inputSchema, requireApproval: true }),
      },
      hooks: place === 'hook' ? { beforeToolCall: async () => void controller.abort() } : undefined,
    });
    const stream = await agent.stream('Please do the task.', { abortSignal: controller.signal });
    return { text: (await stream.getFullOutput()).text };
  };
