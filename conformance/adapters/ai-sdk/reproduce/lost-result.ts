import { setTimeout as sleep } from 'node:timers/promises';
import { type ModelMessage, tool } from 'ai';
import { z } from 'zod';
import { lostResult } from '../../portable-scenarios.js';
import { ALL_WIRES, type PlainUse, reproduce } from '../../reproduction.js';
import { ask } from '../plain-use.js';

const use: PlainUse = async (wire, baseUrl, write) => {
  const controller = new AbortController();
  const tools = {
    write: tool({
      inputSchema: z.object({ path: z.string() }),
      async execute(input) {
        if (input.path === 'quick') return write(input);
        await sleep(100);
        controller.abort();
        throw controller.signal.reason;
      },
    }),
  };
  const messages: ModelMessage[] = [];
  await ask(wire, baseUrl, write, messages, { tools, abortSignal: controller.signal }).catch(() => {});
  return ask(wire, baseUrl, write, messages);
};

await reproduce(use, ALL_WIRES, lostResult('portable/mcp-calls/cancel-keeps-a-finished-result', 'an abort'));
