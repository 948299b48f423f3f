import { setTimeout as sleep } from 'node:timers/promises';
import { reproduce } from '../../reproduction.js';
import { answer, text } from '../../scenario-parts.js';
import { use } from '../plain-use.js';

await reproduce(use, ['anthropic-messages'], {
  fixture: 'wire/split-inside-crlf',
  fault: 'the stream was split between CR and LF, and the answer was lost',
  replies: [answer([text('Done.')], { framing: ['crlf'], chunkBytes: 3, onSplit: () => sleep(10) })],
  shows: ({ returned }) => returned?.text !== 'Done.',
});
