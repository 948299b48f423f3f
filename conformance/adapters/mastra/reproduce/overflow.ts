import { reproduce } from '../../reproduction.js';
import { answer, call, done, refusedFor, text } from '../../scenario-parts.js';
import { using } from '../plain-use.js';

await reproduce(using({ summariseAt: 50_000 }), ['openai-chat'], {
  fixture: 'portable/compaction/overflow-after-a-call',
  fault: 'the provider found a request too long, and after the summary the next one had no messages',
  replies: [answer([call()]), { kind: 'rejection', status: 400, overflow: true }, done],
  summary: answer([text('<observations>\nThe file was written.\n</observations>')]),
  shows: refusedFor(/empty array/),
});
