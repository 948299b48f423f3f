import { DAMAGED, PIXEL, refusedAgain } from '../../../image-scenarios.js';
import { reproduce } from '../../../reproduction.js';
import { answer, call, done } from '../../../scenario-parts.js';
import { using } from '../plain-use.js';

await reproduce(
  using({ prompts: 2, image: { in: 'prompt', data: DAMAGED } }),
  ['openai-responses', 'openai-chat'],
  refusedAgain('prompt', 'damaged', 'refused-in-a-prompt', 'refused-and-resumed'),
);
await reproduce(
  using({ prompts: 2, image: { in: 'result', data: DAMAGED } }),
  ['openai-responses'],
  refusedAgain('result', 'refused-in-a-result'),
);
await reproduce(using({ image: { in: 'result', data: PIXEL } }), ['openai-chat'], {
  fixture: 'portable/images/from-a-host-tool',
  alsoFails: ['in-a-result', 'among-other-results', 'refused-in-a-result'].map(
    (name) => `portable/images/${name}`,
  ),
  fault: "a tool's image was left out of the request, and nobody was told",
  replies: [answer([call()]), done],
  shows: ({ told, returned }, _offered, requests) =>
    returned?.text === 'Done.' &&
    JSON.stringify(told).includes('"text":"Written."') &&
    !requests.at(-1)?.text.includes(PIXEL),
});
