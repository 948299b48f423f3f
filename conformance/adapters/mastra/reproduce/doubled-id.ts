import { ALL_WIRES, reproduce } from '../../reproduction.js';
import { answer, call, done } from '../../scenario-parts.js';
import { using } from '../plain-use.js';

await reproduce(using(), ALL_WIRES, {
  fixture: 'core/id-reused-in-later-turns',
  fault:
    'a later call had the id of an earlier one and ran, and its arguments were lost from the conversation',
  replies: [answer([call('{"path": "a.txt"}')]), answer([call('{"path": "b.txt"}')]), done],
  shows: ({ ran, told }) => ran.length === 2 && !JSON.stringify(told).includes('b.txt'),
});
await reproduce(using(), ['openai-responses', 'anthropic-messages', 'gemini'], {
  fixture: 'core/id-twice-in-one-response',
  fault: 'two calls had one id, and the second was dropped with no word to the model',
  replies: [answer([call('{"path": "a.txt"}'), call('{"path": "b.txt"}')]), done],
  shows: ({ ran, told, returned }) =>
    ran.length === 1 && returned?.text === 'Done.' && !JSON.stringify(told).includes('b.txt'),
});
