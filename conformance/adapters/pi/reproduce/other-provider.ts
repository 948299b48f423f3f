import { punctuatedIds } from '../../follow-up-scenarios.js';
import { reproduce } from '../../reproduction.js';
import { answer, done, refusedForIds, text } from '../../scenario-parts.js';
import { acrossProviders } from '../faults.js';
import { released } from '../version.js';

const use = acrossProviders(released);

await reproduce(use, ['openai-chat', 'gemini'], punctuatedIds);
await reproduce(use, ['openai-responses'], {
  fixture: 'follow-up/on-another-wire',
  fault: "the other provider's reasoning and text were sent back as two messages with one id, and refused",
  replies: [done, answer([{ kind: 'reasoning', text: 'Thought abroad.' }, text('Second answer.')]), done],
  shows: refusedForIds,
});
