import { reproduce } from '../../../reproduction.js';
import { answer, call, done } from '../../../scenario-parts.js';
import { using } from '../plain-use.js';

await reproduce(using(), ['openai-responses', 'openai-chat'], {
  fixture: 'sweep/arguments-and-results-objects',
  alsoFails: ['sweep/approver-sees-short'],
  fault:
    'an argument was an integer of over 64 bits, which the checkpointer cannot store, and the run failed',
  replies: [answer([call('{"path": "a.txt", "size": 100000000000000000000}')]), done],
  shows: ({ threw = '' }) => /not msgpack serializable/.test(threw),
});
