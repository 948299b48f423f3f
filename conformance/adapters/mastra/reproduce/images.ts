import { wireDescriptions } from '../../../model/wires/index.js';
import { PIXEL, refusedAgain } from '../../image-scenarios.js';
import { ALL_WIRES, reproduce, type Scenario } from '../../reproduction.js';
import { answer, call } from '../../scenario-parts.js';
import { using } from '../plain-use.js';

const shows: Scenario['shows'] = (_seen, _offered, requests) =>
  requests.some(({ text, attachments }) => text.includes('task 2') && attachments?.length);

// The library leaves out a damaged image, so the script refuses a sound one.
for (const wire of ALL_WIRES) {
  const refusal = { kind: 'rejection', status: 400, message: wireDescriptions[wire].refusedImage } as const;
  const others = wire === 'anthropic-messages' ? ['too-wide', 'wrong-label'] : [];
  await reproduce(using({ prompts: 2, image: { in: 'prompt', data: PIXEL } }), [wire], {
    ...refusedAgain('prompt', 'refused-in-a-prompt', 'refused-and-resumed', ...others),
    replies: [refusal, refusal],
    shows,
  });
  // On openai-chat a tool's image is sent as text, which image-as-text.ts shows.
  if (wire === 'openai-chat') continue;
  await reproduce(using({ prompts: 2, image: { in: 'result', data: PIXEL } }), [wire], {
    ...refusedAgain('result', 'refused-in-a-result'),
    replies: [answer([call()]), refusal, refusal],
    shows,
  });
}
