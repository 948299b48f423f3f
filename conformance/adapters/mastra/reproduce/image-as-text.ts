import { PIXEL } from '../../image-scenarios.js';
import { reproduce } from '../../reproduction.js';
import { answer, call, done } from '../../scenario-parts.js';
import { using } from '../plain-use.js';

await reproduce(using({ image: { in: 'result', data: PIXEL } }), ['openai-chat'], {
  fixture: 'portable/images/from-a-host-tool',
  alsoFails: [
    'portable/images/among-other-results',
    'portable/images/in-a-result',
    'portable/images/read-under-a-wrong-name',
    'portable/images/refused-in-a-result',
    'portable/mcp-calls/image-is-not-text',
  ],
  fault: "a tool's image was sent to the model as base64 text",
  replies: [answer([call()]), done],
  shows: ({ told }) => told.some((entry) => entry.kind === 'result' && entry.text.includes(PIXEL)),
});
