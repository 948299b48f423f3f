import { DAMAGED, PIXEL, refusedAgain } from '../../../image-scenarios.js';
import { reproduce } from '../../../reproduction.js';
import { answer, call, done, refusedFor } from '../../../scenario-parts.js';
import { using } from '../plain-use.js';

await reproduce(
  using({ prompts: 2, image: { in: 'prompt', data: DAMAGED } }),
  ['openai-responses', 'openai-chat'],
  refusedAgain('prompt', 'damaged', 'refused-in-a-prompt'),
);
await reproduce(using({ image: { in: 'result', data: PIXEL } }), ['openai-chat'], {
  fixture: 'portable/images/from-a-host-tool',
  fault: "a tool's image was sent in a tool message, and the provider refused the request",
  replies: [answer([call()]), done],
  shows: refusedFor(/only allowed for messages with role 'user'/),
});
