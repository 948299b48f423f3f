import { reproduce } from '../../reproduction.js';
import { answer, call, done, refusedFor, text } from '../../scenario-parts.js';
import { using } from '../plain-use.js';

await reproduce(using(), ['anthropic-messages'], {
  fixture: 'value/several-blocks-of-text',
  fault: "text that followed a call was sent after the call's result, and the provider refused that request",
  replies: [answer([text('Let me look.'), call(), text('That should do.')]), done],
  shows: refusedFor(/prefill/),
});
