import { reproduce } from '../../reproduction.js';
import { answer, call, done } from '../../scenario-parts.js';
import { using } from '../plain-use.js';

await reproduce(using(), ['openai-chat'], {
  fixture: 'core/id-reused-in-later-turns',
  fault:
    'a later call had the id of an earlier one and ran, and its arguments were lost from the conversation',
  replies: [answer([call('{"path": "a.txt"}')]), answer([call('{"path": "b.txt"}')]), done],
  shows: ({ ran, told }) => ran.length === 2 && !JSON.stringify(told).includes('b.txt'),
});
