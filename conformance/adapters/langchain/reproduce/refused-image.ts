import { MemorySaver } from '@langchain/langgraph';
import { createAgent, HumanMessage } from 'langchain';
import { PIXEL, refusedImage } from '../../mcp-scenarios.js';
import { ALL_WIRES, type PlainUse, reproduce } from '../../reproduction.js';
import { modelOf } from '../plain-use.js';

const use: PlainUse = async (wire, baseUrl) => {
  const agent = createAgent({ model: await modelOf(wire, baseUrl), checkpointer: new MemorySaver() });
  const config = { configurable: { thread_id: 'thread' } };
  const image = new HumanMessage({ contentBlocks: [{ type: 'image', data: PIXEL, mimeType: 'image/png' }] });
  await agent.invoke({ messages: [image] }, config).catch(() => {});
  return { text: (await agent.invoke({ messages: 'Never mind that.' }, config)).messages.at(-1)?.text };
};

await reproduce(use, ALL_WIRES, refusedImage('damaged', 'too-wide', 'wrong-label', 'refused-in-a-result'));
