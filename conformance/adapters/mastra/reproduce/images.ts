import { wireDescriptions } from '../../../model/wires/index.js';
import { PIXEL, refusedAgain } from '../../image-scenarios.js';
import { reproduce } from '../../reproduction.js';
import { using } from '../plain-use.js';

const refusal = {
  kind: 'rejection',
  status: 400,
  message: wireDescriptions['openai-chat'].refusedImage,
} as const;

// The library leaves out a damaged image, so the script refuses a sound one.
await reproduce(using({ prompts: 2, image: { in: 'prompt', data: PIXEL } }), ['openai-chat'], {
  ...refusedAgain('prompt', 'refused-in-a-prompt', 'refused-and-resumed'),
  replies: [refusal, refusal],
  shows: (_seen, _offered, requests) =>
    requests.some(({ text, attachments }) => text.includes('task 2') && attachments?.length),
});
