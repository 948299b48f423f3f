// The library on its own, for the scripts in reproduce/.
import Anthropic from '@anthropic-ai/sdk';
import { betaZodTool } from '@anthropic-ai/sdk/helpers/beta/zod';
import type { BetaMessageThread } from '@anthropic-ai/sdk/lib/threads/BetaMessageThread';
import { z } from 'zod';
import type { PlainUse } from '../reproduction.js';

export function threadOf(baseUrl: string, write: (input: unknown) => string): BetaMessageThread<unknown> {
  const client = new Anthropic({ baseURL: baseUrl.slice(0, -'/v1'.length), apiKey: 'key' });
  return client.beta.messages.thread({
    model: 'test-model',
    max_tokens: 1024,
    messages: [{ role: 'user', content: 'Please do the task.' }],
    tools: [
      betaZodTool({
        name: 'write',
        description: 'Writes.',
        inputSchema: z.object({ path: z.string() }),
        run: write,
      }),
    ],
  });
}

export const use: PlainUse = async (_wire, baseUrl, write) => {
  const { content, stop_reason } = await threadOf(baseUrl, write).toolRunner({ stream: true });
  return { text: content.find((block) => block.type === 'text')?.text, reason: stop_reason };
};
