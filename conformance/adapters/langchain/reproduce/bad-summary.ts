import { MemorySaver } from '@langchain/langgraph';
import { summarizationMiddleware } from 'langchain';
import { brokenOffSummary, emptySummary, failedSummary, WINDOW } from '../../portable-scenarios.js';
import { ALL_WIRES, type PlainUse, reproduce } from '../../reproduction.js';
import { ask, modelOf } from '../plain-use.js';

const use: PlainUse = async (wire, baseUrl, write) => {
  const summariser = summarizationMiddleware({
    model: await modelOf(wire, baseUrl),
    trigger: { tokens: 0.8 * WINDOW },
    keep: { messages: 1 },
    trimTokensToSummarize: WINDOW,
  });
  const extras = { checkpointer: new MemorySaver(), middleware: [summariser] };
  await ask(wire, baseUrl, write, extras);
  await ask(wire, baseUrl, write, extras);
  return ask(wire, baseUrl, write, extras);
};

await reproduce(use, ALL_WIRES, emptySummary, brokenOffSummary, failedSummary);
