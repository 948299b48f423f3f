import { setTimeout as sleep } from 'node:timers/promises';
import { reproduce, type Scenario } from '../../reproduction.js';
import { answer, text } from '../../scenario-parts.js';
import { use } from '../released-use.js';

const splitCrlf: Scenario = {
  fixture: 'wire/split-inside-crlf',
  fault: 'the stream was split between CR and LF, and the answer was lost',
  replies: [answer([text('Done.')], { framing: ['crlf'], chunkBytes: 3, onSplit: () => sleep(10) })],
  shows: ({ returned }) => returned?.text !== 'Done.',
};

await reproduce(use, ['anthropic-messages'], splitCrlf, {
  ...splitCrlf,
  fixture: 'wire/data-on-several-lines',
  replies: [
    answer([text('Done.')], { framing: ['data-lines', 'crlf'], chunkBytes: 2, onSplit: () => sleep(10) }),
  ],
});
