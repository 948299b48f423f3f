import { setTimeout as sleep } from 'node:timers/promises';
import { modelRetryMiddleware, tool } from 'langchain';
import { type PlainUse, reproduce } from '../../reproduction.js';
import { answer, done, text } from '../../scenario-parts.js';
import { blockedPrompt, EMPTY_CHOICE, emptyChoice } from '../../scenarios.js';
import { ask, use } from '../plain-use.js';

// Google's client also leaves a broken stream's error in a promise that nobody awaits.
process.on('unhandledRejection', () => {});

const GEMINI = ['gemini'] as const;
const middleware = [modelRetryMiddleware({ initialDelayMs: 1, jitter: false })];

await reproduce(
  use,
  GEMINI,
  {
    fixture: 'wire/running-usage-totals',
    alsoFails: [
      'core/reasoning-is-not-altered',
      'sweep/everything-in-one-run',
      'sweep/everything-in-two-prompts',
      'follow-up/on-another-wire',
      'wire/empty-and-redacted-reasoning',
      'wire/reasoning-is-replayed',
      'wire/signature-stays-with-its-call',
    ],
    fault: 'a response of 20 tokens had thoughts, and they were not counted',
    replies: [answer([{ kind: 'reasoning', text: 'Let me see.' }, text('Done.')])],
    shows: ({ returned }) => (returned?.outputTokens ?? 20) < 20,
  },
  {
    fixture: 'sweep/prompt-and-answer-multi-line',
    alsoFails: ['sweep/text-beside-calls'],
    fault: 'the text held the line separator U+2028, and the stream could not be read',
    replies: [answer([text('One\u2028two')])],
    shows: ({ threw }) => threw !== undefined,
  },
);

const tools = [tool(String, { name: 'write', description: 'Writes.', schema: EMPTY_CHOICE })];
await reproduce((wire, baseUrl, write) => ask(wire, baseUrl, write, { tools }), GEMINI, emptyChoice);

await reproduce((wire, baseUrl, write) => ask(wire, baseUrl, write, { middleware }), GEMINI, {
  ...blockedPrompt,
  fault: "a blocked prompt was sent again, and the first response's tokens are in no message",
  shows: ({ returned }) => returned?.text === 'Done.' && returned.outputTokens === 20,
});

let controller = new AbortController();
const aborted: PlainUse = async (wire, baseUrl, write) => {
  controller = new AbortController();
  await ask(wire, baseUrl, write, { middleware, signal: controller.signal }).catch(() => {});
  await sleep(1000);
  return { text: undefined };
};
await reproduce(aborted, GEMINI, {
  fixture: 'cancel/during-text',
  alsoFails: [
    'cancel/before-the-headers',
    'sweep/everywhere-a-cancel-in-a-reply',
    'cancel/during-arguments',
    'follow-up/after-cancel-in-reasoning',
    'follow-up/cancel-keeps-finished-rounds',
  ],
  fault: 'the run was aborted, and its request was sent again after it had ended',
  replies: [
    answer([text('The first half and the second.')], {
      hold: {
        at: 'midway',
        until: () =>
          sleep(100)
            .then(() => controller.abort())
            .then(() => sleep(100)),
      },
    }),
    done,
  ],
  shows: (_seen, _offered, requests) => requests.length > 1,
});
