import { reproduce } from '../../../reproduction.js';
import { answer, call, done } from '../../../scenario-parts.js';
import { using } from '../plain-use.js';

await reproduce(using({ approval: 'first-only' }), ['openai-chat'], {
  fixture: 'approval/a-yes-is-not-for-an-id',
  fault: 'a later call with the id of an approved one ran with other arguments, and nobody was asked',
  replies: [answer([call('{"path": "staging"}')]), answer([call('{"path": "production"}')]), done],
  shows: ({ ran }) => ran.length === 2,
});
