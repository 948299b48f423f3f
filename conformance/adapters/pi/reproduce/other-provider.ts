import { SessionManager } from '@mariozechner/pi-coding-agent';
import { otherProvider, punctuatedIds } from '../../follow-up-scenarios.js';
import { type PlainUse, reproduce } from '../../reproduction.js';
import { answer, done, refusedForIds, text } from '../../scenario-parts.js';
import { useWith } from '../plain-use.js';

// One session, with a prompt to each provider and then to the first again.
const use: PlainUse = async (wire, baseUrl, write) => {
  const ask = useWith({ sessionManager: SessionManager.inMemory() });
  await ask(wire, baseUrl, write);
  await ask(otherProvider(wire), baseUrl, write);
  return ask(wire, baseUrl, write);
};

await reproduce(use, ['openai-chat'], punctuatedIds);
await reproduce(use, ['openai-responses'], {
  fixture: 'follow-up/on-another-wire',
  fault: "the other provider's reasoning and text were sent back as two messages with one id, and refused",
  replies: [done, answer([{ kind: 'reasoning', text: 'Thought abroad.' }, text('Second answer.')]), done],
  shows: refusedForIds,
});
