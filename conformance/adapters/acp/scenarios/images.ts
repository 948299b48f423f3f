// Faults of ACP agents with images.
import { wireDescriptions } from '../../../model/wires/index.js';
import { done } from '../../scenario-parts.js';
import { lastResults, lastText } from './parts.js';
import type { PlainAgent } from './plain-client.js';
import type { AgentScenario } from './reproduction.js';

const IMAGE = {
  type: 'image',
  mimeType: 'image/png',
  data: 'iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAYAAAAfFcSJAAAADUlEQVR42mP8z8BQDwAEhQGAhKmMIQAAAABJRU5ErkJggg==',
};
const DAMAGED = { ...IMAGE, data: btoa('These bytes are no image.') };
const PDF = {
  type: 'resource',
  resource: { uri: 'file:///invoice.pdf', mimeType: 'application/pdf', blob: btoa('%PDF-1.4\n%%EOF\n') },
};

const inPrompt =
  (attached: object) =>
  async (agent: PlainAgent): Promise<string> => {
    await agent.start();
    return agent.prompt('What do you see?', undefined, attached);
  };

async function inResult(agent: PlainAgent): Promise<string> {
  await agent.start({ tools: { capture: () => ({ content: [{ type: 'text', text: 'Here.' }, IMAGE] }) } });
  agent.replies.push(agent.calls('capture'));
  return agent.prompt('Show it.');
}

const reachesModelAsText = (what: string, data: string, give: typeof inResult): AgentScenario => ({
  fault: `${what} reached the model as base64 text`,
  async play(agent) {
    const stop = await give(agent);
    return { shows: lastText(agent).includes(data), stop };
  },
});

export const imageAsText = reachesModelAsText("a tool's image", IMAGE.data, inResult);
export const documentAsText = reachesModelAsText("a prompt's PDF", PDF.resource.blob, inPrompt(PDF));

const isDropped = (what: string, give: typeof inResult): AgentScenario => ({
  fault: `${what} never reached the model`,
  async play(agent) {
    const stop = await give(agent);
    const sent = agent.requests.at(-1)?.attachments ?? [];
    return { shows: stop === 'end_turn' && sent.length === 0, stop, told: lastResults(agent) };
  },
});

export const promptImageIsDropped = isDropped("a prompt's image", inPrompt(IMAGE));
export const damagedImageIsDropped = isDropped('a damaged image', inPrompt(DAMAGED));
export const resultImageIsDropped = isDropped("a tool's image", inResult);

const isSentForEver = (what: string, give: typeof inResult): AgentScenario => ({
  fault: `the provider refused ${what}, and no later prompt got through`,
  async play(agent) {
    let answers = 0;
    agent.otherwise = ({ attachments, wire }) => {
      if (attachments?.length)
        return { kind: 'rejection', status: 400, message: wireDescriptions[wire].refusedImage };
      answers++;
      return done;
    };
    const stops = [await give(agent), await agent.prompt('Never mind that.'), await agent.prompt('Hello?')];
    return { shows: answers === 0 && agent.requests.length + agent.refusals.length > 2, stops };
  },
});

export const promptImageIsKept = isSentForEver("a prompt's image", inPrompt(IMAGE));
export const resultImageIsKept = isSentForEver("a tool's image", inResult);
