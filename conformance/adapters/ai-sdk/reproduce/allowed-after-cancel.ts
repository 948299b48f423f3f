import { type ModelMessage, streamText, tool } from 'ai';
import { z } from 'zod';
import { ALL_WIRES, type PlainUse, reproduce } from '../../reproduction.js';
import { allowedAfterCancel } from '../../scenarios.js';
import { modelOf } from '../plain-use.js';

const use: PlainUse = async (wire, baseURL, write) => {
  const controller = new AbortController();
  const settings = {
    model: await modelOf(wire, baseURL),
    tools: {
      write: tool({
        inputSchema: z.object({ path: z.string() }),
        needsApproval: true,
        execute: async (input) => write(input),
      }),
    },
    abortSignal: controller.signal,
  };
  const messages: ModelMessage[] = [{ role: 'user', content: 'Please do the task.' }];
  const first = streamText({ ...settings, messages });
  const requests = (await first.content).filter((part) => part.type === 'tool-approval-request');
  controller.abort();
  messages.push(...(await first.response).messages, {
    role: 'tool',
    content: requests.map(({ approvalId }) => ({
      type: 'tool-approval-response',
      approvalId,
      approved: true,
    })),
  });
  return { text: await streamText({ ...settings, messages }).text };
};

await reproduce(use, ALL_WIRES, allowedAfterCancel);
