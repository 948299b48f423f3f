import { reproduce } from '../../reproduction.js';
import { answer, done, text } from '../../scenario-parts.js';
import { use } from '../plain-use.js';

await reproduce(use, ['openai-responses'], {
  fixture: 'wire/byte-order-mark',
  fault: 'the stream began with a byte-order mark, its answer was lost, and the model was asked again',
  replies: [answer([text('Hello.')], { framing: ['bom'] }), done],
  shows: ({ returned }) => returned?.text === 'Done.',
});
