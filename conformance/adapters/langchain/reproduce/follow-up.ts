import { MemorySaver } from '@langchain/langgraph';
import {
  promptAfterCancel,
  promptAfterCancelAmongCalls,
  promptAfterEmptyAnswer,
  promptAfterFinishedNeighbour,
  promptAfterStartedCall,
} from '../../follow-up-scenarios.js';
import { ALL_WIRES, type PlainUse, reproduce } from '../../reproduction.js';
import { ask } from '../plain-use.js';

// Two prompts to one thread. The first is aborted if its tool is called.
const use: PlainUse = async (wire, baseUrl, write) => {
  const checkpointer = new MemorySaver();
  const controller = new AbortController();
  const abortAndWrite = (input: unknown): string => {
    controller.abort();
    return write(input);
  };
  await ask(wire, baseUrl, abortAndWrite, { checkpointer, signal: controller.signal }).catch(() => {});
  return ask(wire, baseUrl, write, { checkpointer });
};

await reproduce(
  use,
  ALL_WIRES,
  { ...promptAfterCancel, alsoFails: ['sweep/everywhere-a-cancel-in-a-tool'] },
  promptAfterCancelAmongCalls,
  { ...promptAfterFinishedNeighbour, alsoFails: ['portable/mcp-calls/cancel-keeps-a-finished-result'] },
  promptAfterStartedCall,
);
await reproduce(use, ['anthropic-messages', 'gemini'], promptAfterEmptyAnswer);
