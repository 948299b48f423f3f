import { MemorySaver } from '@langchain/langgraph';
import { humanInTheLoopMiddleware } from 'langchain';
import { promptAfterUnansweredApproval } from '../../follow-up-scenarios.js';
import { ALL_WIRES, type PlainUse, reproduce } from '../../reproduction.js';
import { ask } from '../plain-use.js';

// The first prompt is interrupted for an approval, and the user types another instead of answering.
const use: PlainUse = async (wire, baseUrl, write) => {
  const extras = {
    checkpointer: new MemorySaver(),
    middleware: [humanInTheLoopMiddleware({ interruptOn: { write: true } })],
  };
  await ask(wire, baseUrl, write, extras);
  return ask(wire, baseUrl, write, extras);
};

await reproduce(use, ALL_WIRES, {
  ...promptAfterUnansweredApproval,
  alsoFails: ['sweep/everywhere-a-cancel-in-an-approval'],
});
